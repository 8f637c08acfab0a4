#include "core/findings/Messages.h"

namespace gearcheck {

const bool historyMessages = registerMessages({
    //: %1: a framework; %2: a version; %3: a CUDA version
    {"reason-newly-possible", QT_TRANSLATE_NOOP("Messages", "%1 %2 for CUDA %3 now runs here")},
    //: %1: a framework or a GPU's name; %2%: a percentage
    {"history-slowed", QT_TRANSLATE_NOOP("Messages", "%1 has slowed to %2% of its earlier speed"),
     QT_TRANSLATE_NOOP("Messages", "Both tests ran on mains power, and the driver reported no other work on the GPU."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Check the power mode and the cooling, then test again. If it stays slow, try the earlier driver."),
     Cause::Slowed, Severity::Warning},
    {"history-card-lost", QT_TRANSLATE_NOOP("Messages", "“%1” no longer uses a GPU"),
     QT_TRANSLATE_NOOP("Messages", "It did when it last passed, and now runs on the CPU."),
     QT_TRANSLATE_NOOP("Messages", "Check this computer to see why."), Cause::CpuFallback, Severity::Error},
    {"history-framework-gone", QT_TRANSLATE_NOOP("Messages", "“%1” no longer has a framework"),
     QT_TRANSLATE_NOOP("Messages", "It had one when it last worked."),
     QT_TRANSLATE_NOOP("Messages", "If you did not remove it yourself, set it up again."), Cause::PackageMismatch,
     Severity::Error},
    {"history-not-run", QT_TRANSLATE_NOOP("Messages", "Some environments were not tested"),
     QT_TRANSLATE_NOOP("Messages", "A test runs an environment's own programs, so Gearcheck tests only those that "
                                   "you have installed into or tested. The others are judged from their files."),
     QT_TRANSLATE_NOOP("Messages", "To include one that you trust, test it once: on the dashboard, or with "
                                   "“gearcheck-cli test --env FOLDER”."),
     Cause::Harmless, Severity::Info},
    {"history-approval-not-saved", QT_TRANSLATE_NOOP("Messages", "Gearcheck could not note that you tested “%1”"),
     QT_TRANSLATE_NOOP("Messages", "A later re-check may leave it out."),
     QT_TRANSLATE_NOOP("Messages", "Make room on the disk, or allow writing to the folder that the evidence names."),
     Cause::NotWritable, Severity::Info},
    {"history-damaged", QT_TRANSLATE_NOOP("Messages", "A damaged record was set aside"),
     QT_TRANSLATE_NOOP("Messages", "The rest of the history has opened."),
     QT_TRANSLATE_NOOP("Messages", "Nothing is needed. The evidence names the file, which you may delete."),
     Cause::BadInput, Severity::Info},
    {"history-newer", QT_TRANSLATE_NOOP("Messages", "Some records were written by a newer Gearcheck"),
     QT_TRANSLATE_NOOP("Messages", "They are left as they are, and not compared."),
     QT_TRANSLATE_NOOP("Messages", "Update Gearcheck to see them."), Cause::BadInput, Severity::Info},
    {"history-unreadable", QT_TRANSLATE_NOOP("Messages", "Some records cannot be read"),
     QT_TRANSLATE_NOOP("Messages", "They are left as they are, and not compared."),
     QT_TRANSLATE_NOOP("Messages", "Check that you may read the files that the evidence names."), Cause::BadInput,
     Severity::Info},
    {"history-not-saved", QT_TRANSLATE_NOOP("Messages", "This result could not be added to the history"),
     QT_TRANSLATE_NOOP("Messages", "A later re-check cannot compare with it."),
     QT_TRANSLATE_NOOP("Messages", "Make room on the disk, or allow writing to the folder that the evidence names."),
     Cause::NotWritable, Severity::Info},
});

} // namespace gearcheck
