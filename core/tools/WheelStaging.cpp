#include "core/tools/WheelStaging.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/Workers.h"
#include "core/tools/WheelUnpacker.h"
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

    bool hasEnded()
    {
        const std::scoped_lock lock(m_mutex);
        return m_ended;
    }

    // Waits for a batch that is worth starting uv for. Empty at the end.
    QList<LockedPackage> take(const std::stop_token& stop)
    {
        constexpr qint64 worthARun = 8 << 20;
        std::unique_lock lock(m_mutex);
        if (!m_changed.wait(lock, stop, [&] { return m_ended || m_bytes >= worthARun; }))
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

// Windows refuses to rename a folder while a virus scanner has a file in it open.
void mergeFolder(const QString& from, const QString& into, const Task& task)
{
    makeFolder(into);
    for (const QFileInfo& entry : entriesOf(from)) {
        const QString target = into + '/' + entry.fileName();
        if (!isRealFolder(entry))
            moveNewFile(entry.filePath(), target, task);
        else if (QFileInfo::exists(target) || platform::renameOver(entry.filePath(), target))
            mergeFolder(entry.filePath(), target, task);
    }
}

// Some Pythons keep compiled packages in lib64.
QHash<QString, QString> recordsByPackage(const QString& stage)
{
    QStringList folders{stage + "/Lib/site-packages"};
    for (const QString& library : subfolders(stage, {"lib*"})) {
        for (const QString& python : subfolders(library, {"py*"}))
            folders << python + "/site-packages";
    }
    QHash<QString, QString> records;
    for (const QString& folder : folders) {
        for (const QString& record : subfolders(folder, {"*.dist-info"}))
            records[packageOfDistInfo(record)] = record;
    }
    return records;
}

} // namespace

WheelStaging::WheelStaging(const Downloader& files, QString workFolder, const QString& environment)
    : m_files(files.usingStore()), m_workFolder(std::move(workFolder)),
      m_shares(files.store().canShareWith(environment)), m_downloads(locations::cache())
{}

void WheelStaging::putInPlace(const QList<LockedPackage>& wheels, const QString& interpreter, const Task& task)
{
    const WheelStore store = m_files.store();
    if (const auto packed = filtered(wheels, [&](const LockedPackage& one) { return !store.sizesOf(one.file.sha256); });
        !packed.isEmpty())
        unpackIntoStore(packed, m_downloads.path(), interpreter, m_files, task);
    for (const LockedPackage& wheel : wheels) {
        // At once, so that most of a wheel never has to reach the disk.
        platform::deleteFile(m_downloads / wheel.file.fileName);
        m_files.release(findBy(std::as_const(m_asked), &LockedPackage::name, wheel.name)->file, wheel.file);
    }
    for (const LockedPackage& wheel : wheels) {
        store.place(wheel.file.sha256, m_workFolder + "/site", m_shares, task);
        const std::scoped_lock lock(m_mutex);
        m_placed << wheel.name;
    }
}

LockedFiles WheelStaging::fetch(LockedFiles packages, const QString& interpreter, const Task& task)
{
    m_asked = filtered(packages.wheels, &LockedPackage::isWheel);
    Arrivals arrivals;
    const auto onReady = [&](const RemoteFile& file) {
        const LockedPackage* wheel = findIf(
            std::as_const(m_asked), [&](const LockedPackage& one) { return one.file.fileName == file.fileName; });
        if (wheel && !m_files.store().sizesOf(file.sha256))
            linkOrCopy(m_files.pathOf(file), m_downloads / file.fileName);
        if (wheel && !interpreter.isEmpty())
            arrivals.add({wheel->name, wheel->version, file});
    };
    const auto unpackArrivals = [&](const Task& shared) {
        for (QList<LockedPackage> batch; !(batch = arrivals.take(shared.stop)).isEmpty();) {
            try {
                putInPlace(batch, interpreter, shared);
            } catch (const Failure& failure) {
                // By stage(), a virus scanner has had more time.
                if (failure.cause != Cause::EnvBusy || arrivals.hasEnded())
                    throw;
            }
        }
    };
    QList<RemoteFile> fetched;
    // A wheel is mostly one large file, which keeps one core busy. The extra workers cover waits for the disk.
    const int unpackers = std::min(QThread::idealThreadCount() + 2, 6);
    inParallel(1 + unpackers, 1 + unpackers, task, [&](qsizetype role, const Task& shared) {
        if (role > 0) {
            unpackArrivals(shared);
            return;
        }
        fetched = m_files.fetch(packages.files(), shared, onReady);
        shared.report({Step::Install, QCoreApplication::translate("Unpacking", "Unpacking the packages")});
        arrivals.end();
    });
    packages.setFiles(fetched);
    m_fetched = filtered(packages.wheels, &LockedPackage::isWheel);
    return packages;
}

// uv installs the stubs, so it writes the launchers and the records as for any wheel.
void WheelStaging::stage(const QString& interpreter, const QString& stage, const Task& task)
{
    if (m_fetched.isEmpty())
        return;
    putInPlace(filtered(m_fetched, [&](const LockedPackage& wheel) { return !m_placed.contains(wheel.name); }),
               interpreter, task);
    const WheelStore store = m_files.store();
    const QString stubs = m_workFolder + "/stubs";
    for (const LockedPackage& wheel : m_fetched)
        linkOrCopy(store.stubWheelOf(wheel.file.sha256), stubs + '/' + wheel.file.fileName);
    uv::Stager(m_workFolder, m_files).wheels(m_fetched, stubs, interpreter, stage, task);

    const QHash<QString, QString> records = recordsByPackage(stage);
    for (const LockedPackage& wheel : m_fetched) {
        const QString record = records.value(wheel.name) + "/RECORD";
        const auto rows = records.contains(wheel.name) ? readFile(record, 64 << 20) : std::nullopt;
        if (!rows)
            throw Failure::unexpected("uv wrote no RECORD for " + wheel.file.fileName);
        // uv notes the stub's time there, which says nothing about the package.
        removeFile(records.value(wheel.name) + "/uv_cache.json");
        const auto isKept = [](const QByteArray& row) { return !row.contains(".dist-info/uv_cache.json,"); };
        removeFile(record); // it may be linked to uv's cache
        writeScratchFile(record,
                         filtered(rows->split('\n'), isKept).join('\n') + store.recordRowsOf(wheel.file.sha256));
    }
    mergeFolder(m_workFolder + "/site", QFileInfo(records.value(m_fetched.first().name)).path(), task);
}

} // namespace gearcheck
