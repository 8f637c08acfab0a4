#pragma once

#include "core/machine/Machine.h"
#include "core/plan/Plan.h"

// Repairs of compiled extensions: another wheel, or a new build from where the installed one came from.
namespace gearcheck {

// Whether Gearcheck knows where to get this installed package again.
bool canRebuild(const QString& package, const Environment& environment);
// The package that a finding is about, if a new build of it would clear the finding. Otherwise empty.
QString extensionToRebuild(const Finding& finding, const Environment& environment);
// Those that have no code for any of the GPUs. A check keeps quiet about them while the framework has none either.
QStringList extensionsForOtherGpus(const Environment& environment, const Machine& machine, const Catalog& catalog);
// Whether a toolchain from Gearcheck would clear the finding.
bool needsToolchain(const Finding& finding, const Environment& environment);

void askForRebuilds(PlanRequest& request, const QStringList& packages, const Environment& environment);

} // namespace gearcheck
