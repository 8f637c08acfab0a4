#pragma once

#include "core/machine/Machine.h"

namespace gearcheck {

struct Catalog;

// The user's description of another machine. Empty fields are taken from the base machine.
struct MachineOverride {
    QString snapshotFile;
    QStringList gpus; // names, "sm_86" or "none"
    QString driver;   // a version or "none"
    QString os;

    bool isEmpty() const { return snapshotFile.isEmpty() && gpus.isEmpty() && driver.isEmpty() && os.isEmpty(); }
};

// Applies the overrides to `base`. Throws a Failure for an unknown GPU, driver or operating system.
Machine describeMachine(Machine base, const MachineOverride& overrides, const Catalog& catalog);

} // namespace gearcheck
