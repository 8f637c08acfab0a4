#include "core/check/Check.h"
#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/platform/Locations.h"
#include "core/platform/Process.h"
#include "core/platform/SharedFiles.h"
#include "core/platform/windows/Desktop.h"
#include "core/platform/windows/Devices.h"
#include "core/platform/windows/FileAccess.h"
#include "core/resolve/Target.h"
#include "core/setup/EnvironmentActions.h"
#include "core/util/Lists.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QLibrary>
#include <QSettings>
#include <QThread>
#include <QUrl>

#include <thread>

#include <windows.h>

#define SKIP_OUTSIDE_WINE()                                                                                            \
    if (!qEnvironmentVariableIsSet("WINECONFIGDIR"))                                                                   \
    QSKIP("This changes the machine's registry, so it runs in the tests' own Wine prefix only.")

namespace gearcheck::tests {

class WindowsTest : public QObject {
    Q_OBJECT

    // The key is removed after the test.
    void makeKey(const QString& key, const QVariantMap& values)
    {
        m_madeKeys << key;
        QSettings settings(key, QSettings::NativeFormat);
        for (const QString& name : values.keys())
            settings.setValue(name, values[name]);
    }

    void addDevice(const QString& id, const QString& type, const QVariantMap& properties)
    {
        QVariantMap values{{"0/ClassGUID", displayClass},
                           {"0/HardwareID", QStringList{"PCI\\VEN_10DE&" + id, "PCI\\VEN_10DE&" + id + '&' + type}}};
        for (const QString& name : properties.keys())
            values["0/" + name] = properties[name];
        makeKey(R"(HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Enum\PCI\VEN_10DE&)" + id, values);
    }

    const QString displayClass = "{4d36e968-e325-11ce-bfc1-08002be10318}";
    Sandbox m_home;
    QStringList m_madeKeys;

private Q_SLOTS:
    void followsTheSystemsProxySettings()
    {
        const auto proxy = [](const char* url, const platform::ProxySettings& settings) {
            return platform::proxyFor(QUrl(url), settings);
        };
        const platform::ProxySettings script{.script = server("control/proxy.pac"), .proxy = "unused:1"};
        QCOMPARE(proxy("https://outside.example", script), "gate.example:3128");
        QCOMPARE(proxy("https://inside.example", script), "");
        const platform::ProxySettings fixed{
            .script = server("missing/x"), .proxy = "http=a:1;https=b:2", .bypass = "*.corp.example;<local>"};
        QCOMPARE(proxy("https://outside.example", fixed), "b:2");
        QCOMPARE(proxy("https://mirror.CORP.example", fixed), "");
        QCOMPARE(proxy("https://mirror", fixed), "");
    }

    void staysAwakeOnlyMeanwhile()
    {
        const auto isKeptAwake = [] {
            const EXECUTION_STATE state = SetThreadExecutionState(ES_CONTINUOUS);
            SetThreadExecutionState(state | ES_CONTINUOUS);
            return (state & ES_SYSTEM_REQUIRED) != 0;
        };
        SetThreadExecutionState(ES_CONTINUOUS);
        std::optional<platform::KeepAwake> awake("a test");
        QVERIFY(isKeptAwake());
        awake.reset();
        QVERIFY(!isKeptAwake());
    }

    void letsAFileBeDeletedWhileItIsRead()
    {
        writeFile(m_home / "torch_cuda.dll", "MZ");
        QFile file(m_home / "torch_cuda.dll");
        QVERIFY(openForProbe(file));
        QVERIFY(QFile::remove(m_home / "torch_cuda.dll"));
        QCOMPARE(file.readAll(), "MZ");
    }

    void aLoadedLibraryHoldsOnlyItsOwnLink()
    {
        const QString stored = m_home / "store/engine.dll";
        const QString running = m_home / "running/engine.dll";
        const QString other = m_home / "other/engine.dll";
        writeFile(stored, readFile(QCoreApplication::applicationDirPath() + "/../doubles/nvcuda.dll", 64 << 20)
                              .value_or(QByteArray()));
        platform::guardAgainstWrites(stored);
        linkOrCopy(stored, running);
        linkOrCopy(stored, other);
        QCOMPARE(platform::diskUseOf(other).links, 3);
        QLibrary library(running);
        QVERIFY2(library.load(), qPrintable(library.errorString()));
        QCOMPARE(transformed(platform::heldFiles({stored, running, other}), &platform::HeldFile::path), {running});
        moveFile(other, other + ".saved");
        library.unload();
        QVERIFY(removeTree(m_home / "other") && removeTree(m_home / "running") && removeTree(m_home / "store"));
    }

