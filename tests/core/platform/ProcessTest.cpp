#include "core/platform/Process.h"
#include "core/platform/Files.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QFileInfo>
#include <thread>

namespace gearcheck::tests {

class ProcessTest : public QObject {
    Q_OBJECT

    static Command child(const QStringList& arguments)
    {
        return {QCoreApplication::applicationFilePath(), QStringList{"--child"} + arguments};
    }

    static bool hasStopped(const QString& pulse)
    {
        QTest::qSleep(300);
        const QString before = readText(pulse);
        QTest::qSleep(300);
        return !before.isEmpty() && readText(pulse) == before;
    }

    Sandbox m_home;

private Q_SLOTS:
    void passesArgumentsAsText()
    {
        const QStringList awkward{"a b", "\"q\"", "%PATH% & echo $HOME", "Жук 用户", "back\\"};
        const ProcessResult result = runProcess(child(QStringList{"echo"} + awkward), {});
        QCOMPARE(QString::fromUtf8(result.output), awkward.join('|'));
        QCOMPARE(result.exitCode, 7);
        QVERIFY(!result.succeeded());
    }

    void tellsThatAProgramIsMissing()
    {
        QCOMPARE_EQ(runProcess({m_home / "absent"}, {}).end, ProcessResult::End::NotStarted);
    }

    void endsAChildAtItsTimeLimit()
    {
        Command command = child({"beat", m_home / "limit"});
        command.timeLimit = std::chrono::milliseconds(300);
        QCOMPARE_EQ(runProcess(command, {}).end, ProcessResult::End::TimedOut);
    }

    void cancelEndsGrandchildrenToo()
    {
        const QString pulse = m_home / "pulse";
        const std::stop_source stop;
        const std::jthread canceller([&] {
            for (int tries = 0; tries < 3000 && !QFileInfo::exists(pulse); ++tries)
                QThread::msleep(10);
            stop.request_stop();
        });
        QCOMPARE(causeOf([&] { runProcess(child({"parent", pulse}), {stop.get_token()}); }), "cancelled");
        QVERIFY(hasStopped(pulse));
    }

    void grandchildrenDieWithAKilledParent()
    {
        const QString pulse = m_home / "orphan";
        QProcess parent;
        parent.start(QCoreApplication::applicationFilePath(), {"--child", "guardian", pulse});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(pulse), 30'000);
        parent.kill();
        QVERIFY(parent.waitForFinished());
        QVERIFY(hasStopped(pulse));
    }
};

GEARCHECK_SUITE(ProcessTest)

} // namespace gearcheck::tests

#include "ProcessTest.moc"
