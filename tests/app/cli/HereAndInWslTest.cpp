#include "tests/app/cli/Builds.h"
#include "tests/app/cli/Pip.h"
#include "tests/app/cli/Projects.h"
#include "tests/support/Binaries.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"
#include "tests/support/WslDouble.h"

namespace gearcheck::tests {

// The same commands on a local environment and, from Windows, on one in WSL. Each step goes on from the one before.
class HereAndInWslTest : public QObject {
    Q_OBJECT

    static bool inWsl()
    {
        QFETCH_GLOBAL(const bool, inWsl);
        return inWsl;
    }

    QString name(const QString& last = "paper") const
    {
        return inWsl() ? "wsl:Ubuntu-24.04:" + wslDouble::home() + "/envs/" + last : m_home / "envs/" + last;
    }
    // Of Wine's drives, Linux can reach only Z:.
    QString project() const { return onWindows() ? wslDouble::homeFromHere() + "/paper" : m_home / "paper"; }
    QString folder() const { return inWsl() ? wslDouble::homeFromHere() + "/envs/paper" : name(); }

    Answer run(const QString& command, const QStringList& more = {}) const
    {
        return cli(QStringList{command, "--env", name()} + more);
    }

    Json findingAbout(const Answer& answer, const QString& id) const
    {
        for (const Json& finding : answer.json.at("findings")) {
            if (finding.at("id").get<QString>() == id && finding.at("subject").at("env").get<QString>() == name())
                return finding;
        }
        return Json::object();
    }

    QString torch() const { return run("check")["/machine/environments/0/frameworks/0/version"]; }

    Sandbox m_home;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("inWsl");
        QTest::newRow("here") << false;
        if (onWindows())
            QTest::newRow("WSL") << true;
    }

    void initTestCase()
    {
        useDriver(gtx1060);
        if (onWindows())
            wslDouble::becomeReady(
                gtx1060,
                {{"variables",
                  {{"BUILD_STAND_IN", qEnvironmentVariable("WSL_DOUBLE_FOLDER").remove("Z:").replace('\\', '/')}}}});
        writeFile(project() + "/requirements.txt", "torch\n");
        writeFile(project() + "/train.py", "import torch\nif __name__ == '__main__':\n    raise SystemExit(9)\n");
    }

    void refusesAProjectThatLinuxCannotRead()
    {
        if (!inWsl())
            QSKIP("This is about WSL alone.");
        writeFile(m_home / "hidden/main.py", "import torch\n");
        const Answer answer = run("install", loopbackOptions() + QStringList{"--project", m_home / "hidden"});
        QVERIFY2(answer["/error/message"].startsWith("Linux cannot read"), answer.text());
    }

    void setsUpAProject()
    {
        const Answer answer =
            run("install", loopbackOptions() + QStringList{"--project", project(), "--trust-project"});
        QVERIFY2(answer.status == 0 && answer.tests().contains(QRegularExpression(R"(project-imports \S* passed$)")),
                 answer.text());
        QCOMPARE(answer["/startCommands/2"], "python train.py");
        QCOMPARE(findingIdsIn(answer).contains("wsl-project-on-windows"), inWsl());
        QVERIFY(cli({"list"})["/environments"].contains(name()));
    }

    void aRecheckRepeatsTheProjectsProof()
    {
        writeFile(project() + "/train.py", "import torch.gone\n" + readText(project() + "/train.py").toUtf8());
        const Answer recheck = cli({"recheck"});
        writeFile(project() + "/train.py", readText(project() + "/train.py").section('\n', 1).toUtf8());
        QVERIFY2(recheck.status == 1 && recheck["/findings"].contains("torch.gone"), recheck.text());
    }

    void aRecheckOffersTheWayBackFromSomeoneElsesPip()
    {
        QCOMPARE(run("unpin")["/unpinned"], "true");
        QVERIFY(pipInstalls(name(), "torch==2.14.1+cu130", "ok/whl/cu130"));
        const Answer recheck = cli({"recheck"});
        const Json offer = findingAbout(recheck, "restore-offered");
        QVERIFY2(offer.contains("commands"), recheck.text());
        QCOMPARE(offer.at("evidence").at(0).get<QString>(), "torch went from 2.14.1+cu126 to 2.14.1+cu130");
        QVERIFY(offer.at("commands").at(0).get<QString>().contains(" restore --env "));
        QCOMPARE(run("restore", {"--list"})["/states/0/passed"], "true");
        QCOMPARE(run("restore", {"--yes"})["/env/path"], name());
        QCOMPARE(torch(), "2.14.1+cu126");
    }

