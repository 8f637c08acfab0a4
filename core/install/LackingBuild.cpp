#include "core/install/LackingBuild.h"

#include "core/base/Lists.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

// Not a version that the user or another package asks for.
bool isPartOfBuild(const QString& package, const Version& version, const PlannedFramework& framework, const Plan& plan)
{
    if (package == "torchvision" || package == "torchaudio") {
        const QString pin = package + "==" + version.text();
        return framework.name == "torch" && (plan.requirements.contains(pin) || plan.companions.contains(package));
    }
    const bool named = frameworkOf(package) == framework.name || package.startsWith(framework.name + "-cuda");
    return named && version.withoutLocal() == framework.version;
}

} // namespace

std::optional<LackingBuild> lackingBuildIn(const Failure& failure, const Plan& plan)
{
    static const QRegularExpression lacking(
        R"((?|there is no version of ([\w.-]+)(?:\[.*?\])?(?:\{.*?\})?==([\w.+]*\w))"
        R"(|([\w.-]+)(?:\[.*?\])?(?:\{.*?\})?==([\w.+]*\w) has no wheels with a matching))");
    for (const PlannedFramework& framework : plan.frameworks) {
        for (const auto& match : lacking.globalMatch(failure.details)) {
            if (isPartOfBuild(match.captured(1), Version(match.captured(2)), framework, plan))
                return LackingBuild{framework};
        }
        for (const auto& [package, index] : plan.indexes) {
            if (framework.name == "torch" &&
                failure.details.contains(' ' + package + " was not found in the package registry"))
                return LackingBuild{framework, true};
        }
    }
    return std::nullopt;
}

} // namespace gearcheck
