#include "core/check/Check.h"

#include "core/advice/Advice.h"
#include "core/diagnose/Rules.h"
#include "core/environments/EnvironmentReader.h"
#include "core/environments/EnvironmentScanner.h"
#include "core/hardware/DriverStamp.h"
#include "core/hardware/GpuProbe.h"
#include "core/hardware/Toolkits.h"
#include "core/platform/Files.h"
#include "core/platform/Workers.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"
#include "core/wsl/Probe.h"

#include <QElapsedTimer>
#include <QSysInfo>

#include <future>

namespace gearcheck {
namespace {

// Probes the hardware in the background. A sleeping GPU takes seconds to answer, so the disk is read meanwhile.
class HardwareProbe {
public:
    HardwareProbe(const MachineOverride& overrides, const Settings& settings)
    {
        const auto answer = std::make_shared<std::packaged_task<Machine()>>(
            [=, stop = m_stop.get_token()] { return observeHardware(overrides, settings, {stop}); });
        m_answer = answer->get_future();
        startWork([answer] { (*answer)(); });
    }
    ~HardwareProbe()
    {
        m_stop.request_stop();
        m_answer.wait();
    }
    Q_DISABLE_COPY_MOVE(HardwareProbe)

    bool hasAnswered(std::chrono::milliseconds within = {}) const
    {
        return m_answer.wait_for(within) == std::future_status::ready;
    }

