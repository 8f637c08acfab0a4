#pragma once

#include "core/machine/Machine.h"
#include "core/smoke/TestRun.h"

#include <chrono>

namespace gearcheck {

struct Task;

// Runs the embedded kernels on one GPU, in the helper process. The run has one test.
TestRun testKernel(const Gpu& gpu, std::chrono::seconds timeLimit, const Task& task);

// Adds the CPU's speeds for the same work to the tests that passed.
void addProcessorSpeeds(TestRun& run, const Task& task);

} // namespace gearcheck
