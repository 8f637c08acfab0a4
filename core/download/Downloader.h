#pragma once

#include "core/download/Download.h"
#include "core/download/WheelStore.h"

namespace gearcheck {

// Fetches files into a cache that is keyed by content.
class Downloader {
public:
    Downloader(QString cacheFolder, Network network, RetryPolicy policy = {});

    // For an install: a wheel that is in the store then counts as fetched, and has no file at pathOf().
    Downloader usingStore() const;
    WheelStore store() const { return WheelStore(m_cacheFolder); }

    QString pathOf(const RemoteFile& file) const; // for a file that fetch() has returned
    qint64 cachedBytes(const RemoteFile& file) const;
    std::optional<WheelStore::Sizes> storedSizes(const RemoteFile& file) const;

    // Asks the servers for the sizes that the index did not give. Unknown sizes stay 0.
    void askSizes(QList<RemoteFile>& files, const Task& task) const;

    // Returns the files in the same order, each freshly verified and with its actual hash and size.
    // `onReady` is called for each file as it arrives, on any thread, and no other Gearcheck deletes it meanwhile.
    QList<RemoteFile> fetch(QList<RemoteFile> files, const Task& task,
                            const std::function<void(const RemoteFile&)>& onReady = {}) const;

    // Drops a file that fetch() has returned from the cache, so that the next fetch downloads it again.
    void discard(const RemoteFile& fetched) const;
    // Deletes the download of a wheel that is now in the store, unless another Gearcheck is using it.
    void release(const RemoteFile& asked, const RemoteFile& fetched) const;

private:
    // The last download from a URL whose index gives no hash.
    struct EarlierDownload {
        QString sha256; // empty: there is none that could be revalidated
        QString validator;
    };

    QString partialPathOf(const RemoteFile& file) const;
    qint64 wholeSizeOf(const QString& sha256) const; // 0: it has to be downloaded
    EarlierDownload earlierDownloadOf(const RemoteFile& file) const;
    QString revalidatedHash(const RemoteFile& file, const Task& task) const; // empty: it must be downloaded
    RemoteFile fetchOne(const RemoteFile& file, const SizeCallback& onSize, const Task& task) const;

    QString m_cacheFolder;
    Network m_network;
    RetryPolicy m_policy;
    bool m_usesStore = false;
};

} // namespace gearcheck
