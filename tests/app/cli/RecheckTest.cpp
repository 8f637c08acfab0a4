#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "core/platform/SessionPlatform.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// One computer over the years. Each step goes on from the one before.
class RecheckTest : public QObject {
    Q_OBJECT

    bool install(const QString& name, const QString& spec) const
    {
        return cli(QStringList{"install", spec, "--env", m_home / name} + loopbackOptions()).status == 0;
    }

    Answer recheckWith(const char* scenario, const QString& fault = {}) const
    {
        m_home.resetVariables();
        useDriver(scenario, fault);
        return cli({"recheck"});
    }

    static constexpr const char* older = "576.57|12090|%1|NVIDIA GeForce RTX 4090|89";
    static constexpr const char* newer = "581.57|13000|%1|NVIDIA GeForce RTX 4090|89";
    Sandbox m_home;

private Q_SLOTS:
    void hasNothingToCompareAtFirst()
    {
        QCOMPARE(recheckWith(older)["/verdict"],
                 "There is no earlier good state to compare with. The GPU computes correctly.");
        QVERIFY(install("one", "torch==2.14.1+cu126"));
        QVERIFY(install("two", "torch==2.7.1+cu126"));
        QCOMPARE(cli({"history"}).json.at("records").size(), 3U);
    }

    void printsTheHistoryAsAnyOtherAnswer()
    {
        QByteArray printed = runProcess({program("gearcheck-cli"), {"history", "--json"}}, {}).output;
        printed.replace('\r', "");
        QCOMPARE(printed, dumpJson(parseJson(printed), 2) + '\n');
    }

    void aPendingRebootBreaksNothing()
    {
        const Answer answer = recheckWith(newer, "mismatch");
        QCOMPARE(answer["/verdict"], "A driver update is waiting for a restart. Not everything could be tested.");
        QCOMPARE(answer.status, 1);
        QCOMPARE(answer["/findings/0/cause"], "driver-mismatch");
        QCOMPARE(answer["/environments/0/result"], "could-not-tell");
    }

    void anUpgradeKeepsAllAndMakesMorePossible()
    {
        const Answer answer = recheckWith(newer);
        QCOMPARE(answer["/verdict"], "Your driver went from 576.57 to 581.57. Your 2 environments still pass.");
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer["/changes"], R"([{"after":"581.57","before":"576.57","env":"","package":"","what":"driver"}])");
        QVERIFY2(answer["/newlyPossible/0/text"].contains("for CUDA 13"), answer.text());
    }

    void aDowngradeBreaksCuda13()
    {
        QVERIFY(install("three", "torch==2.14.1+cu130"));
        const Answer answer = recheckWith(older);
        QCOMPARE(answer["/verdict"],
                 "Your driver went from 581.57 to 576.57. “three” no longer works. Environments that pass: 2 of 3.");
        QCOMPARE(answer.status, 1);
        QCOMPARE(answer["/findings/0/cause"], "driver-too-old");
        QCOMPARE(answer["/newlyPossible"], "[]");
        const Answer back = recheckWith(newer);
        QVERIFY2(back["/verdict"] == "Your driver went from 576.57 to 581.57. Your 3 environments still pass.",
                 back.text());
    }

    void aSlowerCardIsNamedUnlessItIsBusy()
    {
        QVERIFY(!recheckWith(newer, "busy")["/findings"].contains("history-slowed"));
        if (platform::isOnBattery())
            QSKIP("On battery nothing counts as slowed.");
        const Answer answer = recheckWith(newer, "slow");
        QVERIFY2(answer["/findings"].contains("RTX 4090 has slowed to 25%"), answer.text());
        QCOMPARE(answer["/environments/0/result"], "slowed");
    }

    void aSwappedCardBreaksWhatWasBuiltForNewerOnes()
    {
        const Answer answer = recheckWith("581.57|13000|%1|NVIDIA GeForce GTX 1060 6GB|61");
        QCOMPARE(answer["/verdict"],
                 "Your GPU went from RTX 4090 to GTX 1060. “three” no longer works. Environments that pass: 2 of 3.");
        QCOMPARE(answer["/findings/0/cause"], "gpu-too-old");
    }

    void aCardThatIsGoneIsNoPass()
    {
        SKIP_WITH_REAL_CARD();
        m_home.resetVariables();
        const Answer answer = cli({"recheck"});
        QVERIFY2(answer.status == 1 && answer["/verdict"].endsWith("no longer work."), answer.text());
        QCOMPARE(cli({"test", "--env", m_home / "one"}).status, 0);
        QCOMPARE(cli({"recheck"})["/verdict"], answer["/verdict"]);
    }

    void anEnvironmentThatLostItsFrameworkIsNamedOnce()
    {
        QCOMPARE(recheckWith(newer).status, 0);
        for (const QString& folder : subfolders(requireEnvironment(m_home / "two").packageFolders.first(), {"torch*"}))
            removeTree(folder);
        const Answer answer = recheckWith(newer);
        QVERIFY2(answer.status == 1 && answer["/verdict"].contains("“two” no longer works"), answer.text());
        QCOMPARE(recheckWith(newer).status, 0);
    }
};

GEARCHECK_SUITE(RecheckTest)

} // namespace gearcheck::tests

#include "RecheckTest.moc"
