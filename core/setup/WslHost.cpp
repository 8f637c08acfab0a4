#include "core/setup/WslHost.h"

#include "core/platform/Files.h"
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
namespace {

// Empty unless the lock was opened as a bundle.
QString bundleFolderOf(const Lockfile& lock)
{
    return lock.packages.files().value(0).localCopy.section('/', 0, -3);
}

} // namespace

WslHost::WslHost(wsl::Client client, wsl::CachedDistribution probed)
    : m_distribution(client.distribution().name), m_client(std::move(client)), m_probed(std::move(probed))
{}

WslHost::WslHost(const QString& distribution)
    : m_distribution(distribution), m_probed(wsl::CachedDistribution::of(distribution))
{
    m_probed.distribution = distribution; // it may never have been probed
}

std::shared_ptr<const Host> hostOf(const QString& folder)
{
    if (const Location place = Location::parse(folder); place.inWsl())
        return std::make_shared<WslHost>(place.distribution);
    return std::make_shared<LocalHost>();
}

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
        //: %1: a folder; %2: a WSL distribution
        throw Failure::badInput(Text::tr("%1 is in another Linux than %2.").arg(destination.folder, distribution()),
                                Text::tr("Choose that Linux, or a folder in this one."));
    return {Location{m_distribution, place.path}.text(), destination.kind.value_or(EnvironmentKind::Venv)};
}

Json WslHost::askOnline(const char* work, Json request, const Settings& settings, const Task& task) const
{
    settings.requireLoaded();
    request["forwarded"] = wsl::ForwardedSettings::pack(settings.sources);
    return client().ask(work, request, settings, task);
}

void WslHost::requireRoomFor(const Review& review) const
{
    wsl::requireRoom(client().distribution().folder, review.diskBytes + review.downloadBytes);
}

Review WslHost::review(const SetupSession& session, const Settings& settings, const Task& task) const
{
    Destination destination = session.destination();
    destination.folder = Location::parse(destination.folder).path;
    if (session.toRepair().isConda() && !destination.kind)
        destination.kind = session.target().kind;
    Json request{{"request", session.targetRequest()},
                 {"machine", machineFor(session.machine())},
                 {"destination", destination},
                 {"consent", session.consent()}};
    const QString bundle = bundleFolderOf(session.lock().value_or(Lockfile()));
    if (const auto& lock = session.lock())
        request.update({{"lock", parseJson(lock->text())}, {"bundle", bundle}});
    if (session.repair() && session.toRepair().location().inWsl())
        request["repair"] = session.plan();
    if (!session.addedPackage().isEmpty())
        request["adding"] = session.addedPackage();
    Review review = reviewFromWire(askOnline("review", request, settings, task));
    if (const auto& lock = session.lock(); lock && !bundle.isEmpty())
        review.lock.packages = lock->packages;
    review.target.path = client().locate(review.target.path);
    review.findings = client().locate(review.findings);
    if (const QString folder = session.request().project.value_or(Project()).folder; folder.mid(1, 2) == ":/")
        review.findings << makeFinding("wsl-project-on-windows", {shownPath(folder), m_probed.homeInExplorer()});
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
    const Json request{{"review", toWire(inside)},
                       {"frameworkIndex", settings.sources.frameworkIndex},
                       {"bundle", bundleFolderOf(review.lock)}};
    auto installed = askOnline("install", request, settings, task).get<Environment>();
    installed.path = client().locate(installed.path);
    // Refresh the dashboard's cached data. The install is complete even if this fails.
    attempt([&] { wsl::probe(client(), settings, {}); });
    return installed;
}

TestReport WslHost::test(const Environment& environment, const Settings& settings, const Task& task) const
{
    return runTests(environment, settings, task, client());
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
