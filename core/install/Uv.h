#pragma once

#include "core/install/Lock.h"
#include "core/install/Sources.h"
#include "core/machine/Machine.h"

// Every call of uv, which resolves and installs wheels.
namespace gearcheck::uv {

struct Resolution {
    QString interpreter;
    Version python; // that interpreter's
    QStringList requirements;
    std::map<QString, QString> indexes; // these packages, and no others, come from these indexes
    QList<Package> installed;           // kept where they fit; conda's are never replaced
    QList<Package> fixed;               // taken as they are, with their requirements; no index is asked for them
    QStringList excluded;               // something else supplies them
    QStringList constraints;
    QStringList sourceBuilds;
    QDate asOf;
    QString platform; // uv's name for another computer's; empty: this one's
};

QString indexAddress(const Access& access); // the user's, or else uv's own default

// Has uv ask for a page, or for the metadata of a wheel, by the way that it resolves. Throws the Failure that it meets.
void tryAddress(const QString& url, const Access& access, const Task& task);

// No package's code runs, but for that of the source builds.
QList<LockedPackage> resolve(const Resolution& resolution, const Access& access, const Task& task);

// Whether the sources list this very release, and with this file if a hash is given.
bool isOffered(const Package& package, const QString& sha256, const Resolution& resolution, const Access& access,
               const Task& task);

// Whether wheels alone would meet the requirements on another Python, which need not be installed.
bool wouldResolveOn(const Version& python, Resolution resolution, const Access& access, const Task& task);

// Installs for an interpreter, but into a stage: a folder laid out as the environment is.
class Stager {
public:
    Stager(QString workFolder, const Downloader& files) : m_folder(std::move(workFolder)), m_files(files) {}

    // These work offline. The files must have been fetched.
    void createVenv(const QString& path, const QString& baseInterpreter, const Task& task) const;
    void wheels(const QList<LockedPackage>& packages, const QString& interpreter, const QString& stage,
                const Task& task) const; // each is unpacked only once

    // These go online, for what a build needs. The second keeps all other installed packages, and fails if they
    // do not fit.
    void sources(const QList<LockedPackage>& packages, const Environment& environment, const QString& stage,
                 const Access& access, const Task& task) const;
    void last(const Plan& plan, const Environment& environment, const QString& stage, const Access& access,
              const Task& task) const;

private:
    QStringList offer(const QList<LockedPackage>& packages, const QString& stage) const;
    void install(const QStringList& arguments, const QString& stage, const QProcessEnvironment& variables,
                 const Task& task) const;

    QString m_folder;
    const Downloader& m_files;
};

} // namespace gearcheck::uv
