#include "core/system/Workers.h"

#include "core/system/Platform.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QMutex>
#include <QSemaphore>
#include <QSet>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace gearcheck {
namespace {

struct StuckItems {
    QMutex mutex;
    QSet<QString> names;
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
            // glibc keeps freed blocks for each thread until it ends, and the heap of an open window grows round them.
            made->setExpiryTimeout(0);
            qAddPostRoutine([] { workers().waitForDone(100); }); // so that none ends while Qt is being taken down
        } else {
            made->setExpiryTimeout(-1);
        }
        made->setMaxThreadCount(256); // they wait far more than they compute
        return made;
    }();
    return *pool;
}

void inParallel(qsizetype count, int atOnce, const Task& task, const std::function<void(qsizetype, const Task&)>& work)
{
    std::stop_source stop;
    const std::stop_callback passOn(task.stop, [&] { stop.request_stop(); });
    std::mutex mutex;
    const auto oneAtATime = [&](auto callback) {
        return [&, callback](const auto& value) {
            const std::scoped_lock lock(mutex);
            (task.*callback)(value);
        };
    };
    const Task shared{stop.get_token(), oneAtATime(&Task::report), oneAtATime(&Task::log)};
    std::atomic<qsizetype> next = 0;
    std::exception_ptr firstFailure;
    const auto ended = std::make_shared<QSemaphore>();
    const int threads = static_cast<int>(std::min<qsizetype>(atOnce, count));
    for (int thread = 0; thread < threads; ++thread) {
        workers().start([&, ended] {
            try {
                for (qsizetype at = next++; at < count; at = next++) {
                    shared.throwIfStopped();
                    work(at, shared);
                }
            } catch (...) {
                if (stop.request_stop())
                    firstFailure = std::current_exception();
            }
            ended->release();
        });
    }
    ended->acquire(threads);
    task.throwIfStopped();
    if (firstFailure)
        std::rethrow_exception(firstFailure);
}

bool finishesInTime(const QString& item, std::chrono::milliseconds limit, const Task& task, std::function<void()> work)
{
    StuckItems& stuck = stuckItems();
    if (const QMutexLocker lock(&stuck.mutex); stuck.names.contains(item))
        return false;
    const auto ended = std::make_shared<QSemaphore>();
    const auto failure = std::make_shared<std::exception_ptr>();
    const auto finish = [failure] {
        if (*failure)
            std::rethrow_exception(*failure);
        return true;
    };
    workers().start([&stuck, item, ended, failure, work = std::move(work)] {
        try {
            work();
        } catch (...) {
            *failure = std::current_exception();
        }
        const QMutexLocker lock(&stuck.mutex);
        stuck.names.remove(item);
        ended->release();
    });
    for (const QDeadlineTimer deadline(limit); !deadline.hasExpired();) {
        if (ended->tryAcquire(1, 50))
            return finish();
        task.throwIfStopped();
    }
    const QMutexLocker lock(&stuck.mutex);
    if (ended->tryAcquire())
        return finish();
    stuck.names << item;
    return false;
}

} // namespace gearcheck
