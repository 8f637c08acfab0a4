#include "core/workflow/InsideWsl.h"

#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/machine/Compilers.h"
#include "core/machine/Environments.h"
#include "core/system/Files.h"
#include "core/workflow/Check.h"
#include "core/workflow/Language.h"
#include "core/workflow/NextBuild.h"
#include "core/workflow/OrderJson.h"
#include "core/workflow/Prove.h"
#include "core/wsl/Luggage.h"

#include <QDir>

namespace gearcheck {
namespace {

Json checkInside(const Settings& settings, const Task& task)
{
    const Check check = checkMachine({}, {}, settings, task);
    const QString drive = wsl::pathInLinux("C:/");
    return {{"machine", check.machine},
            {"findings", check.findings},
            {"home", platform::homeFolder()},
            {"windowsFiles", QDir::cleanPath(drive)}};
}

// The card and driver are Windows'; the C library and the compilers are this Linux's.
Machine machineInside(const Machine& windows, const Task& task)
{
    return {.described = windows.described,
            .os = Os::Wsl2,
            .glibc = platform::glibcVersion(),
            .gpus = windows.gpus,
            .driver = windows.driver,
            .hostCompilers = findHostCompilers(SearchPaths::ofThisProcess({}, task))};
}

Json reviewInside(const Json& request, Sources sources, const Task& task)
{
    auto order = request.at("order").get<Order>();
    sources.frameworkIndex = order.request.frameworkIndex = wsl::addressInLinux(order.request.frameworkIndex);
    if (order.project && (order.consent || order.request.trustProjectIndexes)) {
        for (ProjectLine& line : order.project->lines)
            line.address = wsl::addressInLinux(line.address);
    }
    const auto kind =
        request.contains("kind") ? std::optional(request.at("kind").get<EnvironmentKind>()) : std::nullopt;
    const auto folder = request.at("folder").get<QString>();
    Target target = request.value("new", false) && kind ? newTarget(folder, *kind) : chooseTarget(folder, kind);
    order = orderForTarget(order, target);
    const Machine machine = machineInside(request.at("machine").get<Machine>(), task);
    const Plan plan = planOrder(order, machine);
    if (plan.route == Route::None)
        throw Failure::of(plan.findings.value(0));
    if (!kind && !target.existing && !plan.conda.isEmpty())
        target.kind = EnvironmentKind::Conda;
    return wholeReview(reviewOrder(plan, order, machine, target, sources, task));
}

Json installInside(const Json& request, Sources sources, const Task& task)
{
    const Review shown = reviewIn(request.at("review"));
    sources.frameworkIndex = request.value("frameworkIndex", QString());
    Review review = reviewLock(shown.lock, chooseTarget(shown.target.path, shown.target.kind), sources, task);
    review.recordsSeen = shown.recordsSeen; // so that a change since then is refused
    return install(review, task);
}

} // namespace

Json answerWindows(const Json& request, Settings settings, const Task& task)
{
    const auto work = request.at("work").get<QString>();
    language::use(request.value("language", QString()));
    settings.driverSeconds = request.value("driverSeconds", settings.driverSeconds);
    if (work == "check")
        return checkInside(settings, task);
    if (work == "test")
        return runTests(requireEnvironment(request.at("folder").get<QString>()), settings, task).run;
    settings.requireLoaded();
    const Sources sources = request.at("luggage").get<wsl::Luggage>().unpack(settings.sources);
    return work == "install" ? installInside(request, sources, task) : reviewInside(request, sources, task);
}

} // namespace gearcheck
