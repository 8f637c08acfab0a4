#pragma once

#include "app/gui/Job.h"
#include "core/settings/Settings.h"

#include <QDialog>

class QBoxLayout;
class QLineEdit;

namespace gearcheck::gui {

// Edits the mirrors and the proxy. On Save it stores them and updates `settings`. Its other buttons act at once.
class SettingsDialog : public QDialog {
    Q_OBJECT
public:
    SettingsDialog(Settings& settings, QWidget* parent);

private:
    QLayout* field(const QString& title, const char* name, QString SourceSettings::* member);
    QLayout* mirrorFields();
    QLayout* proxyFields();
    QLayout* cacheFields();
    QLayout* catalogFields();
    void showFailure(const Failure& failure);
    void save(Settings& settings);

    Settings m_edited;
    QBoxLayout* m_problem;
};

} // namespace gearcheck::gui
