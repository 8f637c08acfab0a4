#include "core/plan/Planner.h"
#include "core/util/Lists.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class PlannerTest : public QObject {
    Q_OBJECT

    const Catalog& m_catalog = frozenCatalog();

private Q_SLOTS:
    void choosesTheNewestThatRuns_data()
    {
        QTest::addColumn<QString>("card");
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("os");
        QTest::addColumn<QString>("spec");
        QTest::addColumn<QString>("requirement");
        QTest::newRow("Pascal on a CUDA 13 driver")
            << "GTX 1060" << "580.95.05" << "linux" << "torch" << "torch==2.14.1+cu126";
        QTest::newRow("Pascal with no driver yet")
            << "GTX 1060" << "none" << "windows" << "torch" << "torch==2.14.1+cu126";
        QTest::newRow("Blackwell") << "RTX 5090" << "580.95.05" << "linux" << "torch<2.17" << "torch==2.16.0";
        QTest::newRow("Windows needs the own index")
            << "RTX 5090" << "581.57" << "windows" << "torch<2.17" << "torch==2.16.0+cu132";
        QTest::newRow("WSL2 takes Linux wheels") << "RTX 5090" << "581.57" << "wsl2" << "torch<2.17" << "torch==2.16.0";
        QTest::newRow("Blackwell on a CUDA 12 driver")
            << "RTX 5090" << "572.61" << "windows" << "torch" << "torch==2.11.0+cu128";
        QTest::newRow("minor-version compatibility")
            << "RTX 3060" << "535.104.05" << "linux" << "torch" << "torch==2.14.1+cu126";
        QTest::newRow("Kepler") << "Tesla K80" << "470.256.02" << "linux" << "torch" << "torch==2.3.1+cu118";
        QTest::newRow("a named flavour") << "RTX 3060" << "580.95.05" << "linux" << "Torch==2.7.1+cu118"
                                         << "torch==2.7.1+cu118";
    }

    void choosesTheNewestThatRuns()
    {
        QFETCH(const QString, card);
        QFETCH(const QString, driver);
        QFETCH(const QString, os);
        QFETCH(const QString, spec);
        QFETCH(const QString, requirement);
        const Plan plan = makePlan({{spec}}, described({card}, driver, os), m_catalog);
        QCOMPARE_EQ(plan.route, Route::Native);
        QCOMPARE(plan.requirements.first(), requirement);
        QCOMPARE(plan.indexes.contains("torch"), requirement.contains('+'));
    }

    void saysWhatADriverUpdateWouldUnlock()
    {
        const Plan plan = makePlan({{"torch<2.17"}}, described({"RTX 3060"}, "535.104.05"), m_catalog);
        QCOMPARE(plan.reasons.last().text(), "Driver 580 or later would allow the newer release 2.16.0.");
    }

    void saysWhyNothingFits()
    {
        const auto why = [&](const PlanRequest& request, const Machine& machine) {
            const Plan plan = makePlan(request, machine, m_catalog);
            return plan.route == Route::None && plan.requirements.isEmpty() ? causesOf(plan.findings) : "a plan";
        };
        QCOMPARE(why({{"torch==2.1.2"}}, described({"RTX 5070"}, "581.57", "windows")), "gpu-too-new");
        QCOMPARE(why({{"torch>=2.15"}}, described({"GTX 1060"}, "580.95.05")), "gpu-too-old");
        QCOMPARE(why({{"torch"}}, described({"RTX 5090"}, "470.57")), "driver-too-old");
        QCOMPARE(why({.specs = {"torch"}, .python = Version("3.6")}, described({"RTX 5090"}, "580.95.05")),
                 "python-unsupported");
        QCOMPARE(why({{"torch==0.4.1"}}, described({"RTX 5090"}, "580.95.05")), "unknown");
        Machine old = described({"RTX 5090"}, "580.95.05");
        old.glibc = Version("2.17");
        QCOMPARE(why({{"torch"}}, old), "system-too-old");
    }

    void keepsASuspectReleaseButNeverMovesToIt()
    {
        Catalog catalog = m_catalog;
        catalog.faults << Fault{"jax", "jax", ">0.4.31,<0.4.38", {"linux"}, "untried", 100, 0, true};
        const auto planned = [&](const char* installed, const QString& card) {
            PlanRequest request{{"jax<0.5"}};
            request.near["jax"].version = Version(installed);
            return makePlan(request, described({card}, "591.44"), catalog).frameworks.value(0).version.text();
        };
        QCOMPARE(planned("0.4.30", "RTX 5070"), "0.4.38");
        QCOMPARE(planned("0.4.33", "RTX 5070"), "0.4.33");
        QCOMPARE(planned("0.4.30", "RTX 3060"), "0.4.30");
    }

    void tellsAKeptReleaseFromTheNearest()
    {
        const auto reasonOn = [&](const QString& card) {
            PlanRequest request{{"torch"}};
            request.near["torch"].version = Version("2.5.1");
            const Plan plan = makePlan(request, described({card}, "580.95.05"), m_catalog);
            const Message* reason = findIf(plan.reasons, [](const Message& one) {
                return one.id == "reason-same-release" || one.id == "reason-nearest";
            });
            return reason ? reason->text() : QString();
        };
        QCOMPARE(reasonOn("RTX 3060"), "No other release is needed.");
        QCOMPARE(reasonOn("RTX 5070"), "It is as near to PyTorch 2.5.1 as will run.");
    }

    void namesTheLowestDriverThatWouldDo()
    {
        const Plan plan = makePlan({{"torch"}}, described({"RTX 5090"}, "535.104"), m_catalog);
        QCOMPARE(plan.findings.value(0).message.arguments.value(2), "570");
    }

    void takesARequestAtItsWord()
    {
        const Machine machine = described({"RTX 3060"}, "580.95.05");
        QCOMPARE(makePlan({{"torch==2.7.1+cpu"}}, machine, m_catalog).frameworks.value(0).flavour, "cpu");
        QCOMPARE(makePlan({{"torch==2.5.1"}, {"numpy==1.23.5"}}, machine, m_catalog).python.text(), "3.11");
        QCOMPARE(makePlan({{"torch"}, {"numpy==1.19.5"}}, machine, m_catalog).python.text(), "3.9");
        QCOMPARE(makePlan({{"torch==2.7.1"}, {"torchvision==0.15.2"}}, machine, m_catalog).findings.value(0).title(),
                 "No set has all of torch==2.7.1, torchvision==0.15.2");
    }

    void noticesADriverThatHasDroppedTheCard()
    {
        const auto causes = [&](const QString& card, const QString& driver) {
            return causesOf(makePlan({{"torch"}}, described({card}, driver, "windows"), m_catalog).findings);
        };
        QCOMPARE(causes("Tesla K80", "580.95"), "gpu-too-old");
        QCOMPARE(causes("GTX 1060", "591.44"), "gpu-too-old");
        QCOMPARE(causes("Tesla K80", "475.14"), "");
        QCOMPARE(causes("GTX 1060", "582.28"), "");
    }

    void offersTheProcessorOnlyWithNoCard()
    {
        const Plan plan = makePlan({{"torch"}}, described({"none"}, "none"), m_catalog);
        QCOMPARE_EQ(plan.route, Route::Cpu);
        QCOMPARE(causesOf(plan.findings), "no-gpu");
        QVERIFY(plan.requirements.first().endsWith("+cpu"));

        const Machine silent{.driver = {DriverState::Hung}};
        QCOMPARE_EQ(makePlan({{"torch"}}, silent, m_catalog).route, Route::None);
    }

    void namesTheCardThatIsLeftOut()
    {
        QCOMPARE(makePlan({{"torch"}}, described({"GTX 1060", "RTX 4090"}, "580.95.05"), m_catalog).cuda.text(),
                 "12.6");
        const Plan plan = makePlan({{"torch"}}, described({"GTX 1060", "RTX 5090"}, "580.95.05"), m_catalog);
        QCOMPARE(plan.findings.value(0).title(), "This build does not run on the GTX 1060");
        QCOMPARE_GE(plan.cuda, Version("12.8"));
    }

    void pypiFallbackNeverPicksACpuBuild()
    {
        const PlanRequest ordinary{.specs = {"torch"}, .ordinaryIndexOnly = true};
        const Plan onLinux = makePlan(ordinary, described({"GTX 1060"}, "580.95.05"), m_catalog);
        QCOMPARE(onLinux.summary(), "PyTorch 2.7.1 for CUDA 12.6");
        QVERIFY(onLinux.indexes.empty());
        QCOMPARE_EQ(makePlan(ordinary, described({"GTX 1060"}, "581.57", "windows"), m_catalog).route, Route::None);
    }

    void movesInstalledCompanionsAlong()
    {
        const Plan plan = makePlan({.specs = {"torch"}, .installed = {"torchvision"}},
                                   described({"GTX 1060"}, "580.95.05"), m_catalog);
        QCOMPARE(plan.requirements, QStringList({"torch==2.14.1+cu126", "torchvision==0.29.1", "numpy"}));
        QCOMPARE(plan.indexes.at("torchvision"), "https://download.pytorch.org/whl/cu126");
    }

    void aCompanionsVersionChoosesTheRelease()
    {
        const Plan plan =
            makePlan({{"torch"}, {"torchvision==0.20.0"}}, described({"RTX 3060"}, "580.95.05"), m_catalog);
        QCOMPARE(plan.frameworks.value(0).version.text(), "2.5.0");
        QVERIFY(!plan.reasons.contains(Message{"reason-newest"}));
    }
};

GEARCHECK_SUITE(PlannerTest)

} // namespace gearcheck::tests

#include "PlannerTest.moc"
