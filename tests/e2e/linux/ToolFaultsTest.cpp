#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// What only real Windows does to uv, micromamba and renames, as tests/doubles/faults plays it.
class ToolFaultsTest : public QObject {
    Q_OBJECT

    Answer run(const QString& fault, const QStringList& arguments) const
    {
        setVariable("TOOL_FAULT", fault);
        return cliProcess(arguments, m_home / "programs");
    }

    Answer install(const QString& fault, const QStringList& more = {}) const
    {
        return run(fault, QStringList{"install", "torch", "--env", m_env} + loopbackOptions() + more);
    }

    Answer connection(const QString& fault) const
    {
        return run(fault, QStringList{"connection"} + loopbackOptions().mid(3));
    }

    static QString snagsIn(const Answer& answer)
    {
        QStringList found;
        for (const Json& reach : answer.json.value("connections", Json::array()))
            found << (reach.at("snag").get<QString>() + ' ' + reach.at("tool").get<QString>()).trimmed();
        return found.join(", ");
    }

    QStringList logged() const { return splitLines(readText(m_home / "log")); }

    Sandbox m_home;
    QString m_env = m_home / "env";

private Q_SLOTS:
    void initTestCase()
    {
        for (const char* name : {"gearcheck-cli", "gearcheck-gpu"})
            linkOrCopy(program(name), m_home / "programs/" + name);
        for (const char* name : {"uv", "micromamba"})
            linkOrCopy(sourcePath("tests/doubles/faults/tool.sh"), m_home / "programs/tools/" + name);
    }

    void init()
    {
        m_home.resetVariables();
        useDriver(gtx1060);
        setVariable("REAL_TOOLS", QFileInfo(locations::tool("uv")).path());
        setVariable("TOOL_LOG", m_home / "log");
        for (const char* name : {"env", "state", "log"})
            removeTree(m_home / name);
    }

    void goesOnWithoutARevocationListOnlyIfItsOwnCheckPasses()
    {
        const Answer answer = install("no-revocation-list", {"--dry-run"});
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(logged(), QStringList({"micromamba no-revocation-list", "micromamba --ssl-no-revoke"}));
        QCOMPARE(connection("no-revocation-list").status, 0);

        removeFile(m_home / "log");
        QCOMPARE(install("no-revocation-list", {"--kind", "conda", "--channel", server("forbidden/conda")}).status, 3);
        QCOMPARE(logged(), {"micromamba no-revocation-list"});
    }

    void neverPassesOverARevokedCertificate()
    {
        setVariable("MAMBA_SSL_NO_REVOKE", "1"); // which micromamba itself cannot read
        const Answer answer = install("revoked", {"--dry-run"});
        QVERIFY2(answer["/error/message"].contains("does not trust the certificate"), answer.text());
        QCOMPARE(logged(), {"micromamba revoked"});
        QCOMPARE(snagsIn(connection("none")), "ok, ok, ok, ok, ok");
    }

    void theConnectionTestFailsWhereAToolWould()
    {
        const Answer answer = connection("revoked");
        QCOMPARE(answer.status, 1);
        QCOMPARE(snagsIn(answer), "ok, ok, certificate micromamba, ok, ok");
        QCOMPARE(snagsIn(connection("firewall-uv")),
                 "unreachable uv, unreachable uv, ok, unreachable uv, unreachable uv");
        QCOMPARE(install("none", {"--dry-run"}).status, 0); // what this caches must not answer for the channel
        QCOMPARE(snagsIn(connection("firewall-micromamba")), "ok, ok, unreachable micromamba, ok, ok");
    }

    void namesThePolicyThatBlocksPython()
    {
        const Answer answer = install("app-control");
        QVERIFY2(answer["/error/message"].startsWith("Smart App Control has blocked"), answer.text());
    }

    void runsAStepAgainThatAScannerHasStopped()
    {
        const Answer answer = install("scanner");
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(answer.tests(), provenOnTheCard);
        QCOMPARE(logged(), QStringList({"micromamba scanner", "uv scanner", "uv scanner", "uv scanner", "uv scanner"}));
    }

    void blamesAScannerThatDoesNotLetGo()
    {
        const Answer answer = install("slow-scanner");
        QCOMPARE(answer["/error/cause"], "env-busy");
        QVERIFY2(answer["/error/hint"].contains("virus scanner"), answer.text());
        QCOMPARE(logged().size(), 4);
        QVERIFY(!QFileInfo::exists(m_env));
    }

    void movesAHeldFolderFileByFileAndWritesAHeldJournal()
    {
        setVariable("LD_PRELOAD", linuxDoubles() + "/faults.so");
        setVariable("ASAN_OPTIONS", qEnvironmentVariable("ASAN_OPTIONS") + ":verify_asan_link_order=0");
        setVariable("FAULT_HELD", "env/lib/python3.11/site-packages/torch:/files-");
        setVariable("FAULT_HELD_LOG", m_home / "log");
        const Answer answer = install("none");
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(answer.tests(), provenOnTheCard);
        for (const char* held : {"/site-packages/torch\n", "/torch/version.py\n", "/files-"})
            QVERIFY2(readText(m_home / "log").contains(held), held);
        QCOMPARE(cliProcess({"undo", "--yes", "--env", m_env}).status, 0);
        QVERIFY(!QFileInfo::exists(m_env));
    }
};

GEARCHECK_SUITE(ToolFaultsTest)

} // namespace gearcheck::tests

#include "ToolFaultsTest.moc"
