#include "core/wsl/Probe.h"

#include "core/machine/Machine.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/wsl/WslExe.h"

namespace gearcheck::wsl {

ProbeResult probe(const Client& client, const Settings& settings, const Task& task)
{
    const Json answer = client.ask("check", Json::object(), settings, task);
    const auto machine = answer.at("machine").get<Machine>();
    ProbeResult result{answer.get<CachedDistribution>()};
    result.distribution.id = client.distribution().id;
    result.distribution.distribution = client.distribution().name;
    for (Environment environment : machine.environments) {
        environment.path = client.locate(environment.path);
        if (!environment.isSystemPython())
            result.distribution.environments << environment;
    }
    for (QString& path : result.distribution.made)
        path = client.locate(path);
    result.distribution.save();

    const auto all = answer.at("findings").get<Findings>();
    result.findings = filtered(all, [](const Finding& finding) { return finding.cause == Cause::WslDriver; });
    if (worstSeverity(result.findings) == Severity::Error)
        return result;
    if (machine.driver.state == DriverState::Working && !machine.gpus.isEmpty())
        result.card = machine.gpus.first().shortName();
    else // the usual Linux advice, to install a driver, is harmful in WSL
        result.findings.prepend(makeFinding("wsl-card-unseen", {}, {}, machine.driver.evidence));
    return result;
}

QList<Environment> knownEnvironments(bool refresh, const Settings& settings, const Task& task)
{
    const QList<CachedDistribution> distributions = CachedDistribution::all();
    if (distributions.isEmpty())
        return {};
    const Status status = Status::read();
    const QStringList running =
        refresh && status.state == State::Ready ? runningDistributions(status, task) : QStringList();
    QList<Environment> environments;
    for (CachedDistribution cached : distributions) {
        if (!findBy(status.distributions, &Distribution::id, cached.id))
            continue;
        try {
            if (running.contains(cached.distribution))
                cached = probe(Client::to(cached.distribution), settings, {task.stop}).distribution;
        } catch (const Failure& failure) {
            task.log(failure.message);
        }
        environments += cached.environments;
    }
    return environments;
}

} // namespace gearcheck::wsl
