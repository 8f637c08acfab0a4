#pragma once

#include "core/setup/Host.h"

namespace gearcheck {

class LocalHost : public Host {
public:
    QString distribution() const override { return {}; }
    Machine machineFor(const Machine& computer) const override { return computer; }
    QList<Environment> environments(const Machine& computer) const override;
    QString folderNamed(const QString& typed) const override;
    QString unusedFolder(const QString& name, const Task& task) const override;
    Target findTarget(const Destination& destination) const override;
    Review review(const SetupSession& session, const Settings& settings, const Task& task) const override;
    Environment install(const Review& review, const Settings& settings, const Task& task) const override;
    TestReport test(const Environment& environment, const Settings& settings, const Task& task) const override;
};

} // namespace gearcheck
