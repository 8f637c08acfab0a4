#pragma once

#include "core/pep/Requirement.h"

#include <QDate>
#include <QStringList>

namespace gearcheck {

// One entry in a project's files: a requirement, a package source or an option.
struct ProjectLine {
    enum class Kind {
        Package,
        Constraint,
        CondaPackage,
        Direct, // a URL or a folder instead of a version
        Index,  // an extra index, searched beside the default one
        Links,
        Channel,
        Option,       // a pip option that has no effect here
        DefaultIndex, // takes the place of PyPI
        NoIndex,
        Unsupported, // a package, or a way to build one, that Gearcheck cannot install as written
    };

    QString file; // relative to the project's folder
    int number = 0;
    QString text;
    Kind kind = Kind::Package;
    // For a Direct line, the text is the name and extras as written, and the name may come from the source folder.
    // A conda line's text is empty if PEP 440 cannot express its versions.
    Requirement requirement;
    QString address; // with ${VARIABLES} as written. For a conda line, the channel that it names
    QString condaBuild;
    QString condaSpec;  // for micromamba, without the channel
    QStringList hashes; // SHA-256, in lower case
    bool editable = false;
    bool narrowed = false; // to the newest of its alternative versions
};

// The dependencies that a user's project declares.
struct Project {
    QString folder;
    QList<ProjectLine> lines;
    QString pythons; // a specifier
    QDate changed;   // when its newest file was modified
    QStringList passedOver;
    QString source;     // the folder or file that was read
    QString cudaSource; // one of its CUDA files, relative to its folder
};

QStringList projectFilesIn(const QString& folder);

// Reads a folder, or one requirements file, pyproject.toml or environment.yml. Nothing is ever written there.
// Throws a Failure that names the file and line.
Project readProject(const QString& path);

} // namespace gearcheck
