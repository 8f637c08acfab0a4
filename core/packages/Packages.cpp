#include "core/packages/Packages.h"

#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

constexpr qint64 largestRecord = 64 << 20;

QStringList headerValues(const QString& path, const QByteArray& field)
{
    constexpr qint64 longestHeader = 1 << 20;
    constexpr qint64 longestLine = 1 << 16;
    QStringList values;
    QFile file(path);
    if (!openForProbe(file))
        return values;
    while (file.pos() < longestHeader) {
        const QByteArray line = file.readLine(longestLine);
        if (line.isEmpty() || line == "\n" || line == "\r\n")
            break; // the description follows
        if (line.startsWith(field))
            values << QString::fromUtf8(line.mid(field.size())).trimmed();
    }
    return values;
}

// An egg lists its requirements in sections named [extra:marker].
QStringList eggRequirements(const QString& folder)
{
    QStringList requirements;
    QString section;
    for (const QString& line : splitLines(peekText(folder + "/requires.txt"))) {
        if (line.startsWith('['))
            section = line.mid(1).section(']', 0, -2);
        else if (section.isEmpty() || section.startsWith(':'))
            requirements << (section.isEmpty() ? line : line + "; " + section.mid(1));
    }
    return requirements;
}

// PEP 610.
QString originIn(const QString& file)
{
    if (!QFileInfo::exists(file))
        return {};
    const Json record = Json::parse(peekText(file).toStdString(), nullptr, false);
    const auto at = [&](const char* pointer) {
        const Json::json_pointer place(pointer);
        return record.contains(place) ? record[place] : Json();
    };
    const auto text = [&](const char* pointer) { return at(pointer).is_string() ? at(pointer).get<QString>() : ""; };
    QString url = text("/url").isEmpty() ? shownPath(file) : text("/url"); // even if damaged, it is not from an index
    if (const QString system = text("/vcs_info/vcs"); !system.isEmpty())
        url = system + '+' + url + '@' + text("/vcs_info/commit_id");
    if (const QString inside = text("/subdirectory"); !inside.isEmpty())
        url += "#subdirectory=" + inside;
    return at("/dir_info/editable") == true ? "-e " + url : url;
}

} // namespace

// Each row is "path,hash,size", and only the path can hold a comma.
QString pathInRecordRow(const QString& row, const QDir& packageFolder)
{
    QString path = row.section(',', 0, -3);
    if (path.startsWith('"'))
        path = path.mid(1, path.size() - 2).replace("\"\"", "\"");
    return path.isEmpty() ? path : QDir::cleanPath(packageFolder.absoluteFilePath(path));
}

void readPackages(Environment& environment, const QString& folder, PackageOwner owner)
{
    const QFileInfo place(folder);
    const bool own = owner == PackageOwner::Environment;
    if (!place.isDir() || !place.isReadable() || platform::isPlaceholder(folder)) {
        environment.readable &= !own || !(place.exists() || place.isSymLink());
        return;
    }
    environment.packageFolders << folder;
    for (const QString& entry : QDir(folder).entryList(QDir::Dirs | QDir::Files, QDir::Name)) {
        if (!entry.endsWith(".dist-info") && !entry.endsWith(".egg-info"))
            continue;
        const QStringList parts = entry.section('.', 0, -2).split('-');
        Package package{normalizedName(parts.first()), Version(parts.value(1)), false, folder + '/' + entry};
        const bool known = own ? environment.package(package.name) : environment.importable(package.name);
        if (!package.version.isValid() || package.name.startsWith('~') || known)
            continue;
        if (own && environment.isConda()) {
            // conda's older packages have no INSTALLER file, but pip and uv always write one.
            const QString installer = peekText(package.metadataFolder + "/INSTALLER").trimmed();
            package.fromConda = installer.isEmpty() || installer == "conda";
        }
        package.fromUserSite = owner == PackageOwner::UserSite;
        (own ? environment.packages : environment.inherited) << package;
    }
}

QList<Package> linkedProjectsIn(const QString& folder)
{
    QList<Package> projects;
    for (const QString& link : filesIn(folder, {"*.egg-link"})) {
        const QString source = QDir(folder).absoluteFilePath(splitLines(peekText(link)).value(0));
        const QString record = subfolders(source, {"*.egg-info"}).value(0, source);
        Package& project = projects.emplace_back(Package{normalizedName(QFileInfo(link).completeBaseName())});
        project.version = Version(headerValues(record + "/PKG-INFO", "Version:").value(0, "0"));
        project.requirements = eggRequirements(record);
        project.origin = "-e " + QUrl::fromLocalFile(QDir::cleanPath(source)).toEncoded();
    }
    return projects;
}

void readMetadata(Package& package)
{
    static const QRegularExpression ofAnExtra(R"(;.*\bextra\s*==)");
    package.requirements = filtered(headerValues(package.metadataFolder + "/METADATA", "Requires-Dist:"),
                                    [](const QString& text) { return !text.contains(ofAnExtra); });
    if (package.metadataFolder.endsWith(".egg-info"))
        package.requirements = eggRequirements(package.metadataFolder);
    // conda's packages name the folder in which they were once built.
    package.origin = package.fromConda ? QString() : originIn(package.metadataFolder + "/direct_url.json");
    if (!package.origin.isEmpty() && peekText(package.metadataFolder + "/INSTALLER").trimmed() == "conda")
        package.origin.clear();
    package.wheelTag = wheelTagOf(package);
}

QString wheelTagOf(const Package& package)
{
    return headerValues(package.metadataFolder + "/WHEEL", "Tag:").join(' ');
}

QList<Requirement> requirementsOf(const Package& package)
{
    QList<Requirement> requirements;
    for (const QString& text : package.requirements) {
        if (const auto requirement = Requirement::parse(text))
            requirements << *requirement;
    }
    return requirements;
}

QString folderOf(const Package& package)
{
    return QFileInfo(package.metadataFolder).path();
}

QStringList filesOf(const Package& package)
{
    const QDir packageFolder(folderOf(package));
    QStringList files = transformed(splitLines(readText(package.metadataFolder + "/RECORD", largestRecord)),
                                    [&](const QString& row) { return pathInRecordRow(row, packageFolder); });
    files.removeAll(QString());
    return files;
}

QStringList librariesOf(const Package& package)
{
    static const QRegularExpression row(R"re(^.*\.(so(\.\d+)*|dll|pyd)"?,.*$)re", QRegularExpression::MultilineOption);
    const QDir packageFolder(folderOf(package));
    const QString record = peekText(package.metadataFolder + "/RECORD", largestRecord);
    QStringList files;
    for (const auto& match : row.globalMatch(record))
        files << pathInRecordRow(match.captured(), packageFolder);
    return files;
}

} // namespace gearcheck
