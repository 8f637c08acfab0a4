#include "core/util/LogFile.h"

#include "core/util/Secrets.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

#include <mutex>

namespace gearcheck::logFile {
namespace {

struct OpenLog {
    std::mutex mutex;
    QString path;
    bool written = false;
};

// Never destroyed, since a worker may still log while the program ends.
OpenLog& openLog()
{
    static auto* const log = new OpenLog;
    return *log;
}

} // namespace

void open(const QString& path)
{
    const std::scoped_lock lock(openLog().mutex);
    openLog().path = path;
    openLog().written = false;
}

QString path()
{
    const std::scoped_lock lock(openLog().mutex);
    return openLog().written ? openLog().path : QString();
}

// The file is closed after each entry, since Windows cannot rename an open file.
void write(const QString& text)
{
    constexpr qsizetype longestEntry = 100'000;
    OpenLog& log = openLog();
    const std::scoped_lock lock(log.mutex);
    if (log.path.isEmpty())
        return;
    const QString entry = QString("%1 [%2] %3\n")
                              .arg(QDateTime::currentDateTime().toString(Qt::ISODateWithMs),
                                   QString::number(QCoreApplication::applicationPid()),
                                   withoutSecrets(text).trimmed().right(longestEntry).replace('\n', "\n    "));
    QFile file(log.path);
    if (file.size() > largestSize) {
        QFile::remove(log.path + ".1");
        QDir().rename(log.path, log.path + ".1");
    }
    QDir().mkpath(QFileInfo(file).path());
    if (file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner))
        log.written = file.write(entry.toUtf8()) > 0 && file.flush();
}

} // namespace gearcheck::logFile
