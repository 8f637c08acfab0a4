#pragma once

// CPU equivalents of the GPU benchmark kernels, run on all threads. In GFLOP/s and GB/s.
namespace gearcheck::gpu {

double processorArithmeticRate();
double processorMemoryRate();

} // namespace gearcheck::gpu
