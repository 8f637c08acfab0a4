#include "core/compile/BuildWatch.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/Workers.h"
#include "core/util/Text.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QScopeGuard>

#include <atomic>

namespace gearcheck {
namespace {

// A compiler's first error is the cause, and may lie thousands of lines before the end.
QString gistOf(const QString& output)
{
    static const QRegularExpression error(R"(\berror( [A-Z]+\d+)?\s*:|\bfatal\b|Killed)");
    constexpr qsizetype lastLines = 25;
    constexpr qsizetype longestLine = 400;
    const QStringList lines = splitLines(output);
    const qsizetype tail = std::max<qsizetype>(lines.size() - lastLines, 0);
    QStringList gist = lines.first(tail).filter(error).mid(0, 8);
    if (tail > 0)
        gist << "…";
    gist += lines.sliced(tail);
    for (QString& line : gist)
        line.truncate(longestLine);
    return gist.join('\n');
}

class BuildProgress {
public:
    explicit BuildProgress(QString name) : m_name(std::move(name)) { m_clock.start(); }

    void read(const QString& line)
    {
        static const QRegularExpression ofNinja(R"(^\s*\[(\d+)/(\d+)\] )");
        if (const auto match = ofNinja.match(line); match.hasMatch()) {
            m_done = match.captured(1).toInt();
            m_total = match.captured(2).toInt();
        }
    }

    Progress now() const
    {
        const qint64 minutes = m_clock.elapsed() / 60'000;
        const QString label = minutes == 0
                                  ? Text::tr("Building %1").arg(m_name)
                                  : Text::tr("Building %1, %2 min so far").arg(m_name, QString::number(minutes));
        return {Step::Install, label, m_done, m_total};
    }

private:
    QString m_name;
    QElapsedTimer m_clock;
    std::atomic<int> m_done = 0;
    std::atomic<int> m_total = 0;
};

void reportUntil(const std::atomic<bool>& ended, const BuildProgress& progress, const Task& task)
{
    for (Progress last; !ended; task.pause(std::chrono::milliseconds(100))) {
        const Progress now = progress.now();
        if (now.label != last.label || now.done != last.done)
            task.report(last = now);
    }
}

} // namespace

void watchBuild(const QString& name, const Task& task, const std::function<void(const LineSink&, const Task&)>& build)
{
    static const QRegularExpression unsafe(R"([^\w.-]+)");
    const QString path = locations::cache() + "/builds/" + QString(name).replace(unsafe, "_").left(60) + ".log";
    writeScratchFile(path, {});
    QFile log(path);
    if (!log.open(QIODevice::Append | QIODevice::Unbuffered))
        throw writeFailure(path, log.errorString());
    task.log(Text::tr("The build's log is %1").arg(shownPath(path)));
    BuildProgress progress(name);
    std::atomic<bool> ended = false;
    const auto run = [&](const Task& shared) {
        const auto atEnd = qScopeGuard([&] { ended = true; });
        build(
            [&](const QString& line) {
                log.write(withoutCredentials(line).toUtf8() + '\n');
                progress.read(line);
            },
            shared);
    };
    task.report(progress.now());
    try {
        inParallel(2, 2, task, [&](qsizetype role, const Task& shared) {
            if (role == 0)
                run(shared);
            else
                reportUntil(ended, progress, shared);
        });
    } catch (Failure& failure) {
        const QString notBuilt = Text::tr("%1 could not be built.").arg(name);
        if (failure.cause == Cause::Unknown)
            failure.hint = Text::tr("The details have the first errors. Another release of it may build.");
        failure.message = failure.cause == Cause::Unknown ? notBuilt : QString(notBuilt + ' ' + failure.message);
        failure.details = gistOf(failure.details) + '\n' + Text::tr("The build's log is %1").arg(shownPath(path));
        throw;
    }
}

} // namespace gearcheck
