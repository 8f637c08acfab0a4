#pragma once

#include "core/binary/Binary.h"
#include "core/binary/CxxAbi.h"
#include "core/binary/FatBinary.h"

namespace gearcheck::binary {

// All the GPU code of one file.
struct FileImages {
    GpuImages inSection; // where nvcc puts it
    GpuImages inData;
    GpuImages multiTargetInData; // the part of `inData` whose containers serve several GPUs

    GpuImages all() const;
    GpuCode code(const QString& file = {}) const;
    KernelGroup whole() const; // the targets that every group of its kernels has
};

// The result of inspecting one binary: its headers, GPU code and C++ ABI.
struct Inspection {
    Headers headers;
    FileImages images;
    CxxAbi abi = CxxAbi::Unknown;
};

FileImages gpuImagesOf(Reader& file, const Headers& headers);
Inspection inspect(Reader& file);

// Throws a Failure that says what is wrong with the file.
Inspection inspectFile(const QString& path);

void to_json(Json& json, const Inspection& value);

} // namespace gearcheck::binary
