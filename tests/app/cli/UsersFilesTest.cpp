#include "tests/app/cli/UsersEnvironment.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace gearcheck::tests {

// Whatever Gearcheck cannot prove that it made is kept, and undo is whole or does not start.
class UsersFilesTest : public QObject {
    Q_OBJECT

    static void edit(const QString& file) { writeFile(file, readFile(file).value_or(QByteArray()) + "# mine\n"); }

    void upgradeGadget() const
    {
        m_env.make();
        m_env.add({"gadget==1.0"});
        REQUIRE_STATUS(m_env.install({"--with", "gadget==2.0"}), 0);
    }

    Sandbox m_home;
    UsersEnvironment m_env{m_home / "work/my env"};

private Q_SLOTS:
    void init()
    {
        removeTree(m_home / "work");
        removeTree(locations::changes());
    }

    void anUpgradeNamesAndKeepsWhatTheUserEditedOrAdded()
    {
        m_env.make();
        m_env.add({"gadget==1.0"});
        edit(m_env.site() + "/gadget/__init__.py");
        writeFile(m_env.site() + "/filelock.py", "# copied in by hand");
        const auto before = fingerprint(m_env.path);
        const QStringList wanted{"--with", "gadget==2.0", "--with", "filelock"};
        QVERIFY(m_env.install(wanted + QStringList{"--dry-run"})["/findings"].contains("review-edited-files"));
        REQUIRE_STATUS(m_env.install(wanted), 0);
        const QString kept = m_env.path + "/gearcheck-backup" + m_env.site().mid(m_env.path.size());
        QCOMPARE(readText(kept + "/gadget/__init__.py"), "VERSION = '1.0'\n# mine\n");
        QCOMPARE(readText(kept + "/filelock.py"), "# copied in by hand");
        REQUIRE_STATUS(m_env.run("undo"), 0);
        QCOMPARE(differences(fingerprint(m_env.path), before), "");
    }

    void anEggDoesNotTakeAnotherPackagesFilesWithIt()
    {
        m_env.make();
        writeFile(m_env.site() + "/shared/old.py", "");
        writeFile(m_env.site() + "/shared/auth.py", "# another's");
        writeFile(m_env.site() + "/spaces-1.0.egg-info/top_level.txt", "shared\n");
        writeFile(m_env.site() + "/auth-1.0.dist-info/METADATA", "Name: auth\nVersion: 1.0\n");
        writeFile(m_env.site() + "/auth-1.0.dist-info/RECORD", "shared/auth.py,,\n");
        REQUIRE_STATUS(m_env.install({"--with", "spaces==2.0"}), 0);
        QCOMPARE(QDir(m_env.site() + "/shared").entryList(QDir::Files), QStringList({"auth.py", "spaces.py"}));
    }

    void changesNothingThroughALinkToACheckout()
    {
        if (onWindows())
            QSKIP("Wine makes no links or junctions.");
        m_env.make();
        m_env.add({"gadget==1.0"});
        moveFile(m_env.site() + "/gadget", m_home / "work/checkout");
        QVERIFY(QFile::link(m_home / "work/checkout", m_env.site() + "/gadget"));
        QVERIFY(QFile::link(m_home / "work/checkout", m_env.site() + "/shared"));
        const auto before = fingerprint(m_home / "work");
        for (const char* wanted : {"gadget==2.0", "spaces"}) {
            const Answer refused = m_env.install({"--with", wanted});
            QCOMPARE(refused["/error/cause"], "not-writable");
            QVERIFY2(refused["/error/message"].contains("checkout"), refused.text());
            QCOMPARE(differences(fingerprint(m_home / "work"), before), "");
        }
    }

