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

    bool isWheel() const { return file.fileName.endsWith(".whl"); }
};

struct LockedFiles {
    QList<LockedPackage> conda;
    QList<LockedPackage> wheels; // and source archives, where the plan builds from those

    QList<RemoteFile> files() const;
    qint64 size() const;
    void setFiles(const QList<RemoteFile>& fetched); // in the order of files()
};

// A whole resolved set, which can be installed again without resolving.
struct Lock {
    Plan plan; // only what an install needs of it
    EnvironmentKind kind = EnvironmentKind::Venv;
    Version glibc;            // the oldest that its files run on
    LockedFiles packages;     // for a new venv, `conda` is the Python that it stands on
    QStringList condaRemoved; // records of an existing environment's packages that make way

    bool bringsPython() const;

    static Lock load(const QString& path);                           // throws a Failure that names the file
    static std::optional<Lock> ofEnvironment(const QString& prefix); // the same, if it has one
    static Lock from(const Json& json);
    QByteArray text() const;
    void saveAs(const QString& path) const; // throws a Failure sooner than replace a file that is no lock
};

GEARCHECK_DECLARE_JSON(LockedFiles)

// Throws a Failure for a wheel whose hash is known, and is none of those that a project allows.
void requirePinnedHashes(const QList<LockedPackage>& wheels, const Plan& plan);

constexpr const char* lockFileName = "gearcheck-lock.json";

} // namespace gearcheck
