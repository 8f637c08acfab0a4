#include "core/base/Wording.h"

#include <array>

namespace gearcheck {

std::span<const Wording> wordingsOfMachines()
{
    static constexpr auto wordings = std::to_array<Wording>({
        {"no-gpu", QT_TRANSLATE_NOOP("Wording", "No NVIDIA graphics card was found"),
         QT_TRANSLATE_NOOP("Wording", "Frameworks still run here, on the processor, but more slowly."),
         QT_TRANSLATE_NOOP(
             "Wording",
             "On a laptop that has an NVIDIA card, turn off its eco or integrated-only graphics mode and check again."),
         Cause::NoGpu, Severity::Warning},
        {"gpu-unsearched", QT_TRANSLATE_NOOP("Wording", "Gearcheck could not tell whether there is an NVIDIA card"),
         QT_TRANSLATE_NOOP("Wording", "No NVIDIA driver answered, and the system's list of devices could not be read."),
         QT_TRANSLATE_NOOP("Wording", "If this computer has an NVIDIA card, install its driver from "
                                      "https://www.nvidia.com/drivers and check again."),
         Cause::Unknown, Severity::Warning},
        {"gpu-hidden", QT_TRANSLATE_NOOP("Wording", "The %1 is hidden from programs"),
         QT_TRANSLATE_NOOP("Wording",
                           "The variable CUDA_VISIBLE_DEVICES is set to “%2”, which leaves no card visible."),
         QT_TRANSLATE_NOOP("Wording", "Remove that variable, then start Gearcheck again."), Cause::GpuHidden,
         Severity::Error},
        {"gpu-unknown", QT_TRANSLATE_NOOP("Wording", "Gearcheck does not know the %1"),
         QT_TRANSLATE_NOOP("Wording", "Without a working driver to ask, it cannot tell which builds run on this card."),
         QT_TRANSLATE_NOOP("Wording", "Install the driver from https://www.nvidia.com/drivers and check again."),
         Cause::Unknown, Severity::Warning},
        {"driver-missing", QT_TRANSLATE_NOOP("Wording", "The %1 has no NVIDIA driver"),
         QT_TRANSLATE_NOOP("Wording", "The card is there, but programs cannot use it without NVIDIA's driver."),
         QT_TRANSLATE_NOOP("Wording", "Install the driver from https://www.nvidia.com/drivers or from your system's "
                                      "packages, then restart the computer."),
         Cause::DriverMissing, Severity::Error},
        {"driver-past-card", QT_TRANSLATE_NOOP("Wording", "Driver %2 no longer supports the %1"),
         QT_TRANSLATE_NOOP("Wording", "The last drivers for this card are those of the %3 series."),
         QT_TRANSLATE_NOOP("Wording", "Install one of that series, then restart the computer."), Cause::GpuTooOld,
         Severity::Error},
        {"driver-blocked", QT_TRANSLATE_NOOP("Wording", "The NVIDIA driver is installed but not running"),
         QT_TRANSLATE_NOOP(
             "Wording", "Secure Boot, another driver such as nouveau, or a disabled device can keep it from starting."),
         QT_TRANSLATE_NOOP("Wording",
                           "Restart the computer. If that does not help, enable the card and reinstall the driver."),
         Cause::DriverBlocked, Severity::Error},
        {"driver-mismatch", QT_TRANSLATE_NOOP("Wording", "Two versions of the NVIDIA driver are mixed"),
         QT_TRANSLATE_NOOP("Wording", "This is usual after a driver update, until the next restart."),
         QT_TRANSLATE_NOOP("Wording", "Restart the computer."), Cause::DriverMismatch, Severity::Error},
        {"driver-stub", QT_TRANSLATE_NOOP("Wording", "A stand-in for the NVIDIA driver was loaded"),
         QT_TRANSLATE_NOOP(
             "Wording",
             "The CUDA toolkit's “stubs” folder is on the library path. It is only meant for building programs."),
         QT_TRANSLATE_NOOP("Wording", "Take the “stubs” folder out of LD_LIBRARY_PATH, then start Gearcheck again."),
         Cause::LibraryShadowed, Severity::Error},
        {"driver-hung", QT_TRANSLATE_NOOP("Wording", "The NVIDIA driver stopped answering"),
         QT_TRANSLATE_NOOP("Wording", "Gearcheck gave up waiting for it, so it could not tell whether the card works."),
         QT_TRANSLATE_NOOP("Wording",
                           "Restart the computer and check again. If it happens again, reinstall the driver."),
         Cause::DriverFault, Severity::Error},
        {"driver-crashed", QT_TRANSLATE_NOOP("Wording", "The NVIDIA driver crashed"),
         QT_TRANSLATE_NOOP(
             "Wording",
             "It ended the helper program that Gearcheck used to call it, and would do the same to your programs."),
         QT_TRANSLATE_NOOP("Wording",
                           "Restart the computer and check again. If it happens again, reinstall the driver."),
         Cause::DriverFault, Severity::Error},
        {"driver-error", QT_TRANSLATE_NOOP("Wording", "The NVIDIA driver reported an error"),
         QT_TRANSLATE_NOOP("Wording", "Gearcheck could not tell whether the card works."),
         QT_TRANSLATE_NOOP("Wording",
                           "Restart the computer and check again. If it happens again, reinstall the driver."),
         Cause::DriverFault, Severity::Error},
        {"driver-gives-no-card",
         QT_TRANSLATE_NOOP("Wording", "The NVIDIA driver is running, but gives programs no card"),
         QT_TRANSLATE_NOOP("Wording", "It lists a card, yet CUDA finds none. Access to /dev/nvidia*, or a limit set by "
                                      "a container or a job scheduler, can cause that."),
         QT_TRANSLATE_NOOP("Wording",
                           "Ask for a GPU in your job or container, or ask the administrator for access to the card."),
         Cause::GpuHidden, Severity::Error},
        {"driver-no-mig-instance", QT_TRANSLATE_NOOP("Wording", "MIG is on, and the card has no instance"),
         QT_TRANSLATE_NOOP("Wording",
                           "In MIG mode programs use instances of the card, and none is there for this one."),
         QT_TRANSLATE_NOOP("Wording", "As administrator, make one with “nvidia-smi mig -cgi PROFILE -C”, or turn MIG "
                                      "off with “nvidia-smi -mig 0”."),
         Cause::GpuHidden, Severity::Error},
        {"driver-no-fabric-manager", QT_TRANSLATE_NOOP("Wording", "NVIDIA's fabric manager is not running"),
         QT_TRANSLATE_NOOP("Wording",
                           "On a server whose cards are joined by NVSwitch, CUDA does not start without that service."),
         QT_TRANSLATE_NOOP("Wording", "As administrator, install nvidia-fabricmanager of the driver's exact version, "
                                      "and run “systemctl start nvidia-fabricmanager”."),
         Cause::DriverBlocked, Severity::Error},
        {"driver-other-nvml", QT_TRANSLATE_NOOP("Wording", "NVIDIA's management library does not match the driver"),
         QT_TRANSLATE_NOOP("Wording", "CUDA works, but nvidia-smi fails, and so may programs that use several cards."),
         QT_TRANSLATE_NOOP("Wording", "Restart the computer. In a container, use the library that the host provides."),
         Cause::DriverMismatch, Severity::Warning},
        {"helper-missing", QT_TRANSLATE_NOOP("Wording", "Gearcheck could not ask the NVIDIA driver"),
         QT_TRANSLATE_NOOP("Wording",
                           "Its helper program gearcheck-gpu did not start. A virus scanner may have removed it."),
         QT_TRANSLATE_NOOP("Wording", "Reinstall Gearcheck."), Cause::Unknown, Severity::Warning},
        {"driver-stub-on-path",
         QT_TRANSLATE_NOOP("Wording", "The toolkit's stand-in for the driver is on the library path"),
         QT_TRANSLATE_NOOP("Wording", "The “stubs” folder is only meant for building programs. Libraries that open "
                                      "libcuda.so get the stand-in, which has no card."),
         QT_TRANSLATE_NOOP("Wording", "Take the “stubs” folder out of LD_LIBRARY_PATH, then start Gearcheck again."),
         Cause::LibraryShadowed, Severity::Warning},
        {"driver-linux-in-wsl", QT_TRANSLATE_NOOP("Wording", "A Linux NVIDIA driver is in the way of Windows' driver"),
         QT_TRANSLATE_NOOP("Wording", "WSL uses the driver that Windows has. One installed inside it is loaded "
                                      "instead, and cannot reach the card."),
         QT_TRANSLATE_NOOP("Wording", "Remove the nvidia-driver and libnvidia-compute packages inside WSL, then run "
                                      "“wsl --shutdown” in Windows."),
         Cause::WslDriver, Severity::Error},
        {"driver-linux-beside-wsl", QT_TRANSLATE_NOOP("Wording", "A Linux NVIDIA driver is installed inside WSL"),
         QT_TRANSLATE_NOOP("Wording", "Windows' driver wins for now, but a change to the library path would load this "
                                      "one, which cannot reach the card."),
         QT_TRANSLATE_NOOP("Wording", "Remove the nvidia-driver and libnvidia-compute packages inside WSL."),
         Cause::WslDriver, Severity::Warning},
        {"gpu-outside-container", QT_TRANSLATE_NOOP("Wording", "This container was not given the %1"),
         QT_TRANSLATE_NOOP("Wording", "The computer has the card, but the driver's files are not in the container."),
         QT_TRANSLATE_NOOP(
             "Wording", "Start the container with “--gpus all”, which needs the NVIDIA Container Toolkit on the host."),
         Cause::GpuHidden, Severity::Error},
        {"system-wsl1", QT_TRANSLATE_NOOP("Wording", "This Linux runs on WSL1, which has no graphics card"),
         QT_TRANSLATE_NOOP("Wording", "Only WSL2 passes the card through."),
         QT_TRANSLATE_NOOP("Wording", "In Windows, run “wsl --set-version NAME 2” with this distribution's name."),
         Cause::WslUnavailable, Severity::Error},
        {"system-unread", QT_TRANSLATE_NOOP("Wording", "Some folders could not be searched"),
         QT_TRANSLATE_NOOP(
             "Wording", "They did not answer in time or may not be read, so Gearcheck could not tell what they hold."),
         QT_TRANSLATE_NOOP("Wording", "Reconnect the drive or network share, or take the folder out of PATH."),
         Cause::Unknown, Severity::Info},
        {"system-settings-unusable", QT_TRANSLATE_NOOP("Wording", "Gearcheck cannot use its settings file"),
         QT_TRANSLATE_NOOP("Wording", "It is left as it is. Checks, tests and undo work without it, but nothing is "
                                      "installed or downloaded, since it may name a mirror."),
         QT_TRANSLATE_NOOP(
             "Wording",
             "Correct or delete the file, or update Gearcheck if a newer one wrote it. Then start Gearcheck again."),
         Cause::BadInput, Severity::Warning},
    });
    return wordings;
}

} // namespace gearcheck
