#include "core/diagnose/Rules.h"
#include "core/pep/Requirement.h"
#include "core/plan/Exports.h"
#include "core/plan/Planner.h"
#include "core/util/Lists.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

namespace gearcheck::tests {

class SetsTest : public QObject {
    Q_OBJECT

    static Plan plan(const PlanRequest& request, const QString& card, const QString& os = "linux",
                     const QString& driver = "580.95")
    {
        return makePlan(request, described({card}, driver, os), frozenCatalog());
    }

    // As an installer would: the newest cuDNN and cuBLAS that the catalog's ranges and the plan's caps allow.
    static Environment installed(const Plan& plan)
    {
        const Catalog& catalog = Catalog::current();
        Environment environment{.interpreter = "python"};
        QList<std::pair<InstalledFramework, const Build*>> builds;
        std::map<QString, QStringList> ranges{{"cudnn", transformed(plan.requirements.filter("nvidia-cudnn-cu"),
                                                                    [](const QString& cap) { return cap.mid(17); })}};
        for (const PlannedFramework& planned : filtered(plan.frameworks, &PlannedFramework::onCard)) {
            const Build* build =
                findBy(catalog.release(planned.name, planned.version)->builds, &Build::flavour, planned.flavour);
            builds.emplace_back(InstalledFramework{planned.name, planned.wheelVersion, build->cuda}, build);
            for (const auto& [library, range] : build->targetFor(plan.os)->shares)
                ranges[library] << range;
        }
        const auto newest = [&](const QString& library, QStringList versions) {
            for (const QString& pin : ranges[library].filter(QRegularExpression("^==[0-9.]+$")))
                versions << pin.mid(2);
            const QString* found = findIf(versions, [&](const QString& one) {
                return Specifier::of(ranges[library].join(',')).admits(Version(one));
            });
            return VersionedPath{"file", found ? Version(*found) : Version()};
        };
        for (auto& [framework, build] : builds) {
            const Ranges& own = build->targetFor(plan.os)->shares;
            if (own.contains("cudnn"))
                framework.libraries << LibraryUse{"libcudnn.so.9",
                                                  newest("cudnn", {"9.29.0.40", "9.10.2.21", "8.9.7.29"})};
            if (own.contains("cublas") && plan.cuda.part(0) == 12)
                framework.libraries << LibraryUse{"libcublas.so.12", newest("cublas", {"12.9.3.13", "12.8.4.1"})};
            environment.frameworks << framework;
        }
        return environment;
    }

private Q_SLOTS:
    // Of the shipped catalog, since this must hold whatever its data.
    void everyPlanPassesTheDashboardsCheck()
    {
        const Catalog& catalog = Catalog::current();
        const QStringList drivers{"418.96", "470.256", "535.104", "560.94", "572.61", "581.57", "620.70"};
        QRandomGenerator random(7);
        const auto anyOf = [&](const auto& list) { return list[random.bounded(list.size())]; };
        int plans = 0;
        for (int round = 0; round < 500; ++round) {
            QStringList cards;
            PlanRequest request;
            for (int count = round % 5 == 0 ? 2 : 1; count > 0; --count)
                cards << QString("sm_%1").arg(anyOf(catalog.chips).capability);
            for (int count = round % 3 == 0 ? 2 : 1; count > 0; --count) {
                const Framework framework = anyOf(catalog.frameworks);
                request.specs << framework.name +
                                     anyOf(QStringList{"", "", "<=" + anyOf(framework.releases).version.text()});
            }
            Machine machine = described(cards, anyOf(drivers), anyOf(QStringList{"linux", "windows", "wsl2"}));
            const Plan chosen = makePlan(request, machine, catalog);
            const QByteArray name = (cards + request.specs).join(' ').toUtf8() + ' ' + QByteArray::number(round);
            if (chosen.route == Route::None) {
                QVERIFY2(worstSeverity(chosen.findings) == Severity::Error, name);
                continue;
            }
            machine.os = chosen.os;
            for (const Finding& finding : chosen.findings) {
                if (finding.message.id == "plan-card-left-out")
                    machine.gpus.removeIf([&](const Gpu& gpu) { return gpu.name == finding.subject.card; });
            }
            const Findings findings = diagnoseEnvironment(installed(chosen), machine, catalog);
            QVERIFY2(worstSeverity(findings) == Severity::Info &&
                         !findBy(findings, &Finding::message, Message{"build-unknown"}),
                     name + ' ' + causesOf(findings).toUtf8());
            ++plans;
        }
        QCOMPARE_GT(plans, 200);
    }

