#pragma once

#include "app/gui/WizardState.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace gearcheck::gui {

class Page;
class StepRail;

// The main window: a sidebar of steps beside the current page.
class Wizard : public QWidget {
    Q_OBJECT
public:
    Wizard(const Settings& settings, const MachineOverride& overrides);
    ~Wizard() override;

    PageId currentId() const { return m_path.last(); }
    Page* currentPage() const;
    void showComparison(const Comparison& comparison);
    void resume(); // continues an interrupted WSL setup

    const WizardState& state() const { return m_state; }

Q_SIGNALS:
    void languageChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showPage(PageId id);
    void goBack();
    void openSettings();
    void enableSecondaryButtons(bool allowed);

    WizardState m_state;
    QList<PageId> m_path;
    QPushButton* m_settings;
    QPushButton* m_history;
    QPushButton* m_made;
    QPushButton* m_driverChanged;
    StepRail* m_rail;
    QStackedWidget* m_pages;
};

} // namespace gearcheck::gui
