#pragma once

#include "core/install/Installer.h"
#include "core/plan/Planner.h"
#include "core/project/Project.h"

namespace gearcheck {

// All that a plan is made from, apart from the machine.
struct Order {
    Request request;
    std::optional<Project> project;
    bool consent = false; // to the package sources and source builds that the project names
    QStringList kept;     // requirements that hold conda's packages where they are, if a set as good allows it

    QString folderName(const Plan& plan) const; // to suggest for a new environment
};

Plan planOrder(const Order& order, const Machine& machine);

// An existing environment decides the Python, and brings the frameworks and companions that must fit the set.
Order orderForTarget(Order order, const Target& target);

// The plan on the user's ordinary index, if the failure was that the framework's own could not be reached and such a
// plan runs on this machine. The user decides whether to take it.
std::optional<Plan> offerAfter(const Failure& failure, const Plan& failed, Order order, const Machine& machine);

// One package that has nothing to do with the card, and what it needs.
Plan planToAdd(const QString& package, const Environment& environment);

// A folder that is not yet taken, for a new environment of that name.
QString freshFolder(const QString& name);

} // namespace gearcheck
