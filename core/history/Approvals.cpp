#include "core/history/Approvals.h"

#include "core/environments/CreationTime.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/StoredFile.h"
#include "core/platform/Workers.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace gearcheck {
namespace {

constexpr int approvalFormat = 1;

// What tells one environment from another at the same path.
struct EnvironmentStamp {
    QString realPath;
    qint64 created = 0; // milliseconds since 1970; 0 where the file system does not tell
};

// No value if the folder does not answer.
std::optional<EnvironmentStamp> stampToApprove(const QString& path, const Task& task)
{
    if (Location::parse(path).inWsl()) // accessing the folder would boot the distribution
        return EnvironmentStamp{path};
    return withinTime(path, std::chrono::seconds(10), task,
                      [path] { return EnvironmentStamp{realPath(path), creationTimeOf(path)}; });
}

// Each environment has its own file, so that two processes do not overwrite each other's approvals.
QString approvalFile(const EnvironmentStamp& stamp)
{
    const QByteArray name = QCryptographicHash::hash(stamp.realPath.toUtf8(), QCryptographicHash::Sha256).toHex();
    return locations::state() + "/approved/" + QString::fromLatin1(name.left(32)) + ".json";
}

} // namespace

Findings approve(const Environment& environment, const Task& task)
{
    const auto stamp = stampToApprove(environment.path, task);
    QStringList evidence{shownPath(environment.path)};
    try {
        if (stamp) {
            writeStoredFile(approvalFile(*stamp), approvalFormat,
                            {{"path", stamp->realPath}, {"created", stamp->created}});
            return {};
        }
    } catch (const Failure& failure) {
        evidence = {failure.message, failure.details};
    }
    return {makeFinding("history-approval-not-saved", {environment.name}, {environment.path}, evidence)};
}

bool isApproved(const Environment& environment, const History& history, const Task& task)
{
    const auto stamp = stampToApprove(environment.path, task);
    if (!stamp)
        return false;
    if (!QFileInfo::exists(approvalFile(*stamp))) {
        const Record* test = findIf(history.records, [&](const Record& record) {
            return record.kind == Record::Kind::Test && record.environment(environment.path) != nullptr;
        });
        return test && stamp->created <= QDateTime::fromString(test->time, Qt::ISODate).toMSecsSinceEpoch();
    }
    bool same = false;
    const qint64 created = stamp->created;
    try {
        readStoredFile(approvalFile(*stamp), approvalFormat,
                       [&](const Json& content) { same = content.at("created").get<qint64>() == created; });
    } catch (const Failure& failure) {
        task.log(failure.message); // the environment is listed as not tested, and its next test mends the file
    }
    return same;
}

} // namespace gearcheck
