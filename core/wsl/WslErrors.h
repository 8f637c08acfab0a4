#pragma once

#include "core/util/Task.h"
#include "core/wsl/Status.h"

// Decodes wsl.exe's output and errors.
namespace gearcheck::wsl {

// wsl.exe writes UTF-16 unless it honours WSL_UTF8, and a Linux program's UTF-8 may follow in the same stream.
QString decodeOutput(const QByteArray& bytes);

// Classifies by error code, the only part that is the same in every language.
Failure parseWslError(const QString& said);
bool namesKnownError(const QString& said);
bool isStoreError(const QString& said); // or Windows Update, through which the Store downloads
// The State that a failure reveals, if any. The registry cannot show every obstacle.
std::optional<State> stateShownBy(const Failure& failure);

} // namespace gearcheck::wsl
