#pragma once

#include "core/plan/Plan.h"
#include "core/project/Project.h"

namespace gearcheck {

// Which of a project's pins may be relaxed. Each level includes those before it. With `Substitutes`, a package for
// Linux is left out on Windows instead of becoming its counterpart there, such as triton-windows.
enum class PinRelaxation { None, Substitutes, SharedLibraries, Frameworks, Python };

// The context in which a project's lines and their markers are evaluated.
struct LineContext {
    const Catalog& catalog;
    Version python;
    bool windows = false;
    bool consent = false;
};

// A project's lines converted to a request, with a decision for each line.
struct ClassifiedLines {
    struct FrameworkLine {
        qsizetype at = 0; // index into `decisions`
        QString framework;
        Requirement wanted;
        bool overruled = false; // by the user's own request
    };

    PlanRequest request;
    QList<LineDecision> decisions;       // one for each of the project's lines
    QList<FrameworkLine> frameworkLines; // decided only once the plan is made
    QStringList untrustedSources;
    QStringList notByName;

    bool admits(qsizetype at, const Version& version) const; // ignores any flavour that the line names
};

// The framework that a package name stands for. Project files may also use conda's name for it, or the macOS one.
QString frameworkMeantBy(const QString& package, const PackageFacts& facts);

ClassifiedLines classifyLines(const Project& project, PlanRequest request, const LineContext& context,
                              PinRelaxation freedom);

} // namespace gearcheck
