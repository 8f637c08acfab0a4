#pragma once

#include "core/base/GpuCode.h"
#include "core/binary/Reader.h"

#include <functional>
#include <map>

namespace gearcheck::binary {

// How many images some containers hold for each target.
struct GpuImages {
    std::map<GpuTarget, int> sass;
    std::map<GpuTarget, int> ptx;
    std::map<GpuTarget, Version> ptxIsas; // the newest for each

    void add(const GpuImages& other);
    int most() const; // for any one target
    // A library can hold a handful of kernels for a card that it does not support as a whole. This leaves such out.
    KernelGroup whole() const;
};

bool isFatBinary(QByteArrayView start);

// Walks a section that holds nothing but containers.
void countGpuImages(Reader& file, Span section, GpuImages& images);
// Searches a section of other data for them, and hands on each.
void findContainers(Reader& file, Span section, const std::function<void(const GpuImages&)>& found);

} // namespace gearcheck::binary
