#include "core/machine/Machine.h"

#include "core/platform/StoredFile.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace gearcheck {

GEARCHECK_DEFINE_JSON_ENUM(DriverState, {DriverState::Working, "working"}, {DriverState::Absent, "absent"},
                           {DriverState::NotRunning, "not-running"}, {DriverState::Mismatch, "mismatch"},
                           {DriverState::Stub, "stub"}, {DriverState::Hung, "hung"}, {DriverState::Crashed, "crashed"},
                           {DriverState::Error, "error"}, {DriverState::NotAsked, "not-asked"},
                           {DriverState::NotDescribed, "not-described"}, {DriverState::NoDevice, "no-device"},
                           {DriverState::NoInstance, "no-instance"}, {DriverState::NoFabric, "no-fabric"})
GEARCHECK_DEFINE_JSON(Gpu, name, capability, memoryBytes, pciAddress, cudaIndex, tcc, uuid)
GEARCHECK_DEFINE_JSON(Driver, state, version, cuda, evidence, otherNvml)
GEARCHECK_DEFINE_JSON(Machine, format, described, os, architecture, glibc, vcRuntime, longPaths, gpusSearched, gpus,
                      visibleDevices, driver, toolkits, environments, sample, container, wsl1, hybridGraphics,
                      driverLibraries, driverStubs, cudnns, nvccs, ptxases, hostCompilers, programPath, libraryPath,
                      unread, otherGpus)

QString Gpu::shortName() const
{
    static const QRegularExpression brand(R"(^(NVIDIA )?(GeForce )?(?=[A-Z])| \d+GB$)");
    return QString(name).remove(brand);
}

QStringList sampleNames()
{
    return transformed(QDir(":/samples").entryInfoList(), &QFileInfo::baseName);
}

namespace {

// 0.1.0 named the symbol that an extension of the other C++ ABI lacks in a field of its own.
Json withMissingSymbols(Json snapshot)
{
    const Json fields = snapshot.flatten();
    for (const auto& field : fields.items()) {
        const Json::json_pointer place(field.key());
        if (place.back() != "abiSymbol")
            continue;
        Json& extension = snapshot.at(place.parent_pointer());
        const Json& framework = snapshot.at(place.parent_pointer().parent_pointer().parent_pointer());
        const QStringList abis{extension.value("abi", QString()), framework.value("abi", QString())};
        if (abis.contains("cxx11") && abis.contains("pre-cxx11"))
            extension["missingSymbol"] = field.value();
    }
    return snapshot;
}

} // namespace

Machine loadSnapshot(const QString& path)
{
    const bool isSample = path.startsWith("sample:");
    const QString name = path.section(':', 1);
    if (isSample && !sampleNames().contains(name)) {
        throw Failure::badInput(
            QCoreApplication::translate("Machine", "There is no sample named “%1”.").arg(name),
            QCoreApplication::translate("Machine", "Name one of: %1.").arg(sampleNames().join(", ")));
    }
    Machine machine;
    readStoredFile(isSample ? ":/samples/" + name + ".json" : path, machine.format, [&](const Json& content) {
        if (!content.contains("gpus") || !content.contains("os"))
            throw std::invalid_argument("not a snapshot: it lacks the field gpus or os");
        withMissingSymbols(content).get_to(machine);
    });
    machine.described = true;
    return machine;
}

} // namespace gearcheck
