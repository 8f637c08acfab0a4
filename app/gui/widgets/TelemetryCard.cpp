#include "app/gui/widgets/TelemetryCard.h"

#include "app/gui/widgets/Sparkline.h"
#include "core/util/Lists.h"

namespace gearcheck::gui {

TelemetryCard::TelemetryCard()
    : m_job(new Job(this, Job::AtClose::Leave)), m_memory(oneLineLabel({}, "figure")),
      m_details(label({}, "small", "cardState")), m_history(new Sparkline)
{
    setObjectName("telemetry");
    setProperty("role", "card");
    m_memory->setObjectName("cardMemory");
    m_history->setAccessibleName(tr("Memory in use over the last minute"));
    setLayout(column({label(tr("GPU in use, last minute"), "small"),
                      row({Grow{column({m_memory, m_details, Stretch()}, 5)}, Grow{m_history}})},
                     5));
    layout()->setContentsMargins(15, 12, 15, 8);
}

void TelemetryCard::setMachine(const Machine& machine)
{
    const bool live = !machine.described && machine.driver.state == DriverState::Working;
    m_cards = live ? machine.gpus : QList<Gpu>();
    if (m_cards.isEmpty())
        showNoReadings(machine.described ? tr("Only for this computer") : tr("No GPU to ask"));
    startOrStop();
}

// Also sent when the window is minimized and restored, which isVisible() does not follow.
void TelemetryCard::showEvent(QShowEvent* /*event*/)
{
    m_seen = true;
    startOrStop();
}

void TelemetryCard::hideEvent(QHideEvent* /*event*/)
{
    m_seen = false;
    startOrStop();
}

void TelemetryCard::startOrStop()
{
    if (!m_seen || m_cards.isEmpty()) {
        m_job->abandon();
    } else if (!m_job->isRunning()) {
        showNoReadings(tr("Asking the driver"));
        m_job->follow<QList<Telemetry>>(
            followTelemetry, [this](const QList<Telemetry>& cards) { showReadings(cards); },
            [this](const Outcome<>& outcome) {
                const auto* failure = outcome.failure();
                showNoReadings(failure ? failure->message : tr("The driver gives no readings"));
            });
    }
}

void TelemetryCard::showNoReadings(const QString& why)
{
    m_memory->setText("–");
    m_details->setText(why);
    m_history->clear();
}

void TelemetryCard::showReadings(const QList<Telemetry>& cards)
{
    qint64 used = 0;
    qint64 total = 0;
    QStringList lines;
    for (const Telemetry& reading : cards) {
        used += std::max<qint64>(reading.usedBytes, 0);
        total += std::max<qint64>(reading.totalBytes, 0);
        QStringList parts;
        if (reading.loadPercent >= 0)
            //: %1%: how busy the GPU is, as a percentage
            parts << tr("%1% load").arg(reading.loadPercent);
        if (reading.celsius >= 0)
            parts << tr("%1 °C").arg(reading.celsius);
        const Gpu* gpu = findIf(
            m_cards, [&](const Gpu& one) { return reading.pciAddress.endsWith(one.pciAddress, Qt::CaseInsensitive); });
        if (!parts.isEmpty())
            lines << (gpu && cards.size() > 1 ? gpu->shortName() + ": " : QString()) + parts.join(", ");
    }
    constexpr double gigabyte = 1 << 30;
    //: GPU memory: %1 is in use, %2 is the total
    m_memory->setText(total > 0 ? tr("%1 of %2 GB")
                                      .arg(QLocale().toString(static_cast<double>(used) / gigabyte, 'f', 1))
                                      .arg(qRound(static_cast<double>(total) / gigabyte))
                                : "–");
    m_details->setText(lines.isEmpty() && total == 0 ? tr("The driver gives no readings") : lines.join('\n'));
    if (total > 0)
        m_history->add(static_cast<double>(used) / static_cast<double>(total));
}

} // namespace gearcheck::gui
