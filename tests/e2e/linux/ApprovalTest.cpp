#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class ApprovalTest : public QObject {
    Q_OBJECT

    // Its "python" leaves a mark, and fails.
    void unpack() const
    {
        const QString python = m_home.fakeVenv("Downloads/unpacked/.venv", "2.7.1", "12.6") + "/bin/python";
        writeFile(python, "#!/bin/sh\n: > \"$HOME/ran\"\nexit 1\n");
        QFile::setPermissions(python, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    bool runsIt(const QStringList& command) const
    {
        QFile::remove(m_home / "ran");
        cliProcess(command);
        return QFileInfo::exists(m_home / "ran");
    }

    Sandbox m_home;
    QString m_env = m_home / "Downloads/unpacked/.venv";

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        useDriver(gtx1060);
        removeTree(m_home / "state");
        removeTree(m_env);
        unpack();
    }

    void nothingRunsAnEnvironmentThatWasOnlyFound()
    {
        for (const QStringList& command :
             QList<QStringList>{{"check", "--env", m_env}, {"recheck"}, {"gpu-check"}, {"report"}, {"test"}})
            QVERIFY2(!runsIt(command), qPrintable(command.first()));
        const Answer answer = cliProcess({"recheck"});
        QCOMPARE(answer["/environments/0/result"], "not-tested");
        QCOMPARE(answer["/verdict"], "Nothing has changed. The GPU computes correctly. 1 environment was not tested.");
        QCOMPARE(answer["/findings/0/evidence/0"], m_env);
        QCOMPARE(answer.status, 0);
    }

    void anUnapprovedEnvironmentIsCheckedFromItsFiles()
    {
        QCOMPARE(cliProcess({"check"}).status, 0);
        removeTree(m_env);
        m_home.fakeVenv("Downloads/unpacked/.venv", "2.14.1", "13.0");
        const Answer answer = cliProcess({"recheck"});
        QCOMPARE(answer["/findings/0/cause"], "gpu-too-old");
        QCOMPARE(answer["/environments/0/result"], "not-tested");
    }

    void aTestApprovesThatEnvironmentAndNoLaterOne_data()
    {
        QTest::addColumn<bool>("onlyInHistory");
        QTest::newRow("stored approval") << false;
        QTest::newRow("a test in the history") << true;
    }

    void aTestApprovesThatEnvironmentAndNoLaterOne()
    {
        QFETCH(const bool, onlyInHistory);
        QVERIFY(runsIt({"test", "--env", m_env}));
        if (onlyInHistory)
            removeTree(m_home / "state/approved");
        QVERIFY(runsIt({"recheck"}));
        QVERIFY(runsIt({"gpu-check"}));
        QCOMPARE(cliProcess({"recheck"})["/environments/0/result"], "fails");
        removeTree(m_env);
        unpack();
        QVERIFY(!runsIt({"recheck"}));
    }
};

GEARCHECK_SUITE(ApprovalTest)

} // namespace gearcheck::tests

#include "ApprovalTest.moc"