    void undoesTheRestoreAndFixesInstead()
    {
        QCOMPARE(run("undo", {"--yes"})["/undone"], "true");
        QCOMPARE(torch(), "2.14.1+cu130");
        const Answer fixed = run("fix", loopbackOptions().mid(3) << "--yes");
        QVERIFY2(fixed.status == 0 && fixed["/way"] == "in-place", fixed.text());
        QVERIFY(fixed.tests().contains("torch-matmul cuda:0 passed"));
    }

    void registersAJupyterKernel()
    {
        QCOMPARE(run("jupyter")["/error/cause"], "bad-input");
        QVERIFY(pipInstalls(name(), "ipykernel", "ok/simple"));
        setVariable("JUPYTER_DATA_DIR", m_home / "jupyter" + QString::number(inWsl()));
        QVERIFY(run("jupyter")["/kernel"].startsWith("Python (paper"));
        const QString kernel = subfolders(qEnvironmentVariable("JUPYTER_DATA_DIR") + "/kernels").value(0);
        auto command = parseJson(readFile(kernel + "/kernel.json").value_or("{}")).at("argv").get<QStringList>();
        writeFile(project() + "/connection.json", "the ports");
        command.replaceInStrings("{connection_file}", shownPath(project() + "/connection.json"));
        QCOMPARE(runProcess({command.first(), command.mid(1)}, {}).output.trimmed(), "the ports");
    }

    void installsABundleAndItsLock()
    {
        const QString bundle = project() + "-bundle" + QString::number(inWsl());
        const QString system = onWindows() && !inWsl() ? "windows" : "linux";
        REQUIRE_STATUS(cli(QStringList{"bundle", "torch", "--to", bundle, "--gpu", "GTX 1060", "--driver", "580.95",
                                       "--os", system} +
                           loopbackOptions()),
                       0);
        resetServer();
        const Answer bundled = cli({"install", "--bundle", bundle, "--env", name("bundled"), "--yes"});
        QVERIFY2(bundled.tests() == provenOnTheCard, bundled.text());
        QCOMPARE(bytesSent(), 0);
        const Answer locked =
            cli({"install", "--lock", bundle + "/gearcheck-lock.json", "--env", name("locked"), "--yes"});
        QVERIFY2(locked.tests() == provenOnTheCard, locked.text());
    }

    void compilesAnExtension()
    {
        if (!inWsl())
            QSKIP("SourceBuildTest does this here.");
        writeFile(qEnvironmentVariable("WSL_DOUBLE_FOLDER") + "/6.1", elfFile({.gpuCode = {"sm_61"}}));
        BuildStandIn::writeProject(project() + "-ops", "torch==2.7.1");
        const Answer answer =
            cli(QStringList{"install", "--env", name("ops"), "--project", project() + "-ops", "--trust-project"} +
                loopbackOptions());
        QVERIFY2(answer.status == 0, answer.text());
        const Json built =
            parseJson(readFile(wslDouble::homeFromHere() + "/envs/ops/lib/python3.11/site-packages/ops/build.json")
                          .value_or("{}"));
        QCOMPARE(built.value("TORCH_CUDA_ARCH_LIST", QString()), "6.1");
        QVERIFY(built.value("CUDA_HOME", QString()).startsWith(wslDouble::home()));
    }

    void removesIt()
    {
        setVariable("JUPYTER_DATA_DIR", m_home / "jupyter" + QString::number(inWsl()));
        QCOMPARE(run("remove", {"--dry-run"})["/addedPackages"], R"(["ipykernel 7.0"])");
        QCOMPARE(run("remove", {"--yes"})["/removed"], "true");
        QVERIFY(!QFileInfo::exists(folder()));
        QCOMPARE(subfolders(qEnvironmentVariable("JUPYTER_DATA_DIR") + "/kernels"), QStringList());
        QVERIFY(!cli({"list"})["/environments"].contains(name() + '"'));
    }
};

GEARCHECK_SUITE(HereAndInWslTest)

} // namespace gearcheck::tests

#include "HereAndInWslTest.moc"
