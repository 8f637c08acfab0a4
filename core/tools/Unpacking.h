#pragma once

#include "core/tools/Uv.h"

namespace gearcheck {

// Fetches the packages, and has uv unpack each wheel while the others are still arriving. Returns them as fetched.
// With no interpreter it only fetches.
LockedFiles fetchAndUnpack(LockedFiles packages, const Downloader& files, const uv::Stager& stager,
                           const QString& interpreter, const QString& spareStage, const Task& task);

} // namespace gearcheck
