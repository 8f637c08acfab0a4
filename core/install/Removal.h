#pragma once

#include "core/findings/Finding.h"
#include "core/install/PipPins.h"
#include "core/machine/Environment.h"
#include "core/util/Task.h"

// Environments that Gearcheck made, and removing them.
namespace gearcheck {

// The marker file for a just-created environment, before any package. It lists the files that no package will own.
FileEdits markAsMade(const Environment& environment);

// What Gearcheck may have written beside the packages, relative to the environment.
QStringList gearchecksFilesIn(const Environment& environment);

QList<Environment> madeEnvironments();

// What removing an environment would do. Paths are relative to it.
struct Removal {
    Environment environment;
    QStringList going;
    QStringList keptFiles;     // the user's own, and links to other places
    QStringList editedFiles;   // kept files that Gearcheck or a package installed and the user changed
    QStringList addedPackages; // not in the lockfile, but removed too
    Findings findings;
    qint64 freedBytes = 0;

    QString question() const;
    QStringList consequences() const; // sentences
};

void to_json(Json& json, const Removal& value);

// Throws a Failure for an environment that Gearcheck did not make. `alsoGoing` are the folders of its earlier states.
Removal reviewRemoval(const Environment& environment, const QStringList& alsoGoing = {});
// Permanently removes the environment's Python and packages. Throws a Failure if it is in use, or if more would be
// removed than was reviewed. Returns the files that stay.
QStringList removeEnvironment(const Removal& reviewed, const Task& task);

} // namespace gearcheck
