#pragma once

#include <QHash>
#include <QString>

namespace gearcheck {

// Resolves links and junctions among an environment's folders. Paths are relative to the environment. It caches its
// results, so create a new one after a change.
class LinkResolver {
public:
    explicit LinkResolver(const QString& environment);

    bool leadsOut(const QString& file) { return !resolve(file.section('/', 0, -2), 0).wayOut.isEmpty(); }
    // A file's own name is not followed. Both throw a Failure that names a link which leads out of the environment.
    QString file(const QString& path);
    QString folder(const QString& path);

private:
    struct Resolved {
        QString path;
        QString wayOut; // the link, if one leads out
    };

    Resolved resolve(const QString& folder, int linksFollowed);

    QString m_root;
    QHash<QString, Resolved> m_folders;
};

} // namespace gearcheck
