#include "core/tools/WheelUnpacker.h"

#include "core/pep/Requirement.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/Process.h"
#include "core/platform/ScratchFolder.h"
#include "core/tools/ToolFailure.h"
#include "core/tools/Uv.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

// uv's cache has each wheel as it was packed, in a folder of its own. A stage would mix them.
QHash<QString, QString> archivesByPackage(const QString& cache)
{
    QHash<QString, QString> archives;
    for (const QString& bucket : subfolders(cache, {"archive-v*"})) {
        for (const QString& archive : subfolders(bucket)) {
            for (const QString& record : subfolders(archive, {"*.dist-info"}))
                archives[packageOfDistInfo(record)] = archive;
        }
    }
    return archives;
}

void splitWheels(const QStringList& names, const QString& interpreter, const ScratchFolder& scratch, const Task& task)
{
    writeScratchFile(scratch / "split_wheel.py", readResource("scripts/split_wheel.py"));
    const ProcessResult result = runProcess({.program = interpreter,
                                             .arguments = QStringList{"-I", "-S", "-B", "split_wheel.py"} + names,
                                             .workingFolder = scratch.path()},
                                            task);
    if (!result.succeeded())
        throw explainToolFailure(result, result.errors, scratch.path());
}

} // namespace

QString packageOfDistInfo(const QString& folder)
{
    return normalizedName(QFileInfo(folder).completeBaseName().section('-', 0, -2));
}

void unpackIntoStore(const QList<LockedPackage>& wheels, const QString& folder, const QString& interpreter,
                     const Downloader& files, const Task& task)
{
    const ScratchFolder scratch(locations::cache());
    uv::Stager(scratch.path(), files).wheels(wheels, folder, interpreter, scratch / "stage", task);
    removeTree(scratch / "stage");
    const QHash<QString, QString> archives = archivesByPackage(scratch / "cache");
    QStringList names;
    for (const LockedPackage& wheel : wheels) {
        if (!archives.contains(wheel.name))
            throw Failure::unexpected("uv did not unpack " + wheel.file.fileName);
        const QString entry = scratch / names.emplace_back(QString::number(names.size()));
        makeFolder(entry);
        moveNewFile(archives[wheel.name], entry + "/files", task);
    }
    splitWheels(names, interpreter, scratch, task);
    for (qsizetype at = 0; at < wheels.size(); ++at)
        files.store().add(wheels[at].file, scratch / names[at], task);
}

} // namespace gearcheck
