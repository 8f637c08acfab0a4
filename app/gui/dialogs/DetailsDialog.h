#pragma once

#include "core/check/Check.h"

#include <QDialog>

namespace gearcheck::gui {

// Every toolkit, cuDNN and compiler, and the files that one environment's frameworks would load.
class DetailsDialog : public QDialog {
    Q_OBJECT
public:
    DetailsDialog(const Machine& machine, const Environment* environment, QWidget* parent);
};

} // namespace gearcheck::gui
