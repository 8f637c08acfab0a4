#include "core/environments/EnvironmentReader.h"
#include "core/install/Bundle.h"
#include "core/platform/Files.h"
#include "core/setup/EnvironmentActions.h"
#include "core/util/LogFile.h"
#include "tests/app/gui/User.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/Wheels.h"

#include <QClipboard>

namespace gearcheck::tests {

class WizardTest : public QObject {
    Q_OBJECT

    static Settings loopback(const QString& ownIndex = "ok")
    {
        return {{server("ok/simple"), server("ok/conda"), server(ownIndex + "/whl")}};
    }

    static bool reachReview(User& user)
    {
        return user.click("setUp") && user.click("next") && user.click("next") &&
               user.choose("python", "Python 3.11") && user.click("next");
    }

    Sandbox m_home;

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        removeTree(m_home / "state/envs");
    }

    void setsUpInFiveClicks()
    {
        useDriver(gtx1060);
        User user(loopback());
        QVERIFY(user.click("setUp"));
        QVERIFY(user.sees("title", "Your GTX 1060 is ready"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "PyTorch 2.14.1 for CUDA 12.6"));
        QVERIFY(user.sees("reason", "compute capability 6.1"));
        QVERIFY(user.click("next"));
        QVERIFY(user.choose("python", "Python 3.11"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Ready to install"));
        QVERIFY(user.sees("packageCount", "6"));
        QVERIFY(user.sees("subtitle", "PyTorch 2.14.1: The newer release"));
        QCOMPARE(user.find<QTreeWidget>("packages")->topLevelItem(0)->text(1), "2.14.1+cu126");
        QVERIFY(!QFileInfo::exists(m_home / "state/envs"));

        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Your GPU works with PyTorch"));
        QCOMPARE(user.texts("outcome"), QStringList({"correct on GTX 1060", "correct on GTX 1060",
                                                     "correct on GTX 1060, cuDNN 9.10", "correct on GTX 1060"}));
        QCOMPARE(user.all<QWidget>("chart").size(), 4);
        QVERIFY(user.find<QPushButton>("terminal"));

        setVariable("JUPYTER_DATA_DIR", m_home / "jupyter");
        QVERIFY(user.click("jupyter"));
        QVERIFY(user.click("addKernel"));
        QVERIFY(user.sees("title", "Ready to install ipykernel"));
        QVERIFY(user.sees("packageCount", "1"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("nextStep", "Python (torch)"));
        QVERIFY(user.sees("title", "works with PyTorch"));
        QVERIFY(readText(m_home / "state/envs/torch/kept-by-gearcheck.txt").contains("torch=="));
        QVERIFY(user.click("copyActivation"));
        QVERIFY(user.sees("nextStep", "activate"));
        QCOMPARE(user.find<QPushButton>("copyForPowerShell") != nullptr, onWindows());
        if (onWindows()) {
            QVERIFY(user.click("copyForPowerShell"));
            QVERIFY(user.sees("nextStep", "activate.ps1"));
        }
        QVERIFY(user.click("next"));
        QVERIFY(!user.window().isVisible());
    }

    void showsTheListAgainIfTheFilesRuleAReleaseOut()
    {
        useDriver(gtx1060);
        offerWheel(m_home / "wheels", "kernels", "2.0", {{"kernels/ops.so", libraryFor("sm_80")}});
        User user(loopback());
        QVERIFY(user.click("setUp"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("torch"));
        QVERIFY(user.type("extras", "kernels"));
        offerWheel(m_home / "wheels", "kernels", "1.0", {{"kernels/ops.so", libraryFor("sm_60")}});
        QVERIFY(user.click("next"));
        QVERIFY(user.choose("python", "Python 3.11"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Ready to install kernels"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("problem", "Other releases were chosen"));
        QVERIFY(user.sees("title", "Ready to install kernels"));
        QVERIFY(!QFileInfo::exists(m_home / "state/envs/env"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "computes correctly"));
        QCOMPARE(requireEnvironment(m_home / "state/envs/env").package("kernels")->version.text(), "1.0");
    }

    void opensVsCodeWithTheInterpreterChosen()
    {
        if (onWindows())
            QSKIP("A shell script stands in for VS Code.");
        writeFile(m_home / "bin/code", "#!/bin/sh\n/bin/cp \"$1\" \"$0.opened\"\n");
        QFile::setPermissions(m_home / "bin/code", QFile::ReadOwner | QFile::ExeOwner);
        const Environment environment = requireEnvironment(m_home.fakeVenv("mine", "2.7.1", "12.6"));
        openInVsCode(environment, m_home / "paper");
        QTRY_VERIFY_WITH_TIMEOUT(readText(m_home / "bin/code.opened")
                                     .contains("\"python.defaultInterpreterPath\": \"" + environment.interpreter),
                                 60'000);
        QVERIFY(!QFileInfo::exists(m_home / "paper"));
    }

    void withNoCardOffersTheProcessorOrADescribedMachine()
    {
        SKIP_WITH_REAL_CARD();
        User user(loopback());
        QVERIFY(user.click("setUp"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("subtitle", "build for the CPU"));
        QVERIFY(!user.find<QPushButton>("next")->isEnabled());

        QVERIFY(user.click("forDescribed"));
        QVERIFY(user.type("card", "gtx 1060"));
        QVERIFY(user.type("driver", "580.95"));
        QVERIFY(user.sees("title", "CUDA 12.6"));
        QVERIFY(user.sees("subtitle", "described, not detected"));

        QVERIFY(user.click("forProcessor"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("newConda"));
        QVERIFY(user.choose("python", "Python 3.11"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("destination", "new conda environment"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "PyTorch works, on the CPU"));
        QCOMPARE(user.texts("outcome"),
                 QStringList{"skipped: no GPU to run it on"} + QStringList(3, "correct on the CPU"));
        QVERIFY(requireEnvironment(m_home / "state/envs/torch").isConda());
    }

    void marksTheBrokenLinkAndOffersToFixIt()
    {
        useDriver(gtx1060);
        const QString path = m_home.fakeVenv(onWindows() ? "state/envs/&amp;" : "state/envs/<b>x",
                                             onWindows() ? "2.14.1+cu130" : "2.14.1", "13.0");
        User user(loopback());
        QVERIFY(user.click("check"));
        QVERIFY(user.sees("title", "“" + QFileInfo(path).fileName() + "” cannot use"));
        QCOMPARE(user.find<QLabel>("title")->textFormat(), Qt::PlainText);
        QStringList links;
        for (const QWidget* link : user.all<QWidget>("link"))
            links << link->accessibleName();
        QCOMPARE(links, QStringList({"GPU: GTX 1060, Fine", "Driver: 580.95.05, Fine", "CUDA libraries: 13.0, Problem",
                                     "cuDNN: 9.24, Problem", "PyTorch: 2.14.1, Problem"}));
        QVERIFY(user.click("fix"));
        QVERIFY(user.sees("title", "CUDA 12.6"));
        QVERIFY(user.click("next"));
        QCOMPARE(user.find<QComboBox>("environment")->currentText(), shownPath(path));
        QVERIFY(user.click("newVenv"));
        QVERIFY(user.click("back"));
        QVERIFY(user.click("next"));
        QVERIFY(user.find<QRadioButton>("newVenv")->isChecked());
    }

    void turnsDriverFaultsIntoFindings_data()
    {
        QTest::addColumn<QString>("problem");
        QTest::newRow("hang") << "stopped answering";
        QTest::newRow("crash") << "driver crashed";
        QTest::newRow("hang-in-kernel") << "stopped answering";
        QTest::newRow("wrong-number") << "computed a wrong number";
    }

    void turnsDriverFaultsIntoFindings()
    {
        QFETCH(const QString, problem);
        useDriver(gtx1060, QTest::currentDataTag());
        User user({.driverSeconds = problem == "stopped answering" ? 3 : 60});
        QVERIFY(user.click("check"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "The test found a problem"));
        QVERIFY(user.sees("problem", problem));
        QVERIFY(user.all<QWidget>("chart").isEmpty());
        QVERIFY(user.click("back"));
        QCOMPARE_EQ(user.window().currentId(), gui::PageId::Computer);
    }

    void refusesAFolderThatIsNoEnvironment()
    {
        useDriver(gtx1060);
        writeFile(m_home / "documents/thesis.tex", "");
        User user(loopback());
        QVERIFY(user.click("setUp"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("existing"));
        user.find<QComboBox>("environment")->setCurrentText('"' + shownPath(m_home / "documents") + '"');
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("problem", "documents is not a Python environment"));
        QVERIFY(user.sees("advice", "Choose a new folder"));
    }

    void offersTheOrdinaryIndex()
    {
        useDriver(gtx1060);
        User user(loopback("forbidden"));
        QVERIFY(reachReview(user));
        QVERIFY(user.sees("problem", "forbidden/whl/cu126"));
        if (onWindows())
            QVERIFY(!user.find<QPushButton>("takeOffer"));
        else {
            QVERIFY(user.click("takeOffer"));
            QVERIFY(user.sees("title", "Ready to install PyTorch 2.7.1 for CUDA 12.6"));
        }
    }

    void reviewsTheNextBuildIfTheIndexLacksThePlannedOne()
    {
        useDriver(gtx1060);
        User user(loopback("lacks-2.14.1"));
        QVERIFY(reachReview(user));
        QVERIFY(user.sees("title", "Ready to install PyTorch 2.14.0 for CUDA 12.6"));
        QVERIFY(user.sees("problem", "The index does not have PyTorch 2.14.1"));
    }

    void aProxysRefusalLeadsToItsSettingsAndNotToAnotherBuild()
    {
        useDriver(gtx1060);
        setVariable("no_proxy", "127.0.0.1");
        Settings settings = loopback();
        settings.sources.frameworkIndex = "http://wheels.example/whl";
        settings.sources.proxy = server({}); // which wants a Windows sign-in
        User user(settings);
        QVERIFY(reachReview(user));
        QVERIFY(user.sees("problem", "The proxy"));
        QVERIFY(!user.find<QPushButton>("takeOffer"));
        QVERIFY(user.click("proxySettings"));
        QVERIFY(user.type("proxy", "127.0.0.1:1"));
        QVERIFY(user.click("save"));
        QVERIFY(user.sees("problem", "The proxy did not answer"));
        QCOMPARE_EQ(user.window().currentId(), gui::PageId::Review);
        QFile::remove(m_home / "state/settings.json");
    }

    void leavesNothingAfterABadHashACancelOrAClose()
    {
        useDriver(gtx1060);
        removeTree(m_home / "state/cache/packages");
        User unlucky(loopback("bad-hash"));
        QVERIFY(reachReview(unlucky));
        QVERIFY(unlucky.click("next"));
        QVERIFY(unlucky.sees("problem", "not the file that its index promised"));

        User user(loopback("stall"));
        QVERIFY(reachReview(user));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("activity", "Downloading torch"));
        QVERIFY(user.click("showLog"));
        // A download is announced before its request is sent and logged.
        const auto* log = user.find<QPlainTextEdit>("log");
        QVERIFY(user.waitFor([&] { return log->toPlainText().contains("stall/whl/cu126/torch"); }));
        QVERIFY(user.click("cancel"));
        QVERIFY(user.sees("title", "was cancelled"));

        QVERIFY(user.click("back"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("activity", "Downloading torch"));
        QVERIFY(!user.window().close());
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().isVisible(), 30'000);
        QVERIFY(!QFileInfo::exists(m_home / "state/envs"));
    }

    void undoesAfterAFailedTestAndFromTheDashboard()
    {
        useDriver(gtx1060);
        setVariable("TORCH_DOUBLE", "wrong-number");
        User user(loopback());
        QVERIFY(reachReview(user));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "The test found a problem"));
        QVERIFY(user.click("undo"));
        QVERIFY(user.sees("question", "Remove the environment"));
        QVERIFY(user.click("keep"));

        writeFile(m_home / "state/envs/torch/gearcheck-lock.json", "edited");
        QVERIFY(user.click("back"));
        QVERIFY(user.click("undo"));
        QVERIFY(user.sees("consequence", "would be lost: gearcheck-lock.json"));
        QVERIFY(user.click("confirmUndo"));
        QVERIFY(user.waitFor([&] { return !QFileInfo::exists(m_home / "state/envs"); }));
    }

    void offersARepairAfterAFailedTest()
    {
        useDriver(gtx1060);
        m_home.fakeVenv("state/envs/thesis", onWindows() ? "2.14.1+cu130" : "2.14.1", "13.0");
        User user(loopback());
        QVERIFY(user.click("check"));
        QVERIFY(user.sees("title", "“thesis” cannot use"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "The test found a problem"));
        QVERIFY(user.click("fix"));
        QVERIFY(user.sees("title", "PyTorch 2.14.1 for CUDA 12.6"));
        QVERIFY(user.sees("subtitle", "smallest change"));
    }

    void saysWhereTheLogIs()
    {
        useDriver(gtx1060);
        logFile::open(m_home / "wizard.log");
        const auto closing = qScopeGuard([] { logFile::open({}); });
        User user(Settings{{server("ok/simple"), server("missing/conda"), server("ok/whl")}});
        QVERIFY(user.click("setUp"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("next"));
        QVERIFY(user.choose("python", "Python 3.12"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("copyDetails"));
        QVERIFY(QGuiApplication::clipboard()->text().contains(server("missing/conda")));
        QCOMPARE(user.find<QPushButton>("openLogFile")->toolTip(), shownPath(m_home / "wizard.log").toHtmlEscaped());
        QVERIFY(readText(m_home / "wizard.log").contains(user.texts("problem").value(0, "no banner")));
    }

    void installsABundle()
    {
        useDriver(gtx1060);
        const Machine machine = described({"GTX 1060"}, "580.95", onWindows() ? "windows" : "linux");
        const SourceSettings sources = loopback().sources;
        const Plan plan = planSetup(
            {{.specs = {"torch"}, .python = Version("3.11"), .frameworkIndex = sources.frameworkIndex}}, machine);
        const auto resolve = [&](SetResolver& resolver) { return resolver.resolve(plan); };
        writeBundle(reviewBundle(plan, EnvironmentKind::Venv, machine, m_home / "bundle", sources, resolve, {}),
                    m_home / "bundle", sources, {});
        User user(Settings{{"http://127.0.0.1:1/simple", "http://127.0.0.1:1/conda"}});
        QVERIFY(user.click("bundle"));
        QVERIFY(user.chooseInDialog(m_home / "bundle"));
        QVERIFY(user.sees("title", "Where should it go?"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Ready to install PyTorch 2.14.1"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Your GPU works with PyTorch"));
    }

    void testsTheConnectionAndClearsTheDownloads()
    {
        writeFile(m_home / "state/cache/files/one", "1");
        User user(loopback("sign-in"));
        QVERIFY(user.click("settings"));
        QVERIFY(user.click("clearCache"));
        QVERIFY(user.sees("cacheSize", "0 bytes in"));
        QVERIFY(user.click("testConnection"));
        QVERIFY(user.sees("reach", "wants a user name"));
        QVERIFY(user.sees("hosts", "127.0.0.1:"));
    }

    void opensWithDamagedSettingsButReviewsNothing()
    {
        useDriver(gtx1060);
        writeFile(m_home / "state/settings.json", "{");
        Settings settings = Settings::loadOrDefaults();
        settings.sources = loopback().sources;
        User user(settings);
        QVERIFY(user.sees("problem", "cannot use its settings file"));
        QVERIFY(user.click("settings"));
        QVERIFY(user.sees("cacheSize", " in "));
        QVERIFY(!user.find<QPushButton>("save")->isEnabled());
        QVERIFY(!user.find<QPushButton>("testConnection")->isEnabled());
        QVERIFY(user.click("cancel"));
        QVERIFY(reachReview(user));
        QVERIFY(user.sees("problem", "settings.json is damaged"));
        QCOMPARE(readText(m_home / "state/settings.json"), "{");
        QVERIFY(QFile::remove(m_home / "state/settings.json"));
    }

    void aNumberIsSeenOnlyWhole()
    {
        for (const char* other : {"21", "12", "1.5", "0.1"})
            QVERIFY2(!User::holds(other, "1"), other);
        QVERIFY(User::holds("It has 1.", "1"));
    }

    void savesMirrors()
    {
        User user({});
        QVERIFY(user.click("settings"));
        QVERIFY(user.type("indexUrl", "mirror"));
        QVERIFY(user.click("save"));
        QVERIFY(user.sees("problem", "not the URL"));
        QVERIFY(user.type("indexUrl", "https://mirror.example/simple"));
        QVERIFY(user.type("proxyUser", "grace"));
        QVERIFY(user.type("proxyPassword", "pr0xy-pass"));
        QVERIFY(user.click("save"));
        QCOMPARE(Settings::load().sources.proxyUser, "grace");
        QVERIFY(!readText(m_home / "state/settings.json").contains("pr0xy-pass"));
        QCOMPARE(Settings::load().sources.indexUrl, "https://mirror.example/simple");
    }
};

GEARCHECK_SUITE(WizardTest)

} // namespace gearcheck::tests

#include "WizardTest.moc"
