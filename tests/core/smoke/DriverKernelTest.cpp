#include "core/check/RunTests.h"
#include "core/explain/Explanation.h"
#include "core/platform/SessionPlatform.h"
#include "core/smoke/FrameworkFault.h"
#include "core/smoke/KernelTest.h"
#include "core/smoke/Limits.h"
#include "core/util/Lists.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class DriverKernelTest : public QObject {
    Q_OBJECT

    static TestRun runWith(const QString& fault, int seconds = 120)
    {
        useDriver(gtx1060, fault);
        return testKernel(
            {.name = "NVIDIA GeForce GTX 1060 6GB", .capability = 61, .pciAddress = "0000:0a:00.0", .cudaIndex = 0},
            std::chrono::seconds(seconds), {});
    }

    Sandbox m_home;

private Q_SLOTS:
    void init() { m_home.resetVariables(); }

    void passesOnEveryCard()
    {
        useDriver(twoCards);
        const auto [run, charts] = runTests(std::nullopt, {}, {});
        QCOMPARE(transformed(run.tests, &TestResult::outcome),
                 QStringList({"correct on RTX 4090", "correct on GTX 1060"}));
        QCOMPARE(run.tests[1].device, "cuda:1");
        QCOMPARE(run.verdict(), "Your GPU computes correctly");
        QCOMPARE(transformed(charts, &Chart::title), QStringList({"Arithmetic", "Memory speed", "Transfer speed"}));
        QCOMPARE(transformed(charts[1].series, &Chart::Series::label),
                 QStringList({"RTX 4090", "Limit of RTX 4090", "GTX 1060", "Limit of GTX 1060", "CPU"}));
    }

    void findsACardByItsAddressOrUuid()
    {
        useDriver(gtx1060, "mig");
        const TestRun instances = runTests(std::nullopt, {}, {}).run;
        QCOMPARE(transformed(instances.tests, &TestResult::outcome),
                 QStringList(2, "correct on GTX 1060 6GB MIG 1g.1gb"));
        useDriver("580.95.05|13000|%1|Tesla C2075|20|NVIDIA GeForce RTX 4090|89");
        const auto outcomeAt = [](const QString& address) {
            return testKernel({.pciAddress = address, .cudaIndex = 0}, std::chrono::seconds(120), {}).passed();
        };
        QVERIFY(outcomeAt("0000:0b:00.0"));
        QVERIFY(!outcomeAt("0000:0a:00.0"));
        QVERIFY(!outcomeAt("0000:0c:00.0"));
    }

    void skipsACardFromBeforeKepler()
    {
        useDriver("390.157|9010|%1|GeForce GTX 560|21");
        const TestRun run = runTests(std::nullopt, {}, {}).run;
        QCOMPARE(causesOf(run.findings), "gpu-too-old");
        QCOMPARE(run.tests.value(0).status, TestStatus::Skipped);
    }

    void ignoresBriefGpuLoadAtStartup()
    {
        QVERIFY(!runWith("ecc").tests.value(0).busy);
        QVERIFY(runWith("busy").tests.value(0).busy);
    }

    // Copy rates of healthy cards, from BabelStream's results and NVIDIA's sample, over their nominal peaks.
    void asksNoMoreOfMemoryThanHealthyCardsGive()
    {
        for (const double share : {194.0 / 288, 180.0 / 240, 239.6 / 320})
            QCOMPARE_GE(share, limits::minMemoryFraction);
        QCOMPARE_LT(0.5, limits::minMemoryFraction); // one memory channel of two
    }

    void isSkippedWithNoCard()
    {
        SKIP_WITH_REAL_CARD();
        const auto [run, charts] = runTests(std::nullopt, {}, {});
        QCOMPARE_EQ(run.tests.size(), 1);
        QCOMPARE_EQ(run.tests[0].status, TestStatus::Skipped);
        QVERIFY(charts.isEmpty());
    }

    // The double's clock takes 100 ns for an instruction of one thread, and for a byte on the link.
    void countsTheWorkThatWasDone()
    {
        const Speeds speeds = runWith({}).tests.first().speeds;
        const auto isNear = [](double found, double expected) { return qAbs(found / expected - 1) < 0.01; };
        QVERIFY(isNear(speeds.arithmetic.card, 2 * 128 / (175 * 100.0))); // 175 instructions for one round
        QVERIFY(isNear(speeds.memory.card, 32 / (13 * 100.0)));
        QVERIFY(isNear(speeds.toCard.card, 0.01));
        QVERIFY(isNear(speeds.fromCard.card, 0.01));
        QVERIFY(isNear(speeds.arithmetic.limit, 0.0256));
        QVERIFY(isNear(speeds.memory.limit, 0.032));
        QVERIFY(isNear(speeds.toCard.limit, 0.5));
        // With time to spare it takes more rounds, and so comes closer to two operations an instruction.
        QCOMPARE_GT(runWith("fast").tests.first().speeds.arithmetic.card, 11 * speeds.arithmetic.card);
    }

    void knowsTheLimitsOfRealCards()
    {
        QCOMPARE(qRound(limits::arithmetic(52, 8, 1'178'000)), 2413); // GTX 960
        QCOMPARE(qRound(limits::memory(3'505'000, 128)), 112);
        QCOMPARE(qRound(limits::arithmetic(80, 108, 1'410'000)), 19492); // A100
        QCOMPARE(qRound(limits::arithmetic(35, 15, 745'000)), 4291);     // Tesla K40
        QCOMPARE(limits::arithmetic(130, 100, 1'000'000), 0);
        QCOMPARE(qRound(limits::transfer(4, 16)), 32);
    }

    void doesNotFailAHealthyCard()
    {
        QVERIFY(runWith("nearly-full").passed());
        const TestRun laptop = runWith("laptop");
        QVERIFY(laptop.passed());
        QCOMPARE_EQ(laptop.tests[0].speeds.toCard.limit, 0);
        QCOMPARE(laptop.tests[0].steady, !platform::isOnBattery());
        const TestRun busy = runWith("busy");
        QVERIFY(busy.passed());
        QVERIFY(!busy.tests[0].steady);
        for (const char* fault : {"full", "exclusive"}) {
            const TestRun run = runWith(fault);
            QVERIFY(!run.failed());
            QVERIFY(!run.passed());
            QCOMPARE(run.tests[0].outcome(), "could not tell");
        }
    }

    void fails_data()
    {
        QTest::addColumn<QString>("title");
        const auto wrong = [](const char* fault, const QString& step) {
            QTest::newRow(fault) << "wrong number in " + step;
        };
        wrong("wrong-number", "vector arithmetic");
        wrong("bad-link", "the timing of transfers");
        QTest::newRow("hang-in-kernel") << "stopped answering during vector arithmetic";
        QTest::newRow("crash-in-kernel") << "crashed during vector arithmetic";
        QTest::newRow("crash") << "crashed during the start of the test";

        wrong("mutate:%y, %x, %factor, %y>%y, %y, %factor, %x", "vector arithmetic");
        wrong("mutate:%index, %row, %size, %column>%index, %column, %size, %row", "the matrix product");
        wrong("mutate:bar.sync 0; // filled>", "the matrix product");
        wrong("mutate:bar.sync 0; // used>", "the matrix product");
        wrong("mutate:%down, %down, 64>%down, %down, 4", "the matrix product");
        wrong("mutate:%value, %index, 2654435761>%value, %thread, 2654435761", "the memory test");
        wrong("mutate:%differs, %found, %expected>%differs, %found, %found", "the memory test");
        wrong("mutate:fma.rn.f32 %x7, %x7, %f, %a;>", "the timing of arithmetic");
        wrong("mutate:[%target], {%a, %b, %c, %d}>[%target], {%a, %b, %d, %c}", "the timing of memory");
        QTest::newRow("mutate:%outside, %index, %count>%outside, 0, 1") << "an error during vector arithmetic";
        QTest::newRow("mutate:%row_inside, %row, %size>%row_inside, 0, 1") << "an error during the matrix product";
        QTest::newRow("mutate:%rounds, %rounds, 1>%rounds, %rounds, 0") << "an error during the timing of arithmetic";

        wrong("one-block-short:vector_arithmetic", "vector arithmetic");
        wrong("one-block-short:matrix_product", "the matrix product");
        wrong("one-block-short:write_pattern", "the memory test");
        wrong("one-block-short:count_mismatches", "the memory test");
        wrong("one-block-short:arithmetic_rate", "the timing of arithmetic");
        wrong("one-block-short:memory_rate", "the timing of memory");
        wrong("swap-parameters:vector_arithmetic", "vector arithmetic");
        wrong("swap-parameters:matrix_product", "the matrix product");
        wrong("swap-parameters:memory_rate", "the timing of memory");
    }

    void fails()
    {
        QFETCH(const QString, title);
        const TestRun run = runWith(QTest::currentDataTag(), title.startsWith("stopped") ? 4 : 120);
        QVERIFY(run.failed());
        QVERIFY2(run.findings.value(0).title().endsWith(title), qPrintable(run.findings.value(0).title()));
        QVERIFY(chartsOf(run).isEmpty());
    }

    void namesTheCauseInAFrameworksWords()
    {
        const auto faultNamedIn = [](const QString& said) {
            return testMessageFor(diagnoseOutput(said).value_or(Finding()).cause);
        };
        QCOMPARE(faultNamedIn("cudaErrorInsufficientDriver: CUDA driver version is insufficient"),
                 "framework-old-driver");
        QCOMPARE(faultNamedIn("Could not locate cudnn_ops_infer64_8.dll"), "framework-cudnn");
        QCOMPARE(faultNamedIn("libcudnn.so.8: cannot open shared object file"), "framework-cudnn");
        QCOMPARE(faultNamedIn("Loaded runtime CuDNN library: 8.5.0 but source was compiled with: 8.6.0"),
                 "framework-cudnn-mismatch");
        QCOMPARE(faultNamedIn("INTERNAL: libdevice not found at ./libdevice.10.bc"), "framework-no-compiler");
        QCOMPARE(faultNamedIn("Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open "
                              "shared object file"),
                 nullptr);
    }
};

GEARCHECK_SUITE(DriverKernelTest)

} // namespace gearcheck::tests

#include "DriverKernelTest.moc"
