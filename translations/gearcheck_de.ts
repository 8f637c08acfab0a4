<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Console</name>
    <message>
        <source>error (%1): %2
hint: %3
</source>
        <extracomment>%1: the cause&apos;s id; %2: the message; %3: what to do</extracomment>
        <translation>Fehler (%1): %2
Tipp: %3
</translation>
    </message>
    <message>
        <source>[y/N]</source>
        <extracomment>The first letters of yes and no. The capital one is the default.</extracomment>
        <translation>[j/N]</translation>
    </message>
    <message>
        <source>y,yes</source>
        <extracomment>The answers that mean yes, between commas. The English ones always count too.</extracomment>
        <translation>j,ja</translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message>
        <source>There is no folder %1</source>
        <translation>Es gibt keinen Ordner %1</translation>
    </message>
    <message>
        <source>Name an environment, or a folder that holds some.</source>
        <translation>Geben Sie eine Umgebung an oder einen Ordner, der Umgebungen enthält.</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Possibly: %1</source>
        <extracomment>%1: the title of a finding that is not certain</extracomment>
        <translation>Möglicherweise: %1</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>An environment is a folder with its own Python and packages. A venv is Python&apos;s own kind, and conda has another.</source>
        <translation>Eine Umgebung ist ein Ordner mit eigenem Python und eigenen Paketen. Eine venv ist Pythons eigene Art davon, conda hat eine andere.</translation>
    </message>
    <message>
        <source>What do these words mean?</source>
        <translation>Was bedeuten diese Begriffe?</translation>
    </message>
    <message>
        <source>Hide the words</source>
        <translation>Begriffe ausblenden</translation>
    </message>
    <message>
        <source>Compute capability is the generation of a GPU&apos;s chip. A build has code only for some generations.</source>
        <translation>Die Compute Capability ist die Generation des Chips einer GPU. Ein Build hat nur für einige Generationen Code.</translation>
    </message>
    <message>
        <source>The driver is NVIDIA&apos;s program that runs the GPU. Its CUDA version is the newest that it can run, not one that is installed.</source>
        <translation>Der Treiber ist NVIDIAs Programm, das die GPU betreibt. Seine CUDA-Version ist die neueste, die er ausführen kann, keine installierte.</translation>
    </message>
    <message>
        <source>CUDA is NVIDIA&apos;s set of libraries for computing on the GPU. Frameworks bring their own, so you need no CUDA toolkit.</source>
        <translation>CUDA ist NVIDIAs Sammlung von Bibliotheken zum Rechnen auf der GPU. Frameworks bringen ihre eigenen mit, Sie brauchen also kein CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>cuDNN is NVIDIA&apos;s library for neural networks. It must suit both the framework and the GPU.</source>
        <translation>cuDNN ist NVIDIAs Bibliothek für neuronale Netze. Sie muss zum Framework und zur GPU passen.</translation>
    </message>
    <message>
        <source>A framework, such as PyTorch, is what your programs import. It comes in builds: one for each CUDA version, and one for the CPU.</source>
        <translation>Ein Framework wie PyTorch ist das, was Ihre Programme importieren. Es gibt davon Builds: einen je CUDA-Version und einen für die CPU.</translation>
    </message>
    <message>
        <source>A wheel is a package that is ready to install. PTX is code that the driver still has to compile for your GPU.</source>
        <translation>Ein Wheel ist ein installationsfertiges Paket. PTX ist Code, den der Treiber erst noch für Ihre GPU kompilieren muss.</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>This machine was described, not detected.</source>
        <translation>Dieser Computer wurde beschrieben, nicht erkannt.</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Keine gefunden</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>Nicht feststellbar</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>capability %1</source>
        <extracomment>%1: a compute capability, such as 8.6</extracomment>
        <translation>Capability %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>runs CUDA up to %1</source>
        <translation>unterstützt CUDA bis %1</translation>
    </message>
    <message>
        <source>not working</source>
        <translation>funktioniert nicht</translation>
    </message>
    <message>
        <source>venv</source>
        <translation>venv</translation>
    </message>
    <message>
        <source>conda</source>
        <translation>conda</translation>
    </message>
    <message>
        <source>conda base</source>
        <translation>conda base</translation>
    </message>
    <message>
        <source>system</source>
        <translation>System</translation>
    </message>
    <message>
        <source>%1, Python %2</source>
        <extracomment>%1: the kind of environment, such as venv</extracomment>
        <translation>%1, Python %2</translation>
    </message>
    <message>
        <source>%1, CPU only</source>
        <extracomment>%1: a version</extracomment>
        <translation>%1, nur CPU</translation>
    </message>
    <message>
        <source>%1, CUDA %2</source>
        <extracomment>%1: a version; %2: a CUDA version</extracomment>
        <translation>%1, CUDA %2</translation>
    </message>
    <message>
        <source>This is a sample, not a real computer: %1</source>
        <extracomment>%1: a sentence that describes the sample</extracomment>
        <translation>Dies ist ein Beispiel, kein echter Computer: %1</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>in einem Container</translation>
    </message>
    <message>
        <source>hybrid graphics</source>
        <translation>Hybridgrafik</translation>
    </message>
    <message>
        <source>Judged by the PATH that Gearcheck was started with, and the environment activated. An editor or a terminal may have another.</source>
        <translation>Beurteilt mit dem PATH, mit dem Gearcheck gestartet wurde, und bei aktivierter Umgebung. Ein Editor oder Terminal kann einen anderen haben.</translation>
    </message>
    <message>
        <source>Judged by the PATH and LD_LIBRARY_PATH that Gearcheck was started with, and the environment activated. An editor or a terminal may have others.</source>
        <translation>Beurteilt mit dem PATH und LD_LIBRARY_PATH, mit denen Gearcheck gestartet wurde, und bei aktivierter Umgebung. Ein Editor oder Terminal kann andere haben.</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation>nicht feststellbar</translation>
    </message>
    <message>
        <source>%1 in WSL</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 in WSL</translation>
    </message>
    <message>
        <source>a GTX 1060 whose PyTorch was upgraded past it.</source>
        <translation>eine GTX 1060, für die PyTorch nach einem Upgrade zu neu ist.</translation>
    </message>
    <message>
        <source>modelled on a report to the SRGAN project, where the set-up was sound and the fault lay in the script. The driver is invented.</source>
        <translation>nach einem Bericht an das Projekt SRGAN, bei dem die Einrichtung stimmte und der Fehler im Skript lag. Der Treiber ist erfunden.</translation>
    </message>
    <message>
        <source>modelled on a report about running TAPNet on Windows.</source>
        <translation>nach einem Bericht über TAPNet unter Windows.</translation>
    </message>
    <message>
        <source>a current GPU on which everything matches.</source>
        <translation>eine aktuelle GPU, auf der alles zusammenpasst.</translation>
    </message>
    <message>
        <source>modelled on a report to the MAXIM project, with an invented GPU and driver.</source>
        <translation>nach einem Bericht an das Projekt MAXIM; GPU und Treiber sind erfunden.</translation>
    </message>
    <message>
        <source>modelled on a report about StyleGAN2, with an invented GPU and driver.</source>
        <translation>nach einem Bericht über StyleGAN2; GPU und Treiber sind erfunden.</translation>
    </message>
    <message>
        <source>modelled on a report to the Trax project, with an invented GPU and driver.</source>
        <translation>nach einem Bericht an das Projekt Trax; GPU und Treiber sind erfunden.</translation>
    </message>
</context>
<context>
    <name>Lifeline</name>
    <message>
        <source>No request came from Gearcheck for Windows.</source>
        <translation>Von Gearcheck für Windows kam keine Anfrage.</translation>
    </message>
    <message>
        <source>Use wsl status or wsl setup.</source>
        <translation>Verwenden Sie wsl status oder wsl setup.</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>There is no sample named “%1”.</source>
        <translation>Es gibt kein Beispiel namens „%1“.</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>Geben Sie eines davon an: %1.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>The Visual C++ runtime is missing</source>
        <translation>Die Visual C++-Laufzeit fehlt</translation>
    </message>
    <message>
        <source>Frameworks need this part of Windows, which a new computer may not have.</source>
        <translation>Frameworks brauchen diesen Teil von Windows. Auf einem neuen Computer kann er fehlen.</translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vc14/vc_redist.x64.exe and check again.</source>
        <translation>Installieren Sie sie von https://aka.ms/vc14/vc_redist.x64.exe und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is too old</source>
        <translation>Die Visual C++-Laufzeit ist zu alt</translation>
    </message>
    <message>
        <source>Version %1 is installed. Current frameworks crash on versions before %2.</source>
        <translation>Installiert ist Version %1. Aktuelle Frameworks stürzen mit Versionen vor %2 ab.</translation>
    </message>
    <message>
        <source>Update it from https://aka.ms/vc14/vc_redist.x64.exe and check again.</source>
        <translation>Aktualisieren Sie sie über https://aka.ms/vc14/vc_redist.x64.exe und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>This Python has an old Visual C++ runtime of its own</source>
        <translation>Dieses Python hat eine eigene, alte Visual C++-Laufzeit</translation>
    </message>
    <message>
        <source>It loads version %1. Current frameworks crash on versions before %2.</source>
        <translation>Es lädt Version %1. Aktuelle Frameworks stürzen mit Versionen vor %2 ab.</translation>
    </message>
    <message>
        <source>Set up a new environment.</source>
        <translation>Richten Sie eine neue Umgebung ein.</translation>
    </message>
    <message>
        <source>Its CUDA %3 build has no code for the %2.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a CUDA version</extracomment>
        <translation>Sein Build für CUDA %3 hat keinen Code für die %2.</translation>
    </message>
    <message>
        <source>This %1 needs a newer driver</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Dieses %1 braucht einen neueren Treiber</translation>
    </message>
    <message>
        <source>Its CUDA %3 build needs driver %4 or later, and this computer has %5.</source>
        <extracomment>%3: a CUDA version; %4, %5: driver versions</extracomment>
        <translation>Sein Build für CUDA %3 braucht Treiber %4 oder neuer, dieser Computer hat aber %5.</translation>
    </message>
    <message>
        <source>Some or all of its kernels reach the %2 only as PTX. Compiling that takes driver %4 or later, and this computer has %5.</source>
        <extracomment>%2: a GPU&apos;s name; %4, %5: driver versions</extracomment>
        <translation>Einige oder alle seiner Kernel erreichen die %2 nur als PTX. Um das zu kompilieren, ist Treiber %4 oder neuer nötig, dieser Computer hat aber %5.</translation>
    </message>
    <message>
        <source>Gearcheck could not tell about this build of %1</source>
        <translation>Gearcheck konnte diesen Build von %1 nicht beurteilen</translation>
    </message>
    <message>
        <source>Neither its files nor the catalog say whether it runs on the %2.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>Weder seine Dateien noch der Katalog verraten, ob er auf der %2 läuft.</translation>
    </message>
    <message>
        <source>Run the test to find out.</source>
        <translation>Starten Sie den Test, um es herauszufinden.</translation>
    </message>
    <message>
        <source>The environment “%1” could not be read</source>
        <translation>Die Umgebung „%1“ ließ sich nicht lesen</translation>
    </message>
    <message>
        <source>Gearcheck could not tell what is installed there.</source>
        <translation>Gearcheck konnte nicht feststellen, was dort installiert ist.</translation>
    </message>
    <message>
        <source>Check that the folder exists and that you may read it.</source>
        <translation>Prüfen Sie, ob der Ordner existiert und ob Sie ihn lesen dürfen.</translation>
    </message>
    <message>
        <source>The environment “%1” has lost its Python</source>
        <translation>Die Umgebung „%1“ hat ihr Python verloren</translation>
    </message>
    <message>
        <source>The Python that it was made from was moved, removed or replaced by another version.</source>
        <translation>Das Python, aus dem sie erstellt wurde, wurde verschoben, entfernt oder durch eine andere Version ersetzt.</translation>
    </message>
    <message>
        <source>cuDNN %3 has no code for the %2, although the framework itself has.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a version</extracomment>
        <translation>cuDNN %3 hat keinen Code für die %2, das Framework selbst dagegen schon.</translation>
    </message>
    <message>
        <source>This %1 has no ready code for the %2</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>Dieses %1 hat keinen fertigen Code für die %2</translation>
    </message>
    <message>
        <source>The driver has to compile it, so the first run is slow, and some builds fail at it.</source>
        <translation>Der Treiber muss ihn erst kompilieren. Der erste Lauf ist deshalb langsam, und manche Builds scheitern daran.</translation>
    </message>
    <message>
        <source>%1 %2 is a known broken build</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>%1 %2 ist als fehlerhafter Build bekannt</translation>
    </message>
    <message>
        <source>Let Gearcheck install a release that works.</source>
        <translation>Lassen Sie Gearcheck eine Version installieren, die funktioniert.</translation>
    </message>
    <message>
        <source>This %1 is known to fail on the %2</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>Dieses %1 scheitert bekanntermaßen auf der %2</translation>
    </message>
    <message>
        <source>One of its libraries is damaged, cut short, or only in the cloud.</source>
        <translation>Eine seiner Bibliotheken ist beschädigt, unvollständig oder liegt nur in der Cloud.</translation>
    </message>
    <message>
        <source>Reinstall the package that holds the file in the evidence.</source>
        <translation>Installieren Sie das Paket neu, zu dem die Datei in den Belegen gehört.</translation>
    </message>
    <message>
        <source>%2 was compiled with another C++ ABI than this %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 wurde mit einer anderen C++-ABI kompiliert als dieses %1</translation>
    </message>
    <message>
        <source>The two name C++ strings differently, so loading it ends in “undefined symbol”.</source>
        <translation>Die beiden benennen C++-Strings unterschiedlich, das Laden endet daher mit „undefined symbol“.</translation>
    </message>
    <message>
        <source>Rebuild it with -D_GLIBCXX_USE_CXX11_ABI=%3, or install its wheel for that ABI.</source>
        <extracomment>%3: 0 or 1</extracomment>
        <translation>Bauen Sie es mit -D_GLIBCXX_USE_CXX11_ABI=%3 neu oder installieren Sie sein Wheel für diese ABI.</translation>
    </message>
    <message>
        <source>%2 was compiled for another release of %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 wurde für eine andere Version von %1 kompiliert</translation>
    </message>
    <message>
        <source>%2 needs a newer %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 braucht ein neueres %1</translation>
    </message>
    <message>
        <source>It calls a function that later releases added, so loading it ends in “undefined symbol”.</source>
        <translation>Es ruft eine Funktion auf, die erst in späteren Versionen hinzukam, daher endet das Laden mit „undefined symbol“.</translation>
    </message>
    <message>
        <source>Install an older release of %2, or a newer %1.</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>Installieren Sie eine ältere Version von %2 oder ein neueres %1.</translation>
    </message>
    <message>
        <source>%2 needs a CUDA build of %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 braucht einen CUDA-Build von %1</translation>
    </message>
    <message>
        <source>This %1 is the CPU build, so the compiled part of %2 cannot be loaded.</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>Dieses %1 ist der CPU-Build, daher lässt sich der kompilierte Teil von %2 nicht laden.</translation>
    </message>
    <message>
        <source>Let Gearcheck install the CUDA build, or install the CPU build of %2.</source>
        <translation>Lassen Sie Gearcheck den CUDA-Build installieren oder installieren Sie den CPU-Build von %2.</translation>
    </message>
    <message>
        <source>%2 has no code for the %3</source>
        <extracomment>%2: a package; %3: a GPU&apos;s name</extracomment>
        <translation>%2 hat keinen Code für die %3</translation>
    </message>
    <message>
        <source>%1 has no code for the %2</source>
        <extracomment>%1: a package; %2: a GPU&apos;s name</extracomment>
        <translation>%1 hat keinen Code für die %2</translation>
    </message>
    <message>
        <source>%1 needs a newer driver</source>
        <translation>%1 braucht einen neueren Treiber</translation>
    </message>
    <message>
        <source>To use the %2 it needs driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>Um die %2 zu nutzen, braucht es Treiber %3 oder neuer, dieser Computer hat aber %4.</translation>
    </message>
    <message>
        <source>A part of %1 needs a newer driver</source>
        <translation>Ein Teil von %1 braucht einen neueren Treiber</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers.</source>
        <translation>Aktualisieren Sie den Treiber über https://www.nvidia.com/drivers.</translation>
    </message>
    <message>
        <source>%1 has no library named for CUDA %2</source>
        <translation>%1 hat keine Bibliothek, die nach CUDA %2 benannt ist</translation>
    </message>
    <message>
        <source>If it warns or fails at import, install its newest release.</source>
        <translation>Wenn es beim Import warnt oder scheitert, installieren Sie seine neueste Version.</translation>
    </message>
    <message>
        <source>%1 runs without its compiled part</source>
        <translation>%1 läuft ohne seinen kompilierten Teil</translation>
    </message>
    <message>
        <source>Nothing is needed, unless your program calls those functions.</source>
        <translation>Es ist nichts zu tun, außer Ihr Programm ruft diese Funktionen auf.</translation>
    </message>
    <message>
        <source>%1 cannot find a CUDA library</source>
        <translation>%1 findet eine CUDA-Bibliothek nicht</translation>
    </message>
    <message>
        <source>To use the %2 it needs %3. Other CUDA versions do not stand in for it.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a library</extracomment>
        <translation>Um die %2 zu nutzen, braucht es %3. Andere CUDA-Versionen sind dafür kein Ersatz.</translation>
    </message>
    <message>
        <source>%1 cannot find its CUDA libraries</source>
        <translation>%1 findet seine CUDA-Bibliotheken nicht</translation>
    </message>
    <message>
        <source>It needs %2. Other CUDA versions do not stand in for these.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Es braucht %2. Andere CUDA-Versionen sind dafür kein Ersatz.</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings them.</source>
        <translation>Lassen Sie Gearcheck ein Set installieren, das sie mitbringt.</translation>
    </message>
    <message>
        <source>%1 cannot find cuDNN</source>
        <translation>%1 findet cuDNN nicht</translation>
    </message>
    <message>
        <source>It needs %2. Another major version does not stand in for it.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Es braucht %2. Eine andere Hauptversion ist dafür kein Ersatz.</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings it.</source>
        <translation>Lassen Sie Gearcheck ein Set installieren, das es mitbringt.</translation>
    </message>
    <message>
        <source>%1 does not look where its CUDA libraries are</source>
        <translation>%1 sucht nicht dort, wo seine CUDA-Bibliotheken liegen</translation>
    </message>
    <message>
        <source>The environment has %2, but not in a folder that is searched.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Die Umgebung enthält %2, aber nicht in einem Ordner, der durchsucht wird.</translation>
    </message>
    <message>
        <source>Let Gearcheck link them into place.</source>
        <translation>Lassen Sie Gearcheck sie an der richtigen Stelle verknüpfen.</translation>
    </message>
    <message>
        <source>%1 does not look where its cuDNN is</source>
        <translation>%1 sucht nicht dort, wo sein cuDNN liegt</translation>
    </message>
    <message>
        <source>Let Gearcheck link it into place.</source>
        <translation>Lassen Sie Gearcheck es an der richtigen Stelle verknüpfen.</translation>
    </message>
    <message>
        <source>%1 falls back to the CPU unless a program helps it</source>
        <translation>%1 weicht auf die CPU aus, wenn ein Programm nicht nachhilft</translation>
    </message>
    <message>
        <source>The environment has %2, but not in a folder that is searched. A program finds them only if it first calls onnxruntime.preload_dlls() or imports PyTorch.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Die Umgebung hat %2, aber nicht in einem Ordner, der durchsucht wird. Ein Programm findet sie nur, wenn es zuerst onnxruntime.preload_dlls() aufruft oder PyTorch importiert.</translation>
    </message>
    <message>
        <source>Parts of %1 cannot find their libraries</source>
        <translation>Teile von %1 finden ihre Bibliotheken nicht</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether %1 finds its libraries</source>
        <translation>Gearcheck konnte nicht feststellen, ob %1 seine Bibliotheken findet</translation>
    </message>
    <message>
        <source>It needs %2. The environment&apos;s activation scripts change the library path, and a check does not run them.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Es braucht %2. Die Aktivierungsskripte der Umgebung ändern den Bibliothekspfad, und eine Prüfung führt sie nicht aus.</translation>
    </message>
    <message>
        <source>Start Gearcheck from a terminal in which the environment is active.</source>
        <translation>Starten Sie Gearcheck aus einem Terminal, in dem die Umgebung aktiv ist.</translation>
    </message>
    <message>
        <source>%1 loads libraries from outside its environment</source>
        <translation>%1 lädt Bibliotheken von außerhalb seiner Umgebung</translation>
    </message>
    <message>
        <source>Take that folder out of the search path, then start Gearcheck again.</source>
        <translation>Entfernen Sie diesen Ordner aus dem Suchpfad und starten Sie Gearcheck dann erneut.</translation>
    </message>
    <message>
        <source>%1 finds a cuDNN that is too old</source>
        <translation>%1 findet ein zu altes cuDNN</translation>
    </message>
    <message>
        <source>It loads cuDNN %2, and needs %3 or later.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>Es lädt cuDNN %2, braucht aber %3 oder neuer.</translation>
    </message>
    <message>
        <source>Let Gearcheck install the matching set, and keep other copies off the search path.</source>
        <translation>Lassen Sie Gearcheck das passende Set installieren und halten Sie andere Kopien aus dem Suchpfad heraus.</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler that is too old</source>
        <translation>%1 findet einen zu alten CUDA-Assembler</translation>
    </message>
    <message>
        <source>It calls ptxas %2 to compile every computation, and needs %3 or later.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>Es ruft ptxas %2 auf, um jede Berechnung zu kompilieren, braucht aber %3 oder neuer.</translation>
    </message>
    <message>
        <source>Put a newer toolkit&apos;s bin folder before the old one in PATH.</source>
        <translation>Setzen Sie in PATH den Ordner bin eines neueren Toolkits vor den alten.</translation>
    </message>
    <message>
        <source>%1 finds an old CUDA assembler</source>
        <translation>%1 findet einen alten CUDA-Assembler</translation>
    </message>
    <message>
        <source>With XLA it calls ptxas %2, and versions before %3 compile some code wrongly.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>Mit XLA ruft es ptxas %2 auf, und Versionen vor %3 kompilieren manchen Code falsch.</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler older than the %3</source>
        <extracomment>%1: a framework; %3: a GPU&apos;s name</extracomment>
        <translation>%1 findet einen CUDA-Assembler, der älter ist als die %3</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler that has dropped the %3</source>
        <extracomment>%1: a framework; %3: a GPU&apos;s name</extracomment>
        <translation>%1 findet einen CUDA-Assembler, der die %3 nicht mehr unterstützt</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings its own, or take that toolkit out of PATH.</source>
        <translation>Lassen Sie Gearcheck ein Set installieren, das einen eigenen mitbringt, oder nehmen Sie dieses Toolkit aus PATH.</translation>
    </message>
    <message>
        <source>%1 cannot find the CUDA assembler</source>
        <translation>%1 findet den CUDA-Assembler nicht</translation>
    </message>
    <message>
        <source>%1 cannot compile its kernels</source>
        <translation>%1 kann seine Kernel nicht kompilieren</translation>
    </message>
    <message>
        <source>It builds them at first use, and %2 was not found.</source>
        <extracomment>%2: a program</extracomment>
        <translation>Es baut sie bei der ersten Verwendung, aber %2 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>nvcc %1 does not accept %2</source>
        <extracomment>%1: a version; %2: a compiler and its version</extracomment>
        <translation>nvcc %1 akzeptiert %2 nicht</translation>
    </message>
    <message>
        <source>It needs %3, so building a CUDA extension fails.</source>
        <extracomment>%3: the accepted compilers, such as “GCC ≤ 13”</extracomment>
        <translation>Es braucht %3. Deshalb scheitert das Bauen einer CUDA-Erweiterung.</translation>
    </message>
    <message>
        <source>Install a compiler that it accepts, or a toolkit that accepts this one.</source>
        <translation>Installieren Sie einen Compiler, den es akzeptiert, oder ein Toolkit, das den vorhandenen akzeptiert.</translation>
    </message>
    <message>
        <source>nvcc %1 does not match this PyTorch</source>
        <translation>nvcc %1 passt nicht zu diesem PyTorch</translation>
    </message>
    <message>
        <source>Install an nvcc for CUDA %2, and point CUDA_HOME at it.</source>
        <translation>Installieren Sie ein nvcc für CUDA %2 und lassen Sie CUDA_HOME darauf zeigen.</translation>
    </message>
    <message>
        <source>This %1 does not work with NumPy %2</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>Dieses %1 funktioniert nicht mit NumPy %2</translation>
    </message>
    <message>
        <source>Its compiled code needs numpy%3.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>Sein kompilierter Code braucht numpy%3.</translation>
    </message>
    <message>
        <source>Let Gearcheck install the matching set.</source>
        <translation>Lassen Sie Gearcheck das passende Set installieren.</translation>
    </message>
    <message>
        <source>This %1 was not made for NumPy %2</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>Dieses %1 ist nicht für NumPy %2 gemacht</translation>
    </message>
    <message>
        <source>It needs numpy%3, and some of its functions fail with others.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>Es braucht numpy%3. Mit anderen Versionen scheitern manche seiner Funktionen.</translation>
    </message>
    <message>
        <source>This %1 was not made for %2</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>Dieses %1 ist nicht für %2 gemacht</translation>
    </message>
    <message>
        <source>It needs a version %3, and may fail at import with others.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>Es braucht eine Version %3. Mit anderen kann schon der Import scheitern.</translation>
    </message>
    <message>
        <source>%2 does not belong to this %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 gehört nicht zu diesem %1</translation>
    </message>
    <message>
        <source>The two are released together, and work only as a pair.</source>
        <translation>Die beiden erscheinen gemeinsam und funktionieren nur als Paar.</translation>
    </message>
    <message>
        <source>Installed packages need other versions of each other</source>
        <translation>Installierte Pakete brauchen andere Versionen voneinander</translation>
    </message>
    <message>
        <source>%1 is one of them. The evidence lists what each asks for and what is there.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 ist eines davon. In den Belegen steht, was jedes verlangt und was vorhanden ist.</translation>
    </message>
    <message>
        <source>Install the versions that they ask for, in one command.</source>
        <translation>Installieren Sie die verlangten Versionen mit einem einzigen Befehl.</translation>
    </message>
    <message>
        <source>conda has installed parts of different CUDA versions</source>
        <translation>conda hat Teile verschiedener CUDA-Versionen installiert</translation>
    </message>
    <message>
        <source>The environment mixes CUDA %1.</source>
        <extracomment>%1: a list of versions</extracomment>
        <translation>Die Umgebung mischt CUDA %1.</translation>
    </message>
    <message>
        <source>Make it again from one channel, with cuda-version pinned.</source>
        <translation>Erstellen Sie sie aus einem einzigen Kanal neu und legen Sie dabei cuda-version fest.</translation>
    </message>
    <message>
        <source>Two packages have overwritten each other</source>
        <translation>Zwei Pakete haben sich gegenseitig überschrieben</translation>
    </message>
    <message>
        <source>%1 write to the same files, and the later install won.</source>
        <extracomment>%1: two or more packages</extracomment>
        <translation>%1 schreiben in dieselben Dateien, und die spätere Installation hat sich durchgesetzt.</translation>
    </message>
    <message>
        <source>NumPy holds two copies of OpenBLAS</source>
        <translation>NumPy enthält zwei Kopien von OpenBLAS</translation>
    </message>
    <message>
        <source>An upgrade left the old one behind, and %1 loads both.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Ein Update hat die alte zurückgelassen, und %1 lädt beide.</translation>
    </message>
    <message>
        <source>Uninstall NumPy, delete what is left of its folder, then install it again.</source>
        <translation>Deinstallieren Sie NumPy, löschen Sie die Reste seines Ordners und installieren Sie es dann neu.</translation>
    </message>
    <message>
        <source>The environment holds two copies of OpenMP</source>
        <translation>Die Umgebung enthält zwei Kopien von OpenMP</translation>
    </message>
    <message>
        <source>%1 each load their own, and the second one ends the program.</source>
        <extracomment>%1: two or more packages</extracomment>
        <translation>%1 laden jeweils ihre eigene, und die zweite beendet das Programm.</translation>
    </message>
    <message>
        <source>An install is under way in “%1”</source>
        <translation>In „%1“ läuft gerade eine Installation</translation>
    </message>
    <message>
        <source>Gearcheck holds back its verdict until that has ended.</source>
        <translation>Gearcheck wartet mit seinem Urteil, bis sie beendet ist.</translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation>Warten Sie, bis sie fertig ist.</translation>
    </message>
    <message>
        <source>Gearcheck has not yet read all of “%1”</source>
        <translation>Gearcheck hat „%1“ noch nicht ganz gelesen</translation>
    </message>
    <message>
        <source>Check again to read the rest.</source>
        <translation>Prüfen Sie erneut, um den Rest zu lesen.</translation>
    </message>
    <message>
        <source>This %1 was built for Python %2</source>
        <extracomment>%1: a framework; %2: a Python version</extracomment>
        <translation>Dieses %1 wurde für Python %2 gebaut</translation>
    </message>
    <message>
        <source>The environment now has Python %3, which cannot load it.</source>
        <translation>Die Umgebung hat jetzt Python %3, das es nicht laden kann.</translation>
    </message>
    <message>
        <source>This system is too old for this %1</source>
        <translation>Das System ist zu alt für dieses %1</translation>
    </message>
    <message>
        <source>It needs glibc %2, and the system has %3.</source>
        <translation>Es braucht glibc %2, das System hat aber %3.</translation>
    </message>
    <message>
        <source>A %1 from outside this environment wins</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Ein %1 von außerhalb dieser Umgebung hat Vorrang</translation>
    </message>
    <message>
        <source>Version %2 was installed with “pip install --user”, and Python finds it before the environment&apos;s own %3.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>Version %2 wurde mit „pip install --user“ installiert, und Python findet sie vor der Version %3 aus der Umgebung.</translation>
    </message>
    <message>
        <source>Uninstall that copy, or set PYTHONNOUSERSITE=1.</source>
        <translation>Deinstallieren Sie diese Kopie oder setzen Sie PYTHONNOUSERSITE=1.</translation>
    </message>
    <message>
        <source>Some files of %1 lie too deep for Windows</source>
        <translation>Manche Dateien von %1 liegen für Windows zu tief in den Ordnern</translation>
    </message>
    <message>
        <source>Turn on long paths in Windows, or set up an environment in a shorter folder.</source>
        <translation>Aktivieren Sie lange Pfade in Windows oder richten Sie eine Umgebung in einem Ordner mit kürzerem Pfad ein.</translation>
    </message>
    <message>
        <source>pip cannot install anything in “%1”</source>
        <translation>pip kann in „%1“ nichts installieren</translation>
    </message>
    <message>
        <source>Its configuration names a file of Gearcheck&apos;s pins that was moved or deleted.</source>
        <translation>Seine Konfiguration nennt eine Datei mit den von Gearcheck festgelegten Versionen, die verschoben oder gelöscht wurde.</translation>
    </message>
    <message>
        <source>Run “gearcheck-cli unpin --env FOLDER” on this environment.</source>
        <translation>Führen Sie für diese Umgebung „gearcheck-cli unpin --env FOLDER“ aus.</translation>
    </message>
    <message>
        <source>The disk that holds “%1” is full</source>
        <translation>Das Laufwerk, auf dem „%1“ liegt, ist voll</translation>
    </message>
    <message>
        <source>Frameworks write caches of compiled code, and installs need room.</source>
        <translation>Frameworks speichern kompilierten Code zwischen, und Installationen brauchen Platz.</translation>
    </message>
    <message>
        <source>Free some space.</source>
        <translation>Geben Sie Speicherplatz frei.</translation>
    </message>
    <message>
        <source>No NVIDIA driver answered, and the system&apos;s list of devices could not be read.</source>
        <translation>Kein NVIDIA-Treiber hat geantwortet, und die Geräteliste des Systems ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>The %1 is hidden from programs</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Die %1 ist für Programme unsichtbar</translation>
    </message>
    <message>
        <source>Remove that variable, then start Gearcheck again.</source>
        <translation>Entfernen Sie diese Variable und starten Sie Gearcheck dann erneut.</translation>
    </message>
    <message>
        <source>Gearcheck does not know the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Gearcheck kennt die %1 nicht</translation>
    </message>
    <message>
        <source>Install the driver from https://www.nvidia.com/drivers and check again.</source>
        <translation>Installieren Sie den Treiber von https://www.nvidia.com/drivers und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>The %1 has no NVIDIA driver</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Die %1 hat keinen NVIDIA-Treiber</translation>
    </message>
    <message>
        <source>Install the driver from https://www.nvidia.com/drivers or from your system&apos;s packages, then restart the computer.</source>
        <translation>Installieren Sie den Treiber von https://www.nvidia.com/drivers oder aus den Paketen Ihres Systems und starten Sie dann den Computer neu.</translation>
    </message>
    <message>
        <source>Driver %2 no longer supports the %1</source>
        <extracomment>%1: a GPU&apos;s name; %2: a driver version</extracomment>
        <translation>Treiber %2 unterstützt die %1 nicht mehr</translation>
    </message>
    <message>
        <source>Install one of that series, then restart the computer.</source>
        <translation>Installieren Sie einen Treiber dieser Reihe und starten Sie dann den Computer neu.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed but not running</source>
        <translation>Der NVIDIA-Treiber ist installiert, läuft aber nicht</translation>
    </message>
    <message>
        <source>Two versions of the NVIDIA driver are mixed</source>
        <translation>Zwei Versionen des NVIDIA-Treibers sind vermischt</translation>
    </message>
    <message>
        <source>This is usual after a driver update, until the next restart.</source>
        <translation>Das ist nach einem Treiber-Update bis zum nächsten Neustart normal.</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Starten Sie den Computer neu.</translation>
    </message>
    <message>
        <source>A stand-in for the NVIDIA driver was loaded</source>
        <translation>Statt des NVIDIA-Treibers wurde ein Platzhalter geladen</translation>
    </message>
    <message>
        <source>Take the “stubs” folder out of LD_LIBRARY_PATH, then start Gearcheck again.</source>
        <translation>Entfernen Sie den Ordner „stubs“ aus LD_LIBRARY_PATH und starten Sie Gearcheck dann erneut.</translation>
    </message>
    <message>
        <source>The NVIDIA driver stopped answering</source>
        <translation>Der NVIDIA-Treiber antwortet nicht mehr</translation>
    </message>
    <message>
        <source>Restart the computer and check again. If it happens again, reinstall the driver.</source>
        <translation>Starten Sie den Computer neu und prüfen Sie erneut. Passiert es wieder, installieren Sie den Treiber neu.</translation>
    </message>
    <message>
        <source>The NVIDIA driver crashed</source>
        <translation>Der NVIDIA-Treiber ist abgestürzt</translation>
    </message>
    <message>
        <source>The NVIDIA driver reported an error</source>
        <translation>Der NVIDIA-Treiber hat einen Fehler gemeldet</translation>
    </message>
    <message>
        <source>As administrator, make one with “nvidia-smi mig -cgi PROFILE -C”, or turn MIG off with “nvidia-smi -mig 0”.</source>
        <translation>Erstellen Sie als Administrator eine mit „nvidia-smi mig -cgi PROFILE -C“ oder schalten Sie MIG mit „nvidia-smi -mig 0“ aus.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fabric manager is not running</source>
        <translation>Der Fabric Manager von NVIDIA läuft nicht</translation>
    </message>
    <message>
        <source>As administrator, install nvidia-fabricmanager of the driver&apos;s exact version, and run “systemctl start nvidia-fabricmanager”.</source>
        <translation>Installieren Sie als Administrator nvidia-fabricmanager in genau der Version des Treibers und führen Sie „systemctl start nvidia-fabricmanager“ aus.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library does not match the driver</source>
        <translation>Die Verwaltungsbibliothek von NVIDIA passt nicht zum Treiber</translation>
    </message>
    <message>
        <source>Restart the computer. In a container, use the library that the host provides.</source>
        <translation>Starten Sie den Computer neu. Verwenden Sie in einem Container die Bibliothek, die der Host bereitstellt.</translation>
    </message>
    <message>
        <source>Gearcheck could not ask the NVIDIA driver</source>
        <translation>Gearcheck konnte den NVIDIA-Treiber nicht abfragen</translation>
    </message>
    <message>
        <source>Its helper program gearcheck-gpu did not start. A virus scanner may have removed it.</source>
        <translation>Das Hilfsprogramm gearcheck-gpu ließ sich nicht starten. Vielleicht hat ein Virenscanner es entfernt.</translation>
    </message>
    <message>
        <source>Reinstall Gearcheck.</source>
        <translation>Installieren Sie Gearcheck neu.</translation>
    </message>
    <message>
        <source>The toolkit&apos;s stand-in for the driver is on the library path</source>
        <translation>Der Treiber-Platzhalter des Toolkits steht im Bibliothekspfad</translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is in the way of Windows&apos; driver</source>
        <translation>Ein NVIDIA-Treiber für Linux steht dem Windows-Treiber im Weg</translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia-compute packages inside WSL, then run “wsl --shutdown” in Windows.</source>
        <translation>Entfernen Sie in WSL die Pakete nvidia-driver und libnvidia-compute und führen Sie dann unter Windows „wsl --shutdown“ aus.</translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is installed inside WSL</source>
        <translation>In WSL ist ein NVIDIA-Treiber für Linux installiert</translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia-compute packages inside WSL.</source>
        <translation>Entfernen Sie in WSL die Pakete nvidia-driver und libnvidia-compute.</translation>
    </message>
    <message>
        <source>This container was not given the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Die %1 wurde nicht an diesen Container durchgereicht</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version NAME 2” with this distribution&apos;s name.</source>
        <translation>Führen Sie unter Windows „wsl --set-version NAME 2“ mit dem Namen dieser Distribution aus.</translation>
    </message>
    <message>
        <source>Some folders could not be searched</source>
        <translation>Manche Ordner ließen sich nicht durchsuchen</translation>
    </message>
    <message>
        <source>Reconnect the drive or network share, or take the folder out of PATH.</source>
        <translation>Verbinden Sie das Laufwerk oder die Netzwerkfreigabe neu oder entfernen Sie den Ordner aus PATH.</translation>
    </message>
    <message>
        <source>Gearcheck cannot use its settings file</source>
        <translation>Gearcheck kann seine Einstellungsdatei nicht verwenden</translation>
    </message>
    <message>
        <source>It is left as it is. Checks, tests and undo work without it, but nothing is installed or downloaded, since it may name a mirror.</source>
        <translation>Sie bleibt, wie sie ist. Prüfungen, Tests und Rückgängigmachen funktionieren ohne sie, aber es wird nichts installiert oder heruntergeladen, da sie einen Spiegelserver nennen könnte.</translation>
    </message>
    <message>
        <source>%1 belongs to CUDA %2.</source>
        <extracomment>%1: a library</extracomment>
        <translation>%1 gehört zu CUDA %2.</translation>
    </message>
    <message>
        <source>%1 belongs to cuDNN %2.</source>
        <extracomment>%1: a library</extracomment>
        <translation>%1 gehört zu cuDNN %2.</translation>
    </message>
    <message>
        <source>The “Ss” in the symbol shows that the extension was compiled with the old C++ ABI (_GLIBCXX_USE_CXX11_ABI=0). If your program compiles it, try changing that to 1.</source>
        <translation>Das „Ss“ im Symbol zeigt, dass die Erweiterung mit der alten C++-ABI kompiliert wurde (_GLIBCXX_USE_CXX11_ABI=0). Falls Ihr Programm sie selbst kompiliert, versuchen Sie es mit dem Wert 1.</translation>
    </message>
    <message>
        <source>The “cxx11” in the symbol shows that the extension was compiled with the new C++ ABI (_GLIBCXX_USE_CXX11_ABI=1). If your program compiles it, try changing that to 0.</source>
        <translation>Das „cxx11“ im Symbol zeigt, dass die Erweiterung mit der neuen C++-ABI kompiliert wurde (_GLIBCXX_USE_CXX11_ABI=1). Falls Ihr Programm sie selbst kompiliert, versuchen Sie es mit dem Wert 0.</translation>
    </message>
    <message>
        <source>Gearcheck does not recognise this error</source>
        <translation>Gearcheck kennt diesen Fehler nicht</translation>
    </message>
    <message>
        <source>Nothing in this text matches a set-up fault that it knows.</source>
        <translation>Nichts in diesem Text passt zu einem Einrichtungsfehler, den es kennt.</translation>
    </message>
    <message>
        <source>Paste the whole output, from the command to the last line, together with the output of nvidia-smi and pip list.</source>
        <translation>Fügen Sie die ganze Ausgabe ein, vom Befehl bis zur letzten Zeile, zusammen mit der Ausgabe von nvidia-smi und pip list.</translation>
    </message>
    <message>
        <source>Gearcheck sees no fault in this text</source>
        <translation>Gearcheck sieht in diesem Text keinen Fehler</translation>
    </message>
    <message>
        <source>The lines that it knows here are harmless. If your program ran on, nothing needs fixing.</source>
        <translation>Die Zeilen, die es hier kennt, sind harmlos. Wenn Ihr Programm weiterlief, ist nichts zu beheben.</translation>
    </message>
    <message>
        <source>Remove that variable or set it to 0. Look for it in the program&apos;s start scripts too.</source>
        <translation>Entfernen Sie diese Variable oder setzen Sie sie auf 0. Suchen Sie auch in den Startskripten des Programms danach.</translation>
    </message>
    <message>
        <source>Install the NVIDIA Container Toolkit on the host and start the container with --gpus all. Do not install a driver inside the container.</source>
        <translation>Installieren Sie das NVIDIA Container Toolkit auf dem Host und starten Sie den Container mit --gpus all. Installieren Sie im Container keinen Treiber.</translation>
    </message>
    <message>
        <source>Turn that feature off in the program&apos;s settings. A newer driver or CUDA does not add it.</source>
        <translation>Schalten Sie diese Funktion in den Einstellungen des Programms aus. Ein neuerer Treiber oder ein neueres CUDA rüstet sie nicht nach.</translation>
    </message>
    <message>
        <source>The computer ran out of memory</source>
        <translation>Dem Computer ist der Speicher ausgegangen</translation>
    </message>
    <message>
        <source>Use fewer worker processes and close other programs. On Windows, enlarge the page file; in Docker, raise --shm-size.</source>
        <translation>Verwenden Sie weniger Worker-Prozesse und schließen Sie andere Programme. Vergrößern Sie unter Windows die Auslagerungsdatei; erhöhen Sie in Docker --shm-size.</translation>
    </message>
    <message>
        <source>Another program may have reserved it, or the driver may be stuck.</source>
        <translation>Vielleicht hat ein anderes Programm sie reserviert, oder der Treiber hängt.</translation>
    </message>
    <message>
        <source>Close the programs that nvidia-smi lists, or restart the computer.</source>
        <translation>Schließen Sie die Programme, die nvidia-smi auflistet, oder starten Sie den Computer neu.</translation>
    </message>
    <message>
        <source>No working NVIDIA driver was found</source>
        <translation>Es wurde kein funktionierender NVIDIA-Treiber gefunden</translation>
    </message>
    <message>
        <source>The program could not reach an NVIDIA driver</source>
        <translation>Das Programm konnte keinen NVIDIA-Treiber erreichen</translation>
    </message>
    <message>
        <source>If there is one, run nvidia-smi, and install the driver if that fails. Do not download single DLLs from websites.</source>
        <translation>Falls eine vorhanden ist, führen Sie nvidia-smi aus. Scheitert das, installieren Sie den Treiber. Laden Sie keine einzelnen DLLs von Websites herunter.</translation>
    </message>
    <message>
        <source>The system keeps the NVIDIA driver from running</source>
        <translation>Das System verhindert, dass der NVIDIA-Treiber läuft</translation>
    </message>
    <message>
        <source>Secure Boot, another driver such as nouveau, or a disabled device is in its way.</source>
        <translation>Secure Boot, ein anderer Treiber wie nouveau oder ein deaktiviertes Gerät steht ihm im Weg.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this build</source>
        <translation>Der NVIDIA-Treiber ist zu alt für diesen Build</translation>
    </message>
    <message>
        <source>The program was built for a later CUDA than the driver supports.</source>
        <translation>Das Programm wurde für ein neueres CUDA gebaut, als der Treiber unterstützt.</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or install a build for an earlier CUDA. Reinstalling the CUDA toolkit does not help.</source>
        <translation>Aktualisieren Sie den Treiber über https://www.nvidia.com/drivers oder installieren Sie einen Build für ein älteres CUDA. Das CUDA-Toolkit neu zu installieren, hilft nicht.</translation>
    </message>
    <message>
        <source>The parts of the NVIDIA driver do not match</source>
        <translation>Die Teile des NVIDIA-Treibers passen nicht zusammen</translation>
    </message>
    <message>
        <source>Restart the computer. If the error stays, remove leftover driver or cuda-compat packages. Do not reinstall the framework.</source>
        <translation>Starten Sie den Computer neu. Bleibt der Fehler, entfernen Sie übrig gebliebene Treiber- oder cuda-compat-Pakete. Installieren Sie das Framework nicht neu.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is not working properly</source>
        <translation>Der NVIDIA-Treiber arbeitet nicht richtig</translation>
    </message>
    <message>
        <source>Restart the computer. If it happens again, reinstall the driver.</source>
        <translation>Starten Sie den Computer neu. Passiert es wieder, installieren Sie den Treiber neu.</translation>
    </message>
    <message>
        <source>The CUDA library %1 was not found</source>
        <translation>Die CUDA-Bibliothek %1 wurde nicht gefunden</translation>
    </message>
    <message>
        <source>Install that version of CUDA, or a build of the program for the CUDA that you have. Do not rename libraries or download single DLLs from websites.</source>
        <translation>Installieren Sie diese CUDA-Version oder einen Build des Programms für das CUDA, das Sie haben. Benennen Sie keine Bibliotheken um und laden Sie keine einzelnen DLLs von Websites herunter.</translation>
    </message>
    <message>
        <source>Some CUDA libraries could not be loaded</source>
        <translation>Manche CUDA-Bibliotheken ließen sich nicht laden</translation>
    </message>
    <message>
        <source>They are missing, of another version, or in a folder where the program does not look.</source>
        <translation>Sie fehlen, haben eine andere Version oder liegen in einem Ordner, in dem das Programm nicht sucht.</translation>
    </message>
    <message>
        <source>Install the CUDA and cuDNN versions that this release of the framework names. The newest CUDA is often not the right one.</source>
        <translation>Installieren Sie die Versionen von CUDA und cuDNN, die diese Version des Frameworks nennt. Das neueste CUDA ist oft nicht das richtige.</translation>
    </message>
    <message>
        <source>The cuDNN library %1 was not found</source>
        <translation>Die cuDNN-Bibliothek %1 wurde nicht gefunden</translation>
    </message>
    <message>
        <source>cuDNN is separate from CUDA. It is often installed already, but in a folder where the program does not look.</source>
        <translation>cuDNN ist kein Teil von CUDA. Oft ist es schon installiert, aber in einem Ordner, in dem das Programm nicht sucht.</translation>
    </message>
    <message>
        <source>Install the whole cuDNN of that major version and put its folder on the library path. Do not copy single files or rename another version.</source>
        <translation>Installieren Sie das vollständige cuDNN dieser Hauptversion und nehmen Sie seinen Ordner in den Bibliothekspfad auf. Kopieren Sie keine einzelnen Dateien und benennen Sie keine andere Version um.</translation>
    </message>
    <message>
        <source>The wrong version of cuDNN was loaded</source>
        <translation>Es wurde die falsche Version von cuDNN geladen</translation>
    </message>
    <message>
        <source>The framework was built for a different cuDNN from the one that it found.</source>
        <translation>Das Framework wurde für ein anderes cuDNN gebaut als das, das es gefunden hat.</translation>
    </message>
    <message>
        <source>Install the cuDNN that the framework asks for in its environment, and take other copies off the library path. Do not copy cuDNN into a system folder.</source>
        <translation>Installieren Sie das vom Framework verlangte cuDNN in dessen Umgebung und entfernen Sie andere Kopien aus dem Bibliothekspfad. Kopieren Sie cuDNN nicht in einen Systemordner.</translation>
    </message>
    <message>
        <source>cuDNN could not start</source>
        <translation>cuDNN konnte nicht starten</translation>
    </message>
    <message>
        <source>The wrong copy of %1 was loaded</source>
        <extracomment>%1: a library</extracomment>
        <translation>Es wurde die falsche Kopie von %1 geladen</translation>
    </message>
    <message>
        <source>Take other CUDA, cuDNN and “stubs” folders out of LD_LIBRARY_PATH or PATH, and give each framework its own environment. Adding more folders makes it worse.</source>
        <translation>Entfernen Sie andere CUDA-, cuDNN- und „stubs“-Ordner aus LD_LIBRARY_PATH oder PATH und geben Sie jedem Framework eine eigene Umgebung. Weitere Ordner hinzuzufügen, macht es nur schlimmer.</translation>
    </message>
    <message>
        <source>Two copies of OpenMP were loaded</source>
        <translation>Es wurden zwei Kopien von OpenMP geladen</translation>
    </message>
    <message>
        <source>Packages from different sources each brought their own.</source>
        <translation>Pakete aus verschiedenen Quellen haben jeweils ihre eigene mitgebracht.</translation>
    </message>
    <message>
        <source>Make a new environment and take all packages from one source, pip or conda. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results.</source>
        <translation>Erstellen Sie eine neue Umgebung und nehmen Sie alle Pakete aus einer Quelle, pip oder conda. Setzen Sie nicht KMP_DUPLICATE_LIB_OK, sonst drohen falsche Ergebnisse.</translation>
    </message>
    <message>
        <source>More than one copy of %1 is installed</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 ist mehrfach installiert</translation>
    </message>
    <message>
        <source>The copies share files and get in each other&apos;s way.</source>
        <translation>Die Kopien teilen sich Dateien und kommen sich in die Quere.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is missing or too old</source>
        <translation>Die Visual C++-Laufzeit von Microsoft fehlt oder ist zu alt</translation>
    </message>
    <message>
        <source>The framework needs it in order to load.</source>
        <translation>Ohne sie lässt sich das Framework nicht laden.</translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe. In a conda environment, also update vs2015_runtime. Do not download single DLLs from websites.</source>
        <translation>Installieren Sie sie von https://aka.ms/vs/17/release/vc_redist.x64.exe. Aktualisieren Sie in einer conda-Umgebung auch vs2015_runtime. Laden Sie keine einzelnen DLLs von Websites herunter.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is probably missing or too old</source>
        <translation>Wahrscheinlich fehlt die Visual C++-Laufzeit von Microsoft oder ist zu alt</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembler ptxas is too old</source>
        <translation>Der NVIDIA-Assembler ptxas ist zu alt</translation>
    </message>
    <message>
        <source>Install a current nvcc package in the environment, and take old CUDA folders out of PATH.</source>
        <translation>Installieren Sie ein aktuelles nvcc-Paket in der Umgebung und entfernen Sie alte CUDA-Ordner aus PATH.</translation>
    </message>
    <message>
        <source>The framework lets the driver compile instead, which is slower and can fail.</source>
        <translation>Das Framework lässt stattdessen den Treiber kompilieren. Das ist langsamer und kann scheitern.</translation>
    </message>
    <message>
        <source>The build tool %1 was not found</source>
        <translation>Das Build-Werkzeug %1 wurde nicht gefunden</translation>
    </message>
    <message>
        <source>This program compiles GPU code on your computer and needs the tools for that.</source>
        <translation>Dieses Programm kompiliert GPU-Code auf Ihrem Computer und braucht die Werkzeuge dafür.</translation>
    </message>
    <message>
        <source>The CUDA toolkit does not match the framework</source>
        <translation>Das CUDA-Toolkit passt nicht zum Framework</translation>
    </message>
    <message>
        <source>Use a ready-made package, or install that toolkit and point CUDA_HOME at it. Do not remove the version check.</source>
        <translation>Verwenden Sie ein fertiges Paket oder installieren Sie dieses Toolkit und lassen Sie CUDA_HOME darauf zeigen. Entfernen Sie die Versionsprüfung nicht.</translation>
    </message>
    <message>
        <source>No working C++ compiler was found</source>
        <translation>Es wurde kein funktionierender C++-Compiler gefunden</translation>
    </message>
    <message>
        <source>A package has to be compiled here, and the compiler or its headers are missing.</source>
        <translation>Ein Paket muss hier kompiliert werden, aber der Compiler oder seine Header fehlen.</translation>
    </message>
    <message>
        <source>Use a ready-made package if there is one. Otherwise install Microsoft&apos;s C++ Build Tools on Windows, or g++ and Python&apos;s development files on Linux.</source>
        <translation>Verwenden Sie ein fertiges Paket, falls es eines gibt. Installieren Sie sonst unter Windows die C++ Build Tools von Microsoft oder unter Linux g++ und die Entwicklungsdateien von Python.</translation>
    </message>
    <message>
        <source>The C++ compiler&apos;s version does not suit this build</source>
        <translation>Die Version des C++-Compilers passt nicht zu diesem Build</translation>
    </message>
    <message>
        <source>Each CUDA toolkit and framework works with a limited range of compilers.</source>
        <translation>Jedes CUDA-Toolkit und jedes Framework funktioniert nur mit bestimmten Compilern.</translation>
    </message>
    <message>
        <source>Use a ready-made package, or a compiler and a toolkit that support each other. Do not pass -allow-unsupported-compiler, which risks wrong results.</source>
        <translation>Verwenden Sie ein fertiges Paket oder einen Compiler und ein Toolkit, die zueinander passen. Übergeben Sie nicht -allow-unsupported-compiler, sonst drohen falsche Ergebnisse.</translation>
    </message>
    <message>
        <source>An extension was built for a different build of the framework</source>
        <translation>Eine Erweiterung wurde für einen anderen Build des Frameworks gebaut</translation>
    </message>
    <message>
        <source>Install the extension&apos;s build for your framework version, or rebuild it with --no-cache-dir and --no-build-isolation. Changing the system&apos;s CUDA does not help.</source>
        <translation>Installieren Sie den Build der Erweiterung für Ihre Framework-Version oder bauen Sie sie mit --no-cache-dir und --no-build-isolation neu. Das CUDA des Systems zu ändern, hilft nicht.</translation>
    </message>
    <message>
        <source>An extension was probably built for a different build of the framework</source>
        <translation>Eine Erweiterung wurde wahrscheinlich für einen anderen Build des Frameworks gebaut</translation>
    </message>
    <message>
        <source>Its compiled part could not be loaded.</source>
        <translation>Ihr kompilierter Teil ließ sich nicht laden.</translation>
    </message>
    <message>
        <source>This %1 was built without CUDA</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>Dieses %1 wurde ohne CUDA gebaut</translation>
    </message>
    <message>
        <source>This %1 was probably built without CUDA</source>
        <translation>Dieses %1 wurde wahrscheinlich ohne CUDA gebaut</translation>
    </message>
    <message>
        <source>%1 does not match the packages that it works with</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 passt nicht zu den Paketen, mit denen es zusammenarbeitet</translation>
    </message>
    <message>
        <source>These packages fit together only in certain versions.</source>
        <translation>Diese Pakete passen nur in bestimmten Versionen zusammen.</translation>
    </message>
    <message>
        <source>Install a matching set in one command, from one source. Do not upgrade just one of them.</source>
        <translation>Installieren Sie ein passendes Set mit einem einzigen Befehl und aus einer Quelle. Aktualisieren Sie nicht nur eines der Pakete.</translation>
    </message>
    <message>
        <source>Some packages are probably out of step</source>
        <translation>Manche Pakete passen wahrscheinlich nicht zusammen</translation>
    </message>
    <message>
        <source>One of them expects a different version of another.</source>
        <translation>Eines von ihnen erwartet eine andere Version eines anderen.</translation>
    </message>
    <message>
        <source>Install the versions that the project names, in one command and in a new environment. Do not upgrade just one of them.</source>
        <translation>Installieren Sie die Versionen, die das Projekt nennt, mit einem einzigen Befehl in einer neuen Umgebung. Aktualisieren Sie nicht nur eines der Pakete.</translation>
    </message>
    <message>
        <source>The requested package versions do not fit together</source>
        <translation>Die gewünschten Paketversionen passen nicht zusammen</translation>
    </message>
    <message>
        <source>No set of versions meets all the requirements.</source>
        <translation>Keine Kombination von Versionen erfüllt alle Anforderungen.</translation>
    </message>
    <message>
        <source>NumPy is too new for one of the packages</source>
        <translation>NumPy ist zu neu für eines der Pakete</translation>
    </message>
    <message>
        <source>That package was made for an earlier NumPy.</source>
        <translation>Dieses Paket ist für ein älteres NumPy gemacht.</translation>
    </message>
    <message>
        <source>Upgrade the package that the traceback names. Go back to an earlier NumPy only if that is impossible. Do not edit installed files.</source>
        <translation>Aktualisieren Sie das Paket, das der Traceback nennt. Gehen Sie nur dann zu einem älteren NumPy zurück, wenn das nicht möglich ist. Bearbeiten Sie keine installierten Dateien.</translation>
    </message>
    <message>
        <source>NumPy is too old for one of the packages</source>
        <translation>NumPy ist zu alt für eines der Pakete</translation>
    </message>
    <message>
        <source>That package, or a saved file, was made with a later NumPy.</source>
        <translation>Dieses Paket oder eine gespeicherte Datei wurde mit einem neueren NumPy erstellt.</translation>
    </message>
    <message>
        <source>NumPy does not fit one of the packages</source>
        <translation>NumPy passt nicht zu einem der Pakete</translation>
    </message>
    <message>
        <source>That package was made for a different version of NumPy.</source>
        <translation>Dieses Paket ist für eine andere Version von NumPy gemacht.</translation>
    </message>
    <message>
        <source>This release of %1 has a known fault</source>
        <translation>Diese Version von %1 hat einen bekannten Fehler</translation>
    </message>
    <message>
        <source>The fault is in the package itself, not in your computer.</source>
        <translation>Der Fehler liegt im Paket selbst, nicht an Ihrem Computer.</translation>
    </message>
    <message>
        <source>Install a later official release. Do not download single DLLs from websites.</source>
        <translation>Installieren Sie eine neuere offizielle Version. Laden Sie keine einzelnen DLLs von Websites herunter.</translation>
    </message>
    <message>
        <source>This release of %1 probably has a known fault</source>
        <translation>Diese Version von %1 hat wahrscheinlich einen bekannten Fehler</translation>
    </message>
    <message>
        <source>Some releases lack a file that they need on Windows.</source>
        <translation>Manchen Versionen fehlt eine Datei, die sie unter Windows brauchen.</translation>
    </message>
    <message>
        <source>Windows has blocked a file of this package</source>
        <translation>Windows hat eine Datei dieses Pakets blockiert</translation>
    </message>
    <message>
        <source>Smart App Control or a company policy refuses files that are not signed.</source>
        <translation>Smart App Control oder eine Firmenrichtlinie lehnt unsignierte Dateien ab.</translation>
    </message>
    <message>
        <source>Use the package inside WSL2, or ask your IT to allow it. Turning off Smart App Control also works, but lowers your protection. Reinstalling does not help.</source>
        <translation>Verwenden Sie das Paket in WSL2 oder bitten Sie Ihre IT, es zuzulassen. Smart App Control auszuschalten hilft auch, verringert aber Ihren Schutz. Eine Neuinstallation hilft nicht.</translation>
    </message>
    <message>
        <source>An installed package seems to be damaged</source>
        <translation>Ein installiertes Paket scheint beschädigt zu sein</translation>
    </message>
    <message>
        <source>Some of its files are missing, cut short or made for another kind of computer.</source>
        <translation>Manche seiner Dateien fehlen, sind unvollständig oder für eine andere Art von Computer gemacht.</translation>
    </message>
    <message>
        <source>Uninstall it, then install it again with --no-cache-dir.</source>
        <translation>Deinstallieren Sie es und installieren Sie es dann mit --no-cache-dir neu.</translation>
    </message>
    <message>
        <source>The package does not support this Python</source>
        <translation>Das Paket unterstützt dieses Python nicht</translation>
    </message>
    <message>
        <source>It has no build for this version or kind of Python.</source>
        <translation>Es hat keinen Build für diese Version oder Art von Python.</translation>
    </message>
    <message>
        <source>Make an environment with a 64-bit Python of a version that the package lists. The newest Python is often too new.</source>
        <translation>Erstellen Sie eine Umgebung mit einem 64-Bit-Python in einer Version, die das Paket nennt. Das neueste Python ist oft zu neu.</translation>
    </message>
    <message>
        <source>The package probably has no build for this Python</source>
        <translation>Das Paket hat wahrscheinlich keinen Build für dieses Python</translation>
    </message>
    <message>
        <source>The installer found no file that fits this Python and this system.</source>
        <translation>Das Installationsprogramm hat keine Datei gefunden, die zu diesem Python und diesem System passt.</translation>
    </message>
    <message>
        <source>That build is not offered where the installer looked</source>
        <translation>Diesen Build gibt es nicht dort, wo das Installationsprogramm gesucht hat</translation>
    </message>
    <message>
        <source>It may come only from the framework&apos;s own site or channel, or only for other systems.</source>
        <translation>Vielleicht gibt es ihn nur auf der Website oder im Kanal des Frameworks oder nur für andere Systeme.</translation>
    </message>
    <message>
        <source>The command points to a Python that is not there</source>
        <translation>Der Befehl verweist auf ein Python, das nicht vorhanden ist</translation>
    </message>
    <message>
        <source>That Python was removed or never installed, or the environment was moved or copied.</source>
        <translation>Dieses Python wurde entfernt oder nie installiert, oder die Umgebung wurde verschoben oder kopiert.</translation>
    </message>
    <message>
        <source>This pip is probably too old for the index</source>
        <translation>Dieses pip ist für den Index wahrscheinlich zu alt</translation>
    </message>
    <message>
        <source>It refused a package because its name is spelled in two ways.</source>
        <translation>Es hat ein Paket abgelehnt, weil dessen Name auf zwei Arten geschrieben wird.</translation>
    </message>
    <message>
        <source>Run “python -m pip install --upgrade pip”, then install again.</source>
        <translation>Führen Sie „python -m pip install --upgrade pip“ aus und installieren Sie dann erneut.</translation>
    </message>
    <message>
        <source>conda is waiting for you to accept a channel&apos;s terms</source>
        <translation>conda wartet darauf, dass Sie die Bedingungen eines Kanals annehmen</translation>
    </message>
    <message>
        <source>Anaconda&apos;s own channels have terms of service, and conda could not ask about them.</source>
        <translation>Für Anacondas eigene Kanäle gelten Nutzungsbedingungen, und conda konnte nicht danach fragen.</translation>
    </message>
    <message>
        <source>The Python that ran does not have %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>Dem ausgeführten Python fehlt %1</translation>
    </message>
    <message>
        <source>The package is not installed, or it went into a different Python.</source>
        <translation>Das Paket ist nicht installiert oder in einem anderen Python gelandet.</translation>
    </message>
    <message>
        <source>The package could not find PyTorch while it was being built</source>
        <translation>Das Paket konnte PyTorch nicht finden, während es gebaut wurde</translation>
    </message>
    <message>
        <source>The installer builds packages in a separate, empty environment.</source>
        <translation>Das Installationsprogramm baut Pakete in einer eigenen, leeren Umgebung.</translation>
    </message>
    <message>
        <source>Install PyTorch first, then install this package with --no-build-isolation.</source>
        <translation>Installieren Sie zuerst PyTorch und dann dieses Paket mit --no-build-isolation.</translation>
    </message>
    <message>
        <source>This Python belongs to the system</source>
        <translation>Dieses Python gehört zum System</translation>
    </message>
    <message>
        <source>The system does not let pip change it.</source>
        <translation>Das System lässt nicht zu, dass pip es ändert.</translation>
    </message>
    <message>
        <source>Make a virtual environment and install there. Do not use sudo or --break-system-packages.</source>
        <translation>Erstellen Sie eine virtuelle Umgebung und installieren Sie dort. Verwenden Sie weder sudo noch --break-system-packages.</translation>
    </message>
    <message>
        <source>Its makers offer this release with CUDA only for Linux.</source>
        <translation>Die Entwickler bieten diese Version mit CUDA nur für Linux an.</translation>
    </message>
    <message>
        <source>Use it inside WSL2. Other versions of CUDA, cuDNN or Python do not help.</source>
        <translation>Verwenden Sie es in WSL2. Andere Versionen von CUDA, cuDNN oder Python helfen nicht.</translation>
    </message>
    <message>
        <source>Releases after 2.10 come with CUDA only for Linux.</source>
        <translation>Versionen nach 2.10 gibt es mit CUDA nur für Linux.</translation>
    </message>
    <message>
        <source>Use another computer, or a build made without them. Reinstalling does not help.</source>
        <translation>Verwenden Sie einen anderen Computer oder einen Build, der ohne sie auskommt. Eine Neuinstallation hilft nicht.</translation>
    </message>
    <message>
        <source>The system&apos;s libraries are too old for this build</source>
        <translation>Die Bibliotheken des Systems sind zu alt für diesen Build</translation>
    </message>
    <message>
        <source>The package needs a later glibc or C++ library than the one that it found.</source>
        <translation>Das Paket braucht eine neuere glibc oder C++-Bibliothek als die, die es gefunden hat.</translation>
    </message>
    <message>
        <source>Use a newer system, a container or an earlier release of the package. In a conda environment, update libstdcxx-ng. Do not replace glibc by hand.</source>
        <translation>Verwenden Sie ein neueres System, einen Container oder eine ältere Version des Pakets. Aktualisieren Sie in einer conda-Umgebung libstdcxx-ng. Ersetzen Sie glibc nicht von Hand.</translation>
    </message>
    <message>
        <source>WSL2 is not ready on this computer</source>
        <translation>WSL2 ist auf diesem Computer nicht bereit</translation>
    </message>
    <message>
        <source>A Windows feature, an update or the firmware&apos;s virtualization setting is missing.</source>
        <translation>Es fehlt ein Windows-Feature, ein Update oder die Einstellung für Virtualisierung in der Firmware.</translation>
    </message>
    <message>
        <source>Run “wsl --install” and “wsl --update”, turn on virtualization in the firmware, and restart the computer.</source>
        <translation>Führen Sie „wsl --install“ und „wsl --update“ aus, aktivieren Sie die Virtualisierung in der Firmware und starten Sie den Computer neu.</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version” with the name of the distribution and 2. Do not install a Linux driver inside WSL.</source>
        <translation>Führen Sie unter Windows „wsl --set-version“ mit dem Namen der Distribution und 2 aus. Installieren Sie in WSL keinen Linux-Treiber.</translation>
    </message>
    <message>
        <source>Linux is not using the driver that Windows provides</source>
        <translation>Linux verwendet nicht den Treiber, den Windows bereitstellt</translation>
    </message>
    <message>
        <source>Remove NVIDIA driver packages from Linux, update the Windows driver and run “wsl --shutdown”. Do not install a Linux driver inside WSL.</source>
        <translation>Entfernen Sie die NVIDIA-Treiberpakete aus Linux, aktualisieren Sie den Windows-Treiber und führen Sie „wsl --shutdown“ aus. Installieren Sie in WSL keinen Linux-Treiber.</translation>
    </message>
    <message>
        <source>A file&apos;s path is too long for Windows</source>
        <translation>Der Pfad einer Datei ist zu lang für Windows</translation>
    </message>
    <message>
        <source>Windows allows about 260 characters unless long paths are turned on.</source>
        <translation>Windows erlaubt etwa 260 Zeichen, solange lange Pfade nicht aktiviert sind.</translation>
    </message>
    <message>
        <source>Move the environment to a short folder such as C:\ml, or turn on long paths in Windows, then install again.</source>
        <translation>Verschieben Sie die Umgebung in einen Ordner mit kurzem Pfad wie C:\ml oder aktivieren Sie lange Pfade in Windows. Installieren Sie dann erneut.</translation>
    </message>
    <message>
        <source>A disk is full</source>
        <translation>Ein Laufwerk ist voll</translation>
    </message>
    <message>
        <source>Free some space, or point TMPDIR (TEMP on Windows) at a larger disk, then try again.</source>
        <translation>Geben Sie Speicherplatz frei oder lassen Sie TMPDIR (unter Windows TEMP) auf ein größeres Laufwerk zeigen. Versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>A download could not get through</source>
        <translation>Ein Download kam nicht durch</translation>
    </message>
    <message>
        <source>The connection failed, so a package can look as if it did not exist.</source>
        <translation>Die Verbindung ist fehlgeschlagen. Dadurch kann es so aussehen, als gäbe es ein Paket nicht.</translation>
    </message>
    <message>
        <source>The secure connection was not trusted</source>
        <translation>Die sichere Verbindung galt als nicht vertrauenswürdig</translation>
    </message>
    <message>
        <source>A company proxy or a virus scanner may be answering with its own certificate.</source>
        <translation>Vielleicht antwortet ein Firmen-Proxy oder ein Virenscanner mit einem eigenen Zertifikat.</translation>
    </message>
    <message>
        <source>Give the installer your organisation&apos;s certificate, and check the computer&apos;s clock. Do not turn off certificate checks.</source>
        <translation>Geben Sie dem Installationsprogramm das Zertifikat Ihrer Organisation und prüfen Sie die Uhr des Computers. Schalten Sie die Zertifikatsprüfung nicht ab.</translation>
    </message>
    <message>
        <source>A downloaded file is not the expected one</source>
        <translation>Eine heruntergeladene Datei ist nicht die erwartete</translation>
    </message>
    <message>
        <source>It was cut short or changed on the way.</source>
        <translation>Sie ist unvollständig oder wurde unterwegs verändert.</translation>
    </message>
    <message>
        <source>Clear the installer&apos;s cache and download it again. Do not turn off the check.</source>
        <translation>Leeren Sie den Cache des Installationsprogramms und laden Sie sie erneut herunter. Schalten Sie die Prüfung nicht ab.</translation>
    </message>
    <message>
        <source>The installer may not write to that folder</source>
        <translation>Das Installationsprogramm darf nicht in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>The folder belongs to the system or to another user, or a file in it is in use.</source>
        <translation>Der Ordner gehört dem System oder einem anderen Benutzer, oder eine Datei darin wird gerade verwendet.</translation>
    </message>
    <message>
        <source>Close running Python programs, and install into an environment in a folder of your own. Do not use sudo.</source>
        <translation>Schließen Sie laufende Python-Programme und installieren Sie in eine Umgebung in einem Ihrer eigenen Ordner. Verwenden Sie kein sudo.</translation>
    </message>
    <message>
        <source>Another program is using the environment&apos;s files</source>
        <translation>Ein anderes Programm verwendet die Dateien der Umgebung</translation>
    </message>
    <message>
        <source>They cannot be replaced while they are open.</source>
        <translation>Solange sie geöffnet sind, lassen sie sich nicht ersetzen.</translation>
    </message>
    <message>
        <source>Close notebooks, editors and other installers that use it, then try again.</source>
        <translation>Schließen Sie Notebooks, Editoren und andere Installationsprogramme, die darauf zugreifen, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>This is an error in your program, not in your set-up</source>
        <translation>Der Fehler liegt in Ihrem Programm, nicht an Ihrer Installation</translation>
    </message>
    <message>
        <source>An operation was given data of a shape or type that it cannot take.</source>
        <translation>Eine Operation hat Daten bekommen, mit deren Form oder Typ sie nicht arbeiten kann.</translation>
    </message>
    <message>
        <source>The last error is about the program&apos;s own code, settings or data.</source>
        <translation>Der letzte Fehler betrifft den Code, die Einstellungen oder die Daten des Programms selbst.</translation>
    </message>
    <message>
        <source>Read that error and the last line of your own code above it. Reinstalling does not help.</source>
        <translation>Lesen Sie diesen Fehler und darüber die letzte Zeile aus Ihrem eigenen Code. Eine Neuinstallation hilft nicht.</translation>
    </message>
    <message>
        <source>These lines look alarming but are harmless</source>
        <translation>Diese Zeilen sehen beunruhigend aus, sind aber harmlos</translation>
    </message>
    <message>
        <source>Working set-ups print them too.</source>
        <translation>Auch funktionierende Installationen geben sie aus.</translation>
    </message>
    <message>
        <source>Ignore them. Do not install or downgrade anything to silence them.</source>
        <translation>Ignorieren Sie sie. Installieren Sie nichts und wechseln Sie zu keiner älteren Version, nur um sie loszuwerden.</translation>
    </message>
    <message>
        <source>An optional speed-up is not in use</source>
        <translation>Eine optionale Beschleunigung wird nicht genutzt</translation>
    </message>
    <message>
        <source>The program works without it.</source>
        <translation>Das Programm funktioniert auch ohne sie.</translation>
    </message>
    <message>
        <source>Ignore these lines unless you need that feature.</source>
        <translation>Ignorieren Sie diese Zeilen, solange Sie die Funktion nicht brauchen.</translation>
    </message>
    <message>
        <source>%1 %2 for CUDA %3 now runs here</source>
        <extracomment>%1: a framework; %2: a version; %3: a CUDA version</extracomment>
        <translation>%1 %2 für CUDA %3 läuft jetzt hier</translation>
    </message>
    <message>
        <source>%1 has slowed to %2% of its earlier speed</source>
        <extracomment>%1: a framework or a GPU&apos;s name; %2%: a percentage</extracomment>
        <translation>%1 erreicht nur noch %2 % der früheren Geschwindigkeit</translation>
    </message>
    <message>
        <source>Check this computer to see why.</source>
        <translation>Prüfen Sie diesen Computer, um den Grund zu erfahren.</translation>
    </message>
    <message>
        <source>“%1” no longer has a framework</source>
        <translation>„%1“ hat kein Framework mehr</translation>
    </message>
    <message>
        <source>It had one when it last worked.</source>
        <translation>Als die Umgebung zuletzt funktionierte, hatte sie noch eines.</translation>
    </message>
    <message>
        <source>If you did not remove it yourself, set it up again.</source>
        <translation>Falls Sie es nicht selbst entfernt haben, richten Sie es neu ein.</translation>
    </message>
    <message>
        <source>Some environments were not tested</source>
        <translation>Manche Umgebungen wurden nicht getestet</translation>
    </message>
    <message>
        <source>A test runs an environment&apos;s own programs, so Gearcheck tests only those that you have installed into or tested. The others are judged from their files.</source>
        <translation>Ein Test führt die Programme der Umgebung selbst aus, daher testet Gearcheck nur Umgebungen, in die Sie etwas installiert oder die Sie getestet haben. Die anderen werden anhand ihrer Dateien beurteilt.</translation>
    </message>
    <message>
        <source>To include one that you trust, test it once: on the dashboard, or with “gearcheck-cli test --env FOLDER”.</source>
        <translation>Um eine Umgebung einzubeziehen, der Sie vertrauen, testen Sie sie einmal: in der Übersicht oder mit „gearcheck-cli test --env FOLDER“.</translation>
    </message>
    <message>
        <source>Gearcheck could not note that you tested “%1”</source>
        <translation>Gearcheck konnte nicht vermerken, dass Sie „%1“ getestet haben</translation>
    </message>
    <message>
        <source>A later re-check may leave it out.</source>
        <translation>Eine spätere Nachprüfung lässt die Umgebung möglicherweise aus.</translation>
    </message>
    <message>
        <source>Make room on the disk, or allow writing to the folder that the evidence names.</source>
        <translation>Schaffen Sie Platz auf dem Laufwerk oder erlauben Sie das Schreiben in den Ordner, der in den Belegen steht.</translation>
    </message>
    <message>
        <source>A damaged record was set aside</source>
        <translation>Ein beschädigter Eintrag wurde beiseitegelegt</translation>
    </message>
    <message>
        <source>The rest of the history has opened.</source>
        <translation>Der übrige Verlauf ließ sich öffnen.</translation>
    </message>
    <message>
        <source>Nothing is needed. The evidence names the file, which you may delete.</source>
        <translation>Sie müssen nichts tun. Die Datei steht in den Belegen, und Sie dürfen sie löschen.</translation>
    </message>
    <message>
        <source>Some records were written by a newer Gearcheck</source>
        <translation>Manche Einträge wurden von einem neueren Gearcheck geschrieben</translation>
    </message>
    <message>
        <source>They are left as they are, and not compared.</source>
        <translation>Sie bleiben, wie sie sind, und werden nicht verglichen.</translation>
    </message>
    <message>
        <source>Update Gearcheck to see them.</source>
        <translation>Aktualisieren Sie Gearcheck, um sie zu sehen.</translation>
    </message>
    <message>
        <source>Some records cannot be read</source>
        <translation>Manche Einträge lassen sich nicht lesen</translation>
    </message>
    <message>
        <source>Check that you may read the files that the evidence names.</source>
        <translation>Prüfen Sie, ob Sie die Dateien lesen dürfen, die in den Belegen stehen.</translation>
    </message>
    <message>
        <source>This result could not be added to the history</source>
        <translation>Dieses Ergebnis ließ sich nicht im Verlauf speichern</translation>
    </message>
    <message>
        <source>A later re-check cannot compare with it.</source>
        <translation>Eine spätere Nachprüfung kann es nicht zum Vergleich heranziehen.</translation>
    </message>
    <message>
        <source>This change replaces files that you have edited</source>
        <translation>Diese Änderung ersetzt Dateien, die Sie bearbeitet haben</translation>
    </message>
    <message>
        <source>They differ from what their packages installed: %1.</source>
        <translation>Sie weichen von dem ab, was ihre Pakete installiert haben: %1.</translation>
    </message>
    <message>
        <source>Gearcheck keeps a copy of each in the environment&apos;s folder “%2”.</source>
        <translation>Gearcheck bewahrt von jeder eine Kopie im Ordner „%2“ der Umgebung auf.</translation>
    </message>
    <message>
        <source>The set&apos;s build of %1 replaces one from a file or URL</source>
        <translation>Der Build von %1 aus dem Set ersetzt einen, der aus einer Datei oder von einer URL stammt</translation>
    </message>
    <message>
        <source>The evidence says where the installed one came from.</source>
        <translation>In den Belegen steht, woher der installierte Build stammt.</translation>
    </message>
    <message>
        <source>Choose a new environment to leave this one as it is.</source>
        <translation>Wählen Sie eine neue Umgebung, damit diese bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>The folder of packages %1 does not exist</source>
        <translation>Der Paketordner %1 existiert nicht</translation>
    </message>
    <message>
        <source>A find-links setting names it. Gearcheck passes it over, as pip does.</source>
        <translation>Eine find-links-Einstellung nennt ihn. Gearcheck übergeht ihn, wie pip auch.</translation>
    </message>
    <message>
        <source>If packages should come from there, stop and connect its drive.</source>
        <translation>Wenn Pakete von dort kommen sollen, brechen Sie ab und verbinden Sie das Laufwerk.</translation>
    </message>
    <message>
        <source>The lock has files from %1</source>
        <translation>Die Lock-Datei nennt Dateien von %1</translation>
    </message>
    <message>
        <source>Go on only if you may use those hosts.</source>
        <translation>Fahren Sie nur fort, wenn Sie diese Hosts nutzen dürfen.</translation>
    </message>
    <message>
        <source>conda&apos;s packages join without their link scripts</source>
        <translation>Die Pakete von conda werden ohne ihre Link-Skripte hinzugefügt</translation>
    </message>
    <message>
        <source>Few packages have one. What such a script does could not be undone.</source>
        <translation>Nur wenige Pakete haben eines. Was ein solches Skript tut, ließe sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>If one of them does not work, install it again with conda.</source>
        <translation>Wenn eines der Pakete nicht funktioniert, installieren Sie es mit conda noch einmal.</translation>
    </message>
    <message>
        <source>Gearcheck cannot add to its list of environments</source>
        <translation>Gearcheck kann seine Liste der Umgebungen nicht ergänzen</translation>
    </message>
    <message>
        <source>The install will work, but later checks may not find this environment.</source>
        <translation>Die Installation wird funktionieren, aber spätere Prüfungen finden diese Umgebung vielleicht nicht.</translation>
    </message>
    <message>
        <source>Correct or delete the file that the evidence names.</source>
        <translation>Korrigieren oder löschen Sie die Datei, die in den Belegen steht.</translation>
    </message>
    <message>
        <source>These are fetched last, with what they need: %1</source>
        <translation>Folgendes wird zuletzt abgerufen, mit allem, was es braucht: %1</translation>
    </message>
    <message>
        <source>Their packages and sizes are not in the list, and no checksum vouches for them.</source>
        <translation>Diese Pakete und ihre Größen stehen nicht in der Liste, und keine Prüfsumme bürgt für sie.</translation>
    </message>
    <message>
        <source>Go on only if you trust them.</source>
        <translation>Fahren Sie nur fort, wenn Sie ihnen vertrauen.</translation>
    </message>
    <message>
        <source>The index gives no checksum for %1</source>
        <translation>Der Index nennt keine Prüfsumme für %1</translation>
    </message>
    <message>
        <source>Gearcheck cannot tell whether these files are the ones that their makers published. It notes the checksums that it sees in the lock.</source>
        <translation>Gearcheck kann nicht feststellen, ob dies die Dateien sind, die die Entwickler veröffentlicht haben. Es notiert die vorgefundenen Prüfsummen in der Lock-Datei.</translation>
    </message>
    <message>
        <source>Go on only if you trust this source and your connection to it.</source>
        <translation>Fahren Sie nur fort, wenn Sie dieser Quelle und Ihrer Verbindung dorthin vertrauen.</translation>
    </message>
    <message>
        <source>conda&apos;s %1 stays at %2</source>
        <extracomment>%1: a package; %2: its version</extracomment>
        <translation>%1 von conda bleibt bei %2</translation>
    </message>
    <message>
        <source>The set was resolved with %3, but a wheel does not replace what conda installed.</source>
        <extracomment>%3: another version of the package</extracomment>
        <translation>Das Set wurde mit %3 zusammengestellt, aber ein Wheel ersetzt nichts, was conda installiert hat.</translation>
    </message>
    <message>
        <source>Choose a new venv to get exactly the set.</source>
        <translation>Wählen Sie eine neue venv, um genau dieses Set zu erhalten.</translation>
    </message>
    <message>
        <source>Smart App Control may block this set</source>
        <translation>Smart App Control blockiert dieses Set vielleicht</translation>
    </message>
    <message>
        <source>It is on, and refuses files that are neither signed nor known to Microsoft. Python and many packages are not signed.</source>
        <translation>Es ist eingeschaltet und lehnt Dateien ab, die weder signiert noch Microsoft bekannt sind. Python und viele Pakete sind nicht signiert.</translation>
    </message>
    <message>
        <source>You can go on; the test afterwards shows whether it does. Inside WSL2 it blocks nothing.</source>
        <translation>Sie können fortfahren; der Test danach zeigt, ob es das tut. In WSL2 blockiert es nichts.</translation>
    </message>
    <message>
        <source>This folder is in OneDrive</source>
        <translation>Dieser Ordner liegt in OneDrive</translation>
    </message>
    <message>
        <source>OneDrive uploads an environment&apos;s thousands of files, and locks them meanwhile. That can stop an install.</source>
        <translation>OneDrive lädt die Tausende von Dateien einer Umgebung hoch und sperrt sie währenddessen. Daran kann eine Installation scheitern.</translation>
    </message>
    <message>
        <source>Choose a folder outside OneDrive.</source>
        <translation>Wählen Sie einen Ordner außerhalb von OneDrive.</translation>
    </message>
    <message>
        <source>Some files of PyTorch %1 will lie too deep for Windows</source>
        <translation>Manche Dateien von PyTorch %1 werden für Windows zu tief liegen</translation>
    </message>
    <message>
        <source>Programs cannot open a path of more than 259 characters.</source>
        <translation>Programme können keinen Pfad mit mehr als 259 Zeichen öffnen.</translation>
    </message>
    <message>
        <source>Choose a folder whose path has at most %2 characters, or turn on long paths in Windows.</source>
        <translation>Wählen Sie einen Ordner, dessen Pfad höchstens %2 Zeichen hat, oder aktivieren Sie lange Pfade in Windows.</translation>
    </message>
    <message>
        <source>The index does not have %1</source>
        <translation>Im Index fehlt %1</translation>
    </message>
    <message>
        <source>Gearcheck has gone on to the next set that fits: %2.</source>
        <translation>Gearcheck ist zum nächsten passenden Set übergegangen: %2.</translation>
    </message>
    <message>
        <source>If you need the first one, try again later or use another mirror.</source>
        <translation>Wenn Sie das erste brauchen, versuchen Sie es später erneut oder nehmen Sie einen anderen Spiegelserver.</translation>
    </message>
    <message>
        <source>No build of %1 runs on the %2</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>Kein Build von %1 läuft auf der %2</translation>
    </message>
    <message>
        <source>The driver is too old for %1</source>
        <translation>Der Treiber ist zu alt für %1</translation>
    </message>
    <message>
        <source>Builds that run on the %2 need driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>Builds, die auf der %2 laufen, brauchen Treiber %3 oder neuer, dieser Computer hat aber %4.</translation>
    </message>
    <message>
        <source>No build of %1 for this computer runs on Python %2</source>
        <extracomment>%1: a framework or package; %2: a Python version</extracomment>
        <translation>Kein Build von %1 für diesen Computer läuft mit Python %2</translation>
    </message>
    <message>
        <source>The newest one that fits needs Python %3 to %4.</source>
        <translation>Der neueste passende braucht Python %3 bis %4.</translation>
    </message>
    <message>
        <source>Use a new environment, and let Gearcheck choose its Python.</source>
        <translation>Verwenden Sie eine neue Umgebung und lassen Sie Gearcheck das Python dafür wählen.</translation>
    </message>
    <message>
        <source>This system is too old for %1</source>
        <translation>Dieses System ist zu alt für %1</translation>
    </message>
    <message>
        <source>The builds that match need glibc %2, and this system has %3.</source>
        <translation>Die infrage kommenden Builds brauchen glibc %2, dieses System hat aber %3.</translation>
    </message>
    <message>
        <source>Ask for an older release, or upgrade the system.</source>
        <translation>Wählen Sie eine ältere Version oder aktualisieren Sie das System.</translation>
    </message>
    <message>
        <source>Gearcheck knows no build of %1 for this system</source>
        <translation>Gearcheck kennt keinen Build von %1 für dieses System</translation>
    </message>
    <message>
        <source>Its catalog of %2 has none that matches, which does not mean that none exists.</source>
        <extracomment>%2: a date</extracomment>
        <translation>Sein Katalog vom %2 enthält keinen passenden. Das heißt nicht, dass es keinen gibt.</translation>
    </message>
    <message>
        <source>Leave out the version to get the newest release that runs here.</source>
        <translation>Lassen Sie die Versionsangabe weg, dann erhalten Sie die neueste Version, die hier läuft.</translation>
    </message>
    <message>
        <source>Its catalog covers x86-64 computers only.</source>
        <translation>Sein Katalog deckt nur x86-64-Computer ab.</translation>
    </message>
    <message>
        <source>This build does not run on the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Dieser Build läuft nicht auf der %1</translation>
    </message>
    <message>
        <source>Ask for %3, the nearest release that runs.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>Wählen Sie %3, die nächstliegende Version, die läuft.</translation>
    </message>
    <message>
        <source>%1 is known to fail on the %2</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>%1 scheitert bekanntermaßen auf der %2</translation>
    </message>
    <message>
        <source>Gearcheck does not know the %1 yet</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Gearcheck kennt die %1 noch nicht</translation>
    </message>
    <message>
        <source>Load a newer catalog, or update Gearcheck.</source>
        <translation>Laden Sie einen neueren Katalog oder aktualisieren Sie Gearcheck.</translation>
    </message>
    <message>
        <source>This release of %1 has no build for Windows</source>
        <translation>Diese Version von %1 hat keinen Build für Windows</translation>
    </message>
    <message>
        <source>Its makers publish it for Linux only.</source>
        <translation>Die Entwickler bieten sie nur für Linux an.</translation>
    </message>
    <message>
        <source>Leave out its version, or set it up in WSL2.</source>
        <translation>Lassen Sie die Versionsangabe weg oder richten Sie es in WSL2 ein.</translation>
    </message>
    <message>
        <source>Gearcheck knows no Python that fits %1</source>
        <translation>Gearcheck kennt kein Python, das zu %1 passt</translation>
    </message>
    <message>
        <source>It sets up Python 3.6 and later.</source>
        <translation>Es richtet Python ab Version 3.6 ein.</translation>
    </message>
    <message>
        <source>Name a Python version yourself.</source>
        <translation>Geben Sie selbst eine Python-Version an.</translation>
    </message>
    <message>
        <source>No set has all of %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>Kein Set enthält all das zusammen: %1</translation>
    </message>
    <message>
        <source>Leave out the versions, or one of the packages.</source>
        <translation>Lassen Sie die Versionsangaben oder eines der Pakete weg.</translation>
    </message>
    <message>
        <source>These cannot share one environment: %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>Diese können sich keine Umgebung teilen: %1</translation>
    </message>
    <message>
        <source>No releases that run here agree on one CUDA, cuDNN, NumPy and Python.</source>
        <translation>Von den Versionen, die hier laufen, kommen keine mit demselben CUDA, cuDNN, NumPy und Python aus.</translation>
    </message>
    <message>
        <source>Use WSL2, or choose one of the other routes.</source>
        <translation>Verwenden Sie WSL2 oder wählen Sie einen der anderen Wege.</translation>
    </message>
    <message>
        <source>The %1 may not work in WSL2</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Die %1 funktioniert in WSL2 vielleicht nicht</translation>
    </message>
    <message>
        <source>%1 %2 is not in the catalog</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>%1 %2 steht nicht im Katalog</translation>
    </message>
    <message>
        <source>Gearcheck takes it to need what %3 needs.</source>
        <extracomment>%3: a version</extracomment>
        <translation>Gearcheck nimmt an, dass es dasselbe braucht wie %3.</translation>
    </message>
    <message>
        <source>Run the test after the install.</source>
        <translation>Starten Sie nach der Installation den Test.</translation>
    </message>
    <message>
        <source>%1 %2 is newer than the catalog</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>%1 %2 ist neuer als der Katalog</translation>
    </message>
    <message>
        <source>Gearcheck takes it to need what %3 needs, and cannot tell that it runs here.</source>
        <extracomment>%3: a version</extracomment>
        <translation>Gearcheck nimmt an, dass es dasselbe braucht wie %3, und kann nicht sagen, ob es hier läuft.</translation>
    </message>
    <message>
        <source>%1 %2 would be replaced by the older %3</source>
        <extracomment>%1: a framework or package; %2, %3: versions</extracomment>
        <translation>%1 %2 würde durch die ältere Version %3 ersetzt</translation>
    </message>
    <message>
        <source>By its files, or by the needs of the newest release in the catalog, it does not fit this machine or this set.</source>
        <translation>Nach seinen Dateien oder den Anforderungen der neuesten Version im Katalog zu urteilen, passt es nicht zu diesem Computer oder diesem Set.</translation>
    </message>
    <message>
        <source>To keep it, choose a new environment.</source>
        <translation>Um es zu behalten, wählen Sie eine neue Umgebung.</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <extracomment>%1: a package; %2: a program</extracomment>
        <translation>%1 braucht %2</translation>
    </message>
    <message>
        <source>No wheel brings it, and the install does not add it.</source>
        <translation>Kein Wheel bringt es mit, und die Installation fügt es nicht hinzu.</translation>
    </message>
    <message>
        <source>Install %2 with its shared libraries, from your system&apos;s packages or from conda-forge.</source>
        <extracomment>%2: a program</extracomment>
        <translation>Installieren Sie %2 mit seinen gemeinsam genutzten Bibliotheken, aus den Paketen Ihres Systems oder von conda-forge.</translation>
    </message>
    <message>
        <source>Run your program after the install.</source>
        <translation>Probieren Sie nach der Installation Ihr Programm aus.</translation>
    </message>
    <message>
        <source>Gearcheck cannot add an nvcc for CUDA %1</source>
        <translation>Gearcheck kann kein nvcc für CUDA %1 hinzufügen</translation>
    </message>
    <message>
        <source>conda-forge has NVIDIA&apos;s compiler from CUDA 12 on only.</source>
        <translation>conda-forge hat den Compiler von NVIDIA erst ab CUDA 12.</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit from NVIDIA, and point CUDA_HOME at it.</source>
        <translation>Installieren Sie das Toolkit für CUDA %1 von NVIDIA und lassen Sie CUDA_HOME darauf zeigen.</translation>
    </message>
    <message>
        <source>nvcc %1 has no C++ compiler that it accepts here</source>
        <translation>Hier gibt es keinen C++-Compiler, den nvcc %1 akzeptiert</translation>
    </message>
    <message>
        <source>It needs Visual Studio&apos;s toolset %2 or an earlier one.</source>
        <translation>Es braucht das Toolset %2 von Visual Studio oder ein älteres.</translation>
    </message>
    <message>
        <source>This change may break %1</source>
        <extracomment>%1: a package</extracomment>
        <translation>Nach dieser Änderung funktioniert %1 vielleicht nicht mehr</translation>
    </message>
    <message>
        <source>It was compiled for %2 %3.</source>
        <extracomment>%2: a framework; %3: a version</extracomment>
        <translation>Es wurde für %2 %3 kompiliert.</translation>
    </message>
    <message>
        <source>Rebuild or reinstall it afterwards.</source>
        <translation>Bauen oder installieren Sie es danach neu.</translation>
    </message>
    <message>
        <source>Some packages are built from source: %1</source>
        <translation>Manche Pakete werden aus dem Quellcode gebaut: %1</translation>
    </message>
    <message>
        <source>They have no wheel, so their own build code runs on this computer when you go on.</source>
        <translation>Sie haben kein Wheel. Wenn Sie fortfahren, läuft daher ihr eigener Build-Code auf diesem Computer.</translation>
    </message>
    <message>
        <source>No known set that runs here keeps the project&apos;s pins</source>
        <translation>Kein bekanntes Set, das hier läuft, hält die festgelegten Versionen des Projekts ein</translation>
    </message>
    <message>
        <source>Read the changed lines before you go on.</source>
        <translation>Lesen Sie die geänderten Zeilen, bevor Sie fortfahren.</translation>
    </message>
    <message>
        <source>The project names other package sources, or code to build</source>
        <translation>Das Projekt nennt andere Paketquellen oder Code, der gebaut werden muss</translation>
    </message>
    <message>
        <source>Nothing is installed until you agree to its indexes. Its URLs, folders and source builds are left out until you agree to them.</source>
        <translation>Nichts wird installiert, bis Sie seinen Indizes zustimmen. Seine URLs, Ordner und Builds aus dem Quellcode werden weggelassen, bis Sie ihnen zustimmen.</translation>
    </message>
    <message>
        <source>Agree only if you trust the project.</source>
        <translation>Stimmen Sie nur zu, wenn Sie dem Projekt vertrauen.</translation>
    </message>
    <message>
        <source>Some of the project&apos;s lines cannot be installed</source>
        <translation>Manche Zeilen des Projekts lassen sich nicht installieren</translation>
    </message>
    <message>
        <source>They name another conda channel, or ask for something that Gearcheck does not do. The project may not run without them.</source>
        <translation>Sie nennen einen anderen conda-Kanal oder verlangen etwas, das Gearcheck nicht tut. Ohne sie läuft das Projekt möglicherweise nicht.</translation>
    </message>
    <message>
        <source>Read the lines that are left out, and install what you need by hand.</source>
        <translation>Lesen Sie die weggelassenen Zeilen und installieren Sie von Hand, was Sie brauchen.</translation>
    </message>
    <message>
        <source>Some of the project&apos;s hashes no longer apply</source>
        <translation>Manche Hashes des Projekts gelten nicht mehr</translation>
    </message>
    <message>
        <source>Gearcheck takes another version or build of those packages, so their files differ from the ones that the project lists.</source>
        <translation>Gearcheck nimmt eine andere Version oder einen anderen Build dieser Pakete, daher weichen ihre Dateien von denen ab, die das Projekt aufführt.</translation>
    </message>
    <message>
        <source>Its CUDA builds are for Linux.</source>
        <translation>Seine CUDA-Builds sind für Linux.</translation>
    </message>
    <message>
        <source>It has code for the %1 (compute capability %2).</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>Es hat Code für die %1 (Compute Capability %2).</translation>
    </message>
    <message>
        <source>It has code for the %1 (compute capability %2). The driver compiles some of its kernels at their first use.</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>Es hat Code für die %1 (Compute Capability %2). Manche seiner Kernel kompiliert der Treiber bei ihrer ersten Verwendung.</translation>
    </message>
    <message>
        <source>Driver %1 runs its CUDA %2.</source>
        <translation>Treiber %1 unterstützt das enthaltene CUDA %2.</translation>
    </message>
    <message>
        <source>It needs NVIDIA driver %1 or later.</source>
        <translation>Es braucht den NVIDIA-Treiber %1 oder neuer.</translation>
    </message>
    <message>
        <source>It is the newest release that Gearcheck knows.</source>
        <translation>Es ist die neueste Version, die Gearcheck kennt.</translation>
    </message>
    <message>
        <source>Driver %2 or later would allow the newer release %1.</source>
        <extracomment>%1: a version; %2: a driver version</extracomment>
        <translation>Mit Treiber %2 oder neuer wäre die neuere Version %1 möglich.</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for Python %2.</source>
        <extracomment>%1: a version; %2: a Python version</extracomment>
        <translation>Die neuere Version %1 hat keinen Build für Python %2.</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for this system.</source>
        <translation>Die neuere Version %1 hat keinen Build für dieses System.</translation>
    </message>
    <message>
        <source>CUDA and cuDNN come with it, so you need no CUDA toolkit.</source>
        <translation>CUDA und cuDNN sind dabei, Sie brauchen also kein CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>They share CUDA %1 and one cuDNN.</source>
        <translation>Sie teilen sich CUDA %1 und dasselbe cuDNN.</translation>
    </message>
    <message>
        <source>CUDA and cuDNN come from conda-forge into the environment, so you need no CUDA toolkit.</source>
        <translation>CUDA und cuDNN kommen von conda-forge in die Umgebung, Sie brauchen also kein CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>The newer release %1 does not fit with the rest of the set.</source>
        <translation>Die neuere Version %1 passt nicht zum Rest des Sets.</translation>
    </message>
    <message>
        <source>The newer release %1 needs another %2 than the rest of the set.</source>
        <extracomment>%1: a version; %2: what the set shares, such as CUDA</extracomment>
        <translation>Die neuere Version %1 braucht ein anderes %2 als der Rest des Sets.</translation>
    </message>
    <message>
        <source>The newer release %1 is not known to share a cuDNN with the rest of the set.</source>
        <translation>Von der neueren Version %1 ist nicht bekannt, ob sie sich ein cuDNN mit dem Rest des Sets teilen kann.</translation>
    </message>
    <message>
        <source>It is as near to %1 %2 as will run.</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>Von allem, was läuft, kommt es %1 %2 am nächsten.</translation>
    </message>
    <message>
        <source>No other release is needed.</source>
        <translation>Eine andere Version ist nicht nötig.</translation>
    </message>
    <message>
        <source>Releases after %1 were passed over, as you asked.</source>
        <extracomment>%1: a date</extracomment>
        <translation>Versionen nach dem %1 wurden wie gewünscht übergangen.</translation>
    </message>
    <message>
        <source>The project&apos;s framework versions can run here.</source>
        <translation>Die Framework-Versionen des Projekts können hier laufen.</translation>
    </message>
    <message>
        <source>Your own request takes its place.</source>
        <translation>Ihre eigene Angabe tritt an seine Stelle.</translation>
    </message>
    <message>
        <source>No known set that runs here has that version. This is the nearest.</source>
        <translation>Kein bekanntes Set, das hier läuft, hat diese Version. Dies ist die nächstliegende.</translation>
    </message>
    <message>
        <source>Gearcheck picks the build for this machine.</source>
        <translation>Gearcheck wählt den Build für diesen Computer.</translation>
    </message>
    <message>
        <source>Gearcheck picks the index that has the right build.</source>
        <translation>Gearcheck wählt den Index, der den richtigen Build hat.</translation>
    </message>
    <message>
        <source>It names another source of packages.</source>
        <translation>Die Zeile nennt eine andere Paketquelle.</translation>
    </message>
    <message>
        <source>It decides where packages come from, so nothing is installed until you agree.</source>
        <translation>Die Zeile bestimmt, woher Pakete kommen, daher wird nichts installiert, bis Sie zustimmen.</translation>
    </message>
    <message>
        <source>Your own package index stands for PyPI.</source>
        <translation>Ihr eigener Paketindex tritt an die Stelle von PyPI.</translation>
    </message>
    <message>
        <source>The project takes this package from a source of its own.</source>
        <translation>Das Projekt bezieht dieses Paket aus einer eigenen Quelle.</translation>
    </message>
    <message>
        <source>It is not known to be the same package on PyPI, so it comes from conda-forge.</source>
        <translation>Es ist nicht bekannt, ob es auf PyPI dasselbe Paket ist, daher kommt es von conda-forge.</translation>
    </message>
    <message>
        <source>It names a conda channel that Gearcheck does not use.</source>
        <translation>Die Zeile nennt einen conda-Kanal, den Gearcheck nicht verwendet.</translation>
    </message>
    <message>
        <source>Gearcheck cannot install this as it is written.</source>
        <translation>So, wie es geschrieben ist, kann Gearcheck das nicht installieren.</translation>
    </message>
    <message>
        <source>pip cannot choose among alternatives, so the newest is taken.</source>
        <translation>pip kann nicht zwischen Alternativen wählen, daher wird die neueste genommen.</translation>
    </message>
    <message>
        <source>%1 Its hash no longer applies.</source>
        <extracomment>%1: a whole sentence</extracomment>
        <translation>%1 Der Hash gilt nicht mehr.</translation>
    </message>
    <message>
        <source>That folder is on the computer where conda built the package.</source>
        <translation>Dieser Ordner liegt auf dem Computer, auf dem conda das Paket gebaut hat.</translation>
    </message>
    <message>
        <source>The set brings its own.</source>
        <translation>Das Set bringt sein eigenes mit.</translation>
    </message>
    <message>
        <source>It is a program, and comes from conda-forge.</source>
        <translation>Es ist ein Programm und kommt von conda-forge.</translation>
    </message>
    <message>
        <source>It is taken as a wheel, so that it fits the set.</source>
        <translation>Es wird als Wheel installiert, damit es zum Set passt.</translation>
    </message>
    <message>
        <source>It contradicts an earlier line.</source>
        <translation>Die Zeile widerspricht einer früheren.</translation>
    </message>
    <message>
        <source>It needs Linux.</source>
        <translation>Es braucht Linux.</translation>
    </message>
    <message>
        <source>It is for Windows only.</source>
        <translation>Es ist nur für Windows.</translation>
    </message>
    <message>
        <source>It has no wheel, and needs a compiler.</source>
        <translation>Es hat kein Wheel und braucht einen Compiler.</translation>
    </message>
    <message>
        <source>It is for another system or Python.</source>
        <translation>Es ist für ein anderes System oder Python.</translation>
    </message>
    <message>
        <source>Gearcheck uses conda-forge and your package index.</source>
        <translation>Gearcheck verwendet conda-forge und Ihren Paketindex.</translation>
    </message>
    <message>
        <source>Gearcheck does not follow this setting.</source>
        <translation>Gearcheck berücksichtigt diese Einstellung nicht.</translation>
    </message>
    <message>
        <source>Smart App Control has blocked a program that Gearcheck needs</source>
        <translation>Smart App Control hat ein Programm blockiert, das Gearcheck braucht</translation>
    </message>
    <message>
        <source>It refuses files that are neither signed nor known to Microsoft. On a company&apos;s computer, an App Control policy does the same. Reinstalling does not help.</source>
        <translation>Es lehnt Dateien ab, die weder signiert noch Microsoft bekannt sind. Auf einem Firmencomputer tut eine App-Control-Richtlinie dasselbe. Eine Neuinstallation hilft nicht.</translation>
    </message>
    <message>
        <source>Install inside WSL2, or ask your IT to allow the program. Turning off Smart App Control also works, but lowers your protection.</source>
        <translation>Installieren Sie in WSL2 oder bitten Sie Ihre IT, das Programm zuzulassen. Smart App Control auszuschalten hilft auch, verringert aber Ihren Schutz.</translation>
    </message>
    <message>
        <source>A group policy has blocked a program that Gearcheck needs</source>
        <translation>Eine Gruppenrichtlinie hat ein Programm blockiert, das Gearcheck braucht</translation>
    </message>
    <message>
        <source>AppLocker or a software restriction policy does not allow it. Reinstalling does not help.</source>
        <translation>AppLocker oder eine Richtlinie für Softwareeinschränkung lässt es nicht zu. Eine Neuinstallation hilft nicht.</translation>
    </message>
    <message>
        <source>Ask your IT to allow the programs in Gearcheck&apos;s folders.</source>
        <translation>Bitten Sie Ihre IT, die Programme in den Ordnern von Gearcheck zuzulassen.</translation>
    </message>
    <message>
        <source>The %1 computed a wrong number in %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>Die %1 hat sich im Schritt „%2“ verrechnet</translation>
    </message>
    <message>
        <source>The evidence has the first result that differs.</source>
        <translation>Das erste abweichende Ergebnis steht in den Belegen.</translation>
    </message>
    <message>
        <source>The %1 stopped answering during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>Die %1 hat im Schritt „%2“ nicht mehr geantwortet</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for its driver.</source>
        <translation>Gearcheck hat vergeblich auf ihren Treiber gewartet.</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, reinstall the driver.</source>
        <translation>Starten Sie den Computer neu und testen Sie erneut. Passiert es wieder, installieren Sie den Treiber neu.</translation>
    </message>
    <message>
        <source>The driver of the %1 crashed during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>Der Treiber der %1 ist im Schritt „%2“ abgestürzt</translation>
    </message>
    <message>
        <source>It would do the same to your programs.</source>
        <translation>Ihren Programmen ginge es genauso.</translation>
    </message>
    <message>
        <source>The driver of the %1 reported an error during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>Der Treiber der %1 hat im Schritt „%2“ einen Fehler gemeldet</translation>
    </message>
    <message>
        <source>The %1 has no free memory</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Die %1 hat keinen freien Speicher</translation>
    </message>
    <message>
        <source>Other programs are using all of it, so Gearcheck could not tell whether it works.</source>
        <translation>Andere Programme belegen ihn ganz. Gearcheck konnte daher nicht feststellen, ob die Karte funktioniert.</translation>
    </message>
    <message>
        <source>The %1 is busy</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Die %1 ist belegt</translation>
    </message>
    <message>
        <source>Another program has it, so Gearcheck could not tell whether it works.</source>
        <translation>Ein anderes Programm belegt die Karte. Gearcheck konnte daher nicht feststellen, ob sie funktioniert.</translation>
    </message>
    <message>
        <source>The %1 is too old for the test</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Die %1 ist zu alt für den Test</translation>
    </message>
    <message>
        <source>These speeds may be below what the %1 can do</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Die %1 kann vielleicht mehr, als diese Werte zeigen</translation>
    </message>
    <message>
        <source>For true speeds, plug the computer in, close those programs and test again.</source>
        <translation>Für echte Werte schließen Sie den Computer ans Stromnetz an, beenden Sie diese Programme und testen Sie erneut.</translation>
    </message>
    <message>
        <source>%1 computed a wrong number in %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 hat sich im Schritt „%2“ verrechnet</translation>
    </message>
    <message>
        <source>Its result differs from the reference computed without it.</source>
        <translation>Sein Ergebnis weicht vom unabhängig berechneten Vergleichswert ab.</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, set up a new environment.</source>
        <translation>Starten Sie den Computer neu und testen Sie erneut. Passiert es wieder, richten Sie eine neue Umgebung ein.</translation>
    </message>
    <message>
        <source>Check this environment, and let Gearcheck fix it.</source>
        <translation>Prüfen Sie diese Umgebung und lassen Sie sie von Gearcheck reparieren.</translation>
    </message>
    <message>
        <source>%1 crashed during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 ist im Schritt „%2“ abgestürzt</translation>
    </message>
    <message>
        <source>%1 stopped answering during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 hat im Schritt „%2“ nicht mehr geantwortet</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for its test.</source>
        <translation>Gearcheck hat vergeblich auf das Ende des Tests gewartet.</translation>
    </message>
    <message>
        <source>%1 had not finished %2 when the time ran out</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 war mit dem Schritt „%2“ noch nicht fertig, als die Zeit ablief</translation>
    </message>
    <message>
        <source>Test again, with a longer --time-limit if need be.</source>
        <translation>Testen Sie erneut, wenn nötig mit einem längeren --time-limit.</translation>
    </message>
    <message>
        <source>%1 failed during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 ist im Schritt „%2“ gescheitert</translation>
    </message>
    <message>
        <source>%1 could not load cuDNN for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 konnte cuDNN für den Schritt „%2“ nicht laden</translation>
    </message>
    <message>
        <source>Convolutions need it, even where other work runs.</source>
        <translation>Faltungen brauchen es, auch wenn andere Berechnungen laufen.</translation>
    </message>
    <message>
        <source>%1 loaded the wrong cuDNN for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 hat für den Schritt „%2“ das falsche cuDNN geladen</translation>
    </message>
    <message>
        <source>It was built for another version than the one that it found.</source>
        <translation>Es wurde für eine andere Version gebaut als die, die es gefunden hat.</translation>
    </message>
    <message>
        <source>%1 found too old a ptxas for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 hat für den Schritt „%2“ ein zu altes ptxas gefunden</translation>
    </message>
    <message>
        <source>It compiles kernels with that program while it runs.</source>
        <translation>Mit diesem Programm kompiliert es Kernel, während es läuft.</translation>
    </message>
    <message>
        <source>%1 lacks a part of the CUDA compiler for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 fehlt für den Schritt „%2“ ein Teil des CUDA-Compilers</translation>
    </message>
    <message>
        <source>It compiles kernels while it runs.</source>
        <translation>Es kompiliert Kernel, während es läuft.</translation>
    </message>
    <message>
        <source>%1 works only while its environment is activated</source>
        <translation>%1 funktioniert nur, solange seine Umgebung aktiviert ist</translation>
    </message>
    <message>
        <source>Jupyter and editors start this Python by its path alone, and then it fails.</source>
        <translation>Jupyter und Editoren starten dieses Python nur über seinen Pfad, und dann scheitert es.</translation>
    </message>
    <message>
        <source>It passed after onnxruntime.preload_dlls(), or importing PyTorch first. A program that does neither falls back to the CPU.</source>
        <translation>Es hat den Test bestanden, nachdem zuerst onnxruntime.preload_dlls() aufgerufen oder PyTorch importiert wurde. Ein Programm, das keines von beidem tut, weicht auf die CPU aus.</translation>
    </message>
    <message>
        <source>This environment hides the %2 from %1</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>Diese Umgebung verbirgt die %2 vor %1</translation>
    </message>
    <message>
        <source>Nothing is needed if that is what you want.</source>
        <translation>Wenn Sie das so wollen, ist nichts zu tun.</translation>
    </message>
    <message>
        <source>It sets CUDA_VISIBLE_DEVICES to a value that leaves none.</source>
        <translation>Sie setzt CUDA_VISIBLE_DEVICES auf einen Wert, der keine übrig lässt.</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, update the driver.</source>
        <translation>Starten Sie den Computer neu und testen Sie erneut. Passiert es wieder, aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
        <source>It refused to start CUDA on the installed one.</source>
        <translation>Mit dem installierten Treiber wollte es CUDA nicht starten.</translation>
    </message>
    <message>
        <source>%1 could not load a CUDA library</source>
        <translation>%1 konnte eine CUDA-Bibliothek nicht laden</translation>
    </message>
    <message>
        <source>A file that it needs is missing from the environment.</source>
        <translation>In der Umgebung fehlt eine Datei, die es braucht.</translation>
    </message>
    <message>
        <source>%1 does not start</source>
        <translation>%1 startet nicht</translation>
    </message>
    <message>
        <source>It failed while it was being loaded.</source>
        <translation>Schon beim Laden ist ein Fehler aufgetreten.</translation>
    </message>
    <message>
        <source>Python loaded a %1 from outside this environment</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Python hat ein %1 von außerhalb dieser Umgebung geladen</translation>
    </message>
    <message>
        <source>A folder in PYTHONPATH comes before the environment&apos;s own packages.</source>
        <translation>Ein Ordner in PYTHONPATH hat Vorrang vor den eigenen Paketen der Umgebung.</translation>
    </message>
    <message>
        <source>Take that folder out of PYTHONPATH, then start Gearcheck again.</source>
        <translation>Entfernen Sie diesen Ordner aus PYTHONPATH und starten Sie Gearcheck dann erneut.</translation>
    </message>
    <message>
        <source>Gearcheck cannot test %1 yet</source>
        <translation>Gearcheck kann %1 noch nicht testen</translation>
    </message>
    <message>
        <source>The catalog lists it, but this version of Gearcheck has no test for it.</source>
        <translation>Es steht im Katalog, aber diese Version von Gearcheck hat keinen Test dafür.</translation>
    </message>
    <message>
        <source>Update Gearcheck, or run a program of your own with it.</source>
        <translation>Aktualisieren Sie Gearcheck oder führen Sie ein eigenes Programm mit dem Framework aus.</translation>
    </message>
    <message>
        <source>There is no framework to test in “%1”</source>
        <translation>In „%1“ gibt es kein Framework zum Testen</translation>
    </message>
    <message>
        <source>None of the frameworks that Gearcheck knows is installed there.</source>
        <translation>Dort ist keines der Frameworks installiert, die Gearcheck kennt.</translation>
    </message>
    <message>
        <source>Set one up first.</source>
        <translation>Richten Sie zuerst eines ein.</translation>
    </message>
    <message>
        <source>the start of the test</source>
        <extracomment>This and the steps below fill sentences such as “%1 failed during %2”</extracomment>
        <translation>Teststart</translation>
    </message>
    <message>
        <source>vector arithmetic</source>
        <translation>Vektorrechnung</translation>
    </message>
    <message>
        <source>the matrix product</source>
        <translation>Matrixprodukt</translation>
    </message>
    <message>
        <source>the memory test</source>
        <translation>Speichertest</translation>
    </message>
    <message>
        <source>the timing of arithmetic</source>
        <translation>Messung der Rechenleistung</translation>
    </message>
    <message>
        <source>the timing of memory</source>
        <translation>Messung des Speichertempos</translation>
    </message>
    <message>
        <source>the timing of transfers</source>
        <translation>Messung des Übertragungstempos</translation>
    </message>
    <message>
        <source>its import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>the convolution</source>
        <translation>Faltung</translation>
    </message>
    <message>
        <source>the compiled kernel</source>
        <translation>kompilierter Kernel</translation>
    </message>
    <message>
        <source>the training step</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>the timing of matrix products</source>
        <translation>Zeitmessung der Matrixprodukte</translation>
    </message>
    <message>
        <source>A Python is running in this environment</source>
        <translation>In dieser Umgebung läuft gerade ein Python</translation>
    </message>
    <message>
        <source>It has none of the changing files open, but would mix old code with new.</source>
        <translation>Es hat keine der betroffenen Dateien geöffnet, würde aber alten und neuen Code mischen.</translation>
    </message>
    <message>
        <source>Close it, or restart it after the install.</source>
        <translation>Schließen Sie es oder starten Sie es nach der Installation neu.</translation>
    </message>
    <message>
        <source>Gearcheck put %1 back as it was</source>
        <translation>Gearcheck hat %1 auf den vorherigen Stand zurückgesetzt</translation>
    </message>
    <message>
        <source>A change there was cut off, as by a crash or a power cut.</source>
        <translation>Dort wurde eine Änderung unterbrochen, etwa durch einen Absturz oder Stromausfall.</translation>
    </message>
    <message>
        <source>Install again if you still want it. What was downloaded is kept.</source>
        <translation>Installieren Sie erneut, wenn Sie die Änderung noch möchten. Was heruntergeladen wurde, bleibt erhalten.</translation>
    </message>
    <message>
        <source>A change of %1 was cut off, and is not yet taken back</source>
        <translation>Eine Änderung an %1 wurde unterbrochen und ist noch nicht rückgängig gemacht</translation>
    </message>
    <message>
        <source>The evidence says what is in the way.</source>
        <translation>In den Belegen steht, was im Weg ist.</translation>
    </message>
    <message>
        <source>WSL is a part of Windows</source>
        <translation>WSL ist ein Teil von Windows</translation>
    </message>
    <message>
        <source>Use “gearcheck-cli install” here.</source>
        <translation>Verwenden Sie hier „gearcheck-cli install“.</translation>
    </message>
    <message>
        <source>This Windows is too old for WSL2</source>
        <translation>Dieses Windows ist zu alt für WSL2</translation>
    </message>
    <message>
        <source>Run Windows Update, or choose one of the other routes.</source>
        <translation>Führen Sie Windows Update aus oder wählen Sie einen der anderen Wege.</translation>
    </message>
    <message>
        <source>Your organisation has turned WSL off</source>
        <translation>Ihre Organisation hat WSL deaktiviert</translation>
    </message>
    <message>
        <source>A policy on this computer forbids it.</source>
        <translation>Eine Richtlinie auf diesem Computer verbietet es.</translation>
    </message>
    <message>
        <source>Ask your IT department to allow WSL2, or choose one of the other routes.</source>
        <translation>Bitten Sie Ihre IT-Abteilung, WSL2 zu erlauben, oder wählen Sie einen der anderen Wege.</translation>
    </message>
    <message>
        <source>Virtualization is turned off</source>
        <translation>Die Virtualisierung ist deaktiviert</translation>
    </message>
    <message>
        <source>WSL2 needs it, and only you can turn it on, in the computer&apos;s firmware. In a virtual machine, its host must allow nested virtualization.</source>
        <translation>WSL2 braucht sie, und nur Sie selbst können sie aktivieren, in der Firmware des Computers. Bei einer virtuellen Maschine muss der Host die geschachtelte Virtualisierung erlauben.</translation>
    </message>
    <message>
        <source>Hold Shift while you click Restart in the Start menu. Choose Troubleshoot, Advanced options, UEFI Firmware Settings. Turn on “Intel Virtualization Technology” (VT-x) or “SVM Mode”, and save. See https://aka.ms/enablevirtualization</source>
        <translation>Halten Sie die Umschalttaste gedrückt, während Sie im Startmenü auf „Neu starten“ klicken. Wählen Sie „Problembehandlung“, „Erweiterte Optionen“, „UEFI-Firmwareeinstellungen“. Aktivieren Sie „Intel Virtualization Technology“ (VT-x) oder „SVM Mode“ und speichern Sie. Siehe https://aka.ms/enablevirtualization</translation>
    </message>
    <message>
        <source>Windows&apos; hypervisor is not running</source>
        <translation>Der Hypervisor von Windows läuft nicht</translation>
    </message>
    <message>
        <source>WSL2 needs it. Another program may have turned it off, or virtualization is off in the firmware or in this virtual machine&apos;s host.</source>
        <translation>WSL2 braucht ihn. Vielleicht hat ein anderes Programm ihn abgeschaltet, oder die Virtualisierung ist in der Firmware oder auf dem Host dieser virtuellen Maschine aus.</translation>
    </message>
    <message>
        <source>As an administrator, run “bcdedit /set hypervisorlaunchtype auto” and restart. If that does not help, see https://aka.ms/enablevirtualization</source>
        <translation>Führen Sie als Administrator „bcdedit /set hypervisorlaunchtype auto“ aus und starten Sie neu. Hilft das nicht, siehe https://aka.ms/enablevirtualization</translation>
    </message>
    <message>
        <source>Windows must restart to finish turning WSL on</source>
        <translation>Windows muss neu starten, um die Aktivierung von WSL abzuschließen</translation>
    </message>
    <message>
        <source>Shutting down and switching on again is not enough.</source>
        <translation>Herunterfahren und wieder Einschalten reicht nicht.</translation>
    </message>
    <message>
        <source>Save your work, then restart the computer.</source>
        <translation>Speichern Sie Ihre Arbeit und starten Sie dann den Computer neu.</translation>
    </message>
    <message>
        <source>WSL is not turned on yet</source>
        <translation>WSL ist noch nicht aktiviert</translation>
    </message>
    <message>
        <source>Windows downloads it from Microsoft, and asks for an administrator&apos;s permission.</source>
        <translation>Windows lädt es von Microsoft herunter und fragt nach der Erlaubnis eines Administrators.</translation>
    </message>
    <message>
        <source>Turn it on. A restart usually follows.</source>
        <translation>Aktivieren Sie es. Meist folgt ein Neustart.</translation>
    </message>
    <message>
        <source>This is an old WSL</source>
        <translation>Dieses WSL ist veraltet</translation>
    </message>
    <message>
        <source>An update keeps your distributions and their files, but closes those that are running.</source>
        <translation>Bei einem Update bleiben Ihre Distributionen und deren Dateien erhalten, laufende werden aber beendet.</translation>
    </message>
    <message>
        <source>Update it. If that fails, run Windows Update first.</source>
        <translation>Aktualisieren Sie es. Klappt das nicht, führen Sie zuerst Windows Update aus.</translation>
    </message>
    <message>
        <source>WSL needs a Linux to run</source>
        <translation>WSL braucht ein Linux, das es ausführen kann</translation>
    </message>
    <message>
        <source>Gearcheck takes %1, a release with long-term support.</source>
        <translation>Gearcheck nimmt %1, eine Version mit Langzeitunterstützung.</translation>
    </message>
    <message>
        <source>Add it. No administrator is needed.</source>
        <translation>Fügen Sie es hinzu. Dafür ist kein Administrator nötig.</translation>
    </message>
    <message>
        <source>Gearcheck leaves it as it is.</source>
        <translation>Gearcheck lässt es, wie es ist.</translation>
    </message>
    <message>
        <source>Add %1 beside it, or convert yours with “wsl --set-version NAME 2”.</source>
        <translation>Fügen Sie %1 zusätzlich hinzu oder stellen Sie Ihres mit „wsl --set-version NAME 2“ um.</translation>
    </message>
    <message>
        <source>%1 has no account for you yet</source>
        <translation>%1 hat noch kein Konto für Sie</translation>
    </message>
    <message>
        <source>It asks for a name and a password in its own window, and shows nothing while you type the password. Gearcheck never sees it.</source>
        <translation>Es fragt in einem eigenen Fenster nach Name und Passwort und zeigt nichts an, während Sie das Passwort tippen. Gearcheck bekommt das Passwort nie zu sehen.</translation>
    </message>
    <message>
        <source>Open it, make the account, and come back here.</source>
        <translation>Öffnen Sie es, legen Sie das Konto an und kommen Sie dann hierher zurück.</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 ist bereit</translation>
    </message>
    <message>
        <source>Go on. This takes about 150 MB.</source>
        <translation>Fahren Sie fort. Dafür sind etwa 150 MB nötig.</translation>
    </message>
    <message>
        <source>Windows did not get an administrator&apos;s permission</source>
        <translation>Windows hat keine Erlaubnis eines Administrators erhalten</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>A part of Windows that WSL needs is turned off</source>
        <translation>Ein Teil von Windows, den WSL braucht, ist deaktiviert</translation>
    </message>
    <message>
        <source>It is the Virtual Machine Platform or the Windows Subsystem for Linux.</source>
        <translation>Es ist die „VM-Plattform“ oder das „Windows-Subsystem für Linux“.</translation>
    </message>
    <message>
        <source>Turn it on, as “wsl --install --no-distribution” does, then restart the computer.</source>
        <translation>Aktivieren Sie ihn, etwa mit „wsl --install --no-distribution“, und starten Sie dann den Computer neu.</translation>
    </message>
    <message>
        <source>Windows could not turn WSL on</source>
        <translation>Windows konnte WSL nicht aktivieren</translation>
    </message>
    <message>
        <source>An unfinished update often is the reason.</source>
        <translation>Oft liegt das an einem nicht abgeschlossenen Update.</translation>
    </message>
    <message>
        <source>Run Windows Update, restart the computer, and try again.</source>
        <translation>Führen Sie Windows Update aus, starten Sie den Computer neu und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>WSL could not download what it needs</source>
        <translation>WSL konnte nicht herunterladen, was es braucht</translation>
    </message>
    <message>
        <source>It uses Windows&apos; own proxy settings, and not Gearcheck&apos;s mirrors.</source>
        <translation>Es verwendet die Proxy-Einstellungen von Windows und nicht die Spiegelserver von Gearcheck.</translation>
    </message>
    <message>
        <source>Check your internet connection and the computer&apos;s date. On a company network, ask whether the Microsoft Store, github.com, githubusercontent.com or releases.ubuntu.com is blocked.</source>
        <translation>Prüfen Sie Ihre Internetverbindung und das Datum des Computers. Fragen Sie in einem Firmennetz nach, ob der Microsoft Store, github.com, githubusercontent.com oder releases.ubuntu.com gesperrt ist.</translation>
    </message>
    <message>
        <source>Turning WSL on has failed</source>
        <translation>WSL ließ sich nicht aktivieren</translation>
    </message>
    <message>
        <source>The part that runs as an administrator says why only in a terminal. A blocked download or an unfinished Windows update often is the reason.</source>
        <translation>Der Teil, der als Administrator läuft, nennt den Grund nur in einem Terminal. Oft liegt es an einem gesperrten Download oder einem nicht abgeschlossenen Windows-Update.</translation>
    </message>
    <message>
        <source>Run “wsl --install --no-distribution” in a terminal to read it. If the Microsoft Store is blocked, add --web-download.</source>
        <translation>Führen Sie „wsl --install --no-distribution“ in einem Terminal aus, um ihn zu lesen. Ist der Microsoft Store gesperrt, ergänzen Sie --web-download.</translation>
    </message>
    <message>
        <source>WSL does not know that Linux</source>
        <translation>WSL kennt dieses Linux nicht</translation>
    </message>
    <message>
        <source>It may have been removed or renamed, or belong to another Windows account.</source>
        <translation>Vielleicht wurde es entfernt oder umbenannt, oder es gehört zu einem anderen Windows-Konto.</translation>
    </message>
    <message>
        <source>Choose another one. “gearcheck-cli wsl status” lists them.</source>
        <translation>Wählen Sie ein anderes. „gearcheck-cli wsl status“ listet alle auf.</translation>
    </message>
    <message>
        <source>There is already a Linux of that name</source>
        <translation>Es gibt schon ein Linux mit diesem Namen</translation>
    </message>
    <message>
        <source>It may still be installing in another window.</source>
        <translation>Vielleicht wird es in einem anderen Fenster noch installiert.</translation>
    </message>
    <message>
        <source>Wait for that to finish, then try again.</source>
        <translation>Warten Sie, bis das fertig ist, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The account that this Linux starts with is gone</source>
        <translation>Das Konto, mit dem dieses Linux startet, gibt es nicht mehr</translation>
    </message>
    <message>
        <source>WSL&apos;s settings name a user that it does not have.</source>
        <translation>Die Einstellungen von WSL nennen einen Benutzer, den es dort nicht gibt.</translation>
    </message>
    <message>
        <source>Run “wsl --manage NAME --set-default-user USER” with one that exists.</source>
        <translation>Führen Sie „wsl --manage NAME --set-default-user USER“ mit einem vorhandenen Benutzer aus.</translation>
    </message>
    <message>
        <source>The disk of this Linux is damaged</source>
        <translation>Der Datenträger dieses Linux ist beschädigt</translation>
    </message>
    <message>
        <source>Gearcheck does not reset it, since your files are there.</source>
        <translation>Gearcheck setzt ihn nicht zurück, weil Ihre Dateien darauf liegen.</translation>
    </message>
    <message>
        <source>Add another Linux beside it, or repair it by Microsoft&apos;s guide to WSL disks.</source>
        <translation>Fügen Sie ein weiteres Linux hinzu oder reparieren Sie ihn nach der Microsoft-Anleitung für WSL-Datenträger.</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s tools do not run in this Linux</source>
        <translation>Die Werkzeuge von Gearcheck laufen in diesem Linux nicht</translation>
    </message>
    <message>
        <source>They need one that is as new as Ubuntu 22.04, with glibc and tar.</source>
        <translation>Sie brauchen eines, das mindestens so neu ist wie Ubuntu 22.04, mit glibc und tar.</translation>
    </message>
    <message>
        <source>Add a new Ubuntu beside it.</source>
        <translation>Fügen Sie zusätzlich ein neues Ubuntu hinzu.</translation>
    </message>
    <message>
        <source>The disk of this Linux is full</source>
        <translation>Der Datenträger dieses Linux ist voll</translation>
    </message>
    <message>
        <source>It is a file on one of Windows&apos; drives.</source>
        <translation>Er ist eine Datei auf einem der Windows-Laufwerke.</translation>
    </message>
    <message>
        <source>Free some space there, then try again.</source>
        <translation>Geben Sie dort Speicherplatz frei und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>WSL did not answer as it should</source>
        <translation>WSL hat nicht wie erwartet geantwortet</translation>
    </message>
    <message>
        <source>The details have its own words.</source>
        <translation>Die Originalmeldung steht in den Details.</translation>
    </message>
    <message>
        <source>Gearcheck could not test “%1” in WSL</source>
        <translation>Gearcheck konnte „%1“ in WSL nicht testen</translation>
    </message>
    <message>
        <source>The details say why.</source>
        <translation>Der Grund steht in den Details.</translation>
    </message>
    <message>
        <source>Mend that, then test again.</source>
        <translation>Beheben Sie das und testen Sie dann erneut.</translation>
    </message>
    <message>
        <source>Update the driver in Windows, then run “wsl --update” and “wsl --shutdown”. Never install an NVIDIA driver inside Linux.</source>
        <translation>Aktualisieren Sie den Treiber unter Windows und führen Sie dann „wsl --update“ und „wsl --shutdown“ aus. Installieren Sie in diesem Linux nie einen NVIDIA-Treiber.</translation>
    </message>
    <message>
        <source>Linux cannot reach your proxy at %1</source>
        <translation>Linux erreicht Ihren Proxy unter %1 nicht</translation>
    </message>
    <message>
        <source>The proxy runs on this computer, and WSL has a network of its own, in which that address means Linux itself.</source>
        <translation>Der Proxy läuft auf diesem Computer. WSL hat aber ein eigenes Netzwerk, in dem diese Adresse für Linux selbst steht.</translation>
    </message>
    <message>
        <source>Linux cannot read %1</source>
        <translation>Linux kann %1 nicht lesen</translation>
    </message>
    <message>
        <source>That is a folder of Windows, and this Linux does not mount its drive.</source>
        <translation>Das ist ein Windows-Ordner, und dieses Linux bindet sein Laufwerk nicht ein.</translation>
    </message>
    <message>
        <source>Turn on automount in /etc/wsl.conf, or leave that folder out.</source>
        <translation>Aktivieren Sie automount in /etc/wsl.conf oder lassen Sie diesen Ordner weg.</translation>
    </message>
    <message>
        <source>The %1 is in TCC mode, which WSL cannot use</source>
        <translation>Die %1 ist im TCC-Modus, den WSL nicht nutzen kann</translation>
    </message>
    <message>
        <source>Driver %1 may be too old for WSL2</source>
        <translation>Treiber %1 ist vielleicht zu alt für WSL2</translation>
    </message>
    <message>
        <source>NVIDIA supports it from driver 495 on.</source>
        <translation>NVIDIA unterstützt es ab Treiber 495.</translation>
    </message>
    <message>
        <source>Update it in Windows, from https://www.nvidia.com/drivers</source>
        <translation>Aktualisieren Sie den Treiber unter Windows über https://www.nvidia.com/drivers</translation>
    </message>
    <message>
        <source>That needs Windows 11, or Windows 10 version 21H2.</source>
        <translation>Dafür ist Windows 11 oder Windows 10 Version 21H2 nötig.</translation>
    </message>
    <message>
        <source>Run Windows Update first.</source>
        <translation>Führen Sie zuerst Windows Update aus.</translation>
    </message>
    <message>
        <source>A webcam does not work in WSL2</source>
        <translation>Eine Webcam funktioniert in WSL2 nicht</translation>
    </message>
    <message>
        <source>%1 is often used with one. Pictures and video files work.</source>
        <translation>%1 wird oft mit einer verwendet. Bilder und Videodateien funktionieren.</translation>
    </message>
    <message>
        <source>If you need live video, choose one of the other routes.</source>
        <translation>Wenn Sie Live-Video brauchen, wählen Sie einen der anderen Wege.</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or let Gearcheck install a build for this one.</source>
        <translation>Aktualisieren Sie den Treiber über https://www.nvidia.com/drivers oder lassen Sie Gearcheck einen Build für den vorhandenen installieren.</translation>
    </message>
    <message>
        <source>It calls a function that this release does not have, so loading it ends in “undefined symbol”.</source>
        <translation>Es ruft eine Funktion auf, die diese Version nicht hat. Das Laden endet daher mit „undefined symbol“.</translation>
    </message>
    <message>
        <source>Install its wheel for this release, or rebuild it with pip&apos;s --no-cache-dir and --no-build-isolation.</source>
        <translation>Installieren Sie sein Wheel für diese Version oder bauen Sie es mit den pip-Optionen --no-cache-dir und --no-build-isolation neu.</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or install a build of %1 for an older CUDA.</source>
        <translation>Aktualisieren Sie den Treiber über https://www.nvidia.com/drivers oder installieren Sie einen Build von %1 für ein älteres CUDA.</translation>
    </message>
    <message>
        <source>To use the %2, the library in the evidence needs driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>Um die %2 zu nutzen, braucht die Bibliothek in den Belegen Treiber %3 oder neuer, dieser Computer hat aber %4.</translation>
    </message>
    <message>
        <source>Install the build of %1 for this environment&apos;s CUDA, or the package that has that library.</source>
        <translation>Installieren Sie den Build von %1 für das CUDA dieser Umgebung oder das Paket, das diese Bibliothek enthält.</translation>
    </message>
    <message>
        <source>A folder on the search path has its own %2, which wins over the copy installed with the framework.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Ein Ordner im Suchpfad enthält ebenfalls %2 und hat Vorrang vor der Kopie, die mit dem Framework installiert wurde.</translation>
    </message>
    <message>
        <source>It calls ptxas to compile its computations, and there is none in the environment or on PATH.</source>
        <translation>Es ruft ptxas auf, um seine Berechnungen zu kompilieren, aber weder in der Umgebung noch in PATH gibt es eines.</translation>
    </message>
    <message>
        <source>Install a CUDA toolkit of the framework&apos;s major version, and a C++ compiler that it accepts.</source>
        <translation>Installieren Sie ein CUDA-Toolkit in der Hauptversion, die das Framework verwendet, und einen C++-Compiler, den es akzeptiert.</translation>
    </message>
    <message>
        <source>PyTorch was built with CUDA %2, and refuses to build extensions with another major version.</source>
        <translation>PyTorch wurde mit CUDA %2 gebaut und baut keine Erweiterungen mit einer anderen Hauptversion.</translation>
    </message>
    <message>
        <source>Uninstall both, then install the one that you need. Removing only one deletes the other&apos;s files.</source>
        <translation>Deinstallieren Sie beide und installieren Sie dann das Paket, das Sie brauchen. Entfernen Sie nur eines, werden die Dateien des anderen mit gelöscht.</translation>
    </message>
    <message>
        <source>Take NumPy from pip, like PyTorch. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results.</source>
        <translation>Installieren Sie NumPy wie PyTorch mit pip. Setzen Sie nicht KMP_DUPLICATE_LIB_OK, sonst drohen falsche Ergebnisse.</translation>
    </message>
    <message>
        <source>Secure Boot, another driver such as nouveau, or a disabled device can keep it from starting.</source>
        <translation>Secure Boot, ein anderer Treiber wie nouveau oder ein deaktiviertes Gerät können seinen Start verhindern.</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s “stubs” folder is on the library path. It is only meant for building programs.</source>
        <translation>Der Ordner „stubs“ des CUDA-Toolkits steht im Bibliothekspfad. Er ist nur zum Bauen von Programmen gedacht.</translation>
    </message>
    <message>
        <source>It ended the helper program that Gearcheck used to call it, and would do the same to your programs.</source>
        <translation>Er hat dabei das Hilfsprogramm beendet, über das Gearcheck ihn aufgerufen hat. Ihren Programmen ginge es genauso.</translation>
    </message>
    <message>
        <source>Start the container with “--gpus all”, which needs the NVIDIA Container Toolkit on the host.</source>
        <translation>Starten Sie den Container mit „--gpus all“. Dafür muss auf dem Host das NVIDIA Container Toolkit installiert sein.</translation>
    </message>
    <message>
        <source>They did not answer in time or may not be read, so Gearcheck could not tell what they hold.</source>
        <translation>Sie haben nicht rechtzeitig geantwortet oder dürfen nicht gelesen werden. Gearcheck konnte daher nicht feststellen, was sie enthalten.</translation>
    </message>
    <message>
        <source>Correct or delete the file, or update Gearcheck if a newer one wrote it. Then start Gearcheck again.</source>
        <translation>Korrigieren oder löschen Sie die Datei, oder aktualisieren Sie Gearcheck, falls eine neuere Version sie geschrieben hat. Starten Sie Gearcheck dann erneut.</translation>
    </message>
    <message>
        <source>Install a build for a later CUDA, of each package that has its own GPU code. The RTX 50 series needs CUDA 12.8 or later. Setting TORCH_CUDA_ARCH_LIST does not change a ready-made package.</source>
        <translation>Installieren Sie von jedem Paket mit eigenem GPU-Code einen Build für ein neueres CUDA. Die RTX-50-Serie braucht CUDA 12.8 oder neuer. TORCH_CUDA_ARCH_LIST zu setzen, ändert an einem fertigen Paket nichts.</translation>
    </message>
    <message>
        <source>The program needs exactly this version. Another major version of CUDA cannot stand in for it.</source>
        <translation>Das Programm braucht genau diese Version. Eine andere Hauptversion von CUDA ist dafür kein Ersatz.</translation>
    </message>
    <message>
        <source>A copy from another folder or another framework was found before the one that the program needs.</source>
        <translation>Eine Kopie aus einem anderen Ordner oder Framework wurde vor der gefunden, die das Programm braucht.</translation>
    </message>
    <message>
        <source>Uninstall all of them, then install just one. Removing only one deletes files that the other needs.</source>
        <translation>Deinstallieren Sie alle und installieren Sie dann nur eine. Entfernen Sie bloß eine, werden Dateien gelöscht, die die andere braucht.</translation>
    </message>
    <message>
        <source>Windows could not load a part of the framework and does not say why. This is the most common reason.</source>
        <translation>Windows konnte einen Teil des Frameworks nicht laden und sagt nicht, warum. Dies ist der häufigste Grund.</translation>
    </message>
    <message>
        <source>Use a ready-made package if there is one. Otherwise install the tool; nvcc, ptxas and libdevice come with the CUDA toolkit of the framework&apos;s version. Setting CUDA_HOME alone installs nothing.</source>
        <translation>Verwenden Sie ein fertiges Paket, falls es eines gibt. Installieren Sie sonst das Werkzeug; nvcc, ptxas und libdevice gehören zum CUDA-Toolkit in der Version, die das Framework verwendet. Nur CUDA_HOME zu setzen, installiert nichts.</translation>
    </message>
    <message>
        <source>Code that is compiled here needs a toolkit of the CUDA version that the framework was built with.</source>
        <translation>Code, der hier kompiliert wird, braucht ein Toolkit der CUDA-Version, mit der das Framework gebaut wurde.</translation>
    </message>
    <message>
        <source>Compiled extensions fit only the framework version and C++ settings that they were built with.</source>
        <translation>Kompilierte Erweiterungen passen nur zu der Framework-Version und den C++-Einstellungen, mit denen sie gebaut wurden.</translation>
    </message>
    <message>
        <source>Loosen or change one of the requirements that the lines name. Do not force the install with --no-deps.</source>
        <translation>Lockern oder ändern Sie eine der Anforderungen, die in den Zeilen stehen. Erzwingen Sie die Installation nicht mit --no-deps.</translation>
    </message>
    <message>
        <source>Upgrade NumPy, or install an earlier release of that package. Pinning NumPy lower does not help.</source>
        <translation>Aktualisieren Sie NumPy oder installieren Sie eine ältere Version dieses Pakets. NumPy auf eine niedrigere Version festzulegen, hilft nicht.</translation>
    </message>
    <message>
        <source>Upgrade the package that the traceback names, or install the NumPy version that it asks for.</source>
        <translation>Aktualisieren Sie das Paket, das der Traceback nennt, oder installieren Sie die NumPy-Version, die es verlangt.</translation>
    </message>
    <message>
        <source>Make a new environment and install the packages there. Copying an environment&apos;s folder does not work.</source>
        <translation>Erstellen Sie eine neue Umgebung und installieren Sie die Pakete dort. Den Ordner einer Umgebung zu kopieren funktioniert nicht.</translation>
    </message>
    <message>
        <source>Read the terms and run the “conda tos accept” command that the log shows, or use only conda-forge.</source>
        <translation>Lesen Sie die Bedingungen und führen Sie den im Protokoll gezeigten Befehl „conda tos accept“ aus, oder verwenden Sie nur conda-forge.</translation>
    </message>
    <message>
        <source>In WSL2 the driver comes from Windows, in /usr/lib/wsl/lib. A Linux driver package can hide it.</source>
        <translation>In WSL2 kommt der Treiber von Windows und liegt in /usr/lib/wsl/lib. Ein Linux-Treiberpaket kann ihn verdecken.</translation>
    </message>
    <message>
        <source>It may be the one with the temporary folder or the download cache, even if the target has room.</source>
        <translation>Es kann das mit dem temporären Ordner oder dem Download-Cache sein, auch wenn am Ziel noch Platz ist.</translation>
    </message>
    <message>
        <source>Check the connection and the proxy settings, then try again. Changing the Python version does not help.</source>
        <translation>Prüfen Sie die Verbindung und die Proxy-Einstellungen und versuchen Sie es dann erneut. Eine andere Python-Version hilft nicht.</translation>
    </message>
    <message>
        <source>Compare the shapes and types in the last error with what the model expects. Reinstalling does not help.</source>
        <translation>Vergleichen Sie die Formen (Shapes) und Typen im letzten Fehler mit dem, was das Modell erwartet. Eine Neuinstallation hilft nicht.</translation>
    </message>
    <message>
        <source>Check the power mode and the cooling, then test again. If it stays slow, try the earlier driver.</source>
        <translation>Prüfen Sie den Energiemodus und die Kühlung und testen Sie dann erneut. Bleibt es langsam, versuchen Sie den früheren Treiber.</translation>
    </message>
    <message>
        <source>Gearcheck did not find them in your own package sources, so they come from the lock&apos;s URLs.</source>
        <translation>Gearcheck hat sie in Ihren eigenen Paketquellen nicht gefunden, daher kommen sie von den URLs der Lock-Datei.</translation>
    </message>
    <message>
        <source>Each runs here by itself, but they need different versions of CUDA, cuDNN, PyTorch, NumPy or Python.</source>
        <translation>Einzeln läuft hier jedes davon, aber sie brauchen verschiedene Versionen von CUDA, cuDNN, PyTorch, NumPy oder Python.</translation>
    </message>
    <message>
        <source>%1. Gearcheck took the nearest releases that run, which the project&apos;s code may not expect.</source>
        <extracomment>%1: a finding&apos;s title</extracomment>
        <translation>%1. Gearcheck hat die nächstliegenden Versionen genommen, die laufen. Der Code des Projekts ist darauf vielleicht nicht eingestellt.</translation>
    </message>
    <message>
        <source>The driver can compile its code for the %1 (compute capability %2), so the first run will be slow.</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>Der Treiber kann den Code für die %1 (Compute Capability %2) kompilieren. Der erste Lauf ist deshalb langsam.</translation>
    </message>
    <message>
        <source>Only a folder can be editable, so a copy is installed. To edit it, clone it and name the folder.</source>
        <translation>Nur ein Ordner lässt sich bearbeitbar installieren, daher wird eine Kopie installiert. Um das Paket zu bearbeiten, klonen Sie es und geben Sie den Ordner an.</translation>
    </message>
    <message>
        <source>It may come from one of the project&apos;s other conda channels, which Gearcheck does not use.</source>
        <translation>Es stammt vielleicht aus einem der anderen conda-Kanäle des Projekts, die Gearcheck nicht verwendet.</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s kernels need compute capability 3.0 or later, as do all the frameworks that it knows.</source>
        <translation>Die Kernel von Gearcheck brauchen Compute Capability 3.0 oder höher, ebenso alle Frameworks, die es kennt.</translation>
    </message>
    <message>
        <source>Start them from a terminal in which the environment is active, or let Gearcheck install the set again.</source>
        <translation>Starten Sie sie aus einem Terminal, in dem die Umgebung aktiv ist, oder lassen Sie Gearcheck das Set noch einmal installieren.</translation>
    </message>
    <message>
        <source>Let Gearcheck fix this environment, which links the libraries into place for every program.</source>
        <translation>Lassen Sie diese Umgebung von Gearcheck reparieren. Dabei werden die Bibliotheken für jedes Programm an der richtigen Stelle verknüpft.</translation>
    </message>
    <message>
        <source>Take that variable out of its activation scripts, or unset it with “conda env config vars unset”.</source>
        <translation>Nehmen Sie diese Variable aus ihren Aktivierungsskripten oder entfernen Sie sie mit „conda env config vars unset“.</translation>
    </message>
    <message>
        <source>Close the programs that use it and undo that change. Gearcheck first says what would be lost.</source>
        <translation>Schließen Sie die Programme, die darauf zugreifen, und machen Sie die Änderung rückgängig. Gearcheck sagt vorher, was verloren ginge.</translation>
    </message>
    <message>
        <source>Try again and choose Yes, or ask an administrator to run “wsl --install --no-distribution”.</source>
        <translation>Versuchen Sie es erneut und wählen Sie „Ja“, oder bitten Sie einen Administrator, „wsl --install --no-distribution“ auszuführen.</translation>
    </message>
    <message>
        <source>On Windows 11, choose the networking mode “Mirrored” in WSL Settings and run “wsl --shutdown”. Or let the proxy listen on this computer&apos;s network address, and enter that in Gearcheck&apos;s settings.</source>
        <translation>Wählen Sie unter Windows 11 in den WSL-Einstellungen den Netzwerkmodus „Gespiegelt“ (Mirrored) und führen Sie „wsl --shutdown“ aus. Oder machen Sie den Proxy unter der Netzwerkadresse dieses Computers erreichbar und tragen Sie diese in den Einstellungen von Gearcheck ein.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which driver %3 cannot run</source>
        <extracomment>%1: a package; %2: a CUDA version; %3: a driver version</extracomment>
        <translation>%1 braucht CUDA %2, das Treiber %3 nicht ausführen kann</translation>
    </message>
    <message>
        <source>It would install, but could not use the GPU.</source>
        <translation>Es ließe sich installieren, könnte die GPU aber nicht nutzen.</translation>
    </message>
    <message>
        <source>Update the driver to %4 or later, from https://www.nvidia.com/drivers.</source>
        <extracomment>%4: a driver version</extracomment>
        <translation>Aktualisieren Sie den Treiber auf %4 oder neuer, über https://www.nvidia.com/drivers.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which does not support the %3</source>
        <extracomment>%1: a package; %2: a CUDA version; %3: a GPU&apos;s name</extracomment>
        <translation>%1 braucht CUDA %2, das die %3 nicht unterstützt</translation>
    </message>
    <message>
        <source>Ask for a release that is made for another CUDA, or install it for the CPU.</source>
        <translation>Wählen Sie eine Version für ein anderes CUDA oder installieren Sie es für die CPU.</translation>
    </message>
    <message>
        <source>%1 and %2 need different versions of CUDA</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%1 und %2 brauchen verschiedene Versionen von CUDA</translation>
    </message>
    <message>
        <source>They bring %3 and %4, which write to the same files.</source>
        <extracomment>%3, %4: packages</extracomment>
        <translation>Sie bringen %3 und %4 mit, die in dieselben Dateien schreiben.</translation>
    </message>
    <message>
        <source>Give each its own environment, or run one of them on the CPU.</source>
        <translation>Geben Sie jedem eine eigene Umgebung oder führen Sie eines auf der CPU aus.</translation>
    </message>
    <message>
        <source>%1 is a placeholder with no working code</source>
        <translation>%1 ist ein Platzhalter ohne funktionierenden Code</translation>
    </message>
    <message>
        <source>Its makers publish the real one under another name or on another index.</source>
        <translation>Die Hersteller veröffentlichen das echte Paket unter anderem Namen oder in einem anderen Index.</translation>
    </message>
    <message>
        <source>Look up the right name or index in the package&apos;s own instructions.</source>
        <translation>Schlagen Sie den richtigen Namen oder Index in der Anleitung des Pakets nach.</translation>
    </message>
    <message>
        <source>%1 is a pre-release</source>
        <translation>%1 ist eine Vorabversion</translation>
    </message>
    <message>
        <source>The newest release is %2, which has no wheel here or does not fit the other packages.</source>
        <extracomment>%2: a version</extracomment>
        <translation>Die neueste Version ist %2; sie hat hier kein Wheel oder passt nicht zu den anderen Paketen.</translation>
    </message>
    <message>
        <source>Give it an environment of its own, or name the version that you want.</source>
        <translation>Geben Sie ihm eine eigene Umgebung oder nennen Sie die gewünschte Version.</translation>
    </message>
    <message>
        <source>%1 is far behind its newest release</source>
        <translation>%1 liegt weit hinter der neuesten Version zurück</translation>
    </message>
    <message>
        <source>%1 and %2 write to the same files</source>
        <translation>%1 und %2 schreiben in dieselben Dateien</translation>
    </message>
    <message>
        <source>The one that is installed last wins, and removing either breaks the other.</source>
        <translation>Das zuletzt installierte setzt sich durch, und das Entfernen des einen beschädigt das andere.</translation>
    </message>
    <message>
        <source>Leave one of them out if you can.</source>
        <translation>Lassen Sie wenn möglich eines davon weg.</translation>
    </message>
    <message>
        <source>%1 is left out, because %2 supplies the same files</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%1 wird weggelassen, weil %2 dieselben Dateien liefert</translation>
    </message>
    <message>
        <source>Installing both could lose the GPU.</source>
        <translation>Werden beide installiert, kann die GPU verloren gehen.</translation>
    </message>
    <message>
        <source>pip will list it as missing. Do not install it.</source>
        <translation>pip wird es als fehlend melden. Installieren Sie es nicht.</translation>
    </message>
    <message>
        <source>Another package brings in %1, which may not use the GPU</source>
        <translation>Ein anderes Paket bringt %1 mit, das die GPU vielleicht nicht nutzt</translation>
    </message>
    <message>
        <source>It could not join the matched set. %2.</source>
        <extracomment>%2: a whole sentence</extracomment>
        <translation>Es konnte nicht in das abgestimmte Set aufgenommen werden. %2.</translation>
    </message>
    <message>
        <source>Give that package an environment of its own.</source>
        <translation>Geben Sie jenem Paket eine eigene Umgebung.</translation>
    </message>
    <message>
        <source>Other releases were chosen: %1</source>
        <extracomment>%1: the problem with the first choice</extracomment>
        <translation>Es wurden andere Versionen gewählt: %1</translation>
    </message>
    <message>
        <source>The evidence has the limits that Gearcheck added.</source>
        <translation>Die Belege nennen die Grenzen, die Gearcheck hinzugefügt hat.</translation>
    </message>
    <message>
        <source>Read the list before you go on.</source>
        <translation>Lesen Sie die Liste, bevor Sie fortfahren.</translation>
    </message>
    <message>
        <source>%1 and %2 need different versions of %3</source>
        <extracomment>%1, %2: packages; %3: what they share, such as CUDA</extracomment>
        <translation>%1 und %2 brauchen verschiedene Versionen von %3</translation>
    </message>
    <message>
        <source>Each runs here by itself, but no known releases of the two fit together.</source>
        <translation>Jedes läuft hier für sich, aber keine bekannten Versionen der beiden passen zusammen.</translation>
    </message>
    <message>
        <source>Leave out the versions, or give each its own environment.</source>
        <translation>Lassen Sie die Versionen weg oder geben Sie jedem eine eigene Umgebung.</translation>
    </message>
    <message>
        <source>They fit together with driver %1 or later</source>
        <translation>Mit Treiber %1 oder neuer passen sie zusammen</translation>
    </message>
    <message>
        <source>This driver rules out the releases that do.</source>
        <translation>Dieser Treiber schließt die passenden Versionen aus.</translation>
    </message>
    <message>
        <source>They fit together in WSL2</source>
        <translation>In WSL2 passen sie zusammen</translation>
    </message>
    <message>
        <source>The releases that do are for Linux only.</source>
        <translation>Die passenden Versionen gibt es nur für Linux.</translation>
    </message>
    <message>
        <source>Set them up in WSL2.</source>
        <translation>Richten Sie sie in WSL2 ein.</translation>
    </message>
    <message>
        <source>%1 does not work without a GPU</source>
        <translation>%1 funktioniert nicht ohne GPU</translation>
    </message>
    <message>
        <source>Some packages are checked against the GPU only at the install</source>
        <translation>Einige Pakete werden erst bei der Installation mit der GPU abgeglichen</translation>
    </message>
    <message>
        <source>Only resolving them shows what they need. The review may then choose other releases.</source>
        <translation>Erst beim Auflösen zeigt sich, was sie brauchen. Die Übersicht kann dann andere Versionen wählen.</translation>
    </message>
    <message>
        <source>It is the newest release that runs here.</source>
        <translation>Es ist die neueste Version, die hier läuft.</translation>
    </message>
    <message>
        <source>It is the release that was asked for.</source>
        <translation>Es ist die gewünschte Version.</translation>
    </message>
    <message>
        <source>This release was chosen because %1 needs %2.</source>
        <extracomment>%1: a package; %2: a requirement, such as numpy&lt;2</extracomment>
        <translation>Diese Version wurde gewählt, weil %1 %2 braucht.</translation>
    </message>
    <message>
        <source>%1 needs %2, which comes from conda-forge into the environment.</source>
        <extracomment>%1: a package; %2: a program</extracomment>
        <translation>%1 braucht %2, das aus conda-forge in die Umgebung kommt.</translation>
    </message>
    <message>
        <source>This release of %1 was only imported</source>
        <translation>Diese Version von %1 wurde nur importiert</translation>
    </message>
    <message>
        <source>It lacks the function that Gearcheck&apos;s test calls.</source>
        <translation>Ihr fehlt die Funktion, die Gearchecks Test aufruft.</translation>
    </message>
    <message>
        <source>Run your program to see whether it works.</source>
        <translation>Starten Sie Ihr Programm, um zu sehen, ob es funktioniert.</translation>
    </message>
    <message>
        <source>a short computation</source>
        <translation>eine kurze Berechnung</translation>
    </message>
    <message>
        <source>%1 comes as a ready wheel from %2</source>
        <extracomment>%1: a package; %2: a host name</extracomment>
        <translation>%1 kommt als fertiges Wheel von %2</translation>
    </message>
    <message>
        <source>Nothing is compiled for it. Its files are checked against the set and the GPU.</source>
        <translation>Dafür wird nichts kompiliert. Es wird geprüft, ob seine Dateien zum Set und zur GPU passen.</translation>
    </message>
    <message>
        <source>Gearcheck could not look for wheels of %1 at %2</source>
        <extracomment>%1: a package; %2: a host name</extracomment>
        <translation>Gearcheck konnte bei %2 nicht nach Wheels von %1 suchen</translation>
    </message>
    <message>
        <source>It has gone on to the next source.</source>
        <translation>Es ist zur nächsten Quelle übergegangen.</translation>
    </message>
    <message>
        <source>If a ready wheel would spare you a build, try again later or name a mirror.</source>
        <translation>Falls Ihnen ein fertiges Wheel das Bauen ersparen würde, versuchen Sie es später noch einmal oder geben Sie einen Spiegelserver an.</translation>
    </message>
    <message>
        <source>%1 is left out</source>
        <translation>%1 wird weggelassen</translation>
    </message>
    <message>
        <source>No ready wheel fits this set, and you have not agreed to a build.</source>
        <translation>Kein fertiges Wheel passt zu diesem Set, und Sie haben dem Bauen nicht zugestimmt.</translation>
    </message>
    <message>
        <source>These are compiled on this computer: %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>Auf diesem Computer wird kompiliert: %1</translation>
    </message>
    <message>
        <source>A third party should have ready wheels of %1</source>
        <translation>Ein Drittanbieter dürfte fertige Wheels von %1 haben</translation>
    </message>
    <message>
        <source>They would spare you the build, but they do not come from the package&apos;s makers.</source>
        <translation>Sie würden Ihnen das Bauen ersparen, stammen aber nicht von den Entwicklern des Pakets.</translation>
    </message>
    <message>
        <source>Gearcheck contacts it only if you agree.</source>
        <translation>Gearcheck kontaktiert ihn nur, wenn Sie zustimmen.</translation>
    </message>
    <message>
        <source>A compiler comes with this set: %1</source>
        <extracomment>%1: the compilers and their versions</extracomment>
        <translation>Zu diesem Set gehört ein Compiler: %1</translation>
    </message>
    <message>
        <source>Only environments that need it use it, and they share one copy.</source>
        <translation>Nur Umgebungen, die ihn brauchen, verwenden ihn, und sie teilen sich eine Kopie.</translation>
    </message>
    <message>
        <source>You need no CUDA toolkit and no administrator for it.</source>
        <translation>Sie brauchen dafür kein CUDA-Toolkit und keinen Administrator.</translation>
    </message>
    <message>
        <source>nvcc %2 takes the place of nvcc %1</source>
        <extracomment>%1, %2: versions</extracomment>
        <translation>nvcc %2 tritt an die Stelle von nvcc %1</translation>
    </message>
    <message>
        <source>Your conda channel does not have that release. PyTorch only warns of such a difference, but DeepSpeed may refuse it.</source>
        <translation>Ihr conda-Kanal hat diese Version nicht. PyTorch warnt bei einem solchen Unterschied nur, aber DeepSpeed lehnt ihn möglicherweise ab.</translation>
    </message>
    <message>
        <source>Your conda channel has no compiler for this set</source>
        <translation>Ihr conda-Kanal hat keinen Compiler für dieses Set</translation>
    </message>
    <message>
        <source>The evidence names the releases of CUDA that Gearcheck looked for.</source>
        <translation>In den Belegen stehen die CUDA-Versionen, nach denen Gearcheck gesucht hat.</translation>
    </message>
    <message>
        <source>Use another mirror of conda-forge, or install a CUDA toolkit from NVIDIA.</source>
        <translation>Verwenden Sie einen anderen Spiegelserver von conda-forge oder installieren Sie ein CUDA-Toolkit von NVIDIA.</translation>
    </message>
    <message>
        <source>This build of %1 has no GPU code</source>
        <translation>Dieser Build von %1 enthält keinen GPU-Code</translation>
    </message>
    <message>
        <source>It was compiled for the CPU only.</source>
        <translation>Er wurde nur für die CPU kompiliert.</translation>
    </message>
    <message>
        <source>This package&apos;s setup.py does not work on Python 3.13</source>
        <translation>Die setup.py dieses Pakets funktioniert nicht mit Python 3.13</translation>
    </message>
    <message>
        <source>It reads its version with exec() and locals(), whose rules changed in Python 3.13.</source>
        <translation>Sie liest die Version mit exec() und locals(), deren Regeln sich in Python 3.13 geändert haben.</translation>
    </message>
    <message>
        <source>Use an environment with Python 3.12.</source>
        <translation>Verwenden Sie eine Umgebung mit Python 3.12.</translation>
    </message>
    <message>
        <source>This extension does not compile with this PyTorch</source>
        <translation>Diese Erweiterung lässt sich mit diesem PyTorch nicht kompilieren</translation>
    </message>
    <message>
        <source>It asks for C++17, and PyTorch&apos;s headers need C++20 from 2.14 on.</source>
        <translation>Sie verlangt C++17, aber die Header von PyTorch brauchen ab 2.14 C++20.</translation>
    </message>
    <message>
        <source>Use torch&lt;2.14, or a newer release of the extension.</source>
        <translation>Verwenden Sie torch&lt;2.14 oder eine neuere Version der Erweiterung.</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools, which takes an administrator and several gigabytes, or use WSL2. The command is: %3</source>
        <translation>Installieren Sie die Build Tools von Microsoft, wofür ein Administrator und mehrere Gigabyte nötig sind, oder verwenden Sie WSL2. Der Befehl lautet: %3</translation>
    </message>
    <message>
        <source>This computer has no C++ compiler</source>
        <translation>Dieser Computer hat keinen C++-Compiler</translation>
    </message>
    <message>
        <source>Compiling on Windows needs Visual Studio 2019 or later, or its Build Tools.</source>
        <translation>Zum Kompilieren unter Windows sind Visual Studio 2019 oder neuer oder dessen Build Tools nötig.</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools, which takes an administrator and several gigabytes, or use WSL2. The command is: %1</source>
        <translation>Installieren Sie die Build Tools von Microsoft, wofür ein Administrator und mehrere Gigabyte nötig sind, oder verwenden Sie WSL2. Der Befehl lautet: %1</translation>
    </message>
    <message>
        <source>%1 does not work with this PyTorch as it is</source>
        <translation>%1 funktioniert unverändert nicht mit diesem PyTorch</translation>
    </message>
    <message>
        <source>It was written for %2, which this GPU or request rules out. The evidence has the error that it ends in.</source>
        <extracomment>%2: a requirement, such as numpy&lt;2</extracomment>
        <translation>Es wurde für %2 geschrieben, was durch diese GPU oder Ihre Angabe ausgeschlossen ist. Der Fehler, mit dem es abbricht, steht in den Belegen.</translation>
    </message>
    <message>
        <source>nvcc %1 and CUDA&apos;s headers come from conda-forge, with no change to your system.</source>
        <translation>nvcc %1 und die Header von CUDA kommen von conda-forge, ohne Änderung an Ihrem System.</translation>
    </message>
    <message>
        <source>The project has CUDA code, such as %1, so it needs nvcc.</source>
        <extracomment>%1: a file</extracomment>
        <translation>Das Projekt enthält CUDA-Code, etwa %1, und braucht daher nvcc.</translation>
    </message>
    <message>
        <source>%1 should have a ready wheel at %2</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>Für %1 dürfte es bei %2 ein fertiges Wheel geben</translation>
    </message>
    <message>
        <source>This release was chosen because %1 has a ready wheel for it.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Diese Version wurde gewählt, weil %1 ein fertiges Wheel dafür hat.</translation>
    </message>
    <message>
        <source>It has no wheel, so its build code would run.</source>
        <translation>Es hat kein Wheel, daher würde sein Build-Code ausgeführt.</translation>
    </message>
    <message>
        <source>Until you agree to a build, it is installed only if there is a ready wheel.</source>
        <translation>Bis Sie dem Bauen zustimmen, wird es nur installiert, wenn es ein fertiges Wheel gibt.</translation>
    </message>
    <message>
        <source>Gearcheck looks for the nvcc that fits the set instead.</source>
        <translation>Gearcheck sucht stattdessen das nvcc, das zum Set passt.</translation>
    </message>
    <message>
        <source>Their build code runs when you go on, for a minute or for hours. The result is kept for other environments.</source>
        <translation>Wenn Sie fortfahren, läuft der zugehörige Build-Code, eine Minute oder auch Stunden. Das Ergebnis wird für andere Umgebungen aufbewahrt.</translation>
    </message>
    <message>
        <source>The project&apos;s pins had to move, so that its CUDA code can be compiled</source>
        <translation>Die festgelegten Versionen des Projekts mussten geändert werden, damit sich sein CUDA-Code kompilieren lässt</translation>
    </message>
    <message>
        <source>Gearcheck has a compiler only for CUDA %1 and later, and took the nearest releases for that.</source>
        <translation>Gearcheck hat einen Compiler erst ab CUDA %1 und hat die nächstliegenden Versionen dafür genommen.</translation>
    </message>
    <message>
        <source>Read the changed lines before you go on. If you have the older CUDA toolkit, choose the pinned framework yourself.</source>
        <translation>Lesen Sie die geänderten Zeilen, bevor Sie fortfahren. Wenn Sie das ältere CUDA-Toolkit haben, wählen Sie die festgelegte Framework-Version selbst.</translation>
    </message>
    <message>
        <source>Optional groups that are not installed: %1</source>
        <translation>Optionale Gruppen, die nicht installiert werden: %1</translation>
    </message>
    <message>
        <source>The project keeps them apart from its main list.</source>
        <translation>Das Projekt führt sie getrennt von seiner Hauptliste.</translation>
    </message>
    <message>
        <source>To add one, tick it under “Optional groups”, or name it with --extra.</source>
        <translation>Um eine hinzuzufügen, haken Sie sie unter „Optionale Gruppen“ an oder nennen Sie sie mit --extra.</translation>
    </message>
    <message>
        <source>The project has a group for GPUs: %1</source>
        <translation>Das Projekt hat eine Gruppe für GPUs: %1</translation>
    </message>
    <message>
        <source>%2 lists it as optional, so it is not installed.</source>
        <extracomment>%2: a file</extracomment>
        <translation>%2 führt sie als optional auf, daher wird sie nicht installiert.</translation>
    </message>
    <message>
        <source>To add it, tick it under “Optional groups”, or add --extra %1.</source>
        <translation>Um sie hinzuzufügen, haken Sie sie unter „Optionale Gruppen“ an oder ergänzen Sie --extra %1.</translation>
    </message>
    <message>
        <source>No framework was found in the project&apos;s files</source>
        <translation>In den Dateien des Projekts wurde kein Framework gefunden</translation>
    </message>
    <message>
        <source>Its lists, notes and imports name none that Gearcheck knows. One of its packages may still bring one.</source>
        <translation>Seine Listen, Hinweise und Importe nennen keines, das Gearcheck kennt. Eines seiner Pakete kann dennoch eines mitbringen.</translation>
    </message>
    <message>
        <source>Which framework does it use? Choose that too, unless it needs no GPU.</source>
        <translation>Welches Framework nutzt es? Wählen Sie auch dieses, außer das Projekt braucht keine GPU.</translation>
    </message>
    <message>
        <source>Gearcheck knows no package for: %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>Gearcheck kennt kein Paket für: %1</translation>
    </message>
    <message>
        <source>The project imports this. One of its packages may provide it; Gearcheck never installs a guessed name.</source>
        <translation>Das Projekt importiert es. Eines seiner Pakete bringt es vielleicht mit; Gearcheck installiert nie einen geratenen Namen.</translation>
    </message>
    <message>
        <source>The test after the install shows whether it is missing. If it is, look in the project&apos;s README.</source>
        <translation>Der Test nach der Installation zeigt, ob es fehlt. Falls ja, sehen Sie in der README des Projekts nach.</translation>
    </message>
    <message>
        <source>The project&apos;s code has not been read yet</source>
        <translation>Der Code des Projekts wurde noch nicht gelesen</translation>
    </message>
    <message>
        <source>That takes a Python, which Gearcheck fetches for an install. The project&apos;s imports and setup.py may add packages.</source>
        <translation>Dazu ist ein Python nötig, das Gearcheck für eine Installation holt. Durch die Importe und die setup.py des Projekts können Pakete hinzukommen.</translation>
    </message>
    <message>
        <source>For the whole list, use install --dry-run.</source>
        <translation>Die ganze Liste erhalten Sie mit install --dry-run.</translation>
    </message>
    <message>
        <source>The project&apos;s submodules are empty: %1</source>
        <translation>Die Submodule des Projekts sind leer: %1</translation>
    </message>
    <message>
        <source>A zip or a plain clone does not have their files, and the project may not run without them.</source>
        <translation>In einer ZIP-Datei oder einem einfachen Klon fehlen ihre Dateien, und ohne sie läuft das Projekt vielleicht nicht.</translation>
    </message>
    <message>
        <source>Give Gearcheck the project&apos;s git URL instead, or run “git submodule update --init --recursive” in a clone.</source>
        <translation>Geben Sie Gearcheck stattdessen die git-URL des Projekts oder führen Sie in einem Klon „git submodule update --init --recursive“ aus.</translation>
    </message>
    <message>
        <source>%1 runs on the CPU, so that %2 can use the GPU</source>
        <extracomment>%1, %2: frameworks</extracomment>
        <translation>%1 läuft auf der CPU, damit %2 die GPU nutzen kann</translation>
    </message>
    <message>
        <source>The project mostly uses %2. Having both on the GPU would take other versions or WSL2, or cannot be done.</source>
        <extracomment>%2: a framework</extracomment>
        <translation>Das Projekt nutzt vor allem %2. Beide auf der GPU zu haben, bräuchte andere Versionen oder WSL2 oder ist nicht möglich.</translation>
    </message>
    <message>
        <source>To have it on the GPU all the same, choose %3 as well as the project.</source>
        <extracomment>%3: a framework</extracomment>
        <translation>Um es trotzdem auf der GPU zu haben, wählen Sie %3 zusätzlich zum Projekt.</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of %1</source>
        <extracomment>%1: a date</extracomment>
        <translation>Pakete ohne festgelegte Version werden im Stand vom %1 genommen</translation>
    </message>
    <message>
        <source>Those are the releases that the project&apos;s code was written for. Only what your GPU needs is newer.</source>
        <translation>Für diese Versionen wurde der Code des Projekts geschrieben. Neuer ist nur, was Ihre GPU braucht.</translation>
    </message>
    <message>
        <source>For today&apos;s releases, use --as-of today.</source>
        <translation>Für die heutigen Versionen verwenden Sie --as-of today.</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of today</source>
        <translation>Pakete ohne festgelegte Version werden im heutigen Stand genommen</translation>
    </message>
    <message>
        <source>The package sources have no set for the project&apos;s own date, %1.</source>
        <translation>Die Paketquellen haben kein Set für das Datum des Projekts, %1.</translation>
    </message>
    <message>
        <source>If the project&apos;s imports fail, Gearcheck looks for older releases.</source>
        <translation>Wenn die Importe des Projekts scheitern, sucht Gearcheck nach älteren Versionen.</translation>
    </message>
    <message>
        <source>Python %1 takes the place of %2</source>
        <extracomment>%1, %2: Python versions</extracomment>
        <translation>Python %1 tritt an die Stelle von %2</translation>
    </message>
    <message>
        <source>%3 has no wheel for Python %2.</source>
        <extracomment>%2: a Python version; %3: a package</extracomment>
        <translation>%3 hat kein Wheel für Python %2.</translation>
    </message>
    <message>
        <source>To keep another Python, choose it yourself.</source>
        <translation>Um ein anderes Python zu behalten, wählen Sie es selbst.</translation>
    </message>
    <message>
        <source>Some of the project&apos;s pins had to move: %1</source>
        <translation>Einige festgelegte Versionen des Projekts mussten geändert werden: %1</translation>
    </message>
    <message>
        <source>They conflict with the set that runs here, or have no wheel for its Python. The others stay.</source>
        <translation>Sie vertragen sich nicht mit dem Set, das hier läuft, oder haben kein Wheel für dessen Python. Die anderen bleiben.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <extracomment>%1: a package</extracomment>
        <translation>Weggelassen: %1</translation>
    </message>
    <message>
        <source>The project imports this and lists it nowhere, and no release of it fits the other packages.</source>
        <translation>Das Projekt importiert es, führt es aber nirgends auf, und keine seiner Versionen passt zu den anderen Paketen.</translation>
    </message>
    <message>
        <source>The test after the install shows whether the project needs it.</source>
        <translation>Der Test nach der Installation zeigt, ob das Projekt es braucht.</translation>
    </message>
    <message>
        <source>The versions in %1 are kept where they run here.</source>
        <extracomment>%1: a file</extracomment>
        <translation>Die Versionen in %1 bleiben, soweit sie hier laufen.</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of %1, to suit the age of the project.</source>
        <extracomment>%1: a date</extracomment>
        <translation>Pakete ohne festgelegte Version werden im Stand vom %1 genommen, passend zum Alter des Projekts.</translation>
    </message>
    <message>
        <source>Its pin does not fit the set that runs here.</source>
        <translation>Seine festgelegte Version passt nicht zum Set, das hier läuft.</translation>
    </message>
    <message>
        <source>The project is a package itself. Installing it runs its build code, and gives you its commands.</source>
        <translation>Das Projekt ist selbst ein Paket. Die Installation führt seinen Build-Code aus und stellt Ihnen seine Befehle bereit.</translation>
    </message>
    <message>
        <source>No list names it, but the project imports it.</source>
        <translation>Keine Liste nennt es, aber das Projekt importiert es.</translation>
    </message>
    <message>
        <source>No list says this, but the project&apos;s notes do.</source>
        <translation>Das steht in keiner Liste, aber in den Hinweisen des Projekts.</translation>
    </message>
    <message>
        <source>Only the project&apos;s notes name it, and its main code does not import it.</source>
        <translation>Nur die Hinweise des Projekts nennen es, und sein Hauptcode importiert es nicht.</translation>
    </message>
    <message>
        <source>This is the same package, built for the GPU.</source>
        <translation>Das ist dasselbe Paket, für die GPU gebaut.</translation>
    </message>
    <message>
        <source>The project&apos;s override takes its place.</source>
        <translation>Der Override des Projekts tritt an seine Stelle.</translation>
    </message>
    <message>
        <source>The project needs %1, which is not installed</source>
        <extracomment>%1: a module</extracomment>
        <translation>Das Projekt braucht %1, das nicht installiert ist</translation>
    </message>
    <message>
        <source>%2 leads to that import.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>%2 führt zu diesem Import.</translation>
    </message>
    <message>
        <source>Add the package %3.</source>
        <translation>Fügen Sie das Paket %3 hinzu.</translation>
    </message>
    <message>
        <source>The project needs %1, and Gearcheck knows no package for it</source>
        <extracomment>%1: a module</extracomment>
        <translation>Das Projekt braucht %1, und Gearcheck kennt kein Paket dafür</translation>
    </message>
    <message>
        <source>%2 leads to that import. A package of the same name may be something else, so Gearcheck does not guess.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>%2 führt zu diesem Import. Ein gleichnamiges Paket kann etwas anderes sein, daher rät Gearcheck nicht.</translation>
    </message>
    <message>
        <source>Look it up in the project&apos;s README, and add it with --with.</source>
        <translation>Sehen Sie in der README des Projekts nach und fügen Sie es mit --with hinzu.</translation>
    </message>
    <message>
        <source>A package is too new for the project: %1 fails</source>
        <extracomment>%1: a function or other name</extracomment>
        <translation>Ein Paket ist zu neu für das Projekt: %1 scheitert</translation>
    </message>
    <message>
        <source>Install %3.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>Installieren Sie %3.</translation>
    </message>
    <message>
        <source>The project&apos;s %1 cannot be imported</source>
        <extracomment>%1: a module</extracomment>
        <translation>%1 aus dem Projekt lässt sich nicht importieren</translation>
    </message>
    <message>
        <source>It fails at %2. The evidence has the error.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>Es scheitert bei %2. Der Fehler steht in den Belegen.</translation>
    </message>
    <message>
        <source>Search the project&apos;s issues for that error.</source>
        <translation>Suchen Sie in den Issues des Projekts nach diesem Fehler.</translation>
    </message>
    <message>
        <source>Python crashed while it imported %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>Python ist beim Import von %1 abgestürzt</translation>
    </message>
    <message>
        <source>Importing %1 had not finished when the time ran out</source>
        <extracomment>%1: a module</extracomment>
        <translation>Der Import von %1 war bei Ablauf der Zeit nicht fertig</translation>
    </message>
    <message>
        <source>It may download or compile something, so Gearcheck could not tell whether it works.</source>
        <translation>Vielleicht lädt oder kompiliert es etwas, daher konnte Gearcheck nicht feststellen, ob es funktioniert.</translation>
    </message>
    <message>
        <source>Some other modules of %1 cannot be imported</source>
        <extracomment>%1: the project</extracomment>
        <translation>Einige weitere Module von %1 lassen sich nicht importieren</translation>
    </message>
    <message>
        <source>If you need one of them, add the package or optional group that its error names.</source>
        <translation>Wenn Sie eines davon brauchen, fügen Sie das Paket oder die optionale Gruppe aus seiner Fehlermeldung hinzu.</translation>
    </message>
    <message>
        <source>The project&apos;s folder is gone: %1</source>
        <translation>Der Ordner des Projekts ist nicht mehr da: %1</translation>
    </message>
    <message>
        <source>Its imports were not tested.</source>
        <translation>Seine Importe wurden nicht getestet.</translation>
    </message>
    <message>
        <source>If you have moved it, install the project into this environment again.</source>
        <translation>Falls Sie ihn verschoben haben, installieren Sie das Projekt erneut in diese Umgebung.</translation>
    </message>
    <message>
        <source>The project cannot work with any set that this GPU runs</source>
        <translation>Das Projekt funktioniert mit keinem Set, das auf dieser GPU läuft</translation>
    </message>
    <message>
        <source>%1 leads to %2, which needs %3. No such release runs here.</source>
        <extracomment>%1: a file and line; %2: a module; %3: a requirement, such as numpy&lt;2</extracomment>
        <translation>%1 führt zu %2, wofür %3 nötig ist. Keine solche Version läuft hier.</translation>
    </message>
    <message>
        <source>Change that code, look for a newer version of the project, or use the CPU or an older GPU.</source>
        <translation>Ändern Sie diesen Code, suchen Sie eine neuere Version des Projekts oder nutzen Sie die CPU oder eine ältere GPU.</translation>
    </message>
    <message>
        <source>The project needs an older set than this environment can hold</source>
        <translation>Das Projekt braucht ein älteres Set, als diese Umgebung aufnehmen kann</translation>
    </message>
    <message>
        <source>%1 leads to %2, which needs %3. That needs another Python.</source>
        <extracomment>%1: a file and line; %2: a module; %3: a requirement, such as numpy&lt;2</extracomment>
        <translation>%1 führt zu %2, wofür %3 nötig ist. Das braucht ein anderes Python.</translation>
    </message>
    <message>
        <source>Install the project into a new environment, with %3 as one more package.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>Installieren Sie das Projekt in eine neue Umgebung, mit %3 als weiterem Paket.</translation>
    </message>
    <message>
        <source>Gearcheck could not install %1</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>Gearcheck konnte %1 nicht installieren</translation>
    </message>
    <message>
        <source>The environment is as it was before that try. The evidence has the details.</source>
        <translation>Die Umgebung ist wie vor diesem Versuch. Die Einzelheiten stehen in den Belegen.</translation>
    </message>
    <message>
        <source>%1 is not used</source>
        <extracomment>%1: a file</extracomment>
        <translation>%1 wird nicht verwendet</translation>
    </message>
    <message>
        <source>It is damaged, larger than 16 MB, or names no versions.</source>
        <translation>Die Datei ist beschädigt, größer als 16 MB oder nennt keine Versionen.</translation>
    </message>
    <message>
        <source>To get the project&apos;s own versions, restore that file.</source>
        <translation>Stellen Sie diese Datei wieder her, um die Versionen des Projekts zu erhalten.</translation>
    </message>
    <message>
        <source>Later releases lack a name that the project imports here.</source>
        <translation>Späteren Versionen fehlt ein Name, den das Projekt hier importiert.</translation>
    </message>
    <message>
        <source>Close the program, and run the commands.</source>
        <translation>Schließen Sie das Programm und führen Sie die Befehle aus.</translation>
    </message>
    <message>
        <source>The commands install %1 for CUDA %2.</source>
        <extracomment>%1: a list of packages; %2: a CUDA version</extracomment>
        <translation>Die Befehle installieren %1 für CUDA %2.</translation>
    </message>
    <message>
        <source>The log does not name the GPU, so a recent one is assumed. For a GTX, add the output of nvidia-smi to the log first.</source>
        <translation>Das Protokoll nennt die GPU nicht, daher wird eine neuere angenommen. Ergänzen Sie bei einer GTX das Protokoll zuerst um die Ausgabe von nvidia-smi.</translation>
    </message>
    <message>
        <source>The log does not show which Python ran. Use the terminal and the environment in which you start the program.</source>
        <translation>Das Protokoll zeigt nicht, welches Python lief. Verwenden Sie das Terminal und die Umgebung, in denen Sie das Programm starten.</translation>
    </message>
    <message>
        <source>%1 has its own Python, which a plain “pip” does not reach.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 hat ein eigenes Python, das ein einfaches „pip“ nicht erreicht.</translation>
    </message>
    <message>
        <source>%1 has its own Python. Run the commands in its folder.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 hat ein eigenes Python. Führen Sie die Befehle im Ordner der Anwendung aus.</translation>
    </message>
    <message>
        <source>The commands are for the Command Prompt.</source>
        <translation>Die Befehle gelten für die Eingabeaufforderung.</translation>
    </message>
    <message>
        <source>The commands are for PowerShell.</source>
        <translation>Die Befehle gelten für PowerShell.</translation>
    </message>
    <message>
        <source>You can also start %1 with %2.</source>
        <extracomment>%1: an application; %2: a command-line option</extracomment>
        <translation>Sie können %1 auch mit %2 starten.</translation>
    </message>
    <message>
        <source>To run on the CPU, start %1 with %2.</source>
        <extracomment>%1: an application; %2: a command-line option</extracomment>
        <translation>Um auf der CPU zu rechnen, starten Sie %1 mit %2.</translation>
    </message>
    <message>
        <source>For the exact fix, run the command and add its output to the log.</source>
        <translation>Für die genaue Lösung führen Sie den Befehl aus und ergänzen Sie das Protokoll um seine Ausgabe.</translation>
    </message>
    <message>
        <source>Close the program, and install %1.</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>Schließen Sie das Programm und installieren Sie %1.</translation>
    </message>
    <message>
        <source>The error comes from %1, which does not fit a package that it uses. Upgrade %1.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Der Fehler kommt von %1, das nicht zu einem Paket passt, das es verwendet. Aktualisieren Sie %1.</translation>
    </message>
    <message>
        <source>The error comes from %1, not from PyTorch. Programs run without it, so uninstall it.</source>
        <translation>Der Fehler kommt von %1, nicht von PyTorch. Programme laufen auch ohne dieses Paket, deinstallieren Sie es also.</translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2, and PyTorch was not. Both need the same CUDA.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 wurde für CUDA %2 gebaut, PyTorch aber nicht. Beide brauchen dasselbe CUDA.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s wheel with this library, and put its folder on the library path. Do not rename libraries or download single DLLs.</source>
        <translation>Installieren Sie das Wheel von NVIDIA mit dieser Bibliothek und nehmen Sie ihren Ordner in den Bibliothekspfad auf. Benennen Sie keine Bibliotheken um und laden Sie keine einzelnen DLLs herunter.</translation>
    </message>
    <message>
        <source>PyTorch has this library. Put its folder on the PATH.</source>
        <translation>PyTorch enthält diese Bibliothek. Nehmen Sie ihren Ordner in den PATH auf.</translation>
    </message>
    <message>
        <source>The program must call onnxruntime.preload_dlls() or import torch before it loads a model.</source>
        <translation>Das Programm muss onnxruntime.preload_dlls() aufrufen oder import torch ausführen, bevor es ein Modell lädt.</translation>
    </message>
    <message>
        <source>nvcc is CUDA %1, and PyTorch was built with CUDA %2. Install the CUDA %2 toolkit and point CUDA_HOME at it, or change PyTorch to CUDA %1.</source>
        <translation>nvcc gehört zu CUDA %1, und PyTorch wurde mit CUDA %2 gebaut. Installieren Sie das Toolkit von CUDA %2 und setzen Sie CUDA_HOME auf dessen Ordner, oder stellen Sie PyTorch auf CUDA %1 um.</translation>
    </message>
    <message>
        <source>Then repeat your install with --no-build-isolation, so that the build finds these packages.</source>
        <translation>Wiederholen Sie dann Ihre Installation mit --no-build-isolation, damit diese Pakete beim Bauen gefunden werden.</translation>
    </message>
    <message>
        <source>An embedded Python lacks the folders include and libs, which compilers need. Copy them into it from a full Python of the same version. They are not the folder Lib.</source>
        <translation>Einem eingebetteten Python fehlen die Ordner include und libs, die Compiler brauchen. Kopieren Sie sie aus einem vollständigen Python derselben Version hinein. Der Ordner Lib ist damit nicht gemeint.</translation>
    </message>
    <message>
        <source>Triton&apos;s own package is for Linux. On Windows, use the triton-windows that matches PyTorch.</source>
        <translation>Tritons eigenes Paket ist für Linux. Verwenden Sie unter Windows die Version von triton-windows, die zu PyTorch passt.</translation>
    </message>
    <message>
        <source>This is usual after sleep. Stop the programs that use the GPU and reload the module nvidia_uvm, or restart the computer.</source>
        <translation>Das kommt nach dem Energiesparmodus häufig vor. Beenden Sie die Programme, die die GPU nutzen, und laden Sie das Modul nvidia_uvm neu, oder starten Sie den Computer neu.</translation>
    </message>
    <message>
        <source>%1 is an AMD GPU, so CUDA and NVIDIA&apos;s driver do not work with it. Most Radeon RX 6000 and later run PyTorch&apos;s ROCm build: see https://rocm.docs.amd.com.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 ist eine AMD-GPU, daher funktionieren CUDA und der NVIDIA-Treiber damit nicht. Auf den meisten Radeon ab RX 6000 läuft der ROCm-Build von PyTorch: siehe https://rocm.docs.amd.com.</translation>
    </message>
    <message>
        <source>%1 is an Intel GPU, so CUDA and NVIDIA&apos;s driver do not work with it. It runs PyTorch&apos;s XPU build, in programs that support “xpu”.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 ist eine Intel-GPU, daher funktionieren CUDA und der NVIDIA-Treiber damit nicht. Auf ihr läuft der XPU-Build von PyTorch, in Programmen, die „xpu“ unterstützen.</translation>
    </message>
    <message>
        <source>%1 is Intel&apos;s integrated graphics, so CUDA and NVIDIA&apos;s driver do not work with it. Run the program on the CPU.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 ist die integrierte Grafik von Intel, daher funktionieren CUDA und der NVIDIA-Treiber damit nicht. Führen Sie das Programm auf der CPU aus.</translation>
    </message>
    <message>
        <source>If this laptop also has an NVIDIA GPU, turn off its eco or integrated-only mode.</source>
        <translation>Falls dieser Laptop auch eine NVIDIA-GPU hat, schalten Sie den Eco-Modus oder den Modus für nur integrierte Grafik aus.</translation>
    </message>
    <message>
        <source>If that does not help, import torch before PyQt and other packages, or go back to PyTorch 2.8.</source>
        <translation>Falls das nicht hilft, importieren Sie torch vor PyQt und anderen Paketen oder kehren Sie zu PyTorch 2.8 zurück.</translation>
    </message>
    <message>
        <source>Then delete Triton&apos;s caches: .triton/cache in your home folder, and torchinductor in the temporary folder.</source>
        <translation>Löschen Sie dann die Caches von Triton: .triton/cache in Ihrem Benutzerordner und torchinductor im temporären Ordner.</translation>
    </message>
    <message>
        <source>The project&apos;s own CUDA operators were not compiled. Install it again, with --no-build-isolation, once CUDA_HOME is set.</source>
        <translation>Die eigenen CUDA-Operatoren des Projekts wurden nicht kompiliert. Installieren Sie es mit --no-build-isolation erneut, sobald CUDA_HOME gesetzt ist.</translation>
    </message>
    <message>
        <source>A Mac has no CUDA. Choose the device “mps” or “cpu” in the program, and leave out packages that need CUDA.</source>
        <translation>Ein Mac hat kein CUDA. Wählen Sie im Programm das Gerät „mps“ oder „cpu“ und lassen Sie Pakete weg, die CUDA brauchen.</translation>
    </message>
    <message>
        <source>On Windows, take PyTorch from AMD&apos;s own index, or the program&apos;s AMD download: see %1.</source>
        <extracomment>%1: a URL</extracomment>
        <translation>Nehmen Sie unter Windows PyTorch aus AMDs eigenem Index oder den AMD-Download des Programms: siehe %1.</translation>
    </message>
    <message>
        <source>Set HSA_OVERRIDE_GFX_VERSION to 10.3.0 for a Radeon RX 6000, or to 11.0.0 for an RX 7000.</source>
        <translation>Setzen Sie HSA_OVERRIDE_GFX_VERSION für eine Radeon RX 6000 auf 10.3.0 oder für eine RX 7000 auf 11.0.0.</translation>
    </message>
    <message>
        <source>The command is for Debian and Ubuntu.</source>
        <translation>Der Befehl gilt für Debian und Ubuntu.</translation>
    </message>
    <message>
        <source>Run the command as administrator.</source>
        <translation>Führen Sie den Befehl als Administrator aus.</translation>
    </message>
    <message>
        <source>Ready-made wheels of %1 are at %2. Take the one built for this Python, PyTorch and CUDA.</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>Fertige Wheels von %1 gibt es unter %2. Nehmen Sie dasjenige, das für dieses Python, PyTorch und CUDA gebaut wurde.</translation>
    </message>
    <message>
        <source>Most programs also run without %1, if you choose the attention “sdpa”.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Die meisten Programme laufen auch ohne %1, wenn Sie als Attention „sdpa“ wählen.</translation>
    </message>
    <message>
        <source>Or uninstall %1, if you do not need it.</source>
        <translation>Oder deinstallieren Sie %1, falls Sie es nicht brauchen.</translation>
    </message>
    <message>
        <source>This attention needs an Ampere GPU (RTX 30) or later. Turn it off, or choose “sdpa” or “eager”.</source>
        <translation>Diese Attention braucht eine Ampere-GPU (RTX 30) oder eine neuere. Schalten Sie sie aus oder wählen Sie „sdpa“ oder „eager“.</translation>
    </message>
    <message>
        <source>Triton must match PyTorch: 3.2 goes with PyTorch 2.6, 3.3 with 2.7, 3.4 with 2.8, and so on.</source>
        <translation>Triton muss zu PyTorch passen: 3.2 gehört zu PyTorch 2.6, 3.3 zu 2.7, 3.4 zu 2.8 und so weiter.</translation>
    </message>
    <message>
        <source>These Triton kernels need a newer GPU, usually Ampere (RTX 30) or later. Turn off torch.compile or the program&apos;s own kernels.</source>
        <translation>Diese Triton-Kernel brauchen eine neuere GPU, meist ab Ampere (RTX 30). Schalten Sie torch.compile oder die eigenen Kernel des Programms aus.</translation>
    </message>
    <message>
        <source>Before the RTX 40 series, Triton cannot compile fp8_e4m3fn. Choose fp8_e5m2, or turn off torch.compile.</source>
        <translation>Für GPUs vor der Serie RTX 40 kann Triton fp8_e4m3fn nicht kompilieren. Wählen Sie fp8_e5m2 oder schalten Sie torch.compile aus.</translation>
    </message>
    <message>
        <source>This GPU or build cannot compute with %1. Choose %2 as the program&apos;s dtype or compute type.</source>
        <extracomment>%1, %2: data types, such as float16</extracomment>
        <translation>Diese GPU oder dieser Build kann nicht mit %1 rechnen. Wählen Sie im Programm %2 als dtype oder Rechentyp (compute type).</translation>
    </message>
    <message>
        <source>The GPU or its driver lacks a CUDA feature, usually cudaMallocAsync or expandable_segments. Turn that off, or update the driver.</source>
        <translation>Der GPU oder ihrem Treiber fehlt eine CUDA-Funktion, meist cudaMallocAsync oder expandable_segments. Schalten Sie diese aus oder aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
        <source>Half precision fails with this GPU or model. If the error names the VAE, start with --no-half-vae.</source>
        <translation>Halbe Genauigkeit schlägt mit dieser GPU oder diesem Modell fehl. Falls der Fehler den VAE nennt, starten Sie mit --no-half-vae.</translation>
    </message>
    <message>
        <source>For faster-whisper and WhisperX: ctranslate2 needs cuDNN 8 up to 4.4.0 and cuDNN 9 from 4.5, and PyTorch brings cuDNN 9 from 2.4 on.</source>
        <translation>Für faster-whisper und WhisperX: ctranslate2 braucht bis 4.4.0 cuDNN 8 und ab 4.5 cuDNN 9, und PyTorch bringt ab 2.4 cuDNN 9 mit.</translation>
    </message>
    <message>
        <source>torchcodec needs FFmpeg&apos;s shared libraries (on Windows a “shared” build on the PATH), and must match PyTorch. PyTorch and torchaudio 2.8 work without it.</source>
        <translation>torchcodec braucht die dynamischen Bibliotheken von FFmpeg (unter Windows einen „shared“-Build im PATH) und muss zu PyTorch passen. PyTorch und torchaudio 2.8 kommen ohne torchcodec aus.</translation>
    </message>
    <message>
        <source>torchvision 0.17 removed functional_tensor. In the file that imports it (in basicsr, degradations.py), you can write torchvision.transforms.functional instead.</source>
        <translation>torchvision 0.17 hat functional_tensor entfernt. In der Datei, die es importiert (bei basicsr degradations.py), können Sie stattdessen torchvision.transforms.functional schreiben.</translation>
    </message>
    <message>
        <source>In code that you can change, write float, int, bool or object in place of np.float and the like.</source>
        <translation>Schreiben Sie in Code, den Sie ändern können, float, int, bool oder object statt np.float und Ähnlichem.</translation>
    </message>
    <message>
        <source>The program was written for Keras 2, and TensorFlow brings Keras 3 from 2.16 on. Install the tf-keras of TensorFlow&apos;s version.</source>
        <translation>Das Programm wurde für Keras 2 geschrieben, und TensorFlow bringt ab 2.16 Keras 3 mit. Installieren Sie tf-keras in derselben Version wie TensorFlow.</translation>
    </message>
    <message>
        <source>Close the program, and upgrade %1.</source>
        <translation>Schließen Sie das Programm und aktualisieren Sie %1.</translation>
    </message>
    <message>
        <source>%1 and %2 do not fit each other. Upgrade both together.</source>
        <translation>%1 und %2 passen nicht zueinander. Aktualisieren Sie beide zusammen.</translation>
    </message>
    <message>
        <source>If the project&apos;s requirements name a version of %1, install that one instead.</source>
        <translation>Falls die Anforderungen des Projekts eine Version von %1 nennen, installieren Sie stattdessen diese.</translation>
    </message>
    <message>
        <source>Close the program, and reinstall %1.</source>
        <translation>Schließen Sie das Programm und installieren Sie %1 neu.</translation>
    </message>
    <message>
        <source>Then repeat your install.</source>
        <translation>Wiederholen Sie dann Ihre Installation.</translation>
    </message>
    <message>
        <source>Repeat your command with %1.</source>
        <extracomment>%1: a command-line option</extracomment>
        <translation>Wiederholen Sie Ihren Befehl mit %1.</translation>
    </message>
    <message>
        <source>Install %1 instead, and change the name in the requirements too.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Installieren Sie stattdessen %1 und ändern Sie den Namen auch in den Anforderungen.</translation>
    </message>
    <message>
        <source>Use a 64-bit Python %1: make a new environment with it, and install the program there.</source>
        <translation>Verwenden Sie ein Python %1 mit 64 Bit: Erstellen Sie damit eine neue Umgebung und installieren Sie das Programm dort.</translation>
    </message>
    <message>
        <source>%1 needs Python 3.10. Install it, set PYTHON to it in the start script, and rename the folder venv so that a new one is made.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 braucht Python 3.10. Installieren Sie es, setzen Sie PYTHON im Startskript darauf und benennen Sie den Ordner venv um, damit ein neuer erstellt wird.</translation>
    </message>
    <message>
        <source>The wheel&apos;s name must match this Python and system: cp311 is for Python 3.11, win_amd64 for Windows. The command shows the version.</source>
        <translation>Der Name des Wheels muss zu diesem Python und System passen: cp311 steht für Python 3.11, win_amd64 für Windows. Der Befehl zeigt die Version.</translation>
    </message>
    <message>
        <source>PyTorch for Windows lacks libuv. Set USE_LIBUV=0. If that is not enough, start the script with python instead of torchrun, or use WSL2.</source>
        <translation>PyTorch für Windows enthält kein libuv. Setzen Sie USE_LIBUV=0. Falls das nicht reicht, starten Sie das Skript mit python statt mit torchrun oder verwenden Sie WSL2.</translation>
    </message>
    <message>
        <source>NCCL is for Linux only. Choose the backend “gloo”, run on one GPU without torchrun, or use WSL2.</source>
        <translation>NCCL gibt es nur für Linux. Wählen Sie das Backend „gloo“, rechnen Sie ohne torchrun auf einer einzigen GPU oder verwenden Sie WSL2.</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s C++ Build Tools. Then work in the “x64 Native Tools Command Prompt”, which puts cl.exe on the PATH.</source>
        <translation>Installieren Sie die C++ Build Tools von Microsoft. Arbeiten Sie dann im „x64 Native Tools Command Prompt“, der cl.exe in den PATH aufnimmt.</translation>
    </message>
    <message>
        <source>Visual Studio 2022 from 17.10 on needs CUDA 12.4 or later. For an earlier CUDA, install the 2019 Build Tools (MSVC v142), and work in their x64 prompt.</source>
        <translation>Visual Studio 2022 braucht ab 17.10 CUDA 12.4 oder neuer. Installieren Sie für ein älteres CUDA die Build Tools 2019 (MSVC v142) und arbeiten Sie in deren x64-Eingabeaufforderung.</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit of PyTorch&apos;s CUDA version from https://developer.nvidia.com/cuda-toolkit-archive, and point CUDA_HOME at it.</source>
        <translation>Installieren Sie das CUDA-Toolkit in der CUDA-Version von PyTorch von https://developer.nvidia.com/cuda-toolkit-archive und setzen Sie CUDA_HOME auf dessen Ordner.</translation>
    </message>
    <message>
        <source>This nvcc is older than the GPU. The RTX 40 series needs CUDA 11.8 or later, and the RTX 50 series 12.8. Install such a toolkit, and point CUDA_HOME at it.</source>
        <translation>Dieses nvcc ist älter als die GPU. Die Serie RTX 40 braucht mindestens CUDA 11.8, die Serie RTX 50 mindestens 12.8. Installieren Sie ein solches Toolkit und setzen Sie CUDA_HOME auf dessen Ordner.</translation>
    </message>
    <message>
        <source>Install cuda-nvcc or the CUDA toolkit, and set XLA_FLAGS=--xla_gpu_cuda_data_dir= to the folder that holds nvvm/libdevice.</source>
        <translation>Installieren Sie cuda-nvcc oder das CUDA-Toolkit und setzen Sie XLA_FLAGS=--xla_gpu_cuda_data_dir= auf den Ordner, der nvvm/libdevice enthält.</translation>
    </message>
    <message>
        <source>The compilers used up the memory. Build with fewer jobs, or take a ready-made wheel.</source>
        <translation>Die Compiler haben den Speicher aufgebraucht. Bauen Sie mit weniger parallelen Jobs oder nehmen Sie ein fertiges Wheel.</translation>
    </message>
    <message>
        <source>Enlarge Windows&apos; page file (virtual memory) on a disk with free space. Use fewer workers (num_workers=0), and close other programs.</source>
        <translation>Vergrößern Sie die Auslagerungsdatei von Windows (virtueller Speicher) auf einem Laufwerk mit freiem Platz. Verwenden Sie weniger Worker-Prozesse (num_workers=0) und schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>Start the container with --ipc=host or a larger --shm-size, or use fewer workers (num_workers=0).</source>
        <translation>Starten Sie den Container mit --ipc=host oder einem größeren Wert für --shm-size, oder verwenden Sie weniger Worker-Prozesse (num_workers=0).</translation>
    </message>
    <message>
        <source>The KV cache does not fit. Lower --max-model-len, raise --gpu-memory-utilization, or take a quantized model.</source>
        <translation>Der KV-Cache passt nicht in den Speicher. Verringern Sie --max-model-len, erhöhen Sie --gpu-memory-utilization oder nehmen Sie ein quantisiertes Modell.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, or lower --gpu-memory-utilization.</source>
        <translation>Schließen Sie andere Programme, die die GPU nutzen, oder verringern Sie --gpu-memory-utilization.</translation>
    </message>
    <message>
        <source>Put fewer layers on the GPU (n_gpu_layers, num_gpu), shorten the context, or take a smaller quantization.</source>
        <translation>Legen Sie weniger Schichten auf die GPU (n_gpu_layers, num_gpu), verkürzen Sie den Kontext oder nehmen Sie eine kleinere Quantisierung.</translation>
    </message>
    <message>
        <source>A container or job must be given the GPU: --gpus all for Docker, --nv for Apptainer and Singularity, --gres=gpu:1 for Slurm.</source>
        <translation>Einem Container oder Job muss die GPU zugewiesen werden: --gpus all bei Docker, --nv bei Apptainer und Singularity, --gres=gpu:1 bei Slurm.</translation>
    </message>
    <message>
        <source>The index or mirror refuses the download. Choose PyPI itself or another mirror, in the program&apos;s settings or with --index-url.</source>
        <translation>Der Index oder Spiegelserver verweigert den Download. Wählen Sie PyPI selbst oder einen anderen Spiegelserver, in den Einstellungen des Programms oder mit --index-url.</translation>
    </message>
    <message>
        <source>The model&apos;s file is incomplete, or is a web page or Git LFS pointer. Download it again, and compare its size.</source>
        <translation>Die Datei des Modells ist unvollständig, oder sie ist eine Webseite oder ein Zeiger von Git LFS. Laden Sie sie erneut herunter und vergleichen Sie ihre Größe.</translation>
    </message>
    <message>
        <source>Install the %1 that belongs to this PyTorch, from the same index.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Installieren Sie die Version von %1, die zu diesem PyTorch gehört, aus demselben Index.</translation>
    </message>
    <message>
        <source>The failing kernel is an extension&apos;s, not PyTorch&apos;s. Rebuild that extension with TORCH_CUDA_ARCH_LIST set to the GPU&apos;s compute capability, and with --no-build-isolation and --no-cache-dir.</source>
        <translation>Der fehlschlagende Kernel gehört zu einer Erweiterung, nicht zu PyTorch. Setzen Sie TORCH_CUDA_ARCH_LIST auf die Compute Capability der GPU und bauen Sie diese Erweiterung mit --no-build-isolation und --no-cache-dir neu.</translation>
    </message>
    <message>
        <source>An AMD or Intel GPU needs a ROCm, XPU or DirectML build instead.</source>
        <translation>Eine GPU von AMD oder Intel braucht stattdessen einen Build für ROCm, XPU oder DirectML.</translation>
    </message>
    <message>
        <source>Update the program or its plug-in, and install its requirements.txt again.</source>
        <translation>Aktualisieren Sie das Programm oder sein Plug-in und installieren Sie dessen requirements.txt erneut.</translation>
    </message>
    <message>
        <source>The program expects another release of %1. Upgrade %1 for a recent program, and downgrade %1 for an old one.</source>
        <translation>Das Programm erwartet eine andere Version von %1. Aktualisieren Sie %1 für ein neueres Programm, und wechseln Sie für ein altes zu einer älteren Version von %1.</translation>
    </message>
    <message>
        <source>If that does not help, downgrade %1.</source>
        <translation>Falls das nicht hilft, wechseln Sie zu einer älteren Version von %1.</translation>
    </message>
    <message>
        <source>If more is missing, install the program&apos;s requirements.txt.</source>
        <translation>Falls noch mehr fehlt, installieren Sie die requirements.txt des Programms.</translation>
    </message>
    <message>
        <source>A Jetson needs NVIDIA&apos;s own builds for its JetPack, not the usual ones: see https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform.</source>
        <translation>Ein Jetson braucht NVIDIAs eigene Builds für sein JetPack, nicht die üblichen: siehe https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform.</translation>
    </message>
    <message>
        <source>From GCC 13 on, this code needs “#include &lt;cstdint&gt;”. Add that line to the failing file, or build with an older GCC.</source>
        <translation>Ab GCC 13 braucht dieser Code „#include &lt;cstdint&gt;“. Ergänzen Sie diese Zeile in der Datei, die den Fehler auslöst, oder bauen Sie mit einem älteren GCC.</translation>
    </message>
    <message>
        <source>Another package may have loaded its own copy first, often of OpenMP. Import torch before the other packages.</source>
        <translation>Vielleicht hat ein anderes Paket zuerst seine eigene Kopie geladen, oft von OpenMP. Importieren Sie torch vor den anderen Paketen.</translation>
    </message>
    <message>
        <source>The RTX 50 series needs Triton 3.3 or later. Upgrade triton (on Windows triton-windows) together with PyTorch.</source>
        <translation>Die Serie RTX 50 braucht Triton 3.3 oder neuer. Aktualisieren Sie triton (unter Windows triton-windows) zusammen mit PyTorch.</translation>
    </message>
    <message>
        <source>Install the TensorRT that this release names and put its lib folder on the PATH or LD_LIBRARY_PATH, or choose the provider “cuda” instead.</source>
        <translation>Installieren Sie das TensorRT, das diese Version nennt, und nehmen Sie seinen Ordner lib in PATH oder LD_LIBRARY_PATH auf, oder wählen Sie stattdessen den Provider „cuda“.</translation>
    </message>
    <message>
        <source>“mim install” picks that wheel. Otherwise build from source with --no-build-isolation.</source>
        <translation>„mim install“ wählt dieses Wheel aus. Bauen Sie andernfalls mit --no-build-isolation aus dem Quellcode.</translation>
    </message>
    <message>
        <source>If PyTorch is a CPU build, install its CUDA build first, from an index such as https://download.pytorch.org/whl/cu128.</source>
        <translation>Falls PyTorch ein CPU-Build ist, installieren Sie zuerst seinen CUDA-Build, aus einem Index wie https://download.pytorch.org/whl/cu128.</translation>
    </message>
    <message>
        <source>Intel&apos;s extension needs libuv and the oneAPI runtime (setvars.bat). PyTorch&apos;s own build at https://download.pytorch.org/whl/xpu brings what it needs.</source>
        <translation>Die Erweiterung von Intel braucht libuv und die oneAPI-Laufzeitumgebung (setvars.bat). PyTorchs eigener Build unter https://download.pytorch.org/whl/xpu bringt mit, was er braucht.</translation>
    </message>
    <message>
        <source>The library path is LD_LIBRARY_PATH on Linux, and PATH on Windows.</source>
        <translation>Der Bibliothekspfad ist unter Linux LD_LIBRARY_PATH und unter Windows PATH.</translation>
    </message>
    <message>
        <source>Accept the model&apos;s terms on its page, and log in with “hf auth login” or set HF_TOKEN.</source>
        <translation>Akzeptieren Sie die Bedingungen des Modells auf seiner Seite, und melden Sie sich mit „hf auth login“ an oder setzen Sie HF_TOKEN.</translation>
    </message>
    <message>
        <source>An RTX 50 needs PyTorch from https://download.pytorch.org/whl/cu128 or later, and a GTX 900 or 10 from https://download.pytorch.org/whl/cu126 or earlier.</source>
        <translation>Eine RTX 50 braucht PyTorch von https://download.pytorch.org/whl/cu128 oder neuer, eine GTX 900 oder 10 von https://download.pytorch.org/whl/cu126 oder älter.</translation>
    </message>
    <message>
        <source>The extension was written for an older PyTorch. Take its latest source, or the PyTorch that it names. THC/THC.h needs torch&lt;1.11.</source>
        <translation>Die Erweiterung wurde für ein älteres PyTorch geschrieben. Nehmen Sie ihren neuesten Quellcode oder das PyTorch, das sie nennt. THC/THC.h braucht torch&lt;1.11.</translation>
    </message>
    <message>
        <source>This nvcc no longer builds for that architecture. Remove it from TORCH_CUDA_ARCH_LIST or the build script, or use an older CUDA toolkit.</source>
        <translation>Dieses nvcc baut nicht mehr für diese Architektur. Entfernen Sie sie aus TORCH_CUDA_ARCH_LIST oder dem Build-Skript, oder verwenden Sie ein älteres CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>Import the failing package first, or put the library that the error names into LD_PRELOAD.</source>
        <translation>Importieren Sie das fehlschlagende Paket zuerst oder tragen Sie die Bibliothek, die der Fehler nennt, in LD_PRELOAD ein.</translation>
    </message>
    <message>
        <source>Use the start method “spawn”, or num_workers=0. For vLLM, set VLLM_WORKER_MULTIPROC_METHOD=spawn.</source>
        <translation>Verwenden Sie die Startmethode „spawn“ oder num_workers=0. Setzen Sie für vLLM VLLM_WORKER_MULTIPROC_METHOD=spawn.</translation>
    </message>
    <message>
        <source>Start at most one process for each GPU (--nproc_per_node), and give each its own with torch.cuda.set_device().</source>
        <translation>Starten Sie höchstens einen Prozess pro GPU (--nproc_per_node) und weisen Sie jedem mit torch.cuda.set_device() seine eigene zu.</translation>
    </message>
    <message>
        <source>Or take a later release of the package, which has a ready-made wheel, or install Rust with rustup.</source>
        <translation>Oder nehmen Sie eine neuere Version des Pakets, die ein fertiges Wheel hat, oder installieren Sie Rust mit rustup.</translation>
    </message>
    <message>
        <source>In Docker, update Docker Desktop or the NVIDIA Container Toolkit first.</source>
        <translation>Aktualisieren Sie bei Docker zuerst Docker Desktop oder das NVIDIA Container Toolkit.</translation>
    </message>
    <message>
        <source>A package could not be compiled. Take a ready-made wheel or an older Python, or install the C++ build tools and CMake.</source>
        <translation>Ein Paket ließ sich nicht kompilieren. Nehmen Sie ein fertiges Wheel oder ein älteres Python, oder installieren Sie CMake und die Build-Werkzeuge für C++.</translation>
    </message>
    <message>
        <source>To build where no GPU is visible, set TORCH_CUDA_ARCH_LIST to the GPU&apos;s compute capability, such as 8.6.</source>
        <translation>Um dort zu bauen, wo keine GPU sichtbar ist, setzen Sie TORCH_CUDA_ARCH_LIST auf die Compute Capability der GPU, etwa 8.6.</translation>
    </message>
    <message>
        <source>Triton cannot compile its kernels</source>
        <translation>Triton kann seine Kernel nicht kompilieren</translation>
    </message>
    <message>
        <source>It needs the folders include and libs, which this embedded Python lacks.</source>
        <translation>Es braucht die Ordner include und libs, die diesem eingebetteten Python fehlen.</translation>
    </message>
    <message>
        <source>Let Gearcheck add them.</source>
        <translation>Lassen Sie Gearcheck sie hinzufügen.</translation>
    </message>
    <message>
        <source>Nothing is broken here, so ignore these lines. If the program failed, paste the whole output, down to the last line.</source>
        <translation>Hier ist nichts defekt, ignorieren Sie diese Zeilen also. Wenn das Programm fehlschlug, fügen Sie die ganze Ausgabe bis zur letzten Zeile ein.</translation>
    </message>
    <message>
        <source>The program sees no AMD GPU</source>
        <translation>Das Programm sieht keine AMD-GPU</translation>
    </message>
    <message>
        <source>ROCm may lack access to the GPU, or this build may not support it.</source>
        <translation>Vielleicht hat ROCm keinen Zugriff auf die GPU, oder dieser Build unterstützt sie nicht.</translation>
    </message>
    <message>
        <source>On Linux, add your user to the groups render and video, and log in again. Give a container /dev/kfd and /dev/dri. Do not install NVIDIA&apos;s driver or CUDA.</source>
        <translation>Fügen Sie unter Linux Ihren Benutzer den Gruppen render und video hinzu und melden Sie sich neu an. Geben Sie einem Container /dev/kfd und /dev/dri. Installieren Sie weder den NVIDIA-Treiber noch CUDA.</translation>
    </message>
    <message>
        <source>%2 is too new for this program</source>
        <extracomment>%2: a package</extracomment>
        <translation>%2 ist zu neu für dieses Programm</translation>
    </message>
    <message>
        <source>The program uses %1, which %2 %3 removed.</source>
        <extracomment>%1: a function or other name; %2: a package; %3: its version</extracomment>
        <translation>Das Programm verwendet %1, das in %2 %3 entfernt wurde.</translation>
    </message>
    <message>
        <source>Install a release of %2 before %3, or update the program.</source>
        <translation>Installieren Sie eine Version von %2 vor %3 oder aktualisieren Sie das Programm.</translation>
    </message>
    <message>
        <source>%2 is too old for this program</source>
        <extracomment>%2: a package</extracomment>
        <translation>%2 ist zu alt für dieses Programm</translation>
    </message>
    <message>
        <source>The program uses %1, which came with %2 %3.</source>
        <extracomment>%1: a function or other name; %2: a package; %3: its version</extracomment>
        <translation>Das Programm verwendet %1, das mit %2 %3 hinzukam.</translation>
    </message>
    <message>
        <source>Install %2 %3 or later.</source>
        <extracomment>%2: a package; %3: a version</extracomment>
        <translation>Installieren Sie %2 %3 oder neuer.</translation>
    </message>
    <message>
        <source>%1 does not fit this release of %2</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%1 passt nicht zu dieser Version von %2</translation>
    </message>
    <message>
        <source>It uses a name that this release does not have.</source>
        <translation>Es verwendet einen Namen, den es in dieser Version nicht gibt.</translation>
    </message>
    <message>
        <source>Upgrade %1. If that does not help, install the release of %2 that %1 was written for, usually an older one.</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>Aktualisieren Sie %1. Falls das nicht hilft, installieren Sie die Version von %2, für die %1 geschrieben wurde, meist eine ältere.</translation>
    </message>
    <message>
        <source>The requested version of %1 does not fit another package</source>
        <translation>Die verlangte Version von %1 passt nicht zu einem anderen Paket</translation>
    </message>
    <message>
        <source>Change the pin of %1 in the requirements to %1%2, or remove it. Do not force the install with --no-deps.</source>
        <extracomment>%1: a package; %2: a range of versions, such as &lt;2</extracomment>
        <translation>Ändern Sie die festgelegte Version von %1 in den Anforderungen zu %1%2 oder entfernen Sie die Festlegung. Erzwingen Sie die Installation nicht mit --no-deps.</translation>
    </message>
    <message>
        <source>This Python was built without %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>Dieses Python wurde ohne %1 gebaut</translation>
    </message>
    <message>
        <source>A system library was missing when it was compiled. pip cannot add that part.</source>
        <translation>Beim Kompilieren fehlte eine Systembibliothek. pip kann diesen Teil nicht ergänzen.</translation>
    </message>
    <message>
        <source>Install the development packages, then build that Python again, or use your system&apos;s Python. Then make a new environment.</source>
        <translation>Installieren Sie die Entwicklungspakete und bauen Sie dieses Python dann neu, oder verwenden Sie das Python Ihres Systems. Erstellen Sie danach eine neue Umgebung.</translation>
    </message>
    <message>
        <source>%1 is not installed on this system</source>
        <translation>%1 ist auf diesem System nicht installiert</translation>
    </message>
    <message>
        <source>A package needs it, and pip does not bring it.</source>
        <translation>Ein Paket braucht es, und pip bringt es nicht mit.</translation>
    </message>
    <message>
        <source>Install it with your system&apos;s package manager, then open a new terminal.</source>
        <translation>Installieren Sie es mit der Paketverwaltung Ihres Systems und öffnen Sie dann ein neues Terminal.</translation>
    </message>
    <message>
        <source>The program needs the setting %1</source>
        <extracomment>%1: a setting, as NAME=VALUE</extracomment>
        <translation>Das Programm braucht die Einstellung %1</translation>
    </message>
    <message>
        <source>It fails on this computer with the default.</source>
        <translation>Mit dem Standardwert schlägt es auf diesem Computer fehl.</translation>
    </message>
    <message>
        <source>Set the environment variable %1.</source>
        <translation>Setzen Sie die Umgebungsvariable %1.</translation>
    </message>
    <message>
        <source>Activate the right environment and install the package that provides %1 with “python -m pip install”, using the Python that runs your program.</source>
        <extracomment>%1: a module</extracomment>
        <translation>Aktivieren Sie die richtige Umgebung und installieren Sie das Paket, das %1 bereitstellt, mit „python -m pip install“, und zwar mit dem Python, das Ihr Programm ausführt.</translation>
    </message>
    <message>
        <source>%1 would undo a part of this change</source>
        <translation>%1 würde einen Teil dieser Änderung rückgängig machen</translation>
    </message>
    <message>
        <source>Its launcher installs packages by itself.</source>
        <translation>Sein Startprogramm installiert selbstständig Pakete.</translation>
    </message>
    <message>
        <source>Turn that off before you start it.</source>
        <translation>Schalten Sie das aus, bevor Sie es starten.</translation>
    </message>
    <message>
        <source>This Python gets the folders include and libs</source>
        <translation>Dieses Python erhält die Ordner include und libs</translation>
    </message>
    <message>
        <source>Triton needs them. They come from conda-forge&apos;s Python of the same version.</source>
        <translation>Triton braucht sie. Sie stammen aus dem Python derselben Version von conda-forge.</translation>
    </message>
    <message>
        <source>Nothing is needed. Undo removes them too.</source>
        <translation>Sie müssen nichts tun. Beim Rückgängigmachen werden auch diese Ordner entfernt.</translation>
    </message>
    <message>
        <source>That build needs NVIDIA driver %1 or later.</source>
        <translation>Dieser Build braucht den NVIDIA-Treiber %1 oder neuer.</translation>
    </message>
    <message>
        <source>Then go on in the same terminal window. To keep the setting, put that line into the script that starts the program.</source>
        <translation>Machen Sie dann im selben Terminalfenster weiter. Damit die Einstellung erhalten bleibt, tragen Sie diese Zeile in das Startskript des Programms ein.</translation>
    </message>
    <message>
        <source>The program&apos;s start options are in the file %1.</source>
        <translation>Die Startoptionen des Programms stehen in der Datei %1.</translation>
    </message>
    <message>
        <source>%1 reinstalls its own version of %2 at each start. To stop that, start it with %3.</source>
        <extracomment>%1: an application; %2: a list of packages; %3: a command-line option</extracomment>
        <translation>%1 stellt bei jedem Start seine eigene Version von %2 wieder her. Um das zu verhindern, starten Sie es mit %3.</translation>
    </message>
    <message>
        <source>%1 reinstalls its own version of %2 at each start. To stop that, change the version in the file %3 too.</source>
        <extracomment>%1: an application; %2: a list of packages; %3: a file</extracomment>
        <translation>%1 stellt bei jedem Start seine eigene Version von %2 wieder her. Um das zu verhindern, ändern Sie die Version auch in seiner Datei %3.</translation>
    </message>
    <message>
        <source>The commands above apply to this too.</source>
        <translation>Die Befehle oben gelten auch hierfür.</translation>
    </message>
    <message>
        <source>The failing code is in %1, so another release of %1 may work too.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Der fehlschlagende Code liegt in %1, daher kann auch eine andere Version von %1 helfen.</translation>
    </message>
    <message>
        <source>The error comes from %1, not from the framework. That package needs a build made for this PyTorch and this GPU.</source>
        <translation>Der Fehler kommt von %1, nicht vom Framework. Nötig ist sein Build für dieses PyTorch und diese GPU.</translation>
    </message>
    <message>
        <source>From PyTorch 2.6 on, torch.load() refuses files that can run code (weights_only). Turn that check off only for a model that you trust, or update the program.</source>
        <translation>Ab PyTorch 2.6 lehnt torch.load() Dateien ab, die Code ausführen können (weights_only). Heben Sie das nur für ein Modell auf, dem Sie vertrauen, oder aktualisieren Sie das Programm.</translation>
    </message>
    <message>
        <source>This ROCm build has no code for this Radeon, but the code for a related chip usually runs on it. Do not install NVIDIA&apos;s driver or CUDA.</source>
        <translation>Dieser ROCm-Build hat keinen Code für diese Radeon, aber der eines verwandten Chips läuft meist. Installieren Sie weder den NVIDIA-Treiber noch CUDA.</translation>
    </message>
    <message>
        <source>That package index has no PyTorch for this Python. Use the index of a later CUDA version, or Python 3.12.</source>
        <translation>Dieser Paketindex hat kein PyTorch für dieses Python. Nehmen Sie den Index einer neueren CUDA-Version oder Python 3.12.</translation>
    </message>
    <message>
        <source>Take the package from the same ROCm or XPU index as before, since PyPI&apos;s build is not for this GPU.</source>
        <translation>Nehmen Sie das Paket aus demselben ROCm- oder XPU-Index wie zuvor, denn der Build von PyPI ist nicht für diese GPU gedacht.</translation>
    </message>
    <message>
        <source>The library&apos;s folder is %1 in site-packages. Add it to LD_LIBRARY_PATH, or on Windows to PATH.</source>
        <extracomment>%1: a folder</extracomment>
        <translation>Der Ordner der Bibliothek ist %1 in site-packages. Nehmen Sie ihn in LD_LIBRARY_PATH auf, unter Windows in PATH.</translation>
    </message>
    <message>
        <source>Python 3.10 to 3.12 suit most projects. The command shows which version you have.</source>
        <translation>Python 3.10 bis 3.12 passt zu den meisten Projekten. Der Befehl zeigt, welche Version Sie haben.</translation>
    </message>
    <message>
        <source>Then activate the new environment with “source .venv/bin/activate”.</source>
        <translation>Aktivieren Sie dann die neue Umgebung mit „source .venv/bin/activate“.</translation>
    </message>
    <message>
        <source>The launcher, such as torchrun, belongs to another Python. Put the environment&apos;s bin folder first on the PATH, or use “python -m torch.distributed.run”.</source>
        <translation>Das Startprogramm, etwa torchrun, gehört zu einem anderen Python. Setzen Sie den Ordner bin der Umgebung an den Anfang des PATH oder verwenden Sie „python -m torch.distributed.run“.</translation>
    </message>
    <message>
        <source>The last release that uses the GPU on Windows without WSL2 is tensorflow 2.10, with Python 3.10, CUDA 11.2 and cuDNN 8.1.</source>
        <translation>Die letzte Version, die die GPU unter Windows ohne WSL2 nutzt, ist tensorflow 2.10, mit Python 3.10, CUDA 11.2 und cuDNN 8.1.</translation>
    </message>
    <message>
        <source>Visual Studio lacks CUDA&apos;s integration. Copy the files in the CUDA toolkit&apos;s folder extras/visual_studio_integration/MSBuildExtensions into Visual Studio&apos;s folder BuildCustomizations.</source>
        <translation>Visual Studio fehlt die CUDA-Integration. Kopieren Sie die Dateien aus dem Ordner extras/visual_studio_integration/MSBuildExtensions des CUDA-Toolkits in den Ordner BuildCustomizations von Visual Studio.</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit&apos;s development libraries (cudart, cublas, curand), and add their folder to LIBRARY_PATH. For -lcuda, add the toolkit&apos;s “stubs” folder.</source>
        <translation>Installieren Sie die Entwicklungsbibliotheken des CUDA-Toolkits (cudart, cublas, curand) und nehmen Sie ihren Ordner in LIBRARY_PATH auf. Ergänzen Sie für -lcuda den Ordner „stubs“ des Toolkits.</translation>
    </message>
    <message>
        <source>Set PIP_CERT, SSL_CERT_FILE and REQUESTS_CA_BUNDLE to the path of the certificate&apos;s file.</source>
        <translation>Geben Sie die Datei des Zertifikats in PIP_CERT, SSL_CERT_FILE und REQUESTS_CA_BUNDLE an.</translation>
    </message>
    <message>
        <source>A repository that Automatic1111 downloads is gone. Use the copy that Automatic1111&apos;s maintainer keeps, or switch to Automatic1111&apos;s dev branch.</source>
        <translation>Ein Repository, das Automatic1111 herunterlädt, gibt es nicht mehr. Verwenden Sie die Kopie des Maintainers von Automatic1111 oder den Branch dev von Automatic1111.</translation>
    </message>
    <message>
        <source>If the list that the command prints lacks compute capability %1, install a PyTorch build that has it. Otherwise rebuild the program&apos;s extension with TORCH_CUDA_ARCH_LIST=%1.</source>
        <translation>Falls in der Liste, die der Befehl ausgibt, Compute Capability %1 fehlt, installieren Sie einen PyTorch-Build, der sie enthält. Bauen Sie andernfalls die Erweiterung des Programms mit TORCH_CUDA_ARCH_LIST=%1 neu.</translation>
    </message>
    <message>
        <source>DirectML is a slower alternative, and needs the package torch-directml.</source>
        <translation>DirectML ist eine langsamere Alternative und braucht das Paket torch-directml.</translation>
    </message>
    <message>
        <source>If the missing module is a part of the project, start from the project&apos;s folder, or install that part with “pip install -e”.</source>
        <translation>Falls das fehlende Modul ein Teil des Projekts ist, starten Sie aus dem Ordner des Projekts oder installieren Sie diesen Teil mit „pip install -e“.</translation>
    </message>
    <message>
        <source>%1 is tied to one version of PyTorch, so take another release or container image of %1.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 ist an ein bestimmtes PyTorch gebunden. Nehmen Sie daher eine andere Version oder ein anderes Container-Image von %1.</translation>
    </message>
    <message>
        <source>Or unset the SOCKS proxy (ALL_PROXY). You may have to do that first, for pip itself to work.</source>
        <translation>Oder entfernen Sie die Einstellung für den SOCKS-Proxy (ALL_PROXY). Das kann schon vorher nötig sein, damit pip selbst funktioniert.</translation>
    </message>
    <message>
        <source>The program ran on the CPU. With an NVIDIA GPU, install PyTorch&apos;s CUDA build. Otherwise choose float32 (--no-half).</source>
        <translation>Das Programm lief auf der CPU. Installieren Sie bei einer NVIDIA-GPU den CUDA-Build von PyTorch. Wählen Sie andernfalls float32 (--no-half).</translation>
    </message>
    <message>
        <source>Install a build of it for this GPU, or rebuild it on this computer.</source>
        <translation>Installieren Sie davon einen Build für diese GPU oder bauen Sie es auf diesem Computer neu.</translation>
    </message>
    <message>
        <source>This %1 was built for newer GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Dieses %1 wurde für neuere GPUs gebaut</translation>
    </message>
    <message>
        <source>Let Gearcheck install the build that runs on this GPU.</source>
        <translation>Lassen Sie Gearcheck den Build installieren, der auf dieser GPU läuft.</translation>
    </message>
    <message>
        <source>This %1 was built for older GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Dieses %1 wurde für ältere GPUs gebaut</translation>
    </message>
    <message>
        <source>This %1 cannot use a GPU</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Dieses %1 kann keine GPU nutzen</translation>
    </message>
    <message>
        <source>It is the CPU-only build, so the %2 stays idle.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>Es ist der reine CPU-Build, die %2 bleibt also ungenutzt.</translation>
    </message>
    <message>
        <source>%1 runs on the CPU here</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1 läuft hier auf der CPU</translation>
    </message>
    <message>
        <source>That is often intended, where another framework in the environment does the work on the %2.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>Das ist oft Absicht, wenn ein anderes Framework in der Umgebung die Arbeit auf der %2 übernimmt.</translation>
    </message>
    <message>
        <source>If this one should use the GPU too, let Gearcheck install its CUDA build.</source>
        <translation>Soll auch dieses die GPU nutzen, lassen Sie Gearcheck seinen CUDA-Build installieren.</translation>
    </message>
    <message>
        <source>This %1 has no build for GPUs on Windows</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Dieses %1 hat unter Windows keinen Build für GPUs</translation>
    </message>
    <message>
        <source>Its makers publish only a CPU build for Windows, so the %2 stays idle. No toolkit changes that.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>Die Entwickler bieten für Windows nur einen CPU-Build an, die %2 bleibt also ungenutzt. Daran ändert auch kein Toolkit etwas.</translation>
    </message>
    <message>
        <source>Set it up in WSL2, where the Linux build uses the GPU.</source>
        <translation>Richten Sie es in WSL2 ein. Dort nutzt der Linux-Build die GPU.</translation>
    </message>
    <message>
        <source>The cuDNN that %1 loads was built for newer GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Das cuDNN, das %1 lädt, wurde für neuere GPUs gebaut</translation>
    </message>
    <message>
        <source>It is known to fail on this system, with the error in the evidence.</source>
        <translation>Er scheitert auf diesem System bekanntermaßen, und zwar mit der Meldung in den Belegen.</translation>
    </message>
    <message>
        <source>It works on other GPUs. The evidence has the error with which it fails on this one.</source>
        <translation>Auf anderen GPUs funktioniert es. In den Belegen steht die Meldung, mit der es auf dieser scheitert.</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether %1 is intact</source>
        <translation>Gearcheck konnte nicht feststellen, ob %1 in Ordnung ist</translation>
    </message>
    <message>
        <source>It was compiled for other GPUs, so its own functions fail although %1 works.</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Es wurde für andere GPUs kompiliert. Seine eigenen Funktionen scheitern daher, obwohl %1 funktioniert.</translation>
    </message>
    <message>
        <source>It was compiled for other GPUs, so it cannot use this one.</source>
        <translation>Es wurde für andere GPUs kompiliert und kann diese daher nicht nutzen.</translation>
    </message>
    <message>
        <source>Install a release of it that supports this GPU.</source>
        <translation>Installieren Sie eine Version davon, die diese GPU unterstützt.</translation>
    </message>
    <message>
        <source>It chooses its library by PyTorch&apos;s CUDA. Unless this release can take another, it does not use the GPU.</source>
        <translation>Es wählt seine Bibliothek nach dem CUDA von PyTorch. Kann diese Version keine andere nehmen, nutzt es die GPU nicht.</translation>
    </message>
    <message>
        <source>That part is optional, and does not fit this framework or GPU.</source>
        <translation>Dieser Teil ist optional und passt nicht zu diesem Framework oder dieser GPU.</translation>
    </message>
    <message>
        <source>It uses the GPU, but functions that need %2 fail.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Es nutzt die GPU, aber Funktionen, die %2 brauchen, scheitern.</translation>
    </message>
    <message>
        <source>ptxas %2 does not know this GPU, so compiling is slow or fails.</source>
        <translation>ptxas %2 kennt diese GPU nicht. Das Kompilieren ist daher langsam oder scheitert.</translation>
    </message>
    <message>
        <source>ptxas %2 no longer compiles for this GPU, so compiled computations fail.</source>
        <translation>ptxas %2 kompiliert nicht mehr für diese GPU, daher scheitern kompilierte Berechnungen.</translation>
    </message>
    <message>
        <source>Its files opened slowly, so the packages in the evidence were not judged against the GPU.</source>
        <translation>Die Dateien ließen sich nur langsam öffnen, daher wurde bei den Paketen in den Belegen nicht geprüft, ob sie zur GPU passen.</translation>
    </message>
    <message>
        <source>The longest path has a length of %2, and programs cannot open a path of more than 259 characters.</source>
        <translation>Der längste Pfad hat die Länge %2, Programme können aber nur Pfade bis 259 Zeichen öffnen.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found</source>
        <translation>Es wurde keine NVIDIA-GPU gefunden</translation>
    </message>
    <message>
        <source>Frameworks still run here, on the CPU, but more slowly.</source>
        <translation>Frameworks laufen hier trotzdem, auf der CPU, nur langsamer.</translation>
    </message>
    <message>
        <source>On a laptop that has an NVIDIA GPU, turn off its eco or integrated-only graphics mode and check again.</source>
        <translation>Falls dies ein Laptop mit NVIDIA-GPU ist, schalten Sie den Eco-Modus oder den Modus für nur integrierte Grafik aus und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether there is an NVIDIA GPU</source>
        <translation>Gearcheck konnte nicht feststellen, ob eine NVIDIA-GPU vorhanden ist</translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install its driver from https://www.nvidia.com/drivers and check again.</source>
        <translation>Falls dieser Computer eine NVIDIA-GPU hat, installieren Sie ihren Treiber von https://www.nvidia.com/drivers und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES is set to “%2”, which leaves no GPU visible.</source>
        <translation>Die Variable CUDA_VISIBLE_DEVICES steht auf „%2“. Damit bleibt keine GPU sichtbar.</translation>
    </message>
    <message>
        <source>Without a working driver to ask, it cannot tell which builds run on this GPU.</source>
        <translation>Ohne einen funktionierenden Treiber lässt sich nicht feststellen, welche Builds auf dieser GPU laufen.</translation>
    </message>
    <message>
        <source>The GPU is there, but programs cannot use it without NVIDIA&apos;s driver.</source>
        <translation>Die GPU ist da, aber ohne den Treiber von NVIDIA können Programme sie nicht nutzen.</translation>
    </message>
    <message>
        <source>The last drivers for this GPU are those of the %3 series.</source>
        <extracomment>%3: a driver series, such as 580</extracomment>
        <translation>Die letzten Treiber für diese GPU sind die der Reihe %3.</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, enable the GPU and reinstall the driver.</source>
        <translation>Starten Sie den Computer neu. Hilft das nicht, aktivieren Sie die GPU und installieren Sie den Treiber neu.</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for it, so it could not tell whether the GPU works.</source>
        <translation>Gearcheck hat vergeblich auf ihn gewartet und konnte daher nicht feststellen, ob die GPU funktioniert.</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether the GPU works.</source>
        <translation>Gearcheck konnte nicht feststellen, ob die GPU funktioniert.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is running, but gives programs no GPU</source>
        <translation>Der NVIDIA-Treiber läuft, gibt Programmen aber keine GPU</translation>
    </message>
    <message>
        <source>It lists a GPU, yet CUDA finds none. Access to /dev/nvidia*, or a limit set by a container or a job scheduler, can cause that.</source>
        <translation>Er listet eine GPU auf, doch CUDA findet keine. Das kann an den Zugriffsrechten für /dev/nvidia* liegen oder an einer Beschränkung durch einen Container oder Job-Scheduler.</translation>
    </message>
    <message>
        <source>Ask for a GPU in your job or container, or ask the administrator for access to the GPU.</source>
        <translation>Fordern Sie für Ihren Job oder Container eine GPU an oder bitten Sie den Administrator um Zugriff auf die GPU.</translation>
    </message>
    <message>
        <source>MIG is on, and the GPU has no instance</source>
        <translation>MIG ist eingeschaltet, und die GPU hat keine Instanz</translation>
    </message>
    <message>
        <source>In MIG mode programs use instances of the GPU, and none is there for this one.</source>
        <translation>Im MIG-Modus nutzen Programme Instanzen der GPU, und für dieses gibt es keine.</translation>
    </message>
    <message>
        <source>On a server whose GPUs are joined by NVSwitch, CUDA does not start without that service.</source>
        <translation>Auf einem Server, dessen GPUs über NVSwitch verbunden sind, startet CUDA ohne diesen Dienst nicht.</translation>
    </message>
    <message>
        <source>CUDA works, but nvidia-smi fails, and so may programs that use several GPUs.</source>
        <translation>CUDA funktioniert, aber nvidia-smi scheitert, und vielleicht auch Programme, die mehrere GPUs nutzen.</translation>
    </message>
    <message>
        <source>The “stubs” folder is only meant for building programs. Libraries that open libcuda.so get the stand-in, which has no GPU.</source>
        <translation>Der Ordner „stubs“ ist nur zum Bauen von Programmen gedacht. Bibliotheken, die libcuda.so öffnen, bekommen den Platzhalter, und der kennt keine GPU.</translation>
    </message>
    <message>
        <source>WSL uses the driver that Windows has. One installed inside it is loaded instead, and cannot reach the GPU.</source>
        <translation>WSL verwendet den Treiber von Windows. Stattdessen wird aber einer geladen, der in WSL installiert ist und die GPU nicht erreichen kann.</translation>
    </message>
    <message>
        <source>Windows&apos; driver wins for now, but a change to the library path would load this one, which cannot reach the GPU.</source>
        <translation>Noch hat der Windows-Treiber Vorrang. Nach einer Änderung am Bibliothekspfad würde aber dieser geladen, und er kann die GPU nicht erreichen.</translation>
    </message>
    <message>
        <source>The computer has the GPU, but the driver&apos;s files are not in the container.</source>
        <translation>Der Computer hat die GPU, aber die Dateien des Treibers sind nicht im Container.</translation>
    </message>
    <message>
        <source>This Linux runs on WSL1, which has no GPU</source>
        <translation>Dieses Linux läuft unter WSL1, und dort gibt es keine GPU</translation>
    </message>
    <message>
        <source>Only WSL2 passes the GPU through.</source>
        <translation>Nur WSL2 reicht die GPU durch.</translation>
    </message>
    <message>
        <source>This computer seems to have no NVIDIA GPU</source>
        <translation>Dieser Computer hat anscheinend keine NVIDIA-GPU</translation>
    </message>
    <message>
        <source>The program wants CUDA, which runs only on NVIDIA GPUs, and the log shows none.</source>
        <translation>Das Programm verlangt CUDA, das nur auf NVIDIA-GPUs läuft, und das Protokoll zeigt keine.</translation>
    </message>
    <message>
        <source>Run the program in its CPU mode, or on a computer with an NVIDIA GPU. Installing CUDA does not help without one.</source>
        <translation>Starten Sie das Programm im CPU-Modus oder auf einem Computer mit NVIDIA-GPU. Ohne GPU hilft es nicht, CUDA zu installieren.</translation>
    </message>
    <message>
        <source>The program sees no NVIDIA GPU</source>
        <translation>Das Programm sieht keine NVIDIA-GPU</translation>
    </message>
    <message>
        <source>The GPU may be hidden from it, or there may be no GPU or no working driver.</source>
        <translation>Vielleicht ist die GPU für das Programm unsichtbar, oder es gibt keine GPU oder keinen funktionierenden Treiber.</translation>
    </message>
    <message>
        <source>Run nvidia-smi in the same place. If it lists a GPU, remove the variable CUDA_VISIBLE_DEVICES and try again.</source>
        <translation>Führen Sie an derselben Stelle nvidia-smi aus. Zeigt es eine GPU an, entfernen Sie die Variable CUDA_VISIBLE_DEVICES und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The GPU is hidden from the program</source>
        <translation>Die GPU ist für das Programm unsichtbar</translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES names no GPU that exists here. The first GPU has the number 0.</source>
        <translation>Die Variable CUDA_VISIBLE_DEVICES nennt keine GPU, die es hier gibt. Die erste GPU hat die Nummer 0.</translation>
    </message>
    <message>
        <source>The container has no access to the GPU</source>
        <translation>Der Container hat keinen Zugriff auf die GPU</translation>
    </message>
    <message>
        <source>A container sees a GPU only when it is passed in.</source>
        <translation>Ein Container sieht eine GPU nur, wenn sie an ihn durchgereicht wird.</translation>
    </message>
    <message>
        <source>This build was made for newer GPUs</source>
        <translation>Dieser Build ist für neuere GPUs gemacht</translation>
    </message>
    <message>
        <source>It holds no code that this GPU can run.</source>
        <translation>Er enthält keinen Code, den diese GPU ausführen kann.</translation>
    </message>
    <message>
        <source>Install an earlier release, or a build for an earlier CUDA, that still supports the GPU. A newer driver does not help.</source>
        <translation>Installieren Sie eine ältere Version oder einen Build für ein älteres CUDA, womit die GPU noch unterstützt wird. Ein neuerer Treiber hilft nicht.</translation>
    </message>
    <message>
        <source>The GPU is newer than this build</source>
        <translation>Die GPU ist neuer als dieser Build</translation>
    </message>
    <message>
        <source>The build holds no code that this GPU can run.</source>
        <translation>Der Build enthält keinen Code, den diese GPU ausführen kann.</translation>
    </message>
    <message>
        <source>This build has no code for the GPU</source>
        <translation>Dieser Build hat keinen Code für die GPU</translation>
    </message>
    <message>
        <source>The GPU is either older or newer than the GPUs that the build was made for.</source>
        <translation>Die GPU ist entweder älter oder neuer als die GPUs, für die der Build gemacht ist.</translation>
    </message>
    <message>
        <source>Add the output of nvidia-smi to find out which, then install a build that supports the GPU. Reinstalling the same build does not help.</source>
        <translation>Fügen Sie die Ausgabe von nvidia-smi hinzu, um das zu klären, und installieren Sie dann einen Build, der die GPU unterstützt. Denselben Build neu zu installieren, hilft nicht.</translation>
    </message>
    <message>
        <source>The GPU is too old for a feature that the program uses</source>
        <translation>Die GPU ist zu alt für eine Funktion, die das Programm verwendet</translation>
    </message>
    <message>
        <source>Features such as FlashAttention, bfloat16 and Triton need newer GPUs.</source>
        <translation>Funktionen wie FlashAttention, bfloat16 und Triton brauchen neuere GPUs.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory</source>
        <translation>Der GPU ist der Speicher ausgegangen</translation>
    </message>
    <message>
        <source>The work needs more memory than the GPU has free.</source>
        <translation>Die Aufgabe braucht mehr Speicher, als auf der GPU frei ist.</translation>
    </message>
    <message>
        <source>Use a smaller batch or model, and close other programs that use the GPU. A smaller data set does not help.</source>
        <translation>Verwenden Sie einen kleineren Batch oder ein kleineres Modell und schließen Sie andere Programme, die die GPU nutzen. Ein kleinerer Datensatz hilft nicht.</translation>
    </message>
    <message>
        <source>The GPU has probably run out of memory</source>
        <translation>Der GPU ist wahrscheinlich der Speicher ausgegangen</translation>
    </message>
    <message>
        <source>A CUDA library could not start. Most often the GPU&apos;s memory was already taken.</source>
        <translation>Eine CUDA-Bibliothek konnte nicht starten. Meist war dann der Speicher der GPU schon belegt.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU and try a smaller batch. In TensorFlow, set TF_FORCE_GPU_ALLOW_GROWTH=true. Try this before you reinstall anything.</source>
        <translation>Schließen Sie andere Programme, die die GPU nutzen, und versuchen Sie einen kleineren Batch. Setzen Sie für TensorFlow TF_FORCE_GPU_ALLOW_GROWTH=true. Probieren Sie das, bevor Sie etwas neu installieren.</translation>
    </message>
    <message>
        <source>This is about its main memory, not the GPU&apos;s.</source>
        <translation>Gemeint ist sein Arbeitsspeicher, nicht der Speicher der GPU.</translation>
    </message>
    <message>
        <source>The GPU is not taking work</source>
        <translation>Die GPU nimmt keine Aufgaben an</translation>
    </message>
    <message>
        <source>Programs cannot use an NVIDIA GPU without its driver.</source>
        <translation>Ohne ihren Treiber können Programme eine NVIDIA-GPU nicht nutzen.</translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install the driver from https://www.nvidia.com/drivers or from your system&apos;s packages, then restart. The CUDA toolkit is no substitute.</source>
        <translation>Falls dieser Computer eine NVIDIA-GPU hat, installieren Sie den Treiber von https://www.nvidia.com/drivers oder aus den Paketen Ihres Systems und starten Sie dann neu. Das CUDA-Toolkit ist kein Ersatz dafür.</translation>
    </message>
    <message>
        <source>That is expected on a computer without an NVIDIA GPU.</source>
        <translation>Auf einem Computer ohne NVIDIA-GPU ist das normal.</translation>
    </message>
    <message>
        <source>Enrol the driver&apos;s signing key, turn off nouveau or enable the GPU, as the lines show, then restart the computer.</source>
        <translation>Je nachdem, was die Zeilen zeigen: Registrieren Sie den Signaturschlüssel des Treibers, schalten Sie nouveau ab oder aktivieren Sie die GPU. Starten Sie dann den Computer neu.</translation>
    </message>
    <message>
        <source>This can follow sleep, an update or a crash of the GPU.</source>
        <translation>Das kann nach dem Energiesparmodus, einem Update oder einem Absturz der GPU vorkommen.</translation>
    </message>
    <message>
        <source>The GPU cannot be used without the CUDA library %1</source>
        <translation>Ohne die CUDA-Bibliothek %1 lässt sich die GPU nicht nutzen</translation>
    </message>
    <message>
        <source>The framework did not find it and carries on with the CPU. That is fine if you do not need the GPU.</source>
        <translation>Das Framework hat sie nicht gefunden und macht mit der CPU weiter. Das ist in Ordnung, wenn Sie die GPU nicht brauchen.</translation>
    </message>
    <message>
        <source>The GPU cannot be used without the cuDNN library %1</source>
        <translation>Ohne die cuDNN-Bibliothek %1 lässt sich die GPU nicht nutzen</translation>
    </message>
    <message>
        <source>Most often its version does not fit the framework. A GPU with no free memory has the same effect.</source>
        <translation>Meist passt seine Version nicht zum Framework. Eine GPU ohne freien Speicher hat dieselbe Folge.</translation>
    </message>
    <message>
        <source>The framework found a ptxas from an earlier CUDA than it or the GPU needs.</source>
        <translation>Das Framework hat ein ptxas aus einem älteren CUDA gefunden, als es selbst oder die GPU braucht.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembler ptxas is too old for the GPU</source>
        <translation>Der NVIDIA-Assembler ptxas ist zu alt für die GPU</translation>
    </message>
    <message>
        <source>It can use only the CPU, whatever GPU and driver there are.</source>
        <translation>Es kann nur die CPU nutzen, egal welche GPU und welcher Treiber vorhanden sind.</translation>
    </message>
    <message>
        <source>If the computer has an NVIDIA GPU, uninstall the package, then install its CUDA build with the Python that runs your program. Installing the CUDA toolkit does not help.</source>
        <translation>Falls der Computer eine NVIDIA-GPU hat, deinstallieren Sie das Paket und installieren Sie dann seinen CUDA-Build mit dem Python, das Ihr Programm ausführt. Das CUDA-Toolkit zu installieren, hilft nicht.</translation>
    </message>
    <message>
        <source>It offers only the CPU.</source>
        <translation>Es bietet nur die CPU an.</translation>
    </message>
    <message>
        <source>Use the full install command from the framework&apos;s website, with its URL or channel.</source>
        <translation>Verwenden Sie den vollständigen Installationsbefehl von der Website des Frameworks, samt URL oder Kanal.</translation>
    </message>
    <message>
        <source>%1 cannot use the GPU on Windows itself</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>%1 kann die GPU nicht direkt unter Windows nutzen</translation>
    </message>
    <message>
        <source>This TensorFlow probably cannot use the GPU on Windows itself</source>
        <translation>Dieses TensorFlow kann die GPU wahrscheinlich nicht direkt unter Windows nutzen</translation>
    </message>
    <message>
        <source>The CPU lacks instructions that this build needs</source>
        <translation>Der CPU fehlen Befehle, die dieser Build braucht</translation>
    </message>
    <message>
        <source>Ready-made builds use instructions such as AVX, which old CPUs and some virtual machines do not have.</source>
        <translation>Fertige Builds verwenden Befehlssätze wie AVX, die alten CPUs und manchen virtuellen Maschinen fehlen.</translation>
    </message>
    <message>
        <source>This Linux runs in WSL 1, which cannot use the GPU</source>
        <translation>Dieses Linux läuft unter WSL 1, das die GPU nicht nutzen kann</translation>
    </message>
    <message>
        <source>It uses data or a model on the wrong device, or asks for a GPU that is not there.</source>
        <translation>Es verwendet Daten oder ein Modell auf dem falschen Gerät oder verlangt eine GPU, die es nicht gibt.</translation>
    </message>
    <message>
        <source>Put the model and all its data on the same device. The first GPU has the number 0. Reinstalling does not help.</source>
        <translation>Legen Sie das Modell und all seine Daten auf dasselbe Gerät. Die erste GPU hat die Nummer 0. Eine Neuinstallation hilft nicht.</translation>
    </message>
    <message>
        <source>A check failed on the GPU, most often because a label or an index is out of range.</source>
        <translation>Auf der GPU ist eine Prüfung fehlgeschlagen. Meist liegt dann ein Label oder ein Index außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>Read the first failed assertion, or run once on the CPU for a clearer message. Do not reinstall CUDA.</source>
        <translation>Lesen Sie die erste fehlgeschlagene Assertion oder lassen Sie das Programm einmal auf der CPU laufen, um eine klarere Meldung zu erhalten. Installieren Sie CUDA nicht neu.</translation>
    </message>
    <message>
        <source>Both tests ran on mains power, and the driver reported no other work on the GPU.</source>
        <translation>Beide Tests liefen im Netzbetrieb, und der Treiber hat keine andere Last auf der GPU gemeldet.</translation>
    </message>
    <message>
        <source>“%1” no longer uses a GPU</source>
        <translation>„%1“ nutzt keine GPU mehr</translation>
    </message>
    <message>
        <source>It did when it last passed, and now runs on the CPU.</source>
        <translation>Beim letzten bestandenen Test tat die Umgebung das noch, jetzt läuft sie auf der CPU.</translation>
    </message>
    <message>
        <source>The GPU is older than every build that matches.</source>
        <translation>Die GPU ist für alle infrage kommenden Builds zu alt.</translation>
    </message>
    <message>
        <source>Use the CPU-only build.</source>
        <translation>Verwenden Sie den reinen CPU-Build.</translation>
    </message>
    <message>
        <source>The GPU is newer than every build that matches.</source>
        <translation>Die GPU ist für alle infrage kommenden Builds zu neu.</translation>
    </message>
    <message>
        <source>Use the CPU-only build until a newer release supports it.</source>
        <translation>Verwenden Sie den reinen CPU-Build, bis eine neuere Version die GPU unterstützt.</translation>
    </message>
    <message>
        <source>Gearcheck knows no builds for %1 CPUs</source>
        <extracomment>%1: an architecture, such as arm64</extracomment>
        <translation>Gearcheck kennt keine Builds für %1-CPUs</translation>
    </message>
    <message>
        <source>Follow the framework&apos;s own instructions for this CPU.</source>
        <translation>Folgen Sie der Anleitung des Frameworks für diese CPU.</translation>
    </message>
    <message>
        <source>It runs on this computer&apos;s other GPUs only.</source>
        <translation>Er läuft nur auf den anderen GPUs dieses Computers.</translation>
    </message>
    <message>
        <source>Make a separate environment for that GPU, by describing a computer that has only it.</source>
        <translation>Erstellen Sie für diese GPU eine eigene Umgebung, indem Sie einen Computer beschreiben, der nur diese GPU hat.</translation>
    </message>
    <message>
        <source>The evidence has the error with which it fails.</source>
        <translation>In den Belegen steht die Meldung, mit der es scheitert.</translation>
    </message>
    <message>
        <source>The GPU is newer than its catalog of %2, so it cannot tell which builds run on it.</source>
        <extracomment>%2: a date</extracomment>
        <translation>Die GPU ist neuer als der Katalog vom %2. Daher lässt sich nicht feststellen, welche Builds darauf laufen.</translation>
    </message>
    <message>
        <source>%1 has no build for the CPU</source>
        <translation>%1 hat keinen Build für die CPU</translation>
    </message>
    <message>
        <source>It computes on NVIDIA GPUs only.</source>
        <translation>Es rechnet nur auf NVIDIA-GPUs.</translation>
    </message>
    <message>
        <source>Leave it out, or plan for a machine with a GPU.</source>
        <translation>Lassen Sie es weg oder planen Sie für einen Computer mit GPU.</translation>
    </message>
    <message>
        <source>Give each its own environment, or run one of them on the CPU only.</source>
        <translation>Geben Sie jedem eine eigene Umgebung oder lassen Sie eines nur auf der CPU laufen.</translation>
    </message>
    <message>
        <source>On Windows, %1 cannot use a GPU</source>
        <translation>Unter Windows kann %1 keine GPU nutzen</translation>
    </message>
    <message>
        <source>The current releases have CUDA builds for Linux only. WSL2 is a Linux that runs inside Windows and shares its GPU.</source>
        <translation>Die aktuellen Versionen haben CUDA-Builds nur für Linux. WSL2 ist ein Linux, das in Windows läuft und dessen GPU mitbenutzt.</translation>
    </message>
    <message>
        <source>NVIDIA supports WSL2 on Pascal GPUs and later only.</source>
        <translation>NVIDIA unterstützt WSL2 erst auf GPUs ab der Pascal-Generation.</translation>
    </message>
    <message>
        <source>Try it, and turn to Linux itself or the CPU if the test fails.</source>
        <translation>Probieren Sie es aus. Scheitert der Test, weichen Sie auf ein eigenständiges Linux oder die CPU aus.</translation>
    </message>
    <message>
        <source>The catalog is out of date</source>
        <translation>Der Katalog ist veraltet</translation>
    </message>
    <message>
        <source>It dates from %2 (age in days: %1), and does not know later releases or GPUs.</source>
        <extracomment>%1: a count; %2: a date</extracomment>
        <translation>Er ist vom %2 (Alter in Tagen: %1) und kennt keine späteren Versionen oder GPUs.</translation>
    </message>
    <message>
        <source>After the install, correct that line of %1, or use a fork of it that has the correction.</source>
        <translation>Korrigieren Sie nach der Installation diese Zeile von %1 oder verwenden Sie einen Fork, in dem sie korrigiert ist.</translation>
    </message>
    <message>
        <source>No release of %1 that runs here uses a GPU on Windows</source>
        <translation>Keine Version von %1, die hier läuft, nutzt unter Windows eine GPU</translation>
    </message>
    <message>
        <source>Use WSL2, or the CPU.</source>
        <translation>Verwenden Sie WSL2 oder die CPU.</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for this GPU.</source>
        <extracomment>%1: a version</extracomment>
        <translation>Die neuere Version %1 hat keinen Build für diese GPU.</translation>
    </message>
    <message>
        <source>PyPI, or your mirror of it, has no build of the newer release %1 that runs here.</source>
        <translation>PyPI oder Ihr Spiegelserver hat von der neueren Version %1 keinen Build, der hier läuft.</translation>
    </message>
    <message>
        <source>It runs on the CPU and needs no graphics card.</source>
        <translation>Es läuft auf der CPU und braucht keine GPU.</translation>
    </message>
    <message>
        <source>The frameworks use the CPU. Gearcheck does not know whether the other packages need a GPU.</source>
        <translation>Die Frameworks nutzen die CPU. Gearcheck weiß nicht, ob die anderen Pakete eine GPU brauchen.</translation>
    </message>
    <message>
        <source>Gearcheck does not know whether these packages need a GPU.</source>
        <translation>Gearcheck weiß nicht, ob diese Pakete eine GPU brauchen.</translation>
    </message>
    <message>
        <source>This is a CUDA build, so the download is larger than the CPU-only one. It also runs on the CPU.</source>
        <translation>Dies ist ein CUDA-Build, der Download ist also größer als beim reinen CPU-Build. Er läuft auch auf der CPU.</translation>
    </message>
    <message>
        <source>cuDNN is kept below %1, which dropped this GPU.</source>
        <extracomment>%1: a version</extracomment>
        <translation>cuDNN bleibt unter Version %1, die diese GPU nicht mehr unterstützt.</translation>
    </message>
    <message>
        <source>The newer release %1 is reported to fail on this GPU.</source>
        <translation>Die neuere Version %1 scheitert Berichten zufolge auf dieser GPU.</translation>
    </message>
    <message>
        <source>The newer release %1 has no ready code for this GPU.</source>
        <translation>Die neuere Version %1 hat keinen fertigen Code für diese GPU.</translation>
    </message>
    <message>
        <source>On the GPU, with the Linux builds. It takes a Linux inside Windows: several gigabytes, and perhaps a restart.</source>
        <translation>Auf der GPU, mit den Linux-Builds. Dafür ist ein Linux in Windows nötig: mehrere Gigabyte und vielleicht ein Neustart.</translation>
    </message>
    <message>
        <source>On the GPU, with nothing else to set up. It is the last release for Windows, and gets no fixes.</source>
        <translation>Auf der GPU, ohne weitere Einrichtung. Es ist die letzte Version für Windows, und sie erhält keine Fehlerkorrekturen mehr.</translation>
    </message>
    <message>
        <source>With nothing else to set up. The GPU stays idle, so it is much slower.</source>
        <translation>Ohne weitere Einrichtung. Die GPU bleibt ungenutzt, es ist also viel langsamer.</translation>
    </message>
    <message>
        <source>It comes from a URL or folder, and may run its own build code.</source>
        <translation>Es kommt von einer URL oder aus einem Ordner und führt vielleicht eigenen Build-Code aus.</translation>
    </message>
    <message>
        <source>It is not a Python package, and the wheels bring what they need.</source>
        <translation>Es ist kein Python-Paket, und die Wheels bringen mit, was sie brauchen.</translation>
    </message>
    <message>
        <source>The evidence has its last output.</source>
        <translation>Seine letzten Ausgaben stehen in den Belegen.</translation>
    </message>
    <message>
        <source>It starts without them. They may be for optional features; the evidence has each error.</source>
        <translation>Zum Start braucht es sie nicht. Sie dienen vielleicht optionalen Funktionen; jeder Fehler steht in den Belegen.</translation>
    </message>
    <message>
        <source>That might have fixed the imports. %2</source>
        <extracomment>%2: a whole sentence</extracomment>
        <translation>Das hätte die Importe vielleicht repariert. %2</translation>
    </message>
    <message>
        <source>Undo any overclocking, restart the computer and test again. If it happens again, the GPU or its driver is faulty.</source>
        <translation>Nehmen Sie jede Übertaktung zurück, starten Sie den Computer neu und testen Sie erneut. Passiert es wieder, ist die GPU oder ihr Treiber defekt.</translation>
    </message>
    <message>
        <source>The evidence has the driver&apos;s own message.</source>
        <translation>Die Originalmeldung steht in den Belegen.</translation>
    </message>
    <message>
        <source>Close games and other programs that use the GPU, then test again.</source>
        <translation>Schließen Sie Spiele und andere Programme, die die GPU nutzen, und testen Sie dann erneut.</translation>
    </message>
    <message>
        <source>Use the CPU, or a newer GPU.</source>
        <translation>Verwenden Sie die CPU oder eine neuere GPU.</translation>
    </message>
    <message>
        <source>The computer is on battery, or another program is using the GPU. They are not compared with earlier ones.</source>
        <translation>Der Computer läuft im Akkubetrieb, oder ein anderes Programm nutzt die GPU. Die Werte werden nicht mit früheren verglichen.</translation>
    </message>
    <message>
        <source>%1 did not use the GPU for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 hat die GPU im Schritt „%2“ nicht genutzt</translation>
    </message>
    <message>
        <source>It fell back to the CPU without an error. Your programs would run, but slowly.</source>
        <translation>Es ist ohne Fehlermeldung auf die CPU ausgewichen. Ihre Programme würden laufen, aber langsam.</translation>
    </message>
    <message>
        <source>Python ended without an error of its own. The evidence has its last output.</source>
        <translation>Python wurde ohne eigene Fehlermeldung beendet. Seine letzten Ausgaben stehen in den Belegen.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, then test again.</source>
        <translation>Schließen Sie andere Programme, die die GPU nutzen, und testen Sie dann erneut.</translation>
    </message>
    <message>
        <source>A first compilation, a busy GPU or a battery can make it that slow, so Gearcheck could not tell whether it works.</source>
        <translation>Das erste Kompilieren, eine ausgelastete GPU oder der Akkubetrieb können es so stark bremsen. Gearcheck konnte daher nicht feststellen, ob es funktioniert.</translation>
    </message>
    <message>
        <source>%1 found no free memory on the GPU</source>
        <translation>%1 hat auf der GPU keinen freien Speicher gefunden</translation>
    </message>
    <message>
        <source>%1 found the GPU busy</source>
        <translation>%1 hat die GPU belegt vorgefunden</translation>
    </message>
    <message>
        <source>%1 uses the GPU only if a program helps it</source>
        <translation>%1 nutzt die GPU nur, wenn ein Programm nachhilft</translation>
    </message>
    <message>
        <source>%1 uses the GPU only with %2</source>
        <extracomment>%1: a framework; %2: a setting, as NAME=VALUE</extracomment>
        <translation>%1 nutzt die GPU nur mit %2</translation>
    </message>
    <message>
        <source>By default it takes most of the GPU&apos;s memory at once, and here it then fails.</source>
        <translation>Standardmäßig belegt es den Großteil des GPU-Speichers auf einmal, und hier scheitert es dann.</translation>
    </message>
    <message>
        <source>Set %2 among your environment variables, or close other programs that use the GPU.</source>
        <extracomment>%2: a setting, as NAME=VALUE</extracomment>
        <translation>Setzen Sie %2 in Ihren Umgebungsvariablen oder schließen Sie andere Programme, die die GPU nutzen.</translation>
    </message>
    <message>
        <source>It sets CUDA_VISIBLE_DEVICES, so that GPU was not tested.</source>
        <translation>Sie setzt CUDA_VISIBLE_DEVICES, daher wurde diese GPU nicht getestet.</translation>
    </message>
    <message>
        <source>This environment hides every GPU from %1</source>
        <translation>Diese Umgebung verbirgt alle GPUs vor %1</translation>
    </message>
    <message>
        <source>%1 cannot see the GPU</source>
        <translation>%1 sieht die GPU nicht</translation>
    </message>
    <message>
        <source>The driver lists a GPU, but this CUDA build did not find it.</source>
        <translation>Der Treiber meldet eine GPU, aber dieser CUDA-Build hat sie nicht gefunden.</translation>
    </message>
    <message>
        <source>This %1 has no code for the GPU</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>Dieses %1 hat keinen Code für die GPU</translation>
    </message>
    <message>
        <source>It found the GPU, but could not run on it.</source>
        <translation>Es hat die GPU gefunden, konnte aber nicht darauf laufen.</translation>
    </message>
    <message>
        <source>The packages of “%1” have changed since it worked</source>
        <translation>Die Pakete von „%1“ haben sich geändert, seit die Umgebung funktionierte</translation>
    </message>
    <message>
        <source>These are not as they were when it last passed its test: %2.</source>
        <extracomment>%2 lists packages.</extracomment>
        <translation>Diese sind nicht mehr wie beim letzten bestandenen Test: %2.</translation>
    </message>
    <message>
        <source>Go back to when it worked. That needs no network, and can be undone.</source>
        <translation>Kehren Sie zum funktionierenden Stand zurück. Das braucht kein Netzwerk und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Installing %1 may fix the project&apos;s imports.</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>Die Installation von %1 behebt vielleicht die Importfehler des Projekts.</translation>
    </message>
    <message>
        <source>The project&apos;s files stay on Windows</source>
        <translation>Die Dateien des Projekts bleiben unter Windows</translation>
    </message>
    <message>
        <source>Linux can use them in %1, but reads Windows&apos; drives much more slowly than its own.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Linux kann sie unter %1 nutzen, liest Windows-Laufwerke aber viel langsamer als die eigenen.</translation>
    </message>
    <message>
        <source>For large data sets, copy the project to %2 and set it up from there.</source>
        <extracomment>%2 is the Linux home folder, as Explorer shows it.</extracomment>
        <translation>Kopieren Sie das Projekt bei großen Datensätzen nach %2 und richten Sie es von dort aus ein.</translation>
    </message>
    <message>
        <source>WSL2 is Microsoft&apos;s way to run Linux inside Windows with your GPU, and %1 can use the GPU only there. It costs a download of about 1 GB and 3 GB of disk besides the packages, and perhaps one restart.</source>
        <translation>Mit WSL2 von Microsoft läuft Linux in Windows, samt Ihrer GPU, und nur dort kann %1 die GPU nutzen. Dafür sind zusätzlich zu den Paketen etwa 1 GB Download und 3 GB Speicherplatz nötig, und vielleicht ein Neustart.</translation>
    </message>
    <message>
        <source>This is Linux, where every framework can use the GPU as it is.</source>
        <translation>Dies ist Linux, hier kann jedes Framework die GPU ohne Weiteres nutzen.</translation>
    </message>
    <message>
        <source>WSL2 needs Windows 10 of 2020 or later, and the GPU needs version 21H2.</source>
        <translation>WSL2 braucht ein Windows 10 von 2020 oder neuer, und für die GPU ist Version 21H2 nötig.</translation>
    </message>
    <message>
        <source>Your Linux runs on WSL1, which cannot use the GPU</source>
        <translation>Ihr Linux läuft unter WSL1, das die GPU nicht nutzen kann</translation>
    </message>
    <message>
        <source>Gearcheck copies its Linux tools into your home folder there, and looks for the GPU.</source>
        <translation>Gearcheck kopiert seine Linux-Werkzeuge in Ihren dortigen Benutzerordner und sucht die GPU.</translation>
    </message>
    <message>
        <source>Linux does not see your GPU</source>
        <translation>Linux sieht Ihre GPU nicht</translation>
    </message>
    <message>
        <source>WSL takes the GPU from Windows&apos; driver, unless /etc/wsl.conf turns that off.</source>
        <translation>WSL übernimmt die GPU vom Windows-Treiber, sofern /etc/wsl.conf das nicht abschaltet.</translation>
    </message>
    <message>
        <source>It may hide your other GPUs from Linux too.</source>
        <translation>Dadurch sieht Linux vielleicht auch Ihre anderen GPUs nicht.</translation>
    </message>
    <message>
        <source>If the GPU allows it, an administrator can switch it with “nvidia-smi -dm 0” and a restart.</source>
        <translation>Wenn die GPU es zulässt, kann ein Administrator sie mit „nvidia-smi -dm 0“ und einem Neustart umstellen.</translation>
    </message>
    <message>
        <source>This Windows does not pass the GPU to WSL2</source>
        <translation>Dieses Windows reicht die GPU nicht an WSL2 durch</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The proxy “%1” in your settings is not a URL, and Gearcheck does not go round it.</source>
        <translation>Der Proxy „%1“ in Ihren Einstellungen ist keine URL, und Gearcheck umgeht ihn nicht.</translation>
    </message>
    <message>
        <source>Correct it. In a password, write / as %2F, ? as %3F and # as %23.</source>
        <translation>Korrigieren Sie die Angabe. Schreiben Sie in einem Passwort / als %2F, ? als %3F und # als %23.</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>ProjectReader</name>
    <message>
        <source>this is not a package that conda would read.</source>
        <translation>Das ist keine Paketangabe, die conda lesen könnte.</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, as in numpy=1.26, and name the copy.</source>
        <translation>Korrigieren Sie sie in einer Kopie der Datei, nach dem Muster numpy=1.26, und geben Sie die Kopie an.</translation>
    </message>
    <message>
        <source>this is not a conda environment file.</source>
        <translation>Das ist keine conda-Umgebungsdatei.</translation>
    </message>
    <message>
        <source>It needs a list under “dependencies:”.</source>
        <translation>Sie braucht eine Liste unter „dependencies:“.</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, and name the copy.</source>
        <translation>Korrigieren Sie das in einer Kopie der Datei und geben Sie die Kopie an.</translation>
    </message>
    <message>
        <source>this is not valid YAML.</source>
        <translation>Das ist kein gültiges YAML.</translation>
    </message>
    <message>
        <source>this is nested too deeply.</source>
        <translation>Das ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>Choose the project&apos;s top folder, or name its list of packages.</source>
        <translation>Wählen Sie den obersten Ordner des Projekts oder geben Sie seine Paketliste an.</translation>
    </message>
    <message>
        <source>%1 is larger than 4 MB.</source>
        <translation>%1 ist größer als 4 MB.</translation>
    </message>
    <message>
        <source>Name the project&apos;s list of packages.</source>
        <translation>Geben Sie die Paketliste des Projekts an.</translation>
    </message>
    <message>
        <source>Gearcheck cannot read the file %1</source>
        <translation>Gearcheck kann die Datei %1 nicht lesen</translation>
    </message>
    <message>
        <source>Check that it exists and that you may read it.</source>
        <translation>Prüfen Sie, ob die Datei existiert und ob Sie sie lesen dürfen.</translation>
    </message>
    <message>
        <source>Name a shorter list.</source>
        <translation>Geben Sie eine kürzere Liste an.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1: a file; %2: a line number; %3: a sentence on what is wrong there</extracomment>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>this is not valid TOML.</source>
        <translation>Das ist kein gültiges TOML.</translation>
    </message>
    <message>
        <source>this is not a requirement that pip would read.</source>
        <translation>Das ist keine Anforderung, die pip lesen könnte.</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, as in pillow&gt;=10, and name the copy.</source>
        <translation>Korrigieren Sie sie in einer Kopie der Datei, nach dem Muster pillow&gt;=10, und geben Sie die Kopie an.</translation>
    </message>
    <message>
        <source>Correct that line in a copy of the project.</source>
        <translation>Korrigieren Sie diese Zeile in einer Kopie des Projekts.</translation>
    </message>
    <message>
        <source>the file that it includes is not in the project.</source>
        <translation>Die hier eingebundene Datei liegt nicht im Projekt.</translation>
    </message>
    <message>
        <source>the files include each other in a loop.</source>
        <translation>Die Dateien binden sich gegenseitig im Kreis ein.</translation>
    </message>
    <message>
        <source>Gearcheck cannot read this selector.</source>
        <translation>Gearcheck kann diesen Selektor nicht lesen.</translation>
    </message>
    <message>
        <source>with its aliases expanded, this is too large.</source>
        <translation>Mit aufgelösten Aliasen ist das zu groß.</translation>
    </message>
    <message>
        <source>this is not a range of versions.</source>
        <translation>Das ist kein Versionsbereich.</translation>
    </message>
    <message>
        <source>this is not a valid marker.</source>
        <translation>Das ist kein gültiger Marker.</translation>
    </message>
    <message>
        <source>the variable %1 is not set.</source>
        <translation>Die Variable %1 ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>Set it, and start Gearcheck again.</source>
        <translation>Setzen Sie sie und starten Sie Gearcheck erneut.</translation>
    </message>
    <message>
        <source>Gearcheck can check only sha256 hashes.</source>
        <translation>Gearcheck kann nur sha256-Hashes prüfen.</translation>
    </message>
    <message>
        <source>Add a sha256 hash in a copy of the file, and name the copy.</source>
        <translation>Ergänzen Sie in einer Kopie der Datei einen sha256-Hash und geben Sie die Kopie an.</translation>
    </message>
    <message>
        <source>this is not the name of a package.</source>
        <translation>Das ist kein Paketname.</translation>
    </message>
    <message>
        <source>The project has no optional group “%1”.</source>
        <translation>Das Projekt hat keine optionale Gruppe „%1“.</translation>
    </message>
    <message>
        <source>It has none, so leave that out.</source>
        <translation>Es hat keine, lassen Sie die Angabe also weg.</translation>
    </message>
    <message>
        <source>Gearcheck needs a Python to read %1, and has none yet.</source>
        <translation>Gearcheck braucht ein Python, um %1 zu lesen, und hat noch keines.</translation>
    </message>
    <message>
        <source>Use install --dry-run, which fetches one.</source>
        <translation>Verwenden Sie install --dry-run, das eines holt.</translation>
    </message>
    <message>
        <source>%1 names no packages, in a list or in its code.</source>
        <translation>%1 nennt keine Pakete, weder in einer Liste noch im Code.</translation>
    </message>
    <message numerus="yes">
        <source>the project asks for more than %n packages.</source>
        <translation>
            <numerusform>Das Projekt verlangt mehr als %n Paket.</numerusform>
            <numerusform>Das Projekt verlangt mehr als %n Pakete.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>includes are nested more than %n levels deep.</source>
        <translation>
            <numerusform>Die Einbindungen sind mehr als %n Ebene tief verschachtelt.</numerusform>
            <numerusform>Die Einbindungen sind mehr als %n Ebenen tief verschachtelt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Relinking</name>
    <message>
        <source>Your package sources do not have %1, which the lock has from %2.</source>
        <translation>Ihre Paketquellen haben %1 nicht; die Lock-Datei bezieht diese Datei von %2.</translation>
    </message>
    <message>
        <source>Name the mirror that the lock was made with.</source>
        <translation>Geben Sie den Spiegelserver an, mit dem die Lock-Datei erstellt wurde.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA-Toolkit</translation>
    </message>
    <message>
        <source>First nvcc</source>
        <translation>Erstes nvcc</translation>
    </message>
    <message>
        <source>Later nvcc</source>
        <translation>Weiteres nvcc</translation>
    </message>
    <message>
        <source>First ptxas</source>
        <translation>Erstes ptxas</translation>
    </message>
    <message>
        <source>Later ptxas</source>
        <translation>Weiteres ptxas</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++-Compiler</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>Reported by Gearcheck %1.</source>
        <translation>Bericht von Gearcheck %1.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Nächster Schritt: %1</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation>Python-Umgebungen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>Frameworks</translation>
    </message>
    <message>
        <source>What %1 in “%2” loads</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>Was %1 in „%2“ lädt</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>Search paths</source>
        <translation>Suchpfade</translation>
    </message>
    <message>
        <source>The latest test: %1</source>
        <extracomment>%1: the test&apos;s verdict</extracomment>
        <translation>Der letzte Test: %1</translation>
    </message>
    <message>
        <source>It ran on %1, with driver %2.</source>
        <extracomment>%1: a date; %2: a driver version</extracomment>
        <translation>Er lief am %1 mit Treiber %2.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries that were really loaded</source>
        <translation>Tatsächlich geladene NVIDIA-Bibliotheken</translation>
    </message>
    <message>
        <source>Other GPU</source>
        <translation>Andere GPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
</context>
<context>
    <name>SuppliedPython</name>
    <message>
        <source>Getting Python %1</source>
        <translation>Python %1 wird abgerufen</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Print one JSON object, and progress as JSON lines on standard error.</source>
        <translation>Ein JSON-Objekt ausgeben, den Fortschritt als JSON-Zeilen auf der Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>Show what the programs that Gearcheck starts print.</source>
        <translation>Die Ausgaben der Programme zeigen, die Gearcheck startet.</translation>
    </message>
    <message>
        <source>Usage: gearcheck-cli COMMAND [OPTIONS]</source>
        <translation>Aufruf: gearcheck-cli COMMAND [OPTIONS]</translation>
    </message>
    <message>
        <source>SPEC is one of %1, with an optional version.
COMMAND --help lists the options. For example:</source>
        <extracomment>%1: a list of frameworks. Keep SPEC; COMMAND is as in the usage line</extracomment>
        <translation>SPEC ist eines von %1, wahlweise mit Version.
COMMAND --help listet die Optionen auf. Zum Beispiel:</translation>
    </message>
    <message>
        <source>Usage: gearcheck-cli %1 [OPTIONS]</source>
        <translation>Aufruf: gearcheck-cli %1 [OPTIONS]</translation>
    </message>
    <message>
        <source>For example:</source>
        <translation>Zum Beispiel:</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>Es wurde kein Befehl angegeben.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>Begin with one of the commands below.</source>
        <translation>Beginnen Sie mit einem der Befehle unten.</translation>
    </message>
    <message>
        <source>See gearcheck-cli %1 --help.</source>
        <translation>Siehe gearcheck-cli %1 --help.</translation>
    </message>
    <message>
        <source>%1 does not take “%2”.</source>
        <extracomment>%1: a command; %2: an argument</extracomment>
        <translation>%1 akzeptiert „%2“ nicht.</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>Der Wert von --%1 ist leer.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>That is for the Command Prompt. In PowerShell, use: %1</source>
        <translation>Das gilt für die Eingabeaufforderung. Verwenden Sie in PowerShell: %1</translation>
    </message>
    <message>
        <source>Print the command that activates an environment.</source>
        <translation>Den Befehl ausgeben, der eine Umgebung aktiviert.</translation>
    </message>
    <message>
        <source>No folder was named for the bundle.</source>
        <translation>Für das Bündel wurde kein Ordner angegeben.</translation>
    </message>
    <message>
        <source>Add --to with a new folder.</source>
        <translation>Ergänzen Sie --to mit einem neuen Ordner.</translation>
    </message>
    <message>
        <source>%1 files, %2.</source>
        <extracomment>%1: a number; %2: their size</extracomment>
        <translation>%1 Dateien, %2.</translation>
    </message>
    <message>
        <source>Copy %1 to the other computer, and run there: gearcheck-cli install --bundle FOLDER --env FOLDER</source>
        <translation>Kopieren Sie %1 auf den anderen Computer und führen Sie dort aus: gearcheck-cli install --bundle FOLDER --env FOLDER</translation>
    </message>
    <message>
        <source>The folder for the bundle.</source>
        <translation>Der Ordner für das Bündel.</translation>
    </message>
    <message>
        <source>That is not something that cache does.</source>
        <translation>Das kann der Befehl cache nicht.</translation>
    </message>
    <message>
        <source>Use cache, cache clear or cache move FOLDER.</source>
        <translation>Verwenden Sie cache, cache clear oder cache move FOLDER.</translation>
    </message>
    <message>
        <source>The cache in %1 holds %2.</source>
        <extracomment>%1: a folder; %2: a size</extracomment>
        <translation>Der Cache in %1 enthält %2.</translation>
    </message>
    <message>
        <source>The catalog is of %1.</source>
        <translation>Der Katalog ist vom %1.</translation>
    </message>
    <message>
        <source>That is not something that catalog does.</source>
        <translation>Das kann der Befehl catalog nicht.</translation>
    </message>
    <message>
        <source>Use catalog, catalog load FILE|URL, catalog export or catalog verify FOLDER.</source>
        <translation>Verwenden Sie catalog, catalog load FILE|URL, catalog export oder catalog verify FOLDER.</translation>
    </message>
    <message>
        <source>agrees with %1</source>
        <translation>stimmt mit %1 überein</translation>
    </message>
    <message>
        <source>explain takes one file.</source>
        <translation>explain erwartet genau eine Datei.</translation>
    </message>
    <message>
        <source>Name a file that holds the error, or “-” for standard input.</source>
        <translation>Geben Sie eine Datei an, in der der Fehler steht, oder „-“ für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Name the cause of the error in a file, or “-” for standard input. Works offline.</source>
        <translation>Die Ursache des Fehlers in einer Datei nennen; „-“ steht für die Standardeingabe. Geht auch offline.</translation>
    </message>
    <message>
        <source>The error is from this computer: check that too.</source>
        <translation>Der Fehler stammt von diesem Computer: auch ihn prüfen.</translation>
    </message>
    <message>
        <source>Print Markdown to post as an answer.</source>
        <translation>Markdown ausgeben, das sich als Antwort posten lässt.</translation>
    </message>
    <message>
        <source>Make the smallest change that clears an environment&apos;s findings.</source>
        <translation>Die kleinste Änderung vornehmen, die die Probleme einer Umgebung behebt.</translation>
    </message>
    <message>
        <source>The folder for a repaired copy.</source>
        <translation>Der Ordner für eine reparierte Kopie.</translation>
    </message>
    <message>
        <source>Nothing has been checked or tested yet.</source>
        <translation>Bisher wurde nichts geprüft oder getestet.</translation>
    </message>
    <message>
        <source>Checks and tests, the newest first</source>
        <translation>Prüfungen und Tests, die neuesten zuerst</translation>
    </message>
    <message>
        <source>List the earlier checks and tests.</source>
        <translation>Die früheren Prüfungen und Tests auflisten.</translation>
    </message>
    <message>
        <source>inspect takes one file.</source>
        <translation>inspect erwartet genau eine Datei.</translation>
    </message>
    <message>
        <source>Name a .so, .dll or .pyd file.</source>
        <translation>Geben Sie eine Datei mit der Endung .so, .dll oder .pyd an.</translation>
    </message>
    <message>
        <source>List the GPU architectures and needed libraries of a .so, .dll or .pyd.</source>
        <translation>Die GPU-Architekturen und benötigten Bibliotheken einer .so, .dll oder .pyd auflisten.</translation>
    </message>
    <message>
        <source>A lock or a bundle already says what is installed.</source>
        <translation>Eine Lock-Datei oder ein Bündel legt schon fest, was installiert wird.</translation>
    </message>
    <message>
        <source>Name one of them, and no packages or Python.</source>
        <translation>Geben Sie nur eines von beiden an, ohne Pakete und ohne Python.</translation>
    </message>
    <message>
        <source>Plan, download, install and test.</source>
        <translation>Planen, herunterladen, installieren und testen.</translation>
    </message>
    <message>
        <source>Install this bundle, with no network.</source>
        <translation>Dieses Bündel installieren, ohne Netzwerk.</translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel “%1”.</source>
        <translation>Jupyter zeigt jetzt den Kernel „%1“ an.</translation>
    </message>
    <message>
        <source>Register an environment as a Jupyter kernel.</source>
        <translation>Eine Umgebung als Jupyter-Kernel registrieren.</translation>
    </message>
    <message>
        <source>Gearcheck does not have that language.</source>
        <translation>Diese Sprache hat Gearcheck nicht.</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>Geben Sie eines davon an: %1.</translation>
    </message>
    <message>
        <source>Show or choose the language; “system” follows the computer&apos;s.</source>
        <translation>Die Sprache anzeigen oder wählen; „system“ folgt dem Computer.</translation>
    </message>
    <message>
        <source>Gearcheck has made no environment yet.</source>
        <translation>Gearcheck hat noch keine Umgebung erstellt.</translation>
    </message>
    <message>
        <source>Environments that Gearcheck made</source>
        <translation>Von Gearcheck erstellte Umgebungen</translation>
    </message>
    <message>
        <source>List the environments that Gearcheck made.</source>
        <translation>Die von Gearcheck erstellten Umgebungen auflisten.</translation>
    </message>
    <message>
        <source>That is not something that log-on does.</source>
        <translation>Das kann der Befehl log-on nicht.</translation>
    </message>
    <message>
        <source>Use log-on, log-on on or log-on off.</source>
        <translation>Verwenden Sie log-on, log-on on oder log-on off.</translation>
    </message>
    <message>
        <source>Gearcheck looks for a driver change at each log-on.</source>
        <translation>Gearcheck sieht bei jeder Anmeldung nach, ob sich der Treiber geändert hat.</translation>
    </message>
    <message>
        <source>Gearcheck does not start at log-on.</source>
        <translation>Gearcheck startet nicht bei der Anmeldung.</translation>
    </message>
    <message>
        <source>Look for a driver change at each log-on.</source>
        <translation>Bei jeder Anmeldung nachsehen, ob sich der Treiber geändert hat.</translation>
    </message>
    <message>
        <source>Print it as sh, cmd, powershell, requirements or environment.</source>
        <translation>Als sh, cmd, powershell, requirements oder environment ausgeben.</translation>
    </message>
    <message>
        <source>Test again, and compare with the last good state.</source>
        <translation>Erneut testen und mit dem letzten guten Stand vergleichen.</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Entfernt.</translation>
    </message>
    <message>
        <source>Removed. Your own files are still there:</source>
        <translation>Entfernt. Ihre eigenen Dateien sind noch da:</translation>
    </message>
    <message>
        <source>“%1” is not a format of report.</source>
        <translation>„%1“ ist kein Berichtsformat.</translation>
    </message>
    <message>
        <source>Use --format md or --format html.</source>
        <translation>Verwenden Sie --format md oder --format html.</translation>
    </message>
    <message>
        <source>Print the check as a report to share, without names and credentials.</source>
        <translation>Die Prüfung als Bericht zum Weitergeben ausgeben, ohne Namen und Zugangsdaten.</translation>
    </message>
    <message>
        <source>md or html.</source>
        <translation>md oder html.</translation>
    </message>
    <message>
        <source>Print this computer as JSON, for --machine.</source>
        <translation>Diesen Computer als JSON ausgeben, für --machine.</translation>
    </message>
    <message>
        <source>Run the test kernels, and the frameworks in an environment.</source>
        <translation>Die Test-Kernel und die Frameworks einer Umgebung ausführen.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
        <source>pip may now change everything in this environment.</source>
        <translation>pip darf in dieser Umgebung jetzt alles ändern.</translation>
    </message>
    <message>
        <source>Gearcheck was not holding this environment&apos;s pip.</source>
        <translation>Gearcheck hatte das pip dieser Umgebung nicht an ein Set gebunden.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>next</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>later</source>
        <translation>später</translation>
    </message>
    <message>
        <source>Then run the same command again.</source>
        <translation>Führen Sie danach denselben Befehl erneut aus.</translation>
    </message>
    <message>
        <source>With --yes and without --dry-run, Gearcheck does that.</source>
        <translation>Mit --yes und ohne --dry-run erledigt Gearcheck das.</translation>
    </message>
    <message>
        <source>That is not something that wsl does.</source>
        <translation>Das kann der Befehl wsl nicht.</translation>
    </message>
    <message>
        <source>Use wsl status, or wsl setup SPEC.</source>
        <translation>Verwenden Sie wsl status oder wsl setup SPEC.</translation>
    </message>
    <message>
        <source>status: show how far WSL2 is set up. setup SPEC…: set it up, then install and test there.</source>
        <translation>status: zeigen, wie weit WSL2 eingerichtet ist. setup SPEC…: es einrichten, dann dort installieren und testen.</translation>
    </message>
    <message>
        <source>List the packages and change no environment.</source>
        <translation>Die Pakete auflisten, ohne eine Umgebung zu ändern.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of environment.</source>
        <translation>„%1“ ist keine Art von Umgebung.</translation>
    </message>
    <message>
        <source>Use --kind venv or --kind conda.</source>
        <translation>Verwenden Sie --kind venv oder --kind conda.</translation>
    </message>
    <message>
        <source>Search this folder for environments, now and later.</source>
        <translation>Diesen Ordner nach Umgebungen durchsuchen, jetzt und künftig.</translation>
    </message>
    <message>
        <source>Add --env with its folder.</source>
        <translation>Ergänzen Sie --env mit deren Ordner.</translation>
    </message>
    <message>
        <source>Let this package be built from source.</source>
        <translation>Dieses Paket darf aus dem Quellcode gebaut werden.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a package.</source>
        <translation>„%1“ ist kein Paketname.</translation>
    </message>
    <message>
        <source>The Python version for a new environment.</source>
        <translation>Die Python-Version für eine neue Umgebung.</translation>
    </message>
    <message>
        <source>Add another package. Repeat it for several.</source>
        <translation>Ein weiteres Paket hinzufügen. Für mehrere wiederholen.</translation>
    </message>
    <message>
        <source>Add nvcc, for building CUDA extensions.</source>
        <translation>nvcc hinzufügen, zum Bauen von CUDA-Erweiterungen.</translation>
    </message>
    <message>
        <source>Use its package indexes, but run no build code.</source>
        <translation>Seine Paketindizes verwenden, aber keinen Build-Code ausführen.</translation>
    </message>
    <message>
        <source>“%1” is not a Python version.</source>
        <translation>„%1“ ist keine Python-Version.</translation>
    </message>
    <message>
        <source>Give two numbers, such as 3.12.</source>
        <translation>Geben Sie zwei Zahlen an, etwa 3.12.</translation>
    </message>
    <message>
        <source>No framework was named.</source>
        <translation>Es wurde kein Framework angegeben.</translation>
    </message>
    <message>
        <source>Name one of: %1. Or add --project.</source>
        <translation>Geben Sie eines davon an: %1. Oder ergänzen Sie --project.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>„%1“ ist kein Datum.</translation>
    </message>
    <message>
        <source>The log is in %1</source>
        <translation>Das Protokoll steht in %1</translation>
    </message>
    <message>
        <source>No environment was named.</source>
        <translation>Es wurde keine Umgebung angegeben.</translation>
    </message>
    <message>
        <source>This set takes its place:</source>
        <translation>Dieses Set tritt an seine Stelle:</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask before installing.</source>
        <translation>Es gibt kein Terminal, in dem Gearcheck vor dem Installieren nachfragen könnte.</translation>
    </message>
    <message>
        <source>Add --yes. It also lets the build code of %1 run.</source>
        <translation>Ergänzen Sie --yes. Damit darf auch der Build-Code von %1 ausgeführt werden.</translation>
    </message>
    <message>
        <source>Let the build code of %1 run?</source>
        <translation>Darf der Build-Code von %1 ausgeführt werden?</translation>
    </message>
    <message>
        <source>For that, add --trust-project-indexes.</source>
        <translation>Ergänzen Sie dafür --trust-project-indexes.</translation>
    </message>
    <message>
        <source>For that, add --python %1.</source>
        <translation>Ergänzen Sie dafür --python %1.</translation>
    </message>
    <message>
        <source>For that, add --allow-source %1.</source>
        <translation>Ergänzen Sie dafür --allow-source %1.</translation>
    </message>
    <message>
        <source>Use gearcheck-cli wsl setup in place of install, or add --native or --cpu.</source>
        <translation>Verwenden Sie gearcheck-cli wsl setup statt install oder ergänzen Sie --native oder --cpu.</translation>
    </message>
    <message>
        <source>Add --yes to install, or --dry-run to see the packages.</source>
        <translation>Ergänzen Sie --yes zum Installieren oder --dry-run, um die Pakete zu sehen.</translation>
    </message>
    <message>
        <source>Install?</source>
        <translation>Installieren?</translation>
    </message>
    <message>
        <source>Installed. Its Python is %1</source>
        <translation>Installiert. Das zugehörige Python ist %1</translation>
    </message>
    <message>
        <source>To take back Gearcheck&apos;s last change there: gearcheck-cli undo --env &quot;%1&quot;</source>
        <translation>So machen Sie dort die letzte Änderung von Gearcheck rückgängig: gearcheck-cli undo --env &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The lines that matter</source>
        <translation>Die entscheidenden Zeilen</translation>
    </message>
    <message>
        <source>shows it</source>
        <translation>zeigt die Ursache</translation>
    </message>
    <message>
        <source>harmless</source>
        <translation>harmlos</translation>
    </message>
    <message>
        <source>Use a saved snapshot, or sample:NAME, instead of this computer.</source>
        <translation>Statt dieses Computers einen gespeicherten Snapshot oder sample:NAME verwenden.</translation>
    </message>
    <message>
        <source>Describe the driver: its version or none.</source>
        <translation>Den Treiber beschreiben: Version oder none.</translation>
    </message>
    <message>
        <source>Describe the system: windows, linux or wsl2.</source>
        <translation>Das System beschreiben: windows, linux oder wsl2.</translation>
    </message>
    <message>
        <source>A mirror of conda-forge.</source>
        <translation>Ein Spiegelserver von conda-forge.</translation>
    </message>
    <message>
        <source>A proxy in place of the system&apos;s.</source>
        <translation>Ein Proxy anstelle des System-Proxys.</translation>
    </message>
    <message>
        <source>How long to wait for the NVIDIA driver.</source>
        <translation>Wie lange auf den NVIDIA-Treiber gewartet wird.</translation>
    </message>
    <message>
        <source>Name a .so, .dll or .pyd file that you may read.</source>
        <translation>Geben Sie eine Datei mit der Endung .so, .dll oder .pyd an, die Sie lesen dürfen.</translation>
    </message>
    <message>
        <source>Gearcheck cannot read the file %1</source>
        <translation>Gearcheck kann die Datei %1 nicht lesen</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a library.</source>
        <translation>%1 ist beschädigt oder keine Bibliothek.</translation>
    </message>
    <message>
        <source>If it is one, reinstall the package that it came with.</source>
        <translation>Falls es eine ist, installieren Sie das Paket neu, zu dem sie gehört.</translation>
    </message>
    <message>
        <source>The catalog of %1 stays in use.</source>
        <extracomment>%1: a date</extracomment>
        <translation>Der Katalog vom %1 wird weiter verwendet.</translation>
    </message>
    <message>
        <source>Ask its publisher for a corrected one.</source>
        <translation>Bitten Sie den Herausgeber um eine korrigierte Fassung.</translation>
    </message>
    <message>
        <source>%1 is dated %2, which is before the catalog in use or in the future.</source>
        <extracomment>%1: a file; %2: a date</extracomment>
        <translation>%1 trägt das Datum %2. Das liegt vor dem des verwendeten Katalogs oder in der Zukunft.</translation>
    </message>
    <message>
        <source>A catalog is fetched only over HTTPS.</source>
        <translation>Ein Katalog wird nur über HTTPS abgerufen.</translation>
    </message>
    <message>
        <source>%1: the catalog has %2, and the wheel has %3</source>
        <extracomment>%1: a field of the catalog; %2, %3: its values</extracomment>
        <translation>%1: Im Katalog steht %2, im Wheel %3</translation>
    </message>
    <message>
        <source>The catalog has no such entry.</source>
        <translation>Im Katalog gibt es keinen solchen Eintrag.</translation>
    </message>
    <message>
        <source>Name a catalog of at most 4 MB that you may read.</source>
        <translation>Geben Sie einen Katalog von höchstens 4 MB an, den Sie lesen dürfen.</translation>
    </message>
    <message>
        <source>%1 holds no CUDA build of a framework.</source>
        <translation>%1 enthält keinen CUDA-Build eines Frameworks.</translation>
    </message>
    <message>
        <source>Name an environment, or a folder into which the wheels were unpacked.</source>
        <translation>Geben Sie eine Umgebung an oder einen Ordner, in den die Wheels entpackt wurden.</translation>
    </message>
    <message>
        <source>Asking the NVIDIA driver</source>
        <translation>NVIDIA-Treiber wird abgefragt</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Its compute capability</source>
        <translation>Ihre Compute Capability</translation>
    </message>
    <message>
        <source>Its memory in MiB</source>
        <translation>Ihr Speicher in MiB</translation>
    </message>
    <message>
        <source>%1% of the limit, %2</source>
        <extracomment>%1: a percentage; %2: the GPU&apos;s highest possible speed</extracomment>
        <translation>%1 % des Maximums von %2</translation>
    </message>
    <message>
        <source>Arithmetic in GFLOP/s</source>
        <translation>Rechenleistung in GFLOP/s</translation>
    </message>
    <message>
        <source>Memory in GB/s</source>
        <translation>Speicher in GB/s</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>at most %1</source>
        <extracomment>%1: a number of seconds</extracomment>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht getestet</translation>
    </message>
    <message>
        <source>To include it, test it once with --env.</source>
        <translation>Um sie einzubeziehen, testen Sie sie einmal mit --env.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>NOT OK</source>
        <translation>NICHT OK</translation>
    </message>
    <message>
        <source>The check at log-on needs the wizard, which is not at %1</source>
        <translation>Die Prüfung bei der Anmeldung braucht den Assistenten, er liegt aber nicht unter %1</translation>
    </message>
    <message>
        <source>Install all of Gearcheck.</source>
        <translation>Installieren Sie Gearcheck vollständig.</translation>
    </message>
    <message>
        <source>Running the test kernels on the %1</source>
        <translation>Test-Kernel laufen auf der %1</translation>
    </message>
    <message>
        <source>Testing %1 in “%2”</source>
        <extracomment>%1: a framework or a package; %2: an environment&apos;s name
----------
%1: the project; %2: an environment&apos;s name</extracomment>
        <translation>%1 in „%2“ wird getestet</translation>
    </message>
    <message>
        <source>Your %1 is ready, but only a test can tell about some of what is installed</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Ihre %1 ist bereit, aber bei manchem, was installiert ist, bringt nur ein Test Klarheit</translation>
    </message>
    <message>
        <source>Your %1 is ready for a framework</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Ihre %1 ist bereit für ein Framework</translation>
    </message>
    <message>
        <source>What is installed matches your %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Was installiert ist, passt zu Ihrer %1</translation>
    </message>
    <message>
        <source>Gearcheck is using its downloads just now.</source>
        <translation>Gearcheck verwendet seine Downloads gerade.</translation>
    </message>
    <message>
        <source>Wait for the install to finish, then try again.</source>
        <translation>Warten Sie, bis die Installation fertig ist, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>%1 is damaged or was changed.</source>
        <translation>%1 ist beschädigt oder wurde verändert.</translation>
    </message>
    <message>
        <source>Copy or make the bundle or mirror again.</source>
        <translation>Kopieren oder erstellen Sie das Bündel oder den Spiegel noch einmal.</translation>
    </message>
    <message>
        <source>The download of %1 is not the file that its index promised.</source>
        <translation>Der Download von %1 ist nicht die Datei, die der Index angekündigt hat.</translation>
    </message>
    <message>
        <source>Gearcheck discarded it. Try again; if it happens again, a proxy or mirror is changing the file, so use another network or mirror.</source>
        <translation>Gearcheck hat sie verworfen. Versuchen Sie es erneut. Passiert es wieder, verändert ein Proxy oder Spiegelserver die Datei; nehmen Sie dann ein anderes Netzwerk oder einen anderen Spiegelserver.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 that was listed for it.</source>
        <extracomment>%1: a file&apos;s name; %2: a size</extracomment>
        <translation>%1 ist größer als die dafür angegebenen %2.</translation>
    </message>
    <message>
        <source>%1 has no listed size, and is larger than %2.</source>
        <translation>%1 hat keine Größenangabe und ist größer als %2.</translation>
    </message>
    <message>
        <source>Gearcheck cannot read %1</source>
        <translation>Gearcheck kann %1 nicht lesen</translation>
    </message>
    <message>
        <source>The package source gave no usable name and checksum for %1</source>
        <translation>Die Paketquelle hat für %1 keinen brauchbaren Namen samt Prüfsumme geliefert</translation>
    </message>
    <message>
        <source>Gearcheck installs only what it can verify. Use another mirror.</source>
        <translation>Gearcheck installiert nur, was es überprüfen kann. Verwenden Sie einen anderen Spiegelserver.</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>The name of the server for %1 could not be looked up.</source>
        <translation>Der Name des Servers für %1 ließ sich nicht auflösen.</translation>
    </message>
    <message>
        <source>The proxy did not answer when Gearcheck asked it for %1</source>
        <translation>Der Proxy hat nicht geantwortet, als Gearcheck %1 angefragt hat</translation>
    </message>
    <message>
        <source>Check the proxy&apos;s address. If it is your company&apos;s, connect to that network first.</source>
        <translation>Prüfen Sie die Adresse des Proxys. Gehört er Ihrer Firma, verbinden Sie sich zuerst mit deren Netzwerk.</translation>
    </message>
    <message>
        <source>The proxy wants a user name and password for %1</source>
        <translation>Der Proxy verlangt Benutzername und Passwort für %1</translation>
    </message>
    <message>
        <source>Enter them in Settings, or in the variables GEARCHECK_PROXY_USER and GEARCHECK_PROXY_PASSWORD. If you have, they were refused.</source>
        <translation>Geben Sie beides in den Einstellungen oder in den Variablen GEARCHECK_PROXY_USER und GEARCHECK_PROXY_PASSWORD an. Falls Sie das schon getan haben, wurden die Angaben abgelehnt.</translation>
    </message>
    <message>
        <source>The proxy takes only a Windows sign-in (NTLM or Kerberos) for %1, which uv and micromamba cannot give.</source>
        <translation>Der Proxy akzeptiert für %1 nur eine Windows-Anmeldung (NTLM oder Kerberos), und die beherrschen uv und micromamba nicht.</translation>
    </message>
    <message>
        <source>On another network, download the set with “gearcheck-cli bundle”. Then install that bundle here; it needs no network.</source>
        <translation>Laden Sie das Set in einem anderen Netzwerk mit „gearcheck-cli bundle“ herunter. Installieren Sie das Bündel dann hier; es braucht kein Netzwerk.</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate for %1</source>
        <translation>Dieser Computer vertraut dem Zertifikat für %1 nicht</translation>
    </message>
    <message>
        <source>Check the computer&apos;s date. If your company inspects traffic, have its root certificate installed, or name its file in the variable SSL_CERT_FILE.</source>
        <translation>Prüfen Sie das Datum des Computers. Falls Ihre Firma den Datenverkehr kontrolliert, lassen Sie deren Stammzertifikat installieren oder geben Sie dessen Datei in der Variablen SSL_CERT_FILE an.</translation>
    </message>
    <message>
        <source>The proxy blocks %1</source>
        <translation>Der Proxy blockiert %1</translation>
    </message>
    <message>
        <source>The connection test lists the hosts that your IT department must allow.</source>
        <translation>Der Verbindungstest nennt die Hosts, die Ihre IT-Abteilung freigeben muss.</translation>
    </message>
    <message>
        <source>A web page came in place of %1</source>
        <translation>Statt %1 kam eine Webseite</translation>
    </message>
    <message>
        <source>The server wants a user name and password for %1</source>
        <translation>Der Server verlangt Benutzername und Passwort für %1</translation>
    </message>
    <message>
        <source>The server, or a filter on the way, refused %1</source>
        <translation>Der Server oder ein Filter auf dem Weg dorthin hat %1 abgelehnt</translation>
    </message>
    <message>
        <source>There is nothing at %1</source>
        <translation>Unter %1 ist nichts zu finden</translation>
    </message>
    <message>
        <source>Gearcheck tried several times, but could not fetch %1</source>
        <translation>Gearcheck konnte %1 trotz mehrerer Versuche nicht abrufen</translation>
    </message>
    <message>
        <source>Try again later. What has arrived is kept.</source>
        <translation>Versuchen Sie es später erneut. Was schon angekommen ist, bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 is not a Python environment.</source>
        <translation>%1 ist keine Python-Umgebung.</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>Es gibt keinen Ordner %1</translation>
    </message>
    <message>
        <source>Choose the folder of a venv (it holds pyvenv.cfg) or of a conda environment (it holds conda-meta).</source>
        <translation>Wählen Sie den Ordner einer venv (er enthält pyvenv.cfg) oder einer conda-Umgebung (er enthält conda-meta).</translation>
    </message>
    <message>
        <source>That is more than %1 of text.</source>
        <extracomment>%1: a size</extracomment>
        <translation>Das sind mehr als %1 Text.</translation>
    </message>
    <message>
        <source>Give only the end of the log, with the last error.</source>
        <translation>Geben Sie nur das Ende des Protokolls an, mit dem letzten Fehler.</translation>
    </message>
    <message>
        <source>That is not text.</source>
        <translation>Das ist kein Text.</translation>
    </message>
    <message>
        <source>There is no text to explain.</source>
        <translation>Es gibt keinen Text zum Erklären.</translation>
    </message>
    <message>
        <source>Paste the whole error, from the command to the last line.</source>
        <translation>Fügen Sie den ganzen Fehler ein, vom Befehl bis zur letzten Zeile.</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA-Toolkit</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>%1: a package; %2: an environment&apos;s name</extracomment>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>%1: %2 is new</source>
        <extracomment>%1: what changed, such as “Driver”; %2: its value</extracomment>
        <translation>%1: %2 ist neu</translation>
    </message>
    <message>
        <source>%1: %2 is gone</source>
        <extracomment>%1: what changed, such as “Driver”; %2: its value</extracomment>
        <translation>%1: %2 ist nicht mehr da</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <extracomment>%1: what changed; %2: before; %3: after</extracomment>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>still passes</source>
        <translation>wieder bestanden</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>passes, but has slowed</source>
        <translation>bestanden, aber langsamer</translation>
    </message>
    <message>
        <source>no longer works</source>
        <translation>funktioniert nicht mehr</translation>
    </message>
    <message>
        <source>does not work</source>
        <translation>funktioniert nicht</translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation>nicht feststellbar</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>nicht getestet</translation>
    </message>
    <message>
        <source>Compared with the last good state, of %1.</source>
        <extracomment>%1: a date</extracomment>
        <translation>Verglichen mit dem letzten guten Stand vom %1.</translation>
    </message>
    <message>
        <source>There is no earlier good state to compare with.</source>
        <translation>Es gibt keinen früheren guten Stand zum Vergleichen.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>Your driver went from %1 to %2.</source>
        <translation>Ihr Treiber hat sich von %1 zu %2 geändert.</translation>
    </message>
    <message>
        <source>A driver update is waiting for a restart.</source>
        <translation>Ein Treiber-Update wartet auf einen Neustart.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Es hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Your driver is the same, but other things have changed.</source>
        <translation>Ihr Treiber ist derselbe, aber anderes hat sich geändert.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1: an environment&apos;s name</extracomment>
        <translation>„%1“</translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1 funktioniert nicht mehr.</numerusform>
            <numerusform>%1 funktionieren nicht mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 do not work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1 funktioniert nicht.</numerusform>
            <numerusform>%1 funktionieren nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have slowed.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1 ist langsamer geworden.</numerusform>
            <numerusform>%1 sind langsamer geworden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not everything could be tested.</source>
        <translation>Nicht alles ließ sich testen.</translation>
    </message>
    <message>
        <source>Environments that pass: %1 of %2.</source>
        <extracomment>%1, %2: counts</extracomment>
        <translation>Umgebungen mit bestandenem Test: %1 von %2.</translation>
    </message>
    <message>
        <source>There was nothing to test.</source>
        <translation>Es gab nichts zu testen.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation>Keine Probleme gefunden</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Test of “%1”</source>
        <translation>Test von „%1“</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>Nachprüfung</translation>
    </message>
    <message>
        <source>Arithmetic over time</source>
        <translation>Rechenleistung im Zeitverlauf</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date pattern of QLocale::toString()</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>driver %1 → %2</source>
        <translation>Treiber %1 → %2</translation>
    </message>
    <message>
        <source>%1 holds other things than a bundle.</source>
        <translation>%1 enthält anderes als ein Bündel.</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>Geben Sie einen neuen oder leeren Ordner an.</translation>
    </message>
    <message>
        <source>These are built or fetched while they are installed, which needs the network: %1</source>
        <translation>Diese Pakete werden erst beim Installieren gebaut oder abgerufen und brauchen dazu das Netzwerk: %1</translation>
    </message>
    <message>
        <source>Leave them out of the bundle.</source>
        <translation>Lassen Sie sie im Bündel weg.</translation>
    </message>
    <message>
        <source>Save this computer with “gearcheck-cli snapshot”, and make the bundle or lock again with --machine and that file. It holds paths, and so your user name.</source>
        <translation>Speichern Sie die Daten dieses Computers mit „gearcheck-cli snapshot“ und erstellen Sie das Bündel oder die Lock-Datei mit --machine und dieser Datei neu. Sie enthält Pfade und damit Ihren Benutzernamen.</translation>
    </message>
    <message>
        <source>This set&apos;s %1 needs driver %2 or later, and this computer has %3.</source>
        <extracomment>%1: a framework; %2, %3: versions of the driver</extracomment>
        <translation>%1 in diesem Set braucht Treiber %2 oder neuer, dieser Computer hat aber %3.</translation>
    </message>
    <message>
        <source>Update the driver, or make the bundle or lock again for this one.</source>
        <translation>Aktualisieren Sie den Treiber oder erstellen Sie das Bündel oder die Lock-Datei für den vorhandenen neu.</translation>
    </message>
    <message>
        <source>This set&apos;s %1 is known to fail on the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>%1 aus diesem Set scheitert bekanntermaßen auf der %2.</translation>
    </message>
    <message>
        <source>Downloading a bundle</source>
        <translation>Bündel wird heruntergeladen</translation>
    </message>
    <message>
        <source>%1 is not a whole bundle.</source>
        <translation>%1 ist kein vollständiges Bündel.</translation>
    </message>
    <message>
        <source>Name the folder that “gearcheck-cli bundle” made, with all of its files.</source>
        <translation>Geben Sie den Ordner an, den „gearcheck-cli bundle“ erstellt hat, mit all seinen Dateien.</translation>
    </message>
    <message>
        <source>This set needs glibc %1, and this system has %2.</source>
        <translation>Dieses Set braucht glibc %1, dieses System hat aber %2.</translation>
    </message>
    <message>
        <source>Something else changed %1 after you reviewed this install.</source>
        <translation>Etwas anderes hat %1 geändert, nachdem Sie die Vorschau dieser Installation gesehen haben.</translation>
    </message>
    <message>
        <source>Review the install again.</source>
        <translation>Sehen Sie sich die Vorschau noch einmal an.</translation>
    </message>
    <message>
        <source>Making the environment</source>
        <translation>Umgebung wird erstellt</translation>
    </message>
    <message>
        <source>Installing the packages</source>
        <translation>Pakete werden installiert</translation>
    </message>
    <message>
        <source>Remove %1, with all its packages? This cannot be undone.</source>
        <translation>%1 mit allen Paketen entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>These packages came from elsewhere than Gearcheck&apos;s set, and go too: %1.</source>
        <translation>Diese Pakete stammen nicht aus dem Set von Gearcheck und werden ebenfalls entfernt: %1.</translation>
    </message>
    <message>
        <source>You have changed these files, so they stay: %1.</source>
        <translation>Sie haben diese Dateien geändert, daher bleiben sie erhalten: %1.</translation>
    </message>
    <message>
        <source>Your own files stay: %1.</source>
        <translation>Ihre eigenen Dateien bleiben erhalten: %1.</translation>
    </message>
    <message>
        <source>It holds no files of your own.</source>
        <translation>Die Umgebung enthält keine eigenen Dateien von Ihnen.</translation>
    </message>
    <message>
        <source>Gearcheck did not make %1</source>
        <translation>%1 wurde nicht von Gearcheck erstellt</translation>
    </message>
    <message>
        <source>Remove it with the program that made it.</source>
        <translation>Entfernen Sie sie mit dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>%1 wird entfernt</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Something else has just changed %1</source>
        <translation>Etwas anderes hat %1 soeben geändert</translation>
    </message>
    <message>
        <source>Start the removal again.</source>
        <translation>Starten Sie das Entfernen noch einmal.</translation>
    </message>
    <message>
        <source>This set is for another operating system, so it cannot be installed here.</source>
        <translation>Dieses Set ist für ein anderes Betriebssystem und lässt sich daher hier nicht installieren.</translation>
    </message>
    <message>
        <source>Run Gearcheck on the computer that you described.</source>
        <translation>Starten Sie Gearcheck auf dem Computer, den Sie beschrieben haben.</translation>
    </message>
    <message>
        <source>This set takes %1 from conda-forge, so it needs a conda environment.</source>
        <translation>Dieses Set holt %1 von conda-forge und braucht daher eine conda-Umgebung.</translation>
    </message>
    <message>
        <source>Choose a new folder, and conda as its kind.</source>
        <translation>Wählen Sie einen neuen Ordner und als Art conda.</translation>
    </message>
    <message>
        <source>Choose a new folder.</source>
        <translation>Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>This set was resolved for a conda environment.</source>
        <translation>Dieses Set wurde für eine conda-Umgebung zusammengestellt.</translation>
    </message>
    <message>
        <source>This set is for Python %1, and %2 has Python %3.</source>
        <extracomment>%1, %3: versions of Python; %2: an environment&apos;s folder</extracomment>
        <translation>Dieses Set ist für Python %1, %2 hat aber Python %3.</translation>
    </message>
    <message>
        <source>This set would change conda&apos;s packages in %1, and was not resolved for that.</source>
        <translation>Dieses Set würde die conda-Pakete in %1 ändern und wurde dafür nicht zusammengestellt.</translation>
    </message>
    <message>
        <source>%1, removed</source>
        <extracomment>%1: a package&apos;s version</extracomment>
        <translation>%1, wird entfernt</translation>
    </message>
    <message>
        <source>%1, from conda-forge</source>
        <translation>%1, von conda-forge</translation>
    </message>
    <message>
        <source>%1, replaces %2</source>
        <extracomment>%1: a package&apos;s new version; %2: its old version</extracomment>
        <translation>%1, ersetzt %2</translation>
    </message>
    <message>
        <source>size not known</source>
        <translation>Größe unbekannt</translation>
    </message>
    <message>
        <source>%1 already has this set.</source>
        <extracomment>%1: an environment&apos;s folder</extracomment>
        <translation>%1 hat dieses Set schon.</translation>
    </message>
    <message>
        <source>Changes to %1</source>
        <translation>Änderungen an %1</translation>
    </message>
    <message>
        <source>A new conda environment with Python %1 in %2</source>
        <extracomment>%1: a version; %2: a folder</extracomment>
        <translation>Eine neue conda-Umgebung mit Python %1 in %2</translation>
    </message>
    <message>
        <source>A new venv with Python %1 in %2</source>
        <translation>Eine neue venv mit Python %1 in %2</translation>
    </message>
    <message>
        <source>This needs about %1 on the disk that holds %2, which has %3 free.</source>
        <extracomment>%1, %3: sizes; %2: a folder</extracomment>
        <translation>Dafür sind etwa %1 auf dem Laufwerk nötig, auf dem %2 liegt. Frei sind dort %3.</translation>
    </message>
    <message>
        <source>Free some space, or move Gearcheck&apos;s downloads to another disk.</source>
        <translation>Geben Sie Speicherplatz frei oder verschieben Sie die Downloads von Gearcheck auf ein anderes Laufwerk.</translation>
    </message>
    <message>
        <source>Free some space, or choose a folder on another disk.</source>
        <translation>Geben Sie Speicherplatz frei oder wählen Sie einen Ordner auf einem anderen Laufwerk.</translation>
    </message>
    <message>
        <source>%1 exists, and is not a lock.</source>
        <translation>%1 existiert bereits und ist keine Lock-Datei.</translation>
    </message>
    <message>
        <source>Name a new file for the lock.</source>
        <translation>Geben Sie für die Lock-Datei einen neuen Dateinamen an.</translation>
    </message>
    <message>
        <source>%1 is not one of the files that the project pins by hash.</source>
        <translation>%1 gehört nicht zu den Dateien, die das Projekt per Hash festlegt.</translation>
    </message>
    <message>
        <source>The package may have been tampered with. Check its source, and correct the project&apos;s hashes only if you trust it.</source>
        <translation>Das Paket wurde möglicherweise manipuliert. Prüfen Sie seine Quelle und korrigieren Sie die Hashes des Projekts nur, wenn Sie ihr vertrauen.</translation>
    </message>
    <message>
        <source>The “%1” was sold with different chips.</source>
        <translation>Die „%1“ wurde mit verschiedenen Chips verkauft.</translation>
    </message>
    <message>
        <source>Give its compute capability instead: one of %1.</source>
        <translation>Geben Sie stattdessen ihre Compute Capability an. Infrage kommen: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a system that Gearcheck knows.</source>
        <translation>„%1“ ist kein System, das Gearcheck kennt.</translation>
    </message>
    <message>
        <source>Use windows, linux or wsl2.</source>
        <translation>Verwenden Sie windows, linux oder wsl2.</translation>
    </message>
    <message>
        <source>“%1” is not an NVIDIA driver version.</source>
        <translation>„%1“ ist keine NVIDIA-Treiberversion.</translation>
    </message>
    <message>
        <source>Give the number that NVIDIA shows, such as 581.57, or “none”.</source>
        <translation>Geben Sie die Nummer an, die NVIDIA anzeigt, etwa 581.57, oder „none“.</translation>
    </message>
    <message>
        <source>%1, on Python %2</source>
        <translation>%1, mit Python %2</translation>
    </message>
    <message>
        <source>This is for the Linux inside WSL2.</source>
        <translation>Dies ist für das Linux in WSL2.</translation>
    </message>
    <message>
        <source>Installed by hand, it may need the folders under site-packages/nvidia on the library path.</source>
        <translation>Bei einer Installation von Hand müssen die Ordner unter site-packages/nvidia eventuell im Bibliothekspfad stehen.</translation>
    </message>
    <message>
        <source>pip takes today&apos;s packages. For those of the date, use uv with --exclude-newer %1.</source>
        <translation>pip nimmt die heutigen Pakete. Für die vom angegebenen Datum verwenden Sie uv mit --exclude-newer %1.</translation>
    </message>
    <message>
        <source>The project&apos;s constraints are not included.</source>
        <translation>Die Versionsvorgaben (Constraints) des Projekts sind nicht enthalten.</translation>
    </message>
    <message>
        <source>Once one package has a hash, pip wants one for every package. uv checks those that are given.</source>
        <translation>Sobald ein Paket einen Hash hat, verlangt pip für jedes Paket einen. uv prüft die, die angegeben sind.</translation>
    </message>
    <message>
        <source>A command cannot hold the project&apos;s hashes. The requirements format does.</source>
        <translation>Ein Befehl kann die Hashes des Projekts nicht enthalten. Das Format requirements enthält sie.</translation>
    </message>
    <message>
        <source>No index is searched until you agree to this source: %1</source>
        <translation>Kein Index wird durchsucht, bis Sie dieser Quelle zustimmen: %1</translation>
    </message>
    <message>
        <source>Left out until you agree: %1, line %2</source>
        <extracomment>%1: a file; %2: a line number</extracomment>
        <translation>Weggelassen, bis Sie zustimmen: %1, Zeile %2</translation>
    </message>
    <message>
        <source>Afterwards:</source>
        <translation>Danach:</translation>
    </message>
    <message>
        <source>It also needs these from conda-forge: %1</source>
        <translation>Außerdem wird Folgendes von conda-forge gebraucht: %1</translation>
    </message>
    <message>
        <source>“%1” is not a format to export.</source>
        <translation>„%1“ ist kein Exportformat.</translation>
    </message>
    <message>
        <source>Name one of: %1. A version may follow, as in torch==2.7.1.</source>
        <translation>Geben Sie eines davon an: %1. Eine Version darf folgen, etwa torch==2.7.1.</translation>
    </message>
    <message>
        <source>“%1” is not a framework with a version.</source>
        <translation>„%1“ ist kein Framework mit Version.</translation>
    </message>
    <message>
        <source>“%1” is not a framework that Gearcheck can set up.</source>
        <translation>„%1“ ist kein Framework, das Gearcheck einrichten kann.</translation>
    </message>
    <message>
        <source>“%1” is not a package requirement.</source>
        <translation>„%1“ ist keine Paketanforderung.</translation>
    </message>
    <message>
        <source>Give a name and perhaps a version, as in pillow&gt;=10.</source>
        <translation>Geben Sie einen Namen und bei Bedarf eine Version an, etwa pillow&gt;=10.</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>beibehalten</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>needs consent</source>
        <translation>braucht Zustimmung</translation>
    </message>
    <message>
        <source>%1 for CUDA %2</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>%1 für CUDA %2</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Packages without a framework</source>
        <translation>Pakete ohne Framework</translation>
    </message>
    <message>
        <source>%1, in WSL2</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1, in WSL2</translation>
    </message>
    <message>
        <source>%1, line %2: another line has different hashes for %3.</source>
        <extracomment>%1: a file; %2: a line number; %3: a package</extracomment>
        <translation>%1, Zeile %2: Eine andere Zeile nennt andere Hashes für %3.</translation>
    </message>
    <message>
        <source>Name one file as the project, or correct the lines in a copy.</source>
        <translation>Geben Sie eine einzelne Datei als Projekt an oder korrigieren Sie die Zeilen in einer Kopie.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Das Laufwerk, auf dem %1 liegt, ist voll.</translation>
    </message>
    <message>
        <source>Gearcheck cannot write to %1</source>
        <translation>Gearcheck kann nicht in %1 schreiben</translation>
    </message>
    <message>
        <source>Choose a folder that you may change, such as one in your home folder.</source>
        <translation>Wählen Sie einen Ordner, den Sie ändern dürfen, etwa einen in Ihrem Benutzerordner.</translation>
    </message>
    <message>
        <source>Another program is using %1</source>
        <translation>Ein anderes Programm verwendet %1</translation>
    </message>
    <message>
        <source>Close the Python programs and notebooks that use it, then try again. If none does, a virus scanner may be checking its files; wait a few minutes.</source>
        <translation>Schließen Sie die Python-Programme und Notebooks, die darauf zugreifen, und versuchen Sie es erneut. Gibt es keine, prüft vielleicht ein Virenscanner die Dateien; warten Sie einige Minuten.</translation>
    </message>
    <message>
        <source>Check that the file exists, that you may read it, and that it is under %1.</source>
        <translation>Prüfen Sie, ob die Datei existiert, ob Sie sie lesen dürfen und ob sie kleiner als %1 ist.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Gearcheck.</source>
        <translation>%1 wurde von einem neueren Gearcheck geschrieben.</translation>
    </message>
    <message>
        <source>Update Gearcheck to open it.</source>
        <translation>Aktualisieren Sie Gearcheck, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the kind of file that Gearcheck expects.</source>
        <translation>%1 ist beschädigt oder nicht die Art von Datei, die Gearcheck erwartet.</translation>
    </message>
    <message>
        <source>Correct the file, or delete it and save it again with Gearcheck.</source>
        <translation>Korrigieren Sie die Datei oder löschen Sie sie und speichern Sie sie mit Gearcheck neu.</translation>
    </message>
    <message>
        <source>Explained by Gearcheck %1.</source>
        <translation>Erklärt von Gearcheck %1.</translation>
    </message>
    <message>
        <source>being asked</source>
        <translation>wird abgefragt</translation>
    </message>
    <message>
        <source>and %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>und %1</translation>
    </message>
    <message>
        <source>needs a newer driver</source>
        <translation>braucht neueren Treiber</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>too old</source>
        <translation>zu alt</translation>
    </message>
    <message>
        <source>another copy wins</source>
        <translation>andere Kopie geht vor</translation>
    </message>
    <message>
        <source>ptxas is too old</source>
        <translation>ptxas ist zu alt</translation>
    </message>
    <message>
        <source>known to be broken</source>
        <translation>als fehlerhaft bekannt</translation>
    </message>
    <message>
        <source>CUDA libraries</source>
        <translation>CUDA-Bibliotheken</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>nur CPU</translation>
    </message>
    <message>
        <source>needs capability %1</source>
        <extracomment>%1: a compute capability, such as 8.6</extracomment>
        <translation>braucht Capability %1</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>nicht nötig</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>Framework</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>nicht installiert</translation>
    </message>
    <message>
        <source>%1 %2 needs %3, and would get %4.</source>
        <extracomment>%1: a package; %2: its version; %3: a requirement; %4: a version</extracomment>
        <translation>%1 %2 braucht %3, bekäme aber %4.</translation>
    </message>
    <message>
        <source>%1 %2 needs %3, which would be removed.</source>
        <translation>%1 %2 braucht %3, das entfernt würde.</translation>
    </message>
    <message>
        <source>This change would break %1, so Gearcheck has changed nothing.</source>
        <translation>Diese Änderung würde %1 unbrauchbar machen, daher hat Gearcheck nichts geändert.</translation>
    </message>
    <message>
        <source>Choose a new environment, or first upgrade or uninstall those packages.</source>
        <translation>Wählen Sie eine neue Umgebung oder aktualisieren oder deinstallieren Sie zuerst diese Pakete.</translation>
    </message>
    <message>
        <source>This change cannot keep %1, which did not come from your package index. A package of that name there may be other software.</source>
        <translation>Bei dieser Änderung lässt sich nicht beibehalten, was nicht aus Ihrem Paketindex stammt: %1. Ein gleichnamiges Paket dort kann andere Software sein.</translation>
    </message>
    <message>
        <source>Choose a new environment, or first update or uninstall it yourself.</source>
        <translation>Wählen Sie eine neue Umgebung oder aktualisieren oder deinstallieren Sie es zuerst selbst.</translation>
    </message>
    <message>
        <source>conda would remove %1 with this change, and your package index has no such release to put in its place.</source>
        <translation>conda würde bei dieser Änderung %1 entfernen, und Ihr Paketindex hat keine entsprechende Version als Ersatz.</translation>
    </message>
    <message>
        <source>Choose a new environment, or first remove those packages with conda.</source>
        <translation>Wählen Sie eine neue Umgebung oder entfernen Sie diese Pakete zuerst mit conda.</translation>
    </message>
    <message>
        <source>Choose Python %1, for which all of the packages have wheels.</source>
        <translation>Wählen Sie Python %1; dafür gibt es von allen Paketen Wheels.</translation>
    </message>
    <message>
        <source>The project takes packages from %1. Without that source, their names would be looked up on another index, where they may be other software.</source>
        <translation>Das Projekt bezieht Pakete von %1. Ohne diese Quelle würden ihre Namen in einem anderen Index gesucht, wo sie für andere Software stehen können.</translation>
    </message>
    <message>
        <source>If you trust it, agree to the project&apos;s sources.</source>
        <translation>Wenn Sie der Quelle vertrauen, stimmen Sie den Quellen des Projekts zu.</translation>
    </message>
    <message>
        <source>Working out the packages</source>
        <translation>Pakete werden ermittelt</translation>
    </message>
    <message>
        <source>Choose a new folder, and Gearcheck makes an environment there.</source>
        <translation>Wählen Sie einen neuen Ordner, dann erstellt Gearcheck dort eine Umgebung.</translation>
    </message>
    <message>
        <source>%1 is not a Python environment, and it is not an empty folder.</source>
        <translation>%1 ist weder eine Python-Umgebung noch ein leerer Ordner.</translation>
    </message>
    <message>
        <source>%1 is a Python&apos;s own folder or conda&apos;s base environment, which Gearcheck never changes.</source>
        <translation>%1 ist der Ordner einer Python-Installation oder die base-Umgebung von conda. Beides ändert Gearcheck nie.</translation>
    </message>
    <message>
        <source>The environment %1 has no working Python.</source>
        <translation>Die Umgebung %1 hat kein funktionierendes Python.</translation>
    </message>
    <message>
        <source>%1 is already an environment of the other kind.</source>
        <translation>%1 ist schon eine Umgebung der anderen Art.</translation>
    </message>
    <message>
        <source>An environment cannot be activated if its path holds “%1”.</source>
        <translation>Eine Umgebung lässt sich nicht aktivieren, wenn ihr Pfad „%1“ enthält.</translation>
    </message>
    <message>
        <source>Choose a folder without that character.</source>
        <translation>Wählen Sie einen Ordner ohne dieses Zeichen.</translation>
    </message>
    <message>
        <source>The path %1 is too long for the files that go into it.</source>
        <translation>Der Pfad %1 ist zu lang für die Dateien, die dort hineinkommen.</translation>
    </message>
    <message>
        <source>Choose a folder whose path has at most %1 characters, or turn on long paths in Windows.</source>
        <translation>Wählen Sie einen Ordner, dessen Pfad höchstens %1 Zeichen hat, oder aktivieren Sie lange Pfade in Windows.</translation>
    </message>
    <message>
        <source>No folder was named for the environment.</source>
        <translation>Für die Umgebung wurde kein Ordner angegeben.</translation>
    </message>
    <message>
        <source>Name a new folder or an existing environment.</source>
        <translation>Geben Sie einen neuen Ordner oder eine vorhandene Umgebung an.</translation>
    </message>
    <message>
        <source>%1 is in WSL.</source>
        <translation>%1 liegt in WSL.</translation>
    </message>
    <message>
        <source>Install into it with gearcheck-cli wsl setup.</source>
        <translation>Installieren Sie dort mit gearcheck-cli wsl setup.</translation>
    </message>
    <message>
        <source>%1 is already an environment.</source>
        <translation>%1 ist schon eine Umgebung.</translation>
    </message>
    <message>
        <source>Name a new folder, or choose to use an environment that you already have.</source>
        <translation>Geben Sie einen neuen Ordner an oder wählen Sie aus, dass Sie eine vorhandene Umgebung verwenden möchten.</translation>
    </message>
    <message>
        <source>That is not a time limit for the driver.</source>
        <translation>Das ist kein gültiges Zeitlimit für den Treiber.</translation>
    </message>
    <message>
        <source>Give a number of seconds from 1 to 3600.</source>
        <translation>Geben Sie eine Sekundenzahl von 1 bis 3600 an.</translation>
    </message>
    <message>
        <source>Gearcheck found no terminal program to open.</source>
        <translation>Gearcheck hat kein Terminalprogramm zum Öffnen gefunden.</translation>
    </message>
    <message>
        <source>Open one yourself, and start Python there as %1</source>
        <translation>Öffnen Sie selbst eines und starten Sie Python dort mit %1</translation>
    </message>
    <message>
        <source>VS Code did not start.</source>
        <translation>VS Code ist nicht gestartet.</translation>
    </message>
    <message>
        <source>Start it yourself, and open %1</source>
        <translation>Starten Sie es selbst und öffnen Sie %1</translation>
    </message>
    <message>
        <source>Jupyter needs the package %1 in “%2”.</source>
        <extracomment>%1: a package; %2: an environment&apos;s name</extracomment>
        <translation>Jupyter braucht das Paket %1 in „%2“.</translation>
    </message>
    <message>
        <source>Add it with: gearcheck-cli install --with %1 --env &quot;%2&quot;</source>
        <translation>So fügen Sie es hinzu: gearcheck-cli install --with %1 --env &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 has Python %2, not %3.</source>
        <extracomment>%1: an environment&apos;s folder; %2, %3: versions of Python</extracomment>
        <translation>%1 hat Python %2, nicht %3.</translation>
    </message>
    <message>
        <source>Leave out the Python version, or choose a new folder.</source>
        <translation>Lassen Sie die Python-Version weg oder wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>%1 has no wheel, so its build code would run.</source>
        <translation>%1 hat kein Wheel, daher würde sein Build-Code ausgeführt.</translation>
    </message>
    <message>
        <source>Let it be built from source only if you trust it.</source>
        <translation>Lassen Sie es nur aus dem Quellcode bauen, wenn Sie ihm vertrauen.</translation>
    </message>
    <message>
        <source>%1 is in another Linux than %2.</source>
        <extracomment>%1: a folder; %2: a WSL distribution</extracomment>
        <translation>%1 liegt in einem anderen Linux als %2.</translation>
    </message>
    <message>
        <source>Choose that Linux, or a folder in this one.</source>
        <translation>Wählen Sie jenes Linux oder einen Ordner in diesem.</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>To %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Zur %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Von der %1</translation>
    </message>
    <message>
        <source>Its limit</source>
        <translation>Ihr Maximum</translation>
    </message>
    <message>
        <source>Limit of %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Maximum der %1</translation>
    </message>
    <message>
        <source>%1: speed by matrix size</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1: Geschwindigkeit nach Matrixgröße</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>GFLOP/s</source>
        <translation>GFLOP/s</translation>
    </message>
    <message>
        <source>%1, more is better</source>
        <extracomment>%1: a unit, such as GB/s</extracomment>
        <translation>%1, mehr ist besser</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1: a name or label; %2: what is said of it</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>%1: a line of a chart; %2: a place on its axis; %3: the value there</extracomment>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechenleistung</translation>
    </message>
    <message>
        <source>Memory speed</source>
        <translation>Speichertempo</translation>
    </message>
    <message>
        <source>Transfer speed</source>
        <translation>Übertragungstempo</translation>
    </message>
    <message>
        <source>%1: arithmetic</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1: Rechenleistung</translation>
    </message>
    <message>
        <source>Test kernel, straight through the driver</source>
        <translation>Test-Kernel, direkt über den Treiber</translation>
    </message>
    <message>
        <source>matrix product</source>
        <translation>Matrixprodukt</translation>
    </message>
    <message>
        <source>convolution</source>
        <translation>Faltung</translation>
    </message>
    <message>
        <source>compiled kernel</source>
        <translation>kompilierter Kernel</translation>
    </message>
    <message>
        <source>one training step</source>
        <translation>ein Trainingsschritt</translation>
    </message>
    <message>
        <source>without activation, as Jupyter and editors start it</source>
        <translation>ohne Aktivierung, wie beim Start aus Jupyter und Editoren</translation>
    </message>
    <message>
        <source>with help that your programs may not give</source>
        <translation>mit einer Hilfe, die Ihre Programme vielleicht nicht geben</translation>
    </message>
    <message>
        <source>correct on %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>richtig auf der %1</translation>
    </message>
    <message>
        <source>correct on %1, cuDNN %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a version</extracomment>
        <translation>richtig auf der %1, cuDNN %2</translation>
    </message>
    <message>
        <source>failed on %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>fehlgeschlagen auf der %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>The test found a problem</source>
        <translation>Der Test hat ein Problem gefunden</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether it works</source>
        <translation>Gearcheck konnte nicht feststellen, ob es funktioniert</translation>
    </message>
    <message>
        <source>There was nothing to test</source>
        <translation>Es gab nichts zu testen</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read.</source>
        <translation>Die Einstellungen in %1 lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>Correct line %1 there.</source>
        <translation>Korrigieren Sie dort Zeile %1.</translation>
    </message>
    <message>
        <source>Check that you may read the file.</source>
        <translation>Prüfen Sie, ob Sie die Datei lesen dürfen.</translation>
    </message>
    <message>
        <source>Correct it. In a password, write / as %2F, ? as %3F and # as %23.</source>
        <extracomment>%2F, %3F and %23 are not placeholders. Keep them</extracomment>
        <translation>Korrigieren Sie die Angabe. Schreiben Sie in einem Passwort / als %2F, ? als %3F und # als %23.</translation>
    </message>
    <message>
        <source>The package source %1 needs the variable %2, which is not set.</source>
        <translation>Die Paketquelle %1 braucht die Variable %2, die nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Set it, and start Gearcheck from there.</source>
        <translation>Setzen Sie sie und starten Sie Gearcheck von dort aus.</translation>
    </message>
    <message>
        <source>Give it as host:port, without a user name or password.</source>
        <translation>Geben Sie sie als host:port an, ohne Benutzername und Passwort.</translation>
    </message>
    <message>
        <source>%1, its files</source>
        <translation>%1, zugehörige Dateien</translation>
    </message>
    <message>
        <source>reached directly</source>
        <translation>direkt erreicht</translation>
    </message>
    <message>
        <source>reached through %1</source>
        <translation>über %1 erreicht</translation>
    </message>
    <message>
        <source>Gearcheck reaches %1, but %2, which it installs with, does not.</source>
        <extracomment>%1: a URL; %2: a program, such as uv</extracomment>
        <translation>Gearcheck erreicht %1, aber %2, mit dem es installiert, nicht.</translation>
    </message>
    <message>
        <source>Ask whether a firewall or a scanner blocks that program.</source>
        <translation>Fragen Sie nach, ob eine Firewall oder ein Scanner dieses Programm blockiert.</translation>
    </message>
    <message>
        <source>An install needs these hosts: %1.</source>
        <translation>Eine Installation braucht diese Hosts: %1.</translation>
    </message>
    <message>
        <source>An index may keep its files on another host, which shows once the index answers; test again then.</source>
        <translation>Die Dateien eines Index können auf einem anderen Host liegen. Das zeigt sich erst, wenn der Index antwortet; testen Sie dann erneut.</translation>
    </message>
    <message>
        <source>Testing the connection</source>
        <translation>Verbindung wird getestet</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index</source>
        <translation>Eigener Index von PyTorch</translation>
    </message>
    <message>
        <source>A program that comes with Gearcheck did not start.</source>
        <translation>Ein Programm, das zu Gearcheck gehört, ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>A virus scanner may have removed it. Reinstall Gearcheck.</source>
        <translation>Vielleicht hat ein Virenscanner es entfernt. Installieren Sie Gearcheck neu.</translation>
    </message>
    <message>
        <source>The disk ran out of space.</source>
        <translation>Auf dem Laufwerk ist kein Platz mehr.</translation>
    </message>
    <message>
        <source>The path %1 is too long for Windows.</source>
        <translation>Der Pfad %1 ist zu lang für Windows.</translation>
    </message>
    <message>
        <source>Choose a folder with a shorter path.</source>
        <translation>Wählen Sie einen Ordner mit kürzerem Pfad.</translation>
    </message>
    <message>
        <source>%1 has no wheel for this Python and system.</source>
        <translation>%1 hat kein Wheel für dieses Python und dieses System.</translation>
    </message>
    <message>
        <source>Try an older Python, or let it be built from source, which runs its code and may need a compiler.</source>
        <translation>Versuchen Sie ein älteres Python oder lassen Sie das Paket aus dem Quellcode bauen. Dabei wird sein Code ausgeführt, und eventuell ist ein Compiler nötig.</translation>
    </message>
    <message>
        <source>A package could not be built from source.</source>
        <translation>Ein Paket ließ sich nicht aus dem Quellcode bauen.</translation>
    </message>
    <message>
        <source>The package sources have no set of packages that fits this request.</source>
        <translation>Die Paketquellen haben kein Set von Paketen, das zu dieser Anfrage passt.</translation>
    </message>
    <message>
        <source>The details name the package. Try a new environment, another version or another mirror.</source>
        <translation>Die Details nennen das Paket. Versuchen Sie es mit einer neuen Umgebung, einer anderen Version oder einem anderen Spiegelserver.</translation>
    </message>
    <message>
        <source>%1 is damaged and cannot be unpacked.</source>
        <translation>Die Datei %1 ist beschädigt und lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>Gearcheck discarded it. Try again; if it happens again, the source has a damaged copy.</source>
        <translation>Gearcheck hat sie verworfen. Versuchen Sie es erneut. Passiert es wieder, ist die Kopie an der Quelle beschädigt.</translation>
    </message>
    <message>
        <source>A running program is using files in %1</source>
        <translation>Ein laufendes Programm verwendet Dateien in %1</translation>
    </message>
    <message>
        <source>Close the Python programs and notebooks that use it, then try again.</source>
        <translation>Schließen Sie die Python-Programme und Notebooks, die darauf zugreifen, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>pip, uv or conda is changing %1</source>
        <translation>pip, uv oder conda ändert gerade %1</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>Warten Sie, bis es fertig ist, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Another Gearcheck is changing %1</source>
        <translation>Ein anderes Gearcheck ändert gerade %1</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and Gearcheck changes nothing outside the environment.</source>
        <extracomment>%1, %2: paths</extracomment>
        <translation>%1 ist eine Verknüpfung zu %2, und Gearcheck ändert nichts außerhalb der Umgebung.</translation>
    </message>
    <message>
        <source>Remove the link or put a copy of the folder in its place, or choose a new environment.</source>
        <translation>Entfernen Sie die Verknüpfung oder ersetzen Sie sie durch eine Kopie des Ordners, oder wählen Sie eine neue Umgebung.</translation>
    </message>
    <message>
        <source>Gearcheck cannot put %1 back, so it has left it as it is.</source>
        <translation>Gearcheck kann %1 nicht zurücksetzen und hat die Umgebung daher so gelassen, wie sie ist.</translation>
    </message>
    <message>
        <source>Links or files now stand where it had folders. Put those folders back first.</source>
        <translation>Wo sie Ordner hatte, stehen jetzt Verknüpfungen oder Dateien. Stellen Sie zuerst diese Ordner wieder her.</translation>
    </message>
    <message>
        <source>Files that it saved in %1 are gone or changed. Restore that folder, or install the versions that you want.</source>
        <translation>Dateien, die Gearcheck in %1 gesichert hat, fehlen oder wurden geändert. Stellen Sie diesen Ordner wieder her oder installieren Sie die gewünschten Versionen.</translation>
    </message>
    <message>
        <source>It has moved away from the disk that holds %1. Move it back first.</source>
        <translation>Sie wurde von dem Datenträger wegverschoben, auf dem %1 liegt. Verschieben Sie sie zuerst zurück.</translation>
    </message>
    <message>
        <source>Gearcheck could not yet put everything back in %1</source>
        <translation>Gearcheck konnte in %1 noch nicht alles wiederherstellen</translation>
    </message>
    <message>
        <source>The environment may not work until then. Its old files are kept in %1. Clear what the details name, and start Gearcheck again.</source>
        <translation>Bis dahin funktioniert die Umgebung möglicherweise nicht. Ihre alten Dateien werden in %1 aufbewahrt. Beseitigen Sie das in den Details genannte Hindernis und starten Sie Gearcheck erneut.</translation>
    </message>
    <message>
        <source>A change of %1 was cut off, and something else has changed it since.</source>
        <translation>Eine Änderung an %1 wurde unterbrochen, und seitdem hat etwas anderes die Umgebung verändert.</translation>
    </message>
    <message>
        <source>Undo that change; Gearcheck first says what would be lost.</source>
        <translation>Machen Sie diese Änderung rückgängig; Gearcheck sagt vorher, was verloren ginge.</translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation>Alles wird wiederhergestellt</translation>
    </message>
    <message>
        <source>There is no change of %1 to undo.</source>
        <translation>An %1 gibt es keine Änderung, die sich rückgängig machen ließe.</translation>
    </message>
    <message>
        <source>Remove the environment %1, which Gearcheck made?</source>
        <translation>Die von Gearcheck erstellte Umgebung %1 entfernen?</translation>
    </message>
    <message>
        <source>Put %1 back as it was before its last change?</source>
        <translation>%1 auf den Stand vor der letzten Änderung zurücksetzen?</translation>
    </message>
    <message>
        <source>That change, on %1, installed %2.</source>
        <extracomment>%1: a date and time; %2: what was installed</extracomment>
        <translation>Bei dieser Änderung am %1 wurde Folgendes installiert: %2.</translation>
    </message>
    <message>
        <source>These go: %1.</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>Entfernt wird: %1.</translation>
    </message>
    <message>
        <source>These come back: %1.</source>
        <translation>Zurück kommt: %1.</translation>
    </message>
    <message>
        <source>Something else has installed these since, and they would be lost: %1.</source>
        <translation>Folgendes wurde seitdem auf anderem Weg installiert und ginge verloren: %1.</translation>
    </message>
    <message>
        <source>These files have been changed since, and those changes would be lost: %1.</source>
        <translation>Diese Dateien wurden seitdem geändert, und die Änderungen gingen verloren: %1.</translation>
    </message>
    <message>
        <source>Something else has installed these since. They stay, but may stop working: %1.</source>
        <translation>Folgendes wurde seitdem auf anderem Weg installiert. Es bleibt, funktioniert aber vielleicht nicht mehr: %1.</translation>
    </message>
    <message>
        <source>Files that you saved there yourself are kept.</source>
        <translation>Dateien, die Sie selbst dort gespeichert haben, bleiben erhalten.</translation>
    </message>
    <message>
        <source>Start the undo again.</source>
        <translation>Starten Sie das Rückgängigmachen noch einmal.</translation>
    </message>
    <message>
        <source>Gearcheck could not reach %1</source>
        <translation>Gearcheck konnte %1 nicht erreichen</translation>
    </message>
    <message>
        <source>Something went wrong that Gearcheck does not recognise.</source>
        <translation>Es ist ein Fehler aufgetreten, den Gearcheck nicht kennt.</translation>
    </message>
    <message>
        <source>Try again. If it happens again, send the details to Gearcheck&apos;s maintainers.</source>
        <translation>Versuchen Sie es erneut. Passiert es wieder, schicken Sie die Details an das Gearcheck-Team.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1, %2: sizes</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2, %3/s, about %4 left</source>
        <extracomment>%1, %2, %3: sizes; %4: a duration</extracomment>
        <translation>%1 von %2, %3/s, noch etwa %4</translation>
    </message>
    <message>
        <source>Explorer shows your Linux files at %1.</source>
        <translation>Der Explorer zeigt Ihre Linux-Dateien unter %1.</translation>
    </message>
    <message>
        <source>This Linux does not mount Windows&apos; drives.</source>
        <translation>Dieses Linux bindet die Windows-Laufwerke nicht ein.</translation>
    </message>
    <message>
        <source>In Linux, your drive C: is %1; files in your Linux home are faster.</source>
        <translation>Unter Linux heißt Ihr Laufwerk C: %1; auf Dateien in Ihrem Linux-Benutzerordner geht der Zugriff schneller.</translation>
    </message>
    <message>
        <source>This copy of Gearcheck lacks its Linux tools.</source>
        <translation>Dieser Kopie von Gearcheck fehlen die Linux-Werkzeuge.</translation>
    </message>
    <message>
        <source>Reinstall Gearcheck.</source>
        <translation>Installieren Sie Gearcheck neu.</translation>
    </message>
    <message>
        <source>Copying Gearcheck&apos;s tools into %1</source>
        <translation>Die Werkzeuge von Gearcheck werden nach %1 kopiert</translation>
    </message>
    <message>
        <source>Starting %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 wird gestartet</translation>
    </message>
    <message>
        <source>WSL has no Linux named “%1”.</source>
        <translation>In WSL gibt es kein Linux namens „%1“.</translation>
    </message>
    <message>
        <source>This Windows may run WSL2</source>
        <translation>Dieses Windows darf WSL2 ausführen</translation>
    </message>
    <message>
        <source>Virtualization is on</source>
        <translation>Die Virtualisierung ist aktiviert</translation>
    </message>
    <message>
        <source>WSL is turned on and up to date</source>
        <translation>WSL ist aktiviert und aktuell</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 ist hinzugefügt</translation>
    </message>
    <message>
        <source>You have an account there</source>
        <translation>Sie haben dort ein Konto</translation>
    </message>
    <message>
        <source>Turn on WSL</source>
        <translation>WSL aktivieren</translation>
    </message>
    <message>
        <source>Update WSL</source>
        <translation>WSL aktualisieren</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>A button. %1: a WSL distribution</extracomment>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <extracomment>A button. %1: a WSL distribution</extracomment>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Install this package even if it does not fit.</source>
        <translation>Dieses Paket installieren, auch wenn es nicht passt.</translation>
    </message>
    <message>
        <source>Give its name without a version.</source>
        <translation>Geben Sie den Namen ohne Version an.</translation>
    </message>
    <message>
        <source>Nothing was installed. Gearcheck is looking for other releases.</source>
        <translation>Es wurde nichts installiert. Gearcheck sucht andere Versionen.</translation>
    </message>
    <message>
        <source>To install it all the same, add --accept %1.</source>
        <translation>Um es trotzdem zu installieren, fügen Sie --accept %1 hinzu.</translation>
    </message>
    <message>
        <source>Checking the unpacked files</source>
        <translation>Die entpackten Dateien werden geprüft</translation>
    </message>
    <message>
        <source>Something that it needs is made for Linux only. Set it up in WSL2.</source>
        <translation>Etwas, das es braucht, gibt es nur für Linux. Richten Sie es in WSL2 ein.</translation>
    </message>
    <message>
        <source>No releases of %1 and %2 that run here fit together.</source>
        <extracomment>%1: one or more packages; %2: another package</extracomment>
        <translation>Keine hier lauffähigen Versionen von %1 und %2 passen zusammen.</translation>
    </message>
    <message>
        <source>Leave out the versions, or give each its own environment.</source>
        <translation>Lassen Sie die Versionen weg oder geben Sie jedem eine eigene Umgebung.</translation>
    </message>
    <message>
        <source>One of the frameworks could also run on the CPU.</source>
        <translation>Eines der Frameworks könnte auch auf der CPU laufen.</translation>
    </message>
    <message>
        <source>No other release fits.</source>
        <translation>Keine andere Version passt.</translation>
    </message>
    <message>
        <source>a short computation</source>
        <translation>eine kurze Berechnung</translation>
    </message>
    <message>
        <source>Trying Python %1</source>
        <translation>Python %1 wird ausprobiert</translation>
    </message>
    <message>
        <source>Take this third party&apos;s wheels in place of a build.</source>
        <translation>Die Wheels dieses Drittanbieters nehmen, statt zu bauen.</translation>
    </message>
    <message>
        <source>“%1” is not a builder that Gearcheck knows.</source>
        <translation>„%1“ ist kein Wheel-Anbieter, den Gearcheck kennt.</translation>
    </message>
    <message>
        <source>For that, add --allow-source %1, or --trust-project.</source>
        <translation>Ergänzen Sie dafür --allow-source %1 oder --trust-project.</translation>
    </message>
    <message>
        <source>%1, a third party, should have ready wheels of %2. If you trust it, add --allow-builder %3.</source>
        <extracomment>%1: a builder of wheels; %2: packages; %3: the builder&apos;s name on the command line</extracomment>
        <translation>Der Drittanbieter %1 dürfte fertige Wheels von %2 haben. Wenn Sie ihm vertrauen, ergänzen Sie --allow-builder %3.</translation>
    </message>
    <message>
        <source>Add --nvcc, and Gearcheck supplies the compiler.</source>
        <translation>Ergänzen Sie --nvcc, dann stellt Gearcheck den Compiler bereit.</translation>
    </message>
    <message>
        <source>Afterwards run the same command again. For WSL2, put wsl setup in place of install.</source>
        <translation>Führen Sie danach denselben Befehl noch einmal aus. Für WSL2 ersetzen Sie install durch wsl setup.</translation>
    </message>
    <message>
        <source>A mirror of the pages that have compiled packages&apos; wheels.</source>
        <translation>Ein Spiegelserver der Seiten mit den Wheels kompilierter Pakete.</translation>
    </message>
    <message>
        <source>the packages from folders and URLs</source>
        <translation>Pakete aus Ordnern und URLs</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>Wird gebaut: %1</translation>
    </message>
    <message>
        <source>Building %1, %2 min so far</source>
        <translation>Wird gebaut: %1, bisher %2 Min.</translation>
    </message>
    <message>
        <source>The build&apos;s log is %1</source>
        <translation>Das Build-Protokoll steht in %1</translation>
    </message>
    <message>
        <source>%1 could not be built.</source>
        <translation>Das Bauen ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The details have the first errors. Another release of it may build.</source>
        <translation>Die ersten Fehler stehen in den Details. Eine andere Version lässt sich vielleicht bauen.</translation>
    </message>
    <message>
        <source>Working out the compiler</source>
        <translation>Compiler wird ermittelt</translation>
    </message>
    <message>
        <source>Unpacking the compiler</source>
        <translation>Compiler wird entpackt</translation>
    </message>
    <message>
        <source>Gearcheck found no wheel of %1 for this set, and no source that it can build.</source>
        <translation>Gearcheck hat für dieses Set kein Wheel von %1 gefunden und auch keinen Quellcode, den es bauen kann.</translation>
    </message>
    <message>
        <source>Leave out the versions, or follow its makers&apos; instructions.</source>
        <translation>Lassen Sie die Versionen weg oder folgen Sie der Anleitung der Entwickler.</translation>
    </message>
    <message>
        <source>Reading the source of %1</source>
        <translation>Quellcode von %1 wird gelesen</translation>
    </message>
    <message>
        <source>Pure Python, which needs no compiler: %1.</source>
        <translation>Reines Python, das keinen Compiler braucht: %1.</translation>
    </message>
    <message>
        <source>With code that has to be compiled: %1.</source>
        <translation>Mit Code, der kompiliert werden muss: %1.</translation>
    </message>
    <message>
        <source>Gearcheck can build from source, which runs the authors&apos; code.</source>
        <translation>Gearcheck kann aus dem Quellcode bauen; dabei wird der Code der Autoren ausgeführt.</translation>
    </message>
    <message>
        <source>These have no wheel for this Python and system: %1.</source>
        <translation>Diese haben kein Wheel für dieses Python und dieses System: %1.</translation>
    </message>
    <message>
        <source>What was built also needs %1, which the list does not have.</source>
        <translation>Was gebaut wurde, braucht außerdem %1, was in der Liste fehlt.</translation>
    </message>
    <message>
        <source>Add that to your packages.</source>
        <translation>Fügen Sie das Ihren Paketen hinzu.</translation>
    </message>
    <message>
        <source>To build %1 for the GPU, set %2 to: %3</source>
        <extracomment>%1: a package; %2: an environment variable</extracomment>
        <translation>Um %1 für die GPU zu bauen, setzen Sie %2 auf: %3</translation>
    </message>
    <message>
        <source>Set up a project: a folder, zip, git URL or list of packages.</source>
        <translation>Ein Projekt einrichten: Ordner, ZIP-Datei, git-URL oder Paketliste.</translation>
    </message>
    <message>
        <source>Where a zip is unpacked or a git URL is cloned.</source>
        <translation>Wohin eine ZIP-Datei entpackt oder eine git-URL geklont wird.</translation>
    </message>
    <message>
        <source>Add one of its optional groups. Repeat it for several.</source>
        <translation>Eine seiner optionalen Gruppen hinzufügen. Für mehrere wiederholen.</translation>
    </message>
    <message>
        <source>Use its package sources, and build, install and import its code.</source>
        <translation>Seine Paketquellen verwenden und seinen Code bauen, installieren und importieren.</translation>
    </message>
    <message>
        <source>Take packages as they were on a date. “project” and “today” are dates too.</source>
        <translation>Pakete im Stand eines Datums nehmen, oder von „project“ oder „today“.</translation>
    </message>
    <message>
        <source>--extra and --project-dir are for a project.</source>
        <translation>--extra und --project-dir gelten für ein Projekt.</translation>
    </message>
    <message>
        <source>Add --project. For another package, use --with.</source>
        <translation>Fügen Sie --project hinzu. Für ein weiteres Paket verwenden Sie --with.</translation>
    </message>
    <message>
        <source>Give one such as 2021-07-31, “today”, or “project” together with --project.</source>
        <translation>Geben Sie ein Datum wie 2021-07-31 an, „today“ oder, zusammen mit --project, „project“.</translation>
    </message>
    <message>
        <source>To use it:</source>
        <translation>So verwenden Sie es:</translation>
    </message>
    <message>
        <source>To start it:</source>
        <translation>So starten Sie es:</translation>
    </message>
    <message>
        <source>First take the same packages out of [dependencies], where torch is called pytorch.</source>
        <translation>Entfernen Sie zuerst dieselben Pakete aus [dependencies]; dort heißt torch pytorch.</translation>
    </message>
    <message>
        <source>A tool manages “%1” and would undo a change. Put these lines in the project&apos;s %2, then sync.</source>
        <extracomment>%1: an environment&apos;s name; %2: a file</extracomment>
        <translation>Ein Werkzeug verwaltet „%1“ und würde eine Änderung rückgängig machen. Tragen Sie diese Zeilen in die %2 des Projekts ein und synchronisieren Sie dann.</translation>
    </message>
    <message>
        <source>Reading the project&apos;s code</source>
        <translation>Code des Projekts wird gelesen</translation>
    </message>
    <message>
        <source>%1 holds something other than this project.</source>
        <translation>%1 enthält etwas anderes als dieses Projekt.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for it.</source>
        <translation>Wählen Sie dafür einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>“%1” is not the URL of a repository.</source>
        <translation>„%1“ ist nicht die URL eines Repositorys.</translation>
    </message>
    <message>
        <source>%1 would write outside its own folder.</source>
        <translation>%1 würde außerhalb des eigenen Ordners schreiben.</translation>
    </message>
    <message>
        <source>%1 is protected by a password.</source>
        <translation>%1 ist durch ein Passwort geschützt.</translation>
    </message>
    <message>
        <source>%1 holds more than 200,000 files.</source>
        <translation>%1 enthält mehr als 200.000 Dateien.</translation>
    </message>
    <message>
        <source>%1 holds more than 8 GB.</source>
        <translation>%1 enthält mehr als 8 GB.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip.</source>
        <translation>%1 ist beschädigt oder keine ZIP-Datei.</translation>
    </message>
    <message>
        <source>Download it again, or if you trust it, unpack it yourself and choose the folder.</source>
        <translation>Laden Sie die Datei erneut herunter. Wenn Sie ihr vertrauen, können Sie sie auch selbst entpacken und den Ordner wählen.</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>%1 wird entpackt</translation>
    </message>
    <message>
        <source>Only a zip or a git URL needs a folder to go to.</source>
        <translation>Nur eine ZIP-Datei oder eine git-URL braucht einen Zielordner.</translation>
    </message>
    <message>
        <source>Leave out --project-dir.</source>
        <translation>Lassen Sie --project-dir weg.</translation>
    </message>
    <message>
        <source>%1: its own modules</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1: eigene Module</translation>
    </message>
    <message>
        <source>%1: the packages that it imports</source>
        <translation>%1: importierte Pakete</translation>
    </message>
    <message>
        <source>%1 of %2 can be imported</source>
        <extracomment>%1, %2: counts of modules</extracomment>
        <translation>%1 von %2 importierbar</translation>
    </message>
    <message>
        <source>%1; waiting for a GPU: %2</source>
        <extracomment>%1: “3 of 5 can be imported”; %2: a count of modules</extracomment>
        <translation>%1; GPU nötig für %2</translation>
    </message>
    <message>
        <source>%1 does not start yet</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1 startet noch nicht</translation>
    </message>
    <message>
        <source>The imports of %1 work</source>
        <extracomment>%1: the project</extracomment>
        <translation>Die Importe von %1 funktionieren</translation>
    </message>
    <message>
        <source>Getting git</source>
        <translation>git wird geholt</translation>
    </message>
    <message>
        <source>git could not get %1</source>
        <translation>git konnte %1 nicht holen</translation>
    </message>
    <message>
        <source>Check the URL and your connection. A private repository needs a git that is signed in; or download its zip, and give Gearcheck that.</source>
        <translation>Prüfen Sie die URL und Ihre Verbindung. Für ein privates Repository muss git angemeldet sein; oder laden Sie seine ZIP-Datei herunter und geben Sie diese an Gearcheck.</translation>
    </message>
    <message>
        <source>Getting %1</source>
        <translation>%1 wird geholt</translation>
    </message>
    <message>
        <source>The repository has no branch, tag or commit “%1”.</source>
        <translation>Das Repository hat keinen Branch, Tag oder Commit „%1“.</translation>
    </message>
    <message>
        <source>To fix it with a review and undo: %1</source>
        <translation>So beheben Sie es, mit Vorschau und der Möglichkeit zum Rückgängigmachen: %1</translation>
    </message>
    <message>
        <source>Also meet this requirement. Repeat it for several.</source>
        <translation>Auch diese Anforderung erfüllen. Für mehrere die Option wiederholen.</translation>
    </message>
    <message>
        <source>The folder of a venv, a conda environment or an application.</source>
        <translation>Der Ordner einer venv, einer conda-Umgebung oder einer Anwendung.</translation>
    </message>
    <message>
        <source>Ask for the CPU-only builds.</source>
        <translation>Die reinen CPU-Builds anfordern.</translation>
    </message>
    <message>
        <source>On Windows, use an older release instead of WSL2.</source>
        <translation>Unter Windows eine ältere Version statt WSL2 verwenden.</translation>
    </message>
    <message>
        <source>Use only builds on PyPI or its mirror.</source>
        <translation>Nur Builds von PyPI oder seinem Spiegelserver verwenden.</translation>
    </message>
    <message>
        <source>Keep this one framework on the CPU.</source>
        <translation>Nur dieses eine Framework auf der CPU lassen.</translation>
    </message>
    <message>
        <source>Describe a GPU: its name, sm_NN or none. Repeat it for several.</source>
        <translation>Eine GPU beschreiben: Name, sm_NN oder none. Für mehrere wiederholen.</translation>
    </message>
    <message>
        <source>A mirror of PyPI.</source>
        <translation>Ein Spiegelserver von PyPI.</translation>
    </message>
    <message>
        <source>The URL of a mirror of the framework&apos;s own index, without a last part such as cu126.</source>
        <translation>Die URL eines Spiegelservers für den eigenen Index des Frameworks, ohne einen letzten Teil wie cu126.</translation>
    </message>
    <message>
        <source>%1 is not a valid catalog.</source>
        <translation>%1 ist kein gültiger Katalog.</translation>
    </message>
    <message>
        <source>%1 in “%2” cannot use your GPU</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>%1 in „%2“ kann Ihre GPU nicht nutzen</translation>
    </message>
    <message>
        <source>Copy the error&apos;s text from the terminal. Gearcheck cannot read screenshots or archives.</source>
        <translation>Kopieren Sie den Wortlaut des Fehlers aus dem Terminal. Screenshots oder Archive kann Gearcheck nicht lesen.</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Your GPU went from %1 to %2.</source>
        <translation>Ihre GPU hat sich von %1 zu %2 geändert.</translation>
    </message>
    <message>
        <source>Your GPU cannot be used now.</source>
        <translation>Ihre GPU lässt sich zurzeit nicht nutzen.</translation>
    </message>
    <message>
        <source>The GPU failed its test.</source>
        <translation>Die GPU hat den Test nicht bestanden.</translation>
    </message>
    <message>
        <source>The GPU has slowed.</source>
        <translation>Die GPU ist langsamer geworden.</translation>
    </message>
    <message numerus="yes">
        <source>Your %n environments still pass.</source>
        <translation>
            <numerusform>Ihre Umgebung besteht den Test weiterhin.</numerusform>
            <numerusform>Ihre %n Umgebungen bestehen den Test weiterhin.</numerusform>
        </translation>
    </message>
    <message>
        <source>The GPU computes correctly.</source>
        <translation>Die GPU rechnet richtig.</translation>
    </message>
    <message numerus="yes">
        <source>%n environments were not tested.</source>
        <translation>
            <numerusform>%n Umgebung wurde nicht getestet.</numerusform>
            <numerusform>%n Umgebungen wurden nicht getestet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gearcheck does not know a GPU named “%1”.</source>
        <translation>Gearcheck kennt keine GPU namens „%1“.</translation>
    </message>
    <message>
        <source>Give a name such as “RTX 3060”, or the GPU&apos;s compute capability, such as sm_86.</source>
        <translation>Geben Sie einen Namen wie „RTX 3060“ an oder die Compute Capability der GPU, etwa sm_86.</translation>
    </message>
    <message>
        <source>%1 for the CPU</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>%1 für die CPU</translation>
    </message>
    <message>
        <source>No install would fix anything in “%1”.</source>
        <translation>In „%1“ lässt sich durch eine Installation nichts beheben.</translation>
    </message>
    <message>
        <source>This is the smallest change that fixes “%1”.</source>
        <translation>Dies ist die kleinste Änderung, die „%1“ repariert.</translation>
    </message>
    <message>
        <source>“%1” cannot be fixed where it is, so it stays as it is and a repaired copy is made.</source>
        <translation>„%1“ lässt sich nicht an Ort und Stelle reparieren. Die Umgebung bleibt daher, wie sie ist, und es wird eine reparierte Kopie erstellt.</translation>
    </message>
    <message>
        <source>no code for this GPU</source>
        <translation>kein Code für diese GPU</translation>
    </message>
    <message>
        <source>older than this GPU</source>
        <translation>älter als diese GPU</translation>
    </message>
    <message>
        <source>no GPU to use</source>
        <translation>keine nutzbare GPU</translation>
    </message>
    <message>
        <source>To the GPU</source>
        <translation>Zur GPU</translation>
    </message>
    <message>
        <source>From the GPU</source>
        <translation>Von der GPU</translation>
    </message>
    <message>
        <source>This GPU</source>
        <translation>Diese GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>skipped: no GPU to run it on</source>
        <translation>übersprungen: keine GPU dafür vorhanden</translation>
    </message>
    <message>
        <source>correct on the CPU</source>
        <translation>richtig auf der CPU</translation>
    </message>
    <message>
        <source>failed on the CPU</source>
        <translation>fehlgeschlagen auf der CPU</translation>
    </message>
    <message>
        <source>Your GPU works with %1</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>Ihre GPU funktioniert mit %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 work, on the CPU</source>
        <extracomment>%1: one or more frameworks</extracomment>
        <translation>
            <numerusform>%1 funktioniert, auf der CPU</numerusform>
            <numerusform>%1 funktionieren, auf der CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Your GPU computes correctly</source>
        <translation>Ihre GPU rechnet richtig</translation>
    </message>
    <message>
        <source>“%1” is not the URL of a mirror.</source>
        <translation>„%1“ ist nicht die URL eines Spiegelservers.</translation>
    </message>
    <message>
        <source>Give the whole URL, beginning with https://</source>
        <translation>Geben Sie die ganze URL an, beginnend mit https://</translation>
    </message>
    <message>
        <source>That is not the URL of a proxy.</source>
        <translation>Das ist nicht die URL eines Proxys.</translation>
    </message>
    <message>
        <source>Check your internet connection and try again. On a company network, ask whether this URL is blocked and whether there is a mirror.</source>
        <translation>Prüfen Sie Ihre Internetverbindung und versuchen Sie es erneut. Fragen Sie in einem Firmennetz nach, ob diese URL gesperrt ist und ob es einen Spiegelserver gibt.</translation>
    </message>
    <message>
        <source>The whole list:</source>
        <translation>Die vollständige Liste:</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask before this change.</source>
        <translation>Es gibt kein Terminal, in dem Gearcheck vor dieser Änderung nachfragen könnte.</translation>
    </message>
    <message>
        <source>Add --yes to make it, or --dry-run to see what it would do.</source>
        <translation>Ergänzen Sie --yes zum Ausführen oder --dry-run, um zu sehen, was passieren würde.</translation>
    </message>
    <message>
        <source>That freed %1.</source>
        <extracomment>%1: a size</extracomment>
        <translation>Freigegeben: %1.</translation>
    </message>
    <message>
        <source>Remove an environment that Gearcheck made. Your own files in it stay.</source>
        <translation>Eine von Gearcheck erstellte Umgebung entfernen. Ihre eigenen Dateien darin bleiben.</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>Weg zurück</translation>
    </message>
    <message>
        <source>This environment has no earlier states.</source>
        <translation>Diese Umgebung hat keine früheren Stände.</translation>
    </message>
    <message>
        <source>Earlier states</source>
        <translation>Frühere Stände</translation>
    </message>
    <message>
        <source>Go back to when an environment last passed its test. Works offline.</source>
        <translation>Eine Umgebung auf den Stand ihres letzten bestandenen Tests zurücksetzen. Geht auch offline.</translation>
    </message>
    <message>
        <source>List its earlier states, and change nothing.</source>
        <translation>Ihre früheren Stände auflisten und nichts ändern.</translation>
    </message>
    <message>
        <source>Go back to this restore point instead.</source>
        <translation>Stattdessen zu diesem Wiederherstellungspunkt zurückkehren.</translation>
    </message>
    <message>
        <source>Take back Gearcheck&apos;s last change of an environment; run again, the one before. Works offline.</source>
        <translation>Die letzte Änderung von Gearcheck an einer Umgebung rückgängig machen, bei erneutem Aufruf die davor. Geht auch offline.</translation>
    </message>
    <message>
        <source>Clearing it frees %1; your environments share the rest.</source>
        <extracomment>%1: a size; “it”: the cache</extracomment>
        <translation>Das Leeren gibt %1 frei; den Rest nutzen Ihre Umgebungen mit.</translation>
    </message>
    <message>
        <source>This frees %1. Files that the cache or another environment shares stay on the disk.</source>
        <translation>Das gibt %1 frei. Dateien, die der Cache oder eine andere Umgebung mitnutzt, bleiben auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Its test then</source>
        <translation>Test damals</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>Seitdem geändert</translation>
    </message>
    <message>
        <source>No package has changed</source>
        <translation>Kein Paket hat sich geändert</translation>
    </message>
    <message>
        <source>Gearcheck made the environment</source>
        <translation>Gearcheck hat die Umgebung erstellt</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>None passed</source>
        <translation>Keiner bestanden</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3</source>
        <extracomment>%1 is a package, %2 its version in an earlier state, %3 its version now.</extracomment>
        <translation>%1 wechselte von %2 auf %3</translation>
    </message>
    <message>
        <source>%1 %3 was added</source>
        <translation>%1 %3 wurde hinzugefügt</translation>
    </message>
    <message>
        <source>%1 %2 was removed</source>
        <translation>%1 %2 wurde entfernt</translation>
    </message>
    <message>
        <source>%1 %2 has changed files</source>
        <translation>%1 %2 hat geänderte Dateien</translation>
    </message>
    <message>
        <source>%1 has no restore point.</source>
        <translation>%1 hat keinen Wiederherstellungspunkt.</translation>
    </message>
    <message>
        <source>Gearcheck saves one each time the environment passes its test.</source>
        <translation>Gearcheck speichert jedes Mal einen, wenn die Umgebung ihren Test besteht.</translation>
    </message>
    <message>
        <source>%1 has no restore point “%2”.</source>
        <translation>%1 hat keinen Wiederherstellungspunkt „%2“.</translation>
    </message>
    <message>
        <source>To see them, run: gearcheck-cli restore --list</source>
        <translation>Zum Auflisten führen Sie aus: gearcheck-cli restore --list</translation>
    </message>
    <message>
        <source>Put %1 back as it was on %2, when it passed its test?</source>
        <extracomment>%1 is an environment&apos;s folder, %2 a date and time.</extracomment>
        <translation>%1 auf den Stand vom %2 zurücksetzen, als der Test bestanden wurde?</translation>
    </message>
    <message>
        <source>Its packages are already as they were then.</source>
        <translation>Die Pakete sind bereits auf dem damaligen Stand.</translation>
    </message>
    <message>
        <source>These changes are taken back: %1.</source>
        <translation>Diese Änderungen werden zurückgenommen: %1.</translation>
    </message>
    <message>
        <source>You have changed %1. Your versions are copied to %2.</source>
        <extracomment>%1 lists files, %2 is a folder.</extracomment>
        <translation>Sie haben %1 geändert. Ihre Fassungen werden nach %2 kopiert.</translation>
    </message>
    <message>
        <source>This needs no network, and can be undone.</source>
        <translation>Das braucht kein Netzwerk und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>the packages of %1</source>
        <extracomment>Completes &quot;That change … installed %2&quot;. %1 is a date and time.</extracomment>
        <translation>die Pakete vom %1</translation>
    </message>
    <message>
        <source>Review the change again.</source>
        <translation>Prüfen Sie die Änderung noch einmal.</translation>
    </message>
    <message>
        <source>Gearcheck cannot go back to that state, and has changed nothing.</source>
        <translation>Gearcheck kann nicht zu diesem Stand zurückkehren und hat nichts geändert.</translation>
    </message>
    <message>
        <source>Files that it saved in %1 are gone or changed. Choose another state, or install the versions that you want.</source>
        <translation>Dateien, die es in %1 gespeichert hat, fehlen oder wurden verändert. Wählen Sie einen anderen Stand oder installieren Sie die gewünschten Versionen.</translation>
    </message>
    <message>
        <source>Saving a restore point</source>
        <translation>Wiederherstellungspunkt wird gespeichert</translation>
    </message>
    <message>
        <source>It is back as it was. A test will prove it.</source>
        <translation>Der frühere Stand ist wiederhergestellt. Ein Test kann das bestätigen.</translation>
    </message>
    <message>
        <source>%1 is ready to start. Your GPU works with %2</source>
        <extracomment>%1: the project, %2: a list of frameworks</extracomment>
        <translation>%1 ist startbereit. Ihre GPU funktioniert mit %2</translation>
    </message>
    <message>
        <source>PyPI or its mirror</source>
        <translation>PyPI oder sein Spiegelserver</translation>
    </message>
    <message>
        <source>Gearcheck can undo only the changes that it made itself.</source>
        <translation>Gearcheck kann nur seine eigenen Änderungen rückgängig machen.</translation>
    </message>
    <message>
        <source>Download the packages and Python into a folder, to install elsewhere.</source>
        <translation>Die Pakete samt Python in einen Ordner herunterladen, um sie anderswo zu installieren.</translation>
    </message>
    <message>
        <source>Show the download cache&apos;s size and folder; or clear, or move FOLDER.</source>
        <translation>Größe und Ordner des Download-Caches zeigen; oder clear oder move FOLDER.</translation>
    </message>
    <message>
        <source>Show the catalog&apos;s date; or load FILE|URL, export, or verify FOLDER.</source>
        <translation>Das Datum des Katalogs zeigen; oder load FILE|URL, export oder verify FOLDER.</translation>
    </message>
    <message>
        <source>Detect the GPU, driver, toolkits and environments, and diagnose them.</source>
        <translation>GPU, Treiber, Toolkits und Umgebungen erkennen und untersuchen.</translation>
    </message>
    <message>
        <source>Test the connection to the package sources, and list their hosts.</source>
        <translation>Die Verbindung zu den Paketquellen testen und ihre Hosts auflisten.</translation>
    </message>
    <message>
        <source>To use the GPU through WSL2: gearcheck-cli wsl setup, with the framework&apos;s name</source>
        <translation>So nutzen Sie die GPU über WSL2: gearcheck-cli wsl setup, mit dem Namen des Frameworks</translation>
    </message>
    <message>
        <source>Compare Gearcheck&apos;s detection and kernels with nvidia-smi and the GPU&apos;s limits.</source>
        <translation>Erkennung und Kernel von Gearcheck mit nvidia-smi und den Höchstwerten der GPU vergleichen.</translation>
    </message>
    <message>
        <source>Install exactly what this lock file lists.</source>
        <translation>Genau das installieren, was in dieser Lock-Datei steht.</translation>
    </message>
    <message>
        <source>Choose versions that run on this computer. Works offline.</source>
        <translation>Versionen wählen, die auf diesem Computer laufen. Geht auch offline.</translation>
    </message>
    <message>
        <source>Remove Gearcheck&apos;s pip constraints from an environment.</source>
        <translation>Die pip-Constraints von Gearcheck aus einer Umgebung entfernen.</translation>
    </message>
    <message>
        <source>The WSL distribution to use, or the Ubuntu release to add.</source>
        <translation>Die WSL-Distribution, die verwendet, oder die Ubuntu-Version, die hinzugefügt werden soll.</translation>
    </message>
    <message>
        <source>Do not ask for confirmation.</source>
        <translation>Nicht nach einer Bestätigung fragen.</translation>
    </message>
    <message>
        <source>Also write a lock file of the reviewed packages.</source>
        <translation>Die Lock-Datei zur Vorschau zusätzlich unter diesem Namen speichern.</translation>
    </message>
    <message>
        <source>The kind of a new environment: venv or conda.</source>
        <translation>Die Art einer neuen Umgebung: venv oder conda.</translation>
    </message>
    <message>
        <source>With --env: also check this compiled extension.</source>
        <translation>Mit --env: auch diese kompilierte Erweiterung prüfen.</translation>
    </message>
    <message>
        <source>An extension is checked against one environment.</source>
        <translation>Eine Erweiterung wird immer anhand einer bestimmten Umgebung beurteilt.</translation>
    </message>
    <message>
        <source>Let the environment&apos;s pip replace these versions later.</source>
        <translation>Dem pip der Umgebung erlauben, diese Versionen später zu ersetzen.</translation>
    </message>
    <message>
        <source>PyPI or its mirror has %1, which runs here. Add --ordinary-index to install that instead.</source>
        <translation>PyPI oder sein Spiegelserver hat %1, und das läuft hier. Ergänzen Sie --ordinary-index, um stattdessen das zu installieren.</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU to install for.</source>
        <translation>Es gibt keine NVIDIA-GPU, für die installiert werden könnte.</translation>
    </message>
    <message>
        <source>Add --cpu for the CPU-only build, or describe another machine with --gpu and --driver.</source>
        <translation>Ergänzen Sie --cpu für den reinen CPU-Build oder beschreiben Sie mit --gpu und --driver einen anderen Computer.</translation>
    </message>
    <message>
        <source>This set uses the GPU only on Linux.</source>
        <translation>Dieses Set nutzt die GPU nur unter Linux.</translation>
    </message>
    <message>
        <source>Give an https:// URL, or a file.</source>
        <translation>Geben Sie eine URL mit https:// oder eine Datei an.</translation>
    </message>
    <message>
        <source>That URL gives more than 4 MB, so it is no catalog.</source>
        <translation>Diese URL liefert mehr als 4 MB, das ist also kein Katalog.</translation>
    </message>
    <message>
        <source>Check the URL.</source>
        <translation>Prüfen Sie die URL.</translation>
    </message>
    <message>
        <source>Looking at the GPU, the toolkits and the environments</source>
        <translation>GPU, Toolkits und Umgebungen werden untersucht</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>GPU at %1</source>
        <extracomment>%1: a PCI address</extracomment>
        <translation>GPU an %1</translation>
    </message>
    <message>
        <source>To the GPU in GB/s</source>
        <translation>Zur GPU in GB/s</translation>
    </message>
    <message>
        <source>From the GPU in GB/s</source>
        <translation>Von der GPU in GB/s</translation>
    </message>
    <message>
        <source>Seconds per GPU</source>
        <translation>Sekunden pro GPU</translation>
    </message>
    <message>
        <source>Check your internet connection and the URL. A company network may need a proxy.</source>
        <translation>Prüfen Sie Ihre Internetverbindung und die URL. In einem Firmennetz ist eventuell ein Proxy nötig.</translation>
    </message>
    <message>
        <source>A proxy or a Wi-Fi sign-in page is in the way. Open the URL in a browser to read what it says.</source>
        <translation>Ein Proxy oder eine WLAN-Anmeldeseite ist im Weg. Öffnen Sie die URL im Browser und lesen Sie, was dort steht.</translation>
    </message>
    <message>
        <source>Put them in the mirror&apos;s URL, as https://name:password@host/, or in your .netrc.</source>
        <translation>Tragen Sie beides in die URL des Spiegelservers ein, in der Form https://name:password@host/, oder in Ihre .netrc.</translation>
    </message>
    <message>
        <source>On a company network, ask whether this URL is blocked and whether there is a mirror.</source>
        <translation>Fragen Sie in einem Firmennetz nach, ob diese URL gesperrt ist und ob es einen Spiegelserver gibt.</translation>
    </message>
    <message>
        <source>Check the URL, or use another mirror.</source>
        <translation>Prüfen Sie die URL oder verwenden Sie einen anderen Spiegelserver.</translation>
    </message>
    <message>
        <source>This set&apos;s %1 was built for older GPUs than the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>%1 in diesem Set wurde für ältere GPUs als die %2 gebaut.</translation>
    </message>
    <message>
        <source>This set&apos;s %1 was built for newer GPUs than the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>%1 in diesem Set wurde für neuere GPUs als die %2 gebaut.</translation>
    </message>
    <message>
        <source>This set is for another operating system or CPU.</source>
        <translation>Dieses Set ist für ein anderes Betriebssystem oder eine andere CPU.</translation>
    </message>
    <message>
        <source>This set is for an NVIDIA GPU, and Gearcheck found none here.</source>
        <translation>Dieses Set ist für eine NVIDIA-GPU, aber Gearcheck hat hier keine gefunden.</translation>
    </message>
    <message>
        <source>To install it all the same, describe the GPU with --gpu.</source>
        <translation>Um es trotzdem zu installieren, beschreiben Sie die GPU mit --gpu.</translation>
    </message>
    <message>
        <source>Give the URL of its main page, or its zip or folder.</source>
        <translation>Geben Sie die URL seiner Hauptseite an, oder seine ZIP-Datei oder seinen Ordner.</translation>
    </message>
    <message>
        <source>Leave out this table if the file has no [project].</source>
        <translation>Lassen Sie diese Tabelle weg, wenn die Datei kein [project] hat.</translation>
    </message>
    <message>
        <source>This computer has no git, and the conda channel offers none.</source>
        <translation>Dieser Computer hat kein git, und der conda-Kanal bietet keines an.</translation>
    </message>
    <message>
        <source>Install git, or download the project&apos;s zip and give Gearcheck that.</source>
        <translation>Installieren Sie git, oder laden Sie die Zip-Datei des Projekts herunter und geben Sie sie Gearcheck.</translation>
    </message>
</context>
<context>
    <name>TextOutput</name>
    <message>
        <source>Next: %1</source>
        <translation>Nächster Schritt: %1</translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <extracomment>%1: a file</extracomment>
        <translation>übergangen: %1</translation>
    </message>
    <message>
        <source>What %1 loads</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Was %1 lädt</translation>
    </message>
    <message>
        <source>No Python environment was found.</source>
        <translation>Es wurde keine Python-Umgebung gefunden.</translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation>Python-Umgebungen</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>Maschinencode</translation>
    </message>
    <message>
        <source>Only some kernels</source>
        <translation>Nur manche Kernel</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Needs later</source>
        <translation>Braucht später</translation>
    </message>
    <message>
        <source>File version</source>
        <translation>Dateiversion</translation>
    </message>
    <message>
        <source>C++ ABI</source>
        <translation>C++-ABI</translation>
    </message>
    <message>
        <source>This file holds no GPU code.</source>
        <translation>Diese Datei enthält keinen GPU-Code.</translation>
    </message>
    <message>
        <source>This file holds GPU code. The numbers count its images.</source>
        <translation>Diese Datei enthält GPU-Code. Die Zahlen geben die Anzahl der Code-Images an.</translation>
    </message>
    <message>
        <source>No set runs here.</source>
        <translation>Hier läuft kein Set.</translation>
    </message>
    <message>
        <source>%1, on Python %2</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1, mit Python %2</translation>
    </message>
    <message>
        <source>Requirements: %1</source>
        <translation>Anforderungen: %1</translation>
    </message>
    <message>
        <source>From conda-forge: %1</source>
        <translation>Von conda-forge: %1</translation>
    </message>
    <message>
        <source>%1 comes from %2</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>%1 kommt von %2</translation>
    </message>
    <message>
        <source>The project&apos;s lines</source>
        <translation>Die Zeilen des Projekts</translation>
    </message>
    <message>
        <source>Add --trust-project to agree.</source>
        <translation>Ergänzen Sie --trust-project, um zuzustimmen.</translation>
    </message>
    <message>
        <source>WSL2: %1</source>
        <extracomment>%1: a sentence on what that route takes</extracomment>
        <translation>WSL2: %1</translation>
    </message>
    <message>
        <source>In an environment of its own: %1</source>
        <translation>In einer eigenen Umgebung: %1</translation>
    </message>
    <message>
        <source>With %1 you get %2.</source>
        <extracomment>%1: a command-line option; %2: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>Mit %1 erhalten Sie %2.</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries that were really loaded</source>
        <translation>Tatsächlich geladene NVIDIA-Bibliotheken</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>Newly possible</source>
        <translation>Jetzt möglich</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>You still have to fix this yourself:</source>
        <translation>Das müssen Sie noch selbst beheben:</translation>
    </message>
    <message>
        <source>Download: %1. Disk space in all: about %2.</source>
        <translation>Download: %1. Speicherplatz insgesamt: etwa %2.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <extracomment>%1: the first items of a list</extracomment>
        <translation>
            <numerusform>%1 und %n weiterer Eintrag</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unpacking</name>
    <message>
        <source>Unpacking the packages</source>
        <translation>Pakete werden entpackt</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ActionDialog</name>
    <message>
        <source>Working out what would change</source>
        <translation>Änderungen werden ermittelt</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>The whole list:</source>
        <translation>Die vollständige Liste:</translation>
    </message>
    <message>
        <source>Undo, and lose those</source>
        <translation>Trotz Verlust rückgängig machen</translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation>Alles wird wiederhergestellt</translation>
    </message>
    <message>
        <source>That did not finish</source>
        <translation>Das wurde nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Banner</name>
    <message>
        <source>Show the evidence</source>
        <translation>Belege anzeigen</translation>
    </message>
    <message>
        <source>Hide the evidence</source>
        <translation>Belege ausblenden</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Details kopieren</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Protokoll öffnen</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::CommandBox</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ComputerPage</name>
    <message>
        <source>None found. Gearcheck brings its own Python.</source>
        <translation>Keine gefunden. Gearcheck bringt sein eigenes Python mit.</translation>
    </message>
    <message>
        <source>Set up a framework</source>
        <translation>Framework einrichten</translation>
    </message>
    <message>
        <source>Your Python environments</source>
        <translation>Ihre Python-Umgebungen</translation>
    </message>
    <message>
        <source>CUDA toolkits on this computer</source>
        <translation>CUDA-Toolkits auf diesem Computer</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Looking at this computer</source>
        <translation>Dieser Computer wird untersucht</translation>
    </message>
    <message>
        <source>This only reads. Nothing is changed.</source>
        <translation>Dabei wird nur gelesen und nichts geändert.</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>Test starten</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Gearcheck could not check this computer</source>
        <translation>Gearcheck konnte diesen Computer nicht prüfen</translation>
    </message>
    <message>
        <source>One thing needs a look.</source>
        <translation>Einen Punkt sollten Sie sich ansehen.</translation>
    </message>
    <message>
        <source>Gearcheck found nothing wrong. A test can prove it.</source>
        <translation>Gearcheck hat keine Probleme gefunden. Ein Test bringt Gewissheit.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>All files…</source>
        <translation>Alle Dateien…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Several things need a look.</source>
        <translation>Mehrere Punkte sollten Sie sich ansehen.</translation>
    </message>
    <message>
        <source>This page updates by itself.</source>
        <translation>Diese Seite aktualisiert sich von selbst.</translation>
    </message>
    <message>
        <source>What Gearcheck installs needs no toolkit.</source>
        <translation>Was Gearcheck installiert, braucht kein Toolkit.</translation>
    </message>
    <message>
        <source>Choose an environment, or a folder that holds some</source>
        <translation>Umgebung oder Ordner mit Umgebungen wählen</translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation>Letzte Änderung rückgängig…</translation>
    </message>
    <message>
        <source>Test “%1”</source>
        <extracomment>A button. %1: an environment&apos;s name</extracomment>
        <translation>„%1“ testen</translation>
    </message>
    <message>
        <source>Add packages…</source>
        <translation>Pakete hinzufügen…</translation>
    </message>
    <message>
        <source>Earlier states…</source>
        <translation>Frühere Stände…</translation>
    </message>
    <message>
        <source>“%1” needs none of them</source>
        <extracomment>%1: an environment&apos;s name; “them”: the CUDA toolkits on this computer</extracomment>
        <translation>„%1“ braucht keines davon</translation>
    </message>
    <message>
        <source>“%1” loads libraries from %2</source>
        <translation>„%1“ lädt Bibliotheken aus %2</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ConnectionDialog</name>
    <message>
        <source>Connection test</source>
        <translation>Verbindungstest</translation>
    </message>
    <message>
        <source>Asking each package source</source>
        <translation>Alle Paketquellen werden abgefragt</translation>
    </message>
    <message>
        <source>Copy for IT</source>
        <translation>Für die IT kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Every source answers</source>
        <translation>Alle Quellen antworten</translation>
    </message>
    <message>
        <source>Something is in the way</source>
        <translation>Etwas ist im Weg</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::DetailsDialog</name>
    <message>
        <source>Files on this computer</source>
        <translation>Dateien auf diesem Computer</translation>
    </message>
    <message>
        <source>loads</source>
        <translation>lädt</translation>
    </message>
    <message>
        <source>passes over</source>
        <translation>übergeht</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::EnvironmentGrid</name>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Your Python environments</source>
        <translation>Ihre Python-Umgebungen</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Wird installiert…</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>Nicht feststellbar</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>nur CPU</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::EnvironmentsDialog</name>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>Frameworks</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Environments that Gearcheck made</source>
        <translation>Von Gearcheck erstellte Umgebungen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Gearcheck has made no environment yet.</source>
        <translation>Gearcheck hat noch keine Umgebung erstellt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>%1 wird entfernt</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ExplainPage</name>
    <message>
        <source>This error is from this computer</source>
        <translation>Der Fehler stammt von diesem Computer</translation>
    </message>
    <message>
        <source>Copy as a reply</source>
        <translation>Als Antwort kopieren</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>%1 of pasted text</source>
        <translation>%1 eingefügter Text</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>Protokoll öffnen</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Fehler erklären</translation>
    </message>
    <message>
        <source>It is read on this computer, and sent nowhere.</source>
        <translation>Der Text wird auf diesem Computer gelesen und nirgendwohin gesendet.</translation>
    </message>
    <message>
        <source>Paste all of it here, or drop a file. The output of nvidia-smi and pip list helps.</source>
        <translation>Fügen Sie hier den ganzen Text ein oder ziehen Sie eine Datei hierher. Hilfreich ist auch die Ausgabe von nvidia-smi und pip list.</translation>
    </message>
    <message>
        <source>Set it up in WSL2…</source>
        <translation>In WSL2 einrichten…</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>Set up afresh…</source>
        <translation>Neu einrichten…</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::FrameworkChooser</name>
    <message>
        <source>I build CUDA extensions</source>
        <translation>Ich baue CUDA-Erweiterungen</translation>
    </message>
    <message>
        <source>Keep pip from replacing this set later</source>
        <translation>Verhindern, dass pip dieses Set später ersetzt</translation>
    </message>
    <message>
        <source>%1 release</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Version von %1</translation>
    </message>
    <message>
        <source>The newest that runs</source>
        <translation>Die neueste, die läuft</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Fewer choices</source>
        <translation>Weniger Optionen</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>With torchvision, for images</source>
        <translation>Mit torchvision, für Bilder</translation>
    </message>
    <message>
        <source>Search or type packages, such as vllm, unsloth or transformers==4.46</source>
        <translation>Pakete suchen oder eingeben, etwa vllm, unsloth oder transformers==4.46</translation>
    </message>
    <message>
        <source>on the CPU only</source>
        <translation>nur auf der CPU</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing has been checked or tested yet.</source>
        <translation>Bisher wurde nichts geprüft oder getestet.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::InstallPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Wird abgebrochen</translation>
    </message>
    <message>
        <source>Gearcheck is putting everything back.</source>
        <translation>Gearcheck stellt alles wieder her.</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1 wird installiert</translation>
    </message>
    <message>
        <source>If you cancel, everything is put back as it was.</source>
        <translation>Wenn Sie abbrechen, wird alles wieder so, wie es war.</translation>
    </message>
    <message>
        <source>The install did not finish</source>
        <translation>Die Installation wurde nicht abgeschlossen</translation>
    </message>
    <message>
        <source>The install was cancelled</source>
        <translation>Die Installation wurde abgebrochen</translation>
    </message>
    <message>
        <source>What has been downloaded is kept for the next try.</source>
        <translation>Was schon heruntergeladen wurde, bleibt für den nächsten Versuch erhalten.</translation>
    </message>
    <message>
        <source>No environment was changed. What has been downloaded is kept for the next try.</source>
        <translation>Es wurde keine Umgebung geändert. Was schon heruntergeladen wurde, bleibt für den nächsten Versuch erhalten.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::LogOnNotice</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open the comparison</source>
        <translation>Vergleich öffnen</translation>
    </message>
    <message>
        <source>Gearcheck could not check again</source>
        <translation>Gearcheck konnte die Nachprüfung nicht durchführen</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::MachineChooser</name>
    <message>
        <source>For a machine that I describe</source>
        <translation>Für einen Computer, den ich beschreibe</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Driver, such as 581.57</source>
        <translation>Treiber, etwa 581.57</translation>
    </message>
    <message>
        <source>The same system</source>
        <translation>Gleiches System</translation>
    </message>
    <message>
        <source>For my GPU</source>
        <translation>Für meine GPU</translation>
    </message>
    <message>
        <source>For the CPU only</source>
        <translation>Nur für die CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU, such as RTX 3060</source>
        <translation>GPU, etwa RTX 3060</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::NextSteps</name>
    <message>
        <source>Add to Jupyter</source>
        <translation>Zu Jupyter hinzufügen</translation>
    </message>
    <message>
        <source>Open in VS Code</source>
        <translation>In VS Code öffnen</translation>
    </message>
    <message>
        <source>Copy the activation command</source>
        <translation>Aktivierungsbefehl kopieren</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Ordner des Projekts wählen</translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel “%1”.</source>
        <translation>Jupyter zeigt jetzt den Kernel „%1“ an.</translation>
    </message>
    <message>
        <source>Add it…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Jupyter needs the package %1 in “%2”.</source>
        <translation>Jupyter braucht das Paket %1 in „%2“.</translation>
    </message>
    <message>
        <source>Copy the activation for the Command Prompt</source>
        <translation>Aktivierung für die Eingabeaufforderung kopieren</translation>
    </message>
    <message>
        <source>Copy the activation for PowerShell</source>
        <translation>Aktivierung für PowerShell kopieren</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Go back to when it worked</source>
        <translation>Zurück zum funktionierenden Stand</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::PasteBox</name>
    <message>
        <source>The error&apos;s text</source>
        <translation>Der Text des Fehlers</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::PlanView</name>
    <message>
        <source>In an environment of its own.</source>
        <translation>In einer eigenen Umgebung.</translation>
    </message>
    <message>
        <source>Choose this</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Why this set</source>
        <translation>Warum dieses Set</translation>
    </message>
    <message>
        <source>Python %1. Requirements: %2</source>
        <translation>Python %1. Anforderungen: %2</translation>
    </message>
    <message>
        <source>From conda-forge: %1</source>
        <translation>Von conda-forge: %1</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>The project asks for</source>
        <translation>Das Projekt verlangt</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was passiert</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>The project&apos;s lines</source>
        <translation>Die Zeilen des Projekts</translation>
    </message>
    <message>
        <source>Recommended. On Windows, Next takes this route and guides you.</source>
        <translation>Empfohlen. Unter Windows führt „Weiter“ Sie Schritt für Schritt über diesen Weg.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ProgressPanel</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>Details anzeigen</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>Details ausblenden</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ProjectOptionsView</name>
    <message>
        <source>I trust it: use its package sources, and build, install and import its code</source>
        <translation>Ich vertraue ihm: Paketquellen nutzen, Code bauen, installieren, importieren</translation>
    </message>
    <message>
        <source>Take packages as they were on</source>
        <translation>Pakete nehmen im Stand vom</translation>
    </message>
    <message>
        <source>Optional groups…</source>
        <translation>Optionale Gruppen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The project&apos;s date</source>
        <translation>Datum des Projekts</translation>
    </message>
    <message>
        <source>The project in %1</source>
        <translation>Das Projekt in %1</translation>
    </message>
    <message>
        <source>The project chooses its own packages. Tick or type below only what it lacks.</source>
        <translation>Das Projekt wählt seine Pakete selbst. Ergänzen Sie unten nur, was ihm fehlt.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::RecheckPage</name>
    <message>
        <source>Look for a driver change each time I log on</source>
        <translation>Bei jeder Anmeldung nachsehen, ob sich der Treiber geändert hat</translation>
    </message>
    <message>
        <source>Open the dashboard</source>
        <translation>Übersicht öffnen</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>Nachprüfung läuft</translation>
    </message>
    <message>
        <source>Gearcheck could not check again</source>
        <translation>Gearcheck konnte die Nachprüfung nicht durchführen</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>Newly possible</source>
        <translation>Jetzt möglich</translation>
    </message>
    <message>
        <source>Close Gearcheck</source>
        <translation>Gearcheck schließen</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>The GPU is tested, and then each environment that you have installed into or tested.</source>
        <translation>Getestet wird die GPU und danach jede Umgebung, in die Sie etwas installiert oder die Sie getestet haben.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ReviewPage</name>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>No environment has been changed.</source>
        <translation>Es wurde keine Umgebung geändert.</translation>
    </message>
    <message>
        <source>Working out what to download</source>
        <translation>Nötige Downloads werden ermittelt</translation>
    </message>
    <message>
        <source>Gearcheck could not prepare the install</source>
        <translation>Gearcheck konnte die Installation nicht vorbereiten</translation>
    </message>
    <message>
        <source>Ready to install %1</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>Bereit zum Installieren: %1</translation>
    </message>
    <message>
        <source>No environment has been changed yet.</source>
        <translation>Bisher wurde keine Umgebung geändert.</translation>
    </message>
    <message>
        <source>each checked against its checksum</source>
        <translation>jedes per Prüfsumme kontrolliert</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>kept, so it is fetched only once</source>
        <translation>wird aufbewahrt, also nur einmal geladen</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>Speicherplatz</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1: a size</extracomment>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>not all have a checksum</source>
        <translation>nicht alle haben eine Prüfsumme</translation>
    </message>
    <message>
        <source>From the bundle</source>
        <translation>Aus dem Bündel</translation>
    </message>
    <message>
        <source>with no network</source>
        <translation>ohne Netzwerk</translation>
    </message>
    <message>
        <source>Let the build code of %1 run?</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>Darf der Build-Code von %1 ausgeführt werden?</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>Ausführen lassen</translation>
    </message>
    <message>
        <source>A package that has no wheel is built from its source, even to list what it needs. That runs its authors&apos; code on this computer, with your rights.</source>
        <translation>Ein Paket ohne Wheel wird aus seinem Quellcode gebaut, selbst wenn nur ermittelt werden soll, was es braucht. Dabei läuft der Code seiner Autoren auf diesem Computer, mit Ihren Rechten.</translation>
    </message>
    <message>
        <source>estimated, with the cache</source>
        <translation>geschätzt, samt Cache</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Spiegelserver</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index</source>
        <translation>Eigener Index von PyTorch</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Load now</source>
        <translation>Jetzt laden</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>The catalog of %1 is in use from the next start.</source>
        <translation>Der Katalog vom %1 wird ab dem nächsten Start verwendet.</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Left empty, these follow your pip, uv and conda settings.</source>
        <translation>Bleiben die Felder leer, gelten Ihre Einstellungen für pip, uv und conda.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Password, kept only until Gearcheck closes</source>
        <translation>Passwort, nur bis zum Schließen von Gearcheck gemerkt</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Verschieben…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Choose a folder for the downloads</source>
        <translation>Ordner für die Downloads wählen</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>Wheels of compiled packages</source>
        <translation>Wheels kompilierter Pakete</translation>
    </message>
    <message>
        <source>Mirror of PyPI</source>
        <translation>Spiegelserver von PyPI</translation>
    </message>
    <message>
        <source>Leave it empty to use the system&apos;s proxy.</source>
        <translation>Bleibt das Feld leer, gilt der Proxy des Systems.</translation>
    </message>
    <message>
        <source>host:port or URL</source>
        <translation>host:port oder URL</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s catalog of releases and GPUs is dated %1.</source>
        <translation>Gearchecks Katalog der Versionen und GPUs ist auf dem Stand vom %1.</translation>
    </message>
    <message>
        <source>URL or file of a newer catalog</source>
        <translation>URL oder Datei eines neueren Katalogs</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StartPage</name>
    <message>
        <source>Gearcheck changes nothing until you have seen what it will do.</source>
        <translation>Gearcheck ändert nichts, bevor Sie gesehen haben, was es vorhat.</translation>
    </message>
    <message>
        <source>Set up a framework</source>
        <translation>Framework einrichten</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Check what is here</source>
        <translation>Prüfen, was da ist</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Look at someone else&apos;s computer, or a sample…</source>
        <translation>Einen anderen Computer oder ein Beispiel ansehen…</translation>
    </message>
    <message>
        <source>Open a snapshot…</source>
        <translation>Snapshot öffnen…</translation>
    </message>
    <message>
        <source>Open a snapshot</source>
        <translation>Snapshot öffnen</translation>
    </message>
    <message>
        <source>Snapshots (*.json);;All files (*)</source>
        <translation>Snapshots (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>Install a bundle…</source>
        <translation>Bündel installieren…</translation>
    </message>
    <message>
        <source>Choose the bundle&apos;s folder</source>
        <translation>Ordner des Bündels wählen</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Fehler erklären</translation>
    </message>
    <message>
        <source>Paste the wall of text, and get its cause and the fix.</source>
        <translation>Fügen Sie die lange Fehlermeldung ein und erfahren Sie Ursache und Lösung.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Check again after an update</source>
        <translation>Nach einem Update erneut prüfen</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>Nachprüfung</translation>
    </message>
    <message>
        <source>Go on with Linux inside Windows</source>
        <translation>Mit Linux in Windows fortfahren</translation>
    </message>
    <message>
        <source>Gearcheck has kept your choices.</source>
        <translation>Gearcheck hat sich Ihre Auswahl gemerkt.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The project&apos;s git URL, folder or zip</source>
        <translation>git-URL, Ordner oder ZIP-Datei des Projekts</translation>
    </message>
    <message>
        <source>Paste its git URL, or drop its folder or zip here</source>
        <translation>git-URL einfügen oder Ordner/ZIP hier ablegen</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Set up a project</source>
        <translation>Projekt einrichten</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Ordner des Projekts wählen</translation>
    </message>
    <message>
        <source>Get your GPU working</source>
        <translation>GPU zum Laufen bringen</translation>
    </message>
    <message>
        <source>Find the PyTorch, JAX, TensorFlow, CuPy or ONNX Runtime that fits your GPU, install it, and prove that it works. You need no Python, conda or CUDA toolkit.</source>
        <translation>Finden Sie das PyTorch, JAX, TensorFlow, CuPy oder ONNX Runtime, das zu Ihrer GPU passt, installieren Sie es und überzeugen Sie sich, dass es läuft. Sie brauchen dafür kein Python, conda oder CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>See your GPU, driver and Python environments, learn what does not fit, and test them.</source>
        <translation>Sehen Sie sich GPU, Treiber und Python-Umgebungen an, erfahren Sie, was nicht passt, und testen Sie alles.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Einlesen</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StatesDialog</name>
    <message>
        <source>Go back to this state…</source>
        <translation>Zurück zu diesem Stand…</translation>
    </message>
    <message>
        <source>Earlier states of “%1”</source>
        <translation>Frühere Stände von „%1“</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>There are none yet. Each passed test saves one.</source>
        <translation>Es gibt noch keine. Jeder bestandene Test speichert einen.</translation>
    </message>
    <message>
        <source>To get there, first undo the later changes, one at a time.</source>
        <translation>Machen Sie dafür zuerst die späteren Änderungen einzeln rückgängig.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StatusIcon</name>
    <message>
        <source>Fine</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>Nicht feststellbar</translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>Current step</source>
        <translation>Aktueller Schritt</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Nicht erledigt</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StepRail</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>What to install</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Fehler erklären</translation>
    </message>
    <message>
        <source>Linux in Windows</source>
        <translation>Linux in Windows</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>Nachprüfung</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::TelemetryCard</name>
    <message>
        <source>Memory in use over the last minute</source>
        <translation>Belegter Speicher in der letzten Minute</translation>
    </message>
    <message>
        <source>Only for this computer</source>
        <translation>Nur für diesen Computer</translation>
    </message>
    <message>
        <source>Asking the driver</source>
        <translation>Treiber wird abgefragt</translation>
    </message>
    <message>
        <source>The driver gives no readings</source>
        <translation>Der Treiber liefert keine Messwerte</translation>
    </message>
    <message>
        <source>%1% load</source>
        <extracomment>%1%: how busy the GPU is, as a percentage</extracomment>
        <translation>%1 % Last</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 of %2 GB</source>
        <extracomment>GPU memory: %1 is in use, %2 is the total</extracomment>
        <translation>%1 von %2 GB</translation>
    </message>
    <message>
        <source>GPU in use, last minute</source>
        <translation>Auslastung, letzte Minute</translation>
    </message>
    <message>
        <source>No GPU to ask</source>
        <translation>Keine GPU zum Abfragen</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::TestPage</name>
    <message>
        <source>Open a terminal here</source>
        <translation>Terminal hier öffnen</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>Erneut testen</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test läuft</translation>
    </message>
    <message>
        <source>The first start of a framework can take a minute.</source>
        <translation>Der erste Start eines Frameworks kann eine Minute dauern.</translation>
    </message>
    <message>
        <source>Gearcheck could not run the test</source>
        <translation>Gearcheck konnte den Test nicht ausführen</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation>Letzte Änderung rückgängig…</translation>
    </message>
    <message>
        <source>Show the libraries that were loaded</source>
        <translation>Geladene Bibliotheken anzeigen</translation>
    </message>
    <message>
        <source>Hide the libraries</source>
        <translation>Bibliotheken ausblenden</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>Review that change</source>
        <translation>Änderung ansehen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>To start it, click “Open a terminal here” and enter:</source>
        <translation>Klicken Sie zum Starten auf „Terminal hier öffnen“ und geben Sie ein:</translation>
    </message>
    <message>
        <source>Close Gearcheck</source>
        <translation>Gearcheck schließen</translation>
    </message>
    <message>
        <source>Every result was compared with a reference computed on the CPU.</source>
        <translation>Jedes Ergebnis wurde mit einem Vergleichswert abgeglichen, den die CPU berechnet hat.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WhatPage</name>
    <message>
        <source>Describe the machine</source>
        <translation>Beschreiben Sie den Computer</translation>
    </message>
    <message>
        <source>Nothing is downloaded yet.</source>
        <translation>Noch wird nichts heruntergeladen.</translation>
    </message>
    <message>
        <source>This set is for another system. Run Gearcheck there to install it.</source>
        <translation>Dieses Set ist für ein anderes System. Starten Sie Gearcheck dort, um es zu installieren.</translation>
    </message>
    <message>
        <source>Take the packages from a project, or drop its folder here…</source>
        <translation>Pakete aus einem Projekt übernehmen oder dessen Ordner hierher ziehen…</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Ordner des Projekts wählen</translation>
    </message>
    <message>
        <source>Copy as…</source>
        <translation>Kopieren als…</translation>
    </message>
    <message>
        <source>Commands for sh</source>
        <translation>Befehle für sh</translation>
    </message>
    <message>
        <source>Commands for cmd</source>
        <translation>Befehle für cmd</translation>
    </message>
    <message>
        <source>Commands for PowerShell</source>
        <translation>Befehle für PowerShell</translation>
    </message>
    <message>
        <source>What should be installed?</source>
        <translation>Was soll installiert werden?</translation>
    </message>
    <message>
        <source>No set runs here as asked</source>
        <translation>So wie gewünscht läuft hier kein Set</translation>
    </message>
    <message>
        <source>The smallest change that helps is below.</source>
        <translation>Unten steht die kleinste Änderung, die hilft.</translation>
    </message>
    <message>
        <source>Choose a framework, type a package, or pick a project.</source>
        <translation>Wählen Sie ein Framework, geben Sie ein Paket ein oder wählen Sie ein Projekt.</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>Projekt wird gelesen</translation>
    </message>
    <message>
        <source>None of its code runs.</source>
        <translation>Dabei wird nichts von seinem Code ausgeführt.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>What should be added to %1?</source>
        <translation>Was soll zu %1 hinzugefügt werden?</translation>
    </message>
    <message>
        <source>Type its packages below. They go into its own Python, and the change can be undone.</source>
        <translation>Geben Sie unten die Pakete ein. Sie kommen in das eigene Python der Anwendung, und die Änderung lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>You can install the build for the CPU, or a set for a machine that you describe.</source>
        <translation>Sie können den Build für die CPU installieren oder ein Set für einen Computer, den Sie beschreiben.</translation>
    </message>
    <message>
        <source>Name its GPU. Without a driver version, Gearcheck assumes a current one.</source>
        <translation>Geben Sie seine GPU an. Ohne Treiberversion geht Gearcheck von einer aktuellen aus.</translation>
    </message>
    <message>
        <source>%1 needs a repair</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 muss repariert werden</translation>
    </message>
    <message>
        <source>Gearcheck can fix it below, or add packages. Either change can be undone.</source>
        <translation>Gearcheck kann das unten beheben oder Pakete hinzufügen. Beides lässt sich rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WherePage</name>
    <message>
        <source>A new venv</source>
        <translation>Eine neue venv</translation>
    </message>
    <message>
        <source>A new conda environment</source>
        <translation>Eine neue conda-Umgebung</translation>
    </message>
    <message>
        <source>An environment that I already have</source>
        <translation>Eine Umgebung, die ich schon habe</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Python version</source>
        <translation>Python-Version</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Where should it go?</source>
        <translation>Wohin soll installiert werden?</translation>
    </message>
    <message>
        <source>An environment is a folder with its own Python and packages, so it disturbs nothing else.</source>
        <translation>Eine Umgebung ist ein Ordner mit eigenem Python und eigenen Paketen. So stört sie nichts anderes.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>The usual choice. Gearcheck supplies its Python.</source>
        <translation>Die übliche Wahl. Gearcheck liefert das Python dazu.</translation>
    </message>
    <message>
        <source>Choose this if you work with conda. Gearcheck does not need conda to make it.</source>
        <translation>Wählen Sie dies, wenn Sie mit conda arbeiten. Zum Erstellen braucht Gearcheck kein conda.</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Where in %1 should it go?</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>Wohin in %1 soll installiert werden?</translation>
    </message>
    <message>
        <source>A venv, a conda environment or an application&apos;s own Python. You will see every change first.</source>
        <translation>Eine venv, eine conda-Umgebung oder das eigene Python einer Anwendung. Sie sehen jede Änderung vorher.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Wizard</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The driver has changed.
Check again</source>
        <translation>Treiber geändert.
Erneut prüfen</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Umgebungen</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WorkPage</name>
    <message>
        <source>Use that build</source>
        <translation>Diesen Build nehmen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Reports (*.html *.md)</source>
        <translation>Berichte (*.html *.md)</translation>
    </message>
    <message>
        <source>Proxy settings…</source>
        <translation>Proxy-Einstellungen…</translation>
    </message>
    <message>
        <source>Use Python %1</source>
        <translation>Python %1 verwenden</translation>
    </message>
    <message>
        <source>Use the project&apos;s indexes</source>
        <translation>Indizes des Projekts verwenden</translation>
    </message>
    <message>
        <source>Install %1 all the same</source>
        <translation>%1 trotzdem installieren</translation>
    </message>
    <message>
        <source>Trust the wheels from %1</source>
        <translation>Den Wheels von %1 vertrauen</translation>
    </message>
    <message>
        <source>Add nvcc</source>
        <translation>nvcc hinzufügen</translation>
    </message>
    <message>
        <source>Use WSL2</source>
        <translation>WSL2 verwenden</translation>
    </message>
    <message>
        <source>Install the Build Tools…</source>
        <translation>Build Tools installieren…</translation>
    </message>
    <message>
        <source>winget did not start.</source>
        <translation>winget wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>Get the Build Tools from %1, and choose “Desktop development with C++”.</source>
        <translation>Laden Sie die Build Tools von %1 herunter und wählen Sie „Desktopentwicklung mit C++“.</translation>
    </message>
    <message>
        <source>Take today&apos;s releases</source>
        <translation>Heutige Versionen nehmen</translation>
    </message>
    <message>
        <source>Build from source</source>
        <translation>Aus Quellcode bauen</translation>
    </message>
    <message>
        <source>PyPI or its mirror has %1, which runs here. You can review that instead.</source>
        <translation>PyPI oder sein Spiegelserver hat %1, und das läuft hier. Sie können sich stattdessen die Vorschau dafür ansehen.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WslPage</name>
    <message>
        <source>The Linux to use</source>
        <translation>Zu verwendendes Linux</translation>
    </message>
    <message>
        <source>Set up Linux inside Windows</source>
        <translation>Linux in Windows einrichten</translation>
    </message>
    <message>
        <source>After the restart Gearcheck opens here again, with your choices.</source>
        <translation>Nach dem Neustart öffnet sich Gearcheck wieder an dieser Stelle, mit Ihrer Auswahl.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>next</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>Sie sind dran</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Run it in a terminal</source>
        <translation>In einem Terminal ausführen</translation>
    </message>
    <message>
        <source>Go on without the GPU</source>
        <translation>Ohne GPU fortfahren</translation>
    </message>
    <message>
        <source>Look for the GPU</source>
        <translation>GPU suchen</translation>
    </message>
    <message>
        <source>Linux sees your GPU</source>
        <translation>Linux sieht Ihre GPU</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>There is no display to open a window on. gearcheck-cli does the same in a terminal.</source>
        <translation>Es gibt keinen Bildschirm, auf dem sich ein Fenster öffnen ließe. gearcheck-cli erledigt dasselbe im Terminal.</translation>
    </message>
    <message>
        <source>Test again if the driver has changed; otherwise end at once.</source>
        <translation>Erneut testen, wenn sich der Treiber geändert hat; sonst sofort beenden.</translation>
    </message>
    <message>
        <source>Go on setting up WSL2.</source>
        <translation>Die Einrichtung von WSL2 fortsetzen.</translation>
    </message>
</context>
</TS>
