#include "core/setup/WslServer.h"

#include "core/check/Check.h"
#include "core/check/RunTests.h"
#include "core/environments/EnvironmentReader.h"
#include "core/install/Bundle.h"
#include "core/install/Installer.h"
#include "core/install/Removal.h"
#include "core/platform/Files.h"
#include "core/settings/Language.h"
#include "core/setup/EnvironmentActions.h"
#include "core/setup/JupyterKernel.h"
#include "core/setup/ReviewedAction.h"
#include "core/setup/SetupJson.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"
#include "core/wsl/ForwardedSettings.h"

#include <QDir>

namespace gearcheck {
namespace {

Json checkInside(const Settings& settings, const Task& task)
{
    const Check check = checkMachine({}, {}, settings, task);
    const QString drive = wsl::pathInLinux("C:/");
    return {{"machine", check.machine},
            {"findings", check.findings},
            {"made", transformed(madeEnvironments(), &Environment::path)},
            {"home", platform::homeFolder()},
            {"windowsFiles", QDir::cleanPath(drive)}};
}

// A path that cannot be reached is a fault only if it would be used.
void moveIntoLinux(Project& project, bool usesAddresses)
{
    if (const QString inside = project.folder.startsWith('/') && !project.folder.startsWith("//")
                                   ? project.folder
                                   : wsl::pathInLinux(project.folder);
        !inside.isEmpty())
        project.folder = inside;
    else if (!project.imports.isEmpty()) // its code could be neither tested nor run
        throw makeFinding("wsl-no-windows-files", {project.folder}).asFailure();
    if (!usesAddresses)
        return;
    for (ProjectLine& line : project.lines)
        line.address = wsl::addressInLinux(line.address);
    for (auto& [module, line] : project.localModules)
        line.address = wsl::addressInLinux(line.address);
}

Lockfile bundleInLinux(const QString& windowsFolder)
{
    const QString folder = wsl::pathInLinux(windowsFolder);
    if (folder.isEmpty())
        throw makeFinding("wsl-no-windows-files", {windowsFolder}).asFailure();
    return openBundle(folder);
}

Json reviewInside(const Json& json, Settings settings, const Task& task)
{
    auto request = json.at("request").get<SetupRequest>();
    settings.sources.frameworkIndex = wsl::addressInLinux(request.packages.frameworkIndex);
    request.packages.frameworkIndex = settings.sources.frameworkIndex;
    if (request.project)
        moveIntoLinux(*request.project, request.trustsProject || request.packages.trustProjectIndexes);
    // The GPU and driver are Windows'; the C library is this Linux's.
    auto machine = json.at("machine").get<Machine>();
    machine.glibc = platform::glibcVersion();

    const auto destination = json.at("destination").get<Destination>();
    if (json.contains("adding"))
        return toWire(SetupSession()
                          .adding(json.at("adding").get<QString>(), requireEnvironment(destination.folder))
                          .review(settings, task));
    SetupSession session;
    if (const QString bundle = json.value("bundle", QString()); json.contains("lock"))
        session =
            SetupSession::forLock(bundle.isEmpty() ? Lockfile::from(json.at("lock")) : bundleInLinux(bundle), machine);
    else
        session = SetupSession(request, machine);
    session.agreeTo(json.at("consent").get<BuildConsent>());
    if (json.contains("repair"))
        session.chooseRepairTarget(destination, json.at("repair").get<Plan>());
    else
        session.chooseTarget(destination);
    return toWire(session.review(settings, task));
}

Json installInside(const Json& request, SourceSettings sources, const Task& task)
{
    Review shown = reviewFromWire(request.at("review"));
    if (const QString bundle = request.value("bundle", QString()); !bundle.isEmpty())
        shown.lock.packages = bundleInLinux(bundle).packages;
    sources.frameworkIndex = request.value("frameworkIndex", QString());
    Review review = reviewLock(shown.lock, chooseTarget(shown.target.path, shown.target.kind), sources, task);
    review.recordsSeen = shown.recordsSeen; // so that a change since then is refused
    review.audit = shown.audit;
    return install(review, task);
}

ReviewedAction reviewActionInside(const Json& request, const Settings& settings, const Task& task)
{
    const auto action = request.at("action").get<Action>();
    return action.kind == Action::Kind::Undo && request.value("recovered", false)
               ? finishedUndo()
               : reviewAction(action, settings, task);
}

Json actInside(const Json& request, const Settings& settings, const Task& task)
{
    const ReviewedAction now = reviewActionInside(request, settings, task);
    for (const char* field : {"change", "state", "changes", "lostPackages", "lostFiles", "addedPackages"}) {
        if (now.fields.value(field, Json()) != request.at("shown").value(field, Json()))
            throw Failure(Cause::EnvBusy,
                          Text::tr("Something else has just changed %1").arg(request.at("folder").get<QString>()),
                          Text::tr("Review the change again."));
    }
    return now.carryOut(task);
}

} // namespace

Json handleClientRequest(const Json& request, Settings settings, const Task& task)
{
    const auto work = request.at("work").get<QString>();
    language::use(request.value("language", QString()));
    settings.driverSeconds = request.value("driverSeconds", settings.driverSeconds);
    if (work == "check")
        return checkInside(settings, task);
    const QString folder = request.value("folder", QString());
    if (work == "environment")
        return checkMachine({}, {folder}, settings, task).machine.environments.first();
    if (work == "test")
        return runTests(requireEnvironment(folder), settings, task).run;
    if (work == "states")
        return listEarlierStates(folder, settings, task);
    if (work == "show-action")
        return reviewActionInside(request, settings, task);
    if (work == "act")
        return actInside(request, settings, task);
    if (work == "jupyter")
        return registerJupyterKernel(requireEnvironment(folder), settings, task);
    if (work == "unpin")
        return unpin(folder, settings, task);
    settings.requireLoaded();
    settings.sources = request.at("forwarded").get<wsl::ForwardedSettings>().unpack(settings.sources);
    return work == "install" ? installInside(request, settings.sources, task) : reviewInside(request, settings, task);
}

} // namespace gearcheck
