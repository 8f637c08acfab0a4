#include "core/plan/ProjectPlan.h"

#include "core/plan/Planner.h"
#include "core/plan/ProjectHashes.h"
#include "core/plan/ProjectLines.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

// Each step relaxes more of the project's pins, and is taken only if the previous step finds no set.
std::pair<Plan, ClassifiedLines> planWithFewestRelaxations(const Project& project, const PlanRequest& request,
                                                           const LineContext& context, const Machine& machine)
{
    std::optional<std::pair<Plan, ClassifiedLines>> asWritten;
    for (const PinRelaxation freedom : {PinRelaxation::None, PinRelaxation::Substitutes, PinRelaxation::SharedLibraries,
                                        PinRelaxation::Frameworks, PinRelaxation::Python}) {
        const ClassifiedLines sorted = classifyLines(project, request, context, freedom);
        Plan plan = makePlan(sorted.request, machine, context.catalog);
        if (!asWritten)
            asWritten = {plan, sorted};
        if (plan.route == Route::None)
            continue;
        if (freedom > PinRelaxation::Substitutes) {
            const Finding& reason = asWritten->first.findings.value(0);
            Finding changed =
                makeFinding("project-pins-changed", {reason.title()}, reason.subject, {reason.explanation()});
            changed.cause = reason.cause == Cause::Unknown ? changed.cause : reason.cause;
            plan.findings.prepend(changed);
        } else if (!plan.frameworks.isEmpty() &&
                   !findBy(sorted.frameworkLines, &ClassifiedLines::FrameworkLine::overruled, true)) {
            plan.reasons.prepend({"reason-project-runs"});
        }
        return {plan, sorted};
    }
    return asWritten.value_or(std::pair<Plan, ClassifiedLines>());
}

void settleFrameworkLines(Plan& plan, const ClassifiedLines& sorted)
{
    plan.lines = sorted.decisions;
    for (const auto& [at, name, wanted, overruled] : sorted.frameworkLines) {
        const PlannedFramework* planned = findBy(plan.frameworks, &PlannedFramework::name, name);
        if (!planned)
            continue;
        LineDecision& decision = plan.lines[at];
        const bool sameName = wanted.name == planned->distribution ||
                              Catalog::current().packagingOf(planned->name).alsoPin.contains(wanted.name);
        decision.becomes = (sameName ? wanted.name : planned->distribution) + "==" + planned->wheelVersion.text();
        if (!sorted.admits(at, planned->version))
            decision = {decision.file,    decision.line,
                        decision.text,    LineDecision::Kind::Changed,
                        decision.becomes, {overruled ? "reason-line-overruled" : "reason-line-nearest"}};
        else if (!sameName || !wanted.admits(planned->wheelVersion))
            decision = {decision.file,    decision.line,        decision.text, LineDecision::Kind::Changed,
                        decision.becomes, {"reason-line-build"}};
    }
}

// The set or the user's request may name a package that the project takes from elsewhere.
void removeShadowedRequirements(Plan& plan)
{
    const auto isNamesake = [&](const QString& text) { return plan.notByName.contains(Requirement::of(text).name); };
    for (QStringList* list : {&plan.requirements, &plan.open.requirements, &plan.compiledAgainstTorch, &plan.pins})
        list->removeIf(isNamesake);
    plan.extensions.removeIf([&](const PlannedExtension& one) { return plan.notByName.contains(one.name); });
    for (const QString& name : plan.notByName) {
        plan.companions.erase(name);
        plan.indexes.erase(name);
    }
}

void addProjectTerms(Plan& plan, const Project& project, const ClassifiedLines& sorted, const Catalog& catalog)
{
    plan.untrustedSources = sorted.untrustedSources;
    plan.notByName += sorted.notByName;
    plan.notByName.removeDuplicates();
    removeShadowedRequirements(plan);
    settleFrameworkLines(plan, sorted);
    applyProjectHashes(plan, project, catalog);
    for (Plan& alternative : plan.alternatives) {
        addProjectTerms(alternative, project, sorted, catalog);
        alternative.lines.clear();
    }
}

bool leavesAPackageOut(const LineDecision& decision)
{
    return QStringList{"reason-line-unsupported", "reason-line-other-channel", "reason-line-maybe-other-channel"}
        .contains(decision.why.id);
}

} // namespace

Plan planProject(const Project& project, const PlanRequest& request, bool consent, const Machine& machine,
                 const Catalog& catalog)
{
    // Markers depend on the Python and the system, which depend on the lines that the markers let through.
    LineContext context{catalog, request.python.isValid() ? request.python : catalog.frameworks.first().preferredPython,
                        machine.os == Os::Windows, consent};
    auto chosen = planWithFewestRelaxations(project, request, context, machine);
    if (const Plan& first = chosen.first; first.route != Route::None) {
        context.python = first.python;
        context.windows = first.os == Os::Windows;
        chosen = planWithFewestRelaxations(project, request, context, machine);
    }
    Plan& plan = chosen.first;
    addProjectTerms(plan, project, chosen.second, catalog);
    plan.findings.removeIf([](const Finding& finding) { return finding.message.id == "plan-extras-unchecked"; });
    if (plan.toolchain.wanted && !project.cudaSource.isEmpty())
        plan.reasons << Message{"reason-cuda-sources", {project.cudaSource}};
    if (findBy(plan.lines, &LineDecision::kind, LineDecision::Kind::NeedsConsent))
        plan.findings << makeFinding("project-needs-consent");
    if (findIf(plan.lines, leavesAPackageOut))
        plan.findings << makeFinding("project-lines-left-out");
    if (!project.passedOver.isEmpty())
        plan.findings << makeFinding("project-files-passed-over", {project.passedOver.join(", ")});
    return plan;
}

} // namespace gearcheck
