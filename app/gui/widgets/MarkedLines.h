#pragma once

#include "core/explain/Explanation.h"

class QWidget;

namespace gearcheck::gui {

// Shows the relevant lines of a log, each with its number, and with an icon and a label for its role.
QWidget* markedLines(const QList<Explanation::Line>& lines);

} // namespace gearcheck::gui
