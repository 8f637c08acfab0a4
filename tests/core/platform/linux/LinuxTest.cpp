#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/platform/Process.h"
#include "core/platform/Workers.h"
#include "core/platform/linux/PciBus.h"
#include "core/resolve/Target.h"
#include "core/setup/EnvironmentActions.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QUrl>

#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

namespace gearcheck::tests {

class LinuxTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void followsGnomesProxySettings()
    {
        writeFile(m_home / "bin/gsettings",
                  "#!/bin/sh\necho \"$2 mode 'manual'\n$2 ignore-hosts ['localhost', '*.corp.example']\n"
                  "$2.https host 'gate.example'\n$2.https port 3128\"");
        QFile::setPermissions(m_home / "bin/gsettings", QFile::ReadOwner | QFile::ExeOwner);
        setVariable("XDG_CURRENT_DESKTOP", "GNOME");
        QCOMPARE(platform::systemProxyFor(QUrl("https://outside.example")), "gate.example:3128");
        QCOMPARE(platform::systemProxyFor(QUrl("https://mirror.corp.example")), "");
    }

    void parallelWorkRunsAtLowPriorityAndItsCallerDoesNot()
    {
        const int callers = getpriority(PRIO_PROCESS, 0);
        int nested = callers;
        inParallel(1, 1, {}, [&](qsizetype, const Task& task) {
            inParallel(1, 1, task, [&](qsizetype, const Task&) { nested = getpriority(PRIO_PROCESS, 0); });
        });
        QCOMPARE(nested, std::min(callers + 5, 19));
        QCOMPARE(getpriority(PRIO_PROCESS, 0), callers);
    }

    void anInstallerRunsAtLowPriorityInThisSession()
    {
        const auto statusOf = [](bool lowPriority) {
            const Command command{.program = "/bin/cat", .arguments = {"/proc/self/stat"}, .lowPriority = lowPriority};
            return runProcess(command, {}).output.split(' ');
        };
        constexpr int session = 5;
        constexpr int niceness = 18;
        QCOMPARE(statusOf(true).at(session).toInt(), getsid(0));
        QCOMPARE(statusOf(false).at(niceness).toInt(), getpriority(PRIO_PROCESS, 0));
        QCOMPARE(statusOf(true).at(niceness).toInt(), std::min(getpriority(PRIO_PROCESS, 0) + 5, 19));
    }

    void aChildCannotPromptOnTheTerminal()
    {
        const auto throughTerminal = [](const QString& line) {
            return runProcess({"/usr/bin/script", {"--quiet", "--command", line, "/dev/null"}}, {}).output.trimmed();
        };
        writeFile(m_home / "prompt", "(: </dev/tty) 2>/dev/null && echo open || echo closed");
        setVariable("PROMPT", m_home / "prompt");
        setVariable("TESTS", QCoreApplication::applicationFilePath());
        QCOMPARE(throughTerminal(R"(/bin/sh "$PROMPT")"), "open");
        QCOMPARE(throughTerminal(R"("$TESTS" --child relay /bin/sh "$PROMPT")"), "closed");
    }

    void boundsWhatAKillLosesWithoutSlowingTheLine()
    {
        const int probe = socket(AF_INET, SOCK_STREAM, 0);
        const auto closing = qScopeGuard([&] { close(probe); });
        const auto buffer = [&] {
            int bytes = 0;
            socklen_t size = sizeof bytes;
            getsockopt(probe, SOL_SOCKET, SO_RCVBUF, &bytes, &size);
            return bytes;
        };
        const int selfTuning = buffer();
        platform::limitReceiveBuffer(probe);
        QCOMPARE(buffer(), readText("/proc/sys/net/core/rmem_max").toLongLong() < 4 << 20 ? selfTuning : 8 << 20);
    }

