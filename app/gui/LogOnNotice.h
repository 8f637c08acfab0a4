#pragma once

#include "core/history/Comparison.h"
#include "core/workflow/Settings.h"

#include <QObject>

class QDialog;
class QPushButton;
class QWidget;

namespace gearcheck::gui {

// Re-tests with no window, then shows one notification. A desktop that has none gets a small window.
class LogOnNotice : public QObject {
    Q_OBJECT
public:
    explicit LogOnNotice(const Settings& settings);

Q_SIGNALS:
    void opened(const gearcheck::Comparison& comparison);
    void ended(); // there was nothing to say, or nobody opened it

private:
    void notify(const Comparison& comparison);
    QDialog* showWindow(const QString& heading, QWidget* body, QPushButton* action) const;
    void showInTray(const Comparison& comparison);
};

} // namespace gearcheck::gui
