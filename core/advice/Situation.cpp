#include "core/advice/Situation.h"

#include "core/advice/ShellLines.h"
#include "core/frameworks/Frameworks.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

using PythonKind = Interpreter::Kind;

Interpreter interpreterOf(const Environment& environment, bool windows)
{
    const auto written = [&](const QString& path) {
        QString inside = Location::parse(path).path;
        return windows ? inside.replace('/', '\\') : inside;
    };
    PythonKind kind = environment.isConda() ? PythonKind::Conda : PythonKind::Venv;
    if (environment.kind == EnvironmentKind::System)
        kind = environment.isEmbedded() ? PythonKind::Embedded : PythonKind::System;
    return {kind, written(environment.path),
            environment.interpreter.isEmpty() ? QStringList() : QStringList{written(environment.interpreter)},
            written(environment.packageFolders.value(environment.packageFolders.size() - 1)), environment.python};
}

void useEnvironment(Situation& situation, const Environment& environment)
{
    if (environment.location().inWsl()) {
        situation.machine.os = Os::Wsl2;
        situation.shell = Shell::Sh;
        situation.values["location"] = environment.path;
    }
    situation.environment = environment;
    situation.listsAllPackages = true;
    situation.python = interpreterOf(environment, situation.machine.os == Os::Windows);
    situation.application = Application::named(environment.application);
    situation.usesUv =
        environment.kind == EnvironmentKind::Venv && !environment.package("pip") && environment.manager == "uv";
}

// A banner gives PyTorch's flavour, which a list of packages may lack.
void addTorch(Environment& environment, const Version& torch)
{
    const InstalledFramework* listed = environment.framework("torch");
    if (!torch.isValid() || (listed && listed->version != torch.withoutLocal()))
        return;
    environment.packages.removeIf([](const Package& one) { return one.name == "torch"; });
    environment.frameworks.removeIf([](const InstalledFramework& one) { return one.name == "torch"; });
    environment.packages << Package{"torch", torch};
    environment.frameworks << InstalledFramework{.name = "torch",
                                                 .version = torch,
                                                 .cuda = parseCudaVersion(torch.local().mid(2)),
                                                 .cpuOnly = torch.local() == "cpu",
                                                 .distribution = "torch"};
}

QString vendorOf(const QString& gpu)
{
    if (gpu.contains("AMD") || gpu.contains("Radeon", Qt::CaseInsensitive))
        return "amd";
    return gpu.contains("Arc", Qt::CaseInsensitive) ? "arc" : "intel";
}

void addValues(Situation& situation)
{
    const Machine& machine = situation.machine;
    const Environment environment = situation.environment.value_or(Environment());
    const InstalledFramework torch =
        environment.framework("torch") ? *environment.framework("torch") : InstalledFramework();
    const QStringList kinds{{}, "venv", "conda", "embedded", "system"};
    situation.conditions << "os-" + Json(machine.os).get<QString>();
    situation.values.insert(
        {{"prefix", situation.python.prefix},
         {"packages", situation.python.packageFolder},
         {"kind", kinds[static_cast<int>(situation.python.kind)]},
         {"pythonVersion", situation.python.version.majorMinor().text()},
         {"application", situation.application ? situation.application->name : QString()},
         {"gpu", situation.knowsGpu() ? machine.gpus.first().shortName() : QString()},
         {"capability", situation.knowsGpu() ? capabilityText(machine.gpus.first().capability) : QString()},
         {"driverCuda", machine.driver.cuda.text()},
         {"torch", torch.version.withoutLocal().text()},
         {"torchCuda", torch.cuda.text().section('.', 0, 0)}});
    if (!machine.gpus.isEmpty() || machine.otherGpus.isEmpty())
        return;
    // A graphics card matters more than the graphics of the CPU beside it.
    const QString* card = findIf(machine.otherGpus, [](const QString& name) { return vendorOf(name) != "intel"; });
    situation.values["otherGpu"] = card ? *card : machine.otherGpus.first();
    situation.values["vendor"] = vendorOf(situation.values["otherGpu"]);
}

} // namespace

Shell shellFor(const Explanation& explanation)
{
    if (explanation.machine.os != Os::Windows)
        return Shell::Sh;
    return explanation.facts.powerShell ? Shell::PowerShell : Shell::Cmd;
}

Situation Situation::of(const Explanation& explanation, const Environment* local)
{
    const LogFacts& facts = explanation.facts;
    const PythonKind kind = facts.interpreter.kind;
    Situation situation{.machine = explanation.machine,
                        .environment = explanation.machine.environments.value(0),
                        .python = facts.interpreter,
                        .application = facts.application,
                        .shell = shellFor(explanation),
                        .usesUv = facts.usesUv && kind != PythonKind::Conda && kind != PythonKind::Embedded,
                        .conditions = explanation.signaturesSeen,
                        .values = {{"building", facts.building}, {"framework", facts.framework}}};
    const bool windows = situation.machine.os == Os::Windows;
    if (local)
        useEnvironment(situation, *local);
    else
        addTorch(*situation.environment, facts.torch);
    if (const Application* owner = situation.application;
        owner && owner->pythons.size() == 1 && situation.python.command.isEmpty()) {
        QString prefix = "./" + owner->pythons.first();
        situation.python = Interpreter::at(windows ? prefix.replace('/', '\\') : prefix, situation.python.version);
    }
    addValues(situation);
    return situation;
}

Situation Situation::of(const Machine& machine, const Environment* environment)
{
    Situation situation{.machine = machine, .listsAllPackages = true};
    situation.machine.environments.clear();
    situation.shell = machine.os == Os::Windows ? Shell::Cmd : Shell::Sh;
    if (environment)
        useEnvironment(situation, *environment);
    if (!machine.described)
        situation.values["gearcheck"] = shownPath(locations::commandLine());
    addValues(situation);
    return situation;
}

Version Situation::installed(const QString& package) const
{
    if (!environment)
        return {};
    if (const InstalledFramework* framework = environment->framework(package))
        return framework->version;
    const Package* found = environment->importable(package);
    return found ? found->version : Version();
}

bool Situation::has(const QString& package) const
{
    return installed(package).isValid() ||
           (!listsAllPackages && application && application->packages.contains(package));
}

bool Situation::knowsGpu() const
{
    return machine.gpus.value(0).capability > 0;
}

QString Situation::command(const QStringList& words) const
{
    return shellLines::command(shell, words);
}

QString Situation::pip(const QStringList& words) const
{
    if (usesUv && words.first() == "cache")
        return command({"uv", "cache", "clean"});
    // uv makes environments without pip, and asks nothing.
    if (usesUv)
        return command(QStringList{"uv", "pip", words.first()} +
                       (python.command.isEmpty() ? QStringList() : QStringList{"--python"} + python.command) +
                       filtered(words.mid(1), [](const QString& word) { return word != "--yes"; }));
    // Without -s, an embedded Python's pip counts the user's packages as its own.
    return command((python.command.isEmpty() ? QStringList{"python"} : python.command) +
                   (python.kind == PythonKind::Embedded ? QStringList{"-s"} : QStringList()) +
                   QStringList{"-m", "pip"} + words);
}

} // namespace gearcheck
