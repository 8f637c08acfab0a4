#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QtEndian>

namespace gearcheck::tests {

// Kills Gearcheck at seeded points. KILL_POINTS says at how many, over all kinds of environment.
class CrashTest : public QObject {
    Q_OBJECT

    struct Run {
        bool killed = false;
        int changes = 0;
    };

    Run run(const QStringList& arguments, int killAt = 0, int failAt = 0) const
    {
        writeFile(m_home / "counter", QByteArray(64, 0));
        Command command{program("gearcheck-cli"), arguments};
        QProcessEnvironment& variables = command.environment;
        variables.insert("LD_PRELOAD", absolutePath(QCoreApplication::applicationDirPath() + "/../doubles/faults.so"));
        variables.insert("ASAN_OPTIONS", variables.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
        variables.insert("FAULT_COUNTER", m_home / "counter");
        variables.insert("FAULT_KILL_AT", QString::number(killAt));
        variables.insert("FAULT_FAIL_AT", QString::number(failAt));
        // Thousands of changes to a stage would otherwise leave few points for the environment itself.
        if (!m_inStagesToo)
            variables.insert("FAULT_IGNORE", "/work/");
        const bool killed = runProcess(command, {}).end == ProcessResult::End::Crashed;
        return {killed, qFromLittleEndian<int>(readFile(m_home / "counter").value_or(QByteArray(4, 0)).constData())};
    }

    auto state() const
    {
        auto files = fingerprint(m_home / "envs");
        files.remove(m_env + "/conda-meta/history"); // a log, with times
        return files;
    }

    Sandbox m_home;
    QString m_env = m_home / "envs/my env";
    QStringList m_install{"install", "--yes", "--env", m_env, "--lock", m_home / "lock.json"};
    QStringList m_undo{"undo", "--yes", "--env", m_env};
    bool m_inStagesToo = false;

private Q_SLOTS:
    void anInterruptedChangeIsRolledBackOrCompleted_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<bool>("existing");
        QTest::addColumn<int>("percent");
        QTest::newRow("a venv") << "venv" << true << 40;
        QTest::newRow("a new venv") << "venv" << false << 24;
        QTest::newRow("a conda environment") << "conda" << true << 24;
        QTest::newRow("a new conda environment") << "conda" << false << 12;
    }

    void anInterruptedChangeIsRolledBackOrCompleted()
    {
        QFETCH(const QString, kind);
        QFETCH(const bool, existing);
        QFETCH(const int, percent);
        m_home.resetVariables();
        useDriver(gtx1060);
        removeTree(m_home / "envs");
        const QStringList install = QStringList{"install", "--env", m_env, "--kind", kind} + loopbackOptions();
        if (existing && kind == "conda")
            makeCondaEnvironment(m_env, {"pytorch", "graphviz=1.0"});
        else if (existing)
            cliProcess(install + QStringList{"torch==2.14.1+cu130", "--gpu", "RTX 4090", "--with", "filelock==1.0"});
        writeFile(m_home / "project/environment.yml", "dependencies: [" +
                                                          QByteArray(kind == "conda" ? "graphviz=2.0, " : "") +
                                                          "{pip: [torch, filelock==2.0, heavy]}]");
        QCOMPARE(cliProcess(install + QStringList{"--project", m_home / "project", "--dry-run", "--lock-out",
                                                  m_home / "lock.json"})
                     .status,
                 0);

        const auto before = state();
        QHash<bool, std::pair<int, int>> changes; // of an install and of an undo
        QMap<QString, QByteArray> finished;
        for (const bool inStagesToo : {true, false}) {
            m_inStagesToo = inStagesToo;
            changes[inStagesToo].first = run(m_install).changes;
            finished = state();
            changes[inStagesToo].second = run(m_undo).changes;
        }
        QCOMPARE_NE(before, finished);

        const int points = std::max(3, qEnvironmentVariable("KILL_POINTS", "16").toInt() * percent / 100);
        QRandomGenerator random(static_cast<quint32>(percent + kind.size()));
        int halfChanged = 0;
        for (int kills = 0, tries = 0; kills < points; ++tries) {
            QVERIFY2(tries < points * 3, "too few runs reached their point");
            m_inStagesToo = random.bounded(5) == 0;
            const int phase = kills % 3; // install, rollback, undo
            if (phase == 2) {
                const Answer installed = cliProcess(m_install);
                QVERIFY2(installed.status == 0, installed.text());
            }
            const int at =
                1 + random.bounded(phase == 2 ? changes[m_inStagesToo].second : changes[m_inStagesToo].first);
            kills += (phase == 1 ? run(m_install, at + 1 + random.bounded(40), at)
                                 : run(phase == 2 ? m_undo : m_install, at))
                         .killed;
            const auto atTheKill = state();
            halfChanged += atTheKill != before && atTheKill != finished;
            if (random.bounded(3) == 0) // and the recovery too
                run({"cache"}, 1 + random.bounded(30));

            const Answer nextStart = cliProcess({"cache"});
            if (const auto now = state(); now != before) {
                QVERIFY2(now == finished,
                         qPrintable(QString("phase %1 at %2: ").arg(phase).arg(at) + differences(now, before) +
                                    "\nand from finished: " + differences(now, finished) + nextStart.text()));
                const Answer undone = cliProcess(m_undo);
                QVERIFY2(undone.status == 0, undone.text());
                QCOMPARE(differences(state(), before), "");
            }
        }
        qInfo("%d kills; %d had left the environment half changed", points, halfChanged);
        QCOMPARE_GT(halfChanged, 0);
    }
};

GEARCHECK_SUITE(CrashTest)

} // namespace gearcheck::tests

#include "CrashTest.moc"
