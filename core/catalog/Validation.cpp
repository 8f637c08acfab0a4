#include "core/catalog/Validation.h"

#include "core/pep/Requirement.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

class Validator {
public:
    explicit Validator(const Catalog& catalog) : m_catalog(catalog) {}

    void require(bool holds, const QString& where, const char* what)
    {
        if (!holds)
            faults << where + ": " + what;
    }

    // A URL, an option or a channel in a requirement could introduce an untrusted package source.
    void checkRequirements(const QStringList& requirements, const QString& where)
    {
        static const QRegularExpression plainMarker(R"(\A[\w .'"()<>=!~*-]*\z)");
        for (const QString& text : requirements) {
            const auto requirement = Requirement::parse(text);
            require(requirement && requirement->marker.contains(plainMarker), where,
                    "a requirement is not a name with versions");
        }
    }

    void checkNames(const QStringList& names, const QString& where)
    {
        static const QRegularExpression plainSpec(R"(\A[a-z0-9][\w.-]*([<>=]=?[\d.*]+,?)*\z)");
        for (const QString& name : names)
            require(name.contains(plainSpec), where, "a package is not a name with versions");
    }

    void checkPythons(const PythonRange& pythons, const QString& where)
    {
        require(pythons.oldest.part(0) == 3 && pythons.newest.part(0) == 3 && pythons.oldest <= pythons.newest &&
                    pythons.newest.part(1) < 100,
                where, "the Python range is not one");
    }

    void checkBuild(const Build& build, const QString& release, bool hasIndex)
    {
        const QStringList flavours = build.cuda.isValid() ? QStringList{"cu" + QString(build.cuda.text()).remove('.'),
                                                                        QString("cuda%1").arg(build.cuda.part(0))}
                                                          : QStringList{"cpu"};
        const QString where = release + '+' + build.flavour;
        require(flavours.contains(build.flavour), where, "the flavour does not fit its CUDA");
        require(!build.cuda.isValid() || m_catalog.toolkit(build.cuda), where, "its CUDA is no known toolkit");
        for (const auto& [system, target] : build.systems) {
            require(target.code.sass.isEmpty() != build.cuda.isValid(), where,
                    "only CUDA builds have GPU code, and all do");
            require(hasIndex || (target.ordinaryIndex && !target.requirements.isEmpty()), where,
                    "it has no requirements on the ordinary index");
            checkRequirements(target.requirements, where);
            checkNames(target.conda, where);
            for (const auto& [name, range] : target.shares)
                checkRequirements({name + range}, where);
        }
    }

    // The module's name goes into a script, and the others into lists of requirements.
    void checkPackaging(const Packaging& packaging, const QString& where)
    {
        static const QRegularExpression identifier(R"(\A[A-Za-z_]\w*\z)");
        require(packaging.module.contains(identifier), where, "its module is not a Python name");
        require(!packaging.distributions.isEmpty(), where, "it has no distributions");
        for (const NamePattern& pattern :
             {packaging.distributions, packaging.cpuDistributions, packaging.nightlyDistributions, packaging.conflicts,
              packaging.plugins, packaging.dependencies})
            require(pattern.isEmpty() || pattern.expression.isValid(), where,
                    "a pattern of names is not a regular expression");
        checkNames(packaging.companions + packaging.alsoPin + packaging.alsoInstall + QStringList{where}, where);
    }

    void checkFramework(const Framework& framework, const Framework* trusted)
    {
        require(!framework.title.isEmpty(), framework.name, "it has no title");
        require(framework.index == (trusted ? trusted->index : QString()), framework.name,
                "a catalog may not add or change a package source");
        checkPackaging(framework.packaging, framework.name);
        require(framework.date.isValid() && !framework.releases.isEmpty(), framework.name,
                "it has no date or no releases");
        require(std::ranges::is_sorted(framework.releases, std::greater(), &Release::version), framework.name,
                "releases are not newest first");
        for (const Release& release : framework.releases) {
            const QString where = framework.name + ' ' + release.version.text();
            require(release.version.isValid() && !release.builds.isEmpty(), where, "it has no version or no builds");
            checkPythons(release.python, where);
            checkRequirements(release.caps, where);
            checkNames(release.sourceOnly, where);
            for (const auto& [name, range] : release.shares)
                checkRequirements({name + range}, where);
            for (const Build& build : release.builds) {
                for (const auto& [name, range] : release.companionsOf(build))
                    checkRequirements({name + range}, where);
                checkBuild(build, where, !framework.index.isEmpty());
            }
        }
    }

    QStringList faults;

private:
    const Catalog& m_catalog;
};

bool namesBothSystems(const DriverBySystem& drivers)
{
    return drivers.contains("linux") && drivers.contains("windows");
}

} // namespace

QStringList validationErrors(const Catalog& catalog, const Catalog& trusted)
{
    Validator validator(catalog);
    for (const Framework& known : trusted.frameworks)
        validator.require(catalog.framework(known.name) != nullptr, known.name, "the name is wrong, or it is missing");
    for (const Framework& framework : catalog.frameworks)
        validator.checkFramework(framework, trusted.framework(framework.name));
    for (const Extra& extra : catalog.extras) {
        validator.checkNames(extra.brings + QStringList{extra.name}, extra.name);
        for (const ExtraRelease& release : extra.releases) {
            validator.checkPythons(release.python, extra.name);
            validator.checkRequirements({"torch" + release.torch}, extra.name);
            validator.checkNames(release.extras + release.sourceOnly + QStringList{release.distribution}, extra.name);
            validator.require(release.from <= release.version, extra.name, "a run of releases ends before it starts");
            validator.checkRequirements(release.requirements + QStringList{extra.name + "==" + release.version.text()},
                                        extra.name);
        }
    }
    validator.checkRequirements(catalog.packages.placeholders, "placeholders");
    for (const auto& [program, spec] : catalog.packages.condaSpecs)
        validator.checkNames({spec}, program);
    for (const NamePattern& pattern : catalog.packages.sameFiles + QList{catalog.packages.cudaInName})
        validator.require(pattern.expression.isValid(), "packages", "a pattern of names is not a regular expression");
    for (const auto& [conda, wheel] : catalog.packages.condaNames)
        validator.checkNames({wheel}, conda);
    for (const QString& name : catalog.packages.sameOnPypi) {
        validator.checkNames({name}, "sameOnPypi");
        validator.require(name == normalizedName(name) && !catalog.packages.condaNames.contains(name), name,
                          "it is not normalized, or also has another name on PyPI");
    }
    validator.require(!catalog.toolkits.isEmpty() && !catalog.chips.isEmpty() && !catalog.cudnn.isEmpty() &&
                          !catalog.pythons.isEmpty(),
                      "catalog", "a table is empty");
    validator.require(std::ranges::all_of(catalog.toolkits, namesBothSystems, &CudaToolkit::driver) &&
                          std::ranges::all_of(catalog.driverFloors, namesBothSystems, &DriverFloor::driver),
                      "cuda", "a driver lacks a system");
    return validator.faults;
}

} // namespace gearcheck
