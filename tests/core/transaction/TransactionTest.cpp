#include "core/transaction/Transaction.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/transaction/Undo.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QThread>

#include <thread>

namespace gearcheck::tests {

class TransactionTest : public QObject {
    Q_OBJECT

    static void stage(Transaction& change, const QStringList& files, const QStringList& outgoing = {})
    {
        const QString folder = change.newStage();
        for (const QString& file : files)
            writeFile(folder + '/' + file, "staged in " + folder.toUtf8());
        change.adopt(folder, outgoing);
    }

    void run(const std::function<void(Transaction&)>& work) const
    {
        Transaction::run(m_env, {.summary = "a set"}, {}, work);
    }

    // The journal as it is while a tool fills a new environment.
    void cutOffWhileMaking() const
    {
        removeTree(m_env);
        Transaction::run(m_env, {.madeEnvironment = true}, {}, [&](Transaction& change) {
            const QString rehearsal = change.newStage();
            writeFile(rehearsal + "/lib/site.py", "");
            change.makeInPlace(rehearsal, [&] {
                writeFile(m_env + "/lib/site.py", "");
                for (const QString& file : filesIn(journalFolder(), {}))
                    writeFile(m_home / "cut off/" + QFileInfo(file).fileName(), readText(file).toUtf8());
            });
        });
        const QString folder = journalFolder();
        removeTree(folder);
        moveFile(m_home / "cut off", folder);
    }

    QString journalFolder() const { return subfolders(locations::changes()).first(); }

    Sandbox m_home;
    QString m_env = m_home / "env";
    QMap<QString, QByteArray> m_before;

private Q_SLOTS:
    void init()
    {
        removeTree(m_env);
        removeTree(locations::changes());
        for (const char* file : {"kept", "replaced", "becomes-folder", "becomes-file/a", "goes/deep/b"})
            writeFile(m_env + '/' + file, file);
        m_before = fingerprint(m_env);
    }

    void takesBackSeveralStepsOnTheSamePaths()
    {
        const auto work = [](Transaction& change) {
            stage(change, {"replaced", "becomes-folder/c", "becomes-file", "new/d"},
                  {"becomes-folder", "becomes-file/a", "goes/deep/b"});
            stage(change, {"replaced", "goes/deep/b", "new/d"});
        };
        QCOMPARE(causeOf([&] {
                     run([&](Transaction& change) {
                         work(change);
                         throw Cancelled();
                     });
                 }),
                 "cancelled");
        QCOMPARE(differences(fingerprint(m_env), m_before), "");
        QVERIFY(!canUndo(m_env));

        run(work);
        QVERIFY(readText(m_env + "/becomes-file").startsWith("staged"));
        const Undo reviewed = reviewUndo(m_env);
        QVERIFY(!reviewed.later.losesAnything());
        undo(reviewed, {});
        QCOMPARE(differences(fingerprint(m_env), m_before), "");
        QCOMPARE(subfolders(locations::changes()), QStringList());
    }

    void aFailedChangeLeavesTheUndoOfTheOneBefore()
    {
        run([](Transaction& change) { stage(change, {"replaced"}); });
        causeOf([&] {
            run([](Transaction& change) {
                stage(change, {"replaced"});
                throw Cancelled();
            });
        });
        undo(reviewUndo(m_env), {});
        QCOMPARE(differences(fingerprint(m_env), m_before), "");
    }

    void recoveryLeavesLaterWorkToTheUser()
    {
        run([](Transaction& change) { stage(change, {"replaced", "new/d"}); });
        QVERIFY(QFile::rename(journalFolder() + "/installed.json", journalFolder() + "/installing.json"));
        writeFile(m_env + "/replaced", "mended by hand");
        QCOMPARE(recoverEnvironments().first().message.id, "install-unfinished");
        QCOMPARE(causeOf([&] { run([](Transaction&) {}); }), "env-busy");
        QCOMPARE(readText(m_env + "/replaced"), "mended by hand");

        const Undo reviewed = reviewUndo(m_env);
        QCOMPARE(reviewed.later.lostFiles, {"replaced"});
        writeFile(m_env + "/new/d", "and this after the question");
        QCOMPARE(causeOf([&] { undo(reviewed, {}); }), "env-busy");
        undo(reviewUndo(m_env), {});
        QCOMPARE(differences(fingerprint(m_env), m_before), "");
    }

