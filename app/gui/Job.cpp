#include "app/gui/Job.h"

#include "core/system/Workers.h"

#include <QSemaphore>
#include <QThreadPool>

#include <mutex>

namespace gearcheck::gui {

struct Job::Shared {
    QSemaphore ended;
    std::mutex mutex;
    Job* job = nullptr; // null once it is gone
};

Job::Job(QObject* parent, AtClose atClose) : QObject(parent), m_atClose(atClose), m_shared(std::make_shared<Shared>())
{
    m_shared->job = this;
}

Job::~Job()
{
    constexpr int graceMilliseconds = 3000; // to end child processes and remove scratch folders
    abandon();
    if (m_atClose == AtClose::Wait)
        m_shared->ended.acquire(m_launched);
    else
        m_shared->ended.tryAcquire(m_launched, graceMilliseconds);
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->job = nullptr;
}

void Job::cancel()
{
    m_stop.request_stop();
}

void Job::abandon()
{
    cancel();
    ++m_generation;
    m_running = false;
}

void Job::launch(const std::function<std::function<void()>(const Task&, const Post&)>& work)
{
    abandon();
    m_stop = {};
    m_running = true;
    const auto post = [shared = m_shared, generation = m_generation](const std::function<void()>& call) {
        const std::scoped_lock lock(shared->mutex);
        if (!shared->job)
            return;
        QMetaObject::invokeMethod(shared->job, [job = shared->job, generation, call] {
            if (generation == job->m_generation)
                call();
        });
    };
    const Task task{m_stop.get_token(),
                    [this, post](const Progress& progress) { post([this, progress] { Q_EMIT progressed(progress); }); },
                    [this, post](const QString& line) { post([this, line] { Q_EMIT logged(line); }); }};
    ++m_launched;
    workers().start([this, work, task, post, shared = m_shared] {
        post([this, finish = work(task, post)] {
            m_running = false;
            finish();
        });
        shared->ended.release();
    });
}

} // namespace gearcheck::gui
