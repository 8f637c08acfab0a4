#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/SessionOutput.h"
#include "core/install/Bundle.h"
#include "core/platform/Files.h"
#include "core/setup/WslHost.h"

namespace gearcheck::cli {
namespace {

SetupSession lockedSession(const Context& context, const Host& host)
{
    const QCommandLineParser& parser = context.parser;
    const QStringList choosing{"with", "project", "python", "cpu-only", "nvcc", "as-of", "extra", "project-dir"};
    if (!context.operands.isEmpty() || (parser.isSet("lock") && parser.isSet("bundle")) ||
        std::ranges::any_of(choosing, [&](const QString& name) { return parser.isSet(name); }))
        throw Failure::badInput(Text::tr("A lock or a bundle already says what is installed."),
                                Text::tr("Name one of them, and no packages or Python."));
    const Lockfile lock = parser.isSet("bundle") ? openBundle(parser.value("bundle"))
                                                 : Lockfile::load(absolutePath(parser.value("lock")));
    return SetupSession::forLock(lock, host.machineFor(machineToPlanFor(context)));
}

ExitStatus runInstall(const Context& context)
{
    const Destination destination{context.namedEnvironment(), kindFrom(context)};
    const bool locked = context.parser.isSet("lock") || context.parser.isSet("bundle");
    const auto host = hostOf(destination.folder);
    SetupSession session = locked ? lockedSession(context, *host) : requestedSession(context, context.operands);
    session.useHost(host);
    session.chooseTarget(destination);
    if (locked)
        context.console.say(session.plan().summary());
    else if (showPlan(context, session.plan()) != Fine)
        return FoundProblem;
    return reviewAndInstall(context, session);
}

} // namespace

CommandSpec installCommand()
{
    return {
        .name = "install",
        .operands = "SPEC…",
        .summary = Text::tr("Plan, download, install and test."),
        .options = kindOption() +
                   Options{{"lock", Text::tr("Install exactly what this lock file lists."), "FILE"},
                           {"bundle", Text::tr("Install this bundle, with no network."), "DIR"}} +
                   lockOutOption() + confirmationOptions() + requestOptions() + environmentOption(),
        .examples = {"install torch --env ~/envs/torch", "install --project ~/src/paper --env ~/envs/paper --dry-run"},
        .run = runInstall};
}

} // namespace gearcheck::cli
