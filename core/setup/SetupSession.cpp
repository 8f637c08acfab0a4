#include "core/setup/SetupSession.h"

#include "core/install/Bundle.h"
#include "core/setup/AuditedResolution.h"
#include "core/setup/MatchedResolution.h"
#include "core/setup/WslHost.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QFileInfo>

namespace gearcheck {
namespace {

Failure withNoOtherRelease(Failure rejection, const QString& evidence)
{
    rejection.hint += ' ' + Text::tr("No other release fits.");
    rejection.details += '\n' + evidence;
    rejection.bounds.clear();
    return rejection;
}

} // namespace

SetupSession::SetupSession(SetupRequest request, Machine machine)
    : m_request(std::move(request)), m_machine(std::move(machine)), m_firstPlan(planSetup(m_request, m_machine))
{
    startOver();
}

SetupSession SetupSession::forRepair(const Environment& environment, const PlanRequest& options, const Machine& machine)
{
    const Repair repair =
        planRepair(environment, options, hostOf(environment.path)->machineFor(machine), Catalog::current());
    SetupSession session;
    session.m_request = {repair.request};
    session.m_machine = machine;
    session.m_firstPlan = repair.plan;
    session.m_repair = repair;
    session.m_toRepair = environment;
    session.startOver();
    return session;
}

SetupSession SetupSession::forLock(const Lockfile& lock, const Machine& machine)
{
    requireCompatible(lock, machine, Catalog::current());
    SetupSession session;
    session.m_machine = machine;
    session.m_lock = lock;
    // Its sources are compiled for this computer's GPUs.
    if (const auto cards = filtered(machine.gpus, &Gpu::capability); lock.plan.cuda.isValid() && !cards.isEmpty())
        session.m_lock->plan.toolchain.capabilities = transformed(cards, &Gpu::capability);
    session.m_firstPlan = session.m_lock->plan;
    session.startOver();
    return session;
}

SetupSession SetupSession::adding(const QString& package, const Environment& environment) const
{
    SetupSession session;
    session.m_request.project = m_request.project;
    session.m_addedPackage = package;
    session.m_host = hostOf(environment.path);
    session.m_destination = {environment.path, {}, Destination::Expect::Existing};
    session.m_target = {environment.path, environment.isConda() ? EnvironmentKind::Conda : EnvironmentKind::Venv,
                        environment};
    session.setPlan({{.extras = {package}, .cpu = true}},
                    {.route = Route::Cpu,
                     .os = environment.location().inWsl() ? Os::Wsl2 : platform::hostOs(),
                     .python = environment.python.majorMinor(),
                     .requirements = {package}});
    return session;
}

void SetupSession::takeAlternative(const Plan& alternative)
{
    SetupRequest request = m_repair ? SetupRequest{{.frameworkIndex = m_request.packages.frameworkIndex}} : m_request;
    if (m_firstPlan.separate && !m_repair) {
        request.project.reset();
        request.packages.specs = {alternative.frameworks.first().name};
        request.packages.onProcessor.clear();
    } else {
        request.packages.cpu = alternative.route == Route::Cpu;
        request.packages.nativeOnly = m_repair || !request.packages.cpu;
    }
    *this = m_repair ? forRepair(m_toRepair, request.packages, m_machine) : SetupSession(request, m_machine);
}

void SetupSession::startOver()
{
    m_consent = {};
    m_fixRounds = 0;
    m_beforeFixes.reset();
    useHost(hostOf(m_toRepair.path));
}

void SetupSession::setPlan(SetupRequest request, Plan plan)
{
    m_targetRequest = std::move(request);
    m_plan = std::move(plan);
    m_review.reset();
    m_installed.reset();
}

bool SetupSession::fallsBackToCpu() const
{
    return m_plan.route == Route::Cpu && !m_plan.frameworks.isEmpty() && !m_targetRequest.packages.cpu &&
           findBy(m_plan.findings, &Finding::cause, Cause::NoGpu);
}

bool SetupSession::suitsThisComputer() const
{
    if (needsWsl())
        return platform::hostOs() == Os::Windows;
    return m_plan.isInstallable() && (suitsThisSystem(m_plan) || !m_host->distribution().isEmpty());
}

void SetupSession::useHost(std::shared_ptr<const Host> host)
{
    m_host = std::move(host);
    m_destination = {};
    m_target = {};
    setPlan(m_request, m_firstPlan);
}

Plan SetupSession::planForNewEnvironment() const
{
    SetupRequest anyPython = m_request;
    anyPython.packages.python = {};
    return m_lock ? m_lock->plan : planSetup(anyPython, m_host->machineFor(m_machine));
}

bool SetupSession::needsConda(const Plan& plan) const
{
    return !plan.conda.isEmpty() || (m_lock && m_lock->kind == EnvironmentKind::Conda);
}

QString SetupSession::suggestFolder(const Task& task) const
{
    const QString framework = m_firstPlan.frameworks.value(0, {"env"}).name;
    const QString name = m_request.project ? QFileInfo(m_request.project->folder).fileName() : framework;
    return m_host->unusedFolder(m_repair ? name + "-repaired" : name, task);
}

bool SetupSession::keepsRepairsPlan(const Target& target, const std::optional<Version>& python) const
{
    if (!m_repair || target.location().distribution != m_toRepair.location().distribution)
        return false;
    return m_repair->way == Repair::Way::InPlace
               ? target.path == m_toRepair.path
               : !target.existing && python.value_or(m_firstPlan.python) == m_firstPlan.python;
}

void SetupSession::chooseTarget(const Destination& destination, const std::optional<Version>& python)
{
    Target target = m_host->findTarget(destination);
    if (m_lock || keepsRepairsPlan(target, python)) {
        setPlan(m_request, m_firstPlan);
    } else {
        SetupRequest request = m_request;
        request.packages.python = python.value_or(request.packages.python);
        request.packages.addsPrograms &= destination.kind != EnvironmentKind::Venv;
        request = requestForTarget(request, target);
        setPlan(request, planSetup(request, m_host->machineFor(m_machine)));
    }
    if (!destination.kind && !target.existing && (needsConda(m_plan) || m_toRepair.isConda()))
        target.kind = EnvironmentKind::Conda;
    m_destination = destination;
    m_target = target;
    m_rejections.clear();
}

void SetupSession::chooseRepairTarget(const Destination& destination, const Plan& repair)
{
    m_destination = destination;
    m_target = m_host->findTarget(destination);
    m_plan = repair;
    setPlan(m_request, planAgain(m_request));
}

void SetupSession::requireInstallable() const
{
    if (!m_plan.isInstallable())
        throw m_plan.findings.value(0).asFailure();
}

QStringList SetupSession::buildsAwaitingConsent() const
{
    QStringList agreed = m_consent.packages;
    if (m_consent.ofTrustedProject && m_request.trustsProject)
        agreed += m_plan.consents.sourceBuilds;
    return filtered(m_plan.sourceBuilds,
                    [&](const QString& package) { return !m_consent.all && !agreed.contains(package); });
}

void SetupSession::agreeTo(const BuildConsent& more)
{
    m_consent = {m_consent.packages + more.packages, m_consent.ofTrustedProject || more.ofTrustedProject,
                 m_consent.all || more.all};
}

// Inside WSL the plan may need a build that the one on Windows did not.
void SetupSession::requireConsent() const
{
    const QStringList packages = buildsAwaitingConsent();
    if (packages.isEmpty())
        return;
    Failure failure = Failure::badInput(Text::tr("%1 has no wheel, so its build code would run.").arg(packages.first()),
                                        Text::tr("Let it be built from source only if you trust it."));
    failure.packageWithoutWheel = packages.first();
    throw Failure(failure);
}

const Review& SetupSession::review(const Settings& settings, const Task& task)
{
    m_review.reset();
    m_installed.reset();
    settings.requireLoaded();
    requireInstallable();
    requireConsent();
    try {
        return m_review.emplace(m_host->review(*this, settings, task));
    } catch (const Failure& failure) {
        if (m_rejections.isEmpty() || !isConflict(failure) || !failure.packagesWithoutWheel.isEmpty())
            throw;
        throw withNoOtherRelease(m_rejections.last(), failure.details);
    }
}

Lockfile SetupSession::reviewForBundle(const QString& folder, std::optional<EnvironmentKind> kind,
                                       const Settings& settings, const Task& task) const
{
    requireConsent();
    SetupRequest request = m_targetRequest;
    request.packages.addsPrograms &= kind != EnvironmentKind::Venv;
    request.packages.installsProject = false;
    const Plan plan = planSetup(request, m_machine);
    const auto resolve = [&](SetResolver& resolver) { return resolveAudited(plan, request, m_machine, resolver); };
    return reviewBundle(plan, needsConda(plan) ? EnvironmentKind::Conda : kind.value_or(EnvironmentKind::Venv),
                        m_machine, folder, settings.sources, resolve, task);
}

const Environment& SetupSession::install(const Settings& settings, const Task& task)
{
    if (!m_review)
        throw std::logic_error("nothing has been reviewed");
    return m_installed.emplace(m_host->install(*m_review, settings, task));
}

TestReport SetupSession::test(const Settings& settings, const Task& task) const
{
    if (!m_installed)
        throw std::logic_error("nothing has been installed");
    TestReport report = m_host->test(*m_installed, settings, task);
    report.run.findings = deadEndsIn(report.run) + report.run.findings;
    return report;
}

} // namespace gearcheck