    void severalFrameworksShareOneCudaOrAreSplit()
    {
        const Plan shared = plan({{"torch<2.17", "tensorflow<2.23"}}, "RTX 4090");
        QCOMPARE(shared.cuda.part(0), 12);
        QCOMPARE(shared.frameworks.value(0).flavour.left(4), "cu12");

        const Plan apart = plan({{"tensorflow==1.15.*", "jax"}}, "Tesla V100");
        QCOMPARE_EQ(apart.route, Route::None);
        QVERIFY(apart.separate);
        QCOMPARE(transformed(apart.alternatives, [](const Plan& one) { return one.cuda.part(0); }),
                 QList<qint64>({10, 12}));

        const Plan mixed = plan({.specs = {"jax"}, .onProcessor = {"tensorflow"}}, "GTX 1080");
        QCOMPARE(mixed.requirements.filter("tensorflow-cpu==").size(), 1);
        QVERIFY(mixed.requirements.contains("nvidia-cudnn-cu12<9.11"));
        QVERIFY(plan({{"jax"}}, "RTX 2080").requirements.filter("cudnn").isEmpty());
    }

    void extrasConstrainTheSet()
    {
        const Plan whisper = plan({{"torch"}, {"faster-whisper", "rich"}}, "RTX 4090");
        QCOMPARE(whisper.cuda.part(0), 12);
        QVERIFY(whisper.wired);
        QVERIFY(!whisper.requirements.filter("ctranslate2==").isEmpty());
        QCOMPARE(whisper.findings.value(0).evidence, QStringList{"rich"});
        QCOMPARE(plan({.extras = {"xformers==0.0.30"}}, "RTX 4090").frameworks.value(0).version.text(), "2.7.0");
        QCOMPARE_EQ(plan({{"torch==2.2.2"}, {"numpy>=2"}}, "RTX 4090").route, Route::None);
        QCOMPARE(plan({{"torch"}, {"cupy-cuda12x"}}, "RTX 4090").frameworks.size(), 2);
        QCOMPARE(causesOf(plan({.extras = {"flash-attn"}}, "RTX 2080").findings), "gpu-too-old");
        QCOMPARE_EQ(plan({.extras = {"triton"}}, "RTX 4090", "windows").route, Route::Wsl2);
    }

    void oldFrameworksTakeCudaFromCondaAndAnOldPython()
    {
        const Plan old = plan({{"tensorflow==2.10.1"}}, "RTX 3060", "windows");
        QCOMPARE(old.conda, QStringList({"cudatoolkit=11.2", "cudnn=8.1"}));
        QCOMPARE(old.python.text(), "3.10");
        QVERIFY(old.wired);
        QVERIFY(old.requirements.contains("numpy<2"));
        QVERIFY(old.reasons.contains(Message{"reason-conda-cuda"}));
        QCOMPARE(plan({{"tensorflow==2.6.2"}}, "RTX 3060").requirements.first(), "tensorflow==2.6.2");
    }

    void windowsRoutesToWslBesideTheAlternatives()
    {
        const Plan routed = plan({{"tensorflow"}}, "RTX 3060", "windows");
        QCOMPARE_EQ(routed.route, Route::Wsl2);
        QVERIFY(!routed.cost.text().isEmpty());
        QCOMPARE(routed.alternatives.size(), 2);
        QCOMPARE(routed.alternatives[0].summary(), "TensorFlow 2.10.1 for CUDA 11.2");
        QCOMPARE_EQ(routed.alternatives[1].route, Route::Cpu);
        QCOMPARE(causesOf(plan({{"jax"}}, "Quadro M4000", "windows").findings), "windows-unsupported wsl-unavailable");
    }

    void exportsForLinuxWhatGoesIntoWsl()
    {
        const Plan inWsl = plan({{"jax"}}, "RTX 3060", "windows", "581.57");
        QCOMPARE(asCommands(inWsl, Shell::Cmd), asCommands(inWsl, Shell::Sh));
    }

    void namesTheSmallestChange()
    {
        QCOMPARE(plan({{"torch==2.1.2"}}, "RTX 5070").findings.value(0).fix(),
                 "Ask for torch==2.7.0, the nearest release that runs.");
        QCOMPARE(causesOf(plan({{"torch"}}, "RTX 5090", "linux", "535.104").findings), "driver-too-old");
        QCOMPARE(plan({{"torch"}}, "sm_200").findings.value(0).message.id, "plan-card-unknown");
        const Finding aged =
            plan({.specs = {"torch"}, .today = frozenCatalog().date.addYears(1)}, "RTX 4090").findings.value(0);
        QCOMPARE(aged.title(), "The catalog is out of date");
        QVERIFY(aged.explanation().contains("age in days: 365"));
    }
};

GEARCHECK_SUITE(SetsTest)

} // namespace gearcheck::tests

#include "SetsTest.moc"
