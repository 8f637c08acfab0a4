#include "core/download/Downloader.h"

#include "core/download/Cache.h"
#include "core/platform/Files.h"
#include "core/platform/Turn.h"
#include "core/platform/Workers.h"
#include "core/util/Text.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#include <deque>
#include <mutex>
#include <numeric>
#include <span>

namespace gearcheck {
namespace {

constexpr int filesAtOnce = 4;

// Reports ten times a second at most, with the speed of the last few seconds.
class ProgressMeter {
public:
    ProgressMeter(QList<qint64> sizesHere, qint64 total) : m_sizes(std::move(sizesHere)), m_total(total)
    {
        m_clock.start();
        m_samples.push_back({0, done()});
    }

    void begin(qsizetype file, const QString& label, const Task& task)
    {
        const std::scoped_lock lock(m_mutex);
        m_underWay.emplace_back(file, label);
        report(task);
    }

    // Returns the bytes of all files.
    qint64 update(qsizetype file, qint64 size, const Task& task, bool ended = false)
    {
        const std::scoped_lock lock(m_mutex);
        m_sizes[file] = size;
        if (ended)
            m_underWay.removeIf([file](const auto& one) { return one.first == file; });
        if (ended || m_clock.elapsed() - m_samples.back().milliseconds >= 100)
            report(task);
        return done();
    }

private:
    struct Sample {
        qint64 milliseconds = 0;
        qint64 bytes = 0;
    };

    qint64 done() const { return std::reduce(m_sizes.begin(), m_sizes.end()); }

    void report(const Task& task)
    {
        if (!m_underWay.isEmpty())
            m_label = m_underWay.first().second;
        const Sample now{m_clock.elapsed(), done()};
        m_samples.push_back(now);
        while (m_samples.size() > 2 && now.milliseconds - m_samples.front().milliseconds > 5000)
            m_samples.pop_front();
        const qint64 span = now.milliseconds - m_samples.front().milliseconds;
        const qint64 speed = span >= 300 ? std::max<qint64>(now.bytes - m_samples.front().bytes, 0) * 1000 / span : 0;
        task.report({Step::Download, m_label, now.bytes, std::max(m_total, now.bytes), speed});
    }

