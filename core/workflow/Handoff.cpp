#include "core/workflow/Handoff.h"

#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/system/InstallPlatform.h"
#include "core/workflow/Language.h"
#include "core/workflow/OrderJson.h"
#include "core/wsl/Luggage.h"
#include "core/wsl/Program.h"
#include "core/wsl/Steps.h"

#include <QLocale>
#include <QUrl>

namespace gearcheck {

namespace {

struct HandoffText {
    Q_DECLARE_TR_FUNCTIONS(HandoffText)
};

} // namespace

Handoff Handoff::to(const QString& distribution, const Settings& settings)
{
    return {wsl::Link(wsl::Status::read(distribution)), settings};
}

Json Handoff::ask(const char* work, Json request, const Task& task) const
{
    request.update({{"work", work}, {"driverSeconds", m_settings.driverSeconds}, {"language", language::current()}});
    // A distribution has a minute to boot. The other work shows progress, and may take hours.
    const bool brief = request.at("work") == "check";
    return m_link.ask(request, task,
                      brief ? std::chrono::seconds(90) + m_settings.driverTimeLimit() : std::chrono::seconds());
}

Json Handoff::askOnline(const char* work, Json request, const Task& task) const
{
    m_settings.requireLoaded();
    request["luggage"] = wsl::Luggage::pack(m_settings.sources);
    return ask(work, request, task);
}

QString Handoff::named(const QString& folder) const
{
    return folder.isEmpty() ? folder : WslPath{m_link.distribution().name, folder}.text();
}

Findings Handoff::named(Findings findings) const
{
    for (Finding& finding : findings)
        finding.subject.env = named(finding.subject.env);
    return findings;
}

void Handoff::requireRoomFor(const Review& review) const
{
    wsl::requireRoom(m_link.distribution().folder, review.diskBytes + review.downloadBytes);
}

Handoff::Arrival Handoff::arrive(const Task& task) const
{
    const Json answer = ask("check", Json::object(), task);
    const auto machine = answer.at("machine").get<Machine>();
    Arrival arrival{answer.get<wsl::Sighting>()};
    arrival.sighting.id = m_link.distribution().id;
    arrival.sighting.distribution = m_link.distribution().name;
    for (Environment environment : machine.environments) {
        environment.path = named(environment.path);
        if (environment.kind != EnvironmentKind::System)
            arrival.sighting.environments << environment;
    }
    arrival.sighting.keep();

    const auto all = answer.at("findings").get<Findings>();
    arrival.findings = keptWhere(all, [](const Finding& finding) { return finding.cause == Cause::WslDriver; });
    if (worstSeverity(arrival.findings) == Severity::Error)
        return arrival;
    if (machine.driver.state == DriverState::Working && !machine.gpus.isEmpty())
        arrival.card = machine.gpus.first().shortName();
    else // what a check advises on Linux, to install a driver, would do harm here
        arrival.findings.prepend(makeFinding("wsl-card-unseen", {}, {}, machine.driver.evidence));
    return arrival;
}

Review Handoff::review(const Order& order, const Machine& planned, const Destination& destination,
                       const Task& task) const
{
    if (WslPath::parse(destination.folder) && named(WslPath::linuxPart(destination.folder)) != destination.folder)
        throw Failure::badInput(
            HandoffText::tr("%1 is in another Linux than %2.").arg(destination.folder, m_link.distribution().name),
            HandoffText::tr("Choose that Linux, or a folder in this one."));
    const Machine cards{.described = planned.described, .gpus = planned.gpus, .driver = planned.driver};
    Json request{{"order", order},
                 {"machine", cards},
                 {"folder", WslPath::linuxPart(destination.folder)},
                 {"new", destination.mustBeNew}};
    if (destination.kind)
        request["kind"] = *destination.kind;
    Review review = reviewIn(askOnline("review", request, task));
    review.target.path = named(review.target.path);
    review.findings = named(review.findings);
    review.plan.route = Route::Wsl2;
    requireRoomFor(review);
    return review;
}

Environment Handoff::install(Review review, const Task& task) const
{
    const platform::KeepAwake awake(review.plan.summary());
    requireRoomFor(review);
    review.target.path = WslPath::linuxPart(review.target.path);
    const Json request{{"review", wholeReview(review)}, {"frameworkIndex", m_settings.sources.frameworkIndex}};
    auto installed = askOnline("install", request, task).get<Environment>();
    installed.path = named(installed.path);
    // The install is complete, whether or not the dashboard can be told of it.
    attempt([&] { return arrive({}); });
    return installed;
}

TestRun Handoff::test(const QString& folder, const Task& task) const
{
    auto run = ask("test", {{"folder", WslPath::linuxPart(folder)}}, task).get<TestRun>();
    run.findings = named(run.findings);
    return run;
}

void Handoff::openTerminal(const Environment& environment) const
{
    m_link.openTerminal(WslPath::linuxPart(environment.path), environment.isConda());
}

void Handoff::openVsCode() const
{
    const QString& name = m_link.distribution().name;
    const QString folder = "vscode-remote://wsl+" + QUrl::toPercentEncoding(name) +
                           QUrl::toPercentEncoding(wsl::Sighting::of(name).home, "/");
    if (!platform::openInOwnWindow(platform::vsCode(), {"--folder-uri", folder}))
        throw Failure::unexpected(platform::vsCode() + " did not start");
}

Findings cautionsBeforeWsl(const wsl::Status& status, const Order& order, const Plan& plan, const Machine& machine)
{
    const auto nameIn = [](const QString& text) { return Requirement::parse(text).value_or(Requirement()).name; };
    const QStringList packages =
        mapped(order.request.extras, nameIn) +
        mapped(order.project.value_or(Project()).lines, [](const ProjectLine& line) { return line.requirement.name; });
    return keptWhere(plan.findings, [](const Finding& finding) { return finding.cause == Cause::WslUnavailable; }) +
           wsl::cautions(status, machine, packages);
}

QString whatWslIs(const Plan& plan)
{
    const Finding* need = firstWith(plan.findings, &Finding::cause, Cause::WindowsUnsupported);
    return Message{"reason-what-wsl-is", need ? need->message.arguments : QStringList{plan.summary()}}.text();
}

QList<Environment> environmentsInWsl(bool refresh, const Settings& settings, const Task& task)
{
    const QList<wsl::Sighting> sightings = wsl::Sighting::all();
    if (sightings.isEmpty())
        return {};
    const wsl::Status status = wsl::Status::read();
    const QStringList running =
        refresh && status.state == wsl::State::Ready ? wsl::runningDistributions(status, task) : QStringList();
    QList<Environment> environments;
    for (wsl::Sighting sighting : sightings) {
        if (!firstWith(status.distributions, &wsl::Distribution::id, sighting.id))
            continue;
        try {
            if (running.contains(sighting.distribution))
                sighting = Handoff::to(sighting.distribution, settings).arrive({task.stop}).sighting;
        } catch (const Failure& failure) {
            task.log(failure.message);
        }
        environments += sighting.environments;
    }
    return environments;
}

} // namespace gearcheck
