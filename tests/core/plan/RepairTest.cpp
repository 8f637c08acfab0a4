#include "core/plan/Repair.h"
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class RepairTest : public QObject {
    Q_OBJECT

    static Repair repairOf(const Check& check)
    {
        return planRepair(check.machine.environments.first(), {}, check.machine, frozenCatalog());
    }

    static Repair repairOfSample(const QString& name) { return repairOf(checkMachine({"sample:" + name}, {}, {}, {})); }

    Sandbox m_home;

private Q_SLOTS:
    void keepsTheReleaseWhereAnotherBuildOfItRuns()
    {
        const Repair repair = repairOfSample("pascal-after-upgrade");
        QCOMPARE_EQ(repair.way, Repair::Way::InPlace);
        QCOMPARE(repair.plan.summary(), "PyTorch 2.14.1, CuPy 14.2.0 for CUDA 12.9");
        QCOMPARE(repair.plan.requirements.first(), "torch==2.14.1+cu126");
        QCOMPARE_EQ(repairOfSample("healthy").way, Repair::Way::Nothing);
    }

    void takesTheNearestReleaseAndNamesWhatThatBreaks()
    {
        const Site site(m_home / "env");
        site.torch();
        site.package("fast-ops", "1.0", {"torch"}, {"ops.so"}, "cp311-cp311-native");
        writeLibrary(site / "ops.so", {.needs = {"torch_cpu.dll"}});
        const Repair repair = repairOf(site.check("RTX 5090"));
        QCOMPARE(repair.plan.summary(), "PyTorch 2.7.0 for CUDA 12.8");
        QCOMPARE(repair.plan.findings.value(0).title(), "This change may break fast-ops");
    }

    void copiesABasePythonWithItsApplications()
    {
        const Site site(m_home / "base", Site::Conda);
        site.torch();
        site.package("timm", "1.0", {"torch"});
        site.package("spyder", "6.0");
        writeFile(site.prefix() + "/condabin/conda", "");
        const Repair repair = repairOf(site.check("RTX 5090"));
        QCOMPARE_EQ(repair.way, Repair::Way::NewEnvironment);
        QVERIFY(repair.plan.isInstallable());
        QCOMPARE(repair.request.extras, QStringList{"timm"});
        QCOMPARE(repair.plan.python.text(), "3.11");
        QCOMPARE_EQ(repairOfSample("maxim").plan.route, Route::Wsl2);
    }

    void aCopyTakesEachPackageFromWhereTheOriginalDid()
    {
        const Site site(m_home / "other-base", Site::Conda);
        site.torch();
        site.package("timm", "1.0", {"torch"});
        site.package("thesis", "0.1", {"torch"});
        writeFile(site / "thesis-0.1.dist-info/INSTALLER", "pip");
        writeFile(site / "thesis-0.1.dist-info/direct_url.json",
                  dumpJson({{"url", "file:///src/thesis"}, {"dir_info", {{"editable", true}}}}));
        writeFile(site.prefix() + "/condabin/conda", "");
        const Plan plan = repairOf(site.check("RTX 5090")).plan;
        QCOMPARE(plan.consents.direct, {"-e file:///src/thesis"});
        QCOMPARE(plan.notByName, {"thesis"});
        QVERIFY(!plan.requirements.contains("thesis"));
        QCOMPARE(findBy(plan.copied, &Package::name, QString("timm"))->version.text(), "1.0");
    }

    void givesLinesToAManagedProject()
    {
        const Site site(m_home / "app/.venv");
        site.torch();
        writeFile(m_home / "app/uv.lock", "");
        const Repair repair = repairOf(site.check("RTX 5090"));
        QCOMPARE_EQ(repair.way, Repair::Way::ProjectLines);
        QVERIFY(repair.projectLines.contains("torch = { index = \"pytorch\" }"));
        QVERIFY(repair.projectLines.contains("/cu128\"\nexplicit = true"));
    }

    void leavesToTheUserWhatNoInstallMends()
    {
        const Repair repair = repairOfSample("stylegan2");
        QCOMPARE_EQ(repair.way, Repair::Way::Nothing);
        QCOMPARE(causesOf(repair.remains), "cxx-abi");
    }
};

GEARCHECK_SUITE(RepairTest)

} // namespace gearcheck::tests

#include "RepairTest.moc"