    void knowsThePlaceholderAttributes()
    {
        for (const unsigned long attributes : {0x400020UL, 0x400010UL, 0x1000UL})
            QVERIFY(platform::marksPlaceholder(attributes));
        // Plain, pinned, with extended attributes, and no such file.
        for (const unsigned long attributes : {0x20UL, 0x80420UL, 0x40020UL, 0xffffffffUL})
            QVERIFY(!platform::marksPlaceholder(attributes));
    }

    void cleanup()
    {
        for (const QString& key : std::exchange(m_madeKeys, {}))
            QSettings(key.section('\\', 0, -2), QSettings::NativeFormat).remove(key.section('\\', -1));
        m_home.resetVariables();
    }

    void convertsDriverVersions()
    {
        QCOMPARE(platform::nvidiaNumbering("31.0.15.5286").text(), "552.86");
        QCOMPARE(platform::nvidiaNumbering("27.21.14.5541").text(), "455.41");
        QCOMPARE(platform::nvidiaNumbering("32.0.16.1047").text(), "610.47");
        QCOMPARE(platform::nvidiaNumbering("32.0.16.105").text(), "601.05");
        QVERIFY(!platform::nvidiaNumbering("").isValid());
    }

    void findsACardThatHasNoDriver()
    {
        SKIP_OUTSIDE_WINE();
        addDevice("DEV_2882", "CC_030200", {{"DeviceDesc", "3D Video Controller"}});
        addDevice("DEV_22BE", "CC_040300", {});
        const Check check = checkMachine({}, {}, {}, {});
        QCOMPARE(check.machine.gpus.size(), 1);
        QCOMPARE(check.machine.gpus[0].capability, 89);
        QCOMPARE(causesOf(check.findings), "driver-missing");
    }

    void readsNameAndVersionFromNvidiasDriver()
    {
        SKIP_OUTSIDE_WINE();
        addDevice(
            "DEV_1C03", "CC_030000",
            {{"DeviceDesc", "NVIDIA GeForce GTX 1060"}, {"Service", "nvlddmkm"}, {"Driver", displayClass + "\\0042"}});
        makeKey(R"(HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Control\Class\)" + displayClass + "\\0042",
                {{"DriverVersion", "32.0.15.8157"}});
        const Machine machine = observeHardware({}, {}, {});
        QCOMPARE(machine.gpus.value(0).name, "NVIDIA GeForce GTX 1060");
        QCOMPARE(machine.driver.version.text(), "581.57");
    }

    void findsToolkitsByRegistryVariableAndFolder()
    {
        SKIP_OUTSIDE_WINE();
        writeFile(m_home / "registered/version.txt", "CUDA Version 10.2.89\r\n");
        writeFile(m_home / "named/version.txt", "CUDA Version 11.0.2\r\n");
        writeFile(m_home / "Programs/NVIDIA GPU Computing Toolkit/CUDA/v12.4/version.json",
                  R"({"cuda": {"version": "12.4.1"}})");
        makeKey(R"(HKEY_LOCAL_MACHINE\SOFTWARE\NVIDIA Corporation)",
                {{"GPU Computing Toolkit/CUDA/v10.2/InstallDir", shownPath(m_home / "registered")}});
        setVariable("CUDA_PATH_V11_0", shownPath(m_home / "named"));
        setVariable("ProgramFiles", shownPath(m_home / "Programs"));
        QStringList versions;
        for (const Toolkit& toolkit : findToolkits())
            versions << toolkit.version.text();
        QCOMPARE(versions, QStringList({"10.2", "11.0", "12.4"}));
    }

