#include "core/setup/WslHost.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/setup/SetupSession.h"
#include "core/util/Lists.h"
#include "core/wsl/ForwardedSettings.h"
#include "core/wsl/Probe.h"
#include "tests/support/Folders.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WslDouble.h"

#include <QRegularExpression>

namespace gearcheck::tests {

// The real Linux command line answers, from the archive that is shipped.
class WslHostTest : public QObject {
    Q_OBJECT

    static wsl::Client client(int silence = 120)
    {
        return wsl::Client(wslDouble::status(), std::chrono::seconds(silence));
    }
    static wsl::ProbeResult probe() { return wsl::probe(client(), {}, {}); }

    static SetupSession sessionFor(const QString& folder, const QString& behaviour = "ok",
                                   const std::optional<Project>& project = {}, int silence = 120)
    {
        SetupSession session(
            {{.specs = {"torch"}, .python = Version("3.11"), .frameworkIndex = server(behaviour + "/whl")},
             project,
             true},
            described({"GTX 1060"}, "581.57", "windows"));
        session.useHost(std::make_shared<WslHost>(client(silence), wsl::CachedDistribution()));
        session.chooseTarget({folder});
        return session;
    }

    static Settings loopback() { return {{server("ok/simple"), server("ok/conda")}}; }

    Sandbox m_home;
    QString m_name = R"(My "Linux" $(touch ran) ü)";

private Q_SLOTS:
    void initTestCase()
    {
        wslDouble::becomeReady(
            gtx1060, {{"distributions", {{{"name", m_name}}}}, {"heeds_utf8", false}, {"warning", "未能转换路径"}});
    }

    void init() { m_home.resetVariables(); }

    void copiesItsToolsOnceAndFindsTheCard()
    {
        const QString all = wslDouble::homeFromHere() + "/.local/share/gearcheck/wsl-tools";
        writeFile(all + "/cut-off.77/gearcheck-cli", "half");
        const wsl::ProbeResult probed = probe();
        QCOMPARE(probed.card, "GTX 1060");
        QCOMPARE(probed.distribution.home, wslDouble::home());
        QVERIFY(probed.distribution.windowsFiles.endsWith("/mnt/c"));
        probe();
        QCOMPARE(wslDouble::calls().filter(QRegularExpression("unpack$")).size(), 1);
        QCOMPARE(subfolders(all).size(), 1);
    }

    void copiesItsToolsAlthoughWslLosesTheStatus()
    {
        removeTree(wslDouble::homeFromHere() + "/.local/share/gearcheck/wsl-tools");
        wslDouble::set({{"loses_status", true}});
        QCOMPARE(probe().card, "GTX 1060");
    }

    void fallsBackToTheNextBuildInWsl()
    {
        const Review review = sessionFor("~/other", "lacks-2.14.1").review(loopback(), {});
        QCOMPARE(review.plan.summary(), "PyTorch 2.14.0 for CUDA 12.6, in WSL2");
        QCOMPARE(review.findings.value(0).message.id, "review-other-build");
    }

    void installsTheReviewedLockAndRunsNoName()
    {
        const QString folder = R"(/envs/a b '$HOME' `touch ran` é)";
        writeFile(m_home / "project/requirements.txt", "by-address\n");
        SetupSession session = sessionFor('~' + folder, "ok", readProject(m_home / "project"));
        const Review review = session.review(loopback(), {});
        QCOMPARE(review.target.path, "wsl:" + m_name + ':' + wslDouble::home() + folder);
        QVERIFY(findBy(review.changes(), &Review::Change::name, QString("by-address")));
        QVERIFY(!QFileInfo::exists(wslDouble::homeFromHere() + "/envs"));

        // With no index to ask, nothing can be resolved anew.
        QList<Step> steps;
        const Environment made =
            session.install({{server("missing/simple"), server("missing/conda")}},
                            {.onProgress = [&](const Progress& progress) { steps << progress.step; }});
        QVERIFY(steps.contains(Step::Download));
        QVERIFY(steps.contains(Step::Install));
        QCOMPARE(made.frameworks.first().version.text(), "2.14.1+cu126");
        const Lockfile left = Lockfile::load(wslDouble::homeFromHere() + folder + "/gearcheck-lock.json");
        QCOMPARE(transformed(left.packages.files(), &RemoteFile::sha256),
                 transformed(review.lock.packages.files(), &RemoteFile::sha256));
        QCOMPARE(session.test(loopback(), {}).run.verdict(), "Your GPU works with PyTorch");
        QCOMPARE(wsl::CachedDistribution::of(m_name).environments.value(0).path, made.path);
        QVERIFY(!QFileInfo::exists(wslDouble::homeFromHere() + "/ran"));
        QCOMPARE(causeOf([&] { session.install(loopback(), {}); }), "env-busy");
        QCOMPARE(causeOf([&] { sessionFor("wsl:Debian:/home/ada/env"); }), "bad-input");
    }

