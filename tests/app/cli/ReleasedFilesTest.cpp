#include "core/install/PipPins.h"
#include "core/sources/PipConfig.h"
#include "tests/app/cli/UsersEnvironment.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace gearcheck::tests {

// JournalStore and pins as Gearcheck 0.1 left them.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    QByteArray fixture(const QString& name) const
    {
        return readText(sourcePath() + "/tests/fixtures/" + name)
            .replace("ENV_URL", QUrl::fromLocalFile(m_env.path).toString(QUrl::FullyEncoded))
            .replace("ENV", m_env.path)
            .replace("STORES", journalFolder())
            .toUtf8();
    }

    QString journalFolder() const
    {
        const QString key = onWindows() ? realPath(m_env.path).toLower() : realPath(m_env.path);
        return locations::changes() + '/' +
               QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex().left(10);
    }

    // With the size and time that the journal notes.
    void writeInstalled(const QString& name) const
    {
        writeFile(m_env.path + '/' + name, "new");
        QFile file(m_env.path + '/' + name);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::fromMSecsSinceEpoch(1'798'000'000'000, QTimeZone::utc()),
                                 QFile::FileModificationTime));
    }

    void writeJournal(const QString& state) const
    {
        writeFile(journalFolder() + '/' + state + ".json", fixture("journal-format-1.json"));
        writeFile(journalFolder() + "/files-x1.json", fixture("journal-files-format-1.json"));
        writeFile(journalFolder() + "/x1/saved/1", "older");
        writeFile(journalFolder() + "/x1/saved/2", "a link");
    }

    void writePins(const QByteArray& config) const
    {
        writeFile(m_env.path + "/gearcheck-lock.json", fixture("lock-format-1.json"));
        writeFile(m_env.path + "/kept-by-gearcheck.txt", "# Format 1.\ntorch==2.14.1+cu126\n");
        writeFile(pipConfigOf(m_env.path), config);
    }

    Sandbox m_home;
    UsersEnvironment m_env{m_home / "work/my env"};

private Q_SLOTS:
    void init()
    {
        removeTree(locations::changes());
        m_env.make();
    }

    void undoesAnOldVersionsChange_data()
    {
        QTest::addColumn<QString>("state");
        for (const char* state : {"installed", "installing", "undoing"})
            QTest::newRow(state) << state;
    }

    void undoesAnOldVersionsChange()
    {
        QFETCH(const QString, state);
        auto expected = fingerprint(m_env.path).keys() << m_env.path + "/replaced" << m_env.path + "/was-link";
        expected.sort();
        for (const char* name : {"new/d", "replaced", "was-link/seen"})
            writeInstalled(name);
        writeJournal(state);
        QCOMPARE(m_env.run("undo")["/undone"], "true");
        QCOMPARE(fingerprint(m_env.path).keys(), expected);
        QCOMPARE(readText(m_env.path + "/replaced"), "older");
        QCOMPARE(subfolders(locations::changes()), QStringList());
    }

    void undoesItBeneathLaterChanges()
    {
        for (const char* name : {"new/d", "replaced", "was-link/seen"})
            writeInstalled(name);
        writeJournal("installed");
        REQUIRE_STATUS(m_env.install({"--with", "gadget==1.0"}), 0);
        REQUIRE_STATUS(m_env.install({"--with", "gadget==2.0"}), 0);
        for (const char* packages : {"gadget 1.0", "", ""}) {
            QCOMPARE_NE(readText(m_env.path + "/replaced"), "older");
            REQUIRE_STATUS(m_env.run("undo"), 0);
            QCOMPARE(m_env.packages(), packages);
        }
        QCOMPARE(readText(m_env.path + "/replaced"), "older");
        QCOMPARE(subfolders(locations::changes()), QStringList());
    }

    void leavesAnotherEnvironmentAtItsPathAlone()
    {
        writeFile(m_env.path + "/replaced", "mine");
        writeJournal("installed");
        QCOMPARE(m_env.run("undo").status, 2);
        REQUIRE_STATUS(m_env.install({"--with", "gadget"}), 0);
        QCOMPARE(readText(m_env.path + "/replaced"), "mine");
        QVERIFY(!QFileInfo::exists(journalFolder()));
    }

    void liftsItsPinsEvenAfterPipRewroteTheFile()
    {
        writePins(fixture("pip-config-format-1.ini"));
        QCOMPARE(m_env.run("unpin", {})["/unpinned"], "true");
        QVERIFY(!QFileInfo::exists(pipConfigOf(m_env.path)));

        const QByteArray withoutComments =
            splitLines(fixture("pip-config-format-1.ini")).filter(QRegularExpression("^[^#]")).join('\n').toUtf8();
        writePins(withoutComments + "\n\n[global]\ntimeout = 99\n");
        QCOMPARE(m_env.run("unpin", {})["/unpinned"], "true");
        QCOMPARE(readText(pipConfigOf(m_env.path)), "[global]\ntimeout = 99\n");
    }

    void carriesItsPinsOverAtTheNextInstall()
    {
        writePins(fixture("pip-config-format-1.ini"));
        REQUIRE_STATUS(m_env.install({"--with", "filelock"}), 0);
        QCOMPARE(pinsIn(m_env.path), {"torch==2.14.1+cu126"});
        QVERIFY(QFileInfo::exists(m_env.site() + "/gearcheck_pins.pth"));
        QVERIFY(!QFileInfo::exists(pipConfigOf(m_env.path)));
    }

    void checkSuggestsAFixForMovedPins()
    {
        m_env.path = m_home.fakeVenv("old", "2.7.1", "12.6");
        writePins(fixture("pip-config-format-1.ini"));
        QVERIFY(!m_env.run("check", {})["/findings"].contains("env-pins-missing"));
        moveFile(m_env.path, m_env.path + "er");
        m_env.path += "er";
        QVERIFY(m_env.run("check", {})["/findings"].contains("env-pins-missing"));
    }
};

GEARCHECK_SUITE(ReleasedFilesTest)

} // namespace gearcheck::tests

#include "ReleasedFilesTest.moc"
