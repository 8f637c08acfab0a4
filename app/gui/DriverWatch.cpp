#include "app/gui/DriverWatch.h"

#include "core/hardware/DriverStamp.h"

#include <QTimer>

namespace gearcheck::gui {

DriverWatch::DriverWatch(QObject* parent) : QObject(parent), m_job(new Job(this, Job::AtClose::Leave))
{
    look();
}

void DriverWatch::look()
{
    m_job->start(driverStamp, [this](const Outcome<QString>& outcome) {
        if (const auto* stamp = outcome.value(); stamp && std::exchange(m_stamp, *stamp).value_or(*stamp) != *stamp)
            Q_EMIT changed();
        QTimer::singleShot(std::chrono::seconds(3), this, &DriverWatch::look);
    });
}

} // namespace gearcheck::gui
