#include "core/findings/Messages.h"

namespace gearcheck {

const bool installMessages = registerMessages({
    {"review-edited-files", QT_TRANSLATE_NOOP("Messages", "This change replaces files that you have edited"),
     QT_TRANSLATE_NOOP("Messages", "They differ from what their packages installed: %1."),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck keeps a copy of each in the environment's folder “%2”."),
     Cause::PackageMismatch, Severity::Warning},
    {"review-replaces-download", QT_TRANSLATE_NOOP("Messages", "The set's build of %1 replaces one from a file or URL"),
     QT_TRANSLATE_NOOP("Messages", "The evidence says where the installed one came from."),
     QT_TRANSLATE_NOOP("Messages", "Choose a new environment to leave this one as it is."), Cause::PackageMismatch,
     Severity::Warning},
    {"review-links-missing", QT_TRANSLATE_NOOP("Messages", "The folder of packages %1 does not exist"),
     QT_TRANSLATE_NOOP("Messages", "A find-links setting names it. Gearcheck passes it over, as pip does."),
     QT_TRANSLATE_NOOP("Messages", "If packages should come from there, stop and connect its drive."), Cause::BadInput,
     Severity::Warning},
    {"review-lock-hosts", QT_TRANSLATE_NOOP("Messages", "The lock has files from %1"),
     QT_TRANSLATE_NOOP("Messages",
                       "Gearcheck did not find them in your own package sources, so they come from the lock's URLs."),
     QT_TRANSLATE_NOOP("Messages", "Go on only if you may use those hosts."), Cause::Network, Severity::Warning},
    {"review-no-link-scripts", QT_TRANSLATE_NOOP("Messages", "conda's packages join without their link scripts"),
     QT_TRANSLATE_NOOP("Messages", "Few packages have one. What such a script does could not be undone."),
     QT_TRANSLATE_NOOP("Messages", "If one of them does not work, install it again with conda."), Cause::Unknown,
     Severity::Info},
    {"review-list-damaged", QT_TRANSLATE_NOOP("Messages", "Gearcheck cannot add to its list of environments"),
     QT_TRANSLATE_NOOP("Messages", "The install will work, but later checks may not find this environment."),
     QT_TRANSLATE_NOOP("Messages", "Correct or delete the file that the evidence names."), Cause::BadInput,
     Severity::Warning},
    {"review-not-listed", QT_TRANSLATE_NOOP("Messages", "These are fetched last, with what they need: %1"),
     QT_TRANSLATE_NOOP("Messages", "Their packages and sizes are not in the list, and no checksum vouches for them."),
     QT_TRANSLATE_NOOP("Messages", "Go on only if you trust them."), Cause::Unknown, Severity::Warning},
    {"review-launcher-reinstalls", QT_TRANSLATE_NOOP("Messages", "%1 would undo a part of this change"),
     QT_TRANSLATE_NOOP("Messages", "Its launcher installs packages by itself."),
     QT_TRANSLATE_NOOP("Messages", "Turn that off before you start it."), Cause::PackageMismatch, Severity::Warning},
    {"review-adds-headers", QT_TRANSLATE_NOOP("Messages", "This Python gets the folders include and libs"),
     QT_TRANSLATE_NOOP("Messages", "Triton needs them. They come from conda-forge's Python of the same version."),
     QT_TRANSLATE_NOOP("Messages", "Nothing is needed. Undo removes them too."), Cause::Harmless, Severity::Info},
    {"review-no-hash", QT_TRANSLATE_NOOP("Messages", "The index gives no checksum for %1"),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck cannot tell whether these files are the ones that their makers "
                                   "published. It notes the checksums that it sees in the lock."),
     QT_TRANSLATE_NOOP("Messages", "Go on only if you trust this source and your connection to it."), Cause::Unknown,
     Severity::Warning},
    //: %1: a package; %2: its version
    {"review-conda-keeps", QT_TRANSLATE_NOOP("Messages", "conda's %1 stays at %2"),
     //: %3: another version of the package
     QT_TRANSLATE_NOOP("Messages", "The set was resolved with %3, but a wheel does not replace what conda installed."),
     QT_TRANSLATE_NOOP("Messages", "Choose a new venv to get exactly the set."), Cause::PackageMismatch,
     Severity::Warning},
    {"review-smart-app-control", QT_TRANSLATE_NOOP("Messages", "Smart App Control may block this set"),
     QT_TRANSLATE_NOOP("Messages", "It is on, and refuses files that are neither signed nor known to Microsoft. "
                                   "Python and many packages are not signed."),
     QT_TRANSLATE_NOOP("Messages", "You can go on; the test afterwards shows whether it does. Inside WSL2 it "
                                   "blocks nothing."),
     Cause::BrokenBuild, Severity::Warning},
    {"review-in-onedrive", QT_TRANSLATE_NOOP("Messages", "This folder is in OneDrive"),
     QT_TRANSLATE_NOOP("Messages", "OneDrive uploads an environment's thousands of files, and locks them "
                                   "meanwhile. That can stop an install."),
     QT_TRANSLATE_NOOP("Messages", "Choose a folder outside OneDrive."), Cause::NotWritable, Severity::Warning},
    {"review-long-path", QT_TRANSLATE_NOOP("Messages", "Some files of PyTorch %1 will lie too deep for Windows"),
     QT_TRANSLATE_NOOP("Messages", "Programs cannot open a path of more than 259 characters."),
     QT_TRANSLATE_NOOP("Messages",
                       "Choose a folder whose path has at most %2 characters, or turn on long paths in Windows."),
     Cause::LongPaths, Severity::Warning},
    {"review-other-build", QT_TRANSLATE_NOOP("Messages", "The index does not have %1"),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck has gone on to the next set that fits: %2."),
     QT_TRANSLATE_NOOP("Messages", "If you need the first one, try again later or use another mirror."),
     Cause::PackageMismatch, Severity::Warning},
});

} // namespace gearcheck
