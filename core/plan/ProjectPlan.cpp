#include "core/plan/ProjectPlan.h"

#include "core/base/Lists.h"
#include "core/plan/Planner.h"
#include "core/plan/ProjectHashes.h"
#include "core/plan/ProjectLines.h"

namespace gearcheck {
namespace {

// Each step gives up more of the project, and is taken only if the one before leaves no set.
std::pair<Plan, Sorted> firstThatRuns(const Project& project, const Request& request, const LineSetting& setting,
                                      const Machine& machine)
{
    std::optional<std::pair<Plan, Sorted>> asWritten;
    for (const Freedom freedom : {Freedom::None, Freedom::SharedLibraries, Freedom::Frameworks, Freedom::Python}) {
        const Sorted sorted = sortLines(project, request, setting, freedom);
        Plan plan = makePlan(sorted.request, machine, setting.catalog);
        if (!asWritten)
            asWritten = {plan, sorted};
        if (plan.route == Route::None)
            continue;
        if (freedom != Freedom::None) {
            const Finding& reason = asWritten->first.findings.value(0);
            Finding changed =
                makeFinding("project-pins-changed", {reason.title()}, reason.subject, {reason.explanation()});
            changed.cause = reason.cause == Cause::Unknown ? changed.cause : reason.cause;
            plan.findings.prepend(changed);
        } else if (!plan.frameworks.isEmpty() &&
                   !firstWith(sorted.frameworkLines, &Sorted::FrameworkLine::overruled, true)) {
            plan.reasons.prepend({"reason-project-runs"});
        }
        return {plan, sorted};
    }
    return asWritten.value_or(std::pair<Plan, Sorted>());
}

void settleFrameworkLines(Plan& plan, const Sorted& sorted)
{
    plan.lines = sorted.fates;
    for (const auto& [at, name, wanted, overruled] : sorted.frameworkLines) {
        const PlannedFramework* planned = firstWith(plan.frameworks, &PlannedFramework::name, name);
        if (!planned)
            continue;
        LineFate& fate = plan.lines[at];
        const bool sameName = wanted.name == planned->distribution || wanted.name == "jaxlib";
        fate.becomes = (sameName ? wanted.name : planned->distribution) + "==" + planned->wheelVersion.text();
        if (!sorted.admits(at, planned->version))
            fate = {fate.file,    fate.line,
                    fate.text,    LineFate::Kind::Changed,
                    fate.becomes, {overruled ? "reason-line-overruled" : "reason-line-nearest"}};
        else if (!sameName || !wanted.admits(planned->wheelVersion))
            fate = {fate.file, fate.line, fate.text, LineFate::Kind::Changed, fate.becomes, {"reason-line-build"}};
    }
}

// The set or the user's request may name a package that the project takes from elsewhere.
void removeNamesakes(Plan& plan)
{
    const auto isNamesake = [&](const QString& text) {
        return plan.notByName.contains(Requirement::parse(text).value_or(Requirement()).name);
    };
    for (QStringList* list : {&plan.requirements, &plan.compiledAgainstTorch, &plan.pins})
        list->removeIf(isNamesake);
    for (const QString& name : plan.notByName) {
        plan.companions.erase(name);
        plan.indexes.erase(name);
    }
}

void addProjectTerms(Plan& plan, const Project& project, const Sorted& sorted, const Catalog& catalog)
{
    plan.untrustedSources = sorted.untrustedSources;
    plan.notByName = sorted.notByName;
    removeNamesakes(plan);
    settleFrameworkLines(plan, sorted);
    settleHashes(plan, project, catalog);
    for (Plan& alternative : plan.alternatives) {
        addProjectTerms(alternative, project, sorted, catalog);
        alternative.lines.clear();
    }
}

bool leavesAPackageOut(const LineFate& fate)
{
    return QStringList{"reason-line-unsupported", "reason-line-other-channel", "reason-line-maybe-other-channel"}
        .contains(fate.why.id);
}

} // namespace

Plan planProject(const Project& project, const Request& request, bool consent, const Machine& machine,
                 const Catalog& catalog)
{
    // Markers depend on the Python and the system, which depend on the lines that the markers let through.
    LineSetting setting{catalog, request.python.isValid() ? request.python : catalog.frameworks.first().preferredPython,
                        machine.os == Os::Windows, consent};
    auto chosen = firstThatRuns(project, request, setting, machine);
    if (const Plan& first = chosen.first; first.route != Route::None) {
        setting.python = first.python;
        setting.windows = first.os == Os::Windows;
        chosen = firstThatRuns(project, request, setting, machine);
    }
    Plan& plan = chosen.first;
    addProjectTerms(plan, project, chosen.second, catalog);
    plan.findings.removeIf([](const Finding& finding) { return finding.message.id == "plan-extras-unchecked"; });
    if (firstWith(plan.lines, &LineFate::kind, LineFate::Kind::NeedsConsent))
        plan.findings << makeFinding("project-needs-consent");
    if (firstWhere(plan.lines, leavesAPackageOut))
        plan.findings << makeFinding("project-lines-left-out");
    if (!project.passedOver.isEmpty())
        plan.findings << makeFinding("project-files-passed-over", {project.passedOver.join(", ")});
    return plan;
}

} // namespace gearcheck
