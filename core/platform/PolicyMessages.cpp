#include "core/findings/Messages.h"

namespace gearcheck {

const bool policyMessages = registerMessages({
    {"install-blocked-by-app-control",
     QT_TRANSLATE_NOOP("Messages", "Smart App Control has blocked a program that Gearcheck needs"),
     QT_TRANSLATE_NOOP("Messages", "It refuses files that are neither signed nor known to Microsoft. On a company's "
                                   "computer, an App Control policy does the same. Reinstalling does not help."),
     QT_TRANSLATE_NOOP("Messages", "Install inside WSL2, or ask your IT to allow the program. Turning off Smart App "
                                   "Control also works, but lowers your protection."),
     Cause::BrokenBuild, Severity::Warning},
    {"install-blocked-by-group-policy",
     QT_TRANSLATE_NOOP("Messages", "A group policy has blocked a program that Gearcheck needs"),
     QT_TRANSLATE_NOOP("Messages", "AppLocker or a software restriction policy does not allow it. Reinstalling "
                                   "does not help."),
     QT_TRANSLATE_NOOP("Messages", "Ask your IT to allow the programs in Gearcheck's folders."), Cause::BrokenBuild,
     Severity::Warning},
});

} // namespace gearcheck
