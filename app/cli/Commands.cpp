#include "app/cli/Commands.h"

#include "app/cli/Prose.h"
#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/install/Undo.h"
#include "core/machine/Discovery.h"
#include "core/machine/Environments.h"
#include "core/system/Files.h"
#include "core/workflow/Recheck.h"
#include "core/workflow/Report.h"

#include <QCommandLineParser>

namespace gearcheck::cli {
namespace {

// A command that is not listed is taken to reach the network.
bool needsNoPackageSource(const QStringList& words)
{
    static const QStringList offline{"check",    "plan",    "undo",     "unpin",   "test",    "list",   "remove",
                                     "activate", "jupyter", "language", "recheck", "history", "log-on", "gpu-check",
                                     "explain",  "inspect", "report",   "cache",   "snapshot"};
    if (words.value(0) == "catalog")
        return words.value(1) != "load";
    if (words.value(0) == "wsl") // "inside" decides by the work that it is asked for
        return words.value(1) == "status" || words.value(1) == "inside";
    return offline.contains(words.value(0));
}

} // namespace

Commands::Commands(const QCommandLineParser& parser, Console& console, std::stop_token stop)
    : m_parser(parser), m_console(console), m_settings(options::settings(parser)),
      m_description(options::description(parser)),
      m_task{std::move(stop), [&console](const Progress& progress) { console.progress(progress); }}
{
    if (!needsNoPackageSource(parser.positionalArguments()))
        m_settings.requireLoaded();
    console.warn(m_settings.findings());
    if (parser.isSet("verbose"))
        m_task.onLog = [&console](const QString& line) { console.log(line); };
}

QString Commands::namedEnvironment() const
{
    if (!parser().isSet("env"))
        throw Failure::badInput(tr("No environment was named."), tr("Add --env with its folder."));
    return parser().value("env");
}

bool Commands::canAsk() const
{
    return !m_parser.isSet("json") && platform::isInteractive();
}

Check Commands::checked() const
{
    const Scope scope{m_parser.value("env"), mapped(m_parser.values("extension"), absolutePath)};
    if (scope.environment.isEmpty() && !scope.extensionFiles.isEmpty())
        throw Failure::badInput(tr("An extension is judged against one environment."),
                                tr("Add --env with its folder."));
    for (const QString& file : scope.extensionFiles)
        binary::inspectFile(file); // so that a wrong name is an error, not a clean result
    for (const QString& folder : m_parser.values("add-folder"))
        addSearchFolder(folder);
    return checkMachine(m_description, scope, m_settings, m_task);
}

ExitStatus Commands::report()
{
    const QString format = m_parser.isSet("format") ? m_parser.value("format") : "md";
    if (format != "md" && format != "html")
        throw Failure::badInput(tr("“%1” is not a format of report.").arg(format),
                                tr("Use --format md or --format html."));
    const QString text = Report::of(checked(), format == "html" ? Report::Form::Html : Report::Form::Markdown);
    m_console.add({{"report", text}});
    m_console.say(text);
    return Fine;
}

ExitStatus Commands::inspect()
{
    if (m_parser.positionalArguments().size() != 2)
        throw Failure::badInput(tr("inspect takes one file."), tr("Name a .so, .dll or .pyd file."));
    const binary::Inspection inspection = binary::inspectFile(absolutePath(m_parser.positionalArguments()[1]));
    m_console.add(inspection);
    m_console.say(Prose::of(inspection));
    return Fine;
}

ExitStatus Commands::check()
{
    Check result = checked();
    result.findings += remember(result);
    m_console.add({{"verdict", result.verdict}, {"findings", result.findings}, {"machine", result.machine}});
    m_console.say(Prose::of(result, m_parser.isSet("env")));
    return worstSeverity(result.findings) == Severity::Error ? FoundProblem : Fine;
}

ExitStatus Commands::snapshot()
{
    const Json machine = checkMachine({}, {}, m_settings, m_task).machine;
    m_console.add(machine);
    m_console.say(dumpJson(machine, 2));
    return Fine;
}

ExitStatus Commands::test()
{
    return testIn(m_parser.isSet("env") ? std::optional(findEnvironment(m_parser.value("env"), m_settings, m_task))
                                        : std::nullopt,
                  {});
}

ExitStatus Commands::testIn(const std::optional<Environment>& environment, const Findings& earlier)
{
    const Proof proof = runTests(environment, m_settings, m_task);
    const TestRun& run = proof.run;
    m_console.add(run);
    m_console.add({{"verdict", run.verdict()}, {"findings", run.findings + earlier}});
    m_console.say(Prose::of(proof));
    if (run.failed() && environment && canUndo(environment->path)) {
        m_console.add({{"canUndo", true}});
        m_console.say('\n' + tr("To take back Gearcheck's last change there: gearcheck-cli undo --env \"%1\"")
                                 .arg(shownPath(environment->path)));
    }
    return run.failed() ? FoundProblem : Fine;
}

} // namespace gearcheck::cli
