#pragma once

#include "core/machine/MachineOverride.h"
#include "core/settings/Settings.h"

class QCommandLineOption;
class QCommandLineParser;

// The command-line options that the wizard and gearcheck-cli share.
namespace gearcheck::options {

QList<QCommandLineOption> forMachineOverride();
QList<QCommandLineOption> forSources();
QCommandLineOption forTimeLimit();

MachineOverride machineOverride(const QCommandLineParser& parser);
Settings settings(const QCommandLineParser& parser); // the stored settings, overridden by the options

} // namespace gearcheck::options
