#pragma once

#include "core/download/RemoteFile.h"
#include "core/util/Task.h"

#include <optional>

namespace gearcheck {

// Keeps each wheel once, unpacked, by its SHA-256. An entry has the layout that split_wheel.py makes. Environments get
// clones or hard links of its large binaries, and copies of all else, so that an edit stays in its environment.
class WheelStore {
public:
    struct Sizes {
        qint64 wheel = 0;  // as downloaded
        qint64 copied = 0; // on disk, in each environment
        qint64 shared = 0; // of the large binaries
    };

    explicit WheelStore(const QString& cacheFolder) : m_folder(cacheFolder + "/packages") {}

    std::optional<Sizes> sizesOf(const QString& sha256) const; // no value if it is not stored

    // Moves the folder in. It must be on the store's volume.
    void add(const RemoteFile& wheel, const QString& folder, const Task& task) const;
    // False if the wheel is not stored. An entry in which a file has changed is dropped.
    bool verify(const QString& sha256, const Task& task) const;

    // Runs work that makes or deletes links to stored files, so that verify() need not hash them all again.
    void whileChangingLinks(const std::function<void()>& work) const;

    // Whether an environment at this path can share the large binaries.
    bool canShareWith(const QString& environment) const;
    // Puts the files into a site-packages folder. A file that is there already stays.
    void place(const QString& sha256, const QString& sitePackages, bool share, const Task& task) const;

    QString stubWheelOf(const QString& sha256) const;     // the metadata, scripts and data, for uv to install
    QByteArray recordRowsOf(const QString& sha256) const; // for what place() puts

private:
    QString entryOf(const QString& sha256) const;
    void drop(const QString& sha256) const;

    QString m_folder;
};

} // namespace gearcheck
