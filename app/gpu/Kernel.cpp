#include "app/gpu/Kernel.h"

#include "app/gpu/Correctness.h"
#include "app/gpu/Device.h"
#include "app/gpu/Processor.h"
#include "app/gpu/Rates.h"
#include "core/util/JsonIo.h"

#include <thread>

namespace gearcheck::gpu {
namespace {

// NVML queries for one GPU. Many are unsupported on laptops and in WSL.
class Management {
public:
    explicit Management(const QByteArray& pciAddress)
    {
        if (m_nvml.tryCall("nvmlInit_v2") == 0)
            m_nvml.tryCall("nvmlDeviceGetHandleByPciBusId_v2", pciAddress.constData(), &m_device);
    }

    unsigned ask(const char* question) const
    {
        std::array<unsigned, 2> answer{}; // the load has a second field
        return m_device && m_nvml.tryCall(question, m_device, answer.data()) == 0 ? answer[0] : 0;
    }

    // A starting driver keeps a GPU with ECC busy for a moment, so a high reading is taken again.
    unsigned loadFromOtherPrograms() const
    {
        constexpr unsigned idle = 20;
        unsigned lowest = ask("nvmlDeviceGetUtilizationRates");
        for (int again = 0; again < 4 && lowest > idle; ++again) {
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
            lowest = std::min(lowest, ask("nvmlDeviceGetUtilizationRates"));
        }
        return lowest;
    }

private:
    Library m_nvml{platform::DriverLibrary::Management};
    void* m_device = nullptr;
};

void testCard(const QByteArray& id)
{
    report({{"step", "start"}});
    const Library cuda(platform::DriverLibrary::Cuda);
    const int device = findDevice(cuda, id);
    const Management management(pciAddressOf(cuda, device));
    report({{"loadPercent", management.loadFromOtherPrograms()}}); // before this program's own context adds to it
    const Card card(device);
    report({{"multiprocessors", card.attribute(Attribute::Multiprocessors)},
            {"clockKilohertz", card.attribute(Attribute::ClockKilohertz)},
            {"memoryKilohertz", card.attribute(Attribute::MemoryKilohertz)},
            {"busBits", card.attribute(Attribute::BusBits)}});
    report({{"step", "vector"}});
    checkVectorArithmetic(card);
    report({{"step", "matrix"}});
    checkMatrixProduct(card);
    report({{"step", "pattern"}});
    checkMemory(card);
    report({{"step", "arithmetic"}});
    report({{"arithmetic", arithmeticRate(card)}, {"step", "memory"}});
    report({{"memory", memoryRate(card)}, {"step", "transfer"}});
    const TransferRates transfer = transferRates(card);
    // The PCIe link narrows while idle, so it is read right after the transfer.
    report({{"toCard", transfer.toCard},
            {"fromCard", transfer.fromCard},
            {"linkGeneration", management.ask("nvmlDeviceGetMaxPcieLinkGeneration")},
            {"linkWidth", management.ask("nvmlDeviceGetCurrPcieLinkWidth")},
            {"done", true}});
}

} // namespace

void runKernel(const QByteArray& id)
{
    try {
        testCard(id);
    } catch (const CallFailed& failure) {
        report({{"code", failure.code}, {"error", failure.text}});
    } catch (const WrongResult& wrong) {
        report({{"wrong", wrong.text}});
    }
}

void measureProcessor()
{
    report({{"arithmetic", processorArithmeticRate()}});
    report({{"memory", processorMemoryRate()}});
}

} // namespace gearcheck::gpu
