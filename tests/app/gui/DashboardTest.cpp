#include "app/gui/widgets/TelemetryCard.h"
#include "core/platform/Files.h"
#include "tests/app/gui/User.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QClipboard>

namespace gearcheck::tests {

class DashboardTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        removeTree(m_home / "state/envs");
    }

    void followsChangesByItself()
    {
        useDriver(rtx5090);
        User user({});
        QVERIFY(user.click("check"));
        QVERIFY(user.sees("title", "ready for a framework"));
        const Site site(m_home / "state/envs/thesis");
        site.torch();
        QVERIFY(user.sees("title", "PyTorch in “thesis” cannot use your GPU"));
        site.torch("sm_90 sm_120");
        QVERIFY(user.sees("title", "What is installed matches"));

        QVERIFY(user.click("copyReport"));
        QVERIFY(user.waitFor(
            [] { return QGuiApplication::clipboard()->text().startsWith("## What is installed matches"); }));
        QCOMPARE(user.find<QPushButton>("next")->text(), "Test “thesis”");
        QVERIFY(user.click("details"));
        QVERIFY(user.sees("whosePaths", "Gearcheck was started with"));
        QVERIFY(!user.find<QTreeWidget>("details")->findItems(cuda12Name("cudnn"), Qt::MatchRecursive).isEmpty());
    }

    void saysSoIfTheHistoryCannotBeWritten()
    {
        useDriver(gtx1060);
        removeTree(m_home / "state/history");
        writeFile(m_home / "state/history", "a file in the folder's place");
        User user({});
        QVERIFY(user.click("check"));
        QVERIFY(user.sees("problem", "could not be added to the history"));
        QVERIFY(QFile::remove(m_home / "state/history"));
    }

    void showsResultsBeforeTheDriverResponds()
    {
        useDriver(gtx1060, "hang");
        Site(m_home / "state/envs/thesis").torch();
        User user({.driverSeconds = 3000});
        QVERIFY(user.click("check"));
        QVERIFY(user.waitFor([&] {
            const auto* grid = user.find<QTreeWidget>("environments");
            return grid && grid->topLevelItem(0)->text(2) == "2.5.1";
        }));
        QVERIFY(user.sees("title", "Looking at this computer"));
        QVERIFY(!user.find<QPushButton>("next")->isEnabled());
        QVERIFY(user.click("back"));
        QVERIFY(user.sees("title", "Get your GPU working"));
    }

    void pollsTheGpuOnlyWhileVisible()
    {
        useDriver(gtx1060);
        User user({});
        QVERIFY(user.click("check"));
        QVERIFY(user.sees("cardMemory", "1.5 of 6 GB"));
        QVERIFY(user.sees("cardState", "12% load, 41 °C"));
        const auto* card = user.find<gui::TelemetryCard>("telemetry");
        QVERIFY(card->isReading());
        QVERIFY(user.click("back"));
        QVERIFY(!card->isReading());

        useDriver(gtx1060, "laptop");
        QVERIFY(user.click("check"));
        QVERIFY(user.sees("cardState", "41 °C"));
        QCOMPARE(user.texts("cardMemory") + user.texts("cardState"), QStringList({"–", "41 °C"}));
    }

    void opensASampleAndSaysThatItIsOne()
    {
        User user({});
        QVERIFY(user.click("otherMachines"));
        QVERIFY(user.pick("Sample: maxim"));
        QVERIFY(user.sees("subtitle", "This is a sample"));
        QVERIFY(user.sees("problem", "assembler that is too old"));
        QVERIFY(!user.find<gui::TelemetryCard>("telemetry")->isReading());
        QVERIFY(user.click("back"));
        QVERIFY(user.click("check"));
        QVERIFY(user.sees("subtitle", "updates by itself"));
    }
};

GEARCHECK_SUITE(DashboardTest)

} // namespace gearcheck::tests

#include "DashboardTest.moc"
