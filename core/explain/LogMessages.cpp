#include "core/findings/Messages.h"

namespace gearcheck {

const bool logMessages = registerMessages({
    //: %1: a library
    {"reason-implies-cuda", QT_TRANSLATE_NOOP("Messages", "%1 belongs to CUDA %2.")},
    //: %1: a library
    {"reason-implies-cudnn", QT_TRANSLATE_NOOP("Messages", "%1 belongs to cuDNN %2.")},
    {"reason-implies-old-abi",
     QT_TRANSLATE_NOOP("Messages",
                       "The “Ss” in the symbol shows that the extension was compiled with the old C++ "
                       "ABI (_GLIBCXX_USE_CXX11_ABI=0). If your program compiles it, try changing that to 1.")},
    {"reason-implies-new-abi",
     QT_TRANSLATE_NOOP("Messages",
                       "The “cxx11” in the symbol shows that the extension was compiled with the new "
                       "C++ ABI (_GLIBCXX_USE_CXX11_ABI=1). If your program compiles it, try changing that to 0.")},
    {"log-unknown", QT_TRANSLATE_NOOP("Messages", "Gearcheck does not recognise this error"),
     QT_TRANSLATE_NOOP("Messages", "Nothing in this text matches a set-up fault that it knows."),
     QT_TRANSLATE_NOOP("Messages", "Paste the whole output, from the command to the last line, together with the "
                                   "output of nvidia-smi and pip list."),
     Cause::Unknown, Severity::Warning},
    {"log-only-harmless", QT_TRANSLATE_NOOP("Messages", "Gearcheck sees no fault in this text"),
     QT_TRANSLATE_NOOP("Messages",
                       "The lines that it knows here are harmless. If your program ran on, nothing needs fixing."),
     QT_TRANSLATE_NOOP("Messages", "Nothing is broken here, so ignore these lines. If the program failed, paste the "
                                   "whole output, down to the last line."),
     Cause::Unknown, Severity::Warning},
    {"log-no-gpu", QT_TRANSLATE_NOOP("Messages", "This computer seems to have no NVIDIA GPU"),
     QT_TRANSLATE_NOOP("Messages", "The program wants CUDA, which runs only on NVIDIA GPUs, and the log shows none."),
     QT_TRANSLATE_NOOP("Messages", "Run the program in its CPU mode, or on a computer with an NVIDIA GPU. Installing "
                                   "CUDA does not help without one."),
     Cause::NoGpu, Severity::Warning},
    {"log-gpu-not-seen", QT_TRANSLATE_NOOP("Messages", "The program sees no NVIDIA GPU"),
     QT_TRANSLATE_NOOP("Messages", "The GPU may be hidden from it, or there may be no GPU or no working driver."),
     QT_TRANSLATE_NOOP("Messages", "Run nvidia-smi in the same place. If it lists a GPU, remove the variable "
                                   "CUDA_VISIBLE_DEVICES and try again."),
     Cause::GpuHidden, Severity::Warning},
    {"log-amd-not-seen", QT_TRANSLATE_NOOP("Messages", "The program sees no AMD GPU"),
     QT_TRANSLATE_NOOP("Messages", "ROCm may lack access to the GPU, or this build may not support it."),
     QT_TRANSLATE_NOOP("Messages", "On Linux, add your user to the groups render and video, and log in again. Give a "
                                   "container /dev/kfd and /dev/dri. Do not install NVIDIA's driver or CUDA."),
     Cause::GpuHidden, Severity::Warning},
    {"log-gpu-hidden", QT_TRANSLATE_NOOP("Messages", "The GPU is hidden from the program"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "The variable CUDA_VISIBLE_DEVICES names no GPU that exists here. The first GPU has the number 0."),
     QT_TRANSLATE_NOOP("Messages",
                       "Remove that variable or set it to 0. Look for it in the program's start scripts too."),
     Cause::GpuHidden, Severity::Error},
    {"log-container", QT_TRANSLATE_NOOP("Messages", "The container has no access to the GPU"),
     QT_TRANSLATE_NOOP("Messages", "A container sees a GPU only when it is passed in."),
     QT_TRANSLATE_NOOP("Messages", "Install the NVIDIA Container Toolkit on the host and start the container with "
                                   "--gpus all. Do not install a driver inside the container."),
     Cause::GpuHidden, Severity::Error},
    {"log-too-old", QT_TRANSLATE_NOOP("Messages", "This build was made for newer GPUs"),
     QT_TRANSLATE_NOOP("Messages", "It holds no code that this GPU can run."),
     QT_TRANSLATE_NOOP("Messages", "Install an earlier release, or a build for an earlier CUDA, that still supports "
                                   "the GPU. A newer driver does not help."),
     Cause::GpuTooOld, Severity::Error, FixedBy::NewSetup},
    {"log-too-new", QT_TRANSLATE_NOOP("Messages", "The GPU is newer than this build"),
     QT_TRANSLATE_NOOP("Messages", "The build holds no code that this GPU can run."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Install a build for a later CUDA, of each package that has its own GPU code. The RTX 50 series needs "
         "CUDA 12.8 or later. Setting TORCH_CUDA_ARCH_LIST does not change a ready-made package."),
     Cause::GpuTooNew, Severity::Error, FixedBy::NewSetup},
    {"log-arch-unsupported", QT_TRANSLATE_NOOP("Messages", "This build has no code for the GPU"),
     QT_TRANSLATE_NOOP("Messages", "The GPU is either older or newer than the GPUs that the build was made for."),
     QT_TRANSLATE_NOOP("Messages", "Add the output of nvidia-smi to find out which, then install a build that supports "
                                   "the GPU. Reinstalling the same build does not help."),
     Cause::ArchUnsupported, Severity::Error, FixedBy::NewSetup},
    {"log-gpu-feature", QT_TRANSLATE_NOOP("Messages", "The GPU is too old for a feature that the program uses"),
     QT_TRANSLATE_NOOP("Messages", "Features such as FlashAttention, bfloat16 and Triton need newer GPUs."),
     QT_TRANSLATE_NOOP("Messages",
                       "Turn that feature off in the program's settings. A newer driver or CUDA does not add it."),
     Cause::GpuTooOld, Severity::Error, FixedBy::NewSetup},
    {"log-gpu-memory", QT_TRANSLATE_NOOP("Messages", "The GPU ran out of memory"),
     QT_TRANSLATE_NOOP("Messages", "The work needs more memory than the GPU has free."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Use a smaller batch or model, and close other programs that use the GPU. A smaller data set does not help."),
     Cause::OutOfMemory, Severity::Error},
    {"log-gpu-memory-likely", QT_TRANSLATE_NOOP("Messages", "The GPU has probably run out of memory"),
     QT_TRANSLATE_NOOP("Messages", "A CUDA library could not start. Most often the GPU's memory was already taken."),
     QT_TRANSLATE_NOOP("Messages", "Close other programs that use the GPU and try a smaller batch. In TensorFlow, set "
                                   "TF_FORCE_GPU_ALLOW_GROWTH=true. Try this before you reinstall anything."),
     Cause::OutOfMemory, Severity::Warning},
    {"log-system-memory", QT_TRANSLATE_NOOP("Messages", "The computer ran out of memory"),
     QT_TRANSLATE_NOOP("Messages", "This is about its main memory, not the GPU's."),
     QT_TRANSLATE_NOOP("Messages", "Use fewer worker processes and close other programs. On Windows, enlarge the "
                                   "page file; in Docker, raise --shm-size."),
     Cause::OutOfMemory, Severity::Error},
    {"log-gpu-busy", QT_TRANSLATE_NOOP("Messages", "The GPU is not taking work"),
     QT_TRANSLATE_NOOP("Messages", "Another program may have reserved it, or the driver may be stuck."),
     QT_TRANSLATE_NOOP("Messages", "Close the programs that nvidia-smi lists, or restart the computer."),
     Cause::GpuBusy, Severity::Warning},
    {"log-driver-missing", QT_TRANSLATE_NOOP("Messages", "No working NVIDIA driver was found"),
     QT_TRANSLATE_NOOP("Messages", "Programs cannot use an NVIDIA GPU without its driver."),
     QT_TRANSLATE_NOOP("Messages",
                       "If this computer has an NVIDIA GPU, install the driver from https://www.nvidia.com/drivers or "
                       "from your system's packages, then restart. The CUDA toolkit is no substitute."),
     Cause::DriverMissing, Severity::Error},
    {"log-driver-unreachable", QT_TRANSLATE_NOOP("Messages", "The program could not reach an NVIDIA driver"),
     QT_TRANSLATE_NOOP("Messages", "That is expected on a computer without an NVIDIA GPU."),
     QT_TRANSLATE_NOOP("Messages", "If there is one, run nvidia-smi, and install the driver if that fails. Do not "
                                   "download single DLLs from websites."),
     Cause::DriverMissing, Severity::Warning},
    {"log-driver-blocked", QT_TRANSLATE_NOOP("Messages", "The system keeps the NVIDIA driver from running"),
     QT_TRANSLATE_NOOP("Messages", "Secure Boot, another driver such as nouveau, or a disabled device is in its way."),
     QT_TRANSLATE_NOOP("Messages", "Enrol the driver's signing key, turn off nouveau or enable the GPU, as the lines "
                                   "show, then restart the computer."),
     Cause::DriverBlocked, Severity::Error},
    {"log-driver-too-old", QT_TRANSLATE_NOOP("Messages", "The NVIDIA driver is too old for this build"),
     QT_TRANSLATE_NOOP("Messages", "The program was built for a later CUDA than the driver supports."),
     QT_TRANSLATE_NOOP("Messages", "Update the driver from https://www.nvidia.com/drivers, or install a build for "
                                   "an earlier CUDA. Reinstalling the CUDA toolkit does not help."),
     Cause::DriverTooOld, Severity::Error, FixedBy::NewSetup},
    {"log-driver-mismatch", QT_TRANSLATE_NOOP("Messages", "The parts of the NVIDIA driver do not match"),
     QT_TRANSLATE_NOOP("Messages", "This is usual after a driver update, until the next restart."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer. If the error stays, remove leftover driver or cuda-compat "
                                   "packages. Do not reinstall the framework."),
     Cause::DriverMismatch, Severity::Error},
    {"log-driver-fault", QT_TRANSLATE_NOOP("Messages", "The NVIDIA driver is not working properly"),
     QT_TRANSLATE_NOOP("Messages", "This can follow sleep, an update or a crash of the GPU."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer. If it happens again, reinstall the driver."),
     Cause::DriverFault, Severity::Warning},
    {"log-cuda-library-missing", QT_TRANSLATE_NOOP("Messages", "The CUDA library %1 was not found"),
     QT_TRANSLATE_NOOP("Messages",
                       "The program needs exactly this version. Another major version of CUDA cannot stand in for it."),
     QT_TRANSLATE_NOOP("Messages", "Install that version of CUDA, or a build of the program for the CUDA that you "
                                   "have. Do not rename libraries or download single DLLs from websites."),
     Cause::CudaLibraryMissing, Severity::Error, FixedBy::NewSetup},
    {"log-cuda-library-skipped", QT_TRANSLATE_NOOP("Messages", "The GPU cannot be used without the CUDA library %1"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "The framework did not find it and carries on with the CPU. That is fine if you do not need the GPU."),
     QT_TRANSLATE_NOOP("Messages", "Install that version of CUDA, or a build of the program for the CUDA that you "
                                   "have. Do not rename libraries or download single DLLs from websites."),
     Cause::CudaLibraryMissing, Severity::Warning, FixedBy::NewSetup},
    {"log-cuda-libraries", QT_TRANSLATE_NOOP("Messages", "Some CUDA libraries could not be loaded"),
     QT_TRANSLATE_NOOP("Messages",
                       "They are missing, of another version, or in a folder where the program does not look."),
     QT_TRANSLATE_NOOP("Messages", "Install the CUDA and cuDNN versions that this release of the framework names. "
                                   "The newest CUDA is often not the right one."),
     Cause::CudaLibraryMissing, Severity::Warning, FixedBy::NewSetup},
    {"log-cudnn-missing", QT_TRANSLATE_NOOP("Messages", "The cuDNN library %1 was not found"),
     QT_TRANSLATE_NOOP("Messages", "cuDNN is separate from CUDA. It is often installed already, but in a folder "
                                   "where the program does not look."),
     QT_TRANSLATE_NOOP("Messages", "Install the whole cuDNN of that major version and put its folder on the library "
                                   "path. Do not copy single files or rename another version."),
     Cause::CudnnMissing, Severity::Error, FixedBy::NewSetup},
    {"log-cudnn-skipped", QT_TRANSLATE_NOOP("Messages", "The GPU cannot be used without the cuDNN library %1"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "The framework did not find it and carries on with the CPU. That is fine if you do not need the GPU."),
     QT_TRANSLATE_NOOP("Messages", "Install the whole cuDNN of that major version and put its folder on the library "
                                   "path. Do not copy single files or rename another version."),
     Cause::CudnnMissing, Severity::Warning, FixedBy::NewSetup},
    {"log-cudnn-mismatch", QT_TRANSLATE_NOOP("Messages", "The wrong version of cuDNN was loaded"),
     QT_TRANSLATE_NOOP("Messages", "The framework was built for a different cuDNN from the one that it found."),
     QT_TRANSLATE_NOOP("Messages", "Install the cuDNN that the framework asks for in its environment, and take "
                                   "other copies off the library path. Do not copy cuDNN into a system folder."),
     Cause::CudnnMismatch, Severity::Error, FixedBy::NewSetup},
    {"log-cudnn-mismatch-likely", QT_TRANSLATE_NOOP("Messages", "cuDNN could not start"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Most often its version does not fit the framework. A GPU with no free memory has the same effect."),
     QT_TRANSLATE_NOOP("Messages", "Install the cuDNN that the framework asks for in its environment, and take "
                                   "other copies off the library path. Do not copy cuDNN into a system folder."),
     Cause::CudnnMismatch, Severity::Warning, FixedBy::NewSetup},
    //: %1: a library
    {"log-library-shadowed", QT_TRANSLATE_NOOP("Messages", "The wrong copy of %1 was loaded"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "A copy from another folder or another framework was found before the one that the program needs."),
     QT_TRANSLATE_NOOP("Messages", "Take other CUDA, cuDNN and “stubs” folders out of LD_LIBRARY_PATH or PATH, and "
                                   "give each framework its own environment. Adding more folders makes it worse."),
     Cause::LibraryShadowed, Severity::Error},
    {"log-duplicate-openmp", QT_TRANSLATE_NOOP("Messages", "Two copies of OpenMP were loaded"),
     QT_TRANSLATE_NOOP("Messages", "Packages from different sources each brought their own."),
     QT_TRANSLATE_NOOP("Messages", "Make a new environment and take all packages from one source, pip or conda. Do "
                                   "not set KMP_DUPLICATE_LIB_OK, which risks wrong results."),
     Cause::DuplicateRuntime, Severity::Error, FixedBy::NewSetup},
    //: %1: a package
    {"log-duplicate-packages", QT_TRANSLATE_NOOP("Messages", "More than one copy of %1 is installed"),
     QT_TRANSLATE_NOOP("Messages", "The copies share files and get in each other's way."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Uninstall all of them, then install just one. Removing only one deletes files that the other needs."),
     Cause::DuplicateRuntime, Severity::Warning, FixedBy::NewSetup},
    {"log-vc-runtime", QT_TRANSLATE_NOOP("Messages", "Microsoft's Visual C++ runtime is missing or too old"),
     QT_TRANSLATE_NOOP("Messages", "The framework needs it in order to load."),
     QT_TRANSLATE_NOOP("Messages",
                       "Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe. In a conda environment, "
                       "also update vs2015_runtime. Do not download single DLLs from websites."),
     Cause::VcRuntime, Severity::Error},
    {"log-vc-runtime-likely",
     QT_TRANSLATE_NOOP("Messages", "Microsoft's Visual C++ runtime is probably missing or too old"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Windows could not load a part of the framework and does not say why. This is the most common reason."),
     QT_TRANSLATE_NOOP("Messages",
                       "Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe. In a conda environment, "
                       "also update vs2015_runtime. Do not download single DLLs from websites."),
     Cause::VcRuntime, Severity::Warning},
    {"log-ptxas-too-old", QT_TRANSLATE_NOOP("Messages", "NVIDIA's assembler ptxas is too old"),
     QT_TRANSLATE_NOOP("Messages", "The framework found a ptxas from an earlier CUDA than it or the GPU needs."),
     QT_TRANSLATE_NOOP("Messages",
                       "Install a current nvcc package in the environment, and take old CUDA folders out of PATH."),
     Cause::PtxasTooOld, Severity::Error, FixedBy::NewSetup},
    {"log-ptxas-likely", QT_TRANSLATE_NOOP("Messages", "NVIDIA's assembler ptxas is too old for the GPU"),
     QT_TRANSLATE_NOOP("Messages", "The framework lets the driver compile instead, which is slower and can fail."),
     QT_TRANSLATE_NOOP("Messages",
                       "Install a current nvcc package in the environment, and take old CUDA folders out of PATH."),
     Cause::PtxasTooOld, Severity::Warning, FixedBy::NewSetup},
    {"log-build-needs-older-python",
     QT_TRANSLATE_NOOP("Messages", "This package's setup.py does not work on Python 3.13"),
     QT_TRANSLATE_NOOP("Messages",
                       "It reads its version with exec() and locals(), whose rules changed in Python 3.13."),
     QT_TRANSLATE_NOOP("Messages", "Use an environment with Python 3.12."), Cause::PythonUnsupported, Severity::Error},
    {"log-build-needs-older-torch", QT_TRANSLATE_NOOP("Messages", "This extension does not compile with this PyTorch"),
     QT_TRANSLATE_NOOP("Messages", "It asks for C++17, and PyTorch's headers need C++20 from 2.14 on."),
     QT_TRANSLATE_NOOP("Messages", "Use torch<2.14, or a newer release of the extension."), Cause::PackageMismatch,
     Severity::Error},
    {"log-tools-missing", QT_TRANSLATE_NOOP("Messages", "The build tool %1 was not found"),
     QT_TRANSLATE_NOOP("Messages", "This program compiles GPU code on your computer and needs the tools for that."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Use a ready-made package if there is one. Otherwise install the tool; nvcc, ptxas and libdevice come "
         "with the CUDA toolkit of the framework's version. Setting CUDA_HOME alone installs nothing."),
     Cause::CompilerToolsMissing, Severity::Error, FixedBy::NewSetup},
    {"log-toolkit-mismatch", QT_TRANSLATE_NOOP("Messages", "The CUDA toolkit does not match the framework"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Code that is compiled here needs a toolkit of the CUDA version that the framework was built with."),
     QT_TRANSLATE_NOOP("Messages", "Use a ready-made package, or install that toolkit and point CUDA_HOME at it. Do "
                                   "not remove the version check."),
     Cause::ToolkitMismatch, Severity::Error, FixedBy::NewSetup},
    {"log-compiler-missing", QT_TRANSLATE_NOOP("Messages", "No working C++ compiler was found"),
     QT_TRANSLATE_NOOP("Messages", "A package has to be compiled here, and the compiler or its headers are missing."),
     QT_TRANSLATE_NOOP("Messages", "Use a ready-made package if there is one. Otherwise install Microsoft's C++ "
                                   "Build Tools on Windows, or g++ and Python's development files on Linux."),
     Cause::HostCompiler, Severity::Error},
    {"log-compiler-unsupported", QT_TRANSLATE_NOOP("Messages", "The C++ compiler's version does not suit this build"),
     QT_TRANSLATE_NOOP("Messages", "Each CUDA toolkit and framework works with a limited range of compilers."),
     QT_TRANSLATE_NOOP("Messages", "Use a ready-made package, or a compiler and a toolkit that support each other. "
                                   "Do not pass -allow-unsupported-compiler, which risks wrong results."),
     Cause::HostCompiler, Severity::Error},
    {"log-cxx-abi", QT_TRANSLATE_NOOP("Messages", "An extension was built for a different build of the framework"),
     QT_TRANSLATE_NOOP(
         "Messages", "Compiled extensions fit only the framework version and C++ settings that they were built with."),
     QT_TRANSLATE_NOOP("Messages",
                       "Install the extension's build for your framework version, or rebuild it with "
                       "--no-cache-dir and --no-build-isolation. Changing the system's CUDA does not help."),
     Cause::CxxAbi, Severity::Error, FixedBy::NewSetup},
    {"log-cxx-abi-likely",
     QT_TRANSLATE_NOOP("Messages", "An extension was probably built for a different build of the framework"),
     QT_TRANSLATE_NOOP("Messages", "Its compiled part could not be loaded."),
     QT_TRANSLATE_NOOP("Messages",
                       "Install the extension's build for your framework version, or rebuild it with "
                       "--no-cache-dir and --no-build-isolation. Changing the system's CUDA does not help."),
     Cause::CxxAbi, Severity::Warning, FixedBy::NewSetup},
    //: %1: a framework or package
    {"log-cpu-build", QT_TRANSLATE_NOOP("Messages", "This %1 was built without CUDA"),
     QT_TRANSLATE_NOOP("Messages", "It can use only the CPU, whatever GPU and driver there are."),
     QT_TRANSLATE_NOOP("Messages",
                       "If the computer has an NVIDIA GPU, uninstall the package, then install its CUDA build with the "
                       "Python that runs your program. Installing the CUDA toolkit does not help."),
     Cause::CpuBuild, Severity::Error, FixedBy::NewSetup},
    {"log-cpu-build-likely", QT_TRANSLATE_NOOP("Messages", "This %1 was probably built without CUDA"),
     QT_TRANSLATE_NOOP("Messages", "It offers only the CPU."),
     QT_TRANSLATE_NOOP("Messages",
                       "If the computer has an NVIDIA GPU, uninstall the package, then install its CUDA build with the "
                       "Python that runs your program. Installing the CUDA toolkit does not help."),
     Cause::CpuBuild, Severity::Warning, FixedBy::NewSetup},
    //: %1: a package
    {"log-package-mismatch", QT_TRANSLATE_NOOP("Messages", "%1 does not match the packages that it works with"),
     QT_TRANSLATE_NOOP("Messages", "These packages fit together only in certain versions."),
     QT_TRANSLATE_NOOP("Messages",
                       "Install a matching set in one command, from one source. Do not upgrade just one of them."),
     Cause::PackageMismatch, Severity::Error, FixedBy::NewSetup},
    //: %2: a package
    {"log-name-removed", QT_TRANSLATE_NOOP("Messages", "%2 is too new for this program"),
     //: %1: a function or other name; %2: a package; %3: its version
     QT_TRANSLATE_NOOP("Messages", "The program uses %1, which %2 %3 removed."),
     QT_TRANSLATE_NOOP("Messages", "Install a release of %2 before %3, or update the program."), Cause::PackageMismatch,
     Severity::Error, FixedBy::NewSetup},
    //: %2: a package
    {"log-name-added", QT_TRANSLATE_NOOP("Messages", "%2 is too old for this program"),
     //: %1: a function or other name; %2: a package; %3: its version
     QT_TRANSLATE_NOOP("Messages", "The program uses %1, which came with %2 %3."),
     //: %2: a package; %3: a version
     QT_TRANSLATE_NOOP("Messages", "Install %2 %3 or later."), Cause::PackageMismatch, Severity::Error,
     FixedBy::NewSetup},
    //: %1, %2: packages
    {"log-name-unfit", QT_TRANSLATE_NOOP("Messages", "%1 does not fit this release of %2"),
     QT_TRANSLATE_NOOP("Messages", "It uses a name that this release does not have."),
     //: %1, %2: packages
     QT_TRANSLATE_NOOP(
         "Messages",
         "Upgrade %1. If that does not help, install the release of %2 that %1 was written for, usually an older one."),
     Cause::PackageMismatch, Severity::Warning, FixedBy::NewSetup},
    {"log-package-likely", QT_TRANSLATE_NOOP("Messages", "Some packages are probably out of step"),
     QT_TRANSLATE_NOOP("Messages", "One of them expects a different version of another."),
     QT_TRANSLATE_NOOP("Messages", "Install the versions that the project names, in one command and in a new "
                                   "environment. Do not upgrade just one of them."),
     Cause::PackageMismatch, Severity::Warning, FixedBy::NewSetup},
    {"log-package-conflict", QT_TRANSLATE_NOOP("Messages", "The requested package versions do not fit together"),
     QT_TRANSLATE_NOOP("Messages", "No set of versions meets all the requirements."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Loosen or change one of the requirements that the lines name. Do not force the install with --no-deps."),
     Cause::PackageMismatch, Severity::Error, FixedBy::NewSetup},
    {"log-pin-conflict", QT_TRANSLATE_NOOP("Messages", "The requested version of %1 does not fit another package"),
     QT_TRANSLATE_NOOP("Messages", "No set of versions meets all the requirements."),
     //: %1: a package; %2: a range of versions, such as <2
     QT_TRANSLATE_NOOP(
         "Messages",
         "Change the pin of %1 in the requirements to %1%2, or remove it. Do not force the install with --no-deps."),
     Cause::PackageMismatch, Severity::Error, FixedBy::NewSetup},
    {"log-numpy-too-new", QT_TRANSLATE_NOOP("Messages", "NumPy is too new for one of the packages"),
     QT_TRANSLATE_NOOP("Messages", "That package was made for an earlier NumPy."),
     QT_TRANSLATE_NOOP("Messages", "Upgrade the package that the traceback names. Go back to an earlier NumPy only "
                                   "if that is impossible. Do not edit installed files."),
     Cause::NumpyIncompatible, Severity::Error, FixedBy::NewSetup},
    {"log-numpy-too-old", QT_TRANSLATE_NOOP("Messages", "NumPy is too old for one of the packages"),
     QT_TRANSLATE_NOOP("Messages", "That package, or a saved file, was made with a later NumPy."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Upgrade NumPy, or install an earlier release of that package. Pinning NumPy lower does not help."),
     Cause::NumpyIncompatible, Severity::Error, FixedBy::NewSetup},
    {"log-numpy-mismatch", QT_TRANSLATE_NOOP("Messages", "NumPy does not fit one of the packages"),
     QT_TRANSLATE_NOOP("Messages", "That package was made for a different version of NumPy."),
     QT_TRANSLATE_NOOP("Messages",
                       "Upgrade the package that the traceback names, or install the NumPy version that it asks for."),
     Cause::NumpyIncompatible, Severity::Warning, FixedBy::NewSetup},
    {"log-broken-build", QT_TRANSLATE_NOOP("Messages", "This release of %1 has a known fault"),
     QT_TRANSLATE_NOOP("Messages", "The fault is in the package itself, not in your computer."),
     QT_TRANSLATE_NOOP("Messages", "Install a later official release. Do not download single DLLs from websites."),
     Cause::BrokenBuild, Severity::Error, FixedBy::NewSetup},
    {"log-broken-likely", QT_TRANSLATE_NOOP("Messages", "This release of %1 probably has a known fault"),
     QT_TRANSLATE_NOOP("Messages", "Some releases lack a file that they need on Windows."),
     QT_TRANSLATE_NOOP("Messages", "Install a later official release. Do not download single DLLs from websites."),
     Cause::BrokenBuild, Severity::Warning, FixedBy::NewSetup},
    {"log-blocked-by-policy", QT_TRANSLATE_NOOP("Messages", "Windows has blocked a file of this package"),
     QT_TRANSLATE_NOOP("Messages", "Smart App Control or a company policy refuses files that are not signed."),
     QT_TRANSLATE_NOOP("Messages", "Use the package inside WSL2, or ask your IT to allow it. Turning off Smart App "
                                   "Control also works, but lowers your protection. Reinstalling does not help."),
     Cause::BrokenBuild, Severity::Error, FixedBy::NewSetup},
    {"log-damaged", QT_TRANSLATE_NOOP("Messages", "An installed package seems to be damaged"),
     QT_TRANSLATE_NOOP("Messages", "Some of its files are missing, cut short or made for another kind of computer."),
     QT_TRANSLATE_NOOP("Messages", "Uninstall it, then install it again with --no-cache-dir."), Cause::BrokenBuild,
     Severity::Warning, FixedBy::NewSetup},
    //: %1: a module
    {"log-python-incomplete", QT_TRANSLATE_NOOP("Messages", "This Python was built without %1"),
     QT_TRANSLATE_NOOP("Messages", "A system library was missing when it was compiled. pip cannot add that part."),
     QT_TRANSLATE_NOOP("Messages", "Install the development packages, then build that Python again, or use your "
                                   "system's Python. Then make a new environment."),
     Cause::BrokenBuild, Severity::Error},
    {"log-system-part-missing", QT_TRANSLATE_NOOP("Messages", "%1 is not installed on this system"),
     QT_TRANSLATE_NOOP("Messages", "A package needs it, and pip does not bring it."),
     QT_TRANSLATE_NOOP("Messages", "Install it with your system's package manager, then open a new terminal."),
     Cause::CompilerToolsMissing, Severity::Warning},
    {"log-python-unsupported", QT_TRANSLATE_NOOP("Messages", "The package does not support this Python"),
     QT_TRANSLATE_NOOP("Messages", "It has no build for this version or kind of Python."),
     QT_TRANSLATE_NOOP("Messages", "Make an environment with a 64-bit Python of a version that the package lists. "
                                   "The newest Python is often too new."),
     Cause::PythonUnsupported, Severity::Error, FixedBy::NewSetup},
    {"log-no-wheel", QT_TRANSLATE_NOOP("Messages", "The package probably has no build for this Python"),
     QT_TRANSLATE_NOOP("Messages", "The installer found no file that fits this Python and this system."),
     QT_TRANSLATE_NOOP("Messages", "Make an environment with a 64-bit Python of a version that the package lists. "
                                   "The newest Python is often too new."),
     Cause::PythonUnsupported, Severity::Warning, FixedBy::NewSetup},
    {"log-wrong-index", QT_TRANSLATE_NOOP("Messages", "That build is not offered where the installer looked"),
     QT_TRANSLATE_NOOP("Messages",
                       "It may come only from the framework's own site or channel, or only for other systems."),
     QT_TRANSLATE_NOOP("Messages",
                       "Use the full install command from the framework's website, with its URL or channel."),
     Cause::BadInput, Severity::Warning},
    //: %1: a setting, as NAME=VALUE
    {"log-needs-setting", QT_TRANSLATE_NOOP("Messages", "The program needs the setting %1"),
     QT_TRANSLATE_NOOP("Messages", "It fails on this computer with the default."),
     QT_TRANSLATE_NOOP("Messages", "Set the environment variable %1."), Cause::BadInput, Severity::Warning},
    {"log-python-gone", QT_TRANSLATE_NOOP("Messages", "The command points to a Python that is not there"),
     QT_TRANSLATE_NOOP("Messages",
                       "That Python was removed or never installed, or the environment was moved or copied."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Make a new environment and install the packages there. Copying an environment's folder does not work."),
     Cause::WrongInterpreter, Severity::Error},
    {"log-pip-too-old", QT_TRANSLATE_NOOP("Messages", "This pip is probably too old for the index"),
     QT_TRANSLATE_NOOP("Messages", "It refused a package because its name is spelled in two ways."),
     QT_TRANSLATE_NOOP("Messages", "Run “python -m pip install --upgrade pip”, then install again."),
     Cause::PackageMismatch, Severity::Warning, FixedBy::NewSetup},
    {"log-conda-terms", QT_TRANSLATE_NOOP("Messages", "conda is waiting for you to accept a channel's terms"),
     QT_TRANSLATE_NOOP("Messages",
                       "Anaconda's own channels have terms of service, and conda could not ask about them."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Read the terms and run the “conda tos accept” command that the log shows, or use only conda-forge."),
     Cause::BadInput, Severity::Error},
    //: %1: a module
    {"log-module-missing", QT_TRANSLATE_NOOP("Messages", "The Python that ran does not have %1"),
     QT_TRANSLATE_NOOP("Messages", "The package is not installed, or it went into a different Python."),
     //: %1: a module
     QT_TRANSLATE_NOOP(
         "Messages",
         "Activate the right environment and install the package that provides %1 with “python -m pip install”, "
         "using the Python that runs your program."),
     Cause::WrongInterpreter, Severity::Warning},
    {"log-build-isolation",
     QT_TRANSLATE_NOOP("Messages", "The package could not find PyTorch while it was being built"),
     QT_TRANSLATE_NOOP("Messages", "The installer builds packages in a separate, empty environment."),
     QT_TRANSLATE_NOOP("Messages", "Install PyTorch first, then install this package with --no-build-isolation."),
     Cause::WrongInterpreter, Severity::Warning},
    {"log-system-python", QT_TRANSLATE_NOOP("Messages", "This Python belongs to the system"),
     QT_TRANSLATE_NOOP("Messages", "The system does not let pip change it."),
     QT_TRANSLATE_NOOP("Messages",
                       "Make a virtual environment and install there. Do not use sudo or --break-system-packages."),
     Cause::WrongInterpreter, Severity::Error},
    //: %1: a framework or package
    {"log-windows-unsupported", QT_TRANSLATE_NOOP("Messages", "%1 cannot use the GPU on Windows itself"),
     QT_TRANSLATE_NOOP("Messages", "Its makers offer this release with CUDA only for Linux."),
     QT_TRANSLATE_NOOP("Messages", "Use it inside WSL2. Other versions of CUDA, cuDNN or Python do not help."),
     Cause::WindowsUnsupported, Severity::Error},
    {"log-windows-likely",
     QT_TRANSLATE_NOOP("Messages", "This TensorFlow probably cannot use the GPU on Windows itself"),
     QT_TRANSLATE_NOOP("Messages", "Releases after 2.10 come with CUDA only for Linux."),
     QT_TRANSLATE_NOOP("Messages", "Use it inside WSL2. Other versions of CUDA, cuDNN or Python do not help."),
     Cause::WindowsUnsupported, Severity::Warning},
    {"log-cpu-too-old", QT_TRANSLATE_NOOP("Messages", "The CPU lacks instructions that this build needs"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Ready-made builds use instructions such as AVX, which old CPUs and some virtual machines do not have."),
     QT_TRANSLATE_NOOP("Messages", "Use another computer, or a build made without them. Reinstalling does not help."),
     Cause::SystemTooOld, Severity::Error},
    {"log-system-too-old", QT_TRANSLATE_NOOP("Messages", "The system's libraries are too old for this build"),
     QT_TRANSLATE_NOOP("Messages", "The package needs a later glibc or C++ library than the one that it found."),
     QT_TRANSLATE_NOOP("Messages", "Use a newer system, a container or an earlier release of the package. In a "
                                   "conda environment, update libstdcxx-ng. Do not replace glibc by hand."),
     Cause::SystemTooOld, Severity::Error},
    {"log-wsl-unavailable", QT_TRANSLATE_NOOP("Messages", "WSL2 is not ready on this computer"),
     QT_TRANSLATE_NOOP("Messages", "A Windows feature, an update or the firmware's virtualization setting is missing."),
     QT_TRANSLATE_NOOP("Messages", "Run “wsl --install” and “wsl --update”, turn on virtualization in the firmware, "
                                   "and restart the computer."),
     Cause::WslUnavailable, Severity::Error},
    {"log-wsl1", QT_TRANSLATE_NOOP("Messages", "This Linux runs in WSL 1, which cannot use the GPU"),
     QT_TRANSLATE_NOOP("Messages", "Only WSL2 passes the GPU through."),
     QT_TRANSLATE_NOOP("Messages", "In Windows, run “wsl --set-version” with the name of the distribution and 2. Do "
                                   "not install a Linux driver inside WSL."),
     Cause::WslUnavailable, Severity::Error},
    {"log-wsl-driver", QT_TRANSLATE_NOOP("Messages", "Linux is not using the driver that Windows provides"),
     QT_TRANSLATE_NOOP(
         "Messages", "In WSL2 the driver comes from Windows, in /usr/lib/wsl/lib. A Linux driver package can hide it."),
     QT_TRANSLATE_NOOP("Messages", "Remove NVIDIA driver packages from Linux, update the Windows driver and run "
                                   "“wsl --shutdown”. Do not install a Linux driver inside WSL."),
     Cause::WslDriver, Severity::Warning},
    {"log-long-paths", QT_TRANSLATE_NOOP("Messages", "A file's path is too long for Windows"),
     QT_TRANSLATE_NOOP("Messages", "Windows allows about 260 characters unless long paths are turned on."),
     QT_TRANSLATE_NOOP("Messages", "Move the environment to a short folder such as C:\\ml, or turn on long paths in "
                                   "Windows, then install again."),
     Cause::LongPaths, Severity::Error},
    {"log-disk-full", QT_TRANSLATE_NOOP("Messages", "A disk is full"),
     QT_TRANSLATE_NOOP(
         "Messages", "It may be the one with the temporary folder or the download cache, even if the target has room."),
     QT_TRANSLATE_NOOP("Messages",
                       "Free some space, or point TMPDIR (TEMP on Windows) at a larger disk, then try again."),
     Cause::DiskFull, Severity::Error},
    {"log-network", QT_TRANSLATE_NOOP("Messages", "A download could not get through"),
     QT_TRANSLATE_NOOP("Messages", "The connection failed, so a package can look as if it did not exist."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Check the connection and the proxy settings, then try again. Changing the Python version does not help."),
     Cause::Network, Severity::Error},
    {"log-certificate", QT_TRANSLATE_NOOP("Messages", "The secure connection was not trusted"),
     QT_TRANSLATE_NOOP("Messages", "A company proxy or a virus scanner may be answering with its own certificate."),
     QT_TRANSLATE_NOOP("Messages", "Give the installer your organisation's certificate, and check the computer's "
                                   "clock. Do not turn off certificate checks."),
     Cause::Network, Severity::Error},
    {"log-hash-mismatch", QT_TRANSLATE_NOOP("Messages", "A downloaded file is not the expected one"),
     QT_TRANSLATE_NOOP("Messages", "It was cut short or changed on the way."),
     QT_TRANSLATE_NOOP("Messages", "Clear the installer's cache and download it again. Do not turn off the check."),
     Cause::HashMismatch, Severity::Error},
    {"log-not-writable", QT_TRANSLATE_NOOP("Messages", "The installer may not write to that folder"),
     QT_TRANSLATE_NOOP("Messages", "The folder belongs to the system or to another user, or a file in it is in use."),
     QT_TRANSLATE_NOOP("Messages", "Close running Python programs, and install into an environment in a folder of "
                                   "your own. Do not use sudo."),
     Cause::NotWritable, Severity::Error},
    {"log-env-busy", QT_TRANSLATE_NOOP("Messages", "Another program is using the environment's files"),
     QT_TRANSLATE_NOOP("Messages", "They cannot be replaced while they are open."),
     QT_TRANSLATE_NOOP("Messages", "Close notebooks, editors and other installers that use it, then try again."),
     Cause::EnvBusy, Severity::Error},
    {"log-own-shapes", QT_TRANSLATE_NOOP("Messages", "This is an error in your program, not in your set-up"),
     QT_TRANSLATE_NOOP("Messages", "An operation was given data of a shape or type that it cannot take."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Compare the shapes and types in the last error with what the model expects. Reinstalling does not help."),
     Cause::NotSetup, Severity::Error},
    {"log-own-device", QT_TRANSLATE_NOOP("Messages", "This is an error in your program, not in your set-up"),
     QT_TRANSLATE_NOOP("Messages", "It uses data or a model on the wrong device, or asks for a GPU that is not there."),
     QT_TRANSLATE_NOOP("Messages", "Put the model and all its data on the same device. The first GPU has the number 0. "
                                   "Reinstalling does not help."),
     Cause::NotSetup, Severity::Error},
    {"log-own-index", QT_TRANSLATE_NOOP("Messages", "This is an error in your program, not in your set-up"),
     QT_TRANSLATE_NOOP("Messages",
                       "A check failed on the GPU, most often because a label or an index is out of range."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Read the first failed assertion, or run once on the CPU for a clearer message. Do not reinstall CUDA."),
     Cause::NotSetup, Severity::Error},
    {"log-own-error", QT_TRANSLATE_NOOP("Messages", "This is an error in your program, not in your set-up"),
     QT_TRANSLATE_NOOP("Messages", "The last error is about the program's own code, settings or data."),
     QT_TRANSLATE_NOOP("Messages",
                       "Read that error and the last line of your own code above it. Reinstalling does not help."),
     Cause::NotSetup, Severity::Error},
    {"log-harmless", QT_TRANSLATE_NOOP("Messages", "These lines look alarming but are harmless"),
     QT_TRANSLATE_NOOP("Messages", "Working set-ups print them too."),
     QT_TRANSLATE_NOOP("Messages", "Ignore them. Do not install or downgrade anything to silence them."),
     Cause::Harmless, Severity::Info},
    {"log-slower", QT_TRANSLATE_NOOP("Messages", "An optional speed-up is not in use"),
     QT_TRANSLATE_NOOP("Messages", "The program works without it."),
     QT_TRANSLATE_NOOP("Messages", "Ignore these lines unless you need that feature."), Cause::Harmless,
     Severity::Info},
});

} // namespace gearcheck
