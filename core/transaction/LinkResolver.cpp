#include "core/transaction/LinkResolver.h"

#include "core/platform/Files.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

QString joinedPath(const QString& folder, const QString& name)
{
    return folder.isEmpty() ? name : folder + '/' + name;
}

QString targetOf(const QFileInfo& link)
{
    return realPath(link.isJunction() ? link.junctionTarget() : link.symLinkTarget());
}

} // namespace

LinkResolver::LinkResolver(const QString& environment) : m_root(realPath(environment)) {}

LinkResolver::Resolved LinkResolver::resolve(const QString& folder, int linksFollowed)
{
    constexpr int mostLinks = 40;
    if (folder.isEmpty() || m_folders.contains(folder))
        return m_folders.value(folder);
    Resolved place = resolve(folder.section('/', 0, -2), linksFollowed);
    place.path = joinedPath(place.path, folder.section('/', -1));
    if (const QFileInfo entry(m_root + '/' + place.path); place.wayOut.isEmpty() && isLink(entry)) {
        const QString target = targetOf(entry);
        if (liesIn(target, m_root) && linksFollowed < mostLinks)
            place = resolve(target.mid(m_root.size() + 1), linksFollowed + 1);
        else
            place.wayOut = entry.filePath();
    }
    m_folders.insert(folder, place);
    return place;
}

QString LinkResolver::folder(const QString& path)
{
    const Resolved place = resolve(path, 0);
    if (place.wayOut.isEmpty())
        return place.path;
    throw Failure::refusal(
        Cause::NotWritable,
        //: %1, %2: paths
        Text::tr("%1 is a link to %2, and Gearcheck changes nothing outside the environment.")
            .arg(shownPath(place.wayOut), shownPath(targetOf(QFileInfo(place.wayOut)))),
        Text::tr("Remove the link or put a copy of the folder in its place, or choose a new environment."));
}

QString LinkResolver::file(const QString& path)
{
    return joinedPath(folder(path.section('/', 0, -2)), path.section('/', -1));
}

} // namespace gearcheck
