#include "core/util/Task.h"

#include "core/util/JsonIo.h"
#include "core/util/LogFile.h"
#include "core/util/Text.h"

#include <QDeadlineTimer>
#include <QThread>

namespace gearcheck {
GEARCHECK_DEFINE_JSON_ENUM(Step, {Step::Detect, "detect"}, {Step::Resolve, "resolve"}, {Step::Download, "download"},
                           {Step::Install, "install"}, {Step::Test, "test"})

QString Progress::amounts() const
{
    if (step != Step::Download || total == 0)
        return {};
    if (bytesPerSecond == 0)
        //: %1, %2: sizes
        return Text::tr("%1 of %2").arg(Units::bytes(done), Units::bytes(total));
    //: %1, %2, %3: sizes; %4: a duration
    return Text::tr("%1 of %2, %3/s, about %4 left")
        .arg(Units::bytes(done), Units::bytes(total), Units::bytes(bytesPerSecond),
             Units::duration(std::max<qint64>(total - done, 0) / bytesPerSecond + 1));
}

void Task::throwIfStopped() const
{
    if (stop.stop_requested())
        throw Cancelled();
}

void Task::pause(std::chrono::milliseconds time) const
{
    const QDeadlineTimer end(time);
    for (throwIfStopped(); !end.hasExpired(); throwIfStopped())
        QThread::msleep(static_cast<unsigned long>(std::min<qint64>(end.remainingTime(), 50)));
}

void Task::report(const Progress& progress) const
{
    if (onProgress)
        onProgress(progress);
}

void Task::log(const QString& text) const
{
    logFile::write(text);
    for (const QString& line : onLog ? splitLines(text) : QStringList())
        onLog(withoutCredentials(line));
}

Failure logged(Failure failure)
{
    logFile::write(QString("error (%1): %2\n%3").arg(causeName(failure.cause), failure.message, failure.details));
    return failure;
}

} // namespace gearcheck
