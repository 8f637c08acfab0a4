#include "core/setup/WslHost.h"

#include "core/platform/InstallPlatform.h"
#include "core/setup/SetupJson.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"
#include "core/wsl/ForwardedSettings.h"
#include "core/wsl/Probe.h"
#include "core/wsl/Steps.h"
#include "core/wsl/WslExe.h"

namespace gearcheck {

Machine WslHost::machineFor(const Machine& computer) const
{
    return {.described = computer.described, .os = Os::Wsl2, .gpus = computer.gpus, .driver = computer.driver};
}

QList<Environment> WslHost::environments(const Machine& /*computer*/) const
{
    return m_probed.environments;
}

QString WslHost::folderNamed(const QString& typed) const
{
    const bool bare =
        !typed.isEmpty() && !typed.startsWith('/') && !typed.startsWith('~') && !Location::parse(typed).inWsl();
    return bare ? "~/envs/" + typed : typed;
}

QString WslHost::unusedFolder(const QString& name, const Task& /*task*/) const
{
    return m_probed.freshFolder(name);
}

Target WslHost::findTarget(const Destination& destination) const
{
    const Location place = Location::parse(destination.folder);
    if (place.inWsl() && place.distribution != distribution())
        throw Failure::badInput(Text::tr("%1 is in another Linux than %2.").arg(destination.folder, distribution()),
                                Text::tr("Choose that Linux, or a folder in this one."));
    return {m_client.locate(place.path), destination.kind.value_or(EnvironmentKind::Venv)};
}

Json WslHost::askOnline(const char* work, Json request, const Settings& settings, const Task& task) const
{
    settings.requireLoaded();
    request["forwarded"] = wsl::ForwardedSettings::pack(settings.sources);
    return m_client.ask(work, request, settings, task);
}

void WslHost::requireRoomFor(const Review& review) const
{
    wsl::requireRoom(m_client.distribution().folder, review.diskBytes + review.downloadBytes);
}

Review WslHost::review(const SetupSession& session, const Settings& settings, const Task& task) const
{
    Destination destination = session.destination();
    destination.folder = Location::parse(destination.folder).path;
    const Json request{{"request", session.targetRequest()},
                       {"machine", machineFor(session.machine())},
                       {"destination", destination},
                       {"consent", session.consent()}};
    Review review = reviewFromWire(askOnline("review", request, settings, task));
    review.target.path = m_client.locate(review.target.path);
    review.findings = m_client.locate(review.findings);
    review.plan.route = Route::Wsl2;
    requireRoomFor(review);
    return review;
}

// Installs exactly the reviewed lockfile; nothing is resolved again.
Environment WslHost::install(const Review& review, const Settings& settings, const Task& task) const
{
    const platform::KeepAwake awake(review.plan.summary());
    requireRoomFor(review);
    Review inside = review;
    inside.target.path = review.target.location().path;
    inside.plan.route = review.lock.plan.route;
    const Json request{{"review", toWire(inside)}, {"frameworkIndex", settings.sources.frameworkIndex}};
    auto installed = askOnline("install", request, settings, task).get<Environment>();
    installed.path = m_client.locate(installed.path);
    // Refresh the dashboard's cached data. The install is complete even if this fails.
    attempt([&] { wsl::probe(m_client, settings, {}); });
    return installed;
}

TestReport WslHost::test(const Environment& environment, const Settings& settings, const Task& task) const
{
    return runTests(environment, settings, task, m_client);
}

Findings cautionsBeforeWsl(const wsl::Status& status, const SetupRequest& request, const Plan& plan,
                           const Machine& machine)
{
    const auto nameIn = [](const QString& text) { return Requirement::of(text).name; };
    const auto nameOf = [](const ProjectLine& line) { return line.requirement.name; };
    const auto isAboutWsl = [](const Finding& finding) { return finding.cause == Cause::WslUnavailable; };
    const QStringList packages = transformed(request.packages.specs + request.packages.extras, nameIn) +
                                 transformed(request.project.value_or(Project()).lines, nameOf);
    return filtered(plan.findings, isAboutWsl) + wsl::cautions(status, machine, packages);
}

QString whatWslIs(const Plan& plan)
{
    const Finding* need = findBy(plan.findings, &Finding::cause, Cause::WindowsUnsupported);
    return (need ? Message{"reason-what-wsl-is", need->message.arguments} : Message{"reason-cost-wsl"}).text();
}

} // namespace gearcheck
