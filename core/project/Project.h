#pragma once

#include "core/base/Requirement.h"

#include <QDate>
#include <QStringList>

namespace gearcheck {

// One thing that a project's files ask for.
struct ProjectLine {
    enum class Kind {
        Package,
        Constraint,
        CondaPackage,
        Direct, // an address or a folder in place of a version
        Index,  // searched beside the default one
        Links,
        Channel,
        Option,       // of pip, and of no effect here
        DefaultIndex, // takes the place of PyPI
        NoIndex,
        Unsupported, // a package, or a way to build one, that Gearcheck cannot install as written
    };

    QString file; // from the project's folder
    int number = 0;
    QString text;
    Kind kind = Kind::Package;
    // A direct line's text is the name and extras that it gives, and its name may come from its folder.
    // A conda line's text is empty if PEP 440 cannot express its versions.
    Requirement requirement;
    QString address; // with ${VARIABLES} as written. For a conda line, the channel that it names
    QString condaBuild;
    QString condaSpec;  // for micromamba, without the channel
    QStringList hashes; // SHA-256, in lower case
    bool editable = false;
    bool narrowed = false; // to the newest of its alternative versions
};

struct Project {
    QString folder;
    QList<ProjectLine> lines;
    QString pythons; // a specifier
    QDate changed;   // when the newest of its files was
    QStringList passedOver;
    QString source; // the folder or file that was read
};

QStringList projectFilesIn(const QString& folder);

// A folder, or one requirements file, pyproject.toml or environment.yml. Nothing is ever written there.
// Throws a Failure that names the file and line.
Project readProject(const QString& path);

} // namespace gearcheck
