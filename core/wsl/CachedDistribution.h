#pragma once

#include "core/machine/Environment.h"
#include "core/wsl/Status.h"

namespace gearcheck::wsl {

// What Gearcheck last saw in a WSL distribution, cached so that it can be shown while the distribution is stopped.
struct CachedDistribution {
    QString id; // changes if the distribution is removed and added again
    QString distribution;
    QString home;
    QString windowsFiles;            // the mount point of drive C:; empty if it is not mounted
    QList<Environment> environments; // their paths are Locations
    QStringList made;                // the paths of those that Gearcheck made

    static QList<CachedDistribution> all(); // a damaged cache file is rewritten
    static CachedDistribution of(const QString& distribution);
    void save() const;

    QString freshFolder(const QString& name) const; // a Linux path
    QString homeInExplorer() const;
    QString whereFilesAre() const;
};

GEARCHECK_DECLARE_JSON(CachedDistribution)

} // namespace gearcheck::wsl
