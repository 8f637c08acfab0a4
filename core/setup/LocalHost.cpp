#include "core/setup/LocalHost.h"

#include "core/install/Installer.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/Workers.h"
#include "core/setup/AuditedResolution.h"
#include "core/setup/SetupSession.h"
#include "core/util/Lists.h"

#include <QDir>

namespace gearcheck {

QList<Environment> LocalHost::environments(const Machine& computer) const
{
    return filtered(computer.environments, [](const Environment& one) { return !one.location().inWsl(); });
}

QString LocalHost::folderNamed(const QString& typed) const
{
    return typed.isEmpty() || typed.startsWith('~') ? typed : QDir(locations::environments()).absoluteFilePath(typed);
}

QString LocalHost::unusedFolder(const QString& name, const Task& task) const
{
    const QString first = folderNamed(name);
    const auto search = [first] {
        QString folder = first;
        for (int number = 2; !isAbsentOrEmpty(folder); ++number)
            folder = first + '-' + QString::number(number);
        return folder;
    };
    // An unreachable network share must not block a suggestion.
    return shownPath(withinTime(locations::environments(), std::chrono::seconds(3), task, search).value_or(first));
}

Target LocalHost::findTarget(const Destination& destination) const
{
    if (destination.expect == Destination::Expect::New)
        return newTarget(destination.folder, destination.kind);
    return destination.expect == Destination::Expect::Existing ? existingTarget(destination.folder)
                                                               : chooseTarget(destination.folder, destination.kind);
}

Review LocalHost::review(const SetupSession& session, const Settings& settings, const Task& task) const
{
    // Read again, since the folder may have changed while an earlier review was open.
    const Target target = chooseTarget(session.target().path, session.target().kind);
    if (const auto& lock = session.lock())
        return reviewLock(*lock, target, settings.sources, task);
    SetupRequest request = session.targetRequest();
    const auto resolve = [&](SetResolver& resolver) {
        return resolveAudited(session.plan(), request, session.machine(), resolver);
    };
    Review review = reviewInstall(session.plan(), target, settings.sources, resolve, task);
    review.audit = binaryAuditFor(review.lock, request, session.machine());
    // What the plan itself found has been shown already.
    review.findings = filtered(review.plan.findings,
                               [&](const Finding& finding) {
                                   return !findBy(session.plan().findings, &Finding::message, finding.message);
                               }) +
                      review.findings;
    review.plan.findings.removeIf([&](const Finding& finding) {
        return findBy(std::as_const(review.findings), &Finding::message, finding.message) ||
               finding.message.id == "plan-extras-unchecked";
    });
    return review;
}

Environment LocalHost::install(const Review& review, const Settings& /*settings*/, const Task& task) const
{
    return gearcheck::install(review, task);
}

TestReport LocalHost::test(const Environment& environment, const Settings& settings, const Task& task) const
{
    return runTests(environment, settings, task);
}

} // namespace gearcheck
