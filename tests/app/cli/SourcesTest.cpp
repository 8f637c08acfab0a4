#include "core/install/PipPins.h"
#include "core/sources/PipConfig.h"
#include "core/transaction/Ownership.h"
#include "tests/app/cli/UsersEnvironment.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// Packages come only from the user's sources, nothing stays before consent, and secrets stay out of what is written.
class SourcesTest : public QObject {
    Q_OBJECT

    // With no --index-url, which would overrule the user's settings.
    Answer review(const QStringList& arguments) const
    {
        return m_env.run("install", QStringList{"--cpu", "--dry-run"} + arguments);
    }

    QString project(const QString& lines) const
    {
        writeFile(m_home / "project/requirements.txt", lines.toUtf8());
        return m_home / "project";
    }

    static QString withLogin(const QString& login, const QString& path)
    {
        return server(path).replace("//", "//" + login + '@');
    }

    QString download(const QString& name) const
    {
        const QString file = m_home / "wheel-house/" + name;
        QByteArray content;
        Transfer(server("ok/private/" + name), {}, {}).get([&](const auto&, QByteArrayView bytes) {
            return !content.append(bytes).isEmpty();
        });
        writeFile(file, content);
        return file;
    }

    Sandbox m_home;
    UsersEnvironment m_env{m_home / "work/my env"};

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        m_env.make();
        m_env.add({"pip"});
        resetServer();
    }

    void followsWhatPipWouldFollow_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("config");
        const QString ordinary = "[global]\nindex-url = " + server("ok/simple") + '\n';
        QTest::newRow("an @ in the login")
            << "PIP_INDEX_URL" << withLogin("ada@lab.example:s3@cret", "sign-in/private") << ordinary;
        QTest::newRow("the environment's own file")
            << "UNUSED" << "" << "[install]\nindex-url = " + server("ok/private") + '\n' + ordinary;
        QTest::newRow("an extra index") << "PIP_EXTRA_INDEX_URL" << server("ok/private") << ordinary;
        QTest::newRow("a variable") << "PASSWORD" << "s3cret"
                                    << "[global]\nindex-url = " + withLogin("ada:${PASSWORD}", "sign-in/private");
        QTest::newRow("only links") << "PIP_NO_INDEX" << "1"
                                    << ordinary + "find-links =\n  " + server("ok/private/inhouse/") + "\n  " +
                                           server("ok/private/gadget/");
    }

    void followsWhatPipWouldFollow()
    {
        QFETCH(const QString, variable);
        QFETCH(const QString, value);
        QFETCH(const QString, config);
        setVariable(variable, value);
        writeFile(pipConfigOf(m_env.path), config.toUtf8());
        const Answer answer = m_env.run("install", {"--cpu", "--yes", "--verbose", "--with", "inhouse"});
        REQUIRE_STATUS(answer, 0);
        QCOMPARE(m_env.packages(), "gadget 1.0, inhouse 1.0");
        QVERIFY(!(answer.text() + readText(m_env.path + "/gearcheck-lock.json").toUtf8()).contains("cret"));
    }

    void stopsAtASettingThatCannotBeUsed_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        for (const char* password : {"s3cret/x", "s3cret#x", "s3cret?x"})
            QTest::newRow(password) << "PIP_INDEX_URL" << withLogin(QString("ada:") + password, "ok/simple");
        QTest::newRow("no scheme") << "PIP_EXTRA_INDEX_URL" << "ada:s3cret@127.0.0.1:1/simple";
        QTest::newRow("no folder") << "PIP_EXTRA_INDEX_URL" << "/unmounted/simple";
        QTest::newRow("no variable") << "PIP_INDEX_URL" << withLogin("ada:${NOT_SET}", "ok/simple");
        QTest::newRow("a proxy") << "http_proxy" << "http://ada:s3cret#x@127.0.0.1:1";
    }

    void stopsAtASettingThatCannotBeUsed()
    {
        QFETCH(const QString, variable);
        QFETCH(const QString, value);
        setVariable("PIP_INDEX_URL", server("ok/simple"));
        setVariable("no_proxy", "elsewhere.example");
        setVariable(variable, value);
        const Answer answer = review({"--with", "inhouse"});
        REQUIRE_STATUS(answer, 2);
        QVERIFY2(!answer.text().contains("s3cret"), answer.text());
    }

    void anExtraIndexThatRefusesTheSignInIsNotPassedOver()
    {
        setVariable("PIP_EXTRA_INDEX_URL", withLogin("ada:expired", "sign-in/private"));
        QCOMPARE(m_env.install({"--with", "inhouse"})["/error/cause"], "network");
        setVariable("PIP_EXTRA_INDEX_URL", server("ok/private")); // which has only an older one
        REQUIRE_STATUS(m_env.install({"--with", "gadget==2.0"}), 0);
    }

    void aProjectsIndexIsUsedOrTheInstallStops()
    {
        const QStringList arguments{
            "--project", project("--index-url " + withLogin("${WHO}:${PASSWORD}", "sign-in/private") + "\ninhouse\n")};
        const Answer stopped = m_env.install(arguments + QStringList{"--index-url", server("ok/simple")});
        REQUIRE_STATUS(stopped, 2);
        QVERIFY(stopped["/error/hint"].contains("--trust-project-indexes"));
        QVERIFY(!askServer("asked").contains("inhouse"));

        setVariable("WHO", "ada");
        setVariable("PASSWORD", "s3cret");
        REQUIRE_STATUS(m_env.install(arguments + QStringList{"--trust-project-indexes"}), 0);
        QCOMPARE(m_env.packages(), "gadget 1.0, inhouse 1.0");

        // As with pip, a name that the project's index lacks is not looked up on another.
        const QString lacking = project("--index-url " + server("ok/private") + "\ntakes-any\n");
        QCOMPARE(m_env.install({"--project", lacking, "--trust-project"})["/error/cause"], "package-mismatch");
    }

    void enforcesAProjectsHashes_data()
    {
        QTest::addColumn<QString>("index");
        QTest::newRow("the index gives hashes") << "ok/private";
        QTest::newRow("it gives none") << "no-hash/private";
    }

    void enforcesAProjectsHashes()
    {
        QFETCH(const QString, index);
        const QString wrong = "gadget==1.0 --hash=sha256:" + QString(64, '1');
        QCOMPARE(m_env.install({"--index-url", server(index), "--project", project(wrong)})["/error/cause"],
                 "hash-mismatch");
        QCOMPARE(m_env.packages(), "");
        const QString right = wrong + " --hash=sha256:" + sha256OfFile(download("gadget-1.0-py3-none-any.whl"));
        REQUIRE_STATUS(m_env.install({"--index-url", server(index), "--project", project(right)}), 0);
    }

    void aPackageFromAFileIsNotTakenFromTheIndexForAnother()
    {
        const QString file = QUrl::fromLocalFile(download("inhouse-1.0-py3-none-any.whl")).toString(QUrl::FullyEncoded);
        REQUIRE_STATUS(m_env.install({"--trust-project", "--project", project("takes-inhouse\ninhouse @ " + file)}), 0);
        QCOMPARE(m_env.packages(), "gadget 1.0, inhouse 1.0, takes-inhouse 1.0");
        QVERIFY(!askServer("asked").contains("simple/inhouse"));
    }

    void aPackageFromAUrlBreaksNoDependent()
    {
        m_env.add({"takes-old"});
        const QString line = "gadget @ " + server("ok/simple/gadget-2.0-py3-none-any.whl");
        QVERIFY(m_env.install({"--trust-project", "--project", project(line)})["/error/message"].contains(
            "would break takes-old"));
        QCOMPARE(m_env.packages(), "gadget 1.0, takes-old 1.0");
    }

    void aLockHoldsNoTokenAndStillInstalls()
    {
        setVariable("PIP_INDEX_URL", server("signed/Tok3nTok3n/simple"));
        const Answer answer = review({"--with", "inhouse", "--verbose", "--lock-out", m_home / "lock.json"});
        REQUIRE_STATUS(answer, 0);
        for (const char* secret : {"Tok3n", "s1gned"})
            QVERIFY2(!(answer.text() + readText(m_home / "lock.json").toUtf8()).contains(secret), secret);
        REQUIRE_STATUS(cli({"cache", "clear"}), 0);
        REQUIRE_STATUS(m_env.run("install", {"--yes", "--lock", m_home / "lock.json"}), 0);
        QCOMPARE(m_env.packages(), "gadget 1.0, inhouse 1.0");
    }

    void aLocksFilesComeFromTheMirrorIfItHasThem()
    {
        REQUIRE_STATUS(
            review({"--with", "gadget", "--index-url", server("ok/simple"), "--lock-out", m_home / "far.json"}), 0);
        writeFile(m_home / "far.json",
                  readText(m_home / "far.json").replace(server("ok"), "http://127.0.0.1:1").toUtf8());
        REQUIRE_STATUS(cli({"cache", "clear"}), 0);
        const QStringList install{"--yes", "--lock", m_home / "far.json", "--index-url"};
        QCOMPARE(m_env.run("install", install + QStringList{server("ok/private"), "--dry-run"})["/findings/0/id"],
                 "review-lock-hosts");
        setVariable("PIP_NO_INDEX", "1");
        QCOMPARE(m_env.run("install", install.first(3)).status, 2);
        REQUIRE_STATUS(m_env.run("install", install + QStringList{server("ok/simple")}), 0);
    }

    void aFileThatDoesNotUnpackIsDropped()
    {
        REQUIRE_STATUS(cli({"cache", "clear"}), 0);
        QCOMPARE(m_env.install({"--with", "gadget", "--index-url", server("no-hash/torn")})["/error/cause"],
                 "broken-build");
        QCOMPARE(filesIn(locations::cache() + "/files", {}), QStringList());
    }

    void aDryRunChangesOnlyTheCacheAndABundlesPythonIsNotShared()
    {
        setVariable("GEARCHECK_HOME", m_home / "maker");
        const UsersEnvironment fresh(m_home / "work/fresh");
        REQUIRE_STATUS(fresh.install({"--with", "gadget", "--dry-run", "--lock-out", m_home / "theirs.json"}), 0);
        QCOMPARE(subfolders(locations::state()), {locations::cache()});

        // This package's script would leave bin/ran-in.
        Lockfile lock = Lockfile::load(m_home / "theirs.json");
        lock.packages.conda << LockedPackage{
            "sox", Version("1.0"), {server("ok/conda/noarch/sox-1.0-0.tar.bz2"), "sox-1.0-0.tar.bz2"}};
        lock.saveAs(m_home / "theirs.json");
        const QStringList install{"--lock", m_home / "theirs.json"};
        QVERIFY(fresh.run("install", install + QStringList{"--dry-run"})["/packages"].contains("sox"));
        QCOMPARE(subfolders(locations::state()), {locations::cache()});
        REQUIRE_STATUS(fresh.run("install", install + QStringList{"--yes"}), 0);
        QVERIFY(!findSuppliedPython(Version("3.11")));
        QVERIFY(!QFileInfo::exists(subfolders(locations::pythons()).first() + "/bin/ran-in"));
    }
};

GEARCHECK_SUITE(SourcesTest)

} // namespace gearcheck::tests

#include "SourcesTest.moc"
