#pragma once

#include "core/catalog/Catalog.h"
#include "core/findings/Finding.h"
#include "core/machine/Machine.h"

// Pure functions of Machine and Catalog, so a snapshot is diagnosed just as the live computer would be.
namespace gearcheck {

// Why the machine has no usable GPU; no value if it has one.
std::optional<Finding> diagnoseCardAndDriver(const Machine& machine);
Findings diagnoseSystem(const Machine& machine); // everything outside the environments, including GPU and driver
Findings diagnoseEnvironment(const Environment& environment, const Machine& machine, const Catalog& catalog);
// Only what the compiled files of one package show, whether it is a framework or not.
Findings diagnoseBinaries(const QString& package, Environment environment, const Machine& machine,
                          const Catalog& catalog);
// All findings, worst first.
Findings diagnose(const Machine& machine, const Catalog& catalog);

// One sentence about the whole machine.
QString verdict(const Machine& machine, const Findings& findings, const Catalog& catalog);

} // namespace gearcheck
