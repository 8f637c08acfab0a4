#pragma once

#include "app/gui/Job.h"

namespace gearcheck::gui {

// Polls every few seconds for a change of the driver or a GPU.
class DriverWatch : public QObject {
    Q_OBJECT
public:
    explicit DriverWatch(QObject* parent);

Q_SIGNALS:
    void changed();

private:
    void look();

    Job* m_job;
    std::optional<QString> m_stamp;
};

} // namespace gearcheck::gui
