#pragma once

#include "core/base/Task.h"
#include "core/wsl/Status.h"

// What wsl.exe says.
namespace gearcheck::wsl {

// It writes UTF-16 unless it heeds WSL_UTF8, and a Linux program's UTF-8 may follow in the same stream.
QString decodeAnswer(const QByteArray& bytes);

// By the error code, which alone is the same in every language.
Failure failureIn(const QString& said);
bool namesKnownError(const QString& said);
bool blamesTheStore(const QString& said); // or Windows Update, through which the Store downloads
// The registry cannot show every obstacle. This is the one that a failure has shown, if it is such a one.
std::optional<State> stateShownBy(const Failure& failure);

} // namespace gearcheck::wsl
