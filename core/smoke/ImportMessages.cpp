#include "core/findings/Messages.h"

namespace gearcheck {

const bool importMessages = registerMessages({
    //: %1: a module
    {"project-module-missing", QT_TRANSLATE_NOOP("Messages", "The project needs %1, which is not installed"),
     //: %2: a file and line
     QT_TRANSLATE_NOOP("Messages", "%2 leads to that import."), QT_TRANSLATE_NOOP("Messages", "Add the package %3."),
     Cause::PackageMismatch, Severity::Error},
    //: %1: a module
    {"project-module-unknown",
     QT_TRANSLATE_NOOP("Messages", "The project needs %1, and Gearcheck knows no package for it"),
     //: %2: a file and line
     QT_TRANSLATE_NOOP(
         "Messages",
         "%2 leads to that import. A package of the same name may be something else, so Gearcheck does not guess."),
     QT_TRANSLATE_NOOP("Messages", "Look it up in the project's README, and add it with --with."),
     Cause::PackageMismatch, Severity::Error},
    //: %1: a function or other name
    {"project-package-too-new", QT_TRANSLATE_NOOP("Messages", "A package is too new for the project: %1 fails"),
     QT_TRANSLATE_NOOP("Messages", "%2 leads to that import."),
     //: %3: a requirement, such as numpy<2
     QT_TRANSLATE_NOOP("Messages", "Install %3."), Cause::PackageMismatch, Severity::Error},
    //: %1: a module
    {"project-import-failed", QT_TRANSLATE_NOOP("Messages", "The project's %1 cannot be imported"),
     //: %2: a file and line
     QT_TRANSLATE_NOOP("Messages", "It fails at %2. The evidence has the error."),
     QT_TRANSLATE_NOOP("Messages", "Search the project's issues for that error."), Cause::Unknown, Severity::Error},
    //: %1: a module
    {"project-import-crashed", QT_TRANSLATE_NOOP("Messages", "Python crashed while it imported %1"),
     QT_TRANSLATE_NOOP("Messages", "The evidence has its last output."),
     QT_TRANSLATE_NOOP("Messages", "Search the project's issues for that error."), Cause::Unknown, Severity::Error},
    //: %1: a module
    {"project-import-slow", QT_TRANSLATE_NOOP("Messages", "Importing %1 had not finished when the time ran out"),
     QT_TRANSLATE_NOOP("Messages",
                       "It may download or compile something, so Gearcheck could not tell whether it works."),
     QT_TRANSLATE_NOOP("Messages", "Test again, with a longer --time-limit if need be."), Cause::Unknown,
     Severity::Warning},
    //: %1: the project
    {"project-side-modules", QT_TRANSLATE_NOOP("Messages", "Some other modules of %1 cannot be imported"),
     QT_TRANSLATE_NOOP("Messages",
                       "It starts without them. They may be for optional features; the evidence has each error."),
     QT_TRANSLATE_NOOP("Messages", "If you need one of them, add the package or optional group that its error names."),
     Cause::Unknown, Severity::Warning},
    {"project-folder-gone", QT_TRANSLATE_NOOP("Messages", "The project's folder is gone: %1"),
     QT_TRANSLATE_NOOP("Messages", "Its imports were not tested."),
     QT_TRANSLATE_NOOP("Messages", "If you have moved it, install the project into this environment again."),
     Cause::Unknown, Severity::Info},
    {"project-needs-older-set",
     QT_TRANSLATE_NOOP("Messages", "The project cannot work with any set that this GPU runs"),
     //: %1: a file and line; %2: a module; %3: a requirement, such as numpy<2
     QT_TRANSLATE_NOOP("Messages", "%1 leads to %2, which needs %3. No such release runs here."),
     QT_TRANSLATE_NOOP("Messages",
                       "Change that code, look for a newer version of the project, or use the CPU or an older GPU."),
     Cause::GpuTooNew, Severity::Error},
    {"project-needs-new-environment",
     QT_TRANSLATE_NOOP("Messages", "The project needs an older set than this environment can hold"),
     //: %1: a file and line; %2: a module; %3: a requirement, such as numpy<2
     QT_TRANSLATE_NOOP("Messages", "%1 leads to %2, which needs %3. That needs another Python."),
     //: %3: a requirement, such as numpy<2
     QT_TRANSLATE_NOOP("Messages", "Install the project into a new environment, with %3 as one more package."),
     Cause::PythonUnsupported, Severity::Error},
    //: %1: a requirement, such as numpy<2
    {"project-fix-failed", QT_TRANSLATE_NOOP("Messages", "Gearcheck could not install %1"),
     //: %2: a whole sentence
     QT_TRANSLATE_NOOP("Messages", "That might have fixed the imports. %2"),
     QT_TRANSLATE_NOOP("Messages", "The environment is as it was before that try. The evidence has the details."),
     Cause::PackageMismatch, Severity::Warning},
    //: %1: a requirement, such as numpy<2
    {"reason-project-fix", QT_TRANSLATE_NOOP("Messages", "Installing %1 may fix the project's imports.")},
});

} // namespace gearcheck
