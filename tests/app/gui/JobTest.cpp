#include "app/gui/Job.h"
#include "core/platform/Workers.h"
#include "tests/support/Suite.h"

#include <QThreadPool>

#include <atomic>
#include <numeric>

namespace gearcheck::tests {

class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stuckWorkIsLeftBehind()
    {
        std::promise<void> share;
        const auto woke = std::make_shared<std::atomic<bool>>();
        bool told = false;
        gui::Job(nullptr, gui::Job::AtClose::Leave)
            .start(
                [answer = share.get_future().share(), woke](const Task& task) {
                    answer.wait_for(std::chrono::minutes(1));
                    task.log("awake");
                    return woke->exchange(true);
                },
                [&](const Outcome<bool>&) { told = true; });
        QVERIFY(!*woke);
        share.set_value();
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

    void deliversInOrderAndOnlyForTheLatestWork()
    {
        constexpr int count = 200;
        gui::Job job(nullptr);
        std::vector<int> heard;
        int ended = 0;
        for (int first = 0; first < 10 * count; first += count) {
            const auto report = [first](const std::function<void(const int&)>& tell, const Task&) {
                for (int value = first; value < first + count; ++value)
                    tell(value);
            };
            job.follow<int>(report, [&](int value) { heard.push_back(value); }, [&](const Outcome<>&) { ++ended; });
        }
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), 60'000);
        std::vector<int> latest(count);
        std::iota(latest.begin(), latest.end(), 9 * count);
        QCOMPARE(heard, latest);
        QCOMPARE(ended, 1);
    }
};

GEARCHECK_SUITE(JobTest)

} // namespace gearcheck::tests

#include "JobTest.moc"
