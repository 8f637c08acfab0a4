#pragma once

#include "core/lockfile/Lockfile.h"
#include "core/machine/Machine.h"
#include "core/sources/Sources.h"

// Every call of uv, which resolves and installs wheels.
namespace gearcheck::uv {

// The input for one resolution by uv.
struct Resolution {
    QString interpreter;
    Version python; // that interpreter's
    QStringList requirements;
    std::map<QString, QString> indexes; // these packages, and no others, come from these indexes
    QList<Package> installed;           // kept where they fit; conda's are never replaced
    QList<Package> fixed;               // kept as they are, with their requirements; never looked up in an index
    QStringList excluded;               // something else supplies them
    QStringList withoutRequirements;    // only a version is chosen for these
    QStringList constraints;
    QStringList sourceBuilds;
    QDate asOf;
    QString platform;           // uv's name for another computer's; empty: this one's
    bool orOlderPython = false; // for newestReleases()
};

QString indexAddress(const ResolvedSources& access); // the user's index, or else uv's default

// Makes uv request a page or a wheel's metadata, connecting as it does to resolve. Throws a Failure if that fails.
void tryAddress(const QString& url, const ResolvedSources& access, const Task& task);

// Runs no package's code, except for the source builds.
QList<LockedPackage> resolve(const Resolution& resolution, const ResolvedSources& access, const Task& task);

// Whether the sources list exactly this version, and this file if a hash is given.
bool isOffered(const Package& package, const QString& sha256, const Resolution& resolution,
               const ResolvedSources& access, const Task& task);

// The newest release that each requirement admits on this Python, whatever it needs and with or without
// a wheel. Runs no package's code, and gives no files. Empty if a requirement admits none.
QList<LockedPackage> newestReleases(const QStringList& requirements, const Resolution& resolution,
                                    const ResolvedSources& access, const Task& task);

// The releases that wheels alone would give on another Python, which need not be installed. Empty if there is no set.
QList<LockedPackage> releasesOn(const Version& python, Resolution resolution, const ResolvedSources& access,
                                const Task& task);

// Installs packages for an interpreter into a stage: a staging folder with the environment's layout.
class Stager {
public:
    Stager(QString workFolder, const Downloader& files) : m_folder(std::move(workFolder)), m_files(files) {}

    // These work offline. The files must have been fetched.
    void createVenv(const QString& path, const QString& baseInterpreter, const Task& task) const;
    void wheels(const QList<LockedPackage>& packages, const QString& interpreter, const QString& stage,
                const Task& task) const; // each is unpacked only once

    // These go online for build dependencies. installDirect() keeps all other installed packages, and fails if they
    // conflict.
    void sources(const QList<LockedPackage>& packages, const Environment& environment, const QString& stage,
                 const ResolvedSources& access, const Task& task) const;
    void installDirect(const Plan& plan, const Environment& environment, const QString& stage,
                       const ResolvedSources& access, const Task& task) const;

private:
    QStringList offer(const QList<LockedPackage>& packages, const QString& stage) const;
    void install(const QStringList& arguments, const QString& stage, const QProcessEnvironment& variables,
                 const Task& task) const;

    QString m_folder;
    const Downloader& m_files;
};

} // namespace gearcheck::uv
