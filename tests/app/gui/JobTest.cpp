#include "app/gui/Job.h"
#include "core/system/Workers.h"
#include "tests/support/Suite.h"

#include <QSemaphore>
#include <QThreadPool>
#include <atomic>

namespace gearcheck::tests {

class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stuckWorkIsLeftBehind()
    {
        const auto share = std::make_shared<QSemaphore>();
        const auto woke = std::make_shared<std::atomic<bool>>();
        bool told = false;
        gui::Job(nullptr, gui::Job::AtClose::Leave)
            .start(
                [share, woke](const Task& task) {
                    share->tryAcquire(1, 60'000);
                    task.log("awake");
                    return woke->exchange(true);
                },
                [&](const Outcome<bool>&) { told = true; });
        QVERIFY(!*woke);
        share->release();
        QVERIFY(workers().waitForDone(60'000));
        QCoreApplication::processEvents();
        QVERIFY(*woke);
        QVERIFY(!told);
    }

    void aChangeFinishesRollingBack()
    {
        const auto rolledBack = std::make_shared<std::atomic<bool>>();
        gui::Job(nullptr).start(
            [rolledBack](const Task&) {
                QThread::sleep(4); // longer than other work is waited for
                return rolledBack->exchange(true);
            },
            [](const Outcome<bool>&) {});
        QVERIFY(*rolledBack);
    }
};

GEARCHECK_SUITE(JobTest)

} // namespace gearcheck::tests

#include "JobTest.moc"
