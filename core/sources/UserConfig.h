#pragma once

#include <QStringList>

namespace gearcheck {

// What the user's pip, uv and conda configuration says about reaching packages. Gearcheck reads it and hands it to the
// tools, so that its own downloads go the same way, and so that no setting there turns off the check of certificates.
struct UserConfig {
    QString index;
    QStringList extraIndexes;
    QStringList links;        // find-links pages or folders
    bool noIndex = false;     // only `links` are searched
    bool searchesAll = false; // pip's extra indexes do not hide another index's versions, as uv's do
    QString channel;          // conda-forge's mirror
    QString proxy;
    QString certificates;

    static UserConfig read(const QString& environment = {}); // with that environment's own settings
};

} // namespace gearcheck
