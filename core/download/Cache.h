#pragma once

#include <QString>

// Downloads and the tools' index data. Supplied Pythons and what undo needs are kept elsewhere.
namespace gearcheck::cache {

// Makes the folder, and marks it so that git and backup programs pass it over. Returns the folder.
QString prepare(const QString& folder);

qint64 size();
// These throw a Failure while an install is using it.
void clear();
// Takes the downloads along. An empty `folder` is the usual place.
void moveInto(const QString& folder);

} // namespace gearcheck::cache
