#pragma once

#include "core/machine/Machine.h"
#include "core/platform/Process.h"

namespace gearcheck {

struct Catalog;

// Fills in the GPUs and the driver. NVIDIA's libraries are only ever loaded in the helper process.
void probeGpus(Machine& machine, const Catalog& catalog, std::chrono::seconds timeLimit, const Task& task);

// The pure part of probeGpus(): merges the helper's report with the devices on the PCI bus.
void joinGpuReports(Machine& machine, const ProcessResult& helper, const std::optional<QList<platform::PciCard>>& bus,
                    const Catalog& catalog);

} // namespace gearcheck
