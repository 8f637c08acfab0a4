#pragma once

#include "core/binary/GpuCode.h"
#include "core/binary/Reader.h"

#include <functional>
#include <map>

namespace gearcheck::binary {

// The number of SASS and PTX images for each GPU target in some fat binary containers.
struct GpuImages {
    std::map<GpuTarget, int> sass;
    std::map<GpuTarget, int> ptx;
    std::map<GpuTarget, Version> ptxIsas; // the newest PTX ISA for each target

    void add(const GpuImages& other);
    int most() const; // the highest image count of any target
    // The fully supported targets. A library can hold a handful of kernels for other GPUs, which this leaves out.
    KernelGroup whole() const;
};

bool isFatBinary(QByteArrayView start);

// Counts the images in a section that holds only fat binary containers.
void countGpuImages(Reader& file, Span section, GpuImages& images);
// Searches a section of mixed data for containers, and calls `found` for each.
void findContainers(Reader& file, Span section, const std::function<void(const GpuImages&)>& found);

} // namespace gearcheck::binary
