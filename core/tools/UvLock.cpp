#include "core/tools/UvLock.h"

#include "core/pep/Requirement.h"
#include "core/util/Task.h"

#include <QDir>
#include <QUrl>
#include <toml++/toml.h>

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

} // namespace

QList<LockedPackage> readUvLock(const QByteArray& toml, const QStringList& chosen, const QString& folderOfLock)
{
    const toml::table lock = toml::parse(toml.toStdString());
    QList<LockedPackage> packages;
    for (const Node package : itemsOf(lock["package"])) {
        if (!package["source"]["registry"])
            continue;
        LockedPackage locked{normalizedName(textOf(package["name"])), Version(textOf(package["version"]))};
        const QDir registry(QDir(folderOfLock).filePath(textOf(package["source"]["registry"])));
        for (const Node item : itemsOf(package["wheels"]) + QList<Node>{package["sdist"]}) {
            const RemoteFile file = item ? fileOf(item, registry) : RemoteFile();
            const auto isThisFile = [&](const QString& line) {
                return line.section(' ', 0, 0) == locked.name && Version(line.section(' ', 1, 1)) == locked.version &&
                       comparable(line.section(' ', 2)) == comparable(file.fileName);
            };
            if (item && std::ranges::any_of(chosen, isThisFile))
                locked.file = file;
        }
        if (locked.file.url.isEmpty())
            throw Failure::unexpected("uv locked no file for " + locked.name);
        packages << locked;
    }
    return packages;
}

} // namespace gearcheck
