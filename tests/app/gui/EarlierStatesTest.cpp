#include "tests/app/cli/UsersEnvironment.h"
#include "tests/app/gui/User.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class EarlierStatesTest : public QObject {
    Q_OBJECT

    Sandbox m_home;
    UsersEnvironment m_env{m_home / "envs/thesis"};

private Q_SLOTS:
    void initTestCase()
    {
        useDriver(gtx1060);
        REQUIRE_STATUS(cli(QStringList{"install", "torch", "--env", m_env.path} + loopbackOptions()), 0);
    }

    void init() { m_env.add({"torch==2.14.1+cu130", "--no-deps"}, "whl/cu130"); }

    void goesBackToWhenItWorked()
    {
        User user({});
        QVERIFY(user.click("recheck"));
        QVERIFY(user.sees("title", "“thesis” no longer works"));
        QCOMPARE(user.texts("problem").join(" | "),
                 "The packages of “thesis” have changed since it worked | This PyTorch was built for newer GPUs");
        QCOMPARE(user.texts("advice").filter("Command Prompt"), QStringList());
        QCOMPARE(user.find<QPushButton>("restore")->property("role"), "primary");
        QVERIFY(user.find<QPushButton>("fix"));
        QVERIFY(user.click("restore"));
        QVERIFY(user.sees("consequence", "torch went from 2.14.1+cu126 to 2.14.1+cu130"));
        QVERIFY(user.click("confirmUndo"));
        QVERIFY(user.sees("title", "still passes"));
    }

    void listsTheEarlierStates()
    {
        User user({});
        QVERIFY(user.click("check"));
        QVERIFY(user.click("states"));
        QVERIFY(user.waitFor([&] { return user.find<QTreeWidget>("states")->topLevelItemCount() == 3; }));
        QVERIFY(user.sees("heading", "Earlier states of “thesis”"));
        auto* rows = user.find<QTreeWidget>("states");
        QCOMPARE(rows->findItems("Passed", Qt::MatchExactly, 1).size(), 1);
        QTreeWidgetItem* passed = rows->findItems("Passed", Qt::MatchExactly, 1).first();
        QCOMPARE(passed->text(2), "torch went from 2.14.1+cu126 to 2.14.1+cu130");
        rows->setCurrentItem(passed);
        QVERIFY(user.click("goBack"));
        QVERIFY(user.click("confirmUndo"));
        QVERIFY(user.waitFor([&] { return !user.find<QTreeWidget>("states"); }));
        QVERIFY(m_env.packages().contains("torch 2.14.1+cu126"));
    }
};

GEARCHECK_SUITE(EarlierStatesTest)

} // namespace gearcheck::tests

#include "EarlierStatesTest.moc"
