#include "core/base/Lists.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/workflow/Handoff.h"
#include "core/wsl/Luggage.h"
#include "tests/support/Folders.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WslDouble.h"

#include <QRegularExpression>

namespace gearcheck::tests {

// The real Linux command line answers, from the archive that is shipped.
class WslHandoffTest : public QObject {
    Q_OBJECT

    static Handoff handoff(const Sources& sources = {server("ok/simple"), server("ok/conda")}, int silence = 120)
    {
        return {wsl::Link(wslDouble::status(), std::chrono::seconds(silence)), {sources}};
    }

    static Review reviewOf(const Handoff& through, const QString& folder, const QString& behaviour = "ok",
                           const std::optional<Project>& project = {})
    {
        const Order order{{.specs = {"torch"}, .python = Version("3.11"), .frameworkIndex = server(behaviour + "/whl")},
                          project,
                          true};
        return through.review(order, described({"GTX 1060"}, "581.57", "windows"), {folder}, {});
    }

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
        const Handoff::Arrival arrival = handoff().arrive({});
        QCOMPARE(arrival.card, "GTX 1060");
        QCOMPARE(arrival.sighting.home, wslDouble::home());
        QVERIFY(arrival.sighting.windowsFiles.endsWith("/mnt/c"));
        handoff().arrive({});
        QCOMPARE(wslDouble::calls().filter(QRegularExpression("unpack$")).size(), 1);
        QCOMPARE(subfolders(all).size(), 1);
    }

    void copiesItsToolsAlthoughWslLosesTheStatus()
    {
        removeTree(wslDouble::homeFromHere() + "/.local/share/gearcheck/wsl-tools");
        wslDouble::set({{"loses_status", true}});
        QCOMPARE(handoff().arrive({}).card, "GTX 1060");
    }

    void goesOnToTheNextBuildThere()
    {
        const Review review = reviewOf(handoff(), "~/other", "lacks-2.14.1");
        QCOMPARE(review.plan.summary(), "PyTorch 2.14.0 for CUDA 12.6, in WSL2");
        QCOMPARE(review.findings.value(0).message.id, "review-other-build");
    }

    void installsTheReviewedLockAndRunsNoName()
    {
        const QString folder = R"(/envs/a b '$HOME' `touch ran` é)";
        writeFile(m_home / "project/requirements.txt", "by-address\n");
        const Review review = reviewOf(handoff(), '~' + folder, "ok", readProject(m_home / "project"));
        QCOMPARE(review.target.path, "wsl:" + m_name + ':' + wslDouble::home() + folder);
        QVERIFY(firstWith(review.changes(), &Review::Change::name, QString("by-address")));
        QVERIFY(!QFileInfo::exists(wslDouble::homeFromHere() + "/envs"));

        // With no index to ask, nothing can be resolved anew.
        QList<Step> steps;
        const Environment made =
            handoff({server("missing/simple"), server("missing/conda")})
                .install(review, {.onProgress = [&](const Progress& progress) { steps << progress.step; }});
        QVERIFY(steps.contains(Step::Download));
        QVERIFY(steps.contains(Step::Install));
        QCOMPARE(made.frameworks.first().version.text(), "2.14.1+cu126");
        const Lock left = Lock::load(wslDouble::homeFromHere() + folder + "/gearcheck-lock.json");
        QCOMPARE(mapped(left.packages.files(), &RemoteFile::sha256),
                 mapped(review.lock.packages.files(), &RemoteFile::sha256));
        QCOMPARE(handoff().test(made.path, {}).verdict(), "Your graphics card works with PyTorch");
        QCOMPARE(wsl::Sighting::of(m_name).environments.value(0).path, made.path);
        QVERIFY(!QFileInfo::exists(wslDouble::homeFromHere() + "/ran"));
        QCOMPARE(causeOf([&] { handoff().install(review, {}); }), "env-busy");
        QCOMPARE(causeOf([&] { reviewOf(handoff(), "wsl:Debian:/home/ada/env"); }), "bad-input");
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
        const Review review = reviewOf(handoff(), "~/stopped", "stall");
        removeTree(cache + "/files");
        removeTree(cache + "/partial");
        wslDouble::set({{"leaves_children", unnoticed}});
        const std::stop_source stop;
        const Task task{stop.get_token(), [&](const Progress& progress) {
                            if (progress.step == Step::Download)
                                stop.request_stop();
                        }};
        QCOMPARE(causeOf([&] { handoff({}, unnoticed ? 4 : 600).install(review, task); }), "cancelled");
        QCOMPARE(wslDouble::linuxProcesses(), 0);
        QVERIFY(!QFileInfo::exists(wslDouble::homeFromHere() + "/stopped"));
        wslDouble::set({{"leaves_children", false}});
    }

