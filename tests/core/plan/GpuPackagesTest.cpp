#include "core/catalog/CatalogFiles.h"
#include "core/plan/Planner.h"
#include "core/plan/ProjectPlan.h"
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "tests/support/Folders.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace gearcheck::tests {

// Plans for the catalog's GPU packages. The entries are made up, so that new data changes no answer.
class GpuPackagesTest : public QObject {
    Q_OBJECT

    static Json run(const char* from, const char* version, Json fields)
    {
        fields.update({{"from", from}, {"version", version}, {"python", {{"oldest", "3.10"}, {"newest", "3.14"}}}});
        fields.emplace("systems", Json::array({"linux"}));
        return fields;
    }

    static Catalog makeCatalog()
    {
        const Json cuda12 = Json::array({12});
        const Json cuda13 = Json::array({13});
        const Json windows = Json::array({"windows"});
        Json bundle = parseJson(readFile(sourcePath("tests/support/catalog.json")).value_or(""));
        bundle["files"]["extras"]["extras"] = Json::array({
            {{"name", "server"},
             {"gpuOnly", true},
             {"releases",
              Json::array(
                  {run("3.0", "3.2", {{"torch", "==2.14.0"}, {"cudaMajors", cuda13}, {"released", "2026-12-01"}}),
                   run("2.0", "2.5", {{"torch", "==2.10.0"}, {"cudaMajors", cuda12}, {"released", "2026-04-01"}}),
                   run("1.0", "1.1", {{"torch", "==2.9.1"}, {"cudaMajors", cuda12}, {"released", "2026-01-01"}})})}},
            {{"name", "trainer"}, {"releases", Json::array({run("1.0", "1.0", {{"torch", ">=2.12,<2.15"}})})}},
            {{"name", "trees"}, {"releases", Json::array({run("2.0", "2.2", {{"cudaMajors", cuda12}})})}},
            {{"name", "frames"},
             {"releases",
              Json::array({run("1.0", "1.0", {{"distribution", "frames-cu13"}, {"cudaMajors", cuda13}}),
                           run("1.0", "1.0",
                               {{"distribution", "frames-cu12"}, {"cudaMajors", cuda12}, {"lowestCapability", 70}})})}},
            {{"name", "triton"},
             {"undeclaredTie", true},
             {"releases",
              Json::array({run("3.9.0", "3.9.0", {{"torch", ">=2.15,<2.17"}}),
                           run("3.8.0.post1", "3.8.0.post9",
                               {{"distribution", "triton-windows"}, {"systems", windows}, {"torch", "==2.14.*"}}),
                           run("3.3.0.post1", "3.3.1.post4",
                               {{"distribution", "triton-windows"}, {"systems", windows}, {"torch", "==2.7.*"}})})}},
        });
        bundle["files"]["packages"]["packages"].update(
            {{"needPrograms", {{"torchcodec", "FFmpeg"}}}, {"condaSpecs", {{"FFmpeg", "ffmpeg<8"}}}});
        return catalogFrom(bundle);
    }

    Plan plan(const PlanRequest& request, const QString& driver = "591.44", const QString& os = "linux",
              const QString& card = "RTX 3060") const
    {
        return makePlan(request, described({card}, driver, os), m_catalog);
    }

    static QString lines(const Plan& plan) { return plan.requirements.join(' '); }
    static QStringList titles(const Plan& plan) { return transformed(plan.findings, &Finding::title); }

    Sandbox m_home;
    Catalog m_catalog = makeCatalog();

private Q_SLOTS:
    void packageChoosesTheFrameworkWithinTheDriversBounds()
    {
        const Plan current = plan({.specs = {"server"}});
        QCOMPARE(lines(current), "torch==2.14.0 numpy server==3.2");
        QCOMPARE(current.releaseChoice(),
                 "PyTorch 2.14.0: This release was chosen because server 3.2 needs torch==2.14.0.");
        QCOMPARE(current.open.requirements.first(), "server>=3.0");
        const Plan older = plan({.extras = {"server"}}, "550.90");
        QCOMPARE(lines(older), "torch==2.10.0 numpy server==2.5");
        QCOMPARE(older.open.requirements.first(), "server>=1.0,<=2.5");
        QVERIFY2(older.open.requirements.at(1).contains("<=2.10.0"), qPrintable(older.open.requirements.at(1)));
    }

    void anyReleaseOfARunIsKnown()
    {
        QCOMPARE(lines(plan({.extras = {"server[audio]==2.3"}})), "torch==2.10.0 numpy server[audio]==2.3");
        QCOMPARE(lines(plan({.extras = {"server<2.4"}})), "torch==2.10.0 numpy server>=2.0,<=2.5,<2.4");
        QCOMPARE(plan({.extras = {"server"}, .asOf = QDate(2026, 3, 1)}).frameworks.first().version, Version("2.10.0"));
    }

