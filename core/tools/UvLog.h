#pragma once

#include "core/lockfile/Lockfile.h"

namespace gearcheck {

// What the debug log of uv's resolver tells, and its output does not.
class UvLog {
public:
    explicit UvLog(const QString& text);

    QStringList filesOf(const LockedPackage& package) const; // that uv considered for this release
    // A requirement with gaps, such as "!=2.1", is given without them.
    QStringList requirementsOf(const LockedPackage& package) const;
    int passedOver(const LockedPackage& package) const;

private:
    using Release = std::pair<QString, Version>;

    std::map<Release, QStringList> m_files;
    std::map<Release, QStringList> m_requirements;
    QHash<QString, int> m_searches;
};

} // namespace gearcheck
