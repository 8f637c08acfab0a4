#pragma once

#include "core/util/Task.h"

#include <chrono>
#include <future>
#include <memory>
#include <optional>

class QThreadPool;

namespace gearcheck {

// The threads that all background work runs on.
QThreadPool& workers();
// Runs the work on a worker thread. The future becomes ready when it ends, and holds any exception.
std::future<void> startWork(std::function<void()> work);
bool hasEnded(const std::future<void>& work, std::chrono::milliseconds within = {});

// Runs `work` for each index, several at a time and at low priority. The first failure stops the others and is thrown
// when they have ended.
void inParallel(qsizetype count, int atOnce, const Task& task, const std::function<void(qsizetype, const Task&)>& work);

// False if the work timed out, or earlier work on the same item is still running. Timed-out work continues detached.
// Rethrows an exception that the work throws within the limit.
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