    void linuxStopsAndPutsEverythingBack_data()
    {
        QTest::addColumn<bool>("unnoticed");
        QTest::newRow("cancel") << false;
        QTest::newRow("silence") << true;
    }

    void linuxStopsAndPutsEverythingBack()
    {
        QFETCH(const bool, unnoticed);
        const QString cache = wslDouble::homeFromHere() + "/.cache/gearcheck";
        SetupSession session = sessionFor("~/stopped", "stall", {}, unnoticed ? 4 : 600);
        session.review(loopback(), {});
        removeTree(cache + "/packages");
        removeTree(cache + "/partial");
        wslDouble::set({{"leaves_children", unnoticed}});
        const std::stop_source stop;
        const Task task{stop.get_token(), [&](const Progress& progress) {
                            if (progress.step == Step::Download)
                                stop.request_stop();
                        }};
        QCOMPARE(causeOf([&] { session.install({}, task); }), "cancelled");
        QCOMPARE(wslDouble::linuxProcesses(), 0);
        QVERIFY(!QFileInfo::exists(wslDouble::homeFromHere() + "/stopped"));
        wslDouble::set({{"leaves_children", false}});
    }

    void forwardsCaCertificatesAndMirrorPassword()
    {
        const Json tls = parseJson(askServer("tls"));
        const Settings secure{{QString("https://ada:s3cret@localhost:%1/sign-in/simple").arg(tls.at("port").get<int>()),
                               server("ok/conda")}};
        wslDouble::set({{"variables", {{"UV_HTTP_RETRIES", "0"}}}});
        QCOMPARE(causeOf([&] { sessionFor("~/new").review(secure, {}); }), "network");
        writeFile(m_home / "company.pem", tls.at("authority").get<QString>().toUtf8());
        setVariable("SSL_CERT_FILE", m_home / "company.pem");
        QCOMPARE(causeOf([&] { sessionFor("~/new").review(secure, {}); }), "none");
        QCOMPARE(wslDouble::calls().filter("s3cret"), {});
    }

    void doesNotGoRoundAProxyOnLocalhost()
    {
        qunsetenv("no_proxy");
        const SourceSettings sources{server("ok/simple"), server("ok/conda"), {}, "127.0.0.1:1", "grace", "pr0xy"};
        const auto outcome = attempt([&] { return sessionFor("~/new").review({sources}, {}); });
        QCOMPARE(std::get<Failure>(outcome).message, "Linux cannot reach your proxy at 127.0.0.1:1");

        writeFile(m_home / ".wslconfig", "[wsl2]\r\nnetworkingMode=Mirrored\r\n");
        QCOMPARE(wsl::ForwardedSettings::pack(sources).variables.at("http_proxy"), "http://grace:pr0xy@127.0.0.1:1");
        const auto through = attempt([&] { return sessionFor("~/new").review({sources}, {}); });
        QVERIFY2(std::get<Failure>(through).message.contains("proxy"), qPrintable(std::get<Failure>(through).message));
    }

    void saysWhyThereIsNoCard()
    {
        SKIP_WITH_REAL_CARD();
        wslDouble::set({{"variables", Json::object()}, {"mounts_drives", false}});
        const wsl::ProbeResult bare = probe();
        QVERIFY(bare.card.isEmpty());
        QVERIFY(bare.findings.first().fix().contains("Never install"));
        QVERIFY(bare.distribution.whereFilesAre().contains("does not mount"));

        wslDouble::set({{"variables",
                         {{"LD_LIBRARY_PATH", linuxDoubles()},
                          {"DRIVER_DOUBLE", QString(gtx1060).arg("mismatch")},
                          {"LD_PRELOAD", linuxDoubles() + "/faults.so"},
                          {"FAULT_KERNEL", "6.6.87.2-microsoft-standard-WSL2"}}}});
        const wsl::ProbeResult shadowed = probe();
        QVERIFY(shadowed.card.isEmpty());
        QCOMPARE(shadowed.findings.value(0).message.id, "driver-linux-in-wsl");
    }
};

GEARCHECK_SUITE(WslHostTest)

} // namespace gearcheck::tests

#include "WslHostTest.moc"
