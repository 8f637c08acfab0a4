#include "core/environments/EnvironmentReader.h"
#include "core/install/Installer.h"
#include "core/plan/Exports.h"
#include "core/platform/Files.h"
#include "core/platform/ScratchFolder.h"
#include "core/setup/SetupSession.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Folders.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace gearcheck::tests {

// What happens to an environment after its install. Its Python and pip are real.
class PipPinsTest : public QObject {
    Q_OBJECT

    Answer install(const QStringList& arguments) const
    {
        return cli(QStringList{"install", "--env", m_env} + loopbackOptions() + arguments);
    }

    ProcessResult python(const QStringList& arguments) const
    {
        return runProcess({requireEnvironment(m_env).interpreter, QStringList{"-X", "utf8"} + arguments}, {});
    }

    ProcessResult pip(const QStringList& arguments) const
    {
        return python(QStringList{"-m", "pip", "install", "--disable-pip-version-check", "--no-cache-dir",
                                  "--index-url", server("ok/simple")} +
                      arguments);
    }

    QString torch() const { return requireEnvironment(m_env).package("torch")->version.text(); }

    Sandbox m_home;
    QString m_env = m_home / "my env";
    QString m_config = m_env + (onWindows() ? "/pip.ini" : "/pip.conf");

private Q_SLOTS:
    void initTestCase()
    {
        const Answer answer = install({"torch==2.14.1+cu130", "--kind", "conda", "--gpu", "RTX 4090"});
        QVERIFY2(answer["/installed"] == "true", answer.text());
    }

    void fixReplacesTheBuildAndKeepsTheRelease()
    {
        useDriver(gtx1060);
        writeFile(m_config, "[install]\r\nno-warn-script-location = true");
        const Answer answer = cli({"fix", "--env", m_env, "--yes", "--index-url", server("ok/simple"),
                                   "--framework-index", server("ok/whl")});
        QVERIFY2(answer.status == 0 && answer["/way"] == "in-place", answer.text());
        QCOMPARE(torch(), "2.14.1+cu126");
        QCOMPARE(cli({"fix", "--env", m_env})["/way"], "nothing");
    }

    void transitiveCompanionsAreMatched()
    {
        const Answer companion = install({"torch", "--with", "needs-vision", "--dry-run"});
        QVERIFY2(companion["/packages"].contains("0.29.1+cu126"), companion.text());
    }

    void pipKeepsTheSetOrSaysWhyNot()
    {
        const ProcessResult upgrade = pip({"--upgrade", "torch"});
        QVERIFY2(upgrade.succeeded(), qPrintable(upgrade.errors));
        writeFile(m_home / "requirements.txt", "torch==2.7.1");
        const ProcessResult other = pip({"-r", m_home / "requirements.txt"});
        QVERIFY(!other.succeeded());
        QVERIFY(other.output.contains("(constraint) torch==2.14.1+cu126"));
        QVERIFY(!pip({"needs-cuda-13"}).succeeded());
        QCOMPARE(torch(), "2.14.1+cu126");

        QCOMPARE(readText(m_config), "[install]\r\nno-warn-script-location = true");

        // The pins hold, and pip works, after pip has rewritten its configuration and the folder has moved.
        QVERIFY(python({"-m", "pip", "config", "--site", "set", "global.timeout", "99"}).succeeded());
        const QString original = std::exchange(m_env, m_env + " moved");
        moveFile(original, m_env);
        QVERIFY(pip({"-r", m_home / "requirements.txt"}).output.contains("(constraint) torch==2.14.1+cu126"));
        QVERIFY(pip({"takes-any"}).succeeded());
        moveFile(m_env, original);
        m_env = original;

        QCOMPARE(cli({"unpin", "--env", m_env})["/unpinned"], "true");
        QVERIFY(pip({"--upgrade", "torch"}).succeeded());
        QCOMPARE_NE(torch(), "2.14.1+cu126");
    }

    void wiringFindsTheLibrariesByBareInterpreterPath()
    {
        const Environment environment = requireEnvironment(m_env);
        const QString site = platform::packagesIn(m_env, environment.python);
        const QString library = loadableName("cudart");
        linkOrCopy(QCoreApplication::applicationDirPath() + "/../doubles/loader/" + library,
                   site + (onWindows() ? "/nvidia/cuda_runtime/bin/" : "/nvidia/cuda_runtime/lib/") + library);
        writeFile(site + "/ctranslate2.py", "import ctypes\nprint(ctypes.CDLL('" + library.toUtf8() + "').runtime())");
        QVERIFY(!python({"-c", "import ctranslate2"}).succeeded());
        Plan plan = SetupSession().adding("filelock", environment).plan();
        plan.wired = true;
        const auto resolve = [&](SetResolver& resolver) { return resolver.resolve(plan); };
        gearcheck::install(reviewInstall(plan, existingTarget(m_env), {server("ok/simple")}, resolve, {}), {});
        QCOMPARE(python({"-c", "import ctranslate2"}).output.trimmed(), "1");
    }

