#pragma once

#include "core/machine/Machine.h"
#include "core/plan/Plan.h"

namespace gearcheck {

// The smallest change of packages that clears an environment's findings.
struct Repair {
    enum class Way {
        Nothing, // no finding is one that an install clears
        InPlace,
        Copy,         // into a new environment
        ProjectLines, // uv or Poetry would undo a change behind their back
    };

    Way way = Way::Nothing;
    Request request;
    Plan plan;
    Findings clears;
    Findings remains; // the user's to mend: the driver, PATH, an extension's build
    QString projectLines;

    QString wayText(const Environment& environment) const;
};

void to_json(Json& json, const Repair::Way& value);

// A framework, or one of the well-known packages that come with one.
bool isPartOfASet(const QString& name);
bool installCanClear(const Finding& finding);

// `request` brings the user's options, such as mirrors. Offline and pure.
Repair planRepair(const Environment& environment, Request request, const Machine& machine, const Catalog& catalog);

// Adds the frameworks that an environment has and neither the request nor `alsoAsked` names, to stay as they are if
// they can.
void keepInstalledFrameworks(Request& request, const Environment& environment, const QStringList& alsoAsked);

} // namespace gearcheck
