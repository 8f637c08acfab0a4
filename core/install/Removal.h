#pragma once

#include "core/base/Finding.h"
#include "core/base/Task.h"
#include "core/install/PipPins.h"
#include "core/machine/Environment.h"

// Environments that Gearcheck made, and removing them.
namespace gearcheck {

// For one that has just been made, before any package: the mark, which lists the files that no package will own.
FileEdits markAsMade(const Environment& environment);

QList<Environment> madeEnvironments();

// What removing an environment would do. Paths are relative to it.
struct Removal {
    Environment environment;
    QStringList going;
    QStringList keptFiles;     // the user's own, and links to other places
    QStringList editedFiles;   // those among them that Gearcheck or a package brought, and the user changed
    QStringList addedPackages; // the lock does not list them, and they go too
    Findings findings;

    QString question() const;
    QStringList consequences() const; // sentences
};

void to_json(Json& json, const Removal& value);

// Throws a Failure for an environment that Gearcheck did not make.
Removal reviewRemoval(const Environment& environment);
// Removes its Python and every package, for good. Throws a Failure if it is in use, or if more would go than was
// reviewed. Returns the files that stay.
QStringList removeEnvironment(const Removal& reviewed, const Task& task);

} // namespace gearcheck
