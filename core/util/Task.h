#pragma once

#include "core/util/Failure.h"

#include <QString>

#include <chrono>
#include <exception>
#include <functional>
#include <stop_token>
#include <variant>

namespace gearcheck {

// Thrown when work ends because its Task was asked to stop.
struct Cancelled : std::exception {};

enum class Step { Detect, Resolve, Download, Install, Test };

GEARCHECK_DECLARE_JSON(Step)

struct Progress {
    Step step = Step::Detect;
    QString label;
    qint64 done = 0;
    qint64 total = 0;          // 0: unknown
    qint64 bytesPerSecond = 0; // downloads only; 0: not known yet

    QString amounts() const; // "1.2 GB of 2.7 GB, 30 MB/s, about 50 s left"
};

// Passed to blocking work: a stop token and reporting callbacks. Callbacks run on a worker thread, one at a time.
struct Task {
    std::stop_token stop;
    std::function<void(const Progress&)> onProgress;
    std::function<void(const QString&)> onLog;

    void throwIfStopped() const;
    void pause(std::chrono::milliseconds time) const; // sleeps; throws Cancelled on a stop request
    void report(const Progress& progress) const;
    void log(const QString& text) const; // to the log file, and line by line to `onLog`
};

// How work ended: it was cancelled, it failed, or it gave a value.
template <class Value = std::monostate>
struct Outcome : std::variant<Cancelled, Failure, Value> {
    using std::variant<Cancelled, Failure, Value>::variant;

    // Each is null unless the work ended that way.
    const Failure* failure() const { return std::get_if<Failure>(this); }
    const Value* value() const { return std::get_if<Value>(this); }

    Value valueOr(const Value& otherwise) const { return value() ? *value() : otherwise; }
};

Failure logged(Failure failure); // writes it to the log file

// Runs the work and catches what it throws. Work that returns nothing gives an Outcome<>.
template <class Work, class Result = std::invoke_result_t<Work>>
Outcome<std::conditional_t<std::is_void_v<Result>, std::monostate, Result>> attempt(const Work& work)
{
    try {
        if constexpr (std::is_void_v<Result>) {
            work();
            return std::monostate();
        } else {
            return work();
        }
    } catch (const Failure& failure) {
        return logged(failure);
    } catch (const Cancelled& cancelled) {
        return cancelled;
    } catch (const std::exception& error) {
        return logged(Failure::unexpected(QString::fromUtf8(error.what())));
    }
}

} // namespace gearcheck
