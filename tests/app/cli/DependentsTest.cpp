#include "tests/app/cli/UsersEnvironment.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// An install leaves no other package broken, and every package keeps its origin.
class DependentsTest : public QObject {
    Q_OBJECT

    void requireStop(const QStringList& arguments, const QString& named) const
    {
        const auto before = fingerprint(m_env.path);
        const Answer stopped = m_env.install(arguments);
        REQUIRE_STATUS(stopped, 3);
        QCOMPARE(stopped["/error/cause"], "package-mismatch");
        QVERIFY2(stopped["/error/message"].contains(named), stopped.text());
        QCOMPARE(differences(fingerprint(m_env.path), before), "");
    }

    Answer fix(const QStringList& machine = {"--cpu"}) const
    {
        return m_env.run(
            "fix",
            QStringList{"--yes", "--index-url", server("ok/simple"), "--framework-index", server("ok/whl")} + machine);
    }

    static bool wasLookedUp(const QString& name) { return askServer("asked").contains("simple/" + name.toUtf8()); }

    Sandbox m_home;
    UsersEnvironment m_env{m_home / "work/my env"};

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        useDriver(gtx1060);
        m_env.make();
        resetServer();
    }

    void movesADependentAlongOrElseStops()
    {
        m_env.add({"follows==1.0"});
        REQUIRE_STATUS(m_env.install({"--with", "takes-new"}), 0);
        QCOMPARE(m_env.packages(), "follows 2.0, gadget 2.0, takes-new 1.0");
        requireStop({"--with", "gadget<2"}, "takes-new");

        m_env.make();
        m_env.add({"takes-old"}); // its requirement has a marker
        requireStop({"--with", "takes-new"}, "takes-old");
        REQUIRE_STATUS(m_env.install({"--with", "follows"}), 0);
        QCOMPARE(m_env.packages(), "follows 1.0, gadget 1.0, takes-old 1.0");
    }

    void aLockThatWouldBreakAPackageIsRefused()
    {
        REQUIRE_STATUS(m_env.install({"--with", "takes-new", "--dry-run", "--lock-out", m_home / "lock.json"}), 0);
        m_env.add({"takes-old"});
        const Answer refused = m_env.run("install", {"--yes", "--lock", m_home / "lock.json"});
        QVERIFY2(refused["/error/message"].contains("would break takes-old"), refused.text());
    }

    void anEditableProjectIsNeverLookedUp()
    {
        m_env.add({"gadget==1.0"});
        m_env.addEditable("inhouse", m_home / "source", "gadget<2");
        REQUIRE_STATUS(m_env.install({"--with", "takes-inhouse", "--with", "inhouse"}), 0);
        QCOMPARE(m_env.packages(), "gadget 1.0, inhouse 0.1, takes-inhouse 1.0");
        requireStop({"--with", "inhouse>1"}, "inhouse");
        requireStop({"--with", "takes-new"}, "inhouse");
        QVERIFY(!wasLookedUp("inhouse"));
    }

    void aDevelopInstallCountsAsEditable()
    {
        writeFile(m_home / "source/inhouse.egg-info/PKG-INFO", "Name: inhouse\nVersion: 0.2\n");
        writeFile(m_home / "source/inhouse.egg-info/requires.txt", "gadget<2\n\n[docs]\nabsent\n");
        writeFile(m_env.site() + "/inhouse.egg-link", shownPath(m_home / "source").toUtf8() + "\n.");
        REQUIRE_STATUS(m_env.install({"--with", "takes-inhouse"}), 0);
        QCOMPARE(m_env.packages(), "gadget 1.0, takes-inhouse 1.0");
    }

    void aPrivatePackageIsNotSwappedForItsNamesake()
    {
        m_env.add({"inhouse"}, "private");
        REQUIRE_STATUS(m_env.install({"--with", "takes-inhouse"}), 0);
        QCOMPARE(m_env.packages(), "gadget 1.0, inhouse 1.0, takes-inhouse 1.0");
        requireStop({"--with", "takes-new"}, "inhouse");
    }

    void inheritedPackagesCount()
    {
        const QString userSite = platform::userSite(Version("3.11"));
        m_env.make({"--system-site-packages"});
        m_env.add({"--target", userSite, "takes-old"});
        REQUIRE_STATUS(m_env.install({"--with", "takes-any"}), 0);
        QCOMPARE(m_env.packages(), "takes-any 1.0");
        requireStop({"--with", "takes-new"}, "takes-old");
        removeTree(userSite);
    }

    void oneFixRepairsAllAndKeepsTheEditableProject()
    {
        REQUIRE_STATUS(m_env.install({"torch", "--with", "follows==2.0"}), 0);
        m_env.addEditable("inhouse", m_home / "source", "gadget<2");
        REQUIRE_STATUS(fix(), 0);
        QVERIFY2(m_env.packages().contains("follows 1.0, gadget 1.0, inhouse 0.1"), qPrintable(m_env.packages()));
        QVERIFY(!wasLookedUp("inhouse"));
        QVERIFY(!m_env.run("check", {})["/findings"].contains("package-conflict"));
    }

    void fixEndsWithStatusOneWhileAnErrorRemains()
    {
        const Answer answer =
            cli({"fix", "--machine", "sample:pascal-after-upgrade", "--driver", "none", "--env", "thesis"});
        QCOMPARE(answer["/remains/0/severity"], "error");
        QCOMPARE(answer.status, 1);
    }

    void condasDependentsComeBackAsWheelsOrStopIt()
    {
        removeTree(m_env.path);
        makeCondaEnvironment(m_env.path, {"on-torch", "only-in-conda"});
        requireStop({"torch"}, "only-in-conda");

        removeFile(m_env.path + "/conda-meta/only-in-conda-1.0-0.json");
        const Answer answer = m_env.install({"torch"});
        REQUIRE_STATUS(answer, 0);
        const Environment changed = requireEnvironment(m_env.path);
        QVERIFY(changed.package("on-torch"));
        QVERIFY(!changed.package("on-torch")->fromConda);
    }

    void theLockAndThePinsDescribeEveryInstall()
    {
        REQUIRE_STATUS(m_env.install({"torch", "--with", "follows==1.0"}), 0);
        const QString pins = readText(m_env.path + "/kept-by-gearcheck.txt");
        REQUIRE_STATUS(m_env.install({"--with", "takes-new"}), 0);
        QCOMPARE(readText(m_env.path + "/kept-by-gearcheck.txt"), pins);

        const UsersEnvironment twin(m_home / "work/twin");
        const Answer again = twin.run(
            "install", {"--yes", "--channel", server("ok/conda"), "--lock", m_env.path + "/gearcheck-lock.json"});
        REQUIRE_STATUS(again, 0);
        QCOMPARE(twin.packages(), m_env.packages());
        QCOMPARE(readText(twin.path + "/kept-by-gearcheck.txt"), pins);
    }
};

GEARCHECK_SUITE(DependentsTest)

} // namespace gearcheck::tests

#include "DependentsTest.moc"
