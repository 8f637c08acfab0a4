#pragma once

#include "app/gpu/Library.h"

// Queries about a CUDA device that need no context.
namespace gearcheck::gpu {

// Empty if the driver does not report it.
QByteArray pciAddressOf(const Library& cuda, int device);
QByteArray uuidOf(const Library& cuda, int device); // as 32 hex digits; under MIG, the instance's

// Initializes CUDA and returns the device with that PCI address or UUID. Throws CallFailed.
int findDevice(const Library& cuda, const QByteArray& id);

} // namespace gearcheck::gpu
