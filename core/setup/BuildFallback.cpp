#include "core/setup/BuildFallback.h"

#include "core/resolve/MissingBuild.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

QStringList buildsRuledOutBy(const MissingBuild& lacking)
{
    const PlannedFramework& planned = lacking.framework;
    const QList<Version> versions =
        lacking.wholeIndex ? transformed(Catalog::current().framework(planned.name)->releases, &Release::version)
                           : QList{planned.version};
    return transformed(versions, [&](const Version& version) -> QString {
        return planned.name + ' ' + version.text() + ' ' + planned.flavour;
    });
}

// The planner may change a project's pin or an installed release to fit the GPU, but not because an index lacks it.
bool mayBecome(const PlannedFramework& first, const PlannedFramework& next, const SetupRequest& request)
{
    if (first.name != next.name || first.onCard != next.onCard)
        return false;
    const auto isPinnedOut = [&](const ProjectLine& line) {
        const Requirement& wanted = line.requirement;
        return frameworkOf(wanted.name) == first.name && wanted.admits(first.wheelVersion) &&
               !wanted.admits(next.wheelVersion);
    };
    const bool holdsRelease = request.packages.near.contains(first.name);
    return !(holdsRelease && next.version != first.version) &&
           std::ranges::none_of(request.project.value_or(Project()).lines, isPinnedOut);
}

bool isAsGood(const Plan& next, const Plan& first, const SetupRequest& request)
{
    return next.route == first.route && asksNoMore(next, first) &&
           std::ranges::equal(first.frameworks, next.frameworks,
                              [&](const auto& was, const auto& becomes) { return mayBecome(was, becomes, request); });
}

} // namespace

bool asksNoMore(const Plan& next, const Plan& first)
{
    const auto cardsLeftOut = [](const Plan& plan) {
        return std::ranges::count(plan.findings, "plan-card-left-out",
                                  [](const Finding& one) { return one.message.id; });
    };
    const auto keptLines = [](const Plan& plan) {
        return std::ranges::count(plan.lines, LineDecision::Kind::Kept, &LineDecision::kind);
    };
    const auto isAgreed = [&](const QString& package) { return first.sourceBuilds.contains(package); };
    return cardsLeftOut(next) <= cardsLeftOut(first) && keptLines(next) >= keptLines(first) &&
           (next.conda.isEmpty() || !first.conda.isEmpty()) && std::ranges::all_of(next.sourceBuilds, isAgreed);
}

Plan withRepairsOf(const Plan& first, Plan next)
{
    next.reinstall = first.reinstall;
    next.strayFiles = first.strayFiles;
    next.findings +=
        filtered(first.findings, [](const Finding& finding) { return finding.message.id == "plan-breaks-extension"; });
    return next;
}

Findings resolveFirstOnIndex(const Plan& plan, SetupRequest request, const Machine& machine,
                             const std::function<void(const Plan&)>& resolve)
{
    constexpr int mostSets = 12;
    QList<Failure> failures;
    Plan tried = plan;
    for (;;) {
        try {
            resolve(tried);
            return failures.isEmpty() ? Findings()
                                      : Findings{makeFinding("review-other-build", {plan.summary(), tried.summary()},
                                                             {}, {failures.first().details})};
        } catch (const Failure& failure) {
            const auto lacking = missingBuildIn(failure, tried);
            if (!lacking)
                throw;
            failures << failure;
            request.packages.notOnIndex += buildsRuledOutBy(*lacking);
            tried = withRepairsOf(plan, planSetup(request, machine));
            // If the framework's own index is unreachable, the user decides whether to take the build from their index.
            if (failures.size() == mostSets || !isAsGood(tried, plan, request) ||
                (lacking->wholeIndex && tried.indexes.empty()))
                throw Failure(failures.first());
        }
    }
}

} // namespace gearcheck
