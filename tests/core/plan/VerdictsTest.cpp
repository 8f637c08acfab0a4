#include "core/plan/Planner.h"
#include "core/plan/Repair.h"
#include "core/util/Lists.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <span>

namespace gearcheck::tests {

// What a plan says of a card must be true of it, also where the catalog knows less than all.
class VerdictsTest : public QObject {
    Q_OBJECT

    static Plan plan(PlanRequest request, const QString& card, const QString& driver = "580.95.05",
                     const QString& os = "linux")
    {
        request.today = frozenCatalog().date;
        return makePlan(request, described({card}, driver, os), frozenCatalog());
    }

    static QString outcome(const Plan& made)
    {
        const auto named = [](const PlannedFramework& one) -> QString {
            return one.name + ' ' + one.wheelVersion.text();
        };
        return made.route == Route::None ? causesOf(made.findings) : transformed(made.frameworks, named).join(", ");
    }

    static QString reasonsOf(const Plan& made) { return transformed(made.reasons, &Message::text).join('\n'); }

    static QStringList idsOf(const Plan& made)
    {
        return transformed(made.findings, [](const Finding& finding) { return finding.message.id; });
    }

private Q_SLOTS:
    void everyGroupOfKernelsMustRun()
    {
        QCOMPARE(outcome(plan({{"tensorflow>=2.17"}}, "H100", "535.183.01")), "driver-too-old");
        QCOMPARE(outcome(plan({{"tensorflow"}}, "H100", "535.183.01")), "tensorflow 2.16.2");
        QCOMPARE(outcome(plan({{"tensorflow"}}, "H100", "550.127.05")), "tensorflow 2.18.1");
        QCOMPARE(outcome(plan({{"tensorflow"}}, "A100", "535.183.01")), "tensorflow 2.22.1");
        const Plan current = plan({{"tensorflow"}}, "H100");
        QCOMPARE(outcome(current), "tensorflow 2.22.1");
        QCOMPARE(current.reasons.value(0).id, "reason-card-some-ptx");
    }

    void ptxForOneCardReachesNoOther()
    {
        const Plan refused = plan({{"tensorflow==2.20.0"}}, "RTX 5090");
        QCOMPARE(outcome(refused), "gpu-too-new");
        QCOMPARE(refused.findings.value(0).fix(), "Ask for tensorflow==2.21.0, the nearest release that runs.");
        QCOMPARE(outcome(plan({{"tensorflow==2.20.0"}}, "H100")), "tensorflow 2.20.0");
    }

    void aFaultMayStrikeSomeCardsOnly()
    {
        const Plan around = plan({{"tensorflow"}}, "B200");
        QCOMPARE(outcome(around), "tensorflow 2.21.0");
        QCOMPARE(around.reasons.last().text(), "The newer release 2.22.1 is reported to fail on this GPU.");
        QCOMPARE(outcome(plan({{"tensorflow==2.22.0"}}, "B200")), "broken-build");
        QCOMPARE(outcome(plan({{"tensorflow"}}, "RTX 5090")), "tensorflow 2.22.1");
        QCOMPARE(outcome(plan({{"jax==0.4.30"}}, "RTX 5090")), "gpu-too-new");
        QCOMPARE(outcome(plan({{"jax==0.4.30"}}, "H100")), "jax 0.4.30");
    }

    void plansAReleaseNewerThanTheCatalog()
    {
        const Plan patch = plan({{"tensorflow==2.22.7"}}, "RTX 4090");
        QCOMPARE(patch.requirements.value(0), "tensorflow[and-cuda]==2.22.7");
        QCOMPARE(idsOf(patch), QStringList{"plan-newer-than-catalog"});
        for (const char* spec : {"torch==2.17.0", "torch>=2.17", "torch==2.17.*", "torch>2.16.0"}) {
            const Plan later = plan({{spec}, {"torchvision"}}, "RTX 4090");
            QCOMPARE(later.requirements, QStringList({spec, "torchvision>=0.29.2", "numpy", "torchvision"}));
            QCOMPARE(idsOf(later), QStringList{"plan-newer-than-catalog"});
            QCOMPARE(reasonsOf(later), "");
        }
        QCOMPARE(outcome(plan({{"torch==2.17.0+cu135"}}, "RTX 4090", "581.57", "windows")), "torch 2.17.0+cu135");
        QCOMPARE(plan({{"jax>0.12.1"}}, "RTX 4090").requirements.value(0), "jax[cuda12]>0.12.1");
        QCOMPARE(outcome(plan({{"torch==2.17.0"}, {"triton"}}, "RTX 4090")), "torch 2.17.0");
        QCOMPARE(outcome(plan({{"torch"}, {"torchvision==0.32.0"}}, "RTX 4090")), "torch 2.16.0");
    }

    void refusesANewerReleaseOnlyAsAGuess()
    {
        const Plan refused = plan({{"torch==2.17.0"}}, "GTX 1060");
        QCOMPARE(outcome(refused), "gpu-too-old unknown");
        QCOMPARE(refused.findings.value(0).title(), "Possibly: No build of torch==2.17.0 runs on the GTX 1060");
        QCOMPARE(plan({{"torch==2.17.0+cu118"}}, "RTX 5090").route, Route::None);
    }

