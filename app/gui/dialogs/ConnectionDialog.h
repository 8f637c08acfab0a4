#pragma once

#include "core/sources/Sources.h"

#include <QDialog>

namespace gearcheck::gui {

// Runs the connection test, and shows where the connection to each source fails.
class ConnectionDialog : public QDialog {
    Q_OBJECT
public:
    ConnectionDialog(const SourceSettings& sources, QWidget* parent);
};

} // namespace gearcheck::gui
