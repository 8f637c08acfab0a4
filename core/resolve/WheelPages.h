#pragma once

#include "core/lockfile/Lockfile.h"
#include "core/sources/Sources.h"

namespace gearcheck {

// Whether CPython of this version, on 64-bit Intel or AMD, can install the wheel.
bool wheelFits(const QString& fileName, const Version& python, Os os, const Version& glibc);

// Reads pages of links to wheels, each once, through the user's proxy and mirror.
class WheelPages {
public:
    WheelPages(const ResolvedSources& access, const Task& task) : m_access(access), m_task(task) {}

    // None if there is no such page. Throws a Failure if it is out of reach.
    QList<LockedPackage> wheelsOn(const QString& page);
    QString addressOf(const QString& url) const; // on the mirror, if there is one

private:
    QList<LockedPackage> read(const QString& page) const;

    const ResolvedSources& m_access;
    const Task& m_task;
    std::map<QString, QList<LockedPackage>> m_pages;
    std::map<QString, Failure> m_failedHosts; // so that each times out only once
};

} // namespace gearcheck
