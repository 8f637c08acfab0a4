#pragma once

#include "app/gui/Job.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/hardware/Telemetry.h"
#include "core/machine/Machine.h"

namespace gearcheck::gui {

class Sparkline;

// Live memory, load and temperature. It polls the driver only while visible, so that a laptop's GPU can sleep.
class TelemetryCard : public QFrame {
    Q_OBJECT
public:
    TelemetryCard();

    void setMachine(const Machine& machine);
    bool isReading() const { return m_job->isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void startOrStop();
    void showReadings(const QList<Telemetry>& cards);
    void showNoReadings(const QString& why);

    Job* m_job;
    QLabel* m_memory;
    QLabel* m_details;
    Sparkline* m_history;
    QList<Gpu> m_cards; // empty where there is no driver to ask
    bool m_seen = false;
};

} // namespace gearcheck::gui
