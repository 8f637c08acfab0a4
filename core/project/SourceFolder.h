#pragma once

#include <QString>

namespace gearcheck {

bool isSourceFolder(const QString& folder); // whether pip can build it

// The normalized name that a source folder declares. Nothing is run, so it is empty if only running setup.py tells.
QString packageNameIn(const QString& folder);

} // namespace gearcheck
