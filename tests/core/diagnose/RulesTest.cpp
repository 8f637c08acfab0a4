#include "core/diagnose/Rules.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class RulesTest : public QObject {
    Q_OBJECT

    static Machine withTorch(Machine machine, const QString& version, const QString& cuda)
    {
        machine.environments = {{.path = "/envs/thesis",
                                 .name = "thesis",
                                 .interpreter = "python",
                                 .frameworks = {{"torch", Version(version), Version(cuda), cuda.isEmpty()}}}};
        return machine;
    }

private Q_SLOTS:
    void judgesInstalledBuilds_data()
    {
        QTest::addColumn<QString>("card");
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("torch");
        QTest::addColumn<QString>("cuda");
        QTest::addColumn<QString>("causes");
        QTest::newRow("CUDA 13 on Pascal") << "GTX 1060" << "580.95.05" << "2.14.1" << "13.0" << "gpu-too-old";
        QTest::newRow("CUDA 12.6 on Blackwell")
            << "RTX 5090" << "580.95.05" << "2.14.1+cu126" << "12.6" << "gpu-too-new";
        QTest::newRow("8.6 code on 8.9") << "RTX 4090" << "535.104.05" << "2.14.1+cu126" << "12.6" << "";
        QTest::newRow("old driver") << "RTX 4090" << "575.57.08" << "2.14.1" << "13.0" << "driver-too-old";
        QTest::newRow("cuDNN 9 on Kepler") << "Tesla K80" << "470.256.02" << "2.5.1+cu118" << "11.8" << "gpu-too-old";
        QTest::newRow("CPU build beside a card") << "RTX 4090" << "580.95.05" << "2.14.1+cpu" << "" << "cpu-build";
        QTest::newRow("CPU build with no card") << "none" << "none" << "2.14.1+cpu" << "" << "no-gpu";
        QTest::newRow("newer than the catalog") << "GTX 1060" << "580.95.05" << "9.0.0" << "12.6" << "unknown";
        QTest::newRow("the same, for a CUDA without Pascal")
            << "GTX 1060" << "580.95.05" << "9.0.0" << "13.0" << "gpu-too-old";
        QTest::newRow("the same, on an old driver") << "GTX 1060" << "470.82" << "9.0.0" << "12.6" << "driver-too-old";
    }

    void judgesInstalledBuilds()
    {
        QFETCH(const QString, card);
        QFETCH(const QString, driver);
        QFETCH(const QString, torch);
        QFETCH(const QString, cuda);
        QFETCH(const QString, causes);
        QCOMPARE(causesOf(diagnose(withTorch(described({card}, driver), torch, cuda), frozenCatalog())), causes);
    }

    void acceptsForwardCompatibility()
    {
        Machine server = withTorch(described({"H100"}, "535.183.01"), "2.14.1", "13.0");
        QCOMPARE(causesOf(diagnose(server, frozenCatalog())), "driver-too-old");
        server.driver.cuda = Version("13.0");
        QCOMPARE(causesOf(diagnose(server, frozenCatalog())), "");
    }

    void judgesByTheCatalogWhatFilesCannotShow()
    {
        const auto idFor = [](const QString& card, const InstalledFramework& framework) {
            Machine machine = withTorch(described({card}, "580.95.05"), "0", "");
            machine.environments[0].frameworks = {framework};
            return diagnose(machine, frozenCatalog()).value(0).message.id;
        };
        const InstalledFramework tensorflow{"tensorflow", Version("2.22.1"), Version("12.5")};
        QCOMPARE(idFor("B200", tensorflow), "build-broken-on-card");
        QCOMPARE(idFor("H100", tensorflow), "");
        QCOMPARE(idFor("RTX 5090", {"jax", Version("0.4.30"), Version("12")}), "build-for-older-cards");
    }

    void knowsWslAndContainersFromInside()
    {
        const auto causes = [](const Machine& machine) { return causesOf(diagnose(machine, frozenCatalog())); };
        Machine wsl = described({"RTX 4090"}, "581.57", "wsl2");
        wsl.driverLibraries = {"/usr/lib/wsl/lib/libcuda.so.1.1"};
        QCOMPARE(causes(wsl), "");
        wsl.driverLibraries.prepend("/usr/lib/x86_64-linux-gnu/libcuda.so.535.183");
        wsl.driver.state = DriverState::NotRunning;
        QCOMPARE(causes(wsl), "wsl-driver");

        Machine inside = described({"RTX 4090"}, "none");
        inside.container = true;
        QCOMPARE(causes(inside), "gpu-hidden");
        inside.wsl1 = true;
        QCOMPARE(causes(inside), "wsl-unavailable");
    }

    void namesWhatSurroundsAnEnvironment()
    {
        Machine machine = withTorch(described({"RTX 4090"}, "580.95.05"), "2.14.1", "13.0");
        Environment& environment = machine.environments[0];
        environment.frameworks[0].distribution = "torch";
        environment.frameworks[0].longestPath = 260;
        environment.packages = {{.name = "torch", .wheelTag = "py3-none-manylinux_2_28_x86_64"}};
        machine.glibc = Version("2.28");
        QCOMPARE(causesOf(diagnose(machine, frozenCatalog())), "");
        machine.glibc = Version("2.27");
        machine.longPaths = false;
        environment.freeBytes = 0;
        QCOMPARE(causesOf(diagnose(machine, frozenCatalog())), "system-too-old long-paths disk-full");
    }

    void givesOneSentence()
    {
        const auto sentence = [](const Machine& machine) {
            return verdict(machine, diagnose(machine, frozenCatalog()), frozenCatalog());
        };
        const Machine pascal = described({"GeForce GTX 1060"}, "580.95.05");
        QCOMPARE(sentence(pascal), "Your GTX 1060 is ready for a framework");
        QCOMPARE(sentence(withTorch(pascal, "2.14.1", "13.0")), "PyTorch in “thesis” cannot use your GPU");
        QCOMPARE(sentence(withTorch(pascal, "2.14.1+cu126", "12.6")), "What is installed matches your GTX 1060");
        QVERIFY(sentence(withTorch(pascal, "9.0", "12.6")).contains("only a test can tell"));
    }

    void asksForTheVcRuntimeOnlyWhereAPythonLacksItsOwn()
    {
        Machine machine = withTorch(described({"RTX 4090"}, "581.57", "windows"), "2.14.1+cu130", "13.0");
        for (const char* installed : {"0", "14.29.30133"}) {
            machine.vcRuntime = Version(installed);
            QCOMPARE(causesOf(diagnose(machine, frozenCatalog())), "vc-runtime");
        }
        machine.environments[0].vcRuntime = Version("14.44.35208");
        QCOMPARE(causesOf(diagnose(machine, frozenCatalog())), "");
    }
};

GEARCHECK_SUITE(RulesTest)

} // namespace gearcheck::tests

#include "RulesTest.moc"
