#include "core/catalog/CatalogFiles.h"

#include "core/base/JsonIo.h"
#include "core/system/Files.h"

namespace gearcheck {
namespace {

constexpr std::array tableFiles{"cuda", "gpus", "faults", "libraries", "extras", "packages"};
constexpr std::array frameworkFiles{"torch", "jax", "tensorflow", "cupy", "onnxruntime"};

} // namespace

void from_json(const Json& json, BuildTarget& value)
{
    NLOHMANN_JSON_PASTE(GEARCHECK_READ_FIELD, glibc, ordinaryIndex, requirements, conda, shares)
    json.get_to(value.code);
    for (const int capability : json.value("sassExact", std::vector<int>()))
        value.code.sass << GpuTarget{capability, GpuTarget::Reach::Exact};
}

void from_json(const Json& json, Build& value)
{
    NLOHMANN_JSON_PASTE(GEARCHECK_READ_FIELD, flavour, cuda, cudnn, companions)
    for (const char* system : {"linux", "windows"}) {
        if (json.contains(system))
            json.at(system).get_to(value.systems[system]);
    }
}

void from_json(const Json& json, LibraryNames& value)
{
    GEARCHECK_READ_FIELD(from)
    readField(json, "linux", value.onLinux);
    readField(json, "windows", value.onWindows);
}

GEARCHECK_DEFINE_JSON_READER(PythonRange, oldest, newest)

void from_json(const Json& json, ExtraRelease& value)
{
    NLOHMANN_JSON_PASTE(GEARCHECK_READ_FIELD, version, python, systems, cudaMajors, cudnnMajor, torch, lowestCapability,
                        fromSource, requirements)
    json.get_to(value.code);
}

GEARCHECK_DEFINE_JSON_READER(Release, version, released, python, companions, caps, sourceOnly, shares, builds,
                             companionRanges)
GEARCHECK_DEFINE_JSON_READER(Framework, name, title, date, index, preferredPython, releases, ordinaryOnWindows)
GEARCHECK_DEFINE_JSON_READER(Extra, name, brings, releases)
GEARCHECK_DEFINE_JSON_READER(Fault, package, framework, versions, systems, symptom, fromCapability, upToCapability)
GEARCHECK_DEFINE_JSON_READER(CudaToolkit, version, driver, lowestCapability, highestCapability, newestGcc, newestMsvc,
                             ptxIsa)
GEARCHECK_DEFINE_JSON_READER(DriverFloor, cudaMajor, driver)
GEARCHECK_DEFINE_JSON_READER(CudnnRange, from, lowestCapability, highestCapability)
GEARCHECK_DEFINE_JSON_READER(LastDriver, upToCapability, branch)
GEARCHECK_DEFINE_JSON_READER(Chip, chip, capability, pci, cards)
GEARCHECK_DEFINE_JSON_READER(PythonRelease, version, released, firstNumpy)
GEARCHECK_DEFINE_JSON_READER(PackageFacts, linuxOnly, windowsOnly, needCompiler, standOn, condaPrograms, condaSystem,
                             condaNames, sameOnPypi, needPrograms, optionalLibraries)
GEARCHECK_DEFINE_JSON_READER(Catalog, toolkits, driverFloors, cudnn, lastDrivers, chips, faults, libraryNames, extras,
                             pythons, packages)

Json builtInCatalogFiles()
{
    Json files;
    const auto add = [&](const char* name) {
        files[name] = parseJson(readResource(QString("catalog/%1.json").arg(name)));
    };
    std::ranges::for_each(tableFiles, add);
    std::ranges::for_each(frameworkFiles, add);
    Json bundle{{"format", 1}};
    bundle["files"] = std::move(files);
    return bundle;
}

Catalog catalogFrom(const Json& bundle)
{
    const Json& files = bundle.at("files");
    Catalog catalog;
    for (const char* name : tableFiles)
        files.at(name).get_to(catalog);
    for (const char* name : frameworkFiles) {
        catalog.frameworks << files.at(name).get<Framework>();
        catalog.date = std::max(catalog.date, catalog.frameworks.last().date);
    }
    return catalog;
}

} // namespace gearcheck
