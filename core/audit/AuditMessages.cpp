#include "core/findings/Messages.h"

namespace gearcheck {

const bool auditMessages = registerMessages({
    // %1 is a package with its version
    //: %1: a package; %2: a CUDA version; %3: a driver version
    {"audit-needs-driver", QT_TRANSLATE_NOOP("Messages", "%1 needs CUDA %2, which driver %3 cannot run"),
     QT_TRANSLATE_NOOP("Messages", "It would install, but could not use the GPU."),
     //: %4: a driver version
     QT_TRANSLATE_NOOP("Messages", "Update the driver to %4 or later, from https://www.nvidia.com/drivers."),
     Cause::DriverTooOld, Severity::Error},
    //: %1: a package; %2: a CUDA version; %3: a GPU's name
    {"audit-cuda-lacks-gpu", QT_TRANSLATE_NOOP("Messages", "%1 needs CUDA %2, which does not support the %3"),
     QT_TRANSLATE_NOOP("Messages", "It would install, but could not use the GPU."),
     QT_TRANSLATE_NOOP("Messages", "Ask for a release that is made for another CUDA, or install it for the CPU."),
     Cause::GpuTooOld, Severity::Error},
    //: %1, %2: packages
    {"audit-two-cudas", QT_TRANSLATE_NOOP("Messages", "%1 and %2 need different versions of CUDA"),
     //: %3, %4: packages
     QT_TRANSLATE_NOOP("Messages", "They bring %3 and %4, which write to the same files."),
     QT_TRANSLATE_NOOP("Messages", "Give each its own environment, or run one of them on the CPU."),
     Cause::DuplicateRuntime, Severity::Error},
    {"audit-placeholder", QT_TRANSLATE_NOOP("Messages", "%1 is a placeholder with no working code"),
     QT_TRANSLATE_NOOP("Messages", "Its makers publish the real one under another name or on another index."),
     QT_TRANSLATE_NOOP("Messages", "Look up the right name or index in the package's own instructions."),
     Cause::PackageMismatch, Severity::Error},
    {"audit-pre-release", QT_TRANSLATE_NOOP("Messages", "%1 is a pre-release"),
     //: %2: a version
     QT_TRANSLATE_NOOP("Messages",
                       "The newest release is %2, which has no wheel here or does not fit the other packages."),
     QT_TRANSLATE_NOOP("Messages", "Give it an environment of its own, or name the version that you want."),
     Cause::PackageMismatch, Severity::Warning},
    {"audit-far-behind", QT_TRANSLATE_NOOP("Messages", "%1 is far behind its newest release"),
     QT_TRANSLATE_NOOP("Messages",
                       "The newest release is %2, which has no wheel here or does not fit the other packages."),
     QT_TRANSLATE_NOOP("Messages", "Give it an environment of its own, or name the version that you want."),
     Cause::PackageMismatch, Severity::Warning},

    // %1 and %2 are names
    {"audit-same-files", QT_TRANSLATE_NOOP("Messages", "%1 and %2 write to the same files"),
     QT_TRANSLATE_NOOP("Messages", "The one that is installed last wins, and removing either breaks the other."),
     QT_TRANSLATE_NOOP("Messages", "Leave one of them out if you can."), Cause::DuplicateRuntime, Severity::Warning},
    //: %1, %2: packages
    {"audit-omitted", QT_TRANSLATE_NOOP("Messages", "%1 is left out, because %2 supplies the same files"),
     QT_TRANSLATE_NOOP("Messages", "Installing both could lose the GPU."),
     QT_TRANSLATE_NOOP("Messages", "pip will list it as missing. Do not install it."), Cause::Harmless, Severity::Info},

    // %1 is a package, and %2 the title of another finding
    {"audit-unfit-dependency", QT_TRANSLATE_NOOP("Messages", "Another package brings in %1, which may not use the GPU"),
     //: %2: a whole sentence
     QT_TRANSLATE_NOOP("Messages", "It could not join the matched set. %2."),
     QT_TRANSLATE_NOOP("Messages", "Give that package an environment of its own."), Cause::PackageMismatch,
     Severity::Warning},

    // %1 is the title of another finding
    //: %1: the problem with the first choice
    {"audit-chose-again", QT_TRANSLATE_NOOP("Messages", "Other releases were chosen: %1"),
     QT_TRANSLATE_NOOP("Messages", "The evidence has the limits that Gearcheck added."),
     QT_TRANSLATE_NOOP("Messages", "Read the list before you go on."), Cause::Harmless, Severity::Info},
});

} // namespace gearcheck
