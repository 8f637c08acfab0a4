#pragma once

#include "core/util/Task.h"

#include <QObject>

#include <future>
#include <memory>

namespace gearcheck::gui {

// Runs core's blocking work on a worker thread. Every callback and signal arrives on the GUI thread.
// The work must own all that it uses.
class Job : public QObject {
    Q_OBJECT
public:
    // What the destructor does with work that has not ended soon after it was stopped.
    enum class AtClose {
        Wait,  // it changes the user's files, and must finish or roll back
        Leave, // it may hang on an unreachable network share, and loses nothing if the program ends
    };

    explicit Job(QObject* parent, AtClose atClose = AtClose::Wait);
    ~Job() override;

    // `work` takes a Task; `done` takes its Outcome, once. Starting again abandons the earlier work.
    template <class Work, class Done>
    void start(const Work& work, const Done& done)
    {
        launch([work, done](const Task& task, const Post&) -> std::function<void()> {
            return [done, outcome = attempt([&] { return work(task); })] { done(outcome); };
        });
    }

    // Like start(), for work that streams values: `work` takes a callback before the Task, and `each` gets the values.
    template <class Value, class Work, class Each>
    void follow(Work work, const Each& each, const std::function<void(const Outcome<>&)>& done)
    {
        launch([work, each, done](const Task& task, const Post& post) -> std::function<void()> {
            const std::function<void(const Value&)> report = [&](const Value& value) {
                post([each, value] { each(value); });
            };
            return [done, outcome = attempt([&] { work(report, task); })] { done(outcome); };
        });
    }

    bool isRunning() const { return m_running; }
    void cancel();  // `done` is still called
    void abandon(); // `done` is not called

Q_SIGNALS:
    void progressed(const gearcheck::Progress& progress);
    void logged(const QString& line);
    void posted(); // emitted on the worker thread when a callback is queued

private:
    using Post = std::function<void(const std::function<void()>&)>;

    void launch(const std::function<std::function<void()>(const Task&, const Post&)>& work);

    void deliver();

    struct Shared;

    AtClose m_atClose;
    std::shared_ptr<Shared> m_shared; // shared with the worker, which may outlive this Job
    std::stop_source m_stop;
    std::vector<std::future<void>> m_launched;
    int m_generation = 0;
    bool m_running = false;
};

} // namespace gearcheck::gui
