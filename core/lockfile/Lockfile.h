#pragma once

#include "core/download/RemoteFile.h"
#include "core/machine/Environment.h"
#include "core/plan/Plan.h"

namespace gearcheck {

struct LockedPackage {
    QString name;
    Version version;
    RemoteFile file;
    bool purePython = false; // a conda package that pip also sees under this name

    // Known only straight after resolving.
    QStringList requirements; // with the extras that were asked for
    QDate uploaded;           // invalid if the index does not say
    int passedOver = 0;       // how many other releases the resolver gave up before it

    QString nameAndVersion() const { return name + ' ' + version.text(); }
    bool isWheel() const { return file.fileName.endsWith(".whl"); }
};

struct LockedFiles {
    QList<LockedPackage> conda;
    QList<LockedPackage> wheels;   // also source archives, if the plan builds from source
    QList<LockedPackage> compiler; // conda packages for a toolchain, which lies outside the environment

    QList<RemoteFile> files() const;
    qint64 size() const;
    void setFiles(const QList<RemoteFile>& fetched); // in the order of files()
};

// A whole resolved set, which can be installed again without resolving.
struct Lockfile {
    Plan plan; // only the fields that an install needs
    EnvironmentKind kind = EnvironmentKind::Venv;
    Version glibc;            // the oldest version that the files run on
    LockedFiles packages;     // for a new venv, `conda` holds its base Python
    QStringList condaRemoved; // records of the conda packages to remove from an existing environment

    bool bringsPython() const;

    static Lockfile load(const QString& path);                           // throws a Failure that names the file
    static std::optional<Lockfile> ofEnvironment(const QString& prefix); // loads the environment's, if it has one
    static Lockfile from(const Json& json);
    QByteArray text() const;
    void saveAs(const QString& path) const; // throws a Failure rather than overwrite a file that is not a lockfile
};

GEARCHECK_DECLARE_JSON(LockedFiles)

// Throws a Failure for a wheel whose hash is known but is not among those that the project allows.
void requirePinnedHashes(const QList<LockedPackage>& wheels, const Plan& plan);

constexpr const char* lockFileName = "gearcheck-lock.json";

} // namespace gearcheck
