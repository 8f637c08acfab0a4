#include "app/gpu/Device.h"

#include <array>

namespace gearcheck::gpu {

QByteArray pciAddressOf(const Library& cuda, int device)
{
    std::array<char, 64> address{};
    cuda.tryCall("cuDeviceGetPCIBusId", address.data(), static_cast<int>(address.size() - 1), device);
    return address.data();
}

QByteArray uuidOf(const Library& cuda, int device)
{
    QByteArray uuid(16, 0);
    return cuda.tryCall("cuDeviceGetUuid_v2", uuid.data(), device) == 0 ||
                   cuda.tryCall("cuDeviceGetUuid", uuid.data(), device) == 0
               ? uuid.toHex()
               : QByteArray();
}

int findDevice(const Library& cuda, const QByteArray& id)
{
    constexpr int invalidDevice = 101;
    int count = 0;
    cuda.call("cuInit", 0U);
    cuda.call("cuDeviceGetCount", &count);
    for (int index = 0; index < count; ++index) {
        int device = 0;
        cuda.call("cuDeviceGet", &device, index);
        if (pciAddressOf(cuda, device).right(12).toLower() == id || uuidOf(cuda, device) == id)
            return device;
    }
    throw CallFailed(invalidDevice, "CUDA no longer lists the GPU");
}

} // namespace gearcheck::gpu