    void installsAProjectAndBuildsOnlyWithConsent()
    {
        writeFile(m_home / "project/requirements.txt", "filelock==1.0\nonly-source\n");
        const auto before = fingerprint(m_home / "project");
        const Answer refused = install({"--project", m_home / "project"});
        QVERIFY2(refused.status == 3 &&
                     refused["/error/hint"].endsWith("--allow-source only-source, or --trust-project."),
                 refused.text());
        QVERIFY(install({"--project", m_home / "project", "--trust-project", "--dry-run"})["/findings"].contains(
            "from source: only-source"));
        const Answer answer = install({"--project", m_home / "project", "--allow-source", "only-source"});
        QVERIFY2(answer["/installed"] == "true", answer.text());
        QCOMPARE(requireEnvironment(m_env).package("filelock")->version.text(), "1.0");
        QVERIFY(python({"-c", "import only_source"}).succeeded());
        QCOMPARE(fingerprint(m_home / "project"), before);

        writeFile(m_home / "project/requirements.txt", server("ok/simple/by_address-1.0-py3-none-any.whl").toUtf8());
        QCOMPARE(install({"--project", m_home / "project"})["/lines/0/kind"], "needs-consent");
        QVERIFY(!requireEnvironment(m_env).package("by-address"));
        QCOMPARE(install({"--project", m_home / "project", "--trust-project"})["/installed"], "true");
        QVERIFY(requireEnvironment(m_env).package("by-address"));
    }

    void anEditableProjectStaysEditable()
    {
        const QString project = m_home / "editable";
        writeFile(project + "/requirements.txt", "-e .\n");
        writeFile(project + "/pyproject.toml",
                  "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n");
        writeFile(project + "/backend.py", readText(sourcePath("tests/fixtures/editable_backend.py")).toUtf8());
        const Answer answer = install({"--project", project, "--trust-project"});
        QVERIFY2(answer["/installed"] == "true", answer.text());
        writeFile(project + "/written_later.py", "print(7)");
        QCOMPARE(python({"-c", "import written_later"}).output.trimmed(), "7");
    }

    void namesThePythonThatAnOldPinHasWheelsFor()
    {
        writeFile(m_home / "old/requirements.txt", "old-pin==1.0\nfilelock\n");
        const Answer answer =
            cli(QStringList{"install", "--project", m_home / "old", "--env", m_home / "new"} + loopbackOptions());
        QVERIFY2(answer["/error/hint"].endsWith("add --python 3.9."), answer.text());
        QVERIFY(!QFileInfo::exists(m_home / "new"));
    }

    void theRealShellReadsAQuotedWordAsItWas()
    {
        const QString word = "a[b]>=1,<2; os_name != 'x' & $HOME `y` ^(z)";
        const Shell shell = onWindows() ? Shell::Cmd : Shell::Sh;
        const ScratchFolder folder(QDir::tempPath());
        const QString script = folder / (onWindows() ? "run.cmd" : "run.sh");
        writeFile(folder / "echo.py", "import sys; print(sys.argv[1:])");
        writeFile(script,
                  (onWindows() ? "@python" : "python") + QString(" echo.py " + quotedFor(shell, word)).toUtf8());
        const Command command{onWindows() ? "cmd.exe" : "/bin/sh",
                              onWindows() ? QStringList{"/c", "run.cmd"} : QStringList{script},
                              activatedVariables(requireEnvironment(m_env)), folder.path()};
        QCOMPARE(runProcess(command, {}).output.trimmed(), "[\"" + word.toUtf8() + "\"]");
        QCOMPARE(quotedFor(Shell::PowerShell, "it's $x"), "'it''s $x'");
        QCOMPARE(quotedFor(Shell::Cmd, "a%PATH%"), "\"a\"^%\"PATH\"^%\"\"");
    }
};

GEARCHECK_SUITE(PipPinsTest)

} // namespace gearcheck::tests

#include "PipPinsTest.moc"
