#pragma once

#include <QByteArray>

namespace gearcheck::gpu {

// Runs the embedded kernels on one GPU, and reports each step before it starts.
void runKernel(const QByteArray& id); // its PCI address or UUID
void measureProcessor();

} // namespace gearcheck::gpu
