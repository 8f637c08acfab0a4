#pragma once

#include "app/cli/Console.h"
#include "core/machine/MachineOverride.h"
#include "core/settings/Settings.h"
#include "core/util/JsonIo.h"
#include "core/util/Text.h"

#include <QCommandLineParser>

namespace gearcheck::cli {

// What a command runs with.
struct Context {
    const QCommandLineParser& parser;
    QStringList operands; // the arguments after the command's name
    Console& console;
    Settings settings;
    MachineOverride overrides;
    Task task;

    QString namedEnvironment() const; // --env; throws a Failure without it
    bool canAsk() const;
    void confirm(const QString& question) const; // throws Cancelled unless the user agrees or has given --yes
};

// One command of gearcheck-cli. It is defined in commands/ and listed in Commands.h.
struct CommandSpec {
    QString name;
    QString operands; // as the help shows them; empty: it takes none
    QString summary;
    QList<QCommandLineOption> options; // in addition to the global options
    QStringList examples;
    // The command needs no package source, so it runs even if the settings (which may name a mirror) are unreadable.
    bool offline = false;
    ExitStatus (*run)(const Context&) = nullptr;
};

} // namespace gearcheck::cli
