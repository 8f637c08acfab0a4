#include "core/workflow/SetUp.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/machine/Environments.h"
#include "core/machine/Packages.h"
#include "core/plan/ProjectPlan.h"
#include "core/plan/Repair.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"

#include <QUrl>

namespace gearcheck {
namespace {

struct SetUpText {
    Q_DECLARE_TR_FUNCTIONS(SetUpText)
};

} // namespace

QString Order::folderName(const Plan& plan) const
{
    return project ? QFileInfo(project->folder).fileName() : plan.frameworks.value(0, {"env"}).name;
}

Plan planOrder(const Order& order, const Machine& machine)
{
    if (!order.kept.isEmpty()) {
        Order other = order;
        other.kept.clear();
        const Plan free = planOrder(other, machine);
        other.request.extras += order.kept;
        const Plan held = planOrder(other, machine);
        const auto onCard = [](const Plan& plan) { return mapped(plan.frameworks, &PlannedFramework::onCard); };
        return held.route == free.route && onCard(held) == onCard(free) && held.summary() != free.summary() &&
                       worstSeverity(held.findings) <= worstSeverity(free.findings)
                   ? held
                   : free;
    }
    return order.project ? planProject(*order.project, order.request, order.consent, machine, Catalog::current())
                         : makePlan(order.request, machine, Catalog::current());
}

Order orderForTarget(Order order, const Target& target)
{
    Request& request = order.request;
    if (!target.existing)
        return order;
    const Version python = target.existing->python.majorMinor();
    if (request.python.isValid() && request.python.majorMinor() != python) {
        throw Failure::badInput(SetUpText::tr("%1 has Python %2, not %3.")
                                    .arg(shownPath(target.path), python.text(), request.python.text()),
                                SetUpText::tr("Leave out the Python version, or choose a new folder."));
    }
    request.python = python;
    request.installed += mapped(target.existing->packages, &Package::name);
    const QStringList inProject = mapped(order.project.value_or(Project()).lines, [](const ProjectLine& line) {
        return Catalog::current().packages.wheelNameOf(line.requirement.name);
    });
    Environment existing = *target.existing;
    std::ranges::for_each(existing.packages, readMetadata);
    if (!request.cpu)
        keepInstalledFrameworks(request, existing, inProject);
    // With a framework of conda's, NumPy may go as well.
    if (const Package* numpy = existing.package("numpy");
        numpy && numpy->fromConda && !firstWith(existing.frameworks, &InstalledFramework::fromConda, true))
        order.kept << "numpy==" + numpy->version.text();
    return order;
}

std::optional<Plan> offerAfter(const Failure& failure, const Plan& failed, Order order, const Machine& machine)
{
    // The index's files may be served by another host than its pages.
    const bool ownIndexFailed = failure.cause == Cause::Network && !failure.atProxy &&
                                std::ranges::any_of(failed.indexes, [&](const auto& entry) {
                                    return failure.address.startsWith(withoutCredentials(entry.second)) ||
                                           QUrl(failure.address).fileName().startsWith(entry.first + '-');
                                });
    order.request.ordinaryIndexOnly = true;
    const Plan offer = ownIndexFailed ? planOrder(order, machine) : Plan();
    return offer.isInstallable() ? std::optional(offer) : std::nullopt;
}

Plan planToAdd(const QString& package, const Environment& environment)
{
    return {.route = Route::Cpu,
            .os = platform::hostOs(),
            .python = environment.python.majorMinor(),
            .requirements = {package}};
}

QString freshFolder(const QString& name)
{
    const QString first = locations::environments() + '/' + name;
    QString folder = first;
    for (int number = 2; !isAbsentOrEmpty(folder); ++number)
        folder = first + '-' + QString::number(number);
    return folder;
}

} // namespace gearcheck
