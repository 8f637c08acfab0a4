#include "app/cli/Usage.h"

#include "app/cli/Explaining.h"
#include "app/cli/Handing.h"
#include "app/cli/Housekeeping.h"
#include "app/cli/Rechecking.h"
#include "app/cli/Upkeep.h"
#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/install/Undo.h"
#include "core/workflow/Options.h"

namespace gearcheck::cli {
namespace {

template <class Group>
auto runs(ExitStatus (Group::*command)())
{
    return [command](const QCommandLineParser& parser, Console& console, const std::stop_token& stop) {
        Group group(parser, console, stop);
        return (group.*command)();
    };
}

QStringList examplesOf(const QString& command)
{
    const QStringList all{"check --env ~/envs/thesis",
                          R"(check --gpu "RTX 5070" --driver 581.57)",
                          R"(plan "torch<2.8" --gpu "GTX 1060" --driver 581.57 --os windows)",
                          "plan jax --export requirements",
                          "install torch --env ~/envs/torch",
                          "install --project ~/src/paper --env ~/envs/paper --dry-run",
                          "bundle torch --gpu sm_86 --os windows --to set",
                          "wsl status",
                          "wsl setup jax",
                          "fix --env ~/envs/thesis --dry-run",
                          "undo --env ~/envs/thesis",
                          "unpin --env ~/envs/thesis",
                          "test --env ~/envs/thesis",
                          "list --json",
                          "remove --env ~/envs/torch",
                          "activate --env ~/envs/torch",
                          "jupyter --env ~/envs/torch",
                          "language de",
                          "recheck --json",
                          "history --json",
                          "log-on on",
                          "gpu-check --json",
                          "explain error.txt",
                          "explain - --here",
                          "inspect libtorch_cuda.so",
                          "report --format html",
                          "connection --proxy proxy.example:3128",
                          "cache clear",
                          "catalog load catalog.json",
                          "snapshot --json"};
    return keptWhere(all, [&](const QString& example) { return example.section(' ', 0, 0) == command; });
}

} // namespace

QList<CommandSpec> Usage::commands()
{
    using Options = QList<QCommandLineOption>;
    const Options common{{"json", tr("Print one JSON object, and progress as JSON lines on standard error.")},
                         {"verbose", tr("Show what the programs that Gearcheck starts print.")},
                         options::forTimeLimit()};
    const Options inEnvironment = Options{{"env", tr("The folder of a venv or conda environment."), "DIR"}} + common;
    const Options choosing = Options{{"cpu", tr("Ask for the processor-only builds.")},
                                     {"native", tr("On Windows, take an older release sooner than WSL2.")},
                                     {"ordinary-index", tr("Use only builds on the ordinary package index.")},
                                     {"no-pins", tr("Do not hold the environment's pip to the set.")},
                                     {"allow-source", tr("Let this package be built from source."), "NAME"}} +
                             options::forDescription() + options::forSources();
    const Options planning =
        Options{{"python", tr("The Python version for a new environment."), "X.Y"},
                {"with", tr("Add another package. Repeat it for several."), "REQUIREMENT"},
                {"cpu-only", tr("Keep this one framework on the processor."), "NAME"},
                {"nvcc", tr("Add nvcc, for building CUDA extensions.")},
                {"project", tr("Take the packages from a project's folder or file."), "PATH"},
                {"trust-project", tr("Use its package sources, and run its packages' build code.")},
                {"trust-project-indexes", tr("Use its package indexes, but run no build code.")},
                {"as-of", tr("Take packages as they were on a date, or “project” for its own."), "DATE"}} +
        choosing;
    const QCommandLineOption kind("kind", tr("What a new environment is: venv or conda."), "KIND");
    const QCommandLineOption lockOut("lock-out", tr("Also write the reviewed lock to this file."), "FILE");
    const Options confirming{{"dry-run", tr("List the packages and change no environment.")},
                             {"yes", tr("Go on without asking.")}};
    const Options checking = Options{{"add-folder", tr("Search this folder for environments, now and later."), "DIR"},
                                     {"extension", tr("With --env: also judge this compiled extension."), "FILE"}} +
                             options::forDescription() + inEnvironment;
    return {
        {"check", "", tr("Detect the card, driver, toolkits and environments, and diagnose them."), checking,
         runs(&Commands::check)},
        {"plan", "SPEC…", tr("Choose a set that runs here. Works offline."),
         Options{{"export", tr("Print it as sh, cmd, powershell, requirements or environment."), "FORMAT"}} + planning +
             inEnvironment,
         runs(&Planning::plan)},
        {"install", "SPEC…", tr("Plan, download, install and test."),
         Options{kind,
                 {"lock", tr("Install exactly this lock."), "FILE"},
                 lockOut,
                 {"bundle", tr("Install this bundle, with no network."), "DIR"}} +
             confirming + planning + inEnvironment,
         runs(&Installing::install)},
        {"bundle", "SPEC…", tr("Download a set and its Python into a folder, to install elsewhere."),
         Options{{"to", tr("The folder for the bundle."), "DIR"}, kind} + confirming + planning + common,
         runs(&Installing::bundle)},
        {"wsl", "…", tr("status: show how far WSL2 is set up. setup SPEC…: set it up, then install and test there."),
         Options{{"distribution", tr("The Linux to use, or the Ubuntu to add."), "NAME"}, kind, lockOut} + confirming +
             planning + inEnvironment,
         runs(&Handing::wsl)},
        {"fix", "", tr("Make the smallest change that clears an environment's findings."),
         Options{{"to", tr("The folder for a repaired copy."), "DIR"}, lockOut} + confirming + choosing + inEnvironment,
         runs(&Installing::fix)},
        {"undo", "", tr("Take back Gearcheck's last change of an environment. Works offline."),
         confirming + inEnvironment, runs(&Upkeep::undo)},
        {"unpin", "", tr("Let an environment's pip change the set again."), inEnvironment, runs(&Upkeep::unpin)},
        {"test", "", tr("Run the test kernels, and the frameworks in an environment."), inEnvironment,
         runs(&Commands::test)},
        {"list", "", tr("List the environments that Gearcheck made."), common, runs(&Housekeeping::list)},
        {"remove", "", tr("Remove one of them. Your own files in it stay."), confirming + inEnvironment,
         runs(&Housekeeping::remove)},
        {"activate", "", tr("Print the command that activates an environment."), inEnvironment,
         runs(&Housekeeping::activate)},
        {"jupyter", "", tr("Register an environment as a Jupyter kernel."), inEnvironment,
         runs(&Housekeeping::jupyter)},
        {"language", "CODE", tr("Show or choose the language; “system” follows the computer's."), common,
         runs(&Housekeeping::language)},
        {"recheck", "", tr("Test again, and compare with the last good state."), common, runs(&Rechecking::recheck)},
        {"history", "", tr("List the earlier checks and tests."), common, runs(&Rechecking::history)},
        {"log-on", "on|off", tr("Look for a driver change at each log-on."), common, runs(&Rechecking::atLogOn)},
        {"gpu-check", "", tr("Compare Gearcheck's detection and kernels with nvidia-smi and the card's limits."),
         common, runs(&Rechecking::gpuCheck)},
        {"explain", "FILE", tr("Name the cause of the error in a file, or “-” for standard input. Works offline."),
         Options{{"here", tr("The error is from this computer: check that too.")},
                 {"reply", tr("Print Markdown to post as an answer.")}} +
             inEnvironment,
         runs(&Explaining::explain)},
        {"inspect", "FILE", tr("List the GPU architectures and needed libraries of a .so, .dll or .pyd."), common,
         runs(&Commands::inspect)},
        {"report", "", tr("Print the check as a report to share, without names and credentials."),
         Options{{"format", tr("md or html."), "FORMAT"}} + checking, runs(&Commands::report)},
        {"connection", "", tr("Test the way to the package sources, and list their hosts."),
         options::forSources() + common, runs(&Upkeep::connection)},
        {"cache", "…", tr("Show the downloads' size and place; or clear, or move FOLDER."), common,
         runs(&Upkeep::cache)},
        {"catalog", "…", tr("Show its date; or load FILE|URL, export, or verify FOLDER."), common,
         runs(&Planning::catalog)},
        {"snapshot", "", tr("Print this computer as JSON, for --machine."), common, runs(&Commands::snapshot)}};
}

QString Usage::overview()
{
    QString text = tr("Usage: gearcheck-cli COMMAND [OPTIONS]") + '\n';
    for (const CommandSpec& command : commands())
        text += "\n  " + (command.name + ' ' + command.operands).leftJustified(15) + command.summary;
    return text + "\n\n" +
           tr("SPEC is torch, jax, tensorflow, cupy or onnxruntime, with an optional version.\nCOMMAND --help lists "
              "the options. For example:") +
           "\n  gearcheck-cli install torch --env ~/envs/torch\n  gearcheck-cli plan \"torch<2.8\" --gpu \"GTX 1060\" "
           "--driver 581.57 --os windows";
}

QString Usage::helpFor(const CommandSpec& command)
{
    QString text = tr("Usage: gearcheck-cli %1 [OPTIONS]").arg((command.name + ' ' + command.operands).trimmed()) +
                   '\n' + command.summary + '\n';
    for (const QCommandLineOption& option : command.options)
        text += "\n  --" + (option.names().first() + ' ' + option.valueName()).leftJustified(22) + option.description();
    return text + "\n\n" + (QStringList{tr("For example:")} + examplesOf(command.name)).join("\n  gearcheck-cli ");
}

ExitStatus Usage::run(const QStringList& arguments, Console& console, const std::stop_token& stop)
{
    const auto print = [&](const char* field, const QString& text) {
        console.add({{field, text}});
        console.say(text);
        return Fine;
    };
    if (arguments.contains("--version"))
        return print("version", "Gearcheck " + QCoreApplication::applicationVersion());

    const QList<CommandSpec> all = commands();
    const QString name = arguments.value(arguments.value(1) == "--json" ? 2 : 1);
    const auto command = std::ranges::find(all, name, &CommandSpec::name);
    if (arguments.contains("--help") || arguments.contains("-h") || name == "help")
        return print("help", command == all.end() ? overview() : helpFor(*command));
    if (command == all.end())
        throw Failure::badInput(name.isEmpty() ? tr("No command was given.") : tr("“%1” is not a command.").arg(name),
                                tr("Begin with one of the commands below."), overview());

    QCommandLineParser parser;
    parser.addOptions(command->options);
    const QString seeHelp = tr("See gearcheck-cli %1 --help.").arg(name);
    if (!parser.parse(arguments))
        throw Failure::badInput(parser.errorText(), seeHelp);
    if (command->operands.isEmpty() && parser.positionalArguments().size() > 1)
        throw Failure::badInput(tr("%1 does not take “%2”.").arg(name, parser.positionalArguments()[1]), seeHelp);
    for (const QCommandLineOption& option : command->options) {
        // An unset shell variable must not turn --env "$DIR" into some other folder.
        if (!option.valueName().isEmpty() && parser.values(option).contains(QString()))
            throw Failure::badInput(tr("The value of --%1 is empty.").arg(option.names().first()), seeHelp);
    }
    console.noteRecovery(recoverEnvironments());
    return command->run(parser, console, stop);
}

} // namespace gearcheck::cli
