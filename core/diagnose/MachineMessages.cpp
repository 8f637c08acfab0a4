#include "core/findings/Messages.h"

namespace gearcheck {

const bool machineMessages = registerMessages({
    {"no-gpu", QT_TRANSLATE_NOOP("Messages", "No NVIDIA GPU was found"),
     QT_TRANSLATE_NOOP("Messages", "Frameworks still run here, on the CPU, but more slowly."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "On a laptop that has an NVIDIA GPU, turn off its eco or integrated-only graphics mode and check again."),
     Cause::NoGpu, Severity::Warning},
    {"gpu-unsearched", QT_TRANSLATE_NOOP("Messages", "Gearcheck could not tell whether there is an NVIDIA GPU"),
     QT_TRANSLATE_NOOP("Messages", "No NVIDIA driver answered, and the system's list of devices could not be read."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "If this computer has an NVIDIA GPU, install its driver from https://www.nvidia.com/drivers and check again."),
     Cause::Unknown, Severity::Warning},
    //: %1: a GPU's name
    {"gpu-hidden", QT_TRANSLATE_NOOP("Messages", "The %1 is hidden from programs"),
     QT_TRANSLATE_NOOP("Messages", "The variable CUDA_VISIBLE_DEVICES is set to “%2”, which leaves no GPU visible."),
     QT_TRANSLATE_NOOP("Messages", "Remove that variable, then start Gearcheck again."), Cause::GpuHidden,
     Severity::Error},
    //: %1: a GPU's name
    {"gpu-unknown", QT_TRANSLATE_NOOP("Messages", "Gearcheck does not know the %1"),
     QT_TRANSLATE_NOOP("Messages", "Without a working driver to ask, it cannot tell which builds run on this GPU."),
     QT_TRANSLATE_NOOP("Messages", "Install the driver from https://www.nvidia.com/drivers and check again."),
     Cause::Unknown, Severity::Warning},
    //: %1: a GPU's name
    {"driver-missing", QT_TRANSLATE_NOOP("Messages", "The %1 has no NVIDIA driver"),
     QT_TRANSLATE_NOOP("Messages", "The GPU is there, but programs cannot use it without NVIDIA's driver."),
     QT_TRANSLATE_NOOP("Messages", "Install the driver from https://www.nvidia.com/drivers or from your system's "
                                   "packages, then restart the computer."),
     Cause::DriverMissing, Severity::Error},
    //: %1: a GPU's name; %2: a driver version
    {"driver-past-card", QT_TRANSLATE_NOOP("Messages", "Driver %2 no longer supports the %1"),
     //: %3: a driver series, such as 580
     QT_TRANSLATE_NOOP("Messages", "The last drivers for this GPU are those of the %3 series."),
     QT_TRANSLATE_NOOP("Messages", "Install one of that series, then restart the computer."), Cause::GpuTooOld,
     Severity::Error, FixedBy::NewSetup},
    {"driver-blocked", QT_TRANSLATE_NOOP("Messages", "The NVIDIA driver is installed but not running"),
     QT_TRANSLATE_NOOP("Messages",
                       "Secure Boot, another driver such as nouveau, or a disabled device can keep it from starting."),
     QT_TRANSLATE_NOOP("Messages",
                       "Restart the computer. If that does not help, enable the GPU and reinstall the driver."),
     Cause::DriverBlocked, Severity::Error},
    {"driver-mismatch", QT_TRANSLATE_NOOP("Messages", "Two versions of the NVIDIA driver are mixed"),
     QT_TRANSLATE_NOOP("Messages", "This is usual after a driver update, until the next restart."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer."), Cause::DriverMismatch, Severity::Error},
    {"driver-stub", QT_TRANSLATE_NOOP("Messages", "A stand-in for the NVIDIA driver was loaded"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "The CUDA toolkit's “stubs” folder is on the library path. It is only meant for building programs."),
     QT_TRANSLATE_NOOP("Messages", "Take the “stubs” folder out of LD_LIBRARY_PATH, then start Gearcheck again."),
     Cause::LibraryShadowed, Severity::Error},
    {"driver-hung", QT_TRANSLATE_NOOP("Messages", "The NVIDIA driver stopped answering"),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck gave up waiting for it, so it could not tell whether the GPU works."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer and check again. If it happens again, reinstall the driver."),
     Cause::DriverFault, Severity::Error},
    {"driver-crashed", QT_TRANSLATE_NOOP("Messages", "The NVIDIA driver crashed"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "It ended the helper program that Gearcheck used to call it, and would do the same to your programs."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer and check again. If it happens again, reinstall the driver."),
     Cause::DriverFault, Severity::Error},
    {"driver-error", QT_TRANSLATE_NOOP("Messages", "The NVIDIA driver reported an error"),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck could not tell whether the GPU works."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer and check again. If it happens again, reinstall the driver."),
     Cause::DriverFault, Severity::Error},
    {"driver-gives-no-card", QT_TRANSLATE_NOOP("Messages", "The NVIDIA driver is running, but gives programs no GPU"),
     QT_TRANSLATE_NOOP("Messages", "It lists a GPU, yet CUDA finds none. Access to /dev/nvidia*, or a limit set by a "
                                   "container or a job scheduler, can cause that."),
     QT_TRANSLATE_NOOP("Messages",
                       "Ask for a GPU in your job or container, or ask the administrator for access to the GPU."),
     Cause::GpuHidden, Severity::Error},
    {"driver-no-mig-instance", QT_TRANSLATE_NOOP("Messages", "MIG is on, and the GPU has no instance"),
     QT_TRANSLATE_NOOP("Messages", "In MIG mode programs use instances of the GPU, and none is there for this one."),
     QT_TRANSLATE_NOOP("Messages", "As administrator, make one with “nvidia-smi mig -cgi PROFILE -C”, or turn MIG "
                                   "off with “nvidia-smi -mig 0”."),
     Cause::GpuHidden, Severity::Error},
    {"driver-no-fabric-manager", QT_TRANSLATE_NOOP("Messages", "NVIDIA's fabric manager is not running"),
     QT_TRANSLATE_NOOP("Messages",
                       "On a server whose GPUs are joined by NVSwitch, CUDA does not start without that service."),
     QT_TRANSLATE_NOOP("Messages", "As administrator, install nvidia-fabricmanager of the driver's exact version, "
                                   "and run “systemctl start nvidia-fabricmanager”."),
     Cause::DriverBlocked, Severity::Error},
    {"driver-other-nvml", QT_TRANSLATE_NOOP("Messages", "NVIDIA's management library does not match the driver"),
     QT_TRANSLATE_NOOP("Messages", "CUDA works, but nvidia-smi fails, and so may programs that use several GPUs."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer. In a container, use the library that the host provides."),
     Cause::DriverMismatch, Severity::Warning},
    {"helper-missing", QT_TRANSLATE_NOOP("Messages", "Gearcheck could not ask the NVIDIA driver"),
     QT_TRANSLATE_NOOP("Messages",
                       "Its helper program gearcheck-gpu did not start. A virus scanner may have removed it."),
     QT_TRANSLATE_NOOP("Messages", "Reinstall Gearcheck."), Cause::Unknown, Severity::Warning},
    {"driver-stub-on-path",
     QT_TRANSLATE_NOOP("Messages", "The toolkit's stand-in for the driver is on the library path"),
     QT_TRANSLATE_NOOP("Messages", "The “stubs” folder is only meant for building programs. Libraries that open "
                                   "libcuda.so get the stand-in, which has no GPU."),
     QT_TRANSLATE_NOOP("Messages", "Take the “stubs” folder out of LD_LIBRARY_PATH, then start Gearcheck again."),
     Cause::LibraryShadowed, Severity::Warning},
    {"driver-linux-in-wsl", QT_TRANSLATE_NOOP("Messages", "A Linux NVIDIA driver is in the way of Windows' driver"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "WSL uses the driver that Windows has. One installed inside it is loaded instead, and cannot reach the GPU."),
     QT_TRANSLATE_NOOP("Messages", "Remove the nvidia-driver and libnvidia-compute packages inside WSL, then run "
                                   "“wsl --shutdown” in Windows."),
     Cause::WslDriver, Severity::Error},
    {"driver-linux-beside-wsl", QT_TRANSLATE_NOOP("Messages", "A Linux NVIDIA driver is installed inside WSL"),
     QT_TRANSLATE_NOOP("Messages", "Windows' driver wins for now, but a change to the library path would load this "
                                   "one, which cannot reach the GPU."),
     QT_TRANSLATE_NOOP("Messages", "Remove the nvidia-driver and libnvidia-compute packages inside WSL."),
     Cause::WslDriver, Severity::Warning},
    //: %1: a GPU's name
    {"gpu-outside-container", QT_TRANSLATE_NOOP("Messages", "This container was not given the %1"),
     QT_TRANSLATE_NOOP("Messages", "The computer has the GPU, but the driver's files are not in the container."),
     QT_TRANSLATE_NOOP("Messages",
                       "Start the container with “--gpus all”, which needs the NVIDIA Container Toolkit on the host."),
     Cause::GpuHidden, Severity::Error},
    {"system-wsl1", QT_TRANSLATE_NOOP("Messages", "This Linux runs on WSL1, which has no GPU"),
     QT_TRANSLATE_NOOP("Messages", "Only WSL2 passes the GPU through."),
     QT_TRANSLATE_NOOP("Messages", "In Windows, run “wsl --set-version NAME 2” with this distribution's name."),
     Cause::WslUnavailable, Severity::Error},
    {"system-unread", QT_TRANSLATE_NOOP("Messages", "Some folders could not be searched"),
     QT_TRANSLATE_NOOP("Messages",
                       "They did not answer in time or may not be read, so Gearcheck could not tell what they hold."),
     QT_TRANSLATE_NOOP("Messages", "Reconnect the drive or network share, or take the folder out of PATH."),
     Cause::Unknown, Severity::Info},
    {"system-settings-unusable", QT_TRANSLATE_NOOP("Messages", "Gearcheck cannot use its settings file"),
     QT_TRANSLATE_NOOP("Messages", "It is left as it is. Checks, tests and undo work without it, but nothing is "
                                   "installed or downloaded, since it may name a mirror."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Correct or delete the file, or update Gearcheck if a newer one wrote it. Then start Gearcheck again."),
     Cause::BadInput, Severity::Warning},
});

} // namespace gearcheck
