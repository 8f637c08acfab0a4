#pragma once

#include "core/base/Task.h"
#include "core/machine/Machine.h"
#include "core/wsl/Status.h"

// The way to a Linux that is ready. No step converts, resets or removes a distribution.
namespace gearcheck::wsl {

// Why it may not work, whatever the state. `packages` are normalized names.
Findings cautions(const Status& status, const Machine& machine, const QStringList& packages);

struct Milestone {
    enum class Mark { Done, Next, Stuck, Later };

    QString title;
    Mark mark = Mark::Later;
};

QList<Milestone> checklist(const Status& status);

// What the user would agree to. Empty where there is nothing for Gearcheck to do.
QString nextStep(const Status& status);
// Returns the state afterwards. The account is made in a window of its own, which is then still open.
Status takeStep(const Status& status, const Task& task);
// Turns WSL on in a console that stays open. Only there does the part that runs as an administrator say why it fails.
void turnOnInWindow(const Status& status);

} // namespace gearcheck::wsl
