#include "core/plan/Repair.h"

#include "core/diagnose/Rules.h"
#include "core/packages/Packages.h"
#include "core/plan/Exports.h"
#include "core/plan/ExtensionRepair.h"
#include "core/plan/Planner.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

bool hasFinding(const Findings& findings, const QString& id)
{
    return findIf(findings, [&](const Finding& finding) { return finding.message.id == id; }) != nullptr;
}

// A repaired copy gets the packages that use the frameworks, not everything in a system Python.
QStringList applicationsIn(const Environment& environment)
{
    QStringList names = transformed(environment.frameworks, &InstalledFramework::name);
    const qsizetype frameworks = names.size();
    for (qsizetype at = 0; at < names.size(); ++at) {
        for (const Package& package : environment.packages) {
            if (!names.contains(package.name) && (!isFrameworkPackage(package.name) || isCompanion(package.name)) &&
                (findBy(requirementsOf(package), &Requirement::name, names[at]) ||
                 frameworkOfCompanion(package.name) == names[at]))
                names << package.name;
        }
    }
    return names.mid(frameworks);
}

// With the conflicting packages named, the resolver keeps each version that it can and moves the rest. One that came
// from a folder or URL cannot be named, so what it needs is asked for.
QStringList requirementsToRepair(const Findings& findings, const Environment& environment)
{
    QStringList requirements;
    for (const Finding& finding :
         filtered(findings, [](const Finding& one) { return one.message.id == "package-conflict"; })) {
        for (const QString& line : finding.evidence) { // "name version: requirement ≠ found"
            const Package* package = environment.package(line.section(' ', 0, 0));
            if (package && !package->origin.isEmpty())
                requirements << line.section(": ", 1).section(" ≠ ", 0, 0);
            else if (package && (!isFrameworkPackage(package->name) || isCompanion(package->name)))
                requirements << package->name;
        }
    }
    requirements.removeDuplicates();
    return requirements;
}

// In a copy, each package comes from where the original's did.
void askForCopies(PlanRequest& request, const Environment& environment)
{
    for (const Package& package : environment.packages) {
        if (package.origin.isEmpty() || isFrameworkPackage(package.name))
            continue;
        request.extras.removeAll(package.name);
        request.consents.direct << (package.isEditable() ? package.origin : package.name + " @ " + package.origin);
    }
    request.copied = filtered(environment.packages, [](const Package& package) {
        return package.origin.isEmpty() || !isFrameworkPackage(package.name);
    });
    request.copiedFrom = environment.path;
}

// A package may be listed although its files are missing or were overwritten by another package.
void addReinstalls(Plan& plan, const Environment& environment, const Findings& findings)
{
    const bool lacksFiles = findBy(findings, &Finding::fixedBy, FixedBy::Reinstall) != nullptr;
    for (const Package& package : lacksFiles ? environment.packages : QList<Package>()) {
        if (package.name.startsWith("nvidia-") ||
            findBy(environment.frameworks, &InstalledFramework::distribution, package.name))
            plan.reinstall << package.name;
    }
    for (const Clash& clash :
         filtered(environment.clashes, [](const Clash& one) { return one.kind == Clash::Kind::OpenBlas; })) {
        plan.reinstall << "numpy";
        plan.strayFiles << clash.files;
    }
}

Findings brokenExtensions(const Plan& plan, const Environment& environment)
{
    Findings findings;
    for (const InstalledFramework& installed : environment.frameworks) {
        const PlannedFramework* planned = findBy(plan.frameworks, &PlannedFramework::name, installed.name);
        const bool sameCuda = installed.cpuOnly || installed.cuda.part(0) == plan.cuda.part(0);
        if (!planned || (planned->version == installed.version.withoutLocal() && sameCuda))
            continue;
        // An extension that uses only the stable ABI survives an upgrade with the same CUDA.
        const bool keepsStable = sameCuda && planned->version > installed.version;
        const auto breaks = [&](const Extension& file) {
            const QRegularExpression movesAlong('^' + QRegularExpression::escape(file.package) + "[=<>]");
            return !(file.stableAbi && keepsStable) && plan.requirements.filter(movesAlong).isEmpty() &&
                   !plan.reinstall.contains(file.package);
        };
        QStringList packages = transformed(filtered(installed.extensions, breaks), &Extension::package);
        packages.removeDuplicates();
        for (const QString& package : packages)
            findings << makeFinding("plan-breaks-extension", {package, planned->title, installed.version.text()},
                                    {environment.path, installed.name});
    }
    return findings;
}

