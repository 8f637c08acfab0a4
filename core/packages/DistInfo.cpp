#include "core/packages/DistInfo.h"

#include "core/packages/Packages.h"
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace gearcheck::distinfo {
namespace {

QStringList filesOfEgg(const QString& folder)
{
    QStringList files;
    for (const QString& line : splitLines(readText(folder + "/installed-files.txt")))
        files << folder + '/' + line;
    for (const QString& name : files.isEmpty() ? splitLines(readText(folder + "/top_level.txt")) : QStringList()) {
        if (name.isEmpty() || name.contains('.') || name.contains('/'))
            continue;
        const QString module = QFileInfo(folder).path() + '/' + name;
        files << module + ".py";
        walkFiles(module, [&](const QFileInfo& file) { files << file.filePath(); });
    }
    return files;
}

QList<File> filesOfConda(const QString& record)
{
    const Json content = Json::parse(readFile(record, 256 << 20).value_or(QByteArray()).toStdString(), nullptr, false);
    const auto listAt = [&](const char* pointer) {
        const Json::json_pointer place(pointer);
        return content.contains(place) ? content[place] : Json::array();
    };
    QHash<QString, QString> hashes;
    for (const Json& file : listAt("/paths_data/paths")) {
        const Json hash = file.value("sha256_in_prefix", file.value("sha256", Json()));
        hashes[file.value("_path", QString())] = hash.is_string() ? hash.get<QString>() : QString();
    }
    QList<File> files;
    for (const Json& file : listAt("/files"))
        files << File{QDir::fromNativeSeparators(file.get<QString>()), hashes.value(file.get<QString>())};
    return files;
}

QList<File> filesOfWheel(const QString& record)
{
    const QDir packageFolder(QFileInfo(record).path());
    return transformed(splitLines(readText(record + "/RECORD", 64 << 20)), [&](const QString& row) {
        const QByteArray hash = row.section(',', -2, -2).toLatin1();
        const QByteArray digest = QByteArray::fromBase64(hash.mid(7), QByteArray::Base64UrlEncoding);
        return File{pathInRecordRow(row, packageFolder),
                    hash.startsWith("sha256=") && digest.size() == 32 ? digest.toHex() : QByteArray()};
    });
}

} // namespace

QString recordOfCondaFile(const QString& fileName)
{
    return "conda-meta/" + QString(fileName).remove(".conda").remove(".tar.bz2") + ".json";
}

bool isCondaRecord(const QString& record)
{
    return record.startsWith("conda-meta/");
}

QStringList listInstalled(const QString& environment)
{
    const QDir root(environment);
    QStringList folders{environment + "/conda-meta", environment + "/Lib/site-packages"};
    for (const QString& library : subfolders(environment + "/lib", {"python*"})) {
        if (!QFileInfo(library).isSymbolicLink()) // conda's python3.1 leads to python3.11
            folders << library + "/site-packages";
    }
    QStringList found;
    for (const QString& folder : folders) {
        for (const QFileInfo& entry : entriesOf(folder))
            found << holding(root.relativeFilePath(entry.filePath()));
    }
    found.removeAll(QString());
    found.removeDuplicates();
    return found;
}

QString holding(const QString& path)
{
    static const QRegularExpression record(
        R"(^(conda-meta/[^/]+-[^/]+\.json$|[Ll]ib/(python[^/]+/)?site-packages/[^/]+\.(dist|egg)-info(?=/|$)))");
    return record.match(path).captured();
}

QString packageOf(const QString& record)
{
    const QString name = record.section('/', -1);
    return normalizedName(isCondaRecord(record) ? name.section('-', 0, -3)
                                                : name.section('.', 0, -2).section('-', 0, 0));
}

QString versionOf(const QString& record)
{
    const QString name = record.section('/', -1).section('.', 0, -2);
    return isCondaRecord(record) ? name.section('-', -2, -2) : name.section('-', 1, 1);
}

QList<File> filesOf(const QString& environment, const QString& record)
{
    const QDir root(environment);
    const QString path = root.filePath(record);
    QList<File> files{{path}};
    if (isCondaRecord(record)) {
        files += filesOfConda(path);
    } else {
        const auto withoutHash = [](const QString& file) { return File{file}; };
        files += record.endsWith(".egg-info") ? transformed(filesOfEgg(path), withoutHash) : filesOfWheel(path);
        walkFiles(path, [&](const QFileInfo& file) { files << File{file.filePath()}; });
    }
    QList<File> inside;
    for (const File& file : files) {
        if (const QString whole = QDir::cleanPath(root.filePath(file.path));
            liesIn(whole, environment) && whole.size() > environment.size())
            inside << File{whole.mid(environment.size() + 1), file.sha256};
    }
    return inside;
}

QStringList distributionsIn(const QList<File>& files)
{
    QSet<QString> names;
    for (const File& file : files) {
        if (const QString record = file.path.contains("-info") ? holding(file.path) : QString();
            !record.isEmpty() && !isCondaRecord(record))
            names << packageOf(record);
    }
    return names.values();
}

} // namespace gearcheck::distinfo
