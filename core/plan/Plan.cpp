#include "core/plan/Plan.h"

#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/base/Range.h"
#include "core/base/Text.h"

namespace gearcheck {
namespace {

struct PlanText {
    Q_DECLARE_TR_FUNCTIONS(PlanText)
};

} // namespace

using LineKind = LineFate::Kind;

GEARCHECK_DEFINE_JSON_ENUM(Route, "native", "wsl2", "cpu", "none")
GEARCHECK_DEFINE_JSON_ENUM(LineKind, "kept", "changed", "left-out", "needs-consent")
GEARCHECK_DEFINE_JSON(PlannedFramework, name, title, version, flavour, wheelVersion, distribution, onCard)
GEARCHECK_DEFINE_JSON_WRITER(LineFate, file, line, text, kind, becomes, why)

void to_json(Json& json, const Plan& value)
{
    NLOHMANN_JSON_PASTE(GEARCHECK_WRITE_FIELD, route, described, os, cuda, cudnn, python, frameworks, requirements,
                        conda, reasons, findings, alternatives, separate, constraints, pins, sourceBuilds,
                        compiledAgainstTorch, reinstall, strayFiles, asOf, lines, hashes, notByName)
    json["indexes"] = Json::object();
    for (const auto& [package, url] : value.indexes)
        json["indexes"][package.toStdString()] = withoutCredentials(url);
    json["direct"] = mapped(value.consents.direct, withoutCredentials);
    QStringList sources = QStringList{value.consents.defaultIndex} + value.consents.indexes + value.consents.links;
    sources.removeAll(QString());
    json["projectIndexes"] = mapped(sources, withoutCredentials);
    json["untrustedSources"] = mapped(value.untrustedSources, withoutCredentials);
    if (!value.cost.id.isEmpty())
        json["cost"] = value.cost;
}

bool Request::allows(const Version& minorOfPython) const
{
    if (pythons.isEmpty())
        return true;
    const QString whole = minorOfPython.text() + ".*";
    return Range(pythons).meets(Range("==" + whole)) && !pythons.contains("!=" + whole);
}

QString LineFate::kindText() const
{
    return QStringList{PlanText::tr("kept"), PlanText::tr("changed"), PlanText::tr("left out"),
                       PlanText::tr("needs consent")}[static_cast<int>(kind)];
}

QString Plan::summary() const
{
    const auto listed = [&](bool onCard) {
        const auto some = keptWhere(frameworks, [&](const PlannedFramework& one) { return one.onCard == onCard; });
        return mapped(some, [](const PlannedFramework& one) -> QString { return one.title + ' ' + one.version.text(); })
            .join(", ");
    };
    QStringList parts;
    if (cuda.isValid())
        parts << PlanText::tr("%1 for CUDA %2")
                     .arg(listed(true).isEmpty() ? PlanText::tr("Packages") : listed(true), cuda.text());
    if (!listed(false).isEmpty())
        parts << PlanText::tr("%1 for the processor").arg(listed(false));
    if (parts.isEmpty())
        parts << (requirements.size() == 1 ? requirements.first() : PlanText::tr("Packages without a framework"));
    const QString text = parts.join("; ");
    return route == Route::Wsl2 ? PlanText::tr("%1, in WSL2").arg(text) : text;
}

} // namespace gearcheck
