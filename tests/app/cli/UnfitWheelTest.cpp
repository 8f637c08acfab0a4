#include "tests/app/cli/UsersEnvironment.h"
#include "tests/support/Suite.h"
#include "tests/support/Wheels.h"

namespace gearcheck::tests {

// Wheels whose fault shows only in their files, or only when they compute.
class UnfitWheelTest : public QObject {
    Q_OBJECT

    void offerKernels(const QString& version, const QByteArray& targets) const
    {
        offerWheel(m_home / "wheels", "kernels", version, {{"kernels/ops.so", libraryFor(targets)}});
    }

    Answer install(const QStringList& arguments) const
    {
        return cli(QStringList{"install", "--env", m_env.path} + loopbackOptions() + arguments);
    }

    Sandbox m_home;
    UsersEnvironment m_env{m_home / "env"};

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        removeTree(m_home / "wheels");
        useDriver(gtx1060);
        m_env.make();
    }

    void takesAnOlderReleaseAndShowsItsList()
    {
        offerKernels("2.1.1", "sm_80 sm_90");
        offerKernels("2.1.0", "sm_80 sm_90");
        offerKernels("2.0.0", "sm_60 sm_80");
        const Answer answer = install({"--with", "kernels"});
        REQUIRE_STATUS(answer, 0);
        QCOMPARE(m_env.packages(), "kernels 2.0.0");
        QVERIFY2(answer["/packages"].contains("2.0.0"), answer.text());
        QVERIFY2(answer["/findings"].contains("audit-chose-again"), answer.text());
    }

    void changesNothingIfNoReleaseFits()
    {
        offerKernels("2.0", "sm_80");
        const auto before = fingerprint(m_env.site());
        const Answer refused = install({"--with", "kernels"});
        QCOMPARE(refused["/error/cause"], "arch-unsupported");
        QVERIFY2(
            refused["/error/hint"].endsWith("No other release fits. To install it all the same, add --accept kernels."),
            refused.text());
        QCOMPARE(differences(before, fingerprint(m_env.site())), "");
        REQUIRE_STATUS(install({"--with", "kernels", "--accept", "kernels"}), 0);
        QCOMPARE(m_env.packages(), "kernels 2.0");
    }

    void stopsAfterAFewReleases()
    {
        for (const char* version : {"5.0", "4.0", "3.0", "2.0"})
            offerKernels(version, "sm_80");
        offerKernels("1.0", "sm_60");
        QCOMPARE(install({"--with", "kernels"})["/error/unfitPackage"], "kernels");
        QCOMPARE(m_env.packages(), "");
    }

    void aPackageThatDoesNotImportFailsItsTest()
    {
        offerWheel(m_home / "wheels", "lightgbm", "0.5", {{"lightgbm/__init__.py", "raise OSError('no libgomp')"}});
        const Answer answer = install({"--with", "lightgbm==0.5"});
        QCOMPARE(answer.status, 1);
        QCOMPARE(answer.tests(), "driver-kernel cuda:0 passed, lightgbm-compute cpu failed");
        QCOMPARE(answer["/findings/0/title"], "lightgbm does not start");
        QVERIFY(answer["/findings/0/evidence"].contains("no libgomp"));
    }
};

GEARCHECK_SUITE(UnfitWheelTest)

} // namespace gearcheck::tests

#include "UnfitWheelTest.moc"
