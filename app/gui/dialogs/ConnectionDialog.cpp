#include "app/gui/dialogs/ConnectionDialog.h"

#include "app/gui/Job.h"
#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/StatusIcon.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/tools/Connection.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gearcheck::gui {

ConnectionDialog::ConnectionDialog(const SourceSettings& sources, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Connection test"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(680);
    QLabel* verdict = label(tr("Asking each package source"), "figure", "connectionVerdict");
    QBoxLayout* results = column({}, 12);
    QPushButton* copy = button(tr("Copy for IT"), "copyHosts");
    QPushButton* done = button(tr("Close"), "closeConnection", "primary");
    setLayout(column({verdict, results, Stretch(), row({copy, Stretch(), done})}, 16));
    layout()->setContentsMargins(24, 20, 24, 20);
    copy->setEnabled(false);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);

    const auto showTest = [=, this](const ConnectionTest& test) {
        verdict->setText(test.passed() ? tr("Every source answers") : tr("Something is in the way"));
        for (const ConnectionResult& reach : test.reaches)
            results->addLayout(
                row({new StatusIcon(reach.snag == TransferError::None ? Status::Good : Status::Bad),
                     Grow{column({label(reach.purpose, "heading"), label(reach.text(), "muted", "reach")}, 2)}}));
        results->addWidget(label(test.hostsText(), "", "hosts"));
        copy->setEnabled(true);
        connect(copy, &QPushButton::clicked, this,
                [text = test.text()] { QGuiApplication::clipboard()->setText(text); });
    };
    (new Job(this, Job::AtClose::Leave))
        ->start([sources](const Task& task) { return testConnection(sources, task); },
                [=, this](const Outcome<ConnectionTest>& outcome) {
                    if (const auto* test = outcome.value())
                        showTest(*test);
                    else if (const auto* failure = outcome.failure())
                        results->addWidget(new Banner(*failure));
                    fitHeight(this);
                });
}

} // namespace gearcheck::gui
