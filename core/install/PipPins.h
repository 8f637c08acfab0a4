#pragma once

#include "core/machine/Environment.h"

#include <QMap>

// Holds an environment's own pip to the installed set, so that a later install keeps it or stops and says why.
namespace gearcheck {

using FileEdits = QMap<QString, std::optional<QByteArray>>; // what each path is to hold; no value: it goes

constexpr const char* pinsFileName = "kept-by-gearcheck.txt";

QStringList pinsIn(const QString& prefix);
QStringList usersPinsIn(const QString& prefix); // those that the environment's lock does not list
inline bool hasEditedPins(const QString& prefix)
{
    return !usersPinsIn(prefix).isEmpty();
}
// `links` are the pages on which pip finds the pinned builds.
FileEdits pinsFor(const Environment& environment, const QStringList& pins, const QStringList& links);
FileEdits withoutPins(const Environment& environment);
// False if there was nothing to remove.
bool unpinPip(const Environment& environment);

QString pipConfigOf(const QString& prefix);
// That file without the lines that Gearcheck 0.1 wrote there.
QByteArray usersPipConfig(const QString& prefix);

} // namespace gearcheck
