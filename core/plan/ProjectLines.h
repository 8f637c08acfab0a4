#pragma once

#include "core/plan/Plan.h"
#include "core/project/Project.h"

namespace gearcheck {

// Which of a project's pins may be given up. Each includes those before it.
enum class Freedom { None, SharedLibraries, Frameworks, Python };

struct LineSetting {
    const Catalog& catalog;
    Version python;
    bool windows = false;
    bool consent = false;
};

// A project's lines as a request.
struct Sorted {
    struct FrameworkLine {
        qsizetype at = 0; // in fates
        QString framework;
        Requirement wanted;
        bool overruled = false; // by the user's own request
    };

    Request request;
    QList<LineFate> fates;               // one for each of the project's lines
    QList<FrameworkLine> frameworkLines; // their fate waits for the plan
    QStringList untrustedSources;
    QStringList notByName;

    bool admits(qsizetype at, const Version& version) const; // whatever flavour the line names
};

// The framework that a line means by this name. Files also name conda's package, or the one for a Mac.
QString frameworkMeantBy(const QString& package, const PackageFacts& facts);

Sorted sortLines(const Project& project, Request request, const LineSetting& setting, Freedom freedom);

} // namespace gearcheck
