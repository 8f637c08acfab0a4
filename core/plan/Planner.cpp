#include "core/plan/Planner.h"

#include "core/diagnose/Rules.h"
#include "core/pep/Marker.h"
#include "core/plan/Conflicts.h"
#include "core/plan/OlderReleases.h"
#include "core/plan/OpenSet.h"
#include "core/plan/Reasons.h"
#include "core/plan/Recipe.h"
#include "core/util/Lists.h"

#include <algorithm>

namespace gearcheck {
namespace {

Plan emptyPlan(const Machine& machine)
{
    return {.described = machine.described, .os = machine.os};
}

Plan planFor(const PlanningContext& context);

// Each member runs by itself, but not all of them together.
void explainConflict(Plan& plan, const QList<QList<Candidate>>& choices, const PlanningContext& context)
{
    const QList<RequestedPackage>& members = context.parsed.members;
    const QList<RequestedPackage> frameworks =
        filtered(members, [](const RequestedPackage& requested) { return requested.framework != nullptr; });
    if (frameworks.size() < 2 || cheapestSet(choices.first(frameworks.size()), context)) {
        plan.findings << nameConflict(choices, context) << changesThatEndConflict(context);
        return;
    }
    const auto textOf = [](const RequestedPackage& requested) { return requested.wanted.text; };
    plan.findings << makeFinding("plan-separate", {transformed(frameworks, textOf).join(", ")})
                  << changesThatEndConflict(context);
    plan.separate = true;
    for (const RequestedPackage& requested : frameworks) {
        const ParsedRequest one{{requested}};
        plan.alternatives << planFor({context.request, one, context.machine, context.catalog, context.cards});
    }
}

Plan planFor(const PlanningContext& context)
{
    Plan plan = emptyPlan(context.machine);
    QList<QList<Candidate>> choices;
    for (const RequestedPackage& requested : context.parsed.members) {
        choices << candidatesFor(requested, context);
        if (findBy(choices.last(), &Candidate::obstacle, Obstacle::None))
            continue;
        plan.findings << explainNoCandidate(requested, choices.last(), context);
        const Version asked = choices.last().isEmpty() ? Version() : choices.last().first().version();
        if (requested.framework && asked > context.catalog.framework(requested.name())->releases.first().version) {
            plan.findings.last().guessed = true;
            plan.findings << makeFinding("plan-newer-than-catalog",
                                         {requested.framework->title, asked.text(), requested.derived.text()},
                                         {.framework = requested.name()});
        }
    }
    if (!plan.findings.isEmpty())
        return plan;
    const auto set = cheapestSet(choices, context);
    if (!set) {
        explainConflict(plan, choices, context);
        return plan;
    }
    addRecipe(plan, *set, context);
    if (!plan.python.isValid())
        return {.findings = {makeFinding("plan-python-unknown", {context.request.pythons})}};
    addReasons(plan, *set, choices, context);
    plan.open = openSetOf(plan, *set, choices, context);
    plan.route = context.cards.isEmpty() && !set->members.isEmpty() ? Route::Cpu : Route::Native;
    return plan;
}

// Leaves out one GPU at a time until a set runs on the rest: the oldest, unless nothing runs on the newest.
Plan planForMostCards(PlanningContext context)
{
    QList<Gpu>& kept = context.cards;
    std::ranges::stable_sort(kept, std::greater(), &Gpu::capability);
    Findings leftOut;
    Plan plan = planFor(context);
    while (plan.route == Route::None && kept.size() > 1) {
        PlanningContext newestAlone = context;
        newestAlone.cards = {kept.first()};
        const Gpu card = planFor(newestAlone).route == Route::None ? kept.takeFirst() : kept.takeLast();
        leftOut << makeFinding("plan-card-left-out", {card.shortName()}, {.card = card.name});
        plan = planFor(context);
    }
    if (plan.route != Route::None)
        plan.findings += leftOut;
    return plan;
}

// The frameworks whose newest wanted release supports GPUs only on Linux.
QStringList needingLinux(const PlanningContext& context)
{
    QStringList titles;
    for (const RequestedPackage& requested : context.parsed.members) {
        if (requested.extra &&
            !findIf(requested.extra->releases, [](const ExtraRelease& run) { return run.isFor(Os::Windows); }))
            titles << requested.name();
        if (!requested.framework || !context.wantsCard(requested))
            continue;
        const Release* newest = findIf(requested.framework->releases,
                                       [&](const Release& one) { return requested.wanted.admits(one.version); });
        const auto near = context.request.near.find(requested.name());
        const Version asked = near != context.request.near.end()
                                  ? std::min(near->second.version, requested.framework->releases.first().version)
                                  : (newest ? *newest : Release()).version;
        if (!requested.framework->hasCudaBuildOn(Os::Windows, asked))
            titles << requested.framework->title;
    }
    return titles;
}

// Plans for the same GPU and driver, as seen from Linux in WSL2.
std::optional<Plan> planInWsl(const PlanningContext& context, const QStringList& titles)
{
    constexpr int oldestInWsl = 60;
    const Machine& windows = context.machine;
    const Machine inside{
        .described = windows.described, .os = Os::Wsl2, .gpus = windows.gpus, .driver = windows.driver};
    Plan plan = planForMostCards({context.request, context.parsed, inside, context.catalog, context.cards});
    if (plan.route == Route::None)
        return std::nullopt;
    plan.route = Route::Wsl2;
    plan.cost = {"reason-cost-wsl"};
    if (!titles.isEmpty())
        plan.findings.prepend(makeFinding("plan-needs-wsl", {titles.join(", ")}));
    for (const Gpu& card : filtered(context.cards, [](const Gpu& gpu) { return gpu.capability < oldestInWsl; }))
        plan.findings << makeFinding("plan-wsl-old-card", {card.shortName()}, {.card = card.name});
    return plan;
}

Plan planOnCards(const PlanningContext& context)
{
    Plan native = planForMostCards(context);
    const QStringList titles = context.machine.os == Os::Windows ? needingLinux(context) : QStringList();
    if (titles.isEmpty())
        return context.request.inWsl && context.machine.os == Os::Windows ? planInWsl(context, {}).value_or(native)
                                                                          : native;
    native.cost = {"reason-cost-older"};
    auto inWsl = context.request.nativeOnly ? std::nullopt : planInWsl(context, titles);
    if (!inWsl) {
        if (native.route == Route::None && context.request.nativeOnly)
            native.findings = {makeFinding("plan-nothing-for-windows", {titles.join(", ")})};
        else if (native.route == Route::None)
            native.findings.prepend(makeFinding("plan-needs-wsl", {titles.join(", ")}));
        return native;
    }
    if (native.route != Route::None)
        inWsl->alternatives << native;
    return *inWsl;
}

Plan planForMachine(PlanningContext context)
{
    const Machine& machine = context.machine;
    const auto onProcessor = [&] {
        Plan plan = planFor({context.request, context.parsed, machine, context.catalog});
        plan.cost = {"reason-cost-cpu"};
        return plan;
    };
    const bool anyForCards = std::ranges::any_of(context.parsed.members, [&](const RequestedPackage& requested) {
        return !context.request.onProcessor.contains(requested.name());
    });
    if (context.request.cpu || !anyForCards)
        return onProcessor();

    Plan plan = emptyPlan(machine);
    const auto fault = diagnoseCardAndDriver(machine);
    context.cards = filtered(machine.gpus, [](const Gpu& card) { return card.capability > 0; });
    if (!context.cards.isEmpty())
        plan = planOnCards(context);
    else if (!machine.gpus.isEmpty())
        plan.findings << makeFinding("gpu-unknown", {machine.gpus.first().shortName()});
    else if (fault && fault->cause == Cause::NoGpu)
        plan = onProcessor();
    if (fault)
        plan.findings << *fault;
    if (!plan.isInstallable() && !plan.separate) {
        const auto needsGpu = [](const RequestedPackage& one) { return one.extra && one.extra->gpuOnly; };
        if (const Plan other = onProcessor(); other.route != Route::None && !findIf(context.parsed.members, needsGpu))
            plan.alternatives << other;
    }
    return plan;
}

void addNotes(Plan& plan, const PlanRequest& request, const ParsedRequest& parsed, const Catalog& catalog)
{
    constexpr int daysUntilOld = 120;
    const QStringList others = transformed(parsed.others, &Requirement::name);
    const QStringList unchecked =
        filtered(others, [](const QString& name) { return !isCompanion(name) && name != "numpy"; });
    for (const auto& [package, program] : catalog.packages.needPrograms) {
        if (!(others + request.joined).contains(package) || plan.route == Route::None ||
            !plan.conda.filter(program, Qt::CaseInsensitive).isEmpty())
            continue;
        // A dependency may never use the program, so it does not decide the kind of environment.
        if (request.addsPrograms && others.contains(package) && catalog.packages.condaSpecs.contains(program)) {
            plan.conda << catalog.packages.condaSpecs.at(program);
            plan.wired |= plan.os != Os::Windows; // for the C++ library that the program needs
            plan.reasons << Message{"reason-program", {package, program}};
        } else {
            plan.findings << makeFinding("plan-needs-program", {package, program});
        }
    }
    if (!unchecked.isEmpty() && plan.route != Route::None)
        plan.findings << makeFinding("plan-extras-unchecked", {}, {}, {unchecked.join(", ")});
    if (const qint64 age = catalog.date.daysTo(request.today); age > daysUntilOld)
        plan.findings << makeFinding("plan-catalog-old", {QString::number(age), catalog.date.toString(Qt::ISODate)});
}

// An old NumPy has wheels only for the Pythons of its day, and so will the other pins.
Version newestPythonForNumpy(const ParsedRequest& parsed, const Catalog& catalog)
{
    Range numpy;
    for (const Requirement& other : parsed.others) {
        if (other.name == "numpy" && other.marker.isEmpty())
            numpy = numpy & Range(other.specifier);
    }
    const QList<PythonRelease> served = filtered(
        catalog.pythons, [&](const PythonRelease& python) { return numpy.meets(Range(python.firstNumpy, {})); });
    return (served.isEmpty() ? catalog.pythons : served).last().version;
}

// Left to the resolver, such a package would be looked up by name on an index that may have someone else's.
void settleMarkersOfCompiled(PlanRequest& request, const Machine& machine, const Catalog& catalog)
{
    const Version python = request.python.isValid() ? request.python : catalog.frameworks.first().preferredPython;
    for (const QString& text : std::exchange(request.extras, {})) {
        const Requirement wanted = Requirement::of(text);
        if (wanted.marker.isEmpty() || !compiledPackage(wanted))
            request.extras << text;
        else if (markerHolds(wanted.marker, markerValues(python, machine.os == Os::Windows)).value_or(true))
            request.extras << text.section(';', 0, 0).trimmed();
    }
}

bool keepsHeldTorch(const Plan& plan, const PlanRequest& request)
{
    const PlannedFramework* torch = findBy(plan.frameworks, &PlannedFramework::name, QString("torch"));
    return plan.route != Route::None &&
           (!torch || !request.near.contains("torch") || request.near.at("torch").version == torch->version);
}

} // namespace

Plan makePlan(const PlanRequest& asked, const Machine& machine, const Catalog& catalog)
{
    PlanRequest request = asked;
    settleMarkersOfCompiled(request, machine, catalog);
    ParsedRequest parsed = parseRequest(request, catalog);
    for (const RequestedPackage& requested : parsed.members) {
        if (requested.framework && findIf(requested.wanted.specifier.clauses, [](const Specifier::Clause& clause) {
                return clause.bound.local() == "cpu";
            }))
            request.onProcessor << requested.name();
    }
    if (machine.architecture != "x86_64")
        return {.findings = {makeFinding("plan-architecture", {machine.architecture})}};
    Plan plan = planForMachine({request, parsed, machine, catalog});
    if (!keepsHeldTorch(plan, request)) {
        const auto older =
            withOlderReleases({request, parsed, machine, catalog, request.cpu ? QList<Gpu>() : machine.gpus});
        if (const Plan other = older ? planForMachine({request, *older, machine, catalog}) : Plan();
            older && keepsHeldTorch(other, request)) {
            plan = other;
            parsed = *older;
        }
    }
    // Older frameworks are better than a set whose NumPy cannot be installed.
    if (const Version newest = newestPythonForNumpy(parsed, catalog);
        plan.python > newest && !request.python.isValid()) {
        request.pythons += (request.pythons.isEmpty() ? "<" : ",<") + QString("3.%1").arg(newest.part(1) + 1);
        if (const Plan older = planForMachine({request, parsed, machine, catalog}); older.route == plan.route)
            plan = older;
    }
    addNotes(plan, request, parsed, catalog);
    return plan;
}

} // namespace gearcheck
