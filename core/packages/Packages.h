#pragma once

#include "core/machine/Environment.h"
#include "core/pep/Requirement.h"

class QDir;

namespace gearcheck {

// Where a package is installed: in the environment, in the user site, or in a venv's base Python.
enum class PackageOwner { Environment, UserSite, Base };

// Adds a folder's packages. As on Python's path, the first folder that has a package wins.
void readPackages(Environment& environment, const QString& folder, PackageOwner owner);

// Projects installed by "setup.py develop", which leaves a link to the source folder instead of an install record.
QList<Package> linkedProjectsIn(const QString& folder);

// Fills in the requirements, the wheel tag and the origin.
void readMetadata(Package& package);
QString wheelTagOf(const Package& package);
QList<Requirement> requirementsOf(const Package& package);
QString folderOf(const Package& package); // the site-packages that holds it
QString pathInRecordRow(const QString& row, const QDir& packageFolder);
// Absolute paths of the files that the package's RECORD lists.
QStringList filesOf(const Package& package);
QStringList librariesOf(const Package& package); // only the compiled ones, and faster

} // namespace gearcheck
