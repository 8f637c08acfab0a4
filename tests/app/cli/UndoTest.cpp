#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

#include <QProcess>

namespace gearcheck::tests {

class UndoTest : public QObject {
    Q_OBJECT

    Answer install(const QStringList& arguments) const
    {
        return cli(QStringList{"install", "--env", m_env} + loopbackOptions() + arguments);
    }

    Answer undo(const QStringList& arguments = {"--yes"}) const
    {
        return cli(QStringList{"undo", "--env", m_env} + arguments);
    }

    bool pip(const QStringList& arguments) const
    {
        const QStringList install{"-X",      "utf8",           "-m",          "pip",
                                  "install", "--no-cache-dir", "--index-url", server("ok/simple")};
        return runProcess({requireEnvironment(m_env).interpreter, install + arguments}, {}).succeeded();
    }

    QString site() const { return platform::packagesIn(m_env, Version("3.11")); }

    Sandbox m_home;
    QString m_env = m_home / "envs/my env";

private Q_SLOTS:
    void initTestCase()
    {
        useDriver(gtx1060);
        makeCondaEnvironment(m_env, {"pytorch", "condas-own", "graphviz=1.0"});
    }

    void replacesWhatCondaInstalledAndPutsItBack()
    {
        const auto before = fingerprint(m_env);
        writeFile(m_home / "project/environment.yml", "dependencies:\n  - graphviz=2.0\n  - pip:\n    - torch\n");
        const Answer broken = install({"--project", m_home / "project", "--with", "breaks-halfway"});
        QVERIFY2(broken.status == 3 && broken.steps.contains("install"), broken.text());
        QCOMPARE(differences(fingerprint(m_env), before), "");

        const Answer answer = install({"--project", m_home / "project"});
        QVERIFY2(answer.status == 0, answer.text());
        const Environment changed = requireEnvironment(m_env);
        QVERIFY(!changed.package("torch")->fromConda);
        QVERIFY(changed.package("condas-own"));
        QCOMPARE(filesIn(m_env + "/conda-meta", {"*pytorch*", "graphviz*"}),
                 {m_env + "/conda-meta/graphviz-2.0-0.json"});
        QCOMPARE(filesIn(m_env + "/share/graphviz", {}), {m_env + "/share/graphviz/two"});

        // A second install of the same changes nothing, and does not cost the way back.
        QCOMPARE(install({"--project", m_home / "project"})["/packages"], "[]");
        QCOMPARE(cli({"cache", "clear"})["/bytes"], "0");
        QCOMPARE(undo({}).status, 2);
        QVERIFY(undo({"--dry-run"})["/returning"].contains("pytorch 2.5.1"));
        QCOMPARE(undo()["/undone"], "true");
        QCOMPARE(differences(fingerprint(m_env), before), "");
        QCOMPARE(undo()["/error/cause"], "bad-input");
    }

    void aFailedTestOffersUndoAndListsLosses()
    {
        QVERIFY(pip({"filelock==1.0"}));
        const auto before = fingerprint(m_env);
        setVariable("TORCH_DOUBLE", "wrong-number");
        const Answer answer = install({"torch", "--with", "filelock==2.0", "--no-pins"});
        qunsetenv("TORCH_DOUBLE");
        QVERIFY2(answer.status == 1 && answer["/canUndo"] == "true", answer.text());

        QVERIFY(pip({"filelock==3.0a1", "by-address"}));
        writeFile(site() + "/numpy.py", "# mine");
        writeFile(site() + "/torch/notes.ipynb", "{}");
        const Answer asked = undo({});
        QCOMPARE(asked.status, 2);
        QCOMPARE(asked["/lostPackages"], R"(["filelock 3.0a1"])");
        QCOMPARE(asked["/keptPackages"], R"(["by-address 1.0"])");
        QVERIFY(asked["/lostFiles/0"].endsWith("/numpy.py"));
        QVERIFY(!asked.has("/lostFiles/1"));

        QCOMPARE(undo().status, 0);
        QVERIFY(QFile::remove(site() + "/torch/notes.ipynb"));
        removeTree(requireEnvironment(m_env).package("by-address")->metadataFolder);
        QCOMPARE(differences(fingerprint(m_env), before), "");
    }

    void reportsARunningPythonBeforeAnythingChanges()
    {
        const auto before = fingerprint(m_env);
        QProcess python;
        python.start(requireEnvironment(m_env).interpreter,
                     {"-uc", "import sys; print(); input(); f = open(sys.argv[1]); print(); input()",
                      site() + "/torch/version.py"});
        QVERIFY(python.waitForReadyRead());
        QVERIFY(install({"torch", "--dry-run"})["/findings"].contains("review-python-running"));
        python.write("\n");
        QVERIFY(python.waitForReadyRead());
        const Answer answer = install({"torch"});
        QVERIFY2(answer["/error/cause"] == "env-busy" && answer["/error/details"].contains("version.py"),
                 answer.text());
        QCOMPARE(differences(fingerprint(m_env), before), "");
        python.write("\n");
        QVERIFY(python.waitForFinished());
    }

    void removesANewEnvironmentButNotTheUsersNotebook()
    {
        m_env = m_home / "new/venv";
        const Answer made = install({"torch"});
        QVERIFY2(made.status == 0, made.text());
        writeFile(m_env + "/thesis.ipynb", "{}");
        QCOMPARE(cli({"cache", "clear"}).status, 0);
        QCOMPARE(cli({"test", "--env", m_env}).status, 0); // its Python is still there
        QCOMPARE(undo().status, 0);
        QCOMPARE(fingerprint(m_env).keys(), {m_env + "/thesis.ipynb"});
    }
};

GEARCHECK_SUITE(UndoTest)

} // namespace gearcheck::tests

#include "UndoTest.moc"
