#include "core/loader/SearchPaths.h"

#include "core/binary/LoaderCache.h"
#include "core/binary/Reader.h"
#include "core/platform/Files.h"
#include "core/platform/Workers.h"
#include "core/util/Lists.h"

#include <QDir>
#include <QRegularExpression>

namespace gearcheck {
namespace {

QMap<QString, QStringList> systemLoaderCache()
{
    try {
        return binary::readLoaderCache(readFile(platform::loaderCacheFile()).value_or(QByteArray()));
    } catch (const binary::Malformed&) {
        return {}; // the real loader also carries on without the cache
    }
}

} // namespace

SearchPaths SearchPaths::ofThisProcess(const ProbeTimeouts& patience, const Task& task)
{
    SearchPaths paths{.windows = platform::hostOs() == Os::Windows};
    const auto existingIn = [&](const char* variable, const QString& separators) {
        QStringList existing;
        for (QString entry : qEnvironmentVariable(variable).split(QRegularExpression(separators), Qt::SkipEmptyParts)) {
            const QString path = QDir::cleanPath(paths.windows ? entry.remove('"') : entry);
            const auto real =
                withinTime(path, patience.folder, task, [path] { return QFileInfo(path).canonicalFilePath(); });
            if (!real)
                paths.silent << path;
            else if (!real->isEmpty())
                existing << *real;
        }
        existing.removeDuplicates();
        return existing;
    };
    const QString separator = QDir::listSeparator();
    paths.programs = existingIn("PATH", separator);
    if (!paths.windows) {
        paths.libraries = existingIn("LD_LIBRARY_PATH", "[:;]");
        paths.preloaded = existingIn("LD_PRELOAD", "[: ]");
        paths.cache = systemLoaderCache();
    }
    paths.system = platform::systemLibraryFolders();
    paths.cudaPath = (existingIn("CUDA_PATH", separator) + existingIn("CUDA_HOME", separator)).value(0);
    paths.cudaRoot = existingIn("CUDA_ROOT", separator).value(0);
    paths.silent.removeDuplicates();
    return paths;
}

QString findProgram(const QString& name, const QStringList& folders)
{
    for (const QString& folder : folders) {
        if (const QFileInfo file(folder + '/' + platform::executableName(name)); file.isFile() && file.isExecutable())
            return file.filePath();
    }
    return {};
}

} // namespace gearcheck
