#pragma once

#include <QStringList>

// Keeps the files that an install would cost the user, in a folder of the environment that nothing ever clears.
namespace gearcheck {

constexpr const char* backupFolderName = "gearcheck-backup";

// Adds to the stage a copy of each `edited` file, and of each other file that is not `outgoing` and that the stage
// would overwrite with something else. Paths are relative to the environment.
void stageBackups(const QString& stage, const QString& environment, const QStringList& outgoing,
                  const QStringList& edited);

} // namespace gearcheck
