#pragma once

#include "core/util/JsonIo.h"
#include "core/wsl/Status.h"

// The computer that tests/doubles/wsl plays.
namespace gearcheck::tests::wslDouble {

// Under Wine it is in the real registry, and its program is the system's wsl.exe. On Linux only this host shows it.
platform::WslSystem host();
wsl::Status status(const QString& wanted = {});

void become(const Json& computer); // the fields of computer.py
void becomeReady(const char* driver,
                 Json computer = Json::object()); // with one Ubuntu, which sees this scenario's card
void set(const Json& fields);
void restart();

QStringList calls(); // its raw command lines
QStringList running();
QString home(); // of the first distribution, as Linux names it
QString homeFromHere();
int linuxProcesses();

} // namespace gearcheck::tests::wslDouble
