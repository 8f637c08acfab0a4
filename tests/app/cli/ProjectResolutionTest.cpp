#include "core/tools/SuppliedPython.h"
#include "tests/app/cli/Projects.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// Where a project comes from, and what it gives up so that its packages resolve.
class ProjectResolutionTest : public QObject {
    Q_OBJECT

    void git(const QString& folder, const QStringList& arguments) const
    {
        const ProcessResult result = runProcess(
            {"git", QStringList{"-C", folder, "-c", "user.name=T", "-c", "user.email=t@example.org"} + arguments}, {});
        QVERIFY2(result.succeeded(), qPrintable(result.errors));
    }

    void commitAll(const QString& folder) const
    {
        git(folder, {"add", "."});
        git(folder, {"commit", "-m", "All"});
    }

    void zip(const QString& path, const QString& entries) const
    {
        const QString code = "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w') as z:\n"
                             "    for name, text in " +
                             entries + ".items(): z.writestr(name, text)";
        QVERIFY(runProcess({pythonAtHand(), {"-c", code, path}}, {}).succeeded());
    }

    Sandbox m_home;
    SampleProject m_project{m_home};

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        m_project.reset();
    }

    void movesOnlyThePinThatConflictsWithTheSet()
    {
        m_project.write("requirements.txt", "torch==1.11.0\ncaps-torch==1.0\ngadget==1.0\n");
        const Answer answer = m_project.install({"--dry-run"});
        QCOMPARE(versionIn(answer, "caps-torch") + ' ' + versionIn(answer, "gadget"), "1.5 1.0");
        QCOMPARE(answer["/lines/1/becomes"] + ' ' + answer["/lines/2/kind"], "caps-torch>=1.0,<2 kept");
        QVERIFY(findingIdsIn(answer).contains("project-pins-moved"));
    }

    void aDependentOfAFrameworkFitsItsCpuBuild()
    {
        if (onWindows())
            QSKIP("TensorFlow's CPU build has its plain name there.");
        m_project.write("requirements.txt", "torch\ntensorflow-cpu==2.18.1\nflow-text\n");
        const Answer answer = m_project.install({"--dry-run"});
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(versionIn(answer, "flow-text") + ' ' + versionIn(answer, "tensorflow"), "2.18 none");
    }

    void reportsPinsThatOnlyContradictEachOther()
    {
        m_project.write("requirements.txt", "takes-new==1.0\ngadget==1.0\n");
        QCOMPARE(m_project.install({"--dry-run"})["/error/cause"], "package-mismatch");
    }

    void takesWhatIsUnpinnedAsOfTheProjectsDate()
    {
        m_project.write("requirements.txt", "aging\nnewcomer\n");
        m_project.backdate({2024, 3, 1});
        const Answer dated = m_project.install({"--dry-run"});
        QCOMPARE(dated["/asOf"] + ' ' + versionIn(dated, "aging") + ' ' + versionIn(dated, "newcomer"),
                 "2024-03-01 1.0 1.0");
        QVERIFY(findingIdsIn(dated).contains("project-dated"));
        QVERIFY2(!dated.text().contains("reason-as-of"), dated.text());
        QCOMPARE(versionIn(m_project.install({"--dry-run", "--as-of", "today"}), "aging"), "2.0");
    }

    void takesTodaysFromAnIndexThatHasNoDates()
    {
        m_project.write("requirements.txt", "gadget\n");
        m_project.backdate({2024, 3, 1});
        QCOMPARE(versionIn(m_project.install({"--dry-run"}), "gadget"), "2.0");
    }

    void prefersTheLockAndAppliesOverrides()
    {
        m_project.write("pyproject.toml", "[project]\ndependencies = ['aging', 'takes-new']\n"
                                          "[tool.uv]\noverride-dependencies = ['gadget==1.0']\n");
        m_project.write("poetry.lock", "[[package]]\nname = 'aging'\nversion = '1.0'\n");
        const Answer answer = m_project.install({"--dry-run"});
        QCOMPARE(versionIn(answer, "aging") + ' ' + versionIn(answer, "gadget"), "1.0 1.0");
    }

    void opensNoOlderSourceWhenARequirementHasNoWheelEither()
    {
        m_project.write("requirements.txt", "torch\nlayered\n");
        resetServer();
        const Answer answer = m_project.install({"--dry-run", "--trust-project"});
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(versionIn(answer, "layered") + ' ' + versionIn(answer, "only-source"), "2.0 1.0");
        QCOMPARE(splitLines(askServer("asked")).filter("layered-1.0"), QStringList());
    }

    void buildsNothingForASideModule()
    {
        m_project.write("main.py", "import yaml\n");
        m_project.write("lib/extra.py", "import easydict\n");
        const Answer answer = m_project.install({"--dry-run", "--trust-project"});
        QCOMPARE(versionIn(answer, "pyyaml") + ' ' + versionIn(answer, "easydict"), "6.0 none");
        QVERIFY(findingIdsIn(answer).contains("project-imports-dropped"));
    }

    void pointsToTheZipIfNoGitCanBeHad()
    {
        const Answer answer = cli(QStringList{"install", "--project", server("ok/paper.git"), "--env", m_home / "env"} +
                                  loopbackOptions());
        QVERIFY2(answer["/error/hint"].contains("the project's zip"), answer.text());
    }

    void clonesWithSubmodulesAndTakesTheCommitsDate()
    {
        if (onWindows())
            QSKIP("Wine has no git.");
        for (const auto& [name, value] : {std::pair("GIT_COMMITTER_DATE", "2024-03-01T12:00:00Z"),
                                          {"GIT_CONFIG_COUNT", "1"},
                                          {"GIT_CONFIG_KEY_0", "protocol.file.allow"},
                                          {"GIT_CONFIG_VALUE_0", "always"}})
            setVariable(name, value);
        setVariable("PATH", qEnvironmentVariable("PATH") + ":/usr/bin");
        writeFile(m_home / "lists/more.txt", "aging\n");
        m_project.write("requirements.txt", "-r lists/more.txt\n");
        git(m_home / "lists", {"init"});
        commitAll(m_home / "lists");
        git(m_project.folder, {"init"});
        git(m_project.folder, {"submodule", "add", m_home / "lists"});
        commitAll(m_project.folder);

        const QString url = "git+" + QUrl::fromLocalFile(m_project.folder).toEncoded();
        QCOMPARE(versionIn(m_project.install({"--dry-run"}, url), "aging"), "1.0");
        const QString list = locations::projects() + "/paper/requirements.txt";
        writeFile(list, "gadget\n");
        QCOMPARE(m_project.install({"--dry-run"}, url)["/lines/0/text"], "gadget"); // the user's edit stays
        QCOMPARE(m_project.install({"--dry-run", "--project-dir", m_home / "lists"}, url)["/error/cause"], "bad-input");
        QCOMPARE(m_project.install({"--dry-run"}, url + "-gone")["/error/cause"], "network");
        QCOMPARE(entriesOf(locations::projects()).size(), 1);
    }

    void anEditableGitLineIsClonedAsOfTheProjectsDate()
    {
        if (onWindows())
            QSKIP("Wine has no git.");
        setVariable("PATH", qEnvironmentVariable("PATH") + ":/usr/bin");
        const QString library = m_home / "library";
        writeFile(library + "/pyproject.toml",
                  "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n");
        writeFile(
            library + "/backend.py",
            readText(sourcePath("tests/doubles/index/editable_backend.py")).replace("gadget<1", "aging").toUtf8());
        git(library, {"init"});
        for (const char* year : {"2023", "2025"}) {
            setVariable("GIT_COMMITTER_DATE", year + QString("-06-01T12:00:00Z"));
            writeFile(library + "/src/paper/__init__.py", QByteArray("print(") + year + ')');
            commitAll(library);
        }
        m_project.write("requirements.txt",
                        "aging\n-e git+" + QUrl::fromLocalFile(library).toEncoded() + "#egg=paper\n");
        m_project.backdate({2024, 3, 1});
        const Answer answer = m_project.install({"--trust-project"});
        QVERIFY2(answer.status == 0, answer.text());
        const ProcessResult python =
            runProcess({m_project.environment + "/bin/python", {"-c", "import paper; print(paper.__file__)"}}, {});
        QVERIFY2(QString(python.output).startsWith("2023\n" + locations::projects() + "/library-"), python.output);
        QVERIFY(removeTree(locations::projects()));
    }

    void unpacksAZipAndNeverOutsideItsFolder()
    {
        if (pythonAtHand().isEmpty())
            QSKIP("This needs a system Python.");
        const QStringList into{"--dry-run", "--project-dir", m_project.folder};
        zip(m_home / "bad.zip", "{'x/requirements.txt': 'gadget', 'x/../../escaped': ''}");
        QVERIFY(m_project.install(into, m_home / "bad.zip")["/error/message"].contains("outside"));
        QVERIFY(!QFileInfo::exists(m_project.folder) && !QFileInfo::exists(m_home / "escaped"));
        zip(m_home / "good.zip", "{'paper-main/requirements.txt': 'gadget<2'}");
        QCOMPARE(versionIn(m_project.install(into, m_home / "good.zip"), "gadget"), "1.0");
        QCOMPARE(readText(m_project.folder + "/requirements.txt"), "gadget<2");
    }
};

GEARCHECK_SUITE(ProjectResolutionTest)

} // namespace gearcheck::tests

#include "ProjectResolutionTest.moc"
