#include "core/workflow/NextBuild.h"

#include "core/base/Lists.h"
#include "core/install/LackingBuild.h"

namespace gearcheck {
namespace {

QStringList buildsRuledOutBy(const LackingBuild& lacking)
{
    const PlannedFramework& planned = lacking.framework;
    const QList<Version> versions =
        lacking.wholeIndex ? mapped(Catalog::current().framework(planned.name)->releases, &Release::version)
                           : QList{planned.version};
    return mapped(versions, [&](const Version& version) -> QString {
        return planned.name + ' ' + version.text() + ' ' + planned.flavour;
    });
}

// To fit the card, the planner may move a project's pin or an installed release. An index is no such reason.
bool mayBecome(const PlannedFramework& first, const PlannedFramework& next, const Order& order)
{
    if (first.name != next.name || first.onCard != next.onCard)
        return false;
    const auto isPinnedOut = [&](const ProjectLine& line) {
        const Requirement& wanted = line.requirement;
        return frameworkOf(wanted.name) == first.name && wanted.admits(first.wheelVersion) &&
               !wanted.admits(next.wheelVersion);
    };
    const bool holdsRelease = order.request.near.contains(first.name);
    return !(holdsRelease && next.version != first.version) &&
           std::ranges::none_of(order.project.value_or(Project()).lines, isPinnedOut);
}

bool isAsGood(const Plan& next, const Plan& first, const Order& order)
{
    const auto cardsLeftOut = [](const Plan& plan) {
        return std::ranges::count(plan.findings, "plan-card-left-out",
                                  [](const Finding& one) { return one.message.id; });
    };
    const auto keptLines = [](const Plan& plan) {
        return std::ranges::count(plan.lines, LineFate::Kind::Kept, &LineFate::kind);
    };
    const auto isAgreed = [&](const QString& package) { return first.sourceBuilds.contains(package); };
    return next.route == first.route && cardsLeftOut(next) <= cardsLeftOut(first) &&
           keptLines(next) >= keptLines(first) && (next.conda.isEmpty() || !first.conda.isEmpty()) &&
           std::ranges::all_of(next.sourceBuilds, isAgreed) &&
           std::ranges::equal(first.frameworks, next.frameworks,
                              [&](const auto& was, const auto& becomes) { return mayBecome(was, becomes, order); });
}

// What a repair has added to its plan.
Plan withRepairsOf(const Plan& first, Plan next)
{
    next.reinstall = first.reinstall;
    next.strayFiles = first.strayFiles;
    next.findings +=
        keptWhere(first.findings, [](const Finding& finding) { return finding.message.id == "plan-breaks-extension"; });
    return next;
}

} // namespace

Findings resolveFirstOnIndex(const Plan& plan, Order order, const Machine& machine,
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
            const auto lacking = lackingBuildIn(failure, tried);
            if (!lacking)
                throw;
            failures << failure;
            order.request.notOnIndex += buildsRuledOutBy(*lacking);
            tried = withRepairsOf(plan, planOrder(order, machine));
            // If the framework's own index is out of reach, the user decides whether to take the ordinary one's build.
            if (failures.size() == mostSets || !isAsGood(tried, plan, order) ||
                (lacking->wholeIndex && tried.indexes.empty()))
                throw Failure(failures.first());
        }
    }
}

Review reviewOrder(const Plan& plan, const Order& order, const Machine& machine, const Target& target,
                   const Sources& sources, const Task& task)
{
    Review review;
    const Findings notes = resolveFirstOnIndex(
        plan, order, machine, [&](const Plan& tried) { review = reviewInstall(tried, target, sources, task); });
    review.findings = notes + review.findings;
    return review;
}

} // namespace gearcheck
