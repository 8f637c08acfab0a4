#include "core/setup/SetupRequest.h"

#include "core/catalog/CompiledCatalog.h"
#include "core/hardware/Compilers.h"
#include "core/packages/Packages.h"
#include "core/plan/ProjectPlan.h"
#include "core/plan/Repair.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QUrl>

namespace gearcheck {
namespace {

// conda-forge's own extensions are the only ones that are built for its PyTorch. It stays if nothing else needs it.
void takeExtensionsFromConda(PlanRequest& request, const Target& target)
{
    const Catalog& catalog = Catalog::current();
    QStringList specs;
    QStringList others;
    for (const QString& text : request.specs + request.extras) {
        const Requirement wanted = Requirement::of(text);
        const CompiledPackage* package = compiledPackage(wanted);
        if (package && !package->conda.isEmpty())
            specs << package->conda + "[version='" +
                         (wanted.specifier.clauses.isEmpty() ? "*" : wanted.specifier.text()) + "',build='*cuda*']";
        else if (package || !frameworkOf(wanted.name).isEmpty() || catalog.extra(wanted.name) ||
                 catalog.packages.standOn.contains(wanted.name))
            return;
        else
            others << text;
    }
    // PyTorch's own channel starts its build strings with the Python version.
    if (specs.isEmpty() || filesIn(target.path + "/conda-meta", {"pytorch-[0-9]*-cuda*.json"}).isEmpty())
        return;
    request.conda += specs;
    request.specs.clear();
    request.extras = others;
}

} // namespace

Plan planSetup(const SetupRequest& request, const Machine& machine)
{
    if (!request.kept.isEmpty()) {
        SetupRequest other = request;
        other.kept.clear();
        const Plan free = planSetup(other, machine);
        other.packages.extras += request.kept;
        const Plan held = planSetup(other, machine);
        const auto onCard = [](const Plan& plan) { return transformed(plan.frameworks, &PlannedFramework::onCard); };
        return held.route == free.route && onCard(held) == onCard(free) && held.summary() != free.summary() &&
                       worstSeverity(held.findings) <= worstSeverity(free.findings)
                   ? held
                   : free;
    }
    return request.project
               ? planProject(*request.project, request.packages, request.trustsProject, machine, Catalog::current())
               : makePlan(request.packages, machine, Catalog::current());
}

SetupRequest requestForTarget(SetupRequest request, const Target& target)
{
    PlanRequest& packages = request.packages;
    if (!target.existing)
        return request;
    const Version python = target.existing->python.majorMinor();
    if (packages.python.isValid() && packages.python.majorMinor() != python) {
        throw Failure::badInput(
            //: %1: an environment's folder; %2, %3: versions of Python
            Text::tr("%1 has Python %2, not %3.").arg(shownPath(target.path), python.text(), packages.python.text()),
            Text::tr("Leave out the Python version, or choose a new folder."));
    }
    packages.python = python;
    packages.pinned &= !target.existing->belongsToApplication();
    if (!request.project && !packages.cpu)
        takeExtensionsFromConda(packages, target);
    packages.buildsExtensions |= !suppliedToolchainOf(*target.existing).isEmpty(); // it follows the set's CUDA
    // conda's packages cannot go into a venv, and a program that is there stays as it is.
    packages.addsPrograms &= target.existing->isConda();
    for (const auto& [program, spec] : Catalog::current().packages.condaSpecs)
        packages.addsPrograms &= filesIn(target.path + "/conda-meta", {program.toLower() + "-[0-9]*.json"}).isEmpty();
    packages.installed += transformed(target.existing->packages, &Package::name);
    const QStringList inProject = transformed(request.project.value_or(Project()).lines, [](const ProjectLine& line) {
        return Catalog::current().packages.wheelNameOf(line.requirement.name);
    });
    Environment existing = *target.existing;
    std::ranges::for_each(existing.packages, readMetadata);
    if (!packages.cpu)
        keepInstalledFrameworks(packages, existing, inProject);
    // A project takes what is installed where its lines allow that, and its date would take such packages back.
    packages.datesProject &= existing.packages.size() <= 3; // pip, setuptools and wheel
    if (request.project && !packages.cpu) {
        PlanRequest kept;
        keepInstalledFrameworks(kept, existing, packages.specs);
        packages.near.merge(kept.near);
    }
    // If conda installed a framework, its NumPy may be replaced along with it.
    if (const Package* numpy = existing.package("numpy");
        numpy && numpy->fromConda && !findBy(existing.frameworks, &InstalledFramework::fromConda, true))
        request.kept << "numpy==" + numpy->version.text();
    return request;
}

} // namespace gearcheck
