#include "core/hardware/GpuProbe.h"
#include "core/setup/WslHost.h"
#include "core/util/Lists.h"
#include "core/wsl/Steps.h"
#include "core/wsl/WslErrors.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WslDouble.h"

namespace gearcheck::tests {

class WslStateTest : public QObject {
    Q_OBJECT

    static QString stateOf(const wsl::Status& status) { return Json(status).at("state").get<QString>(); }
    static QString step() { return stateOf(wsl::takeStep(wslDouble::status(), {})); }

    Sandbox m_home;

private Q_SLOTS:
    void readsEachStateWithoutStartingWsl_data()
    {
        QTest::addColumn<QByteArray>("computer");
        QTest::newRow("windows-too-old") << QByteArray("{'build': 18363}");
        QTest::newRow("forbidden") << QByteArray("{'forbidden': true}");
        QTest::newRow("absent") << QByteArray("{'wsl': 'absent', 'platform': false}");
        QTest::newRow("absent, with the platform")
            << QByteArray("{'wsl': 'absent', 'distributions': [{'name': 'Left'}]}");
        QTest::newRow("absent, without it") << QByteArray("{'platform': false}");
        QTest::newRow("absent, without Windows 10's second feature")
            << QByteArray("{'build': 19045, 'subsystem': false}");
        QTest::newRow("no-distribution, with it") << QByteArray("{'build': 19045}");
        QTest::newRow("old-inbox") << QByteArray("{'wsl': 'inbox', 'build': 19045}");
        QTest::newRow("old-inbox, from the Store") << QByteArray("{'version': '2.3.26.0'}");
        QTest::newRow("restart-pending") << QByteArray("{'platform': false, 'pending': true}");
        QTest::newRow("no-distribution") << QByteArray(
            "{'distributions': [{'name': 'docker-desktop'}, {'name': 'rancher-desktop-data'}]}");
        QTest::newRow("only-wsl1") << QByteArray("{'distributions': [{'name': 'Debian', 'wsl2': false}]}");
        QTest::newRow("first-run") << QByteArray("{'distributions': [{'name': 'Ubuntu', 'account': false}]}");
        QTest::newRow("ready") << QByteArray("{'distributions': [{'name': 'Old', 'wsl2': false}, {'name': 'New'}]}");
    }

    void readsEachStateWithoutStartingWsl()
    {
        QFETCH(QByteArray, computer);
        wslDouble::become(parseJson(computer.replace('\'', '"')));
        QCOMPARE(stateOf(wslDouble::status()), QString(QTest::currentDataTag()).section(',', 0, 0));
        QCOMPARE(wslDouble::calls(), {});
    }

    void firmwareGetsInstructionsAndNoStep()
    {
        wslDouble::become({{"wsl", "absent"}});
        platform::WslSystem host = wslDouble::host();
        host.canVirtualize = false;
        const wsl::Status status = wsl::Status::read({}, host);
        QCOMPARE_EQ(stateOf(status), "firmware-off");
        QVERIFY(wsl::nextStep(status).isEmpty());
        QVERIFY(status.finding().fix().contains("UEFI"));
    }

    // Each step begins from the registry alone, as after an interruption.
    void walksFromNothingToReady()
    {
        wslDouble::become({{"wsl", "absent"}, {"platform", false}, {"language", "zh"}, {"default_version", 1}});
        QCOMPARE(step(), "restart-pending");
        QVERIFY(wsl::nextStep(wslDouble::status()).isEmpty());
        wslDouble::restart();
        QCOMPARE(step(), "first-run");
        QCOMPARE(causeOf([] { wsl::Client{wslDouble::status()}; }), "wsl-unavailable");
        step();
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(wslDouble::status()), "ready", 30'000);
        QCOMPARE(wslDouble::calls(),
                 QStringList({"--install --no-distribution", "--install -d Ubuntu-24.04 --version 2 --no-launch",
                              "-d Ubuntu-24.04"}));
    }

    void updatesTheOldWslAndLeavesWsl1AsItIs()
    {
        wslDouble::become({{"wsl", "inbox"}, {"distributions", {{{"name", "Ubuntu-24.04"}, {"wsl2", false}}}}});
        QCOMPARE(step(), "only-wsl1");
        QCOMPARE(step(), "first-run");
        QCOMPARE(wslDouble::calls(), QStringList({"--update", "--install -d Ubuntu-22.04 --no-launch"}));
        QCOMPARE(causeOf([] { wslDouble::status("Fedora"); }), "bad-input");
    }

    void waitsForTheStoresPackageToInstallWsl()
    {
        if (onWindows())
            QSKIP("Under Wine the double changes the registry only while wsl.exe runs.");
        wslDouble::become({{"wsl", "inbox"}, {"build", 19045}, {"package_seconds", 2}});
        QCOMPARE(step(), "no-distribution");
    }

