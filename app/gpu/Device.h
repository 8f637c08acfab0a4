#pragma once

#include "app/gpu/Library.h"

// Questions about one of CUDA's devices that need no context.
namespace gearcheck::gpu {

// Empty where the driver does not say.
QByteArray pciAddressOf(const Library& cuda, int device);
QByteArray uuidOf(const Library& cuda, int device); // as 32 hex digits; under MIG, the instance's

// Starts CUDA, and returns the device with that address or UUID. Throws CallFailed.
int findDevice(const Library& cuda, const QByteArray& id);

} // namespace gearcheck::gpu
