#pragma once

#include "core/setup/Host.h"
#include "core/setup/SetupRequest.h"
#include "core/wsl/CachedDistribution.h"

namespace gearcheck {

// A WSL distribution, in which Gearcheck's Linux program runs its own session. That program validates the folder and
// again as the review begins, since only it can read the environment.
class WslHost : public Host {
public:
    WslHost(wsl::Client client, wsl::CachedDistribution probed);
    explicit WslHost(const QString& distribution); // as it was last seen; WSL is not asked before the review

    QString distribution() const override { return m_distribution; }
    Machine machineFor(const Machine& computer) const override;
    QList<Environment> environments(const Machine& computer) const override;
    QString folderNamed(const QString& typed) const override;
    QString unusedFolder(const QString& name, const Task& task) const override;
    Target findTarget(const Destination& destination) const override;
    Review review(const SetupSession& session, const Settings& settings, const Task& task) const override;
    Environment install(const Review& review, const Settings& settings, const Task& task) const override;
    TestReport test(const Environment& environment, const Settings& settings, const Task& task) const override;

private:
    wsl::Client client() const { return m_client ? *m_client : wsl::Client::to(m_distribution); }
    Json askOnline(const char* work, Json request, const Settings& settings, const Task& task) const;
    void requireRoomFor(const Review& review) const;

    QString m_distribution;
    std::optional<wsl::Client> m_client;
    wsl::CachedDistribution m_probed;
};

std::shared_ptr<const Host> hostOf(const QString& folder); // the host that this Location is on

// Why WSL2 may not work for this plan.
Findings cautionsBeforeWsl(const wsl::Status& status, const SetupRequest& request, const Plan& plan,
                           const Machine& machine);

QString whatWslIs(const Plan& plan);

} // namespace gearcheck
