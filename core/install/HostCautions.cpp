#include "core/install/HostCautions.h"

#include "core/platform/Files.h"
#include "core/util/Lists.h"

namespace gearcheck {

Findings hostCautions(const Plan& plan, const QString& folder, const HostSettings& host)
{
    // One path in PyTorch 2.13 has 167 characters. The limit of chooseTarget() leaves room for the other releases'.
    constexpr qsizetype longestForDeepRelease = 73;
    Findings findings;
    if (host.smartAppControl)
        findings << makeFinding("review-smart-app-control");
    if (liesInOneDrive(folder))
        findings << makeFinding("review-in-onedrive", {}, {folder});
    const PlannedFramework* torch = findBy(plan.frameworks, &PlannedFramework::name, QString("torch"));
    if (!host.longPaths && folder.size() > longestForDeepRelease && torch &&
        torch->version.majorMinor() == Version("2.13"))
        findings << makeFinding("review-long-path", {torch->version.text(), QString::number(longestForDeepRelease)},
                                {folder});
    return findings;
}

} // namespace gearcheck
