#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Suite.h"
#include "tests/support/WslDouble.h"

#include <QProcess>

namespace gearcheck::tests {

// One computer, from nothing to a re-check. Each step goes on from the one before.
class WslCommandTest : public QObject {
    Q_OBJECT

    static QStringList setUp() { return QStringList{"wsl", "setup", "torch"} + loopbackOptions(); }

    Sandbox m_home;

private Q_SLOTS:
    void initTestCase()
    {
        useDriver(gtx1060);
        wslDouble::becomeReady(
            gtx1060, {{"wsl", "absent"}, {"platform", false}, {"distributions", Json::array()}, {"language", "de"}});
    }

    void changesNothingWithoutConfirmation()
    {
        QCOMPARE(cliProcess({"wsl", "status"})["/state"], "absent");
        const Answer answer = cliProcess({"wsl", "setup", "jax"});
        QVERIFY2(answer.status == 3 && answer["/error/hint"].contains("--yes"), answer.text());
        QCOMPARE(cliProcess(setUp() << "--dry-run").status, 3);
        QCOMPARE(wslDouble::calls(), {});
    }

    void stopsWhenUserActionIsNeeded()
    {
        QCOMPARE(cliProcess(setUp())["/state"], "restart-pending");
        wslDouble::restart();
        const Answer answer = cliProcess(setUp());
        QVERIFY2(answer["/state"] == "first-run" && answer["/error/cause"] == "wsl-unavailable", answer.text());
        QVERIFY(runProcess({wslDouble::host().program, {"-d", "Ubuntu-24.04"}}, {}).succeeded());
        QCOMPARE(cliProcess({"wsl", "status"})["/distributions/0/name"], "Ubuntu-24.04");
    }

    void beingKilledStopsLinuxToo()
    {
        QProcess process;
        process.start(program("gearcheck-cli"), setUp() << "--framework-index" << server("stall/whl") << "--json");
        const QString home = wslDouble::homeFromHere();
        const auto isDownloading = [&] {
            process.waitForFinished(100);
            return !subfolders(home + "/.local/share/gearcheck/changes").isEmpty();
        };
        QTRY_VERIFY2_WITH_TIMEOUT(isDownloading() || process.state() == QProcess::NotRunning, "no install began",
                                  300'000);
        QVERIFY2(process.state() == QProcess::Running, process.readAllStandardOutput());
        process.kill();
        process.waitForFinished();
        QTRY_COMPARE_WITH_TIMEOUT(wslDouble::linuxProcesses(), 0, 25'000);
        QVERIFY(subfolders(home + "/.local/share/gearcheck/changes").isEmpty());
        QVERIFY(!QFileInfo::exists(home + "/envs/torch"));
    }

    void installsAndTests()
    {
        const Answer answer = cliProcess(setUp());
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(answer.tests(), provenOnTheCard);
        QCOMPARE(answer["/env/path"], "wsl:Ubuntu-24.04:" + wslDouble::home() + "/envs/torch");
    }

    void aCheckShowsItWithoutBootingAndARecheckTestsIt()
    {
        wslDouble::restart();
        useDriver("470.82|11040|%1|NVIDIA GeForce GTX 1060 6GB|61");
        const Answer check = cliProcess({"check"});
        QCOMPARE(check["/findings/0/cause"], "driver-too-old");
        QVERIFY(check["/findings/0/subject/env"].startsWith("wsl:Ubuntu-24.04:/"));
        QCOMPARE(wslDouble::running(), {});

        useDriver("581.57|13000|%1|NVIDIA GeForce GTX 1060 6GB|61");
        QCOMPARE(cliProcess({"recheck"})["/verdict"],
                 "Your driver went from 580.95.05 to 581.57. Your environment still passes.");
        wslDouble::set({{"variables", Json::object()}});
        QCOMPARE(cliProcess({"recheck"})["/findings/0/cause"], "wsl-driver");
        wslDouble::set({{"fails", "WSL_E_DISK_CORRUPTED"}});
        QCOMPARE(cliProcess({"recheck"})["/environments/0/result"], "could-not-tell");
        wslDouble::become(Json::object());
        QCOMPARE(cliProcess({"check"})["/machine/environments"], "[]");
    }
};

GEARCHECK_SUITE(WslCommandTest)

} // namespace gearcheck::tests

#include "WslCommandTest.moc"
