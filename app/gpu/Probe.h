#pragma once

namespace gearcheck::gpu {

// Reports what NVML and the CUDA driver API each say about the driver and the GPUs.
void probe();

// Reports memory, load and temperature once a second, `readings` times.
void watch(int readings);

} // namespace gearcheck::gpu
