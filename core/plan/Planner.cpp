#include "core/plan/Planner.h"

#include "core/base/Lists.h"
#include "core/diagnose/Rules.h"
#include "core/plan/Reasons.h"
#include "core/plan/Recipe.h"

#include <algorithm>

namespace gearcheck {
namespace {

Plan emptyPlan(const Machine& machine)
{
    return {.described = machine.described, .os = machine.os};
}

Plan planFor(const Setting& setting);

// Each member runs by itself, but not all of them together.
void explainConflict(Plan& plan, const QList<QList<Candidate>>& choices, const Setting& setting)
{
    const QList<Wish>& members = setting.wishes.members;
    const QList<Wish> frameworks = keptWhere(members, [](const Wish& wish) { return wish.framework != nullptr; });
    const auto named = [](const QList<Wish>& some) {
        return mapped(some, [](const Wish& wish) { return wish.wanted.text; }).join(", ");
    };
    if (frameworks.size() < 2 || cheapestSet(choices.first(frameworks.size()), setting)) {
        plan.findings << makeFinding(
            "plan-no-common-set", {(QStringList{named(members)} + mapped(keptWhere(setting.wishes.others,
                                                                                   [](const Requirement& other) {
                                                                                       return other.name == "numpy" ||
                                                                                              other.name == "protobuf";
                                                                                   }),
                                                                         &Requirement::text))
                                       .join(", ")});
        return;
    }
    plan.findings << makeFinding("plan-separate", {named(frameworks)});
    plan.separate = true;
    for (const Wish& wish : frameworks) {
        const Wishes one{{wish}};
        plan.alternatives << planFor({setting.request, one, setting.machine, setting.catalog, setting.cards});
    }
}

Plan planFor(const Setting& setting)
{
    Plan plan = emptyPlan(setting.machine);
    QList<QList<Candidate>> choices;
    for (const Wish& wish : setting.wishes.members) {
        choices << candidatesFor(wish, setting);
        if (firstWith(choices.last(), &Candidate::obstacle, Obstacle::None))
            continue;
        plan.findings << whyNone(wish, choices.last(), setting);
        const Version asked = choices.last().isEmpty() ? Version() : choices.last().first().version();
        if (wish.framework && asked > setting.catalog.framework(wish.name())->releases.first().version) {
            plan.findings.last().guessed = true;
            plan.findings << makeFinding("plan-newer-than-catalog",
                                         {wish.framework->title, asked.text(), wish.derived.text()},
                                         {.framework = wish.name()});
        }
    }
    if (!plan.findings.isEmpty())
        return plan;
    const auto set = cheapestSet(choices, setting);
    if (!set) {
        explainConflict(plan, choices, setting);
        return plan;
    }
    addRecipe(plan, *set, setting);
    if (!plan.python.isValid())
        return {.findings = {makeFinding("plan-python-unknown", {setting.request.pythons})}};
    addReasons(plan, *set, choices, setting);
    plan.route = setting.cards.isEmpty() && !set->members.isEmpty() ? Route::Cpu : Route::Native;
    return plan;
}

// Leaves out one card at a time until a set runs on the rest: the oldest, unless nothing runs on the newest.
Plan planForMostCards(Setting setting)
{
    QList<Gpu>& kept = setting.cards;
    std::ranges::stable_sort(kept, std::greater(), &Gpu::capability);
    Findings leftOut;
    Plan plan = planFor(setting);
    while (plan.route == Route::None && kept.size() > 1) {
        Setting newestAlone = setting;
        newestAlone.cards = {kept.first()};
        const Gpu card = planFor(newestAlone).route == Route::None ? kept.takeFirst() : kept.takeLast();
        leftOut << makeFinding("plan-card-left-out", {card.shortName()}, {.card = card.name});
        plan = planFor(setting);
    }
    if (plan.route != Route::None)
        plan.findings += leftOut;
    return plan;
}

// Those whose newest wanted release uses a card on Linux only.
QStringList needingLinux(const Setting& setting)
{
    QStringList titles;
    for (const Wish& wish : setting.wishes.members) {
        if (wish.extra && std::ranges::none_of(wish.extra->releases,
                                               [](const ExtraRelease& one) { return one.systems.contains("windows"); }))
            titles << wish.name();
        if (!wish.framework || !setting.wantsCard(wish))
            continue;
        const Release* newest =
            firstWhere(wish.framework->releases, [&](const Release& one) { return wish.wanted.admits(one.version); });
        const auto near = setting.request.near.find(wish.name());
        const Version asked = near != setting.request.near.end()
                                  ? std::min(near->second.version, wish.framework->releases.first().version)
                                  : (newest ? *newest : Release()).version;
        if (!wish.framework->hasCudaBuildOn(Os::Windows, asked))
            titles << wish.framework->title;
    }
    return titles;
}

// The same card and driver, seen from Linux in WSL2.
std::optional<Plan> planInWsl(const Setting& setting, const QStringList& titles)
{
    constexpr int oldestInWsl = 60;
    const Machine& windows = setting.machine;
    const Machine inside{
        .described = windows.described, .os = Os::Wsl2, .gpus = windows.gpus, .driver = windows.driver};
    Plan plan = planForMostCards({setting.request, setting.wishes, inside, setting.catalog, setting.cards});
    if (plan.route == Route::None)
        return std::nullopt;
    plan.route = Route::Wsl2;
    plan.cost = {"reason-cost-wsl"};
    plan.findings.prepend(makeFinding("plan-needs-wsl", {titles.join(", ")}));
    for (const Gpu& card : keptWhere(setting.cards, [](const Gpu& gpu) { return gpu.capability < oldestInWsl; }))
        plan.findings << makeFinding("plan-wsl-old-card", {card.shortName()}, {.card = card.name});
    return plan;
}

Plan planOnCards(const Setting& setting)
{
    Plan native = planForMostCards(setting);
    const QStringList titles = setting.machine.os == Os::Windows ? needingLinux(setting) : QStringList();
    if (titles.isEmpty())
        return native;
    native.cost = {"reason-cost-older"};
    auto inWsl = setting.request.nativeOnly ? std::nullopt : planInWsl(setting, titles);
    if (!inWsl) {
        if (native.route == Route::None && setting.request.nativeOnly)
            native.findings = {makeFinding("plan-nothing-for-windows", {titles.join(", ")})};
        else if (native.route == Route::None)
            native.findings.prepend(makeFinding("plan-needs-wsl", {titles.join(", ")}));
        return native;
    }
    if (native.route != Route::None)
        inWsl->alternatives << native;
    return *inWsl;
}

Plan planForMachine(Setting setting)
{
    const Machine& machine = setting.machine;
    const auto onProcessor = [&] {
        Plan plan = planFor({setting.request, setting.wishes, machine, setting.catalog});
        plan.cost = {"reason-cost-cpu"};
        return plan;
    };
    const bool anyForCards = std::ranges::any_of(
        setting.wishes.members, [&](const Wish& wish) { return !setting.request.onProcessor.contains(wish.name()); });
    if (setting.request.cpu || !anyForCards)
        return onProcessor();

    Plan plan = emptyPlan(machine);
    const auto fault = diagnoseCardAndDriver(machine);
    setting.cards = keptWhere(machine.gpus, [](const Gpu& card) { return card.capability > 0; });
    if (!setting.cards.isEmpty())
        plan = planOnCards(setting);
    else if (!machine.gpus.isEmpty())
        plan.findings << makeFinding("gpu-unknown", {machine.gpus.first().shortName()});
    else if (fault && fault->cause == Cause::NoGpu)
        plan = onProcessor();
    if (fault)
        plan.findings << *fault;
    if (!plan.isInstallable() && !plan.separate) {
        if (const Plan other = onProcessor(); other.route != Route::None)
            plan.alternatives << other;
    }
    return plan;
}

void addNotes(Plan& plan, const Request& request, const Wishes& wishes, const Catalog& catalog)
{
    constexpr int daysUntilOld = 120;
    const QStringList others = mapped(wishes.others, &Requirement::name);
    const QStringList unchecked =
        keptWhere(others, [](const QString& name) { return !isTorchCompanion(name) && name != "numpy"; });
    for (const auto& [package, program] : catalog.packages.needPrograms) {
        if (others.contains(package) && plan.route != Route::None &&
            plan.conda.filter(program, Qt::CaseInsensitive).isEmpty())
            plan.findings << makeFinding("plan-needs-program", {package, program});
    }
    if (!unchecked.isEmpty() && plan.route != Route::None)
        plan.findings << makeFinding("plan-extras-unchecked", {}, {}, {unchecked.join(", ")});
    if (const qint64 age = catalog.date.daysTo(request.today); age > daysUntilOld)
        plan.findings << makeFinding("plan-catalog-old", {QString::number(age), catalog.date.toString(Qt::ISODate)});
}

// An old NumPy has wheels only for the Pythons of its day, and so will the other pins.
Version newestPythonForNumpy(const Wishes& wishes, const Catalog& catalog)
{
    Range numpy;
    for (const Requirement& other : wishes.others) {
        if (other.name == "numpy" && other.marker.isEmpty())
            numpy = numpy & Range(other.text.mid(other.name.size()));
    }
    const QList<PythonRelease> served = keptWhere(
        catalog.pythons, [&](const PythonRelease& python) { return numpy.meets(Range(python.firstNumpy, {})); });
    return (served.isEmpty() ? catalog.pythons : served).last().version;
}

} // namespace

Plan makePlan(const Request& asked, const Machine& machine, const Catalog& catalog)
{
    const Wishes wishes = wishesOf(asked, catalog);
    Request request = asked;
    for (const Wish& wish : wishes.members) {
        if (wish.framework && firstWhere(wish.wanted.clauses, [](const Requirement::Clause& clause) {
                return clause.bound.local() == "cpu";
            }))
            request.onProcessor << wish.name();
    }
    if (machine.architecture != "x86_64")
        return {.findings = {makeFinding("plan-architecture", {machine.architecture})}};
    Plan plan = planForMachine({request, wishes, machine, catalog});
    // Older frameworks are better than a set whose NumPy cannot be installed.
    if (const Version newest = newestPythonForNumpy(wishes, catalog);
        plan.python > newest && !request.python.isValid()) {
        request.pythons += (request.pythons.isEmpty() ? "<" : ",<") + QString("3.%1").arg(newest.part(1) + 1);
        if (const Plan older = planForMachine({request, wishes, machine, catalog}); older.route == plan.route)
            plan = older;
    }
    addNotes(plan, request, wishes, catalog);
    return plan;
}

} // namespace gearcheck
