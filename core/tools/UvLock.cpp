#include "core/tools/UvLock.h"

#include "core/pep/Requirement.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/TomlParser.h"

#include <QDir>
#include <QUrl>

namespace gearcheck {
namespace {

using Node = toml::node_view<const toml::node>;

QString textOf(Node node)
{
    return QString::fromStdString(node.value_or(std::string()));
}

QList<Node> itemsOf(Node node)
{
    QList<Node> items;
    for (std::size_t at = 0; node[at]; ++at)
        items << node[at];
    return items;
}

RemoteFile fileOf(Node file, const QDir& registry)
{
    const QString url = file["url"]
                            ? textOf(file["url"])
                            : QUrl::fromLocalFile(QDir::cleanPath(registry.filePath(textOf(file["path"])))).toEncoded();
    const QString hash = textOf(file["hash"]).toLower();
    return {url, file["filename"] ? textOf(file["filename"]) : QUrl(url).fileName(),
            hash.startsWith("sha256:") ? hash.section(':', 1) : QString(), file["size"].value_or(std::int64_t(0))};
}

// uv spells a file's name in its normal form, which the index need not.
QString comparable(const QString& fileName)
{
    const QStringList parts = fileName.toLower().split('-');
    if (!fileName.endsWith(".whl") || parts.size() < 5)
        return "source";
    QStringList systems = parts.last().chopped(4).split('.');
    systems.sort();
    return parts.mid(2, parts.size() - 3).join('-') + '-' + systems.join('.');
}

QList<Node> filesOf(Node package)
{
    return itemsOf(package["wheels"]) + (package["sdist"] ? QList<Node>{package["sdist"]} : QList<Node>());
}

QList<Node> packagesOf(const toml::table& lock)
{
    return filtered(itemsOf(lock["package"]),
                    [](Node package) { return static_cast<bool>(package["source"]["registry"]); });
}

LockedPackage releaseOf(Node package)
{
    return {.name = normalizedName(textOf(package["name"])),
            .version = Version(textOf(package["version"])),
            .uploaded = QDate::fromString(textOf(filesOf(package).value(0)["upload-time"]).left(10), Qt::ISODate)};
}

} // namespace

QList<LockedPackage> readUvLock(const QByteArray& toml, const UvLog& log, const QString& folderOfLock)
{
    const toml::table lock = toml::parse(toml.toStdString());
    QList<LockedPackage> packages;
    for (const Node package : packagesOf(lock)) {
        LockedPackage& locked = packages.emplace_back(releaseOf(package));
        const QDir registry(QDir(folderOfLock).filePath(textOf(package["source"]["registry"])));
        const QStringList chosen = transformed(log.filesOf(locked), comparable);
        for (const Node item : filesOf(package)) {
            if (const RemoteFile file = fileOf(item, registry); chosen.contains(comparable(file.fileName)))
                locked.file = file;
        }
        if (locked.file.url.isEmpty())
            throw Failure::unexpected("uv locked no file for " + locked.name);
        locked.requirements = log.requirementsOf(locked);
        locked.passedOver = log.passedOver(locked);
    }
    return packages;
}

QList<LockedPackage> releasesInUvLock(const QByteArray& toml)
{
    const toml::table lock = toml::parse(toml.toStdString());
    const QList<LockedPackage> all = transformed(packagesOf(lock), releaseOf);
    return filtered(all, [&](const LockedPackage& one) {
        return !findIf(
            all, [&](const LockedPackage& other) { return other.name == one.name && other.version > one.version; });
    });
}

} // namespace gearcheck