    void keepsAnInstalledReleaseNewerThanTheCatalog()
    {
        const auto beside = [](const QString& torch, const QString& card) {
            PlanRequest request{{"onnxruntime"}};
            keepInstalledFrameworks(request, {.frameworks = {{"torch", Version(torch), Version("13.5")}}}, {});
            return plan(request, card);
        };
        QCOMPARE(outcome(beside("2.17.0", "RTX 4090")), "onnxruntime 1.32.0, torch 2.17.0");
        QCOMPARE(outcome(beside("2.17.0+cu135", "RTX 4090")), "onnxruntime 1.32.0, torch 2.17.0+cu135");
        QCOMPARE(outcome(beside("2.18.0.dev20270101+cu135", "RTX 4090")), "onnxruntime 1.32.0");
        QCOMPARE(idsOf(beside("2.17.0", "GTX 1060")), QStringList{"plan-replaces-newer"});
    }

    void acceptsForwardCompatibility()
    {
        Machine server = described({"H100"}, "535.183.01");
        QCOMPARE(outcome(makePlan({{"torch==2.16.0"}}, server, frozenCatalog())), "driver-too-old");
        server.driver.cuda = Version("13.0");
        QCOMPARE(outcome(makePlan({{"torch==2.16.0"}}, server, frozenCatalog())), "torch 2.16.0");
    }

    void anUnknownCudnnSharesWithNothing()
    {
        Catalog catalog = frozenCatalog();
        QList<Release>& releases = catalog.frameworks.first().releases;
        for (Release& release : std::span(releases).first(static_cast<std::size_t>(releases.size() - 1))) {
            for (Build& build : release.builds) {
                build.cudnn = {};
                for (auto& [system, target] : build.systems)
                    target.shares.erase("cudnn");
            }
        }
        const Machine machine = described({"RTX 4090"}, "580.95.05");
        QVERIFY(makePlan({{"torch", "jax"}}, machine, catalog).separate);
        QCOMPARE(makePlan({{"torch", "cupy"}}, machine, catalog).route, Route::Native);
        QVERIFY(!outcome(plan({{"torch", "jax"}}, "T4", "470.256.02")).contains("1.12"));
    }

    void judgesAnExtraByItsKernels()
    {
        const auto chosen = [](const QString& card, const QString& driver) {
            const Plan made = plan({.extras = {"ctranslate2==4.9.4"}}, card, driver);
            return made.route == Route::None ? causesOf(made.findings) : made.requirements.first();
        };
        QCOMPARE(chosen("H100", "550.127.05"), "driver-too-old");
        QCOMPARE(chosen("H100", "570.86.10"), "ctranslate2==4.9.4");
        QCOMPARE(chosen("A100", "550.127.05"), "ctranslate2==4.9.4");
    }

    void givesTheRealReason()
    {
        const QString reasons = reasonsOf(plan({{"torch", "tensorflow"}}, "RTX 5090"));
        QVERIFY2(reasons.contains("TensorFlow 2.22.1 needs another NCCL than the rest of the set"),
                 qPrintable(reasons));
        QVERIFY2(!reasonsOf(plan({{"torch", "cupy"}}, "RTX 4090")).contains("one cuDNN"), "CuPy uses none");
        QCOMPARE(plan({.extras = {"some-gpu-library"}}, "RTX 4090").reasons,
                 QList<Message>{{"reason-card-need-unknown"}});
    }

    void torchcodecMovesWithPyTorch()
    {
        const Plan made = plan({{"torch==2.10.0"}, {"torchcodec"}}, "RTX 3060", "550.163.01");
        QCOMPARE(made.requirements.filter("torchcodec=").size(), 1);
        const Requirement bound = Requirement::of(made.requirements.filter("torchcodec=").first());
        QVERIFY(bound.admits(Version("0.10.0")));
        QVERIFY(!bound.admits(Version("1.0.0")));
        QCOMPARE(made.findings.value(0).title(), "torchcodec needs FFmpeg");
        QCOMPARE(outcome(plan({.extras = {"torchcodec==0.4.0"}}, "RTX 3060")), "torch 2.7.1");
        const Plan onWindows = plan({{"torch"}, {"torchcodec", "torchvision"}}, "RTX 3060", "581.57", "windows");
        QCOMPARE(onWindows.indexes.count("torchvision"), 1);
        QCOMPARE(onWindows.indexes.count("torchcodec"), 0);
    }

    void aFlavourMayHaveItsOwnCompanion()
    {
        const auto audioFor = [](const QString& spec) {
            return plan({{spec}, {"torchaudio"}}, "RTX 4090").requirements.filter("torchaudio==");
        };
        QCOMPARE(audioFor("torch==2.14.1+cu132"), QStringList{"torchaudio==2.11.1"});
        QCOMPARE(audioFor("torch==2.14.1"), QStringList{"torchaudio==2.11.0"});
    }
};

GEARCHECK_SUITE(VerdictsTest)

} // namespace gearcheck::tests

#include "VerdictsTest.moc"
