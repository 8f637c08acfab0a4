#include "core/platform/Workers.h"

#include "core/platform/Platform.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThreadPool>

#include <atomic>
#include <map>
#include <mutex>
#include <queue>

namespace gearcheck {
namespace {

// Timed-out work that is still running, by item.
struct StuckItems {
    std::mutex mutex;
    std::map<QString, std::future<void>> work;
};

// Never destroyed, since stuck work may end while the program does.
StuckItems& stuckItems()
{
    static auto* const items = new StuckItems;
    return *items;
}

} // namespace

QThreadPool& workers()
{
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        if (platform::threadsEndSafely()) {
            // glibc caches freed blocks per thread until the thread ends, which makes the wizard's heap grow.
            made->setExpiryTimeout(0);
            qAddPostRoutine([] { workers().waitForDone(100); }); // so that no thread ends during Qt's shutdown
        } else {
            made->setExpiryTimeout(-1);
        }
        made->setMaxThreadCount(256); // they wait far more than they compute
        return made;
    }();
    return *pool;
}

// Work is handed between threads under the standard library's locks, since ThreadSanitizer does not see Qt's.
std::future<void> startWork(std::function<void()> work)
{
    struct Waiting {
        std::mutex mutex;
        std::queue<std::packaged_task<void()>> tasks;
    };
    static auto* const waiting = new Waiting;
    // The work's captures are released when it ends, not when the future is destroyed.
    std::packaged_task<void()> task([work = std::move(work)]() mutable { std::exchange(work, nullptr)(); });
    std::future<void> ended = task.get_future();
    const std::scoped_lock lock(waiting->mutex);
    waiting->tasks.push(std::move(task));
    workers().start([] {
        std::unique_lock taking(waiting->mutex);
        std::packaged_task<void()> next = std::move(waiting->tasks.front());
        waiting->tasks.pop();
        taking.unlock();
        next();
    });
    return ended;
}

bool hasEnded(const std::future<void>& work, std::chrono::milliseconds within)
{
    return work.wait_for(within) == std::future_status::ready;
}

void inParallel(qsizetype count, int atOnce, const Task& task, const std::function<void(qsizetype, const Task&)>& work)
{
    std::stop_source stop;
    const std::stop_callback passOn(task.stop, [&] { stop.request_stop(); });
    std::mutex mutex;
    const auto oneAtATime = [&](const auto& callback) {
        return [&](const auto& value) {
            const std::scoped_lock lock(mutex);
            if (callback)
                callback(value);
        };
    };
    const Task shared{stop.get_token(), oneAtATime(task.onProgress), oneAtATime(task.onLog)};
    std::atomic<qsizetype> next = 0;
    std::exception_ptr firstFailure;
    std::vector<std::future<void>> threads(static_cast<std::size_t>(std::min<qsizetype>(atOnce, count)));
    for (std::future<void>& thread : threads) {
        thread = startWork([&] {
            platform::lowerThreadPriority();
            try {
                for (qsizetype at = next++; at < count; at = next++) {
                    shared.throwIfStopped();
                    work(at, shared);
                }
            } catch (...) {
                if (stop.request_stop())
                    firstFailure = std::current_exception();
            }
        });
    }
    std::ranges::for_each(threads, &std::future<void>::wait);
    task.throwIfStopped();
    if (firstFailure)
        std::rethrow_exception(firstFailure);
}

bool finishesInTime(const QString& item, std::chrono::milliseconds limit, const Task& task, std::function<void()> work)
{
    StuckItems& stuck = stuckItems();
    {
        const std::scoped_lock lock(stuck.mutex);
        std::erase_if(stuck.work, [](const auto& entry) { return hasEnded(entry.second); });
        if (stuck.work.contains(item))
            return false;
    }
    std::future<void> ended = startWork(std::move(work));
    for (const QDeadlineTimer deadline(limit); !hasEnded(ended, std::chrono::milliseconds(50));) {
        task.throwIfStopped();
        if (deadline.hasExpired()) {
            const std::scoped_lock lock(stuck.mutex);
            stuck.work[item] = std::move(ended);
            return false;
        }
    }
    ended.get();
    return true;
}

} // namespace gearcheck
