#pragma once

#include "core/lockfile/Lockfile.h"
#include "core/sources/Sources.h"

// Every call of micromamba, which supplies Python and conda's packages.
namespace gearcheck::micromamba {

QString channelAddress(const ResolvedSources& access);

struct System {
    Os os = Os::Linux;
    Version glibc;
};

// For this computer, unless another system is named.
QList<LockedPackage> resolve(const QStringList& specs, const ResolvedSources& access, const Task& task,
                             const std::optional<System>& system = {});

// Makes micromamba fetch the channel afresh, as an install's first step does. Throws the Failure an install would get.
void tryChannel(const ResolvedSources& access, const Task& task);

struct CondaChange {
    QList<LockedPackage> added;
    QStringList removedRecords;
    QStringList dependents; // removed only because a dependency is
};

// What conda would do to an environment to remove some packages and meet some specs. It works on a copy of the records.
CondaChange resolveChange(const QString& environment, const QStringList& removed, const QStringList& specs,
                          const ResolvedSources& access, const Task& task);

// Links packages that have been fetched, offline. Each is unpacked once.
class Linker {
public:
    Linker(QString rootFolder, const Downloader& files) : m_root(std::move(rootFolder)), m_files(files) {}

    void create(const QString& prefix, const QList<LockedPackage>& packages, const Task& task) const;
    // Into an empty stage, but with the environment's path in their files. It runs none of their scripts.
    void stage(const QString& stage, const QString& environment, const QList<LockedPackage>& packages,
               const Task& task) const;

private:
    void link(const QStringList& arguments, const QList<LockedPackage>& packages, const Task& task) const;

    QString m_root;
    const Downloader& m_files;
};

// Adds an environment to the list that the user's own conda reads, if there is one.
void announceToConda(const QString& prefix);

} // namespace gearcheck::micromamba
