#include "core/findings/Messages.h"

namespace gearcheck {

const bool testMessages = registerMessages({
    //: %1: a GPU's name; %2: a step of the test, such as “the matrix product”
    {"kernel-wrong", QT_TRANSLATE_NOOP("Messages", "The %1 computed a wrong number in %2"),
     QT_TRANSLATE_NOOP("Messages", "The evidence has the first result that differs."),
     QT_TRANSLATE_NOOP("Messages", "Undo any overclocking, restart the computer and test again. If it happens again, "
                                   "the GPU or its driver is faulty."),
     Cause::WrongResult, Severity::Error},
    //: %1: a GPU's name; %2: a step of the test, such as “the matrix product”
    {"kernel-hung", QT_TRANSLATE_NOOP("Messages", "The %1 stopped answering during %2"),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck gave up waiting for its driver."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer and test again. If it happens again, reinstall the driver."),
     Cause::DriverFault, Severity::Error},
    //: %1: a GPU's name; %2: a step of the test, such as “the matrix product”
    {"kernel-crashed", QT_TRANSLATE_NOOP("Messages", "The driver of the %1 crashed during %2"),
     QT_TRANSLATE_NOOP("Messages", "It would do the same to your programs."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer and test again. If it happens again, reinstall the driver."),
     Cause::DriverFault, Severity::Error},
    //: %1: a GPU's name; %2: a step of the test, such as “the matrix product”
    {"kernel-error", QT_TRANSLATE_NOOP("Messages", "The driver of the %1 reported an error during %2"),
     QT_TRANSLATE_NOOP("Messages", "The evidence has the driver's own message."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer and test again. If it happens again, reinstall the driver."),
     Cause::DriverFault, Severity::Error},
    //: %1: a GPU's name
    {"kernel-out-of-memory", QT_TRANSLATE_NOOP("Messages", "The %1 has no free memory"),
     QT_TRANSLATE_NOOP("Messages", "Other programs are using all of it, so Gearcheck could not tell whether it works."),
     QT_TRANSLATE_NOOP("Messages", "Close games and other programs that use the GPU, then test again."),
     Cause::OutOfMemory, Severity::Warning},
    //: %1: a GPU's name
    {"kernel-busy", QT_TRANSLATE_NOOP("Messages", "The %1 is busy"),
     QT_TRANSLATE_NOOP("Messages", "Another program has it, so Gearcheck could not tell whether it works."),
     QT_TRANSLATE_NOOP("Messages", "Close games and other programs that use the GPU, then test again."), Cause::GpuBusy,
     Severity::Warning},
    //: %1: a GPU's name
    {"kernel-card-too-old", QT_TRANSLATE_NOOP("Messages", "The %1 is too old for the test"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Gearcheck's kernels need compute capability 3.0 or later, as do all the frameworks that it knows."),
     QT_TRANSLATE_NOOP("Messages", "Use the CPU, or a newer GPU."), Cause::GpuTooOld, Severity::Warning},
    //: %1: a GPU's name
    {"kernel-unsteady", QT_TRANSLATE_NOOP("Messages", "These speeds may be below what the %1 can do"),
     QT_TRANSLATE_NOOP(
         "Messages",
         "The computer is on battery, or another program is using the GPU. They are not compared with earlier ones."),
     QT_TRANSLATE_NOOP("Messages", "For true speeds, plug the computer in, close those programs and test again."),
     Cause::GpuBusy, Severity::Info},
    //: %1: a framework or package; %2: a step of the test, such as “the matrix product”
    {"framework-wrong", QT_TRANSLATE_NOOP("Messages", "%1 computed a wrong number in %2"),
     QT_TRANSLATE_NOOP("Messages", "Its result differs from the reference computed without it."),
     QT_TRANSLATE_NOOP("Messages",
                       "Restart the computer and test again. If it happens again, set up a new environment."),
     Cause::WrongResult, Severity::Error},
    //: %1: a framework or package; %2: a step of the test, such as “the matrix product”
    {"framework-fallback", QT_TRANSLATE_NOOP("Messages", "%1 did not use the GPU for %2"),
     QT_TRANSLATE_NOOP("Messages", "It fell back to the CPU without an error. Your programs would run, but slowly."),
     QT_TRANSLATE_NOOP("Messages", "Check this environment, and let Gearcheck fix it."), Cause::CpuFallback,
     Severity::Error},
    //: %1: a framework or package; %2: a step of the test, such as “the matrix product”
    {"framework-aborted", QT_TRANSLATE_NOOP("Messages", "%1 crashed during %2"),
     QT_TRANSLATE_NOOP("Messages", "Python ended without an error of its own. The evidence has its last output."),
     QT_TRANSLATE_NOOP("Messages",
                       "Restart the computer and test again. If it happens again, set up a new environment."),
     Cause::Unknown, Severity::Error},
    //: %1: a framework or package; %2: a step of the test, such as “the matrix product”
    {"framework-hung", QT_TRANSLATE_NOOP("Messages", "%1 stopped answering during %2"),
     QT_TRANSLATE_NOOP("Messages", "Gearcheck gave up waiting for its test."),
     QT_TRANSLATE_NOOP("Messages", "Close other programs that use the GPU, then test again."), Cause::Unknown,
     Severity::Error},
    //: %1: a framework or package; %2: a step of the test, such as “the matrix product”
    {"framework-slow", QT_TRANSLATE_NOOP("Messages", "%1 had not finished %2 when the time ran out"),
     QT_TRANSLATE_NOOP("Messages", "A first compilation, a busy GPU or a battery can make it that slow, so Gearcheck "
                                   "could not tell whether it works."),
     QT_TRANSLATE_NOOP("Messages", "Test again, with a longer --time-limit if need be."), Cause::Unknown,
     Severity::Warning},
    //: %1: a framework or package; %2: a step of the test, such as “the matrix product”
    {"framework-error", QT_TRANSLATE_NOOP("Messages", "%1 failed during %2"),
     QT_TRANSLATE_NOOP("Messages", "The evidence has the driver's own message."),
     QT_TRANSLATE_NOOP("Messages",
                       "Restart the computer and test again. If it happens again, set up a new environment."),
     Cause::Unknown, Severity::Error},
    {"framework-out-of-memory", QT_TRANSLATE_NOOP("Messages", "%1 found no free memory on the GPU"),
     QT_TRANSLATE_NOOP("Messages", "Other programs are using all of it, so Gearcheck could not tell whether it works."),
     QT_TRANSLATE_NOOP("Messages", "Close games and other programs that use the GPU, then test again."),
     Cause::OutOfMemory, Severity::Warning},
    {"framework-busy", QT_TRANSLATE_NOOP("Messages", "%1 found the GPU busy"),
     QT_TRANSLATE_NOOP("Messages", "Another program has it, so Gearcheck could not tell whether it works."),
     QT_TRANSLATE_NOOP("Messages", "Close games and other programs that use the GPU, then test again."), Cause::GpuBusy,
     Severity::Warning},
    //: %1: a framework or package; %2: a step of the test, such as “the matrix product”
    {"framework-cudnn", QT_TRANSLATE_NOOP("Messages", "%1 could not load cuDNN for %2"),
     QT_TRANSLATE_NOOP("Messages", "Convolutions need it, even where other work runs."),
     QT_TRANSLATE_NOOP("Messages", "Check this environment, and let Gearcheck fix it."), Cause::CudnnMissing,
     Severity::Error},
    //: %1: a framework or package; %2: a step of the test, such as “the matrix product”
    {"framework-cudnn-mismatch", QT_TRANSLATE_NOOP("Messages", "%1 loaded the wrong cuDNN for %2"),
     QT_TRANSLATE_NOOP("Messages", "It was built for another version than the one that it found."),
     QT_TRANSLATE_NOOP("Messages", "Check this environment, and let Gearcheck fix it."), Cause::CudnnMismatch,
     Severity::Error},
    //: %1: a framework or package; %2: a step of the test, such as “the matrix product”
    {"framework-old-ptxas", QT_TRANSLATE_NOOP("Messages", "%1 found too old a ptxas for %2"),
     QT_TRANSLATE_NOOP("Messages", "It compiles kernels with that program while it runs."),
     QT_TRANSLATE_NOOP("Messages", "Check this environment, and let Gearcheck fix it."), Cause::PtxasTooOld,
     Severity::Error},
    //: %1: a framework or package; %2: a step of the test, such as “the matrix product”
    {"framework-no-compiler", QT_TRANSLATE_NOOP("Messages", "%1 lacks a part of the CUDA compiler for %2"),
     QT_TRANSLATE_NOOP("Messages", "It compiles kernels while it runs."),
     QT_TRANSLATE_NOOP("Messages", "Check this environment, and let Gearcheck fix it."), Cause::CompilerToolsMissing,
     Severity::Error},
    {"framework-needs-activation", QT_TRANSLATE_NOOP("Messages", "%1 works only while its environment is activated"),
     QT_TRANSLATE_NOOP("Messages", "Jupyter and editors start this Python by its path alone, and then it fails."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Start them from a terminal in which the environment is active, or let Gearcheck install the set again."),
     Cause::WrongInterpreter, Severity::Error},
    {"framework-needs-preload", QT_TRANSLATE_NOOP("Messages", "%1 uses the GPU only if a program helps it"),
     QT_TRANSLATE_NOOP("Messages", "It passed after onnxruntime.preload_dlls(), or importing PyTorch first. A "
                                   "program that does neither falls back to the CPU."),
     QT_TRANSLATE_NOOP("Messages",
                       "Let Gearcheck fix this environment, which links the libraries into place for every program."),
     Cause::CpuFallback, Severity::Error},
    //: %1: a framework; %2: a setting, as NAME=VALUE
    {"framework-needs-variable", QT_TRANSLATE_NOOP("Messages", "%1 uses the GPU only with %2"),
     QT_TRANSLATE_NOOP("Messages", "By default it takes most of the GPU's memory at once, and here it then fails."),
     //: %2: a setting, as NAME=VALUE
     QT_TRANSLATE_NOOP("Messages",
                       "Set %2 among your environment variables, or close other programs that use the GPU."),
     Cause::OutOfMemory, Severity::Error},
    //: %1: a framework or package; %2: a GPU's name
    {"framework-card-hidden", QT_TRANSLATE_NOOP("Messages", "This environment hides the %2 from %1"),
     QT_TRANSLATE_NOOP("Messages", "It sets CUDA_VISIBLE_DEVICES, so that GPU was not tested."),
     QT_TRANSLATE_NOOP("Messages", "Nothing is needed if that is what you want."), Cause::GpuHidden, Severity::Info},
    {"framework-cards-hidden", QT_TRANSLATE_NOOP("Messages", "This environment hides every GPU from %1"),
     QT_TRANSLATE_NOOP("Messages", "It sets CUDA_VISIBLE_DEVICES to a value that leaves none."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Take that variable out of its activation scripts, or unset it with “conda env config vars unset”."),
     Cause::GpuHidden, Severity::Error},
    {"framework-no-card", QT_TRANSLATE_NOOP("Messages", "%1 cannot see the GPU"),
     QT_TRANSLATE_NOOP("Messages", "The driver lists a GPU, but this CUDA build did not find it."),
     QT_TRANSLATE_NOOP("Messages", "Restart the computer and test again. If it happens again, update the driver."),
     Cause::DriverFault, Severity::Error},
    //: %1: a framework or package
    {"framework-no-code", QT_TRANSLATE_NOOP("Messages", "This %1 has no code for the GPU"),
     QT_TRANSLATE_NOOP("Messages", "It found the GPU, but could not run on it."),
     QT_TRANSLATE_NOOP("Messages", "Let Gearcheck install the build that runs on this GPU."), Cause::ArchUnsupported,
     Severity::Error},
    {"framework-old-driver", QT_TRANSLATE_NOOP("Messages", "This %1 needs a newer driver"),
     QT_TRANSLATE_NOOP("Messages", "It refused to start CUDA on the installed one."),
     QT_TRANSLATE_NOOP(
         "Messages",
         "Update the driver from https://www.nvidia.com/drivers, or let Gearcheck install a build for this one."),
     Cause::DriverTooOld, Severity::Error},
    {"framework-library", QT_TRANSLATE_NOOP("Messages", "%1 could not load a CUDA library"),
     QT_TRANSLATE_NOOP("Messages", "A file that it needs is missing from the environment."),
     QT_TRANSLATE_NOOP("Messages", "Set up a new environment."), Cause::CudaLibraryMissing, Severity::Error},
    {"framework-import", QT_TRANSLATE_NOOP("Messages", "%1 does not start"),
     QT_TRANSLATE_NOOP("Messages", "It failed while it was being loaded."),
     QT_TRANSLATE_NOOP("Messages", "Set up a new environment."), Cause::BrokenBuild, Severity::Error},
    //: %1: a framework
    {"framework-elsewhere", QT_TRANSLATE_NOOP("Messages", "Python loaded a %1 from outside this environment"),
     QT_TRANSLATE_NOOP("Messages", "A folder in PYTHONPATH comes before the environment's own packages."),
     QT_TRANSLATE_NOOP("Messages", "Take that folder out of PYTHONPATH, then start Gearcheck again."),
     Cause::WrongInterpreter, Severity::Error},
    {"package-has-no-test", QT_TRANSLATE_NOOP("Messages", "This release of %1 was only imported"),
     QT_TRANSLATE_NOOP("Messages", "It lacks the function that Gearcheck's test calls."),
     QT_TRANSLATE_NOOP("Messages", "Run your program to see whether it works."), Cause::Unknown, Severity::Info},
    {"framework-has-no-test", QT_TRANSLATE_NOOP("Messages", "Gearcheck cannot test %1 yet"),
     QT_TRANSLATE_NOOP("Messages", "The catalog lists it, but this version of Gearcheck has no test for it."),
     QT_TRANSLATE_NOOP("Messages", "Update Gearcheck, or run a program of your own with it."), Cause::Unknown,
     Severity::Warning},
    {"framework-absent", QT_TRANSLATE_NOOP("Messages", "There is no framework to test in “%1”"),
     QT_TRANSLATE_NOOP("Messages", "None of the frameworks that Gearcheck knows is installed there."),
     QT_TRANSLATE_NOOP("Messages", "Set one up first."), Cause::Unknown, Severity::Warning},
    //: This and the steps below fill sentences such as “%1 failed during %2”
    {"reason-step-start", QT_TRANSLATE_NOOP("Messages", "the start of the test")},
    {"reason-step-vector", QT_TRANSLATE_NOOP("Messages", "vector arithmetic")},
    {"reason-step-matrix", QT_TRANSLATE_NOOP("Messages", "the matrix product")},
    {"reason-step-pattern", QT_TRANSLATE_NOOP("Messages", "the memory test")},
    {"reason-step-arithmetic", QT_TRANSLATE_NOOP("Messages", "the timing of arithmetic")},
    {"reason-step-memory", QT_TRANSLATE_NOOP("Messages", "the timing of memory")},
    {"reason-step-transfer", QT_TRANSLATE_NOOP("Messages", "the timing of transfers")},
    {"reason-step-import", QT_TRANSLATE_NOOP("Messages", "its import")},
    {"reason-step-conv", QT_TRANSLATE_NOOP("Messages", "the convolution")},
    {"reason-step-kernel", QT_TRANSLATE_NOOP("Messages", "the compiled kernel")},
    {"reason-step-train", QT_TRANSLATE_NOOP("Messages", "the training step")},
    {"reason-step-compute", QT_TRANSLATE_NOOP("Messages", "a short computation")},
    {"reason-step-timing", QT_TRANSLATE_NOOP("Messages", "the timing of matrix products")},
});

} // namespace gearcheck
