#include "core/history/Comparison.h"
#include "core/history/Trend.h"
#include "core/platform/Files.h"
#include "core/platform/Workers.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "tests/support/Folders.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class HistoryTest : public QObject {
    Q_OBJECT

    static Record tested(const QString& time, const QString& driver, double gflops, bool steady = true)
    {
        Record record = Record::of(Record::Kind::Test, described({"GTX 1060"}, driver));
        record.time = time;
        TestResult test{.name = "driver-kernel",
                        .device = "cuda:0",
                        .card = "GTX 1060",
                        .status = TestStatus::Passed,
                        .steady = steady};
        test.speeds.arithmetic.card = gflops;
        record.cards.tests = {test};
        test.name = "torch-matmul";
        test.framework = "PyTorch";
        record.environments = {{"/envs/a", "a", {{"torch", "2.7.1"}}, true, {{test}}}};
        return record;
    }

    Sandbox m_home;
    QString m_folder = m_home / "state/history";

private Q_SLOTS:
    void init() { removeTree(m_folder); }

    void opensFormatOne()
    {
        writeFile(m_folder + "/1-test.json",
                  readFile(sourcePath("tests/fixtures/history-format-1.json")).value_or(QByteArray()));
        const History history = History::read();
        QVERIFY(history.findings.isEmpty());
        QVERIFY(history.lastGood("/envs/paper"));
        const Record& record = history.records.first();
        QCOMPARE(record.machine.driver.version.text(), "576.57");
        QCOMPARE(record.cards.tests.first().speeds.memory.limit, 4);
        QCOMPARE(record.environments.first().packages.at("torch"), "2.7.1+cu126");
        QCOMPARE(record.allTests().rows().last().test.outcome(), "correct on GTX 1060, cuDNN 9.5");
    }

    void setsADamagedRecordAsideAndLeavesANewerOne()
    {
        History::add(tested("2026-09-03T10:00:00Z", "576.57", 1));
        const QByteArray newer = R"({"format": 2, "time": []})";
        writeFile(m_folder + "/2-test.json", R"({"format": 1, "time": )");
        writeFile(m_folder + "/3-test.json", R"({"format": 1})");
        writeFile(m_folder + "/4-test.json", newer);
        const History history = History::read();
        QCOMPARE(history.records.size(), 1);
        QCOMPARE(transformed(history.findings, [](const Finding& one) { return one.message.id; }),
                 QStringList({"history-damaged", "history-newer"}));
        QCOMPARE(filesIn(m_folder + "/damaged", {}).size(), 2);
        QCOMPARE(readFile(m_folder + "/4-test.json"), newer);
        QCOMPARE(History::read().findings.size(), 1);
    }

    void takesRecordsFromManyWritersAndKeepsTheNewestChecks()
    {
        writeFile(m_folder + "/0-check.json", R"({"format": 2})");
        const Record check = Record::of(Record::Kind::Check, {});
        const Record test = tested("2020-01-01T10:00:00Z", "576.57", 1);
        inParallel(120, 4, {}, [&](qsizetype at, const Task&) { History::add(at < 10 ? test : check); });
        History::add(check);
        QList<Record::Kind> kinds;
        const Findings findings = History::forEach([&](const Record& record) { kinds << record.kind; });
        QCOMPARE(kinds.count(Record::Kind::Test), 10);
        QCOMPARE(kinds.size(), 110);
        QCOMPARE(findings.value(0).message.id, "history-newer");
    }

    void holdsFewRecordsOfALongHistoryAndAnswersTheSame()
    {
        History whole;
        const QDateTime first = QDateTime::fromString("2025-01-01T12:00:00Z", Qt::ISODate);
        for (int at = 0; at < 60; ++at) {
            Record record = tested(first.addDays(at / 2).addSecs(at).toString(Qt::ISODate),
                                   at < 52 ? "576.57" : "581.57", 4000 + at, at % 7 != 0);
            record.environments.first().sound = at < 3;
            record.environments.first().packages["numpy"] = QString("1.%1").arg(at);
            QCOMPARE(History::add(record).size(), 0);
            whole.records.prepend(record);
        }
        const History held = History::read();
        QCOMPARE_LT(held.records.size(), 15);
        QCOMPARE(HistoryTable::read().rows.size(), 60);
        const Record now = tested("2025-03-01T12:00:00Z", "581.57", 1000);
        QCOMPARE(dumpJson(Comparison::of(held, now, Catalog::current())),
                 dumpJson(Comparison::of(whole, now, Catalog::current())));
        QCOMPARE(changesSinceLastGood(held, now).last().text(), "numpy in “a”: 1.2 is gone");
        const auto points = [](const History& history) {
            return trendOf("GTX 1060", history.records).value_or(Chart()).series.value(0).points;
        };
        QCOMPARE(points(held).size(), 8);
        QCOMPARE(points(held), points(whole));
    }

    void saysSoIfItCannotStore()
    {
        writeFile(m_folder, "a file in the folder's place");
        QCOMPARE(History::add({}).value(0).message.id, "history-not-saved");
    }

    void neverCountsABatteryOrABusyCardAsSlowed()
    {
        const auto verdict = [](const Record& before, const Record& now) {
            return Comparison::of({{before}}, now, Catalog::current()).effectText();
        };
        const Record before = tested("2026-09-03T10:00:00Z", "576.57", 4000);
        QCOMPARE(verdict(before, tested("2026-10-01T10:00:00Z", "581.57", 2000)),
                 "The GPU has slowed. “a” has slowed.");
        QCOMPARE(verdict(before, tested("2026-10-01T10:00:00Z", "581.57", 3500)), "Your environment still passes.");
        QCOMPARE(verdict(before, tested("2026-10-01T10:00:00Z", "581.57", 2000, false)),
                 "Your environment still passes.");
    }

    void aSlowRunDoesNotBecomeTheBaseline()
    {
        const Record slow = tested("2026-10-01T10:00:00Z", "581.57", 2000);
        const History history{{slow, tested("2026-09-03T10:00:00Z", "576.57", 4000)}};
        QCOMPARE_EQ(Comparison::of(history, slow, Catalog::current()).environments.first().result,
                    RecheckResult::Kind::Slowed);
    }

    void whatNeverPassedItsTestHasNotBroken()
    {
        Record check = tested("2026-09-01T10:00:00Z", "576.57", 0);
        check.cards = check.environments.first().run = {};
        Record failed = tested("2026-09-03T10:00:00Z", "576.57", 4000);
        failed.environments.first().sound = false;
        failed.environments.first().run.tests.first().status = TestStatus::Failed;
        QCOMPARE(Comparison::of({{check}}, failed, Catalog::current()).effectText(), "“a” does not work.");
        QCOMPARE(
            Comparison::of({{tested("2026-09-02T10:00:00Z", "576.57", 4000)}}, failed, Catalog::current()).effectText(),
            "“a” no longer works.");
        QCOMPARE(Comparison::of({{failed, check}}, failed, Catalog::current()).effectText(), "“a” does not work.");
    }

    void aDeadDriverIsAChangeBeforeAnyTest()
    {
        const Record before = tested("2026-09-03T10:00:00Z", "576.57", 4000);
        Machine machine = before.machine;
        machine.driver.state = DriverState::NotRunning;
        QCOMPARE(Comparison::of({{before}}, Record::ofCheck(machine, {}), Catalog::current()).whatChanged(),
                 "Your GPU cannot be used now.");
    }

    void detectsOneOfTwoFrameworksLosingTheGpu()
    {
        Record before = tested("2026-09-03T10:00:00Z", "576.57", 4000);
        TestRun& run = before.environments.first().run;
        run.tests << TestResult{"jax-matmul", "JAX", "cuda:0", "GTX 1060", TestStatus::Passed};
        TestRun now = run;
        QVERIFY(History{{before}}.frameworksThatLostGpu("/envs/a", now).isEmpty());
        now.tests.last().device = "cpu";
        QCOMPARE(History{{before}}.frameworksThatLostGpu("/envs/a", now), {"JAX"});
    }

    void aLaterCheckDoesNotHideAChange()
    {
        Record check = tested("2026-10-01T10:00:00Z", "581.57", 0);
        check.cards = check.environments.first().run = {};
        Record now = tested("2026-10-02T10:00:00Z", "581.57", 4000);
        now.machine.toolkits = {{"/cuda", Version("13.0")}};
        now.machine.programPath = {"/bin"};
        now.environments.first().packages = {{"torch", "2.8.0"}, {"tqdm", "4.0"}};
        const History history{{check, tested("2026-09-03T10:00:00Z", "576.57", 4000)}};
        QCOMPARE(transformed(changesSinceLastGood(history, now), &MachineChange::text).join('\n').replace('\\', '/'),
                 "Driver: 576.57 → 581.57\nCUDA toolkit: 13.0 (/cuda) is new\nPATH: /bin is new\ntorch in “a”: 2.7.1 → "
                 "2.8.0\ntqdm in “a”: 4.0 is new");
    }

    void chartsSteadyTestsAndMarksTheDriver()
    {
        const Chart chart = trendOf("GTX 1060", {tested("2025-10-01T12:10:00Z", "581.57", 3900),
                                                 tested("2025-10-01T12:05:00Z", "576.57", 3850),
                                                 tested("2025-10-01T12:01:00Z", "576.57", 3000),
                                                 tested("2025-09-20T12:00:00Z", "576.57", 900, false),
                                                 tested("2025-09-03T12:00:00Z", "576.57", 3800)})
                                .value_or(Chart());
        QCOMPARE(chart.unit, "TFLOP/s");
        QCOMPARE(chart.series.value(0).points, QList<QPointF>({{0, 3.8}, {1, 3.85}, {2, 3.9}}));
        QCOMPARE_NE(chart.categories[1], chart.categories[2]);
        QCOMPARE_EQ(chart.markers.size(), 1);
        QCOMPARE_EQ(chart.markers[0].x, 1.5);
        QCOMPARE_EQ(chart.markers[0].label, "driver 576.57 → 581.57");
    }
};

GEARCHECK_SUITE(HistoryTest)

} // namespace gearcheck::tests

#include "HistoryTest.moc"
