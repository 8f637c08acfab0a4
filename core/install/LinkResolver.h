#pragma once

#include <QHash>
#include <QString>

namespace gearcheck {

// Follows the links and junctions among the folders of an environment. Paths are relative to it. It remembers what it
// has seen, so make a new one after a change.
class LinkResolver {
public:
    explicit LinkResolver(const QString& environment);

    bool leadsOut(const QString& file) { return !resolve(file.section('/', 0, -2), 0).wayOut.isEmpty(); }
    // A file's own name is not followed. Both throw a Failure that names a link which leads out of the environment.
    QString file(const QString& path);
    QString folder(const QString& path);

private:
    struct Place {
        QString path;
        QString wayOut; // the link, if one leads out
    };

    Place resolve(const QString& folder, int linksFollowed);

    QString m_root;
    QHash<QString, Place> m_folders;
};

} // namespace gearcheck
