#pragma once

#include "core/machine/Machine.h"
#include "core/util/Task.h"
#include "core/wsl/Status.h"

// The steps that make a WSL distribution ready. No step converts, resets or removes a distribution.
namespace gearcheck::wsl {

// Reasons why WSL2 may not work, whatever its state. `packages` are normalized names.
Findings cautions(const Status& status, const Machine& machine, const QStringList& packages);

struct Milestone {
    enum class Mark { Done, Next, Stuck, Later };

    QString title;
    Mark mark = Mark::Later;
};

QList<Milestone> checklist(const Status& status);

// Describes the next step, for the user to confirm. Empty if there is nothing for Gearcheck to do.
QString nextStep(const Status& status);
// Takes the next step and returns the new status. Account creation runs in its own window, which is still open then.
Status takeStep(const Status& status, const Task& task);
// Takes step after step until WSL is ready, and waits while the user makes an account. It stops early where there is no
// step, where `agrees` says no, or where a step has not helped.
Status takeSteps(Status status, const std::function<void(const Status&)>& show,
                 const std::function<bool(const Status&)>& agrees, const Task& task);

// Enables WSL in a console that stays open, the only place where the elevated process prints why it fails.
void turnOnInWindow(const Status& status);

} // namespace gearcheck::wsl
