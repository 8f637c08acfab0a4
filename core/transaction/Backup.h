#pragma once

#include <QStringList>

// Backs up the user's files that an install would destroy, in a folder of the environment that is never cleared.
namespace gearcheck {

constexpr const char* backupFolderName = "gearcheck-backup";

// Adds to the stage a copy of each `edited` file, and of each other file that is not `outgoing` and that the stage
// would overwrite with something else. Paths are relative to the environment.
void stageBackups(const QString& stage, const QString& environment, const QStringList& outgoing,
                  const QStringList& edited);

} // namespace gearcheck
