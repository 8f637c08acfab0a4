#include "core/util/Location.h"
#include "tests/app/cli/Projects.h"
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

    QString name() const
    {
        return inWsl() ? "wsl:Ubuntu-24.04:" + wslDouble::home() + "/envs/paper" : m_home / "envs/paper";
    }
    // Of Wine's drives, Linux can reach only Z:.
    QString project() const { return onWindows() ? wslDouble::homeFromHere() + "/paper" : m_home / "paper"; }
    QString folder() const { return inWsl() ? wslDouble::homeFromHere() + "/envs/paper" : name(); }

    Answer run(const QString& command, const QStringList& more = {}) const
    {
        return cli(QStringList{command, "--env", name()} + more);
    }

    // The environment's own pip is a double, so that of its base Python does it.
    bool pipInstalls(const QString& requirement, const QString& index) const
    {
        const QStringList install{"-m",          "pip",       "--python",       Location::parse(name()).path,
                                  "install",     "--no-deps", "--no-cache-dir", "--index-url",
                                  server(index), requirement};
        const QString inLinux = "/.local/share/gearcheck/pythons/3.11/bin/python";
        Command command =
            inWsl() ? Command{wslDouble::host().program,
                              QStringList{"-d", "Ubuntu-24.04", "--exec", wslDouble::home() + inLinux} + install}
                    : Command{platform::interpreterIn(locations::pythons() + "/3.11", true), install};
        command.environment.insert("PYTHONUTF8", "1");
        const ProcessResult result = runProcess(command, {});
        if (!result.succeeded())
            qWarning() << result.output << result.errors;
        return result.succeeded();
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
            wslDouble::becomeReady(gtx1060);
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
        QVERIFY(pipInstalls("torch==2.14.1+cu130", "ok/whl/cu130"));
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
        QVERIFY(pipInstalls("ipykernel", "ok/simple"));
        setVariable("JUPYTER_DATA_DIR", m_home / "jupyter" + QString::number(inWsl()));
        QVERIFY(run("jupyter")["/kernel"].startsWith("Python (paper"));
        const QString kernel = subfolders(qEnvironmentVariable("JUPYTER_DATA_DIR") + "/kernels").value(0);
        auto command = parseJson(readFile(kernel + "/kernel.json").value_or("{}")).at("argv").get<QStringList>();
        writeFile(project() + "/connection.json", "the ports");
        command.replaceInStrings("{connection_file}", shownPath(project() + "/connection.json"));
        QCOMPARE(runProcess({command.first(), command.mid(1)}, {}).output.trimmed(), "the ports");
    }

    void removesIt()
    {
        setVariable("JUPYTER_DATA_DIR", m_home / "jupyter" + QString::number(inWsl()));
        QCOMPARE(run("remove", {"--dry-run"})["/addedPackages"], R"(["ipykernel 7.0"])");
        QCOMPARE(run("remove", {"--yes"})["/removed"], "true");
        QVERIFY(!QFileInfo::exists(folder()));
        QCOMPARE(subfolders(qEnvironmentVariable("JUPYTER_DATA_DIR") + "/kernels"), QStringList());
        QVERIFY(!cli({"list"})["/environments"].contains(name()));
    }
};

GEARCHECK_SUITE(HereAndInWslTest)

} // namespace gearcheck::tests

#include "HereAndInWslTest.moc"
