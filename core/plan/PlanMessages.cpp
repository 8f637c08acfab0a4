#include "core/findings/Messages.h"

namespace gearcheck {

const bool planMessages = registerMessages({
    // Plans that cannot be made. %1 is the request, %2 the card
    //: %1: a framework or package; %2: a GPU's name
    {"plan-gpu-too-old", QT_TRANSLATE_NOOP("Messages", "No build of %1 runs on the %2"),
     QT_TRANSLATE_NOOP("Messages", "The GPU is older than every build that matches."),
     QT_TRANSLATE_NOOP("Messages", "Use the CPU-only build."), Cause::GpuTooOld, Severity::Error},
    {"plan-gpu-too-new", QT_TRANSLATE_NOOP("Messages", "No build of %1 runs on the %2"),
     QT_TRANSLATE_NOOP("Messages", "The GPU is newer than every build that matches."),
     QT_TRANSLATE_NOOP("Messages", "Use the CPU-only build until a newer release supports it."), Cause::GpuTooNew,
     Severity::Error},
    {"plan-driver-too-old", QT_TRANSLATE_NOOP("Messages", "The driver is too old for %1"),
     //: %2: a GPU's name; %3, %4: driver versions
     QT_TRANSLATE_NOOP("Messages", "Builds that run on the %2 need driver %3 or later, and this computer has %4."),
     QT_TRANSLATE_NOOP("Messages", "Update the driver from https://www.nvidia.com/drivers."), Cause::DriverTooOld,
     Severity::Error},
    //: %1: a framework or package; %2: a Python version
    {"plan-python", QT_TRANSLATE_NOOP("Messages", "No build of %1 for this computer runs on Python %2"),
     QT_TRANSLATE_NOOP("Messages", "The newest one that fits needs Python %3 to %4."),
     QT_TRANSLATE_NOOP("Messages", "Use a new environment, and let Gearcheck choose its Python."),
     Cause::PythonUnsupported, Severity::Error},
    {"plan-system-too-old", QT_TRANSLATE_NOOP("Messages", "This system is too old for %1"),
     QT_TRANSLATE_NOOP("Messages", "The builds that match need glibc %2, and this system has %3."),
     QT_TRANSLATE_NOOP("Messages", "Ask for an older release, or upgrade the system."), Cause::SystemTooOld,
     Severity::Error},
    {"plan-no-build", QT_TRANSLATE_NOOP("Messages", "Gearcheck knows no build of %1 for this system"),
     //: %2: a date
     QT_TRANSLATE_NOOP("Messages", "Its catalog of %2 has none that matches, which does not mean that none exists."),
     QT_TRANSLATE_NOOP("Messages", "Leave out the version to get the newest release that runs here."), Cause::Unknown,
     Severity::Error},
    //: %1: an architecture, such as arm64
    {"plan-architecture", QT_TRANSLATE_NOOP("Messages", "Gearcheck knows no builds for %1 CPUs"),
     QT_TRANSLATE_NOOP("Messages", "Its catalog covers x86-64 computers only."),
     QT_TRANSLATE_NOOP("Messages", "Follow the framework's own instructions for this CPU."), Cause::ArchUnsupported,
     Severity::Error},
    //: %1: a GPU's name
    {"plan-card-left-out", QT_TRANSLATE_NOOP("Messages", "This build does not run on the %1"),
     QT_TRANSLATE_NOOP("Messages", "It runs on this computer's other GPUs only."),
     QT_TRANSLATE_NOOP("Messages",
                       "Make a separate environment for that GPU, by describing a computer that has only it."),
     Cause::ArchUnsupported, Severity::Warning},

    // The smallest change. %3 is a request that runs
    {"plan-needs-older", QT_TRANSLATE_NOOP("Messages", "No build of %1 runs on the %2"),
     QT_TRANSLATE_NOOP("Messages", "The GPU is older than every build that matches."),
     //: %3: a requirement, such as numpy<2
     QT_TRANSLATE_NOOP("Messages", "Ask for %3, the nearest release that runs."), Cause::GpuTooOld, Severity::Error},
    {"plan-needs-newer", QT_TRANSLATE_NOOP("Messages", "No build of %1 runs on the %2"),
     QT_TRANSLATE_NOOP("Messages", "The GPU is newer than every build that matches."),
     QT_TRANSLATE_NOOP("Messages", "Ask for %3, the nearest release that runs."), Cause::GpuTooNew, Severity::Error},
    //: %1: a framework or package; %2: a GPU's name
    {"plan-broken-on-card", QT_TRANSLATE_NOOP("Messages", "%1 is known to fail on the %2"),
     QT_TRANSLATE_NOOP("Messages", "The evidence has the error with which it fails."),
     QT_TRANSLATE_NOOP("Messages", "Leave out the version to get the newest release that runs here."),
     Cause::BrokenBuild, Severity::Error},
    //: %1: a GPU's name
    {"plan-card-unknown", QT_TRANSLATE_NOOP("Messages", "Gearcheck does not know the %1 yet"),
     //: %2: a date
     QT_TRANSLATE_NOOP("Messages",
                       "The GPU is newer than its catalog of %2, so it cannot tell which builds run on it."),
     QT_TRANSLATE_NOOP("Messages", "Load a newer catalog, or update Gearcheck."), Cause::Unknown, Severity::Error},
    {"plan-needs-card", QT_TRANSLATE_NOOP("Messages", "%1 has no build for the CPU"),
     QT_TRANSLATE_NOOP("Messages", "It computes on NVIDIA GPUs only."),
     QT_TRANSLATE_NOOP("Messages", "Leave it out, or plan for a machine with a GPU."), Cause::NoGpu, Severity::Error},
    {"plan-extra-needs-linux", QT_TRANSLATE_NOOP("Messages", "This release of %1 has no build for Windows"),
     QT_TRANSLATE_NOOP("Messages", "Its makers publish it for Linux only."),
     QT_TRANSLATE_NOOP("Messages", "Leave out its version, or set it up in WSL2."), Cause::WindowsUnsupported,
     Severity::Error},
    {"plan-python-unknown", QT_TRANSLATE_NOOP("Messages", "Gearcheck knows no Python that fits %1"),
     QT_TRANSLATE_NOOP("Messages", "It sets up Python 3.6 and later."),
     QT_TRANSLATE_NOOP("Messages", "Name a Python version yourself."), Cause::PythonUnsupported, Severity::Error},
    //: %1: a list of packages
    {"plan-no-common-set", QT_TRANSLATE_NOOP("Messages", "No set has all of %1"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Each runs here by itself, but they need different versions of CUDA, cuDNN, PyTorch, NumPy or Python."),
     QT_TRANSLATE_NOOP("Messages", "Leave out the versions, or one of the packages."), Cause::PackageMismatch,
     Severity::Error},
    //: %1, %2: packages; %3: what they share, such as CUDA
    {"plan-conflict", QT_TRANSLATE_NOOP("Messages", "%1 and %2 need different versions of %3"),
     QT_TRANSLATE_NOOP("Messages", "Each runs here by itself, but no known releases of the two fit together."),
     QT_TRANSLATE_NOOP("Messages", "Leave out the versions, or give each its own environment."), Cause::PackageMismatch,
     Severity::Error},
    {"plan-driver-would-help", QT_TRANSLATE_NOOP("Messages", "They fit together with driver %1 or later"),
     QT_TRANSLATE_NOOP("Messages", "This driver rules out the releases that do."),
     QT_TRANSLATE_NOOP("Messages", "Update the driver from https://www.nvidia.com/drivers."), Cause::DriverTooOld,
     Severity::Info},
    {"plan-wsl-would-help", QT_TRANSLATE_NOOP("Messages", "They fit together in WSL2"),
     QT_TRANSLATE_NOOP("Messages", "The releases that do are for Linux only."),
     QT_TRANSLATE_NOOP("Messages", "Set them up in WSL2."), Cause::WindowsUnsupported, Severity::Info},
    {"plan-package-needs-gpu", QT_TRANSLATE_NOOP("Messages", "%1 does not work without a GPU"),
     QT_TRANSLATE_NOOP("Messages", "It computes on NVIDIA GPUs only."),
     QT_TRANSLATE_NOOP("Messages", "Leave it out, or plan for a machine with a GPU."), Cause::NoGpu, Severity::Warning},
    //: %1: a list of packages
    {"plan-separate", QT_TRANSLATE_NOOP("Messages", "These cannot share one environment: %1"),
     QT_TRANSLATE_NOOP("Messages", "No releases that run here agree on one CUDA, cuDNN, NumPy and Python."),
     QT_TRANSLATE_NOOP("Messages", "Give each its own environment, or run one of them on the CPU only."),
     Cause::PackageMismatch, Severity::Error},
    {"plan-needs-wsl", QT_TRANSLATE_NOOP("Messages", "On Windows, %1 cannot use a GPU"),
     QT_TRANSLATE_NOOP("Messages", "The current releases have CUDA builds for Linux only. WSL2 is a Linux that runs "
                                   "inside Windows and shares its GPU."),
     QT_TRANSLATE_NOOP("Messages", "Use WSL2, or choose one of the other routes."), Cause::WindowsUnsupported,
     Severity::Warning},
    //: %1: a GPU's name
    {"plan-wsl-old-card", QT_TRANSLATE_NOOP("Messages", "The %1 may not work in WSL2"),
     QT_TRANSLATE_NOOP("Messages", "NVIDIA supports WSL2 on Pascal GPUs and later only."),
     QT_TRANSLATE_NOOP("Messages", "Try it, and turn to Linux itself or the CPU if the test fails."),
     Cause::WslUnavailable, Severity::Warning},
    //: %1: a framework or package; %2: a version
    {"plan-derived", QT_TRANSLATE_NOOP("Messages", "%1 %2 is not in the catalog"),
     //: %3: a version
     QT_TRANSLATE_NOOP("Messages", "Gearcheck takes it to need what %3 needs."),
     QT_TRANSLATE_NOOP("Messages", "Run the test after the install."), Cause::Unknown, Severity::Info},
    //: %1: a framework or package; %2: a version
    {"plan-newer-than-catalog", QT_TRANSLATE_NOOP("Messages", "%1 %2 is newer than the catalog"),
     //: %3: a version
     QT_TRANSLATE_NOOP("Messages", "Gearcheck takes it to need what %3 needs, and cannot tell that it runs here."),
     QT_TRANSLATE_NOOP("Messages", "Run the test after the install."), Cause::Unknown, Severity::Warning},
    //: %1: a framework or package; %2, %3: versions
    {"plan-replaces-newer", QT_TRANSLATE_NOOP("Messages", "%1 %2 would be replaced by the older %3"),
     QT_TRANSLATE_NOOP("Messages", "By its files, or by the needs of the newest release in the catalog, it does not "
                                   "fit this machine or this set."),
     QT_TRANSLATE_NOOP("Messages", "To keep it, choose a new environment."), Cause::PackageMismatch, Severity::Warning},
    //: %1: a package; %2: a program
    {"plan-needs-program", QT_TRANSLATE_NOOP("Messages", "%1 needs %2"),
     QT_TRANSLATE_NOOP("Messages", "No wheel brings it, and the install does not add it."),
     //: %2: a program
     QT_TRANSLATE_NOOP("Messages",
                       "Install %2 with its shared libraries, from your system's packages or from conda-forge."),
     Cause::Unknown, Severity::Info},
    {"plan-extras-unchecked",
     QT_TRANSLATE_NOOP("Messages", "Some packages are checked against the GPU only at the install"),
     QT_TRANSLATE_NOOP("Messages",
                       "Only resolving them shows what they need. The review may then choose other releases."),
     QT_TRANSLATE_NOOP("Messages", "Run your program after the install."), Cause::Unknown, Severity::Info},
    {"plan-catalog-old", QT_TRANSLATE_NOOP("Messages", "The catalog is out of date"),
     //: %1: a count; %2: a date
     QT_TRANSLATE_NOOP("Messages", "It dates from %2 (age in days: %1), and does not know later releases or GPUs."),
     QT_TRANSLATE_NOOP("Messages", "Load a newer catalog, or update Gearcheck."), Cause::Unknown, Severity::Info},
    {"plan-no-nvcc", QT_TRANSLATE_NOOP("Messages", "Gearcheck cannot add an nvcc for CUDA %1"),
     QT_TRANSLATE_NOOP("Messages", "conda-forge has NVIDIA's compiler from CUDA 12 on only."),
     QT_TRANSLATE_NOOP("Messages", "Install the CUDA %1 toolkit from NVIDIA, and point CUDA_HOME at it."),
     Cause::CompilerToolsMissing, Severity::Warning},
    {"plan-no-msvc", QT_TRANSLATE_NOOP("Messages", "nvcc %1 has no C++ compiler that it accepts here"),
     QT_TRANSLATE_NOOP("Messages", "It needs Visual Studio's toolset %2 or an earlier one."),
     QT_TRANSLATE_NOOP("Messages", "Install Microsoft's Build Tools, which takes an administrator and several "
                                   "gigabytes, or use WSL2. The command is: %3"),
     Cause::HostCompiler, Severity::Warning},
    {"plan-no-cpp-compiler", QT_TRANSLATE_NOOP("Messages", "This computer has no C++ compiler"),
     QT_TRANSLATE_NOOP("Messages", "Compiling on Windows needs Visual Studio 2019 or later, or its Build Tools."),
     QT_TRANSLATE_NOOP("Messages", "Install Microsoft's Build Tools, which takes an administrator and several "
                                   "gigabytes, or use WSL2. The command is: %1"),
     Cause::HostCompiler, Severity::Warning},
    {"plan-needs-older-torch", QT_TRANSLATE_NOOP("Messages", "%1 does not work with this PyTorch as it is"),
     //: %2: a requirement, such as numpy<2
     QT_TRANSLATE_NOOP(
         "Messages",
         "It was written for %2, which this GPU or request rules out. The evidence has the error that it ends in."),
     QT_TRANSLATE_NOOP("Messages",
                       "After the install, correct that line of %1, or use a fork of it that has the correction."),
     Cause::PackageMismatch, Severity::Warning},
    //: %1: a package
    {"plan-breaks-extension", QT_TRANSLATE_NOOP("Messages", "This change may break %1"),
     //: %2: a framework; %3: a version
     QT_TRANSLATE_NOOP("Messages", "It was compiled for %2 %3."),
     QT_TRANSLATE_NOOP("Messages", "Rebuild or reinstall it afterwards."), Cause::CxxAbi, Severity::Warning},
    {"plan-source-builds", QT_TRANSLATE_NOOP("Messages", "Some packages are built from source: %1"),
     QT_TRANSLATE_NOOP("Messages", "They have no wheel, so their own build code runs on this computer when you go on."),
     QT_TRANSLATE_NOOP("Messages", "Go on only if you trust them."), Cause::Unknown, Severity::Info},
    {"plan-nothing-for-windows", QT_TRANSLATE_NOOP("Messages", "No release of %1 that runs here uses a GPU on Windows"),
     QT_TRANSLATE_NOOP("Messages", "Its CUDA builds are for Linux."),
     QT_TRANSLATE_NOOP("Messages", "Use WSL2, or the CPU."), Cause::WindowsUnsupported, Severity::Error},

    // Reasons for a plan
    //: %1: a GPU's name; %2: a compute capability, such as 8.6
    {"reason-card", QT_TRANSLATE_NOOP("Messages", "It has code for the %1 (compute capability %2).")},
    //: %1: a GPU's name; %2: a compute capability, such as 8.6
    {"reason-card-ptx",
     QT_TRANSLATE_NOOP(
         "Messages",
         "The driver can compile its code for the %1 (compute capability %2), so the first run will be slow.")},
    //: %1: a GPU's name; %2: a compute capability, such as 8.6
    {"reason-card-some-ptx",
     QT_TRANSLATE_NOOP("Messages", "It has code for the %1 (compute capability %2). The driver compiles some of its "
                                   "kernels at their first use.")},
    {"reason-driver", QT_TRANSLATE_NOOP("Messages", "Driver %1 runs its CUDA %2.")},
    {"reason-driver-needed", QT_TRANSLATE_NOOP("Messages", "It needs NVIDIA driver %1 or later.")},
    {"reason-newest", QT_TRANSLATE_NOOP("Messages", "It is the newest release that Gearcheck knows.")},
    {"reason-newest-that-runs", QT_TRANSLATE_NOOP("Messages", "It is the newest release that runs here.")},
    {"reason-as-asked", QT_TRANSLATE_NOOP("Messages", "It is the release that was asked for.")},
    //: %1: a package; %2: a requirement, such as numpy<2
    {"reason-package-chooses", QT_TRANSLATE_NOOP("Messages", "This release was chosen because %1 needs %2.")},
    //: %1: a package; %2: a program
    {"reason-program",
     QT_TRANSLATE_NOOP("Messages", "%1 needs %2, which comes from conda-forge into the environment.")},
    //: %1: a version
    {"reason-newer-card", QT_TRANSLATE_NOOP("Messages", "The newer release %1 has no build for this GPU.")},
    //: %1: a version; %2: a driver version
    {"reason-newer-driver", QT_TRANSLATE_NOOP("Messages", "Driver %2 or later would allow the newer release %1.")},
    //: %1: a version; %2: a Python version
    {"reason-newer-python", QT_TRANSLATE_NOOP("Messages", "The newer release %1 has no build for Python %2.")},
    {"reason-newer-system", QT_TRANSLATE_NOOP("Messages", "The newer release %1 has no build for this system.")},
    {"reason-newer-index",
     QT_TRANSLATE_NOOP("Messages", "PyPI, or your mirror of it, has no build of the newer release %1 that runs here.")},
    {"reason-no-toolkit", QT_TRANSLATE_NOOP("Messages", "CUDA and cuDNN come with it, so you need no CUDA toolkit.")},
    {"reason-cpu", QT_TRANSLATE_NOOP("Messages", "It runs on the CPU and needs no graphics card.")},
    {"reason-cpu-in-part",
     QT_TRANSLATE_NOOP("Messages",
                       "The frameworks use the CPU. Gearcheck does not know whether the other packages need a GPU.")},
    {"reason-card-need-unknown",
     QT_TRANSLATE_NOOP("Messages", "Gearcheck does not know whether these packages need a GPU.")},
    {"reason-cuda-on-cpu",
     QT_TRANSLATE_NOOP(
         "Messages",
         "This is a CUDA build, so the download is larger than the CPU-only one. It also runs on the CPU.")},
    {"reason-shared", QT_TRANSLATE_NOOP("Messages", "They share CUDA %1 and one cuDNN.")},
    //: %1: a version
    {"reason-cudnn-cap", QT_TRANSLATE_NOOP("Messages", "cuDNN is kept below %1, which dropped this GPU.")},
    {"reason-conda-cuda",
     QT_TRANSLATE_NOOP("Messages",
                       "CUDA and cuDNN come from conda-forge into the environment, so you need no CUDA toolkit.")},
    {"reason-newer-shared",
     QT_TRANSLATE_NOOP("Messages", "The newer release %1 does not fit with the rest of the set.")},
    //: %1: a version; %2: what the set shares, such as CUDA
    {"reason-newer-clash",
     QT_TRANSLATE_NOOP("Messages", "The newer release %1 needs another %2 than the rest of the set.")},
    {"reason-newer-cudnn-unknown",
     QT_TRANSLATE_NOOP("Messages", "The newer release %1 is not known to share a cuDNN with the rest of the set.")},
    {"reason-newer-broken", QT_TRANSLATE_NOOP("Messages", "The newer release %1 is reported to fail on this GPU.")},
    {"reason-newer-ptx", QT_TRANSLATE_NOOP("Messages", "The newer release %1 has no ready code for this GPU.")},
    //: %1: a framework or package; %2: a version
    {"reason-nearest", QT_TRANSLATE_NOOP("Messages", "It is as near to %1 %2 as will run.")},
    {"reason-same-release", QT_TRANSLATE_NOOP("Messages", "No other release is needed.")},
    //: %1: a date
    {"reason-as-of", QT_TRANSLATE_NOOP("Messages", "Releases after %1 were passed over, as you asked.")},
    {"reason-nvcc",
     QT_TRANSLATE_NOOP("Messages", "nvcc %1 and CUDA's headers come from conda-forge, with no change to your system.")},
    //: %1: a file
    {"reason-cuda-sources", QT_TRANSLATE_NOOP("Messages", "The project has CUDA code, such as %1, so it needs nvcc.")},
    //: %1: a package; %2: a URL
    {"reason-ready-wheel", QT_TRANSLATE_NOOP("Messages", "%1 should have a ready wheel at %2")},
    //: %1: a package
    {"reason-wheel-chooses",
     QT_TRANSLATE_NOOP("Messages", "This release was chosen because %1 has a ready wheel for it.")},
    {"reason-cost-wsl", QT_TRANSLATE_NOOP("Messages", "On the GPU, with the Linux builds. It takes a Linux inside "
                                                      "Windows: several gigabytes, and perhaps a restart.")},
    {"reason-cost-older",
     QT_TRANSLATE_NOOP(
         "Messages",
         "On the GPU, with nothing else to set up. It is the last release for Windows, and gets no fixes.")},
    {"reason-cost-cpu",
     QT_TRANSLATE_NOOP("Messages", "With nothing else to set up. The GPU stays idle, so it is much slower.")},
});

} // namespace gearcheck
