#include "core/restore/EarlierStates.h"
#include "core/restore/RestorePoint.h"
#include "core/util/Lists.h"
#include "tests/app/cli/UsersEnvironment.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class RestoreTest : public QObject {
    Q_OBJECT

    // Sorted as text, since several fall into one second.
    QString states() const
    {
        const auto described = [](const EarlierState& state) -> QString {
            return (state.passed ? "point " + state.id : QString("untested")) +
                   (state.undoSteps > 0 ? QString(" undo %1").arg(state.undoSteps) : QString());
        };
        QStringList all = transformed(earlierStatesOf(m_env.path), described);
        all.sort();
        return all.join(", ");
    }

    void useHeavy(const QString& version) const
    {
        m_env.add({"heavy==" + version});
        REQUIRE_STATUS(m_env.run("test", {}), 0);
    }

    Sandbox m_home;
    UsersEnvironment m_env{m_home / "work/my env"};

private Q_SLOTS:
    void initTestCase() { useDriver(gtx1060); }

    // The user's own environment, which Gearcheck has only tested.
    void init()
    {
        m_env.make();
        m_env.add({"torch==2.14.1+cu126", "--no-deps"}, "whl/cu126");
        useHeavy("1.0");
    }

    void goesBackExactlyAndThatCanBeUndone()
    {
        const auto worked = fingerprint(m_env.path);
        m_env.add({"torch==2.14.1+cu130", "--no-deps"}, "whl/cu130");
        m_env.add({"heavy==2.0", "gadget"});
        const auto broken = fingerprint(m_env.path);
        REQUIRE_STATUS(cli({"cache", "clear"}), 0);
        resetServer();

        const Answer review = m_env.run("restore", {"--dry-run"});
        QCOMPARE(review["/changes"], R"([{"now":"2.14.1+cu130","package":"torch","then":"2.14.1+cu126"},)"
                                     R"({"now":"2.0","package":"gadget","then":""},)"
                                     R"({"now":"2.0","package":"heavy","then":"1.0"}])");
        QCOMPARE(m_env.run("restore", {}).status, 2);
        QCOMPARE(differences(fingerprint(m_env.path), broken), "");
        REQUIRE_STATUS(m_env.run("restore"), 0);
        auto now = fingerprint(m_env.path);
        now.remove(m_env.path + "/gearcheck-id.txt");
        QCOMPARE(differences(now, worked), "");
        QCOMPARE(askServer("asked"), "asked");
        const QString launcher = platform::scriptsIn(m_env.path) + '/' + platform::executableName("heavy");
        QCOMPARE(runProcess({launcher}, {}).output.trimmed(), "1.0");

        REQUIRE_STATUS(m_env.run("undo"), 0);
        QCOMPARE(differences(fingerprint(m_env.path), broken), "");
    }

    void keepsTheUsersFilesAndBacksUpEdits()
    {
        const QString module = m_env.site() + "/heavy/__init__.py";
        const QString original = readText(module);
        QFile edited(module);
        QVERIFY(edited.open(QIODevice::Append) && edited.write("# mine") > 0);
        edited.close();
        writeFile(m_env.site() + "/heavy/notes.ipynb", "{}");
        const Answer answer = m_env.run("restore");
        QCOMPARE(answer["/changes/0/package"], "heavy");
        QCOMPARE(m_env.path + '/' + answer["/editedFiles/0"], module);
        QCOMPARE(readText(module), original);
        QCOMPARE(readText(m_env.path + "/gearcheck-backup/" + answer["/editedFiles/0"]), original + "# mine");
        QCOMPARE(readText(m_env.site() + "/heavy/notes.ipynb"), "{}");
    }

    void changesNothingIfWhatWasSavedIsDamaged_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::newRow("a pack") << R"(\.pack$)";
        QTest::newRow("a large binary") << R"(/links-\w+/\w+\.\d+$)";
    }

    void changesNothingIfWhatWasSavedIsDamaged()
    {
        QFETCH(const QString, pattern);
        m_env.add({"heavy==2.0"});
        const auto before = fingerprint(m_env.path);
        walkFiles(locations::restorePoints(), [&](const QFileInfo& file) {
            if (file.filePath().contains(QRegularExpression(pattern)))
                QVERIFY(QFile::resize(file.filePath(), file.size() / 2));
        });
        QCOMPARE(m_env.run("restore")["/error/cause"], "broken-build");
        QCOMPARE(differences(fingerprint(m_env.path), before), "");
    }

    void aDamagedPointStopsNeitherTheOthersNorARemoval()
    {
        useHeavy("2.0");
        const RestorePoints saved(m_env.path);
        const QString newest = saved.folder() + QString("/point-%1.json").arg(saved.all().last().number);
        writeFile(newest, readText(newest).left(40).toUtf8());
        REQUIRE_STATUS(m_env.run("restore"), 0);
        QVERIFY(m_env.packages().contains("heavy 1.0"));
        m_env.add({"gadget"});
        REQUIRE_STATUS(m_env.run("test", {}), 0);
        QCOMPARE(saved.all().size(), 2);
        QVERIFY(QFileInfo::exists(newest));
        QCOMPARE(causeOf([&] { foldersOfEarlierStates(m_env.path); }), "none");
        removeTree(m_env.path);
        RestorePoints::sweep();
        QVERIFY(!QFileInfo::exists(saved.folder()));
    }

    void aLaterTestSavesAgainWhatWasLost()
    {
        walkFiles(locations::restorePoints(), [](const QFileInfo& file) {
            if (file.path().contains("/links-"))
                removeFile(file.filePath());
        });
        useHeavy("1.0");
        m_env.add({"heavy==2.0"});
        REQUIRE_STATUS(m_env.run("restore"), 0);
    }

    void forgetsTheOldestStatesFirstAndTheLastThatPassedNever()
    {
        useHeavy("2.0");
        useHeavy("2.0");
        useHeavy("3.0");
        QCOMPARE(states(), "point 1, point 2, point 3");
        QCOMPARE(m_env.run("restore", {"--to", "7"})["/error/cause"], "bad-input");
        REQUIRE_STATUS(m_env.run("restore", {"--to", "1", "--yes"}), 0);
        REQUIRE_STATUS(m_env.run("restore", {"--to", "2", "--yes"}), 0);
        QCOMPARE(states(), "point 1 undo 1, point 2, point 3 undo 2");

        limitEarlierStates(m_env.path, {.bytes = 3'000'000});
        QCOMPARE(states(), "point 1 undo 1, point 2, point 3 undo 2");
        limitEarlierStates(m_env.path, {.count = 2});
        QCOMPARE(states(), "point 2, point 3 undo 2, untested undo 1");
        limitEarlierStates(m_env.path, {.bytes = 1});
        QCOMPARE(states(), "point 3, untested undo 1");
        REQUIRE_STATUS(m_env.run("undo"), 0);
        REQUIRE_STATUS(m_env.run("restore"), 0);
        QVERIFY(m_env.packages().contains("heavy 3.0"));
    }

    void aFailedTestIsNoRestorePointAndAnotherEnvironmentInheritsNone()
    {
        m_env.add({"heavy==2.0"});
        setVariable("TORCH_DOUBLE", "wrong-number");
        const Answer failed = m_env.run("test", {});
        qunsetenv("TORCH_DOUBLE");
        QVERIFY2(failed["/findings"].contains("heavy went from 1.0 to 2.0"), failed.text());
        QCOMPARE(states(), "point 1");

        m_env.make();
        QCOMPARE(m_env.run("restore")["/error/cause"], "bad-input");
        REQUIRE_STATUS(cli({"cache", "clear"}), 0);
        QCOMPARE(subfolders(locations::restorePoints()), QStringList());
    }
};

GEARCHECK_SUITE(RestoreTest)

} // namespace gearcheck::tests

#include "RestoreTest.moc"
