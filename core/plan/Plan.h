#pragma once

#include "core/base/Finding.h"
#include "core/catalog/Catalog.h"
#include "core/machine/Environment.h"

namespace gearcheck {

// What the user has agreed to beyond wheels from their own package index.
struct Consents {
    QStringList sourceBuilds;    // packages whose own build code may run
    bool anySourceBuild = false; // that of any other that turns out to have no wheel
    QStringList indexes;         // that a project names
    QStringList links;           // pages of files that it names
    QStringList direct;          // lines of a requirements file that name a URL or a folder; may begin with "-e "
    QString defaultIndex;        // a project's --index-url, which takes the place of the user's
    bool noIndex = false;        // a project's --no-index: only its links are searched
};

struct Request {
    struct Near {
        Version version;
        Version cuda;
        QString flavour; // the installed wheel's local version
        GpuCode code;
    };

    QStringList specs;  // "torch", "jax==0.6.*"
    QStringList extras; // any other requirements
    Version python;     // invalid: the planner chooses
    bool cpu = false;
    bool ordinaryIndexOnly = false;
    QString frameworkIndex; // a mirror of the framework's own index
    QStringList notOnIndex; // builds that an index has turned out to lack: "torch 2.16.0 cu132"
    QStringList installed;  // what the target environment has, so that companions move along

    QStringList onProcessor; // frameworks that need not use the card
    bool nativeOnly = false; // an older release for Windows, sooner than WSL2
    bool buildsExtensions = false;
    bool pinned = true;           // configure the environment's pip to keep the set
    std::map<QString, Near> near; // by framework: stay as close to this as will run
    QString pythons;              // a specifier
    Version preferredPython;
    QStringList conda;
    QStringList constraints;
    QDate asOf; // take nothing newer
    QDate today = QDate::currentDate();
    Consents consents;
    QList<Package> copied; // for a repaired copy: the original's packages, and its folder
    QString copiedFrom;
    bool trustProjectIndexes = false; // a project's indexes and links, without any of its build code

    bool allows(const Version& minorOfPython) const; // by `pythons`
};

enum class Route { Native, Wsl2, Cpu, None };

struct PlannedFramework {
    QString name;
    QString title;
    Version version;
    QString flavour;
    Version wheelVersion; // with the flavour where the index adds it: 2.14.1+cu126
    QString distribution;
    bool onCard = false;
};

// What becomes of one line of a project's files.
struct LineFate {
    enum class Kind { Kept, Changed, LeftOut, NeedsConsent };

    QString file;
    int line = 0;
    QString text;
    Kind kind = Kind::Kept;
    QString becomes;
    Message why; // no id: nothing to say

    QString kindText() const;
};

struct Plan {
    Route route = Route::None;
    bool described = false;
    Os os = Os::Linux; // that it is installed on
    Version cuda;
    Version cudnn;
    Version python;
    PythonRange pythons; // all that would do
    QList<PlannedFramework> frameworks;
    QStringList requirements;
    QStringList conda;
    std::map<QString, QString> indexes; // by package, only where not the user's ordinary one
    QList<Message> reasons;
    Findings findings;

    QStringList constraints;               // bind what is resolved, without asking for it
    QStringList pins;                      // what the environment's pip is held to afterwards
    QStringList pinLinks;                  // where it finds the companions' builds
    std::map<QString, QString> companions; // their requirements, should another package bring them in
    QStringList fromFrameworkIndex;        // those of them that come from where the framework does
    QStringList sourceBuilds;              // have no wheel, and are part of the resolved set
    QStringList compiledAgainstTorch;      // built last, inside the environment
    QStringList reinstall;                 // also at the same version
    QStringList strayFiles;                // no package lists them, and they go
    Consents consents;
    QDate asOf;
    bool wired = false; // a framework in it does not find NVIDIA's wheels by itself

    std::map<QString, QStringList> hashes; // by package: the SHA-256 values that a project allows
    QStringList untrustedSources;          // a project's indexes and links that the user has not agreed to
    QStringList notByName;                 // a project takes these from a URL or folder, so no index is asked for them
    QList<Package> copied;                 // the packages of the environment that this is a repaired copy of
    QString copiedFrom;                    // its folder

    QList<LineFate> lines;
    QList<Plan> alternatives;
    bool separate = false; // the alternatives are not choices but one environment each
    Message cost;          // as one route beside others

    bool isInstallable() const { return route == Route::Native || route == Route::Cpu; }
    QString summary() const; // "PyTorch 2.14.1 for CUDA 12.6"
};

GEARCHECK_DECLARE_JSON(PlannedFramework)
void to_json(Json& json, const Plan& value);

} // namespace gearcheck
