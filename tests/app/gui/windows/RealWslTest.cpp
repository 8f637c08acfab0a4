#include "core/setup/ResumeState.h"
#include "core/wsl/CachedDistribution.h"
#include "tests/app/gui/User.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WslDouble.h"

namespace gearcheck::tests {

// Linux is a bare Debian here, with no Python, curl, certificates or drives, and its user is not root.
class RealWslTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void installsJaxAndChartsItsResult()
    {
        wslDouble::becomeReady(nullptr, {{"bare_root", true}});
        User user({}, std::chrono::minutes(40));
        QVERIFY(user.click("setUp"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("forDescribed"));
        QVERIFY(user.type("card", "RTX 4060"));
        QVERIFY(user.type("driver", "581.57"));
        QVERIFY(user.click("torch"));
        QVERIFY(user.click("jax"));
        QVERIFY(user.sees("title", "in WSL2"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("problem", "is ready"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("problem", "does not see"));
        QVERIFY(user.click("withoutCard"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Ready to install JAX"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "JAX works, on the CPU"));
        QCOMPARE_GE(user.all<QWidget>("chart").size(), 2);
        qInfo() << "Installed JAX"
                << wsl::CachedDistribution::all().first().environments.first().frameworks.first().version.text();
    }
};

GEARCHECK_SUITE(RealWslTest)

} // namespace gearcheck::tests

#include "RealWslTest.moc"
