#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "tests/app/gui/User.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class RealPyTorchTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void installsAndTests_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("venv") << "newVenv";
        QTest::newRow("conda") << "newConda";
    }

    void installsAndTests()
    {
        QFETCH(const QString, kind);
        User user({}, std::chrono::minutes(40));
        QVERIFY(user.click("setUp"));
        QVERIFY(user.click("next"));
        QVERIFY(hasRealCard() || user.click("forProcessor"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click(kind));
        QVERIFY(user.click("next"));
        QVERIFY(user.waitFor([&] { return user.find<QWidget>("problem") || user.find<QWidget>("packages"); }));
        if (user.find<QPushButton>("takeOffer"))
            QVERIFY(user.click("takeOffer"));
        QVERIFY(user.sees("title", "Ready to install"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", hasRealCard() ? "Your GPU works with PyTorch" : "PyTorch works, on the CPU"));
        QCOMPARE_GE(user.all<QWidget>("chart").size(), 2);

        const Environment made = requireEnvironment(m_home / "state/envs/torch");
        QCOMPARE(made.isConda(), kind == "newConda");
        qInfo() << "Installed torch" << made.frameworks.first().version.text() << "for CUDA"
                << made.frameworks.first().cuda.text();
    }

    void cleanup() { removeTree(m_home / "state/envs"); }
};

GEARCHECK_SUITE(RealPyTorchTest)

} // namespace gearcheck::tests

#include "RealPyTorchTest.moc"