    void recoveryRemovesOnlyWhatAToolWasMaking()
    {
        cutOffWhileMaking();
        writeFile(m_env + "/lib/notes.txt", "mine");
        QCOMPARE(recoverEnvironments().value(0).message.id, "install-unfinished");
        QCOMPARE(reviewUndo(m_env).later.lostFiles, {"lib/notes.txt"});
        removeFile(m_env + "/lib/notes.txt");
        QCOMPARE(recoverEnvironments().value(0).message.id, "install-recovered");
        QVERIFY(!QFileInfo::exists(m_env));
    }

    void recoveryLeavesAnotherEnvironmentAtThePathAlone()
    {
        cutOffWhileMaking();
        removeTree(m_env);
        writeFile(m_env + "/lib/site.py", "mine");
        QVERIFY(recoverEnvironments().isEmpty());
        QVERIFY(!canUndo(m_env));
        QCOMPARE(readText(m_env + "/lib/site.py"), "mine");
    }

    void aCutOffChangeIsTakenBackAfterAMove()
    {
        run([](Transaction& change) { stage(change, {"replaced", "new/d"}); });
        QVERIFY(QFile::rename(journalFolder() + "/installed.json", journalFolder() + "/installing.json"));
        moveFile(m_env, m_env + "2");
        QVERIFY(recoverEnvironments().isEmpty());
        undo(reviewUndo(m_env + "2"), {});
        moveFile(m_env + "2", m_env);
        QCOMPARE(differences(fingerprint(m_env), m_before), "");
    }

    void putsBackALinkThatBecameAFolderAndTheReverse()
    {
        if (onWindows())
            QSKIP("Wine makes no links or junctions.");
        QVERIFY(QFile::link("goes/deep", m_env + "/was-link"));
        const auto before = fingerprint(m_env);
        run([](Transaction& change) {
            const QString folder = change.newStage();
            writeFile(folder + "/was-link/b", "new");
            QVERIFY(QFile::link("goes", folder + "/becomes-file"));
            change.adopt(folder, {"was-link", "becomes-file/a"});
        });
        QCOMPARE(readText(m_env + "/goes/deep/b"), "goes/deep/b");
        undo(reviewUndo(m_env), {});
        QCOMPARE(differences(fingerprint(m_env), before), "");
    }

    void undoNamesFilesInAFolderWhereAFileComesBack()
    {
        run([](Transaction& change) { stage(change, {"becomes-folder/c"}, {"becomes-folder"}); });
        writeFile(m_env + "/becomes-folder/mine", "");
        QCOMPARE(reviewUndo(m_env).later.lostFiles, {"becomes-folder/mine"});
    }

    void undoNamesEveryEditThatItWouldLose()
    {
        const QStringList files = QString("a b c d e f g h i j").split(' ');
        run([&](Transaction& change) { stage(change, files); });
        for (const QString& file : files)
            writeFile(m_env + '/' + file, "mine");
        QCOMPARE(reviewUndo(m_env).allThatIsLost().size(), files.size());
    }

    void freesTheStoreOfAnEnvironmentThatHasLongBeenGone()
    {
        run([](Transaction& change) { stage(change, {"replaced"}); });
        removeTree(m_env);
        forgetDeletedEnvironments({}, {});
        QFile note(journalFolder() + "/missing-since");
        QVERIFY(note.open(QIODevice::ReadWrite | QIODevice::ExistingOnly));
        QVERIFY(note.setFileTime(QDateTime::currentDateTime().addDays(-31), QFile::FileModificationTime));
        note.close();
        forgetDeletedEnvironments({}, {});
        QCOMPARE(subfolders(locations::changes()), QStringList());
    }

    void undoDoesNotReachThroughALinkThatCameLater()
    {
        if (onWindows())
            QSKIP("Wine makes no links or junctions.");
        run([](Transaction& change) { stage(change, {"new/d"}); });
        moveFile(m_env + "/new", m_home / "checkout");
        QVERIFY(QFile::link(m_home / "checkout", m_env + "/new"));
        QCOMPARE(causeOf([&] { reviewUndo(m_env); }), "not-writable");
        QVERIFY(removeTree(m_env));
        QVERIFY(QFileInfo::exists(m_home / "checkout/d"));
    }

