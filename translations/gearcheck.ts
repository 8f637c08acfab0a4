<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name>Console</name>
    <message>
        <source>error (%1): %2
hint: %3
</source>
        <extracomment>%1: the cause&apos;s id; %2: the message; %3: what to do</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[y/N]</source>
        <extracomment>The first letters of yes and no. The capital one is the default.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y,yes</source>
        <extracomment>The answers that mean yes, between commas. The English ones always count too.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message>
        <source>There is no folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an environment, or a folder that holds some.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Possibly: %1</source>
        <extracomment>%1: the title of a finding that is not certain</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>An environment is a folder with its own Python and packages. A venv is Python&apos;s own kind, and conda has another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do these words mean?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute capability is the generation of a GPU&apos;s chip. A build has code only for some generations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver is NVIDIA&apos;s program that runs the GPU. Its CUDA version is the newest that it can run, not one that is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA is NVIDIA&apos;s set of libraries for computing on the GPU. Frameworks bring their own, so you need no CUDA toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN is NVIDIA&apos;s library for neural networks. It must suit both the framework and the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A framework, such as PyTorch, is what your programs import. It comes in builds: one for each CUDA version, and one for the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wheel is a package that is ready to install. PTX is code that the driver still has to compile for your GPU.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>This machine was described, not detected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>capability %1</source>
        <extracomment>%1: a compute capability, such as 8.6</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs CUDA up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>venv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conda base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, Python %2</source>
        <extracomment>%1: the kind of environment, such as venv</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, CPU only</source>
        <extracomment>%1: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, CUDA %2</source>
        <extracomment>%1: a version; %2: a CUDA version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a sample, not a real computer: %1</source>
        <extracomment>%1: a sentence that describes the sample</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hybrid graphics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged by the PATH that Gearcheck was started with, and the environment activated. An editor or a terminal may have another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged by the PATH and LD_LIBRARY_PATH that Gearcheck was started with, and the environment activated. An editor or a terminal may have others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in WSL</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a GTX 1060 whose PyTorch was upgraded past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modelled on a report to the SRGAN project, where the set-up was sound and the fault lay in the script. The driver is invented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modelled on a report about running TAPNet on Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a current GPU on which everything matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modelled on a report to the MAXIM project, with an invented GPU and driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modelled on a report about StyleGAN2, with an invented GPU and driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modelled on a report to the Trax project, with an invented GPU and driver.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lifeline</name>
    <message>
        <source>No request came from Gearcheck for Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use wsl status or wsl setup.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>There is no sample named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>The Visual C++ runtime is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frameworks need this part of Windows, which a new computer may not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vc14/vc_redist.x64.exe and check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Visual C++ runtime is too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1 is installed. Current frameworks crash on versions before %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update it from https://aka.ms/vc14/vc_redist.x64.exe and check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Python has an old Visual C++ runtime of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loads version %1. Current frameworks crash on versions before %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a new environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its CUDA %3 build has no code for the %2.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a CUDA version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 needs a newer driver</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its CUDA %3 build needs driver %4 or later, and this computer has %5.</source>
        <extracomment>%3: a CUDA version; %4, %5: driver versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some or all of its kernels reach the %2 only as PTX. Compiling that takes driver %4 or later, and this computer has %5.</source>
        <extracomment>%2: a GPU&apos;s name; %4, %5: driver versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not tell about this build of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither its files nor the catalog say whether it runs on the %2.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the test to find out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment “%1” could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not tell what is installed there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the folder exists and that you may read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment “%1” has lost its Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Python that it was made from was moved, removed or replaced by another version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN %3 has no code for the %2, although the framework itself has.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 has no ready code for the %2</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver has to compile it, so the first run is slow, and some builds fail at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is a known broken build</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck install a release that works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 is known to fail on the %2</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its libraries is damaged, cut short, or only in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstall the package that holds the file in the evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 was compiled with another C++ ABI than this %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two name C++ strings differently, so loading it ends in “undefined symbol”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild it with -D_GLIBCXX_USE_CXX11_ABI=%3, or install its wheel for that ABI.</source>
        <extracomment>%3: 0 or 1</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 was compiled for another release of %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 needs a newer %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It calls a function that later releases added, so loading it ends in “undefined symbol”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install an older release of %2, or a newer %1.</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 needs a CUDA build of %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 is the CPU build, so the compiled part of %2 cannot be loaded.</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck install the CUDA build, or install the CPU build of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has no code for the %3</source>
        <extracomment>%2: a package; %3: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no code for the %2</source>
        <extracomment>%1: a package; %2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a newer driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use the %2 it needs driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of %1 needs a newer driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no library named for CUDA %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it warns or fails at import, install its newest release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs without its compiled part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is needed, unless your program calls those functions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot find a CUDA library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use the %2 it needs %3. Other CUDA versions do not stand in for it.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot find its CUDA libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs %2. Other CUDA versions do not stand in for these.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot find cuDNN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs %2. Another major version does not stand in for it.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not look where its CUDA libraries are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment has %2, but not in a folder that is searched.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck link them into place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not look where its cuDNN is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck link it into place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 falls back to the CPU unless a program helps it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment has %2, but not in a folder that is searched. A program finds them only if it first calls onnxruntime.preload_dlls() or imports PyTorch.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of %1 cannot find their libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether %1 finds its libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs %2. The environment&apos;s activation scripts change the library path, and a check does not run them.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Gearcheck from a terminal in which the environment is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loads libraries from outside its environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take that folder out of the search path, then start Gearcheck again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds a cuDNN that is too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loads cuDNN %2, and needs %3 or later.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck install the matching set, and keep other copies off the search path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler that is too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It calls ptxas %2 to compile every computation, and needs %3 or later.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a newer toolkit&apos;s bin folder before the old one in PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds an old CUDA assembler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With XLA it calls ptxas %2, and versions before %3 compile some code wrongly.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler older than the %3</source>
        <extracomment>%1: a framework; %3: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler that has dropped the %3</source>
        <extracomment>%1: a framework; %3: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings its own, or take that toolkit out of PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot find the CUDA assembler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot compile its kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It builds them at first use, and %2 was not found.</source>
        <extracomment>%2: a program</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc %1 does not accept %2</source>
        <extracomment>%1: a version; %2: a compiler and its version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs %3, so building a CUDA extension fails.</source>
        <extracomment>%3: the accepted compilers, such as “GCC ≤ 13”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a compiler that it accepts, or a toolkit that accepts this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc %1 does not match this PyTorch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install an nvcc for CUDA %2, and point CUDA_HOME at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 does not work with NumPy %2</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its compiled code needs numpy%3.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck install the matching set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 was not made for NumPy %2</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs numpy%3, and some of its functions fail with others.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 was not made for %2</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a version %3, and may fail at import with others.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 does not belong to this %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two are released together, and work only as a pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed packages need other versions of each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one of them. The evidence lists what each asks for and what is there.</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the versions that they ask for, in one command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conda has installed parts of different CUDA versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment mixes CUDA %1.</source>
        <extracomment>%1: a list of versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it again from one channel, with cuda-version pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two packages have overwritten each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 write to the same files, and the later install won.</source>
        <extracomment>%1: two or more packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy holds two copies of OpenBLAS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upgrade left the old one behind, and %1 loads both.</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall NumPy, delete what is left of its folder, then install it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment holds two copies of OpenMP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 each load their own, and the second one ends the program.</source>
        <extracomment>%1: two or more packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An install is under way in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck holds back its verdict until that has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck has not yet read all of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again to read the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 was built for Python %2</source>
        <extracomment>%1: a framework; %2: a Python version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment now has Python %3, which cannot load it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system is too old for this %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs glibc %2, and the system has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 from outside this environment wins</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %2 was installed with “pip install --user”, and Python finds it before the environment&apos;s own %3.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall that copy, or set PYTHONNOUSERSITE=1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some files of %1 lie too deep for Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on long paths in Windows, or set up an environment in a shorter folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pip cannot install anything in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its configuration names a file of Gearcheck&apos;s pins that was moved or deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “gearcheck-cli unpin --env FOLDER” on this environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds “%1” is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frameworks write caches of compiled code, and installs need room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NVIDIA driver answered, and the system&apos;s list of devices could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is hidden from programs</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove that variable, then start Gearcheck again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck does not know the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver from https://www.nvidia.com/drivers and check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 has no NVIDIA driver</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver from https://www.nvidia.com/drivers or from your system&apos;s packages, then restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %2 no longer supports the %1</source>
        <extracomment>%1: a GPU&apos;s name; %2: a driver version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install one of that series, then restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed but not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two versions of the NVIDIA driver are mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is usual after a driver update, until the next restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in for the NVIDIA driver was loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the “stubs” folder out of LD_LIBRARY_PATH, then start Gearcheck again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver stopped answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer and check again. If it happens again, reinstall the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver reported an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As administrator, make one with “nvidia-smi mig -cgi PROFILE -C”, or turn MIG off with “nvidia-smi -mig 0”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fabric manager is not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As administrator, install nvidia-fabricmanager of the driver&apos;s exact version, and run “systemctl start nvidia-fabricmanager”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library does not match the driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer. In a container, use the library that the host provides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not ask the NVIDIA driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its helper program gearcheck-gpu did not start. A virus scanner may have removed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstall Gearcheck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolkit&apos;s stand-in for the driver is on the library path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is in the way of Windows&apos; driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia-compute packages inside WSL, then run “wsl --shutdown” in Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is installed inside WSL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia-compute packages inside WSL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This container was not given the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version NAME 2” with this distribution&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some folders could not be searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconnect the drive or network share, or take the folder out of PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot use its settings file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is left as it is. Checks, tests and undo work without it, but nothing is installed or downloaded, since it may name a mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to CUDA %2.</source>
        <extracomment>%1: a library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to cuDNN %2.</source>
        <extracomment>%1: a library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “Ss” in the symbol shows that the extension was compiled with the old C++ ABI (_GLIBCXX_USE_CXX11_ABI=0). If your program compiles it, try changing that to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “cxx11” in the symbol shows that the extension was compiled with the new C++ ABI (_GLIBCXX_USE_CXX11_ABI=1). If your program compiles it, try changing that to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck does not recognise this error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this text matches a set-up fault that it knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the whole output, from the command to the last line, together with the output of nvidia-smi and pip list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck sees no fault in this text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines that it knows here are harmless. If your program ran on, nothing needs fixing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove that variable or set it to 0. Look for it in the program&apos;s start scripts too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the NVIDIA Container Toolkit on the host and start the container with --gpus all. Do not install a driver inside the container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn that feature off in the program&apos;s settings. A newer driver or CUDA does not add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer ran out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fewer worker processes and close other programs. On Windows, enlarge the page file; in Docker, raise --shm-size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program may have reserved it, or the driver may be stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the programs that nvidia-smi lists, or restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No working NVIDIA driver was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program could not reach an NVIDIA driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If there is one, run nvidia-smi, and install the driver if that fails. Do not download single DLLs from websites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system keeps the NVIDIA driver from running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure Boot, another driver such as nouveau, or a disabled device is in its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was built for a later CUDA than the driver supports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or install a build for an earlier CUDA. Reinstalling the CUDA toolkit does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of the NVIDIA driver do not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer. If the error stays, remove leftover driver or cuda-compat packages. Do not reinstall the framework.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is not working properly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer. If it happens again, reinstall the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CUDA library %1 was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install that version of CUDA, or a build of the program for the CUDA that you have. Do not rename libraries or download single DLLs from websites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some CUDA libraries could not be loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are missing, of another version, or in a folder where the program does not look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the CUDA and cuDNN versions that this release of the framework names. The newest CUDA is often not the right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cuDNN library %1 was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN is separate from CUDA. It is often installed already, but in a folder where the program does not look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the whole cuDNN of that major version and put its folder on the library path. Do not copy single files or rename another version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wrong version of cuDNN was loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The framework was built for a different cuDNN from the one that it found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the cuDNN that the framework asks for in its environment, and take other copies off the library path. Do not copy cuDNN into a system folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN could not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wrong copy of %1 was loaded</source>
        <extracomment>%1: a library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take other CUDA, cuDNN and “stubs” folders out of LD_LIBRARY_PATH or PATH, and give each framework its own environment. Adding more folders makes it worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two copies of OpenMP were loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages from different sources each brought their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new environment and take all packages from one source, pip or conda. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one copy of %1 is installed</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copies share files and get in each other&apos;s way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is missing or too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The framework needs it in order to load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe. In a conda environment, also update vs2015_runtime. Do not download single DLLs from websites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is probably missing or too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembler ptxas is too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a current nvcc package in the environment, and take old CUDA folders out of PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The framework lets the driver compile instead, which is slower and can fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build tool %1 was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This program compiles GPU code on your computer and needs the tools for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CUDA toolkit does not match the framework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a ready-made package, or install that toolkit and point CUDA_HOME at it. Do not remove the version check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No working C++ compiler was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A package has to be compiled here, and the compiler or its headers are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a ready-made package if there is one. Otherwise install Microsoft&apos;s C++ Build Tools on Windows, or g++ and Python&apos;s development files on Linux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The C++ compiler&apos;s version does not suit this build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each CUDA toolkit and framework works with a limited range of compilers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a ready-made package, or a compiler and a toolkit that support each other. Do not pass -allow-unsupported-compiler, which risks wrong results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extension was built for a different build of the framework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the extension&apos;s build for your framework version, or rebuild it with --no-cache-dir and --no-build-isolation. Changing the system&apos;s CUDA does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extension was probably built for a different build of the framework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its compiled part could not be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 was built without CUDA</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 was probably built without CUDA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not match the packages that it works with</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These packages fit together only in certain versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a matching set in one command, from one source. Do not upgrade just one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some packages are probably out of step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of them expects a different version of another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the versions that the project names, in one command and in a new environment. Do not upgrade just one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The requested package versions do not fit together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set of versions meets all the requirements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy is too new for one of the packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That package was made for an earlier NumPy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade the package that the traceback names. Go back to an earlier NumPy only if that is impossible. Do not edit installed files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy is too old for one of the packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That package, or a saved file, was made with a later NumPy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy does not fit one of the packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That package was made for a different version of NumPy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release of %1 has a known fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault is in the package itself, not in your computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a later official release. Do not download single DLLs from websites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release of %1 probably has a known fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some releases lack a file that they need on Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows has blocked a file of this package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smart App Control or a company policy refuses files that are not signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the package inside WSL2, or ask your IT to allow it. Turning off Smart App Control also works, but lowers your protection. Reinstalling does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An installed package seems to be damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of its files are missing, cut short or made for another kind of computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall it, then install it again with --no-cache-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package does not support this Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no build for this version or kind of Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an environment with a 64-bit Python of a version that the package lists. The newest Python is often too new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package probably has no build for this Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installer found no file that fits this Python and this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That build is not offered where the installer looked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may come only from the framework&apos;s own site or channel, or only for other systems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command points to a Python that is not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That Python was removed or never installed, or the environment was moved or copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pip is probably too old for the index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refused a package because its name is spelled in two ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “python -m pip install --upgrade pip”, then install again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conda is waiting for you to accept a channel&apos;s terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anaconda&apos;s own channels have terms of service, and conda could not ask about them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Python that ran does not have %1</source>
        <extracomment>%1: a module</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package is not installed, or it went into a different Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package could not find PyTorch while it was being built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installer builds packages in a separate, empty environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install PyTorch first, then install this package with --no-build-isolation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Python belongs to the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system does not let pip change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a virtual environment and install there. Do not use sudo or --break-system-packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its makers offer this release with CUDA only for Linux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it inside WSL2. Other versions of CUDA, cuDNN or Python do not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Releases after 2.10 come with CUDA only for Linux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another computer, or a build made without them. Reinstalling does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s libraries are too old for this build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package needs a later glibc or C++ library than the one that it found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a newer system, a container or an earlier release of the package. In a conda environment, update libstdcxx-ng. Do not replace glibc by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL2 is not ready on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Windows feature, an update or the firmware&apos;s virtualization setting is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “wsl --install” and “wsl --update”, turn on virtualization in the firmware, and restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version” with the name of the distribution and 2. Do not install a Linux driver inside WSL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux is not using the driver that Windows provides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove NVIDIA driver packages from Linux, update the Windows driver and run “wsl --shutdown”. Do not install a Linux driver inside WSL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file&apos;s path is too long for Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows allows about 260 characters unless long paths are turned on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the environment to a short folder such as C:\ml, or turn on long paths in Windows, then install again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or point TMPDIR (TEMP on Windows) at a larger disk, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A download could not get through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection failed, so a package can look as if it did not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secure connection was not trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A company proxy or a virus scanner may be answering with its own certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the installer your organisation&apos;s certificate, and check the computer&apos;s clock. Do not turn off certificate checks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A downloaded file is not the expected one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cut short or changed on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the installer&apos;s cache and download it again. Do not turn off the check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installer may not write to that folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder belongs to the system or to another user, or a file in it is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close running Python programs, and install into an environment in a folder of your own. Do not use sudo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is using the environment&apos;s files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cannot be replaced while they are open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close notebooks, editors and other installers that use it, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an error in your program, not in your set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operation was given data of a shape or type that it cannot take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last error is about the program&apos;s own code, settings or data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read that error and the last line of your own code above it. Reinstalling does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These lines look alarming but are harmless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working set-ups print them too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore them. Do not install or downgrade anything to silence them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An optional speed-up is not in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program works without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore these lines unless you need that feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 for CUDA %3 now runs here</source>
        <extracomment>%1: a framework; %2: a version; %3: a CUDA version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has slowed to %2% of its earlier speed</source>
        <extracomment>%1: a framework or a GPU&apos;s name; %2%: a percentage</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this computer to see why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” no longer has a framework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had one when it last worked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you did not remove it yourself, set it up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some environments were not tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test runs an environment&apos;s own programs, so Gearcheck tests only those that you have installed into or tested. The others are judged from their files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To include one that you trust, test it once: on the dashboard, or with “gearcheck-cli test --env FOLDER”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not note that you tested “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later re-check may leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make room on the disk, or allow writing to the folder that the evidence names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damaged record was set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of the history has opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is needed. The evidence names the file, which you may delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some records were written by a newer Gearcheck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are left as they are, and not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Gearcheck to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some records cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that you may read the files that the evidence names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This result could not be added to the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later re-check cannot compare with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This change replaces files that you have edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They differ from what their packages installed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck keeps a copy of each in the environment&apos;s folder “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set&apos;s build of %1 replaces one from a file or URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence says where the installed one came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new environment to leave this one as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder of packages %1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A find-links setting names it. Gearcheck passes it over, as pip does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If packages should come from there, stop and connect its drive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lock has files from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on only if you may use those hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conda&apos;s packages join without their link scripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few packages have one. What such a script does could not be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If one of them does not work, install it again with conda.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot add to its list of environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The install will work, but later checks may not find this environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or delete the file that the evidence names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are fetched last, with what they need: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their packages and sizes are not in the list, and no checksum vouches for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on only if you trust them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index gives no checksum for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot tell whether these files are the ones that their makers published. It notes the checksums that it sees in the lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on only if you trust this source and your connection to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conda&apos;s %1 stays at %2</source>
        <extracomment>%1: a package; %2: its version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set was resolved with %3, but a wheel does not replace what conda installed.</source>
        <extracomment>%3: another version of the package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new venv to get exactly the set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smart App Control may block this set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is on, and refuses files that are neither signed nor known to Microsoft. Python and many packages are not signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can go on; the test afterwards shows whether it does. Inside WSL2 it blocks nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder is in OneDrive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OneDrive uploads an environment&apos;s thousands of files, and locks them meanwhile. That can stop an install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder outside OneDrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some files of PyTorch %1 will lie too deep for Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs cannot open a path of more than 259 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder whose path has at most %2 characters, or turn on long paths in Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index does not have %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck has gone on to the next set that fits: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you need the first one, try again later or use another mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No build of %1 runs on the %2</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver is too old for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds that run on the %2 need driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No build of %1 for this computer runs on Python %2</source>
        <extracomment>%1: a framework or package; %2: a Python version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest one that fits needs Python %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a new environment, and let Gearcheck choose its Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system is too old for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The builds that match need glibc %2, and this system has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for an older release, or upgrade the system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck knows no build of %1 for this system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its catalog of %2 has none that matches, which does not mean that none exists.</source>
        <extracomment>%2: a date</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the version to get the newest release that runs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its catalog covers x86-64 computers only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build does not run on the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for %3, the nearest release that runs.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is known to fail on the %2</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck does not know the %1 yet</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a newer catalog, or update Gearcheck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release of %1 has no build for Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its makers publish it for Linux only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out its version, or set it up in WSL2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck knows no Python that fits %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sets up Python 3.6 and later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a Python version yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set has all of %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the versions, or one of the packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cannot share one environment: %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No releases that run here agree on one CUDA, cuDNN, NumPy and Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use WSL2, or choose one of the other routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 may not work in WSL2</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is not in the catalog</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck takes it to need what %3 needs.</source>
        <extracomment>%3: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the test after the install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is newer than the catalog</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck takes it to need what %3 needs, and cannot tell that it runs here.</source>
        <extracomment>%3: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 would be replaced by the older %3</source>
        <extracomment>%1: a framework or package; %2, %3: versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its files, or by the needs of the newest release in the catalog, it does not fit this machine or this set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To keep it, choose a new environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <extracomment>%1: a package; %2: a program</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No wheel brings it, and the install does not add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install %2 with its shared libraries, from your system&apos;s packages or from conda-forge.</source>
        <extracomment>%2: a program</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run your program after the install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot add an nvcc for CUDA %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conda-forge has NVIDIA&apos;s compiler from CUDA 12 on only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit from NVIDIA, and point CUDA_HOME at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc %1 has no C++ compiler that it accepts here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs Visual Studio&apos;s toolset %2 or an earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This change may break %1</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was compiled for %2 %3.</source>
        <extracomment>%2: a framework; %3: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild or reinstall it afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some packages are built from source: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have no wheel, so their own build code runs on this computer when you go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known set that runs here keeps the project&apos;s pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the changed lines before you go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project names other package sources, or code to build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is installed until you agree to its indexes. Its URLs, folders and source builds are left out until you agree to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree only if you trust the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the project&apos;s lines cannot be installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They name another conda channel, or ask for something that Gearcheck does not do. The project may not run without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the lines that are left out, and install what you need by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the project&apos;s hashes no longer apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck takes another version or build of those packages, so their files differ from the ones that the project lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its CUDA builds are for Linux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has code for the %1 (compute capability %2).</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has code for the %1 (compute capability %2). The driver compiles some of its kernels at their first use.</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 runs its CUDA %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs NVIDIA driver %1 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the newest release that Gearcheck knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %2 or later would allow the newer release %1.</source>
        <extracomment>%1: a version; %2: a driver version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newer release %1 has no build for Python %2.</source>
        <extracomment>%1: a version; %2: a Python version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newer release %1 has no build for this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA and cuDNN come with it, so you need no CUDA toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They share CUDA %1 and one cuDNN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA and cuDNN come from conda-forge into the environment, so you need no CUDA toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newer release %1 does not fit with the rest of the set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newer release %1 needs another %2 than the rest of the set.</source>
        <extracomment>%1: a version; %2: what the set shares, such as CUDA</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newer release %1 is not known to share a cuDNN with the rest of the set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is as near to %1 %2 as will run.</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other release is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Releases after %1 were passed over, as you asked.</source>
        <extracomment>%1: a date</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s framework versions can run here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own request takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known set that runs here has that version. This is the nearest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck picks the build for this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck picks the index that has the right build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names another source of packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It decides where packages come from, so nothing is installed until you agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own package index stands for PyPI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project takes this package from a source of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known to be the same package on PyPI, so it comes from conda-forge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names a conda channel that Gearcheck does not use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot install this as it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pip cannot choose among alternatives, so the newest is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its hash no longer applies.</source>
        <extracomment>%1: a whole sentence</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That folder is on the computer where conda built the package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set brings its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a program, and comes from conda-forge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is taken as a wheel, so that it fits the set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It contradicts an earlier line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs Linux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for Windows only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no wheel, and needs a compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for another system or Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck uses conda-forge and your package index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck does not follow this setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smart App Control has blocked a program that Gearcheck needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refuses files that are neither signed nor known to Microsoft. On a company&apos;s computer, an App Control policy does the same. Reinstalling does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install inside WSL2, or ask your IT to allow the program. Turning off Smart App Control also works, but lowers your protection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group policy has blocked a program that Gearcheck needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AppLocker or a software restriction policy does not allow it. Reinstalling does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask your IT to allow the programs in Gearcheck&apos;s folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 computed a wrong number in %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence has the first result that differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 stopped answering during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for its driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, reinstall the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver of the %1 crashed during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would do the same to your programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver of the %1 reported an error during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 has no free memory</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other programs are using all of it, so Gearcheck could not tell whether it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is busy</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has it, so Gearcheck could not tell whether it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is too old for the test</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These speeds may be below what the %1 can do</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For true speeds, plug the computer in, close those programs and test again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 computed a wrong number in %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its result differs from the reference computed without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, set up a new environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this environment, and let Gearcheck fix it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashed during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stopped answering during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for its test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had not finished %2 when the time ran out</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test again, with a longer --time-limit if need be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not load cuDNN for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convolutions need it, even where other work runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loaded the wrong cuDNN for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was built for another version than the one that it found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found too old a ptxas for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It compiles kernels with that program while it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks a part of the CUDA compiler for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It compiles kernels while it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works only while its environment is activated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter and editors start this Python by its path alone, and then it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passed after onnxruntime.preload_dlls(), or importing PyTorch first. A program that does neither falls back to the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This environment hides the %2 from %1</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is needed if that is what you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sets CUDA_VISIBLE_DEVICES to a value that leaves none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, update the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refused to start CUDA on the installed one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not load a CUDA library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that it needs is missing from the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It failed while it was being loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python loaded a %1 from outside this environment</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder in PYTHONPATH comes before the environment&apos;s own packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take that folder out of PYTHONPATH, then start Gearcheck again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot test %1 yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog lists it, but this version of Gearcheck has no test for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Gearcheck, or run a program of your own with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no framework to test in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the frameworks that Gearcheck knows is installed there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set one up first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start of the test</source>
        <extracomment>This and the steps below fill sentences such as “%1 failed during %2”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vector arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the matrix product</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the memory test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the timing of arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the timing of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the timing of transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the convolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compiled kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the training step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the timing of matrix products</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Python is running in this environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has none of the changing files open, but would mix old code with new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it, or restart it after the install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck put %1 back as it was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change there was cut off, as by a crash or a power cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install again if you still want it. What was downloaded is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change of %1 was cut off, and is not yet taken back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence says what is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL is a part of Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use “gearcheck-cli install” here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Windows is too old for WSL2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Windows Update, or choose one of the other routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your organisation has turned WSL off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy on this computer forbids it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask your IT department to allow WSL2, or choose one of the other routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtualization is turned off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL2 needs it, and only you can turn it on, in the computer&apos;s firmware. In a virtual machine, its host must allow nested virtualization.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Shift while you click Restart in the Start menu. Choose Troubleshoot, Advanced options, UEFI Firmware Settings. Turn on “Intel Virtualization Technology” (VT-x) or “SVM Mode”, and save. See https://aka.ms/enablevirtualization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows&apos; hypervisor is not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL2 needs it. Another program may have turned it off, or virtualization is off in the firmware or in this virtual machine&apos;s host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As an administrator, run “bcdedit /set hypervisorlaunchtype auto” and restart. If that does not help, see https://aka.ms/enablevirtualization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows must restart to finish turning WSL on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shutting down and switching on again is not enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your work, then restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL is not turned on yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows downloads it from Microsoft, and asks for an administrator&apos;s permission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it on. A restart usually follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an old WSL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An update keeps your distributions and their files, but closes those that are running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update it. If that fails, run Windows Update first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL needs a Linux to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck takes %1, a release with long-term support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it. No administrator is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck leaves it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1 beside it, or convert yours with “wsl --set-version NAME 2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no account for you yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for a name and a password in its own window, and shows nothing while you type the password. Gearcheck never sees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it, make the account, and come back here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on. This takes about 150 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows did not get an administrator&apos;s permission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of Windows that WSL needs is turned off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the Virtual Machine Platform or the Windows Subsystem for Linux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it on, as “wsl --install --no-distribution” does, then restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows could not turn WSL on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unfinished update often is the reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Windows Update, restart the computer, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL could not download what it needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses Windows&apos; own proxy settings, and not Gearcheck&apos;s mirrors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your internet connection and the computer&apos;s date. On a company network, ask whether the Microsoft Store, github.com, githubusercontent.com or releases.ubuntu.com is blocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning WSL on has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part that runs as an administrator says why only in a terminal. A blocked download or an unfinished Windows update often is the reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “wsl --install --no-distribution” in a terminal to read it. If the Microsoft Store is blocked, add --web-download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL does not know that Linux</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have been removed or renamed, or belong to another Windows account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another one. “gearcheck-cli wsl status” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a Linux of that name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may still be installing in another window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for that to finish, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account that this Linux starts with is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL&apos;s settings name a user that it does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “wsl --manage NAME --set-default-user USER” with one that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk of this Linux is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck does not reset it, since your files are there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another Linux beside it, or repair it by Microsoft&apos;s guide to WSL disks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck&apos;s tools do not run in this Linux</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They need one that is as new as Ubuntu 22.04, with glibc and tar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a new Ubuntu beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk of this Linux is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a file on one of Windows&apos; drives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space there, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL did not answer as it should</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details have its own words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not test “%1” in WSL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend that, then test again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver in Windows, then run “wsl --update” and “wsl --shutdown”. Never install an NVIDIA driver inside Linux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux cannot reach your proxy at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy runs on this computer, and WSL has a network of its own, in which that address means Linux itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux cannot read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a folder of Windows, and this Linux does not mount its drive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on automount in /etc/wsl.conf, or leave that folder out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is in TCC mode, which WSL cannot use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 may be too old for WSL2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA supports it from driver 495 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update it in Windows, from https://www.nvidia.com/drivers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That needs Windows 11, or Windows 10 version 21H2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Windows Update first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A webcam does not work in WSL2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is often used with one. Pictures and video files work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you need live video, choose one of the other routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or let Gearcheck install a build for this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It calls a function that this release does not have, so loading it ends in “undefined symbol”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install its wheel for this release, or rebuild it with pip&apos;s --no-cache-dir and --no-build-isolation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or install a build of %1 for an older CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use the %2, the library in the evidence needs driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the build of %1 for this environment&apos;s CUDA, or the package that has that library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder on the search path has its own %2, which wins over the copy installed with the framework.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It calls ptxas to compile its computations, and there is none in the environment or on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a CUDA toolkit of the framework&apos;s major version, and a C++ compiler that it accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch was built with CUDA %2, and refuses to build extensions with another major version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall both, then install the one that you need. Removing only one deletes the other&apos;s files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take NumPy from pip, like PyTorch. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure Boot, another driver such as nouveau, or a disabled device can keep it from starting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s “stubs” folder is on the library path. It is only meant for building programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended the helper program that Gearcheck used to call it, and would do the same to your programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the container with “--gpus all”, which needs the NVIDIA Container Toolkit on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They did not answer in time or may not be read, so Gearcheck could not tell what they hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or delete the file, or update Gearcheck if a newer one wrote it. Then start Gearcheck again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a build for a later CUDA, of each package that has its own GPU code. The RTX 50 series needs CUDA 12.8 or later. Setting TORCH_CUDA_ARCH_LIST does not change a ready-made package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program needs exactly this version. Another major version of CUDA cannot stand in for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy from another folder or another framework was found before the one that the program needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall all of them, then install just one. Removing only one deletes files that the other needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows could not load a part of the framework and does not say why. This is the most common reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a ready-made package if there is one. Otherwise install the tool; nvcc, ptxas and libdevice come with the CUDA toolkit of the framework&apos;s version. Setting CUDA_HOME alone installs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code that is compiled here needs a toolkit of the CUDA version that the framework was built with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled extensions fit only the framework version and C++ settings that they were built with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loosen or change one of the requirements that the lines name. Do not force the install with --no-deps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade NumPy, or install an earlier release of that package. Pinning NumPy lower does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade the package that the traceback names, or install the NumPy version that it asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new environment and install the packages there. Copying an environment&apos;s folder does not work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the terms and run the “conda tos accept” command that the log shows, or use only conda-forge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In WSL2 the driver comes from Windows, in /usr/lib/wsl/lib. A Linux driver package can hide it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be the one with the temporary folder or the download cache, even if the target has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the connection and the proxy settings, then try again. Changing the Python version does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the shapes and types in the last error with what the model expects. Reinstalling does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the power mode and the cooling, then test again. If it stays slow, try the earlier driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck did not find them in your own package sources, so they come from the lock&apos;s URLs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each runs here by itself, but they need different versions of CUDA, cuDNN, PyTorch, NumPy or Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Gearcheck took the nearest releases that run, which the project&apos;s code may not expect.</source>
        <extracomment>%1: a finding&apos;s title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver can compile its code for the %1 (compute capability %2), so the first run will be slow.</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a folder can be editable, so a copy is installed. To edit it, clone it and name the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may come from one of the project&apos;s other conda channels, which Gearcheck does not use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck&apos;s kernels need compute capability 3.0 or later, as do all the frameworks that it knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start them from a terminal in which the environment is active, or let Gearcheck install the set again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck fix this environment, which links the libraries into place for every program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take that variable out of its activation scripts, or unset it with “conda env config vars unset”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the programs that use it and undo that change. Gearcheck first says what would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again and choose Yes, or ask an administrator to run “wsl --install --no-distribution”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Windows 11, choose the networking mode “Mirrored” in WSL Settings and run “wsl --shutdown”. Or let the proxy listen on this computer&apos;s network address, and enter that in Gearcheck&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which driver %3 cannot run</source>
        <extracomment>%1: a package; %2: a CUDA version; %3: a driver version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would install, but could not use the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver to %4 or later, from https://www.nvidia.com/drivers.</source>
        <extracomment>%4: a driver version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which does not support the %3</source>
        <extracomment>%1: a package; %2: a CUDA version; %3: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a release that is made for another CUDA, or install it for the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 need different versions of CUDA</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They bring %3 and %4, which write to the same files.</source>
        <extracomment>%3, %4: packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each its own environment, or run one of them on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a placeholder with no working code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its makers publish the real one under another name or on another index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look up the right name or index in the package&apos;s own instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a pre-release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest release is %2, which has no wheel here or does not fit the other packages.</source>
        <extracomment>%2: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it an environment of its own, or name the version that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is far behind its newest release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 write to the same files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one that is installed last wins, and removing either breaks the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave one of them out if you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out, because %2 supplies the same files</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing both could lose the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pip will list it as missing. Do not install it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another package brings in %1, which may not use the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not join the matched set. %2.</source>
        <extracomment>%2: a whole sentence</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give that package an environment of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other releases were chosen: %1</source>
        <extracomment>%1: the problem with the first choice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence has the limits that Gearcheck added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the list before you go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 need different versions of %3</source>
        <extracomment>%1, %2: packages; %3: what they share, such as CUDA</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each runs here by itself, but no known releases of the two fit together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the versions, or give each its own environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They fit together with driver %1 or later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This driver rules out the releases that do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They fit together in WSL2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The releases that do are for Linux only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set them up in WSL2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not work without a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some packages are checked against the GPU only at the install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only resolving them shows what they need. The review may then choose other releases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the newest release that runs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the release that was asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release was chosen because %1 needs %2.</source>
        <extracomment>%1: a package; %2: a requirement, such as numpy&lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2, which comes from conda-forge into the environment.</source>
        <extracomment>%1: a package; %2: a program</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release of %1 was only imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks the function that Gearcheck&apos;s test calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run your program to see whether it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a short computation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes as a ready wheel from %2</source>
        <extracomment>%1: a package; %2: a host name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is compiled for it. Its files are checked against the set and the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not look for wheels of %1 at %2</source>
        <extracomment>%1: a package; %2: a host name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has gone on to the next source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a ready wheel would spare you a build, try again later or name a mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ready wheel fits this set, and you have not agreed to a build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are compiled on this computer: %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A third party should have ready wheels of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They would spare you the build, but they do not come from the package&apos;s makers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck contacts it only if you agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A compiler comes with this set: %1</source>
        <extracomment>%1: the compilers and their versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only environments that need it use it, and they share one copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need no CUDA toolkit and no administrator for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc %2 takes the place of nvcc %1</source>
        <extracomment>%1, %2: versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your conda channel does not have that release. PyTorch only warns of such a difference, but DeepSpeed may refuse it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your conda channel has no compiler for this set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence names the releases of CUDA that Gearcheck looked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another mirror of conda-forge, or install a CUDA toolkit from NVIDIA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build of %1 has no GPU code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was compiled for the CPU only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This package&apos;s setup.py does not work on Python 3.13</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads its version with exec() and locals(), whose rules changed in Python 3.13.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an environment with Python 3.12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This extension does not compile with this PyTorch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for C++17, and PyTorch&apos;s headers need C++20 from 2.14 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use torch&lt;2.14, or a newer release of the extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools, which takes an administrator and several gigabytes, or use WSL2. The command is: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no C++ compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling on Windows needs Visual Studio 2019 or later, or its Build Tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools, which takes an administrator and several gigabytes, or use WSL2. The command is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not work with this PyTorch as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was written for %2, which this GPU or request rules out. The evidence has the error that it ends in.</source>
        <extracomment>%2: a requirement, such as numpy&lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc %1 and CUDA&apos;s headers come from conda-forge, with no change to your system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has CUDA code, such as %1, so it needs nvcc.</source>
        <extracomment>%1: a file</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should have a ready wheel at %2</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release was chosen because %1 has a ready wheel for it.</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no wheel, so its build code would run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until you agree to a build, it is installed only if there is a ready wheel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck looks for the nvcc that fits the set instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their build code runs when you go on, for a minute or for hours. The result is kept for other environments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s pins had to move, so that its CUDA code can be compiled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck has a compiler only for CUDA %1 and later, and took the nearest releases for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the changed lines before you go on. If you have the older CUDA toolkit, choose the pinned framework yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional groups that are not installed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project keeps them apart from its main list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To add one, tick it under “Optional groups”, or name it with --extra.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has a group for GPUs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 lists it as optional, so it is not installed.</source>
        <extracomment>%2: a file</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To add it, tick it under “Optional groups”, or add --extra %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No framework was found in the project&apos;s files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its lists, notes and imports name none that Gearcheck knows. One of its packages may still bring one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which framework does it use? Choose that too, unless it needs no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck knows no package for: %1</source>
        <extracomment>%1: a module</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project imports this. One of its packages may provide it; Gearcheck never installs a guessed name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test after the install shows whether it is missing. If it is, look in the project&apos;s README.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s code has not been read yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes a Python, which Gearcheck fetches for an install. The project&apos;s imports and setup.py may add packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the whole list, use install --dry-run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s submodules are empty: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zip or a plain clone does not have their files, and the project may not run without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give Gearcheck the project&apos;s git URL instead, or run “git submodule update --init --recursive” in a clone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs on the CPU, so that %2 can use the GPU</source>
        <extracomment>%1, %2: frameworks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project mostly uses %2. Having both on the GPU would take other versions or WSL2, or cannot be done.</source>
        <extracomment>%2: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To have it on the GPU all the same, choose %3 as well as the project.</source>
        <extracomment>%3: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of %1</source>
        <extracomment>%1: a date</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those are the releases that the project&apos;s code was written for. Only what your GPU needs is newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For today&apos;s releases, use --as-of today.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package sources have no set for the project&apos;s own date, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the project&apos;s imports fail, Gearcheck looks for older releases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python %1 takes the place of %2</source>
        <extracomment>%1, %2: Python versions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 has no wheel for Python %2.</source>
        <extracomment>%2: a Python version; %3: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To keep another Python, choose it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the project&apos;s pins had to move: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They conflict with the set that runs here, or have no wheel for its Python. The others stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project imports this and lists it nowhere, and no release of it fits the other packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test after the install shows whether the project needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The versions in %1 are kept where they run here.</source>
        <extracomment>%1: a file</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of %1, to suit the age of the project.</source>
        <extracomment>%1: a date</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pin does not fit the set that runs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is a package itself. Installing it runs its build code, and gives you its commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No list names it, but the project imports it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No list says this, but the project&apos;s notes do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the project&apos;s notes name it, and its main code does not import it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the same package, built for the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s override takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project needs %1, which is not installed</source>
        <extracomment>%1: a module</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 leads to that import.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the package %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project needs %1, and Gearcheck knows no package for it</source>
        <extracomment>%1: a module</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 leads to that import. A package of the same name may be something else, so Gearcheck does not guess.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look it up in the project&apos;s README, and add it with --with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A package is too new for the project: %1 fails</source>
        <extracomment>%1: a function or other name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install %3.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s %1 cannot be imported</source>
        <extracomment>%1: a module</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails at %2. The evidence has the error.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the project&apos;s issues for that error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python crashed while it imported %1</source>
        <extracomment>%1: a module</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing %1 had not finished when the time ran out</source>
        <extracomment>%1: a module</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may download or compile something, so Gearcheck could not tell whether it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some other modules of %1 cannot be imported</source>
        <extracomment>%1: the project</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you need one of them, add the package or optional group that its error names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s folder is gone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its imports were not tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you have moved it, install the project into this environment again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project cannot work with any set that this GPU runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to %2, which needs %3. No such release runs here.</source>
        <extracomment>%1: a file and line; %2: a module; %3: a requirement, such as numpy&lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change that code, look for a newer version of the project, or use the CPU or an older GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project needs an older set than this environment can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to %2, which needs %3. That needs another Python.</source>
        <extracomment>%1: a file and line; %2: a module; %3: a requirement, such as numpy&lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the project into a new environment, with %3 as one more package.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not install %1</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment is as it was before that try. The evidence has the details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not used</source>
        <extracomment>%1: a file</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, larger than 16 MB, or names no versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To get the project&apos;s own versions, restore that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later releases lack a name that the project imports here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the program, and run the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands install %1 for CUDA %2.</source>
        <extracomment>%1: a list of packages; %2: a CUDA version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log does not name the GPU, so a recent one is assumed. For a GTX, add the output of nvidia-smi to the log first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log does not show which Python ran. Use the terminal and the environment in which you start the program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has its own Python, which a plain “pip” does not reach.</source>
        <extracomment>%1: an application</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has its own Python. Run the commands in its folder.</source>
        <extracomment>%1: an application</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands are for the Command Prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands are for PowerShell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also start %1 with %2.</source>
        <extracomment>%1: an application; %2: a command-line option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To run on the CPU, start %1 with %2.</source>
        <extracomment>%1: an application; %2: a command-line option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the exact fix, run the command and add its output to the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the program, and install %1.</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error comes from %1, which does not fit a package that it uses. Upgrade %1.</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error comes from %1, not from PyTorch. Programs run without it, so uninstall it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2, and PyTorch was not. Both need the same CUDA.</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s wheel with this library, and put its folder on the library path. Do not rename libraries or download single DLLs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch has this library. Put its folder on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program must call onnxruntime.preload_dlls() or import torch before it loads a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc is CUDA %1, and PyTorch was built with CUDA %2. Install the CUDA %2 toolkit and point CUDA_HOME at it, or change PyTorch to CUDA %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then repeat your install with --no-build-isolation, so that the build finds these packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An embedded Python lacks the folders include and libs, which compilers need. Copy them into it from a full Python of the same version. They are not the folder Lib.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triton&apos;s own package is for Linux. On Windows, use the triton-windows that matches PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is usual after sleep. Stop the programs that use the GPU and reload the module nvidia_uvm, or restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an AMD GPU, so CUDA and NVIDIA&apos;s driver do not work with it. Most Radeon RX 6000 and later run PyTorch&apos;s ROCm build: see https://rocm.docs.amd.com.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an Intel GPU, so CUDA and NVIDIA&apos;s driver do not work with it. It runs PyTorch&apos;s XPU build, in programs that support “xpu”.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is Intel&apos;s integrated graphics, so CUDA and NVIDIA&apos;s driver do not work with it. Run the program on the CPU.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this laptop also has an NVIDIA GPU, turn off its eco or integrated-only mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that does not help, import torch before PyQt and other packages, or go back to PyTorch 2.8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then delete Triton&apos;s caches: .triton/cache in your home folder, and torchinductor in the temporary folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s own CUDA operators were not compiled. Install it again, with --no-build-isolation, once CUDA_HOME is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Mac has no CUDA. Choose the device “mps” or “cpu” in the program, and leave out packages that need CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Windows, take PyTorch from AMD&apos;s own index, or the program&apos;s AMD download: see %1.</source>
        <extracomment>%1: a URL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set HSA_OVERRIDE_GFX_VERSION to 10.3.0 for a Radeon RX 6000, or to 11.0.0 for an RX 7000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is for Debian and Ubuntu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the command as administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready-made wheels of %1 are at %2. Take the one built for this Python, PyTorch and CUDA.</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most programs also run without %1, if you choose the attention “sdpa”.</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or uninstall %1, if you do not need it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This attention needs an Ampere GPU (RTX 30) or later. Turn it off, or choose “sdpa” or “eager”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triton must match PyTorch: 3.2 goes with PyTorch 2.6, 3.3 with 2.7, 3.4 with 2.8, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These Triton kernels need a newer GPU, usually Ampere (RTX 30) or later. Turn off torch.compile or the program&apos;s own kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the RTX 40 series, Triton cannot compile fp8_e4m3fn. Choose fp8_e5m2, or turn off torch.compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This GPU or build cannot compute with %1. Choose %2 as the program&apos;s dtype or compute type.</source>
        <extracomment>%1, %2: data types, such as float16</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU or its driver lacks a CUDA feature, usually cudaMallocAsync or expandable_segments. Turn that off, or update the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half precision fails with this GPU or model. If the error names the VAE, start with --no-half-vae.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For faster-whisper and WhisperX: ctranslate2 needs cuDNN 8 up to 4.4.0 and cuDNN 9 from 4.5, and PyTorch brings cuDNN 9 from 2.4 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>torchcodec needs FFmpeg&apos;s shared libraries (on Windows a “shared” build on the PATH), and must match PyTorch. PyTorch and torchaudio 2.8 work without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>torchvision 0.17 removed functional_tensor. In the file that imports it (in basicsr, degradations.py), you can write torchvision.transforms.functional instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In code that you can change, write float, int, bool or object in place of np.float and the like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was written for Keras 2, and TensorFlow brings Keras 3 from 2.16 on. Install the tf-keras of TensorFlow&apos;s version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the program, and upgrade %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 do not fit each other. Upgrade both together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the project&apos;s requirements name a version of %1, install that one instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the program, and reinstall %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then repeat your install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat your command with %1.</source>
        <extracomment>%1: a command-line option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install %1 instead, and change the name in the requirements too.</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a 64-bit Python %1: make a new environment with it, and install the program there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs Python 3.10. Install it, set PYTHON to it in the start script, and rename the folder venv so that a new one is made.</source>
        <extracomment>%1: an application</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel&apos;s name must match this Python and system: cp311 is for Python 3.11, win_amd64 for Windows. The command shows the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch for Windows lacks libuv. Set USE_LIBUV=0. If that is not enough, start the script with python instead of torchrun, or use WSL2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NCCL is for Linux only. Choose the backend “gloo”, run on one GPU without torchrun, or use WSL2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s C++ Build Tools. Then work in the “x64 Native Tools Command Prompt”, which puts cl.exe on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual Studio 2022 from 17.10 on needs CUDA 12.4 or later. For an earlier CUDA, install the 2019 Build Tools (MSVC v142), and work in their x64 prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the CUDA toolkit of PyTorch&apos;s CUDA version from https://developer.nvidia.com/cuda-toolkit-archive, and point CUDA_HOME at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This nvcc is older than the GPU. The RTX 40 series needs CUDA 11.8 or later, and the RTX 50 series 12.8. Install such a toolkit, and point CUDA_HOME at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install cuda-nvcc or the CUDA toolkit, and set XLA_FLAGS=--xla_gpu_cuda_data_dir= to the folder that holds nvvm/libdevice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compilers used up the memory. Build with fewer jobs, or take a ready-made wheel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge Windows&apos; page file (virtual memory) on a disk with free space. Use fewer workers (num_workers=0), and close other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the container with --ipc=host or a larger --shm-size, or use fewer workers (num_workers=0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The KV cache does not fit. Lower --max-model-len, raise --gpu-memory-utilization, or take a quantized model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, or lower --gpu-memory-utilization.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put fewer layers on the GPU (n_gpu_layers, num_gpu), shorten the context, or take a smaller quantization.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container or job must be given the GPU: --gpus all for Docker, --nv for Apptainer and Singularity, --gres=gpu:1 for Slurm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index or mirror refuses the download. Choose PyPI itself or another mirror, in the program&apos;s settings or with --index-url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s file is incomplete, or is a web page or Git LFS pointer. Download it again, and compare its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the %1 that belongs to this PyTorch, from the same index.</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failing kernel is an extension&apos;s, not PyTorch&apos;s. Rebuild that extension with TORCH_CUDA_ARCH_LIST set to the GPU&apos;s compute capability, and with --no-build-isolation and --no-cache-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An AMD or Intel GPU needs a ROCm, XPU or DirectML build instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the program or its plug-in, and install its requirements.txt again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program expects another release of %1. Upgrade %1 for a recent program, and downgrade %1 for an old one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that does not help, downgrade %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If more is missing, install the program&apos;s requirements.txt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Jetson needs NVIDIA&apos;s own builds for its JetPack, not the usual ones: see https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From GCC 13 on, this code needs “#include &lt;cstdint&gt;”. Add that line to the failing file, or build with an older GCC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another package may have loaded its own copy first, often of OpenMP. Import torch before the other packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The RTX 50 series needs Triton 3.3 or later. Upgrade triton (on Windows triton-windows) together with PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the TensorRT that this release names and put its lib folder on the PATH or LD_LIBRARY_PATH, or choose the provider “cuda” instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“mim install” picks that wheel. Otherwise build from source with --no-build-isolation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If PyTorch is a CPU build, install its CUDA build first, from an index such as https://download.pytorch.org/whl/cu128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel&apos;s extension needs libuv and the oneAPI runtime (setvars.bat). PyTorch&apos;s own build at https://download.pytorch.org/whl/xpu brings what it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library path is LD_LIBRARY_PATH on Linux, and PATH on Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the model&apos;s terms on its page, and log in with “hf auth login” or set HF_TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An RTX 50 needs PyTorch from https://download.pytorch.org/whl/cu128 or later, and a GTX 900 or 10 from https://download.pytorch.org/whl/cu126 or earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extension was written for an older PyTorch. Take its latest source, or the PyTorch that it names. THC/THC.h needs torch&lt;1.11.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This nvcc no longer builds for that architecture. Remove it from TORCH_CUDA_ARCH_LIST or the build script, or use an older CUDA toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the failing package first, or put the library that the error names into LD_PRELOAD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the start method “spawn”, or num_workers=0. For vLLM, set VLLM_WORKER_MULTIPROC_METHOD=spawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at most one process for each GPU (--nproc_per_node), and give each its own with torch.cuda.set_device().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or take a later release of the package, which has a ready-made wheel, or install Rust with rustup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Docker, update Docker Desktop or the NVIDIA Container Toolkit first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A package could not be compiled. Take a ready-made wheel or an older Python, or install the C++ build tools and CMake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To build where no GPU is visible, set TORCH_CUDA_ARCH_LIST to the GPU&apos;s compute capability, such as 8.6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triton cannot compile its kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the folders include and libs, which this embedded Python lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck add them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is broken here, so ignore these lines. If the program failed, paste the whole output, down to the last line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program sees no AMD GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROCm may lack access to the GPU, or this build may not support it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Linux, add your user to the groups render and video, and log in again. Give a container /dev/kfd and /dev/dri. Do not install NVIDIA&apos;s driver or CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is too new for this program</source>
        <extracomment>%2: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program uses %1, which %2 %3 removed.</source>
        <extracomment>%1: a function or other name; %2: a package; %3: its version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a release of %2 before %3, or update the program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is too old for this program</source>
        <extracomment>%2: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program uses %1, which came with %2 %3.</source>
        <extracomment>%1: a function or other name; %2: a package; %3: its version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install %2 %3 or later.</source>
        <extracomment>%2: a package; %3: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fit this release of %2</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses a name that this release does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade %1. If that does not help, install the release of %2 that %1 was written for, usually an older one.</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The requested version of %1 does not fit another package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the pin of %1 in the requirements to %1%2, or remove it. Do not force the install with --no-deps.</source>
        <extracomment>%1: a package; %2: a range of versions, such as &lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Python was built without %1</source>
        <extracomment>%1: a module</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A system library was missing when it was compiled. pip cannot add that part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the development packages, then build that Python again, or use your system&apos;s Python. Then make a new environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not installed on this system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A package needs it, and pip does not bring it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it with your system&apos;s package manager, then open a new terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program needs the setting %1</source>
        <extracomment>%1: a setting, as NAME=VALUE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails on this computer with the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the environment variable %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activate the right environment and install the package that provides %1 with “python -m pip install”, using the Python that runs your program.</source>
        <extracomment>%1: a module</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would undo a part of this change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its launcher installs packages by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn that off before you start it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Python gets the folders include and libs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triton needs them. They come from conda-forge&apos;s Python of the same version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is needed. Undo removes them too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That build needs NVIDIA driver %1 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then go on in the same terminal window. To keep the setting, put that line into the script that starts the program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program&apos;s start options are in the file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reinstalls its own version of %2 at each start. To stop that, start it with %3.</source>
        <extracomment>%1: an application; %2: a list of packages; %3: a command-line option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reinstalls its own version of %2 at each start. To stop that, change the version in the file %3 too.</source>
        <extracomment>%1: an application; %2: a list of packages; %3: a file</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands above apply to this too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failing code is in %1, so another release of %1 may work too.</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error comes from %1, not from the framework. That package needs a build made for this PyTorch and this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From PyTorch 2.6 on, torch.load() refuses files that can run code (weights_only). Turn that check off only for a model that you trust, or update the program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ROCm build has no code for this Radeon, but the code for a related chip usually runs on it. Do not install NVIDIA&apos;s driver or CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That package index has no PyTorch for this Python. Use the index of a later CUDA version, or Python 3.12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the package from the same ROCm or XPU index as before, since PyPI&apos;s build is not for this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library&apos;s folder is %1 in site-packages. Add it to LD_LIBRARY_PATH, or on Windows to PATH.</source>
        <extracomment>%1: a folder</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python 3.10 to 3.12 suit most projects. The command shows which version you have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then activate the new environment with “source .venv/bin/activate”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The launcher, such as torchrun, belongs to another Python. Put the environment&apos;s bin folder first on the PATH, or use “python -m torch.distributed.run”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last release that uses the GPU on Windows without WSL2 is tensorflow 2.10, with Python 3.10, CUDA 11.2 and cuDNN 8.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual Studio lacks CUDA&apos;s integration. Copy the files in the CUDA toolkit&apos;s folder extras/visual_studio_integration/MSBuildExtensions into Visual Studio&apos;s folder BuildCustomizations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the CUDA toolkit&apos;s development libraries (cudart, cublas, curand), and add their folder to LIBRARY_PATH. For -lcuda, add the toolkit&apos;s “stubs” folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set PIP_CERT, SSL_CERT_FILE and REQUESTS_CA_BUNDLE to the path of the certificate&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A repository that Automatic1111 downloads is gone. Use the copy that Automatic1111&apos;s maintainer keeps, or switch to Automatic1111&apos;s dev branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the list that the command prints lacks compute capability %1, install a PyTorch build that has it. Otherwise rebuild the program&apos;s extension with TORCH_CUDA_ARCH_LIST=%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DirectML is a slower alternative, and needs the package torch-directml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the missing module is a part of the project, start from the project&apos;s folder, or install that part with “pip install -e”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is tied to one version of PyTorch, so take another release or container image of %1.</source>
        <extracomment>%1: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or unset the SOCKS proxy (ALL_PROXY). You may have to do that first, for pip itself to work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ran on the CPU. With an NVIDIA GPU, install PyTorch&apos;s CUDA build. Otherwise choose float32 (--no-half).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a build of it for this GPU, or rebuild it on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 was built for newer GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Gearcheck install the build that runs on this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 was built for older GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 cannot use a GPU</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the CPU-only build, so the %2 stays idle.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs on the CPU here</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is often intended, where another framework in the environment does the work on the %2.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this one should use the GPU too, let Gearcheck install its CUDA build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 has no build for GPUs on Windows</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its makers publish only a CPU build for Windows, so the %2 stays idle. No toolkit changes that.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it up in WSL2, where the Linux build uses the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cuDNN that %1 loads was built for newer GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is known to fail on this system, with the error in the evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works on other GPUs. The evidence has the error with which it fails on this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether %1 is intact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was compiled for other GPUs, so its own functions fail although %1 works.</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was compiled for other GPUs, so it cannot use this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a release of it that supports this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It chooses its library by PyTorch&apos;s CUDA. Unless this release can take another, it does not use the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That part is optional, and does not fit this framework or GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses the GPU, but functions that need %2 fail.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ptxas %2 does not know this GPU, so compiling is slow or fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ptxas %2 no longer compiles for this GPU, so compiled computations fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its files opened slowly, so the packages in the evidence were not judged against the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest path has a length of %2, and programs cannot open a path of more than 259 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frameworks still run here, on the CPU, but more slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a laptop that has an NVIDIA GPU, turn off its eco or integrated-only graphics mode and check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether there is an NVIDIA GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install its driver from https://www.nvidia.com/drivers and check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES is set to “%2”, which leaves no GPU visible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a working driver to ask, it cannot tell which builds run on this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is there, but programs cannot use it without NVIDIA&apos;s driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last drivers for this GPU are those of the %3 series.</source>
        <extracomment>%3: a driver series, such as 580</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, enable the GPU and reinstall the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for it, so it could not tell whether the GPU works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether the GPU works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is running, but gives programs no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lists a GPU, yet CUDA finds none. Access to /dev/nvidia*, or a limit set by a container or a job scheduler, can cause that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a GPU in your job or container, or ask the administrator for access to the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIG is on, and the GPU has no instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In MIG mode programs use instances of the GPU, and none is there for this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a server whose GPUs are joined by NVSwitch, CUDA does not start without that service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA works, but nvidia-smi fails, and so may programs that use several GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “stubs” folder is only meant for building programs. Libraries that open libcuda.so get the stand-in, which has no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL uses the driver that Windows has. One installed inside it is loaded instead, and cannot reach the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows&apos; driver wins for now, but a change to the library path would load this one, which cannot reach the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer has the GPU, but the driver&apos;s files are not in the container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Linux runs on WSL1, which has no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only WSL2 passes the GPU through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer seems to have no NVIDIA GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program wants CUDA, which runs only on NVIDIA GPUs, and the log shows none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the program in its CPU mode, or on a computer with an NVIDIA GPU. Installing CUDA does not help without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program sees no NVIDIA GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU may be hidden from it, or there may be no GPU or no working driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run nvidia-smi in the same place. If it lists a GPU, remove the variable CUDA_VISIBLE_DEVICES and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is hidden from the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES names no GPU that exists here. The first GPU has the number 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container has no access to the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container sees a GPU only when it is passed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build was made for newer GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no code that this GPU can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install an earlier release, or a build for an earlier CUDA, that still supports the GPU. A newer driver does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is newer than this build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build holds no code that this GPU can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build has no code for the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is either older or newer than the GPUs that the build was made for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the output of nvidia-smi to find out which, then install a build that supports the GPU. Reinstalling the same build does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is too old for a feature that the program uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features such as FlashAttention, bfloat16 and Triton need newer GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU ran out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work needs more memory than the GPU has free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a smaller batch or model, and close other programs that use the GPU. A smaller data set does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU has probably run out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CUDA library could not start. Most often the GPU&apos;s memory was already taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs that use the GPU and try a smaller batch. In TensorFlow, set TF_FORCE_GPU_ALLOW_GROWTH=true. Try this before you reinstall anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is about its main memory, not the GPU&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is not taking work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs cannot use an NVIDIA GPU without its driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install the driver from https://www.nvidia.com/drivers or from your system&apos;s packages, then restart. The CUDA toolkit is no substitute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is expected on a computer without an NVIDIA GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol the driver&apos;s signing key, turn off nouveau or enable the GPU, as the lines show, then restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This can follow sleep, an update or a crash of the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU cannot be used without the CUDA library %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The framework did not find it and carries on with the CPU. That is fine if you do not need the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU cannot be used without the cuDNN library %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most often its version does not fit the framework. A GPU with no free memory has the same effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The framework found a ptxas from an earlier CUDA than it or the GPU needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembler ptxas is too old for the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can use only the CPU, whatever GPU and driver there are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the computer has an NVIDIA GPU, uninstall the package, then install its CUDA build with the Python that runs your program. Installing the CUDA toolkit does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It offers only the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the full install command from the framework&apos;s website, with its URL or channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot use the GPU on Windows itself</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This TensorFlow probably cannot use the GPU on Windows itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU lacks instructions that this build needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready-made builds use instructions such as AVX, which old CPUs and some virtual machines do not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Linux runs in WSL 1, which cannot use the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses data or a model on the wrong device, or asks for a GPU that is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the model and all its data on the same device. The first GPU has the number 0. Reinstalling does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check failed on the GPU, most often because a label or an index is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the first failed assertion, or run once on the CPU for a clearer message. Do not reinstall CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both tests ran on mains power, and the driver reported no other work on the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” no longer uses a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did when it last passed, and now runs on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is older than every build that matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the CPU-only build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is newer than every build that matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the CPU-only build until a newer release supports it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck knows no builds for %1 CPUs</source>
        <extracomment>%1: an architecture, such as arm64</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the framework&apos;s own instructions for this CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs on this computer&apos;s other GPUs only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a separate environment for that GPU, by describing a computer that has only it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence has the error with which it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is newer than its catalog of %2, so it cannot tell which builds run on it.</source>
        <extracomment>%2: a date</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no build for the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It computes on NVIDIA GPUs only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it out, or plan for a machine with a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each its own environment, or run one of them on the CPU only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Windows, %1 cannot use a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current releases have CUDA builds for Linux only. WSL2 is a Linux that runs inside Windows and shares its GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA supports WSL2 on Pascal GPUs and later only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it, and turn to Linux itself or the CPU if the test fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog is out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It dates from %2 (age in days: %1), and does not know later releases or GPUs.</source>
        <extracomment>%1: a count; %2: a date</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the install, correct that line of %1, or use a fork of it that has the correction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No release of %1 that runs here uses a GPU on Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use WSL2, or the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newer release %1 has no build for this GPU.</source>
        <extracomment>%1: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyPI, or your mirror of it, has no build of the newer release %1 that runs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs on the CPU and needs no graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frameworks use the CPU. Gearcheck does not know whether the other packages need a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck does not know whether these packages need a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a CUDA build, so the download is larger than the CPU-only one. It also runs on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN is kept below %1, which dropped this GPU.</source>
        <extracomment>%1: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newer release %1 is reported to fail on this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newer release %1 has no ready code for this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the GPU, with the Linux builds. It takes a Linux inside Windows: several gigabytes, and perhaps a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the GPU, with nothing else to set up. It is the last release for Windows, and gets no fixes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With nothing else to set up. The GPU stays idle, so it is much slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes from a URL or folder, and may run its own build code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a Python package, and the wheels bring what they need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence has its last output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts without them. They may be for optional features; the evidence has each error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That might have fixed the imports. %2</source>
        <extracomment>%2: a whole sentence</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo any overclocking, restart the computer and test again. If it happens again, the GPU or its driver is faulty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence has the driver&apos;s own message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close games and other programs that use the GPU, then test again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the CPU, or a newer GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer is on battery, or another program is using the GPU. They are not compared with earlier ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not use the GPU for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fell back to the CPU without an error. Your programs would run, but slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python ended without an error of its own. The evidence has its last output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, then test again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first compilation, a busy GPU or a battery can make it that slow, so Gearcheck could not tell whether it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found no free memory on the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found the GPU busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses the GPU only if a program helps it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses the GPU only with %2</source>
        <extracomment>%1: a framework; %2: a setting, as NAME=VALUE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default it takes most of the GPU&apos;s memory at once, and here it then fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %2 among your environment variables, or close other programs that use the GPU.</source>
        <extracomment>%2: a setting, as NAME=VALUE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sets CUDA_VISIBLE_DEVICES, so that GPU was not tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This environment hides every GPU from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot see the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver lists a GPU, but this CUDA build did not find it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 has no code for the GPU</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It found the GPU, but could not run on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packages of “%1” have changed since it worked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are not as they were when it last passed its test: %2.</source>
        <extracomment>%2 lists packages.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to when it worked. That needs no network, and can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing %1 may fix the project&apos;s imports.</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s files stay on Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux can use them in %1, but reads Windows&apos; drives much more slowly than its own.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For large data sets, copy the project to %2 and set it up from there.</source>
        <extracomment>%2 is the Linux home folder, as Explorer shows it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL2 is Microsoft&apos;s way to run Linux inside Windows with your GPU, and %1 can use the GPU only there. It costs a download of about 1 GB and 3 GB of disk besides the packages, and perhaps one restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is Linux, where every framework can use the GPU as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL2 needs Windows 10 of 2020 or later, and the GPU needs version 21H2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your Linux runs on WSL1, which cannot use the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck copies its Linux tools into your home folder there, and looks for the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux does not see your GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL takes the GPU from Windows&apos; driver, unless /etc/wsl.conf turns that off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may hide your other GPUs from Linux too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the GPU allows it, an administrator can switch it with “nvidia-smi -dm 0” and a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Windows does not pass the GPU to WSL2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The proxy “%1” in your settings is not a URL, and Gearcheck does not go round it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it. In a password, write / as %2F, ? as %3F and # as %23.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProjectReader</name>
    <message>
        <source>this is not a package that conda would read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, as in numpy=1.26, and name the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a conda environment file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a list under “dependencies:”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, and name the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the project&apos;s top folder, or name its list of packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than 4 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the project&apos;s list of packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot read the file %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it exists and that you may read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a shorter list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1: a file; %2: a line number; %3: a sentence on what is wrong there</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid TOML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a requirement that pip would read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, as in pillow&gt;=10, and name the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct that line in a copy of the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file that it includes is not in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the files include each other in a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot read this selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with its aliases expanded, this is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a range of versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a valid marker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variable %1 is not set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it, and start Gearcheck again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck can check only sha256 hashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a sha256 hash in a copy of the file, and name the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not the name of a package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no optional group “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has none, so leave that out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck needs a Python to read %1, and has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use install --dry-run, which fetches one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no packages, in a list or in its code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the project asks for more than %n packages.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>includes are nested more than %n levels deep.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Relinking</name>
    <message>
        <source>Your package sources do not have %1, which the lock has from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the mirror that the lock was made with.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First nvcc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later nvcc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First ptxas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later ptxas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reported by Gearcheck %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 in “%2” loads</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest test: %1</source>
        <extracomment>%1: the test&apos;s verdict</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran on %1, with driver %2.</source>
        <extracomment>%1: a date; %2: a driver version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries that were really loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SuppliedPython</name>
    <message>
        <source>Getting Python %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Print one JSON object, and progress as JSON lines on standard error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what the programs that Gearcheck starts print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: gearcheck-cli COMMAND [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPEC is one of %1, with an optional version.
COMMAND --help lists the options. For example:</source>
        <extracomment>%1: a list of frameworks. Keep SPEC; COMMAND is as in the usage line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: gearcheck-cli %1 [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin with one of the commands below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See gearcheck-cli %1 --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take “%2”.</source>
        <extracomment>%1: a command; %2: an argument</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is for the Command Prompt. In PowerShell, use: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the command that activates an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder was named for the bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --to with a new folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files, %2.</source>
        <extracomment>%1: a number; %2: their size</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy %1 to the other computer, and run there: gearcheck-cli install --bundle FOLDER --env FOLDER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for the bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not something that cache does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use cache, cache clear or cache move FOLDER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cache in %1 holds %2.</source>
        <extracomment>%1: a folder; %2: a size</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog is of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not something that catalog does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use catalog, catalog load FILE|URL, catalog export or catalog verify FOLDER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>agrees with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>explain takes one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file that holds the error, or “-” for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the cause of the error in a file, or “-” for standard input. Works offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error is from this computer: check that too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print Markdown to post as an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the smallest change that clears an environment&apos;s findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for a repaired copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been checked or tested yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks and tests, the newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the earlier checks and tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inspect takes one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a .so, .dll or .pyd file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the GPU architectures and needed libraries of a .so, .dll or .pyd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lock or a bundle already says what is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of them, and no packages or Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan, download, install and test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install this bundle, with no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register an environment as a Jupyter kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck does not have that language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or choose the language; “system” follows the computer&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck has made no environment yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environments that Gearcheck made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the environments that Gearcheck made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not something that log-on does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use log-on, log-on on or log-on off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck looks for a driver change at each log-on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck does not start at log-on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a driver change at each log-on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print it as sh, cmd, powershell, requirements or environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test again, and compare with the last good state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed. Your own files are still there:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a format of report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --format md or --format html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the check as a report to share, without names and credentials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>md or html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this computer as JSON, for --machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the test kernels, and the frameworks in an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pip may now change everything in this environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck was not holding this environment&apos;s pip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then run the same command again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --yes and without --dry-run, Gearcheck does that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not something that wsl does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use wsl status, or wsl setup SPEC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status: show how far WSL2 is set up. setup SPEC…: set it up, then install and test there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the packages and change no environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a kind of environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --kind venv or --kind conda.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search this folder for environments, now and later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --env with its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this package be built from source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the name of a package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Python version for a new environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another package. Repeat it for several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add nvcc, for building CUDA extensions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use its package indexes, but run no build code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a Python version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give two numbers, such as 3.12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No framework was named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of: %1. Or add --project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No environment was named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set takes its place:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no terminal on which to ask before installing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --yes. It also lets the build code of %1 run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the build code of %1 run?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For that, add --trust-project-indexes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For that, add --python %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For that, add --allow-source %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use gearcheck-cli wsl setup in place of install, or add --native or --cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --yes to install, or --dry-run to see the packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed. Its Python is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To take back Gearcheck&apos;s last change there: gearcheck-cli undo --env &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines that matter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>harmless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a saved snapshot, or sample:NAME, instead of this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe the driver: its version or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe the system: windows, linux or wsl2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mirror of conda-forge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proxy in place of the system&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait for the NVIDIA driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a .so, .dll or .pyd file that you may read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot read the file %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is one, reinstall the package that it came with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog of %1 stays in use.</source>
        <extracomment>%1: a date</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask its publisher for a corrected one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is dated %2, which is before the catalog in use or in the future.</source>
        <extracomment>%1: a file; %2: a date</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A catalog is fetched only over HTTPS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the catalog has %2, and the wheel has %3</source>
        <extracomment>%1: a field of the catalog; %2, %3: its values</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog has no such entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a catalog of at most 4 MB that you may read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no CUDA build of a framework.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an environment, or a folder into which the wheels were unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the NVIDIA driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its compute capability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its memory in MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of the limit, %2</source>
        <extracomment>%1: a percentage; %2: the GPU&apos;s highest possible speed</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic in GFLOP/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory in GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <extracomment>%1: a number of seconds</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To include it, test it once with --env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check at log-on needs the wizard, which is not at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install all of Gearcheck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the test kernels on the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing %1 in “%2”</source>
        <extracomment>%1: a framework or a package; %2: an environment&apos;s name
----------
%1: the project; %2: an environment&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your %1 is ready, but only a test can tell about some of what is installed</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your %1 is ready for a framework</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is installed matches your %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck is using its downloads just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the install to finish, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy or make the bundle or mirror again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download of %1 is not the file that its index promised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck discarded it. Try again; if it happens again, a proxy or mirror is changing the file, so use another network or mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the %2 that was listed for it.</source>
        <extracomment>%1: a file&apos;s name; %2: a size</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no listed size, and is larger than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package source gave no usable name and checksum for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck installs only what it can verify. Use another mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the server for %1 could not be looked up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy did not answer when Gearcheck asked it for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the proxy&apos;s address. If it is your company&apos;s, connect to that network first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy wants a user name and password for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter them in Settings, or in the variables GEARCHECK_PROXY_USER and GEARCHECK_PROXY_PASSWORD. If you have, they were refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy takes only a Windows sign-in (NTLM or Kerberos) for %1, which uv and micromamba cannot give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On another network, download the set with “gearcheck-cli bundle”. Then install that bundle here; it needs no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer does not trust the certificate for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the computer&apos;s date. If your company inspects traffic, have its root certificate installed, or name its file in the variable SSL_CERT_FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy blocks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection test lists the hosts that your IT department must allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web page came in place of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server wants a user name and password for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server, or a filter on the way, refused %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck tried several times, but could not fetch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again later. What has arrived is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Python environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder of a venv (it holds pyvenv.cfg) or of a conda environment (it holds conda-meta).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than %1 of text.</source>
        <extracomment>%1: a size</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only the end of the log, with the last error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text to explain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the whole error, from the command to the last line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>%1: a package; %2: an environment&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is new</source>
        <extracomment>%1: what changed, such as “Driver”; %2: its value</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is gone</source>
        <extracomment>%1: what changed, such as “Driver”; %2: its value</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <extracomment>%1: what changed; %2: before; %3: after</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>still passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes, but has slowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no longer works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with the last good state, of %1.</source>
        <extracomment>%1: a date</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no earlier good state to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your driver went from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A driver update is waiting for a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your driver is the same, but other things have changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1: an environment&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 do not work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have slowed.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not everything could be tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environments that pass: %1 of %2.</source>
        <extracomment>%1, %2: counts</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was nothing to test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date pattern of QLocale::toString()</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>driver %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds other things than a bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are built or fetched while they are installed, which needs the network: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave them out of the bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this computer with “gearcheck-cli snapshot”, and make the bundle or lock again with --machine and that file. It holds paths, and so your user name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set&apos;s %1 needs driver %2 or later, and this computer has %3.</source>
        <extracomment>%1: a framework; %2, %3: versions of the driver</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver, or make the bundle or lock again for this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set&apos;s %1 is known to fail on the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading a bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the folder that “gearcheck-cli bundle” made, with all of its files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set needs glibc %1, and this system has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something else changed %1 after you reviewed this install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the install again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing the packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1, with all its packages? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These packages came from elsewhere than Gearcheck&apos;s set, and go too: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have changed these files, so they stay: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own files stay: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no files of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck did not make %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it with the program that made it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something else has just changed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the removal again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set is for another operating system, so it cannot be installed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Gearcheck on the computer that you described.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set takes %1 from conda-forge, so it needs a conda environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new folder, and conda as its kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set was resolved for a conda environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set is for Python %1, and %2 has Python %3.</source>
        <extracomment>%1, %3: versions of Python; %2: an environment&apos;s folder</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set would change conda&apos;s packages in %1, and was not resolved for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, removed</source>
        <extracomment>%1: a package&apos;s version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from conda-forge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, replaces %2</source>
        <extracomment>%1: a package&apos;s new version; %2: its old version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has this set.</source>
        <extracomment>%1: an environment&apos;s folder</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new conda environment with Python %1 in %2</source>
        <extracomment>%1: a version; %2: a folder</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new venv with Python %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs about %1 on the disk that holds %2, which has %3 free.</source>
        <extracomment>%1, %3: sizes; %2: a folder</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or move Gearcheck&apos;s downloads to another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or choose a folder on another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists, and is not a lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new file for the lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of the files that the project pins by hash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package may have been tampered with. Check its source, and correct the project&apos;s hashes only if you trust it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “%1” was sold with different chips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its compute capability instead: one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a system that Gearcheck knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use windows, linux or wsl2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an NVIDIA driver version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the number that NVIDIA shows, such as 581.57, or “none”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on Python %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is for the Linux inside WSL2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed by hand, it may need the folders under site-packages/nvidia on the library path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pip takes today&apos;s packages. For those of the date, use uv with --exclude-newer %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s constraints are not included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once one package has a hash, pip wants one for every package. uv checks those that are given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command cannot hold the project&apos;s hashes. The requirements format does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No index is searched until you agree to this source: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out until you agree: %1, line %2</source>
        <extracomment>%1: a file; %2: a line number</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It also needs these from conda-forge: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a format to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of: %1. A version may follow, as in torch==2.7.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a framework with a version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a framework that Gearcheck can set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a package requirement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a name and perhaps a version, as in pillow&gt;=10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs consent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for CUDA %2</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages without a framework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in WSL2</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: another line has different hashes for %3.</source>
        <extracomment>%1: a file; %2: a line number; %3: a package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one file as the project, or correct the lines in a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot write to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder that you may change, such as one in your home folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is using %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Python programs and notebooks that use it, then try again. If none does, a virus scanner may be checking its files; wait a few minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the file exists, that you may read it, and that it is under %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Gearcheck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Gearcheck to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the kind of file that Gearcheck expects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the file, or delete it and save it again with Gearcheck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explained by Gearcheck %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs a newer driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another copy wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ptxas is too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known to be broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs capability %1</source>
        <extracomment>%1: a compute capability, such as 8.6</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 needs %3, and would get %4.</source>
        <extracomment>%1: a package; %2: its version; %3: a requirement; %4: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 needs %3, which would be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This change would break %1, so Gearcheck has changed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new environment, or first upgrade or uninstall those packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This change cannot keep %1, which did not come from your package index. A package of that name there may be other software.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new environment, or first update or uninstall it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conda would remove %1 with this change, and your package index has no such release to put in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new environment, or first remove those packages with conda.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Python %1, for which all of the packages have wheels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project takes packages from %1. Without that source, their names would be looked up on another index, where they may be other software.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you trust it, agree to the project&apos;s sources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new folder, and Gearcheck makes an environment there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Python environment, and it is not an empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a Python&apos;s own folder or conda&apos;s base environment, which Gearcheck never changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment %1 has no working Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already an environment of the other kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An environment cannot be activated if its path holds “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder without that character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path %1 is too long for the files that go into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder whose path has at most %1 characters, or turn on long paths in Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder was named for the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new folder or an existing environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in WSL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install into it with gearcheck-cli wsl setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new folder, or choose to use an environment that you already have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a time limit for the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a number of seconds from 1 to 3600.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck found no terminal program to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open one yourself, and start Python there as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VS Code did not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it yourself, and open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter needs the package %1 in “%2”.</source>
        <extracomment>%1: a package; %2: an environment&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it with: gearcheck-cli install --with %1 --env &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has Python %2, not %3.</source>
        <extracomment>%1: an environment&apos;s folder; %2, %3: versions of Python</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the Python version, or choose a new folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no wheel, so its build code would run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it be built from source only if you trust it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in another Linux than %2.</source>
        <extracomment>%1: a folder; %2: a WSL distribution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose that Linux, or a folder in this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit of %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: speed by matrix size</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GFLOP/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, more is better</source>
        <extracomment>%1: a unit, such as GB/s</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1: a name or label; %2: what is said of it</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>%1: a line of a chart; %2: a place on its axis; %3: the value there</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: arithmetic</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test kernel, straight through the driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matrix product</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>convolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compiled kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one training step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without activation, as Jupyter and editors start it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with help that your programs may not give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct on %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct on %1, cuDNN %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed on %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test found a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether it works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was nothing to test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct line %1 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that you may read the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it. In a password, write / as %2F, ? as %3F and # as %23.</source>
        <extracomment>%2F, %3F and %23 are not placeholders. Keep them</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package source %1 needs the variable %2, which is not set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it, and start Gearcheck from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it as host:port, without a user name or password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, its files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reached directly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reached through %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck reaches %1, but %2, which it installs with, does not.</source>
        <extracomment>%1: a URL; %2: a program, such as uv</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask whether a firewall or a scanner blocks that program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An install needs these hosts: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An index may keep its files on another host, which shows once the index answers; test again then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program that comes with Gearcheck did not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A virus scanner may have removed it. Reinstall Gearcheck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk ran out of space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path %1 is too long for Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder with a shorter path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no wheel for this Python and system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try an older Python, or let it be built from source, which runs its code and may need a compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A package could not be built from source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package sources have no set of packages that fits this request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details name the package. Try a new environment, another version or another mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged and cannot be unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck discarded it. Try again; if it happens again, the source has a damaged copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A running program is using files in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Python programs and notebooks that use it, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pip, uv or conda is changing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Gearcheck is changing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link to %2, and Gearcheck changes nothing outside the environment.</source>
        <extracomment>%1, %2: paths</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the link or put a copy of the folder in its place, or choose a new environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot put %1 back, so it has left it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links or files now stand where it had folders. Put those folders back first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that it saved in %1 are gone or changed. Restore that folder, or install the versions that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has moved away from the disk that holds %1. Move it back first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not yet put everything back in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment may not work until then. Its old files are kept in %1. Clear what the details name, and start Gearcheck again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change of %1 was cut off, and something else has changed it since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo that change; Gearcheck first says what would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no change of %1 to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the environment %1, which Gearcheck made?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put %1 back as it was before its last change?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That change, on %1, installed %2.</source>
        <extracomment>%1: a date and time; %2: what was installed</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These go: %1.</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These come back: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something else has installed these since, and they would be lost: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files have been changed since, and those changes would be lost: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something else has installed these since. They stay, but may stop working: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that you saved there yourself are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the undo again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not reach %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong that Gearcheck does not recognise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again. If it happens again, send the details to Gearcheck&apos;s maintainers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1, %2: sizes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2, %3/s, about %4 left</source>
        <extracomment>%1, %2, %3: sizes; %4: a duration</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explorer shows your Linux files at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Linux does not mount Windows&apos; drives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Linux, your drive C: is %1; files in your Linux home are faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy of Gearcheck lacks its Linux tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstall Gearcheck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying Gearcheck&apos;s tools into %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL has no Linux named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Windows may run WSL2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtualization is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL is turned on and up to date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is added</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have an account there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on WSL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update WSL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>A button. %1: a WSL distribution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <extracomment>A button. %1: a WSL distribution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install this package even if it does not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its name without a version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was installed. Gearcheck is looking for other releases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To install it all the same, add --accept %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the unpacked files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something that it needs is made for Linux only. Set it up in WSL2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No releases of %1 and %2 that run here fit together.</source>
        <extracomment>%1: one or more packages; %2: another package</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the versions, or give each its own environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the frameworks could also run on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other release fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a short computation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying Python %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this third party&apos;s wheels in place of a build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a builder that Gearcheck knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For that, add --allow-source %1, or --trust-project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a third party, should have ready wheels of %2. If you trust it, add --allow-builder %3.</source>
        <extracomment>%1: a builder of wheels; %2: packages; %3: the builder&apos;s name on the command line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --nvcc, and Gearcheck supplies the compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards run the same command again. For WSL2, put wsl setup in place of install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mirror of the pages that have compiled packages&apos; wheels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the packages from folders and URLs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building %1, %2 min so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build&apos;s log is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details have the first errors. Another release of it may build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking the compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck found no wheel of %1 for this set, and no source that it can build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the versions, or follow its makers&apos; instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the source of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pure Python, which needs no compiler: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With code that has to be compiled: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck can build from source, which runs the authors&apos; code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These have no wheel for this Python and system: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was built also needs %1, which the list does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add that to your packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To build %1 for the GPU, set %2 to: %3</source>
        <extracomment>%1: a package; %2: an environment variable</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a project: a folder, zip, git URL or list of packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a zip is unpacked or a git URL is cloned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one of its optional groups. Repeat it for several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use its package sources, and build, install and import its code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take packages as they were on a date. “project” and “today” are dates too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--extra and --project-dir are for a project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --project. For another package, use --with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one such as 2021-07-31, “today”, or “project” together with --project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To start it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First take the same packages out of [dependencies], where torch is called pytorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tool manages “%1” and would undo a change. Put these lines in the project&apos;s %2, then sync.</source>
        <extracomment>%1: an environment&apos;s name; %2: a file</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the project&apos;s code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds something other than this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new or empty folder for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the URL of a repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would write outside its own folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is protected by a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than 200,000 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than 8 GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it again, or if you trust it, unpack it yourself and choose the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a zip or a git URL needs a folder to go to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out --project-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: its own modules</source>
        <extracomment>%1: the project</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the packages that it imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 can be imported</source>
        <extracomment>%1, %2: counts of modules</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; waiting for a GPU: %2</source>
        <extracomment>%1: “3 of 5 can be imported”; %2: a count of modules</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not start yet</source>
        <extracomment>%1: the project</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The imports of %1 work</source>
        <extracomment>%1: the project</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting git</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>git could not get %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the URL and your connection. A private repository needs a git that is signed in; or download its zip, and give Gearcheck that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository has no branch, tag or commit “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To fix it with a review and undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also meet this requirement. Repeat it for several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder of a venv, a conda environment or an application.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the CPU-only builds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Windows, use an older release instead of WSL2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use only builds on PyPI or its mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this one framework on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a GPU: its name, sm_NN or none. Repeat it for several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mirror of PyPI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL of a mirror of the framework&apos;s own index, without a last part such as cu126.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a valid catalog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in “%2” cannot use your GPU</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the error&apos;s text from the terminal. Gearcheck cannot read screenshots or archives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your GPU went from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your GPU cannot be used now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU failed its test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU has slowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your %n environments still pass.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The GPU computes correctly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n environments were not tested.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Gearcheck does not know a GPU named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a name such as “RTX 3060”, or the GPU&apos;s compute capability, such as sm_86.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for the CPU</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No install would fix anything in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the smallest change that fixes “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be fixed where it is, so it stays as it is and a repaired copy is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no code for this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>older than this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPU to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped: no GPU to run it on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your GPU works with %1</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 work, on the CPU</source>
        <extracomment>%1: one or more frameworks</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your GPU computes correctly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the URL of a mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the whole URL, beginning with https://</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the URL of a proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your internet connection and try again. On a company network, ask whether this URL is blocked and whether there is a mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole list:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no terminal on which to ask before this change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --yes to make it, or --dry-run to see what it would do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That freed %1.</source>
        <extracomment>%1: a size</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an environment that Gearcheck made. Your own files in it stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This environment has no earlier states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to when an environment last passed its test. Works offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List its earlier states, and change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to this restore point instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back Gearcheck&apos;s last change of an environment; run again, the one before. Works offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearing it frees %1; your environments share the rest.</source>
        <extracomment>%1: a size; “it”: the cache</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frees %1. Files that the cache or another environment shares stay on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its test then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No package has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck made the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went from %2 to %3</source>
        <extracomment>%1 is a package, %2 its version in an earlier state, %3 its version now.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %3 was added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 was removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 has changed files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no restore point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck saves one each time the environment passes its test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no restore point “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see them, run: gearcheck-cli restore --list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put %1 back as it was on %2, when it passed its test?</source>
        <extracomment>%1 is an environment&apos;s folder, %2 a date and time.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its packages are already as they were then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These changes are taken back: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have changed %1. Your versions are copied to %2.</source>
        <extracomment>%1 lists files, %2 is a folder.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs no network, and can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the packages of %1</source>
        <extracomment>Completes &quot;That change … installed %2&quot;. %1 is a date and time.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the change again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck cannot go back to that state, and has changed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that it saved in %1 are gone or changed. Choose another state, or install the versions that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving a restore point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is back as it was. A test will prove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready to start. Your GPU works with %2</source>
        <extracomment>%1: the project, %2: a list of frameworks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyPI or its mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck can undo only the changes that it made itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the packages and Python into a folder, to install elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the download cache&apos;s size and folder; or clear, or move FOLDER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the catalog&apos;s date; or load FILE|URL, export, or verify FOLDER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect the GPU, driver, toolkits and environments, and diagnose them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the connection to the package sources, and list their hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use the GPU through WSL2: gearcheck-cli wsl setup, with the framework&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Gearcheck&apos;s detection and kernels with nvidia-smi and the GPU&apos;s limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install exactly what this lock file lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose versions that run on this computer. Works offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Gearcheck&apos;s pip constraints from an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The WSL distribution to use, or the Ubuntu release to add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask for confirmation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write a lock file of the reviewed packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of a new environment: venv or conda.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --env: also check this compiled extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extension is checked against one environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the environment&apos;s pip replace these versions later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyPI or its mirror has %1, which runs here. Add --ordinary-index to install that instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU to install for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --cpu for the CPU-only build, or describe another machine with --gpu and --driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set uses the GPU only on Linux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an https:// URL, or a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That URL gives more than 4 MB, so it is no catalog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at the GPU, the toolkits and the environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU at %1</source>
        <extracomment>%1: a PCI address</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the GPU in GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the GPU in GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds per GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your internet connection and the URL. A company network may need a proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proxy or a Wi-Fi sign-in page is in the way. Open the URL in a browser to read what it says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put them in the mirror&apos;s URL, as https://name:password@host/, or in your .netrc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a company network, ask whether this URL is blocked and whether there is a mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the URL, or use another mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set&apos;s %1 was built for older GPUs than the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set&apos;s %1 was built for newer GPUs than the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set is for another operating system or CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set is for an NVIDIA GPU, and Gearcheck found none here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To install it all the same, describe the GPU with --gpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the URL of its main page, or its zip or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out this table if the file has no [project].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no git, and the conda channel offers none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install git, or download the project&apos;s zip and give Gearcheck that.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextOutput</name>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <extracomment>%1: a file</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 loads</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Python environment was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only some kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++ ABI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds no GPU code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds GPU code. The numbers count its images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set runs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on Python %2</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requirements: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From conda-forge: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes from %2</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --trust-project to agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL2: %1</source>
        <extracomment>%1: a sentence on what that route takes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an environment of its own: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 you get %2.</source>
        <extracomment>%1: a command-line option; %2: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries that were really loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newly possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You still have to fix this yourself:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download: %1. Disk space in all: about %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <extracomment>%1: the first items of a list</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unpacking</name>
    <message>
        <source>Unpacking the packages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ActionDialog</name>
    <message>
        <source>Working out what would change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole list:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, and lose those</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That did not finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Banner</name>
    <message>
        <source>Show the evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::CommandBox</name>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ComputerPage</name>
    <message>
        <source>None found. Gearcheck brings its own Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a framework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your Python environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA toolkits on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This only reads. Nothing is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not check this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One thing needs a look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck found nothing wrong. A test can prove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several things need a look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page updates by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Gearcheck installs needs no toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an environment, or a folder that holds some</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test “%1”</source>
        <extracomment>A button. %1: an environment&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add packages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier states…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs none of them</source>
        <extracomment>%1: an environment&apos;s name; “them”: the CUDA toolkits on this computer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” loads libraries from %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ConnectionDialog</name>
    <message>
        <source>Connection test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking each package source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for IT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every source answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something is in the way</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::DetailsDialog</name>
    <message>
        <source>Files on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::EnvironmentGrid</name>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your Python environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::EnvironmentsDialog</name>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environments that Gearcheck made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck has made no environment yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ExplainPage</name>
    <message>
        <source>This error is from this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as a reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is read on this computer, and sent nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste all of it here, or drop a file. The output of nvidia-smi and pip list helps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it up in WSL2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up afresh…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::FrameworkChooser</name>
    <message>
        <source>I build CUDA extensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep pip from replacing this set later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 release</source>
        <extracomment>%1: a framework</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest that runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With torchvision, for images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search or type packages, such as vllm, unsloth or transformers==4.46</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the CPU only</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been checked or tested yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::InstallPage</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck is putting everything back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing %1</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you cancel, everything is put back as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The install did not finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The install was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What has been downloaded is kept for the next try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No environment was changed. What has been downloaded is kept for the next try.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::LogOnNotice</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not check again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::MachineChooser</name>
    <message>
        <source>For a machine that I describe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver, such as 581.57</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For my GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the CPU only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU, such as RTX 3060</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::NextSteps</name>
    <message>
        <source>Add to Jupyter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in VS Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the activation command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter needs the package %1 in “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the activation for the Command Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the activation for PowerShell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Page</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to when it worked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::PasteBox</name>
    <message>
        <source>The error&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::PlanView</name>
    <message>
        <source>In an environment of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python %1. Requirements: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From conda-forge: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project asks for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recommended. On Windows, Next takes this route and guides you.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ProgressPanel</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ProjectOptionsView</name>
    <message>
        <source>I trust it: use its package sources, and build, install and import its code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take packages as they were on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional groups…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project chooses its own packages. Tick or type below only what it lacks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::RecheckPage</name>
    <message>
        <source>Look for a driver change each time I log on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the dashboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not check again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newly possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Gearcheck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is tested, and then each environment that you have installed into or tested.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ReviewPage</name>
    <message>
        <source>Package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No environment has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out what to download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not prepare the install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to install %1</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No environment has been changed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each checked against its checksum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept, so it is fetched only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1: a size</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not all have a checksum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with no network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the build code of %1 run?</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A package that has no wheel is built from its source, even to list what it needs. That runs its authors&apos; code on this computer, with your rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>estimated, with the cache</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog of %1 is in use from the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left empty, these follow your pip, uv and conda settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password, kept only until Gearcheck closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder for the downloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheels of compiled packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror of PyPI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty to use the system&apos;s proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host:port or URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck&apos;s catalog of releases and GPUs is dated %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>URL or file of a newer catalog</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StartPage</name>
    <message>
        <source>Gearcheck changes nothing until you have seen what it will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a framework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check what is here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at someone else&apos;s computer, or a sample…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a bundle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the bundle&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the wall of text, and get its cause and the fix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again after an update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with Linux inside Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck has kept your choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s git URL, folder or zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste its git URL, or drop its folder or zip here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get your GPU working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the PyTorch, JAX, TensorFlow, CuPy or ONNX Runtime that fits your GPU, install it, and prove that it works. You need no Python, conda or CUDA toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See your GPU, driver and Python environments, learn what does not fit, and test them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StatesDialog</name>
    <message>
        <source>Go back to this state…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier states of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none yet. Each passed test saves one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To get there, first undo the later changes, one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StatusIcon</name>
    <message>
        <source>Fine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StepRail</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux in Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::TelemetryCard</name>
    <message>
        <source>Memory in use over the last minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver gives no readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% load</source>
        <extracomment>%1%: how busy the GPU is, as a percentage</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 GB</source>
        <extracomment>GPU memory: %1 is in use, %2 is the total</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU in use, last minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU to ask</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::TestPage</name>
    <message>
        <source>Open a terminal here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first start of a framework can take a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck could not run the test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the libraries that were loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review that change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To start it, click “Open a terminal here” and enter:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Gearcheck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every result was compared with a reference computed on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WhatPage</name>
    <message>
        <source>Describe the machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is downloaded yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set is for another system. Run Gearcheck there to install it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the packages from a project, or drop its folder here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands for sh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands for cmd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands for PowerShell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should be installed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set runs here as asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest change that helps is below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a framework, type a package, or pick a project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its code runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should be added to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type its packages below. They go into its own Python, and the change can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can install the build for the CPU, or a set for a machine that you describe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name its GPU. Without a driver version, Gearcheck assumes a current one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a repair</source>
        <extracomment>%1: an application</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearcheck can fix it below, or add packages. Either change can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WherePage</name>
    <message>
        <source>A new venv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new conda environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An environment that I already have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where should it go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An environment is a folder with its own Python and packages, so it disturbs nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual choice. Gearcheck supplies its Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose this if you work with conda. Gearcheck does not need conda to make it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where in %1 should it go?</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A venv, a conda environment or an application&apos;s own Python. You will see every change first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Wizard</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver has changed.
Check again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environments</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WorkPage</name>
    <message>
        <source>Use that build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports (*.html *.md)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Python %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the project&apos;s indexes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install %1 all the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust the wheels from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add nvcc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use WSL2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the Build Tools…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>winget did not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the Build Tools from %1, and choose “Desktop development with C++”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take today&apos;s releases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build from source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyPI or its mirror has %1, which runs here. You can review that instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WslPage</name>
    <message>
        <source>The Linux to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up Linux inside Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the restart Gearcheck opens here again, with your choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it in a terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on without the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux sees your GPU</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>There is no display to open a window on. gearcheck-cli does the same in a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test again if the driver has changed; otherwise end at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on setting up WSL2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
