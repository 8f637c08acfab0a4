#pragma once

#include <QString>

// The paths of Gearcheck's own files and folders. GEARCHECK_HOME moves all of them.
namespace gearcheck::locations {

QString state();
QString cache();
QString cacheIn(const QString& chosenFolder); // the default cache if `chosenFolder` is empty
void chooseCacheFolder(const QString& folder);
QString log();
QString changes(); // journals, and what undo needs
QString restorePoints();
QString pythons();   // not in the cache, since users' venvs depend on these
QString compilers(); // likewise
QString environments();
QString projects(); // for those that come as a zip or a git URL

QString wizard();
QString commandLine();
QString wslTools();
QString gpuHelper();
QString tool(const QString& name);

} // namespace gearcheck::locations