// Also rebuilds the extensions that the change of framework would break, unless that rules the repair out.
Plan planWithRebuilds(PlanRequest& request, QStringList rebuilt, const Environment& environment, const Machine& machine,
                      const Catalog& catalog)
{
    const auto planFor = [&](PlanRequest& asked) {
        askForRebuilds(asked, rebuilt, environment);
        Plan plan = makePlan(asked, machine, catalog);
        plan.reinstall = rebuilt;
        return plan;
    };
    PlanRequest wider = request;
    Plan plan = planFor(request);
    for (const Finding& broken : brokenExtensions(plan, environment)) {
        if (canRebuild(broken.message.arguments.first(), environment))
            rebuilt << broken.message.arguments.first();
    }
    rebuilt += request.cpu ? QStringList() : extensionsForOtherGpus(environment, machine, catalog);
    rebuilt.removeDuplicates();
    Plan whole = rebuilt == plan.reinstall ? plan : planFor(wider);
    if (whole.route != plan.route || rebuilt == plan.reinstall)
        return plan;
    request = wider;
    return whole;
}

bool canClear(const Finding& finding, const Environment& environment)
{
    return installCanClear(finding) || needsToolchain(finding, environment) ||
           !extensionToRebuild(finding, environment).isEmpty();
}

void stayNear(PlanRequest& request, const InstalledFramework& installed)
{
    request.specs << installed.name;
    request.near[installed.name] = {installed.version.withoutLocal(), installed.cuda, installed.version.local(),
                                    installed.code};
}

QStringList extensionsToRebuild(const Findings& findings, const Environment& environment)
{
    QStringList names = transformed(findings, [&](const Finding& one) { return extensionToRebuild(one, environment); });
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

bool wantsToolchain(const Findings& findings, const Environment& environment)
{
    return environment.compiler.supplied ||
           findIf(findings, [&](const Finding& one) { return needsToolchain(one, environment); });
}

bool canChangeInPlace(const Environment& environment, const Findings& findings, const Plan& plan)
{
    const bool foreign = std::ranges::any_of(environment.frameworks, [&](const InstalledFramework& framework) {
        return findBy(environment.inherited, &Package::name, framework.distribution) != nullptr;
    });
    const Package* numpy = environment.package("numpy");
    const bool condasNumpy = numpy && numpy->fromConda && hasFinding(findings, "package-two-openmp");
    const bool movesElsewhere = findBy(findings, &Finding::fixedBy, FixedBy::Copy) != nullptr;
    return environment.mayBeChanged() && !environment.interpreter.isEmpty() && !foreign && !condasNumpy &&
           !movesElsewhere && plan.isInstallable() && (plan.conda.isEmpty() || environment.isConda());
}

// Into those that a repair clears and those that remain. The request learns which frameworks stay on the CPU.
Repair sortFindings(const Findings& findings, PlanRequest& request, const Environment& environment,
                    const Machine& machine, const Catalog& catalog)
{
    Repair repair;
    // Moving a framework that already uses the GPU to WSL2 is too big a change, so the others stay on the CPU.
    const bool staysHere = std::ranges::any_of(environment.frameworks, [&](const InstalledFramework& one) {
        return !one.cpuOnly && catalog.build(one.name, one.version, one.cuda, machine.os);
    });
    for (const Finding& finding : findings) {
        const bool stays = staysHere && finding.cause == Cause::WindowsUnsupported;
        if (stays || finding.message.id == "build-cpu-helper")
            request.onProcessor << finding.subject.framework;
        if (finding.severity != Severity::Info || finding.cause == Cause::EnvBusy)
            (canClear(finding, environment) && !stays ? repair.clears : repair.remains) << finding;
    }
    return repair;
}

} // namespace

using RepairWay = Repair::Way;

GEARCHECK_DEFINE_JSON_ENUM(RepairWay, {RepairWay::Nothing, "nothing"}, {RepairWay::InPlace, "in-place"},
                           {RepairWay::NewEnvironment, "copy"}, {RepairWay::ProjectLines, "project-lines"})

