#pragma once

#include "app/gui/Choices.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace gearcheck::gui {

class Page;
class StepRail;

// The window: a rail of steps beside the current page.
class Wizard : public QWidget {
    Q_OBJECT
public:
    Wizard(const Settings& settings, const Description& description);
    ~Wizard() override;

    PageId currentId() const { return m_path.last(); }
    Page* currentPage() const;
    void showComparison(const Comparison& comparison);
    void resume(); // the handoff to WSL

    const Choices& choices() const { return m_choices; }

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
    void allowDetours(bool allowed);

    Choices m_choices;
    QList<PageId> m_path;
    QPushButton* m_settings;
    QPushButton* m_history;
    QPushButton* m_made;
    QPushButton* m_driverChanged;
    StepRail* m_rail;
    QStackedWidget* m_pages;
};

} // namespace gearcheck::gui
