#include "core/findings/Messages.h"

namespace gearcheck {

const bool compileMessages = registerMessages({
    //: %1: a package; %2: a host name
    {"review-ready-wheel", QT_TRANSLATE_NOOP("Messages", "%1 comes as a ready wheel from %2"),
     QT_TRANSLATE_NOOP("Messages", "Nothing is compiled for it. Its files are checked against the set and the GPU."),
     QT_TRANSLATE_NOOP("Messages", "Go on only if you may use those hosts."), Cause::Unknown, Severity::Info},
    //: %1: a package; %2: a host name
    {"review-wheels-out-of-reach", QT_TRANSLATE_NOOP("Messages", "Gearcheck could not look for wheels of %1 at %2"),
     QT_TRANSLATE_NOOP("Messages", "It has gone on to the next source."),
     QT_TRANSLATE_NOOP("Messages", "If a ready wheel would spare you a build, try again later or name a mirror."),
     Cause::Network, Severity::Info},
    {"review-extension-left-out", QT_TRANSLATE_NOOP("Messages", "%1 is left out"),
     QT_TRANSLATE_NOOP("Messages", "No ready wheel fits this set, and you have not agreed to a build."),
     QT_TRANSLATE_NOOP("Messages", "Agree only if you trust the project."), Cause::Unknown, Severity::Warning},
    //: %1: a list of packages
    {"review-compiled-here", QT_TRANSLATE_NOOP("Messages", "These are compiled on this computer: %1"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Their build code runs when you go on, for a minute or for hours. The result is kept for other environments."),
     QT_TRANSLATE_NOOP("Messages", "Go on only if you trust them."), Cause::Unknown, Severity::Info},
    {"review-builder", QT_TRANSLATE_NOOP("Messages", "A third party should have ready wheels of %1"),
     QT_TRANSLATE_NOOP("Messages", "They would spare you the build, but they do not come from the package's makers."),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck contacts it only if you agree."), Cause::Unknown, Severity::Info},
    //: %1: the compilers and their versions
    {"review-toolchain", QT_TRANSLATE_NOOP("Messages", "A compiler comes with this set: %1"),
     QT_TRANSLATE_NOOP("Messages", "Only environments that need it use it, and they share one copy."),
     QT_TRANSLATE_NOOP("Messages", "You need no CUDA toolkit and no administrator for it."), Cause::Unknown,
     Severity::Info},
    //: %1, %2: versions
    {"review-other-nvcc", QT_TRANSLATE_NOOP("Messages", "nvcc %2 takes the place of nvcc %1"),
     QT_TRANSLATE_NOOP("Messages", "Your conda channel does not have that release. PyTorch only warns of such a "
                                   "difference, but DeepSpeed may refuse it."),
     QT_TRANSLATE_NOOP("Messages", "If you need the first one, try again later or use another mirror."),
     Cause::ToolkitMismatch, Severity::Info},
    {"review-no-toolchain", QT_TRANSLATE_NOOP("Messages", "Your conda channel has no compiler for this set"),
     QT_TRANSLATE_NOOP("Messages", "The evidence names the releases of CUDA that Gearcheck looked for."),
     QT_TRANSLATE_NOOP("Messages", "Use another mirror of conda-forge, or install a CUDA toolkit from NVIDIA."),
     Cause::CompilerToolsMissing, Severity::Warning},
    {"audit-cpu-build", QT_TRANSLATE_NOOP("Messages", "This build of %1 has no GPU code"),
     QT_TRANSLATE_NOOP("Messages", "It was compiled for the CPU only."),
     QT_TRANSLATE_NOOP("Messages", "Install a build of it for this GPU, or rebuild it on this computer."),
     Cause::CpuBuild, Severity::Error},
});

} // namespace gearcheck
