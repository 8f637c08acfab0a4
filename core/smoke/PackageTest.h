#pragma once

#include "core/smoke/FrameworkTest.h"

namespace gearcheck {

bool hasPackageTest(const QString& name); // by the catalog's name

// Runs a GPU package's short computation in the environment's Python.
TestRun testPackage(const Environment& environment, const FrameworkTestOptions& options, const Task& task);

} // namespace gearcheck
