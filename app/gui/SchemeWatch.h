#pragma once

#include "app/gui/Job.h"

namespace gearcheck::gui {

// Follows the system's light or dark mode. It checks when Qt signals a change, and when the user returns to the window.
class SchemeWatch : public QObject {
    Q_OBJECT
public:
    explicit SchemeWatch(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void look();

    Job* m_job;
    std::optional<bool> m_dark;
};

} // namespace gearcheck::gui
