<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Console</name>
    <message>
        <source>error (%1): %2
hint: %3
</source>
        <extracomment>%1: the cause&apos;s id; %2: the message; %3: what to do</extracomment>
        <translation>error (%1): %2
sugerencia: %3
</translation>
    </message>
    <message>
        <source>[y/N]</source>
        <extracomment>The first letters of yes and no. The capital one is the default.</extracomment>
        <translation>[s/N]</translation>
    </message>
    <message>
        <source>y,yes</source>
        <extracomment>The answers that mean yes, between commas. The English ones always count too.</extracomment>
        <translation>s,sí,si</translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message>
        <source>There is no folder %1</source>
        <translation>No existe la carpeta %1</translation>
    </message>
    <message>
        <source>Name an environment, or a folder that holds some.</source>
        <translation>Indica un entorno, o una carpeta que contenga alguno.</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Possibly: %1</source>
        <extracomment>%1: the title of a finding that is not certain</extracomment>
        <translation>Posiblemente: %1</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>An environment is a folder with its own Python and packages. A venv is Python&apos;s own kind, and conda has another.</source>
        <translation>Un entorno es una carpeta con su propio Python y sus paquetes. Un venv es el tipo propio de Python, y conda tiene otro.</translation>
    </message>
    <message>
        <source>What do these words mean?</source>
        <translation>¿Qué significan estas palabras?</translation>
    </message>
    <message>
        <source>Hide the words</source>
        <translation>Ocultar las palabras</translation>
    </message>
    <message>
        <source>Compute capability is the generation of a GPU&apos;s chip. A build has code only for some generations.</source>
        <translation>La capacidad de cómputo es la generación del chip de una GPU. Una variante solo tiene código para algunas generaciones.</translation>
    </message>
    <message>
        <source>The driver is NVIDIA&apos;s program that runs the GPU. Its CUDA version is the newest that it can run, not one that is installed.</source>
        <translation>El controlador es el programa de NVIDIA que maneja la GPU. Su versión de CUDA es la más nueva que puede ejecutar, no una instalada.</translation>
    </message>
    <message>
        <source>CUDA is NVIDIA&apos;s set of libraries for computing on the GPU. Frameworks bring their own, so you need no CUDA toolkit.</source>
        <translation>CUDA es el conjunto de bibliotecas de NVIDIA para calcular en la GPU. Los frameworks traen las suyas, así que no necesitas el toolkit de CUDA.</translation>
    </message>
    <message>
        <source>cuDNN is NVIDIA&apos;s library for neural networks. It must suit both the framework and the GPU.</source>
        <translation>cuDNN es la biblioteca de NVIDIA para redes neuronales. Debe ser compatible con el framework y con la GPU.</translation>
    </message>
    <message>
        <source>A framework, such as PyTorch, is what your programs import. It comes in builds: one for each CUDA version, and one for the CPU.</source>
        <translation>Un framework, como PyTorch, es lo que importan tus programas. Viene en variantes: una por cada versión de CUDA y otra para la CPU.</translation>
    </message>
    <message>
        <source>A wheel is a package that is ready to install. PTX is code that the driver still has to compile for your GPU.</source>
        <translation>Un wheel es un paquete listo para instalar. PTX es código que el controlador aún tiene que compilar para tu GPU.</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>This machine was described, not detected.</source>
        <translation>Este equipo fue descrito, no detectado.</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>No se encontró ninguna</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>No se pudo saber</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>capability %1</source>
        <extracomment>%1: a compute capability, such as 8.6</extracomment>
        <translation>capacidad %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalado</translation>
    </message>
    <message>
        <source>runs CUDA up to %1</source>
        <translation>admite hasta CUDA %1</translation>
    </message>
    <message>
        <source>not working</source>
        <translation>no funciona</translation>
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
        <translation>base de conda</translation>
    </message>
    <message>
        <source>system</source>
        <translation>sistema</translation>
    </message>
    <message>
        <source>%1, Python %2</source>
        <extracomment>%1: the kind of environment, such as venv</extracomment>
        <translation>%1, Python %2</translation>
    </message>
    <message>
        <source>%1, CPU only</source>
        <extracomment>%1: a version</extracomment>
        <translation>%1, solo CPU</translation>
    </message>
    <message>
        <source>%1, CUDA %2</source>
        <extracomment>%1: a version; %2: a CUDA version</extracomment>
        <translation>%1, CUDA %2</translation>
    </message>
    <message>
        <source>This is a sample, not a real computer: %1</source>
        <extracomment>%1: a sentence that describes the sample</extracomment>
        <translation>Esto es un ejemplo, no un equipo real: %1</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>en un contenedor</translation>
    </message>
    <message>
        <source>hybrid graphics</source>
        <translation>gráficos híbridos</translation>
    </message>
    <message>
        <source>Judged by the PATH that Gearcheck was started with, and the environment activated. An editor or a terminal may have another.</source>
        <translation>Evaluado según el PATH con el que se inició Gearcheck, y con el entorno activado. Un editor o una terminal pueden tener otro.</translation>
    </message>
    <message>
        <source>Judged by the PATH and LD_LIBRARY_PATH that Gearcheck was started with, and the environment activated. An editor or a terminal may have others.</source>
        <translation>Evaluado según el PATH y el LD_LIBRARY_PATH con los que se inició Gearcheck, y con el entorno activado. Un editor o una terminal pueden tener otros.</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>advertencia</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation>no se pudo saber</translation>
    </message>
    <message>
        <source>%1 in WSL</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 en WSL</translation>
    </message>
    <message>
        <source>a GTX 1060 whose PyTorch was upgraded past it.</source>
        <translation>una GTX 1060 cuyo PyTorch quedó demasiado nuevo al actualizarse.</translation>
    </message>
    <message>
        <source>modelled on a report to the SRGAN project, where the set-up was sound and the fault lay in the script. The driver is invented.</source>
        <translation>basado en un informe al proyecto SRGAN, donde la instalación era correcta y el fallo estaba en el script. El controlador es inventado.</translation>
    </message>
    <message>
        <source>modelled on a report about running TAPNet on Windows.</source>
        <translation>basado en un informe sobre TAPNet en Windows.</translation>
    </message>
    <message>
        <source>a current GPU on which everything matches.</source>
        <translation>una GPU actual en la que todo encaja.</translation>
    </message>
    <message>
        <source>modelled on a report to the MAXIM project, with an invented GPU and driver.</source>
        <translation>basado en un informe al proyecto MAXIM, con GPU y controlador inventados.</translation>
    </message>
    <message>
        <source>modelled on a report about StyleGAN2, with an invented GPU and driver.</source>
        <translation>basado en un informe sobre StyleGAN2, con GPU y controlador inventados.</translation>
    </message>
    <message>
        <source>modelled on a report to the Trax project, with an invented GPU and driver.</source>
        <translation>basado en un informe al proyecto Trax, con GPU y controlador inventados.</translation>
    </message>
</context>
<context>
    <name>Lifeline</name>
    <message>
        <source>No request came from Gearcheck for Windows.</source>
        <translation>No llegó ninguna solicitud de Gearcheck para Windows.</translation>
    </message>
    <message>
        <source>Use wsl status or wsl setup.</source>
        <translation>Usa wsl status o wsl setup.</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>There is no sample named “%1”.</source>
        <translation>No hay ningún ejemplo llamado «%1».</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>Indica uno de estos: %1.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>The Visual C++ runtime is missing</source>
        <translation>Falta el runtime de Visual C++</translation>
    </message>
    <message>
        <source>Frameworks need this part of Windows, which a new computer may not have.</source>
        <translation>Los frameworks necesitan este componente de Windows, que puede faltar en un equipo nuevo.</translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vc14/vc_redist.x64.exe and check again.</source>
        <translation>Instálalo desde https://aka.ms/vc14/vc_redist.x64.exe y vuelve a comprobar.</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is too old</source>
        <translation>El runtime de Visual C++ es demasiado antiguo</translation>
    </message>
    <message>
        <source>Version %1 is installed. Current frameworks crash on versions before %2.</source>
        <translation>Está instalada la versión %1. Los frameworks actuales se cierran de golpe con versiones anteriores a la %2.</translation>
    </message>
    <message>
        <source>Update it from https://aka.ms/vc14/vc_redist.x64.exe and check again.</source>
        <translation>Actualízalo desde https://aka.ms/vc14/vc_redist.x64.exe y vuelve a comprobar.</translation>
    </message>
    <message>
        <source>This Python has an old Visual C++ runtime of its own</source>
        <translation>Este Python tiene su propio runtime de Visual C++, y es antiguo</translation>
    </message>
    <message>
        <source>It loads version %1. Current frameworks crash on versions before %2.</source>
        <translation>Carga la versión %1. Los frameworks actuales se cierran de golpe con versiones anteriores a la %2.</translation>
    </message>
    <message>
        <source>Set up a new environment.</source>
        <translation>Configura un entorno nuevo.</translation>
    </message>
    <message>
        <source>Its CUDA %3 build has no code for the %2.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a CUDA version</extracomment>
        <translation>Su variante para CUDA %3 no tiene código para la %2.</translation>
    </message>
    <message>
        <source>This %1 needs a newer driver</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Este %1 necesita un controlador más reciente</translation>
    </message>
    <message>
        <source>Its CUDA %3 build needs driver %4 or later, and this computer has %5.</source>
        <extracomment>%3: a CUDA version; %4, %5: driver versions</extracomment>
        <translation>Su variante para CUDA %3 necesita el controlador %4 o posterior, y este equipo tiene el %5.</translation>
    </message>
    <message>
        <source>Some or all of its kernels reach the %2 only as PTX. Compiling that takes driver %4 or later, and this computer has %5.</source>
        <extracomment>%2: a GPU&apos;s name; %4, %5: driver versions</extracomment>
        <translation>Algunos de sus kernels, o todos, llegan a la %2 solo como PTX. Compilarlo requiere el controlador %4 o posterior, y este equipo tiene el %5.</translation>
    </message>
    <message>
        <source>Gearcheck could not tell about this build of %1</source>
        <translation>Gearcheck no pudo evaluar esta variante de %1</translation>
    </message>
    <message>
        <source>Neither its files nor the catalog say whether it runs on the %2.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>Ni sus archivos ni el catálogo dicen si funciona en la %2.</translation>
    </message>
    <message>
        <source>Run the test to find out.</source>
        <translation>Ejecuta la prueba para saberlo.</translation>
    </message>
    <message>
        <source>The environment “%1” could not be read</source>
        <translation>No se pudo leer el entorno «%1»</translation>
    </message>
    <message>
        <source>Gearcheck could not tell what is installed there.</source>
        <translation>Gearcheck no pudo saber qué hay instalado ahí.</translation>
    </message>
    <message>
        <source>Check that the folder exists and that you may read it.</source>
        <translation>Comprueba que la carpeta existe y que tienes permiso para leerla.</translation>
    </message>
    <message>
        <source>The environment “%1” has lost its Python</source>
        <translation>El entorno «%1» se quedó sin su Python</translation>
    </message>
    <message>
        <source>The Python that it was made from was moved, removed or replaced by another version.</source>
        <translation>El Python con el que se creó fue movido, eliminado o reemplazado por otra versión.</translation>
    </message>
    <message>
        <source>cuDNN %3 has no code for the %2, although the framework itself has.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a version</extracomment>
        <translation>cuDNN %3 no tiene código para la %2, aunque el framework sí.</translation>
    </message>
    <message>
        <source>This %1 has no ready code for the %2</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>Este %1 no tiene código listo para la %2</translation>
    </message>
    <message>
        <source>The driver has to compile it, so the first run is slow, and some builds fail at it.</source>
        <translation>El controlador tiene que compilarlo, así que la primera ejecución es lenta, y algunas variantes fallan en ese paso.</translation>
    </message>
    <message>
        <source>%1 %2 is a known broken build</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>%1 %2 es una variante con un defecto conocido</translation>
    </message>
    <message>
        <source>Let Gearcheck install a release that works.</source>
        <translation>Deja que Gearcheck instale una versión que funcione.</translation>
    </message>
    <message>
        <source>This %1 is known to fail on the %2</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>Se sabe que este %1 falla en la %2</translation>
    </message>
    <message>
        <source>One of its libraries is damaged, cut short, or only in the cloud.</source>
        <translation>Una de sus bibliotecas está dañada, incompleta o solo en la nube.</translation>
    </message>
    <message>
        <source>Reinstall the package that holds the file in the evidence.</source>
        <translation>Reinstala el paquete que contiene el archivo indicado en las evidencias.</translation>
    </message>
    <message>
        <source>%2 was compiled with another C++ ABI than this %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 se compiló con una ABI de C++ distinta de la de este %1</translation>
    </message>
    <message>
        <source>The two name C++ strings differently, so loading it ends in “undefined symbol”.</source>
        <translation>Los dos nombran las cadenas de C++ de forma distinta, así que cargarlo termina en «undefined symbol».</translation>
    </message>
    <message>
        <source>Rebuild it with -D_GLIBCXX_USE_CXX11_ABI=%3, or install its wheel for that ABI.</source>
        <extracomment>%3: 0 or 1</extracomment>
        <translation>Vuelve a compilarlo con -D_GLIBCXX_USE_CXX11_ABI=%3, o instala su wheel para esa ABI.</translation>
    </message>
    <message>
        <source>%2 was compiled for another release of %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 se compiló para otra versión de %1</translation>
    </message>
    <message>
        <source>%2 needs a newer %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 necesita un %1 más reciente</translation>
    </message>
    <message>
        <source>It calls a function that later releases added, so loading it ends in “undefined symbol”.</source>
        <translation>Llama a una función añadida en versiones posteriores, así que su carga termina en «undefined symbol».</translation>
    </message>
    <message>
        <source>Install an older release of %2, or a newer %1.</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>Instala una versión anterior de %2, o un %1 más reciente.</translation>
    </message>
    <message>
        <source>%2 needs a CUDA build of %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 necesita una variante CUDA de %1</translation>
    </message>
    <message>
        <source>This %1 is the CPU build, so the compiled part of %2 cannot be loaded.</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>Este %1 es la variante para CPU, así que no se puede cargar la parte compilada de %2.</translation>
    </message>
    <message>
        <source>Let Gearcheck install the CUDA build, or install the CPU build of %2.</source>
        <translation>Deja que Gearcheck instale la variante CUDA, o instala la variante para CPU de %2.</translation>
    </message>
    <message>
        <source>%2 has no code for the %3</source>
        <extracomment>%2: a package; %3: a GPU&apos;s name</extracomment>
        <translation>%2 no tiene código para la %3</translation>
    </message>
    <message>
        <source>%1 has no code for the %2</source>
        <extracomment>%1: a package; %2: a GPU&apos;s name</extracomment>
        <translation>%1 no tiene código para la %2</translation>
    </message>
    <message>
        <source>%1 needs a newer driver</source>
        <translation>%1 necesita un controlador más reciente</translation>
    </message>
    <message>
        <source>To use the %2 it needs driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>Para usar la %2 necesita el controlador %3 o posterior, y este equipo tiene el %4.</translation>
    </message>
    <message>
        <source>A part of %1 needs a newer driver</source>
        <translation>Una parte de %1 necesita un controlador más reciente</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers.</source>
        <translation>Actualiza el controlador desde https://www.nvidia.com/drivers.</translation>
    </message>
    <message>
        <source>%1 has no library named for CUDA %2</source>
        <translation>%1 no tiene ninguna biblioteca con CUDA %2 en el nombre</translation>
    </message>
    <message>
        <source>If it warns or fails at import, install its newest release.</source>
        <translation>Si avisa o falla al importarlo, instala su versión más reciente.</translation>
    </message>
    <message>
        <source>%1 runs without its compiled part</source>
        <translation>%1 funciona sin su parte compilada</translation>
    </message>
    <message>
        <source>Nothing is needed, unless your program calls those functions.</source>
        <translation>No hace falta nada, salvo que tu programa llame a esas funciones.</translation>
    </message>
    <message>
        <source>%1 cannot find a CUDA library</source>
        <translation>%1 no encuentra una biblioteca de CUDA</translation>
    </message>
    <message>
        <source>To use the %2 it needs %3. Other CUDA versions do not stand in for it.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a library</extracomment>
        <translation>Para usar la %2 necesita %3. Otras versiones de CUDA no sirven en su lugar.</translation>
    </message>
    <message>
        <source>%1 cannot find its CUDA libraries</source>
        <translation>%1 no encuentra sus bibliotecas de CUDA</translation>
    </message>
    <message>
        <source>It needs %2. Other CUDA versions do not stand in for these.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Necesita %2. Las de otras versiones de CUDA no sirven en su lugar.</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings them.</source>
        <translation>Deja que Gearcheck instale un conjunto que las incluya.</translation>
    </message>
    <message>
        <source>%1 cannot find cuDNN</source>
        <translation>%1 no encuentra cuDNN</translation>
    </message>
    <message>
        <source>It needs %2. Another major version does not stand in for it.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Necesita %2. Otra versión principal no sirve en su lugar.</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings it.</source>
        <translation>Deja que Gearcheck instale un conjunto que lo incluya.</translation>
    </message>
    <message>
        <source>%1 does not look where its CUDA libraries are</source>
        <translation>%1 no busca donde están sus bibliotecas de CUDA</translation>
    </message>
    <message>
        <source>The environment has %2, but not in a folder that is searched.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>El entorno tiene %2, pero no en una carpeta en la que se busque.</translation>
    </message>
    <message>
        <source>Let Gearcheck link them into place.</source>
        <translation>Deja que Gearcheck las enlace en el lugar correcto.</translation>
    </message>
    <message>
        <source>%1 does not look where its cuDNN is</source>
        <translation>%1 no busca donde está su cuDNN</translation>
    </message>
    <message>
        <source>Let Gearcheck link it into place.</source>
        <translation>Deja que Gearcheck lo enlace en el lugar correcto.</translation>
    </message>
    <message>
        <source>%1 falls back to the CPU unless a program helps it</source>
        <translation>%1 recurre a la CPU salvo que un programa lo ayude</translation>
    </message>
    <message>
        <source>The environment has %2, but not in a folder that is searched. A program finds them only if it first calls onnxruntime.preload_dlls() or imports PyTorch.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>El entorno tiene %2, pero no en una carpeta en la que se busque. Un programa solo las encuentra si antes llama a onnxruntime.preload_dlls() o importa PyTorch.</translation>
    </message>
    <message>
        <source>Parts of %1 cannot find their libraries</source>
        <translation>Algunas partes de %1 no encuentran sus bibliotecas</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether %1 finds its libraries</source>
        <translation>Gearcheck no pudo saber si %1 encuentra sus bibliotecas</translation>
    </message>
    <message>
        <source>It needs %2. The environment&apos;s activation scripts change the library path, and a check does not run them.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Necesita %2. Los scripts de activación del entorno cambian la ruta de bibliotecas, y una comprobación no los ejecuta.</translation>
    </message>
    <message>
        <source>Start Gearcheck from a terminal in which the environment is active.</source>
        <translation>Inicia Gearcheck desde una terminal en la que el entorno esté activo.</translation>
    </message>
    <message>
        <source>%1 loads libraries from outside its environment</source>
        <translation>%1 carga bibliotecas de fuera de su entorno</translation>
    </message>
    <message>
        <source>Take that folder out of the search path, then start Gearcheck again.</source>
        <translation>Quita esa carpeta de la ruta de búsqueda y vuelve a iniciar Gearcheck.</translation>
    </message>
    <message>
        <source>%1 finds a cuDNN that is too old</source>
        <translation>%1 encuentra un cuDNN demasiado antiguo</translation>
    </message>
    <message>
        <source>It loads cuDNN %2, and needs %3 or later.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>Carga cuDNN %2, y necesita %3 o posterior.</translation>
    </message>
    <message>
        <source>Let Gearcheck install the matching set, and keep other copies off the search path.</source>
        <translation>Deja que Gearcheck instale el conjunto compatible, y mantén las demás copias fuera de la ruta de búsqueda.</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler that is too old</source>
        <translation>%1 encuentra un ensamblador de CUDA demasiado antiguo</translation>
    </message>
    <message>
        <source>It calls ptxas %2 to compile every computation, and needs %3 or later.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>Llama a ptxas %2 para compilar cada cálculo, y necesita %3 o posterior.</translation>
    </message>
    <message>
        <source>Put a newer toolkit&apos;s bin folder before the old one in PATH.</source>
        <translation>En PATH, pon la carpeta bin de un toolkit más reciente antes de la antigua.</translation>
    </message>
    <message>
        <source>%1 finds an old CUDA assembler</source>
        <translation>%1 encuentra un ensamblador de CUDA antiguo</translation>
    </message>
    <message>
        <source>With XLA it calls ptxas %2, and versions before %3 compile some code wrongly.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>Con XLA llama a ptxas %2, y las versiones anteriores a la %3 compilan mal parte del código.</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler older than the %3</source>
        <extracomment>%1: a framework; %3: a GPU&apos;s name</extracomment>
        <translation>%1 encuentra un ensamblador de CUDA más antiguo que la %3</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler that has dropped the %3</source>
        <extracomment>%1: a framework; %3: a GPU&apos;s name</extracomment>
        <translation>%1 encuentra un ensamblador de CUDA que ya no admite la %3</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings its own, or take that toolkit out of PATH.</source>
        <translation>Deja que Gearcheck instale un conjunto que traiga el suyo, o quita ese toolkit de PATH.</translation>
    </message>
    <message>
        <source>%1 cannot find the CUDA assembler</source>
        <translation>%1 no encuentra el ensamblador de CUDA</translation>
    </message>
    <message>
        <source>%1 cannot compile its kernels</source>
        <translation>%1 no puede compilar sus kernels</translation>
    </message>
    <message>
        <source>It builds them at first use, and %2 was not found.</source>
        <extracomment>%2: a program</extracomment>
        <translation>Los compila la primera vez que se usan, y no se encontró %2.</translation>
    </message>
    <message>
        <source>nvcc %1 does not accept %2</source>
        <extracomment>%1: a version; %2: a compiler and its version</extracomment>
        <translation>nvcc %1 no acepta %2</translation>
    </message>
    <message>
        <source>It needs %3, so building a CUDA extension fails.</source>
        <extracomment>%3: the accepted compilers, such as “GCC ≤ 13”</extracomment>
        <translation>Necesita %3, así que falla al compilar una extensión de CUDA.</translation>
    </message>
    <message>
        <source>Install a compiler that it accepts, or a toolkit that accepts this one.</source>
        <translation>Instala un compilador que acepte, o un toolkit que acepte este.</translation>
    </message>
    <message>
        <source>nvcc %1 does not match this PyTorch</source>
        <translation>nvcc %1 no es compatible con este PyTorch</translation>
    </message>
    <message>
        <source>Install an nvcc for CUDA %2, and point CUDA_HOME at it.</source>
        <translation>Instala un nvcc para CUDA %2 y haz que CUDA_HOME apunte a él.</translation>
    </message>
    <message>
        <source>This %1 does not work with NumPy %2</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>Este %1 no funciona con NumPy %2</translation>
    </message>
    <message>
        <source>Its compiled code needs numpy%3.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>Su código compilado necesita numpy%3.</translation>
    </message>
    <message>
        <source>Let Gearcheck install the matching set.</source>
        <translation>Deja que Gearcheck instale el conjunto compatible.</translation>
    </message>
    <message>
        <source>This %1 was not made for NumPy %2</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>Este %1 no se hizo para NumPy %2</translation>
    </message>
    <message>
        <source>It needs numpy%3, and some of its functions fail with others.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>Necesita numpy%3, y algunas de sus funciones fallan con otras versiones.</translation>
    </message>
    <message>
        <source>This %1 was not made for %2</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>Este %1 no se hizo para %2</translation>
    </message>
    <message>
        <source>It needs a version %3, and may fail at import with others.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>Necesita una versión %3, y con otras puede fallar al importarlo.</translation>
    </message>
    <message>
        <source>%2 does not belong to this %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 no corresponde a este %1</translation>
    </message>
    <message>
        <source>The two are released together, and work only as a pair.</source>
        <translation>Los dos se publican juntos y solo funcionan en pareja.</translation>
    </message>
    <message>
        <source>Installed packages need other versions of each other</source>
        <translation>Algunos paquetes instalados necesitan otras versiones de los demás</translation>
    </message>
    <message>
        <source>%1 is one of them. The evidence lists what each asks for and what is there.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 es uno de ellos. Las evidencias muestran lo que pide cada uno y lo que hay.</translation>
    </message>
    <message>
        <source>Install the versions that they ask for, in one command.</source>
        <translation>Instala las versiones que piden, en un solo comando.</translation>
    </message>
    <message>
        <source>conda has installed parts of different CUDA versions</source>
        <translation>conda instaló partes de distintas versiones de CUDA</translation>
    </message>
    <message>
        <source>The environment mixes CUDA %1.</source>
        <extracomment>%1: a list of versions</extracomment>
        <translation>El entorno mezcla CUDA %1.</translation>
    </message>
    <message>
        <source>Make it again from one channel, with cuda-version pinned.</source>
        <translation>Vuelve a crearlo desde un solo canal, con cuda-version fijado.</translation>
    </message>
    <message>
        <source>Two packages have overwritten each other</source>
        <translation>Dos paquetes se han sobrescrito entre sí</translation>
    </message>
    <message>
        <source>%1 write to the same files, and the later install won.</source>
        <extracomment>%1: two or more packages</extracomment>
        <translation>%1 escriben en los mismos archivos, y se impuso la última instalación.</translation>
    </message>
    <message>
        <source>NumPy holds two copies of OpenBLAS</source>
        <translation>NumPy contiene dos copias de OpenBLAS</translation>
    </message>
    <message>
        <source>An upgrade left the old one behind, and %1 loads both.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Una actualización dejó la antigua, y %1 carga las dos.</translation>
    </message>
    <message>
        <source>Uninstall NumPy, delete what is left of its folder, then install it again.</source>
        <translation>Desinstala NumPy, elimina lo que quede de su carpeta y vuelve a instalarlo.</translation>
    </message>
    <message>
        <source>The environment holds two copies of OpenMP</source>
        <translation>El entorno contiene dos copias de OpenMP</translation>
    </message>
    <message>
        <source>%1 each load their own, and the second one ends the program.</source>
        <extracomment>%1: two or more packages</extracomment>
        <translation>%1 cargan cada uno la suya, y la segunda cierra el programa.</translation>
    </message>
    <message>
        <source>An install is under way in “%1”</source>
        <translation>Hay una instalación en curso en «%1»</translation>
    </message>
    <message>
        <source>Gearcheck holds back its verdict until that has ended.</source>
        <translation>Gearcheck no dará su diagnóstico hasta que termine.</translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation>Espera a que termine.</translation>
    </message>
    <message>
        <source>Gearcheck has not yet read all of “%1”</source>
        <translation>Gearcheck aún no ha leído «%1» por completo</translation>
    </message>
    <message>
        <source>Check again to read the rest.</source>
        <translation>Vuelve a comprobar para leer el resto.</translation>
    </message>
    <message>
        <source>This %1 was built for Python %2</source>
        <extracomment>%1: a framework; %2: a Python version</extracomment>
        <translation>Este %1 se compiló para Python %2</translation>
    </message>
    <message>
        <source>The environment now has Python %3, which cannot load it.</source>
        <translation>El entorno ahora tiene Python %3, que no puede cargarlo.</translation>
    </message>
    <message>
        <source>This system is too old for this %1</source>
        <translation>El sistema es demasiado antiguo para este %1</translation>
    </message>
    <message>
        <source>It needs glibc %2, and the system has %3.</source>
        <translation>Necesita glibc %2, y el sistema tiene %3.</translation>
    </message>
    <message>
        <source>A %1 from outside this environment wins</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Un %1 de fuera de este entorno tiene prioridad</translation>
    </message>
    <message>
        <source>Version %2 was installed with “pip install --user”, and Python finds it before the environment&apos;s own %3.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>La versión %2 se instaló con «pip install --user», y Python la encuentra antes que la %3 del propio entorno.</translation>
    </message>
    <message>
        <source>Uninstall that copy, or set PYTHONNOUSERSITE=1.</source>
        <translation>Desinstala esa copia o define PYTHONNOUSERSITE=1.</translation>
    </message>
    <message>
        <source>Some files of %1 lie too deep for Windows</source>
        <translation>Algunos archivos de %1 tienen rutas demasiado largas para Windows</translation>
    </message>
    <message>
        <source>Turn on long paths in Windows, or set up an environment in a shorter folder.</source>
        <translation>Activa las rutas largas en Windows, o configura un entorno en una carpeta con una ruta más corta.</translation>
    </message>
    <message>
        <source>pip cannot install anything in “%1”</source>
        <translation>pip no puede instalar nada en «%1»</translation>
    </message>
    <message>
        <source>Its configuration names a file of Gearcheck&apos;s pins that was moved or deleted.</source>
        <translation>Su configuración indica un archivo de versiones fijadas por Gearcheck que se movió o se eliminó.</translation>
    </message>
    <message>
        <source>Run “gearcheck-cli unpin --env FOLDER” on this environment.</source>
        <translation>Ejecuta «gearcheck-cli unpin --env CARPETA» para este entorno.</translation>
    </message>
    <message>
        <source>The disk that holds “%1” is full</source>
        <translation>El disco que contiene «%1» está lleno</translation>
    </message>
    <message>
        <source>Frameworks write caches of compiled code, and installs need room.</source>
        <translation>Los frameworks guardan cachés de código compilado, y las instalaciones necesitan espacio.</translation>
    </message>
    <message>
        <source>Free some space.</source>
        <translation>Libera espacio.</translation>
    </message>
    <message>
        <source>No NVIDIA driver answered, and the system&apos;s list of devices could not be read.</source>
        <translation>No respondió ningún controlador de NVIDIA, y no se pudo leer la lista de dispositivos del sistema.</translation>
    </message>
    <message>
        <source>The %1 is hidden from programs</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>La %1 está oculta para los programas</translation>
    </message>
    <message>
        <source>Remove that variable, then start Gearcheck again.</source>
        <translation>Quita esa variable y vuelve a iniciar Gearcheck.</translation>
    </message>
    <message>
        <source>Gearcheck does not know the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Gearcheck no conoce la %1</translation>
    </message>
    <message>
        <source>Install the driver from https://www.nvidia.com/drivers and check again.</source>
        <translation>Instala el controlador desde https://www.nvidia.com/drivers y vuelve a comprobar.</translation>
    </message>
    <message>
        <source>The %1 has no NVIDIA driver</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>La %1 no tiene controlador de NVIDIA</translation>
    </message>
    <message>
        <source>Install the driver from https://www.nvidia.com/drivers or from your system&apos;s packages, then restart the computer.</source>
        <translation>Instala el controlador desde https://www.nvidia.com/drivers o desde los paquetes de tu sistema, y luego reinicia el equipo.</translation>
    </message>
    <message>
        <source>Driver %2 no longer supports the %1</source>
        <extracomment>%1: a GPU&apos;s name; %2: a driver version</extracomment>
        <translation>El controlador %2 ya no admite la %1</translation>
    </message>
    <message>
        <source>Install one of that series, then restart the computer.</source>
        <translation>Instala uno de esa serie y luego reinicia el equipo.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed but not running</source>
        <translation>El controlador de NVIDIA está instalado, pero no está en marcha</translation>
    </message>
    <message>
        <source>Two versions of the NVIDIA driver are mixed</source>
        <translation>Hay dos versiones del controlador de NVIDIA mezcladas</translation>
    </message>
    <message>
        <source>This is usual after a driver update, until the next restart.</source>
        <translation>Es normal después de actualizar el controlador, hasta el siguiente reinicio.</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Reinicia el equipo.</translation>
    </message>
    <message>
        <source>A stand-in for the NVIDIA driver was loaded</source>
        <translation>Se cargó un sustituto del controlador de NVIDIA</translation>
    </message>
    <message>
        <source>Take the “stubs” folder out of LD_LIBRARY_PATH, then start Gearcheck again.</source>
        <translation>Quita la carpeta «stubs» de LD_LIBRARY_PATH y vuelve a iniciar Gearcheck.</translation>
    </message>
    <message>
        <source>The NVIDIA driver stopped answering</source>
        <translation>El controlador de NVIDIA dejó de responder</translation>
    </message>
    <message>
        <source>Restart the computer and check again. If it happens again, reinstall the driver.</source>
        <translation>Reinicia el equipo y vuelve a comprobar. Si se repite, reinstala el controlador.</translation>
    </message>
    <message>
        <source>The NVIDIA driver crashed</source>
        <translation>El controlador de NVIDIA tuvo un fallo grave</translation>
    </message>
    <message>
        <source>The NVIDIA driver reported an error</source>
        <translation>El controlador de NVIDIA informó de un error</translation>
    </message>
    <message>
        <source>As administrator, make one with “nvidia-smi mig -cgi PROFILE -C”, or turn MIG off with “nvidia-smi -mig 0”.</source>
        <translation>Como administrador, crea una con «nvidia-smi mig -cgi PROFILE -C», o desactiva MIG con «nvidia-smi -mig 0».</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fabric manager is not running</source>
        <translation>El Fabric Manager de NVIDIA no está en marcha</translation>
    </message>
    <message>
        <source>As administrator, install nvidia-fabricmanager of the driver&apos;s exact version, and run “systemctl start nvidia-fabricmanager”.</source>
        <translation>Como administrador, instala nvidia-fabricmanager en la versión exacta del controlador y ejecuta «systemctl start nvidia-fabricmanager».</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library does not match the driver</source>
        <translation>La biblioteca de administración de NVIDIA no coincide con el controlador</translation>
    </message>
    <message>
        <source>Restart the computer. In a container, use the library that the host provides.</source>
        <translation>Reinicia el equipo. En un contenedor, usa la biblioteca que proporciona el equipo anfitrión.</translation>
    </message>
    <message>
        <source>Gearcheck could not ask the NVIDIA driver</source>
        <translation>Gearcheck no pudo consultar al controlador de NVIDIA</translation>
    </message>
    <message>
        <source>Its helper program gearcheck-gpu did not start. A virus scanner may have removed it.</source>
        <translation>Su programa auxiliar gearcheck-gpu no se inició. Puede que un antivirus lo haya eliminado.</translation>
    </message>
    <message>
        <source>Reinstall Gearcheck.</source>
        <translation>Reinstala Gearcheck.</translation>
    </message>
    <message>
        <source>The toolkit&apos;s stand-in for the driver is on the library path</source>
        <translation>El sustituto del controlador que trae el toolkit está en la ruta de bibliotecas</translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is in the way of Windows&apos; driver</source>
        <translation>Un controlador de NVIDIA para Linux interfiere con el de Windows</translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia-compute packages inside WSL, then run “wsl --shutdown” in Windows.</source>
        <translation>Quita los paquetes nvidia-driver y libnvidia-compute dentro de WSL, y luego ejecuta «wsl --shutdown» en Windows.</translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is installed inside WSL</source>
        <translation>Hay un controlador de NVIDIA para Linux instalado dentro de WSL</translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia-compute packages inside WSL.</source>
        <translation>Quita los paquetes nvidia-driver y libnvidia-compute dentro de WSL.</translation>
    </message>
    <message>
        <source>This container was not given the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>A este contenedor no se le dio acceso a la %1</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version NAME 2” with this distribution&apos;s name.</source>
        <translation>En Windows, ejecuta «wsl --set-version NOMBRE 2» con el nombre de esta distribución.</translation>
    </message>
    <message>
        <source>Some folders could not be searched</source>
        <translation>No se pudo buscar en algunas carpetas</translation>
    </message>
    <message>
        <source>Reconnect the drive or network share, or take the folder out of PATH.</source>
        <translation>Vuelve a conectar la unidad o el recurso compartido de red, o quita la carpeta de PATH.</translation>
    </message>
    <message>
        <source>Gearcheck cannot use its settings file</source>
        <translation>Gearcheck no puede usar su archivo de configuración</translation>
    </message>
    <message>
        <source>It is left as it is. Checks, tests and undo work without it, but nothing is installed or downloaded, since it may name a mirror.</source>
        <translation>Se deja como está. Sin él se puede comprobar, probar y deshacer, pero no se instala ni se descarga nada, porque puede que indique un servidor espejo.</translation>
    </message>
    <message>
        <source>%1 belongs to CUDA %2.</source>
        <extracomment>%1: a library</extracomment>
        <translation>%1 pertenece a CUDA %2.</translation>
    </message>
    <message>
        <source>%1 belongs to cuDNN %2.</source>
        <extracomment>%1: a library</extracomment>
        <translation>%1 pertenece a cuDNN %2.</translation>
    </message>
    <message>
        <source>The “Ss” in the symbol shows that the extension was compiled with the old C++ ABI (_GLIBCXX_USE_CXX11_ABI=0). If your program compiles it, try changing that to 1.</source>
        <translation>El «Ss» del símbolo muestra que la extensión se compiló con la ABI antigua de C++ (_GLIBCXX_USE_CXX11_ABI=0). Si tu programa la compila, prueba a cambiar ese valor a 1.</translation>
    </message>
    <message>
        <source>The “cxx11” in the symbol shows that the extension was compiled with the new C++ ABI (_GLIBCXX_USE_CXX11_ABI=1). If your program compiles it, try changing that to 0.</source>
        <translation>El «cxx11» del símbolo muestra que la extensión se compiló con la ABI nueva de C++ (_GLIBCXX_USE_CXX11_ABI=1). Si tu programa la compila, prueba a cambiar ese valor a 0.</translation>
    </message>
    <message>
        <source>Gearcheck does not recognise this error</source>
        <translation>Gearcheck no reconoce este error</translation>
    </message>
    <message>
        <source>Nothing in this text matches a set-up fault that it knows.</source>
        <translation>Nada en este texto coincide con un fallo de configuración que conozca.</translation>
    </message>
    <message>
        <source>Paste the whole output, from the command to the last line, together with the output of nvidia-smi and pip list.</source>
        <translation>Pega toda la salida, desde el comando hasta la última línea, junto con la salida de nvidia-smi y pip list.</translation>
    </message>
    <message>
        <source>Gearcheck sees no fault in this text</source>
        <translation>Gearcheck no ve ningún fallo en este texto</translation>
    </message>
    <message>
        <source>The lines that it knows here are harmless. If your program ran on, nothing needs fixing.</source>
        <translation>Las líneas que reconoce aquí son inofensivas. Si tu programa siguió funcionando, no hay nada que arreglar.</translation>
    </message>
    <message>
        <source>Remove that variable or set it to 0. Look for it in the program&apos;s start scripts too.</source>
        <translation>Quita esa variable o dale el valor 0. Búscala también en los scripts de inicio del programa.</translation>
    </message>
    <message>
        <source>Install the NVIDIA Container Toolkit on the host and start the container with --gpus all. Do not install a driver inside the container.</source>
        <translation>Instala el NVIDIA Container Toolkit en el equipo anfitrión e inicia el contenedor con --gpus all. No instales un controlador dentro del contenedor.</translation>
    </message>
    <message>
        <source>Turn that feature off in the program&apos;s settings. A newer driver or CUDA does not add it.</source>
        <translation>Desactiva esa función en la configuración del programa. Un controlador o un CUDA más recientes no la añaden.</translation>
    </message>
    <message>
        <source>The computer ran out of memory</source>
        <translation>El equipo se quedó sin memoria</translation>
    </message>
    <message>
        <source>Use fewer worker processes and close other programs. On Windows, enlarge the page file; in Docker, raise --shm-size.</source>
        <translation>Usa menos procesos de trabajo (workers) y cierra otros programas. En Windows, amplía el archivo de paginación; en Docker, aumenta --shm-size.</translation>
    </message>
    <message>
        <source>Another program may have reserved it, or the driver may be stuck.</source>
        <translation>Puede que otro programa la haya reservado, o que el controlador esté bloqueado.</translation>
    </message>
    <message>
        <source>Close the programs that nvidia-smi lists, or restart the computer.</source>
        <translation>Cierra los programas que muestra nvidia-smi, o reinicia el equipo.</translation>
    </message>
    <message>
        <source>No working NVIDIA driver was found</source>
        <translation>No se encontró ningún controlador de NVIDIA que funcione</translation>
    </message>
    <message>
        <source>The program could not reach an NVIDIA driver</source>
        <translation>El programa no pudo acceder a un controlador de NVIDIA</translation>
    </message>
    <message>
        <source>If there is one, run nvidia-smi, and install the driver if that fails. Do not download single DLLs from websites.</source>
        <translation>Si hay una, ejecuta nvidia-smi y, si falla, instala el controlador. No descargues DLL sueltas de sitios web.</translation>
    </message>
    <message>
        <source>The system keeps the NVIDIA driver from running</source>
        <translation>El sistema impide que se ejecute el controlador de NVIDIA</translation>
    </message>
    <message>
        <source>Secure Boot, another driver such as nouveau, or a disabled device is in its way.</source>
        <translation>Se lo impide el arranque seguro (Secure Boot), otro controlador como nouveau o un dispositivo deshabilitado.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this build</source>
        <translation>El controlador de NVIDIA es demasiado antiguo para esta variante</translation>
    </message>
    <message>
        <source>The program was built for a later CUDA than the driver supports.</source>
        <translation>El programa se compiló para un CUDA posterior al que admite el controlador.</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or install a build for an earlier CUDA. Reinstalling the CUDA toolkit does not help.</source>
        <translation>Actualiza el controlador desde https://www.nvidia.com/drivers, o instala una variante para un CUDA anterior. Reinstalar el toolkit de CUDA no ayuda.</translation>
    </message>
    <message>
        <source>The parts of the NVIDIA driver do not match</source>
        <translation>Las partes del controlador de NVIDIA no coinciden entre sí</translation>
    </message>
    <message>
        <source>Restart the computer. If the error stays, remove leftover driver or cuda-compat packages. Do not reinstall the framework.</source>
        <translation>Reinicia el equipo. Si el error sigue, quita los paquetes sobrantes del controlador o de cuda-compat. No reinstales el framework.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is not working properly</source>
        <translation>El controlador de NVIDIA no funciona bien</translation>
    </message>
    <message>
        <source>Restart the computer. If it happens again, reinstall the driver.</source>
        <translation>Reinicia el equipo. Si se repite, reinstala el controlador.</translation>
    </message>
    <message>
        <source>The CUDA library %1 was not found</source>
        <translation>No se encontró la biblioteca de CUDA %1</translation>
    </message>
    <message>
        <source>Install that version of CUDA, or a build of the program for the CUDA that you have. Do not rename libraries or download single DLLs from websites.</source>
        <translation>Instala esa versión de CUDA, o una variante del programa para el CUDA que tienes. No cambies el nombre de las bibliotecas ni descargues DLL sueltas de sitios web.</translation>
    </message>
    <message>
        <source>Some CUDA libraries could not be loaded</source>
        <translation>No se pudieron cargar algunas bibliotecas de CUDA</translation>
    </message>
    <message>
        <source>They are missing, of another version, or in a folder where the program does not look.</source>
        <translation>Faltan, son de otra versión o están en una carpeta en la que el programa no busca.</translation>
    </message>
    <message>
        <source>Install the CUDA and cuDNN versions that this release of the framework names. The newest CUDA is often not the right one.</source>
        <translation>Instala las versiones de CUDA y cuDNN que indica esta versión del framework. Muchas veces el CUDA más reciente no es el correcto.</translation>
    </message>
    <message>
        <source>The cuDNN library %1 was not found</source>
        <translation>No se encontró la biblioteca de cuDNN %1</translation>
    </message>
    <message>
        <source>cuDNN is separate from CUDA. It is often installed already, but in a folder where the program does not look.</source>
        <translation>cuDNN es independiente de CUDA. Muchas veces ya está instalado, pero en una carpeta en la que el programa no busca.</translation>
    </message>
    <message>
        <source>Install the whole cuDNN of that major version and put its folder on the library path. Do not copy single files or rename another version.</source>
        <translation>Instala el cuDNN completo de esa versión principal y pon su carpeta en la ruta de bibliotecas. No copies archivos sueltos ni cambies el nombre de otra versión.</translation>
    </message>
    <message>
        <source>The wrong version of cuDNN was loaded</source>
        <translation>Se cargó una versión equivocada de cuDNN</translation>
    </message>
    <message>
        <source>The framework was built for a different cuDNN from the one that it found.</source>
        <translation>El framework se compiló para un cuDNN distinto del que encontró.</translation>
    </message>
    <message>
        <source>Install the cuDNN that the framework asks for in its environment, and take other copies off the library path. Do not copy cuDNN into a system folder.</source>
        <translation>Instala en el entorno del framework el cuDNN que pide, y quita las demás copias de la ruta de bibliotecas. No copies cuDNN en una carpeta del sistema.</translation>
    </message>
    <message>
        <source>cuDNN could not start</source>
        <translation>cuDNN no pudo iniciarse</translation>
    </message>
    <message>
        <source>The wrong copy of %1 was loaded</source>
        <extracomment>%1: a library</extracomment>
        <translation>Se cargó una copia equivocada de %1</translation>
    </message>
    <message>
        <source>Take other CUDA, cuDNN and “stubs” folders out of LD_LIBRARY_PATH or PATH, and give each framework its own environment. Adding more folders makes it worse.</source>
        <translation>Quita las demás carpetas de CUDA, cuDNN y «stubs» de LD_LIBRARY_PATH o PATH, y dale a cada framework su propio entorno. Añadir más carpetas lo empeora.</translation>
    </message>
    <message>
        <source>Two copies of OpenMP were loaded</source>
        <translation>Se cargaron dos copias de OpenMP</translation>
    </message>
    <message>
        <source>Packages from different sources each brought their own.</source>
        <translation>Paquetes de distintas fuentes trajeron cada uno la suya.</translation>
    </message>
    <message>
        <source>Make a new environment and take all packages from one source, pip or conda. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results.</source>
        <translation>Crea un entorno nuevo y toma todos los paquetes de una sola fuente, pip o conda. No definas KMP_DUPLICATE_LIB_OK, porque puede dar resultados erróneos.</translation>
    </message>
    <message>
        <source>More than one copy of %1 is installed</source>
        <extracomment>%1: a package</extracomment>
        <translation>Hay más de una copia de %1 instalada</translation>
    </message>
    <message>
        <source>The copies share files and get in each other&apos;s way.</source>
        <translation>Las copias comparten archivos y se estorban entre sí.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is missing or too old</source>
        <translation>El runtime de Visual C++ de Microsoft falta o es demasiado antiguo</translation>
    </message>
    <message>
        <source>The framework needs it in order to load.</source>
        <translation>El framework lo necesita para cargarse.</translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe. In a conda environment, also update vs2015_runtime. Do not download single DLLs from websites.</source>
        <translation>Instálalo desde https://aka.ms/vs/17/release/vc_redist.x64.exe. En un entorno conda, actualiza también vs2015_runtime. No descargues DLL sueltas de sitios web.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is probably missing or too old</source>
        <translation>Es probable que el runtime de Visual C++ de Microsoft falte o sea demasiado antiguo</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembler ptxas is too old</source>
        <translation>El ensamblador ptxas de NVIDIA es demasiado antiguo</translation>
    </message>
    <message>
        <source>Install a current nvcc package in the environment, and take old CUDA folders out of PATH.</source>
        <translation>Instala un paquete de nvcc actual en el entorno, y quita de PATH las carpetas antiguas de CUDA.</translation>
    </message>
    <message>
        <source>The framework lets the driver compile instead, which is slower and can fail.</source>
        <translation>El framework deja que el controlador compile en su lugar, lo que es más lento y puede fallar.</translation>
    </message>
    <message>
        <source>The build tool %1 was not found</source>
        <translation>No se encontró la herramienta de compilación %1</translation>
    </message>
    <message>
        <source>This program compiles GPU code on your computer and needs the tools for that.</source>
        <translation>Este programa compila código para GPU en tu equipo y necesita las herramientas para hacerlo.</translation>
    </message>
    <message>
        <source>The CUDA toolkit does not match the framework</source>
        <translation>El toolkit de CUDA no es compatible con el framework</translation>
    </message>
    <message>
        <source>Use a ready-made package, or install that toolkit and point CUDA_HOME at it. Do not remove the version check.</source>
        <translation>Usa un paquete ya compilado, o instala ese toolkit y haz que CUDA_HOME apunte a él. No quites la comprobación de versión.</translation>
    </message>
    <message>
        <source>No working C++ compiler was found</source>
        <translation>No se encontró ningún compilador de C++ que funcione</translation>
    </message>
    <message>
        <source>A package has to be compiled here, and the compiler or its headers are missing.</source>
        <translation>Hay que compilar un paquete aquí, y faltan el compilador o sus cabeceras.</translation>
    </message>
    <message>
        <source>Use a ready-made package if there is one. Otherwise install Microsoft&apos;s C++ Build Tools on Windows, or g++ and Python&apos;s development files on Linux.</source>
        <translation>Usa un paquete ya compilado si existe. Si no, instala C++ Build Tools de Microsoft en Windows, o g++ y los archivos de desarrollo de Python en Linux.</translation>
    </message>
    <message>
        <source>The C++ compiler&apos;s version does not suit this build</source>
        <translation>La versión del compilador de C++ no sirve para esta compilación</translation>
    </message>
    <message>
        <source>Each CUDA toolkit and framework works with a limited range of compilers.</source>
        <translation>Cada toolkit de CUDA y cada framework funcionan solo con ciertos compiladores.</translation>
    </message>
    <message>
        <source>Use a ready-made package, or a compiler and a toolkit that support each other. Do not pass -allow-unsupported-compiler, which risks wrong results.</source>
        <translation>Usa un paquete ya compilado, o un compilador y un toolkit compatibles entre sí. No uses -allow-unsupported-compiler, porque puede dar resultados erróneos.</translation>
    </message>
    <message>
        <source>An extension was built for a different build of the framework</source>
        <translation>Una extensión se compiló para otra variante del framework</translation>
    </message>
    <message>
        <source>Install the extension&apos;s build for your framework version, or rebuild it with --no-cache-dir and --no-build-isolation. Changing the system&apos;s CUDA does not help.</source>
        <translation>Instala la variante de la extensión para tu versión del framework, o vuelve a compilarla con --no-cache-dir y --no-build-isolation. Cambiar el CUDA del sistema no ayuda.</translation>
    </message>
    <message>
        <source>An extension was probably built for a different build of the framework</source>
        <translation>Es probable que una extensión se haya compilado para otra variante del framework</translation>
    </message>
    <message>
        <source>Its compiled part could not be loaded.</source>
        <translation>No se pudo cargar su parte compilada.</translation>
    </message>
    <message>
        <source>This %1 was built without CUDA</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>Este %1 se compiló sin CUDA</translation>
    </message>
    <message>
        <source>This %1 was probably built without CUDA</source>
        <translation>Es probable que este %1 se haya compilado sin CUDA</translation>
    </message>
    <message>
        <source>%1 does not match the packages that it works with</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 no es compatible con los paquetes con los que trabaja</translation>
    </message>
    <message>
        <source>These packages fit together only in certain versions.</source>
        <translation>Estos paquetes solo encajan entre sí en ciertas versiones.</translation>
    </message>
    <message>
        <source>Install a matching set in one command, from one source. Do not upgrade just one of them.</source>
        <translation>Instala un conjunto compatible en un solo comando y desde una sola fuente. No actualices solo uno de ellos.</translation>
    </message>
    <message>
        <source>Some packages are probably out of step</source>
        <translation>Es probable que las versiones de algunos paquetes no encajen</translation>
    </message>
    <message>
        <source>One of them expects a different version of another.</source>
        <translation>Uno de ellos espera una versión distinta de otro.</translation>
    </message>
    <message>
        <source>Install the versions that the project names, in one command and in a new environment. Do not upgrade just one of them.</source>
        <translation>Instala las versiones que indica el proyecto, en un solo comando y en un entorno nuevo. No actualices solo uno de ellos.</translation>
    </message>
    <message>
        <source>The requested package versions do not fit together</source>
        <translation>Las versiones de paquetes solicitadas no encajan entre sí</translation>
    </message>
    <message>
        <source>No set of versions meets all the requirements.</source>
        <translation>Ningún conjunto de versiones cumple todos los requisitos.</translation>
    </message>
    <message>
        <source>NumPy is too new for one of the packages</source>
        <translation>NumPy es demasiado nuevo para uno de los paquetes</translation>
    </message>
    <message>
        <source>That package was made for an earlier NumPy.</source>
        <translation>Ese paquete se hizo para un NumPy anterior.</translation>
    </message>
    <message>
        <source>Upgrade the package that the traceback names. Go back to an earlier NumPy only if that is impossible. Do not edit installed files.</source>
        <translation>Actualiza el paquete que indica el traceback. Vuelve a un NumPy anterior solo si eso es imposible. No edites los archivos instalados.</translation>
    </message>
    <message>
        <source>NumPy is too old for one of the packages</source>
        <translation>NumPy es demasiado antiguo para uno de los paquetes</translation>
    </message>
    <message>
        <source>That package, or a saved file, was made with a later NumPy.</source>
        <translation>Ese paquete, o un archivo guardado, se hizo con un NumPy posterior.</translation>
    </message>
    <message>
        <source>NumPy does not fit one of the packages</source>
        <translation>NumPy no encaja con uno de los paquetes</translation>
    </message>
    <message>
        <source>That package was made for a different version of NumPy.</source>
        <translation>Ese paquete se hizo para otra versión de NumPy.</translation>
    </message>
    <message>
        <source>This release of %1 has a known fault</source>
        <translation>Esta versión de %1 tiene un defecto conocido</translation>
    </message>
    <message>
        <source>The fault is in the package itself, not in your computer.</source>
        <translation>El defecto está en el propio paquete, no en tu equipo.</translation>
    </message>
    <message>
        <source>Install a later official release. Do not download single DLLs from websites.</source>
        <translation>Instala una versión oficial posterior. No descargues DLL sueltas de sitios web.</translation>
    </message>
    <message>
        <source>This release of %1 probably has a known fault</source>
        <translation>Es probable que esta versión de %1 tenga un defecto conocido</translation>
    </message>
    <message>
        <source>Some releases lack a file that they need on Windows.</source>
        <translation>A algunas versiones les falta un archivo que necesitan en Windows.</translation>
    </message>
    <message>
        <source>Windows has blocked a file of this package</source>
        <translation>Windows ha bloqueado un archivo de este paquete</translation>
    </message>
    <message>
        <source>Smart App Control or a company policy refuses files that are not signed.</source>
        <translation>El Control inteligente de aplicaciones o una directiva de la empresa rechaza los archivos sin firma.</translation>
    </message>
    <message>
        <source>Use the package inside WSL2, or ask your IT to allow it. Turning off Smart App Control also works, but lowers your protection. Reinstalling does not help.</source>
        <translation>Usa el paquete dentro de WSL2 o pide a tu equipo de TI que lo permita. Desactivar el Control inteligente de aplicaciones también funciona, pero reduce tu protección. Reinstalar no ayuda.</translation>
    </message>
    <message>
        <source>An installed package seems to be damaged</source>
        <translation>Parece que un paquete instalado está dañado</translation>
    </message>
    <message>
        <source>Some of its files are missing, cut short or made for another kind of computer.</source>
        <translation>Algunos de sus archivos faltan, están incompletos o se hicieron para otro tipo de equipo.</translation>
    </message>
    <message>
        <source>Uninstall it, then install it again with --no-cache-dir.</source>
        <translation>Desinstálalo y vuelve a instalarlo con --no-cache-dir.</translation>
    </message>
    <message>
        <source>The package does not support this Python</source>
        <translation>El paquete no admite este Python</translation>
    </message>
    <message>
        <source>It has no build for this version or kind of Python.</source>
        <translation>No tiene variante para esta versión o este tipo de Python.</translation>
    </message>
    <message>
        <source>Make an environment with a 64-bit Python of a version that the package lists. The newest Python is often too new.</source>
        <translation>Crea un entorno con un Python de 64 bits de una versión que el paquete admita. Muchas veces el Python más reciente es demasiado nuevo.</translation>
    </message>
    <message>
        <source>The package probably has no build for this Python</source>
        <translation>Es probable que el paquete no tenga variante para este Python</translation>
    </message>
    <message>
        <source>The installer found no file that fits this Python and this system.</source>
        <translation>El instalador no encontró ningún archivo que sirva para este Python y este sistema.</translation>
    </message>
    <message>
        <source>That build is not offered where the installer looked</source>
        <translation>Esa variante no se ofrece donde buscó el instalador</translation>
    </message>
    <message>
        <source>It may come only from the framework&apos;s own site or channel, or only for other systems.</source>
        <translation>Puede que solo esté en el sitio o el canal del propio framework, o solo para otros sistemas.</translation>
    </message>
    <message>
        <source>The command points to a Python that is not there</source>
        <translation>El comando apunta a un Python que no existe</translation>
    </message>
    <message>
        <source>That Python was removed or never installed, or the environment was moved or copied.</source>
        <translation>Ese Python se eliminó o nunca se instaló, o el entorno se movió o se copió.</translation>
    </message>
    <message>
        <source>This pip is probably too old for the index</source>
        <translation>Probablemente este pip es demasiado antiguo para el índice</translation>
    </message>
    <message>
        <source>It refused a package because its name is spelled in two ways.</source>
        <translation>Rechazó un paquete porque su nombre se escribe de dos formas.</translation>
    </message>
    <message>
        <source>Run “python -m pip install --upgrade pip”, then install again.</source>
        <translation>Ejecuta «python -m pip install --upgrade pip» y vuelve a instalar.</translation>
    </message>
    <message>
        <source>conda is waiting for you to accept a channel&apos;s terms</source>
        <translation>conda espera a que aceptes las condiciones de un canal</translation>
    </message>
    <message>
        <source>Anaconda&apos;s own channels have terms of service, and conda could not ask about them.</source>
        <translation>Los canales propios de Anaconda tienen condiciones de servicio, y conda no pudo preguntar por ellas.</translation>
    </message>
    <message>
        <source>The Python that ran does not have %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>El Python que se ejecutó no tiene %1</translation>
    </message>
    <message>
        <source>The package is not installed, or it went into a different Python.</source>
        <translation>El paquete no está instalado, o se instaló en otro Python.</translation>
    </message>
    <message>
        <source>The package could not find PyTorch while it was being built</source>
        <translation>El paquete no encontró PyTorch mientras se compilaba</translation>
    </message>
    <message>
        <source>The installer builds packages in a separate, empty environment.</source>
        <translation>El instalador compila los paquetes en un entorno aparte y vacío.</translation>
    </message>
    <message>
        <source>Install PyTorch first, then install this package with --no-build-isolation.</source>
        <translation>Instala primero PyTorch, y luego este paquete con --no-build-isolation.</translation>
    </message>
    <message>
        <source>This Python belongs to the system</source>
        <translation>Este Python pertenece al sistema</translation>
    </message>
    <message>
        <source>The system does not let pip change it.</source>
        <translation>El sistema no deja que pip lo modifique.</translation>
    </message>
    <message>
        <source>Make a virtual environment and install there. Do not use sudo or --break-system-packages.</source>
        <translation>Crea un entorno virtual e instala ahí. No uses sudo ni --break-system-packages.</translation>
    </message>
    <message>
        <source>Its makers offer this release with CUDA only for Linux.</source>
        <translation>Sus autores solo ofrecen esta versión con CUDA para Linux.</translation>
    </message>
    <message>
        <source>Use it inside WSL2. Other versions of CUDA, cuDNN or Python do not help.</source>
        <translation>Úsalo dentro de WSL2. Otras versiones de CUDA, cuDNN o Python no ayudan.</translation>
    </message>
    <message>
        <source>Releases after 2.10 come with CUDA only for Linux.</source>
        <translation>Las versiones posteriores a la 2.10 solo vienen con CUDA para Linux.</translation>
    </message>
    <message>
        <source>Use another computer, or a build made without them. Reinstalling does not help.</source>
        <translation>Usa otro equipo, o una variante hecha sin ellas. Reinstalar no ayuda.</translation>
    </message>
    <message>
        <source>The system&apos;s libraries are too old for this build</source>
        <translation>Las bibliotecas del sistema son demasiado antiguas para esta variante</translation>
    </message>
    <message>
        <source>The package needs a later glibc or C++ library than the one that it found.</source>
        <translation>El paquete necesita una glibc o una biblioteca de C++ posterior a la que encontró.</translation>
    </message>
    <message>
        <source>Use a newer system, a container or an earlier release of the package. In a conda environment, update libstdcxx-ng. Do not replace glibc by hand.</source>
        <translation>Usa un sistema más reciente, un contenedor o una versión anterior del paquete. En un entorno conda, actualiza libstdcxx-ng. No reemplaces glibc a mano.</translation>
    </message>
    <message>
        <source>WSL2 is not ready on this computer</source>
        <translation>WSL2 no está listo en este equipo</translation>
    </message>
    <message>
        <source>A Windows feature, an update or the firmware&apos;s virtualization setting is missing.</source>
        <translation>Falta una característica de Windows, una actualización o el ajuste de virtualización del firmware.</translation>
    </message>
    <message>
        <source>Run “wsl --install” and “wsl --update”, turn on virtualization in the firmware, and restart the computer.</source>
        <translation>Ejecuta «wsl --install» y «wsl --update», activa la virtualización en el firmware y reinicia el equipo.</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version” with the name of the distribution and 2. Do not install a Linux driver inside WSL.</source>
        <translation>En Windows, ejecuta «wsl --set-version» con el nombre de la distribución y 2. No instales un controlador de Linux dentro de WSL.</translation>
    </message>
    <message>
        <source>Linux is not using the driver that Windows provides</source>
        <translation>Linux no está usando el controlador que proporciona Windows</translation>
    </message>
    <message>
        <source>Remove NVIDIA driver packages from Linux, update the Windows driver and run “wsl --shutdown”. Do not install a Linux driver inside WSL.</source>
        <translation>Quita de Linux los paquetes del controlador de NVIDIA, actualiza el controlador de Windows y ejecuta «wsl --shutdown». No instales un controlador de Linux dentro de WSL.</translation>
    </message>
    <message>
        <source>A file&apos;s path is too long for Windows</source>
        <translation>La ruta de un archivo es demasiado larga para Windows</translation>
    </message>
    <message>
        <source>Windows allows about 260 characters unless long paths are turned on.</source>
        <translation>Windows permite unos 260 caracteres, salvo que estén activadas las rutas largas.</translation>
    </message>
    <message>
        <source>Move the environment to a short folder such as C:\ml, or turn on long paths in Windows, then install again.</source>
        <translation>Mueve el entorno a una carpeta de ruta corta, como C:\ml, o activa las rutas largas en Windows, y luego vuelve a instalar.</translation>
    </message>
    <message>
        <source>A disk is full</source>
        <translation>Un disco está lleno</translation>
    </message>
    <message>
        <source>Free some space, or point TMPDIR (TEMP on Windows) at a larger disk, then try again.</source>
        <translation>Libera espacio, o haz que TMPDIR (TEMP en Windows) apunte a un disco más grande, y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>A download could not get through</source>
        <translation>Una descarga no pudo llegar</translation>
    </message>
    <message>
        <source>The connection failed, so a package can look as if it did not exist.</source>
        <translation>La conexión falló, así que puede parecer que un paquete no existe.</translation>
    </message>
    <message>
        <source>The secure connection was not trusted</source>
        <translation>La conexión segura no se consideró de confianza</translation>
    </message>
    <message>
        <source>A company proxy or a virus scanner may be answering with its own certificate.</source>
        <translation>Puede que un proxy de empresa o un antivirus esté respondiendo con su propio certificado.</translation>
    </message>
    <message>
        <source>Give the installer your organisation&apos;s certificate, and check the computer&apos;s clock. Do not turn off certificate checks.</source>
        <translation>Dale al instalador el certificado de tu organización y comprueba el reloj del equipo. No desactives la comprobación de certificados.</translation>
    </message>
    <message>
        <source>A downloaded file is not the expected one</source>
        <translation>Un archivo descargado no es el esperado</translation>
    </message>
    <message>
        <source>It was cut short or changed on the way.</source>
        <translation>Llegó incompleto o se alteró por el camino.</translation>
    </message>
    <message>
        <source>Clear the installer&apos;s cache and download it again. Do not turn off the check.</source>
        <translation>Vacía la caché del instalador y vuelve a descargarlo. No desactives la comprobación.</translation>
    </message>
    <message>
        <source>The installer may not write to that folder</source>
        <translation>El instalador no tiene permiso para escribir en esa carpeta</translation>
    </message>
    <message>
        <source>The folder belongs to the system or to another user, or a file in it is in use.</source>
        <translation>La carpeta pertenece al sistema o a otro usuario, o uno de sus archivos está en uso.</translation>
    </message>
    <message>
        <source>Close running Python programs, and install into an environment in a folder of your own. Do not use sudo.</source>
        <translation>Cierra los programas de Python en ejecución e instala en un entorno que esté en una carpeta tuya. No uses sudo.</translation>
    </message>
    <message>
        <source>Another program is using the environment&apos;s files</source>
        <translation>Otro programa está usando los archivos del entorno</translation>
    </message>
    <message>
        <source>They cannot be replaced while they are open.</source>
        <translation>No se pueden reemplazar mientras estén abiertos.</translation>
    </message>
    <message>
        <source>Close notebooks, editors and other installers that use it, then try again.</source>
        <translation>Cierra los notebooks, editores y otros instaladores que lo usen y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>This is an error in your program, not in your set-up</source>
        <translation>Este error está en tu programa, no en tu configuración</translation>
    </message>
    <message>
        <source>An operation was given data of a shape or type that it cannot take.</source>
        <translation>Una operación recibió datos con una forma o un tipo que no admite.</translation>
    </message>
    <message>
        <source>The last error is about the program&apos;s own code, settings or data.</source>
        <translation>El último error tiene que ver con el código, la configuración o los datos del propio programa.</translation>
    </message>
    <message>
        <source>Read that error and the last line of your own code above it. Reinstalling does not help.</source>
        <translation>Lee ese error y la última línea de tu propio código que aparece encima. Reinstalar no ayuda.</translation>
    </message>
    <message>
        <source>These lines look alarming but are harmless</source>
        <translation>Estas líneas parecen alarmantes, pero son inofensivas</translation>
    </message>
    <message>
        <source>Working set-ups print them too.</source>
        <translation>También aparecen en instalaciones que funcionan.</translation>
    </message>
    <message>
        <source>Ignore them. Do not install or downgrade anything to silence them.</source>
        <translation>Ignóralas. No instales nada ni vuelvas a versiones anteriores para que desaparezcan.</translation>
    </message>
    <message>
        <source>An optional speed-up is not in use</source>
        <translation>No se está usando una aceleración opcional</translation>
    </message>
    <message>
        <source>The program works without it.</source>
        <translation>El programa funciona sin ella.</translation>
    </message>
    <message>
        <source>Ignore these lines unless you need that feature.</source>
        <translation>Ignora estas líneas, salvo que necesites esa función.</translation>
    </message>
    <message>
        <source>%1 %2 for CUDA %3 now runs here</source>
        <extracomment>%1: a framework; %2: a version; %3: a CUDA version</extracomment>
        <translation>%1 %2 para CUDA %3 ya funciona aquí</translation>
    </message>
    <message>
        <source>%1 has slowed to %2% of its earlier speed</source>
        <extracomment>%1: a framework or a GPU&apos;s name; %2%: a percentage</extracomment>
        <translation>%1 ha bajado al %2 % de su velocidad anterior</translation>
    </message>
    <message>
        <source>Check this computer to see why.</source>
        <translation>Comprueba este equipo para ver por qué.</translation>
    </message>
    <message>
        <source>“%1” no longer has a framework</source>
        <translation>«%1» ya no tiene ningún framework</translation>
    </message>
    <message>
        <source>It had one when it last worked.</source>
        <translation>Tenía uno la última vez que funcionó.</translation>
    </message>
    <message>
        <source>If you did not remove it yourself, set it up again.</source>
        <translation>Si no lo quitaste tú, vuelve a configurarlo.</translation>
    </message>
    <message>
        <source>Some environments were not tested</source>
        <translation>Algunos entornos no se probaron</translation>
    </message>
    <message>
        <source>A test runs an environment&apos;s own programs, so Gearcheck tests only those that you have installed into or tested. The others are judged from their files.</source>
        <translation>Una prueba ejecuta los programas del propio entorno, así que Gearcheck solo prueba aquellos en los que has instalado algo o que ya has probado. Los demás se evalúan por sus archivos.</translation>
    </message>
    <message>
        <source>To include one that you trust, test it once: on the dashboard, or with “gearcheck-cli test --env FOLDER”.</source>
        <translation>Para incluir uno en el que confíes, pruébalo una vez: en el panel, o con «gearcheck-cli test --env CARPETA».</translation>
    </message>
    <message>
        <source>Gearcheck could not note that you tested “%1”</source>
        <translation>Gearcheck no pudo anotar que probaste «%1»</translation>
    </message>
    <message>
        <source>A later re-check may leave it out.</source>
        <translation>Cuando vuelvas a comprobar, puede que se omita.</translation>
    </message>
    <message>
        <source>Make room on the disk, or allow writing to the folder that the evidence names.</source>
        <translation>Libera espacio en el disco, o permite escribir en la carpeta que indican las evidencias.</translation>
    </message>
    <message>
        <source>A damaged record was set aside</source>
        <translation>Se apartó una entrada dañada</translation>
    </message>
    <message>
        <source>The rest of the history has opened.</source>
        <translation>El resto del historial se abrió bien.</translation>
    </message>
    <message>
        <source>Nothing is needed. The evidence names the file, which you may delete.</source>
        <translation>No hace falta hacer nada. Las evidencias indican el archivo, y puedes eliminarlo.</translation>
    </message>
    <message>
        <source>Some records were written by a newer Gearcheck</source>
        <translation>Algunas entradas fueron escritas por un Gearcheck más reciente</translation>
    </message>
    <message>
        <source>They are left as they are, and not compared.</source>
        <translation>Se dejan como están y no se comparan.</translation>
    </message>
    <message>
        <source>Update Gearcheck to see them.</source>
        <translation>Actualiza Gearcheck para verlas.</translation>
    </message>
    <message>
        <source>Some records cannot be read</source>
        <translation>Algunas entradas no se pueden leer</translation>
    </message>
    <message>
        <source>Check that you may read the files that the evidence names.</source>
        <translation>Comprueba que tienes permiso para leer los archivos que indican las evidencias.</translation>
    </message>
    <message>
        <source>This result could not be added to the history</source>
        <translation>No se pudo añadir este resultado al historial</translation>
    </message>
    <message>
        <source>A later re-check cannot compare with it.</source>
        <translation>Cuando vuelvas a comprobar, no se podrá comparar con él.</translation>
    </message>
    <message>
        <source>This change replaces files that you have edited</source>
        <translation>Este cambio reemplaza archivos que has editado</translation>
    </message>
    <message>
        <source>They differ from what their packages installed: %1.</source>
        <translation>Difieren de lo que instalaron sus paquetes: %1.</translation>
    </message>
    <message>
        <source>Gearcheck keeps a copy of each in the environment&apos;s folder “%2”.</source>
        <translation>Gearcheck guarda una copia de cada uno en la carpeta «%2» del entorno.</translation>
    </message>
    <message>
        <source>The set&apos;s build of %1 replaces one from a file or URL</source>
        <translation>La variante de %1 del conjunto reemplaza una que vino de un archivo o una URL</translation>
    </message>
    <message>
        <source>The evidence says where the installed one came from.</source>
        <translation>Las evidencias dicen de dónde vino la que está instalada.</translation>
    </message>
    <message>
        <source>Choose a new environment to leave this one as it is.</source>
        <translation>Elige un entorno nuevo para dejar este como está.</translation>
    </message>
    <message>
        <source>The folder of packages %1 does not exist</source>
        <translation>La carpeta de paquetes %1 no existe</translation>
    </message>
    <message>
        <source>A find-links setting names it. Gearcheck passes it over, as pip does.</source>
        <translation>La indica un ajuste find-links. Gearcheck la pasa por alto, igual que pip.</translation>
    </message>
    <message>
        <source>If packages should come from there, stop and connect its drive.</source>
        <translation>Si los paquetes deben venir de ahí, detente y conecta su unidad.</translation>
    </message>
    <message>
        <source>The lock has files from %1</source>
        <translation>El archivo de bloqueo incluye archivos de %1</translation>
    </message>
    <message>
        <source>Go on only if you may use those hosts.</source>
        <translation>Continúa solo si tienes permiso para usar esos servidores.</translation>
    </message>
    <message>
        <source>conda&apos;s packages join without their link scripts</source>
        <translation>Los paquetes de conda se añaden sin sus scripts de enlace</translation>
    </message>
    <message>
        <source>Few packages have one. What such a script does could not be undone.</source>
        <translation>Pocos paquetes tienen uno. Lo que hace un script así no se podría deshacer.</translation>
    </message>
    <message>
        <source>If one of them does not work, install it again with conda.</source>
        <translation>Si alguno de los paquetes no funciona, vuelve a instalarlo con conda.</translation>
    </message>
    <message>
        <source>Gearcheck cannot add to its list of environments</source>
        <translation>Gearcheck no puede añadir nada a su lista de entornos</translation>
    </message>
    <message>
        <source>The install will work, but later checks may not find this environment.</source>
        <translation>La instalación funcionará, pero puede que las próximas comprobaciones no encuentren este entorno.</translation>
    </message>
    <message>
        <source>Correct or delete the file that the evidence names.</source>
        <translation>Corrige o elimina el archivo que indican las evidencias.</translation>
    </message>
    <message>
        <source>These are fetched last, with what they need: %1</source>
        <translation>Estos se descargan al final, con lo que necesitan: %1</translation>
    </message>
    <message>
        <source>Their packages and sizes are not in the list, and no checksum vouches for them.</source>
        <translation>Sus paquetes y tamaños no están en la lista, y ninguna suma de verificación los respalda.</translation>
    </message>
    <message>
        <source>Go on only if you trust them.</source>
        <translation>Continúa solo si confías en ellos.</translation>
    </message>
    <message>
        <source>The index gives no checksum for %1</source>
        <translation>El índice no da ninguna suma de verificación para %1</translation>
    </message>
    <message>
        <source>Gearcheck cannot tell whether these files are the ones that their makers published. It notes the checksums that it sees in the lock.</source>
        <translation>Gearcheck no puede saber si estos archivos son los que publicaron sus autores. Anota en el archivo de bloqueo las sumas de verificación que ve.</translation>
    </message>
    <message>
        <source>Go on only if you trust this source and your connection to it.</source>
        <translation>Continúa solo si confías en esta fuente y en tu conexión con ella.</translation>
    </message>
    <message>
        <source>conda&apos;s %1 stays at %2</source>
        <extracomment>%1: a package; %2: its version</extracomment>
        <translation>El %1 de conda se queda en %2</translation>
    </message>
    <message>
        <source>The set was resolved with %3, but a wheel does not replace what conda installed.</source>
        <extracomment>%3: another version of the package</extracomment>
        <translation>El conjunto se preparó con %3, pero un wheel no reemplaza lo que instaló conda.</translation>
    </message>
    <message>
        <source>Choose a new venv to get exactly the set.</source>
        <translation>Elige un venv nuevo para obtener exactamente el conjunto.</translation>
    </message>
    <message>
        <source>Smart App Control may block this set</source>
        <translation>El Control inteligente de aplicaciones puede bloquear este conjunto</translation>
    </message>
    <message>
        <source>It is on, and refuses files that are neither signed nor known to Microsoft. Python and many packages are not signed.</source>
        <translation>Está activado y rechaza los archivos que no están firmados ni son conocidos por Microsoft. Python y muchos paquetes no están firmados.</translation>
    </message>
    <message>
        <source>You can go on; the test afterwards shows whether it does. Inside WSL2 it blocks nothing.</source>
        <translation>Puedes continuar; la prueba posterior mostrará si lo bloquea. Dentro de WSL2 no bloquea nada.</translation>
    </message>
    <message>
        <source>This folder is in OneDrive</source>
        <translation>Esta carpeta está en OneDrive</translation>
    </message>
    <message>
        <source>OneDrive uploads an environment&apos;s thousands of files, and locks them meanwhile. That can stop an install.</source>
        <translation>OneDrive sube los miles de archivos de un entorno y los bloquea mientras tanto. Eso puede detener una instalación.</translation>
    </message>
    <message>
        <source>Choose a folder outside OneDrive.</source>
        <translation>Elige una carpeta fuera de OneDrive.</translation>
    </message>
    <message>
        <source>Some files of PyTorch %1 will lie too deep for Windows</source>
        <translation>Algunos archivos de PyTorch %1 tendrán una ruta demasiado larga para Windows</translation>
    </message>
    <message>
        <source>Programs cannot open a path of more than 259 characters.</source>
        <translation>Los programas no pueden abrir una ruta de más de 259 caracteres.</translation>
    </message>
    <message>
        <source>Choose a folder whose path has at most %2 characters, or turn on long paths in Windows.</source>
        <translation>Elige una carpeta cuya ruta tenga como máximo %2 caracteres, o activa las rutas largas en Windows.</translation>
    </message>
    <message>
        <source>The index does not have %1</source>
        <translation>El índice no tiene %1</translation>
    </message>
    <message>
        <source>Gearcheck has gone on to the next set that fits: %2.</source>
        <translation>Gearcheck ha pasado al siguiente conjunto que encaja: %2.</translation>
    </message>
    <message>
        <source>If you need the first one, try again later or use another mirror.</source>
        <translation>Si necesitas el primero, vuelve a intentarlo más tarde o usa otro servidor espejo.</translation>
    </message>
    <message>
        <source>No build of %1 runs on the %2</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>Ninguna variante de %1 funciona en la %2</translation>
    </message>
    <message>
        <source>The driver is too old for %1</source>
        <translation>El controlador es demasiado antiguo para %1</translation>
    </message>
    <message>
        <source>Builds that run on the %2 need driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>Las variantes que funcionan en la %2 necesitan el controlador %3 o posterior, y este equipo tiene el %4.</translation>
    </message>
    <message>
        <source>No build of %1 for this computer runs on Python %2</source>
        <extracomment>%1: a framework or package; %2: a Python version</extracomment>
        <translation>Ninguna variante de %1 para este equipo funciona con Python %2</translation>
    </message>
    <message>
        <source>The newest one that fits needs Python %3 to %4.</source>
        <translation>La más reciente que sirve necesita un Python entre %3 y %4.</translation>
    </message>
    <message>
        <source>Use a new environment, and let Gearcheck choose its Python.</source>
        <translation>Usa un entorno nuevo y deja que Gearcheck elija su Python.</translation>
    </message>
    <message>
        <source>This system is too old for %1</source>
        <translation>Este sistema es demasiado antiguo para %1</translation>
    </message>
    <message>
        <source>The builds that match need glibc %2, and this system has %3.</source>
        <translation>Las variantes que coinciden necesitan glibc %2, y este sistema tiene %3.</translation>
    </message>
    <message>
        <source>Ask for an older release, or upgrade the system.</source>
        <translation>Pide una versión anterior o actualiza el sistema.</translation>
    </message>
    <message>
        <source>Gearcheck knows no build of %1 for this system</source>
        <translation>Gearcheck no conoce ninguna variante de %1 para este sistema</translation>
    </message>
    <message>
        <source>Its catalog of %2 has none that matches, which does not mean that none exists.</source>
        <extracomment>%2: a date</extracomment>
        <translation>Su catálogo del %2 no tiene ninguna que coincida, lo que no significa que no exista.</translation>
    </message>
    <message>
        <source>Leave out the version to get the newest release that runs here.</source>
        <translation>Omite la versión para obtener la más reciente que funcione aquí.</translation>
    </message>
    <message>
        <source>Its catalog covers x86-64 computers only.</source>
        <translation>Su catálogo solo cubre equipos x86-64.</translation>
    </message>
    <message>
        <source>This build does not run on the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Esta variante no funciona en la %1</translation>
    </message>
    <message>
        <source>Ask for %3, the nearest release that runs.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>Pide %3, la versión más cercana que funciona.</translation>
    </message>
    <message>
        <source>%1 is known to fail on the %2</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>Se sabe que %1 falla en la %2</translation>
    </message>
    <message>
        <source>Gearcheck does not know the %1 yet</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Gearcheck aún no conoce la %1</translation>
    </message>
    <message>
        <source>Load a newer catalog, or update Gearcheck.</source>
        <translation>Carga un catálogo más reciente o actualiza Gearcheck.</translation>
    </message>
    <message>
        <source>This release of %1 has no build for Windows</source>
        <translation>Esta versión de %1 no tiene variante para Windows</translation>
    </message>
    <message>
        <source>Its makers publish it for Linux only.</source>
        <translation>Sus autores solo la publican para Linux.</translation>
    </message>
    <message>
        <source>Leave out its version, or set it up in WSL2.</source>
        <translation>Omite su versión o configúralo en WSL2.</translation>
    </message>
    <message>
        <source>Gearcheck knows no Python that fits %1</source>
        <translation>Gearcheck no conoce ningún Python que cumpla %1</translation>
    </message>
    <message>
        <source>It sets up Python 3.6 and later.</source>
        <translation>Configura Python 3.6 y posteriores.</translation>
    </message>
    <message>
        <source>Name a Python version yourself.</source>
        <translation>Indica tú una versión de Python.</translation>
    </message>
    <message>
        <source>No set has all of %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>Ningún conjunto reúne todo esto: %1</translation>
    </message>
    <message>
        <source>Leave out the versions, or one of the packages.</source>
        <translation>Omite las versiones, o uno de los paquetes.</translation>
    </message>
    <message>
        <source>These cannot share one environment: %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>Estos no pueden compartir un entorno: %1</translation>
    </message>
    <message>
        <source>No releases that run here agree on one CUDA, cuDNN, NumPy and Python.</source>
        <translation>De las versiones que funcionan aquí, no hay ninguna combinación que use los mismos CUDA, cuDNN, NumPy y Python.</translation>
    </message>
    <message>
        <source>Use WSL2, or choose one of the other routes.</source>
        <translation>Usa WSL2 o elige una de las otras alternativas.</translation>
    </message>
    <message>
        <source>The %1 may not work in WSL2</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Puede que la %1 no funcione en WSL2</translation>
    </message>
    <message>
        <source>%1 %2 is not in the catalog</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>%1 %2 no está en el catálogo</translation>
    </message>
    <message>
        <source>Gearcheck takes it to need what %3 needs.</source>
        <extracomment>%3: a version</extracomment>
        <translation>Gearcheck supone que necesita lo mismo que %3.</translation>
    </message>
    <message>
        <source>Run the test after the install.</source>
        <translation>Ejecuta la prueba después de la instalación.</translation>
    </message>
    <message>
        <source>%1 %2 is newer than the catalog</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>%1 %2 es más reciente que el catálogo</translation>
    </message>
    <message>
        <source>Gearcheck takes it to need what %3 needs, and cannot tell that it runs here.</source>
        <extracomment>%3: a version</extracomment>
        <translation>Gearcheck supone que necesita lo mismo que %3, y no puede asegurar que funcione aquí.</translation>
    </message>
    <message>
        <source>%1 %2 would be replaced by the older %3</source>
        <extracomment>%1: a framework or package; %2, %3: versions</extracomment>
        <translation>%1 %2 se sustituiría por la versión %3, más antigua</translation>
    </message>
    <message>
        <source>By its files, or by the needs of the newest release in the catalog, it does not fit this machine or this set.</source>
        <translation>Según sus archivos, o según los requisitos de la versión más reciente del catálogo, no encaja con este equipo o con este conjunto.</translation>
    </message>
    <message>
        <source>To keep it, choose a new environment.</source>
        <translation>Para conservarlo, elige un entorno nuevo.</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <extracomment>%1: a package; %2: a program</extracomment>
        <translation>%1 necesita %2</translation>
    </message>
    <message>
        <source>No wheel brings it, and the install does not add it.</source>
        <translation>Ningún wheel lo trae, y la instalación no lo añade.</translation>
    </message>
    <message>
        <source>Install %2 with its shared libraries, from your system&apos;s packages or from conda-forge.</source>
        <extracomment>%2: a program</extracomment>
        <translation>Instala %2 con sus bibliotecas compartidas, desde los paquetes de tu sistema o desde conda-forge.</translation>
    </message>
    <message>
        <source>Run your program after the install.</source>
        <translation>Ejecuta tu programa después de la instalación.</translation>
    </message>
    <message>
        <source>Gearcheck cannot add an nvcc for CUDA %1</source>
        <translation>Gearcheck no puede añadir un nvcc para CUDA %1</translation>
    </message>
    <message>
        <source>conda-forge has NVIDIA&apos;s compiler from CUDA 12 on only.</source>
        <translation>conda-forge solo tiene el compilador de NVIDIA a partir de CUDA 12.</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit from NVIDIA, and point CUDA_HOME at it.</source>
        <translation>Instala el toolkit de CUDA %1 de NVIDIA y haz que CUDA_HOME apunte a él.</translation>
    </message>
    <message>
        <source>nvcc %1 has no C++ compiler that it accepts here</source>
        <translation>Aquí no hay ningún compilador de C++ que nvcc %1 acepte</translation>
    </message>
    <message>
        <source>It needs Visual Studio&apos;s toolset %2 or an earlier one.</source>
        <translation>Necesita el conjunto de herramientas %2 de Visual Studio o uno anterior.</translation>
    </message>
    <message>
        <source>This change may break %1</source>
        <extracomment>%1: a package</extracomment>
        <translation>Este cambio puede hacer que %1 deje de funcionar</translation>
    </message>
    <message>
        <source>It was compiled for %2 %3.</source>
        <extracomment>%2: a framework; %3: a version</extracomment>
        <translation>Se compiló para %2 %3.</translation>
    </message>
    <message>
        <source>Rebuild or reinstall it afterwards.</source>
        <translation>Vuelve a compilarlo o reinstálalo después.</translation>
    </message>
    <message>
        <source>Some packages are built from source: %1</source>
        <translation>Algunos paquetes se compilan desde el código fuente: %1</translation>
    </message>
    <message>
        <source>They have no wheel, so their own build code runs on this computer when you go on.</source>
        <translation>No tienen wheel, así que, si continúas, su propio código de compilación se ejecutará en este equipo.</translation>
    </message>
    <message>
        <source>No known set that runs here keeps the project&apos;s pins</source>
        <translation>Ningún conjunto conocido que funcione aquí mantiene las versiones fijadas por el proyecto</translation>
    </message>
    <message>
        <source>Read the changed lines before you go on.</source>
        <translation>Lee las líneas cambiadas antes de continuar.</translation>
    </message>
    <message>
        <source>The project names other package sources, or code to build</source>
        <translation>El proyecto indica otras fuentes de paquetes, o código que compilar</translation>
    </message>
    <message>
        <source>Nothing is installed until you agree to its indexes. Its URLs, folders and source builds are left out until you agree to them.</source>
        <translation>No se instala nada hasta que aceptes sus índices. Sus URL, carpetas y compilaciones desde el código fuente se omiten hasta que las aceptes.</translation>
    </message>
    <message>
        <source>Agree only if you trust the project.</source>
        <translation>Acepta solo si confías en el proyecto.</translation>
    </message>
    <message>
        <source>Some of the project&apos;s lines cannot be installed</source>
        <translation>Algunas líneas del proyecto no se pueden instalar</translation>
    </message>
    <message>
        <source>They name another conda channel, or ask for something that Gearcheck does not do. The project may not run without them.</source>
        <translation>Indican otro canal de conda, o piden algo que Gearcheck no hace. Puede que el proyecto no funcione sin ellas.</translation>
    </message>
    <message>
        <source>Read the lines that are left out, and install what you need by hand.</source>
        <translation>Lee las líneas que se omiten, e instala a mano lo que necesites.</translation>
    </message>
    <message>
        <source>Some of the project&apos;s hashes no longer apply</source>
        <translation>Algunos hashes del proyecto ya no se aplican</translation>
    </message>
    <message>
        <source>Gearcheck takes another version or build of those packages, so their files differ from the ones that the project lists.</source>
        <translation>Gearcheck toma otra versión u otra variante de esos paquetes, así que sus archivos difieren de los que indica el proyecto.</translation>
    </message>
    <message>
        <source>Its CUDA builds are for Linux.</source>
        <translation>Sus variantes CUDA son para Linux.</translation>
    </message>
    <message>
        <source>It has code for the %1 (compute capability %2).</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>Tiene código para la %1 (capacidad de cómputo %2).</translation>
    </message>
    <message>
        <source>It has code for the %1 (compute capability %2). The driver compiles some of its kernels at their first use.</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>Tiene código para la %1 (capacidad de cómputo %2). El controlador compila algunos de sus kernels la primera vez que se usan.</translation>
    </message>
    <message>
        <source>Driver %1 runs its CUDA %2.</source>
        <translation>El controlador %1 admite su CUDA %2.</translation>
    </message>
    <message>
        <source>It needs NVIDIA driver %1 or later.</source>
        <translation>Necesita el controlador de NVIDIA %1 o posterior.</translation>
    </message>
    <message>
        <source>It is the newest release that Gearcheck knows.</source>
        <translation>Es la versión más reciente que conoce Gearcheck.</translation>
    </message>
    <message>
        <source>Driver %2 or later would allow the newer release %1.</source>
        <extracomment>%1: a version; %2: a driver version</extracomment>
        <translation>El controlador %2 o posterior permitiría usar la versión %1, más reciente.</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for Python %2.</source>
        <extracomment>%1: a version; %2: a Python version</extracomment>
        <translation>La versión %1, más reciente, no tiene variante para Python %2.</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for this system.</source>
        <translation>La versión %1, más reciente, no tiene variante para este sistema.</translation>
    </message>
    <message>
        <source>CUDA and cuDNN come with it, so you need no CUDA toolkit.</source>
        <translation>Incluye CUDA y cuDNN, así que no necesitas el toolkit de CUDA.</translation>
    </message>
    <message>
        <source>They share CUDA %1 and one cuDNN.</source>
        <translation>Comparten CUDA %1 y un mismo cuDNN.</translation>
    </message>
    <message>
        <source>CUDA and cuDNN come from conda-forge into the environment, so you need no CUDA toolkit.</source>
        <translation>CUDA y cuDNN se instalan en el entorno desde conda-forge, así que no necesitas el toolkit de CUDA.</translation>
    </message>
    <message>
        <source>The newer release %1 does not fit with the rest of the set.</source>
        <translation>La versión %1, más reciente, no encaja con el resto del conjunto.</translation>
    </message>
    <message>
        <source>The newer release %1 needs another %2 than the rest of the set.</source>
        <extracomment>%1: a version; %2: what the set shares, such as CUDA</extracomment>
        <translation>La versión %1, más reciente, necesita un %2 distinto al del resto del conjunto.</translation>
    </message>
    <message>
        <source>The newer release %1 is not known to share a cuDNN with the rest of the set.</source>
        <translation>No consta que la versión %1, más reciente, pueda compartir un cuDNN con el resto del conjunto.</translation>
    </message>
    <message>
        <source>It is as near to %1 %2 as will run.</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>Es lo más cercano a %1 %2 que funciona.</translation>
    </message>
    <message>
        <source>No other release is needed.</source>
        <translation>No hace falta otra versión.</translation>
    </message>
    <message>
        <source>Releases after %1 were passed over, as you asked.</source>
        <extracomment>%1: a date</extracomment>
        <translation>Se descartaron las versiones posteriores al %1, como pediste.</translation>
    </message>
    <message>
        <source>The project&apos;s framework versions can run here.</source>
        <translation>Las versiones de los frameworks del proyecto pueden funcionar aquí.</translation>
    </message>
    <message>
        <source>Your own request takes its place.</source>
        <translation>Tu propia petición ocupa su lugar.</translation>
    </message>
    <message>
        <source>No known set that runs here has that version. This is the nearest.</source>
        <translation>Ningún conjunto conocido que funcione aquí tiene esa versión. Esta es la más cercana.</translation>
    </message>
    <message>
        <source>Gearcheck picks the build for this machine.</source>
        <translation>Gearcheck elige la variante para este equipo.</translation>
    </message>
    <message>
        <source>Gearcheck picks the index that has the right build.</source>
        <translation>Gearcheck elige el índice que tiene la variante correcta.</translation>
    </message>
    <message>
        <source>It names another source of packages.</source>
        <translation>Indica otra fuente de paquetes.</translation>
    </message>
    <message>
        <source>It decides where packages come from, so nothing is installed until you agree.</source>
        <translation>Decide de dónde vienen los paquetes, así que no se instala nada hasta que lo aceptes.</translation>
    </message>
    <message>
        <source>Your own package index stands for PyPI.</source>
        <translation>Tu propio índice de paquetes hace las veces de PyPI.</translation>
    </message>
    <message>
        <source>The project takes this package from a source of its own.</source>
        <translation>El proyecto toma este paquete de una fuente propia.</translation>
    </message>
    <message>
        <source>It is not known to be the same package on PyPI, so it comes from conda-forge.</source>
        <translation>No consta que sea el mismo paquete en PyPI, así que viene de conda-forge.</translation>
    </message>
    <message>
        <source>It names a conda channel that Gearcheck does not use.</source>
        <translation>Indica un canal de conda que Gearcheck no usa.</translation>
    </message>
    <message>
        <source>Gearcheck cannot install this as it is written.</source>
        <translation>Gearcheck no puede instalar esto tal como está escrito.</translation>
    </message>
    <message>
        <source>pip cannot choose among alternatives, so the newest is taken.</source>
        <translation>pip no puede elegir entre alternativas, así que se toma la más reciente.</translation>
    </message>
    <message>
        <source>%1 Its hash no longer applies.</source>
        <extracomment>%1: a whole sentence</extracomment>
        <translation>%1 Su hash ya no se aplica.</translation>
    </message>
    <message>
        <source>That folder is on the computer where conda built the package.</source>
        <translation>Esa carpeta está en el equipo donde conda compiló el paquete.</translation>
    </message>
    <message>
        <source>The set brings its own.</source>
        <translation>El conjunto trae el suyo.</translation>
    </message>
    <message>
        <source>It is a program, and comes from conda-forge.</source>
        <translation>Es un programa, y viene de conda-forge.</translation>
    </message>
    <message>
        <source>It is taken as a wheel, so that it fits the set.</source>
        <translation>Se toma como wheel, para que encaje en el conjunto.</translation>
    </message>
    <message>
        <source>It contradicts an earlier line.</source>
        <translation>Contradice una línea anterior.</translation>
    </message>
    <message>
        <source>It needs Linux.</source>
        <translation>Necesita Linux.</translation>
    </message>
    <message>
        <source>It is for Windows only.</source>
        <translation>Es solo para Windows.</translation>
    </message>
    <message>
        <source>It has no wheel, and needs a compiler.</source>
        <translation>No tiene wheel, y necesita un compilador.</translation>
    </message>
    <message>
        <source>It is for another system or Python.</source>
        <translation>Es para otro sistema u otro Python.</translation>
    </message>
    <message>
        <source>Gearcheck uses conda-forge and your package index.</source>
        <translation>Gearcheck usa conda-forge y tu índice de paquetes.</translation>
    </message>
    <message>
        <source>Gearcheck does not follow this setting.</source>
        <translation>Gearcheck no aplica este ajuste.</translation>
    </message>
    <message>
        <source>Smart App Control has blocked a program that Gearcheck needs</source>
        <translation>El Control inteligente de aplicaciones ha bloqueado un programa que Gearcheck necesita</translation>
    </message>
    <message>
        <source>It refuses files that are neither signed nor known to Microsoft. On a company&apos;s computer, an App Control policy does the same. Reinstalling does not help.</source>
        <translation>Rechaza los archivos que no están firmados ni son conocidos por Microsoft. En un equipo de empresa, una directiva de App Control hace lo mismo. Reinstalar no ayuda.</translation>
    </message>
    <message>
        <source>Install inside WSL2, or ask your IT to allow the program. Turning off Smart App Control also works, but lowers your protection.</source>
        <translation>Instala dentro de WSL2 o pide a tu equipo de TI que permita el programa. Desactivar el Control inteligente de aplicaciones también funciona, pero reduce tu protección.</translation>
    </message>
    <message>
        <source>A group policy has blocked a program that Gearcheck needs</source>
        <translation>Una directiva de grupo ha bloqueado un programa que Gearcheck necesita</translation>
    </message>
    <message>
        <source>AppLocker or a software restriction policy does not allow it. Reinstalling does not help.</source>
        <translation>AppLocker o una directiva de restricción de software no lo permite. Reinstalar no ayuda.</translation>
    </message>
    <message>
        <source>Ask your IT to allow the programs in Gearcheck&apos;s folders.</source>
        <translation>Pide a tu equipo de TI que permita los programas de las carpetas de Gearcheck.</translation>
    </message>
    <message>
        <source>The %1 computed a wrong number in %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>La %1 calculó un número erróneo en %2</translation>
    </message>
    <message>
        <source>The evidence has the first result that differs.</source>
        <translation>En las evidencias está el primer resultado que difiere.</translation>
    </message>
    <message>
        <source>The %1 stopped answering during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>La %1 dejó de responder durante %2</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for its driver.</source>
        <translation>Gearcheck dejó de esperar a su controlador.</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, reinstall the driver.</source>
        <translation>Reinicia el equipo y repite la prueba. Si vuelve a pasar, reinstala el controlador.</translation>
    </message>
    <message>
        <source>The driver of the %1 crashed during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>El controlador de la %1 tuvo un fallo grave durante %2</translation>
    </message>
    <message>
        <source>It would do the same to your programs.</source>
        <translation>Pasaría lo mismo con tus programas.</translation>
    </message>
    <message>
        <source>The driver of the %1 reported an error during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>El controlador de la %1 informó de un error durante %2</translation>
    </message>
    <message>
        <source>The %1 has no free memory</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>La %1 no tiene memoria libre</translation>
    </message>
    <message>
        <source>Other programs are using all of it, so Gearcheck could not tell whether it works.</source>
        <translation>Otros programas la están usando toda, así que Gearcheck no pudo saber si la tarjeta funciona.</translation>
    </message>
    <message>
        <source>The %1 is busy</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>La %1 está ocupada</translation>
    </message>
    <message>
        <source>Another program has it, so Gearcheck could not tell whether it works.</source>
        <translation>La tiene otro programa, así que Gearcheck no pudo saber si funciona.</translation>
    </message>
    <message>
        <source>The %1 is too old for the test</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>La %1 es demasiado antigua para la prueba</translation>
    </message>
    <message>
        <source>These speeds may be below what the %1 can do</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Estas velocidades pueden estar por debajo de lo que da la %1</translation>
    </message>
    <message>
        <source>For true speeds, plug the computer in, close those programs and test again.</source>
        <translation>Para obtener las velocidades reales, enchufa el equipo, cierra esos programas y repite la prueba.</translation>
    </message>
    <message>
        <source>%1 computed a wrong number in %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 calculó un número erróneo en %2</translation>
    </message>
    <message>
        <source>Its result differs from the reference computed without it.</source>
        <translation>Su resultado difiere de la referencia calculada sin él.</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, set up a new environment.</source>
        <translation>Reinicia el equipo y repite la prueba. Si vuelve a pasar, configura un entorno nuevo.</translation>
    </message>
    <message>
        <source>Check this environment, and let Gearcheck fix it.</source>
        <translation>Comprueba este entorno y deja que Gearcheck lo arregle.</translation>
    </message>
    <message>
        <source>%1 crashed during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 se cerró de golpe durante %2</translation>
    </message>
    <message>
        <source>%1 stopped answering during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 dejó de responder durante %2</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for its test.</source>
        <translation>Gearcheck dejó de esperar a que terminara su prueba.</translation>
    </message>
    <message>
        <source>%1 had not finished %2 when the time ran out</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 no había terminado %2 cuando se agotó el tiempo</translation>
    </message>
    <message>
        <source>Test again, with a longer --time-limit if need be.</source>
        <translation>Repite la prueba, con un --time-limit más largo si hace falta.</translation>
    </message>
    <message>
        <source>%1 failed during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 falló durante %2</translation>
    </message>
    <message>
        <source>%1 could not load cuDNN for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 no pudo cargar cuDNN para %2</translation>
    </message>
    <message>
        <source>Convolutions need it, even where other work runs.</source>
        <translation>Las convoluciones lo necesitan, aunque otros cálculos funcionen.</translation>
    </message>
    <message>
        <source>%1 loaded the wrong cuDNN for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 cargó un cuDNN equivocado para %2</translation>
    </message>
    <message>
        <source>It was built for another version than the one that it found.</source>
        <translation>Se compiló para una versión distinta de la que encontró.</translation>
    </message>
    <message>
        <source>%1 found too old a ptxas for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 encontró un ptxas demasiado antiguo para %2</translation>
    </message>
    <message>
        <source>It compiles kernels with that program while it runs.</source>
        <translation>Compila kernels con ese programa mientras se ejecuta.</translation>
    </message>
    <message>
        <source>%1 lacks a part of the CUDA compiler for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>A %1 le falta una parte del compilador de CUDA para %2</translation>
    </message>
    <message>
        <source>It compiles kernels while it runs.</source>
        <translation>Compila kernels mientras se ejecuta.</translation>
    </message>
    <message>
        <source>%1 works only while its environment is activated</source>
        <translation>%1 solo funciona mientras su entorno está activado</translation>
    </message>
    <message>
        <source>Jupyter and editors start this Python by its path alone, and then it fails.</source>
        <translation>Jupyter y los editores inician este Python solo por su ruta, y entonces falla.</translation>
    </message>
    <message>
        <source>It passed after onnxruntime.preload_dlls(), or importing PyTorch first. A program that does neither falls back to the CPU.</source>
        <translation>Superó la prueba tras llamar a onnxruntime.preload_dlls() o importar antes PyTorch. Un programa que no haga ninguna de las dos cosas recurre a la CPU.</translation>
    </message>
    <message>
        <source>This environment hides the %2 from %1</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>Este entorno le oculta la %2 a %1</translation>
    </message>
    <message>
        <source>Nothing is needed if that is what you want.</source>
        <translation>No hace falta nada si eso es lo que quieres.</translation>
    </message>
    <message>
        <source>It sets CUDA_VISIBLE_DEVICES to a value that leaves none.</source>
        <translation>Da a CUDA_VISIBLE_DEVICES un valor que no deja ninguna.</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, update the driver.</source>
        <translation>Reinicia el equipo y repite la prueba. Si vuelve a pasar, actualiza el controlador.</translation>
    </message>
    <message>
        <source>It refused to start CUDA on the installed one.</source>
        <translation>Se negó a iniciar CUDA con el que está instalado.</translation>
    </message>
    <message>
        <source>%1 could not load a CUDA library</source>
        <translation>%1 no pudo cargar una biblioteca de CUDA</translation>
    </message>
    <message>
        <source>A file that it needs is missing from the environment.</source>
        <translation>En el entorno falta un archivo que necesita.</translation>
    </message>
    <message>
        <source>%1 does not start</source>
        <translation>%1 no se inicia</translation>
    </message>
    <message>
        <source>It failed while it was being loaded.</source>
        <translation>Falló mientras se cargaba.</translation>
    </message>
    <message>
        <source>Python loaded a %1 from outside this environment</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Python cargó un %1 de fuera de este entorno</translation>
    </message>
    <message>
        <source>A folder in PYTHONPATH comes before the environment&apos;s own packages.</source>
        <translation>Una carpeta de PYTHONPATH va antes que los paquetes del propio entorno.</translation>
    </message>
    <message>
        <source>Take that folder out of PYTHONPATH, then start Gearcheck again.</source>
        <translation>Quita esa carpeta de PYTHONPATH y vuelve a iniciar Gearcheck.</translation>
    </message>
    <message>
        <source>Gearcheck cannot test %1 yet</source>
        <translation>Gearcheck aún no puede probar %1</translation>
    </message>
    <message>
        <source>The catalog lists it, but this version of Gearcheck has no test for it.</source>
        <translation>Figura en el catálogo, pero esta versión de Gearcheck no tiene ninguna prueba para él.</translation>
    </message>
    <message>
        <source>Update Gearcheck, or run a program of your own with it.</source>
        <translation>Actualiza Gearcheck, o ejecuta un programa tuyo con ese framework.</translation>
    </message>
    <message>
        <source>There is no framework to test in “%1”</source>
        <translation>No hay ningún framework que probar en «%1»</translation>
    </message>
    <message>
        <source>None of the frameworks that Gearcheck knows is installed there.</source>
        <translation>Ahí no está instalado ninguno de los frameworks que conoce Gearcheck.</translation>
    </message>
    <message>
        <source>Set one up first.</source>
        <translation>Configura uno primero.</translation>
    </message>
    <message>
        <source>the start of the test</source>
        <extracomment>This and the steps below fill sentences such as “%1 failed during %2”</extracomment>
        <translation>el inicio de la prueba</translation>
    </message>
    <message>
        <source>vector arithmetic</source>
        <translation>el cálculo con vectores</translation>
    </message>
    <message>
        <source>the matrix product</source>
        <translation>el producto de matrices</translation>
    </message>
    <message>
        <source>the memory test</source>
        <translation>la prueba de memoria</translation>
    </message>
    <message>
        <source>the timing of arithmetic</source>
        <translation>la medición de la velocidad de cálculo</translation>
    </message>
    <message>
        <source>the timing of memory</source>
        <translation>la medición de la velocidad de memoria</translation>
    </message>
    <message>
        <source>the timing of transfers</source>
        <translation>la medición de las transferencias</translation>
    </message>
    <message>
        <source>its import</source>
        <translation>su importación</translation>
    </message>
    <message>
        <source>the convolution</source>
        <translation>la convolución</translation>
    </message>
    <message>
        <source>the compiled kernel</source>
        <translation>el kernel compilado</translation>
    </message>
    <message>
        <source>the training step</source>
        <translation>el paso de entrenamiento</translation>
    </message>
    <message>
        <source>the timing of matrix products</source>
        <translation>la medición de los productos de matrices</translation>
    </message>
    <message>
        <source>A Python is running in this environment</source>
        <translation>Hay un Python en ejecución en este entorno</translation>
    </message>
    <message>
        <source>It has none of the changing files open, but would mix old code with new.</source>
        <translation>No tiene abierto ninguno de los archivos que cambian, pero mezclaría código antiguo y nuevo.</translation>
    </message>
    <message>
        <source>Close it, or restart it after the install.</source>
        <translation>Ciérralo, o reinícialo después de la instalación.</translation>
    </message>
    <message>
        <source>Gearcheck put %1 back as it was</source>
        <translation>Gearcheck dejó %1 como estaba</translation>
    </message>
    <message>
        <source>A change there was cut off, as by a crash or a power cut.</source>
        <translation>Un cambio ahí se interrumpió, por ejemplo por un fallo grave o un corte de luz.</translation>
    </message>
    <message>
        <source>Install again if you still want it. What was downloaded is kept.</source>
        <translation>Vuelve a instalar si aún lo quieres. Lo descargado se conserva.</translation>
    </message>
    <message>
        <source>A change of %1 was cut off, and is not yet taken back</source>
        <translation>Un cambio en %1 se interrumpió y aún no se ha deshecho</translation>
    </message>
    <message>
        <source>The evidence says what is in the way.</source>
        <translation>Las evidencias dicen qué lo impide.</translation>
    </message>
    <message>
        <source>WSL is a part of Windows</source>
        <translation>WSL es parte de Windows</translation>
    </message>
    <message>
        <source>Use “gearcheck-cli install” here.</source>
        <translation>Aquí usa «gearcheck-cli install».</translation>
    </message>
    <message>
        <source>This Windows is too old for WSL2</source>
        <translation>Este Windows es demasiado antiguo para WSL2</translation>
    </message>
    <message>
        <source>Run Windows Update, or choose one of the other routes.</source>
        <translation>Ejecuta Windows Update o elige una de las otras alternativas.</translation>
    </message>
    <message>
        <source>Your organisation has turned WSL off</source>
        <translation>Tu organización ha desactivado WSL</translation>
    </message>
    <message>
        <source>A policy on this computer forbids it.</source>
        <translation>Una directiva de este equipo lo prohíbe.</translation>
    </message>
    <message>
        <source>Ask your IT department to allow WSL2, or choose one of the other routes.</source>
        <translation>Pide a tu departamento de TI que permita WSL2, o elige una de las otras alternativas.</translation>
    </message>
    <message>
        <source>Virtualization is turned off</source>
        <translation>La virtualización está desactivada</translation>
    </message>
    <message>
        <source>WSL2 needs it, and only you can turn it on, in the computer&apos;s firmware. In a virtual machine, its host must allow nested virtualization.</source>
        <translation>WSL2 la necesita, y solo tú puedes activarla, en el firmware del equipo. En una máquina virtual, el anfitrión debe permitir la virtualización anidada.</translation>
    </message>
    <message>
        <source>Hold Shift while you click Restart in the Start menu. Choose Troubleshoot, Advanced options, UEFI Firmware Settings. Turn on “Intel Virtualization Technology” (VT-x) or “SVM Mode”, and save. See https://aka.ms/enablevirtualization</source>
        <translation>Mantén presionada la tecla Mayús mientras haces clic en Reiniciar en el menú Inicio. Elige Solucionar problemas, Opciones avanzadas, Configuración de firmware UEFI. Activa «Intel Virtualization Technology» (VT-x) o «SVM Mode» y guarda los cambios. Consulta https://aka.ms/enablevirtualization</translation>
    </message>
    <message>
        <source>Windows&apos; hypervisor is not running</source>
        <translation>El hipervisor de Windows no se está ejecutando</translation>
    </message>
    <message>
        <source>WSL2 needs it. Another program may have turned it off, or virtualization is off in the firmware or in this virtual machine&apos;s host.</source>
        <translation>WSL2 lo necesita. Puede que otro programa lo haya desactivado, o que la virtualización esté desactivada en el firmware o en el anfitrión de esta máquina virtual.</translation>
    </message>
    <message>
        <source>As an administrator, run “bcdedit /set hypervisorlaunchtype auto” and restart. If that does not help, see https://aka.ms/enablevirtualization</source>
        <translation>Como administrador, ejecuta «bcdedit /set hypervisorlaunchtype auto» y reinicia. Si no basta, consulta https://aka.ms/enablevirtualization</translation>
    </message>
    <message>
        <source>Windows must restart to finish turning WSL on</source>
        <translation>Windows debe reiniciarse para terminar de activar WSL</translation>
    </message>
    <message>
        <source>Shutting down and switching on again is not enough.</source>
        <translation>No basta con apagar y volver a encender.</translation>
    </message>
    <message>
        <source>Save your work, then restart the computer.</source>
        <translation>Guarda tu trabajo y reinicia el equipo.</translation>
    </message>
    <message>
        <source>WSL is not turned on yet</source>
        <translation>WSL aún no está activado</translation>
    </message>
    <message>
        <source>Windows downloads it from Microsoft, and asks for an administrator&apos;s permission.</source>
        <translation>Windows lo descarga de Microsoft y pide permiso de administrador.</translation>
    </message>
    <message>
        <source>Turn it on. A restart usually follows.</source>
        <translation>Actívalo. Normalmente hay que reiniciar después.</translation>
    </message>
    <message>
        <source>This is an old WSL</source>
        <translation>Este WSL es antiguo</translation>
    </message>
    <message>
        <source>An update keeps your distributions and their files, but closes those that are running.</source>
        <translation>Una actualización conserva tus distribuciones y sus archivos, pero cierra las que estén en ejecución.</translation>
    </message>
    <message>
        <source>Update it. If that fails, run Windows Update first.</source>
        <translation>Actualízalo. Si falla, ejecuta primero Windows Update.</translation>
    </message>
    <message>
        <source>WSL needs a Linux to run</source>
        <translation>WSL necesita un Linux que ejecutar</translation>
    </message>
    <message>
        <source>Gearcheck takes %1, a release with long-term support.</source>
        <translation>Gearcheck usa %1, una versión con soporte a largo plazo.</translation>
    </message>
    <message>
        <source>Add it. No administrator is needed.</source>
        <translation>Añádelo. No hace falta un administrador.</translation>
    </message>
    <message>
        <source>Gearcheck leaves it as it is.</source>
        <translation>Gearcheck lo deja como está.</translation>
    </message>
    <message>
        <source>Add %1 beside it, or convert yours with “wsl --set-version NAME 2”.</source>
        <translation>Añade también %1, o convierte el tuyo con «wsl --set-version NOMBRE 2».</translation>
    </message>
    <message>
        <source>%1 has no account for you yet</source>
        <translation>Aún no tienes una cuenta en %1</translation>
    </message>
    <message>
        <source>It asks for a name and a password in its own window, and shows nothing while you type the password. Gearcheck never sees it.</source>
        <translation>Pide un nombre y una contraseña en su propia ventana, y no muestra nada mientras escribes la contraseña. Gearcheck nunca la ve.</translation>
    </message>
    <message>
        <source>Open it, make the account, and come back here.</source>
        <translation>Ábrelo, crea la cuenta y vuelve aquí.</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 está listo</translation>
    </message>
    <message>
        <source>Go on. This takes about 150 MB.</source>
        <translation>Continúa. Esto ocupa unos 150 MB.</translation>
    </message>
    <message>
        <source>Windows did not get an administrator&apos;s permission</source>
        <translation>Windows no obtuvo permiso de administrador</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>A part of Windows that WSL needs is turned off</source>
        <translation>Un componente de Windows que WSL necesita está desactivado</translation>
    </message>
    <message>
        <source>It is the Virtual Machine Platform or the Windows Subsystem for Linux.</source>
        <translation>Es la Plataforma de máquina virtual o el Subsistema de Windows para Linux.</translation>
    </message>
    <message>
        <source>Turn it on, as “wsl --install --no-distribution” does, then restart the computer.</source>
        <translation>Actívalo, como hace «wsl --install --no-distribution», y luego reinicia el equipo.</translation>
    </message>
    <message>
        <source>Windows could not turn WSL on</source>
        <translation>Windows no pudo activar WSL</translation>
    </message>
    <message>
        <source>An unfinished update often is the reason.</source>
        <translation>Muchas veces se debe a una actualización sin terminar.</translation>
    </message>
    <message>
        <source>Run Windows Update, restart the computer, and try again.</source>
        <translation>Ejecuta Windows Update, reinicia el equipo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>WSL could not download what it needs</source>
        <translation>WSL no pudo descargar lo que necesita</translation>
    </message>
    <message>
        <source>It uses Windows&apos; own proxy settings, and not Gearcheck&apos;s mirrors.</source>
        <translation>Usa la configuración de proxy de Windows, y no los servidores espejo de Gearcheck.</translation>
    </message>
    <message>
        <source>Check your internet connection and the computer&apos;s date. On a company network, ask whether the Microsoft Store, github.com, githubusercontent.com or releases.ubuntu.com is blocked.</source>
        <translation>Comprueba tu conexión a internet y la fecha del equipo. En una red de empresa, pregunta si están bloqueados Microsoft Store, github.com, githubusercontent.com o releases.ubuntu.com.</translation>
    </message>
    <message>
        <source>Turning WSL on has failed</source>
        <translation>No se pudo activar WSL</translation>
    </message>
    <message>
        <source>The part that runs as an administrator says why only in a terminal. A blocked download or an unfinished Windows update often is the reason.</source>
        <translation>La parte que se ejecuta como administrador solo indica el motivo en un terminal. A menudo se debe a una descarga bloqueada o a una actualización de Windows sin terminar.</translation>
    </message>
    <message>
        <source>Run “wsl --install --no-distribution” in a terminal to read it. If the Microsoft Store is blocked, add --web-download.</source>
        <translation>Ejecuta «wsl --install --no-distribution» en un terminal para leerlo. Si Microsoft Store está bloqueado, añade --web-download.</translation>
    </message>
    <message>
        <source>WSL does not know that Linux</source>
        <translation>WSL no conoce ese Linux</translation>
    </message>
    <message>
        <source>It may have been removed or renamed, or belong to another Windows account.</source>
        <translation>Puede que se haya eliminado, que haya cambiado de nombre o que pertenezca a otra cuenta de Windows.</translation>
    </message>
    <message>
        <source>Choose another one. “gearcheck-cli wsl status” lists them.</source>
        <translation>Elige otro. «gearcheck-cli wsl status» muestra la lista.</translation>
    </message>
    <message>
        <source>There is already a Linux of that name</source>
        <translation>Ya hay un Linux con ese nombre</translation>
    </message>
    <message>
        <source>It may still be installing in another window.</source>
        <translation>Puede que aún se esté instalando en otra ventana.</translation>
    </message>
    <message>
        <source>Wait for that to finish, then try again.</source>
        <translation>Espera a que eso termine y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The account that this Linux starts with is gone</source>
        <translation>La cuenta con la que se inicia este Linux ya no existe</translation>
    </message>
    <message>
        <source>WSL&apos;s settings name a user that it does not have.</source>
        <translation>La configuración de WSL indica un usuario que no existe en él.</translation>
    </message>
    <message>
        <source>Run “wsl --manage NAME --set-default-user USER” with one that exists.</source>
        <translation>Ejecuta «wsl --manage NOMBRE --set-default-user USUARIO» con uno que exista.</translation>
    </message>
    <message>
        <source>The disk of this Linux is damaged</source>
        <translation>El disco de este Linux está dañado</translation>
    </message>
    <message>
        <source>Gearcheck does not reset it, since your files are there.</source>
        <translation>Gearcheck no lo restablece, porque tus archivos están ahí.</translation>
    </message>
    <message>
        <source>Add another Linux beside it, or repair it by Microsoft&apos;s guide to WSL disks.</source>
        <translation>Añade otro Linux, o repáralo siguiendo la guía de Microsoft sobre discos de WSL.</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s tools do not run in this Linux</source>
        <translation>Las herramientas de Gearcheck no funcionan en este Linux</translation>
    </message>
    <message>
        <source>They need one that is as new as Ubuntu 22.04, with glibc and tar.</source>
        <translation>Necesitan uno al menos tan reciente como Ubuntu 22.04, con glibc y tar.</translation>
    </message>
    <message>
        <source>Add a new Ubuntu beside it.</source>
        <translation>Añade también un Ubuntu nuevo.</translation>
    </message>
    <message>
        <source>The disk of this Linux is full</source>
        <translation>El disco de este Linux está lleno</translation>
    </message>
    <message>
        <source>It is a file on one of Windows&apos; drives.</source>
        <translation>Es un archivo en una de las unidades de Windows.</translation>
    </message>
    <message>
        <source>Free some space there, then try again.</source>
        <translation>Libera espacio ahí y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>WSL did not answer as it should</source>
        <translation>WSL no respondió como debería</translation>
    </message>
    <message>
        <source>The details have its own words.</source>
        <translation>En los detalles está su propio mensaje.</translation>
    </message>
    <message>
        <source>Gearcheck could not test “%1” in WSL</source>
        <translation>Gearcheck no pudo probar «%1» en WSL</translation>
    </message>
    <message>
        <source>The details say why.</source>
        <translation>Los detalles dicen por qué.</translation>
    </message>
    <message>
        <source>Mend that, then test again.</source>
        <translation>Arregla eso y repite la prueba.</translation>
    </message>
    <message>
        <source>Update the driver in Windows, then run “wsl --update” and “wsl --shutdown”. Never install an NVIDIA driver inside Linux.</source>
        <translation>Actualiza el controlador en Windows y luego ejecuta «wsl --update» y «wsl --shutdown». Nunca instales un controlador de NVIDIA dentro de Linux.</translation>
    </message>
    <message>
        <source>Linux cannot reach your proxy at %1</source>
        <translation>Linux no puede conectar con tu proxy en %1</translation>
    </message>
    <message>
        <source>The proxy runs on this computer, and WSL has a network of its own, in which that address means Linux itself.</source>
        <translation>El proxy se ejecuta en este equipo, y WSL tiene su propia red, en la que esa dirección se refiere al propio Linux.</translation>
    </message>
    <message>
        <source>Linux cannot read %1</source>
        <translation>Linux no puede leer %1</translation>
    </message>
    <message>
        <source>That is a folder of Windows, and this Linux does not mount its drive.</source>
        <translation>Es una carpeta de Windows, y este Linux no monta su unidad.</translation>
    </message>
    <message>
        <source>Turn on automount in /etc/wsl.conf, or leave that folder out.</source>
        <translation>Activa automount en /etc/wsl.conf, u omite esa carpeta.</translation>
    </message>
    <message>
        <source>The %1 is in TCC mode, which WSL cannot use</source>
        <translation>La %1 está en modo TCC, que WSL no puede usar</translation>
    </message>
    <message>
        <source>Driver %1 may be too old for WSL2</source>
        <translation>Puede que el controlador %1 sea demasiado antiguo para WSL2</translation>
    </message>
    <message>
        <source>NVIDIA supports it from driver 495 on.</source>
        <translation>NVIDIA lo admite a partir del controlador 495.</translation>
    </message>
    <message>
        <source>Update it in Windows, from https://www.nvidia.com/drivers</source>
        <translation>Actualízalo en Windows, desde https://www.nvidia.com/drivers</translation>
    </message>
    <message>
        <source>That needs Windows 11, or Windows 10 version 21H2.</source>
        <translation>Para eso hace falta Windows 11, o Windows 10 versión 21H2.</translation>
    </message>
    <message>
        <source>Run Windows Update first.</source>
        <translation>Ejecuta primero Windows Update.</translation>
    </message>
    <message>
        <source>A webcam does not work in WSL2</source>
        <translation>Las cámaras web no funcionan en WSL2</translation>
    </message>
    <message>
        <source>%1 is often used with one. Pictures and video files work.</source>
        <translation>%1 se suele usar con una. Las imágenes y los archivos de video sí funcionan.</translation>
    </message>
    <message>
        <source>If you need live video, choose one of the other routes.</source>
        <translation>Si necesitas video en directo, elige una de las otras alternativas.</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or let Gearcheck install a build for this one.</source>
        <translation>Actualiza el controlador desde https://www.nvidia.com/drivers, o deja que Gearcheck instale una variante para el que tienes.</translation>
    </message>
    <message>
        <source>It calls a function that this release does not have, so loading it ends in “undefined symbol”.</source>
        <translation>Llama a una función que esta versión no tiene, así que cargarlo termina en «undefined symbol».</translation>
    </message>
    <message>
        <source>Install its wheel for this release, or rebuild it with pip&apos;s --no-cache-dir and --no-build-isolation.</source>
        <translation>Instala su wheel para esta versión, o vuelve a compilarlo con las opciones --no-cache-dir y --no-build-isolation de pip.</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or install a build of %1 for an older CUDA.</source>
        <translation>Actualiza el controlador desde https://www.nvidia.com/drivers, o instala una variante de %1 para un CUDA más antiguo.</translation>
    </message>
    <message>
        <source>To use the %2, the library in the evidence needs driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>Para usar la %2, la biblioteca de las evidencias necesita el controlador %3 o posterior, y este equipo tiene el %4.</translation>
    </message>
    <message>
        <source>Install the build of %1 for this environment&apos;s CUDA, or the package that has that library.</source>
        <translation>Instala la variante de %1 para el CUDA de este entorno, o el paquete que contiene esa biblioteca.</translation>
    </message>
    <message>
        <source>A folder on the search path has its own %2, which wins over the copy installed with the framework.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Una carpeta de la ruta de búsqueda tiene su propio %2, que tiene prioridad sobre la copia instalada con el framework.</translation>
    </message>
    <message>
        <source>It calls ptxas to compile its computations, and there is none in the environment or on PATH.</source>
        <translation>Llama a ptxas para compilar sus cálculos, y no hay ninguno en el entorno ni en PATH.</translation>
    </message>
    <message>
        <source>Install a CUDA toolkit of the framework&apos;s major version, and a C++ compiler that it accepts.</source>
        <translation>Instala un toolkit de CUDA de la misma versión principal que usa el framework, y un compilador de C++ que ese toolkit acepte.</translation>
    </message>
    <message>
        <source>PyTorch was built with CUDA %2, and refuses to build extensions with another major version.</source>
        <translation>PyTorch se compiló con CUDA %2, y se niega a compilar extensiones con otra versión principal.</translation>
    </message>
    <message>
        <source>Uninstall both, then install the one that you need. Removing only one deletes the other&apos;s files.</source>
        <translation>Desinstala los dos y luego instala el que necesites. Si quitas solo uno, se borran los archivos del otro.</translation>
    </message>
    <message>
        <source>Take NumPy from pip, like PyTorch. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results.</source>
        <translation>Instala NumPy con pip, igual que PyTorch. No definas KMP_DUPLICATE_LIB_OK, porque puede dar resultados erróneos.</translation>
    </message>
    <message>
        <source>Secure Boot, another driver such as nouveau, or a disabled device can keep it from starting.</source>
        <translation>El arranque seguro (Secure Boot), otro controlador como nouveau o un dispositivo deshabilitado pueden impedir que se inicie.</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s “stubs” folder is on the library path. It is only meant for building programs.</source>
        <translation>La carpeta «stubs» del toolkit de CUDA está en la ruta de bibliotecas. Solo sirve para compilar programas.</translation>
    </message>
    <message>
        <source>It ended the helper program that Gearcheck used to call it, and would do the same to your programs.</source>
        <translation>Cerró el programa auxiliar con el que Gearcheck lo llamó, y haría lo mismo con tus programas.</translation>
    </message>
    <message>
        <source>Start the container with “--gpus all”, which needs the NVIDIA Container Toolkit on the host.</source>
        <translation>Inicia el contenedor con «--gpus all», lo que requiere el NVIDIA Container Toolkit en el equipo anfitrión.</translation>
    </message>
    <message>
        <source>They did not answer in time or may not be read, so Gearcheck could not tell what they hold.</source>
        <translation>No respondieron a tiempo o no hay permiso para leerlas, así que Gearcheck no pudo saber qué contienen.</translation>
    </message>
    <message>
        <source>Correct or delete the file, or update Gearcheck if a newer one wrote it. Then start Gearcheck again.</source>
        <translation>Corrige o elimina el archivo, o actualiza Gearcheck si lo escribió una versión más reciente. Luego vuelve a iniciar Gearcheck.</translation>
    </message>
    <message>
        <source>Install a build for a later CUDA, of each package that has its own GPU code. The RTX 50 series needs CUDA 12.8 or later. Setting TORCH_CUDA_ARCH_LIST does not change a ready-made package.</source>
        <translation>Instala una variante para un CUDA posterior de cada paquete que tenga su propio código para GPU. La serie RTX 50 necesita CUDA 12.8 o posterior. Definir TORCH_CUDA_ARCH_LIST no cambia un paquete ya compilado.</translation>
    </message>
    <message>
        <source>The program needs exactly this version. Another major version of CUDA cannot stand in for it.</source>
        <translation>El programa necesita exactamente esta versión. Otra versión principal de CUDA no sirve en su lugar.</translation>
    </message>
    <message>
        <source>A copy from another folder or another framework was found before the one that the program needs.</source>
        <translation>Se encontró una copia de otra carpeta o de otro framework antes que la que necesita el programa.</translation>
    </message>
    <message>
        <source>Uninstall all of them, then install just one. Removing only one deletes files that the other needs.</source>
        <translation>Desinstálalas todas y luego instala solo una. Si quitas solo una, se borran archivos que la otra necesita.</translation>
    </message>
    <message>
        <source>Windows could not load a part of the framework and does not say why. This is the most common reason.</source>
        <translation>Windows no pudo cargar una parte del framework y no dice por qué. Este es el motivo más común.</translation>
    </message>
    <message>
        <source>Use a ready-made package if there is one. Otherwise install the tool; nvcc, ptxas and libdevice come with the CUDA toolkit of the framework&apos;s version. Setting CUDA_HOME alone installs nothing.</source>
        <translation>Usa un paquete ya compilado si existe. Si no, instala la herramienta; nvcc, ptxas y libdevice vienen con el toolkit de CUDA de la versión que usa el framework. Definir CUDA_HOME, por sí solo, no instala nada.</translation>
    </message>
    <message>
        <source>Code that is compiled here needs a toolkit of the CUDA version that the framework was built with.</source>
        <translation>El código que se compila aquí necesita un toolkit de la versión de CUDA con la que se compiló el framework.</translation>
    </message>
    <message>
        <source>Compiled extensions fit only the framework version and C++ settings that they were built with.</source>
        <translation>Las extensiones compiladas solo sirven para la versión del framework y los ajustes de C++ con los que se compilaron.</translation>
    </message>
    <message>
        <source>Loosen or change one of the requirements that the lines name. Do not force the install with --no-deps.</source>
        <translation>Relaja o cambia uno de los requisitos que indican las líneas. No fuerces la instalación con --no-deps.</translation>
    </message>
    <message>
        <source>Upgrade NumPy, or install an earlier release of that package. Pinning NumPy lower does not help.</source>
        <translation>Actualiza NumPy o instala una versión anterior de ese paquete. Fijar NumPy en una versión más baja no ayuda.</translation>
    </message>
    <message>
        <source>Upgrade the package that the traceback names, or install the NumPy version that it asks for.</source>
        <translation>Actualiza el paquete que indica el traceback, o instala la versión de NumPy que pide.</translation>
    </message>
    <message>
        <source>Make a new environment and install the packages there. Copying an environment&apos;s folder does not work.</source>
        <translation>Crea un entorno nuevo e instala allí los paquetes. Copiar la carpeta de un entorno no funciona.</translation>
    </message>
    <message>
        <source>Read the terms and run the “conda tos accept” command that the log shows, or use only conda-forge.</source>
        <translation>Lee las condiciones y ejecuta el comando «conda tos accept» que muestra el registro, o usa solo conda-forge.</translation>
    </message>
    <message>
        <source>In WSL2 the driver comes from Windows, in /usr/lib/wsl/lib. A Linux driver package can hide it.</source>
        <translation>En WSL2 el controlador viene de Windows, en /usr/lib/wsl/lib. Un paquete de controlador de Linux puede ocultarlo.</translation>
    </message>
    <message>
        <source>It may be the one with the temporary folder or the download cache, even if the target has room.</source>
        <translation>Puede ser el de la carpeta temporal o el de la caché de descargas, aunque el de destino tenga espacio.</translation>
    </message>
    <message>
        <source>Check the connection and the proxy settings, then try again. Changing the Python version does not help.</source>
        <translation>Comprueba la conexión y la configuración del proxy y vuelve a intentarlo. Cambiar la versión de Python no ayuda.</translation>
    </message>
    <message>
        <source>Compare the shapes and types in the last error with what the model expects. Reinstalling does not help.</source>
        <translation>Compara las formas y los tipos del último error con lo que espera el modelo. Reinstalar no ayuda.</translation>
    </message>
    <message>
        <source>Check the power mode and the cooling, then test again. If it stays slow, try the earlier driver.</source>
        <translation>Comprueba el modo de energía y la refrigeración y repite la prueba. Si la lentitud sigue, prueba con el controlador anterior.</translation>
    </message>
    <message>
        <source>Gearcheck did not find them in your own package sources, so they come from the lock&apos;s URLs.</source>
        <translation>Gearcheck no los encontró en tus propias fuentes de paquetes, así que vienen de las URL del archivo de bloqueo.</translation>
    </message>
    <message>
        <source>Each runs here by itself, but they need different versions of CUDA, cuDNN, PyTorch, NumPy or Python.</source>
        <translation>Cada uno funciona aquí por separado, pero necesitan versiones distintas de CUDA, cuDNN, PyTorch, NumPy o Python.</translation>
    </message>
    <message>
        <source>%1. Gearcheck took the nearest releases that run, which the project&apos;s code may not expect.</source>
        <extracomment>%1: a finding&apos;s title</extracomment>
        <translation>%1. Gearcheck tomó las versiones más cercanas que funcionan, y puede que el código del proyecto no las espere.</translation>
    </message>
    <message>
        <source>The driver can compile its code for the %1 (compute capability %2), so the first run will be slow.</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>El controlador puede compilar su código para la %1 (capacidad de cómputo %2), así que la primera ejecución será lenta.</translation>
    </message>
    <message>
        <source>Only a folder can be editable, so a copy is installed. To edit it, clone it and name the folder.</source>
        <translation>Solo una carpeta puede ser editable, así que se instala una copia. Para editarlo, clónalo e indica la carpeta.</translation>
    </message>
    <message>
        <source>It may come from one of the project&apos;s other conda channels, which Gearcheck does not use.</source>
        <translation>Puede que venga de uno de los otros canales de conda del proyecto, que Gearcheck no usa.</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s kernels need compute capability 3.0 or later, as do all the frameworks that it knows.</source>
        <translation>Los kernels de Gearcheck necesitan capacidad de cómputo 3.0 o superior, igual que todos los frameworks que conoce.</translation>
    </message>
    <message>
        <source>Start them from a terminal in which the environment is active, or let Gearcheck install the set again.</source>
        <translation>Inícialos desde una terminal en la que el entorno esté activo, o deja que Gearcheck vuelva a instalar el conjunto.</translation>
    </message>
    <message>
        <source>Let Gearcheck fix this environment, which links the libraries into place for every program.</source>
        <translation>Deja que Gearcheck arregle este entorno; así las bibliotecas quedan enlazadas en su sitio para todos los programas.</translation>
    </message>
    <message>
        <source>Take that variable out of its activation scripts, or unset it with “conda env config vars unset”.</source>
        <translation>Quita esa variable de sus scripts de activación, o elimínala con «conda env config vars unset».</translation>
    </message>
    <message>
        <source>Close the programs that use it and undo that change. Gearcheck first says what would be lost.</source>
        <translation>Cierra los programas que lo usan y deshaz ese cambio. Gearcheck te dirá antes qué se perdería.</translation>
    </message>
    <message>
        <source>Try again and choose Yes, or ask an administrator to run “wsl --install --no-distribution”.</source>
        <translation>Vuelve a intentarlo y elige Sí, o pide a un administrador que ejecute «wsl --install --no-distribution».</translation>
    </message>
    <message>
        <source>On Windows 11, choose the networking mode “Mirrored” in WSL Settings and run “wsl --shutdown”. Or let the proxy listen on this computer&apos;s network address, and enter that in Gearcheck&apos;s settings.</source>
        <translation>En Windows 11, elige el modo de red «Reflejado» (Mirrored) en Configuración de WSL y ejecuta «wsl --shutdown». O haz que el proxy escuche en la dirección de red de este equipo, y escríbela en la configuración de Gearcheck.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which driver %3 cannot run</source>
        <extracomment>%1: a package; %2: a CUDA version; %3: a driver version</extracomment>
        <translation>%1 necesita CUDA %2, que el controlador %3 no puede ejecutar</translation>
    </message>
    <message>
        <source>It would install, but could not use the GPU.</source>
        <translation>Se instalaría, pero no podría usar la GPU.</translation>
    </message>
    <message>
        <source>Update the driver to %4 or later, from https://www.nvidia.com/drivers.</source>
        <extracomment>%4: a driver version</extracomment>
        <translation>Actualiza el controlador a %4 o posterior desde https://www.nvidia.com/drivers.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which does not support the %3</source>
        <extracomment>%1: a package; %2: a CUDA version; %3: a GPU&apos;s name</extracomment>
        <translation>%1 necesita CUDA %2, que no es compatible con la %3</translation>
    </message>
    <message>
        <source>Ask for a release that is made for another CUDA, or install it for the CPU.</source>
        <translation>Pide una versión hecha para otro CUDA, o instálalo para la CPU.</translation>
    </message>
    <message>
        <source>%1 and %2 need different versions of CUDA</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%1 y %2 necesitan versiones distintas de CUDA</translation>
    </message>
    <message>
        <source>They bring %3 and %4, which write to the same files.</source>
        <extracomment>%3, %4: packages</extracomment>
        <translation>Traen %3 y %4, que escriben en los mismos archivos.</translation>
    </message>
    <message>
        <source>Give each its own environment, or run one of them on the CPU.</source>
        <translation>Da a cada uno su propio entorno, o ejecuta uno de ellos en la CPU.</translation>
    </message>
    <message>
        <source>%1 is a placeholder with no working code</source>
        <translation>%1 es un marcador de posición sin código que funcione</translation>
    </message>
    <message>
        <source>Its makers publish the real one under another name or on another index.</source>
        <translation>Sus autores publican el verdadero con otro nombre o en otro índice.</translation>
    </message>
    <message>
        <source>Look up the right name or index in the package&apos;s own instructions.</source>
        <translation>Busca el nombre o el índice correcto en las instrucciones del paquete.</translation>
    </message>
    <message>
        <source>%1 is a pre-release</source>
        <translation>%1 es una versión preliminar</translation>
    </message>
    <message>
        <source>The newest release is %2, which has no wheel here or does not fit the other packages.</source>
        <extracomment>%2: a version</extracomment>
        <translation>La versión más reciente es %2, que no tiene wheel aquí o no encaja con los demás paquetes.</translation>
    </message>
    <message>
        <source>Give it an environment of its own, or name the version that you want.</source>
        <translation>Dale un entorno propio, o indica la versión que quieres.</translation>
    </message>
    <message>
        <source>%1 is far behind its newest release</source>
        <translation>%1 está muy por detrás de su versión más reciente</translation>
    </message>
    <message>
        <source>%1 and %2 write to the same files</source>
        <translation>%1 y %2 escriben en los mismos archivos</translation>
    </message>
    <message>
        <source>The one that is installed last wins, and removing either breaks the other.</source>
        <translation>Prevalece el último que se instala, y quitar uno rompe el otro.</translation>
    </message>
    <message>
        <source>Leave one of them out if you can.</source>
        <translation>Omite uno de ellos si puedes.</translation>
    </message>
    <message>
        <source>%1 is left out, because %2 supplies the same files</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>Se omite %1 porque %2 aporta los mismos archivos</translation>
    </message>
    <message>
        <source>Installing both could lose the GPU.</source>
        <translation>Si se instalan ambos, se podría perder la GPU.</translation>
    </message>
    <message>
        <source>pip will list it as missing. Do not install it.</source>
        <translation>pip indicará que falta. No lo instales.</translation>
    </message>
    <message>
        <source>Another package brings in %1, which may not use the GPU</source>
        <translation>Otro paquete trae %1, que quizá no use la GPU</translation>
    </message>
    <message>
        <source>It could not join the matched set. %2.</source>
        <extracomment>%2: a whole sentence</extracomment>
        <translation>No pudo unirse al conjunto compatible. %2.</translation>
    </message>
    <message>
        <source>Give that package an environment of its own.</source>
        <translation>Da a ese paquete un entorno propio.</translation>
    </message>
    <message>
        <source>Other releases were chosen: %1</source>
        <extracomment>%1: the problem with the first choice</extracomment>
        <translation>Se eligieron otras versiones: %1</translation>
    </message>
    <message>
        <source>The evidence has the limits that Gearcheck added.</source>
        <translation>Los detalles muestran los límites que añadió Gearcheck.</translation>
    </message>
    <message>
        <source>Read the list before you go on.</source>
        <translation>Lee la lista antes de continuar.</translation>
    </message>
    <message>
        <source>%1 and %2 need different versions of %3</source>
        <extracomment>%1, %2: packages; %3: what they share, such as CUDA</extracomment>
        <translation>%1 y %2 necesitan versiones distintas de %3</translation>
    </message>
    <message>
        <source>Each runs here by itself, but no known releases of the two fit together.</source>
        <translation>Cada uno funciona aquí por separado, pero no hay versiones conocidas de ambos que encajen.</translation>
    </message>
    <message>
        <source>Leave out the versions, or give each its own environment.</source>
        <translation>Omite las versiones, o da a cada uno su propio entorno.</translation>
    </message>
    <message>
        <source>They fit together with driver %1 or later</source>
        <translation>Encajan entre sí con el controlador %1 o posterior</translation>
    </message>
    <message>
        <source>This driver rules out the releases that do.</source>
        <translation>Este controlador descarta las versiones que encajan.</translation>
    </message>
    <message>
        <source>They fit together in WSL2</source>
        <translation>Encajan entre sí en WSL2</translation>
    </message>
    <message>
        <source>The releases that do are for Linux only.</source>
        <translation>Las versiones que encajan son solo para Linux.</translation>
    </message>
    <message>
        <source>Set them up in WSL2.</source>
        <translation>Instálalos en WSL2.</translation>
    </message>
    <message>
        <source>%1 does not work without a GPU</source>
        <translation>%1 no funciona sin GPU</translation>
    </message>
    <message>
        <source>Some packages are checked against the GPU only at the install</source>
        <translation>Algunos paquetes solo se comprueban con la GPU al instalar</translation>
    </message>
    <message>
        <source>Only resolving them shows what they need. The review may then choose other releases.</source>
        <translation>Solo al resolverlos se ve qué necesitan. La revisión puede elegir entonces otras versiones.</translation>
    </message>
    <message>
        <source>It is the newest release that runs here.</source>
        <translation>Es la versión más reciente que funciona aquí.</translation>
    </message>
    <message>
        <source>It is the release that was asked for.</source>
        <translation>Es la versión que se pidió.</translation>
    </message>
    <message>
        <source>This release was chosen because %1 needs %2.</source>
        <extracomment>%1: a package; %2: a requirement, such as numpy&lt;2</extracomment>
        <translation>Se eligió esta versión porque %1 necesita %2.</translation>
    </message>
    <message>
        <source>%1 needs %2, which comes from conda-forge into the environment.</source>
        <extracomment>%1: a package; %2: a program</extracomment>
        <translation>%1 necesita %2, que se instala en el entorno desde conda-forge.</translation>
    </message>
    <message>
        <source>This release of %1 was only imported</source>
        <translation>Esta versión de %1 solo se importó</translation>
    </message>
    <message>
        <source>It lacks the function that Gearcheck&apos;s test calls.</source>
        <translation>Le falta la función a la que llama la prueba de Gearcheck.</translation>
    </message>
    <message>
        <source>Run your program to see whether it works.</source>
        <translation>Ejecuta tu programa para ver si funciona.</translation>
    </message>
    <message>
        <source>a short computation</source>
        <translation>un cálculo breve</translation>
    </message>
    <message>
        <source>%1 comes as a ready wheel from %2</source>
        <extracomment>%1: a package; %2: a host name</extracomment>
        <translation>%1 llega como wheel ya compilado desde %2</translation>
    </message>
    <message>
        <source>Nothing is compiled for it. Its files are checked against the set and the GPU.</source>
        <translation>No hace falta compilar nada. Se comprueba que sus archivos encajen con el conjunto y la GPU.</translation>
    </message>
    <message>
        <source>Gearcheck could not look for wheels of %1 at %2</source>
        <extracomment>%1: a package; %2: a host name</extracomment>
        <translation>Gearcheck no pudo buscar wheels de %1 en %2</translation>
    </message>
    <message>
        <source>It has gone on to the next source.</source>
        <translation>Ha pasado a la siguiente fuente.</translation>
    </message>
    <message>
        <source>If a ready wheel would spare you a build, try again later or name a mirror.</source>
        <translation>Si un wheel ya compilado te ahorraría compilar, vuelve a intentarlo más tarde o indica un servidor espejo.</translation>
    </message>
    <message>
        <source>%1 is left out</source>
        <translation>Se omite %1</translation>
    </message>
    <message>
        <source>No ready wheel fits this set, and you have not agreed to a build.</source>
        <translation>Ningún wheel ya compilado encaja con este conjunto, y no has aceptado compilarlo.</translation>
    </message>
    <message>
        <source>These are compiled on this computer: %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>Esto se compila en este equipo: %1</translation>
    </message>
    <message>
        <source>A third party should have ready wheels of %1</source>
        <translation>Un tercero debería tener wheels ya compilados de %1</translation>
    </message>
    <message>
        <source>They would spare you the build, but they do not come from the package&apos;s makers.</source>
        <translation>Te ahorrarían la compilación, pero no proceden de los autores del paquete.</translation>
    </message>
    <message>
        <source>Gearcheck contacts it only if you agree.</source>
        <translation>Gearcheck solo contacta con él si lo aceptas.</translation>
    </message>
    <message>
        <source>A compiler comes with this set: %1</source>
        <extracomment>%1: the compilers and their versions</extracomment>
        <translation>Este conjunto incluye un compilador: %1</translation>
    </message>
    <message>
        <source>Only environments that need it use it, and they share one copy.</source>
        <translation>Solo lo usan los entornos que lo necesitan, y comparten una sola copia.</translation>
    </message>
    <message>
        <source>You need no CUDA toolkit and no administrator for it.</source>
        <translation>Para ello no necesitas un toolkit de CUDA ni un administrador.</translation>
    </message>
    <message>
        <source>nvcc %2 takes the place of nvcc %1</source>
        <extracomment>%1, %2: versions</extracomment>
        <translation>nvcc %2 ocupa el lugar de nvcc %1</translation>
    </message>
    <message>
        <source>Your conda channel does not have that release. PyTorch only warns of such a difference, but DeepSpeed may refuse it.</source>
        <translation>Tu canal de conda no tiene esa versión. PyTorch solo avisa de una diferencia así, pero DeepSpeed puede rechazarla.</translation>
    </message>
    <message>
        <source>Your conda channel has no compiler for this set</source>
        <translation>Tu canal de conda no tiene compilador para este conjunto</translation>
    </message>
    <message>
        <source>The evidence names the releases of CUDA that Gearcheck looked for.</source>
        <translation>Las evidencias indican las versiones de CUDA que buscó Gearcheck.</translation>
    </message>
    <message>
        <source>Use another mirror of conda-forge, or install a CUDA toolkit from NVIDIA.</source>
        <translation>Usa otro servidor espejo de conda-forge, o instala un toolkit de CUDA de NVIDIA.</translation>
    </message>
    <message>
        <source>This build of %1 has no GPU code</source>
        <translation>Esta compilación de %1 no tiene código para GPU</translation>
    </message>
    <message>
        <source>It was compiled for the CPU only.</source>
        <translation>Se compiló solo para la CPU.</translation>
    </message>
    <message>
        <source>This package&apos;s setup.py does not work on Python 3.13</source>
        <translation>El setup.py de este paquete no funciona en Python 3.13</translation>
    </message>
    <message>
        <source>It reads its version with exec() and locals(), whose rules changed in Python 3.13.</source>
        <translation>Lee su versión con exec() y locals(), cuyas reglas cambiaron en Python 3.13.</translation>
    </message>
    <message>
        <source>Use an environment with Python 3.12.</source>
        <translation>Usa un entorno con Python 3.12.</translation>
    </message>
    <message>
        <source>This extension does not compile with this PyTorch</source>
        <translation>Esta extensión no compila con este PyTorch</translation>
    </message>
    <message>
        <source>It asks for C++17, and PyTorch&apos;s headers need C++20 from 2.14 on.</source>
        <translation>Pide C++17, y las cabeceras de PyTorch necesitan C++20 a partir de la versión 2.14.</translation>
    </message>
    <message>
        <source>Use torch&lt;2.14, or a newer release of the extension.</source>
        <translation>Usa torch&lt;2.14, o una versión más reciente de la extensión.</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools, which takes an administrator and several gigabytes, or use WSL2. The command is: %3</source>
        <translation>Instala las Build Tools de Microsoft, lo que requiere un administrador y varios gigabytes, o usa WSL2. El comando es: %3</translation>
    </message>
    <message>
        <source>This computer has no C++ compiler</source>
        <translation>Este equipo no tiene compilador de C++</translation>
    </message>
    <message>
        <source>Compiling on Windows needs Visual Studio 2019 or later, or its Build Tools.</source>
        <translation>Para compilar en Windows hace falta Visual Studio 2019 o posterior, o sus Build Tools.</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools, which takes an administrator and several gigabytes, or use WSL2. The command is: %1</source>
        <translation>Instala las Build Tools de Microsoft, lo que requiere un administrador y varios gigabytes, o usa WSL2. El comando es: %1</translation>
    </message>
    <message>
        <source>%1 does not work with this PyTorch as it is</source>
        <translation>%1 no funciona tal cual con este PyTorch</translation>
    </message>
    <message>
        <source>It was written for %2, which this GPU or request rules out. The evidence has the error that it ends in.</source>
        <extracomment>%2: a requirement, such as numpy&lt;2</extracomment>
        <translation>Se escribió para %2, que esta GPU o tu petición descartan. En las evidencias está el error con el que termina.</translation>
    </message>
    <message>
        <source>nvcc %1 and CUDA&apos;s headers come from conda-forge, with no change to your system.</source>
        <translation>nvcc %1 y las cabeceras de CUDA vienen de conda-forge, sin cambios en tu sistema.</translation>
    </message>
    <message>
        <source>The project has CUDA code, such as %1, so it needs nvcc.</source>
        <extracomment>%1: a file</extracomment>
        <translation>El proyecto tiene código CUDA, como %1, así que necesita nvcc.</translation>
    </message>
    <message>
        <source>%1 should have a ready wheel at %2</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>%1 debería tener un wheel ya compilado en %2</translation>
    </message>
    <message>
        <source>This release was chosen because %1 has a ready wheel for it.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Se eligió esta versión porque %1 tiene un wheel ya compilado para ella.</translation>
    </message>
    <message>
        <source>It has no wheel, so its build code would run.</source>
        <translation>No tiene wheel, así que se ejecutaría su código de compilación.</translation>
    </message>
    <message>
        <source>Until you agree to a build, it is installed only if there is a ready wheel.</source>
        <translation>Hasta que aceptes compilarlo, solo se instala si hay un wheel ya compilado.</translation>
    </message>
    <message>
        <source>Gearcheck looks for the nvcc that fits the set instead.</source>
        <translation>En su lugar, Gearcheck busca el nvcc que encaja con el conjunto.</translation>
    </message>
    <message>
        <source>Their build code runs when you go on, for a minute or for hours. The result is kept for other environments.</source>
        <translation>Su código de compilación se ejecuta cuando continúes, durante un minuto o durante horas. El resultado se guarda para otros entornos.</translation>
    </message>
    <message>
        <source>The project&apos;s pins had to move, so that its CUDA code can be compiled</source>
        <translation>Hubo que cambiar las versiones fijadas del proyecto para poder compilar su código CUDA</translation>
    </message>
    <message>
        <source>Gearcheck has a compiler only for CUDA %1 and later, and took the nearest releases for that.</source>
        <translation>Gearcheck tiene compilador a partir de CUDA %1, y tomó las versiones más cercanas para ello.</translation>
    </message>
    <message>
        <source>Read the changed lines before you go on. If you have the older CUDA toolkit, choose the pinned framework yourself.</source>
        <translation>Lee las líneas cambiadas antes de continuar. Si tienes el toolkit de CUDA anterior, elige tú la versión fijada del framework.</translation>
    </message>
    <message>
        <source>Optional groups that are not installed: %1</source>
        <translation>Grupos opcionales que no se instalan: %1</translation>
    </message>
    <message>
        <source>The project keeps them apart from its main list.</source>
        <translation>El proyecto los mantiene aparte de su lista principal.</translation>
    </message>
    <message>
        <source>To add one, tick it under “Optional groups”, or name it with --extra.</source>
        <translation>Para añadir uno, márcalo en «Grupos opcionales» o indícalo con --extra.</translation>
    </message>
    <message>
        <source>The project has a group for GPUs: %1</source>
        <translation>El proyecto tiene un grupo para GPU: %1</translation>
    </message>
    <message>
        <source>%2 lists it as optional, so it is not installed.</source>
        <extracomment>%2: a file</extracomment>
        <translation>%2 lo indica como opcional, así que no se instala.</translation>
    </message>
    <message>
        <source>To add it, tick it under “Optional groups”, or add --extra %1.</source>
        <translation>Para añadirlo, márcalo en «Grupos opcionales» o añade --extra %1.</translation>
    </message>
    <message>
        <source>No framework was found in the project&apos;s files</source>
        <translation>No se encontró ningún framework en los archivos del proyecto</translation>
    </message>
    <message>
        <source>Its lists, notes and imports name none that Gearcheck knows. One of its packages may still bring one.</source>
        <translation>Sus listas, notas e importaciones no indican ninguno que Gearcheck conozca. Aun así, alguno de sus paquetes puede traer uno.</translation>
    </message>
    <message>
        <source>Which framework does it use? Choose that too, unless it needs no GPU.</source>
        <translation>¿Qué framework usa? Elígelo también, salvo que el proyecto no necesite GPU.</translation>
    </message>
    <message>
        <source>Gearcheck knows no package for: %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>Gearcheck no conoce ningún paquete para: %1</translation>
    </message>
    <message>
        <source>The project imports this. One of its packages may provide it; Gearcheck never installs a guessed name.</source>
        <translation>El proyecto lo importa. Puede que lo aporte uno de sus paquetes; Gearcheck nunca instala un nombre adivinado.</translation>
    </message>
    <message>
        <source>The test after the install shows whether it is missing. If it is, look in the project&apos;s README.</source>
        <translation>La prueba tras la instalación muestra si falta. Si es así, consulta el README del proyecto.</translation>
    </message>
    <message>
        <source>The project&apos;s code has not been read yet</source>
        <translation>Aún no se ha leído el código del proyecto</translation>
    </message>
    <message>
        <source>That takes a Python, which Gearcheck fetches for an install. The project&apos;s imports and setup.py may add packages.</source>
        <translation>Para eso hace falta un Python, que Gearcheck obtiene al instalar. Las importaciones y el setup.py del proyecto pueden añadir paquetes.</translation>
    </message>
    <message>
        <source>For the whole list, use install --dry-run.</source>
        <translation>Para ver la lista completa, usa install --dry-run.</translation>
    </message>
    <message>
        <source>The project&apos;s submodules are empty: %1</source>
        <translation>Los submódulos del proyecto están vacíos: %1</translation>
    </message>
    <message>
        <source>A zip or a plain clone does not have their files, and the project may not run without them.</source>
        <translation>Un zip o un clon simple no trae sus archivos, y puede que el proyecto no funcione sin ellos.</translation>
    </message>
    <message>
        <source>Give Gearcheck the project&apos;s git URL instead, or run “git submodule update --init --recursive” in a clone.</source>
        <translation>Dale a Gearcheck la URL de git del proyecto, o ejecuta «git submodule update --init --recursive» en un clon.</translation>
    </message>
    <message>
        <source>%1 runs on the CPU, so that %2 can use the GPU</source>
        <extracomment>%1, %2: frameworks</extracomment>
        <translation>%1 se ejecuta en la CPU para que %2 pueda usar la GPU</translation>
    </message>
    <message>
        <source>The project mostly uses %2. Having both on the GPU would take other versions or WSL2, or cannot be done.</source>
        <extracomment>%2: a framework</extracomment>
        <translation>El proyecto usa sobre todo %2. Tener ambos en la GPU requeriría otras versiones o WSL2, o no es posible.</translation>
    </message>
    <message>
        <source>To have it on the GPU all the same, choose %3 as well as the project.</source>
        <extracomment>%3: a framework</extracomment>
        <translation>Para tenerlo en la GPU de todos modos, elige %3 además del proyecto.</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of %1</source>
        <extracomment>%1: a date</extracomment>
        <translation>Los paquetes sin versión fijada se toman a fecha de %1</translation>
    </message>
    <message>
        <source>Those are the releases that the project&apos;s code was written for. Only what your GPU needs is newer.</source>
        <translation>Son las versiones para las que se escribió el código del proyecto. Solo es más reciente lo que necesita tu GPU.</translation>
    </message>
    <message>
        <source>For today&apos;s releases, use --as-of today.</source>
        <translation>Para las versiones de hoy, usa --as-of today.</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of today</source>
        <translation>Los paquetes sin versión fijada se toman a fecha de hoy</translation>
    </message>
    <message>
        <source>The package sources have no set for the project&apos;s own date, %1.</source>
        <translation>Las fuentes de paquetes no tienen ningún conjunto para la fecha del proyecto, %1.</translation>
    </message>
    <message>
        <source>If the project&apos;s imports fail, Gearcheck looks for older releases.</source>
        <translation>Si las importaciones del proyecto fallan, Gearcheck busca versiones anteriores.</translation>
    </message>
    <message>
        <source>Python %1 takes the place of %2</source>
        <extracomment>%1, %2: Python versions</extracomment>
        <translation>Python %1 ocupa el lugar de %2</translation>
    </message>
    <message>
        <source>%3 has no wheel for Python %2.</source>
        <extracomment>%2: a Python version; %3: a package</extracomment>
        <translation>%3 no tiene wheel para Python %2.</translation>
    </message>
    <message>
        <source>To keep another Python, choose it yourself.</source>
        <translation>Para mantener otro Python, elígelo tú.</translation>
    </message>
    <message>
        <source>Some of the project&apos;s pins had to move: %1</source>
        <translation>Hubo que cambiar algunas versiones fijadas del proyecto: %1</translation>
    </message>
    <message>
        <source>They conflict with the set that runs here, or have no wheel for its Python. The others stay.</source>
        <translation>Chocan con el conjunto que funciona aquí, o no tienen wheel para su Python. Las demás se mantienen.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <extracomment>%1: a package</extracomment>
        <translation>Se omite: %1</translation>
    </message>
    <message>
        <source>The project imports this and lists it nowhere, and no release of it fits the other packages.</source>
        <translation>El proyecto lo importa sin incluirlo en ninguna lista, y ninguna de sus versiones encaja con los demás paquetes.</translation>
    </message>
    <message>
        <source>The test after the install shows whether the project needs it.</source>
        <translation>La prueba tras la instalación muestra si el proyecto lo necesita.</translation>
    </message>
    <message>
        <source>The versions in %1 are kept where they run here.</source>
        <extracomment>%1: a file</extracomment>
        <translation>Las versiones de %1 se mantienen siempre que funcionen aquí.</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of %1, to suit the age of the project.</source>
        <extracomment>%1: a date</extracomment>
        <translation>Los paquetes sin versión fijada se toman a fecha de %1, acorde con la antigüedad del proyecto.</translation>
    </message>
    <message>
        <source>Its pin does not fit the set that runs here.</source>
        <translation>Su versión fijada no encaja con el conjunto que funciona aquí.</translation>
    </message>
    <message>
        <source>The project is a package itself. Installing it runs its build code, and gives you its commands.</source>
        <translation>El proyecto es en sí un paquete. Al instalarlo se ejecuta su código de compilación y obtienes sus comandos.</translation>
    </message>
    <message>
        <source>No list names it, but the project imports it.</source>
        <translation>Ninguna lista lo indica, pero el proyecto lo importa.</translation>
    </message>
    <message>
        <source>No list says this, but the project&apos;s notes do.</source>
        <translation>Ninguna lista lo dice, pero las notas del proyecto sí.</translation>
    </message>
    <message>
        <source>Only the project&apos;s notes name it, and its main code does not import it.</source>
        <translation>Solo lo indican las notas del proyecto, y su código principal no lo importa.</translation>
    </message>
    <message>
        <source>This is the same package, built for the GPU.</source>
        <translation>Es el mismo paquete, compilado para la GPU.</translation>
    </message>
    <message>
        <source>The project&apos;s override takes its place.</source>
        <translation>La sustitución que define el proyecto ocupa su lugar.</translation>
    </message>
    <message>
        <source>The project needs %1, which is not installed</source>
        <extracomment>%1: a module</extracomment>
        <translation>El proyecto necesita %1, que no está instalado</translation>
    </message>
    <message>
        <source>%2 leads to that import.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>%2 lleva a esa importación.</translation>
    </message>
    <message>
        <source>Add the package %3.</source>
        <translation>Añade el paquete %3.</translation>
    </message>
    <message>
        <source>The project needs %1, and Gearcheck knows no package for it</source>
        <extracomment>%1: a module</extracomment>
        <translation>El proyecto necesita %1, y Gearcheck no conoce ningún paquete que lo aporte</translation>
    </message>
    <message>
        <source>%2 leads to that import. A package of the same name may be something else, so Gearcheck does not guess.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>%2 lleva a esa importación. Un paquete con el mismo nombre puede ser otra cosa, así que Gearcheck no adivina.</translation>
    </message>
    <message>
        <source>Look it up in the project&apos;s README, and add it with --with.</source>
        <translation>Búscalo en el README del proyecto y añádelo con --with.</translation>
    </message>
    <message>
        <source>A package is too new for the project: %1 fails</source>
        <extracomment>%1: a function or other name</extracomment>
        <translation>Un paquete es demasiado nuevo para el proyecto: %1 falla</translation>
    </message>
    <message>
        <source>Install %3.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>Instala %3.</translation>
    </message>
    <message>
        <source>The project&apos;s %1 cannot be imported</source>
        <extracomment>%1: a module</extracomment>
        <translation>No se puede importar %1 del proyecto</translation>
    </message>
    <message>
        <source>It fails at %2. The evidence has the error.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>Falla en %2. El error está en las evidencias.</translation>
    </message>
    <message>
        <source>Search the project&apos;s issues for that error.</source>
        <translation>Busca ese error en las incidencias del proyecto.</translation>
    </message>
    <message>
        <source>Python crashed while it imported %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>Python se cerró de forma inesperada al importar %1</translation>
    </message>
    <message>
        <source>Importing %1 had not finished when the time ran out</source>
        <extracomment>%1: a module</extracomment>
        <translation>La importación de %1 no había terminado cuando se agotó el tiempo</translation>
    </message>
    <message>
        <source>It may download or compile something, so Gearcheck could not tell whether it works.</source>
        <translation>Puede que descargue o compile algo, así que Gearcheck no pudo saber si funciona.</translation>
    </message>
    <message>
        <source>Some other modules of %1 cannot be imported</source>
        <extracomment>%1: the project</extracomment>
        <translation>Algunos otros módulos de %1 no se pueden importar</translation>
    </message>
    <message>
        <source>If you need one of them, add the package or optional group that its error names.</source>
        <translation>Si necesitas alguno, añade el paquete o el grupo opcional que indica su error.</translation>
    </message>
    <message>
        <source>The project&apos;s folder is gone: %1</source>
        <translation>La carpeta del proyecto ya no está: %1</translation>
    </message>
    <message>
        <source>Its imports were not tested.</source>
        <translation>Sus importaciones no se probaron.</translation>
    </message>
    <message>
        <source>If you have moved it, install the project into this environment again.</source>
        <translation>Si la moviste, vuelve a instalar el proyecto en este entorno.</translation>
    </message>
    <message>
        <source>The project cannot work with any set that this GPU runs</source>
        <translation>El proyecto no funciona con ningún conjunto que admita esta GPU</translation>
    </message>
    <message>
        <source>%1 leads to %2, which needs %3. No such release runs here.</source>
        <extracomment>%1: a file and line; %2: a module; %3: a requirement, such as numpy&lt;2</extracomment>
        <translation>%1 lleva a %2, que requiere %3. Ninguna versión así funciona aquí.</translation>
    </message>
    <message>
        <source>Change that code, look for a newer version of the project, or use the CPU or an older GPU.</source>
        <translation>Cambia ese código, busca una versión más reciente del proyecto, o usa la CPU o una GPU más antigua.</translation>
    </message>
    <message>
        <source>The project needs an older set than this environment can hold</source>
        <translation>El proyecto necesita un conjunto más antiguo de lo que admite este entorno</translation>
    </message>
    <message>
        <source>%1 leads to %2, which needs %3. That needs another Python.</source>
        <extracomment>%1: a file and line; %2: a module; %3: a requirement, such as numpy&lt;2</extracomment>
        <translation>%1 lleva a %2, que requiere %3. Eso necesita otro Python.</translation>
    </message>
    <message>
        <source>Install the project into a new environment, with %3 as one more package.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>Instala el proyecto en un entorno nuevo, con %3 como paquete adicional.</translation>
    </message>
    <message>
        <source>Gearcheck could not install %1</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>Gearcheck no pudo instalar %1</translation>
    </message>
    <message>
        <source>The environment is as it was before that try. The evidence has the details.</source>
        <translation>El entorno está como antes de ese intento. Los detalles están en las evidencias.</translation>
    </message>
    <message>
        <source>%1 is not used</source>
        <extracomment>%1: a file</extracomment>
        <translation>No se usa %1</translation>
    </message>
    <message>
        <source>It is damaged, larger than 16 MB, or names no versions.</source>
        <translation>Está dañado, ocupa más de 16 MB o no indica ninguna versión.</translation>
    </message>
    <message>
        <source>To get the project&apos;s own versions, restore that file.</source>
        <translation>Para obtener las versiones del proyecto, restaura ese archivo.</translation>
    </message>
    <message>
        <source>Later releases lack a name that the project imports here.</source>
        <translation>A las versiones posteriores les falta un nombre que el proyecto importa aquí.</translation>
    </message>
    <message>
        <source>Close the program, and run the commands.</source>
        <translation>Cierra el programa y ejecuta los comandos.</translation>
    </message>
    <message>
        <source>The commands install %1 for CUDA %2.</source>
        <extracomment>%1: a list of packages; %2: a CUDA version</extracomment>
        <translation>Los comandos instalan %1 para CUDA %2.</translation>
    </message>
    <message>
        <source>The log does not name the GPU, so a recent one is assumed. For a GTX, add the output of nvidia-smi to the log first.</source>
        <translation>El registro no indica la GPU, así que se supone que es reciente. Si es una GTX, añade primero al registro la salida de nvidia-smi.</translation>
    </message>
    <message>
        <source>The log does not show which Python ran. Use the terminal and the environment in which you start the program.</source>
        <translation>El registro no muestra qué Python se ejecutó. Usa la terminal y el entorno en los que inicias el programa.</translation>
    </message>
    <message>
        <source>%1 has its own Python, which a plain “pip” does not reach.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 tiene su propio Python, al que no llega un simple «pip».</translation>
    </message>
    <message>
        <source>%1 has its own Python. Run the commands in its folder.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 tiene su propio Python. Ejecuta los comandos en la carpeta de la aplicación.</translation>
    </message>
    <message>
        <source>The commands are for the Command Prompt.</source>
        <translation>Los comandos son para el Símbolo del sistema.</translation>
    </message>
    <message>
        <source>The commands are for PowerShell.</source>
        <translation>Los comandos son para PowerShell.</translation>
    </message>
    <message>
        <source>You can also start %1 with %2.</source>
        <extracomment>%1: an application; %2: a command-line option</extracomment>
        <translation>También puedes iniciar %1 con %2.</translation>
    </message>
    <message>
        <source>To run on the CPU, start %1 with %2.</source>
        <extracomment>%1: an application; %2: a command-line option</extracomment>
        <translation>Para usar la CPU, inicia %1 con %2.</translation>
    </message>
    <message>
        <source>For the exact fix, run the command and add its output to the log.</source>
        <translation>Para obtener la solución exacta, ejecuta el comando y añade su salida al registro.</translation>
    </message>
    <message>
        <source>Close the program, and install %1.</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>Cierra el programa e instala %1.</translation>
    </message>
    <message>
        <source>The error comes from %1, which does not fit a package that it uses. Upgrade %1.</source>
        <extracomment>%1: a package</extracomment>
        <translation>El error viene de %1, que no encaja con un paquete que usa. Actualiza %1.</translation>
    </message>
    <message>
        <source>The error comes from %1, not from PyTorch. Programs run without it, so uninstall it.</source>
        <translation>El error viene de %1, no de PyTorch. Los programas funcionan sin ese paquete, así que desinstálalo.</translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2, and PyTorch was not. Both need the same CUDA.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 se compiló para CUDA %2, y PyTorch no. Ambos necesitan la misma versión de CUDA.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s wheel with this library, and put its folder on the library path. Do not rename libraries or download single DLLs.</source>
        <translation>Instala el wheel de NVIDIA que trae esta biblioteca y pon su carpeta en la ruta de bibliotecas. No cambies el nombre de las bibliotecas ni descargues DLL sueltas.</translation>
    </message>
    <message>
        <source>PyTorch has this library. Put its folder on the PATH.</source>
        <translation>PyTorch incluye esta biblioteca. Pon su carpeta en el PATH.</translation>
    </message>
    <message>
        <source>The program must call onnxruntime.preload_dlls() or import torch before it loads a model.</source>
        <translation>El programa debe llamar a onnxruntime.preload_dlls() o ejecutar import torch antes de cargar un modelo.</translation>
    </message>
    <message>
        <source>nvcc is CUDA %1, and PyTorch was built with CUDA %2. Install the CUDA %2 toolkit and point CUDA_HOME at it, or change PyTorch to CUDA %1.</source>
        <translation>nvcc es de CUDA %1, y PyTorch se compiló con CUDA %2. Instala el toolkit de CUDA %2 y haz que CUDA_HOME apunte a él, o cambia PyTorch a CUDA %1.</translation>
    </message>
    <message>
        <source>Then repeat your install with --no-build-isolation, so that the build finds these packages.</source>
        <translation>Después, repite la instalación con --no-build-isolation, para que la compilación encuentre estos paquetes.</translation>
    </message>
    <message>
        <source>An embedded Python lacks the folders include and libs, which compilers need. Copy them into it from a full Python of the same version. They are not the folder Lib.</source>
        <translation>A un Python embebido le faltan las carpetas include y libs, que los compiladores necesitan. Cópialas en él desde un Python completo de la misma versión. No las confundas con la carpeta Lib.</translation>
    </message>
    <message>
        <source>Triton&apos;s own package is for Linux. On Windows, use the triton-windows that matches PyTorch.</source>
        <translation>El paquete propio de Triton es para Linux. En Windows, usa la versión de triton-windows que corresponda a PyTorch.</translation>
    </message>
    <message>
        <source>This is usual after sleep. Stop the programs that use the GPU and reload the module nvidia_uvm, or restart the computer.</source>
        <translation>Es habitual después de una suspensión. Detén los programas que usan la GPU y vuelve a cargar el módulo nvidia_uvm, o reinicia el equipo.</translation>
    </message>
    <message>
        <source>%1 is an AMD GPU, so CUDA and NVIDIA&apos;s driver do not work with it. Most Radeon RX 6000 and later run PyTorch&apos;s ROCm build: see https://rocm.docs.amd.com.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 es una GPU de AMD, así que CUDA y el controlador de NVIDIA no funcionan con ella. La mayoría de las Radeon RX 6000 y posteriores ejecutan la variante ROCm de PyTorch: consulta https://rocm.docs.amd.com.</translation>
    </message>
    <message>
        <source>%1 is an Intel GPU, so CUDA and NVIDIA&apos;s driver do not work with it. It runs PyTorch&apos;s XPU build, in programs that support “xpu”.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 es una GPU de Intel, así que CUDA y el controlador de NVIDIA no funcionan con ella. Sí funciona la variante XPU de PyTorch, en los programas que admiten «xpu».</translation>
    </message>
    <message>
        <source>%1 is Intel&apos;s integrated graphics, so CUDA and NVIDIA&apos;s driver do not work with it. Run the program on the CPU.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 es una gráfica integrada de Intel, así que CUDA y el controlador de NVIDIA no funcionan con ella. Ejecuta el programa en la CPU.</translation>
    </message>
    <message>
        <source>If this laptop also has an NVIDIA GPU, turn off its eco or integrated-only mode.</source>
        <translation>Si este portátil también tiene una GPU NVIDIA, desactiva su modo eco o de solo gráficos integrados.</translation>
    </message>
    <message>
        <source>If that does not help, import torch before PyQt and other packages, or go back to PyTorch 2.8.</source>
        <translation>Si eso no ayuda, importa torch antes que PyQt y otros paquetes, o vuelve a PyTorch 2.8.</translation>
    </message>
    <message>
        <source>Then delete Triton&apos;s caches: .triton/cache in your home folder, and torchinductor in the temporary folder.</source>
        <translation>Después, borra las cachés de Triton: .triton/cache en tu carpeta personal y torchinductor en la carpeta temporal.</translation>
    </message>
    <message>
        <source>The project&apos;s own CUDA operators were not compiled. Install it again, with --no-build-isolation, once CUDA_HOME is set.</source>
        <translation>Los operadores CUDA propios del proyecto no se compilaron. Vuelve a instalarlo, con --no-build-isolation, una vez definida CUDA_HOME.</translation>
    </message>
    <message>
        <source>A Mac has no CUDA. Choose the device “mps” or “cpu” in the program, and leave out packages that need CUDA.</source>
        <translation>Un Mac no tiene CUDA. Elige el dispositivo «mps» o «cpu» en el programa y omite los paquetes que necesitan CUDA.</translation>
    </message>
    <message>
        <source>On Windows, take PyTorch from AMD&apos;s own index, or the program&apos;s AMD download: see %1.</source>
        <extracomment>%1: a URL</extracomment>
        <translation>En Windows, usa el PyTorch del índice propio de AMD, o la descarga del programa para AMD: consulta %1.</translation>
    </message>
    <message>
        <source>Set HSA_OVERRIDE_GFX_VERSION to 10.3.0 for a Radeon RX 6000, or to 11.0.0 for an RX 7000.</source>
        <translation>Dale a HSA_OVERRIDE_GFX_VERSION el valor 10.3.0 para una Radeon RX 6000, o el valor 11.0.0 para una RX 7000.</translation>
    </message>
    <message>
        <source>The command is for Debian and Ubuntu.</source>
        <translation>El comando es para Debian y Ubuntu.</translation>
    </message>
    <message>
        <source>Run the command as administrator.</source>
        <translation>Ejecuta el comando como administrador.</translation>
    </message>
    <message>
        <source>Ready-made wheels of %1 are at %2. Take the one built for this Python, PyTorch and CUDA.</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>Hay wheels ya compilados de %1 en %2. Elige el que corresponda a estas versiones de Python, PyTorch y CUDA.</translation>
    </message>
    <message>
        <source>Most programs also run without %1, if you choose the attention “sdpa”.</source>
        <extracomment>%1: a package</extracomment>
        <translation>La mayoría de los programas también funcionan sin %1 si eliges el mecanismo de atención «sdpa».</translation>
    </message>
    <message>
        <source>Or uninstall %1, if you do not need it.</source>
        <translation>O desinstala %1, si no lo necesitas.</translation>
    </message>
    <message>
        <source>This attention needs an Ampere GPU (RTX 30) or later. Turn it off, or choose “sdpa” or “eager”.</source>
        <translation>Este mecanismo de atención necesita una GPU Ampere (RTX 30) o posterior. Desactívalo, o elige «sdpa» o «eager».</translation>
    </message>
    <message>
        <source>Triton must match PyTorch: 3.2 goes with PyTorch 2.6, 3.3 with 2.7, 3.4 with 2.8, and so on.</source>
        <translation>Triton debe corresponder a PyTorch: 3.2 va con PyTorch 2.6, 3.3 con 2.7, 3.4 con 2.8, y así sucesivamente.</translation>
    </message>
    <message>
        <source>These Triton kernels need a newer GPU, usually Ampere (RTX 30) or later. Turn off torch.compile or the program&apos;s own kernels.</source>
        <translation>Estos kernels de Triton necesitan una GPU más reciente, normalmente Ampere (RTX 30) o posterior. Desactiva torch.compile o los kernels propios del programa.</translation>
    </message>
    <message>
        <source>Before the RTX 40 series, Triton cannot compile fp8_e4m3fn. Choose fp8_e5m2, or turn off torch.compile.</source>
        <translation>En las GPU anteriores a la serie RTX 40, Triton no puede compilar fp8_e4m3fn. Elige fp8_e5m2 o desactiva torch.compile.</translation>
    </message>
    <message>
        <source>This GPU or build cannot compute with %1. Choose %2 as the program&apos;s dtype or compute type.</source>
        <extracomment>%1, %2: data types, such as float16</extracomment>
        <translation>Esta GPU o esta variante no puede calcular con %1. Elige %2 como dtype o tipo de cálculo (compute type) del programa.</translation>
    </message>
    <message>
        <source>The GPU or its driver lacks a CUDA feature, usually cudaMallocAsync or expandable_segments. Turn that off, or update the driver.</source>
        <translation>A la GPU o a su controlador le falta una función de CUDA, normalmente cudaMallocAsync o expandable_segments. Desactívala o actualiza el controlador.</translation>
    </message>
    <message>
        <source>Half precision fails with this GPU or model. If the error names the VAE, start with --no-half-vae.</source>
        <translation>La media precisión falla con esta GPU o este modelo. Si el error menciona el VAE, inicia el programa con --no-half-vae.</translation>
    </message>
    <message>
        <source>For faster-whisper and WhisperX: ctranslate2 needs cuDNN 8 up to 4.4.0 and cuDNN 9 from 4.5, and PyTorch brings cuDNN 9 from 2.4 on.</source>
        <translation>Para faster-whisper y WhisperX: ctranslate2 necesita cuDNN 8 hasta la versión 4.4.0 y cuDNN 9 desde la 4.5, y PyTorch trae cuDNN 9 desde la 2.4.</translation>
    </message>
    <message>
        <source>torchcodec needs FFmpeg&apos;s shared libraries (on Windows a “shared” build on the PATH), and must match PyTorch. PyTorch and torchaudio 2.8 work without it.</source>
        <translation>torchcodec necesita las bibliotecas compartidas de FFmpeg (en Windows, una variante «shared» en el PATH) y debe corresponder a PyTorch. PyTorch y torchaudio 2.8 funcionan sin él.</translation>
    </message>
    <message>
        <source>torchvision 0.17 removed functional_tensor. In the file that imports it (in basicsr, degradations.py), you can write torchvision.transforms.functional instead.</source>
        <translation>torchvision 0.17 eliminó functional_tensor. En el archivo que lo importa (en basicsr, degradations.py), puedes escribir torchvision.transforms.functional en su lugar.</translation>
    </message>
    <message>
        <source>In code that you can change, write float, int, bool or object in place of np.float and the like.</source>
        <translation>En el código que puedas cambiar, escribe float, int, bool u object en lugar de np.float y similares.</translation>
    </message>
    <message>
        <source>The program was written for Keras 2, and TensorFlow brings Keras 3 from 2.16 on. Install the tf-keras of TensorFlow&apos;s version.</source>
        <translation>El programa se escribió para Keras 2, y TensorFlow trae Keras 3 desde la versión 2.16. Instala tf-keras en la misma versión que TensorFlow.</translation>
    </message>
    <message>
        <source>Close the program, and upgrade %1.</source>
        <translation>Cierra el programa y actualiza %1.</translation>
    </message>
    <message>
        <source>%1 and %2 do not fit each other. Upgrade both together.</source>
        <translation>%1 y %2 no encajan entre sí. Actualiza los dos a la vez.</translation>
    </message>
    <message>
        <source>If the project&apos;s requirements name a version of %1, install that one instead.</source>
        <translation>Si los requisitos del proyecto indican una versión de %1, instala esa en su lugar.</translation>
    </message>
    <message>
        <source>Close the program, and reinstall %1.</source>
        <translation>Cierra el programa y reinstala %1.</translation>
    </message>
    <message>
        <source>Then repeat your install.</source>
        <translation>Después, repite la instalación.</translation>
    </message>
    <message>
        <source>Repeat your command with %1.</source>
        <extracomment>%1: a command-line option</extracomment>
        <translation>Repite tu comando con %1.</translation>
    </message>
    <message>
        <source>Install %1 instead, and change the name in the requirements too.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Instala %1 en su lugar y cambia el nombre también en los requisitos.</translation>
    </message>
    <message>
        <source>Use a 64-bit Python %1: make a new environment with it, and install the program there.</source>
        <translation>Usa un Python %1 de 64 bits: crea un entorno nuevo con él e instala allí el programa.</translation>
    </message>
    <message>
        <source>%1 needs Python 3.10. Install it, set PYTHON to it in the start script, and rename the folder venv so that a new one is made.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 necesita Python 3.10. Instálalo, haz que PYTHON apunte a él en el script de inicio y cambia el nombre de la carpeta venv para que se cree una nueva.</translation>
    </message>
    <message>
        <source>The wheel&apos;s name must match this Python and system: cp311 is for Python 3.11, win_amd64 for Windows. The command shows the version.</source>
        <translation>El nombre del wheel debe corresponder a este Python y a este sistema: cp311 es para Python 3.11, y win_amd64, para Windows. El comando muestra la versión.</translation>
    </message>
    <message>
        <source>PyTorch for Windows lacks libuv. Set USE_LIBUV=0. If that is not enough, start the script with python instead of torchrun, or use WSL2.</source>
        <translation>PyTorch para Windows no incluye libuv. Define USE_LIBUV=0. Si no basta, inicia el script con python en lugar de torchrun, o usa WSL2.</translation>
    </message>
    <message>
        <source>NCCL is for Linux only. Choose the backend “gloo”, run on one GPU without torchrun, or use WSL2.</source>
        <translation>NCCL es solo para Linux. Elige el backend «gloo», ejecuta el programa en una sola GPU sin torchrun, o usa WSL2.</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s C++ Build Tools. Then work in the “x64 Native Tools Command Prompt”, which puts cl.exe on the PATH.</source>
        <translation>Instala las C++ Build Tools de Microsoft. Después, trabaja en el «x64 Native Tools Command Prompt», que pone cl.exe en el PATH.</translation>
    </message>
    <message>
        <source>Visual Studio 2022 from 17.10 on needs CUDA 12.4 or later. For an earlier CUDA, install the 2019 Build Tools (MSVC v142), and work in their x64 prompt.</source>
        <translation>Visual Studio 2022 necesita CUDA 12.4 o posterior desde la versión 17.10. Para un CUDA anterior, instala las Build Tools 2019 (MSVC v142) y trabaja en su símbolo del sistema x64.</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit of PyTorch&apos;s CUDA version from https://developer.nvidia.com/cuda-toolkit-archive, and point CUDA_HOME at it.</source>
        <translation>Instala el toolkit de la versión de CUDA que usa PyTorch desde https://developer.nvidia.com/cuda-toolkit-archive y haz que CUDA_HOME apunte a él.</translation>
    </message>
    <message>
        <source>This nvcc is older than the GPU. The RTX 40 series needs CUDA 11.8 or later, and the RTX 50 series 12.8. Install such a toolkit, and point CUDA_HOME at it.</source>
        <translation>Este nvcc es más antiguo que la GPU. La serie RTX 40 necesita CUDA 11.8 o posterior, y la serie RTX 50, 12.8. Instala un toolkit así y haz que CUDA_HOME apunte a él.</translation>
    </message>
    <message>
        <source>Install cuda-nvcc or the CUDA toolkit, and set XLA_FLAGS=--xla_gpu_cuda_data_dir= to the folder that holds nvvm/libdevice.</source>
        <translation>Instala cuda-nvcc o el toolkit de CUDA, y define XLA_FLAGS=--xla_gpu_cuda_data_dir= con la carpeta que contiene nvvm/libdevice.</translation>
    </message>
    <message>
        <source>The compilers used up the memory. Build with fewer jobs, or take a ready-made wheel.</source>
        <translation>Los compiladores agotaron la memoria. Compila con menos tareas en paralelo, o usa un wheel ya compilado.</translation>
    </message>
    <message>
        <source>Enlarge Windows&apos; page file (virtual memory) on a disk with free space. Use fewer workers (num_workers=0), and close other programs.</source>
        <translation>Amplía el archivo de paginación de Windows (memoria virtual) en un disco con espacio libre. Usa menos procesos de trabajo (num_workers=0) y cierra otros programas.</translation>
    </message>
    <message>
        <source>Start the container with --ipc=host or a larger --shm-size, or use fewer workers (num_workers=0).</source>
        <translation>Inicia el contenedor con --ipc=host o un --shm-size mayor, o usa menos procesos de trabajo (num_workers=0).</translation>
    </message>
    <message>
        <source>The KV cache does not fit. Lower --max-model-len, raise --gpu-memory-utilization, or take a quantized model.</source>
        <translation>La caché KV no cabe. Reduce --max-model-len, aumenta --gpu-memory-utilization o usa un modelo cuantizado.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, or lower --gpu-memory-utilization.</source>
        <translation>Cierra otros programas que usen la GPU, o reduce --gpu-memory-utilization.</translation>
    </message>
    <message>
        <source>Put fewer layers on the GPU (n_gpu_layers, num_gpu), shorten the context, or take a smaller quantization.</source>
        <translation>Pon menos capas en la GPU (n_gpu_layers, num_gpu), acorta el contexto o usa una cuantización más pequeña.</translation>
    </message>
    <message>
        <source>A container or job must be given the GPU: --gpus all for Docker, --nv for Apptainer and Singularity, --gres=gpu:1 for Slurm.</source>
        <translation>Hay que asignar la GPU al contenedor o al trabajo: --gpus all en Docker, --nv en Apptainer y Singularity, --gres=gpu:1 en Slurm.</translation>
    </message>
    <message>
        <source>The index or mirror refuses the download. Choose PyPI itself or another mirror, in the program&apos;s settings or with --index-url.</source>
        <translation>El índice o el servidor espejo rechaza la descarga. Elige el propio PyPI u otro servidor espejo, en la configuración del programa o con --index-url.</translation>
    </message>
    <message>
        <source>The model&apos;s file is incomplete, or is a web page or Git LFS pointer. Download it again, and compare its size.</source>
        <translation>El archivo del modelo está incompleto, o es una página web o un puntero de Git LFS. Vuelve a descargarlo y compara su tamaño.</translation>
    </message>
    <message>
        <source>Install the %1 that belongs to this PyTorch, from the same index.</source>
        <extracomment>%1: a package</extracomment>
        <translation>Instala la versión de %1 que corresponde a este PyTorch, desde el mismo índice.</translation>
    </message>
    <message>
        <source>The failing kernel is an extension&apos;s, not PyTorch&apos;s. Rebuild that extension with TORCH_CUDA_ARCH_LIST set to the GPU&apos;s compute capability, and with --no-build-isolation and --no-cache-dir.</source>
        <translation>El kernel que falla es de una extensión, no de PyTorch. Dale a TORCH_CUDA_ARCH_LIST la capacidad de cómputo de la GPU como valor y vuelve a compilar esa extensión con --no-build-isolation y --no-cache-dir.</translation>
    </message>
    <message>
        <source>An AMD or Intel GPU needs a ROCm, XPU or DirectML build instead.</source>
        <translation>Una GPU de AMD o Intel necesita en su lugar una variante ROCm, XPU o DirectML.</translation>
    </message>
    <message>
        <source>Update the program or its plug-in, and install its requirements.txt again.</source>
        <translation>Actualiza el programa o su complemento, y vuelve a instalar su requirements.txt.</translation>
    </message>
    <message>
        <source>The program expects another release of %1. Upgrade %1 for a recent program, and downgrade %1 for an old one.</source>
        <translation>El programa espera otra versión de %1. Actualiza %1 si el programa es reciente, y vuelve a una versión anterior de %1 si es antiguo.</translation>
    </message>
    <message>
        <source>If that does not help, downgrade %1.</source>
        <translation>Si eso no ayuda, vuelve a una versión anterior de %1.</translation>
    </message>
    <message>
        <source>If more is missing, install the program&apos;s requirements.txt.</source>
        <translation>Si faltan más cosas, instala el requirements.txt del programa.</translation>
    </message>
    <message>
        <source>A Jetson needs NVIDIA&apos;s own builds for its JetPack, not the usual ones: see https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform.</source>
        <translation>Un Jetson necesita las variantes propias de NVIDIA para su JetPack, no las habituales: consulta https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform.</translation>
    </message>
    <message>
        <source>From GCC 13 on, this code needs “#include &lt;cstdint&gt;”. Add that line to the failing file, or build with an older GCC.</source>
        <translation>Desde GCC 13, este código necesita «#include &lt;cstdint&gt;». Añade esa línea al archivo que falla, o compila con un GCC anterior.</translation>
    </message>
    <message>
        <source>Another package may have loaded its own copy first, often of OpenMP. Import torch before the other packages.</source>
        <translation>Puede que otro paquete haya cargado antes su propia copia, a menudo de OpenMP. Importa torch antes que los demás paquetes.</translation>
    </message>
    <message>
        <source>The RTX 50 series needs Triton 3.3 or later. Upgrade triton (on Windows triton-windows) together with PyTorch.</source>
        <translation>La serie RTX 50 necesita Triton 3.3 o posterior. Actualiza triton (en Windows, triton-windows) junto con PyTorch.</translation>
    </message>
    <message>
        <source>Install the TensorRT that this release names and put its lib folder on the PATH or LD_LIBRARY_PATH, or choose the provider “cuda” instead.</source>
        <translation>Instala el TensorRT que indica esta versión y pon su carpeta lib en PATH o LD_LIBRARY_PATH, o elige en su lugar el proveedor «cuda».</translation>
    </message>
    <message>
        <source>“mim install” picks that wheel. Otherwise build from source with --no-build-isolation.</source>
        <translation>«mim install» elige ese wheel. Si no, compila desde el código fuente con --no-build-isolation.</translation>
    </message>
    <message>
        <source>If PyTorch is a CPU build, install its CUDA build first, from an index such as https://download.pytorch.org/whl/cu128.</source>
        <translation>Si PyTorch es una variante para CPU, instala primero su variante CUDA, desde un índice como https://download.pytorch.org/whl/cu128.</translation>
    </message>
    <message>
        <source>Intel&apos;s extension needs libuv and the oneAPI runtime (setvars.bat). PyTorch&apos;s own build at https://download.pytorch.org/whl/xpu brings what it needs.</source>
        <translation>La extensión de Intel necesita libuv y el runtime de oneAPI (setvars.bat). La variante propia de PyTorch, en https://download.pytorch.org/whl/xpu, trae lo que necesita.</translation>
    </message>
    <message>
        <source>The library path is LD_LIBRARY_PATH on Linux, and PATH on Windows.</source>
        <translation>La ruta de bibliotecas es LD_LIBRARY_PATH en Linux y PATH en Windows.</translation>
    </message>
    <message>
        <source>Accept the model&apos;s terms on its page, and log in with “hf auth login” or set HF_TOKEN.</source>
        <translation>Acepta las condiciones del modelo en su página, e inicia sesión con «hf auth login» o define HF_TOKEN.</translation>
    </message>
    <message>
        <source>An RTX 50 needs PyTorch from https://download.pytorch.org/whl/cu128 or later, and a GTX 900 or 10 from https://download.pytorch.org/whl/cu126 or earlier.</source>
        <translation>Una RTX 50 necesita PyTorch de https://download.pytorch.org/whl/cu128 o posterior, y una GTX 900 o 10, de https://download.pytorch.org/whl/cu126 o anterior.</translation>
    </message>
    <message>
        <source>The extension was written for an older PyTorch. Take its latest source, or the PyTorch that it names. THC/THC.h needs torch&lt;1.11.</source>
        <translation>La extensión se escribió para un PyTorch anterior. Usa su código fuente más reciente, o el PyTorch que indica. THC/THC.h necesita torch&lt;1.11.</translation>
    </message>
    <message>
        <source>This nvcc no longer builds for that architecture. Remove it from TORCH_CUDA_ARCH_LIST or the build script, or use an older CUDA toolkit.</source>
        <translation>Este nvcc ya no compila para esa arquitectura. Quítala de TORCH_CUDA_ARCH_LIST o del script de compilación, o usa un toolkit de CUDA anterior.</translation>
    </message>
    <message>
        <source>Import the failing package first, or put the library that the error names into LD_PRELOAD.</source>
        <translation>Importa primero el paquete que falla, o pon en LD_PRELOAD la biblioteca que indica el error.</translation>
    </message>
    <message>
        <source>Use the start method “spawn”, or num_workers=0. For vLLM, set VLLM_WORKER_MULTIPROC_METHOD=spawn.</source>
        <translation>Usa el método de inicio «spawn», o num_workers=0. Para vLLM, define VLLM_WORKER_MULTIPROC_METHOD=spawn.</translation>
    </message>
    <message>
        <source>Start at most one process for each GPU (--nproc_per_node), and give each its own with torch.cuda.set_device().</source>
        <translation>Inicia como máximo un proceso por GPU (--nproc_per_node) y asigna a cada uno la suya con torch.cuda.set_device().</translation>
    </message>
    <message>
        <source>Or take a later release of the package, which has a ready-made wheel, or install Rust with rustup.</source>
        <translation>O usa una versión posterior del paquete, que tenga un wheel ya compilado, o instala Rust con rustup.</translation>
    </message>
    <message>
        <source>In Docker, update Docker Desktop or the NVIDIA Container Toolkit first.</source>
        <translation>En Docker, actualiza primero Docker Desktop o el NVIDIA Container Toolkit.</translation>
    </message>
    <message>
        <source>A package could not be compiled. Take a ready-made wheel or an older Python, or install the C++ build tools and CMake.</source>
        <translation>No se pudo compilar un paquete. Usa un wheel ya compilado o un Python anterior, o instala CMake y las herramientas de compilación de C++.</translation>
    </message>
    <message>
        <source>To build where no GPU is visible, set TORCH_CUDA_ARCH_LIST to the GPU&apos;s compute capability, such as 8.6.</source>
        <translation>Para compilar donde no hay ninguna GPU visible, dale a TORCH_CUDA_ARCH_LIST la capacidad de cómputo de la GPU como valor, por ejemplo 8.6.</translation>
    </message>
    <message>
        <source>Triton cannot compile its kernels</source>
        <translation>Triton no puede compilar sus kernels</translation>
    </message>
    <message>
        <source>It needs the folders include and libs, which this embedded Python lacks.</source>
        <translation>Necesita las carpetas include y libs, que le faltan a este Python embebido.</translation>
    </message>
    <message>
        <source>Let Gearcheck add them.</source>
        <translation>Deja que Gearcheck las añada.</translation>
    </message>
    <message>
        <source>Nothing is broken here, so ignore these lines. If the program failed, paste the whole output, down to the last line.</source>
        <translation>Aquí no hay nada roto, así que ignora estas líneas. Si el programa falló, pega toda la salida, hasta la última línea.</translation>
    </message>
    <message>
        <source>The program sees no AMD GPU</source>
        <translation>El programa no ve ninguna GPU de AMD</translation>
    </message>
    <message>
        <source>ROCm may lack access to the GPU, or this build may not support it.</source>
        <translation>Puede que ROCm no tenga acceso a la GPU, o que esta variante no la admita.</translation>
    </message>
    <message>
        <source>On Linux, add your user to the groups render and video, and log in again. Give a container /dev/kfd and /dev/dri. Do not install NVIDIA&apos;s driver or CUDA.</source>
        <translation>En Linux, añade tu usuario a los grupos render y video, y vuelve a iniciar sesión. Si usas un contenedor, dale /dev/kfd y /dev/dri. No instales el controlador de NVIDIA ni CUDA.</translation>
    </message>
    <message>
        <source>%2 is too new for this program</source>
        <extracomment>%2: a package</extracomment>
        <translation>%2 es demasiado nuevo para este programa</translation>
    </message>
    <message>
        <source>The program uses %1, which %2 %3 removed.</source>
        <extracomment>%1: a function or other name; %2: a package; %3: its version</extracomment>
        <translation>El programa usa %1, que se eliminó en %2 %3.</translation>
    </message>
    <message>
        <source>Install a release of %2 before %3, or update the program.</source>
        <translation>Instala una versión de %2 anterior a la %3, o actualiza el programa.</translation>
    </message>
    <message>
        <source>%2 is too old for this program</source>
        <extracomment>%2: a package</extracomment>
        <translation>%2 es demasiado antiguo para este programa</translation>
    </message>
    <message>
        <source>The program uses %1, which came with %2 %3.</source>
        <extracomment>%1: a function or other name; %2: a package; %3: its version</extracomment>
        <translation>El programa usa %1, que llegó con %2 %3.</translation>
    </message>
    <message>
        <source>Install %2 %3 or later.</source>
        <extracomment>%2: a package; %3: a version</extracomment>
        <translation>Instala %2 %3 o posterior.</translation>
    </message>
    <message>
        <source>%1 does not fit this release of %2</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%1 no encaja con esta versión de %2</translation>
    </message>
    <message>
        <source>It uses a name that this release does not have.</source>
        <translation>Hace uso de un nombre que esta versión no tiene.</translation>
    </message>
    <message>
        <source>Upgrade %1. If that does not help, install the release of %2 that %1 was written for, usually an older one.</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>Actualiza %1. Si eso no ayuda, instala la versión de %2 para la que se escribió %1, normalmente una anterior.</translation>
    </message>
    <message>
        <source>The requested version of %1 does not fit another package</source>
        <translation>La versión solicitada de %1 no encaja con otro paquete</translation>
    </message>
    <message>
        <source>Change the pin of %1 in the requirements to %1%2, or remove it. Do not force the install with --no-deps.</source>
        <extracomment>%1: a package; %2: a range of versions, such as &lt;2</extracomment>
        <translation>Cambia la versión fijada de %1 en los requisitos a %1%2, o quítala. No fuerces la instalación con --no-deps.</translation>
    </message>
    <message>
        <source>This Python was built without %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>Este Python se compiló sin %1</translation>
    </message>
    <message>
        <source>A system library was missing when it was compiled. pip cannot add that part.</source>
        <translation>Faltaba una biblioteca del sistema cuando se compiló. pip no puede añadir esa parte.</translation>
    </message>
    <message>
        <source>Install the development packages, then build that Python again, or use your system&apos;s Python. Then make a new environment.</source>
        <translation>Instala los paquetes de desarrollo y vuelve a compilar ese Python, o usa el Python de tu sistema. Después, crea un entorno nuevo.</translation>
    </message>
    <message>
        <source>%1 is not installed on this system</source>
        <translation>%1 no está instalado en este sistema</translation>
    </message>
    <message>
        <source>A package needs it, and pip does not bring it.</source>
        <translation>Un paquete lo necesita, y pip no lo trae.</translation>
    </message>
    <message>
        <source>Install it with your system&apos;s package manager, then open a new terminal.</source>
        <translation>Instálalo con el gestor de paquetes de tu sistema y abre después una terminal nueva.</translation>
    </message>
    <message>
        <source>The program needs the setting %1</source>
        <extracomment>%1: a setting, as NAME=VALUE</extracomment>
        <translation>El programa necesita el ajuste %1</translation>
    </message>
    <message>
        <source>It fails on this computer with the default.</source>
        <translation>Con el valor predeterminado, falla en este equipo.</translation>
    </message>
    <message>
        <source>Set the environment variable %1.</source>
        <translation>Define la variable de entorno %1.</translation>
    </message>
    <message>
        <source>Activate the right environment and install the package that provides %1 with “python -m pip install”, using the Python that runs your program.</source>
        <extracomment>%1: a module</extracomment>
        <translation>Activa el entorno correcto e instala el paquete que proporciona %1 con «python -m pip install», usando el Python que ejecuta tu programa.</translation>
    </message>
    <message>
        <source>%1 would undo a part of this change</source>
        <translation>%1 desharía una parte de este cambio</translation>
    </message>
    <message>
        <source>Its launcher installs packages by itself.</source>
        <translation>Su lanzador instala paquetes por su cuenta.</translation>
    </message>
    <message>
        <source>Turn that off before you start it.</source>
        <translation>Desactiva eso antes de iniciarlo.</translation>
    </message>
    <message>
        <source>This Python gets the folders include and libs</source>
        <translation>Este Python recibe las carpetas include y libs</translation>
    </message>
    <message>
        <source>Triton needs them. They come from conda-forge&apos;s Python of the same version.</source>
        <translation>Triton las necesita. Vienen del Python de conda-forge de la misma versión.</translation>
    </message>
    <message>
        <source>Nothing is needed. Undo removes them too.</source>
        <translation>No hace falta hacer nada. Al deshacer el cambio, también se quitan.</translation>
    </message>
    <message>
        <source>That build needs NVIDIA driver %1 or later.</source>
        <translation>Esa variante necesita el controlador de NVIDIA %1 o posterior.</translation>
    </message>
    <message>
        <source>Then go on in the same terminal window. To keep the setting, put that line into the script that starts the program.</source>
        <translation>Después, continúa en la misma ventana de terminal. Para conservar el ajuste, pon esa línea en el script de inicio del programa.</translation>
    </message>
    <message>
        <source>The program&apos;s start options are in the file %1.</source>
        <translation>Las opciones de inicio del programa están en el archivo %1.</translation>
    </message>
    <message>
        <source>%1 reinstalls its own version of %2 at each start. To stop that, start it with %3.</source>
        <extracomment>%1: an application; %2: a list of packages; %3: a command-line option</extracomment>
        <translation>%1 restaura su propia versión de %2 en cada inicio. Para evitarlo, inícialo con %3.</translation>
    </message>
    <message>
        <source>%1 reinstalls its own version of %2 at each start. To stop that, change the version in the file %3 too.</source>
        <extracomment>%1: an application; %2: a list of packages; %3: a file</extracomment>
        <translation>%1 restaura su propia versión de %2 en cada inicio. Para evitarlo, cambia la versión también en su archivo %3.</translation>
    </message>
    <message>
        <source>The commands above apply to this too.</source>
        <translation>Los comandos anteriores también sirven para esto.</translation>
    </message>
    <message>
        <source>The failing code is in %1, so another release of %1 may work too.</source>
        <extracomment>%1: a package</extracomment>
        <translation>El código que falla está en %1, así que también puede servir otra versión de %1.</translation>
    </message>
    <message>
        <source>The error comes from %1, not from the framework. That package needs a build made for this PyTorch and this GPU.</source>
        <translation>El error viene de %1, no del framework. Hace falta su variante para este PyTorch y esta GPU.</translation>
    </message>
    <message>
        <source>From PyTorch 2.6 on, torch.load() refuses files that can run code (weights_only). Turn that check off only for a model that you trust, or update the program.</source>
        <translation>Desde PyTorch 2.6, torch.load() rechaza los archivos que pueden ejecutar código (weights_only). Quita esa restricción solo para un modelo en el que confíes, o actualiza el programa.</translation>
    </message>
    <message>
        <source>This ROCm build has no code for this Radeon, but the code for a related chip usually runs on it. Do not install NVIDIA&apos;s driver or CUDA.</source>
        <translation>Esta variante ROCm no tiene código para esta Radeon, pero el de un chip similar suele funcionar. No instales el controlador de NVIDIA ni CUDA.</translation>
    </message>
    <message>
        <source>That package index has no PyTorch for this Python. Use the index of a later CUDA version, or Python 3.12.</source>
        <translation>Ese índice de paquetes no tiene PyTorch para este Python. Usa el índice de una versión posterior de CUDA, o Python 3.12.</translation>
    </message>
    <message>
        <source>Take the package from the same ROCm or XPU index as before, since PyPI&apos;s build is not for this GPU.</source>
        <translation>Instala el paquete desde el mismo índice de ROCm o XPU que antes, ya que la variante de PyPI no es para esta GPU.</translation>
    </message>
    <message>
        <source>The library&apos;s folder is %1 in site-packages. Add it to LD_LIBRARY_PATH, or on Windows to PATH.</source>
        <extracomment>%1: a folder</extracomment>
        <translation>La carpeta de la biblioteca es %1, dentro de site-packages. Añádela a LD_LIBRARY_PATH o, en Windows, a PATH.</translation>
    </message>
    <message>
        <source>Python 3.10 to 3.12 suit most projects. The command shows which version you have.</source>
        <translation>Las versiones 3.10 a 3.12 de Python sirven para la mayoría de los proyectos. El comando muestra qué versión tienes.</translation>
    </message>
    <message>
        <source>Then activate the new environment with “source .venv/bin/activate”.</source>
        <translation>Después, activa el entorno nuevo con «source .venv/bin/activate».</translation>
    </message>
    <message>
        <source>The launcher, such as torchrun, belongs to another Python. Put the environment&apos;s bin folder first on the PATH, or use “python -m torch.distributed.run”.</source>
        <translation>El lanzador, como torchrun, pertenece a otro Python. Pon la carpeta bin del entorno al principio del PATH, o usa «python -m torch.distributed.run».</translation>
    </message>
    <message>
        <source>The last release that uses the GPU on Windows without WSL2 is tensorflow 2.10, with Python 3.10, CUDA 11.2 and cuDNN 8.1.</source>
        <translation>La última versión que usa la GPU en Windows sin WSL2 es tensorflow 2.10, con Python 3.10, CUDA 11.2 y cuDNN 8.1.</translation>
    </message>
    <message>
        <source>Visual Studio lacks CUDA&apos;s integration. Copy the files in the CUDA toolkit&apos;s folder extras/visual_studio_integration/MSBuildExtensions into Visual Studio&apos;s folder BuildCustomizations.</source>
        <translation>A Visual Studio le falta la integración de CUDA. Copia los archivos de la carpeta extras/visual_studio_integration/MSBuildExtensions del toolkit de CUDA a la carpeta BuildCustomizations de Visual Studio.</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit&apos;s development libraries (cudart, cublas, curand), and add their folder to LIBRARY_PATH. For -lcuda, add the toolkit&apos;s “stubs” folder.</source>
        <translation>Instala las bibliotecas de desarrollo del toolkit de CUDA (cudart, cublas, curand) y añade su carpeta a LIBRARY_PATH. Para -lcuda, añade la carpeta «stubs» del toolkit.</translation>
    </message>
    <message>
        <source>Set PIP_CERT, SSL_CERT_FILE and REQUESTS_CA_BUNDLE to the path of the certificate&apos;s file.</source>
        <translation>Indica el archivo del certificado en PIP_CERT, SSL_CERT_FILE y REQUESTS_CA_BUNDLE.</translation>
    </message>
    <message>
        <source>A repository that Automatic1111 downloads is gone. Use the copy that Automatic1111&apos;s maintainer keeps, or switch to Automatic1111&apos;s dev branch.</source>
        <translation>Un repositorio que Automatic1111 descarga ya no existe. Usa la copia del mantenedor de Automatic1111, o la rama dev de Automatic1111.</translation>
    </message>
    <message>
        <source>If the list that the command prints lacks compute capability %1, install a PyTorch build that has it. Otherwise rebuild the program&apos;s extension with TORCH_CUDA_ARCH_LIST=%1.</source>
        <translation>Si en la lista que muestra el comando falta la capacidad de cómputo %1, instala una variante de PyTorch que la tenga. Si no falta, vuelve a compilar la extensión del programa con TORCH_CUDA_ARCH_LIST=%1.</translation>
    </message>
    <message>
        <source>DirectML is a slower alternative, and needs the package torch-directml.</source>
        <translation>DirectML es una alternativa más lenta, y necesita el paquete torch-directml.</translation>
    </message>
    <message>
        <source>If the missing module is a part of the project, start from the project&apos;s folder, or install that part with “pip install -e”.</source>
        <translation>Si el módulo que falta es una parte del proyecto, inicia el programa desde la carpeta del proyecto, o instala esa parte con «pip install -e».</translation>
    </message>
    <message>
        <source>%1 is tied to one version of PyTorch, so take another release or container image of %1.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 está ligado a un PyTorch concreto, así que usa otra versión u otra imagen de contenedor de %1.</translation>
    </message>
    <message>
        <source>Or unset the SOCKS proxy (ALL_PROXY). You may have to do that first, for pip itself to work.</source>
        <translation>O quita el proxy SOCKS (ALL_PROXY); puede que tengas que hacerlo primero para que funcione el propio pip.</translation>
    </message>
    <message>
        <source>The program ran on the CPU. With an NVIDIA GPU, install PyTorch&apos;s CUDA build. Otherwise choose float32 (--no-half).</source>
        <translation>El programa se ejecutó en la CPU. Si tienes una GPU NVIDIA, instala la variante CUDA de PyTorch. Si no, elige float32 (--no-half).</translation>
    </message>
    <message>
        <source>Install a build of it for this GPU, or rebuild it on this computer.</source>
        <translation>Instala una variante suya para esta GPU, o vuelve a compilarlo en este equipo.</translation>
    </message>
    <message>
        <source>This %1 was built for newer GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Este %1 se compiló para GPU más nuevas</translation>
    </message>
    <message>
        <source>Let Gearcheck install the build that runs on this GPU.</source>
        <translation>Deja que Gearcheck instale la variante que funciona en esta GPU.</translation>
    </message>
    <message>
        <source>This %1 was built for older GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Este %1 se compiló para GPU más antiguas</translation>
    </message>
    <message>
        <source>This %1 cannot use a GPU</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Este %1 no puede usar una GPU</translation>
    </message>
    <message>
        <source>It is the CPU-only build, so the %2 stays idle.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>Es la variante solo para CPU, así que la %2 se queda sin usar.</translation>
    </message>
    <message>
        <source>%1 runs on the CPU here</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Aquí %1 funciona en la CPU</translation>
    </message>
    <message>
        <source>That is often intended, where another framework in the environment does the work on the %2.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>Suele ser a propósito, cuando otro framework del entorno hace el trabajo en la %2.</translation>
    </message>
    <message>
        <source>If this one should use the GPU too, let Gearcheck install its CUDA build.</source>
        <translation>Si este también debe usar la GPU, deja que Gearcheck instale su variante CUDA.</translation>
    </message>
    <message>
        <source>This %1 has no build for GPUs on Windows</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Este %1 no tiene variante para GPU en Windows</translation>
    </message>
    <message>
        <source>Its makers publish only a CPU build for Windows, so the %2 stays idle. No toolkit changes that.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>Sus autores solo publican para Windows una variante para CPU, así que la %2 se queda sin usar. Ningún toolkit cambia eso.</translation>
    </message>
    <message>
        <source>Set it up in WSL2, where the Linux build uses the GPU.</source>
        <translation>Configúralo en WSL2, donde la variante para Linux usa la GPU.</translation>
    </message>
    <message>
        <source>The cuDNN that %1 loads was built for newer GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>El cuDNN que carga %1 se compiló para GPU más nuevas</translation>
    </message>
    <message>
        <source>It is known to fail on this system, with the error in the evidence.</source>
        <translation>Se sabe que falla en este sistema, con el mensaje que aparece en las evidencias.</translation>
    </message>
    <message>
        <source>It works on other GPUs. The evidence has the error with which it fails on this one.</source>
        <translation>Funciona en otras GPU. Las evidencias muestran el mensaje con el que falla en esta.</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether %1 is intact</source>
        <translation>Gearcheck no pudo saber si %1 está en buen estado</translation>
    </message>
    <message>
        <source>It was compiled for other GPUs, so its own functions fail although %1 works.</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Se compiló para otras GPU, así que sus propias funciones fallan aunque %1 funcione.</translation>
    </message>
    <message>
        <source>It was compiled for other GPUs, so it cannot use this one.</source>
        <translation>Se compiló para otras GPU, así que no puede usar esta.</translation>
    </message>
    <message>
        <source>Install a release of it that supports this GPU.</source>
        <translation>Instala una versión que admita esta GPU.</translation>
    </message>
    <message>
        <source>It chooses its library by PyTorch&apos;s CUDA. Unless this release can take another, it does not use the GPU.</source>
        <translation>Elige su biblioteca según el CUDA de PyTorch. Salvo que esta versión pueda tomar otra, no usa la GPU.</translation>
    </message>
    <message>
        <source>That part is optional, and does not fit this framework or GPU.</source>
        <translation>Esa parte es opcional y no encaja con este framework o esta GPU.</translation>
    </message>
    <message>
        <source>It uses the GPU, but functions that need %2 fail.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>Usa la GPU, pero fallan las funciones que necesitan %2.</translation>
    </message>
    <message>
        <source>ptxas %2 does not know this GPU, so compiling is slow or fails.</source>
        <translation>ptxas %2 no conoce esta GPU, así que la compilación es lenta o falla.</translation>
    </message>
    <message>
        <source>ptxas %2 no longer compiles for this GPU, so compiled computations fail.</source>
        <translation>ptxas %2 ya no compila para esta GPU, así que los cálculos compilados fallan.</translation>
    </message>
    <message>
        <source>Its files opened slowly, so the packages in the evidence were not judged against the GPU.</source>
        <translation>Sus archivos tardaron en abrirse, así que no se comprobó si los paquetes de las evidencias sirven para la GPU.</translation>
    </message>
    <message>
        <source>The longest path has a length of %2, and programs cannot open a path of more than 259 characters.</source>
        <translation>La ruta más larga tiene una longitud de %2, y los programas no pueden abrir las de más de 259 caracteres.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found</source>
        <translation>No se encontró ninguna GPU NVIDIA</translation>
    </message>
    <message>
        <source>Frameworks still run here, on the CPU, but more slowly.</source>
        <translation>Los frameworks funcionan igualmente aquí, en la CPU, pero más despacio.</translation>
    </message>
    <message>
        <source>On a laptop that has an NVIDIA GPU, turn off its eco or integrated-only graphics mode and check again.</source>
        <translation>En un portátil con GPU NVIDIA, desactiva su modo eco o de solo gráficos integrados y vuelve a comprobar.</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether there is an NVIDIA GPU</source>
        <translation>Gearcheck no pudo saber si hay una GPU NVIDIA</translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install its driver from https://www.nvidia.com/drivers and check again.</source>
        <translation>Si este equipo tiene una GPU NVIDIA, instala su controlador desde https://www.nvidia.com/drivers y vuelve a comprobar.</translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES is set to “%2”, which leaves no GPU visible.</source>
        <translation>La variable CUDA_VISIBLE_DEVICES tiene el valor «%2», que no deja ninguna GPU visible.</translation>
    </message>
    <message>
        <source>Without a working driver to ask, it cannot tell which builds run on this GPU.</source>
        <translation>Sin un controlador que funcione al que consultar, no puede saber qué variantes funcionan en esta GPU.</translation>
    </message>
    <message>
        <source>The GPU is there, but programs cannot use it without NVIDIA&apos;s driver.</source>
        <translation>La GPU está ahí, pero los programas no pueden usarla sin el controlador de NVIDIA.</translation>
    </message>
    <message>
        <source>The last drivers for this GPU are those of the %3 series.</source>
        <extracomment>%3: a driver series, such as 580</extracomment>
        <translation>Los últimos controladores para esta GPU son los de la serie %3.</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, enable the GPU and reinstall the driver.</source>
        <translation>Reinicia el equipo. Si eso no ayuda, habilita la GPU y reinstala el controlador.</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for it, so it could not tell whether the GPU works.</source>
        <translation>Gearcheck dejó de esperarlo, así que no pudo saber si la GPU funciona.</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether the GPU works.</source>
        <translation>Gearcheck no pudo saber si la GPU funciona.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is running, but gives programs no GPU</source>
        <translation>El controlador de NVIDIA está en marcha, pero no ofrece ninguna GPU a los programas</translation>
    </message>
    <message>
        <source>It lists a GPU, yet CUDA finds none. Access to /dev/nvidia*, or a limit set by a container or a job scheduler, can cause that.</source>
        <translation>Muestra una GPU, pero CUDA no encuentra ninguna. Puede deberse al acceso a /dev/nvidia*, o a un límite impuesto por un contenedor o un planificador de trabajos.</translation>
    </message>
    <message>
        <source>Ask for a GPU in your job or container, or ask the administrator for access to the GPU.</source>
        <translation>Solicita una GPU en tu trabajo o contenedor, o pide al administrador acceso a la GPU.</translation>
    </message>
    <message>
        <source>MIG is on, and the GPU has no instance</source>
        <translation>MIG está activado y la GPU no tiene ninguna instancia</translation>
    </message>
    <message>
        <source>In MIG mode programs use instances of the GPU, and none is there for this one.</source>
        <translation>En el modo MIG los programas usan instancias de la GPU, y no hay ninguna para este.</translation>
    </message>
    <message>
        <source>On a server whose GPUs are joined by NVSwitch, CUDA does not start without that service.</source>
        <translation>En un servidor cuyas GPU están unidas por NVSwitch, CUDA no se inicia sin ese servicio.</translation>
    </message>
    <message>
        <source>CUDA works, but nvidia-smi fails, and so may programs that use several GPUs.</source>
        <translation>CUDA funciona, pero nvidia-smi falla, y también pueden fallar los programas que usan varias GPU.</translation>
    </message>
    <message>
        <source>The “stubs” folder is only meant for building programs. Libraries that open libcuda.so get the stand-in, which has no GPU.</source>
        <translation>La carpeta «stubs» solo sirve para compilar programas. Las bibliotecas que abren libcuda.so reciben el sustituto, que no tiene GPU.</translation>
    </message>
    <message>
        <source>WSL uses the driver that Windows has. One installed inside it is loaded instead, and cannot reach the GPU.</source>
        <translation>WSL usa el controlador que tiene Windows. En su lugar se carga uno instalado dentro, que no puede acceder a la GPU.</translation>
    </message>
    <message>
        <source>Windows&apos; driver wins for now, but a change to the library path would load this one, which cannot reach the GPU.</source>
        <translation>Por ahora tiene prioridad el de Windows, pero un cambio en la ruta de bibliotecas cargaría este, que no puede acceder a la GPU.</translation>
    </message>
    <message>
        <source>The computer has the GPU, but the driver&apos;s files are not in the container.</source>
        <translation>El equipo tiene la GPU, pero los archivos del controlador no están en el contenedor.</translation>
    </message>
    <message>
        <source>This Linux runs on WSL1, which has no GPU</source>
        <translation>Este Linux se ejecuta en WSL1, que no tiene GPU</translation>
    </message>
    <message>
        <source>Only WSL2 passes the GPU through.</source>
        <translation>Solo WSL2 da acceso a la GPU.</translation>
    </message>
    <message>
        <source>This computer seems to have no NVIDIA GPU</source>
        <translation>Parece que este equipo no tiene GPU NVIDIA</translation>
    </message>
    <message>
        <source>The program wants CUDA, which runs only on NVIDIA GPUs, and the log shows none.</source>
        <translation>El programa pide CUDA, que solo funciona en GPU NVIDIA, y el registro no muestra ninguna.</translation>
    </message>
    <message>
        <source>Run the program in its CPU mode, or on a computer with an NVIDIA GPU. Installing CUDA does not help without one.</source>
        <translation>Ejecuta el programa en su modo CPU, o en un equipo con GPU NVIDIA. Sin ella, instalar CUDA no ayuda.</translation>
    </message>
    <message>
        <source>The program sees no NVIDIA GPU</source>
        <translation>El programa no ve ninguna GPU NVIDIA</translation>
    </message>
    <message>
        <source>The GPU may be hidden from it, or there may be no GPU or no working driver.</source>
        <translation>Puede que la GPU esté oculta para él, o que no haya GPU o un controlador que funcione.</translation>
    </message>
    <message>
        <source>Run nvidia-smi in the same place. If it lists a GPU, remove the variable CUDA_VISIBLE_DEVICES and try again.</source>
        <translation>Ejecuta nvidia-smi en el mismo lugar. Si muestra una GPU, quita la variable CUDA_VISIBLE_DEVICES y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The GPU is hidden from the program</source>
        <translation>La GPU está oculta para el programa</translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES names no GPU that exists here. The first GPU has the number 0.</source>
        <translation>La variable CUDA_VISIBLE_DEVICES no indica ninguna GPU que exista aquí. La primera GPU tiene el número 0.</translation>
    </message>
    <message>
        <source>The container has no access to the GPU</source>
        <translation>El contenedor no tiene acceso a la GPU</translation>
    </message>
    <message>
        <source>A container sees a GPU only when it is passed in.</source>
        <translation>Un contenedor solo ve una GPU si se le da acceso a ella.</translation>
    </message>
    <message>
        <source>This build was made for newer GPUs</source>
        <translation>Esta variante se hizo para GPU más nuevas</translation>
    </message>
    <message>
        <source>It holds no code that this GPU can run.</source>
        <translation>No contiene código que esta GPU pueda ejecutar.</translation>
    </message>
    <message>
        <source>Install an earlier release, or a build for an earlier CUDA, that still supports the GPU. A newer driver does not help.</source>
        <translation>Instala una versión anterior, o una variante para un CUDA anterior, que aún admita la GPU. Un controlador más reciente no ayuda.</translation>
    </message>
    <message>
        <source>The GPU is newer than this build</source>
        <translation>La GPU es más nueva que esta variante</translation>
    </message>
    <message>
        <source>The build holds no code that this GPU can run.</source>
        <translation>La variante no contiene código que esta GPU pueda ejecutar.</translation>
    </message>
    <message>
        <source>This build has no code for the GPU</source>
        <translation>Esta variante no tiene código para la GPU</translation>
    </message>
    <message>
        <source>The GPU is either older or newer than the GPUs that the build was made for.</source>
        <translation>La GPU es más antigua o más nueva que aquellas para las que se hizo la variante.</translation>
    </message>
    <message>
        <source>Add the output of nvidia-smi to find out which, then install a build that supports the GPU. Reinstalling the same build does not help.</source>
        <translation>Añade la salida de nvidia-smi para saber cuál es el caso, y luego instala una variante que admita la GPU. Reinstalar la misma variante no ayuda.</translation>
    </message>
    <message>
        <source>The GPU is too old for a feature that the program uses</source>
        <translation>La GPU es demasiado antigua para una función que usa el programa</translation>
    </message>
    <message>
        <source>Features such as FlashAttention, bfloat16 and Triton need newer GPUs.</source>
        <translation>Funciones como FlashAttention, bfloat16 y Triton necesitan GPU más nuevas.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory</source>
        <translation>La GPU se quedó sin memoria</translation>
    </message>
    <message>
        <source>The work needs more memory than the GPU has free.</source>
        <translation>El trabajo necesita más memoria de la que la GPU tiene libre.</translation>
    </message>
    <message>
        <source>Use a smaller batch or model, and close other programs that use the GPU. A smaller data set does not help.</source>
        <translation>Usa un batch o un modelo más pequeño, y cierra los demás programas que usen la GPU. Un conjunto de datos más pequeño no ayuda.</translation>
    </message>
    <message>
        <source>The GPU has probably run out of memory</source>
        <translation>Es probable que la GPU se haya quedado sin memoria</translation>
    </message>
    <message>
        <source>A CUDA library could not start. Most often the GPU&apos;s memory was already taken.</source>
        <translation>Una biblioteca de CUDA no pudo iniciarse. Casi siempre es porque la memoria de la GPU ya estaba ocupada.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU and try a smaller batch. In TensorFlow, set TF_FORCE_GPU_ALLOW_GROWTH=true. Try this before you reinstall anything.</source>
        <translation>Cierra los demás programas que usen la GPU y prueba con un batch más pequeño. En TensorFlow, define TF_FORCE_GPU_ALLOW_GROWTH=true. Prueba esto antes de reinstalar nada.</translation>
    </message>
    <message>
        <source>This is about its main memory, not the GPU&apos;s.</source>
        <translation>Se trata de su memoria principal, no de la de la GPU.</translation>
    </message>
    <message>
        <source>The GPU is not taking work</source>
        <translation>La GPU no acepta trabajo</translation>
    </message>
    <message>
        <source>Programs cannot use an NVIDIA GPU without its driver.</source>
        <translation>Los programas no pueden usar una GPU NVIDIA sin su controlador.</translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install the driver from https://www.nvidia.com/drivers or from your system&apos;s packages, then restart. The CUDA toolkit is no substitute.</source>
        <translation>Si este equipo tiene una GPU NVIDIA, instala el controlador desde https://www.nvidia.com/drivers o desde los paquetes de tu sistema, y luego reinicia. El toolkit de CUDA no lo reemplaza.</translation>
    </message>
    <message>
        <source>That is expected on a computer without an NVIDIA GPU.</source>
        <translation>Es lo esperable en un equipo sin GPU NVIDIA.</translation>
    </message>
    <message>
        <source>Enrol the driver&apos;s signing key, turn off nouveau or enable the GPU, as the lines show, then restart the computer.</source>
        <translation>Registra la clave de firma del controlador, desactiva nouveau o habilita la GPU, según indiquen las líneas, y luego reinicia el equipo.</translation>
    </message>
    <message>
        <source>This can follow sleep, an update or a crash of the GPU.</source>
        <translation>Puede pasar después de una suspensión, una actualización o un fallo grave de la GPU.</translation>
    </message>
    <message>
        <source>The GPU cannot be used without the CUDA library %1</source>
        <translation>La GPU no se puede usar sin la biblioteca de CUDA %1</translation>
    </message>
    <message>
        <source>The framework did not find it and carries on with the CPU. That is fine if you do not need the GPU.</source>
        <translation>El framework no la encontró y sigue con la CPU. No pasa nada si no necesitas la GPU.</translation>
    </message>
    <message>
        <source>The GPU cannot be used without the cuDNN library %1</source>
        <translation>La GPU no se puede usar sin la biblioteca de cuDNN %1</translation>
    </message>
    <message>
        <source>Most often its version does not fit the framework. A GPU with no free memory has the same effect.</source>
        <translation>Casi siempre es porque su versión no encaja con el framework. Una GPU sin memoria libre tiene el mismo efecto.</translation>
    </message>
    <message>
        <source>The framework found a ptxas from an earlier CUDA than it or the GPU needs.</source>
        <translation>El framework encontró un ptxas de un CUDA anterior al que necesitan él o la GPU.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembler ptxas is too old for the GPU</source>
        <translation>El ensamblador ptxas de NVIDIA es demasiado antiguo para la GPU</translation>
    </message>
    <message>
        <source>It can use only the CPU, whatever GPU and driver there are.</source>
        <translation>Solo puede usar la CPU, sean cuales sean la GPU y el controlador.</translation>
    </message>
    <message>
        <source>If the computer has an NVIDIA GPU, uninstall the package, then install its CUDA build with the Python that runs your program. Installing the CUDA toolkit does not help.</source>
        <translation>Si el equipo tiene una GPU NVIDIA, desinstala el paquete y luego instala su variante CUDA con el Python que ejecuta tu programa. Instalar el toolkit de CUDA no ayuda.</translation>
    </message>
    <message>
        <source>It offers only the CPU.</source>
        <translation>Solo ofrece la CPU.</translation>
    </message>
    <message>
        <source>Use the full install command from the framework&apos;s website, with its URL or channel.</source>
        <translation>Usa el comando de instalación completo del sitio web del framework, con su URL o su canal.</translation>
    </message>
    <message>
        <source>%1 cannot use the GPU on Windows itself</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>%1 no puede usar la GPU directamente en Windows</translation>
    </message>
    <message>
        <source>This TensorFlow probably cannot use the GPU on Windows itself</source>
        <translation>Es probable que este TensorFlow no pueda usar la GPU directamente en Windows</translation>
    </message>
    <message>
        <source>The CPU lacks instructions that this build needs</source>
        <translation>A la CPU le faltan instrucciones que esta variante necesita</translation>
    </message>
    <message>
        <source>Ready-made builds use instructions such as AVX, which old CPUs and some virtual machines do not have.</source>
        <translation>Las variantes ya compiladas usan instrucciones como AVX, que las CPU antiguas y algunas máquinas virtuales no tienen.</translation>
    </message>
    <message>
        <source>This Linux runs in WSL 1, which cannot use the GPU</source>
        <translation>Este Linux se ejecuta en WSL 1, que no puede usar la GPU</translation>
    </message>
    <message>
        <source>It uses data or a model on the wrong device, or asks for a GPU that is not there.</source>
        <translation>Usa datos o un modelo en el dispositivo equivocado, o pide una GPU que no existe.</translation>
    </message>
    <message>
        <source>Put the model and all its data on the same device. The first GPU has the number 0. Reinstalling does not help.</source>
        <translation>Pon el modelo y todos sus datos en el mismo dispositivo. La primera GPU tiene el número 0. Reinstalar no ayuda.</translation>
    </message>
    <message>
        <source>A check failed on the GPU, most often because a label or an index is out of range.</source>
        <translation>Falló una comprobación en la GPU, casi siempre porque una etiqueta o un índice está fuera de rango.</translation>
    </message>
    <message>
        <source>Read the first failed assertion, or run once on the CPU for a clearer message. Do not reinstall CUDA.</source>
        <translation>Lee la primera aserción que falló, o ejecuta una vez en la CPU para obtener un mensaje más claro. No reinstales CUDA.</translation>
    </message>
    <message>
        <source>Both tests ran on mains power, and the driver reported no other work on the GPU.</source>
        <translation>Las dos pruebas se hicieron con el equipo enchufado, y el controlador no informó de otros trabajos en la GPU.</translation>
    </message>
    <message>
        <source>“%1” no longer uses a GPU</source>
        <translation>«%1» ya no usa una GPU</translation>
    </message>
    <message>
        <source>It did when it last passed, and now runs on the CPU.</source>
        <translation>La usaba la última vez que pasó la prueba, y ahora funciona en la CPU.</translation>
    </message>
    <message>
        <source>The GPU is older than every build that matches.</source>
        <translation>La GPU es demasiado antigua para todas las variantes que coinciden.</translation>
    </message>
    <message>
        <source>Use the CPU-only build.</source>
        <translation>Usa la variante solo para CPU.</translation>
    </message>
    <message>
        <source>The GPU is newer than every build that matches.</source>
        <translation>La GPU es demasiado nueva para todas las variantes que coinciden.</translation>
    </message>
    <message>
        <source>Use the CPU-only build until a newer release supports it.</source>
        <translation>Usa la variante solo para CPU hasta que una versión más reciente admita la GPU.</translation>
    </message>
    <message>
        <source>Gearcheck knows no builds for %1 CPUs</source>
        <extracomment>%1: an architecture, such as arm64</extracomment>
        <translation>Gearcheck no conoce variantes para CPU %1</translation>
    </message>
    <message>
        <source>Follow the framework&apos;s own instructions for this CPU.</source>
        <translation>Sigue las instrucciones del propio framework para esta CPU.</translation>
    </message>
    <message>
        <source>It runs on this computer&apos;s other GPUs only.</source>
        <translation>Solo funciona en las otras GPU de este equipo.</translation>
    </message>
    <message>
        <source>Make a separate environment for that GPU, by describing a computer that has only it.</source>
        <translation>Crea un entorno aparte para esa GPU, describiendo un equipo que solo tenga esa.</translation>
    </message>
    <message>
        <source>The evidence has the error with which it fails.</source>
        <translation>Las evidencias muestran el mensaje con el que falla.</translation>
    </message>
    <message>
        <source>The GPU is newer than its catalog of %2, so it cannot tell which builds run on it.</source>
        <extracomment>%2: a date</extracomment>
        <translation>La GPU es más nueva que su catálogo del %2, así que no puede saber qué variantes funcionan en ella.</translation>
    </message>
    <message>
        <source>%1 has no build for the CPU</source>
        <translation>%1 no tiene variante para la CPU</translation>
    </message>
    <message>
        <source>It computes on NVIDIA GPUs only.</source>
        <translation>Solo calcula en GPU NVIDIA.</translation>
    </message>
    <message>
        <source>Leave it out, or plan for a machine with a GPU.</source>
        <translation>Omítelo, o planifica para un equipo con GPU.</translation>
    </message>
    <message>
        <source>Give each its own environment, or run one of them on the CPU only.</source>
        <translation>Dale a cada uno su propio entorno, o ejecuta uno de ellos solo en la CPU.</translation>
    </message>
    <message>
        <source>On Windows, %1 cannot use a GPU</source>
        <translation>En Windows, %1 no puede usar una GPU</translation>
    </message>
    <message>
        <source>The current releases have CUDA builds for Linux only. WSL2 is a Linux that runs inside Windows and shares its GPU.</source>
        <translation>Las versiones actuales solo tienen variantes CUDA para Linux. WSL2 es un Linux que se ejecuta dentro de Windows y comparte su GPU.</translation>
    </message>
    <message>
        <source>NVIDIA supports WSL2 on Pascal GPUs and later only.</source>
        <translation>NVIDIA solo admite WSL2 en GPU Pascal y posteriores.</translation>
    </message>
    <message>
        <source>Try it, and turn to Linux itself or the CPU if the test fails.</source>
        <translation>Inténtalo y, si la prueba falla, pasa a un Linux nativo o a la CPU.</translation>
    </message>
    <message>
        <source>The catalog is out of date</source>
        <translation>El catálogo está desactualizado</translation>
    </message>
    <message>
        <source>It dates from %2 (age in days: %1), and does not know later releases or GPUs.</source>
        <extracomment>%1: a count; %2: a date</extracomment>
        <translation>Es del %2 (antigüedad en días: %1), y no conoce versiones ni GPU posteriores.</translation>
    </message>
    <message>
        <source>After the install, correct that line of %1, or use a fork of it that has the correction.</source>
        <translation>Tras la instalación, corrige esa línea de %1, o usa un fork que ya la haya corregido.</translation>
    </message>
    <message>
        <source>No release of %1 that runs here uses a GPU on Windows</source>
        <translation>Ninguna versión de %1 que funcione aquí usa la GPU en Windows</translation>
    </message>
    <message>
        <source>Use WSL2, or the CPU.</source>
        <translation>Usa WSL2 o la CPU.</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for this GPU.</source>
        <extracomment>%1: a version</extracomment>
        <translation>La versión %1, más reciente, no tiene variante para esta GPU.</translation>
    </message>
    <message>
        <source>PyPI, or your mirror of it, has no build of the newer release %1 that runs here.</source>
        <translation>PyPI, o tu servidor espejo, no tiene ninguna variante de la versión %1, más reciente, que funcione aquí.</translation>
    </message>
    <message>
        <source>It runs on the CPU and needs no graphics card.</source>
        <translation>Funciona en la CPU y no necesita GPU.</translation>
    </message>
    <message>
        <source>The frameworks use the CPU. Gearcheck does not know whether the other packages need a GPU.</source>
        <translation>Los frameworks usan la CPU. Gearcheck no sabe si los demás paquetes necesitan una GPU.</translation>
    </message>
    <message>
        <source>Gearcheck does not know whether these packages need a GPU.</source>
        <translation>Gearcheck no sabe si estos paquetes necesitan una GPU.</translation>
    </message>
    <message>
        <source>This is a CUDA build, so the download is larger than the CPU-only one. It also runs on the CPU.</source>
        <translation>Es una variante CUDA, así que la descarga es mayor que la de solo CPU. También funciona en la CPU.</translation>
    </message>
    <message>
        <source>cuDNN is kept below %1, which dropped this GPU.</source>
        <extracomment>%1: a version</extracomment>
        <translation>cuDNN se mantiene por debajo de la versión %1, que dejó de admitir esta GPU.</translation>
    </message>
    <message>
        <source>The newer release %1 is reported to fail on this GPU.</source>
        <translation>Se ha informado de que la versión %1, más reciente, falla en esta GPU.</translation>
    </message>
    <message>
        <source>The newer release %1 has no ready code for this GPU.</source>
        <translation>La versión %1, más reciente, no tiene código listo para esta GPU.</translation>
    </message>
    <message>
        <source>On the GPU, with the Linux builds. It takes a Linux inside Windows: several gigabytes, and perhaps a restart.</source>
        <translation>En la GPU, con las variantes para Linux. Requiere un Linux dentro de Windows: varios gigabytes y quizá un reinicio.</translation>
    </message>
    <message>
        <source>On the GPU, with nothing else to set up. It is the last release for Windows, and gets no fixes.</source>
        <translation>En la GPU, sin configurar nada más. Es la última versión para Windows y ya no recibe correcciones.</translation>
    </message>
    <message>
        <source>With nothing else to set up. The GPU stays idle, so it is much slower.</source>
        <translation>Sin configurar nada más. La GPU se queda sin usar, así que es mucho más lento.</translation>
    </message>
    <message>
        <source>It comes from a URL or folder, and may run its own build code.</source>
        <translation>Viene de una URL o una carpeta, y puede ejecutar su propio código de compilación.</translation>
    </message>
    <message>
        <source>It is not a Python package, and the wheels bring what they need.</source>
        <translation>No es un paquete de Python, y los wheels traen lo que necesitan.</translation>
    </message>
    <message>
        <source>The evidence has its last output.</source>
        <translation>En las evidencias están sus últimos mensajes.</translation>
    </message>
    <message>
        <source>It starts without them. They may be for optional features; the evidence has each error.</source>
        <translation>No los necesita para iniciarse. Pueden ser para funciones opcionales; cada error está en las evidencias.</translation>
    </message>
    <message>
        <source>That might have fixed the imports. %2</source>
        <extracomment>%2: a whole sentence</extracomment>
        <translation>Eso podría haber arreglado las importaciones. %2</translation>
    </message>
    <message>
        <source>Undo any overclocking, restart the computer and test again. If it happens again, the GPU or its driver is faulty.</source>
        <translation>Quita cualquier overclocking, reinicia el equipo y repite la prueba. Si vuelve a pasar, la GPU o su controlador tienen un defecto.</translation>
    </message>
    <message>
        <source>The evidence has the driver&apos;s own message.</source>
        <translation>En las evidencias está su propio mensaje.</translation>
    </message>
    <message>
        <source>Close games and other programs that use the GPU, then test again.</source>
        <translation>Cierra los juegos y otros programas que usen la GPU y repite la prueba.</translation>
    </message>
    <message>
        <source>Use the CPU, or a newer GPU.</source>
        <translation>Usa la CPU o una GPU más reciente.</translation>
    </message>
    <message>
        <source>The computer is on battery, or another program is using the GPU. They are not compared with earlier ones.</source>
        <translation>El equipo funciona con batería, u otro programa está usando la GPU. No se comparan con las anteriores.</translation>
    </message>
    <message>
        <source>%1 did not use the GPU for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 no usó la GPU para %2</translation>
    </message>
    <message>
        <source>It fell back to the CPU without an error. Your programs would run, but slowly.</source>
        <translation>Recurrió a la CPU sin dar ningún error. Tus programas funcionarían, pero despacio.</translation>
    </message>
    <message>
        <source>Python ended without an error of its own. The evidence has its last output.</source>
        <translation>Python terminó sin dar un error propio. En las evidencias están sus últimos mensajes.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, then test again.</source>
        <translation>Cierra los demás programas que usen la GPU y repite la prueba.</translation>
    </message>
    <message>
        <source>A first compilation, a busy GPU or a battery can make it that slow, so Gearcheck could not tell whether it works.</source>
        <translation>Una primera compilación, una GPU ocupada o el uso con batería pueden hacerlo así de lento, por lo que Gearcheck no pudo saber si funciona.</translation>
    </message>
    <message>
        <source>%1 found no free memory on the GPU</source>
        <translation>%1 no encontró memoria libre en la GPU</translation>
    </message>
    <message>
        <source>%1 found the GPU busy</source>
        <translation>%1 encontró la GPU ocupada</translation>
    </message>
    <message>
        <source>%1 uses the GPU only if a program helps it</source>
        <translation>%1 solo usa la GPU si un programa lo ayuda</translation>
    </message>
    <message>
        <source>%1 uses the GPU only with %2</source>
        <extracomment>%1: a framework; %2: a setting, as NAME=VALUE</extracomment>
        <translation>%1 solo usa la GPU con %2</translation>
    </message>
    <message>
        <source>By default it takes most of the GPU&apos;s memory at once, and here it then fails.</source>
        <translation>De forma predeterminada ocupa de golpe la mayor parte de la memoria de la GPU, y aquí entonces falla.</translation>
    </message>
    <message>
        <source>Set %2 among your environment variables, or close other programs that use the GPU.</source>
        <extracomment>%2: a setting, as NAME=VALUE</extracomment>
        <translation>Define %2 entre tus variables de entorno, o cierra otros programas que usen la GPU.</translation>
    </message>
    <message>
        <source>It sets CUDA_VISIBLE_DEVICES, so that GPU was not tested.</source>
        <translation>Define CUDA_VISIBLE_DEVICES, así que esa GPU no se probó.</translation>
    </message>
    <message>
        <source>This environment hides every GPU from %1</source>
        <translation>Este entorno le oculta todas las GPU a %1</translation>
    </message>
    <message>
        <source>%1 cannot see the GPU</source>
        <translation>%1 no ve la GPU</translation>
    </message>
    <message>
        <source>The driver lists a GPU, but this CUDA build did not find it.</source>
        <translation>El controlador muestra una GPU, pero esta variante CUDA no la encontró.</translation>
    </message>
    <message>
        <source>This %1 has no code for the GPU</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>Este %1 no tiene código para la GPU</translation>
    </message>
    <message>
        <source>It found the GPU, but could not run on it.</source>
        <translation>Encontró la GPU, pero no pudo ejecutarse en ella.</translation>
    </message>
    <message>
        <source>The packages of “%1” have changed since it worked</source>
        <translation>Los paquetes de «%1» han cambiado desde que funcionaba</translation>
    </message>
    <message>
        <source>These are not as they were when it last passed its test: %2.</source>
        <extracomment>%2 lists packages.</extracomment>
        <translation>Estos no están como cuando superó la prueba por última vez: %2.</translation>
    </message>
    <message>
        <source>Go back to when it worked. That needs no network, and can be undone.</source>
        <translation>Vuelve a cuando funcionaba. No necesita conexión y se puede deshacer.</translation>
    </message>
    <message>
        <source>Installing %1 may fix the project&apos;s imports.</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>Instalar %1 puede arreglar las importaciones del proyecto.</translation>
    </message>
    <message>
        <source>The project&apos;s files stay on Windows</source>
        <translation>Los archivos del proyecto se quedan en Windows</translation>
    </message>
    <message>
        <source>Linux can use them in %1, but reads Windows&apos; drives much more slowly than its own.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Linux puede usarlos en %1, pero lee las unidades de Windows mucho más despacio que las suyas.</translation>
    </message>
    <message>
        <source>For large data sets, copy the project to %2 and set it up from there.</source>
        <extracomment>%2 is the Linux home folder, as Explorer shows it.</extracomment>
        <translation>Para conjuntos de datos grandes, copia el proyecto a %2 y configúralo desde ahí.</translation>
    </message>
    <message>
        <source>WSL2 is Microsoft&apos;s way to run Linux inside Windows with your GPU, and %1 can use the GPU only there. It costs a download of about 1 GB and 3 GB of disk besides the packages, and perhaps one restart.</source>
        <translation>WSL2 es la forma que ofrece Microsoft de ejecutar Linux dentro de Windows con tu GPU, y %1 solo puede usar la GPU ahí. Supone una descarga de cerca de 1 GB y 3 GB de disco, además de los paquetes, y quizá un reinicio.</translation>
    </message>
    <message>
        <source>This is Linux, where every framework can use the GPU as it is.</source>
        <translation>Esto es Linux, donde todos los frameworks pueden usar la GPU directamente.</translation>
    </message>
    <message>
        <source>WSL2 needs Windows 10 of 2020 or later, and the GPU needs version 21H2.</source>
        <translation>WSL2 necesita un Windows 10 de 2020 o posterior, y la GPU necesita la versión 21H2.</translation>
    </message>
    <message>
        <source>Your Linux runs on WSL1, which cannot use the GPU</source>
        <translation>Tu Linux se ejecuta en WSL1, que no puede usar la GPU</translation>
    </message>
    <message>
        <source>Gearcheck copies its Linux tools into your home folder there, and looks for the GPU.</source>
        <translation>Gearcheck copia sus herramientas de Linux en tu carpeta personal de ahí, y busca la GPU.</translation>
    </message>
    <message>
        <source>Linux does not see your GPU</source>
        <translation>Linux no ve tu GPU</translation>
    </message>
    <message>
        <source>WSL takes the GPU from Windows&apos; driver, unless /etc/wsl.conf turns that off.</source>
        <translation>WSL recibe la GPU del controlador de Windows, salvo que /etc/wsl.conf lo desactive.</translation>
    </message>
    <message>
        <source>It may hide your other GPUs from Linux too.</source>
        <translation>Puede que también le oculte a Linux tus otras GPU.</translation>
    </message>
    <message>
        <source>If the GPU allows it, an administrator can switch it with “nvidia-smi -dm 0” and a restart.</source>
        <translation>Si la GPU lo permite, un administrador puede cambiarlo con «nvidia-smi -dm 0» y un reinicio.</translation>
    </message>
    <message>
        <source>This Windows does not pass the GPU to WSL2</source>
        <translation>Este Windows no da a WSL2 acceso a la GPU</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The proxy “%1” in your settings is not a URL, and Gearcheck does not go round it.</source>
        <translation>El proxy «%1» de tu configuración no es una URL, y Gearcheck no se lo salta.</translation>
    </message>
    <message>
        <source>Correct it. In a password, write / as %2F, ? as %3F and # as %23.</source>
        <translation>Corrige la dirección. En una contraseña, escribe / como %2F, ? como %3F y # como %23.</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>ProjectReader</name>
    <message>
        <source>this is not a package that conda would read.</source>
        <translation>esto no es un paquete que conda pueda leer.</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, as in numpy=1.26, and name the copy.</source>
        <translation>Corrígelo en una copia del archivo, como en numpy=1.26, e indica la copia.</translation>
    </message>
    <message>
        <source>this is not a conda environment file.</source>
        <translation>esto no es un archivo de entorno conda.</translation>
    </message>
    <message>
        <source>It needs a list under “dependencies:”.</source>
        <translation>Necesita una lista debajo de «dependencies:».</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, and name the copy.</source>
        <translation>Corrígelo en una copia del archivo e indica la copia.</translation>
    </message>
    <message>
        <source>this is not valid YAML.</source>
        <translation>esto no es YAML válido.</translation>
    </message>
    <message>
        <source>this is nested too deeply.</source>
        <translation>esto tiene demasiados niveles de anidación.</translation>
    </message>
    <message>
        <source>Choose the project&apos;s top folder, or name its list of packages.</source>
        <translation>Elige la carpeta principal del proyecto o indica su lista de paquetes.</translation>
    </message>
    <message>
        <source>%1 is larger than 4 MB.</source>
        <translation>%1 ocupa más de 4 MB.</translation>
    </message>
    <message>
        <source>Name the project&apos;s list of packages.</source>
        <translation>Indica la lista de paquetes del proyecto.</translation>
    </message>
    <message>
        <source>Gearcheck cannot read the file %1</source>
        <translation>Gearcheck no puede leer el archivo %1</translation>
    </message>
    <message>
        <source>Check that it exists and that you may read it.</source>
        <translation>Comprueba que existe y que tienes permiso de lectura.</translation>
    </message>
    <message>
        <source>Name a shorter list.</source>
        <translation>Indica una lista más corta.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1: a file; %2: a line number; %3: a sentence on what is wrong there</extracomment>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>this is not valid TOML.</source>
        <translation>esto no es TOML válido.</translation>
    </message>
    <message>
        <source>this is not a requirement that pip would read.</source>
        <translation>esto no es un requisito que pip pueda leer.</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, as in pillow&gt;=10, and name the copy.</source>
        <translation>Corrígelo en una copia del archivo, como en pillow&gt;=10, e indica la copia.</translation>
    </message>
    <message>
        <source>Correct that line in a copy of the project.</source>
        <translation>Corrige esa línea en una copia del proyecto.</translation>
    </message>
    <message>
        <source>the file that it includes is not in the project.</source>
        <translation>el archivo que incluye no está en el proyecto.</translation>
    </message>
    <message>
        <source>the files include each other in a loop.</source>
        <translation>los archivos se incluyen unos a otros en bucle.</translation>
    </message>
    <message>
        <source>Gearcheck cannot read this selector.</source>
        <translation>Gearcheck no puede leer este selector.</translation>
    </message>
    <message>
        <source>with its aliases expanded, this is too large.</source>
        <translation>con sus alias expandidos, esto es demasiado grande.</translation>
    </message>
    <message>
        <source>this is not a range of versions.</source>
        <translation>esto no es un rango de versiones.</translation>
    </message>
    <message>
        <source>this is not a valid marker.</source>
        <translation>esto no es un marcador válido.</translation>
    </message>
    <message>
        <source>the variable %1 is not set.</source>
        <translation>la variable %1 no está definida.</translation>
    </message>
    <message>
        <source>Set it, and start Gearcheck again.</source>
        <translation>Defínela y vuelve a iniciar Gearcheck.</translation>
    </message>
    <message>
        <source>Gearcheck can check only sha256 hashes.</source>
        <translation>Gearcheck solo puede comprobar hashes sha256.</translation>
    </message>
    <message>
        <source>Add a sha256 hash in a copy of the file, and name the copy.</source>
        <translation>Añade un hash sha256 en una copia del archivo, e indica la copia.</translation>
    </message>
    <message>
        <source>this is not the name of a package.</source>
        <translation>esto no es el nombre de un paquete.</translation>
    </message>
    <message>
        <source>The project has no optional group “%1”.</source>
        <translation>El proyecto no tiene ningún grupo opcional «%1».</translation>
    </message>
    <message>
        <source>It has none, so leave that out.</source>
        <translation>No tiene ninguno, así que omítelo.</translation>
    </message>
    <message>
        <source>Gearcheck needs a Python to read %1, and has none yet.</source>
        <translation>Gearcheck necesita un Python para leer %1, y aún no tiene ninguno.</translation>
    </message>
    <message>
        <source>Use install --dry-run, which fetches one.</source>
        <translation>Usa install --dry-run, que obtiene uno.</translation>
    </message>
    <message>
        <source>%1 names no packages, in a list or in its code.</source>
        <translation>%1 no indica ningún paquete, ni en una lista ni en su código.</translation>
    </message>
    <message numerus="yes">
        <source>the project asks for more than %n packages.</source>
        <translation>
            <numerusform>el proyecto pide más de %n paquete.</numerusform>
            <numerusform>el proyecto pide más de %n paquetes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>includes are nested more than %n levels deep.</source>
        <translation>
            <numerusform>las inclusiones tienen más de %n nivel de anidación.</numerusform>
            <numerusform>las inclusiones tienen más de %n niveles de anidación.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Relinking</name>
    <message>
        <source>Your package sources do not have %1, which the lock has from %2.</source>
        <translation>Tus fuentes de paquetes no tienen %1, que el archivo de bloqueo toma de %2.</translation>
    </message>
    <message>
        <source>Name the mirror that the lock was made with.</source>
        <translation>Indica el servidor espejo con el que se creó el archivo de bloqueo.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Controlador</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>Toolkit de CUDA</translation>
    </message>
    <message>
        <source>First nvcc</source>
        <translation>Primer nvcc</translation>
    </message>
    <message>
        <source>Later nvcc</source>
        <translation>Otro nvcc</translation>
    </message>
    <message>
        <source>First ptxas</source>
        <translation>Primer ptxas</translation>
    </message>
    <message>
        <source>Later ptxas</source>
        <translation>Otro ptxas</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>Compilador de C++</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>no se encontró</translation>
    </message>
    <message>
        <source>Reported by Gearcheck %1.</source>
        <translation>Informe de Gearcheck %1.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente paso: %1</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>El equipo</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation>Entornos de Python</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>Frameworks</translation>
    </message>
    <message>
        <source>What %1 in “%2” loads</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>Lo que carga %1 en «%2»</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Se descarta</translation>
    </message>
    <message>
        <source>Search paths</source>
        <translation>Rutas de búsqueda</translation>
    </message>
    <message>
        <source>The latest test: %1</source>
        <extracomment>%1: the test&apos;s verdict</extracomment>
        <translation>La última prueba: %1</translation>
    </message>
    <message>
        <source>It ran on %1, with driver %2.</source>
        <extracomment>%1: a date; %2: a driver version</extracomment>
        <translation>Se ejecutó el %1, con el controlador %2.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries that were really loaded</source>
        <translation>Bibliotecas de NVIDIA que realmente se cargaron</translation>
    </message>
    <message>
        <source>Other GPU</source>
        <translation>Otra GPU</translation>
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
        <translation>Obteniendo Python %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Print one JSON object, and progress as JSON lines on standard error.</source>
        <translation>Muestra un objeto JSON, y el progreso como líneas JSON en la salida de errores.</translation>
    </message>
    <message>
        <source>Show what the programs that Gearcheck starts print.</source>
        <translation>Muestra lo que escriben los programas que inicia Gearcheck.</translation>
    </message>
    <message>
        <source>Usage: gearcheck-cli COMMAND [OPTIONS]</source>
        <translation>Uso: gearcheck-cli COMANDO [OPCIONES]</translation>
    </message>
    <message>
        <source>SPEC is one of %1, with an optional version.
COMMAND --help lists the options. For example:</source>
        <extracomment>%1: a list of frameworks. Keep SPEC; COMMAND is as in the usage line</extracomment>
        <translation>SPEC es uno de %1, con una versión opcional.
COMANDO --help muestra las opciones. Por ejemplo:</translation>
    </message>
    <message>
        <source>Usage: gearcheck-cli %1 [OPTIONS]</source>
        <translation>Uso: gearcheck-cli %1 [OPCIONES]</translation>
    </message>
    <message>
        <source>For example:</source>
        <translation>Por ejemplo:</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>No se indicó ningún comando.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>«%1» no es un comando.</translation>
    </message>
    <message>
        <source>Begin with one of the commands below.</source>
        <translation>Empieza con uno de los comandos de abajo.</translation>
    </message>
    <message>
        <source>See gearcheck-cli %1 --help.</source>
        <translation>Consulta gearcheck-cli %1 --help.</translation>
    </message>
    <message>
        <source>%1 does not take “%2”.</source>
        <extracomment>%1: a command; %2: an argument</extracomment>
        <translation>%1 no admite «%2».</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>El valor de --%1 está vacío.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>That is for the Command Prompt. In PowerShell, use: %1</source>
        <translation>Eso es para el Símbolo del sistema. En PowerShell, usa: %1</translation>
    </message>
    <message>
        <source>Print the command that activates an environment.</source>
        <translation>Muestra el comando que activa un entorno.</translation>
    </message>
    <message>
        <source>No folder was named for the bundle.</source>
        <translation>No se indicó ninguna carpeta para el lote.</translation>
    </message>
    <message>
        <source>Add --to with a new folder.</source>
        <translation>Añade --to con una carpeta nueva.</translation>
    </message>
    <message>
        <source>%1 files, %2.</source>
        <extracomment>%1: a number; %2: their size</extracomment>
        <translation>%1 archivos, %2.</translation>
    </message>
    <message>
        <source>Copy %1 to the other computer, and run there: gearcheck-cli install --bundle FOLDER --env FOLDER</source>
        <translation>Copia %1 al otro equipo y ejecuta allí: gearcheck-cli install --bundle CARPETA --env CARPETA</translation>
    </message>
    <message>
        <source>The folder for the bundle.</source>
        <translation>La carpeta para el lote.</translation>
    </message>
    <message>
        <source>That is not something that cache does.</source>
        <translation>Eso no es algo que haga cache.</translation>
    </message>
    <message>
        <source>Use cache, cache clear or cache move FOLDER.</source>
        <translation>Usa cache, cache clear o cache move CARPETA.</translation>
    </message>
    <message>
        <source>The cache in %1 holds %2.</source>
        <extracomment>%1: a folder; %2: a size</extracomment>
        <translation>La caché de %1 ocupa %2.</translation>
    </message>
    <message>
        <source>The catalog is of %1.</source>
        <translation>El catálogo es del %1.</translation>
    </message>
    <message>
        <source>That is not something that catalog does.</source>
        <translation>Eso no es algo que haga catalog.</translation>
    </message>
    <message>
        <source>Use catalog, catalog load FILE|URL, catalog export or catalog verify FOLDER.</source>
        <translation>Usa catalog, catalog load ARCHIVO|URL, catalog export o catalog verify CARPETA.</translation>
    </message>
    <message>
        <source>agrees with %1</source>
        <translation>coincide con %1</translation>
    </message>
    <message>
        <source>explain takes one file.</source>
        <translation>explain admite un solo archivo.</translation>
    </message>
    <message>
        <source>Name a file that holds the error, or “-” for standard input.</source>
        <translation>Indica un archivo que contenga el error, o «-» para la entrada estándar.</translation>
    </message>
    <message>
        <source>Name the cause of the error in a file, or “-” for standard input. Works offline.</source>
        <translation>Indica la causa del error que hay en un archivo, o en la entrada estándar con «-». No necesita conexión.</translation>
    </message>
    <message>
        <source>The error is from this computer: check that too.</source>
        <translation>El error es de este equipo: lo comprueba también.</translation>
    </message>
    <message>
        <source>Print Markdown to post as an answer.</source>
        <translation>Muestra Markdown para publicarlo como respuesta.</translation>
    </message>
    <message>
        <source>Make the smallest change that clears an environment&apos;s findings.</source>
        <translation>Hace el cambio más pequeño que resuelve los problemas de un entorno.</translation>
    </message>
    <message>
        <source>The folder for a repaired copy.</source>
        <translation>La carpeta para una copia reparada.</translation>
    </message>
    <message>
        <source>Nothing has been checked or tested yet.</source>
        <translation>Todavía no se ha comprobado ni probado nada.</translation>
    </message>
    <message>
        <source>Checks and tests, the newest first</source>
        <translation>Comprobaciones y pruebas, las más recientes primero</translation>
    </message>
    <message>
        <source>List the earlier checks and tests.</source>
        <translation>Muestra las comprobaciones y pruebas anteriores.</translation>
    </message>
    <message>
        <source>inspect takes one file.</source>
        <translation>inspect admite un solo archivo.</translation>
    </message>
    <message>
        <source>Name a .so, .dll or .pyd file.</source>
        <translation>Indica un archivo .so, .dll o .pyd.</translation>
    </message>
    <message>
        <source>List the GPU architectures and needed libraries of a .so, .dll or .pyd.</source>
        <translation>Muestra las arquitecturas de GPU y las bibliotecas necesarias de un .so, .dll o .pyd.</translation>
    </message>
    <message>
        <source>A lock or a bundle already says what is installed.</source>
        <translation>Un archivo de bloqueo o un lote ya dice qué se instala.</translation>
    </message>
    <message>
        <source>Name one of them, and no packages or Python.</source>
        <translation>Indica solo uno de los dos, sin paquetes ni Python.</translation>
    </message>
    <message>
        <source>Plan, download, install and test.</source>
        <translation>Planifica, descarga, instala y prueba.</translation>
    </message>
    <message>
        <source>Install this bundle, with no network.</source>
        <translation>Instala este lote, sin red.</translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel “%1”.</source>
        <translation>Jupyter ya muestra el kernel «%1».</translation>
    </message>
    <message>
        <source>Register an environment as a Jupyter kernel.</source>
        <translation>Registra un entorno como kernel de Jupyter.</translation>
    </message>
    <message>
        <source>Gearcheck does not have that language.</source>
        <translation>Gearcheck no tiene ese idioma.</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>Indica uno de estos: %1.</translation>
    </message>
    <message>
        <source>Show or choose the language; “system” follows the computer&apos;s.</source>
        <translation>Muestra o elige el idioma; «system» sigue el del equipo.</translation>
    </message>
    <message>
        <source>Gearcheck has made no environment yet.</source>
        <translation>Gearcheck aún no ha creado ningún entorno.</translation>
    </message>
    <message>
        <source>Environments that Gearcheck made</source>
        <translation>Entornos creados por Gearcheck</translation>
    </message>
    <message>
        <source>List the environments that Gearcheck made.</source>
        <translation>Lista los entornos creados por Gearcheck.</translation>
    </message>
    <message>
        <source>That is not something that log-on does.</source>
        <translation>Eso no es algo que haga log-on.</translation>
    </message>
    <message>
        <source>Use log-on, log-on on or log-on off.</source>
        <translation>Usa log-on, log-on on o log-on off.</translation>
    </message>
    <message>
        <source>Gearcheck looks for a driver change at each log-on.</source>
        <translation>Gearcheck mira si cambió el controlador cada vez que inicias sesión.</translation>
    </message>
    <message>
        <source>Gearcheck does not start at log-on.</source>
        <translation>Gearcheck no se abre al iniciar sesión.</translation>
    </message>
    <message>
        <source>Look for a driver change at each log-on.</source>
        <translation>Mira si cambió el controlador en cada inicio de sesión.</translation>
    </message>
    <message>
        <source>Print it as sh, cmd, powershell, requirements or environment.</source>
        <translation>Lo muestra como sh, cmd, powershell, requirements o environment.</translation>
    </message>
    <message>
        <source>Test again, and compare with the last good state.</source>
        <translation>Repite la prueba y compara con el último estado correcto.</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Eliminado.</translation>
    </message>
    <message>
        <source>Removed. Your own files are still there:</source>
        <translation>Eliminado. Tus propios archivos siguen ahí:</translation>
    </message>
    <message>
        <source>“%1” is not a format of report.</source>
        <translation>«%1» no es un formato de informe.</translation>
    </message>
    <message>
        <source>Use --format md or --format html.</source>
        <translation>Usa --format md o --format html.</translation>
    </message>
    <message>
        <source>Print the check as a report to share, without names and credentials.</source>
        <translation>Muestra la comprobación como un informe para compartir, sin nombres ni credenciales.</translation>
    </message>
    <message>
        <source>md or html.</source>
        <translation>md o html.</translation>
    </message>
    <message>
        <source>Print this computer as JSON, for --machine.</source>
        <translation>Muestra este equipo como JSON, para --machine.</translation>
    </message>
    <message>
        <source>Run the test kernels, and the frameworks in an environment.</source>
        <translation>Ejecuta los kernels de prueba y los frameworks de un entorno.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Cambio deshecho.</translation>
    </message>
    <message>
        <source>pip may now change everything in this environment.</source>
        <translation>Ahora pip puede cambiarlo todo en este entorno.</translation>
    </message>
    <message>
        <source>Gearcheck was not holding this environment&apos;s pip.</source>
        <translation>Gearcheck no estaba limitando el pip de este entorno.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>hecho</translation>
    </message>
    <message>
        <source>next</source>
        <translation>siguiente</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>bloqueado</translation>
    </message>
    <message>
        <source>later</source>
        <translation>después</translation>
    </message>
    <message>
        <source>Then run the same command again.</source>
        <translation>Luego vuelve a ejecutar el mismo comando.</translation>
    </message>
    <message>
        <source>With --yes and without --dry-run, Gearcheck does that.</source>
        <translation>Con --yes y sin --dry-run, Gearcheck se encarga de hacerlo.</translation>
    </message>
    <message>
        <source>That is not something that wsl does.</source>
        <translation>Eso no es algo que haga wsl.</translation>
    </message>
    <message>
        <source>Use wsl status, or wsl setup SPEC.</source>
        <translation>Usa wsl status o wsl setup SPEC.</translation>
    </message>
    <message>
        <source>status: show how far WSL2 is set up. setup SPEC…: set it up, then install and test there.</source>
        <translation>status: muestra hasta dónde está configurado WSL2. setup SPEC…: lo configura, y luego instala y prueba ahí.</translation>
    </message>
    <message>
        <source>List the packages and change no environment.</source>
        <translation>Muestra los paquetes sin cambiar ningún entorno.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of environment.</source>
        <translation>«%1» no es un tipo de entorno.</translation>
    </message>
    <message>
        <source>Use --kind venv or --kind conda.</source>
        <translation>Usa --kind venv o --kind conda.</translation>
    </message>
    <message>
        <source>Search this folder for environments, now and later.</source>
        <translation>Busca entornos en esta carpeta, ahora y en adelante.</translation>
    </message>
    <message>
        <source>Add --env with its folder.</source>
        <translation>Añade --env con su carpeta.</translation>
    </message>
    <message>
        <source>Let this package be built from source.</source>
        <translation>Permite compilar este paquete desde el código fuente.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a package.</source>
        <translation>«%1» no es el nombre de un paquete.</translation>
    </message>
    <message>
        <source>The Python version for a new environment.</source>
        <translation>La versión de Python para un entorno nuevo.</translation>
    </message>
    <message>
        <source>Add another package. Repeat it for several.</source>
        <translation>Añade otro paquete. Repite la opción si hay varios.</translation>
    </message>
    <message>
        <source>Add nvcc, for building CUDA extensions.</source>
        <translation>Añade nvcc, para compilar extensiones de CUDA.</translation>
    </message>
    <message>
        <source>Use its package indexes, but run no build code.</source>
        <translation>Usa sus índices de paquetes, pero no ejecuta código de compilación.</translation>
    </message>
    <message>
        <source>“%1” is not a Python version.</source>
        <translation>«%1» no es una versión de Python.</translation>
    </message>
    <message>
        <source>Give two numbers, such as 3.12.</source>
        <translation>Indica dos números, como 3.12.</translation>
    </message>
    <message>
        <source>No framework was named.</source>
        <translation>No se indicó ningún framework.</translation>
    </message>
    <message>
        <source>Name one of: %1. Or add --project.</source>
        <translation>Indica uno de estos: %1. O añade --project.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>«%1» no es una fecha.</translation>
    </message>
    <message>
        <source>The log is in %1</source>
        <translation>El registro está en %1</translation>
    </message>
    <message>
        <source>No environment was named.</source>
        <translation>No se indicó ningún entorno.</translation>
    </message>
    <message>
        <source>This set takes its place:</source>
        <translation>Este conjunto ocupa su lugar:</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask before installing.</source>
        <translation>No hay ninguna terminal en la que preguntar antes de instalar.</translation>
    </message>
    <message>
        <source>Add --yes. It also lets the build code of %1 run.</source>
        <translation>Añade --yes. Eso también permite que se ejecute el código de compilación de %1.</translation>
    </message>
    <message>
        <source>Let the build code of %1 run?</source>
        <translation>¿Permitir que se ejecute el código de compilación de %1?</translation>
    </message>
    <message>
        <source>For that, add --trust-project-indexes.</source>
        <translation>Para eso, añade --trust-project-indexes.</translation>
    </message>
    <message>
        <source>For that, add --python %1.</source>
        <translation>Para eso, añade --python %1.</translation>
    </message>
    <message>
        <source>For that, add --allow-source %1.</source>
        <translation>Para eso, añade --allow-source %1.</translation>
    </message>
    <message>
        <source>Use gearcheck-cli wsl setup in place of install, or add --native or --cpu.</source>
        <translation>Usa gearcheck-cli wsl setup en lugar de install, o añade --native o --cpu.</translation>
    </message>
    <message>
        <source>Add --yes to install, or --dry-run to see the packages.</source>
        <translation>Añade --yes para instalar, o --dry-run para ver los paquetes.</translation>
    </message>
    <message>
        <source>Install?</source>
        <translation>¿Instalar?</translation>
    </message>
    <message>
        <source>Installed. Its Python is %1</source>
        <translation>Instalado. Su Python es %1</translation>
    </message>
    <message>
        <source>To take back Gearcheck&apos;s last change there: gearcheck-cli undo --env &quot;%1&quot;</source>
        <translation>Para deshacer el último cambio de Gearcheck ahí: gearcheck-cli undo --env &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>The lines that matter</source>
        <translation>Las líneas que importan</translation>
    </message>
    <message>
        <source>shows it</source>
        <translation>muestra la causa</translation>
    </message>
    <message>
        <source>harmless</source>
        <translation>inofensiva</translation>
    </message>
    <message>
        <source>Use a saved snapshot, or sample:NAME, instead of this computer.</source>
        <translation>Usa una instantánea guardada, o sample:NOMBRE, en lugar de este equipo.</translation>
    </message>
    <message>
        <source>Describe the driver: its version or none.</source>
        <translation>Describe el controlador: su versión o none.</translation>
    </message>
    <message>
        <source>Describe the system: windows, linux or wsl2.</source>
        <translation>Describe el sistema: windows, linux o wsl2.</translation>
    </message>
    <message>
        <source>A mirror of conda-forge.</source>
        <translation>Un servidor espejo de conda-forge.</translation>
    </message>
    <message>
        <source>A proxy in place of the system&apos;s.</source>
        <translation>Un proxy en lugar del que usa el sistema.</translation>
    </message>
    <message>
        <source>How long to wait for the NVIDIA driver.</source>
        <translation>Cuánto tiempo esperar al controlador de NVIDIA.</translation>
    </message>
    <message>
        <source>Name a .so, .dll or .pyd file that you may read.</source>
        <translation>Indica un archivo .so, .dll o .pyd que tengas permiso para leer.</translation>
    </message>
    <message>
        <source>Gearcheck cannot read the file %1</source>
        <translation>Gearcheck no puede leer el archivo %1</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a library.</source>
        <translation>%1 está dañado o no es una biblioteca.</translation>
    </message>
    <message>
        <source>If it is one, reinstall the package that it came with.</source>
        <translation>Si lo es, reinstala el paquete con el que vino.</translation>
    </message>
    <message>
        <source>The catalog of %1 stays in use.</source>
        <extracomment>%1: a date</extracomment>
        <translation>Se sigue usando el catálogo del %1.</translation>
    </message>
    <message>
        <source>Ask its publisher for a corrected one.</source>
        <translation>Pide uno corregido a quien lo publicó.</translation>
    </message>
    <message>
        <source>%1 is dated %2, which is before the catalog in use or in the future.</source>
        <extracomment>%1: a file; %2: a date</extracomment>
        <translation>%1 tiene fecha del %2, que es anterior a la del catálogo en uso o está en el futuro.</translation>
    </message>
    <message>
        <source>A catalog is fetched only over HTTPS.</source>
        <translation>Los catálogos solo se descargan por HTTPS.</translation>
    </message>
    <message>
        <source>%1: the catalog has %2, and the wheel has %3</source>
        <extracomment>%1: a field of the catalog; %2, %3: its values</extracomment>
        <translation>%1: el catálogo tiene %2, y el wheel tiene %3</translation>
    </message>
    <message>
        <source>The catalog has no such entry.</source>
        <translation>El catálogo no tiene esa entrada.</translation>
    </message>
    <message>
        <source>Name a catalog of at most 4 MB that you may read.</source>
        <translation>Indica un catálogo de 4 MB como máximo que tengas permiso para leer.</translation>
    </message>
    <message>
        <source>%1 holds no CUDA build of a framework.</source>
        <translation>%1 no contiene ninguna variante CUDA de un framework.</translation>
    </message>
    <message>
        <source>Name an environment, or a folder into which the wheels were unpacked.</source>
        <translation>Indica un entorno, o una carpeta en la que se hayan descomprimido los wheels.</translation>
    </message>
    <message>
        <source>Asking the NVIDIA driver</source>
        <translation>Consultando al controlador de NVIDIA</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Controlador</translation>
    </message>
    <message>
        <source>Its compute capability</source>
        <translation>Su capacidad de cómputo</translation>
    </message>
    <message>
        <source>Its memory in MiB</source>
        <translation>Su memoria en MiB</translation>
    </message>
    <message>
        <source>%1% of the limit, %2</source>
        <extracomment>%1: a percentage; %2: the GPU&apos;s highest possible speed</extracomment>
        <translation>%1 % del límite, %2</translation>
    </message>
    <message>
        <source>Arithmetic in GFLOP/s</source>
        <translation>Cálculo en GFLOP/s</translation>
    </message>
    <message>
        <source>Memory in GB/s</source>
        <translation>Memoria en GB/s</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>at most %1</source>
        <extracomment>%1: a number of seconds</extracomment>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Sin probar</translation>
    </message>
    <message>
        <source>To include it, test it once with --env.</source>
        <translation>Para incluirlo, pruébalo una vez con --env.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>NOT OK</source>
        <translation>MAL</translation>
    </message>
    <message>
        <source>The check at log-on needs the wizard, which is not at %1</source>
        <translation>La comprobación al iniciar sesión necesita el asistente, que no está en %1</translation>
    </message>
    <message>
        <source>Install all of Gearcheck.</source>
        <translation>Instala Gearcheck completo.</translation>
    </message>
    <message>
        <source>Running the test kernels on the %1</source>
        <translation>Ejecutando los kernels de prueba en la %1</translation>
    </message>
    <message>
        <source>Testing %1 in “%2”</source>
        <extracomment>%1: a framework or a package; %2: an environment&apos;s name
----------
%1: the project; %2: an environment&apos;s name</extracomment>
        <translation>Probando %1 en «%2»</translation>
    </message>
    <message>
        <source>Your %1 is ready, but only a test can tell about some of what is installed</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Tu %1 está lista, pero solo una prueba dirá si funciona parte de lo instalado</translation>
    </message>
    <message>
        <source>Your %1 is ready for a framework</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Tu %1 está lista para un framework</translation>
    </message>
    <message>
        <source>What is installed matches your %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Lo que está instalado es compatible con tu %1</translation>
    </message>
    <message>
        <source>Gearcheck is using its downloads just now.</source>
        <translation>Gearcheck está usando sus descargas en este momento.</translation>
    </message>
    <message>
        <source>Wait for the install to finish, then try again.</source>
        <translation>Espera a que termine la instalación y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 is damaged or was changed.</source>
        <translation>%1 está dañado o fue modificado.</translation>
    </message>
    <message>
        <source>Copy or make the bundle or mirror again.</source>
        <translation>Vuelve a copiar o a crear el lote o el servidor espejo.</translation>
    </message>
    <message>
        <source>The download of %1 is not the file that its index promised.</source>
        <translation>La descarga de %1 no es el archivo que anunciaba su índice.</translation>
    </message>
    <message>
        <source>Gearcheck discarded it. Try again; if it happens again, a proxy or mirror is changing the file, so use another network or mirror.</source>
        <translation>Gearcheck la descartó. Vuelve a intentarlo; si se repite, un proxy o un servidor espejo está alterando el archivo, así que usa otra red u otro servidor espejo.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 that was listed for it.</source>
        <extracomment>%1: a file&apos;s name; %2: a size</extracomment>
        <translation>%1 supera el tamaño indicado de %2.</translation>
    </message>
    <message>
        <source>%1 has no listed size, and is larger than %2.</source>
        <translation>%1 no tiene un tamaño indicado, y supera %2.</translation>
    </message>
    <message>
        <source>Gearcheck cannot read %1</source>
        <translation>Gearcheck no puede leer %1</translation>
    </message>
    <message>
        <source>The package source gave no usable name and checksum for %1</source>
        <translation>La fuente de paquetes no dio un nombre y una suma de verificación válidos para %1</translation>
    </message>
    <message>
        <source>Gearcheck installs only what it can verify. Use another mirror.</source>
        <translation>Gearcheck solo instala lo que puede verificar. Usa otro servidor espejo.</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>Comprobando %1</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Descargando %1</translation>
    </message>
    <message>
        <source>The name of the server for %1 could not be looked up.</source>
        <translation>No se pudo resolver el nombre del servidor de %1.</translation>
    </message>
    <message>
        <source>The proxy did not answer when Gearcheck asked it for %1</source>
        <translation>El proxy no respondió cuando Gearcheck le pidió %1</translation>
    </message>
    <message>
        <source>Check the proxy&apos;s address. If it is your company&apos;s, connect to that network first.</source>
        <translation>Comprueba la dirección del proxy. Si es el de tu empresa, conéctate primero a esa red.</translation>
    </message>
    <message>
        <source>The proxy wants a user name and password for %1</source>
        <translation>El proxy pide un nombre de usuario y una contraseña para %1</translation>
    </message>
    <message>
        <source>Enter them in Settings, or in the variables GEARCHECK_PROXY_USER and GEARCHECK_PROXY_PASSWORD. If you have, they were refused.</source>
        <translation>Escríbelos en Configuración, o en las variables GEARCHECK_PROXY_USER y GEARCHECK_PROXY_PASSWORD. Si ya lo hiciste, fueron rechazados.</translation>
    </message>
    <message>
        <source>The proxy takes only a Windows sign-in (NTLM or Kerberos) for %1, which uv and micromamba cannot give.</source>
        <translation>El proxy solo acepta un inicio de sesión de Windows (NTLM o Kerberos) para %1, y uv y micromamba no pueden darlo.</translation>
    </message>
    <message>
        <source>On another network, download the set with “gearcheck-cli bundle”. Then install that bundle here; it needs no network.</source>
        <translation>Desde otra red, descarga el conjunto con «gearcheck-cli bundle». Luego instala ese lote aquí; no necesita red.</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate for %1</source>
        <translation>Este equipo no confía en el certificado de %1</translation>
    </message>
    <message>
        <source>Check the computer&apos;s date. If your company inspects traffic, have its root certificate installed, or name its file in the variable SSL_CERT_FILE.</source>
        <translation>Comprueba la fecha del equipo. Si tu empresa inspecciona el tráfico, pide que instalen su certificado raíz, o indica su archivo en la variable SSL_CERT_FILE.</translation>
    </message>
    <message>
        <source>The proxy blocks %1</source>
        <translation>El proxy bloquea %1</translation>
    </message>
    <message>
        <source>The connection test lists the hosts that your IT department must allow.</source>
        <translation>La prueba de conexión muestra los servidores que tu departamento de TI debe permitir.</translation>
    </message>
    <message>
        <source>A web page came in place of %1</source>
        <translation>Llegó una página web en lugar de %1</translation>
    </message>
    <message>
        <source>The server wants a user name and password for %1</source>
        <translation>El servidor pide un nombre de usuario y una contraseña para %1</translation>
    </message>
    <message>
        <source>The server, or a filter on the way, refused %1</source>
        <translation>El servidor, o un filtro por el camino, rechazó %1</translation>
    </message>
    <message>
        <source>There is nothing at %1</source>
        <translation>No hay nada en %1</translation>
    </message>
    <message>
        <source>Gearcheck tried several times, but could not fetch %1</source>
        <translation>Gearcheck lo intentó varias veces, pero no pudo descargar %1</translation>
    </message>
    <message>
        <source>Try again later. What has arrived is kept.</source>
        <translation>Vuelve a intentarlo más tarde. Lo que ya llegó se conserva.</translation>
    </message>
    <message>
        <source>%1 is not a Python environment.</source>
        <translation>%1 no es un entorno de Python.</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>No existe la carpeta %1</translation>
    </message>
    <message>
        <source>Choose the folder of a venv (it holds pyvenv.cfg) or of a conda environment (it holds conda-meta).</source>
        <translation>Elige la carpeta de un venv (contiene pyvenv.cfg) o de un entorno conda (contiene conda-meta).</translation>
    </message>
    <message>
        <source>That is more than %1 of text.</source>
        <extracomment>%1: a size</extracomment>
        <translation>Eso es más de %1 de texto.</translation>
    </message>
    <message>
        <source>Give only the end of the log, with the last error.</source>
        <translation>Usa solo el final del registro, con el último error.</translation>
    </message>
    <message>
        <source>That is not text.</source>
        <translation>Eso no es texto.</translation>
    </message>
    <message>
        <source>There is no text to explain.</source>
        <translation>No hay ningún texto que explicar.</translation>
    </message>
    <message>
        <source>Paste the whole error, from the command to the last line.</source>
        <translation>Pega el error completo, desde el comando hasta la última línea.</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>Toolkit de CUDA</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>%1: a package; %2: an environment&apos;s name</extracomment>
        <translation>%1 en «%2»</translation>
    </message>
    <message>
        <source>%1: %2 is new</source>
        <extracomment>%1: what changed, such as “Driver”; %2: its value</extracomment>
        <translation>%1: ahora hay %2</translation>
    </message>
    <message>
        <source>%1: %2 is gone</source>
        <extracomment>%1: what changed, such as “Driver”; %2: its value</extracomment>
        <translation>%1: %2 ya no está</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <extracomment>%1: what changed; %2: before; %3: after</extracomment>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>still passes</source>
        <translation>sigue pasando la prueba</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>pasa la prueba</translation>
    </message>
    <message>
        <source>passes, but has slowed</source>
        <translation>pasa la prueba, pero va más lento</translation>
    </message>
    <message>
        <source>no longer works</source>
        <translation>ya no funciona</translation>
    </message>
    <message>
        <source>does not work</source>
        <translation>no funciona</translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation>no se pudo saber</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>sin probar</translation>
    </message>
    <message>
        <source>Compared with the last good state, of %1.</source>
        <extracomment>%1: a date</extracomment>
        <translation>Comparado con el último estado correcto, del %1.</translation>
    </message>
    <message>
        <source>There is no earlier good state to compare with.</source>
        <translation>No hay ningún estado correcto anterior con el que comparar.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Your driver went from %1 to %2.</source>
        <translation>Tu controlador pasó de %1 a %2.</translation>
    </message>
    <message>
        <source>A driver update is waiting for a restart.</source>
        <translation>Una actualización del controlador está pendiente de un reinicio.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>No ha cambiado nada.</translation>
    </message>
    <message>
        <source>Your driver is the same, but other things have changed.</source>
        <translation>Tu controlador es el mismo, pero han cambiado otras cosas.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1: an environment&apos;s name</extracomment>
        <translation>«%1»</translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1 ya no funciona.</numerusform>
            <numerusform>%1 ya no funcionan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 do not work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1 no funciona.</numerusform>
            <numerusform>%1 no funcionan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have slowed.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1 va más lento.</numerusform>
            <numerusform>%1 van más lentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not everything could be tested.</source>
        <translation>No se pudo probar todo.</translation>
    </message>
    <message>
        <source>Environments that pass: %1 of %2.</source>
        <extracomment>%1, %2: counts</extracomment>
        <translation>Entornos que pasan la prueba: %1 de %2.</translation>
    </message>
    <message>
        <source>There was nothing to test.</source>
        <translation>No había nada que probar.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation>No se encontró ningún problema</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Test of “%1”</source>
        <translation>Prueba de «%1»</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>Nueva comprobación</translation>
    </message>
    <message>
        <source>Arithmetic over time</source>
        <translation>Cálculo a lo largo del tiempo</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date pattern of QLocale::toString()</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>driver %1 → %2</source>
        <translation>controlador %1 → %2</translation>
    </message>
    <message>
        <source>%1 holds other things than a bundle.</source>
        <translation>%1 contiene otras cosas además de un lote.</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>Indica una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>These are built or fetched while they are installed, which needs the network: %1</source>
        <translation>Estos se compilan o se descargan al instalarlos, y para eso hace falta la red: %1</translation>
    </message>
    <message>
        <source>Leave them out of the bundle.</source>
        <translation>Déjalos fuera del lote.</translation>
    </message>
    <message>
        <source>Save this computer with “gearcheck-cli snapshot”, and make the bundle or lock again with --machine and that file. It holds paths, and so your user name.</source>
        <translation>Guarda los datos de este equipo con «gearcheck-cli snapshot» y vuelve a crear el lote o el archivo de bloqueo con --machine y ese archivo. Contiene rutas y, por tanto, tu nombre de usuario.</translation>
    </message>
    <message>
        <source>This set&apos;s %1 needs driver %2 or later, and this computer has %3.</source>
        <extracomment>%1: a framework; %2, %3: versions of the driver</extracomment>
        <translation>El %1 de este conjunto necesita el controlador %2 o posterior, y este equipo tiene el %3.</translation>
    </message>
    <message>
        <source>Update the driver, or make the bundle or lock again for this one.</source>
        <translation>Actualiza el controlador, o vuelve a crear el lote o el archivo de bloqueo para el que tienes.</translation>
    </message>
    <message>
        <source>This set&apos;s %1 is known to fail on the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>Se sabe que el %1 de este conjunto falla en la %2.</translation>
    </message>
    <message>
        <source>Downloading a bundle</source>
        <translation>Descargando un lote</translation>
    </message>
    <message>
        <source>%1 is not a whole bundle.</source>
        <translation>%1 no es un lote completo.</translation>
    </message>
    <message>
        <source>Name the folder that “gearcheck-cli bundle” made, with all of its files.</source>
        <translation>Indica la carpeta que creó «gearcheck-cli bundle», con todos sus archivos.</translation>
    </message>
    <message>
        <source>This set needs glibc %1, and this system has %2.</source>
        <translation>Este conjunto necesita glibc %1, y este sistema tiene %2.</translation>
    </message>
    <message>
        <source>Something else changed %1 after you reviewed this install.</source>
        <translation>Algo modificó %1 después de que revisaras esta instalación.</translation>
    </message>
    <message>
        <source>Review the install again.</source>
        <translation>Vuelve a revisar la instalación.</translation>
    </message>
    <message>
        <source>Making the environment</source>
        <translation>Creando el entorno</translation>
    </message>
    <message>
        <source>Installing the packages</source>
        <translation>Instalando los paquetes</translation>
    </message>
    <message>
        <source>Remove %1, with all its packages? This cannot be undone.</source>
        <translation>¿Eliminar %1 con todos sus paquetes? No se puede deshacer.</translation>
    </message>
    <message>
        <source>These packages came from elsewhere than Gearcheck&apos;s set, and go too: %1.</source>
        <translation>Estos paquetes no vienen del conjunto de Gearcheck y también se quitan: %1.</translation>
    </message>
    <message>
        <source>You have changed these files, so they stay: %1.</source>
        <translation>Has modificado estos archivos, así que se conservan: %1.</translation>
    </message>
    <message>
        <source>Your own files stay: %1.</source>
        <translation>Tus propios archivos se conservan: %1.</translation>
    </message>
    <message>
        <source>It holds no files of your own.</source>
        <translation>No contiene archivos tuyos.</translation>
    </message>
    <message>
        <source>Gearcheck did not make %1</source>
        <translation>Gearcheck no creó %1</translation>
    </message>
    <message>
        <source>Remove it with the program that made it.</source>
        <translation>Elimínalo con el programa que lo creó.</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>Eliminando %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Something else has just changed %1</source>
        <translation>Algo más acaba de modificar %1</translation>
    </message>
    <message>
        <source>Start the removal again.</source>
        <translation>Vuelve a iniciar la eliminación.</translation>
    </message>
    <message>
        <source>This set is for another operating system, so it cannot be installed here.</source>
        <translation>Este conjunto es para otro sistema operativo, así que no se puede instalar aquí.</translation>
    </message>
    <message>
        <source>Run Gearcheck on the computer that you described.</source>
        <translation>Ejecuta Gearcheck en el equipo que describiste.</translation>
    </message>
    <message>
        <source>This set takes %1 from conda-forge, so it needs a conda environment.</source>
        <translation>Este conjunto toma %1 de conda-forge, así que necesita un entorno conda.</translation>
    </message>
    <message>
        <source>Choose a new folder, and conda as its kind.</source>
        <translation>Elige una carpeta nueva, y conda como tipo.</translation>
    </message>
    <message>
        <source>Choose a new folder.</source>
        <translation>Elige una carpeta nueva.</translation>
    </message>
    <message>
        <source>This set was resolved for a conda environment.</source>
        <translation>Este conjunto se preparó para un entorno conda.</translation>
    </message>
    <message>
        <source>This set is for Python %1, and %2 has Python %3.</source>
        <extracomment>%1, %3: versions of Python; %2: an environment&apos;s folder</extracomment>
        <translation>Este conjunto es para Python %1, y %2 tiene Python %3.</translation>
    </message>
    <message>
        <source>This set would change conda&apos;s packages in %1, and was not resolved for that.</source>
        <translation>Este conjunto cambiaría los paquetes de conda en %1, y no se preparó para eso.</translation>
    </message>
    <message>
        <source>%1, removed</source>
        <extracomment>%1: a package&apos;s version</extracomment>
        <translation>%1, se quita</translation>
    </message>
    <message>
        <source>%1, from conda-forge</source>
        <translation>%1, de conda-forge</translation>
    </message>
    <message>
        <source>%1, replaces %2</source>
        <extracomment>%1: a package&apos;s new version; %2: its old version</extracomment>
        <translation>%1, reemplaza a %2</translation>
    </message>
    <message>
        <source>size not known</source>
        <translation>tamaño desconocido</translation>
    </message>
    <message>
        <source>%1 already has this set.</source>
        <extracomment>%1: an environment&apos;s folder</extracomment>
        <translation>%1 ya tiene este conjunto.</translation>
    </message>
    <message>
        <source>Changes to %1</source>
        <translation>Cambios en %1</translation>
    </message>
    <message>
        <source>A new conda environment with Python %1 in %2</source>
        <extracomment>%1: a version; %2: a folder</extracomment>
        <translation>Un entorno conda nuevo con Python %1 en %2</translation>
    </message>
    <message>
        <source>A new venv with Python %1 in %2</source>
        <translation>Un venv nuevo con Python %1 en %2</translation>
    </message>
    <message>
        <source>This needs about %1 on the disk that holds %2, which has %3 free.</source>
        <extracomment>%1, %3: sizes; %2: a folder</extracomment>
        <translation>Hacen falta unos %1 en el disco que contiene %2, y tiene %3 libres.</translation>
    </message>
    <message>
        <source>Free some space, or move Gearcheck&apos;s downloads to another disk.</source>
        <translation>Libera espacio o mueve las descargas de Gearcheck a otro disco.</translation>
    </message>
    <message>
        <source>Free some space, or choose a folder on another disk.</source>
        <translation>Libera espacio o elige una carpeta de otro disco.</translation>
    </message>
    <message>
        <source>%1 exists, and is not a lock.</source>
        <translation>%1 ya existe, y no es un archivo de bloqueo.</translation>
    </message>
    <message>
        <source>Name a new file for the lock.</source>
        <translation>Indica un nombre nuevo para el archivo de bloqueo.</translation>
    </message>
    <message>
        <source>%1 is not one of the files that the project pins by hash.</source>
        <translation>%1 no es uno de los archivos que el proyecto fija por hash.</translation>
    </message>
    <message>
        <source>The package may have been tampered with. Check its source, and correct the project&apos;s hashes only if you trust it.</source>
        <translation>Puede que el paquete haya sido manipulado. Comprueba su origen, y corrige los hashes del proyecto solo si confías en él.</translation>
    </message>
    <message>
        <source>The “%1” was sold with different chips.</source>
        <translation>La «%1» se vendió con distintos chips.</translation>
    </message>
    <message>
        <source>Give its compute capability instead: one of %1.</source>
        <translation>Indica en su lugar su capacidad de cómputo, una de estas: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a system that Gearcheck knows.</source>
        <translation>«%1» no es un sistema que Gearcheck conozca.</translation>
    </message>
    <message>
        <source>Use windows, linux or wsl2.</source>
        <translation>Usa windows, linux o wsl2.</translation>
    </message>
    <message>
        <source>“%1” is not an NVIDIA driver version.</source>
        <translation>«%1» no es una versión del controlador de NVIDIA.</translation>
    </message>
    <message>
        <source>Give the number that NVIDIA shows, such as 581.57, or “none”.</source>
        <translation>Indica el número que muestra NVIDIA, como 581.57, o «none».</translation>
    </message>
    <message>
        <source>%1, on Python %2</source>
        <translation>%1, con Python %2</translation>
    </message>
    <message>
        <source>This is for the Linux inside WSL2.</source>
        <translation>Esto es para el Linux de WSL2.</translation>
    </message>
    <message>
        <source>Installed by hand, it may need the folders under site-packages/nvidia on the library path.</source>
        <translation>Si se instala a mano, puede necesitar las carpetas de site-packages/nvidia en la ruta de bibliotecas.</translation>
    </message>
    <message>
        <source>pip takes today&apos;s packages. For those of the date, use uv with --exclude-newer %1.</source>
        <translation>pip toma los paquetes de hoy. Para obtener los de esa fecha, usa uv con --exclude-newer %1.</translation>
    </message>
    <message>
        <source>The project&apos;s constraints are not included.</source>
        <translation>No se incluyen las restricciones del proyecto.</translation>
    </message>
    <message>
        <source>Once one package has a hash, pip wants one for every package. uv checks those that are given.</source>
        <translation>En cuanto un paquete tiene un hash, pip exige uno para cada paquete. uv comprueba los que se indican.</translation>
    </message>
    <message>
        <source>A command cannot hold the project&apos;s hashes. The requirements format does.</source>
        <translation>Un comando no puede incluir los hashes del proyecto. El formato requirements sí los incluye.</translation>
    </message>
    <message>
        <source>No index is searched until you agree to this source: %1</source>
        <translation>No se busca en ningún índice hasta que aceptes esta fuente: %1</translation>
    </message>
    <message>
        <source>Left out until you agree: %1, line %2</source>
        <extracomment>%1: a file; %2: a line number</extracomment>
        <translation>Se omite hasta que lo aceptes: %1, línea %2</translation>
    </message>
    <message>
        <source>Afterwards:</source>
        <translation>Después:</translation>
    </message>
    <message>
        <source>It also needs these from conda-forge: %1</source>
        <translation>También necesita estos de conda-forge: %1</translation>
    </message>
    <message>
        <source>“%1” is not a format to export.</source>
        <translation>«%1» no es un formato de exportación.</translation>
    </message>
    <message>
        <source>Name one of: %1. A version may follow, as in torch==2.7.1.</source>
        <translation>Indica uno de estos: %1. Puede seguirle una versión, como en torch==2.7.1.</translation>
    </message>
    <message>
        <source>“%1” is not a framework with a version.</source>
        <translation>«%1» no es un framework con una versión.</translation>
    </message>
    <message>
        <source>“%1” is not a framework that Gearcheck can set up.</source>
        <translation>«%1» no es un framework que Gearcheck pueda configurar.</translation>
    </message>
    <message>
        <source>“%1” is not a package requirement.</source>
        <translation>«%1» no es un requisito de paquete.</translation>
    </message>
    <message>
        <source>Give a name and perhaps a version, as in pillow&gt;=10.</source>
        <translation>Indica un nombre y, si quieres, una versión, como en pillow&gt;=10.</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>se mantiene</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>se cambia</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>se omite</translation>
    </message>
    <message>
        <source>needs consent</source>
        <translation>necesita tu permiso</translation>
    </message>
    <message>
        <source>%1 for CUDA %2</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>%1 para CUDA %2</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Packages without a framework</source>
        <translation>Paquetes sin framework</translation>
    </message>
    <message>
        <source>%1, in WSL2</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1, en WSL2</translation>
    </message>
    <message>
        <source>%1, line %2: another line has different hashes for %3.</source>
        <extracomment>%1: a file; %2: a line number; %3: a package</extracomment>
        <translation>%1, línea %2: otra línea tiene hashes distintos para %3.</translation>
    </message>
    <message>
        <source>Name one file as the project, or correct the lines in a copy.</source>
        <translation>Indica un solo archivo como proyecto, o corrige las líneas en una copia.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>El disco que contiene %1 está lleno.</translation>
    </message>
    <message>
        <source>Gearcheck cannot write to %1</source>
        <translation>Gearcheck no puede escribir en %1</translation>
    </message>
    <message>
        <source>Choose a folder that you may change, such as one in your home folder.</source>
        <translation>Elige una carpeta que puedas modificar, por ejemplo dentro de tu carpeta personal.</translation>
    </message>
    <message>
        <source>Another program is using %1</source>
        <translation>Otro programa está usando %1</translation>
    </message>
    <message>
        <source>Close the Python programs and notebooks that use it, then try again. If none does, a virus scanner may be checking its files; wait a few minutes.</source>
        <translation>Cierra los programas de Python y los notebooks que lo usan y vuelve a intentarlo. Si ninguno lo usa, puede que un antivirus esté revisando sus archivos; espera unos minutos.</translation>
    </message>
    <message>
        <source>Check that the file exists, that you may read it, and that it is under %1.</source>
        <translation>Comprueba que el archivo existe, que tienes permiso para leerlo y que ocupa menos de %1.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Gearcheck.</source>
        <translation>%1 fue escrito por un Gearcheck más reciente.</translation>
    </message>
    <message>
        <source>Update Gearcheck to open it.</source>
        <translation>Actualiza Gearcheck para abrirlo.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the kind of file that Gearcheck expects.</source>
        <translation>%1 está dañado o no es el tipo de archivo que Gearcheck espera.</translation>
    </message>
    <message>
        <source>Correct the file, or delete it and save it again with Gearcheck.</source>
        <translation>Corrige el archivo, o elimínalo y vuelve a guardarlo con Gearcheck.</translation>
    </message>
    <message>
        <source>Explained by Gearcheck %1.</source>
        <translation>Explicado por Gearcheck %1.</translation>
    </message>
    <message>
        <source>being asked</source>
        <translation>consultando</translation>
    </message>
    <message>
        <source>and %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>y %1</translation>
    </message>
    <message>
        <source>needs a newer driver</source>
        <translation>necesita un controlador más reciente</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>no se encontró</translation>
    </message>
    <message>
        <source>too old</source>
        <translation>demasiado antiguo</translation>
    </message>
    <message>
        <source>another copy wins</source>
        <translation>otra copia tiene prioridad</translation>
    </message>
    <message>
        <source>ptxas is too old</source>
        <translation>ptxas es demasiado antiguo</translation>
    </message>
    <message>
        <source>known to be broken</source>
        <translation>defecto conocido</translation>
    </message>
    <message>
        <source>CUDA libraries</source>
        <translation>Bibliotecas de CUDA</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>solo CPU</translation>
    </message>
    <message>
        <source>needs capability %1</source>
        <extracomment>%1: a compute capability, such as 8.6</extracomment>
        <translation>necesita capacidad %1</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>no hace falta</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>Framework</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>sin instalar</translation>
    </message>
    <message>
        <source>%1 %2 needs %3, and would get %4.</source>
        <extracomment>%1: a package; %2: its version; %3: a requirement; %4: a version</extracomment>
        <translation>%1 %2 necesita %3, y recibiría %4.</translation>
    </message>
    <message>
        <source>%1 %2 needs %3, which would be removed.</source>
        <translation>%1 %2 necesita %3, que se eliminaría.</translation>
    </message>
    <message>
        <source>This change would break %1, so Gearcheck has changed nothing.</source>
        <translation>Este cambio haría fallar %1, así que Gearcheck no ha cambiado nada.</translation>
    </message>
    <message>
        <source>Choose a new environment, or first upgrade or uninstall those packages.</source>
        <translation>Elige un entorno nuevo, o actualiza o desinstala antes esos paquetes.</translation>
    </message>
    <message>
        <source>This change cannot keep %1, which did not come from your package index. A package of that name there may be other software.</source>
        <translation>Este cambio no puede conservar %1, cuyo origen no es tu índice de paquetes. Un paquete con ese nombre en el índice puede ser otro software.</translation>
    </message>
    <message>
        <source>Choose a new environment, or first update or uninstall it yourself.</source>
        <translation>Elige un entorno nuevo, o actualízalo o desinstálalo antes por tu cuenta.</translation>
    </message>
    <message>
        <source>conda would remove %1 with this change, and your package index has no such release to put in its place.</source>
        <translation>conda eliminaría %1 con este cambio, y tu índice de paquetes no tiene esa versión para poner en su lugar.</translation>
    </message>
    <message>
        <source>Choose a new environment, or first remove those packages with conda.</source>
        <translation>Elige un entorno nuevo, o elimina antes esos paquetes con conda.</translation>
    </message>
    <message>
        <source>Choose Python %1, for which all of the packages have wheels.</source>
        <translation>Elige Python %1, para el que todos los paquetes tienen wheels.</translation>
    </message>
    <message>
        <source>The project takes packages from %1. Without that source, their names would be looked up on another index, where they may be other software.</source>
        <translation>El proyecto toma paquetes de %1. Sin esa fuente, sus nombres se buscarían en otro índice, donde pueden ser otro software.</translation>
    </message>
    <message>
        <source>If you trust it, agree to the project&apos;s sources.</source>
        <translation>Si confías en ella, acepta las fuentes del proyecto.</translation>
    </message>
    <message>
        <source>Working out the packages</source>
        <translation>Determinando los paquetes</translation>
    </message>
    <message>
        <source>Choose a new folder, and Gearcheck makes an environment there.</source>
        <translation>Elige una carpeta nueva y Gearcheck creará un entorno en ella.</translation>
    </message>
    <message>
        <source>%1 is not a Python environment, and it is not an empty folder.</source>
        <translation>%1 no es un entorno de Python ni una carpeta vacía.</translation>
    </message>
    <message>
        <source>%1 is a Python&apos;s own folder or conda&apos;s base environment, which Gearcheck never changes.</source>
        <translation>%1 es la carpeta propia de un Python o el entorno base de conda, y Gearcheck nunca los modifica.</translation>
    </message>
    <message>
        <source>The environment %1 has no working Python.</source>
        <translation>El entorno %1 no tiene un Python que funcione.</translation>
    </message>
    <message>
        <source>%1 is already an environment of the other kind.</source>
        <translation>%1 ya es un entorno del otro tipo.</translation>
    </message>
    <message>
        <source>An environment cannot be activated if its path holds “%1”.</source>
        <translation>Un entorno no se puede activar si su ruta contiene «%1».</translation>
    </message>
    <message>
        <source>Choose a folder without that character.</source>
        <translation>Elige una carpeta sin ese carácter.</translation>
    </message>
    <message>
        <source>The path %1 is too long for the files that go into it.</source>
        <translation>La ruta %1 es demasiado larga para los archivos que irán dentro.</translation>
    </message>
    <message>
        <source>Choose a folder whose path has at most %1 characters, or turn on long paths in Windows.</source>
        <translation>Elige una carpeta cuya ruta tenga como máximo %1 caracteres, o activa las rutas largas en Windows.</translation>
    </message>
    <message>
        <source>No folder was named for the environment.</source>
        <translation>No se indicó ninguna carpeta para el entorno.</translation>
    </message>
    <message>
        <source>Name a new folder or an existing environment.</source>
        <translation>Indica una carpeta nueva o un entorno existente.</translation>
    </message>
    <message>
        <source>%1 is in WSL.</source>
        <translation>%1 está en WSL.</translation>
    </message>
    <message>
        <source>Install into it with gearcheck-cli wsl setup.</source>
        <translation>Instala ahí con gearcheck-cli wsl setup.</translation>
    </message>
    <message>
        <source>%1 is already an environment.</source>
        <translation>%1 ya es un entorno.</translation>
    </message>
    <message>
        <source>Name a new folder, or choose to use an environment that you already have.</source>
        <translation>Indica una carpeta nueva, o elige usar un entorno que ya tengas.</translation>
    </message>
    <message>
        <source>That is not a time limit for the driver.</source>
        <translation>Eso no es un límite de tiempo válido para el controlador.</translation>
    </message>
    <message>
        <source>Give a number of seconds from 1 to 3600.</source>
        <translation>Indica un número de segundos entre 1 y 3600.</translation>
    </message>
    <message>
        <source>Gearcheck found no terminal program to open.</source>
        <translation>Gearcheck no encontró ninguna terminal que abrir.</translation>
    </message>
    <message>
        <source>Open one yourself, and start Python there as %1</source>
        <translation>Abre una tú e inicia Python en ella con %1</translation>
    </message>
    <message>
        <source>VS Code did not start.</source>
        <translation>VS Code no se ha iniciado.</translation>
    </message>
    <message>
        <source>Start it yourself, and open %1</source>
        <translation>Inícialo tú y abre %1</translation>
    </message>
    <message>
        <source>Jupyter needs the package %1 in “%2”.</source>
        <extracomment>%1: a package; %2: an environment&apos;s name</extracomment>
        <translation>Jupyter necesita el paquete %1 en «%2».</translation>
    </message>
    <message>
        <source>Add it with: gearcheck-cli install --with %1 --env &quot;%2&quot;</source>
        <translation>Añádelo con: gearcheck-cli install --with %1 --env &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 has Python %2, not %3.</source>
        <extracomment>%1: an environment&apos;s folder; %2, %3: versions of Python</extracomment>
        <translation>%1 tiene Python %2, no %3.</translation>
    </message>
    <message>
        <source>Leave out the Python version, or choose a new folder.</source>
        <translation>Omite la versión de Python o elige una carpeta nueva.</translation>
    </message>
    <message>
        <source>%1 has no wheel, so its build code would run.</source>
        <translation>%1 no tiene wheel, así que se ejecutaría su código de compilación.</translation>
    </message>
    <message>
        <source>Let it be built from source only if you trust it.</source>
        <translation>Permite compilarlo desde el código fuente solo si confías en él.</translation>
    </message>
    <message>
        <source>%1 is in another Linux than %2.</source>
        <extracomment>%1: a folder; %2: a WSL distribution</extracomment>
        <translation>%1 está en un Linux distinto de %2.</translation>
    </message>
    <message>
        <source>Choose that Linux, or a folder in this one.</source>
        <translation>Elige ese Linux, o una carpeta de este.</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>To %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Hacia %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>Its limit</source>
        <translation>Su límite</translation>
    </message>
    <message>
        <source>Limit of %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Límite de %1</translation>
    </message>
    <message>
        <source>%1: speed by matrix size</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1: velocidad según el tamaño de la matriz</translation>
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
        <translation>%1, más es mejor</translation>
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
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Memory speed</source>
        <translation>Velocidad de memoria</translation>
    </message>
    <message>
        <source>Transfer speed</source>
        <translation>Velocidad de transferencia</translation>
    </message>
    <message>
        <source>%1: arithmetic</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1: cálculo</translation>
    </message>
    <message>
        <source>Test kernel, straight through the driver</source>
        <translation>Kernel de prueba, directamente con el controlador</translation>
    </message>
    <message>
        <source>matrix product</source>
        <translation>producto de matrices</translation>
    </message>
    <message>
        <source>convolution</source>
        <translation>convolución</translation>
    </message>
    <message>
        <source>compiled kernel</source>
        <translation>kernel compilado</translation>
    </message>
    <message>
        <source>one training step</source>
        <translation>un paso de entrenamiento</translation>
    </message>
    <message>
        <source>without activation, as Jupyter and editors start it</source>
        <translation>sin activar, como lo inician Jupyter y los editores</translation>
    </message>
    <message>
        <source>with help that your programs may not give</source>
        <translation>con una ayuda que tus programas quizá no den</translation>
    </message>
    <message>
        <source>correct on %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>correcto en %1</translation>
    </message>
    <message>
        <source>correct on %1, cuDNN %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a version</extracomment>
        <translation>correcto en %1, cuDNN %2</translation>
    </message>
    <message>
        <source>failed on %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>falló en %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>The test found a problem</source>
        <translation>La prueba encontró un problema</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether it works</source>
        <translation>Gearcheck no pudo saber si funciona</translation>
    </message>
    <message>
        <source>There was nothing to test</source>
        <translation>No había nada que probar</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read.</source>
        <translation>No se puede leer la configuración de %1.</translation>
    </message>
    <message>
        <source>Correct line %1 there.</source>
        <translation>Corrige ahí la línea %1.</translation>
    </message>
    <message>
        <source>Check that you may read the file.</source>
        <translation>Comprueba que tienes permiso para leer el archivo.</translation>
    </message>
    <message>
        <source>Correct it. In a password, write / as %2F, ? as %3F and # as %23.</source>
        <extracomment>%2F, %3F and %23 are not placeholders. Keep them</extracomment>
        <translation>Corrige la dirección. En una contraseña, escribe / como %2F, ? como %3F y # como %23.</translation>
    </message>
    <message>
        <source>The package source %1 needs the variable %2, which is not set.</source>
        <translation>La fuente de paquetes %1 necesita la variable %2, que no está definida.</translation>
    </message>
    <message>
        <source>Set it, and start Gearcheck from there.</source>
        <translation>Defínela e inicia Gearcheck desde ahí.</translation>
    </message>
    <message>
        <source>Give it as host:port, without a user name or password.</source>
        <translation>Indícala como servidor:puerto, sin nombre de usuario ni contraseña.</translation>
    </message>
    <message>
        <source>%1, its files</source>
        <translation>%1, sus archivos</translation>
    </message>
    <message>
        <source>reached directly</source>
        <translation>conexión directa</translation>
    </message>
    <message>
        <source>reached through %1</source>
        <translation>conexión a través de %1</translation>
    </message>
    <message>
        <source>Gearcheck reaches %1, but %2, which it installs with, does not.</source>
        <extracomment>%1: a URL; %2: a program, such as uv</extracomment>
        <translation>Gearcheck llega a %1, pero %2, que usa para instalar, no.</translation>
    </message>
    <message>
        <source>Ask whether a firewall or a scanner blocks that program.</source>
        <translation>Pregunta si un cortafuegos o un antivirus bloquea ese programa.</translation>
    </message>
    <message>
        <source>An install needs these hosts: %1.</source>
        <translation>Una instalación necesita estos servidores: %1.</translation>
    </message>
    <message>
        <source>An index may keep its files on another host, which shows once the index answers; test again then.</source>
        <translation>Un índice puede guardar sus archivos en otro servidor, lo que solo se ve cuando el índice responde; repite la prueba entonces.</translation>
    </message>
    <message>
        <source>Testing the connection</source>
        <translation>Probando la conexión</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index</source>
        <translation>Índice propio de PyTorch</translation>
    </message>
    <message>
        <source>A program that comes with Gearcheck did not start.</source>
        <translation>Un programa que viene con Gearcheck no se inició.</translation>
    </message>
    <message>
        <source>A virus scanner may have removed it. Reinstall Gearcheck.</source>
        <translation>Puede que un antivirus lo haya eliminado. Reinstala Gearcheck.</translation>
    </message>
    <message>
        <source>The disk ran out of space.</source>
        <translation>El disco se quedó sin espacio.</translation>
    </message>
    <message>
        <source>The path %1 is too long for Windows.</source>
        <translation>La ruta %1 es demasiado larga para Windows.</translation>
    </message>
    <message>
        <source>Choose a folder with a shorter path.</source>
        <translation>Elige una carpeta con una ruta más corta.</translation>
    </message>
    <message>
        <source>%1 has no wheel for this Python and system.</source>
        <translation>%1 no tiene wheel para este Python y este sistema.</translation>
    </message>
    <message>
        <source>Try an older Python, or let it be built from source, which runs its code and may need a compiler.</source>
        <translation>Prueba con un Python anterior, o deja que se compile desde el código fuente, lo que ejecuta su código y puede requerir un compilador.</translation>
    </message>
    <message>
        <source>A package could not be built from source.</source>
        <translation>No se pudo compilar un paquete desde el código fuente.</translation>
    </message>
    <message>
        <source>The package sources have no set of packages that fits this request.</source>
        <translation>Las fuentes de paquetes no tienen ningún conjunto que cumpla esta petición.</translation>
    </message>
    <message>
        <source>The details name the package. Try a new environment, another version or another mirror.</source>
        <translation>Los detalles indican el paquete. Prueba con un entorno nuevo, otra versión u otro servidor espejo.</translation>
    </message>
    <message>
        <source>%1 is damaged and cannot be unpacked.</source>
        <translation>El archivo %1 está dañado y no se puede descomprimir.</translation>
    </message>
    <message>
        <source>Gearcheck discarded it. Try again; if it happens again, the source has a damaged copy.</source>
        <translation>Gearcheck lo descartó. Vuelve a intentarlo; si se repite, la fuente tiene una copia dañada.</translation>
    </message>
    <message>
        <source>A running program is using files in %1</source>
        <translation>Un programa en ejecución está usando archivos de %1</translation>
    </message>
    <message>
        <source>Close the Python programs and notebooks that use it, then try again.</source>
        <translation>Cierra los programas de Python y los notebooks que lo usan y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>pip, uv or conda is changing %1</source>
        <translation>pip, uv o conda está modificando %1</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>Espera a que termine y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Another Gearcheck is changing %1</source>
        <translation>Otro Gearcheck está modificando %1</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and Gearcheck changes nothing outside the environment.</source>
        <extracomment>%1, %2: paths</extracomment>
        <translation>%1 es un enlace a %2, y Gearcheck no cambia nada fuera del entorno.</translation>
    </message>
    <message>
        <source>Remove the link or put a copy of the folder in its place, or choose a new environment.</source>
        <translation>Quita el enlace o pon en su lugar una copia de la carpeta, o elige un entorno nuevo.</translation>
    </message>
    <message>
        <source>Gearcheck cannot put %1 back, so it has left it as it is.</source>
        <translation>Gearcheck no puede restaurar %1, así que lo ha dejado como está.</translation>
    </message>
    <message>
        <source>Links or files now stand where it had folders. Put those folders back first.</source>
        <translation>Ahora hay enlaces o archivos donde tenía carpetas. Restaura antes esas carpetas.</translation>
    </message>
    <message>
        <source>Files that it saved in %1 are gone or changed. Restore that folder, or install the versions that you want.</source>
        <translation>Hay archivos que guardó en %1 que ya no están o han cambiado. Restaura esa carpeta, o instala las versiones que quieras.</translation>
    </message>
    <message>
        <source>It has moved away from the disk that holds %1. Move it back first.</source>
        <translation>Se ha movido fuera del disco que contiene %1. Devuélvelo antes a su sitio.</translation>
    </message>
    <message>
        <source>Gearcheck could not yet put everything back in %1</source>
        <translation>Gearcheck aún no ha podido dejar todo como estaba en %1</translation>
    </message>
    <message>
        <source>The environment may not work until then. Its old files are kept in %1. Clear what the details name, and start Gearcheck again.</source>
        <translation>Puede que el entorno no funcione hasta entonces. Sus archivos antiguos se conservan en %1. Resuelve lo que indican los detalles y vuelve a iniciar Gearcheck.</translation>
    </message>
    <message>
        <source>A change of %1 was cut off, and something else has changed it since.</source>
        <translation>Un cambio en %1 se interrumpió, y algo más lo ha modificado desde entonces.</translation>
    </message>
    <message>
        <source>Undo that change; Gearcheck first says what would be lost.</source>
        <translation>Deshaz ese cambio; Gearcheck te dirá antes qué se perdería.</translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation>Dejando todo como estaba</translation>
    </message>
    <message>
        <source>There is no change of %1 to undo.</source>
        <translation>No hay ningún cambio que deshacer en %1.</translation>
    </message>
    <message>
        <source>Remove the environment %1, which Gearcheck made?</source>
        <translation>¿Eliminar el entorno %1, que creó Gearcheck?</translation>
    </message>
    <message>
        <source>Put %1 back as it was before its last change?</source>
        <translation>¿Dejar %1 como estaba antes de su último cambio?</translation>
    </message>
    <message>
        <source>That change, on %1, installed %2.</source>
        <extracomment>%1: a date and time; %2: what was installed</extracomment>
        <translation>Ese cambio, del %1, instaló %2.</translation>
    </message>
    <message>
        <source>These go: %1.</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>Se quitan: %1.</translation>
    </message>
    <message>
        <source>These come back: %1.</source>
        <translation>Vuelven: %1.</translation>
    </message>
    <message>
        <source>Something else has installed these since, and they would be lost: %1.</source>
        <translation>Algo más instaló estos después, y se perderían: %1.</translation>
    </message>
    <message>
        <source>These files have been changed since, and those changes would be lost: %1.</source>
        <translation>Estos archivos se modificaron después, y esos cambios se perderían: %1.</translation>
    </message>
    <message>
        <source>Something else has installed these since. They stay, but may stop working: %1.</source>
        <translation>Algo más instaló estos después. Se quedan, pero pueden dejar de funcionar: %1.</translation>
    </message>
    <message>
        <source>Files that you saved there yourself are kept.</source>
        <translation>Los archivos que guardaste tú ahí se conservan.</translation>
    </message>
    <message>
        <source>Start the undo again.</source>
        <translation>Vuelve a pedir que se deshaga el cambio.</translation>
    </message>
    <message>
        <source>Gearcheck could not reach %1</source>
        <translation>Gearcheck no pudo conectar con %1</translation>
    </message>
    <message>
        <source>Something went wrong that Gearcheck does not recognise.</source>
        <translation>Ocurrió un fallo que Gearcheck no reconoce.</translation>
    </message>
    <message>
        <source>Try again. If it happens again, send the details to Gearcheck&apos;s maintainers.</source>
        <translation>Vuelve a intentarlo. Si se repite, envía los detalles a los responsables de Gearcheck.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1, %2: sizes</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2, %3/s, about %4 left</source>
        <extracomment>%1, %2, %3: sizes; %4: a duration</extracomment>
        <translation>%1 de %2, %3/s, quedan aprox. %4</translation>
    </message>
    <message>
        <source>Explorer shows your Linux files at %1.</source>
        <translation>El Explorador de archivos muestra tus archivos de Linux en %1.</translation>
    </message>
    <message>
        <source>This Linux does not mount Windows&apos; drives.</source>
        <translation>Este Linux no monta las unidades de Windows.</translation>
    </message>
    <message>
        <source>In Linux, your drive C: is %1; files in your Linux home are faster.</source>
        <translation>En Linux, tu unidad C: es %1; los archivos de tu carpeta personal de Linux se leen más rápido.</translation>
    </message>
    <message>
        <source>This copy of Gearcheck lacks its Linux tools.</source>
        <translation>A esta copia de Gearcheck le faltan sus herramientas de Linux.</translation>
    </message>
    <message>
        <source>Reinstall Gearcheck.</source>
        <translation>Reinstala Gearcheck.</translation>
    </message>
    <message>
        <source>Copying Gearcheck&apos;s tools into %1</source>
        <translation>Copiando las herramientas de Gearcheck en %1</translation>
    </message>
    <message>
        <source>Starting %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>Iniciando %1</translation>
    </message>
    <message>
        <source>WSL has no Linux named “%1”.</source>
        <translation>WSL no tiene ningún Linux llamado «%1».</translation>
    </message>
    <message>
        <source>This Windows may run WSL2</source>
        <translation>Este Windows puede ejecutar WSL2</translation>
    </message>
    <message>
        <source>Virtualization is on</source>
        <translation>La virtualización está activada</translation>
    </message>
    <message>
        <source>WSL is turned on and up to date</source>
        <translation>WSL está activado y al día</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 está añadido</translation>
    </message>
    <message>
        <source>You have an account there</source>
        <translation>Tienes una cuenta ahí</translation>
    </message>
    <message>
        <source>Turn on WSL</source>
        <translation>Activar WSL</translation>
    </message>
    <message>
        <source>Update WSL</source>
        <translation>Actualizar WSL</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>A button. %1: a WSL distribution</extracomment>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <extracomment>A button. %1: a WSL distribution</extracomment>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Install this package even if it does not fit.</source>
        <translation>Instala este paquete aunque no encaje.</translation>
    </message>
    <message>
        <source>Give its name without a version.</source>
        <translation>Indica su nombre sin versión.</translation>
    </message>
    <message>
        <source>Nothing was installed. Gearcheck is looking for other releases.</source>
        <translation>No se instaló nada. Gearcheck está buscando otras versiones.</translation>
    </message>
    <message>
        <source>To install it all the same, add --accept %1.</source>
        <translation>Para instalarlo de todos modos, añade --accept %1.</translation>
    </message>
    <message>
        <source>Checking the unpacked files</source>
        <translation>Comprobando los archivos desempaquetados</translation>
    </message>
    <message>
        <source>Something that it needs is made for Linux only. Set it up in WSL2.</source>
        <translation>Algo que necesita solo existe para Linux. Instálalo en WSL2.</translation>
    </message>
    <message>
        <source>No releases of %1 and %2 that run here fit together.</source>
        <extracomment>%1: one or more packages; %2: another package</extracomment>
        <translation>No hay versiones de %1 y %2 que funcionen aquí y encajen entre sí.</translation>
    </message>
    <message>
        <source>Leave out the versions, or give each its own environment.</source>
        <translation>Omite las versiones, o da a cada uno su propio entorno.</translation>
    </message>
    <message>
        <source>One of the frameworks could also run on the CPU.</source>
        <translation>Uno de los frameworks también podría ejecutarse en la CPU.</translation>
    </message>
    <message>
        <source>No other release fits.</source>
        <translation>Ninguna otra versión encaja.</translation>
    </message>
    <message>
        <source>a short computation</source>
        <translation>un cálculo breve</translation>
    </message>
    <message>
        <source>Trying Python %1</source>
        <translation>Probando Python %1</translation>
    </message>
    <message>
        <source>Take this third party&apos;s wheels in place of a build.</source>
        <translation>Usa los wheels de este tercero en lugar de compilar.</translation>
    </message>
    <message>
        <source>“%1” is not a builder that Gearcheck knows.</source>
        <translation>«%1» no es un proveedor de wheels que Gearcheck conozca.</translation>
    </message>
    <message>
        <source>For that, add --allow-source %1, or --trust-project.</source>
        <translation>Para ello, añade --allow-source %1, o --trust-project.</translation>
    </message>
    <message>
        <source>%1, a third party, should have ready wheels of %2. If you trust it, add --allow-builder %3.</source>
        <extracomment>%1: a builder of wheels; %2: packages; %3: the builder&apos;s name on the command line</extracomment>
        <translation>%1, un tercero, debería tener wheels ya compilados de %2. Si confías en él, añade --allow-builder %3.</translation>
    </message>
    <message>
        <source>Add --nvcc, and Gearcheck supplies the compiler.</source>
        <translation>Añade --nvcc, y Gearcheck aporta el compilador.</translation>
    </message>
    <message>
        <source>Afterwards run the same command again. For WSL2, put wsl setup in place of install.</source>
        <translation>Después vuelve a ejecutar el mismo comando. Para WSL2, pon wsl setup en lugar de install.</translation>
    </message>
    <message>
        <source>A mirror of the pages that have compiled packages&apos; wheels.</source>
        <translation>Un servidor espejo de las páginas que tienen los wheels de los paquetes compilados.</translation>
    </message>
    <message>
        <source>the packages from folders and URLs</source>
        <translation>los paquetes de carpetas y URL</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>Compilando %1</translation>
    </message>
    <message>
        <source>Building %1, %2 min so far</source>
        <translation>Compilando %1, %2 min hasta ahora</translation>
    </message>
    <message>
        <source>The build&apos;s log is %1</source>
        <translation>El registro de la compilación está en %1</translation>
    </message>
    <message>
        <source>%1 could not be built.</source>
        <translation>No se pudo compilar %1.</translation>
    </message>
    <message>
        <source>The details have the first errors. Another release of it may build.</source>
        <translation>En los detalles están los primeros errores. Puede que otra versión sí compile.</translation>
    </message>
    <message>
        <source>Working out the compiler</source>
        <translation>Determinando el compilador</translation>
    </message>
    <message>
        <source>Unpacking the compiler</source>
        <translation>Descomprimiendo el compilador</translation>
    </message>
    <message>
        <source>Gearcheck found no wheel of %1 for this set, and no source that it can build.</source>
        <translation>Gearcheck no encontró ningún wheel de %1 para este conjunto, ni código fuente que pueda compilar.</translation>
    </message>
    <message>
        <source>Leave out the versions, or follow its makers&apos; instructions.</source>
        <translation>Omite las versiones, o sigue las instrucciones de sus autores.</translation>
    </message>
    <message>
        <source>Reading the source of %1</source>
        <translation>Leyendo el código fuente de %1</translation>
    </message>
    <message>
        <source>Pure Python, which needs no compiler: %1.</source>
        <translation>Python puro, que no necesita compilador: %1.</translation>
    </message>
    <message>
        <source>With code that has to be compiled: %1.</source>
        <translation>Con código que hay que compilar: %1.</translation>
    </message>
    <message>
        <source>Gearcheck can build from source, which runs the authors&apos; code.</source>
        <translation>Gearcheck puede compilar desde el código fuente, lo que ejecuta el código de los autores.</translation>
    </message>
    <message>
        <source>These have no wheel for this Python and system: %1.</source>
        <translation>Estos no tienen wheel para este Python y este sistema: %1.</translation>
    </message>
    <message>
        <source>What was built also needs %1, which the list does not have.</source>
        <translation>Lo que se compiló también necesita %1, que no está en la lista.</translation>
    </message>
    <message>
        <source>Add that to your packages.</source>
        <translation>Añádelo a tus paquetes.</translation>
    </message>
    <message>
        <source>To build %1 for the GPU, set %2 to: %3</source>
        <extracomment>%1: a package; %2: an environment variable</extracomment>
        <translation>Para compilar %1 para la GPU, asigna a %2 el valor: %3</translation>
    </message>
    <message>
        <source>Set up a project: a folder, zip, git URL or list of packages.</source>
        <translation>Configura un proyecto: una carpeta, un zip, una URL de git o una lista de paquetes.</translation>
    </message>
    <message>
        <source>Where a zip is unpacked or a git URL is cloned.</source>
        <translation>Dónde se descomprime un zip o se clona una URL de git.</translation>
    </message>
    <message>
        <source>Add one of its optional groups. Repeat it for several.</source>
        <translation>Añade uno de sus grupos opcionales. Repítelo para varios.</translation>
    </message>
    <message>
        <source>Use its package sources, and build, install and import its code.</source>
        <translation>Usa sus fuentes de paquetes, y compila, instala e importa su código.</translation>
    </message>
    <message>
        <source>Take packages as they were on a date. “project” and “today” are dates too.</source>
        <translation>Toma los paquetes como estaban en una fecha, «project» o «today».</translation>
    </message>
    <message>
        <source>--extra and --project-dir are for a project.</source>
        <translation>--extra y --project-dir son para un proyecto.</translation>
    </message>
    <message>
        <source>Add --project. For another package, use --with.</source>
        <translation>Añade --project. Para otro paquete, usa --with.</translation>
    </message>
    <message>
        <source>Give one such as 2021-07-31, “today”, or “project” together with --project.</source>
        <translation>Indica una como 2021-07-31, «today», o «project» junto con --project.</translation>
    </message>
    <message>
        <source>To use it:</source>
        <translation>Para usarlo:</translation>
    </message>
    <message>
        <source>To start it:</source>
        <translation>Para iniciarlo:</translation>
    </message>
    <message>
        <source>First take the same packages out of [dependencies], where torch is called pytorch.</source>
        <translation>Quita primero los mismos paquetes de [dependencies], donde torch se llama pytorch.</translation>
    </message>
    <message>
        <source>A tool manages “%1” and would undo a change. Put these lines in the project&apos;s %2, then sync.</source>
        <extracomment>%1: an environment&apos;s name; %2: a file</extracomment>
        <translation>Una herramienta gestiona «%1» y desharía un cambio. Pon estas líneas en el %2 del proyecto y luego sincroniza.</translation>
    </message>
    <message>
        <source>Reading the project&apos;s code</source>
        <translation>Leyendo el código del proyecto</translation>
    </message>
    <message>
        <source>%1 holds something other than this project.</source>
        <translation>%1 contiene algo distinto de este proyecto.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for it.</source>
        <translation>Elige para él una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>“%1” is not the URL of a repository.</source>
        <translation>«%1» no es la URL de un repositorio.</translation>
    </message>
    <message>
        <source>%1 would write outside its own folder.</source>
        <translation>%1 escribiría fuera de su propia carpeta.</translation>
    </message>
    <message>
        <source>%1 is protected by a password.</source>
        <translation>%1 está protegido con contraseña.</translation>
    </message>
    <message>
        <source>%1 holds more than 200,000 files.</source>
        <translation>%1 contiene más de 200 000 archivos.</translation>
    </message>
    <message>
        <source>%1 holds more than 8 GB.</source>
        <translation>%1 contiene más de 8 GB.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip.</source>
        <translation>%1 está dañado o no es un zip.</translation>
    </message>
    <message>
        <source>Download it again, or if you trust it, unpack it yourself and choose the folder.</source>
        <translation>Vuelve a descargarlo o, si confías en él, descomprímelo tú y elige la carpeta.</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>Descomprimiendo %1</translation>
    </message>
    <message>
        <source>Only a zip or a git URL needs a folder to go to.</source>
        <translation>Solo un zip o una URL de git necesita una carpeta de destino.</translation>
    </message>
    <message>
        <source>Leave out --project-dir.</source>
        <translation>Omite --project-dir.</translation>
    </message>
    <message>
        <source>%1: its own modules</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1: sus propios módulos</translation>
    </message>
    <message>
        <source>%1: the packages that it imports</source>
        <translation>%1: los paquetes que importa</translation>
    </message>
    <message>
        <source>%1 of %2 can be imported</source>
        <extracomment>%1, %2: counts of modules</extracomment>
        <translation>se importan %1 de %2</translation>
    </message>
    <message>
        <source>%1; waiting for a GPU: %2</source>
        <extracomment>%1: “3 of 5 can be imported”; %2: a count of modules</extracomment>
        <translation>%1; hace falta una GPU para %2</translation>
    </message>
    <message>
        <source>%1 does not start yet</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1 aún no se inicia</translation>
    </message>
    <message>
        <source>The imports of %1 work</source>
        <extracomment>%1: the project</extracomment>
        <translation>Las importaciones de %1 funcionan</translation>
    </message>
    <message>
        <source>Getting git</source>
        <translation>Obteniendo git</translation>
    </message>
    <message>
        <source>git could not get %1</source>
        <translation>git no pudo obtener %1</translation>
    </message>
    <message>
        <source>Check the URL and your connection. A private repository needs a git that is signed in; or download its zip, and give Gearcheck that.</source>
        <translation>Comprueba la URL y tu conexión. Un repositorio privado necesita un git con la sesión iniciada; o descarga su zip y dáselo a Gearcheck.</translation>
    </message>
    <message>
        <source>Getting %1</source>
        <translation>Obteniendo %1</translation>
    </message>
    <message>
        <source>The repository has no branch, tag or commit “%1”.</source>
        <translation>El repositorio no tiene ninguna rama, etiqueta ni commit «%1».</translation>
    </message>
    <message>
        <source>To fix it with a review and undo: %1</source>
        <translation>Para arreglarlo con revisión previa y opción de deshacer: %1</translation>
    </message>
    <message>
        <source>Also meet this requirement. Repeat it for several.</source>
        <translation>Cumple también este requisito. Repite la opción para indicar varios.</translation>
    </message>
    <message>
        <source>The folder of a venv, a conda environment or an application.</source>
        <translation>La carpeta de un venv, de un entorno conda o de una aplicación.</translation>
    </message>
    <message>
        <source>Ask for the CPU-only builds.</source>
        <translation>Pide las variantes solo para CPU.</translation>
    </message>
    <message>
        <source>On Windows, use an older release instead of WSL2.</source>
        <translation>En Windows, usa una versión anterior en lugar de WSL2.</translation>
    </message>
    <message>
        <source>Use only builds on PyPI or its mirror.</source>
        <translation>Usa solo variantes de PyPI o de su servidor espejo.</translation>
    </message>
    <message>
        <source>Keep this one framework on the CPU.</source>
        <translation>Deja solo este framework en la CPU.</translation>
    </message>
    <message>
        <source>Describe a GPU: its name, sm_NN or none. Repeat it for several.</source>
        <translation>Describe una GPU: su nombre, sm_NN o none. Repite la opción si hay varias.</translation>
    </message>
    <message>
        <source>A mirror of PyPI.</source>
        <translation>Un servidor espejo de PyPI.</translation>
    </message>
    <message>
        <source>The URL of a mirror of the framework&apos;s own index, without a last part such as cu126.</source>
        <translation>La URL de un servidor espejo del índice propio del framework, sin una parte final como cu126.</translation>
    </message>
    <message>
        <source>%1 is not a valid catalog.</source>
        <translation>%1 no es un catálogo válido.</translation>
    </message>
    <message>
        <source>%1 in “%2” cannot use your GPU</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>%1 en «%2» no puede usar tu GPU</translation>
    </message>
    <message>
        <source>Copy the error&apos;s text from the terminal. Gearcheck cannot read screenshots or archives.</source>
        <translation>Copia el texto del error desde la terminal. Gearcheck no puede leer capturas de pantalla ni archivos comprimidos.</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Your GPU went from %1 to %2.</source>
        <translation>Tu GPU pasó de %1 a %2.</translation>
    </message>
    <message>
        <source>Your GPU cannot be used now.</source>
        <translation>Tu GPU no se puede usar ahora.</translation>
    </message>
    <message>
        <source>The GPU failed its test.</source>
        <translation>La GPU no pasó su prueba.</translation>
    </message>
    <message>
        <source>The GPU has slowed.</source>
        <translation>La GPU va más lenta.</translation>
    </message>
    <message numerus="yes">
        <source>Your %n environments still pass.</source>
        <translation>
            <numerusform>Tu entorno sigue pasando la prueba.</numerusform>
            <numerusform>Tus %n entornos siguen pasando la prueba.</numerusform>
        </translation>
    </message>
    <message>
        <source>The GPU computes correctly.</source>
        <translation>La GPU calcula correctamente.</translation>
    </message>
    <message numerus="yes">
        <source>%n environments were not tested.</source>
        <translation>
            <numerusform>No se probó %n entorno.</numerusform>
            <numerusform>No se probaron %n entornos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gearcheck does not know a GPU named “%1”.</source>
        <translation>Gearcheck no conoce ninguna GPU llamada «%1».</translation>
    </message>
    <message>
        <source>Give a name such as “RTX 3060”, or the GPU&apos;s compute capability, such as sm_86.</source>
        <translation>Indica un nombre como «RTX 3060», o la capacidad de cómputo de la GPU, como sm_86.</translation>
    </message>
    <message>
        <source>%1 for the CPU</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>%1 para la CPU</translation>
    </message>
    <message>
        <source>No install would fix anything in “%1”.</source>
        <translation>Ninguna instalación arreglaría nada en «%1».</translation>
    </message>
    <message>
        <source>This is the smallest change that fixes “%1”.</source>
        <translation>Este es el cambio más pequeño que arregla «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be fixed where it is, so it stays as it is and a repaired copy is made.</source>
        <translation>«%1» no se puede arreglar donde está, así que se deja igual y se crea una copia reparada.</translation>
    </message>
    <message>
        <source>no code for this GPU</source>
        <translation>sin código para esta GPU</translation>
    </message>
    <message>
        <source>older than this GPU</source>
        <translation>anterior a esta GPU</translation>
    </message>
    <message>
        <source>no GPU to use</source>
        <translation>no hay GPU que usar</translation>
    </message>
    <message>
        <source>To the GPU</source>
        <translation>Hacia la GPU</translation>
    </message>
    <message>
        <source>From the GPU</source>
        <translation>Desde la GPU</translation>
    </message>
    <message>
        <source>This GPU</source>
        <translation>Esta GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>skipped: no GPU to run it on</source>
        <translation>omitido: no hay GPU en la que ejecutarlo</translation>
    </message>
    <message>
        <source>correct on the CPU</source>
        <translation>correcto en la CPU</translation>
    </message>
    <message>
        <source>failed on the CPU</source>
        <translation>falló en la CPU</translation>
    </message>
    <message>
        <source>Your GPU works with %1</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>Tu GPU funciona con %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 work, on the CPU</source>
        <extracomment>%1: one or more frameworks</extracomment>
        <translation>
            <numerusform>%1 funciona, en la CPU</numerusform>
            <numerusform>%1 funcionan, en la CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Your GPU computes correctly</source>
        <translation>Tu GPU calcula correctamente</translation>
    </message>
    <message>
        <source>“%1” is not the URL of a mirror.</source>
        <translation>«%1» no es la URL de un servidor espejo.</translation>
    </message>
    <message>
        <source>Give the whole URL, beginning with https://</source>
        <translation>Indica la URL completa, empezando por https://</translation>
    </message>
    <message>
        <source>That is not the URL of a proxy.</source>
        <translation>Eso no es la URL de un proxy.</translation>
    </message>
    <message>
        <source>Check your internet connection and try again. On a company network, ask whether this URL is blocked and whether there is a mirror.</source>
        <translation>Comprueba tu conexión a internet y vuelve a intentarlo. En una red de empresa, pregunta si esta URL está bloqueada y si hay un servidor espejo.</translation>
    </message>
    <message>
        <source>The whole list:</source>
        <translation>La lista completa:</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask before this change.</source>
        <translation>No hay ninguna terminal en la que preguntar antes de este cambio.</translation>
    </message>
    <message>
        <source>Add --yes to make it, or --dry-run to see what it would do.</source>
        <translation>Añade --yes para hacerlo, o --dry-run para ver qué haría.</translation>
    </message>
    <message>
        <source>That freed %1.</source>
        <extracomment>%1: a size</extracomment>
        <translation>Espacio liberado: %1.</translation>
    </message>
    <message>
        <source>Remove an environment that Gearcheck made. Your own files in it stay.</source>
        <translation>Elimina un entorno creado por Gearcheck. Tus propios archivos se conservan.</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>Cómo volver</translation>
    </message>
    <message>
        <source>This environment has no earlier states.</source>
        <translation>Este entorno no tiene estados anteriores.</translation>
    </message>
    <message>
        <source>Earlier states</source>
        <translation>Estados anteriores</translation>
    </message>
    <message>
        <source>Go back to when an environment last passed its test. Works offline.</source>
        <translation>Devuelve un entorno a la última vez que superó su prueba. No necesita conexión.</translation>
    </message>
    <message>
        <source>List its earlier states, and change nothing.</source>
        <translation>Muestra sus estados anteriores, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Go back to this restore point instead.</source>
        <translation>Vuelve a este punto de restauración en su lugar.</translation>
    </message>
    <message>
        <source>Take back Gearcheck&apos;s last change of an environment; run again, the one before. Works offline.</source>
        <translation>Deshace el último cambio de Gearcheck en un entorno; si se repite, el anterior. No necesita conexión.</translation>
    </message>
    <message>
        <source>Clearing it frees %1; your environments share the rest.</source>
        <extracomment>%1: a size; “it”: the cache</extracomment>
        <translation>Vaciarla libera %1; el resto lo comparten tus entornos.</translation>
    </message>
    <message>
        <source>This frees %1. Files that the cache or another environment shares stay on the disk.</source>
        <translation>Esto libera %1. Los archivos compartidos con la caché o con otro entorno se quedan en el disco.</translation>
    </message>
    <message>
        <source>Its test then</source>
        <translation>Su prueba entonces</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>Qué ha cambiado desde entonces</translation>
    </message>
    <message>
        <source>No package has changed</source>
        <translation>Ningún paquete ha cambiado</translation>
    </message>
    <message>
        <source>Gearcheck made the environment</source>
        <translation>Gearcheck creó el entorno</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>None passed</source>
        <translation>Ninguna superada</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3</source>
        <extracomment>%1 is a package, %2 its version in an earlier state, %3 its version now.</extracomment>
        <translation>%1 pasó de %2 a %3</translation>
    </message>
    <message>
        <source>%1 %3 was added</source>
        <translation>se añadió %1 %3</translation>
    </message>
    <message>
        <source>%1 %2 was removed</source>
        <translation>se eliminó %1 %2</translation>
    </message>
    <message>
        <source>%1 %2 has changed files</source>
        <translation>%1 %2 tiene archivos modificados</translation>
    </message>
    <message>
        <source>%1 has no restore point.</source>
        <translation>%1 no tiene ningún punto de restauración.</translation>
    </message>
    <message>
        <source>Gearcheck saves one each time the environment passes its test.</source>
        <translation>Gearcheck guarda uno cada vez que el entorno supera su prueba.</translation>
    </message>
    <message>
        <source>%1 has no restore point “%2”.</source>
        <translation>%1 no tiene el punto de restauración «%2».</translation>
    </message>
    <message>
        <source>To see them, run: gearcheck-cli restore --list</source>
        <translation>Para verlos, ejecuta: gearcheck-cli restore --list</translation>
    </message>
    <message>
        <source>Put %1 back as it was on %2, when it passed its test?</source>
        <extracomment>%1 is an environment&apos;s folder, %2 a date and time.</extracomment>
        <translation>¿Dejar %1 como estaba el %2, cuando superó su prueba?</translation>
    </message>
    <message>
        <source>Its packages are already as they were then.</source>
        <translation>Sus paquetes ya están como entonces.</translation>
    </message>
    <message>
        <source>These changes are taken back: %1.</source>
        <translation>Se revierten estos cambios: %1.</translation>
    </message>
    <message>
        <source>You have changed %1. Your versions are copied to %2.</source>
        <extracomment>%1 lists files, %2 is a folder.</extracomment>
        <translation>Has modificado %1. Tus versiones se copian en %2.</translation>
    </message>
    <message>
        <source>This needs no network, and can be undone.</source>
        <translation>No necesita conexión y se puede deshacer.</translation>
    </message>
    <message>
        <source>the packages of %1</source>
        <extracomment>Completes &quot;That change … installed %2&quot;. %1 is a date and time.</extracomment>
        <translation>los paquetes del %1</translation>
    </message>
    <message>
        <source>Review the change again.</source>
        <translation>Vuelve a revisar el cambio.</translation>
    </message>
    <message>
        <source>Gearcheck cannot go back to that state, and has changed nothing.</source>
        <translation>Gearcheck no puede volver a ese estado, y no ha cambiado nada.</translation>
    </message>
    <message>
        <source>Files that it saved in %1 are gone or changed. Choose another state, or install the versions that you want.</source>
        <translation>Los archivos que guardó en %1 ya no están o han cambiado. Elige otro estado, o instala las versiones que quieras.</translation>
    </message>
    <message>
        <source>Saving a restore point</source>
        <translation>Guardando un punto de restauración</translation>
    </message>
    <message>
        <source>It is back as it was. A test will prove it.</source>
        <translation>Vuelve a estar como antes. Una prueba lo confirmará.</translation>
    </message>
    <message>
        <source>%1 is ready to start. Your GPU works with %2</source>
        <extracomment>%1: the project, %2: a list of frameworks</extracomment>
        <translation>Ya puedes iniciar %1. Tu GPU funciona con %2</translation>
    </message>
    <message>
        <source>PyPI or its mirror</source>
        <translation>PyPI o su servidor espejo</translation>
    </message>
    <message>
        <source>Gearcheck can undo only the changes that it made itself.</source>
        <translation>Gearcheck solo puede deshacer sus propios cambios.</translation>
    </message>
    <message>
        <source>Download the packages and Python into a folder, to install elsewhere.</source>
        <translation>Descarga los paquetes y Python en una carpeta, para instalarlos en otro equipo.</translation>
    </message>
    <message>
        <source>Show the download cache&apos;s size and folder; or clear, or move FOLDER.</source>
        <translation>Muestra el tamaño y la carpeta de la caché de descargas; o bien clear o move CARPETA.</translation>
    </message>
    <message>
        <source>Show the catalog&apos;s date; or load FILE|URL, export, or verify FOLDER.</source>
        <translation>Muestra la fecha del catálogo; o bien load ARCHIVO|URL, export o verify CARPETA.</translation>
    </message>
    <message>
        <source>Detect the GPU, driver, toolkits and environments, and diagnose them.</source>
        <translation>Detecta la GPU, el controlador, los toolkits y los entornos, y los diagnostica.</translation>
    </message>
    <message>
        <source>Test the connection to the package sources, and list their hosts.</source>
        <translation>Prueba la conexión con las fuentes de paquetes y muestra sus servidores.</translation>
    </message>
    <message>
        <source>To use the GPU through WSL2: gearcheck-cli wsl setup, with the framework&apos;s name</source>
        <translation>Para usar la GPU mediante WSL2: gearcheck-cli wsl setup, con el nombre del framework</translation>
    </message>
    <message>
        <source>Compare Gearcheck&apos;s detection and kernels with nvidia-smi and the GPU&apos;s limits.</source>
        <translation>Compara la detección y los kernels de Gearcheck con nvidia-smi y los límites de la GPU.</translation>
    </message>
    <message>
        <source>Install exactly what this lock file lists.</source>
        <translation>Instala exactamente lo que dice este archivo de bloqueo.</translation>
    </message>
    <message>
        <source>Choose versions that run on this computer. Works offline.</source>
        <translation>Elige versiones que funcionen en este equipo. No necesita conexión.</translation>
    </message>
    <message>
        <source>Remove Gearcheck&apos;s pip constraints from an environment.</source>
        <translation>Quita de un entorno las restricciones de pip de Gearcheck.</translation>
    </message>
    <message>
        <source>The WSL distribution to use, or the Ubuntu release to add.</source>
        <translation>La distribución de WSL que se usará, o la versión de Ubuntu que se añadirá.</translation>
    </message>
    <message>
        <source>Do not ask for confirmation.</source>
        <translation>No pide confirmación.</translation>
    </message>
    <message>
        <source>Also write a lock file of the reviewed packages.</source>
        <translation>Guarda también aquí el archivo de bloqueo revisado.</translation>
    </message>
    <message>
        <source>The kind of a new environment: venv or conda.</source>
        <translation>El tipo de un entorno nuevo: venv o conda.</translation>
    </message>
    <message>
        <source>With --env: also check this compiled extension.</source>
        <translation>Con --env: comprueba también esta extensión compilada.</translation>
    </message>
    <message>
        <source>An extension is checked against one environment.</source>
        <translation>Una extensión se evalúa con respecto a un solo entorno.</translation>
    </message>
    <message>
        <source>Let the environment&apos;s pip replace these versions later.</source>
        <translation>Permite que el pip del entorno sustituya estas versiones más adelante.</translation>
    </message>
    <message>
        <source>PyPI or its mirror has %1, which runs here. Add --ordinary-index to install that instead.</source>
        <translation>PyPI o su servidor espejo tiene %1, que funciona aquí. Añade --ordinary-index para instalarlo en su lugar.</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU to install for.</source>
        <translation>No hay ninguna GPU NVIDIA para la que instalar.</translation>
    </message>
    <message>
        <source>Add --cpu for the CPU-only build, or describe another machine with --gpu and --driver.</source>
        <translation>Añade --cpu para la variante solo para CPU, o describe otro equipo con --gpu y --driver.</translation>
    </message>
    <message>
        <source>This set uses the GPU only on Linux.</source>
        <translation>Este conjunto solo usa la GPU en Linux.</translation>
    </message>
    <message>
        <source>Give an https:// URL, or a file.</source>
        <translation>Indica una URL https:// o un archivo.</translation>
    </message>
    <message>
        <source>That URL gives more than 4 MB, so it is no catalog.</source>
        <translation>Esa URL entrega más de 4 MB, así que no es un catálogo.</translation>
    </message>
    <message>
        <source>Check the URL.</source>
        <translation>Comprueba la URL.</translation>
    </message>
    <message>
        <source>Looking at the GPU, the toolkits and the environments</source>
        <translation>Examinando la GPU, los toolkits y los entornos</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU at %1</source>
        <extracomment>%1: a PCI address</extracomment>
        <translation>GPU en %1</translation>
    </message>
    <message>
        <source>To the GPU in GB/s</source>
        <translation>Hacia la GPU en GB/s</translation>
    </message>
    <message>
        <source>From the GPU in GB/s</source>
        <translation>Desde la GPU en GB/s</translation>
    </message>
    <message>
        <source>Seconds per GPU</source>
        <translation>Segundos por GPU</translation>
    </message>
    <message>
        <source>Check your internet connection and the URL. A company network may need a proxy.</source>
        <translation>Comprueba tu conexión a internet y la URL. En una red de empresa puede hacer falta un proxy.</translation>
    </message>
    <message>
        <source>A proxy or a Wi-Fi sign-in page is in the way. Open the URL in a browser to read what it says.</source>
        <translation>Un proxy o una página de acceso a la red Wi-Fi se interpone. Abre la URL en un navegador para ver qué dice.</translation>
    </message>
    <message>
        <source>Put them in the mirror&apos;s URL, as https://name:password@host/, or in your .netrc.</source>
        <translation>Ponlos en la URL del servidor espejo, como https://name:password@host/, o en tu .netrc.</translation>
    </message>
    <message>
        <source>On a company network, ask whether this URL is blocked and whether there is a mirror.</source>
        <translation>En una red de empresa, pregunta si esta URL está bloqueada y si hay un servidor espejo.</translation>
    </message>
    <message>
        <source>Check the URL, or use another mirror.</source>
        <translation>Comprueba la URL o usa otro servidor espejo.</translation>
    </message>
    <message>
        <source>This set&apos;s %1 was built for older GPUs than the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>El %1 de este conjunto se compiló para GPU más antiguas que la %2.</translation>
    </message>
    <message>
        <source>This set&apos;s %1 was built for newer GPUs than the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>El %1 de este conjunto se compiló para GPU más nuevas que la %2.</translation>
    </message>
    <message>
        <source>This set is for another operating system or CPU.</source>
        <translation>Este conjunto es para otro sistema operativo u otra CPU.</translation>
    </message>
    <message>
        <source>This set is for an NVIDIA GPU, and Gearcheck found none here.</source>
        <translation>Este conjunto es para una GPU NVIDIA, y Gearcheck no encontró ninguna aquí.</translation>
    </message>
    <message>
        <source>To install it all the same, describe the GPU with --gpu.</source>
        <translation>Para instalarlo de todos modos, describe la GPU con --gpu.</translation>
    </message>
    <message>
        <source>Give the URL of its main page, or its zip or folder.</source>
        <translation>Indica la URL de su página principal, o su zip o su carpeta.</translation>
    </message>
    <message>
        <source>Leave out this table if the file has no [project].</source>
        <translation>Omite esta tabla si el archivo no tiene [project].</translation>
    </message>
    <message>
        <source>This computer has no git, and the conda channel offers none.</source>
        <translation>Este equipo no tiene git y el canal de conda no lo ofrece.</translation>
    </message>
    <message>
        <source>Install git, or download the project&apos;s zip and give Gearcheck that.</source>
        <translation>Instala git, o descarga el zip del proyecto y dáselo a Gearcheck.</translation>
    </message>
</context>
<context>
    <name>TextOutput</name>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente paso: %1</translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <extracomment>%1: a file</extracomment>
        <translation>se descarta: %1</translation>
    </message>
    <message>
        <source>What %1 loads</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Lo que carga %1</translation>
    </message>
    <message>
        <source>No Python environment was found.</source>
        <translation>No se encontró ningún entorno de Python.</translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation>Entornos de Python</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>Código máquina</translation>
    </message>
    <message>
        <source>Only some kernels</source>
        <translation>Solo algunos kernels</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Necesita</translation>
    </message>
    <message>
        <source>Needs later</source>
        <translation>Necesita después</translation>
    </message>
    <message>
        <source>File version</source>
        <translation>Versión del archivo</translation>
    </message>
    <message>
        <source>C++ ABI</source>
        <translation>ABI de C++</translation>
    </message>
    <message>
        <source>This file holds no GPU code.</source>
        <translation>Este archivo no contiene código para GPU.</translation>
    </message>
    <message>
        <source>This file holds GPU code. The numbers count its images.</source>
        <translation>Este archivo contiene código para GPU. Los números indican cuántas imágenes tiene.</translation>
    </message>
    <message>
        <source>No set runs here.</source>
        <translation>Ningún conjunto funciona aquí.</translation>
    </message>
    <message>
        <source>%1, on Python %2</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1, con Python %2</translation>
    </message>
    <message>
        <source>Requirements: %1</source>
        <translation>Requisitos: %1</translation>
    </message>
    <message>
        <source>From conda-forge: %1</source>
        <translation>De conda-forge: %1</translation>
    </message>
    <message>
        <source>%1 comes from %2</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>%1 viene de %2</translation>
    </message>
    <message>
        <source>The project&apos;s lines</source>
        <translation>Las líneas del proyecto</translation>
    </message>
    <message>
        <source>Add --trust-project to agree.</source>
        <translation>Añade --trust-project para aceptar.</translation>
    </message>
    <message>
        <source>WSL2: %1</source>
        <extracomment>%1: a sentence on what that route takes</extracomment>
        <translation>WSL2: %1</translation>
    </message>
    <message>
        <source>In an environment of its own: %1</source>
        <translation>En un entorno aparte: %1</translation>
    </message>
    <message>
        <source>With %1 you get %2.</source>
        <extracomment>%1: a command-line option; %2: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>Con %1 obtienes %2.</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Velocidades</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries that were really loaded</source>
        <translation>Bibliotecas de NVIDIA que realmente se cargaron</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Qué cambió</translation>
    </message>
    <message>
        <source>Newly possible</source>
        <translation>Ahora es posible</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandos:</translation>
    </message>
    <message>
        <source>You still have to fix this yourself:</source>
        <translation>Esto tendrás que arreglarlo tú:</translation>
    </message>
    <message>
        <source>Download: %1. Disk space in all: about %2.</source>
        <translation>Descarga: %1. Espacio total en disco: unos %2.</translation>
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
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unpacking</name>
    <message>
        <source>Unpacking the packages</source>
        <translation>Descomprimiendo los paquetes</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ActionDialog</name>
    <message>
        <source>Working out what would change</source>
        <translation>Calculando qué cambiaría</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>Dejar como está</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>The whole list:</source>
        <translation>La lista completa:</translation>
    </message>
    <message>
        <source>Undo, and lose those</source>
        <translation>Deshacer y perder eso</translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation>Dejando todo como estaba</translation>
    </message>
    <message>
        <source>That did not finish</source>
        <translation>La operación no terminó</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Banner</name>
    <message>
        <source>Show the evidence</source>
        <translation>Mostrar evidencias</translation>
    </message>
    <message>
        <source>Hide the evidence</source>
        <translation>Ocultar evidencias</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Copiar detalles</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Abrir el registro</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::CommandBox</name>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ComputerPage</name>
    <message>
        <source>None found. Gearcheck brings its own Python.</source>
        <translation>No se encontró ninguno. Gearcheck trae su propio Python.</translation>
    </message>
    <message>
        <source>Set up a framework</source>
        <translation>Configurar un framework</translation>
    </message>
    <message>
        <source>Your Python environments</source>
        <translation>Tus entornos de Python</translation>
    </message>
    <message>
        <source>CUDA toolkits on this computer</source>
        <translation>Toolkits de CUDA en este equipo</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Looking at this computer</source>
        <translation>Examinando este equipo</translation>
    </message>
    <message>
        <source>This only reads. Nothing is changed.</source>
        <translation>Solo se leen datos. No se cambia nada.</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>Ejecutar la prueba</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Gearcheck could not check this computer</source>
        <translation>Gearcheck no pudo comprobar este equipo</translation>
    </message>
    <message>
        <source>One thing needs a look.</source>
        <translation>Hay una cosa que conviene mirar.</translation>
    </message>
    <message>
        <source>Gearcheck found nothing wrong. A test can prove it.</source>
        <translation>Gearcheck no encontró ningún problema. Una prueba puede confirmarlo.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>Arreglar…</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copiar informe</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>All files…</source>
        <translation>Todos los archivos…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Several things need a look.</source>
        <translation>Hay varias cosas que conviene mirar.</translation>
    </message>
    <message>
        <source>This page updates by itself.</source>
        <translation>Esta página se actualiza sola.</translation>
    </message>
    <message>
        <source>What Gearcheck installs needs no toolkit.</source>
        <translation>Lo que instala Gearcheck no necesita ningún toolkit.</translation>
    </message>
    <message>
        <source>Choose an environment, or a folder that holds some</source>
        <translation>Elige un entorno, o una carpeta que contenga alguno</translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation>Deshacer el último cambio…</translation>
    </message>
    <message>
        <source>Test “%1”</source>
        <extracomment>A button. %1: an environment&apos;s name</extracomment>
        <translation>Probar «%1»</translation>
    </message>
    <message>
        <source>Add packages…</source>
        <translation>Añadir paquetes…</translation>
    </message>
    <message>
        <source>Earlier states…</source>
        <translation>Estados anteriores…</translation>
    </message>
    <message>
        <source>“%1” needs none of them</source>
        <extracomment>%1: an environment&apos;s name; “them”: the CUDA toolkits on this computer</extracomment>
        <translation>«%1» no necesita ninguno</translation>
    </message>
    <message>
        <source>“%1” loads libraries from %2</source>
        <translation>«%1» carga bibliotecas de %2</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ConnectionDialog</name>
    <message>
        <source>Connection test</source>
        <translation>Prueba de conexión</translation>
    </message>
    <message>
        <source>Asking each package source</source>
        <translation>Consultando cada fuente de paquetes</translation>
    </message>
    <message>
        <source>Copy for IT</source>
        <translation>Copiar para TI</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Every source answers</source>
        <translation>Todas las fuentes responden</translation>
    </message>
    <message>
        <source>Something is in the way</source>
        <translation>Algo impide la conexión</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::DetailsDialog</name>
    <message>
        <source>Files on this computer</source>
        <translation>Archivos de este equipo</translation>
    </message>
    <message>
        <source>loads</source>
        <translation>carga</translation>
    </message>
    <message>
        <source>passes over</source>
        <translation>descarta</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>%1 en «%2»</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>El equipo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::EnvironmentGrid</name>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Your Python environments</source>
        <translation>Tus entornos de Python</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Instalando…</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>No se pudo saber</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>solo CPU</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::EnvironmentsDialog</name>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>Frameworks</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Environments that Gearcheck made</source>
        <translation>Entornos creados por Gearcheck</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Gearcheck has made no environment yet.</source>
        <translation>Gearcheck aún no ha creado ningún entorno.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>Eliminando %1</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ExplainPage</name>
    <message>
        <source>This error is from this computer</source>
        <translation>Este error es de este equipo</translation>
    </message>
    <message>
        <source>Copy as a reply</source>
        <translation>Copiar como respuesta</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>%1 of pasted text</source>
        <translation>%1 de texto pegado</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>Abrir un registro</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Explicar un error</translation>
    </message>
    <message>
        <source>It is read on this computer, and sent nowhere.</source>
        <translation>Se lee en este equipo y no se envía a ninguna parte.</translation>
    </message>
    <message>
        <source>Paste all of it here, or drop a file. The output of nvidia-smi and pip list helps.</source>
        <translation>Pégalo aquí completo o arrastra un archivo. La salida de nvidia-smi y pip list también ayuda.</translation>
    </message>
    <message>
        <source>Set it up in WSL2…</source>
        <translation>Configurar en WSL2…</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>Arreglar…</translation>
    </message>
    <message>
        <source>Set up afresh…</source>
        <translation>Configurar de cero…</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::FrameworkChooser</name>
    <message>
        <source>I build CUDA extensions</source>
        <translation>Compilo extensiones de CUDA</translation>
    </message>
    <message>
        <source>Keep pip from replacing this set later</source>
        <translation>Impedir que pip reemplace este conjunto más adelante</translation>
    </message>
    <message>
        <source>%1 release</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Versión de %1</translation>
    </message>
    <message>
        <source>The newest that runs</source>
        <translation>La más reciente que funcione</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Fewer choices</source>
        <translation>Menos opciones</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>With torchvision, for images</source>
        <translation>Con torchvision, para imágenes</translation>
    </message>
    <message>
        <source>Search or type packages, such as vllm, unsloth or transformers==4.46</source>
        <translation>Busca o escribe paquetes, como vllm, unsloth o transformers==4.46</translation>
    </message>
    <message>
        <source>on the CPU only</source>
        <translation>solo en la CPU</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Nothing has been checked or tested yet.</source>
        <translation>Todavía no se ha comprobado ni probado nada.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::InstallPage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Cancelando</translation>
    </message>
    <message>
        <source>Gearcheck is putting everything back.</source>
        <translation>Gearcheck está dejando todo como estaba.</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>Instalando %1</translation>
    </message>
    <message>
        <source>If you cancel, everything is put back as it was.</source>
        <translation>Si cancelas, todo vuelve a quedar como estaba.</translation>
    </message>
    <message>
        <source>The install did not finish</source>
        <translation>La instalación no terminó</translation>
    </message>
    <message>
        <source>The install was cancelled</source>
        <translation>Se canceló la instalación</translation>
    </message>
    <message>
        <source>What has been downloaded is kept for the next try.</source>
        <translation>Lo descargado se conserva para el próximo intento.</translation>
    </message>
    <message>
        <source>No environment was changed. What has been downloaded is kept for the next try.</source>
        <translation>No se cambió ningún entorno. Lo descargado se conserva para el próximo intento.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::LogOnNotice</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open the comparison</source>
        <translation>Abrir la comparación</translation>
    </message>
    <message>
        <source>Gearcheck could not check again</source>
        <translation>Gearcheck no pudo volver a comprobar</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::MachineChooser</name>
    <message>
        <source>For a machine that I describe</source>
        <translation>Para un equipo que yo describa</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Controlador</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Driver, such as 581.57</source>
        <translation>Controlador, como 581.57</translation>
    </message>
    <message>
        <source>The same system</source>
        <translation>El mismo sistema</translation>
    </message>
    <message>
        <source>For my GPU</source>
        <translation>Para mi GPU</translation>
    </message>
    <message>
        <source>For the CPU only</source>
        <translation>Solo para la CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU, such as RTX 3060</source>
        <translation>GPU, como RTX 3060</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::NextSteps</name>
    <message>
        <source>Add to Jupyter</source>
        <translation>Añadir a Jupyter</translation>
    </message>
    <message>
        <source>Open in VS Code</source>
        <translation>Abrir en VS Code</translation>
    </message>
    <message>
        <source>Copy the activation command</source>
        <translation>Copiar el comando de activación</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Elige la carpeta del proyecto</translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel “%1”.</source>
        <translation>Jupyter ya muestra el kernel «%1».</translation>
    </message>
    <message>
        <source>Add it…</source>
        <translation>Añadirlo…</translation>
    </message>
    <message>
        <source>Jupyter needs the package %1 in “%2”.</source>
        <translation>Jupyter necesita el paquete %1 en «%2».</translation>
    </message>
    <message>
        <source>Copy the activation for the Command Prompt</source>
        <translation>Copiar la activación para el Símbolo del sistema</translation>
    </message>
    <message>
        <source>Copy the activation for PowerShell</source>
        <translation>Copiar la activación para PowerShell</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Page</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Go back to when it worked</source>
        <translation>Volver a cuando funcionaba</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::PasteBox</name>
    <message>
        <source>The error&apos;s text</source>
        <translation>El texto del error</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::PlanView</name>
    <message>
        <source>In an environment of its own.</source>
        <translation>En un entorno aparte.</translation>
    </message>
    <message>
        <source>Choose this</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Why this set</source>
        <translation>Por qué este conjunto</translation>
    </message>
    <message>
        <source>Python %1. Requirements: %2</source>
        <translation>Python %1. Requisitos: %2</translation>
    </message>
    <message>
        <source>From conda-forge: %1</source>
        <translation>De conda-forge: %1</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>The project asks for</source>
        <translation>El proyecto pide</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué pasa</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>The project&apos;s lines</source>
        <translation>Las líneas del proyecto</translation>
    </message>
    <message>
        <source>Recommended. On Windows, Next takes this route and guides you.</source>
        <translation>Recomendado. En Windows, Siguiente toma esta alternativa y te guía.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ProgressPanel</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>Mostrar detalles</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>Ocultar detalles</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ProjectOptionsView</name>
    <message>
        <source>I trust it: use its package sources, and build, install and import its code</source>
        <translation>Confío en él: usar sus fuentes de paquetes y compilar, instalar e importar su código</translation>
    </message>
    <message>
        <source>Take packages as they were on</source>
        <translation>Tomar los paquetes como estaban el</translation>
    </message>
    <message>
        <source>Optional groups…</source>
        <translation>Grupos opcionales…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The project&apos;s date</source>
        <translation>La fecha del proyecto</translation>
    </message>
    <message>
        <source>The project in %1</source>
        <translation>El proyecto de %1</translation>
    </message>
    <message>
        <source>The project chooses its own packages. Tick or type below only what it lacks.</source>
        <translation>El proyecto elige sus propios paquetes. Marca o escribe abajo solo lo que le falte.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::RecheckPage</name>
    <message>
        <source>Look for a driver change each time I log on</source>
        <translation>Mirar si cambió el controlador cada vez que inicio sesión</translation>
    </message>
    <message>
        <source>Open the dashboard</source>
        <translation>Abrir el panel</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>Volviendo a comprobar</translation>
    </message>
    <message>
        <source>Gearcheck could not check again</source>
        <translation>Gearcheck no pudo volver a comprobar</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Qué cambió</translation>
    </message>
    <message>
        <source>Newly possible</source>
        <translation>Ahora es posible</translation>
    </message>
    <message>
        <source>Close Gearcheck</source>
        <translation>Cerrar Gearcheck</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>Arreglar…</translation>
    </message>
    <message>
        <source>The GPU is tested, and then each environment that you have installed into or tested.</source>
        <translation>Se prueba la GPU y luego cada entorno en el que has instalado algo o que ya has probado.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ReviewPage</name>
    <message>
        <source>Package</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>No environment has been changed.</source>
        <translation>No se ha cambiado ningún entorno.</translation>
    </message>
    <message>
        <source>Working out what to download</source>
        <translation>Determinando qué descargar</translation>
    </message>
    <message>
        <source>Gearcheck could not prepare the install</source>
        <translation>Gearcheck no pudo preparar la instalación</translation>
    </message>
    <message>
        <source>Ready to install %1</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>Todo listo para instalar %1</translation>
    </message>
    <message>
        <source>No environment has been changed yet.</source>
        <translation>Todavía no se ha cambiado ningún entorno.</translation>
    </message>
    <message>
        <source>each checked against its checksum</source>
        <translation>cada uno se coteja con su suma de verificación</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descarga</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>kept, so it is fetched only once</source>
        <translation>se conserva, así que solo se descarga una vez</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>Espacio en disco</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1: a size</extracomment>
        <translation>unos %1</translation>
    </message>
    <message>
        <source>not all have a checksum</source>
        <translation>no todos tienen suma de verificación</translation>
    </message>
    <message>
        <source>From the bundle</source>
        <translation>Del lote</translation>
    </message>
    <message>
        <source>with no network</source>
        <translation>sin red</translation>
    </message>
    <message>
        <source>Let the build code of %1 run?</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>¿Permitir que se ejecute el código de compilación de %1?</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>Permitir que se ejecute</translation>
    </message>
    <message>
        <source>A package that has no wheel is built from its source, even to list what it needs. That runs its authors&apos; code on this computer, with your rights.</source>
        <translation>Un paquete que no tiene wheel se compila desde su código fuente, incluso para saber qué necesita. Eso ejecuta el código de sus autores en este equipo, con tus permisos.</translation>
    </message>
    <message>
        <source>estimated, with the cache</source>
        <translation>estimado, con la caché</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Servidores espejo</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index</source>
        <translation>Índice propio de PyTorch</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Load now</source>
        <translation>Cargar ahora</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>The catalog of %1 is in use from the next start.</source>
        <translation>El catálogo del %1 se usará a partir del próximo inicio.</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Probar la conexión</translation>
    </message>
    <message>
        <source>Left empty, these follow your pip, uv and conda settings.</source>
        <translation>Si los dejas vacíos, se usa tu configuración de pip, uv y conda.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nombre de usuario</translation>
    </message>
    <message>
        <source>Password, kept only until Gearcheck closes</source>
        <translation>Contraseña; solo se guarda hasta cerrar Gearcheck</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Mover…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Choose a folder for the downloads</source>
        <translation>Elige una carpeta para las descargas</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Descargas</translation>
    </message>
    <message>
        <source>Wheels of compiled packages</source>
        <translation>Wheels de paquetes compilados</translation>
    </message>
    <message>
        <source>Mirror of PyPI</source>
        <translation>Servidor espejo de PyPI</translation>
    </message>
    <message>
        <source>Leave it empty to use the system&apos;s proxy.</source>
        <translation>Déjalo vacío para usar el proxy del sistema.</translation>
    </message>
    <message>
        <source>host:port or URL</source>
        <translation>servidor:puerto o URL</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s catalog of releases and GPUs is dated %1.</source>
        <translation>El catálogo de versiones y GPU de Gearcheck es del %1.</translation>
    </message>
    <message>
        <source>URL or file of a newer catalog</source>
        <translation>URL o archivo de un catálogo más reciente</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StartPage</name>
    <message>
        <source>Gearcheck changes nothing until you have seen what it will do.</source>
        <translation>Gearcheck no cambia nada hasta que hayas visto lo que va a hacer.</translation>
    </message>
    <message>
        <source>Set up a framework</source>
        <translation>Configurar un framework</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Configurar</translation>
    </message>
    <message>
        <source>Check what is here</source>
        <translation>Comprobar lo que hay</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Look at someone else&apos;s computer, or a sample…</source>
        <translation>Ver el equipo de otra persona, o un ejemplo…</translation>
    </message>
    <message>
        <source>Open a snapshot…</source>
        <translation>Abrir una instantánea…</translation>
    </message>
    <message>
        <source>Open a snapshot</source>
        <translation>Abrir una instantánea</translation>
    </message>
    <message>
        <source>Snapshots (*.json);;All files (*)</source>
        <translation>Instantáneas (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Ejemplo: %1</translation>
    </message>
    <message>
        <source>Install a bundle…</source>
        <translation>Instalar un lote…</translation>
    </message>
    <message>
        <source>Choose the bundle&apos;s folder</source>
        <translation>Elige la carpeta del lote</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Explicar un error</translation>
    </message>
    <message>
        <source>Paste the wall of text, and get its cause and the fix.</source>
        <translation>Pega todo ese texto y obtén la causa y la solución.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Check again after an update</source>
        <translation>Volver a comprobar tras una actualización</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Go on with Linux inside Windows</source>
        <translation>Continuar con Linux dentro de Windows</translation>
    </message>
    <message>
        <source>Gearcheck has kept your choices.</source>
        <translation>Gearcheck guardó lo que elegiste.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Deshacer…</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The project&apos;s git URL, folder or zip</source>
        <translation>URL de git, carpeta o zip del proyecto</translation>
    </message>
    <message>
        <source>Paste its git URL, or drop its folder or zip here</source>
        <translation>Pega su URL de git o suelta aquí su carpeta o zip</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir carpeta…</translation>
    </message>
    <message>
        <source>Set up a project</source>
        <translation>Configurar un proyecto</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Elige la carpeta del proyecto</translation>
    </message>
    <message>
        <source>Get your GPU working</source>
        <translation>Pon en marcha tu GPU</translation>
    </message>
    <message>
        <source>Find the PyTorch, JAX, TensorFlow, CuPy or ONNX Runtime that fits your GPU, install it, and prove that it works. You need no Python, conda or CUDA toolkit.</source>
        <translation>Encuentra el PyTorch, JAX, TensorFlow, CuPy u ONNX Runtime adecuado para tu GPU, instálalo y confirma que funciona. No necesitas Python, conda ni el toolkit de CUDA.</translation>
    </message>
    <message>
        <source>See your GPU, driver and Python environments, learn what does not fit, and test them.</source>
        <translation>Mira tu GPU, tu controlador y tus entornos de Python, descubre qué no encaja y pruébalos.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Leerlo</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StatesDialog</name>
    <message>
        <source>Go back to this state…</source>
        <translation>Volver a este estado…</translation>
    </message>
    <message>
        <source>Earlier states of “%1”</source>
        <translation>Estados anteriores de «%1»</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>There are none yet. Each passed test saves one.</source>
        <translation>Aún no hay ninguno. Cada prueba superada guarda uno.</translation>
    </message>
    <message>
        <source>To get there, first undo the later changes, one at a time.</source>
        <translation>Para llegar ahí, deshaz antes los cambios posteriores, uno a uno.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StatusIcon</name>
    <message>
        <source>Fine</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>No se pudo saber</translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>No está</translation>
    </message>
    <message>
        <source>Current step</source>
        <translation>Paso actual</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Sin hacer</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StepRail</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>What to install</source>
        <translation>Qué instalar</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Explicar un error</translation>
    </message>
    <message>
        <source>Linux in Windows</source>
        <translation>Linux en Windows</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>Volver a comprobar</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::TelemetryCard</name>
    <message>
        <source>Memory in use over the last minute</source>
        <translation>Memoria en uso durante el último minuto</translation>
    </message>
    <message>
        <source>Only for this computer</source>
        <translation>Solo para este equipo</translation>
    </message>
    <message>
        <source>Asking the driver</source>
        <translation>Consultando al controlador</translation>
    </message>
    <message>
        <source>The driver gives no readings</source>
        <translation>El controlador no da mediciones</translation>
    </message>
    <message>
        <source>%1% load</source>
        <extracomment>%1%: how busy the GPU is, as a percentage</extracomment>
        <translation>%1 % de carga</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 of %2 GB</source>
        <extracomment>GPU memory: %1 is in use, %2 is the total</extracomment>
        <translation>%1 de %2 GB</translation>
    </message>
    <message>
        <source>GPU in use, last minute</source>
        <translation>Uso de la GPU, último minuto</translation>
    </message>
    <message>
        <source>No GPU to ask</source>
        <translation>No hay GPU que consultar</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::TestPage</name>
    <message>
        <source>Open a terminal here</source>
        <translation>Abrir terminal aquí</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>Repetir la prueba</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Probando</translation>
    </message>
    <message>
        <source>The first start of a framework can take a minute.</source>
        <translation>El primer inicio de un framework puede tardar un minuto.</translation>
    </message>
    <message>
        <source>Gearcheck could not run the test</source>
        <translation>Gearcheck no pudo ejecutar la prueba</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation>Deshacer el último cambio…</translation>
    </message>
    <message>
        <source>Show the libraries that were loaded</source>
        <translation>Mostrar las bibliotecas cargadas</translation>
    </message>
    <message>
        <source>Hide the libraries</source>
        <translation>Ocultar las bibliotecas</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>Arreglar…</translation>
    </message>
    <message>
        <source>Review that change</source>
        <translation>Revisar el cambio</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>To start it, click “Open a terminal here” and enter:</source>
        <translation>Para iniciarlo, haz clic en «Abrir terminal aquí» y escribe:</translation>
    </message>
    <message>
        <source>Close Gearcheck</source>
        <translation>Cerrar Gearcheck</translation>
    </message>
    <message>
        <source>Every result was compared with a reference computed on the CPU.</source>
        <translation>Cada resultado se comparó con una referencia calculada en la CPU.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WhatPage</name>
    <message>
        <source>Describe the machine</source>
        <translation>Describe el equipo</translation>
    </message>
    <message>
        <source>Nothing is downloaded yet.</source>
        <translation>Todavía no se descarga nada.</translation>
    </message>
    <message>
        <source>This set is for another system. Run Gearcheck there to install it.</source>
        <translation>Este conjunto es para otro sistema. Ejecuta Gearcheck allí para instalarlo.</translation>
    </message>
    <message>
        <source>Take the packages from a project, or drop its folder here…</source>
        <translation>Toma los paquetes de un proyecto, o arrastra su carpeta aquí…</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Elige la carpeta del proyecto</translation>
    </message>
    <message>
        <source>Copy as…</source>
        <translation>Copiar como…</translation>
    </message>
    <message>
        <source>Commands for sh</source>
        <translation>Comandos para sh</translation>
    </message>
    <message>
        <source>Commands for cmd</source>
        <translation>Comandos para cmd</translation>
    </message>
    <message>
        <source>Commands for PowerShell</source>
        <translation>Comandos para PowerShell</translation>
    </message>
    <message>
        <source>What should be installed?</source>
        <translation>¿Qué quieres instalar?</translation>
    </message>
    <message>
        <source>No set runs here as asked</source>
        <translation>Ningún conjunto funciona aquí tal como lo pediste</translation>
    </message>
    <message>
        <source>The smallest change that helps is below.</source>
        <translation>Abajo está el cambio más pequeño que lo soluciona.</translation>
    </message>
    <message>
        <source>Choose a framework, type a package, or pick a project.</source>
        <translation>Elige un framework, escribe un paquete o selecciona un proyecto.</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>Leyendo el proyecto</translation>
    </message>
    <message>
        <source>None of its code runs.</source>
        <translation>No se ejecuta nada de su código.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Añadirlo</translation>
    </message>
    <message>
        <source>What should be added to %1?</source>
        <translation>¿Qué quieres añadir a %1?</translation>
    </message>
    <message>
        <source>Type its packages below. They go into its own Python, and the change can be undone.</source>
        <translation>Escribe abajo los paquetes. Se instalan en el Python propio de la aplicación, y el cambio se puede deshacer.</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>Arreglar…</translation>
    </message>
    <message>
        <source>You can install the build for the CPU, or a set for a machine that you describe.</source>
        <translation>Puedes instalar la variante para la CPU, o un conjunto para un equipo que tú describas.</translation>
    </message>
    <message>
        <source>Name its GPU. Without a driver version, Gearcheck assumes a current one.</source>
        <translation>Indica su GPU. Sin una versión del controlador, Gearcheck supone que es una actual.</translation>
    </message>
    <message>
        <source>%1 needs a repair</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 necesita una reparación</translation>
    </message>
    <message>
        <source>Gearcheck can fix it below, or add packages. Either change can be undone.</source>
        <translation>Gearcheck puede arreglarlo abajo, o añadir paquetes. Ambos cambios se pueden deshacer.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WherePage</name>
    <message>
        <source>A new venv</source>
        <translation>Un venv nuevo</translation>
    </message>
    <message>
        <source>A new conda environment</source>
        <translation>Un entorno conda nuevo</translation>
    </message>
    <message>
        <source>An environment that I already have</source>
        <translation>Un entorno que ya tengo</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Python version</source>
        <translation>Versión de Python</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Where should it go?</source>
        <translation>¿Dónde quieres instalarlo?</translation>
    </message>
    <message>
        <source>An environment is a folder with its own Python and packages, so it disturbs nothing else.</source>
        <translation>Un entorno es una carpeta con su propio Python y sus propios paquetes, así que no afecta a nada más.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>The usual choice. Gearcheck supplies its Python.</source>
        <translation>La opción habitual. Gearcheck pone su Python.</translation>
    </message>
    <message>
        <source>Choose this if you work with conda. Gearcheck does not need conda to make it.</source>
        <translation>Elige esto si trabajas con conda. Gearcheck no necesita conda para crearlo.</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Elige una carpeta</translation>
    </message>
    <message>
        <source>Where in %1 should it go?</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>¿En qué lugar de %1 quieres instalarlo?</translation>
    </message>
    <message>
        <source>A venv, a conda environment or an application&apos;s own Python. You will see every change first.</source>
        <translation>Un venv, un entorno conda o el Python propio de una aplicación. Verás antes cada cambio.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Wizard</name>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>The driver has changed.
Check again</source>
        <translation>El controlador cambió.
Volver a comprobar</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Entornos</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WorkPage</name>
    <message>
        <source>Use that build</source>
        <translation>Usar esa variante</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Probar la conexión</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Reports (*.html *.md)</source>
        <translation>Informes (*.html *.md)</translation>
    </message>
    <message>
        <source>Proxy settings…</source>
        <translation>Ajustes del proxy…</translation>
    </message>
    <message>
        <source>Use Python %1</source>
        <translation>Usar Python %1</translation>
    </message>
    <message>
        <source>Use the project&apos;s indexes</source>
        <translation>Usar los índices del proyecto</translation>
    </message>
    <message>
        <source>Install %1 all the same</source>
        <translation>Instalar %1 de todos modos</translation>
    </message>
    <message>
        <source>Trust the wheels from %1</source>
        <translation>Confiar en los wheels de %1</translation>
    </message>
    <message>
        <source>Add nvcc</source>
        <translation>Añadir nvcc</translation>
    </message>
    <message>
        <source>Use WSL2</source>
        <translation>Usar WSL2</translation>
    </message>
    <message>
        <source>Install the Build Tools…</source>
        <translation>Instalar las Build Tools…</translation>
    </message>
    <message>
        <source>winget did not start.</source>
        <translation>winget no se inició.</translation>
    </message>
    <message>
        <source>Get the Build Tools from %1, and choose “Desktop development with C++”.</source>
        <translation>Descarga las Build Tools de %1 y elige «Desarrollo para el escritorio con C++».</translation>
    </message>
    <message>
        <source>Take today&apos;s releases</source>
        <translation>Usar las versiones de hoy</translation>
    </message>
    <message>
        <source>Build from source</source>
        <translation>Compilar desde el código</translation>
    </message>
    <message>
        <source>PyPI or its mirror has %1, which runs here. You can review that instead.</source>
        <translation>PyPI o su servidor espejo tiene %1, que funciona aquí. Puedes revisar esa opción en su lugar.</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WslPage</name>
    <message>
        <source>The Linux to use</source>
        <translation>El Linux que se usará</translation>
    </message>
    <message>
        <source>Set up Linux inside Windows</source>
        <translation>Configurar Linux dentro de Windows</translation>
    </message>
    <message>
        <source>After the restart Gearcheck opens here again, with your choices.</source>
        <translation>Tras el reinicio, Gearcheck se abrirá de nuevo aquí, con lo que elegiste.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Reiniciar ahora</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>done</source>
        <translation>hecho</translation>
    </message>
    <message>
        <source>next</source>
        <translation>siguiente</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>te toca a ti</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Volver a mirar</translation>
    </message>
    <message>
        <source>Run it in a terminal</source>
        <translation>Ejecutarlo en un terminal</translation>
    </message>
    <message>
        <source>Go on without the GPU</source>
        <translation>Continuar sin la GPU</translation>
    </message>
    <message>
        <source>Look for the GPU</source>
        <translation>Buscar la GPU</translation>
    </message>
    <message>
        <source>Linux sees your GPU</source>
        <translation>Linux ve tu GPU</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>There is no display to open a window on. gearcheck-cli does the same in a terminal.</source>
        <translation>No hay ninguna pantalla en la que abrir una ventana. gearcheck-cli hace lo mismo en una terminal.</translation>
    </message>
    <message>
        <source>Test again if the driver has changed; otherwise end at once.</source>
        <translation>Repite la prueba si el controlador cambió; si no, termina de inmediato.</translation>
    </message>
    <message>
        <source>Go on setting up WSL2.</source>
        <translation>Continúa con la configuración de WSL2.</translation>
    </message>
</context>
</TS>
