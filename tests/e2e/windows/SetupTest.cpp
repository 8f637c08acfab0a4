#include "core/platform/Files.h"
#include "core/platform/windows/Registry.h"
#include "tests/app/cli/Cli.h"
#include "tests/e2e/windows/Imports.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>
#include <filesystem>

#include <windows.h>

#include <shellapi.h>

namespace gearcheck::tests {

class SetupTest : public QObject {
    Q_OBJECT

    // NSIS wants /D= and _?= last and without quotes.
    static int runNsis(const QString& path, const QString& arguments)
    {
        QProcess process;
        process.setProgram(path);
        process.setNativeArguments(arguments);
        process.start();
        return process.waitForFinished(300'000) ? process.exitCode() : -1;
    }

    // From a copy, as the uninstaller itself does, but so that the test gets its end and its status.
    int uninstall(const QString& option) const
    {
        QFile::remove(m_home / "uninstall.exe");
        QFile::copy(m_folder + "/uninstall.exe", m_home / "uninstall.exe");
        return runNsis(m_home / "uninstall.exe", "/S " + option + " _?=" + shownPath(m_folder));
    }

    // Qt would follow the shortcut, whose target Wine stores in the ANSI code page.
    bool hasShortcut() const { return std::filesystem::exists(m_shortcut.toStdWString()); }

    const QString m_profile = qEnvironmentVariable("USERPROFILE");
    const QString m_state = platform::stateFolder();
    const QString m_shortcut =
        QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation) + "/Gearcheck.lnk";
    Sandbox m_home;
    const QString m_setup =
        QCoreApplication::applicationDirPath() + "/../packages/Gearcheck-" GEARCHECK_VERSION "-setup.exe";
    const QString m_folder = m_home / "Gearcheck";
    const QString m_env = m_home / "env";
    const QString m_appsKey = R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Uninstall\Gearcheck)";
    const QString m_logOnKey = R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run)";

