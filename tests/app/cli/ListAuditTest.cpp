#include "core/catalog/CatalogFiles.h"
#include "core/util/Lists.h"
#include "tests/app/cli/UsersEnvironment.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// What becomes of the resolver's list, for packages that the catalog does not know.
class ListAuditTest : public QObject {
    Q_OBJECT

    QStringList options(const QString& request, const char* card, const char* driver) const
    {
        return QStringList{"install", "--dry-run", "--env", m_home / "new", "--gpu", card, "--driver", driver} +
               loopbackOptions() + request.split(' ');
    }

    Answer onNewDriver(const QString& request) const { return cli(options(request, "RTX 5070", "591.44")); }
    Answer onOldDriver(const QString& request) const { return cli(options(request, "RTX 3060", "550.163.01")); }

    // Empty if the list lacks it. A failure gives its message instead.
    static QString listed(const Answer& answer, const QString& package)
    {
        if (answer.has("/error"))
            return answer["/error/message"];
        for (const Json& change : answer.json.at("packages")) {
            if (change.at("name").get<QString>() == package)
                return change.at("after").get<QString>();
        }
        return {};
    }

    static QStringList titlesOf(const Answer& answer)
    {
        return transformed(answer.json.value("findings", Findings()), &Finding::title);
    }

    Sandbox m_home;

private Q_SLOTS:
    void packageChoosesTheFramework_data()
    {
        QTest::addColumn<QString>("request");
        QTest::newRow("named") << "torch --with engine";
        QTest::newRow("as a dependency") << "--with engine";
    }

    void packageChoosesTheFramework()
    {
        QFETCH(const QString, request);
        const Answer answer = onNewDriver(request);
        QCOMPARE(listed(answer, "engine"), "3.0");
        QCOMPARE(listed(answer, "torch"), onWindows() ? "2.14.0+cu130" : "2.14.0");
        QCOMPARE(answer["/frameworks/0/flavour"], "cu130");
        QCOMPARE(answer["/whyThisRelease/text"], "This release was chosen because engine 3.0 needs torch==2.14.0.");
        QVERIFY2(answer["/pins"].contains("\"torchvision==0.29.2\""), qPrintable(answer["/pins"]));
    }

    void machineBoundsTheChoice()
    {
        const Answer ownIndex = onOldDriver("--with engine==2.0");
        QCOMPARE(ownIndex["/frameworks/0/version"], "2.10.0");
        QCOMPARE(listed(ownIndex, "nvidia-cudnn-cu13"), "");
        QCOMPARE(listed(onOldDriver("--with needs-old-torch"), "torch"), "2.14.1+cu126");
        if (!onWindows())
            QCOMPARE(listed(onOldDriver("--with engine --ordinary-index"), "engine"), "2.0");
    }

    void resolvesOnceIfTheFirstListFits()
    {
        if (onWindows())
            QSKIP("CUDA builds for Windows are on another index than the one that is asked first.");
        resetServer();
        QCOMPARE(listed(onNewDriver("torch --with engine"), "engine"), "3.0");
        QCOMPARE(askServer("asked").split('\n').count("simple/engine/"), 2); // to choose, and for the file's URL
    }

    void companionFollowsTheFramework()
    {
        QCOMPARE(listed(onNewDriver("torch==2.16.0 --with decodes"), "torchcodec"), "1.0.0");
        const Answer older = onNewDriver("torch==2.10.0 --with decodes");
        QCOMPARE(listed(older, "torchcodec"), "0.10.0");
        QVERIFY(titlesOf(older).contains("torchcodec needs FFmpeg"));
    }

    void cudaThatCannotRunIsRuledOut()
    {
        QCOMPARE(listed(onNewDriver("--with booster"), "booster"), "3.0");
        const Answer older = onOldDriver("--with booster");
        QCOMPARE(listed(older, "booster"), "2.0");
        QCOMPARE(titlesOf(older),
                 {"Other releases were chosen: booster 3.0 needs CUDA 13, which driver 550.163.01 cannot run"});
        QCOMPARE(listed(cli(options("--with booster", "GTX 1070", "580.95")), "booster"), "2.0");
        QCOMPARE(listed(onOldDriver("--with booster --cpu"), "booster"), "3.0");
        QCOMPARE(listed(onOldDriver("--with either-cuda"), "nvidia-loader-cu13"), "1.0");
    }

