#include "core/project/PipOptions.h"

#include "core/util/Lists.h"

#include <QMap>
#include <QRegularExpression>

namespace gearcheck {
namespace {

enum class OptionValue { None, Word, Path };

const QMap<QString, OptionValue>& pipOptions()
{
    using enum OptionValue;
    static const QMap<QString, OptionValue> options{
        {"--requirement", Path},   {"--constraint", Path},      {"--editable", Path},  {"--find-links", Path},
        {"--index-url", Word},     {"--extra-index-url", Word}, {"--no-binary", Word}, {"--only-binary", Word},
        {"--trusted-host", Word},  {"--use-feature", Word},     {"--hash", Word},      {"--config-settings", Word},
        {"--global-option", Word}, {"--install-option", Word},  {"--no-index", None},  {"--pre", None},
        {"--prefer-binary", None}, {"--require-hashes", None}};
    return options;
}

// pip accepts any unambiguous prefix of a long option. Empty if there is no such option.
QString fullOptionName(const QString& written)
{
    static const QMap<QString, QString> aliases{
        {"-r", "--requirement"}, {"-c", "--constraint"},      {"-e", "--editable"},         {"-f", "--find-links"},
        {"-i", "--index-url"},   {"-C", "--config-settings"}, {"--pypi-url", "--index-url"}};
    const QString name = aliases.value(written, aliases.value(written.toLower(), written.toLower()));
    const QStringList fitting =
        filtered(pipOptions().keys(), [&](const QString& full) { return full.startsWith(name); });
    return fitting.size() == 1 || fitting.contains(name) ? fitting.first() : QString();
}

// Unlike pip, this keeps backslashes, which Windows paths have.
QString unquoted(QString word)
{
    static const QRegularExpression quoted(R"re((?|"([^"]*)"|'([^']*)'))re");
    return word.replace(quoted, R"(\1)");
}

} // namespace

std::optional<QList<PipOption>> parsePipOptions(const QString& text)
{
    static const QRegularExpression word(R"re((?:"[^"]*+"|'[^']*+'|[^\s"']++|\S)++)re");
    static const QRegularExpression option(R"(^(--[\w-]+|-\w)=?(.*)$)");
    QStringList words;
    for (const auto& match : word.globalMatch(text))
        words << match.captured();
    QList<PipOption> options;
    while (!words.isEmpty()) {
        const auto match = option.match(words.first());
        PipOption one{fullOptionName(match.captured(1)), match.captured(2), words.takeFirst()};
        const OptionValue kind = pipOptions().value(one.name);
        // A path may have spaces, and a marker after it.
        while (kind != OptionValue::None && !words.isEmpty() && !words.first().startsWith('-') &&
               (one.value.isEmpty() || kind == OptionValue::Path)) {
            one.value += (one.value.isEmpty() ? "" : " ") + words.first();
            one.text += ' ' + words.takeFirst();
        }
        if (!match.hasMatch() || one.name.isEmpty() || one.value.isEmpty() != (kind == OptionValue::None))
            return std::nullopt;
        const qsizetype marker = one.name == "--editable" ? one.value.indexOf("; ") : -1;
        one.value =
            marker < 0 ? unquoted(one.value) : QString(unquoted(one.value.left(marker)) + one.value.mid(marker));
        options << one;
    }
    return options;
}

} // namespace gearcheck
