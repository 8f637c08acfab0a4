#include "core/findings/Messages.h"

namespace gearcheck {

const bool transactionMessages = registerMessages({
    {"review-python-running", QT_TRANSLATE_NOOP("Messages", "A Python is running in this environment"),
     QT_TRANSLATE_NOOP("Messages", "It has none of the changing files open, but would mix old code with new."),
     QT_TRANSLATE_NOOP("Messages", "Close it, or restart it after the install."), Cause::EnvBusy, Severity::Warning},
    {"install-recovered", QT_TRANSLATE_NOOP("Messages", "Gearcheck put %1 back as it was"),
     QT_TRANSLATE_NOOP("Messages", "A change there was cut off, as by a crash or a power cut."),
     QT_TRANSLATE_NOOP("Messages", "Install again if you still want it. What was downloaded is kept."), Cause::Unknown,
     Severity::Info},
    {"install-unfinished", QT_TRANSLATE_NOOP("Messages", "A change of %1 was cut off, and is not yet taken back"),
     QT_TRANSLATE_NOOP("Messages", "The evidence says what is in the way."),
     QT_TRANSLATE_NOOP("Messages",
                       "Close the programs that use it and undo that change. Gearcheck first says what would be lost."),
     Cause::EnvBusy, Severity::Error},
});

} // namespace gearcheck
