#pragma once

#include "core/base/Task.h"

#include <chrono>
#include <future>
#include <memory>
#include <optional>

class QThreadPool;

namespace gearcheck {

// The threads that all background work runs on.
QThreadPool& workers();
// Runs the work on one of them. The future is ready once it has ended, and holds what it threw.
std::future<void> startWork(std::function<void()> work);
bool hasEnded(const std::future<void>& work, std::chrono::milliseconds within = {});

// Runs `work` for each index, several at a time. The first failure stops the others and is thrown when they have ended.
void inParallel(qsizetype count, int atOnce, const Task& task, const std::function<void(qsizetype, const Task&)>& work);

// False if the work did not end in time, or if earlier work on the same item still has not. It then goes on alone.
// Throws what the work throws in time.
bool finishesInTime(const QString& item, std::chrono::milliseconds limit, const Task& task, std::function<void()> work);

// For file access that may never return, as on a dead network share. `work` must own all that it uses.
// No value if it took too long.
template <class Work>
std::optional<std::invoke_result_t<Work>> withinTime(const QString& item, std::chrono::milliseconds limit,
                                                     const Task& task, Work work)
{
    const auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
    if (!finishesInTime(item, limit, task, [result, work = std::move(work)] { *result = work(); }))
        return std::nullopt;
    return std::move(*result);
}

} // namespace gearcheck
