#include "core/workflow/Startup.h"

#include "core/system/Platform.h"
#include "core/workflow/Language.h"
#include "core/workflow/Settings.h"

#include <QCoreApplication>

namespace gearcheck {

void startUp()
{
    platform::prepareProgram();
    QCoreApplication::setApplicationVersion(GEARCHECK_VERSION);
    language::use(Settings::loadOrDefaults().language);
}

} // namespace gearcheck
