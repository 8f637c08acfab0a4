#pragma once

#include "core/util/Task.h"

#include <QProcessEnvironment>

#include <chrono>

namespace gearcheck {

// A program and its arguments. No shell ever reads them.
struct Command {
    QString program;
    QStringList arguments;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QString workingFolder;
    std::chrono::milliseconds timeLimit{0}; // 0: none
    bool logOutput = true;                  // standard error is always logged
    bool lowPriority = false;               // for CPU-heavy work that is not being timed
    QString inputFile;
    // If set, stdin stays open after this is sent and gets a heartbeat byte each second. A stop request closes stdin,
    // and the child's result is still returned, since it may have finished or failed to roll back.
    QByteArray request;
    std::chrono::seconds timeToStop{0};
    // These get each line, with its line ending, instead of the log. `onOutputLine` needs `logOutput` off.
    std::function<void(const QByteArray&)> onOutputLine;
    std::function<void(const QByteArray&)> onErrorLine;
};

struct ProcessResult {
    enum class End { Exited, NotStarted, Crashed, TimedOut };

    End end = End::Exited;
    int exitCode = 0;
    QByteArray output;
    QString errors;

    bool succeeded() const { return end == End::Exited && exitCode == 0; }
    // Child processes report in JSON lines as they go, so that a hang or crash still shows how far they got.
    // This merges those objects into one, and ignores other lines.
    Json mergedReport() const;
};

// Blocks until the child ends. On a stop request it kills the child's whole tree and throws Cancelled.
ProcessResult runProcess(const Command& command, const Task& task);

} // namespace gearcheck
