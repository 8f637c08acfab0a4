#pragma once

#include "app/gui/widgets/StatusIcon.h"
#include "core/smoke/TestRun.h"

class QBoxLayout;

namespace gearcheck::gui {

QBoxLayout* resultRow(Status status, const QString& title, const QString& outcome);
QBoxLayout* resultRows(const TestRun& run);
// Without what a row or another finding already says: that there is no GPU, or that a build has no code for it.
Findings withoutRepeats(const Findings& findings);

} // namespace gearcheck::gui