    void downloadsFromTheWebWhereTheStoreIsBlocked()
    {
        wslDouble::become({{"wsl", "inbox"}, {"store_blocked", true}});
        QCOMPARE(step(), "no-distribution");
        QCOMPARE(wslDouble::calls(), QStringList({"--update", "--update --web-download"}));
    }

    void saysWhereTheElevatedPartGivesItsReason()
    {
        wslDouble::become({{"wsl", "absent"}, {"platform", false}, {"fails_elevated", true}});
        const Failure failure = std::get<Failure>(attempt(step));
        QCOMPARE(failure.message, "Turning WSL on has failed");
        QVERIFY2(failure.hint.contains("in a terminal"), qPrintable(failure.hint));
        QCOMPARE(stateOf(wslDouble::status()), "absent");
    }

    void knowsOfARestartThatAnotherAdministratorCaused()
    {
        if (!onWindows())
            QSKIP("The mark is in the real registry.");
        wslDouble::become({{"wsl", "absent"}, {"platform", false}, {"other_admin", true}});
        QCOMPARE(step(), "restart-pending");
        wslDouble::restart();
        QCOMPARE(stateOf(wslDouble::status()), "no-distribution");
    }

    void namesEachErrorInEachLanguage()
    {
        const QList<std::pair<const char*, const char*>> errors{
            {"CreateVm/HCS_E_HYPERV_NOT_INSTALLED", "hypervisor"},
            {"0x80370102", "hypervisor"},
            {"CreateVm/HCS_E_SERVICE_NOT_AVAILABLE", "turned off"},
            {"0x8007019e", "turned off"},
            {"WSL_E_WSL_OPTIONAL_COMPONENT_REQUIRED", "turned off"},
            {"WSL_E_VIRTUAL_MACHINE_PLATFORM_REQUIRED", "turned off"},
            {"0x800701bc", "old WSL"},
            {"0x1bc", "old WSL"},
            {"WSL_E_DEFAULT_DISTRO_NOT_FOUND", "does not know"},
            {"WSL_E_DISTRO_NOT_FOUND", "does not know"},
            {"WSL_E_WSL1_NOT_SUPPORTED", "WSL1"},
            {"WSL_E_USER_NOT_FOUND", "account"},
            {"WSL_E_OS_NOT_SUPPORTED", "too old"},
            {"WSL_E_INSTALL_COMPONENT_FAILED", "could not turn"},
            {"WSL_E_DISK_CORRUPTED", "damaged"},
            {"WININET_E_CANNOT_CONNECT", "download"},
            {"WININET_E_NAME_NOT_RESOLVED", "download"},
            {"0x80072eff", "download"},
            {"0x80072f7d", "download"},
            {"0x80072F8F", "download"},
            {"HTTP_E_STATUS_FORBIDDEN", "download"},
            {"0x80190193", "download"},
            {"0x8024500c", "download"},
            {"ERROR_CANCELLED", "permission"},
            {"ERROR_ACCESS_DISABLED_BY_POLICY", "organisation"},
            {"InstallDistro/ERROR_ALREADY_EXISTS", "already"},
            {"E_UNEXPECTED", "did not answer"}};
        const QStringList languages{"en", "de", "fr", "zh"};
        for (qsizetype at = 0; at < errors.size(); ++at) {
            const auto& [code, words] = errors[at];
            wslDouble::become({{"fails", code}, {"language", languages[at % 4]}, {"heeds_utf8", at % 3 == 0}});
            const auto outcome = attempt(step);
            const auto* failure = outcome.failure();
            QVERIFY2(failure && failure->message.contains(words) && failure->details.endsWith(code), code);
        }
    }

    void readsUtf16BeforeUtf8()
    {
        const QString warning = "错误\r\n";
        const QByteArray wide(reinterpret_cast<const char*>(warning.utf16()), warning.size() * 2);
        QCOMPARE(wsl::decodeOutput(wide + "größer\n"), "错误\ngrößer\n");
    }

    void warnsFirst()
    {
        wslDouble::become({{"build", 19042}});
        useDriver("472.12|11040|%1|NVIDIA GeForce GTX 960|52|NVIDIA GeForce RTX 3060|86", "tcc");
        Machine machine{.os = Os::Windows};
        probeGpus(machine, Catalog::current(), std::chrono::seconds(60), {});
        const SetupRequest request{{.specs = {"jax"}, .extras = {"opencv-python-headless", "opencv-python>=4"}}};
        const Plan plan = planSetup(request, described({"GTX 960"}, "576.57", "windows"));
        const Findings cautions = cautionsBeforeWsl(wslDouble::status(), request, plan, machine);
        QCOMPARE(transformed(cautions, [](const Finding& one) { return one.message.id; }).join(' '),
                 "plan-wsl-old-card wsl-tcc wsl-tcc wsl-old-driver wsl-old-windows wsl-webcam");
        QVERIFY(cautions.last().explanation().startsWith("opencv-python is"));
    }
};

GEARCHECK_SUITE(WslStateTest)

} // namespace gearcheck::tests

#include "WslStateTest.moc"
