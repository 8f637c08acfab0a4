#include "app/gui/LogOnNotice.h"
#include "core/check/LogOn.h"
#include "core/check/RunTests.h"
#include "core/history/History.h"
#include "core/platform/Files.h"
#include "core/platform/Process.h"
#include "tests/app/gui/User.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>
#include <QSystemTrayIcon>

namespace gearcheck::tests {

class DriverUpdateTest : public QObject {
    Q_OBJECT

    // An update rewrites the driver's library.
    void installDriver(const QString& version) const
    {
        const QString name = onWindows() ? "nvcuda.dll" : "libcuda.so.1";
        const QByteArray library =
            readFile(QCoreApplication::applicationDirPath() + "/../doubles/" + name, 64 << 20).value_or(QByteArray());
        setVariable("DRIVER_DOUBLE", version + "|13000||NVIDIA GeForce GTX 1060 6GB|61");
        writeFile(m_home / ("driver/" + name), library + version.toUtf8());
    }

    Sandbox m_home;

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        removeTree(m_home / "state");
        useDriver(gtx1060);
        const char* searchPath = onWindows() ? "PATH" : "LD_LIBRARY_PATH";
        setVariable(searchPath,
                    shownPath(m_home / "driver") + QDir::listSeparator() + qEnvironmentVariable(searchPath));
        installDriver("576.57");
        QVERIFY(runTests(std::nullopt, {}, {}).run.passed());
    }

    void isOneClickFromTheStartPage()
    {
        installDriver("581.57");
        User user({});
        QVERIFY(user.sees("changes", "Your driver went from 576.57 to 581.57."));
        QTRY_COMPARE(user.find<QPushButton>("recheck")->property("role"), "primary");
        QVERIFY(user.click("recheck"));
        QVERIFY(user.sees("title", "Your driver went from 576.57 to 581.57. The GPU computes correctly."));
        QVERIFY(user.click("back"));
        QVERIFY(user.sees("changes", "Nothing has changed."));
        QTRY_COMPARE(user.find<QPushButton>("setUp")->property("role"), "primary");
        QVERIFY(user.click("check"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "computes correctly"));
        QCOMPARE(user.all<QWidget>("chart").size(), 4); // with the one over time
        QVERIFY(user.click("history"));
        QVERIFY(user.waitFor([&] { return user.find<QTreeWidget>("records")->topLevelItemCount() == 4; }));
        QVERIFY(user.sees("title", "computes correctly"));
    }

    void anOpenWizardNotices()
    {
        User user({});
        QVERIFY(user.sees("changes", "Nothing has changed."));
        QVERIFY(!user.find<QPushButton>("driverChanged"));
        installDriver("581.57");
        QVERIFY(user.sees("changes", "went from 576.57"));
        QVERIFY(user.click("driverChanged"));
        QVERIFY(user.sees("change", "Driver: 576.57 → 581.57"));
    }

    void atLogOnItIsSilentOrShowsOneNotice()
    {
        if (onWindows() && !qEnvironmentVariableIsSet("WINEPREFIX") && logOn::isOn())
            QSKIP("This would switch off the user's own check at log-on.");
        QVERIFY(!logOn::isOn());
        {
            User user({});
            QVERIFY(user.click("recheck"));
            QVERIFY(user.sees("title", "Nothing has changed"));
            QVERIFY(user.click("atLogOn"));
            QVERIFY(logOn::isOn());
        }
        if (!onWindows())
            QVERIFY(readText(m_home / ".config/autostart/gearcheck.desktop")
                        .contains("Exec=\"" + program("gearcheck") + "\" --at-log-on\n"));
        const ProcessResult quiet = runProcess(
            {.program = program("gearcheck"), .arguments = {"--at-log-on"}, .timeLimit = std::chrono::minutes(1)}, {});
        logOn::turn(false);
        QVERIFY(quiet.succeeded());
        QVERIFY(quiet.output.isEmpty());
        QVERIFY(!logOn::isOn());
        QCOMPARE(HistoryTable::read().rows.size(), 2);

        installDriver("581.57");
        QVERIFY(logOn::driverHasChanged());
        const gui::LogOnNotice notice({});
        const QSignalSpy opened(&notice, &gui::LogOnNotice::opened);
        const auto open = [&] {
            if (auto* icon = notice.findChild<QSystemTrayIcon*>())
                Q_EMIT icon->messageClicked();
            for (const QWidget* window : QApplication::topLevelWidgets()) {
                if (auto* button = window->findChild<QPushButton*>("openComparison"))
                    button->click();
            }
            return opened.size();
        };
        QVERIFY(QTest::qWaitFor([&] { return !opened.isEmpty() || open() > 0; }, 60000));
        QCOMPARE(opened.size(), 1);
        QVERIFY(!logOn::driverHasChanged());
        User user({});
        user.window().showComparison(opened.first().first().value<Comparison>());
        QVERIFY(user.sees("title", "went from 576.57 to 581.57"));
        QCOMPARE(HistoryTable::read().rows.size(), 3);
    }
};

GEARCHECK_SUITE(DriverUpdateTest)

} // namespace gearcheck::tests

#include "DriverUpdateTest.moc"
