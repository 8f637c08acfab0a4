#include "core/resolve/MissingBuild.h"

#include "core/util/Lists.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

// False for a version that the user or another package asks for.
bool isPartOfBuild(const QString& package, const Version& version, const PlannedFramework& framework, const Plan& plan)
{
    if (isCompanion(package)) {
        const QString pin = package + "==" + version.text();
        return frameworkOfCompanion(package) == framework.name &&
               (plan.requirements.contains(pin) || plan.companions.contains(package));
    }
    const bool named = frameworkOf(package) == framework.name || frameworkOfPlugin(package) == framework.name;
    return named && version.withoutLocal() == framework.version;
}

} // namespace

std::optional<MissingBuild> missingBuildIn(const Failure& failure, const Plan& plan)
{
    static const QRegularExpression lacking(
        R"((?|there is no version of ([\w.-]+)(?:\[.*?\])?(?:\{.*?\})?==([\w.+]*\w))"
        R"(|([\w.-]+)(?:\[.*?\])?(?:\{.*?\})?==([\w.+]*\w) has no wheels with a matching))");
    for (const PlannedFramework& framework : plan.frameworks) {
        for (const auto& match : lacking.globalMatch(failure.details)) {
            if (isPartOfBuild(match.captured(1), Version(match.captured(2)), framework, plan))
                return MissingBuild{framework};
        }
        for (const auto& [package, index] : plan.indexes) {
            if (plan.indexes.contains(framework.name) &&
                failure.details.contains(' ' + package + " was not found in the package registry"))
                return MissingBuild{framework, true};
        }
    }
    return std::nullopt;
}

} // namespace gearcheck