    void refusesWhatNoBoundMendsUnlessItIsAccepted()
    {
        const Answer refused = onOldDriver("--with needs-cuda-13");
        REQUIRE_STATUS(refused, 3);
        QCOMPARE(refused["/error/cause"], "driver-too-old");
        QVERIFY2(refused["/error/hint"].contains("Update the driver to 5"), refused.text());
        QVERIFY2(refused["/error/hint"].endsWith("add --accept needs-cuda-13."), refused.text());
        const Answer accepted = onOldDriver("--with needs-cuda-13 --accept needs-cuda-13");
        QCOMPARE(listed(accepted, "nvidia-cudnn-cu13"), "9.0");
        QCOMPARE(titlesOf(accepted), {"needs-cuda-13 1.0 needs CUDA 13, which driver 550.163.01 cannot run"});
    }

    void auditsABundleToo()
    {
        const Answer bundle = cli(QStringList{"bundle", "--with", "booster", "--to", m_home / "bundle", "--dry-run",
                                              "--gpu", "RTX 3060", "--driver", "550.163.01"} +
                                  loopbackOptions());
        QVERIFY2(bundle["/lock/wheels"].contains("booster-2.0"), bundle.text());
    }

    void roundsEnd()
    {
        resetServer();
        const Answer answer = onOldDriver("--with hydra");
        QCOMPARE(answer["/error/message"], "hydra 12.0 needs CUDA 13, which driver 550.163.01 cannot run");
        const QByteArrayList asked = askServer("asked").split('\n');
        QVERIFY(asked.contains("simple/nvidia-head7-cu13/"));
        QVERIFY(!asked.contains("simple/nvidia-head1-cu13/"));
    }

    void oneCudaServesTheWholeSet()
    {
        const Answer packageMoves = onNewDriver("torch==2.10.0 --with booster");
        QCOMPARE(listed(packageMoves, "booster"), packageMoves["/cuda"].startsWith("12") ? "2.0" : "3.0");
        const Answer setMoves = onNewDriver("torch --with needs-cuda-12");
        QVERIFY2(setMoves["/cuda"].startsWith("12."), setMoves.text());
        QCOMPARE(listed(setMoves, "nvidia-cudnn-cu13"), "");
        QCOMPARE(onNewDriver("--with needs-cuda-12 --with needs-cuda-13")["/error/message"],
                 "needs-cuda-13 1.0 and needs-cuda-12 1.0 need different versions of CUDA");
    }

    void placeholdersAreKeptOut()
    {
        QCOMPARE(listed(onNewDriver("--with attention"), "attention"), "1.0");
        QCOMPARE(onNewDriver("--with mslk")["/error/message"], "mslk 0.0.0 is a placeholder with no working code");
    }

    void twinsDoNotOverwriteTheSetsBuild()
    {
        const Answer omitted = onOldDriver("--with xgboost-cu12==3.2.0 --with wants-cpu-twin");
        QCOMPARE(listed(omitted, "xgboost-cu12"), "3.2.0");
        QCOMPARE(listed(omitted, "xgboost"), "");
        QCOMPARE(titlesOf(onNewDriver("--with opencv-python --with opencv-python-headless")),
                 {"opencv-python-headless and opencv-python write to the same files"});
    }

    void anOldWheelDoesNotStandInForANewSource()
    {
        for (const QString package : {"went-source", "went-native"}) {
            const Answer refused = onNewDriver("--with " + package);
            QVERIFY2(refused["/error/hint"].endsWith("--allow-source " + package + '.'), refused.text());
        }
        QCOMPARE(listed(onNewDriver("--with went-native --allow-source went-native"), "went-native"), "2.0");
        QCOMPARE(titlesOf(onNewDriver("--with takes-native")), {"went-native 1.0 is far behind its newest release"});
    }

