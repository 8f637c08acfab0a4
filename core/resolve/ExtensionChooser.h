#pragma once

#include "core/platform/ScratchFolder.h"
#include "core/resolve/PackageChange.h"
#include "core/resolve/WheelPages.h"
#include "core/tools/Uv.h"

namespace gearcheck {

// Decides where each of a plan's compiled packages comes from: it stays as installed, or the first of the ordinary
// index, the plan's pages and a source build has it.
class ExtensionChooser {
public:
    ExtensionChooser(const Target& target, const ResolvedSources& access, Version glibc, const Task& task);

    // Records the choices and their findings in the plan, and adds them to the resolution.
    void choose(Plan& plan, uv::Resolution& resolution, const InstalledPackages& installed);
    // Passes over the pages that a failed resolution may be due to. False if there are none.
    bool passOver(const Plan& plan, const Failure& failure);

private:
    const Package* keptPackage(const PlannedExtension& extension, const Plan& plan,
                               const InstalledPackages& installed) const;
    std::optional<LockedPackage> onIndex(const PlannedExtension& extension, const uv::Resolution& resolution);
    QList<LockedPackage> onPages(PlannedExtension& extension, Plan& plan, const uv::Resolution& resolution);
    void chooseOne(PlannedExtension& extension, Plan& plan, uv::Resolution& resolution);
    QString indexOf(const QList<LockedPackage>& wheels) const;

    const Target& m_target;
    const ResolvedSources& m_access;
    Version m_glibc;
    const Task& m_task;
    ScratchFolder m_indexes;
    WheelPages m_pages;
    std::map<QStringList, std::optional<LockedPackage>> m_onIndex;
    QStringList m_passedOver;
};

} // namespace gearcheck
