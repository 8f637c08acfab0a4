#pragma once

#include <QString>

// The log of every child process's command and output, and of every failure. A user's Gearcheck processes share it.
namespace gearcheck::logFile {

// Past this size the log is rotated to NAME.1, replacing the previous one.
constexpr qint64 largestSize = 2'000'000;

void open(const QString& path); // nothing is written before this
QString path();                 // empty unless this program has written to it

// Appends the text with a timestamp and the process id, and without secrets. Write errors are ignored.
void write(const QString& text);

} // namespace gearcheck::logFile
