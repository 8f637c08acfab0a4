#pragma once

#include "core/machine/Environment.h"

#include <QMap>

// Pins an environment's pip to the installed set, so that a later "pip install" keeps it or fails and says why.
namespace gearcheck {

using FileEdits = QMap<QString, std::optional<QByteArray>>; // path to new contents; no value: delete the file

constexpr const char* pinsFileName = "kept-by-gearcheck.txt";

QStringList pinsIn(const QString& prefix);
QStringList usersPinsIn(const QString& prefix); // the pins that the environment's lockfile does not list
inline bool hasEditedPins(const QString& prefix)
{
    return !usersPinsIn(prefix).isEmpty();
}
// `links` are the pages on which pip finds the pinned builds.
FileEdits pinsFor(const Environment& environment, const QStringList& pins, const QStringList& links);
FileEdits withoutPins(const Environment& environment);
// False if there was nothing to remove.
bool unpinPip(const Environment& environment);

} // namespace gearcheck
