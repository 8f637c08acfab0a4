#pragma once

#include <QString>

// The cache of downloads, stored packages and the tools' index data. Supplied Pythons and undo data are kept elsewhere.
namespace gearcheck::cache {

// Creates the folder and marks it so that git and backup programs skip it. Returns the folder.
QString prepare(const QString& folder);

struct Usage {
    qint64 bytes = 0;
    qint64 freeable = 0; // without what environments share

    QString freeableText() const;
};

Usage usage();
// These throw a Failure while an install is using the cache.
void clear();
// Moves the cache with its downloads. An empty `folder` means the default location.
void moveInto(const QString& folder);

} // namespace gearcheck::cache
