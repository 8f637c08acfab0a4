#include "core/findings/Messages.h"

namespace gearcheck {

const bool environmentMessages = registerMessages({
    {"vc-runtime-missing", QT_TRANSLATE_NOOP("Messages", "The Visual C++ runtime is missing"),
     QT_TRANSLATE_NOOP("Messages", "Frameworks need this part of Windows, which a new computer may not have."),
     QT_TRANSLATE_NOOP("Messages", "Install it from https://aka.ms/vc14/vc_redist.x64.exe and check again."),
     Cause::VcRuntime, Severity::Error},
    {"vc-runtime-old", QT_TRANSLATE_NOOP("Messages", "The Visual C++ runtime is too old"),
     QT_TRANSLATE_NOOP("Messages", "Version %1 is installed. Current frameworks crash on versions before %2."),
     QT_TRANSLATE_NOOP("Messages", "Update it from https://aka.ms/vc14/vc_redist.x64.exe and check again."),
     Cause::VcRuntime, Severity::Error},
    {"vc-runtime-old-copy", QT_TRANSLATE_NOOP("Messages", "This Python has an old Visual C++ runtime of its own"),
     QT_TRANSLATE_NOOP("Messages", "It loads version %1. Current frameworks crash on versions before %2."),
     QT_TRANSLATE_NOOP("Messages", "Set up a new environment."), Cause::VcRuntime, Severity::Error, FixedBy::Copy},

    // Installed frameworks. %1 is the framework, %2 the card, %3 the build's CUDA
    //: %1: a framework
    {"build-for-newer-cards", QT_TRANSLATE_NOOP("Messages", "This %1 was built for newer GPUs"),
     //: %2: a GPU's name; %3: a CUDA version
     QT_TRANSLATE_NOOP("Messages", "Its CUDA %3 build has no code for the %2."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the build that runs on this GPU."), Cause::GpuTooOld,
     Severity::Error, FixedBy::Install},
    //: %1: a framework
    {"build-for-older-cards", QT_TRANSLATE_NOOP("Messages", "This %1 was built for older GPUs"),
     QT_TRANSLATE_NOOP("Messages", "Its CUDA %3 build has no code for the %2."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the build that runs on this GPU."), Cause::GpuTooNew,
     Severity::Error, FixedBy::Install},
    //: %1: a framework
    {"build-needs-driver", QT_TRANSLATE_NOOP("Messages", "This %1 needs a newer driver"),
     //: %3: a CUDA version; %4, %5: driver versions
     QT_TRANSLATE_NOOP("Messages", "Its CUDA %3 build needs driver %4 or later, and this computer has %5."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Update the driver from https://www.nvidia.com/drivers, or let Gearcheck install a build for this one."),
     Cause::DriverTooOld, Severity::Error, FixedBy::Install},
    {"build-needs-driver-for-ptx", QT_TRANSLATE_NOOP("Messages", "This %1 needs a newer driver"),
     //: %2: a GPU's name; %4, %5: driver versions
     QT_TRANSLATE_NOOP("Messages", "Some or all of its kernels reach the %2 only as PTX. Compiling that takes "
                                   "driver %4 or later, and this computer has %5."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Update the driver from https://www.nvidia.com/drivers, or let Gearcheck install a build for this one."),
     Cause::DriverTooOld, Severity::Error, FixedBy::Install},
    //: %1: a framework
    {"build-cpu-only", QT_TRANSLATE_NOOP("Messages", "This %1 cannot use a GPU"),
     //: %2: a GPU's name
     QT_TRANSLATE_NOOP("Messages", "It is the CPU-only build, so the %2 stays idle."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the build that runs on this GPU."), Cause::CpuBuild,
     Severity::Warning, FixedBy::Install},
    {"build-unknown", QT_TRANSLATE_NOOP("Messages", "Gearcheck could not tell about this build of %1"),
     //: %2: a GPU's name
     QT_TRANSLATE_NOOP("Messages", "Neither its files nor the catalog say whether it runs on the %2."),
     QT_TRANSLATE_NOOP("Messages", "Run the test to find out."), Cause::Unknown, Severity::Info},
    {"env-unreadable", QT_TRANSLATE_NOOP("Messages", "The environment “%1” could not be read"),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck could not tell what is installed there."),
     QT_TRANSLATE_NOOP("Messages", "Check that the folder exists and that you may read it."), Cause::Unknown,
     Severity::Warning},
    {"env-no-python", QT_TRANSLATE_NOOP("Messages", "The environment “%1” has lost its Python"),
     QT_TRANSLATE_NOOP("Messages",
                       "The Python that it was made from was moved, removed or replaced by another version."),
     QT_TRANSLATE_NOOP("Messages", "Set up a new environment."), Cause::WrongInterpreter, Severity::Warning,
     FixedBy::Install},

    //: %1: a framework
    {"build-cpu-helper", QT_TRANSLATE_NOOP("Messages", "%1 runs on the CPU here"),
     //: %2: a GPU's name
     QT_TRANSLATE_NOOP("Messages",
                       "That is often intended, where another framework in the environment does the work on the %2."),
     QT_TRANSLATE_NOOP("Messages", "If this one should use the GPU too, let Gearcheck install its CUDA build."),
     Cause::CpuBuild, Severity::Info, FixedBy::NewSetup},
    //: %1: a framework
    {"build-none-for-windows", QT_TRANSLATE_NOOP("Messages", "This %1 has no build for GPUs on Windows"),
     //: %2: a GPU's name
     QT_TRANSLATE_NOOP(
         "Messages", "Its makers publish only a CPU build for Windows, so the %2 stays idle. No toolkit changes that."),
     QT_TRANSLATE_NOOP("Messages", "Set it up in WSL2, where the Linux build uses the GPU."), Cause::WindowsUnsupported,
     Severity::Warning, FixedBy::Install},
    //: %1: a framework
    {"build-cudnn-for-newer-cards", QT_TRANSLATE_NOOP("Messages", "The cuDNN that %1 loads was built for newer GPUs"),
     //: %2: a GPU's name; %3: a version
     QT_TRANSLATE_NOOP("Messages", "cuDNN %3 has no code for the %2, although the framework itself has."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the build that runs on this GPU."), Cause::GpuTooOld,
     Severity::Error, FixedBy::Install},
    //: %1: a framework; %2: a GPU's name
    {"build-through-ptx", QT_TRANSLATE_NOOP("Messages", "This %1 has no ready code for the %2"),
     QT_TRANSLATE_NOOP("Messages",
                       "The driver has to compile it, so the first run is slow, and some builds fail at it."),
     QT_TRANSLATE_NOOP("Messages", "Run the test to find out."), Cause::Unknown, Severity::Info},
    //: %1: a framework; %2: a version
    {"build-broken", QT_TRANSLATE_NOOP("Messages", "%1 %2 is a known broken build"),
     QT_TRANSLATE_NOOP("Messages", "It is known to fail on this system, with the error in the evidence."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install a release that works."), Cause::BrokenBuild, Severity::Error,
     FixedBy::Install},
    //: %1: a framework; %2: a GPU's name
    {"build-broken-on-card", QT_TRANSLATE_NOOP("Messages", "This %1 is known to fail on the %2"),
     QT_TRANSLATE_NOOP("Messages",
                       "It works on other GPUs. The evidence has the error with which it fails on this one."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install a release that works."), Cause::BrokenBuild, Severity::Error,
     FixedBy::Install},
    {"build-unreadable", QT_TRANSLATE_NOOP("Messages", "Gearcheck could not tell whether %1 is intact"),
     QT_TRANSLATE_NOOP("Messages", "One of its libraries is damaged, cut short, or only in the cloud."),
     QT_TRANSLATE_NOOP("Messages", "Reinstall the package that holds the file in the evidence."), Cause::Unknown,
     Severity::Warning, FixedBy::Reinstall},

    // Compiled extensions. %1 is the framework, %2 the extension
    //: %1: a framework; %2: a package
    {"extension-abi", QT_TRANSLATE_NOOP("Messages", "%2 was compiled with another C++ ABI than this %1"),
     QT_TRANSLATE_NOOP("Messages", "The two name C++ strings differently, so loading it ends in “undefined symbol”."),
     //: %3: 0 or 1
     QT_TRANSLATE_NOOP("Messages", "Rebuild it with -D_GLIBCXX_USE_CXX11_ABI=%3, or install its wheel for that ABI."),
     Cause::CxxAbi, Severity::Error, FixedBy::NewSetup},
    //: %1: a framework; %2: a package
    {"extension-other-release", QT_TRANSLATE_NOOP("Messages", "%2 was compiled for another release of %1"),
     QT_TRANSLATE_NOOP(
         "Messages", "It calls a function that this release does not have, so loading it ends in “undefined symbol”."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Install its wheel for this release, or rebuild it with pip's --no-cache-dir and --no-build-isolation."),
     Cause::CxxAbi, Severity::Error, FixedBy::NewSetup},
    //: %1: a framework; %2: a package
    {"extension-needs-newer", QT_TRANSLATE_NOOP("Messages", "%2 needs a newer %1"),
     QT_TRANSLATE_NOOP("Messages",
                       "It calls a function that later releases added, so loading it ends in “undefined symbol”."),
     //: %1: a framework; %2: a package
     QT_TRANSLATE_NOOP("Messages", "Install an older release of %2, or a newer %1."), Cause::PackageMismatch,
     Severity::Error, FixedBy::NewSetup},
    //: %1: a framework; %2: a package
    {"extension-needs-cuda-build", QT_TRANSLATE_NOOP("Messages", "%2 needs a CUDA build of %1"),
     //: %1: a framework; %2: a package
     QT_TRANSLATE_NOOP("Messages", "This %1 is the CPU build, so the compiled part of %2 cannot be loaded."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the CUDA build, or install the CPU build of %2."),
     Cause::PackageMismatch, Severity::Error, FixedBy::NewSetup},
    //: %2: a package; %3: a GPU's name
    {"extension-no-code", QT_TRANSLATE_NOOP("Messages", "%2 has no code for the %3"),
     //: %1: a framework
     QT_TRANSLATE_NOOP("Messages", "It was compiled for other GPUs, so its own functions fail although %1 works."),
     QT_TRANSLATE_NOOP("Messages", "Install a build of it for this GPU, or rebuild it on this computer."),
     Cause::ArchUnsupported, Severity::Error, FixedBy::NewSetup},

    // Any package that uses CUDA. %1 is the package, %2 the card
    //: %1: a package; %2: a GPU's name
    {"extension-for-other-cards", QT_TRANSLATE_NOOP("Messages", "%1 has no code for the %2"),
     QT_TRANSLATE_NOOP("Messages", "It was compiled for other GPUs, so it cannot use this one."),
     QT_TRANSLATE_NOOP("Messages", "Install a release of it that supports this GPU."), Cause::ArchUnsupported,
     Severity::Warning, FixedBy::NewSetup},
    {"extension-needs-driver", QT_TRANSLATE_NOOP("Messages", "%1 needs a newer driver"),
     //: %2: a GPU's name; %3, %4: driver versions
     QT_TRANSLATE_NOOP("Messages", "To use the %2 it needs driver %3 or later, and this computer has %4."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Update the driver from https://www.nvidia.com/drivers, or install a build of %1 for an older CUDA."),
     Cause::DriverTooOld, Severity::Warning, FixedBy::NewSetup},
    {"extension-part-needs-driver", QT_TRANSLATE_NOOP("Messages", "A part of %1 needs a newer driver"),
     //: %2: a GPU's name; %3, %4: driver versions
     QT_TRANSLATE_NOOP(
         "Messages", "To use the %2, the library in the evidence needs driver %3 or later, and this computer has %4."),
     QT_TRANSLATE_NOOP("Messages", "Update the driver from https://www.nvidia.com/drivers."), Cause::DriverTooOld,
     Severity::Warning, FixedBy::NewSetup},
    {"extension-other-cuda", QT_TRANSLATE_NOOP("Messages", "%1 has no library named for CUDA %2"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "It chooses its library by PyTorch's CUDA. Unless this release can take another, it does not use the GPU."),
     QT_TRANSLATE_NOOP("Messages", "If it warns or fails at import, install its newest release."), Cause::Unknown,
     Severity::Info},
    {"extension-goes-without", QT_TRANSLATE_NOOP("Messages", "%1 runs without its compiled part"),
     QT_TRANSLATE_NOOP("Messages", "That part is optional, and does not fit this framework or GPU."),
     QT_TRANSLATE_NOOP("Messages", "Nothing is needed, unless your program calls those functions."), Cause::Harmless,
     Severity::Info},
    {"extension-library-missing", QT_TRANSLATE_NOOP("Messages", "%1 cannot find a CUDA library"),
     //: %2: a GPU's name; %3: a library
     QT_TRANSLATE_NOOP("Messages", "To use the %2 it needs %3. Other CUDA versions do not stand in for it."),
     QT_TRANSLATE_NOOP("Messages",
                       "Install the build of %1 for this environment's CUDA, or the package that has that library."),
     Cause::CudaLibraryMissing, Severity::Warning, FixedBy::NewSetup},

    // NVIDIA's libraries. %1 is the framework, %2 the files
    {"library-missing", QT_TRANSLATE_NOOP("Messages", "%1 cannot find its CUDA libraries"),
     //: %2: a list of libraries
     QT_TRANSLATE_NOOP("Messages", "It needs %2. Other CUDA versions do not stand in for these."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install a set that brings them."), Cause::CudaLibraryMissing,
     Severity::Error, FixedBy::Reinstall},
    {"library-cudnn-missing", QT_TRANSLATE_NOOP("Messages", "%1 cannot find cuDNN"),
     //: %2: a list of libraries
     QT_TRANSLATE_NOOP("Messages", "It needs %2. Another major version does not stand in for it."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install a set that brings it."), Cause::CudnnMissing, Severity::Error,
     FixedBy::Reinstall},
    {"library-unreachable", QT_TRANSLATE_NOOP("Messages", "%1 does not look where its CUDA libraries are"),
     //: %2: a list of libraries
     QT_TRANSLATE_NOOP("Messages", "The environment has %2, but not in a folder that is searched."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck link them into place."), Cause::CudaLibraryMissing, Severity::Error,
     FixedBy::Install},
    {"library-cudnn-unreachable", QT_TRANSLATE_NOOP("Messages", "%1 does not look where its cuDNN is"),
     QT_TRANSLATE_NOOP("Messages", "The environment has %2, but not in a folder that is searched."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck link it into place."), Cause::CudnnMissing, Severity::Error,
     FixedBy::Install},
    {"library-needs-preload", QT_TRANSLATE_NOOP("Messages", "%1 falls back to the CPU unless a program helps it"),
     //: %2: a list of libraries
     QT_TRANSLATE_NOOP("Messages", "The environment has %2, but not in a folder that is searched. A program finds "
                                   "them only if it first calls onnxruntime.preload_dlls() or imports PyTorch."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck link them into place."), Cause::CudaLibraryMissing, Severity::Warning,
     FixedBy::Install},
    {"library-optional-missing", QT_TRANSLATE_NOOP("Messages", "Parts of %1 cannot find their libraries"),
     //: %2: a list of libraries
     QT_TRANSLATE_NOOP("Messages", "It uses the GPU, but functions that need %2 fail."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install a set that brings them."), Cause::CudaLibraryMissing,
     Severity::Warning, FixedBy::Reinstall},
    {"library-depends-on-activation",
     QT_TRANSLATE_NOOP("Messages", "Gearcheck could not tell whether %1 finds its libraries"),
     //: %2: a list of libraries
     QT_TRANSLATE_NOOP("Messages", "It needs %2. The environment's activation scripts change the library path, and "
                                   "a check does not run them."),
     QT_TRANSLATE_NOOP("Messages", "Start Gearcheck from a terminal in which the environment is active."),
     Cause::Unknown, Severity::Info},
    {"library-outside-wins", QT_TRANSLATE_NOOP("Messages", "%1 loads libraries from outside its environment"),
     //: %2: a list of libraries
     QT_TRANSLATE_NOOP(
         "Messages",
         "A folder on the search path has its own %2, which wins over the copy installed with the framework."),
     QT_TRANSLATE_NOOP("Messages", "Take that folder out of the search path, then start Gearcheck again."),
     Cause::LibraryShadowed, Severity::Warning},
    {"library-cudnn-too-old", QT_TRANSLATE_NOOP("Messages", "%1 finds a cuDNN that is too old"),
     //: %2, %3: versions
     QT_TRANSLATE_NOOP("Messages", "It loads cuDNN %2, and needs %3 or later."),
     QT_TRANSLATE_NOOP("Messages",
                       "Let Gearcheck install the matching set, and keep other copies off the search path."),
     Cause::CudnnMismatch, Severity::Error, FixedBy::Install},

    // Compilers
    {"compiler-ptxas-too-old", QT_TRANSLATE_NOOP("Messages", "%1 finds a CUDA assembler that is too old"),
     //: %2, %3: versions
     QT_TRANSLATE_NOOP("Messages", "It calls ptxas %2 to compile every computation, and needs %3 or later."),
     QT_TRANSLATE_NOOP("Messages", "Put a newer toolkit's bin folder before the old one in PATH."), Cause::PtxasTooOld,
     Severity::Error, FixedBy::Install},
    {"compiler-ptxas-unsuited", QT_TRANSLATE_NOOP("Messages", "%1 finds an old CUDA assembler"),
     //: %2, %3: versions
     QT_TRANSLATE_NOOP("Messages", "With XLA it calls ptxas %2, and versions before %3 compile some code wrongly."),
     QT_TRANSLATE_NOOP("Messages", "Put a newer toolkit's bin folder before the old one in PATH."), Cause::PtxasTooOld,
     Severity::Warning, FixedBy::NewSetup},
    //: %1: a framework; %3: a GPU's name
    {"compiler-ptxas-before-card", QT_TRANSLATE_NOOP("Messages", "%1 finds a CUDA assembler older than the %3"),
     QT_TRANSLATE_NOOP("Messages", "ptxas %2 does not know this GPU, so compiling is slow or fails."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the build that runs on this GPU."), Cause::PtxasTooOld,
     Severity::Warning, FixedBy::Install},
    //: %1: a framework; %3: a GPU's name
    {"compiler-ptxas-after-card", QT_TRANSLATE_NOOP("Messages", "%1 finds a CUDA assembler that has dropped the %3"),
     QT_TRANSLATE_NOOP("Messages", "ptxas %2 no longer compiles for this GPU, so compiled computations fail."),
     QT_TRANSLATE_NOOP("Messages",
                       "Let Gearcheck install a set that brings its own, or take that toolkit out of PATH."),
     Cause::ToolkitMismatch, Severity::Warning, FixedBy::Install},
    {"compiler-no-ptxas", QT_TRANSLATE_NOOP("Messages", "%1 cannot find the CUDA assembler"),
     QT_TRANSLATE_NOOP("Messages",
                       "It calls ptxas to compile its computations, and there is none in the environment or on PATH."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install a set that brings it."), Cause::CompilerToolsMissing,
     Severity::Warning, FixedBy::Install},
    {"compiler-missing", QT_TRANSLATE_NOOP("Messages", "%1 cannot compile its kernels"),
     //: %2: a program
     QT_TRANSLATE_NOOP("Messages", "It builds them at first use, and %2 was not found."),
     QT_TRANSLATE_NOOP("Messages",
                       "Install a CUDA toolkit of the framework's major version, and a C++ compiler that it accepts."),
     Cause::CompilerToolsMissing, Severity::Warning, FixedBy::NewSetup},
    {"compiler-no-python-headers", QT_TRANSLATE_NOOP("Messages", "Triton cannot compile its kernels"),
     QT_TRANSLATE_NOOP("Messages", "It needs the folders include and libs, which this embedded Python lacks."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck add them."), Cause::HostCompiler, Severity::Warning,
     FixedBy::Install},
    //: %1: a version; %2: a compiler and its version
    {"compiler-host", QT_TRANSLATE_NOOP("Messages", "nvcc %1 does not accept %2"),
     //: %3: the accepted compilers, such as “GCC ≤ 13”
     QT_TRANSLATE_NOOP("Messages", "It needs %3, so building a CUDA extension fails."),
     QT_TRANSLATE_NOOP("Messages", "Install a compiler that it accepts, or a toolkit that accepts this one."),
     Cause::HostCompiler, Severity::Warning},
    {"compiler-other-cuda", QT_TRANSLATE_NOOP("Messages", "nvcc %1 does not match this PyTorch"),
     QT_TRANSLATE_NOOP("Messages",
                       "PyTorch was built with CUDA %2, and refuses to build extensions with another major version."),
     QT_TRANSLATE_NOOP("Messages", "Install an nvcc for CUDA %2, and point CUDA_HOME at it."), Cause::ToolkitMismatch,
     Severity::Warning, FixedBy::NewSetup},

    // Packages
    //: %1: a framework; %2: a version
    {"package-numpy-major", QT_TRANSLATE_NOOP("Messages", "This %1 does not work with NumPy %2"),
     //: %3: a range of versions, such as <2
     QT_TRANSLATE_NOOP("Messages", "Its compiled code needs numpy%3."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the matching set."), Cause::NumpyIncompatible,
     Severity::Error, FixedBy::Install},
    //: %1: a framework; %2: a version
    {"package-numpy", QT_TRANSLATE_NOOP("Messages", "This %1 was not made for NumPy %2"),
     //: %3: a range of versions, such as <2
     QT_TRANSLATE_NOOP("Messages", "It needs numpy%3, and some of its functions fail with others."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the matching set."), Cause::NumpyIncompatible,
     Severity::Warning, FixedBy::Install},
    //: %1: a framework; %2: a package
    {"package-out-of-range", QT_TRANSLATE_NOOP("Messages", "This %1 was not made for %2"),
     //: %3: a range of versions, such as <2
     QT_TRANSLATE_NOOP("Messages", "It needs a version %3, and may fail at import with others."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the matching set."), Cause::PackageMismatch,
     Severity::Warning, FixedBy::Install},
    //: %1: a framework; %2: a package
    {"package-out-of-step", QT_TRANSLATE_NOOP("Messages", "%2 does not belong to this %1"),
     QT_TRANSLATE_NOOP("Messages", "The two are released together, and work only as a pair."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the matching set."), Cause::PackageMismatch, Severity::Error,
     FixedBy::Install},
    {"package-conflict", QT_TRANSLATE_NOOP("Messages", "Installed packages need other versions of each other"),
     //: %1: a package
     QT_TRANSLATE_NOOP("Messages", "%1 is one of them. The evidence lists what each asks for and what is there."),
     QT_TRANSLATE_NOOP("Messages", "Install the versions that they ask for, in one command."), Cause::PackageMismatch,
     Severity::Warning, FixedBy::Install},
    {"package-conda-mixed", QT_TRANSLATE_NOOP("Messages", "conda has installed parts of different CUDA versions"),
     //: %1: a list of versions
     QT_TRANSLATE_NOOP("Messages", "The environment mixes CUDA %1."),
     QT_TRANSLATE_NOOP("Messages", "Make it again from one channel, with cuda-version pinned."), Cause::PackageMismatch,
     Severity::Warning, FixedBy::Copy},
    {"package-overwritten", QT_TRANSLATE_NOOP("Messages", "Two packages have overwritten each other"),
     //: %1: two or more packages
     QT_TRANSLATE_NOOP("Messages", "%1 write to the same files, and the later install won."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Uninstall both, then install the one that you need. Removing only one deletes the other's files."),
     Cause::DuplicateRuntime, Severity::Error, FixedBy::Install},
    {"package-two-openblas", QT_TRANSLATE_NOOP("Messages", "NumPy holds two copies of OpenBLAS"),
     //: %1: a package
     QT_TRANSLATE_NOOP("Messages", "An upgrade left the old one behind, and %1 loads both."),
     QT_TRANSLATE_NOOP("Messages", "Uninstall NumPy, delete what is left of its folder, then install it again."),
     Cause::DuplicateRuntime, Severity::Warning, FixedBy::Install},
    {"package-two-openmp", QT_TRANSLATE_NOOP("Messages", "The environment holds two copies of OpenMP"),
     //: %1: two or more packages
     QT_TRANSLATE_NOOP("Messages", "%1 each load their own, and the second one ends the program."),
     QT_TRANSLATE_NOOP(
         "Messages", "Take NumPy from pip, like PyTorch. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results."),
     Cause::DuplicateRuntime, Severity::Warning, FixedBy::Install},

    // Surroundings
    {"env-changing", QT_TRANSLATE_NOOP("Messages", "An install is under way in “%1”"),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck holds back its verdict until that has ended."),
     QT_TRANSLATE_NOOP("Messages", "Wait for it to finish."), Cause::EnvBusy, Severity::Info},
    {"env-partly-read", QT_TRANSLATE_NOOP("Messages", "Gearcheck has not yet read all of “%1”"),
     QT_TRANSLATE_NOOP("Messages",
                       "Its files opened slowly, so the packages in the evidence were not judged against the GPU."),
     QT_TRANSLATE_NOOP("Messages", "Check again to read the rest."), Cause::Unknown, Severity::Info},
    //: %1: a framework; %2: a Python version
    {"env-other-python", QT_TRANSLATE_NOOP("Messages", "This %1 was built for Python %2"),
     QT_TRANSLATE_NOOP("Messages", "The environment now has Python %3, which cannot load it."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the matching set."), Cause::PythonUnsupported,
     Severity::Error, FixedBy::Reinstall},
    {"env-old-glibc", QT_TRANSLATE_NOOP("Messages", "This system is too old for this %1"),
     QT_TRANSLATE_NOOP("Messages", "It needs glibc %2, and the system has %3."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the matching set."), Cause::SystemTooOld, Severity::Error,
     FixedBy::Install},
    //: %1: a framework
    {"env-user-site-wins", QT_TRANSLATE_NOOP("Messages", "A %1 from outside this environment wins"),
     //: %2, %3: versions
     QT_TRANSLATE_NOOP("Messages", "Version %2 was installed with “pip install --user”, and Python finds it before "
                                   "the environment's own %3."),
     QT_TRANSLATE_NOOP("Messages", "Uninstall that copy, or set PYTHONNOUSERSITE=1."), Cause::WrongInterpreter,
     Severity::Warning},
    {"env-long-paths", QT_TRANSLATE_NOOP("Messages", "Some files of %1 lie too deep for Windows"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "The longest path has a length of %2, and programs cannot open a path of more than 259 characters."),
     QT_TRANSLATE_NOOP("Messages", "Turn on long paths in Windows, or set up an environment in a shorter folder."),
     Cause::LongPaths, Severity::Warning, FixedBy::Copy},
    {"env-pins-missing", QT_TRANSLATE_NOOP("Messages", "pip cannot install anything in “%1”"),
     QT_TRANSLATE_NOOP("Messages", "Its configuration names a file of Gearcheck's pins that was moved or deleted."),
     QT_TRANSLATE_NOOP("Messages", "Run “gearcheck-cli unpin --env FOLDER” on this environment."), Cause::BadInput,
     Severity::Warning},
    {"env-disk-full", QT_TRANSLATE_NOOP("Messages", "The disk that holds “%1” is full"),
     QT_TRANSLATE_NOOP("Messages", "Frameworks write caches of compiled code, and installs need room."),
     QT_TRANSLATE_NOOP("Messages", "Free some space."), Cause::DiskFull, Severity::Warning},
});

} // namespace gearcheck
