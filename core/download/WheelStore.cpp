#include "core/download/WheelStore.h"

#include "core/download/PartialFile.h"
#include "core/platform/Files.h"
#include "core/platform/ScratchFolder.h"
#include "core/platform/SharedFiles.h"
#include "core/platform/StoredFile.h"
#include "core/platform/Turn.h"
#include "core/platform/Workers.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QDateTime>
#include <QSet>

#include <atomic>
#include <span>

namespace gearcheck {

struct StoredWheelFile {
    QString path; // within the entry
    QString sha256;
    bool shared = false;
};

using StoredSizes = WheelStore::Sizes;

GEARCHECK_DEFINE_JSON(StoredWheelFile, path, sha256, shared)
GEARCHECK_DEFINE_JSON(StoredSizes, wheel, copied, shared)

namespace {

constexpr int entryFormat = 1;
constexpr QLatin1StringView filesFolder("files/");

QList<StoredWheelFile> filesOfEntry(const QString& entry)
{
    constexpr qint64 largest = 256'000'000;
    QList<StoredWheelFile> files;
    readStoredFile(
        entry + "/files.json", entryFormat, [&](const Json& content) { content.at("files").get_to(files); }, largest);
    return files;
}

void forEachFile(const QList<StoredWheelFile>& files, const Task& task,
                 const std::function<void(const StoredWheelFile&)>& work)
{
    constexpr qsizetype filesPerThread = 200;
    inParallel(files.size(), static_cast<int>(std::min<qsizetype>(files.size() / filesPerThread + 1, 4)), task,
               [&](qsizetype at, const Task&) { work(files[at]); });
}

// On Linux no program can set a file's status-change time back. It also moves when a link is made or deleted.
QByteArray changeStampOf(const QString& entry, const StoredWheelFile& file)
{
    const QFileInfo info(entry + '/' + file.path);
    return QString("%1 %2 %3 %4")
        .arg(info.size())
        .arg(info.lastModified().toMSecsSinceEpoch())
        .arg(info.metadataChangeTime().toMSecsSinceEpoch())
        .arg(file.path)
        .toUtf8();
}

// A large binary is hashed again only when its stamp is not among these.
void noteAsVerified(const QString& entry, const QList<StoredWheelFile>& files)
{
    const auto stamp = [&](const StoredWheelFile& file) { return changeStampOf(entry, file); };
    if (const QByteArrayList stamps = transformed(filtered(files, &StoredWheelFile::shared), stamp); !stamps.isEmpty())
        writeScratchFile(entry + "/verified.txt", stamps.join('\n'));
}

// Hashing gigabytes again would slow a first install, and the wheel around these hashes has been verified.
QHash<QString, QString> hashesInRecord(const QString& entry)
{
    QHash<QString, QString> hashes;
    for (const QString& row : splitLines(readText(entry + "/RECORD", 64 << 20))) {
        if (const QByteArray hash = row.section(',', -2, -2).toLatin1(); hash.startsWith("sha256="))
            hashes[filesFolder + row.section(',', 0, -3)] =
                QByteArray::fromBase64(hash.mid(7), QByteArray::Base64UrlEncoding).toHex();
    }
    return hashes;
}

} // namespace

QString WheelStore::entryOf(const QString& sha256) const
{
    return m_folder + '/' + sha256.left(20); // short, for Windows' limit on paths
}

QString WheelStore::stubWheelOf(const QString& sha256) const
{
    return entryOf(sha256) + "/stub.whl";
}

QByteArray WheelStore::recordRowsOf(const QString& sha256) const
{
    return readFile(entryOf(sha256) + "/RECORD", 64 << 20).value_or(QByteArray());
}

std::optional<WheelStore::Sizes> WheelStore::sizesOf(const QString& sha256) const
{
    const auto text = sha256.isEmpty() ? std::nullopt : readFile(entryOf(sha256) + "/wheel.json");
    if (!text)
        return std::nullopt;
    const auto read = [&] {
        const Json content = parseJson(*text);
        const bool fits = content.at("format") == entryFormat && content.at("sha256").get<QString>() == sha256;
        return fits ? std::optional(content.get<Sizes>()) : std::nullopt;
    };
    return attempt(read).valueOr(std::nullopt);
}

void WheelStore::add(const RemoteFile& wheel, const QString& folder, const Task& task) const
{
    constexpr qint64 block = 4096;
    const QHash<QString, QString> listed = hashesInRecord(folder);
    QList<StoredWheelFile> files;
    Sizes sizes{wheel.size};
    walkFiles(folder, [&](const QFileInfo& file) {
        StoredWheelFile stored{file.filePath().mid(folder.size() + 1)};
        stored.shared = stored.path.startsWith(filesFolder) && isLargeBinary(file);
        stored.sha256 = stored.shared ? listed.value(stored.path) : QString();
        (stored.shared ? sizes.shared : sizes.copied) += (file.size() / block + 1) * block;
        files << stored;
    });
    const std::span<StoredWheelFile> each(files.data(), static_cast<std::size_t>(files.size()));
    // One thread waits for the disk while the other hashes. The small files are not flushed: they are hashed at every
    // use, which also finds those that a power cut has lost.
    inParallel(2, 2, task, [&](qsizetype role, const Task&) {
        for (StoredWheelFile& file : each) {
            const QString path = folder + '/' + file.path;
            if (role == 0 && file.shared) {
                platform::flushAndDropCache(path);
                platform::guardAgainstWrites(path);
            } else if (role == 1 && file.sha256.isEmpty()) {
                file.sha256 = sha256OfFile(path, task.stop);
            }
        }
    });
    Json summary = sizes;
    summary.update({{"format", entryFormat}, {"sha256", wheel.sha256}});
    writeScratchFile(folder + "/files.json", dumpJson({{"format", entryFormat}, {"files", files}}));
    writeScratchFile(folder + "/wheel.json", dumpJson(summary));
    noteAsVerified(folder, files);

    const platform::Turn turn(entryOf(wheel.sha256), task);
    if (sizesOf(wheel.sha256)) // another Gearcheck was quicker
        return;
    drop(wheel.sha256);
    makeFolder(m_folder);
    moveNewFile(folder, entryOf(wheel.sha256), task);
}

// The rename comes first, so that no half-deleted entry is left under its name.
void WheelStore::drop(const QString& sha256) const
{
    if (!QFileInfo::exists(entryOf(sha256)))
        return;
    const ScratchFolder bin(QFileInfo(m_folder).path());
    if (platform::renameOver(entryOf(sha256), bin / "entry"))
        removeTree(entryOf(sha256));
}

bool WheelStore::verify(const QString& sha256, const Task& task) const
{
    if (!sizesOf(sha256))
        return false;
    const QString entry = entryOf(sha256);
    const QList<StoredWheelFile> files = attempt([&] { return filesOfEntry(entry); }).valueOr({});
    const QByteArrayList stamps = readFile(entry + "/verified.txt").value_or(QByteArray()).split('\n');
    std::atomic<bool> intact = !files.isEmpty();
    forEachFile(files, task, [&](const StoredWheelFile& file) {
        if (!intact || (file.shared && stamps.contains(changeStampOf(entry, file))))
            return;
        const QString actual = sha256OfFile(entry + '/' + file.path, task.stop);
        if (actual.isEmpty() && QFileInfo(entry + '/' + file.path).isFile())
            throw lockFailure(entry + '/' + file.path, {});
        if (actual != file.sha256)
            intact = false;
        else if (file.shared)
            platform::guardAgainstWrites(entry + '/' + file.path);
    });
    if (!intact) {
        task.log("The stored package has changed, and is dropped: " + entry);
        drop(sha256);
    }
    return intact;
}

void WheelStore::whileChangingLinks(const std::function<void()>& work) const
{
    QMap<QString, QList<StoredWheelFile>> verified; // by entry
    for (const QString& entry : subfolders(m_folder)) {
        for (const QByteArray& stamp : readFile(entry + "/verified.txt").value_or(QByteArray()).split('\n')) {
            const StoredWheelFile file{.path = QString::fromUtf8(stamp).section(' ', 3), .shared = true};
            if (changeStampOf(entry, file) == stamp)
                verified[entry] << file;
        }
    }
    const QDateTime began = QDateTime::currentDateTime();
    work();
    for (const auto& [entry, files] : verified.asKeyValueRange()) {
        const auto isUnwritten = [&, folder = entry](const StoredWheelFile& file) {
            const QFileInfo info(folder + '/' + file.path);
            return info.exists() && info.lastModified() < began;
        };
        attempt([&, folder = entry, unwritten = filtered(files, isUnwritten)] { noteAsVerified(folder, unwritten); });
    }
}

bool WheelStore::canShareWith(const QString& environment) const
{
    // On Windows all links have one ACL, and that of the user's own folders locks everyone else out.
    const bool rightsSuit = platform::hostOs() != Os::Windows || liesIn(environment, platform::homeFolder()) ||
                            !liesIn(m_folder, platform::homeFolder());
    return rightsSuit && platform::volumeOf(nearestExistingFolder(m_folder)) ==
                             platform::volumeOf(nearestExistingFolder(environment));
}

void WheelStore::place(const QString& sha256, const QString& sitePackages, bool share, const Task& task) const
{
    const QString entry = entryOf(sha256);
    const QList<StoredWheelFile> files =
        filtered(filesOfEntry(entry), [](const StoredWheelFile& file) { return file.path.startsWith(filesFolder); });
    const auto targetOf = [&](const StoredWheelFile& file) -> QString {
        return sitePackages + '/' + file.path.mid(filesFolder.size());
    };
    QSet<QString> folders;
    for (const StoredWheelFile& file : files) {
        const QString target = targetOf(file);
        folders << target.left(target.lastIndexOf('/'));
    }
    std::ranges::for_each(folders, makeFolder);
    forEachFile(files, task, [&](const StoredWheelFile& file) {
        const QString from = entry + '/' + file.path;
        const QString to = targetOf(file);
        if (share && file.shared && shareFile(from, to))
            return;
        if (const platform::FileError error = platform::copyFile(from, to); error && !QFileInfo::exists(to))
            throw error.transient ? lockFailure(to, error.text) : writeFailure(to, error.text);
    });
    noteAsVerified(entry, files);
}

} // namespace gearcheck
