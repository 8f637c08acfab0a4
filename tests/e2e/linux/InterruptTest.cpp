#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <csignal>

namespace gearcheck::tests {

class InterruptTest : public QObject {
    Q_OBJECT

    QStringList install(const QString& behaviour) const
    {
        return QStringList{"install", "torch", "--cpu", "--env", m_home / "env"} + loopbackOptions() +
               QStringList{"--framework-index", server(behaviour + "/whl")};
    }

    // A shell script with a small volume at "$DISK" and the command line "$@". Only it sees that volume.
    ProcessResult withVolume(const QString& size, const QString& script, const QStringList& arguments) const
    {
        makeFolder(m_home / "disk");
        Command command{"/usr/bin/unshare",
                        QStringList{"-rm", "/bin/sh", "-c",
                                    "mount -t tmpfs -o size=" + size + " none \"$DISK\" && " + script, "sh",
                                    program("gearcheck-cli")} +
                            arguments};
        command.environment.insert("DISK", m_home / "disk");
        command.environment.insert("PATH", "/usr/bin:/bin");
        return runProcess(command, {});
    }

    Sandbox m_home;

private Q_SLOTS:
    void init()
    {
        removeTree(m_home / "env");
        removeTree(m_home / "state/cache/partial");
        resetServer();
    }

    void aStoppedDownloadLeavesNothingAndIsResumed_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("kill -9") << SIGKILL;
    }

    void aStoppedDownloadLeavesNothingAndIsResumed()
    {
        QFETCH(const int, signal);
        const QString inhibitor = m_home / "bin/systemd-inhibit";
        writeFile(inhibitor, "#!/bin/sh\necho \"$1\" >\"$0.log\"; shift 3; \"$@\"; echo released >\"$0.log\"\n");
        QFile::setPermissions(inhibitor, QFile::ReadOwner | QFile::ExeOwner);
        const int size = cliProcess(install("ok") << "--dry-run")["/packages/0/size"].toInt();
        removeTree(m_home / "state/cache/packages");
        QProcess process;
        process.start(program("gearcheck-cli"), install("stall-once") << "--json");
        const auto isStalled = [&] {
            process.waitForFinished(1);
            return std::ranges::count(entriesOf(m_home / "state/cache/partial"), size * 9 / 10, &QFileInfo::size) > 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isStalled(), 120'000);
        QTRY_COMPARE_WITH_TIMEOUT(readText(inhibitor + ".log"), "--what=idle\n", 60'000);
        QCOMPARE(cliProcess(install("ok"))["/error/cause"], "env-busy");
        QCOMPARE(cliProcess({"cache", "clear"})["/error/cause"], "env-busy");

        kill(static_cast<pid_t>(process.processId()), signal);
        QVERIFY(process.waitForFinished());
        if (signal == SIGINT) {
            QCOMPARE_EQ(process.exitCode(), 130);
            QCOMPARE_EQ(parseJson(process.readAllStandardOutput()).at("cancelled"), true);
        }
        QVERIFY(!QFileInfo::exists(m_home / "env"));
        QTRY_COMPARE_WITH_TIMEOUT(readText(inhibitor + ".log"), "released\n", 60'000);

        QCOMPARE(cliProcess(install("stall-once")).status, 0);
        QCOMPARE(bytesSent(), size);
    }

    void aFullDiskLeavesTheEnvironmentAsItWas()
    {
        if (!withVolume("1m", "true", {}).succeeded())
            QSKIP("This system does not let a user mount a volume.");
        const QStringList onDisk = install("ok") << "--env" << m_home / "disk/env";
        // `expands` takes more room than the estimate allows for, so the disk fills halfway.
        const QString script =
            R"sh(sums() { find "$DISK" -name __pycache__ -prune -o -type f -exec sha256sum {} + | sort; }
            "$@" >/dev/null && before=$(sums) || exit 1
            "$@" --with expands --json | grep -c '"cause": "disk-full"'; [ "$(sums)" = "$before" ] || exit 2
            "$@" --with filelock==1.0 >/dev/null && "$1" undo --yes --env "$DISK/env" >/dev/null || exit 3
            [ "$(sums)" = "$before" ] && ls -A "$DISK")sh";
        const ProcessResult halfway = withVolume("2m", script, onDisk);
        QVERIFY2(halfway.succeeded(), qPrintable(QString::number(halfway.exitCode) + halfway.errors));
        QCOMPARE(halfway.output, "1\n.gearcheck-undo\nenv\n"); // which holds the restore point

        const ProcessResult first =
            withVolume("2m", R"("$@"; ls -A "$DISK" >&2)", onDisk + QStringList{"--kind", "conda"});
        QVERIFY2(first.errors.contains("(disk-full): This needs about") && !first.errors.contains("\nenv"),
                 qPrintable(first.errors));
    }

    void aFullStoreKeepsNoHalfPackage()
    {
        if (!withVolume("1m", "true", {}).succeeded())
            QSKIP("This system does not let a user mount a volume.");
        const QString script =
            R"sh("$@" >/dev/null && "$1" cache clear >/dev/null && "$1" cache move "$DISK" >/dev/null || exit 1
            "$@" --with expands --json | grep -c '"cause": "disk-full"'
            "$@" --with heavy==1.0 >/dev/null; status=$?
            ls "$DISK/gearcheck-cache/packages" | wc -l
            "$1" cache move >/dev/null && exit $status)sh";
        const ProcessResult result = withVolume("2m", script, install("ok"));
        QVERIFY2(result.succeeded(), qPrintable(QString::number(result.exitCode) + result.errors));
        QCOMPARE(result.output, "1\n1\n");
    }

    void installsABundleFromAReadOnlyShareWithNoNetwork()
    {
        if (!withVolume("1m", "true", {}).succeeded())
            QSKIP("This system does not let a user mount a volume.");
        writeFile(m_home / "project/environment.yml", "dependencies: [sox, {pip: [torch]}]");
        const QString script = R"("$@" --to "$DISK/b" >/dev/null && mount -o remount,ro "$DISK" &&
            GEARCHECK_HOME=$HOME/other unshare -n "$1" install --bundle "$DISK/b" --env "$HOME/env" --yes)";
        const ProcessResult result = withVolume(
            "200m", script, QStringList{"bundle", "--cpu", "--project", m_home / "project"} + loopbackOptions());
        QVERIFY2(result.succeeded(), qPrintable(result.errors));
        QCOMPARE(readText(m_home / "env/bin/ran-in"), m_home / "env\n");
    }
};

GEARCHECK_SUITE(InterruptTest)

} // namespace gearcheck::tests

#include "InterruptTest.moc"
