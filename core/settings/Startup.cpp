#include "core/settings/Startup.h"

#include "core/platform/Locations.h"
#include "core/platform/Platform.h"
#include "core/settings/Language.h"
#include "core/settings/Settings.h"
#include "core/util/LogFile.h"

#include <QCoreApplication>

namespace gearcheck {

void startUp()
{
    platform::prepareProgram();
    QCoreApplication::setApplicationVersion(GEARCHECK_VERSION);
    logFile::open(locations::log());
    language::use(Settings::loadOrDefaults().language);
}

} // namespace gearcheck
