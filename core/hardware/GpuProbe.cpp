#include "core/hardware/GpuProbe.h"

#include "core/catalog/Catalog.h"
#include "core/platform/Locations.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

namespace gearcheck {

// The helper's report from CUDA or from NVML.
struct LibraryReport {
    struct Card {
        QString name;
        int capability = 0;
        qint64 memoryBytes = 0;
        QString pciAddress;
        bool tcc = false;
        bool mig = false;
        QString uuid;
    };

    bool absent = false;
    int code = -1;
    QString error;
    Version version;
    int cuda = 0;
    QList<Card> cards;
};

GEARCHECK_DEFINE_JSON(LibraryReport::Card, name, capability, memoryBytes, pciAddress, tcc, mig, uuid)
GEARCHECK_DEFINE_JSON(LibraryReport, absent, code, error, version, cuda, cards)

namespace {

// NVML pads the domain to eight digits and CUDA to four, and their letter case differs.
bool sameAddress(const QString& left, const QString& right)
{
    return !left.isEmpty() && left.right(12).compare(right.right(12), Qt::CaseInsensitive) == 0;
}

constexpr int nvmlVersionMismatch = 18;

DriverState stateOf(const ProcessResult& helper, const LibraryReport& nvml, const LibraryReport& cuda,
                    bool cardsMayBeHidden)
{
    constexpr int cudaStubLibrary = 34;
    constexpr int cudaNoDevice = 100;
    constexpr int cudaSystemNotReady = 802;
    constexpr int cudaDriverMismatch = 803;
    constexpr int cudaCompatUnsupported = 804;
    constexpr int nvmlDriverNotLoaded = 9;

    if (helper.end == ProcessResult::End::NotStarted)
        return DriverState::NotAsked;
    if (helper.end == ProcessResult::End::TimedOut)
        return DriverState::Hung;
    if (!helper.succeeded())
        return DriverState::Crashed;
    if (cuda.absent)
        return DriverState::Absent;
    if (cuda.code == cudaStubLibrary)
        return DriverState::Stub;
    if (cuda.code == 0)
        return DriverState::Working;
    if (cuda.code == cudaSystemNotReady)
        return DriverState::NoFabric;
    if (cuda.code == cudaDriverMismatch || cuda.code == cudaCompatUnsupported || nvml.code == nvmlVersionMismatch)
        return DriverState::Mismatch;
    if (cuda.code == cudaNoDevice && !nvml.cards.isEmpty()) {
        if (cardsMayBeHidden)
            return DriverState::Working;
        return std::ranges::all_of(nvml.cards, &LibraryReport::Card::mig) ? DriverState::NoInstance
                                                                          : DriverState::NoDevice;
    }
    return cuda.code == cudaNoDevice || nvml.code == nvmlDriverNotLoaded ? DriverState::NotRunning : DriverState::Error;
}

Gpu& cardAt(QList<Gpu>& gpus, const QString& address)
{
    const auto found = std::ranges::find_if(gpus, [&](const Gpu& gpu) { return sameAddress(gpu.pciAddress, address); });
    return found != gpus.end() ? *found : gpus.emplace_back(Gpu{.pciAddress = address.right(12).toLower()});
}

// NVML lists physical GPUs. CUDA lists what a program can use, which under MIG is a part of one.
QList<Gpu> joinedCards(const LibraryReport& nvml, const LibraryReport& cuda)
{
    using Card = LibraryReport::Card;
    QList<Gpu> gpus;
    for (const Card& card : cuda.cards) {
        const auto isThere = [&](const Card& other) { return sameAddress(other.pciAddress, card.pciAddress); };
        const Card* whole = findIf(nvml.cards, isThere);
        const bool isPart = (whole && whole->mig) || card.name.contains(" MIG ");
        const bool needsUuid = isPart || std::ranges::count_if(cuda.cards, isThere) != 1;
        gpus << Gpu{card.name,
                    card.capability,
                    whole && !isPart ? std::max(whole->memoryBytes, card.memoryBytes) : card.memoryBytes,
                    card.pciAddress.right(12).toLower(),
                    static_cast<int>(gpus.size()),
                    card.tcc,
                    needsUuid ? card.uuid : QString()};
    }
    for (const Card& card : nvml.cards) {
        if (Gpu& gpu = cardAt(gpus, card.pciAddress); gpu.name.isEmpty())
            gpu = {card.name, card.capability, card.memoryBytes, gpu.pciAddress};
    }
    return gpus;
}

void addBusCard(Machine& machine, const platform::PciCard& card, const Catalog& catalog)
{
    if (!machine.driver.version.isValid())
        machine.driver.version = card.driverVersion;
    if (machine.driver.state == DriverState::Working)
        return; // ignore GPUs that a working driver does not list, such as those passed to a virtual machine
    const Chip* chip = catalog.chipWithDeviceId(card.deviceId);
    const QString pciId = QString("10de:%1").arg(card.deviceId, 4, 16, QChar('0'));
    Gpu& gpu = cardAt(machine.gpus, card.address);
    if (gpu.name.isEmpty())
        gpu.name = card.name.isEmpty() ? "NVIDIA " + (chip ? chip->chip : pciId) : card.name;
    if (gpu.capability == 0 && chip)
        gpu.capability = chip->capability;
    machine.driver.evidence << QStringList{card.address, pciId, card.boundDriver, card.problem}.join(' ').simplified();
}

} // namespace

void joinGpuReports(Machine& machine, const ProcessResult& helper, const std::optional<QList<platform::PciCard>>& bus,
                    const Catalog& catalog)
{
    LibraryReport nvml;
    LibraryReport cuda;
    const Json reports = helper.mergedReport();
    readField(reports, "nvml", nvml);
    readField(reports, "cuda", cuda);

    Driver& driver = machine.driver;
    driver = {stateOf(helper, nvml, cuda, machine.visibleDevices.has_value()),
              nvml.version,
              {},
              {nvml.error, cuda.error, helper.errors.trimmed()}};
    driver.evidence.removeAll(QString());
    if (const int newest = cuda.cuda != 0 ? cuda.cuda : nvml.cuda; newest != 0)
        driver.cuda = Version(QString("%1.%2").arg(newest / 1000).arg(newest % 1000 / 10));

    driver.otherNvml = driver.state == DriverState::Working && nvml.code == nvmlVersionMismatch;

    machine.gpus = joinedCards(nvml, cuda);
    for (const platform::PciCard& card : bus.value_or(QList<platform::PciCard>()))
        addBusCard(machine, card, catalog);
    machine.gpusSearched = bus.has_value() || driver.state == DriverState::Working;
}

void probeGpus(Machine& machine, const Catalog& catalog, std::chrono::seconds timeLimit, const Task& task)
{
    if (qEnvironmentVariableIsSet("CUDA_VISIBLE_DEVICES"))
        machine.visibleDevices = qEnvironmentVariable("CUDA_VISIBLE_DEVICES");
    const ProcessResult helper =
        runProcess({.program = locations::gpuHelper(), .arguments = {"probe"}, .timeLimit = timeLimit}, task);
    joinGpuReports(machine, helper, platform::nvidiaPciCards(), catalog);
}

} // namespace gearcheck
