#include "core/plan/Plan.h"

#include "core/pep/Range.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

namespace gearcheck {
using LineKind = LineDecision::Kind;
using WithoutWheel = PlannedExtension::WithoutWheel;
using Origin = PlannedExtension::Origin;

GEARCHECK_DEFINE_JSON_ENUM(Route, {Route::Native, "native"}, {Route::Wsl2, "wsl2"}, {Route::Cpu, "cpu"},
                           {Route::None, "none"})
GEARCHECK_DEFINE_JSON_ENUM(LineKind, {LineKind::Kept, "kept"}, {LineKind::Changed, "changed"},
                           {LineKind::LeftOut, "left-out"}, {LineKind::NeedsConsent, "needs-consent"})
GEARCHECK_DEFINE_JSON_ENUM(WithoutWheel, {WithoutWheel::Build, "build"}, {WithoutWheel::Ask, "ask"},
                           {WithoutWheel::LeaveOut, "leave-out"})
GEARCHECK_DEFINE_JSON_ENUM(Origin, {Origin::Undecided, "undecided"}, {Origin::Installed, "installed"},
                           {Origin::Index, "index"}, {Origin::Page, "page"}, {Origin::Source, "source"},
                           {Origin::Repository, "repository"}, {Origin::LeftOut, "left-out"})
GEARCHECK_DEFINE_JSON(WheelPage, builder, url, local)
GEARCHECK_DEFINE_JSON(PlannedExtension, name, requirement, pages, builders, expectsWheel, withoutWheel, origin, page)
GEARCHECK_DEFINE_JSON(PlannedToolchain, wanted, cudas, capabilities)
GEARCHECK_DEFINE_JSON(Bound, constraints, omitted, suspect, note)
GEARCHECK_DEFINE_JSON(PlannedFramework, name, title, version, flavour, wheelVersion, distribution, onCard)
GEARCHECK_DEFINE_JSON(LineDecision, file, line, text, kind, becomes, why)

GEARCHECK_JSON_FIELDS(Plan, route, described, os, cuda, cudnn, python, frameworks, requirements, conda, reasons,
                      findings, alternatives, separate, constraints, pins, pinLinks, sourceBuilds, compiledAgainstTorch,
                      reinstall, strayFiles, asOf, wired, lines, hashes, notByName, untrustedSources, requested,
                      extensions, toolchain, overrides, withoutDependencies)

void from_json(const Json& json, Plan& value)
{
    fields::from_json(json, value);
    readField(json, "whyThisRelease", value.whyThisRelease);
    readField(json, "direct", value.consents.direct);
    readField(json, "project", value.project);
    value.pythons = {value.python, value.python};
}

void to_json(Json& json, const Plan& value)
{
    fields::to_json(json, value);
    json["pinLinks"] = transformed(value.pinLinks, withoutCredentials);
    json["indexes"] = Json::object();
    for (const auto& [package, url] : value.indexes)
        json["indexes"][package.toStdString()] = withoutCredentials(url);
    json["direct"] = transformed(value.consents.direct, withoutCredentials);
    QStringList sources = QStringList{value.consents.defaultIndex} + value.consents.indexes + value.consents.links;
    sources.removeAll(QString());
    json["projectIndexes"] = transformed(sources, withoutCredentials);
    json["untrustedSources"] = transformed(value.untrustedSources, withoutCredentials);
    if (!value.whyThisRelease.id.isEmpty())
        json["whyThisRelease"] = value.whyThisRelease;
    if (!value.project.folder.isEmpty())
        json["project"] = value.project;
    if (!value.cost.id.isEmpty())
        json["cost"] = value.cost;
}

bool PlanRequest::allows(const Version& minorOfPython) const
{
    if (pythons.isEmpty())
        return true;
    const QString whole = minorOfPython.text() + ".*";
    return Range(pythons).meets(Range("==" + whole)) && !pythons.contains("!=" + whole);
}

QString LineDecision::kindText() const
{
    return QStringList{Text::tr("kept"), Text::tr("changed"), Text::tr("left out"),
                       Text::tr("needs consent")}[static_cast<int>(kind)];
}

const PlannedExtension* Plan::extension(const QString& name) const
{
    return findBy(extensions, &PlannedExtension::name, name);
}

bool Plan::isRequested(const QString& name) const
{
    return findIf(requested, [&](const QString& text) { return Requirement::of(text).name == name; });
}

QString Plan::releaseChoice() const
{
    if (frameworks.isEmpty() || whyThisRelease.id.isEmpty())
        return {};
    //: %1: a name or label; %2: what is said of it
    return Text::tr("%1: %2").arg(frameworks.first().title + ' ' + frameworks.first().version.text(),
                                  whyThisRelease.text());
}

QString Plan::summary() const
{
    const auto listed = [&](bool onCard) {
        const auto some = filtered(frameworks, [&](const PlannedFramework& one) { return one.onCard == onCard; });
        return transformed(some,
                           [](const PlannedFramework& one) -> QString { return one.title + ' ' + one.version.text(); })
            .join(", ");
    };
    QStringList parts;
    if (cuda.isValid())
        //: %1: a list of frameworks
        parts << Text::tr("%1 for CUDA %2")
                     .arg(listed(true).isEmpty() ? Text::tr("Packages") : listed(true), cuda.text());
    if (!listed(false).isEmpty())
        //: %1: a list of frameworks
        parts << Text::tr("%1 for the CPU").arg(listed(false));
    if (parts.isEmpty())
        parts << (requirements.size() == 1 ? requirements.first() : Text::tr("Packages without a framework"));
    const QString text = parts.join("; ");
    //: %1: a set, such as “PyTorch 2.7 for CUDA 12.8”
    return route == Route::Wsl2 ? Text::tr("%1, in WSL2").arg(text) : text;
}

} // namespace gearcheck