    Machine machine(const Task& task) const
    {
        while (!hasAnswered(std::chrono::milliseconds(50)))
            task.throwIfStopped();
        return m_answer.get();
    }

private:
    std::stop_source m_stop;
    std::shared_future<Machine> m_answer;
};

// This computer's files say nothing about a snapshot's machine, or about another system.
bool isAboutOwnFiles(const MachineOverride& overrides)
{
    const Machine here{.os = platform::hostOs()};
    return overrides.snapshotFile.isEmpty() && describeMachine(here, {.os = overrides.os}, Catalog()).os == here.os;
}

Machine systemFiles(const SearchPaths& paths, const Task& task)
{
    Machine files;
    findSystemCuda(files, paths, {}, task);
    return files;
}

Machine joined(Machine hardware, const Machine& files, const QList<Environment>& environments,
               const QStringList& unread = {})
{
    hardware.toolkits = files.toolkits;
    hardware.cudnns = files.cudnns;
    hardware.nvccs = files.nvccs;
    hardware.ptxases = files.ptxases;
    hardware.hostCompilers = files.hostCompilers;
    hardware.driverLibraries = files.driverLibraries;
    hardware.driverStubs = files.driverStubs;
    hardware.programPath = files.programPath;
    hardware.libraryPath = files.libraryPath;
    hardware.unread = files.unread + unread;
    hardware.environments = environments;
    return hardware;
}

Check judged(const Machine& machine)
{
    const Findings findings = withAdvice(diagnose(machine, Catalog::current()), machine);
    return {machine, findings, verdict(machine, findings, Catalog::current())};
}

Check checkElsewhere(const MachineOverride& overrides, const Scope& scope, const Settings& settings, const Task& task)
{
    Machine machine = observeHardware(overrides, settings, task);
    if (!scope.environment.isEmpty()) {
        const Environment* saved = savedEnvironment(machine, scope.environment);
        machine.environments = {saved ? *saved
                                      : EnvironmentScanner(SearchPaths::ofThisProcess({}, task), {})
                                            .readOne(scope.environment, scope.extensionFiles, task)};
    }
    return judged(machine);
}

QString filesStamp(const Machine& files)
{
    const auto text = [](const auto& copy) -> QString { return copy.path + copy.version.text(); };
    return (transformed(files.toolkits, text) + transformed(files.cudnns + files.ptxases + files.hostCompilers, text) +
            files.driverLibraries + files.driverStubs + files.unread)
        .join(' ');
}

} // namespace

const Environment* savedEnvironment(const Machine& snapshot, const QString& pathOrName)
{
    return findIf(snapshot.environments, [&](const Environment& environment) {
        return !pathOrName.isEmpty() && (environment.path == pathOrName || environment.name == pathOrName);
    });
}

Machine observeHardware(const MachineOverride& overrides, const Settings& settings, const Task& task)
{
    const Catalog& catalog = Catalog::current();
    if (!overrides.snapshotFile.isEmpty())
        return describeMachine(loadSnapshot(overrides.snapshotFile), overrides, catalog);

    Machine machine{.os = platform::hostOs(),
                    .architecture = QSysInfo::currentCpuArchitecture(),
                    .glibc = platform::glibcVersion(),
                    .vcRuntime = platform::vcRuntimeVersion(),
                    .longPaths = platform::longPathsEnabled(),
                    .container = platform::isInContainer(),
                    .wsl1 = platform::isWsl1()};
    if (overrides.gpus.isEmpty()) {
        task.report({Step::Detect, Text::tr("Asking the NVIDIA driver")});
        probeGpus(machine, catalog, settings.driverTimeLimit(), task);
        machine.otherGpus = platform::otherGpus();
        machine.hybridGraphics = !machine.gpus.isEmpty() && !machine.otherGpus.isEmpty();
    }
    return overrides.isEmpty() ? machine : describeMachine(machine, overrides, catalog);
}

Machine observeComputer(const Settings& settings, const Task& task)
{
    return joined(observeHardware({}, settings, task), systemFiles(SearchPaths::ofThisProcess({}, task), task), {});
}

Environment findEnvironment(const QString& name, const Settings& settings, const Task& task)
{
    const Location place = Location::parse(name);
    if (!place.inWsl())
        return requireEnvironment(name);
    const wsl::Client client = wsl::Client::to(place.distribution);
    auto environment = client.ask("environment", {{"folder", place.path}}, settings, task).get<Environment>();
    environment.path = client.locate(environment.path);
    return environment;
}

Check checkMachine(const MachineOverride& overrides, const Scope& scope, const Settings& settings, const Task& task)
{
    task.report({Step::Detect, Text::tr("Looking at the GPU, the toolkits and the environments")});
    if (!isAboutOwnFiles(overrides))
        return checkElsewhere(overrides, scope, settings, task);
    const HardwareProbe hardware(overrides, settings);
    const SearchPaths paths = SearchPaths::ofThisProcess({}, task);
    const Machine files = systemFiles(paths, task);
    EnvironmentScanner scanner(paths, {});
    QList<Environment> environments;
    if (scope.environment.isEmpty()) {
        scanner.refresh(task);
        environments = scanner.environments() + wsl::knownEnvironments(true, settings, task);
    } else if (Location::parse(scope.environment).inWsl()) {
        environments << findEnvironment(scope.environment, settings, task);
    } else {
        environments << scanner.readOne(scope.environment, scope.extensionFiles, task);
    }
    return judged(joined(hardware.machine(task), files, environments, scanner.unread()));
}

void watchMachine(const MachineOverride& overrides, const Settings& settings,
                  const std::function<void(const Check&)>& report, const Task& task)
{
    constexpr std::chrono::milliseconds interval(400);
    constexpr int roundsPerSystemLook = 10;
    if (!isAboutOwnFiles(overrides)) {
        report(checkElsewhere(overrides, {}, settings, task));
        return;
    }

    QString cards = driverStamp(task);
    const HardwareProbe probe(overrides, settings);
    SearchPaths paths = SearchPaths::ofThisProcess({}, task);
    Machine files = systemFiles(paths, task);
    EnvironmentScanner scanner(paths, {});
    QElapsedTimer sinceReport;
    const auto reportSoFar = [&] {
        if (sinceReport.isValid() && sinceReport.elapsed() < 100)
            return;
        sinceReport.start();
        const bool known = probe.hasAnswered();
        report({joined(known ? probe.machine(task) : Machine(), files, scanner.environments()), {}, {}, known, false});
    };
    scanner.refresh(task, reportSoFar);
    sinceReport.invalidate();
    if (!probe.hasAnswered())
        reportSoFar();
    Machine hardware = probe.machine(task);
    QList<Environment> inWsl = wsl::knownEnvironments(false, settings, task);

    for (int round = 0;; ++round) {
        bool changed = round == 0 || scanner.refresh(task);
        if (round % roundsPerSystemLook == roundsPerSystemLook - 1) {
            paths = SearchPaths::ofThisProcess({}, task);
            const Machine now = systemFiles(paths, task);
            const bool otherFiles = filesStamp(now) != filesStamp(files);
            const QString cardsNow = driverStamp(task);
            const bool otherCards = std::exchange(cards, cardsNow) != cardsNow;
            if (otherFiles) {
                files = now;
                scanner = EnvironmentScanner(paths, {});
                scanner.refresh(task);
            }
            if (otherFiles || otherCards)
                hardware = observeHardware(overrides, settings, {task.stop});
            changed |= otherFiles || otherCards;
        }
        // Refresh WSL only once, after the first verdict: polling would keep the distribution from ever shutting down.
        if (round == 1 && !inWsl.isEmpty()) {
            inWsl = wsl::knownEnvironments(true, settings, task);
            changed = true;
        }
        if (changed)
            report(judged(joined(hardware, files, scanner.environments() + inWsl, scanner.unread())));
        task.pause(interval);
    }
}

} // namespace gearcheck