    void findsRegisteredPythonsButNoStoreStub()
    {
        writeFile(m_home / "py/python.exe", "never started");
        writeFile(m_home / "py/Lib/site-packages/torch-2.7.1.dist-info/METADATA", "");
        writeFile(m_home / "WindowsApps/python.exe", "");
        makeKey(R"(HKEY_CURRENT_USER\Software\Python\GearcheckTest)",
                {{"3.12-64/InstallPath/Default", shownPath(m_home / "py/")},
                 {"stub/SysVersion", "3.13"},
                 {"stub/InstallPath/Default", shownPath(m_home / "WindowsApps")},
                 {"3.9/InstallPath/Default", shownPath(m_home / "gone")}});
        QList<Environment> found = findEnvironments();
        found.removeIf([&](const Environment& environment) { return !environment.path.startsWith(m_home / ""); });
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].interpreter, m_home / "py/python.exe");
        QCOMPARE(found[0].python.text(), "3.12");
        QVERIFY(found[0].framework("torch"));
        QVERIFY(!found[0].mayBeChanged());
    }

    void findsTheStoresPythonBehindItsEmptyAlias()
    {
        const QString prefix = m_home / "WindowsApps/Test.Python.3.13_3.13.2032.0_x64__abc123";
        const QString alias = m_home / "Local/Microsoft/WindowsApps/Test.Python.3.13_abc123/python.exe";
        writeFile(prefix + "/python.exe", "never started");
        writeFile(alias, "");
        setVariable("LOCALAPPDATA", shownPath(m_home / "Local"));
        makeKey(
            R"(HKEY_CURRENT_USER\Software\Python\GearcheckTest)",
            {{"3.13/InstallPath/Default", shownPath(prefix)}, {"3.13/InstallPath/ExecutablePath", shownPath(alias)}});
        QStringList userSites;
        for (const platform::SystemPython& python : platform::systemPythons()) {
            if (python.interpreter == alias)
                userSites << python.packageFolders.first();
        }
        QCOMPARE(userSites,
                 {m_home / "Local/Packages/Test.Python.3.13_abc123/LocalCache/local-packages/Python313/site-packages"});
    }

    void knowsWhenSmartAppControlBlocks()
    {
        SKIP_OUTSIDE_WINE();
        for (const int state : {0, 1, 2}) {
            makeKey(R"(HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Control\CI\Policy)",
                    {{"VerifiedAndReputablePolicyState", state}});
            QCOMPARE(platform::smartAppControlIsOn(), state == 1);
        }
    }

    void keepsTheNumberOfARefusedStart()
    {
        for (const int number : {4551, 1260})
            QCOMPARE(platform::ChildGuard::startError("Process failed to start: " + qt_error_string(number)), number);
        const QString said = runProcess({m_home / "absent.exe"}, {}).errors;
        QVERIFY2(said.endsWith("(os error 2)"), qPrintable(said));
    }

    void writesOverAFileThatAScannerHasOpen()
    {
        writeFile(m_home / "journal.json", "old");
        QFile scanned(m_home / "journal.json");
        QVERIFY(scanned.open(QIODevice::ReadOnly));
        const std::jthread scanner([&] {
            Sleep(500);
            scanned.close();
        });
        writeFile(m_home / "journal.json", "new");
        QCOMPARE(readText(m_home / "journal.json"), "new");
    }

    void removesAFolderThatIsBeingListed()
    {
        const QString folder = m_home / "listed";
        makeFolder(folder);
        HANDLE listing = CreateFileW(shownPath(folder).toStdWString().c_str(), FILE_LIST_DIRECTORY, FILE_SHARE_READ,
                                     nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
        QVERIFY(!QDir().rmdir(folder));
        const std::jthread lister([listing] {
            QThread::msleep(50);
            CloseHandle(listing);
        });
        QVERIFY(removeEmptyFolder(folder));
    }

    void readsTheRuntimesVersionFromItsFile()
    {
        QCOMPARE(platform::vcRuntimeIn(QFileInfo(locations::tool("uv")).path()).text(), "14.44.35208");
        setVariable("SystemRoot", shownPath(m_home / "clean"));
        QCOMPARE(platform::vcRuntimeVersion().text(), "0");
    }

    void refusesALongPathUnlessWindowsAllowsThem()
    {
        SKIP_OUTSIDE_WINE();
        const auto choose = [&] { chooseTarget(m_home / QString(120, 'x'), std::nullopt); };
        QCOMPARE(causeOf(choose), "long-paths");
        makeKey(R"(HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Control\FileSystem)", {{"LongPathsEnabled", 1}});
        QCOMPARE(causeOf(choose), "none");
    }

    void keepsEnvironmentsShortAndOutOfOneDrive()
    {
        setVariable("USERPROFILE", "C:\\Windows\\System32");
        QCOMPARE(platform::environmentsFolder(), "C:/Windows/System32/envs");
        setVariable("OneDrive", "c:\\windows");
        QCOMPARE(platform::environmentsFolder(), "C:/envs");
        makeFolder(m_home / "a user with a very long name");
        setVariable("USERPROFILE", shownPath(m_home / "a user with a very long name"));
        QCOMPARE(platform::environmentsFolder(), "C:/envs");
    }

    void terminalIsActivated()
    {
        const QString prefix = m_home / "conda env";
        writeFile(prefix + "/conda-meta/python-3.11.4-h0.json", "{}");
        writeFile(prefix + "/etc/conda/activate.d/my hook.bat", "@set CONDA_PREFIX>seen.txt\r\n@exit\r\n");
        const Environment environment = requireEnvironment(prefix);
        QVERIFY(activatedVariables(environment).value("PATH").startsWith(shownPath(prefix) + ';'));
        openTerminalIn(environment);
        QTRY_VERIFY_WITH_TIMEOUT(readText(prefix + "/seen.txt").contains(R"( & %41%OS%\conda env)"), 15'000);
    }
};

GEARCHECK_SUITE(WindowsTest)

} // namespace gearcheck::tests

#include "WindowsTest.moc"
