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
    QList<Package> described;           // sources whose requirements have been read, so that uv runs none of their code
    QStringList constraints;
    QStringList sourceBuilds;
    QStringList overrides;
    QDate asOf;
    std::map<QString, QDate> laterDates; // by package; an invalid one sets no limit
    QString platform;                    // uv's name for another computer's; empty: this one's
    bool orOlderPython = false;          // for newestReleases()
    bool orSource = false;               // for bestFileOf()
};

QString indexAddress(const ResolvedSources& access); // the user's index, or else uv's default

// Makes uv request a page or a wheel's metadata, connecting as it does to resolve. Throws a Failure if that fails.
void tryAddress(const QString& url, const ResolvedSources& access, const Task& task);

// Runs no package's code, except for the source builds.
QList<LockedPackage> resolve(const Resolution& resolution, const ResolvedSources& access, const Task& task);

// The file that uv would take for the one requirement, wheel or source, whatever it needs. Runs no package's code.
std::optional<LockedPackage> bestFileOf(Resolution resolution, const ResolvedSources& access, const Task& task);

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

// How uv is to build packages.
struct BuildSettings {
    QProcessEnvironment variables; // are added to this process's
    QStringList unisolated;        // these see the environment's packages; an empty name stands for all
    bool compiles = false;         // then the result depends on more than uv can see, so it is never up to date
    QString cache;                 // keeps the built wheels and nothing else; empty: uv's usual cache
    std::function<void(const QString&)> onOutput;
    QStringList overrides;
    QStringList constraints;
    QStringList excluded; // no index is asked for these
    QStringList buildConstraints;
    bool withoutDependencies = false;
};

// Installs packages for an interpreter into a stage: a staging folder with the environment's layout.
class Stager {
public:
    Stager(QString workFolder, const Downloader& files) : m_folder(std::move(workFolder)), m_files(files) {}

    // These work offline.
    void createVenv(const QString& path, const QString& baseInterpreter, const Task& task) const;
    // `folder` holds each wheel under its file name. uv's cache is "cache" in the work folder.
    void wheels(const QList<LockedPackage>& packages, const QString& folder, const QString& interpreter,
                const QString& stage, const Task& task) const;

    // These go online for build dependencies. direct() keeps all other installed packages but the `replaced` ones, and
    // fails if they conflict.
    void source(const LockedPackage& package, const Environment& environment, const QString& stage,
                const BuildSettings& settings, const ResolvedSources& access, const Task& task) const;
    void direct(const QStringList& lines, const QStringList& replaced, const Environment& environment,
                const QString& stage, const BuildSettings& settings, const ResolvedSources& access,
                const Task& task) const;
    // Puts wheels into a folder for PYTHONPATH, with what they need besides the `present` packages.
    void beside(const QStringList& requirements, const QStringList& present, const Environment& environment,
                const QString& folder, const ResolvedSources& access, const Task& task) const;

private:
    QStringList offer(const QList<LockedPackage>& packages, const QString& folder) const;
    void install(const QStringList& arguments, const QString& stage, const QProcessEnvironment& variables,
                 const Task& task, const BuildSettings& settings = {}) const;

    QString m_folder;
    const Downloader& m_files;
};

} // namespace gearcheck::uv
