#pragma once

#include "core/machine/Environment.h"
#include "core/util/Task.h"

#include <QSet>

namespace gearcheck {

// An environment's packages as they were when it passed a test.
struct RestorePoint {
    int number = 0; // its file's name; later points have higher ones
    QString environment;
    qint64 created = 0;                  // the environment's, which tells it from a later one at that path
    QString time;                        // of the last test that it passed; ISO 8601
    QString links;                       // the folder of its large files, on the environment's volume
    std::map<QString, QString> packages; // install record to the key of its saved files; "" for Gearcheck's own files
};

struct SavedFile {
    enum class Form { Packed, Shared, Symlink };

    QString path; // relative to the environment
    QString stamp;
    Form form = Form::Packed;
    int permissions = 0;
};

// The restore points of one environment. A package's files are saved once, however many points have them: the large
// ones as clones or hard links, the rest in a compressed pack.
class RestorePoints {
public:
    explicit RestorePoints(const QString& environment);

    const QString& folder() const { return m_folder; }
    QStringList folders() const;     // with that of the links
    QList<RestorePoint> all() const; // the oldest first; none of an earlier environment at this path

    // Throws a Failure if that cannot be done, or if the packages change meanwhile.
    void save(const Environment& environment, const Task& task) const;
    void forget(const RestorePoint& point) const; // with older ones that cannot be read

    // These throw a Failure if what was saved is gone or changed.
    QList<SavedFile> filesOf(const QString& key) const;
    void requireSaved(const RestorePoint& point, const QString& key, const QSet<QString>& paths) const; // none: all
    void extract(const RestorePoint& point, const QString& key, const QSet<QString>& paths, const QString& stage) const;

    // Deletes the points of environments that are gone.
    static void sweep();

private:
    void savePackage(const RestorePoint& point, const QString& key, QList<SavedFile> files, const Task& task) const;
    void deleteUnused(const QString& links) const;

    QString m_environment;
    QString m_folder;
};

} // namespace gearcheck