    void removeSaysFirstWhatStaysAndKeepsIt()
    {
        REQUIRE_STATUS(m_env.install({"--with", "gadget"}), 0);
        m_env.add({"filelock"});
        const QString activate = platform::scriptsIn(m_env.path) + "/activate";
        for (const QString& file : {activate, QString(m_env.site() + "/gadget/__init__.py")})
            edit(file);
        writeFile(m_env.site() + "/gadget/__pycache__/notes.txt", "mine");
        writeFile(m_env.site() + "/gadget/__pycache__/a.cpython-311.pyc", "");
        makeFolder(m_env.path + "/results");
        const auto before = fingerprint(m_env.path);
        const Answer review = m_env.run("remove", {"--dry-run"});
        QCOMPARE(review.json.at("editedFiles").size(), 2);
        QCOMPARE(review.json.at("keptFiles").size(), 3);
        QCOMPARE(review["/addedPackages"], R"(["filelock 2.0"])");
        QCOMPARE(differences(fingerprint(m_env.path), before), "");

        QCOMPARE(m_env.run("remove")["/keptFiles"], review["/keptFiles"]);
        QVERIFY(readText(activate).endsWith("# mine\n"));
        QVERIFY(QFileInfo(m_env.path + "/results").isDir());
    }

    void anotherEnvironmentAtThePathIsNeitherUndoneNorRemoved()
    {
        REQUIRE_STATUS(m_env.install({"--with", "gadget"}), 0);
        m_env.make();
        m_env.add({"gadget"});
        const auto before = fingerprint(m_env.path);
        QVERIFY(m_env.run("undo")["/error/message"].startsWith("There is no change"));
        QCOMPARE(m_env.run("remove").status, 2);
        QCOMPARE(differences(fingerprint(m_env.path), before), "");
    }

    void undoFollowsAMove()
    {
        upgradeGadget();
        const UsersEnvironment moved(m_home / "work/renamed");
        moveFile(m_env.path, moved.path);
        REQUIRE_STATUS(m_env.install({"--with", "filelock"}), 0);
        REQUIRE_STATUS(moved.run("undo"), 0);
        QCOMPARE(moved.packages(), "gadget 1.0");
    }

    void undoDoesNotStartWithoutEverySavedFile_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<bool>("deleted");
        QTest::newRow("a copy is gone") << "/saved/0" << true;
        QTest::newRow("a copy is damaged") << "/saved/1" << false;
        QTest::newRow("the list is gone") << "/files-" << true;
    }

    void undoDoesNotStartWithoutEverySavedFile()
    {
        QFETCH(const QString, pattern);
        QFETCH(const bool, deleted);
        upgradeGadget();
        const QString file = fingerprint(locations::changes()).keys().filter(pattern).first();
        deleted ? removeFile(file) : edit(file);
        const auto before = fingerprint(m_env.path);
        const Answer refused = m_env.run("undo");
        REQUIRE_STATUS(refused, 3);
        QVERIFY(!refused.has("/undone"));
        QCOMPARE(differences(fingerprint(m_env.path), before), "");
        REQUIRE_STATUS(m_env.install({"--with", "gadget==1.0"}), 0);
    }

    void keepsTheUsersOwnPins()
    {
        REQUIRE_STATUS(m_env.install({"torch"}), 0);
        const QString pins = m_env.path + "/kept-by-gearcheck.txt";
        writeFile(pins, readText(pins).toUtf8() + "gadget<2\n");
        REQUIRE_STATUS(m_env.install({"torch", "--with", "expands"}), 0);
        QVERIFY(readText(pins).endsWith("gadget<2\n"));
        QCOMPARE(m_env.run("remove")["/editedFiles"], R"(["kept-by-gearcheck.txt"])");
    }

    void replacesNoFileThatItCannotRead()
    {
        upgradeGadget();
        writeFile(m_home / "work/thesis.tex", "chapter one");
        QCOMPARE(m_env.install({"--with", "filelock", "--dry-run", "--lock-out", m_home / "work/thesis.tex"}).status,
                 2);
        QCOMPARE(readText(m_home / "work/thesis.tex"), "chapter one");

        const QString journal = subfolders(locations::changes()).first() + "/installed.json";
        writeFile(journal, R"({"format": 2})");
        QVERIFY(m_env.install({"--with", "filelock"})["/error/message"].contains("newer Gearcheck"));
        QCOMPARE(readText(journal), R"({"format": 2})");
    }

    void aFoldersNameIsNoCommandInThePrompt()
    {
        const UsersEnvironment odd(m_home / "work/a$(b)`c`");
        REQUIRE_STATUS(odd.install({"--with", "gadget"}), 0);
        QVERIFY(readText(odd.path + "/pyvenv.cfg").contains("prompt = a__b__c_"));
    }
};

GEARCHECK_SUITE(UsersFilesTest)

} // namespace gearcheck::tests

#include "UsersFilesTest.moc"