    void aDependencyCatchesUpUnlessThatCostsTheRequestedPackage()
    {
        QCOMPARE(listed(onNewDriver("--with takes-compiler"), "compiler"), "1.0");
        const Answer kept = onNewDriver("--with takes-lagging");
        QCOMPARE(listed(kept, "takes-lagging"), "2.0");
        QCOMPARE(titlesOf(kept), {"lagging 1.0 is far behind its newest release"});
    }

    void staysOnTheOrdinaryIndexIfTheOtherIsOutOfReach()
    {
        if (onWindows())
            QSKIP("The ordinary index has no CUDA builds for Windows.");
        const Answer answer = onOldDriver("--with needs-old-torch --framework-index " + server("forbidden/whl"));
        QCOMPARE(listed(answer, "torch"), "2.10.0");
        QVERIFY2(titlesOf(answer).join(' ').contains("forbidden/whl"), answer.text());
    }

    void anOldReleaseIsFineForAReason()
    {
        for (const char* request : {"--with went-native<2", "--with caps-native"}) {
            const Answer answer = onNewDriver(request);
            QCOMPARE(listed(answer, "went-native"), "1.0");
            QCOMPARE(titlesOf(answer), QStringList());
        }
        QCOMPARE(titlesOf(onNewDriver("--with lagging --with gadget<2")),
                 {"lagging 1.0 is far behind its newest release"});
    }

    void namesTheNeedsThatCollide()
    {
        const Answer aged = onNewDriver("--with takes-old --with lagging");
        QCOMPARE(aged["/error/message"], "No releases of takes-old and lagging that run here fit together.");
        const Answer answer = onNewDriver("--with engine>=2 --with rival-engine");
        QCOMPARE(answer["/error/message"], "No releases of engine and rival-engine that run here fit together.");
        QVERIFY(answer["/error/hint"].contains("its own environment"));
    }

    void hintsAtNoPythonThatFitsOnlyAnAncientRelease()
    {
        QVERIFY(!onNewDriver("--with old-wheels").has("/error/pythonThatFits"));
        QCOMPARE(onNewDriver("--with old-wheels==1.0")["/error/pythonThatFits"], "3.9");
        QCOMPARE(onNewDriver("--with left-behind")["/error/pythonThatFits"], "3.10");
    }

    void blamesTheDependencyThatHasNoWheel()
    {
        QCOMPARE(onNewDriver("--with speaks")["/error/packageWithoutWheel"], "only-source");
    }

    // Last, since the catalog stays loaded for the programs that this suite starts.
    void usesAReleaseThatCameOutAfterTheCatalog()
    {
        Json catalog = builtInCatalogFiles();
        Json& releases = catalog["files"]["torch"]["releases"];
        const auto newest = releases.at(0).at("version").get<QString>();
        while (Version(releases.at(0).at("version").get<QString>()) >= Version("2.15"))
            releases.erase(0);
        writeFile(m_home / "catalog.json", dumpJson(catalog));
        REQUIRE_STATUS(cliProcess({"catalog", "load", m_home / "catalog.json"}), 0);
        if (onWindows())
            QSKIP("The later releases have none of the flavours that this catalog knows.");

        const Answer alone = cliProcess(options("torch", "RTX 5070", "591.44"));
        QCOMPARE(listed(alone, "torch"), newest);
        QCOMPARE(titlesOf(alone), {"PyTorch " + newest + " is newer than the catalog"});
        QCOMPARE(listed(cliProcess(options("--with rival-engine", "RTX 5070", "591.44")), "torch"), "2.15.0");
        QCOMPARE(listed(cliProcess(options("torch", "RTX 3060", "550.163.01")), "torch"), "2.14.1+cu126");
    }
};

GEARCHECK_SUITE(ListAuditTest)

} // namespace gearcheck::tests

#include "ListAuditTest.moc"
