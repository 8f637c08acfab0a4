#include "core/hardware/GpuProbe.h"
#include "core/check/Check.h"
#include "core/diagnose/Rules.h"
#include "core/machine/Labels.h"
#include "core/util/Lists.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class GpuProbeTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void init() { m_home.resetVariables(); }

    void readsCardAndDriver_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::newRow("desktop") << "";
        QTest::newRow("NVML does not tell the memory") << "laptop";
    }

    void readsCardAndDriver()
    {
        QFETCH(const QString, fault);
        useDriver(gtx1060, fault);
        const Machine machine = observeHardware({}, {}, {});
        QCOMPARE(machine.gpus.size(), 1);
        QCOMPARE(machine.gpus[0].shortName(), "GTX 1060");
        QCOMPARE(Labels::cardDetails(machine.gpus[0]), "6 GB, capability 6.1");
        QCOMPARE(machine.driver.version.text(), "580.95.05");
        QCOMPARE(machine.driver.cuda.text(), "13.0");
        QCOMPARE(causesOf(diagnose(machine, Catalog::current())), "");
    }

    void joinsTheTwoLibrariesByAddress()
    {
        useDriver(twoCards);
        setVariable("CUDA_VISIBLE_DEVICES", "1");
        const Machine machine = observeHardware({}, {}, {});
        QCOMPARE(machine.gpus.size(), 2);
        QCOMPARE(std::pair(machine.gpus[0].capability, machine.gpus[0].cudaIndex), std::pair(61, 0));
        QCOMPARE(std::pair(machine.gpus[1].capability, machine.gpus[1].cudaIndex), std::pair(89, -1));

        setVariable("CUDA_VISIBLE_DEVICES", "-1");
        QCOMPARE(causesOf(diagnose(observeHardware({}, {}, {}), Catalog::current())), "gpu-hidden");
    }

    void namesFaults_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("hang") << "driver-hung";
        QTest::newRow("crash") << "driver-crashed";
        QTest::newRow("mismatch") << "driver-mismatch";
        QTest::newRow("stub") << "driver-stub";
        QTest::newRow("no-fabric") << "driver-no-fabric-manager";
        QTest::newRow("mig-empty") << "driver-no-mig-instance";
        QTest::newRow("forbidden") << "driver-gives-no-card";
    }

    void namesFaults()
    {
        QFETCH(const QString, message);
        useDriver(gtx1060, QTest::currentDataTag());
        const Machine machine = observeHardware({}, {.driverSeconds = message == "driver-hung" ? 2 : 60}, {});
        QCOMPARE(diagnoseCardAndDriver(machine).value_or(Finding()).message.id, message);
    }

    void goesOnBesideAnotherNvml()
    {
        useDriver(gtx1060, "other-nvml");
        const Machine machine = observeHardware({}, {}, {});
        QCOMPARE(diagnoseCardAndDriver(machine).value_or(Finding()).message.id, "");
        QCOMPARE(causesOf(diagnoseSystem(machine)), "driver-mismatch");
        QCOMPARE(worstSeverity(diagnoseSystem(machine)), Severity::Warning);
    }

    void listsMigInstancesWithTheirOwnMemory()
    {
        useDriver("580.95.05|13000|%1|NVIDIA A100-SXM4-40GB|80", "mig");
        const QList<Gpu> gpus = observeHardware({}, {}, {}).gpus;
        QCOMPARE(transformed(gpus, &Gpu::memoryBytes), QList<qint64>(2, 1 << 30));
        QCOMPARE_NE(gpus[0].id(), gpus[1].id());
        useDriver(gtx1060);
        QCOMPARE(observeHardware({}, {}, {}).gpus.value(0).uuid, ""); // so that no snapshot holds it needlessly
    }

    void fallsBackOnTheBus()
    {
        const auto judge = [](const char* helperOutput, const std::optional<QList<platform::PciCard>>& bus) {
            Machine machine;
            joinGpuReports(machine, {.output = helperOutput}, bus, Catalog::current());
            return diagnoseCardAndDriver(machine).value_or(Finding()).title();
        };
        const QList<platform::PciCard> card{{.address = "0000:01:00.0", .deviceId = 0x1c03, .boundDriver = "nouveau"}};
        const char* absent = R"({"cuda": {"absent": true}})";
        const char* notLoaded = R"({"nvml": {"code": 9}, "cuda": {"code": 100}})";
        QCOMPARE(judge(absent, card), "The GP106 has no NVIDIA driver");
        QCOMPARE(judge(notLoaded, card), "The NVIDIA driver is installed but not running");
        QCOMPARE(judge(notLoaded, QList<platform::PciCard>()), "No NVIDIA GPU was found");
        QCOMPARE(judge(absent, std::nullopt), "Gearcheck could not tell whether there is an NVIDIA GPU");
    }
};

GEARCHECK_SUITE(GpuProbeTest)

} // namespace gearcheck::tests

#include "GpuProbeTest.moc"
