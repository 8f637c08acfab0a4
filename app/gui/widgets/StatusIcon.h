#pragma once

#include "core/report/StackOverview.h"

#include <QIcon>
#include <QWidget>

namespace gearcheck::gui {

QIcon statusIcon(Status status);

class StatusIcon : public QWidget {
    Q_OBJECT
public:
    explicit StatusIcon(Status status, int size = 18);

    void setStatus(Status status, int stepNumber = 0);
    static QString wordFor(Status status);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Status m_status = Status::Absent;
    int m_stepNumber = 0;
};

} // namespace gearcheck::gui
