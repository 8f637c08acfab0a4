#include "tests/app/cli/UsersEnvironment.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

namespace gearcheck::tests {

// Seeded sequences of Gearcheck's commands, kills, moves and the user's own changes. SEQUENCES says how many.
class SequenceTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    // By relative path, so that states compare across a move.
    Files state() const
    {
        Files files;
        for (const auto& [path, hash] : fingerprint(m_env.path).toStdMap())
            files[path.mid(m_env.path.size())] = hash;
        return files;
    }

    QString any(const QStringList& choices) { return choices[m_random.bounded(choices.size())]; }
    bool isEnvironment() const { return QFileInfo::exists(m_env.path + "/pyvenv.cfg"); }

    QStringList changeCommand()
    {
        const QStringList sources{"--yes",
                                  "--cpu",
                                  "--env",
                                  m_env.path,
                                  "--index-url",
                                  server("ok/simple"),
                                  "--channel",
                                  server("ok/conda"),
                                  "--framework-index",
                                  server("ok/whl")};
        if (isEnvironment() && m_random.bounded(4) == 0)
            return QStringList{"fix"} + sources;
        const QString wanted = any({"gadget==1.0", "gadget==2.0", "follows", "takes-old", "takes-any", "torch",
                                    "filelock==1.0", "filelock==3.0a1", "heavy==1.0", "heavy==2.0"});
        return QStringList{"install", "--python", "3.11", "--with", wanted} + sources;
    }

    // An edit may have moved to the backup folder.
    void requireUsersWork() const
    {
        QByteArray everything;
        walkFiles(m_env.path, [&](const QFileInfo& file) {
            if (!isLink(file))
                everything += readFile(file.filePath()).value_or(QByteArray());
        });
        for (const QByteArray& work : m_usersWork)
            QVERIFY2(everything.contains(work), work);
    }

    void requireAsReviewed(const Answer& review) const
    {
        const Environment now = requireEnvironment(m_env.path);
        for (const Json& change : review.json.value("packages", Json::array())) {
            const Package* installed = now.package(change.at("name").get<QString>());
            QCOMPARE(installed ? installed->version.text() : QString(), change.at("after").get<Version>().text());
        }
    }

    void change(bool killed)
    {
        const QStringList command = changeCommand();
        const Files before = state();
        const Answer review = cliProcess(command + QStringList{"--dry-run"});
        QCOMPARE(differences(state(), before), "");
        if (killed)
            runKilled(command);
        else
            cliProcess(command);
        if (state() == before)
            return;
        QVERIFY2(!review.has("/error"), review.text());
        requireAsReviewed(review);
        m_beforeChanges << before;
    }

