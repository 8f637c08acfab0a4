#include "core/catalog/CatalogFiles.h"

#include "core/platform/Files.h"
#include "core/util/JsonIo.h"

namespace gearcheck {
namespace {

constexpr std::array tableFiles{"cuda", "gpus", "faults", "libraries", "extras", "packages"};

Json builtInFile(const QString& name)
{
    // These are trusted, and the checks of parseJson() would slow every start.
    const QByteArray text = readResource("catalog/" + name + ".json");
    return Json::parse(text.begin(), text.end());
}

} // namespace

// A catalog is only read, so these have no to_json().
GEARCHECK_DECLARE_JSON(NamePattern)
GEARCHECK_DECLARE_JSON(BuildTarget)
GEARCHECK_DECLARE_JSON(Build)
GEARCHECK_DECLARE_JSON(LibraryNames)
GEARCHECK_DECLARE_JSON(ExtraRelease)

GEARCHECK_DEFINE_JSON(PythonRange, oldest, newest)
GEARCHECK_JSON_FIELDS(BuildTarget, glibc, ordinaryIndex, requirements, conda, shares)
GEARCHECK_JSON_FIELDS(Build, flavour, cuda, cudnn, companions)
GEARCHECK_JSON_FIELDS(ExtraRelease, version, python, systems, cudaMajors, cudnnMajor, torch, lowestCapability,
                      requirements, from, released, distribution, extras, sourceOnly, glibc)

void from_json(const Json& json, NamePattern& value)
{
    value.expression.setPattern(QRegularExpression::anchoredPattern(json.get<QString>()));
}

void from_json(const Json& json, BuildTarget& value)
{
    fields::from_json(json, value);
    json.get_to(value.code);
    for (const int capability : json.value("sassExact", std::vector<int>()))
        value.code.sass << GpuTarget{capability, GpuTarget::Suffix::Exact};
}

void from_json(const Json& json, Build& value)
{
    fields::from_json(json, value);
    for (const char* system : {"linux", "windows"}) {
        if (json.contains(system))
            json.at(system).get_to(value.systems[system]);
    }
}

void from_json(const Json& json, LibraryNames& value)
{
    readField(json, "from", value.from);
    readField(json, "linux", value.onLinux);
    readField(json, "windows", value.onWindows);
}

void from_json(const Json& json, ExtraRelease& value)
{
    fields::from_json(json, value);
    json.get_to(value.code);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Packaging, module, distributions, cpuDistributions,
                                                nightlyDistributions, conflicts, plugins, dependencies, companions,
                                                alsoPin, alsoInstall, kernelLibraries, condaKernelLibraries,
                                                ownLibraries, needsWiring)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Release, version, released, python, companions, caps, sourceOnly,
                                                shares, builds, companionRanges)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Framework, name, title, date, index, preferredPython, releases,
                                                ordinaryOnWindows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Extra, name, brings, releases, summary, undeclaredTie, gpuOnly)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Fault, package, framework, versions, systems, symptom, fromCapability,
                                                upToCapability, suspected)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(CudaToolkit, version, driver, lowestCapability, highestCapability,
                                                newestGcc, newestMsvc, ptxIsa)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DriverFloor, cudaMajor, driver)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(CudnnRange, from, lowestCapability, highestCapability)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(LastDriver, upToCapability, branch)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Chip, chip, capability, pci, cards)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PythonRelease, version, released, firstNumpy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PackageFacts, linuxOnly, windowsOnly, needCompiler, standOn,
                                                condaPrograms, condaSystem, condaNames, sameOnPypi, needPrograms,
                                                optionalLibraries, condaSpecs, placeholders, cudaInName, cudaInVersion,
                                                sameFiles)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Catalog, toolkits, driverFloors, cudnn, lastDrivers, chips, faults,
                                                libraryNames, extras, pythons, packages)

Json builtInCatalogFiles()
{
    Json files{{"frameworks", builtInFile("frameworks")}};
    for (const char* name : tableFiles)
        files[name] = builtInFile(name);
    for (const Json& framework : files.at("frameworks").at("frameworks"))
        files[framework.at("name").get<std::string>()] = builtInFile(framework.at("name").get<QString>());
    Json bundle{{"format", 1}};
    bundle["files"] = std::move(files);
    return bundle;
}

Catalog catalogFrom(const Json& bundle)
{
    const Json& files = bundle.at("files");
    Json tables = Json::object();
    for (const char* name : tableFiles)
        tables.update(files.at(name));
    auto catalog = tables.get<Catalog>();
    for (Extra& extra : catalog.extras) {
        for (ExtraRelease& run : extra.releases) {
            run.from = run.from.isValid() ? run.from : run.version;
            run.distribution = run.distribution.isEmpty() ? extra.name : run.distribution;
        }
    }
    // A catalog that Gearcheck 0.1 stored has no list of frameworks.
    const Json list = files.contains("frameworks") ? files.at("frameworks") : builtInFile("frameworks");
    for (const Json& entry : list.at("frameworks")) {
        catalog.frameworks << files.at(entry.at("name").get<std::string>()).get<Framework>();
        entry.get_to(catalog.frameworks.last().packaging);
        catalog.date = std::max(catalog.date, catalog.frameworks.last().date);
    }
    return catalog;
}

} // namespace gearcheck
