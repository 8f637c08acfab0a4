#include "app/cli/Commands.h"
#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>

namespace gearcheck::tests {

class CommandLineTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void init() { m_home.resetVariables(); }

    void checkGivesMachineFindingsAndStatus()
    {
        useDriver(gtx1060);
        const Answer broken = cli({"check", "--env", m_home.fakeVenv("thesis", "2.14.1", "13.0")});
        QCOMPARE(broken.status, 1);
        QCOMPARE(broken["/schema"], "1");
        QCOMPARE(broken["/findings/0/cause"], "gpu-too-old");
        QCOMPARE(broken["/findings/0/severity"], "error");
        QCOMPARE(broken["/findings/0/subject/env"], m_home / "thesis");
        QCOMPARE(broken["/machine/gpus/0/capability"], "61");
        QCOMPARE(cli({"check", "--env", m_home.fakeVenv("good", "2.14.1+cu126", "12.6")}).status, 0);
    }

    void planFollowsTheDetectedCard()
    {
        useDriver(gtx1060);
        const Answer pascal = cli({"plan", "torch"});
        QCOMPARE(pascal["/route"], "native");
        QCOMPARE(pascal["/cuda"], "12.6");
        QCOMPARE(pascal["/frameworks/0/version"], "2.14.1");
        QCOMPARE(pascal["/indexes/torch"], "https://download.pytorch.org/whl/cu126");
        QCOMPARE(pascal["/described"], "false");

        useDriver(rtx5090);
        QCOMPARE_GE(Version(cli({"plan", "torch"})["/cuda"]), Version("12.8"));
        const Answer none = cli({"plan", "torch==2.1.2"});
        QCOMPARE(none.status, 1);
        QCOMPARE(none["/route"], "none");
        QCOMPARE(none["/alternatives/0/route"], "cpu");
    }

    void aSnapshotStandsInForItsMachine()
    {
        useDriver(gtx1060);
        const QString snapshot = QString::fromUtf8(runProcess({program("gearcheck-cli"), {"snapshot"}}, {}).output);
        // As PowerShell's ">" saves it.
        writeFile(m_home / "other.json",
                  QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(snapshot));
        useDriver(rtx5090);
        const Answer plan = cli({"plan", "torch", "--machine", m_home / "other.json"});
        QCOMPARE(plan["/cuda"], "12.6");
        QCOMPARE(plan["/described"], "true");
        QCOMPARE(cli({"plan", "torch", "--machine", "sample:pascal-after-upgrade", "--env", "thesis"})["/python"],
                 "3.12");
    }

    void printsTextWithoutJsonOption()
    {
        const ProcessResult result =
            runProcess({program("gearcheck-cli"), {"plan", "torch", "--gpu", "GTX 1060", "--driver", "580.95.05"}}, {});
        QCOMPARE(
            splitLines(result.output).mid(0, 3),
            QStringList({"PyTorch 2.14.1 for CUDA 12.6, on Python 3.13", "This machine was described, not detected.",
                         "  - It has code for the GTX 1060 (compute capability 6.1)."}));
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("named");
        QTest::newRow("no command") << QStringList() << "No command";
        QTest::newRow("unknown option") << QStringList{"check", "--cpu"} << "cpu";
        QTest::newRow("stray word") << QStringList{"check", "here"} << "here";
        QTest::newRow("unknown framework")
            << QStringList{"install", "caffe", "--env", m_home / "env", "--yes"} << "caffe";
        QTest::newRow("bad specifier") << QStringList{"plan", "torch=2"} << "torch=2";
        QTest::newRow("bad extra") << QStringList{"plan", "torch", "--with", "-e ."} << "-e .";
        QTest::newRow("unknown card") << QStringList{"plan", "torch", "--gpu", "Voodoo"} << "Voodoo";
        QTest::newRow("bad driver") << QStringList{"plan", "torch", "--driver", "12.4"} << "12.4";
        QTest::newRow("bad system") << QStringList{"plan", "torch", "--os", "beos"} << "beos";
        QTest::newRow("bad Python") << QStringList{"plan", "torch", "--python", "new"} << "new";
        QTest::newRow("bad mirror") << QStringList{"plan", "torch", "--index-url", "mirror.example"}
                                    << "mirror.example";
        QTest::newRow("no snapshot") << QStringList{"check", "--machine", "absent.json"} << "absent.json";
        QTest::newRow("no environment") << QStringList{"test", "--env", QCoreApplication::applicationDirPath()}
                                        << "not a Python environment";
        writeFile(m_home / "log.txt", "CUDA out of memory");
        QTest::newRow("no environment to explain")
            << QStringList{"explain", m_home / "log.txt", "--env", QCoreApplication::applicationDirPath()}
            << "not a Python environment";
        QTest::newRow("empty folder name") << QStringList{"install", "torch", "--env", ""} << "--env";
        QTest::newRow("nobody to ask") << QStringList{"install", "torch", "--cpu", "--env", m_home / "env"}
                                       << "no terminal";
        QTest::newRow("another system") << QStringList{"install", "torch",
                                                       "--cpu",   "--yes",
                                                       "--env",   m_home / "env",
                                                       "--os",    onWindows() ? "linux" : "windows"}
                                        << "another operating system";
    }

    void refusesBadInput()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, named);
        const Answer answer = cli(arguments);
        QCOMPARE(answer.status, 2);
        QCOMPARE(answer["/error/cause"], "bad-input");
        QVERIFY2(answer["/error/message"].contains(named), qPrintable(answer["/error/message"]));
        QVERIFY(!answer["/error/hint"].isEmpty());
        QVERIFY(readText(answer["/log"]).contains(answer["/error/message"]));
        QVERIFY(!QFileInfo::exists(m_home / "env"));
    }

    void everyCommandHasHelpWithItsOwnExamples()
    {
        for (const gearcheck::cli::CommandSpec& command : gearcheck::cli::allCommands()) {
            QVERIFY2(cli({command.name, "--help"})["/help"].contains("\n  gearcheck-cli " + command.name),
                     qPrintable(command.name));
            for (const QString& option : command.examples.join(' ').split(' ').filter(QRegularExpression("^--")))
                QVERIFY2(cli({command.name, "--help"})["/help"].contains("\n  " + option + ' '), qPrintable(option));
        }
    }

    void neverInstallsForTheProcessorUnasked()
    {
        const Answer answer = cli({"install", "torch", "--gpu", "none", "--yes", "--env", m_home / "env"});
        QCOMPARE(answer.status, 2);
        QCOMPARE(answer["/error/cause"], "no-gpu");
        QVERIFY(answer["/error/hint"].contains("--cpu"));
    }
};

GEARCHECK_SUITE(CommandLineTest)

} // namespace gearcheck::tests

#include "CommandLineTest.moc"