QString Repair::wayText(const Environment& environment) const
{
    const QStringList texts{
        Text::tr("No install would fix anything in “%1”."), Text::tr("This is the smallest change that fixes “%1”."),
        Text::tr("“%1” cannot be fixed where it is, so it stays as it is and a repaired copy is made."),
        //: %1: an environment's name; %2: a file
        Text::tr("A tool manages “%1” and would undo a change. Put these lines in the project's %2, then sync.")};
    return fillIn(texts[static_cast<int>(way)],
                  {environment.name, environment.manager == "pixi" ? "pixi.toml" : "pyproject.toml"});
}

bool installCanClear(const Finding& finding)
{
    return finding.severity != Severity::Info && finding.fixedBy() != FixedBy::User &&
           finding.fixedBy() != FixedBy::NewSetup;
}

bool canRepair(const Environment& environment, const Finding& finding)
{
    const bool hasSet = !environment.frameworks.isEmpty() || !extensionToRebuild(finding, environment).isEmpty();
    return canClear(finding, environment) && hasSet;
}

void keepInstalledFrameworks(PlanRequest& request, const Environment& environment, const QStringList& alsoAsked)
{
    const QList<QString> named =
        transformed(request.specs + request.onProcessor + request.extras + alsoAsked,
                    [](const QString& spec) { return frameworkOf(Requirement::of(spec).name); });
    for (const InstalledFramework& installed : environment.frameworks) {
        const Package* package = environment.importable(installed.distribution);
        // A nightly build is on no index that Gearcheck asks, so it is left alone too.
        const bool fromAnIndex =
            !installed.fromConda && (!package || package->origin.isEmpty()) && !installed.version.isPreRelease();
        if (!named.contains(installed.name) && !installed.cpuOnly && fromAnIndex)
            stayNear(request, installed);
    }
}

Repair planRepair(const Environment& environment, PlanRequest request, const Machine& machine, const Catalog& catalog)
{
    const Findings findings = diagnoseEnvironment(environment, machine, catalog);
    Repair repair = sortFindings(findings, request, environment, machine, catalog);
    const QStringList rebuilt = extensionsToRebuild(repair.clears, environment);
    if (request.extras.isEmpty() &&
        (repair.clears.isEmpty() || (environment.frameworks.isEmpty() && rebuilt.isEmpty())))
        return repair;

    request.pinned &= !environment.belongsToApplication(); // pins would make its launcher's or updater's pip fail
    request.addsPrograms = false;
    request.cpu |= machine.gpus.isEmpty() && std::ranges::all_of(environment.frameworks, &InstalledFramework::cpuOnly);
    for (const InstalledFramework& installed : environment.frameworks)
        stayNear(request, installed);
    request.buildsExtensions = wantsToolchain(repair.clears, environment);
    PlanRequest inPlace = request;
    inPlace.python = environment.python.majorMinor();
    inPlace.installed = transformed(environment.packages, &Package::name);
    inPlace.extras += requirementsToRepair(findings, environment);
    repair.plan = planWithRebuilds(inPlace, rebuilt, environment, machine, catalog);
    const bool managed = environment.isOwnedByTool();
    const bool changesInPlace = canChangeInPlace(environment, findings, repair.plan);
    // An application would never see a copy. Where no set fits, the plan says why.
    if (!changesInPlace && environment.belongsToApplication() && repair.plan.isInstallable())
        return {.remains = repair.clears + repair.remains};
    if (changesInPlace || environment.belongsToApplication()) {
        repair.way = managed ? Repair::Way::ProjectLines : Repair::Way::InPlace;
        repair.request = inPlace;
        repair.projectLines = managed ? asProjectLines(repair.plan, environment.manager) : QString();
        addReinstalls(repair.plan, environment, repair.clears);
    } else {
        request.preferredPython = environment.python.majorMinor();
        request.extras += applicationsIn(environment) + requirementsToRepair(findings, environment);
        askForCopies(request, environment);
        repair.way = Repair::Way::NewEnvironment;
        repair.plan = planWithRebuilds(request, rebuilt, environment, machine, catalog);
        repair.request = request;
    }
    repair.plan.findings += brokenExtensions(repair.plan, environment);
    return repair;
}

} // namespace gearcheck
