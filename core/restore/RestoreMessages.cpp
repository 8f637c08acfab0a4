#include "core/findings/Messages.h"

namespace gearcheck {

const bool restoreMessages = registerMessages({
    {"restore-offered", QT_TRANSLATE_NOOP("Messages", "The packages of “%1” have changed since it worked"),
     //: %2 lists packages.
     QT_TRANSLATE_NOOP("Messages", "These are not as they were when it last passed its test: %2."),
     QT_TRANSLATE_NOOP("Messages", "Go back to when it worked. That needs no network, and can be undone."),
     Cause::PackageMismatch, Severity::Warning},
});

} // namespace gearcheck