    void findsCardsButNotTheirAudio()
    {
        const auto device = [&](const QString& address, const char* vendor, const char* type) {
            writeFile(m_home / ("bus/" + address + "/vendor"), vendor);
            writeFile(m_home / ("bus/" + address + "/class"), type);
            writeFile(m_home / ("bus/" + address + "/device"), "0x1c03\n");
        };
        device("0000:00:02.0", "0x8086\n", "0x030000\n");
        device("0000:01:00.0", "0x10de\n", "0x030200\n");
        device("0000:01:00.1", "0x10de\n", "0x040300\n");
        makeFolder(m_home / "drivers/nouveau");
        QVERIFY(QFile::link(m_home / "drivers/nouveau", m_home / "bus/0000:01:00.0/driver"));

        const auto cards = platform::nvidiaCardsInSysfs(m_home / "bus").value_or(QList<platform::PciCard>());
        QCOMPARE(cards.size(), 1);
        QCOMPARE(cards[0].address, "0000:01:00.0");
        QCOMPARE(cards[0].deviceId, 0x1c03);
        QCOMPARE(cards[0].boundDriver, "nouveau");
        QVERIFY(!platform::nvidiaCardsInSysfs(m_home / "no bus"));

        device("0000:02:00.0", "0x1002\n", "0x030000\n");
        writeFile(m_home / "pci.ids",
                  "# PCI ids\n1002  AMD\n\t1c02  Other\n\t1c03  Chip [Radeon RX 1]\n\t\t1002 0001  Board\n"
                  "8086  Intel\n\t0001  Old\n8087  Next\n\t1c03  Not Intel's\n");
        QCOMPARE(platform::otherGpusInSysfs(m_home / "bus", {m_home / "none", m_home / "pci.ids"}),
                 QStringList({"Intel GPU 8086:1c03", "AMD Radeon RX 1"}));
    }

    void removingATreeSparesWhatItLinksTo()
    {
        writeFile(m_home / "precious/notes", "keep");
        makeFolder(m_home / "tree");
        QVERIFY(QFile::link(m_home / "precious", m_home / "tree/inner"));
        QVERIFY(QFile::link(m_home / "precious", m_home / "outer"));
        removeTree(m_home / "tree");
        removeTree(m_home / "outer");
        QVERIFY(!QFile::exists(m_home / "tree"));
        QCOMPARE(readText(m_home / "precious/notes"), "keep");
    }

    void seesThroughLinks()
    {
        writeFile(m_home / "conda/condabin/conda", "");
        writeFile(m_home / "conda/conda-meta/python-3.12.1-h0.json", "{}");
        makeFolder(m_home / "conda/envs");
        QVERIFY(QFile::link(m_home / "conda", m_home / "conda/envs/base"));
        QVERIFY(!requireEnvironment(m_home / "conda/envs/base").mayBeChanged());

        const QString venv = m_home.fakeVenv("upgraded", "2.7.1", "12.6");
        writeFile(m_home / "system/python3.12", "");
        QVERIFY(QFile::remove(venv + "/bin/python"));
        QVERIFY(QFile::link(m_home / "system/python3.12", venv + "/bin/python"));
        QCOMPARE(causeOf([&] { chooseTarget(venv, std::nullopt); }), "bad-input");
    }

    void aVenvMayInheritItsFramework()
    {
        const QString base = m_home / ".pyenv/versions/3.11.4";
        writeFile(base + "/bin/python3.11", "");
        writeFile(base + "/lib/python3.11/site-packages/torch-2.7.1.dist-info/METADATA", "");
        writeFile(m_home / "heir/pyvenv.cfg",
                  "home = " + base.toUtf8() + "/bin\nversion = 3.11.4\ninclude-system-site-packages = true\n");
        const Environment heir = requireEnvironment(m_home / "heir");
        QVERIFY(heir.framework("torch"));
        QVERIFY(heir.packages.isEmpty());
    }

    void terminalIsActivatedAfterTheUsersOwnStartup()
    {
        const Environment environment = requireEnvironment(m_home.fakeVenv("$(touch run) 'env'", "2.7.1", "12.6"));
        QCOMPARE(causeOf([&] { openTerminalIn(environment); }), "unknown");

        writeFile(m_home / ".bashrc", "PATH=/usr/bin:/bin\n");
        writeFile(m_home / "bin/xterm",
                  "#!/bin/sh\nshift\nexport PATH=/usr/bin:/bin\n"
                  "echo 'printf \"%s\\n\" \"${PATH%%:*}\" \"$VIRTUAL_ENV\" >~/seen' | \"$@\" -i >/dev/null 2>&1\n");
        QFile::setPermissions(m_home / "bin/xterm", QFile::ReadOwner | QFile::ExeOwner);
        openTerminalIn(environment);
        QTRY_COMPARE_WITH_TIMEOUT(readText(m_home / "seen"), environment.path + "/bin\n" + environment.path + '\n',
                                  30'000);
        QVERIFY(!QFile::exists(environment.path + "/run"));
    }
};

GEARCHECK_SUITE(LinuxTest)

} // namespace gearcheck::tests

#include "LinuxTest.moc"
