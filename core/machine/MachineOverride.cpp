#include "core/machine/MachineOverride.h"

#include "core/catalog/Catalog.h"
#include "core/util/JsonIo.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

bool isNone(const QString& word)
{
    return word.trimmed().compare("none", Qt::CaseInsensitive) == 0;
}

int capabilityOf(const QString& card, const Catalog& catalog)
{
    static const QRegularExpression number("^sm_([1-9][0-9]{1,2})$", QRegularExpression::CaseInsensitiveOption);
    if (const auto match = number.match(card); match.hasMatch())
        return match.captured(1).toInt();
    const QList<int> capabilities = catalog.capabilitiesOfCard(card);
    if (capabilities.size() == 1)
        return capabilities.first();
    if (capabilities.isEmpty()) {
        throw Failure::badInput(
            Text::tr("Gearcheck does not know a GPU named “%1”.").arg(card),
            Text::tr("Give a name such as “RTX 3060”, or the GPU's compute capability, such as sm_86."));
    }
    QStringList choices;
    for (const int capability : capabilities)
        choices << QString("sm_%1").arg(capability);
    throw Failure::badInput(Text::tr("The “%1” was sold with different chips.").arg(card),
                            Text::tr("Give its compute capability instead: one of %1.").arg(choices.join(", ")));
}

Os osNamed(const QString& name)
{
    try {
        return Json(name.toLower()).get<Os>();
    } catch (const std::invalid_argument&) {
        throw Failure::badInput(Text::tr("“%1” is not a system that Gearcheck knows.").arg(name),
                                Text::tr("Use windows, linux or wsl2."));
    }
}

Driver driverNamed(const QString& text, Os os, const Catalog& catalog)
{
    static const QRegularExpression number(R"(^[1-9]\d{2,3}(\.\d+){0,2}$)");
    if (isNone(text))
        return {};
    if (!text.trimmed().contains(number)) {
        throw Failure::badInput(Text::tr("“%1” is not an NVIDIA driver version.").arg(text),
                                Text::tr("Give the number that NVIDIA shows, such as 581.57, or “none”."));
    }
    const Version version(text);
    return {DriverState::Working, version, catalog.newestCudaOf(version, os)};
}

} // namespace

Machine describeMachine(Machine base, const MachineOverride& overrides, const Catalog& catalog)
{
    Machine machine = std::move(base);
    machine.described = true;
    if (const Os os = overrides.os.isEmpty() ? machine.os : osNamed(overrides.os); os != machine.os)
        machine = {.described = true,
                   .os = os,
                   .gpusSearched = machine.gpusSearched,
                   .gpus = machine.gpus,
                   .driver = machine.driver};
    if (!overrides.gpus.isEmpty()) {
        machine.gpus.clear();
        machine.otherGpus.clear();
        machine.gpusSearched = true;
        machine.visibleDevices.reset();
        machine.container = machine.wsl1 = false;
        for (const QString& card : overrides.gpus) {
            if (!isNone(card))
                machine.gpus << Gpu{.name = catalog.officialName(card.trimmed()),
                                    .capability = capabilityOf(card.trimmed(), catalog),
                                    .cudaIndex = static_cast<int>(machine.gpus.size())};
        }
        machine.driver = {machine.gpus.isEmpty() ? DriverState::Absent : DriverState::NotDescribed};
    }
    if (!overrides.driver.isEmpty())
        machine.driver = driverNamed(overrides.driver, machine.os, catalog);
    return machine;
}

} // namespace gearcheck