private Q_SLOTS:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("WINECONFIGDIR") && !qEnvironmentVariableIsSet("GEARCHECK_TEST_MAY_INSTALL"))
            QSKIP("This replaces and removes an installed Gearcheck. Set GEARCHECK_TEST_MAY_INSTALL to allow that.");
        // Gearcheck's usual places, and nothing on the path.
        qunsetenv("GEARCHECK_HOME");
        setVariable("USERPROFILE", m_profile);
        removeTree(m_state);
    }

    void installsSilently()
    {
        QCOMPARE_LE(QFileInfo(m_setup).size(), 100'000'000);
        QCOMPARE(runNsis(m_setup, "/S /D=" + shownPath(m_folder)), 0);
        QCOMPARE(platform::registry::value(m_appsKey, "InstallLocation"), shownPath(m_folder));
        QCOMPARE(platform::registry::value(m_appsKey, "DisplayVersion"), GEARCHECK_VERSION);
        QVERIFY(hasShortcut());
        QVERIFY(QFileInfo::exists(m_folder + "/Qt6Charts.dll"));
        for (const char* licence : {"LICENSE", "THIRD-PARTY.md", "uv/LICENSE-MIT", "micromamba", "curl/copyright",
                                    "qt/copyright", "qt-charts/copyright"})
            QVERIFY2(QFileInfo::exists(m_folder + "/licenses/" + licence), licence);
    }

    void needsNothingThatACleanWindowsLacks()
    {
        QCOMPARE(missingImports(m_folder), QStringList());
        linkOrCopy(m_folder + "/tools/micromamba.exe", m_home / "alone/micromamba.exe");
        QVERIFY(missingImports(m_home / "alone").contains("micromamba.exe: msvcp140.dll"));
    }

    // libcurl can be built without file://.
    void reachesAChannelInAFolder()
    {
        writeFile(m_home / "channel/noarch/repodata.json", "{}");
        const Answer answer =
            cliProcess({"connection", "--channel", QUrl::fromLocalFile(m_home / "channel").toEncoded(), "--index-url",
                        server("ok/simple"), "--framework-index", server("ok/whl")},
                       m_folder);
        QStringList errors;
        for (const Json& connection : answer.json.at("connections")) {
            if (connection.at("purpose") == "conda-forge")
                errors << connection.at("error").get<QString>();
        }
        QCOMPARE(errors, QStringList{""});
    }

    void programsDeclareWhatTheyNeed()
    {
        for (const char* name : {"gearcheck", "gearcheck-cli", "gearcheck-gpu"}) {
            const QString path = shownPath(m_folder + '/' + name + ".exe");
            for (const char* setting :
                 {"\"asInvoker\"", ">PerMonitorV2", ">true</longPathAware>", ">UTF-8</activeCodePage>"})
                QVERIFY2(manifestOf(path).contains(setting), setting);
            QVERIFY(GetFileVersionInfoSizeW(path.toStdWString().c_str(), nullptr) > 0);
            QVERIFY(ExtractIconExW(path.toStdWString().c_str(), -1, nullptr, nullptr, 0) > 0);
        }
    }

    void wizardOpensAndSetupWaitsForIt()
    {
        constexpr int exitRunning = 5;
        QProcess wizard;
        wizard.start(m_folder + "/gearcheck.exe", {});
        const auto window = [] { return FindWindowW(nullptr, L"Gearcheck"); };
        QTRY_VERIFY_WITH_TIMEOUT(IsWindowVisible(window()), 60'000);
        QCOMPARE(runNsis(m_setup, "/S"), exitRunning);
        PostMessageW(window(), WM_CLOSE, 0, 0);
        QVERIFY(wizard.waitForFinished());
        QCOMPARE(wizard.exitCode(), 0);
    }

    void installsAndTestsPyTorch()
    {
        const bool real = qEnvironmentVariableIsSet("REAL_PYTORCH");
        const QStringList install{"install", "torch", "--cpu", "--env", m_env, "--yes"};
        const Answer answer = cliProcess(real ? install : install + loopbackOptions(), m_folder);
        QVERIFY2(answer.status == 0, answer.text());
        QVERIFY(answer.tests().endsWith("torch-conv cpu passed, torch-train cpu passed, torch-bare cpu passed"));
        QCOMPARE(answer["/packages/0/size"].toInt() > 50'000'000, real);
    }

    void upgradesInPlace()
    {
        const QByteArray settings = R"({"format": 1, "driverSeconds": 45})";
        writeFile(m_state + "/settings.json", settings);
        QCOMPARE(runNsis(QCoreApplication::applicationDirPath() + "/../earlier/Gearcheck-0.0.1-setup.exe", "/S"), 0);
        QCOMPARE(readText(m_folder + "/gearcheck-cli.exe"), "an older version");
        QVERIFY(QFileInfo::exists(m_folder + "/retired.dll"));
        QVERIFY(QFileInfo::exists(m_folder + "/styles/retired.dll"));
        writeFile(m_folder + "/notes.txt", "the user's");
        QSettings(m_logOnKey, QSettings::NativeFormat).setValue("Gearcheck", "gearcheck.exe");

        QCOMPARE(runNsis(m_setup, "/S"), 0);
        QVERIFY(!QFileInfo::exists(m_folder + "/retired.dll"));
        QVERIFY(!QFileInfo::exists(m_folder + "/styles"));
        QCOMPARE(cliProcess({"check"}, m_folder)["/machine/environments/0/path"], m_env);
        QCOMPARE(readText(m_state + "/settings.json"), settings);
        QCOMPARE(platform::registry::value(m_logOnKey, "Gearcheck"), "gearcheck.exe");
    }

    void uninstallingLeavesEnvironmentsWorking()
    {
        QCOMPARE(uninstall(""), 0);
        QCOMPARE(fingerprint(m_folder).keys(), QStringList{m_folder + "/notes.txt"});
        QVERIFY(!hasShortcut());
        QCOMPARE(platform::registry::value(m_appsKey, "DisplayName"), "");
        QCOMPARE(platform::registry::value(m_logOnKey, "Gearcheck"), "");
        QVERIFY(QFileInfo::exists(m_state + "/cache"));

        QCOMPARE(runNsis(m_setup, "/S /D=" + shownPath(m_folder)), 0);
        QCOMPARE(uninstall("/REMOVECACHE"), 0);
        QVERIFY(!QFileInfo::exists(m_state + "/cache"));
        const QString sum = "import torch; print(int(torch.ones(6, 7, device='cpu').sum().item()))";
        const ProcessResult python = runProcess({m_env + "/Scripts/python.exe", {"-c", sum}}, {});
        QCOMPARE(python.output.trimmed(), "42");
    }
};

GEARCHECK_SUITE(SetupTest)

} // namespace gearcheck::tests

#include "SetupTest.moc"
