#include "core/findings/Messages.h"

namespace gearcheck {

const bool projectMessages = registerMessages({
    {"project-pins-changed", QT_TRANSLATE_NOOP("Messages", "No known set that runs here keeps the project's pins"),
     //: %1: a finding's title
     QT_TRANSLATE_NOOP("Messages",
                       "%1. Gearcheck took the nearest releases that run, which the project's code may not expect."),
     QT_TRANSLATE_NOOP("Messages", "Read the changed lines before you go on."), Cause::PackageMismatch,
     Severity::Warning},
    {"project-pins-for-nvcc",
     QT_TRANSLATE_NOOP("Messages", "The project's pins had to move, so that its CUDA code can be compiled"),
     QT_TRANSLATE_NOOP("Messages",
                       "Gearcheck has a compiler only for CUDA %1 and later, and took the nearest releases for that."),
     QT_TRANSLATE_NOOP("Messages", "Read the changed lines before you go on. If you have the older CUDA toolkit, "
                                   "choose the pinned framework yourself."),
     Cause::CompilerToolsMissing, Severity::Warning},
    {"project-needs-consent",
     QT_TRANSLATE_NOOP("Messages", "The project names other package sources, or code to build"),
     QT_TRANSLATE_NOOP("Messages", "Nothing is installed until you agree to its indexes. Its URLs, folders and "
                                   "source builds are left out until you agree to them."),
     QT_TRANSLATE_NOOP("Messages", "Agree only if you trust the project."), Cause::Unknown, Severity::Warning},
    {"project-lines-left-out", QT_TRANSLATE_NOOP("Messages", "Some of the project's lines cannot be installed"),
     QT_TRANSLATE_NOOP("Messages", "They name another conda channel, or ask for something that Gearcheck does not "
                                   "do. The project may not run without them."),
     QT_TRANSLATE_NOOP("Messages", "Read the lines that are left out, and install what you need by hand."),
     Cause::Unknown, Severity::Warning},
    {"project-hashes-dropped", QT_TRANSLATE_NOOP("Messages", "Some of the project's hashes no longer apply"),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck takes another version or build of those packages, so their files "
                                   "differ from the ones that the project lists."),
     QT_TRANSLATE_NOOP("Messages", "Read the changed lines before you go on."), Cause::Unknown, Severity::Warning},
    {"project-files-passed-over", QT_TRANSLATE_NOOP("Messages", "Optional groups that are not installed: %1"),
     QT_TRANSLATE_NOOP("Messages", "The project keeps them apart from its main list."),
     QT_TRANSLATE_NOOP("Messages", "To add one, tick it under “Optional groups”, or name it with --extra."),
     Cause::Unknown, Severity::Info},
    {"project-gpu-group", QT_TRANSLATE_NOOP("Messages", "The project has a group for GPUs: %1"),
     //: %2: a file
     QT_TRANSLATE_NOOP("Messages", "%2 lists it as optional, so it is not installed."),
     QT_TRANSLATE_NOOP("Messages", "To add it, tick it under “Optional groups”, or add --extra %1."), Cause::Unknown,
     Severity::Info},
    {"project-no-framework", QT_TRANSLATE_NOOP("Messages", "No framework was found in the project's files"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Its lists, notes and imports name none that Gearcheck knows. One of its packages may still bring one."),
     QT_TRANSLATE_NOOP("Messages", "Which framework does it use? Choose that too, unless it needs no GPU."),
     Cause::Unknown, Severity::Warning},
    //: %1: a module
    {"project-unknown-imports", QT_TRANSLATE_NOOP("Messages", "Gearcheck knows no package for: %1"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "The project imports this. One of its packages may provide it; Gearcheck never installs a guessed name."),
     QT_TRANSLATE_NOOP(
         "Messages", "The test after the install shows whether it is missing. If it is, look in the project's README."),
     Cause::Unknown, Severity::Info},
    //: %1: a file
    {"project-lock-unread", QT_TRANSLATE_NOOP("Messages", "%1 is not used"),
     QT_TRANSLATE_NOOP("Messages", "It is damaged, larger than 16 MB, or names no versions."),
     QT_TRANSLATE_NOOP("Messages", "To get the project's own versions, restore that file."), Cause::Unknown,
     Severity::Warning},
    {"project-code-unread", QT_TRANSLATE_NOOP("Messages", "The project's code has not been read yet"),
     QT_TRANSLATE_NOOP("Messages", "That takes a Python, which Gearcheck fetches for an install. The project's imports "
                                   "and setup.py may add packages."),
     QT_TRANSLATE_NOOP("Messages", "For the whole list, use install --dry-run."), Cause::Unknown, Severity::Info},
    {"project-submodules-empty", QT_TRANSLATE_NOOP("Messages", "The project's submodules are empty: %1"),
     QT_TRANSLATE_NOOP("Messages",
                       "A zip or a plain clone does not have their files, and the project may not run without them."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Give Gearcheck the project's git URL instead, or run “git submodule update --init --recursive” in a clone."),
     Cause::Unknown, Severity::Warning},
    //: %1, %2: frameworks
    {"project-framework-on-cpu", QT_TRANSLATE_NOOP("Messages", "%1 runs on the CPU, so that %2 can use the GPU"),
     //: %2: a framework
     QT_TRANSLATE_NOOP(
         "Messages",
         "The project mostly uses %2. Having both on the GPU would take other versions or WSL2, or cannot be done."),
     //: %3: a framework
     QT_TRANSLATE_NOOP("Messages", "To have it on the GPU all the same, choose %3 as well as the project."),
     Cause::Unknown, Severity::Info},
    //: %1: a date
    {"project-dated", QT_TRANSLATE_NOOP("Messages", "Unpinned packages are taken as of %1"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Those are the releases that the project's code was written for. Only what your GPU needs is newer."),
     QT_TRANSLATE_NOOP("Messages", "For today's releases, use --as-of today."), Cause::Unknown, Severity::Info},
    {"project-undated", QT_TRANSLATE_NOOP("Messages", "Unpinned packages are taken as of today"),
     QT_TRANSLATE_NOOP("Messages", "The package sources have no set for the project's own date, %1."),
     QT_TRANSLATE_NOOP("Messages", "If the project's imports fail, Gearcheck looks for older releases."),
     Cause::Unknown, Severity::Info},
    //: %1, %2: Python versions
    {"project-other-python", QT_TRANSLATE_NOOP("Messages", "Python %1 takes the place of %2"),
     //: %2: a Python version; %3: a package
     QT_TRANSLATE_NOOP("Messages", "%3 has no wheel for Python %2."),
     QT_TRANSLATE_NOOP("Messages", "To keep another Python, choose it yourself."), Cause::Unknown, Severity::Info},
    {"project-pins-moved", QT_TRANSLATE_NOOP("Messages", "Some of the project's pins had to move: %1"),
     QT_TRANSLATE_NOOP("Messages",
                       "They conflict with the set that runs here, or have no wheel for its Python. The others stay."),
     QT_TRANSLATE_NOOP("Messages", "Read the changed lines before you go on."), Cause::PackageMismatch,
     Severity::Warning},
    //: %1: a package
    {"project-imports-dropped", QT_TRANSLATE_NOOP("Messages", "Left out: %1"),
     QT_TRANSLATE_NOOP("Messages",
                       "The project imports this and lists it nowhere, and no release of it fits the other packages."),
     QT_TRANSLATE_NOOP("Messages", "The test after the install shows whether the project needs it."),
     Cause::PackageMismatch, Severity::Warning},

    {"reason-project-runs", QT_TRANSLATE_NOOP("Messages", "The project's framework versions can run here.")},
    //: %1: a file
    {"reason-project-lock", QT_TRANSLATE_NOOP("Messages", "The versions in %1 are kept where they run here.")},
    //: %1: a date
    {"reason-project-date",
     QT_TRANSLATE_NOOP("Messages", "Unpinned packages are taken as of %1, to suit the age of the project.")},
    {"reason-line-overruled", QT_TRANSLATE_NOOP("Messages", "Your own request takes its place.")},
    {"reason-line-nearest",
     QT_TRANSLATE_NOOP("Messages", "No known set that runs here has that version. This is the nearest.")},
    {"reason-line-build", QT_TRANSLATE_NOOP("Messages", "Gearcheck picks the build for this machine.")},
    {"reason-line-own-index", QT_TRANSLATE_NOOP("Messages", "Gearcheck picks the index that has the right build.")},
    {"reason-line-source", QT_TRANSLATE_NOOP("Messages", "It names another source of packages.")},
    {"reason-line-untrusted-source",
     QT_TRANSLATE_NOOP("Messages", "It decides where packages come from, so nothing is installed until you agree.")},
    {"reason-line-pypi", QT_TRANSLATE_NOOP("Messages", "Your own package index stands for PyPI.")},
    {"reason-line-not-editable",
     QT_TRANSLATE_NOOP(
         "Messages",
         "Only a folder can be editable, so a copy is installed. To edit it, clone it and name the folder.")},
    {"reason-line-has-own-source",
     QT_TRANSLATE_NOOP("Messages", "The project takes this package from a source of its own.")},
    {"reason-line-conda-forge",
     QT_TRANSLATE_NOOP("Messages", "It is not known to be the same package on PyPI, so it comes from conda-forge.")},
    {"reason-line-other-channel",
     QT_TRANSLATE_NOOP("Messages", "It names a conda channel that Gearcheck does not use.")},
    {"reason-line-maybe-other-channel",
     QT_TRANSLATE_NOOP("Messages",
                       "It may come from one of the project's other conda channels, which Gearcheck does not use.")},
    {"reason-line-unsupported", QT_TRANSLATE_NOOP("Messages", "Gearcheck cannot install this as it is written.")},
    {"reason-line-newest-alternative",
     QT_TRANSLATE_NOOP("Messages", "pip cannot choose among alternatives, so the newest is taken.")},
    //: %1: a whole sentence
    {"reason-line-hash-dropped", QT_TRANSLATE_NOOP("Messages", "%1 Its hash no longer applies.")},
    {"reason-line-direct",
     QT_TRANSLATE_NOOP("Messages", "It comes from a URL or folder, and may run its own build code.")},
    {"reason-line-build-folder",
     QT_TRANSLATE_NOOP("Messages", "That folder is on the computer where conda built the package.")},
    {"reason-line-in-set", QT_TRANSLATE_NOOP("Messages", "The set brings its own.")},
    {"reason-line-conda", QT_TRANSLATE_NOOP("Messages", "It is a program, and comes from conda-forge.")},
    {"reason-line-system-library",
     QT_TRANSLATE_NOOP("Messages", "It is not a Python package, and the wheels bring what they need.")},
    {"reason-line-as-wheel", QT_TRANSLATE_NOOP("Messages", "It is taken as a wheel, so that it fits the set.")},
    {"reason-line-loosened", QT_TRANSLATE_NOOP("Messages", "Its pin does not fit the set that runs here.")},
    {"reason-line-contradicts", QT_TRANSLATE_NOOP("Messages", "It contradicts an earlier line.")},
    {"reason-line-needs-linux", QT_TRANSLATE_NOOP("Messages", "It needs Linux.")},
    {"reason-line-needs-windows", QT_TRANSLATE_NOOP("Messages", "It is for Windows only.")},
    {"reason-line-needs-compiler", QT_TRANSLATE_NOOP("Messages", "It has no wheel, and needs a compiler.")},
    {"reason-line-no-wheel", QT_TRANSLATE_NOOP("Messages", "It has no wheel, so its build code would run.")},
    {"reason-line-wheel-only",
     QT_TRANSLATE_NOOP("Messages", "Until you agree to a build, it is installed only if there is a ready wheel.")},
    {"reason-line-toolchain", QT_TRANSLATE_NOOP("Messages", "Gearcheck looks for the nvcc that fits the set instead.")},
    {"reason-line-marker", QT_TRANSLATE_NOOP("Messages", "It is for another system or Python.")},
    {"reason-line-channel", QT_TRANSLATE_NOOP("Messages", "Gearcheck uses conda-forge and your package index.")},
    {"reason-line-option", QT_TRANSLATE_NOOP("Messages", "Gearcheck does not follow this setting.")},
    {"reason-line-itself",
     QT_TRANSLATE_NOOP(
         "Messages",
         "The project is a package itself. Installing it runs its build code, and gives you its commands.")},
    {"reason-line-imported", QT_TRANSLATE_NOOP("Messages", "No list names it, but the project imports it.")},
    {"reason-line-removed-name",
     QT_TRANSLATE_NOOP("Messages", "Later releases lack a name that the project imports here.")},
    {"reason-line-hint-taken", QT_TRANSLATE_NOOP("Messages", "No list says this, but the project's notes do.")},
    {"reason-line-hint",
     QT_TRANSLATE_NOOP("Messages", "Only the project's notes name it, and its main code does not import it.")},
    {"reason-line-gpu-twin", QT_TRANSLATE_NOOP("Messages", "This is the same package, built for the GPU.")},
    {"reason-line-overridden", QT_TRANSLATE_NOOP("Messages", "The project's override takes its place.")},
});

} // namespace gearcheck