    void runKilled(const QStringList& arguments)
    {
        writeFile(m_home / "counter", QByteArray(64, 0));
        Command command{program("gearcheck-cli"), arguments};
        QProcessEnvironment& variables = command.environment;
        variables.insert("LD_PRELOAD", absolutePath(QCoreApplication::applicationDirPath() + "/../doubles/faults.so"));
        variables.insert("ASAN_OPTIONS", variables.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
        variables.insert("FAULT_COUNTER", m_home / "counter");
        const bool inStoreToo = m_random.bounded(2) == 0;
        if (arguments.first() != "install" || !inStoreToo)
            variables.insert("FAULT_IGNORE", arguments.first() == "install" ? "/cache/" : "/work/");
        variables.insert("FAULT_KILL_AT",
                         QString::number(1 + m_random.bounded(arguments.first() == "install" ? 160 : 40)));
        m_kills += runProcess(command, {}).end == ProcessResult::End::Crashed;
        const Answer nextStart = cliProcess({"cache"});
        QVERIFY2(!nextStart.has("/recovery") || !nextStart["/recovery"].contains("install-unfinished"),
                 nextStart.text());
    }

    // Edits that the review names may be lost, so this user then declines.
    void undo(bool killed)
    {
        const Files before = state();
        const Answer review = m_env.run("undo", {"--dry-run"});
        if (review.status != 0 || review["/lostFiles"] != "[]")
            return;
        const QStringList command{"undo", "--yes", "--env", m_env.path};
        if (killed)
            runKilled(command);
        else
            REQUIRE_STATUS(cliProcess(command), 0);
        if (killed && state() == before)
            return;
        for (const Json& package : review.json.at("returning"))
            QVERIFY2(m_env.packages().contains(package.get<QString>()), qPrintable(m_env.packages()));
        if (m_beforeChanges.isEmpty())
            return;
        QCOMPARE(differences(state(), m_beforeChanges.takeLast()), "");
        ++m_exactUndos;
    }

    // Edits are kept as backups, so only the packages are compared.
    void restore(bool killed)
    {
        const Files before = state();
        const QStringList command{"restore", "--yes", "--env", m_env.path};
        if (killed)
            runKilled(command);
        else
            cliProcess(command);
        if (state() == before)
            return;
        QCOMPARE(m_env.run("restore", {"--dry-run"})["/changes"], "[]");
        m_beforeChanges << before;
    }

    void remove(bool killed)
    {
        const Files before = state();
        const QStringList command{"remove", "--yes", "--env", m_env.path};
        if (killed)
            runKilled(command);
        else
            cliProcess(command);
        if (isEnvironment())
            QCOMPARE(differences(state(), before), "");
    }

    void usersEdit()
    {
        const QString file =
            any({m_env.path + "/notes.txt", m_env.site() + "/gadget/__init__.py", m_env.site() + "/gadget/mine.py",
                 m_env.site() + "/filelock.py", m_env.path + "/bin/activate"});
        m_usersWork << "# work " + QByteArray::number(m_usersWork.size()) + '\n';
        writeFile(file, readFile(file).value_or(QByteArray()) + m_usersWork.last());
        m_beforeChanges.clear();
    }

    // pip itself would lose an edit of a package that it replaces.
    void usersPip()
    {
        if (m_usersWork.isEmpty())
            m_env.add({"--no-deps", any({"gadget==1.0", "gadget==2.0", "filelock==2.0"})});
        m_env.add({"--no-deps", any({"follows==1.0", "follows==2.0", "takes-new"})});
        m_beforeChanges.clear();
    }

    void step()
    {
        if (!isEnvironment()) {
            m_env.path = m_home / "envs/" + QString::number(++m_folders);
            m_usersWork.clear();
            m_beforeChanges.clear();
            if (m_random.bounded(2) == 0)
                m_env.make();
            change(m_random.bounded(4) == 0);
            return;
        }
        const int kind = m_random.bounded(20);
        const bool killed = m_random.bounded(3) == 0;
        qInfo("step %d%s", kind, killed ? ", killed" : "");
        if (kind < 6) {
            change(killed);
        } else if (kind < 10) {
            undo(killed);
        } else if (kind < 11) {
            remove(killed);
        } else if (kind < 13) {
            usersEdit();
        } else if (kind < 14) {
            usersPip();
        } else if (kind < 16) {
            usersPip();
            restore(killed);
        } else if (kind < 18) {
            undo(killed);
            undo(false);
        } else {
            moveFile(m_env.path, m_env.path + "m");
            m_env.path += 'm';
        }
    }

    Sandbox m_home;
    UsersEnvironment m_env{QString()};
    QRandomGenerator m_random;
    QByteArrayList m_usersWork;
    QList<Files> m_beforeChanges; // while the user has changed nothing since
    int m_folders = 0;
    int m_kills = 0;
    int m_exactUndos = 0;

private Q_SLOTS:
    void keepsTheUsersWorkAndAKnownState_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("SEQUENCES", "4").toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void keepsTheUsersWorkAndAKnownState()
    {
        QFETCH(const int, seed);
        m_random.seed(static_cast<quint32>(seed));
        m_env.path = m_home / "none";
        for (int steps = 0; steps < 20 && !QTest::currentTestFailed(); ++steps) {
            step();
            requireUsersWork();
        }
    }

    void cleanupTestCase() const
    {
        qInfo("%d kills, %d undos compared file by file", m_kills, m_exactUndos);
        QCOMPARE_GT(m_kills, 0);
        QCOMPARE_GT(m_exactUndos, 0);
    }
};

GEARCHECK_SUITE(SequenceTest)

} // namespace gearcheck::tests

#include "SequenceTest.moc"
