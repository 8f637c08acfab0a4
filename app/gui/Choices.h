#pragma once

#include "core/history/Comparison.h"
#include "core/plan/Repair.h"
#include "core/workflow/Check.h"
#include "core/workflow/Handoff.h"

namespace gearcheck::gui {

enum class PageId { Start, Explain, Computer, What, Wsl, Where, Review, Install, Test, Recheck };

// What the pages have found and the user has chosen so far. Each page fills in the part after the last one's.
struct Choices {
    Settings settings;
    Description description; // from the command line, or a snapshot opened on the first page
    bool onlyChecking = false;

    Check check;
    std::optional<Environment> environment; // to repair or to test

    std::optional<Repair> repair;
    QString projectToRead;
    QStringList frameworksToChoose;
    std::optional<Lock> bundle; // in place of an order

    Machine plannedMachine;
    Order order;
    QString distribution;
    std::optional<wsl::Sighting> wsl; // set once Gearcheck has arrived there
    Handoff::Destination destination; // there, in place of a target
    Target target;
    Order targetOrder; // `order` as the target narrows it
    Plan plan;
    QStringList agreedBuilds; // the packages whose build code the user has let run
    Review review;
    bool addsKernel = false; // the install is for Jupyter's sake

    std::optional<Comparison> comparison; // made at log-on, and waiting to be shown
};

} // namespace gearcheck::gui