    void aStoreBesideTheEnvironmentIsKeptOutOfGit()
    {
        const Journal journal{.store = m_home / storesFolderName + "/x1"};
        makeStore(journal);
        QCOMPARE(readText(m_home / storesFolderName + "/.gitignore"), "*\n");
        removeTree(journal.store);
        removeEmptyStoreParent(journal);
        QVERIFY(!QFileInfo::exists(m_home / storesFolderName));
    }

    void keepsTheJournalOfAnUnmountedDrive()
    {
        run([](Transaction& change) { stage(change, {"replaced"}); });
        const QString file = journalFolder() + "/installed.json";
        writeFile(file, readText(file).replace(journalFolder(), m_home / storesFolderName).toUtf8());
        removeTree(m_env);
        forgetDeletedEnvironments({}, {});
        QCOMPARE(filesIn(journalFolder(), {"installed.json", "missing-since"}), {file});
    }

    void clearsAStoreThatACrashLeftBehind()
    {
        run([](Transaction& change) { stage(change, {"replaced"}); });
        writeFile(journalFolder() + "/files-x1.json", "{}");
        writeFile(journalFolder() + "/x1/saved/0", "old");
        run([](Transaction&) {});
        undo(reviewUndo(m_env), {});
        QCOMPARE(differences(fingerprint(m_env), m_before), "");
        QCOMPARE(subfolders(locations::changes()), QStringList());
    }

    void journalsFilesBehindALib64LinkUnderLib()
    {
        if (platform::hostOs() == Os::Windows)
            QSKIP("A venv has no lib64 there.");
        QVERIFY(QDir(m_env).mkdir("lib"));
        QVERIFY(QFile::link("lib", m_env + "/lib64"));
        run([](Transaction& change) { stage(change, {"lib64/python3.12/site-packages/a-1.dist-info/RECORD"}); });
        QVERIFY(!reviewUndo(m_env).later.losesAnything());
    }

    void onlyOneChangesAnEnvironmentAtATime()
    {
        run([&](Transaction&) {
            setVariable("GEARCHECK_HOME", m_home / "someone else's");
            QCOMPARE(causeOf([&] { Transaction::run(m_env + "/../env", {}, {}, [](Transaction&) {}); }), "env-busy");
            m_home.resetVariables();
            QVERIFY(recoverEnvironments().isEmpty());
            QCOMPARE(causeOf([&] { reviewUndo(m_env); }), "env-busy");
        });
    }

    void waitsOutAVirusScanner()
    {
        if (!onWindows())
            QSKIP("Only on Windows does an open file keep another program from moving it.");
        run([&](Transaction& change) {
            const QString folder = change.newStage();
            writeFile(folder + "/replaced", "new");
            QFile scanned(folder + "/replaced");
            QFile scannedToo(m_env + "/replaced");
            QVERIFY(scanned.open(QIODevice::ReadOnly));
            QVERIFY(scannedToo.open(QIODevice::ReadOnly));
            const std::jthread scanner([&] {
                QThread::msleep(200);
                scannedToo.close();
                QThread::msleep(1200);
                scanned.close();
            });
            change.adopt(folder);
        });
        QCOMPARE(readText(m_env + "/replaced"), "new");
    }

    void leavesAJournalThatItCannotTrustAlone()
    {
        run([](Transaction& change) { stage(change, {"replaced"}); });
        const QString list = filesIn(journalFolder(), {"files-*"}).first();
        const QByteArray written = readFile(list).value_or(QByteArray());
        const auto changed = fingerprint(m_env);
        for (const QByteArray& content : {QByteArray(written).replace("\"replaced", "\"../outside"), written.left(40),
                                          QByteArray(written).replace("\"format\":1", "\"format\":2")}) {
            writeFile(list, content);
            QCOMPARE(causeOf([&] { undo(reviewUndo(m_env), {}); }), "bad-input");
        }
        QCOMPARE(differences(fingerprint(m_env), changed), "");
    }
};

GEARCHECK_SUITE(TransactionTest)

} // namespace gearcheck::tests

#include "TransactionTest.moc"
