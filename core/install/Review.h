#pragma once

#include "core/audit/BinaryAudit.h"
#include "core/resolve/Resolving.h"

namespace gearcheck {

// Everything that an install will do, worked out before any environment changes.
struct Review {
    Plan plan;
    Target target;
    ResolvedSources access;
    Lockfile lock;
    LockedFiles missing;     // the lockfile's packages that are not installed yet
    QList<Package> outgoing; // pip's packages that are replaced or removed
    QStringList recordsSeen;
    Version python;
    qint64 downloadBytes = 0; // without what is cached
    qint64 diskBytes = 0;     // an estimate of all that the install adds, in the cache too
    Findings findings;
    std::optional<BinaryAudit> audit; // none for a lock or bundle, which is installed exactly as it is

    struct Change {
        QString name;
        Version before; // empty text: added
        Version after;  // empty text: removed
        qint64 size = 0;
        bool fromConda = false;

        QString versionText() const;
        QString sizeText() const;
    };
    struct OutgoingFiles {
        QStringList all; // relative to the environment
        QStringList edited;
    };
    OutgoingFiles outgoingFiles() const;
    QList<Change> changes() const;     // the framework first, then by size
    QStringList withoutHashes() const; // the packages for which the index gives none
    QString destinationText() const;
};

void to_json(Json& json, const Review& review);

bool suitsThisSystem(const Plan& plan);

// Resolves the plan against the package sources. It changes nothing but the cache.
Review reviewInstall(const Plan& plan, const Target& target, const SourceSettings& sources,
                     const ResolveStrategy& resolve, const Task& task);
// Like reviewInstall(), for a set that is already resolved.
Review reviewLock(Lockfile lock, const Target& target, const SourceSettings& sources, const Task& task);

} // namespace gearcheck
