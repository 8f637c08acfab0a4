#include "core/frameworks/Frameworks.h"

#include "core/frameworks/FrameworkSupport.h"
#include "core/packages/Packages.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

#include <QDir>
#include <QRegularExpression>

namespace gearcheck {

Version parseCudaVersion(QString text)
{
    text.remove("64_");
    if (!text.contains('.') && (text.size() == 3 || text.startsWith('9')))
        text.insert(text.size() - 1, '.');
    const Version version(text);
    return version.release().size() > 1 ? version.majorMinor() : version;
}

QString packageFolderOf(const InstalledFramework& framework, const Environment& environment)
{
    const Package* package = environment.importable(framework.distribution);
    if (!package)
        return {};
    const QString usual = folderOf(*package) + '/' + Catalog::current().packagingOf(framework.name).module;
    const FrameworkSupport& support = supportFor(framework.name);
    return support.realFolder ? support.realFolder(usual) : usual;
}

QList<InstalledFramework> frameworksAmong(const QList<Package>& packages)
{
    QList<InstalledFramework> found;
    for (const Framework& framework : Catalog::current().frameworks) {
        const QList<Package> siblings = filtered(packages, [&](const Package& package) {
            return framework.packaging.distributions.matches(package.name) ||
                   framework.packaging.nightlyDistributions.matches(package.name);
        });
        if (siblings.isEmpty())
            continue;
        const Package* forCards = findIf(siblings, [](const Package& one) { return one.name.endsWith("-gpu"); });
        const Package& package = forCards ? *forCards : siblings.first();
        found << InstalledFramework{.name = framework.name,
                                    .version = package.version,
                                    .fromConda = package.fromConda,
                                    .distribution = package.name};
    }
    return found;
}

QList<InstalledFramework> identifyFrameworks(const Environment& environment)
{
    QList<InstalledFramework> found = frameworksAmong(environment.inherited + environment.packages);
    for (InstalledFramework& framework : found) {
        if (const auto identify = supportFor(framework.name).identify)
            identify(framework, packageFolderOf(framework, environment), environment);
        else
            identifyByName(framework, environment, platform::hostOs(), Catalog::current());
    }
    return found;
}

QStringList kernelLibrariesOf(const InstalledFramework& framework, const Environment& environment)
{
    static const QRegularExpression compiled(R"(\.(so(\.\d+)*|dll|pyd)$)");
    const QString folder = packageFolderOf(framework, environment);
    QStringList files;
    for (QString pattern : Catalog::current().packagingOf(framework.name).kernelLibraries) {
        const QFileInfo place(folder + '/' + pattern.replace("%1", QString::number(framework.cuda.part(0))));
        files += filesIn(QDir::cleanPath(place.path()), {place.fileName()}).filter(compiled);
    }
    return files;
}

} // namespace gearcheck
