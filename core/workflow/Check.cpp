#include "core/workflow/Check.h"

#include "core/base/Lists.h"
#include "core/diagnose/Rules.h"
#include "core/machine/DriverStamp.h"
#include "core/machine/Environments.h"
#include "core/machine/GpuProbe.h"
#include "core/machine/Toolkits.h"
#include "core/system/Files.h"
#include "core/system/Workers.h"
#include "core/workflow/Handoff.h"
#include "core/workflow/Survey.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QSysInfo>

#include <future>

namespace gearcheck {
namespace {

struct CheckText {
    Q_DECLARE_TR_FUNCTIONS(CheckText)
};

// A sleeping card takes seconds to answer, so the disk is read meanwhile.
class HardwareProbe {
public:
    HardwareProbe(const Description& description, const Settings& settings)
    {
        const auto answer = std::make_shared<std::promise<Outcome<Machine>>>();
        m_answer = answer->get_future();
        startWork([=, stop = m_stop.get_token()] {
            answer->set_value(attempt([&] { return observeHardware(description, settings, {stop}); }));
        });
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
        if (const auto* failure = std::get_if<Failure>(&m_answer.get()))
            throw Failure(*failure);
        return std::get<Machine>(m_answer.get());
    }

private:
    std::stop_source m_stop;
    std::shared_future<Outcome<Machine>> m_answer;
};

// This computer's files say nothing about a snapshot's machine, or about another system.
bool isAboutOwnFiles(const Description& description)
{
    const Machine here{.os = platform::hostOs()};
    return description.snapshotFile.isEmpty() && describeMachine(here, {.os = description.os}, Catalog()).os == here.os;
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
    const Findings findings = diagnose(machine, Catalog::current());
    return {machine, findings, verdict(machine, findings, Catalog::current())};
}

Check checkElsewhere(const Description& description, const Scope& scope, const Settings& settings, const Task& task)
{
    Machine machine = observeHardware(description, settings, task);
    if (!scope.environment.isEmpty()) {
        const Environment* saved = savedEnvironment(machine, scope.environment);
        machine.environments = {saved ? *saved
                                      : Survey(SearchPaths::ofThisProcess({}, task), {})
                                            .readOne(scope.environment, scope.extensionFiles, task)};
    }
    return judged(machine);
}

QString filesStamp(const Machine& files)
{
    const auto text = [](const auto& copy) -> QString { return copy.path + copy.version.text(); };
    return (mapped(files.toolkits, text) + mapped(files.cudnns + files.ptxases + files.hostCompilers, text) +
            files.driverLibraries + files.driverStubs + files.unread)
        .join(' ');
}

} // namespace

const Environment* savedEnvironment(const Machine& snapshot, const QString& pathOrName)
{
    return firstWhere(snapshot.environments, [&](const Environment& environment) {
        return !pathOrName.isEmpty() && (environment.path == pathOrName || environment.name == pathOrName);
    });
}

Machine observeHardware(const Description& description, const Settings& settings, const Task& task)
{
    const Catalog& catalog = Catalog::current();
    if (!description.snapshotFile.isEmpty())
        return describeMachine(loadSnapshot(description.snapshotFile), description, catalog);

    Machine machine{.os = platform::hostOs(),
                    .architecture = QSysInfo::currentCpuArchitecture(),
                    .glibc = platform::glibcVersion(),
                    .vcRuntime = platform::vcRuntimeVersion(),
                    .longPaths = platform::longPathsEnabled(),
                    .container = platform::isInContainer(),
                    .wsl1 = platform::isWsl1()};
    if (description.gpus.isEmpty()) {
        task.report({Step::Detect, CheckText::tr("Asking the NVIDIA driver")});
        probeGpus(machine, catalog, settings.driverTimeLimit(), task);
        machine.hybridGraphics = !machine.gpus.isEmpty() && platform::hasOtherGraphics();
    }
    return description.isEmpty() ? machine : describeMachine(machine, description, catalog);
}

Machine observeComputer(const Settings& settings, const Task& task)
{
    return joined(observeHardware({}, settings, task), systemFiles(SearchPaths::ofThisProcess({}, task), task), {});
}

Environment findEnvironment(const QString& name, const Settings& settings, const Task& task)
{
    const auto inWsl = WslPath::parse(name);
    if (!inWsl)
        return requireEnvironment(name);
    const wsl::Sighting there = Handoff::to(inWsl->distribution, settings).arrive(task).sighting;
    if (const Environment* found = firstWith(there.environments, &Environment::path, name))
        return *found;
    throw Failure::badInput(CheckText::tr("Gearcheck knows no environment %1").arg(name),
                            CheckText::tr("Name one of those in the details."),
                            mapped(there.environments, &Environment::path).join('\n'));
}

Check checkMachine(const Description& description, const Scope& scope, const Settings& settings, const Task& task)
{
    task.report({Step::Detect, CheckText::tr("Looking at the card, the toolkits and the environments")});
    if (!isAboutOwnFiles(description))
        return checkElsewhere(description, scope, settings, task);
    const HardwareProbe hardware(description, settings);
    const SearchPaths paths = SearchPaths::ofThisProcess({}, task);
    const Machine files = systemFiles(paths, task);
    Survey survey(paths, {});
    QList<Environment> environments;
    if (scope.environment.isEmpty()) {
        survey.refresh(task);
        environments = survey.environments() + environmentsInWsl(true, settings, task);
    } else if (WslPath::parse(scope.environment)) {
        environments << findEnvironment(scope.environment, settings, task);
    } else {
        environments << survey.readOne(scope.environment, scope.extensionFiles, task);
    }
    return judged(joined(hardware.machine(task), files, environments, survey.unread()));
}

void watchMachine(const Description& description, const Settings& settings,
                  const std::function<void(const Check&)>& report, const Task& task)
{
    constexpr std::chrono::milliseconds interval(400);
    constexpr int roundsPerSystemLook = 10;
    if (!isAboutOwnFiles(description)) {
        report(checkElsewhere(description, {}, settings, task));
        return;
    }

    QString cards = driverStamp(task);
    const HardwareProbe probe(description, settings);
    SearchPaths paths = SearchPaths::ofThisProcess({}, task);
    Machine files = systemFiles(paths, task);
    Survey survey(paths, {});
    QElapsedTimer sinceReport;
    const auto reportSoFar = [&] {
        if (sinceReport.isValid() && sinceReport.elapsed() < 100)
            return;
        sinceReport.start();
        const bool known = probe.hasAnswered();
        report({joined(known ? probe.machine(task) : Machine(), files, survey.environments()), {}, {}, known, false});
    };
    survey.refresh(task, reportSoFar);
    sinceReport.invalidate();
    if (!probe.hasAnswered())
        reportSoFar();
    Machine hardware = probe.machine(task);
    QList<Environment> inWsl = environmentsInWsl(false, settings, task);

    for (int round = 0;; ++round) {
        bool changed = round == 0 || survey.refresh(task);
        if (round % roundsPerSystemLook == roundsPerSystemLook - 1) {
            paths = SearchPaths::ofThisProcess({}, task);
            const Machine now = systemFiles(paths, task);
            const bool otherFiles = filesStamp(now) != filesStamp(files);
            const QString cardsNow = driverStamp(task);
            const bool otherCards = std::exchange(cards, cardsNow) != cardsNow;
            if (otherFiles) {
                files = now;
                survey = Survey(paths, {});
                survey.refresh(task);
            }
            if (otherFiles || otherCards)
                hardware = observeHardware(description, settings, {task.stop});
            changed |= otherFiles || otherCards;
        }
        // Once, and after the first verdict: looking again and again would keep Linux from ever stopping.
        if (round == 1 && !inWsl.isEmpty()) {
            inWsl = environmentsInWsl(true, settings, task);
            changed = true;
        }
        if (changed)
            report(judged(joined(hardware, files, survey.environments() + inWsl, survey.unread())));
        task.pause(interval);
    }
}

} // namespace gearcheck
