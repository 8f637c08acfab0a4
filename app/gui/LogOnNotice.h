#pragma once

#include "core/history/Comparison.h"
#include "core/settings/Settings.h"

#include <QObject>

class QDialog;
class QPushButton;
class QWidget;

namespace gearcheck::gui {

// Re-tests in the background, then shows one notification, or a small window if the desktop has no notifications.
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