    std::mutex m_mutex;
    QList<qint64> m_sizes;
    qint64 m_total;
    QList<std::pair<qsizetype, QString>> m_underWay; // the label names the one that began first
    QString m_label;
    QElapsedTimer m_clock;
    std::deque<Sample> m_samples;
};

// The hash and file name come from a server or a lockfile, and must not allow path traversal.
void checkNames(const RemoteFile& file)
{
    static const QRegularExpression digest(QRegularExpression::anchoredPattern("([0-9a-f]{64})?"));
    static const QRegularExpression plainName(QRegularExpression::anchoredPattern(R"(\w[\w.+!-]*)"));
    if (!file.sha256.contains(digest) || !file.fileName.contains(plainName)) {
        throw Failure(Cause::HashMismatch,
                      Text::tr("The package source gave no usable name and checksum for %1").arg(file.url),
                      Text::tr("Gearcheck installs only what it can verify. Use another mirror."));
    }
}

bool isLarge(const RemoteFile* file, const RetryPolicy& policy)
{
    return file->size >= policy.smallestSplitFile;
}

std::vector<RemoteFile*> largestFirst(QList<RemoteFile>& files)
{
    std::vector<RemoteFile*> order;
    for (RemoteFile& file : files)
        order.push_back(&file);
    std::ranges::stable_sort(order, std::greater(), &RemoteFile::size);
    return order;
}

} // namespace

Downloader::Downloader(QString cacheFolder, Network network, RetryPolicy policy)
    : m_cacheFolder(std::move(cacheFolder)), m_network(std::move(network)), m_policy(policy)
{}

Downloader Downloader::usingStore() const
{
    Downloader downloader = *this;
    downloader.m_usesStore = true;
    return downloader;
}

QString Downloader::pathOf(const RemoteFile& file) const
{
    checkNames(file);
    return m_cacheFolder + "/files/" + file.sha256;
}

QString Downloader::partialPathOf(const RemoteFile& file) const
{
    checkNames(file);
    platform::Sha256 ofAddress;
    ofAddress.add(withoutCredentials(file.url).toUtf8());
    return m_cacheFolder + "/partial/" + (file.sha256.isEmpty() ? ofAddress.hex() : file.sha256);
}

qint64 Downloader::wholeSizeOf(const QString& sha256) const
{
    if (const QFileInfo file(m_cacheFolder + "/files/" + sha256); file.isFile())
        return file.size();
    return m_usesStore ? store().sizesOf(sha256).value_or(WheelStore::Sizes()).wheel : 0;
}

// A ".seen" file holds the hash's 32 bytes, and then the server's ETag or Last-Modified if it gave one.
Downloader::EarlierDownload Downloader::earlierDownloadOf(const RemoteFile& file) const
{
    constexpr qsizetype hashBytes = 32;
    if (QUrl(file.url).isLocalFile() || !file.localCopy.isEmpty())
        return {};
    const QByteArray seen = readFile(partialPathOf(file) + ".seen").value_or(QByteArray());
    const EarlierDownload earlier{seen.left(hashBytes).toHex(), QString::fromLatin1(seen.mid(hashBytes))};
    const qint64 size = wholeSizeOf(earlier.sha256);
    const bool usable = !earlier.validator.isEmpty() && size > 0 && (file.size == 0 || size == file.size);
    return usable ? earlier : EarlierDownload();
}

QString Downloader::revalidatedHash(const RemoteFile& file, const Task& task) const
{
    const EarlierDownload earlier = earlierDownloadOf(file);
    if (earlier.sha256.isEmpty())
        return {};
    // If this request fails, the download that follows retries and reports why.
    const Transfer::Result now = Transfer(file.url, m_network, task.stop, m_policy.stallLimit).head();
    return now.snag == TransferError::None && now.response.validator == earlier.validator ? earlier.sha256 : QString();
}

qint64 Downloader::cachedBytes(const RemoteFile& file) const
{
    const QString partialPath = partialPathOf(file);
    const qint64 whole = wholeSizeOf(file.sha256.isEmpty() ? earlierDownloadOf(file).sha256 : file.sha256);
    return whole > 0 ? whole : PartialFile::bytesAt(partialPath);
}

std::optional<WheelStore::Sizes> Downloader::storedSizes(const RemoteFile& file) const
{
    checkNames(file);
    return store().sizesOf(file.sha256.isEmpty() ? earlierDownloadOf(file).sha256 : file.sha256);
}

void Downloader::askSizes(QList<RemoteFile>& files, const Task& task) const
{
    const std::span<RemoteFile> each(files.data(), static_cast<std::size_t>(files.size()));
    inParallel(files.size(), filesAtOnce, task, [&](qsizetype at, const Task& shared) {
        RemoteFile& file = each[static_cast<std::size_t>(at)];
        const QUrl url(file.url);
        if (file.size > 0)
            return;
        checkNames(file);
        if (const qint64 size = url.isLocalFile() ? QFileInfo(url.toLocalFile()).size() : wholeSizeOf(file.sha256);
            size > 0)
            file.size = size;
        else if (const auto result = Transfer(file.url, m_network, shared.stop).head();
                 result.snag == TransferError::None && !result.response.isHtml)
            file.size = result.response.size;
    });
}

QList<RemoteFile> Downloader::fetch(QList<RemoteFile> files, const Task& task,
                                    const std::function<void(const RemoteFile&)>& onReady) const
{
    cache::prepare(m_cacheFolder);
    QList<qint64> sizesHere;
    qint64 total = 0;
    for (const RemoteFile& file : files) {
        sizesHere << cachedBytes(file);
        total += file.size;
    }
    ProgressMeter meter(sizesHere, total);
    const std::vector<RemoteFile*> order = largestFirst(files);
    const auto large = std::ranges::count_if(order, [&](const RemoteFile* file) { return isLarge(file, m_policy); });
    const RemoteFile* first = files.constData();
    const auto fetchInTurn = [&](qsizetype turn, const Task& shared) {
        RemoteFile& file = *order[static_cast<std::size_t>(turn)];
        const qsizetype at = &file - first;
        const bool here = file.size > 0 && sizesHere.at(at) == file.size;
        meter.begin(at, (here ? Text::tr("Checking %1") : Text::tr("Downloading %1")).arg(file.fileName), shared);
        // Another Gearcheck process may be fetching the same file.
        const platform::Turn alone(partialPathOf(file), shared);
        file = fetchOne(file, [&](qint64 size) { return meter.update(at, size, shared); }, shared);
        meter.update(at, file.size, shared, true);
        if (onReady)
            onReady(file);
    };
    // The large files come one at a time, so that each is unpacked while the next arrives and the last is soon done.
    // The small ones come beside the first: they contain most of the files, and keep the CPU busy until it is there.
    inParallel(2, 2, task, [&](qsizetype lane, const Task& shared) {
        if (lane == 0)
            inParallel(large, 1, shared, fetchInTurn);
        else
            inParallel(files.size() - large, filesAtOnce, shared,
                       [&](qsizetype turn, const Task& inner) { fetchInTurn(large + turn, inner); });
    });
    return files;
}

void Downloader::discard(const RemoteFile& fetched) const
{
    if (const QString path = pathOf(fetched); QFileInfo(path).isFile())
        removeFile(path);
}

void Downloader::release(const RemoteFile& asked, const RemoteFile& fetched) const
{
    if (const platform::NamedLock lock(partialPathOf(asked)); lock.isHeld())
        platform::deleteFile(pathOf(fetched));
}

RemoteFile Downloader::fetchOne(const RemoteFile& file, const SizeCallback& onSize, const Task& task) const
{
    const QString partialPath = partialPathOf(file);
    RemoteFile fetched = file;
    if (file.sha256.isEmpty())
        fetched.sha256 = revalidatedHash(file, task);
    if (m_usesStore && store().verify(fetched.sha256, task)) {
        fetched.size = store().sizesOf(fetched.sha256).value_or(WheelStore::Sizes()).wheel;
        return fetched;
    }
    if (fetched.sha256.isEmpty() || sha256OfFile(pathOf(fetched), task.stop) != fetched.sha256) {
        PartialFile partial(partialPath, file.url, task.stop);
        download(file, partial, m_network, m_policy, onSize, task);
        fetched.sha256 = partial.sha256();
        partial.moveTo(pathOf(fetched), task);
        if (file.sha256.isEmpty())
            writeScratchFile(partialPath + ".seen",
                             QByteArray::fromHex(fetched.sha256.toLatin1()) + partial.validator().toLatin1());
    }
    fetched.size = QFileInfo(pathOf(fetched)).size();
    return fetched;
}

} // namespace gearcheck
