#include "core/platform/Files.h"
#include "core/platform/windows/Registry.h"
#include "core/setup/ResumeState.h"
#include "tests/app/gui/User.h"
#include "tests/support/Folders.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WslDouble.h"

namespace gearcheck::tests {

class WslWizardTest : public QObject {
    Q_OBJECT

    static Settings loopback() { return {{server("ok/simple"), server("ok/conda"), server("ok/whl")}}; }

    static QString atNextLogOn()
    {
        return platform::registry::value(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\RunOnce)",
                                         "Gearcheck");
    }

    Sandbox m_home;

private Q_SLOTS:
    void initTestCase() { useDriver(rtx5090); }

    // Each step has a window of its own, as if the one before had been closed.
    void walksThroughARestartToATestedEnvironment()
    {
        wslDouble::becomeReady(
            rtx5090, {{"wsl", "absent"}, {"platform", false}, {"distributions", Json::array()}, {"language", "fr"}});
        {
            User user(loopback());
            QVERIFY(user.click("setUp"));
            QVERIFY(user.click("next"));
            QVERIFY(user.type("extras", "flash-attn-4"));
            QVERIFY(user.sees("subtitle", "WSL2 is Microsoft's way"));
            QVERIFY(user.click("next"));
            QVERIFY(user.sees("problem", "not turned on yet"));
            QCOMPARE(wslDouble::calls(), {});
            QVERIFY(user.click("next"));
            QVERIFY(user.sees("problem", "must restart"));
            QTRY_VERIFY_WITH_TIMEOUT(atNextLogOn().endsWith("gearcheck.exe\" --resume"), 60'000);
        }
        wslDouble::restart();
        {
            User user(loopback());
            user.window().resume();
            QVERIFY(user.sees("problem", "needs a Linux"));
            QVERIFY(user.click("next"));
            QVERIFY(user.sees("problem", "no account"));
            QTRY_VERIFY_WITH_TIMEOUT(atNextLogOn().isEmpty(), 60'000);
        }
        {
            User user(loopback());
            QVERIFY(user.click("resume"));
            QVERIFY(user.sees("problem", "no account"));
            QVERIFY(user.click("next"));
            QVERIFY(user.sees("problem", "is ready"));
        }
        User user(loopback(), std::chrono::minutes(5));
        QVERIFY(user.click("resume"));
        QVERIFY(user.sees("problem", "is ready"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Where in Ubuntu-24.04"));
        QVERIFY(user.choose("python", "Python 3.11"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "in WSL2"));
        QVERIFY(user.sees("destination", "/envs/torch"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Your GPU works with PyTorch"));
        QVERIFY(user.sees("whereFilesAre", "/mnt/c"));
        QCOMPARE_GE(user.all<QWidget>("chart").size(), 3);
        QVERIFY(!ResumeState::exists());
        QVERIFY(!user.find<QPushButton>("vsCode"));
        QVERIFY(user.click("terminal"));
        QTRY_VERIFY_WITH_TIMEOUT(wslDouble::calls().last().endsWith("/envs/torch\" venv"), 30'000);
    }

    void showsItOnTheDashboardWhileItIsStopped()
    {
        wslDouble::restart();
        User user(loopback());
        QVERIFY(user.click("check"));
        QVERIFY(user.sees("title", "matches your RTX 5090"));
        QCOMPARE(user.find<QTreeWidget>("environments")->topLevelItem(0)->text(1),
                 "Ubuntu-24.04 in WSL, venv, Python 3.11");
        QTRY_VERIFY_WITH_TIMEOUT(wslDouble::calls().last().startsWith("--list"), 30'000);
        QCOMPARE(wslDouble::running(), {});
    }

    void anErrorCodeLeadsBackToItsStep()
    {
        wslDouble::becomeReady(rtx5090, {{"fails", "CreateVm/HCS_E_HYPERV_NOT_INSTALLED"}});
        writeFile(m_home / "state/handoff.json", readText(sourcePath("tests/fixtures/handoff-format-1.json")).toUtf8());
        User user(loopback());
        QVERIFY(user.click("resume"));
        QVERIFY(user.sees("subtitle", "JAX"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("advice", "bcdedit"));
        QVERIFY(!user.find<QPushButton>("next")->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(!atNextLogOn().isEmpty(), 60'000);
        QVERIFY(user.click("back"));
        QVERIFY(atNextLogOn().isEmpty());
        QVERIFY(!user.find<QPushButton>("resume"));
    }
};

GEARCHECK_SUITE(WslWizardTest)

} // namespace gearcheck::tests

#include "WslWizardTest.moc"
