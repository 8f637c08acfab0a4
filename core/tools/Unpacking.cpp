#include "core/tools/Unpacking.h"

#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/platform/Workers.h"
#include "core/util/Lists.h"

#include <QCoreApplication>
#include <QThread>

#include <condition_variable>

namespace gearcheck {
namespace {

// Wheels that have been fetched and wait to be unpacked.
class Arrivals {
public:
    void add(const LockedPackage& wheel)
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting << wheel;
        m_bytes += wheel.file.size;
        m_changed.notify_one();
    }

    void end()
    {
        const std::scoped_lock lock(m_mutex);
        m_ended = true;
        m_changed.notify_all();
    }

    // Waits for a batch. Empty at the end, when what is left is unpacked faster than uv starts.
    QList<LockedPackage> take(const std::stop_token& stop)
    {
        constexpr qint64 worthARun = 8 << 20;
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, stop, [&] { return m_ended || m_bytes >= worthARun; });
        if (m_bytes < worthARun)
            return {};
        m_bytes = 0;
        return std::exchange(m_waiting, {});
    }

private:
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    QList<LockedPackage> m_waiting;
    qint64 m_bytes = 0;
    bool m_ended = false;
};

// Flushes large files early, while others download. They must be on disk before the change is made.
void writeOutLargeFiles(const QString& folder)
{
    walkFiles(folder, [](const QFileInfo& file) {
        if (file.size() > 1 << 20)
            platform::flushAndDropCache(file.filePath());
    });
}

} // namespace

LockedFiles fetchAndUnpack(LockedFiles packages, const Downloader& files, const uv::Stager& stager,
                           const QString& interpreter, const QString& spareStage, const Task& task)
{
    Arrivals arrivals;
    QList<RemoteFile> fetched;
    const auto fetchAll = [&](const Task& shared) {
        fetched = files.fetch(packages.files(), shared, [&](const RemoteFile& file) {
            const LockedPackage* wheel = findIf(std::as_const(packages.wheels), [&](const LockedPackage& one) {
                return one.isWheel() && one.file.fileName == file.fileName;
            });
            if (wheel && !interpreter.isEmpty())
                arrivals.add({wheel->name, wheel->version, file});
        });
        shared.report({Step::Install, QCoreApplication::translate("Unpacking", "Unpacking the packages")});
        arrivals.end();
    };
    const auto unpackInto = [&](const QString& stage, const Task& shared) {
        for (QList<LockedPackage> batch; !(batch = arrivals.take(shared.stop)).isEmpty();) {
            try {
                stager.wheels(batch, interpreter, stage, shared);
            } catch (const Failure& failure) {
                // Unpacking early is optional. By the real install, a virus scanner has had more time.
                if (failure.cause != Cause::EnvBusy)
                    throw;
            }
            writeOutLargeFiles(stage);
            for (const LockedPackage& wheel : batch)
                platform::flushAndDropCache(files.pathOf(wheel.file));
            removeTree(stage);
        }
    };
    // A wheel is mostly one large file, which keeps one core busy. One extra worker covers waits for the disk.
    const int unpackers = std::min(QThread::idealThreadCount() + 1, 4);
    inParallel(1 + unpackers, 1 + unpackers, task, [&](qsizetype role, const Task& shared) {
        if (role == 0)
            fetchAll(shared);
        else
            unpackInto(spareStage + '-' + QString::number(role), shared);
    });
    packages.setFiles(fetched);
    return packages;
}

} // namespace gearcheck
