#pragma once

#include "core/lockfile/Lockfile.h"
#include "core/machine/Machine.h"
#include "core/util/Task.h"

// Judges the unpacked wheels with the rules of a check, before they go into the environment.
namespace gearcheck {

// What the review knew and the audit needs.
struct BinaryAudit {
    Machine machine;                             // with only the GPUs that the set is for
    QStringList requested;                       // the user's or the project's own requirements
    QStringList accepted;                        // packages that are installed whatever their files show
    std::map<QString, QDate> uploaded;           // by package
    std::map<QString, Version> oldestFrameworks; // that the list's packages admit

    // `environment` has the packages that stay, and `stagedFolder` those that come. Throws a Failure that names an
    // unfit package, with bounds if another release may fit.
    void run(Environment environment, const QString& stagedFolder, const Plan& plan, const Task& task) const;
};

GEARCHECK_DECLARE_JSON(BinaryAudit)

} // namespace gearcheck
