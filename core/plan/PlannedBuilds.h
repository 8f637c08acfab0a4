#pragma once

#include "core/pep/Version.h"

#include <QStringList>

namespace gearcheck {

// A page that may list a wheel for the planned framework.
struct WheelPage {
    QString builder; // empty: the package's makers
    QString url;
    QString local;         // a pattern for the wheel's local version; empty: any
    bool exclusive = true; // it lists no wheels for other frameworks
};

// A compiled package of the catalog, and the places to get it from.
struct PlannedExtension {
    enum class WithoutWheel { Build, Ask, LeaveOut };
    enum class Origin { Undecided, Installed, Index, Page, Source, Repository, LeftOut };

    QString name;
    QString requirement;
    bool asksIndex = true;
    QList<WheelPage> pages; // in the order in which they are tried
    QStringList builders;   // third parties that may have a wheel, but that the user has not allowed
    bool expectsWheel = false;
    WithoutWheel withoutWheel = WithoutWheel::Build;

    // These are learnt by resolving.
    Origin origin = Origin::Undecided;
    QString page;

    bool isBuilt() const { return origin == Origin::Source || origin == Origin::Repository; }
    QString wheelSource() const { return name + ' ' + page; } // see PlanRequest::refusedWheels
};

// The compiler for a set. Unless it is wanted, it is supplied only if a package turns out to need it.
struct PlannedToolchain {
    bool wanted = false;
    QList<Version> cudas;    // the releases of nvcc that would do, the best first
    QList<int> capabilities; // of the GPUs to compile for; empty: the CPU
};

GEARCHECK_DECLARE_JSON(PlannedExtension)
GEARCHECK_DECLARE_JSON(PlannedToolchain)

} // namespace gearcheck
