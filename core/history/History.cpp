#include "core/history/History.h"

#include "core/history/RecordFilter.h"
#include "core/history/Trend.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace gearcheck {
namespace {

constexpr int recordFormat = 1;

enum class RecordFile { Read, Unreadable, Damaged, Newer };

QString historyFolder()
{
    return locations::state() + "/history";
}

QStringList newestFiles(const QStringList& patterns)
{
    QStringList files = filesIn(historyFolder(), patterns);
    std::ranges::sort(files, std::greater());
    return files;
}

RecordFile readRecord(const QString& path, Record& record)
{
    const auto bytes = readFile(path, 64 << 20);
    if (!bytes)
        return RecordFile::Unreadable;
    try {
        const Json content = parseJson(*bytes);
        if (content.at("format").get<int>() > recordFormat)
            return RecordFile::Newer;
        content.get_to(record);
        return content.contains("machine") && QDateTime::fromString(record.time, Qt::ISODate).isValid()
                   ? RecordFile::Read
                   : RecordFile::Damaged;
    } catch (const std::exception&) {
        return RecordFile::Damaged;
    }
}

void keepNewest(qsizetype count, const QStringList& patterns)
{
    for (const QString& file : newestFiles(patterns).mid(count)) {
        if (Record record; readRecord(file, record) == RecordFile::Read)
            QFile::remove(file);
    }
}

template <class IsSound, class WasTested>
const Record* newestGood(const QList<Record>& records, const IsSound& isSound, const WasTested& wasTested)
{
    const Record* tested = findIf(records, [&](const Record& record) { return isSound(record) && wasTested(record); });
    return tested ? tested : findIf(records, isSound);
}

} // namespace

Findings History::forEach(const std::function<void(const Record&)>& visit, const Task& task)
{
    Findings found;
    QHash<RecordFile, QStringList> others;
    for (QString file : newestFiles({"*.json"})) {
        task.throwIfStopped();
        Record record;
        const RecordFile state = readRecord(file, record);
        const QString aside = historyFolder() + "/damaged/" + QFileInfo(file).fileName();
        if (state == RecordFile::Read)
            visit(record);
        else if (state == RecordFile::Damaged && QDir(historyFolder()).mkpath("damaged") && QFile::rename(file, aside))
            file = aside;
        if (state != RecordFile::Read && QFileInfo::exists(file)) // another process may have removed it
            others[state] << shownPath(file);
    }
    for (const auto& [state, message] :
         {std::pair{RecordFile::Damaged, "history-damaged"}, std::pair{RecordFile::Newer, "history-newer"},
          std::pair{RecordFile::Unreadable, "history-unreadable"}}) {
        if (others.contains(state))
            found << makeFinding(message, {}, {}, others[state]);
    }
    return found;
}

History History::read(const Task& task)
{
    History history;
    RecordFilter filter;
    history.findings = forEach(
        [&](const Record& record) {
            if (const auto kept = filter.keep(record))
                history.records << *kept;
        },
        task);
    return history;
}

HistoryTable HistoryTable::read(const Task& task)
{
    HistoryTable table;
    table.findings = History::forEach([&](const Record& record) { table.rows << record.summary(); }, task);
    return table;
}

Findings History::add(const Record& record)
{
    constexpr qsizetype checksKept = 100;
    constexpr qsizetype testsKept = 1000;
    static const QRegularExpression notDigits(R"(\D)");
    Json content = record;
    content["format"] = recordFormat;
    const QString name =
        QString("%1-%2-%3.json")
            .arg(QString(record.time).remove(notDigits), QString::number(QRandomGenerator::system()->generate(), 36),
                 content.at("kind").get<QString>());
    try {
        writeFile(historyFolder() + '/' + name, dumpJson(content));
    } catch (const Failure& failure) {
        return {makeFinding("history-not-saved", {}, {}, {failure.message, failure.details})};
    }
    keepNewest(checksKept, {"*-check.json"});
    keepNewest(testsKept, {"*-test.json", "*-recheck.json"});
    return {};
}

const Record* History::lastGood() const
{
    return newestGood(
        records, [](const Record& record) { return record.cardsAreGood(); },
        [](const Record& record) { return !record.cards.tests.isEmpty(); });
}

const Record* History::lastGood(const QString& environment) const
{
    const auto isSound = [&](const Record& record) {
        const EnvironmentRecord* found = record.environment(environment);
        return found && record.isGood(*found);
    };
    return newestGood(records, isSound,
                      [&](const Record& record) { return record.environment(environment)->run.passed(); });
}

QStringList History::frameworksThatLostGpu(const QString& environment, const TestRun& now) const
{
    const auto onCard = [](const TestRun& run) {
        return transformed(filtered(run.tests, &TestResult::ranOnCard), &TestResult::framework);
    };
    const Record* good = lastGood(environment);
    const QStringList tested = transformed(now.tests, &TestResult::framework);
    QStringList left = filtered(good ? onCard(good->environment(environment)->run) : QStringList(),
                                [&](const QString& one) { return tested.contains(one) && !onCard(now).contains(one); });
    left.removeDuplicates();
    return left;
}

QList<Chart> History::chartsFor(const TestRun& run) const
{
    const TestResult* card =
        findIf(run.tests, [](const TestResult& test) { return test.passed() && test.framework.isEmpty(); });
    return chartsOf(run, card ? trendOf(card->card, records) : std::nullopt);
}

} // namespace gearcheck