    void whatIsOlderThanTheEntriesIsLeftToTheResolver()
    {
        QCOMPARE(lines(plan({.extras = {"trees"}, .python = Version("3.8")})), "trees<2.0");
        QCOMPARE(lines(plan({.extras = {"trees>=1"}}, "470.256")), "trees>=1,<2.0");
        QCOMPARE(causesOf(plan({.extras = {"trees==2.1"}}, "470.256").findings), "driver-too-old");
        QCOMPARE(lines(plan({.specs = {"torch==2.5.1"}, .extras = {"server"}})), "torch==2.5.1 numpy server<1.0");
        QCOMPARE(lines(plan({.extras = {"server"}, .asOf = QDate(2024, 12, 1)})), "torch==2.5.1 numpy server");
        const PlanRequest installed{.specs = {"torch"}, .extras = {"server"}, .near = {{"torch", {Version("2.5.1")}}}};
        QCOMPARE(lines(plan(installed)), "torch==2.5.1 numpy server<1.0");
        QVERIFY(lines(plan(installed, "591.44", "linux", "RTX 5070")).contains("server==")); // it has to move anyway
    }

    void keepsWhatTheResolverChose()
    {
        const Plan later =
            plan({.extras = {"server"}, .resolved = {{"server", Version("4.0")}, {"torch", Version("2.15.0")}}});
        QCOMPARE(lines(later), "torch==2.15.0 numpy server==4.0");
        QCOMPARE(titles(later), {"server 4.0 is newer than the catalog"});
    }

    void takesTheNameForTheSystemAndCuda()
    {
        QCOMPARE(lines(plan({.extras = {"frames"}})), "frames-cu13==1.0");
        QCOMPARE(lines(plan({.extras = {"frames"}}, "550.90")), "frames-cu12==1.0");
        QCOMPARE(causesOf(plan({.extras = {"frames-cu13"}}, "550.90").findings), "driver-too-old");
        QCOMPARE(causesOf(plan({.extras = {"frames"}}, "560.94", "linux", "GTX 1070").findings), "gpu-too-old");
        QCOMPARE(plan({.extras = {"triton"}}, "591.44", "windows").requirements.last(), "triton-windows==3.8.0.post9");
        QCOMPARE(
            plan({.specs = {"torch==2.7.1"}, .extras = {"triton-windows"}}, "591.44", "windows").requirements.last(),
            "triton-windows==3.3.1.post4");
    }

    void linuxOnlyLeadsToWsl()
    {
        const Plan inWsl = plan({.extras = {"server"}}, "591.44", "windows");
        QCOMPARE(inWsl.route, Route::Wsl2);
        QVERIFY(inWsl.alternatives.isEmpty()); // it cannot run on the CPU
    }

    void projectGetsTritonForWindowsOnlyIfItsPinsAllow()
    {
        const auto planned = [&](const QByteArray& requirements) {
            writeFile(m_home / "project/requirements.txt", requirements);
            return lines(planProject(readProject(m_home / "project"), {}, false,
                                     described({"RTX 3060"}, "591.44", "windows"), m_catalog));
        };
        QCOMPARE(planned("torch==2.7.1\ntriton==3.3.1"), "torch==2.7.1+cu126 numpy triton-windows==3.3.1.post4");
        QVERIFY(!planned("torch==2.1.2\ntriton==2.1.0").contains("triton"));
    }

    void namesTheTwoThatConflictAndWhatWouldHelp()
    {
        QCOMPARE(titles(plan({.specs = {"torch==2.16.0"}, .extras = {"server"}})),
                 {"torch==2.16.0 and server need different versions of PyTorch"});
        QCOMPARE(titles(plan({.extras = {"server", "trainer"}}, "550.90")),
                 QStringList({"server and trainer need different versions of PyTorch",
                              "They fit together with driver 580 or later"}));
        QCOMPARE(titles(plan({.specs = {"torch==2.16.0"}, .extras = {"triton"}}, "591.44", "windows")).last(),
                 "They fit together in WSL2");
    }

    void programComesFromCondaForgeWhereItCan()
    {
        QCOMPARE(plan({.extras = {"torchcodec"}}).conda, {"ffmpeg<8"});
        QVERIFY(plan({.extras = {"torchcodec"}}).wired);
        QCOMPARE(titles(plan({.extras = {"torchcodec"}, .addsPrograms = false})), {"torchcodec needs FFmpeg"});
    }
};

GEARCHECK_SUITE(GpuPackagesTest)

} // namespace gearcheck::tests

#include "GpuPackagesTest.moc"
