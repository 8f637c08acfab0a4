#include "tests/app/cli/Pip.h"
#include "tests/app/gui/User.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// The wizard's buttons on an application's environment in WSL. Each step goes on from the one before.
class WslActionsTest : public QObject {
    Q_OBJECT

    static Settings loopback() { return {{server("ok/simple"), server("ok/conda"), server("ok/whl")}}; }
    static QString inLinux() { return wslDouble::home() + "/ComfyUI/venv"; }
    static QString name() { return "wsl:Ubuntu-24.04:" + inLinux(); }
    static bool breakIt() { return pipInstalls(name(), "torch==2.14.1+cu130", "ok/whl/cu130"); }

    static bool has(const QString& package)
    {
        return QFileInfo::exists(wslDouble::homeFromHere() + "/ComfyUI/venv/lib/python3.11/site-packages/" + package +
                                 ".dist-info");
    }

    static bool goesOnToAPassedTest(User& user)
    {
        return user.sees("title", "CUDA 12.6") && user.click("next") && user.sees("title", "Where in Ubuntu-24.04") &&
               user.click("next") && user.sees("title", "Ready") && user.click("next") && user.sees("title", "works");
    }

    Sandbox m_home;

private Q_SLOTS:
    void initTestCase()
    {
        useDriver(gtx1060);
        wslDouble::becomeReady(gtx1060);
        for (const char* marker : {"main.py", "folder_paths.py", "comfy/__init__.py"})
            writeFile(wslDouble::homeFromHere() + "/ComfyUI/" + marker, "");
        const Answer answer = cli(QStringList{"install", "torch", "--env", name(), "--no-pins"} + loopbackOptions());
        QVERIFY2(answer.status == 0, answer.text());
    }

    void aRecheckLeadsBackToWhenItWorked()
    {
        QVERIFY(breakIt());
        User user(loopback());
        QVERIFY(user.click("recheck"));
        QVERIFY(user.sees("title", "no longer works"));
        QVERIFY(user.click("restore"));
        QVERIFY(user.sees("consequence", "torch went from 2.14.1+cu126 to 2.14.1+cu130"));
        QVERIFY(user.click("confirmUndo"));
        QVERIFY(user.sees("title", "still passes"));
        QVERIFY(has("torch-2.14.1+cu126"));
    }

    void aPastedErrorLeadsToItsRepair()
    {
        QVERIFY(breakIt());
        User user(loopback());
        QVERIFY(user.click("explain"));
        user.find<QPlainTextEdit>("pasteBox")
            ->setPlainText("  File \"" + inLinux() +
                           "/lib/python3.11/site-packages/torch/a.py\", line 3, in run\n"
                           "RuntimeError: CUDA error: no kernel image is available for execution on the device");
        QVERIFY(user.click("here"));
        QVERIFY(user.sees("advice", "GTX 1060"));
        QVERIFY(user.click("fix"));
        QVERIFY(goesOnToAPassedTest(user));
        QVERIFY(has("torch-2.14.1+cu126"));
    }

    void theDashboardAddsPackages()
    {
        User user(loopback());
        QVERIFY(user.click("check"));
        QVERIFY(user.sees("title", "matches"));
        QVERIFY(user.click("setUp"));
        QVERIFY(user.sees("title", "added to ComfyUI"));
        QVERIFY(user.type("extras", "gadget"));
        QVERIFY(goesOnToAPassedTest(user));
        QVERIFY(has("gadget-2.0"));
    }

    void theListRemovesIt()
    {
        User user(loopback());
        QVERIFY(user.click("made"));
        QVERIFY(user.click("remove"));
        QVERIFY(user.sees("question", inLinux()));
        QVERIFY(user.click("confirmRemove"));
        QVERIFY(user.sees("removed", "Removed"));
        QVERIFY(!has("torch-2.14.1+cu126"));
    }
};

GEARCHECK_SUITE(WslActionsTest)

} // namespace gearcheck::tests

#include "WslActionsTest.moc"
