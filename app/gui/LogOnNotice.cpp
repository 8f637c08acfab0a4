#include "app/gui/LogOnNotice.h"

#include "app/gui/Job.h"
#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/check/Recheck.h"

#include <QDialog>
#include <QSystemTrayIcon>
#include <QTimer>

namespace gearcheck::gui {

LogOnNotice::LogOnNotice(const Settings& settings)
{
    (new Job(this, Job::AtClose::Leave))
        ->start([settings](const Task& task) { return recheck(Retest::OnlyProven, settings, task); },
                [this](const Outcome<Comparison>& outcome) {
                    const auto* comparison = outcome.value();
                    if (const auto* failure = outcome.failure())
                        showWindow(tr("Gearcheck could not check again"), new Banner(*failure), nullptr);
                    else if (comparison && (comparison->hardwareChanged() || comparison->since.isEmpty() ||
                                            worstSeverity(comparison->findings) == Severity::Error))
                        notify(*comparison);
                    else
                        Q_EMIT ended();
                });
}

void LogOnNotice::notify(const Comparison& comparison)
{
    if (QSystemTrayIcon::isSystemTrayAvailable() && QSystemTrayIcon::supportsMessages()) {
        showInTray(comparison);
        return;
    }
    QPushButton* open = button(tr("Open the comparison"), "openComparison", "primary");
    const QDialog* window = showWindow(comparison.whatChanged(), label(comparison.effectText()), open);
    connect(open, &QPushButton::clicked, window, &QDialog::accept);
    connect(window, &QDialog::accepted, this, [this, comparison] { Q_EMIT opened(comparison); });
}

QDialog* LogOnNotice::showWindow(const QString& heading, QWidget* body, QPushButton* action) const
{
    auto* window = new QDialog;
    window->setWindowTitle("Gearcheck");
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setAttribute(Qt::WA_ShowWithoutActivating);
    QPushButton* dismiss = button(tr("Close"), "close");
    QBoxLayout* buttons = row({Stretch(), dismiss});
    if (action)
        buttons->addWidget(action);
    window->setLayout(column({label(heading, "heading", "notice"), body, buttons}));
    window->layout()->setContentsMargins(20, 20, 20, 16);
    window->setMinimumWidth(440);
    connect(dismiss, &QPushButton::clicked, window, &QDialog::reject);
    connect(window, &QDialog::rejected, this, &LogOnNotice::ended);
    window->show();
    return window;
}

void LogOnNotice::showInTray(const Comparison& comparison)
{
    auto* icon = new QSystemTrayIcon(QIcon(":/icons/gearcheck.png"), this);
    const auto open = [this, icon, comparison] {
        icon->deleteLater();
        Q_EMIT opened(comparison);
    };
    connect(icon, &QSystemTrayIcon::messageClicked, this, open, Qt::SingleShotConnection);
    connect(icon, &QSystemTrayIcon::activated, this, open, Qt::SingleShotConnection);
    QTimer::singleShot(std::chrono::minutes(30), icon, [this] { Q_EMIT ended(); });
    icon->setToolTip("Gearcheck");
    icon->show();
    // Some Linux desktops read a notification's text as markup, and it holds the names of folders.
    icon->showMessage(comparison.whatChanged(), comparison.effectText().replace('<', "‹"),
                      worstSeverity(comparison.findings) == Severity::Error ? QSystemTrayIcon::Warning
                                                                            : QSystemTrayIcon::Information);
}

} // namespace gearcheck::gui
