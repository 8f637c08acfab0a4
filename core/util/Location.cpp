#include "core/util/Location.h"

#include <QRegularExpression>

namespace gearcheck {

Location Location::parse(const QString& text)
{
    static const QRegularExpression form("^wsl:(.+?):([/~].*)$", QRegularExpression::DotMatchesEverythingOption);
    const auto match = text.startsWith("wsl:") ? form.match(text) : QRegularExpressionMatch();
    return match.hasMatch() ? Location{match.captured(1), match.captured(2)} : Location{{}, text};
}

} // namespace gearcheck
