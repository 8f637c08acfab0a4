#include "core/base/Wording.h"

#include <array>

namespace gearcheck {

std::span<const Wording> wordingsOfInstalls()
{
    static constexpr auto wordings = std::to_array<Wording>({
        {"review-edited-files", QT_TRANSLATE_NOOP("Wording", "This change replaces files that you have edited"),
         QT_TRANSLATE_NOOP("Wording", "They differ from what their packages installed: %1."),
         QT_TRANSLATE_NOOP("Wording", "Gearcheck keeps a copy of each in the environment's folder “%2”."),
         Cause::PackageMismatch, Severity::Warning},
        {"review-replaces-download",
         QT_TRANSLATE_NOOP("Wording", "The set's build of %1 replaces one from a file or URL"),
         QT_TRANSLATE_NOOP("Wording", "The evidence says where the installed one came from."),
         QT_TRANSLATE_NOOP("Wording", "Choose a new environment to leave this one as it is."), Cause::PackageMismatch,
         Severity::Warning},
        {"review-links-missing", QT_TRANSLATE_NOOP("Wording", "The folder of packages %1 does not exist"),
         QT_TRANSLATE_NOOP("Wording", "A find-links setting names it. Gearcheck passes it over, as pip does."),
         QT_TRANSLATE_NOOP("Wording", "If packages should come from there, stop and connect its drive."),
         Cause::BadInput, Severity::Warning},
        {"review-lock-hosts", QT_TRANSLATE_NOOP("Wording", "The lock has files from %1"),
         QT_TRANSLATE_NOOP(
             "Wording", "Gearcheck did not find them in your own package sources, so they come from the lock's URLs."),
         QT_TRANSLATE_NOOP("Wording", "Go on only if you may use those hosts."), Cause::Network, Severity::Warning},
        {"review-no-link-scripts", QT_TRANSLATE_NOOP("Wording", "conda's packages join without their link scripts"),
         QT_TRANSLATE_NOOP("Wording", "Few packages have one. What such a script does could not be undone."),
         QT_TRANSLATE_NOOP("Wording", "If one of them does not work, install it again with conda."), Cause::Unknown,
         Severity::Info},
        {"review-list-damaged", QT_TRANSLATE_NOOP("Wording", "Gearcheck cannot add to its list of environments"),
         QT_TRANSLATE_NOOP("Wording", "The install will work, but later checks may not find this environment."),
         QT_TRANSLATE_NOOP("Wording", "Correct or delete the file that the evidence names."), Cause::BadInput,
         Severity::Warning},
        {"review-not-listed", QT_TRANSLATE_NOOP("Wording", "These are fetched last, with what they need: %1"),
         QT_TRANSLATE_NOOP("Wording",
                           "Their packages and sizes are not in the list, and no checksum vouches for them."),
         QT_TRANSLATE_NOOP("Wording", "Go on only if you trust them."), Cause::Unknown, Severity::Warning},
        {"review-unplanned-framework", QT_TRANSLATE_NOOP("Wording", "Another package brings in %1"),
         QT_TRANSLATE_NOOP("Wording", "It is not part of the matched set, so its build may not use the card."),
         QT_TRANSLATE_NOOP("Wording", "Go back and add %1 to the set."), Cause::CpuBuild, Severity::Warning},
        {"review-rival-build", QT_TRANSLATE_NOOP("Wording", "Another package brings in %1, beside %2"),
         QT_TRANSLATE_NOOP("Wording", "The two write to the same files, and the card may be lost."),
         QT_TRANSLATE_NOOP("Wording", "Leave that package out, or give it an environment of its own."),
         Cause::DuplicateRuntime, Severity::Warning},
        {"review-no-hash", QT_TRANSLATE_NOOP("Wording", "The index gives no checksum for %1"),
         QT_TRANSLATE_NOOP("Wording", "Gearcheck cannot tell whether these files are the ones that their makers "
                                      "published. It notes the checksums that it sees in the lock."),
         QT_TRANSLATE_NOOP("Wording", "Go on only if you trust this source and your connection to it."), Cause::Unknown,
         Severity::Warning},
        {"review-conda-keeps", QT_TRANSLATE_NOOP("Wording", "conda's %1 stays at %2"),
         QT_TRANSLATE_NOOP("Wording",
                           "The set was resolved with %3, but a wheel does not replace what conda installed."),
         QT_TRANSLATE_NOOP("Wording", "Choose a new venv to get exactly the set."), Cause::PackageMismatch,
         Severity::Warning},
        {"review-python-running", QT_TRANSLATE_NOOP("Wording", "A Python is running in this environment"),
         QT_TRANSLATE_NOOP("Wording", "It has none of the changing files open, but would mix old code with new."),
         QT_TRANSLATE_NOOP("Wording", "Close it, or restart it after the install."), Cause::EnvBusy, Severity::Warning},
        {"review-smart-app-control", QT_TRANSLATE_NOOP("Wording", "Smart App Control may block this set"),
         QT_TRANSLATE_NOOP("Wording", "It is on, and refuses files that are neither signed nor known to Microsoft. "
                                      "Python and many packages are not signed."),
         QT_TRANSLATE_NOOP("Wording", "You can go on; the test afterwards shows whether it does. Inside WSL2 it "
                                      "blocks nothing."),
         Cause::BrokenBuild, Severity::Warning},
        {"review-in-onedrive", QT_TRANSLATE_NOOP("Wording", "This folder is in OneDrive"),
         QT_TRANSLATE_NOOP("Wording", "OneDrive uploads an environment's thousands of files, and locks them "
                                      "meanwhile. That can stop an install."),
         QT_TRANSLATE_NOOP("Wording", "Choose a folder outside OneDrive."), Cause::NotWritable, Severity::Warning},
        {"review-long-path", QT_TRANSLATE_NOOP("Wording", "Some files of PyTorch %1 will lie too deep for Windows"),
         QT_TRANSLATE_NOOP("Wording", "Programs cannot open a path of more than 259 characters."),
         QT_TRANSLATE_NOOP("Wording",
                           "Choose a folder whose path has at most %2 characters, or turn on long paths in Windows."),
         Cause::LongPaths, Severity::Warning},
        {"review-other-build", QT_TRANSLATE_NOOP("Wording", "The index does not have %1"),
         QT_TRANSLATE_NOOP("Wording", "Gearcheck has gone on to the next set that fits: %2."),
         QT_TRANSLATE_NOOP("Wording", "If you need the first one, try again later or use another mirror."),
         Cause::PackageMismatch, Severity::Warning},
        {"install-blocked-by-app-control",
         QT_TRANSLATE_NOOP("Wording", "Smart App Control has blocked a program that Gearcheck needs"),
         QT_TRANSLATE_NOOP("Wording", "It refuses files that are neither signed nor known to Microsoft. On a company's "
                                      "computer, an App Control policy does the same. Reinstalling does not help."),
         QT_TRANSLATE_NOOP("Wording", "Install inside WSL2, or ask your IT to allow the program. Turning off Smart App "
                                      "Control also works, but lowers your protection."),
         Cause::BrokenBuild, Severity::Warning},
        {"install-blocked-by-group-policy",
         QT_TRANSLATE_NOOP("Wording", "A group policy has blocked a program that Gearcheck needs"),
         QT_TRANSLATE_NOOP("Wording", "AppLocker or a software restriction policy does not allow it. Reinstalling "
                                      "does not help."),
         QT_TRANSLATE_NOOP("Wording", "Ask your IT to allow the programs in Gearcheck's folders."), Cause::BrokenBuild,
         Severity::Warning},
        {"install-recovered", QT_TRANSLATE_NOOP("Wording", "Gearcheck put %1 back as it was"),
         QT_TRANSLATE_NOOP("Wording", "A change there was cut off, as by a crash or a power cut."),
         QT_TRANSLATE_NOOP("Wording", "Install again if you still want it. What was downloaded is kept."),
         Cause::Unknown, Severity::Info},
        {"install-unfinished", QT_TRANSLATE_NOOP("Wording", "A change of %1 was cut off, and is not yet taken back"),
         QT_TRANSLATE_NOOP("Wording", "The evidence says what is in the way."),
         QT_TRANSLATE_NOOP(
             "Wording",
             "Close the programs that use it and undo that change. Gearcheck first says what would be lost."),
         Cause::EnvBusy, Severity::Error},
    });
    return wordings;
}

} // namespace gearcheck
