#pragma once

#include <QStringList>

#include <memory>

class QUrl;

// The part of the platform layer that only installs need. linux/ and windows/ each implement all of it.
namespace gearcheck::platform {

// A system-wide lock. It is released when its process ends, even by a crash, and leaves nothing to clean up.
class NamedLock {
public:
    explicit NamedLock(const QString& name);
    ~NamedLock();
    Q_DISABLE_COPY_MOVE(NamedLock)

    bool isHeld() const { return m_handle != -1; } // false: someone else has it

private:
    qintptr m_handle = -1;
    std::shared_ptr<void> m_lockFile;
};

// The system's SHA-256, which uses the CPU's SHA instructions. Qt's is several times slower.
class Sha256 {
public:
    Sha256();
    void add(QByteArrayView bytes);
    QString hex() const; // of what has been added so far

private:
    std::unique_ptr<void, void (*)(void*)> m_state;
};

// Prevents automatic sleep while it exists. It must be destroyed on the thread that created it.
class KeepAwake {
public:
    explicit KeepAwake(const QString& why);

private:
    std::shared_ptr<void> m_request;
};

struct FileError {
    QString text;           // empty: it worked
    bool transient = false; // another program has the file open

    explicit operator bool() const { return !text.isEmpty(); }
};

FileError renameOver(const QString& from, const QString& to); // atomically
FileError deleteFile(const QString& path);                    // also links; a missing file is no error

// A volume id: equal for two existing folders if a file can be renamed from one to the other.
QString volumeOf(const QString& folder);
// Returns once these files, which are on the folder's volume, would survive a power cut. Throws a Failure
// if they could not be written.
void flushFiles(const QString& folder, const QStringList& files);
// Flushes a folder's directory entries in the same way.
void flushFolder(const QString& folder);
// Flushes a large file that will not be read again soon, and on Linux drops it from the page cache.
void flushAndDropCache(const QString& path);

struct HeldFile {
    QString path;
    QString holder; // empty if the system does not tell
};

// The files among these that a running program has loaded or open.
QList<HeldFile> heldFiles(const QStringList& files);

// The proxy that the desktop's settings give for this URL. Empty: connect directly.
QString systemProxyFor(const QUrl& url);

// Caps the receive buffer where the system does not. Unread data is lost with the process and must be fetched again.
void limitReceiveBuffer(qintptr socket);

} // namespace gearcheck::platform
