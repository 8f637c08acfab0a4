#pragma once

#include <QStringList>

#include <memory>

class QUrl;

// The part of the seam to the operating system that only installs need. linux/ and windows/ each implement all of it.
namespace gearcheck::platform {

// A lock for the whole computer that ends with its holder, however that ends, and leaves nothing to clear up.
class NamedLock {
public:
    explicit NamedLock(const QString& name);
    ~NamedLock();
    Q_DISABLE_COPY_MOVE(NamedLock)

    bool isHeld() const { return m_handle != -1; } // false: someone else has it

private:
    qintptr m_handle = -1;
    std::shared_ptr<void> m_acrossHosts;
};

// The system's own, which uses the processor's SHA instructions. Qt's is several times slower.
class Sha256 {
public:
    Sha256();
    void add(QByteArrayView bytes);
    QString hex() const; // of what has been added so far

private:
    std::unique_ptr<void, void (*)(void*)> m_state;
};

// The computer does not fall asleep by itself while this exists. It must end on the thread that made it.
class KeepAwake {
public:
    explicit KeepAwake(const QString& why);

private:
    std::shared_ptr<void> m_request;
};

struct FileError {
    QString text;         // empty: it worked
    bool mayPass = false; // another program has the file open

    explicit operator bool() const { return !text.isEmpty(); }
};

FileError renameOver(const QString& from, const QString& to); // atomically
FileError deleteFile(const QString& path);                    // or link; an absent one is no error

// Equal for two existing folders between which a file can be renamed.
QString volumeOf(const QString& folder);
// Returns once these files, which lie on the folder's volume, would survive a power cut. Throws a Failure
// if the disk did not take them.
void flushFiles(const QString& folder, const QStringList& files);
// The same for the names in one folder.
void flushFolder(const QString& folder);
// For a large file that will not be read again soon: writes it out, and on Linux frees the memory that caches it.
void writeOutAndForget(const QString& path);

struct HeldFile {
    QString path;
    QString holder; // empty if the system does not tell
};

// Those of the files that a running program has loaded or open.
QList<HeldFile> heldFiles(const QStringList& files);

// What the desktop's settings name for this address. Empty: go directly.
QString systemProxyFor(const QUrl& url);

// What waits unread in a socket is lost with the process and fetched again. This bounds it where the system does not.
void limitUnreadBytes(qintptr socket);

} // namespace gearcheck::platform
