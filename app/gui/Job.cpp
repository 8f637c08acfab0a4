#include "app/gui/Job.h"

#include "core/platform/Workers.h"

#include <mutex>
#include <queue>

namespace gearcheck::gui {

struct Job::Shared {
    std::mutex mutex;
    Job* job = nullptr;                                      // null once the Job is destroyed
    std::queue<std::pair<int, std::function<void()>>> calls; // each with the generation of its work
};

Job::Job(QObject* parent, AtClose atClose) : QObject(parent), m_atClose(atClose), m_shared(std::make_shared<Shared>())
{
    m_shared->job = this;
    connect(this, &Job::posted, this, &Job::deliver, Qt::QueuedConnection);
}

Job::~Job()
{
    // Time to end child processes and remove scratch folders.
    const auto grace = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    abandon();
    for (const std::future<void>& work : m_launched) {
        if (m_atClose == AtClose::Wait)
            work.wait();
        else
            work.wait_until(grace);
    }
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
        shared->calls.emplace(generation, call);
        Q_EMIT shared->job->posted();
    };
    const Task task{m_stop.get_token(),
                    [this, post](const Progress& progress) { post([this, progress] { Q_EMIT progressed(progress); }); },
                    [this, post](const QString& line) { post([this, line] { Q_EMIT logged(line); }); }};
    std::erase_if(m_launched, [](const std::future<void>& earlier) { return hasEnded(earlier); });
    m_launched.push_back(startWork([this, work, task, post] {
        post([this, finish = work(task, post)] {
            m_running = false;
            finish();
        });
    }));
}

void Job::deliver()
{
    std::unique_lock lock(m_shared->mutex);
    const auto [generation, call] = std::move(m_shared->calls.front());
    m_shared->calls.pop();
    lock.unlock();
    if (generation == m_generation)
        call();
}

} // namespace gearcheck::gui
