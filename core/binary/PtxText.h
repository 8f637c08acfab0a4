#pragma once

#include "core/binary/GpuTarget.h"

#include <QByteArrayView>

#include <optional>

namespace gearcheck::binary {

// The .target among the first bytes of a PTX image, which may be an LZ4 block. No value if they show none.
std::optional<GpuTarget> targetInPtx(QByteArrayView start, bool lz4);

} // namespace gearcheck::binary
