#include "core/environments/Activity.h"
#include "core/environments/EnvironmentScanner.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QRegularExpression>

namespace gearcheck::tests {

class ActivityTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void tellsWhichEnvironmentAnInstallerWorksOn()
    {
        const Environment mine{.path = m_home / "mine", .kind = EnvironmentKind::Conda};
        const auto works = [&](const QStringList& arguments, const QString& active = {}) {
            return isBeingChanged(mine, {{arguments, m_home / "", active}});
        };
        QVERIFY(works({shownPath(mine.path + "/bin/python"), "-m", "pip", "install", "x"}));
        QVERIFY(works({"python", "-m", "pip", "install", "x"}, mine.path));
        QVERIFY(works({"/opt/uv", "pip", "install", "--python=mine/bin/python", "x"}));
        QVERIFY(works({"/opt/conda/bin/python", "/opt/conda/bin/conda", "install", "-n", "mine", "x"}));
        QVERIFY(!works({m_home / "mine-too/bin/python", "-m", "pip", "install", "x"}, mine.path));
        QVERIFY(!works({"conda", "install", "-n", "other", "x"}, mine.path));
    }

    void holdsBackWhileARealInstallerRuns()
    {
        const Site site(m_home / "env");
        site.torch("sm_75 sm_86");
        // With its list of packages on a pipe that stays open, uv waits before it does anything.
        QProcess uv;
        uv.start(QCoreApplication::applicationDirPath() + "/tools/" + platform::executableName("uv"),
                 {"pip", "install", "--offline", "--python", platform::interpreterIn(site.prefix(), false), "-r", "-"});
        QVERIFY(uv.waitForStarted());
        if (onWindows() && platform::runningPrograms(QRegularExpression("^uv")).value(0).arguments.size() < 2)
            QSKIP("This Wine does not give other processes' command lines.");
        QTRY_COMPARE_WITH_TIMEOUT(causesOf(site.check("GTX 1060").findings), "env-busy", 60'000);
        uv.kill();
        QVERIFY(uv.waitForFinished());
        QCOMPARE(causesOf(site.check("GTX 1060").findings), "gpu-too-old");
    }

    void seesTheFolderAndActiveEnvironmentOfAnInstaller()
    {
        makeFolder(m_home / "paper");
        auto variables = QProcessEnvironment::systemEnvironment();
        variables.insert("CONDA_PREFIX", shownPath(m_home / "active"));
        QProcess uv;
        uv.setProcessEnvironment(variables);
        uv.setWorkingDirectory(m_home / "paper");
        uv.start(QCoreApplication::applicationDirPath() + "/tools/" + platform::executableName("uv"),
                 {"pip", "install", "--offline", "-r", "-"});
        const auto mine = [&] {
            return filtered(platform::runningPrograms(QRegularExpression("^uv")),
                            [&](const auto& program) { return program.workingFolder == m_home / "paper"; });
        };
        QTRY_COMPARE_WITH_TIMEOUT(mine().size(), 1, 60'000);
        QVERIFY(isBeingChanged({.path = m_home / "active"}, mine()));
        QVERIFY(!isBeingChanged({.path = m_home / "act"}, mine()));
        uv.kill();
        QVERIFY(uv.waitForFinished());
    }

    void rereadsOnlyChangedEnvironmentsOnceSettled()
    {
        const Site site(m_home / "state/envs/a");
        site.package("numpy", "1.0");
        EnvironmentScanner scanner({}, {});
        const auto mine = [&] { return *findBy(scanner.environments(), &Environment::path, site.prefix()); };
        QVERIFY(scanner.refresh({}));
        QVERIFY(!scanner.refresh({}));
        QTest::qWait(20); // file times are coarse
        site.torch();
        QVERIFY(scanner.refresh({}));
        QVERIFY(mine().changing);
        QVERIFY(scanner.refresh({}));
        QVERIFY(!mine().changing);
        QVERIFY(mine().framework("torch"));
        removeTree(site.prefix());
        QVERIFY(scanner.refresh({}));
        QVERIFY(!findBy(scanner.environments(), &Environment::path, site.prefix()));
    }
};

GEARCHECK_SUITE(ActivityTest)

} // namespace gearcheck::tests

#include "ActivityTest.moc"