    void carriesTheCompanysAuthorityAndTheMirrorsPassword()
    {
        const Json tls = parseJson(askServer("tls"));
        const Handoff secure =
            handoff({QString("https://ada:s3cret@localhost:%1/sign-in/simple").arg(tls.at("port").get<int>()),
                     server("ok/conda")});
        wslDouble::set({{"variables", {{"UV_HTTP_RETRIES", "0"}}}});
        QCOMPARE(causeOf([&] { reviewOf(secure, "~/new"); }), "network");
        writeFile(m_home / "company.pem", tls.at("authority").get<QString>().toUtf8());
        setVariable("SSL_CERT_FILE", m_home / "company.pem");
        QCOMPARE(causeOf([&] { reviewOf(secure, "~/new"); }), "none");
        QCOMPARE(wslDouble::calls().filter("s3cret"), {});
    }

    void doesNotGoRoundAProxyOnLocalhost()
    {
        qunsetenv("no_proxy");
        const Sources sources{server("ok/simple"), server("ok/conda"), {}, "127.0.0.1:1", "grace", "pr0xy"};
        const auto outcome = attempt([&] { return reviewOf(handoff(sources), "~/new"); });
        QCOMPARE(std::get<Failure>(outcome).message, "Linux cannot reach your proxy at 127.0.0.1:1");

        writeFile(m_home / ".wslconfig", "[wsl2]\r\nnetworkingMode=Mirrored\r\n");
        QCOMPARE(wsl::Luggage::pack(sources).variables.at("http_proxy"), "http://grace:pr0xy@127.0.0.1:1");
        const auto through = attempt([&] { return reviewOf(handoff(sources), "~/new"); });
        QVERIFY2(std::get<Failure>(through).message.contains("proxy"), qPrintable(std::get<Failure>(through).message));
    }

    void saysWhyThereIsNoCard()
    {
        SKIP_WITH_REAL_CARD();
        wslDouble::set({{"variables", Json::object()}, {"mounts_drives", false}});
        const Handoff::Arrival bare = handoff().arrive({});
        QVERIFY(bare.card.isEmpty());
        QVERIFY(bare.findings.first().fix().contains("Never install"));
        QVERIFY(bare.sighting.whereFilesAre().contains("does not mount"));

        wslDouble::set({{"variables",
                         {{"LD_LIBRARY_PATH", linuxDoubles()},
                          {"DRIVER_DOUBLE", QString(gtx1060).arg("mismatch")},
                          {"LD_PRELOAD", linuxDoubles() + "/faults.so"},
                          {"FAULT_KERNEL", "6.6.87.2-microsoft-standard-WSL2"}}}});
        const Handoff::Arrival shadowed = handoff().arrive({});
        QVERIFY(shadowed.card.isEmpty());
        QCOMPARE(shadowed.findings.value(0).message.id, "driver-linux-in-wsl");
    }
};

GEARCHECK_SUITE(WslHandoffTest)

} // namespace gearcheck::tests

#include "WslHandoffTest.moc"
