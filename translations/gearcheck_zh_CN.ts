<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Console</name>
    <message>
        <source>error (%1): %2
hint: %3
</source>
        <extracomment>%1: the cause&apos;s id; %2: the message; %3: what to do</extracomment>
        <translation>错误（%1）：%2
提示：%3
</translation>
    </message>
    <message>
        <source>[y/N]</source>
        <extracomment>The first letters of yes and no. The capital one is the default.</extracomment>
        <translation>[y/N]</translation>
    </message>
    <message>
        <source>y,yes</source>
        <extracomment>The answers that mean yes, between commas. The English ones always count too.</extracomment>
        <translation>是,是的</translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message>
        <source>There is no folder %1</source>
        <translation>找不到文件夹 %1</translation>
    </message>
    <message>
        <source>Name an environment, or a folder that holds some.</source>
        <translation>请指定一个环境，或者存放环境的文件夹。</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Possibly: %1</source>
        <extracomment>%1: the title of a finding that is not certain</extracomment>
        <translation>可能原因：%1</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>An environment is a folder with its own Python and packages. A venv is Python&apos;s own kind, and conda has another.</source>
        <translation>环境是一个带有自己的 Python 和软件包的文件夹。venv 是 Python 自带的类型，conda 则有另一种。</translation>
    </message>
    <message>
        <source>What do these words mean?</source>
        <translation>这些术语是什么意思？</translation>
    </message>
    <message>
        <source>Hide the words</source>
        <translation>隐藏术语</translation>
    </message>
    <message>
        <source>Compute capability is the generation of a GPU&apos;s chip. A build has code only for some generations.</source>
        <translation>计算能力指 GPU 芯片的代次。一个构建版只包含部分代次的代码。</translation>
    </message>
    <message>
        <source>The driver is NVIDIA&apos;s program that runs the GPU. Its CUDA version is the newest that it can run, not one that is installed.</source>
        <translation>驱动是 NVIDIA 用来运行 GPU 的程序。它的 CUDA 版本是它能运行的最高版本，而不是已安装的版本。</translation>
    </message>
    <message>
        <source>CUDA is NVIDIA&apos;s set of libraries for computing on the GPU. Frameworks bring their own, so you need no CUDA toolkit.</source>
        <translation>CUDA 是 NVIDIA 用于在 GPU 上计算的一组库。框架自带这些库，所以你不需要 CUDA 工具包。</translation>
    </message>
    <message>
        <source>cuDNN is NVIDIA&apos;s library for neural networks. It must suit both the framework and the GPU.</source>
        <translation>cuDNN 是 NVIDIA 的神经网络库。它必须同时适合框架和 GPU。</translation>
    </message>
    <message>
        <source>A framework, such as PyTorch, is what your programs import. It comes in builds: one for each CUDA version, and one for the CPU.</source>
        <translation>框架（如 PyTorch）是你的程序所导入的东西。它有多个构建版：每个 CUDA 版本一个，CPU 一个。</translation>
    </message>
    <message>
        <source>A wheel is a package that is ready to install. PTX is code that the driver still has to compile for your GPU.</source>
        <translation>wheel 是可以直接安装的软件包。PTX 是还需要驱动为你的 GPU 编译的代码。</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>This machine was described, not detected.</source>
        <translation>这台电脑的信息来自描述，不是检测出来的。</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>capability %1</source>
        <extracomment>%1: a compute capability, such as 8.6</extracomment>
        <translation>计算能力 %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未提供</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>runs CUDA up to %1</source>
        <translation>最高支持 CUDA %1</translation>
    </message>
    <message>
        <source>not working</source>
        <translation>工作不正常</translation>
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
        <translation>系统</translation>
    </message>
    <message>
        <source>%1, Python %2</source>
        <extracomment>%1: the kind of environment, such as venv</extracomment>
        <translation>%1，Python %2</translation>
    </message>
    <message>
        <source>%1, CPU only</source>
        <extracomment>%1: a version</extracomment>
        <translation>%1，仅 CPU</translation>
    </message>
    <message>
        <source>%1, CUDA %2</source>
        <extracomment>%1: a version; %2: a CUDA version</extracomment>
        <translation>%1，CUDA %2</translation>
    </message>
    <message>
        <source>This is a sample, not a real computer: %1</source>
        <extracomment>%1: a sentence that describes the sample</extracomment>
        <translation>这是示例，不是真实的电脑：%1</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>在容器中</translation>
    </message>
    <message>
        <source>hybrid graphics</source>
        <translation>混合显卡</translation>
    </message>
    <message>
        <source>Judged by the PATH that Gearcheck was started with, and the environment activated. An editor or a terminal may have another.</source>
        <translation>判断时用的是 Gearcheck 启动时的 PATH，并按环境已激活来算。编辑器或终端里的 PATH 可能不同。</translation>
    </message>
    <message>
        <source>Judged by the PATH and LD_LIBRARY_PATH that Gearcheck was started with, and the environment activated. An editor or a terminal may have others.</source>
        <translation>判断时用的是 Gearcheck 启动时的 PATH 和 LD_LIBRARY_PATH，并按环境已激活来算。编辑器或终端里的值可能不同。</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>%1 in WSL</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>WSL 中的 %1</translation>
    </message>
    <message>
        <source>a GTX 1060 whose PyTorch was upgraded past it.</source>
        <translation>一张 GTX 1060，其 PyTorch 升级后不再支持它。</translation>
    </message>
    <message>
        <source>modelled on a report to the SRGAN project, where the set-up was sound and the fault lay in the script. The driver is invented.</source>
        <translation>仿照 SRGAN 项目收到的一份报告：配置没有问题，错误出在脚本中。驱动为虚构。</translation>
    </message>
    <message>
        <source>modelled on a report about running TAPNet on Windows.</source>
        <translation>仿照一份关于在 Windows 上运行 TAPNet 的报告。</translation>
    </message>
    <message>
        <source>a current GPU on which everything matches.</source>
        <translation>一张各项都匹配的现行 GPU。</translation>
    </message>
    <message>
        <source>modelled on a report to the MAXIM project, with an invented GPU and driver.</source>
        <translation>仿照 MAXIM 项目收到的一份报告，GPU 和驱动为虚构。</translation>
    </message>
    <message>
        <source>modelled on a report about StyleGAN2, with an invented GPU and driver.</source>
        <translation>仿照一份关于 StyleGAN2 的报告，GPU 和驱动为虚构。</translation>
    </message>
    <message>
        <source>modelled on a report to the Trax project, with an invented GPU and driver.</source>
        <translation>仿照 Trax 项目收到的一份报告，GPU 和驱动为虚构。</translation>
    </message>
</context>
<context>
    <name>Lifeline</name>
    <message>
        <source>No request came from Gearcheck for Windows.</source>
        <translation>没有收到 Windows 版 Gearcheck 的请求。</translation>
    </message>
    <message>
        <source>Use wsl status or wsl setup.</source>
        <translation>请使用 wsl status 或 wsl setup。</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>There is no sample named “%1”.</source>
        <translation>没有名为“%1”的示例。</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>请指定以下之一：%1。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>The Visual C++ runtime is missing</source>
        <translation>缺少 Visual C++ 运行库</translation>
    </message>
    <message>
        <source>Frameworks need this part of Windows, which a new computer may not have.</source>
        <translation>框架需要这个 Windows 组件，新电脑上可能还没有。</translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vc14/vc_redist.x64.exe and check again.</source>
        <translation>请从 https://aka.ms/vc14/vc_redist.x64.exe 安装，然后重新检查。</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is too old</source>
        <translation>Visual C++ 运行库太旧</translation>
    </message>
    <message>
        <source>Version %1 is installed. Current frameworks crash on versions before %2.</source>
        <translation>已安装的版本是 %1。版本低于 %2 时，现在的框架会崩溃。</translation>
    </message>
    <message>
        <source>Update it from https://aka.ms/vc14/vc_redist.x64.exe and check again.</source>
        <translation>请从 https://aka.ms/vc14/vc_redist.x64.exe 更新，然后重新检查。</translation>
    </message>
    <message>
        <source>This Python has an old Visual C++ runtime of its own</source>
        <translation>这个 Python 自带了旧的 Visual C++ 运行库</translation>
    </message>
    <message>
        <source>It loads version %1. Current frameworks crash on versions before %2.</source>
        <translation>它加载的版本是 %1。版本低于 %2 时，现在的框架会崩溃。</translation>
    </message>
    <message>
        <source>Set up a new environment.</source>
        <translation>请配置一个新环境。</translation>
    </message>
    <message>
        <source>Its CUDA %3 build has no code for the %2.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a CUDA version</extracomment>
        <translation>它的 CUDA %3 版不含适用于 %2 的代码。</translation>
    </message>
    <message>
        <source>This %1 needs a newer driver</source>
        <extracomment>%1: a framework</extracomment>
        <translation>这个 %1 需要更新的驱动</translation>
    </message>
    <message>
        <source>Its CUDA %3 build needs driver %4 or later, and this computer has %5.</source>
        <extracomment>%3: a CUDA version; %4, %5: driver versions</extracomment>
        <translation>它的 CUDA %3 版需要 %4 或更新的驱动，而这台电脑上的是 %5。</translation>
    </message>
    <message>
        <source>Some or all of its kernels reach the %2 only as PTX. Compiling that takes driver %4 or later, and this computer has %5.</source>
        <extracomment>%2: a GPU&apos;s name; %4, %5: driver versions</extracomment>
        <translation>它的部分或全部核函数只以 PTX 形式提供给 %2。编译 PTX 需要 %4 或更高版本的驱动，而这台电脑的是 %5。</translation>
    </message>
    <message>
        <source>Gearcheck could not tell about this build of %1</source>
        <translation>Gearcheck 无法判断 %1 的这个构建版是否适用</translation>
    </message>
    <message>
        <source>Neither its files nor the catalog say whether it runs on the %2.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>它的文件和版本目录都没有说明它能否在 %2 上运行。</translation>
    </message>
    <message>
        <source>Run the test to find out.</source>
        <translation>运行一下测试就知道了。</translation>
    </message>
    <message>
        <source>The environment “%1” could not be read</source>
        <translation>无法读取环境“%1”</translation>
    </message>
    <message>
        <source>Gearcheck could not tell what is installed there.</source>
        <translation>Gearcheck 无法判断那里装了什么。</translation>
    </message>
    <message>
        <source>Check that the folder exists and that you may read it.</source>
        <translation>请确认文件夹存在，并且你有权读取。</translation>
    </message>
    <message>
        <source>The environment “%1” has lost its Python</source>
        <translation>环境“%1”的 Python 不见了</translation>
    </message>
    <message>
        <source>The Python that it was made from was moved, removed or replaced by another version.</source>
        <translation>创建它时所用的 Python 已被移动、删除，或换成了别的版本。</translation>
    </message>
    <message>
        <source>cuDNN %3 has no code for the %2, although the framework itself has.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a version</extracomment>
        <translation>框架本身含有适用于 %2 的代码，但 cuDNN %3 没有。</translation>
    </message>
    <message>
        <source>This %1 has no ready code for the %2</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>这个 %1 没有适用于 %2 的现成代码</translation>
    </message>
    <message>
        <source>The driver has to compile it, so the first run is slow, and some builds fail at it.</source>
        <translation>代码得由驱动来编译，所以第一次运行很慢，有些构建版还会失败。</translation>
    </message>
    <message>
        <source>%1 %2 is a known broken build</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>%1 %2 是已知有问题的构建版</translation>
    </message>
    <message>
        <source>Let Gearcheck install a release that works.</source>
        <translation>让 Gearcheck 安装一个能用的版本即可。</translation>
    </message>
    <message>
        <source>This %1 is known to fail on the %2</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>已知这个 %1 在 %2 上会出错</translation>
    </message>
    <message>
        <source>One of its libraries is damaged, cut short, or only in the cloud.</source>
        <translation>它的某个库已损坏、不完整，或者只存在云端。</translation>
    </message>
    <message>
        <source>Reinstall the package that holds the file in the evidence.</source>
        <translation>请重新安装依据中那个文件所属的软件包。</translation>
    </message>
    <message>
        <source>%2 was compiled with another C++ ABI than this %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 编译时用的 C++ ABI 与这个 %1 不同</translation>
    </message>
    <message>
        <source>The two name C++ strings differently, so loading it ends in “undefined symbol”.</source>
        <translation>两者对 C++ 字符串的命名不同，所以加载时会报“undefined symbol”。</translation>
    </message>
    <message>
        <source>Rebuild it with -D_GLIBCXX_USE_CXX11_ABI=%3, or install its wheel for that ABI.</source>
        <extracomment>%3: 0 or 1</extracomment>
        <translation>请用 -D_GLIBCXX_USE_CXX11_ABI=%3 重新构建，或者安装它适用于该 ABI 的 wheel。</translation>
    </message>
    <message>
        <source>%2 was compiled for another release of %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 是针对 %1 的另一个版本编译的</translation>
    </message>
    <message>
        <source>%2 needs a newer %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 需要更新版本的 %1</translation>
    </message>
    <message>
        <source>It calls a function that later releases added, so loading it ends in “undefined symbol”.</source>
        <translation>它调用了后来的版本才加入的函数，所以加载时会报“undefined symbol”。</translation>
    </message>
    <message>
        <source>Install an older release of %2, or a newer %1.</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>请安装旧版本的 %2，或者更新版本的 %1。</translation>
    </message>
    <message>
        <source>%2 needs a CUDA build of %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 需要 CUDA 版的 %1</translation>
    </message>
    <message>
        <source>This %1 is the CPU build, so the compiled part of %2 cannot be loaded.</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>这个 %1 是 CPU 版，所以 %2 已编译的部分无法加载。</translation>
    </message>
    <message>
        <source>Let Gearcheck install the CUDA build, or install the CPU build of %2.</source>
        <translation>请让 Gearcheck 安装 CUDA 版，或者安装 CPU 版的 %2。</translation>
    </message>
    <message>
        <source>%2 has no code for the %3</source>
        <extracomment>%2: a package; %3: a GPU&apos;s name</extracomment>
        <translation>%2 不含适用于 %3 的代码</translation>
    </message>
    <message>
        <source>%1 has no code for the %2</source>
        <extracomment>%1: a package; %2: a GPU&apos;s name</extracomment>
        <translation>%1 不含适用于 %2 的代码</translation>
    </message>
    <message>
        <source>%1 needs a newer driver</source>
        <translation>%1 需要更新的驱动</translation>
    </message>
    <message>
        <source>To use the %2 it needs driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>要使用 %2，它需要 %3 或更高版本的驱动，而这台电脑的是 %4。</translation>
    </message>
    <message>
        <source>A part of %1 needs a newer driver</source>
        <translation>%1 的一部分需要更新的驱动</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers.</source>
        <translation>请从 https://www.nvidia.com/drivers 更新驱动。</translation>
    </message>
    <message>
        <source>%1 has no library named for CUDA %2</source>
        <translation>%1 没有以 CUDA %2 命名的库</translation>
    </message>
    <message>
        <source>If it warns or fails at import, install its newest release.</source>
        <translation>如果导入时出现警告或错误，请安装它的最新版本。</translation>
    </message>
    <message>
        <source>%1 runs without its compiled part</source>
        <translation>%1 运行时不使用它已编译的部分</translation>
    </message>
    <message>
        <source>Nothing is needed, unless your program calls those functions.</source>
        <translation>除非你的程序调用那些函数，否则不用处理。</translation>
    </message>
    <message>
        <source>%1 cannot find a CUDA library</source>
        <translation>%1 找不到某个 CUDA 库</translation>
    </message>
    <message>
        <source>To use the %2 it needs %3. Other CUDA versions do not stand in for it.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a library</extracomment>
        <translation>要使用 %2，它需要 %3。其他 CUDA 版本不能代替。</translation>
    </message>
    <message>
        <source>%1 cannot find its CUDA libraries</source>
        <translation>%1 找不到它的 CUDA 库</translation>
    </message>
    <message>
        <source>It needs %2. Other CUDA versions do not stand in for these.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>它需要 %2，其他 CUDA 版本代替不了。</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings them.</source>
        <translation>让 Gearcheck 安装自带这些库的组合即可。</translation>
    </message>
    <message>
        <source>%1 cannot find cuDNN</source>
        <translation>%1 找不到 cuDNN</translation>
    </message>
    <message>
        <source>It needs %2. Another major version does not stand in for it.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>它需要 %2，其他主版本代替不了。</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings it.</source>
        <translation>让 Gearcheck 安装自带它的组合即可。</translation>
    </message>
    <message>
        <source>%1 does not look where its CUDA libraries are</source>
        <translation>%1 不会到 CUDA 库所在的位置去找</translation>
    </message>
    <message>
        <source>The environment has %2, but not in a folder that is searched.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>环境里有 %2，但不在会被搜索的文件夹里。</translation>
    </message>
    <message>
        <source>Let Gearcheck link them into place.</source>
        <translation>让 Gearcheck 把它们链接到正确的位置即可。</translation>
    </message>
    <message>
        <source>%1 does not look where its cuDNN is</source>
        <translation>%1 不会到 cuDNN 所在的位置去找</translation>
    </message>
    <message>
        <source>Let Gearcheck link it into place.</source>
        <translation>让 Gearcheck 把它链接到正确的位置即可。</translation>
    </message>
    <message>
        <source>%1 falls back to the CPU unless a program helps it</source>
        <translation>如果没有程序辅助，%1 会退回到 CPU</translation>
    </message>
    <message>
        <source>The environment has %2, but not in a folder that is searched. A program finds them only if it first calls onnxruntime.preload_dlls() or imports PyTorch.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>环境里有 %2，但不在会被搜索的文件夹中。程序只有先调用 onnxruntime.preload_dlls() 或导入 PyTorch，才能找到它们。</translation>
    </message>
    <message>
        <source>Parts of %1 cannot find their libraries</source>
        <translation>%1 的部分组件找不到所需的库</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether %1 finds its libraries</source>
        <translation>Gearcheck 无法判断 %1 能否找到所需的库</translation>
    </message>
    <message>
        <source>It needs %2. The environment&apos;s activation scripts change the library path, and a check does not run them.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>它需要 %2。环境的激活脚本会修改库路径，而检查时不会运行这些脚本。</translation>
    </message>
    <message>
        <source>Start Gearcheck from a terminal in which the environment is active.</source>
        <translation>请从已激活该环境的终端启动 Gearcheck。</translation>
    </message>
    <message>
        <source>%1 loads libraries from outside its environment</source>
        <translation>%1 加载了环境之外的库</translation>
    </message>
    <message>
        <source>Take that folder out of the search path, then start Gearcheck again.</source>
        <translation>请把那个文件夹从搜索路径中去掉，然后重新启动 Gearcheck。</translation>
    </message>
    <message>
        <source>%1 finds a cuDNN that is too old</source>
        <translation>%1 找到的 cuDNN 太旧</translation>
    </message>
    <message>
        <source>It loads cuDNN %2, and needs %3 or later.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>它加载的是 cuDNN %2，但需要 %3 或更新的版本。</translation>
    </message>
    <message>
        <source>Let Gearcheck install the matching set, and keep other copies off the search path.</source>
        <translation>请让 Gearcheck 安装配套的组合，并且不要把其他副本放进搜索路径。</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler that is too old</source>
        <translation>%1 找到的 CUDA 汇编器太旧</translation>
    </message>
    <message>
        <source>It calls ptxas %2 to compile every computation, and needs %3 or later.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>它调用 ptxas %2 来编译每一项计算，但需要 %3 或更新的版本。</translation>
    </message>
    <message>
        <source>Put a newer toolkit&apos;s bin folder before the old one in PATH.</source>
        <translation>请在 PATH 中把较新工具包的 bin 文件夹放到旧的前面。</translation>
    </message>
    <message>
        <source>%1 finds an old CUDA assembler</source>
        <translation>%1 找到的 CUDA 汇编器比较旧</translation>
    </message>
    <message>
        <source>With XLA it calls ptxas %2, and versions before %3 compile some code wrongly.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>使用 XLA 时它会调用 ptxas %2，而低于 %3 的版本会把某些代码编译错。</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler older than the %3</source>
        <extracomment>%1: a framework; %3: a GPU&apos;s name</extracomment>
        <translation>%1 找到的 CUDA 汇编器比 %3 还旧</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler that has dropped the %3</source>
        <extracomment>%1: a framework; %3: a GPU&apos;s name</extracomment>
        <translation>%1 找到的 CUDA 汇编器已不再支持 %3</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings its own, or take that toolkit out of PATH.</source>
        <translation>请让 Gearcheck 安装自带汇编器的组合，或者把那个工具包从 PATH 中去掉。</translation>
    </message>
    <message>
        <source>%1 cannot find the CUDA assembler</source>
        <translation>%1 找不到 CUDA 汇编器</translation>
    </message>
    <message>
        <source>%1 cannot compile its kernels</source>
        <translation>%1 无法编译它的核函数</translation>
    </message>
    <message>
        <source>It builds them at first use, and %2 was not found.</source>
        <extracomment>%2: a program</extracomment>
        <translation>它在首次使用时构建核函数，但没有找到 %2。</translation>
    </message>
    <message>
        <source>nvcc %1 does not accept %2</source>
        <extracomment>%1: a version; %2: a compiler and its version</extracomment>
        <translation>nvcc %1 不支持 %2</translation>
    </message>
    <message>
        <source>It needs %3, so building a CUDA extension fails.</source>
        <extracomment>%3: the accepted compilers, such as “GCC ≤ 13”</extracomment>
        <translation>它需要 %3，所以构建 CUDA 扩展会失败。</translation>
    </message>
    <message>
        <source>Install a compiler that it accepts, or a toolkit that accepts this one.</source>
        <translation>请安装它支持的编译器，或者支持现有编译器的工具包。</translation>
    </message>
    <message>
        <source>nvcc %1 does not match this PyTorch</source>
        <translation>nvcc %1 与这个 PyTorch 不匹配</translation>
    </message>
    <message>
        <source>Install an nvcc for CUDA %2, and point CUDA_HOME at it.</source>
        <translation>请安装 CUDA %2 的 nvcc，并让 CUDA_HOME 指向它。</translation>
    </message>
    <message>
        <source>This %1 does not work with NumPy %2</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>这个 %1 不能与 NumPy %2 一起使用</translation>
    </message>
    <message>
        <source>Its compiled code needs numpy%3.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>它已编译的代码需要 numpy%3。</translation>
    </message>
    <message>
        <source>Let Gearcheck install the matching set.</source>
        <translation>让 Gearcheck 安装配套的组合即可。</translation>
    </message>
    <message>
        <source>This %1 was not made for NumPy %2</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>这个 %1 不是为 NumPy %2 设计的</translation>
    </message>
    <message>
        <source>It needs numpy%3, and some of its functions fail with others.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>它需要 numpy%3，换成其他版本时部分函数会出错。</translation>
    </message>
    <message>
        <source>This %1 was not made for %2</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>这个 %1 不是为 %2 设计的</translation>
    </message>
    <message>
        <source>It needs a version %3, and may fail at import with others.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>它需要的版本是 %3，换成其他版本可能在导入时出错。</translation>
    </message>
    <message>
        <source>%2 does not belong to this %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 与这个 %1 不配套</translation>
    </message>
    <message>
        <source>The two are released together, and work only as a pair.</source>
        <translation>两者是一起发布的，只有配成对才能用。</translation>
    </message>
    <message>
        <source>Installed packages need other versions of each other</source>
        <translation>已安装的软件包对彼此的版本另有要求</translation>
    </message>
    <message>
        <source>%1 is one of them. The evidence lists what each asks for and what is there.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 是其中之一。依据里列出了各自的要求和实际安装的版本。</translation>
    </message>
    <message>
        <source>Install the versions that they ask for, in one command.</source>
        <translation>请用一条命令装上它们要求的版本。</translation>
    </message>
    <message>
        <source>conda has installed parts of different CUDA versions</source>
        <translation>conda 安装了不同 CUDA 版本的组件</translation>
    </message>
    <message>
        <source>The environment mixes CUDA %1.</source>
        <extracomment>%1: a list of versions</extracomment>
        <translation>这个环境混用了 CUDA %1。</translation>
    </message>
    <message>
        <source>Make it again from one channel, with cuda-version pinned.</source>
        <translation>请只用一个频道重建环境，并固定 cuda-version。</translation>
    </message>
    <message>
        <source>Two packages have overwritten each other</source>
        <translation>两个软件包互相覆盖了</translation>
    </message>
    <message>
        <source>%1 write to the same files, and the later install won.</source>
        <extracomment>%1: two or more packages</extracomment>
        <translation>%1 写入的是同一批文件，后装的覆盖了先装的。</translation>
    </message>
    <message>
        <source>NumPy holds two copies of OpenBLAS</source>
        <translation>NumPy 里有两份 OpenBLAS</translation>
    </message>
    <message>
        <source>An upgrade left the old one behind, and %1 loads both.</source>
        <extracomment>%1: a package</extracomment>
        <translation>升级时留下了旧的那份，%1 会把两份都加载。</translation>
    </message>
    <message>
        <source>Uninstall NumPy, delete what is left of its folder, then install it again.</source>
        <translation>请卸载 NumPy，删除它文件夹里的残留，然后重新安装。</translation>
    </message>
    <message>
        <source>The environment holds two copies of OpenMP</source>
        <translation>环境里有两份 OpenMP</translation>
    </message>
    <message>
        <source>%1 each load their own, and the second one ends the program.</source>
        <extracomment>%1: two or more packages</extracomment>
        <translation>%1 各自加载自己的那份，加载第二份时程序就会退出。</translation>
    </message>
    <message>
        <source>An install is under way in “%1”</source>
        <translation>“%1”中正在进行安装</translation>
    </message>
    <message>
        <source>Gearcheck holds back its verdict until that has ended.</source>
        <translation>Gearcheck 会等安装结束后再下结论。</translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation>请等它完成。</translation>
    </message>
    <message>
        <source>Gearcheck has not yet read all of “%1”</source>
        <translation>Gearcheck 还没有读完“%1”</translation>
    </message>
    <message>
        <source>Check again to read the rest.</source>
        <translation>请重新检查，以读取其余部分。</translation>
    </message>
    <message>
        <source>This %1 was built for Python %2</source>
        <extracomment>%1: a framework; %2: a Python version</extracomment>
        <translation>这个 %1 是为 Python %2 构建的</translation>
    </message>
    <message>
        <source>The environment now has Python %3, which cannot load it.</source>
        <translation>环境里现在是 Python %3，无法加载它。</translation>
    </message>
    <message>
        <source>This system is too old for this %1</source>
        <translation>系统太旧，无法运行这个 %1</translation>
    </message>
    <message>
        <source>It needs glibc %2, and the system has %3.</source>
        <translation>它需要 glibc %2，而系统的是 %3。</translation>
    </message>
    <message>
        <source>A %1 from outside this environment wins</source>
        <extracomment>%1: a framework</extracomment>
        <translation>环境之外的 %1 被优先使用了</translation>
    </message>
    <message>
        <source>Version %2 was installed with “pip install --user”, and Python finds it before the environment&apos;s own %3.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>%2 版是用“pip install --user”安装的，Python 会先找到它，而不是环境自己的 %3。</translation>
    </message>
    <message>
        <source>Uninstall that copy, or set PYTHONNOUSERSITE=1.</source>
        <translation>请卸载那一份，或者设置 PYTHONNOUSERSITE=1。</translation>
    </message>
    <message>
        <source>Some files of %1 lie too deep for Windows</source>
        <translation>%1 有些文件的路径对 Windows 来说太深了</translation>
    </message>
    <message>
        <source>Turn on long paths in Windows, or set up an environment in a shorter folder.</source>
        <translation>请在 Windows 中启用长路径，或者在路径更短的文件夹里配置环境。</translation>
    </message>
    <message>
        <source>pip cannot install anything in “%1”</source>
        <translation>pip 无法在“%1”中安装任何东西</translation>
    </message>
    <message>
        <source>Its configuration names a file of Gearcheck&apos;s pins that was moved or deleted.</source>
        <translation>它的配置指向一个记录 Gearcheck 固定版本的文件，但该文件已被移动或删除。</translation>
    </message>
    <message>
        <source>Run “gearcheck-cli unpin --env FOLDER” on this environment.</source>
        <translation>请对这个环境运行“gearcheck-cli unpin --env FOLDER”。</translation>
    </message>
    <message>
        <source>The disk that holds “%1” is full</source>
        <translation>“%1”所在的磁盘已满</translation>
    </message>
    <message>
        <source>Frameworks write caches of compiled code, and installs need room.</source>
        <translation>框架要写入已编译代码的缓存，安装也需要空间。</translation>
    </message>
    <message>
        <source>Free some space.</source>
        <translation>请腾出一些空间。</translation>
    </message>
    <message>
        <source>No NVIDIA driver answered, and the system&apos;s list of devices could not be read.</source>
        <translation>没有 NVIDIA 驱动响应，系统的设备列表也读不出来。</translation>
    </message>
    <message>
        <source>The %1 is hidden from programs</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 被隐藏了，程序看不到它</translation>
    </message>
    <message>
        <source>Remove that variable, then start Gearcheck again.</source>
        <translation>请删除这个变量，然后重新启动 Gearcheck。</translation>
    </message>
    <message>
        <source>Gearcheck does not know the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Gearcheck 不认识 %1</translation>
    </message>
    <message>
        <source>Install the driver from https://www.nvidia.com/drivers and check again.</source>
        <translation>请从 https://www.nvidia.com/drivers 安装驱动，然后重新检查。</translation>
    </message>
    <message>
        <source>The %1 has no NVIDIA driver</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 还没有 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>Install the driver from https://www.nvidia.com/drivers or from your system&apos;s packages, then restart the computer.</source>
        <translation>请从 https://www.nvidia.com/drivers 或系统的软件包安装驱动，然后重启电脑。</translation>
    </message>
    <message>
        <source>Driver %2 no longer supports the %1</source>
        <extracomment>%1: a GPU&apos;s name; %2: a driver version</extracomment>
        <translation>驱动 %2 已不再支持 %1</translation>
    </message>
    <message>
        <source>Install one of that series, then restart the computer.</source>
        <translation>请安装该系列的驱动，然后重启电脑。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed but not running</source>
        <translation>NVIDIA 驱动已安装，但没有运行</translation>
    </message>
    <message>
        <source>Two versions of the NVIDIA driver are mixed</source>
        <translation>两个版本的 NVIDIA 驱动混在了一起</translation>
    </message>
    <message>
        <source>This is usual after a driver update, until the next restart.</source>
        <translation>更新驱动后、重启之前，这种情况很常见。</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>请重启电脑。</translation>
    </message>
    <message>
        <source>A stand-in for the NVIDIA driver was loaded</source>
        <translation>加载的是 NVIDIA 驱动的占位库</translation>
    </message>
    <message>
        <source>Take the “stubs” folder out of LD_LIBRARY_PATH, then start Gearcheck again.</source>
        <translation>请把“stubs”文件夹从 LD_LIBRARY_PATH 中去掉，然后重新启动 Gearcheck。</translation>
    </message>
    <message>
        <source>The NVIDIA driver stopped answering</source>
        <translation>NVIDIA 驱动停止了响应</translation>
    </message>
    <message>
        <source>Restart the computer and check again. If it happens again, reinstall the driver.</source>
        <translation>请重启电脑后重新检查。如果又是这样，请重新安装驱动。</translation>
    </message>
    <message>
        <source>The NVIDIA driver crashed</source>
        <translation>NVIDIA 驱动崩溃了</translation>
    </message>
    <message>
        <source>The NVIDIA driver reported an error</source>
        <translation>NVIDIA 驱动报告了错误</translation>
    </message>
    <message>
        <source>As administrator, make one with “nvidia-smi mig -cgi PROFILE -C”, or turn MIG off with “nvidia-smi -mig 0”.</source>
        <translation>请以管理员身份用“nvidia-smi mig -cgi PROFILE -C”创建一个实例，或者用“nvidia-smi -mig 0”关闭 MIG。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fabric manager is not running</source>
        <translation>NVIDIA 的 Fabric Manager 没有运行</translation>
    </message>
    <message>
        <source>As administrator, install nvidia-fabricmanager of the driver&apos;s exact version, and run “systemctl start nvidia-fabricmanager”.</source>
        <translation>请以管理员身份安装与驱动版本完全一致的 nvidia-fabricmanager，并运行“systemctl start nvidia-fabricmanager”。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library does not match the driver</source>
        <translation>NVIDIA 的管理库与驱动不匹配</translation>
    </message>
    <message>
        <source>Restart the computer. In a container, use the library that the host provides.</source>
        <translation>请重启电脑。在容器里，请使用宿主机提供的库。</translation>
    </message>
    <message>
        <source>Gearcheck could not ask the NVIDIA driver</source>
        <translation>Gearcheck 无法询问 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>Its helper program gearcheck-gpu did not start. A virus scanner may have removed it.</source>
        <translation>它的辅助程序 gearcheck-gpu 没能启动，可能是被杀毒软件删掉了。</translation>
    </message>
    <message>
        <source>Reinstall Gearcheck.</source>
        <translation>请重新安装 Gearcheck。</translation>
    </message>
    <message>
        <source>The toolkit&apos;s stand-in for the driver is on the library path</source>
        <translation>工具包里的驱动占位库在库路径中</translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is in the way of Windows&apos; driver</source>
        <translation>Linux 版 NVIDIA 驱动挡住了 Windows 的驱动</translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia-compute packages inside WSL, then run “wsl --shutdown” in Windows.</source>
        <translation>请在 WSL 中卸载 nvidia-driver 和 libnvidia-compute 软件包，然后在 Windows 中运行“wsl --shutdown”。</translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is installed inside WSL</source>
        <translation>WSL 里装了 Linux 版 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia-compute packages inside WSL.</source>
        <translation>请在 WSL 中卸载 nvidia-driver 和 libnvidia-compute 软件包。</translation>
    </message>
    <message>
        <source>This container was not given the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 没有分配给这个容器</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version NAME 2” with this distribution&apos;s name.</source>
        <translation>请在 Windows 中运行“wsl --set-version NAME 2”，NAME 填这个发行版的名称。</translation>
    </message>
    <message>
        <source>Some folders could not be searched</source>
        <translation>有些文件夹无法搜索</translation>
    </message>
    <message>
        <source>Reconnect the drive or network share, or take the folder out of PATH.</source>
        <translation>请重新连接驱动器或网络共享，或者把该文件夹从 PATH 中去掉。</translation>
    </message>
    <message>
        <source>Gearcheck cannot use its settings file</source>
        <translation>Gearcheck 无法使用它的设置文件</translation>
    </message>
    <message>
        <source>It is left as it is. Checks, tests and undo work without it, but nothing is installed or downloaded, since it may name a mirror.</source>
        <translation>该文件会保持原样。没有它也能检查、测试和撤销，但不会安装或下载任何东西，因为其中可能指定了镜像源。</translation>
    </message>
    <message>
        <source>%1 belongs to CUDA %2.</source>
        <extracomment>%1: a library</extracomment>
        <translation>%1 属于 CUDA %2。</translation>
    </message>
    <message>
        <source>%1 belongs to cuDNN %2.</source>
        <extracomment>%1: a library</extracomment>
        <translation>%1 属于 cuDNN %2。</translation>
    </message>
    <message>
        <source>The “Ss” in the symbol shows that the extension was compiled with the old C++ ABI (_GLIBCXX_USE_CXX11_ABI=0). If your program compiles it, try changing that to 1.</source>
        <translation>符号里的“Ss”说明这个扩展是用旧的 C++ ABI 编译的（_GLIBCXX_USE_CXX11_ABI=0）。如果它是由你的程序编译的，请试着把这个值改为 1。</translation>
    </message>
    <message>
        <source>The “cxx11” in the symbol shows that the extension was compiled with the new C++ ABI (_GLIBCXX_USE_CXX11_ABI=1). If your program compiles it, try changing that to 0.</source>
        <translation>符号里的“cxx11”说明这个扩展是用新的 C++ ABI 编译的（_GLIBCXX_USE_CXX11_ABI=1）。如果它是由你的程序编译的，请试着把这个值改为 0。</translation>
    </message>
    <message>
        <source>Gearcheck does not recognise this error</source>
        <translation>Gearcheck 不认识这个报错</translation>
    </message>
    <message>
        <source>Nothing in this text matches a set-up fault that it knows.</source>
        <translation>这段文本与它所知的配置问题都对不上。</translation>
    </message>
    <message>
        <source>Paste the whole output, from the command to the last line, together with the output of nvidia-smi and pip list.</source>
        <translation>请粘贴完整的输出，从命令一直到最后一行，并附上 nvidia-smi 和 pip list 的输出。</translation>
    </message>
    <message>
        <source>Gearcheck sees no fault in this text</source>
        <translation>Gearcheck 在这段文本中没有发现故障</translation>
    </message>
    <message>
        <source>The lines that it knows here are harmless. If your program ran on, nothing needs fixing.</source>
        <translation>它认得的这些行都是无害的。如果程序继续运行了，就无需修复。</translation>
    </message>
    <message>
        <source>Remove that variable or set it to 0. Look for it in the program&apos;s start scripts too.</source>
        <translation>请删除这个变量，或者把它设为 0。也看看程序的启动脚本里有没有设置它。</translation>
    </message>
    <message>
        <source>Install the NVIDIA Container Toolkit on the host and start the container with --gpus all. Do not install a driver inside the container.</source>
        <translation>请在宿主机上安装 NVIDIA Container Toolkit，并用 --gpus all 启动容器。不要在容器里安装驱动。</translation>
    </message>
    <message>
        <source>Turn that feature off in the program&apos;s settings. A newer driver or CUDA does not add it.</source>
        <translation>请在程序的设置里关闭那项功能。更新驱动或 CUDA 不会带来这项功能。</translation>
    </message>
    <message>
        <source>The computer ran out of memory</source>
        <translation>电脑的内存用完了</translation>
    </message>
    <message>
        <source>Use fewer worker processes and close other programs. On Windows, enlarge the page file; in Docker, raise --shm-size.</source>
        <translation>请减少工作进程数，并关闭其他程序。在 Windows 上可以加大虚拟内存（分页文件）；在 Docker 中可以调高 --shm-size。</translation>
    </message>
    <message>
        <source>Another program may have reserved it, or the driver may be stuck.</source>
        <translation>可能是被别的程序独占了，也可能是驱动卡住了。</translation>
    </message>
    <message>
        <source>Close the programs that nvidia-smi lists, or restart the computer.</source>
        <translation>请关闭 nvidia-smi 列出的程序，或者重启电脑。</translation>
    </message>
    <message>
        <source>No working NVIDIA driver was found</source>
        <translation>没有找到正常工作的 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>The program could not reach an NVIDIA driver</source>
        <translation>程序访问不到 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>If there is one, run nvidia-smi, and install the driver if that fails. Do not download single DLLs from websites.</source>
        <translation>如果有显卡，请运行 nvidia-smi，运行失败就安装驱动。不要从网站上下载单个 DLL。</translation>
    </message>
    <message>
        <source>The system keeps the NVIDIA driver from running</source>
        <translation>系统阻止了 NVIDIA 驱动运行</translation>
    </message>
    <message>
        <source>Secure Boot, another driver such as nouveau, or a disabled device is in its way.</source>
        <translation>妨碍它的是安全启动、nouveau 等其他驱动，或者设备被禁用。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this build</source>
        <translation>NVIDIA 驱动太旧，无法运行这个构建版</translation>
    </message>
    <message>
        <source>The program was built for a later CUDA than the driver supports.</source>
        <translation>程序构建时用的 CUDA 比驱动支持的更新。</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or install a build for an earlier CUDA. Reinstalling the CUDA toolkit does not help.</source>
        <translation>请从 https://www.nvidia.com/drivers 更新驱动，或者安装适用于较旧 CUDA 的构建版。重装 CUDA 工具包没有用。</translation>
    </message>
    <message>
        <source>The parts of the NVIDIA driver do not match</source>
        <translation>NVIDIA 驱动的各个组件互不匹配</translation>
    </message>
    <message>
        <source>Restart the computer. If the error stays, remove leftover driver or cuda-compat packages. Do not reinstall the framework.</source>
        <translation>请重启电脑。如果仍然报错，请卸载残留的驱动或 cuda-compat 软件包。不要重装框架。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is not working properly</source>
        <translation>NVIDIA 驱动工作不正常</translation>
    </message>
    <message>
        <source>Restart the computer. If it happens again, reinstall the driver.</source>
        <translation>请重启电脑。如果又是这样，请重新安装驱动。</translation>
    </message>
    <message>
        <source>The CUDA library %1 was not found</source>
        <translation>没有找到 CUDA 库 %1</translation>
    </message>
    <message>
        <source>Install that version of CUDA, or a build of the program for the CUDA that you have. Do not rename libraries or download single DLLs from websites.</source>
        <translation>请安装那个版本的 CUDA，或者安装适合你现有 CUDA 的程序构建版。不要给库改名，也不要从网站上下载单个 DLL。</translation>
    </message>
    <message>
        <source>Some CUDA libraries could not be loaded</source>
        <translation>有些 CUDA 库无法加载</translation>
    </message>
    <message>
        <source>They are missing, of another version, or in a folder where the program does not look.</source>
        <translation>它们要么不存在，要么版本不对，要么放在程序不会去找的文件夹里。</translation>
    </message>
    <message>
        <source>Install the CUDA and cuDNN versions that this release of the framework names. The newest CUDA is often not the right one.</source>
        <translation>请安装这个框架版本指定的 CUDA 和 cuDNN 版本。最新的 CUDA 往往并不合适。</translation>
    </message>
    <message>
        <source>The cuDNN library %1 was not found</source>
        <translation>没有找到 cuDNN 库 %1</translation>
    </message>
    <message>
        <source>cuDNN is separate from CUDA. It is often installed already, but in a folder where the program does not look.</source>
        <translation>cuDNN 和 CUDA 是分开的。它往往已经装了，只是放在程序不会去找的文件夹里。</translation>
    </message>
    <message>
        <source>Install the whole cuDNN of that major version and put its folder on the library path. Do not copy single files or rename another version.</source>
        <translation>请完整安装那个主版本的 cuDNN，并把它的文件夹加入库路径。不要复制单个文件，也不要拿别的版本改名。</translation>
    </message>
    <message>
        <source>The wrong version of cuDNN was loaded</source>
        <translation>加载的 cuDNN 版本不对</translation>
    </message>
    <message>
        <source>The framework was built for a different cuDNN from the one that it found.</source>
        <translation>框架构建时用的 cuDNN 与它找到的不是同一个版本。</translation>
    </message>
    <message>
        <source>Install the cuDNN that the framework asks for in its environment, and take other copies off the library path. Do not copy cuDNN into a system folder.</source>
        <translation>请在框架所在的环境里安装它要求的 cuDNN，并把其他副本从库路径中去掉。不要把 cuDNN 复制到系统文件夹。</translation>
    </message>
    <message>
        <source>cuDNN could not start</source>
        <translation>cuDNN 没能启动</translation>
    </message>
    <message>
        <source>The wrong copy of %1 was loaded</source>
        <extracomment>%1: a library</extracomment>
        <translation>加载的 %1 不是该用的那一份</translation>
    </message>
    <message>
        <source>Take other CUDA, cuDNN and “stubs” folders out of LD_LIBRARY_PATH or PATH, and give each framework its own environment. Adding more folders makes it worse.</source>
        <translation>请把其他 CUDA、cuDNN 和“stubs”文件夹从 LD_LIBRARY_PATH 或 PATH 中去掉，并给每个框架各建一个环境。再添加文件夹只会更糟。</translation>
    </message>
    <message>
        <source>Two copies of OpenMP were loaded</source>
        <translation>加载了两份 OpenMP</translation>
    </message>
    <message>
        <source>Packages from different sources each brought their own.</source>
        <translation>来源不同的软件包各自带了一份。</translation>
    </message>
    <message>
        <source>Make a new environment and take all packages from one source, pip or conda. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results.</source>
        <translation>请新建一个环境，所有软件包都用同一个来源，pip 或 conda 二选一。不要设置 KMP_DUPLICATE_LIB_OK，那可能导致结果出错。</translation>
    </message>
    <message>
        <source>More than one copy of %1 is installed</source>
        <extracomment>%1: a package</extracomment>
        <translation>安装了不止一份 %1</translation>
    </message>
    <message>
        <source>The copies share files and get in each other&apos;s way.</source>
        <translation>这几份共用文件，互相妨碍。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is missing or too old</source>
        <translation>Microsoft 的 Visual C++ 运行库缺失或太旧</translation>
    </message>
    <message>
        <source>The framework needs it in order to load.</source>
        <translation>框架需要它才能加载。</translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe. In a conda environment, also update vs2015_runtime. Do not download single DLLs from websites.</source>
        <translation>请从 https://aka.ms/vs/17/release/vc_redist.x64.exe 安装。在 conda 环境中，还要更新 vs2015_runtime。不要从网站上下载单个 DLL。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is probably missing or too old</source>
        <translation>Microsoft 的 Visual C++ 运行库很可能缺失或太旧</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembler ptxas is too old</source>
        <translation>NVIDIA 的汇编器 ptxas 太旧</translation>
    </message>
    <message>
        <source>Install a current nvcc package in the environment, and take old CUDA folders out of PATH.</source>
        <translation>请在环境里安装较新的 nvcc 软件包，并把旧的 CUDA 文件夹从 PATH 中去掉。</translation>
    </message>
    <message>
        <source>The framework lets the driver compile instead, which is slower and can fail.</source>
        <translation>框架会改让驱动来编译，这样更慢，还可能失败。</translation>
    </message>
    <message>
        <source>The build tool %1 was not found</source>
        <translation>没有找到构建工具 %1</translation>
    </message>
    <message>
        <source>This program compiles GPU code on your computer and needs the tools for that.</source>
        <translation>这个程序要在你的电脑上编译 GPU 代码，需要相应的工具。</translation>
    </message>
    <message>
        <source>The CUDA toolkit does not match the framework</source>
        <translation>CUDA 工具包与框架不匹配</translation>
    </message>
    <message>
        <source>Use a ready-made package, or install that toolkit and point CUDA_HOME at it. Do not remove the version check.</source>
        <translation>请使用现成的软件包，或者安装那个工具包，并让 CUDA_HOME 指向它。不要删掉版本检查。</translation>
    </message>
    <message>
        <source>No working C++ compiler was found</source>
        <translation>没有找到能用的 C++ 编译器</translation>
    </message>
    <message>
        <source>A package has to be compiled here, and the compiler or its headers are missing.</source>
        <translation>有个软件包需要在这里编译，但缺少编译器或它的头文件。</translation>
    </message>
    <message>
        <source>Use a ready-made package if there is one. Otherwise install Microsoft&apos;s C++ Build Tools on Windows, or g++ and Python&apos;s development files on Linux.</source>
        <translation>有现成的软件包就用现成的。否则，在 Windows 上请安装 Microsoft C++ 生成工具，在 Linux 上请安装 g++ 和 Python 的开发文件。</translation>
    </message>
    <message>
        <source>The C++ compiler&apos;s version does not suit this build</source>
        <translation>C++ 编译器的版本不适合这次构建</translation>
    </message>
    <message>
        <source>Each CUDA toolkit and framework works with a limited range of compilers.</source>
        <translation>每个 CUDA 工具包和框架都只支持一定范围内的编译器。</translation>
    </message>
    <message>
        <source>Use a ready-made package, or a compiler and a toolkit that support each other. Do not pass -allow-unsupported-compiler, which risks wrong results.</source>
        <translation>请使用现成的软件包，或者互相支持的编译器和工具包。不要加 -allow-unsupported-compiler，那可能导致结果出错。</translation>
    </message>
    <message>
        <source>An extension was built for a different build of the framework</source>
        <translation>有个扩展是针对框架的另一个构建版编译的</translation>
    </message>
    <message>
        <source>Install the extension&apos;s build for your framework version, or rebuild it with --no-cache-dir and --no-build-isolation. Changing the system&apos;s CUDA does not help.</source>
        <translation>请安装这个扩展适合你框架版本的构建版，或者用 --no-cache-dir 和 --no-build-isolation 重新构建。更换系统的 CUDA 没有用。</translation>
    </message>
    <message>
        <source>An extension was probably built for a different build of the framework</source>
        <translation>有个扩展很可能是针对框架的另一个构建版编译的</translation>
    </message>
    <message>
        <source>Its compiled part could not be loaded.</source>
        <translation>它已编译的部分无法加载。</translation>
    </message>
    <message>
        <source>This %1 was built without CUDA</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>这个 %1 构建时没有包含 CUDA</translation>
    </message>
    <message>
        <source>This %1 was probably built without CUDA</source>
        <translation>这个 %1 构建时很可能没有包含 CUDA</translation>
    </message>
    <message>
        <source>%1 does not match the packages that it works with</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 与配合它使用的软件包不匹配</translation>
    </message>
    <message>
        <source>These packages fit together only in certain versions.</source>
        <translation>这些软件包只有特定的版本才能搭配。</translation>
    </message>
    <message>
        <source>Install a matching set in one command, from one source. Do not upgrade just one of them.</source>
        <translation>请用一条命令、从同一个来源安装配套的组合。不要只升级其中一个。</translation>
    </message>
    <message>
        <source>Some packages are probably out of step</source>
        <translation>有些软件包的版本很可能不配套</translation>
    </message>
    <message>
        <source>One of them expects a different version of another.</source>
        <translation>其中一个需要另一个的其他版本。</translation>
    </message>
    <message>
        <source>Install the versions that the project names, in one command and in a new environment. Do not upgrade just one of them.</source>
        <translation>请在新环境里用一条命令安装项目指定的版本。不要只升级其中一个。</translation>
    </message>
    <message>
        <source>The requested package versions do not fit together</source>
        <translation>要求的软件包版本互不兼容</translation>
    </message>
    <message>
        <source>No set of versions meets all the requirements.</source>
        <translation>没有哪个版本组合能满足全部要求。</translation>
    </message>
    <message>
        <source>NumPy is too new for one of the packages</source>
        <translation>NumPy 对某个软件包来说太新了</translation>
    </message>
    <message>
        <source>That package was made for an earlier NumPy.</source>
        <translation>那个软件包是为较旧的 NumPy 设计的。</translation>
    </message>
    <message>
        <source>Upgrade the package that the traceback names. Go back to an earlier NumPy only if that is impossible. Do not edit installed files.</source>
        <translation>请升级报错回溯（traceback）里提到的软件包。实在不行，再退回较旧的 NumPy。不要修改已安装的文件。</translation>
    </message>
    <message>
        <source>NumPy is too old for one of the packages</source>
        <translation>NumPy 对某个软件包来说太旧了</translation>
    </message>
    <message>
        <source>That package, or a saved file, was made with a later NumPy.</source>
        <translation>那个软件包或某个保存的文件，是用较新的 NumPy 生成的。</translation>
    </message>
    <message>
        <source>NumPy does not fit one of the packages</source>
        <translation>NumPy 与某个软件包不匹配</translation>
    </message>
    <message>
        <source>That package was made for a different version of NumPy.</source>
        <translation>那个软件包是为其他版本的 NumPy 设计的。</translation>
    </message>
    <message>
        <source>This release of %1 has a known fault</source>
        <translation>%1 的这个版本有已知的问题</translation>
    </message>
    <message>
        <source>The fault is in the package itself, not in your computer.</source>
        <translation>问题出在软件包本身，不在你的电脑。</translation>
    </message>
    <message>
        <source>Install a later official release. Do not download single DLLs from websites.</source>
        <translation>请安装更新的正式版本。不要从网站上下载单个 DLL。</translation>
    </message>
    <message>
        <source>This release of %1 probably has a known fault</source>
        <translation>%1 的这个版本很可能有已知的问题</translation>
    </message>
    <message>
        <source>Some releases lack a file that they need on Windows.</source>
        <translation>有些版本缺少一个在 Windows 上必需的文件。</translation>
    </message>
    <message>
        <source>Windows has blocked a file of this package</source>
        <translation>Windows 已阻止此软件包中的一个文件</translation>
    </message>
    <message>
        <source>Smart App Control or a company policy refuses files that are not signed.</source>
        <translation>智能应用控制或公司策略会拒绝未签名的文件。</translation>
    </message>
    <message>
        <source>Use the package inside WSL2, or ask your IT to allow it. Turning off Smart App Control also works, but lowers your protection. Reinstalling does not help.</source>
        <translation>请在 WSL2 中使用该软件包，或请 IT 部门放行。关闭智能应用控制也可以，但会降低防护。重新安装没有用。</translation>
    </message>
    <message>
        <source>An installed package seems to be damaged</source>
        <translation>某个已安装的软件包似乎损坏了</translation>
    </message>
    <message>
        <source>Some of its files are missing, cut short or made for another kind of computer.</source>
        <translation>它的部分文件缺失、不完整，或者是给另一种电脑用的。</translation>
    </message>
    <message>
        <source>Uninstall it, then install it again with --no-cache-dir.</source>
        <translation>请卸载它，再加上 --no-cache-dir 重新安装。</translation>
    </message>
    <message>
        <source>The package does not support this Python</source>
        <translation>这个软件包不支持当前的 Python</translation>
    </message>
    <message>
        <source>It has no build for this version or kind of Python.</source>
        <translation>它没有适合这个版本或这种 Python 的构建版。</translation>
    </message>
    <message>
        <source>Make an environment with a 64-bit Python of a version that the package lists. The newest Python is often too new.</source>
        <translation>请用 64 位 Python 创建环境，版本要选软件包列出的。最新的 Python 往往太新了。</translation>
    </message>
    <message>
        <source>The package probably has no build for this Python</source>
        <translation>这个软件包很可能没有适合当前 Python 的构建版</translation>
    </message>
    <message>
        <source>The installer found no file that fits this Python and this system.</source>
        <translation>安装程序没有找到适合这个 Python 和系统的文件。</translation>
    </message>
    <message>
        <source>That build is not offered where the installer looked</source>
        <translation>安装程序查找的地方没有那个构建版</translation>
    </message>
    <message>
        <source>It may come only from the framework&apos;s own site or channel, or only for other systems.</source>
        <translation>它可能只在框架自己的网站或频道上提供，或者只提供给其他系统。</translation>
    </message>
    <message>
        <source>The command points to a Python that is not there</source>
        <translation>该命令指向的 Python 不存在</translation>
    </message>
    <message>
        <source>That Python was removed or never installed, or the environment was moved or copied.</source>
        <translation>该 Python 已被删除或从未安装，或者环境被移动或复制过。</translation>
    </message>
    <message>
        <source>This pip is probably too old for the index</source>
        <translation>此 pip 对该索引来说可能太旧</translation>
    </message>
    <message>
        <source>It refused a package because its name is spelled in two ways.</source>
        <translation>它拒绝了一个软件包，因为其名称有两种写法。</translation>
    </message>
    <message>
        <source>Run “python -m pip install --upgrade pip”, then install again.</source>
        <translation>请运行“python -m pip install --upgrade pip”，然后重新安装。</translation>
    </message>
    <message>
        <source>conda is waiting for you to accept a channel&apos;s terms</source>
        <translation>conda 正在等待你接受某个频道的条款</translation>
    </message>
    <message>
        <source>Anaconda&apos;s own channels have terms of service, and conda could not ask about them.</source>
        <translation>Anaconda 自己的频道有服务条款，而 conda 无法就此询问你。</translation>
    </message>
    <message>
        <source>The Python that ran does not have %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>实际运行的 Python 里没有 %1</translation>
    </message>
    <message>
        <source>The package is not installed, or it went into a different Python.</source>
        <translation>这个软件包没有安装，或者装到了另一个 Python 里。</translation>
    </message>
    <message>
        <source>The package could not find PyTorch while it was being built</source>
        <translation>这个软件包在构建时找不到 PyTorch</translation>
    </message>
    <message>
        <source>The installer builds packages in a separate, empty environment.</source>
        <translation>安装程序是在一个单独的空环境里构建软件包的。</translation>
    </message>
    <message>
        <source>Install PyTorch first, then install this package with --no-build-isolation.</source>
        <translation>请先安装 PyTorch，再加上 --no-build-isolation 安装这个软件包。</translation>
    </message>
    <message>
        <source>This Python belongs to the system</source>
        <translation>这个 Python 属于系统</translation>
    </message>
    <message>
        <source>The system does not let pip change it.</source>
        <translation>系统不允许 pip 更改它。</translation>
    </message>
    <message>
        <source>Make a virtual environment and install there. Do not use sudo or --break-system-packages.</source>
        <translation>请创建一个虚拟环境，装到那里。不要使用 sudo 或 --break-system-packages。</translation>
    </message>
    <message>
        <source>Its makers offer this release with CUDA only for Linux.</source>
        <translation>它的开发者只为 Linux 提供这个版本的 CUDA 版。</translation>
    </message>
    <message>
        <source>Use it inside WSL2. Other versions of CUDA, cuDNN or Python do not help.</source>
        <translation>请在 WSL2 中使用它。换别的 CUDA、cuDNN 或 Python 版本没有用。</translation>
    </message>
    <message>
        <source>Releases after 2.10 come with CUDA only for Linux.</source>
        <translation>2.10 之后的版本只在 Linux 上支持 CUDA。</translation>
    </message>
    <message>
        <source>Use another computer, or a build made without them. Reinstalling does not help.</source>
        <translation>请换一台电脑，或者使用不依赖这些指令的构建版。重装没有用。</translation>
    </message>
    <message>
        <source>The system&apos;s libraries are too old for this build</source>
        <translation>系统的库太旧，无法运行这个构建版</translation>
    </message>
    <message>
        <source>The package needs a later glibc or C++ library than the one that it found.</source>
        <translation>这个软件包需要的 glibc 或 C++ 库比它找到的更新。</translation>
    </message>
    <message>
        <source>Use a newer system, a container or an earlier release of the package. In a conda environment, update libstdcxx-ng. Do not replace glibc by hand.</source>
        <translation>请使用更新的系统、容器，或者这个软件包的旧版本。在 conda 环境中，请更新 libstdcxx-ng。不要手动替换 glibc。</translation>
    </message>
    <message>
        <source>WSL2 is not ready on this computer</source>
        <translation>这台电脑上的 WSL2 还没准备好</translation>
    </message>
    <message>
        <source>A Windows feature, an update or the firmware&apos;s virtualization setting is missing.</source>
        <translation>缺少某项 Windows 功能或某个更新，或者固件里没有开启虚拟化。</translation>
    </message>
    <message>
        <source>Run “wsl --install” and “wsl --update”, turn on virtualization in the firmware, and restart the computer.</source>
        <translation>请运行“wsl --install”和“wsl --update”，在固件里开启虚拟化，然后重启电脑。</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version” with the name of the distribution and 2. Do not install a Linux driver inside WSL.</source>
        <translation>请在 Windows 中运行“wsl --set-version”，后面加上发行版名称和 2。不要在 WSL 里安装 Linux 驱动。</translation>
    </message>
    <message>
        <source>Linux is not using the driver that Windows provides</source>
        <translation>Linux 没有使用 Windows 提供的驱动</translation>
    </message>
    <message>
        <source>Remove NVIDIA driver packages from Linux, update the Windows driver and run “wsl --shutdown”. Do not install a Linux driver inside WSL.</source>
        <translation>请卸载 Linux 里的 NVIDIA 驱动软件包，更新 Windows 的驱动，再运行“wsl --shutdown”。不要在 WSL 里安装 Linux 驱动。</translation>
    </message>
    <message>
        <source>A file&apos;s path is too long for Windows</source>
        <translation>有个文件的路径对 Windows 来说太长了</translation>
    </message>
    <message>
        <source>Windows allows about 260 characters unless long paths are turned on.</source>
        <translation>没有启用长路径时，Windows 只允许约 260 个字符。</translation>
    </message>
    <message>
        <source>Move the environment to a short folder such as C:\ml, or turn on long paths in Windows, then install again.</source>
        <translation>请把环境移到 C:\ml 这样路径较短的文件夹，或者在 Windows 中启用长路径，然后重新安装。</translation>
    </message>
    <message>
        <source>A disk is full</source>
        <translation>有个磁盘满了</translation>
    </message>
    <message>
        <source>Free some space, or point TMPDIR (TEMP on Windows) at a larger disk, then try again.</source>
        <translation>请腾出一些空间，或者让 TMPDIR（Windows 上是 TEMP）指向更大的磁盘，然后重试。</translation>
    </message>
    <message>
        <source>A download could not get through</source>
        <translation>下载没能连通</translation>
    </message>
    <message>
        <source>The connection failed, so a package can look as if it did not exist.</source>
        <translation>连接失败了，所以软件包看起来可能像是不存在。</translation>
    </message>
    <message>
        <source>The secure connection was not trusted</source>
        <translation>安全连接不受信任</translation>
    </message>
    <message>
        <source>A company proxy or a virus scanner may be answering with its own certificate.</source>
        <translation>可能是公司代理或杀毒软件在用自己的证书应答。</translation>
    </message>
    <message>
        <source>Give the installer your organisation&apos;s certificate, and check the computer&apos;s clock. Do not turn off certificate checks.</source>
        <translation>请把你所在单位的证书提供给安装程序，并检查电脑的时间。不要关闭证书检查。</translation>
    </message>
    <message>
        <source>A downloaded file is not the expected one</source>
        <translation>下载到的文件与预期不符</translation>
    </message>
    <message>
        <source>It was cut short or changed on the way.</source>
        <translation>它在传输途中被截断或改动了。</translation>
    </message>
    <message>
        <source>Clear the installer&apos;s cache and download it again. Do not turn off the check.</source>
        <translation>请清除安装程序的缓存，然后重新下载。不要关闭这项检查。</translation>
    </message>
    <message>
        <source>The installer may not write to that folder</source>
        <translation>安装程序无权写入那个文件夹</translation>
    </message>
    <message>
        <source>The folder belongs to the system or to another user, or a file in it is in use.</source>
        <translation>那个文件夹属于系统或其他用户，或者里面有文件正在使用。</translation>
    </message>
    <message>
        <source>Close running Python programs, and install into an environment in a folder of your own. Do not use sudo.</source>
        <translation>请关闭正在运行的 Python 程序，并装到你自己文件夹下的环境里。不要使用 sudo。</translation>
    </message>
    <message>
        <source>Another program is using the environment&apos;s files</source>
        <translation>另一个程序正在使用环境里的文件</translation>
    </message>
    <message>
        <source>They cannot be replaced while they are open.</source>
        <translation>文件处于打开状态时无法替换。</translation>
    </message>
    <message>
        <source>Close notebooks, editors and other installers that use it, then try again.</source>
        <translation>请关闭正在使用它的 Notebook、编辑器和其他安装程序，然后重试。</translation>
    </message>
    <message>
        <source>This is an error in your program, not in your set-up</source>
        <translation>这是你程序里的错误，不是配置的问题</translation>
    </message>
    <message>
        <source>An operation was given data of a shape or type that it cannot take.</source>
        <translation>某个运算收到的数据，形状或类型不符合它的要求。</translation>
    </message>
    <message>
        <source>The last error is about the program&apos;s own code, settings or data.</source>
        <translation>最后一条报错与程序自己的代码、设置或数据有关。</translation>
    </message>
    <message>
        <source>Read that error and the last line of your own code above it. Reinstalling does not help.</source>
        <translation>请看那条报错，以及它上方属于你自己代码的最后一行。重装没有用。</translation>
    </message>
    <message>
        <source>These lines look alarming but are harmless</source>
        <translation>这几行看着吓人，其实无害</translation>
    </message>
    <message>
        <source>Working set-ups print them too.</source>
        <translation>配置正常时也会输出这些内容。</translation>
    </message>
    <message>
        <source>Ignore them. Do not install or downgrade anything to silence them.</source>
        <translation>不用理会。不要为了消除它们而安装或降级任何东西。</translation>
    </message>
    <message>
        <source>An optional speed-up is not in use</source>
        <translation>有项可选的加速功能没有启用</translation>
    </message>
    <message>
        <source>The program works without it.</source>
        <translation>没有它，程序也能正常运行。</translation>
    </message>
    <message>
        <source>Ignore these lines unless you need that feature.</source>
        <translation>除非你需要那项功能，否则不用理会这几行。</translation>
    </message>
    <message>
        <source>%1 %2 for CUDA %3 now runs here</source>
        <extracomment>%1: a framework; %2: a version; %3: a CUDA version</extracomment>
        <translation>%1 %2（CUDA %3 版）现在可以在这里运行了</translation>
    </message>
    <message>
        <source>%1 has slowed to %2% of its earlier speed</source>
        <extracomment>%1: a framework or a GPU&apos;s name; %2%: a percentage</extracomment>
        <translation>%1 的速度降到了以前的 %2%</translation>
    </message>
    <message>
        <source>Check this computer to see why.</source>
        <translation>检查一下这台电脑，看看是什么原因。</translation>
    </message>
    <message>
        <source>“%1” no longer has a framework</source>
        <translation>“%1”里没有框架了</translation>
    </message>
    <message>
        <source>It had one when it last worked.</source>
        <translation>它上次正常时还是有的。</translation>
    </message>
    <message>
        <source>If you did not remove it yourself, set it up again.</source>
        <translation>如果不是你自己删除的，请重新配置。</translation>
    </message>
    <message>
        <source>Some environments were not tested</source>
        <translation>有些环境没有测试</translation>
    </message>
    <message>
        <source>A test runs an environment&apos;s own programs, so Gearcheck tests only those that you have installed into or tested. The others are judged from their files.</source>
        <translation>测试会运行环境自己的程序，所以 Gearcheck 只测试你曾在其中安装过软件包或测试过的环境。其他环境则根据文件来判断。</translation>
    </message>
    <message>
        <source>To include one that you trust, test it once: on the dashboard, or with “gearcheck-cli test --env FOLDER”.</source>
        <translation>要把你信任的环境包括进来，请测试它一次：在概览中测试，或者运行“gearcheck-cli test --env FOLDER”。</translation>
    </message>
    <message>
        <source>Gearcheck could not note that you tested “%1”</source>
        <translation>Gearcheck 没能记下你测试过“%1”</translation>
    </message>
    <message>
        <source>A later re-check may leave it out.</source>
        <translation>以后复查时可能会略过它。</translation>
    </message>
    <message>
        <source>Make room on the disk, or allow writing to the folder that the evidence names.</source>
        <translation>请在磁盘上腾出空间，或者允许写入依据中提到的文件夹。</translation>
    </message>
    <message>
        <source>A damaged record was set aside</source>
        <translation>有一条损坏的记录已被移到一边</translation>
    </message>
    <message>
        <source>The rest of the history has opened.</source>
        <translation>其余的历史记录已正常打开。</translation>
    </message>
    <message>
        <source>Nothing is needed. The evidence names the file, which you may delete.</source>
        <translation>不需要做什么。依据里写着是哪个文件，你可以删除它。</translation>
    </message>
    <message>
        <source>Some records were written by a newer Gearcheck</source>
        <translation>有些记录是由更新版本的 Gearcheck 写入的</translation>
    </message>
    <message>
        <source>They are left as they are, and not compared.</source>
        <translation>它们保持原样，不参与比较。</translation>
    </message>
    <message>
        <source>Update Gearcheck to see them.</source>
        <translation>更新 Gearcheck 后即可查看。</translation>
    </message>
    <message>
        <source>Some records cannot be read</source>
        <translation>有些记录无法读取</translation>
    </message>
    <message>
        <source>Check that you may read the files that the evidence names.</source>
        <translation>请确认你有权读取依据中提到的文件。</translation>
    </message>
    <message>
        <source>This result could not be added to the history</source>
        <translation>这次的结果没能加入历史记录</translation>
    </message>
    <message>
        <source>A later re-check cannot compare with it.</source>
        <translation>以后复查时无法与它比较。</translation>
    </message>
    <message>
        <source>This change replaces files that you have edited</source>
        <translation>这次更改会替换你编辑过的文件</translation>
    </message>
    <message>
        <source>They differ from what their packages installed: %1.</source>
        <translation>它们与各自的软件包所安装的内容不同：%1。</translation>
    </message>
    <message>
        <source>Gearcheck keeps a copy of each in the environment&apos;s folder “%2”.</source>
        <translation>Gearcheck 会在环境的“%2”文件夹中为每个文件保留一份副本。</translation>
    </message>
    <message>
        <source>The set&apos;s build of %1 replaces one from a file or URL</source>
        <translation>组合里的 %1 构建会替换来自文件或 URL 的构建</translation>
    </message>
    <message>
        <source>The evidence says where the installed one came from.</source>
        <translation>依据里说明了已安装的构建来自哪里。</translation>
    </message>
    <message>
        <source>Choose a new environment to leave this one as it is.</source>
        <translation>选择新环境，这个环境就能保持原样。</translation>
    </message>
    <message>
        <source>The folder of packages %1 does not exist</source>
        <translation>软件包文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>A find-links setting names it. Gearcheck passes it over, as pip does.</source>
        <translation>有一项 find-links 设置指定了它。Gearcheck 会像 pip 一样跳过它。</translation>
    </message>
    <message>
        <source>If packages should come from there, stop and connect its drive.</source>
        <translation>如果软件包应该来自那里，请先停下来，连接它所在的驱动器。</translation>
    </message>
    <message>
        <source>The lock has files from %1</source>
        <translation>锁定文件里有来自 %1 的文件</translation>
    </message>
    <message>
        <source>Go on only if you may use those hosts.</source>
        <translation>请只在你获准使用这些主机时继续。</translation>
    </message>
    <message>
        <source>conda&apos;s packages join without their link scripts</source>
        <translation>添加 conda 的软件包时不会运行它们的链接脚本</translation>
    </message>
    <message>
        <source>Few packages have one. What such a script does could not be undone.</source>
        <translation>很少有软件包带这种脚本。这种脚本所做的更改无法撤销。</translation>
    </message>
    <message>
        <source>If one of them does not work, install it again with conda.</source>
        <translation>如果其中某个软件包无法使用，请用 conda 重新安装它。</translation>
    </message>
    <message>
        <source>Gearcheck cannot add to its list of environments</source>
        <translation>Gearcheck 无法往它的环境列表里添加内容</translation>
    </message>
    <message>
        <source>The install will work, but later checks may not find this environment.</source>
        <translation>安装不受影响，但以后检查时可能找不到这个环境。</translation>
    </message>
    <message>
        <source>Correct or delete the file that the evidence names.</source>
        <translation>请改正或删除依据中提到的文件。</translation>
    </message>
    <message>
        <source>These are fetched last, with what they need: %1</source>
        <translation>这些软件包会连同依赖在最后获取：%1</translation>
    </message>
    <message>
        <source>Their packages and sizes are not in the list, and no checksum vouches for them.</source>
        <translation>它们的软件包和大小不在列表里，也没有校验和可以验证。</translation>
    </message>
    <message>
        <source>Go on only if you trust them.</source>
        <translation>请只在信任它们时继续。</translation>
    </message>
    <message>
        <source>The index gives no checksum for %1</source>
        <translation>索引没有提供 %1 的校验和</translation>
    </message>
    <message>
        <source>Gearcheck cannot tell whether these files are the ones that their makers published. It notes the checksums that it sees in the lock.</source>
        <translation>Gearcheck 无法判断这些文件是不是开发者发布的原件。它会把实际算出的校验和记在锁定文件里。</translation>
    </message>
    <message>
        <source>Go on only if you trust this source and your connection to it.</source>
        <translation>请只在信任这个软件源以及与它的连接时继续。</translation>
    </message>
    <message>
        <source>conda&apos;s %1 stays at %2</source>
        <extracomment>%1: a package; %2: its version</extracomment>
        <translation>conda 安装的 %1 仍保持在 %2</translation>
    </message>
    <message>
        <source>The set was resolved with %3, but a wheel does not replace what conda installed.</source>
        <extracomment>%3: another version of the package</extracomment>
        <translation>确定组合时用的是 %3，但 wheel 不会替换 conda 安装的内容。</translation>
    </message>
    <message>
        <source>Choose a new venv to get exactly the set.</source>
        <translation>要得到完全一致的组合，请选择新建 venv。</translation>
    </message>
    <message>
        <source>Smart App Control may block this set</source>
        <translation>智能应用控制可能会拦截这个组合</translation>
    </message>
    <message>
        <source>It is on, and refuses files that are neither signed nor known to Microsoft. Python and many packages are not signed.</source>
        <translation>它已开启，会拒绝既未签名又不为 Microsoft 所知的文件。Python 和许多软件包都没有签名。</translation>
    </message>
    <message>
        <source>You can go on; the test afterwards shows whether it does. Inside WSL2 it blocks nothing.</source>
        <translation>你可以继续，之后的测试会显示是否被拦截。在 WSL2 中它不会拦截任何东西。</translation>
    </message>
    <message>
        <source>This folder is in OneDrive</source>
        <translation>这个文件夹在 OneDrive 里</translation>
    </message>
    <message>
        <source>OneDrive uploads an environment&apos;s thousands of files, and locks them meanwhile. That can stop an install.</source>
        <translation>OneDrive 会上传环境里成千上万的文件，并在此期间锁定它们。这可能使安装中断。</translation>
    </message>
    <message>
        <source>Choose a folder outside OneDrive.</source>
        <translation>请选择 OneDrive 以外的文件夹。</translation>
    </message>
    <message>
        <source>Some files of PyTorch %1 will lie too deep for Windows</source>
        <translation>PyTorch %1 的一些文件的路径对 Windows 来说会太深</translation>
    </message>
    <message>
        <source>Programs cannot open a path of more than 259 characters.</source>
        <translation>程序无法打开超过 259 个字符的路径。</translation>
    </message>
    <message>
        <source>Choose a folder whose path has at most %2 characters, or turn on long paths in Windows.</source>
        <translation>请选择路径不超过 %2 个字符的文件夹，或者在 Windows 中启用长路径。</translation>
    </message>
    <message>
        <source>The index does not have %1</source>
        <translation>索引里没有 %1</translation>
    </message>
    <message>
        <source>Gearcheck has gone on to the next set that fits: %2.</source>
        <translation>Gearcheck 已改用下一个合适的组合：%2。</translation>
    </message>
    <message>
        <source>If you need the first one, try again later or use another mirror.</source>
        <translation>如果你需要第一个组合，请稍后重试或换个镜像源。</translation>
    </message>
    <message>
        <source>No build of %1 runs on the %2</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>%1 没有能在 %2 上运行的构建版</translation>
    </message>
    <message>
        <source>The driver is too old for %1</source>
        <translation>驱动太旧，无法运行 %1</translation>
    </message>
    <message>
        <source>Builds that run on the %2 need driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>能在 %2 上运行的构建版需要 %3 或更新的驱动，而这台电脑上的是 %4。</translation>
    </message>
    <message>
        <source>No build of %1 for this computer runs on Python %2</source>
        <extracomment>%1: a framework or package; %2: a Python version</extracomment>
        <translation>适合这台电脑的 %1 构建版都不能在 Python %2 上运行</translation>
    </message>
    <message>
        <source>The newest one that fits needs Python %3 to %4.</source>
        <translation>合适的构建版中，最新的那个需要 Python %3 到 %4。</translation>
    </message>
    <message>
        <source>Use a new environment, and let Gearcheck choose its Python.</source>
        <translation>请使用新环境，并让 Gearcheck 来选 Python。</translation>
    </message>
    <message>
        <source>This system is too old for %1</source>
        <translation>系统太旧，无法运行 %1</translation>
    </message>
    <message>
        <source>The builds that match need glibc %2, and this system has %3.</source>
        <translation>符合条件的构建版需要 glibc %2，而本系统的是 %3。</translation>
    </message>
    <message>
        <source>Ask for an older release, or upgrade the system.</source>
        <translation>请指定旧一些的版本，或者升级系统。</translation>
    </message>
    <message>
        <source>Gearcheck knows no build of %1 for this system</source>
        <translation>Gearcheck 不知道 %1 有适合本系统的构建版</translation>
    </message>
    <message>
        <source>Its catalog of %2 has none that matches, which does not mean that none exists.</source>
        <extracomment>%2: a date</extracomment>
        <translation>它的版本目录（%2）里没有符合条件的，但这不代表一定没有。</translation>
    </message>
    <message>
        <source>Leave out the version to get the newest release that runs here.</source>
        <translation>不指定版本，就会得到能在这里运行的最新版本。</translation>
    </message>
    <message>
        <source>Its catalog covers x86-64 computers only.</source>
        <translation>它的版本目录只涵盖 x86-64 电脑。</translation>
    </message>
    <message>
        <source>This build does not run on the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>这个构建版不能在 %1 上运行</translation>
    </message>
    <message>
        <source>Ask for %3, the nearest release that runs.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>请指定 %3，这是能运行的版本中最接近的。</translation>
    </message>
    <message>
        <source>%1 is known to fail on the %2</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>已知 %1 在 %2 上会出错</translation>
    </message>
    <message>
        <source>Gearcheck does not know the %1 yet</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>Gearcheck 还不认识 %1</translation>
    </message>
    <message>
        <source>Load a newer catalog, or update Gearcheck.</source>
        <translation>请加载更新的版本目录，或者更新 Gearcheck。</translation>
    </message>
    <message>
        <source>This release of %1 has no build for Windows</source>
        <translation>%1 的这个版本没有 Windows 版</translation>
    </message>
    <message>
        <source>Its makers publish it for Linux only.</source>
        <translation>它的开发者只发布了 Linux 版。</translation>
    </message>
    <message>
        <source>Leave out its version, or set it up in WSL2.</source>
        <translation>请不要指定它的版本，或者在 WSL2 中配置它。</translation>
    </message>
    <message>
        <source>Gearcheck knows no Python that fits %1</source>
        <translation>Gearcheck 不知道哪个 Python 适合 %1</translation>
    </message>
    <message>
        <source>It sets up Python 3.6 and later.</source>
        <translation>它能配置 Python 3.6 及更新的版本。</translation>
    </message>
    <message>
        <source>Name a Python version yourself.</source>
        <translation>请自己指定一个 Python 版本。</translation>
    </message>
    <message>
        <source>No set has all of %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>没有哪个组合能同时包含 %1</translation>
    </message>
    <message>
        <source>Leave out the versions, or one of the packages.</source>
        <translation>请不要指定版本，或者去掉其中一个软件包。</translation>
    </message>
    <message>
        <source>These cannot share one environment: %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>这些不能共用一个环境：%1</translation>
    </message>
    <message>
        <source>No releases that run here agree on one CUDA, cuDNN, NumPy and Python.</source>
        <translation>这里能运行的各个版本中，找不到能共用同一套 CUDA、cuDNN、NumPy 和 Python 的搭配。</translation>
    </message>
    <message>
        <source>Use WSL2, or choose one of the other routes.</source>
        <translation>请使用 WSL2，或者选择其他方案。</translation>
    </message>
    <message>
        <source>The %1 may not work in WSL2</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 在 WSL2 中可能用不了</translation>
    </message>
    <message>
        <source>%1 %2 is not in the catalog</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>版本目录里没有 %1 %2</translation>
    </message>
    <message>
        <source>Gearcheck takes it to need what %3 needs.</source>
        <extracomment>%3: a version</extracomment>
        <translation>Gearcheck 假定它的要求与 %3 相同。</translation>
    </message>
    <message>
        <source>Run the test after the install.</source>
        <translation>安装后请运行测试。</translation>
    </message>
    <message>
        <source>%1 %2 is newer than the catalog</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>%1 %2 比版本目录更新</translation>
    </message>
    <message>
        <source>Gearcheck takes it to need what %3 needs, and cannot tell that it runs here.</source>
        <extracomment>%3: a version</extracomment>
        <translation>Gearcheck 假定它的要求与 %3 相同，无法确定它能否在这里运行。</translation>
    </message>
    <message>
        <source>%1 %2 would be replaced by the older %3</source>
        <extracomment>%1: a framework or package; %2, %3: versions</extracomment>
        <translation>%1 %2 将被较旧的 %3 替换</translation>
    </message>
    <message>
        <source>By its files, or by the needs of the newest release in the catalog, it does not fit this machine or this set.</source>
        <translation>从它的文件或版本目录中最新版本的要求来看，它不适合这台电脑或这个组合。</translation>
    </message>
    <message>
        <source>To keep it, choose a new environment.</source>
        <translation>要保留它，请选择新环境。</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <extracomment>%1: a package; %2: a program</extracomment>
        <translation>%1 需要 %2</translation>
    </message>
    <message>
        <source>No wheel brings it, and the install does not add it.</source>
        <translation>没有 wheel 自带它，这次安装也不会添加它。</translation>
    </message>
    <message>
        <source>Install %2 with its shared libraries, from your system&apos;s packages or from conda-forge.</source>
        <extracomment>%2: a program</extracomment>
        <translation>请从系统的软件包或 conda-forge 安装 %2 及其共享库。</translation>
    </message>
    <message>
        <source>Run your program after the install.</source>
        <translation>安装后请运行一下你的程序。</translation>
    </message>
    <message>
        <source>Gearcheck cannot add an nvcc for CUDA %1</source>
        <translation>Gearcheck 无法添加 CUDA %1 的 nvcc</translation>
    </message>
    <message>
        <source>conda-forge has NVIDIA&apos;s compiler from CUDA 12 on only.</source>
        <translation>conda-forge 只提供 CUDA 12 及以后的 NVIDIA 编译器。</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit from NVIDIA, and point CUDA_HOME at it.</source>
        <translation>请从 NVIDIA 安装 CUDA %1 工具包，并让 CUDA_HOME 指向它。</translation>
    </message>
    <message>
        <source>nvcc %1 has no C++ compiler that it accepts here</source>
        <translation>这里没有 nvcc %1 支持的 C++ 编译器</translation>
    </message>
    <message>
        <source>It needs Visual Studio&apos;s toolset %2 or an earlier one.</source>
        <translation>它需要 Visual Studio 的 %2 或更早的工具集。</translation>
    </message>
    <message>
        <source>This change may break %1</source>
        <extracomment>%1: a package</extracomment>
        <translation>这次更改可能会让 %1 无法使用</translation>
    </message>
    <message>
        <source>It was compiled for %2 %3.</source>
        <extracomment>%2: a framework; %3: a version</extracomment>
        <translation>它是针对 %2 %3 编译的。</translation>
    </message>
    <message>
        <source>Rebuild or reinstall it afterwards.</source>
        <translation>之后请重新构建或重新安装它。</translation>
    </message>
    <message>
        <source>Some packages are built from source: %1</source>
        <translation>有些软件包要从源码构建：%1</translation>
    </message>
    <message>
        <source>They have no wheel, so their own build code runs on this computer when you go on.</source>
        <translation>它们没有 wheel，所以继续之后，它们自己的构建代码会在这台电脑上运行。</translation>
    </message>
    <message>
        <source>No known set that runs here keeps the project&apos;s pins</source>
        <translation>已知能在这里运行的组合，都无法保留项目固定的版本</translation>
    </message>
    <message>
        <source>Read the changed lines before you go on.</source>
        <translation>继续之前，请看一下改动过的行。</translation>
    </message>
    <message>
        <source>The project names other package sources, or code to build</source>
        <translation>项目指定了其他软件源，或者需要构建的代码</translation>
    </message>
    <message>
        <source>Nothing is installed until you agree to its indexes. Its URLs, folders and source builds are left out until you agree to them.</source>
        <translation>在你同意使用它的索引之前，不会安装任何东西。它的 URL、文件夹和源码构建，在你同意之前暂不采用。</translation>
    </message>
    <message>
        <source>Agree only if you trust the project.</source>
        <translation>请只在信任这个项目时同意。</translation>
    </message>
    <message>
        <source>Some of the project&apos;s lines cannot be installed</source>
        <translation>项目中有些行无法安装</translation>
    </message>
    <message>
        <source>They name another conda channel, or ask for something that Gearcheck does not do. The project may not run without them.</source>
        <translation>它们指定了其他 conda 频道，或者要求 Gearcheck 不支持的操作。缺少它们，项目可能无法运行。</translation>
    </message>
    <message>
        <source>Read the lines that are left out, and install what you need by hand.</source>
        <translation>请查看未采用的行，并手动安装你需要的内容。</translation>
    </message>
    <message>
        <source>Some of the project&apos;s hashes no longer apply</source>
        <translation>项目中有些哈希值不再适用</translation>
    </message>
    <message>
        <source>Gearcheck takes another version or build of those packages, so their files differ from the ones that the project lists.</source>
        <translation>Gearcheck 采用了这些软件包的其他版本或构建，所以它们的文件与项目列出的不同。</translation>
    </message>
    <message>
        <source>Its CUDA builds are for Linux.</source>
        <translation>它的 CUDA 版是给 Linux 用的。</translation>
    </message>
    <message>
        <source>It has code for the %1 (compute capability %2).</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>它含有适用于 %1（计算能力 %2）的代码。</translation>
    </message>
    <message>
        <source>It has code for the %1 (compute capability %2). The driver compiles some of its kernels at their first use.</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>它含有适用于 %1（计算能力 %2）的代码。部分核函数会在首次使用时由驱动编译。</translation>
    </message>
    <message>
        <source>Driver %1 runs its CUDA %2.</source>
        <translation>驱动 %1 能运行它的 CUDA %2。</translation>
    </message>
    <message>
        <source>It needs NVIDIA driver %1 or later.</source>
        <translation>它需要 %1 或更新的 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>It is the newest release that Gearcheck knows.</source>
        <translation>这是 Gearcheck 所知的最新版本。</translation>
    </message>
    <message>
        <source>Driver %2 or later would allow the newer release %1.</source>
        <extracomment>%1: a version; %2: a driver version</extracomment>
        <translation>如果驱动是 %2 或更新的，就能用较新的 %1 版。</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for Python %2.</source>
        <extracomment>%1: a version; %2: a Python version</extracomment>
        <translation>较新的 %1 版没有适合 Python %2 的构建版。</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for this system.</source>
        <translation>较新的 %1 版没有适合本系统的构建版。</translation>
    </message>
    <message>
        <source>CUDA and cuDNN come with it, so you need no CUDA toolkit.</source>
        <translation>它自带 CUDA 和 cuDNN，所以你不需要 CUDA 工具包。</translation>
    </message>
    <message>
        <source>They share CUDA %1 and one cuDNN.</source>
        <translation>它们共用 CUDA %1 和同一个 cuDNN。</translation>
    </message>
    <message>
        <source>CUDA and cuDNN come from conda-forge into the environment, so you need no CUDA toolkit.</source>
        <translation>CUDA 和 cuDNN 会从 conda-forge 装进环境，所以你不需要 CUDA 工具包。</translation>
    </message>
    <message>
        <source>The newer release %1 does not fit with the rest of the set.</source>
        <translation>较新的 %1 版与组合里的其他软件包不兼容。</translation>
    </message>
    <message>
        <source>The newer release %1 needs another %2 than the rest of the set.</source>
        <extracomment>%1: a version; %2: what the set shares, such as CUDA</extracomment>
        <translation>较新的 %1 版需要的 %2 与组合中的其余部分不同。</translation>
    </message>
    <message>
        <source>The newer release %1 is not known to share a cuDNN with the rest of the set.</source>
        <translation>尚不清楚较新的 %1 版能否与组合中的其余部分共用一个 cuDNN。</translation>
    </message>
    <message>
        <source>It is as near to %1 %2 as will run.</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>这是能运行的版本中最接近 %1 %2 的。</translation>
    </message>
    <message>
        <source>No other release is needed.</source>
        <translation>无需更换版本。</translation>
    </message>
    <message>
        <source>Releases after %1 were passed over, as you asked.</source>
        <extracomment>%1: a date</extracomment>
        <translation>按你的要求，跳过了 %1 之后发布的版本。</translation>
    </message>
    <message>
        <source>The project&apos;s framework versions can run here.</source>
        <translation>项目所用的框架版本可以在这里运行。</translation>
    </message>
    <message>
        <source>Your own request takes its place.</source>
        <translation>改用你自己指定的内容。</translation>
    </message>
    <message>
        <source>No known set that runs here has that version. This is the nearest.</source>
        <translation>已知能在这里运行的组合都没有那个版本。这是最接近的。</translation>
    </message>
    <message>
        <source>Gearcheck picks the build for this machine.</source>
        <translation>Gearcheck 会选择适合这台电脑的构建版。</translation>
    </message>
    <message>
        <source>Gearcheck picks the index that has the right build.</source>
        <translation>Gearcheck 会选择有合适构建版的索引。</translation>
    </message>
    <message>
        <source>It names another source of packages.</source>
        <translation>它指定了另一个软件源。</translation>
    </message>
    <message>
        <source>It decides where packages come from, so nothing is installed until you agree.</source>
        <translation>它决定软件包的来源，所以在你同意之前不会安装任何东西。</translation>
    </message>
    <message>
        <source>Your own package index stands for PyPI.</source>
        <translation>用你自己的软件包索引代替 PyPI。</translation>
    </message>
    <message>
        <source>The project takes this package from a source of its own.</source>
        <translation>项目从它自己的软件源获取这个软件包。</translation>
    </message>
    <message>
        <source>It is not known to be the same package on PyPI, so it comes from conda-forge.</source>
        <translation>无法确定它与 PyPI 上的是同一个软件包，所以从 conda-forge 获取。</translation>
    </message>
    <message>
        <source>It names a conda channel that Gearcheck does not use.</source>
        <translation>它指定了一个 Gearcheck 不使用的 conda 频道。</translation>
    </message>
    <message>
        <source>Gearcheck cannot install this as it is written.</source>
        <translation>按现在的写法，Gearcheck 无法安装它。</translation>
    </message>
    <message>
        <source>pip cannot choose among alternatives, so the newest is taken.</source>
        <translation>pip 无法在多个备选项中选择，所以采用最新的一个。</translation>
    </message>
    <message>
        <source>%1 Its hash no longer applies.</source>
        <extracomment>%1: a whole sentence</extracomment>
        <translation>%1它的哈希值不再适用。</translation>
    </message>
    <message>
        <source>That folder is on the computer where conda built the package.</source>
        <translation>那个文件夹在 conda 当初构建这个软件包的电脑上。</translation>
    </message>
    <message>
        <source>The set brings its own.</source>
        <translation>组合里已经自带了。</translation>
    </message>
    <message>
        <source>It is a program, and comes from conda-forge.</source>
        <translation>它是一个程序，从 conda-forge 获取。</translation>
    </message>
    <message>
        <source>It is taken as a wheel, so that it fits the set.</source>
        <translation>改用它的 wheel，以便与组合配套。</translation>
    </message>
    <message>
        <source>It contradicts an earlier line.</source>
        <translation>它与前面的某一行矛盾。</translation>
    </message>
    <message>
        <source>It needs Linux.</source>
        <translation>它需要 Linux。</translation>
    </message>
    <message>
        <source>It is for Windows only.</source>
        <translation>它只适用于 Windows。</translation>
    </message>
    <message>
        <source>It has no wheel, and needs a compiler.</source>
        <translation>它没有 wheel，需要编译器。</translation>
    </message>
    <message>
        <source>It is for another system or Python.</source>
        <translation>它适用于别的系统或 Python。</translation>
    </message>
    <message>
        <source>Gearcheck uses conda-forge and your package index.</source>
        <translation>Gearcheck 使用 conda-forge 和你的软件包索引。</translation>
    </message>
    <message>
        <source>Gearcheck does not follow this setting.</source>
        <translation>Gearcheck 不采用这项设置。</translation>
    </message>
    <message>
        <source>Smart App Control has blocked a program that Gearcheck needs</source>
        <translation>智能应用控制拦截了 Gearcheck 需要的一个程序</translation>
    </message>
    <message>
        <source>It refuses files that are neither signed nor known to Microsoft. On a company&apos;s computer, an App Control policy does the same. Reinstalling does not help.</source>
        <translation>它会拒绝既未签名又不为 Microsoft 所知的文件。在公司电脑上，App Control 策略也会这样做。重新安装没有用。</translation>
    </message>
    <message>
        <source>Install inside WSL2, or ask your IT to allow the program. Turning off Smart App Control also works, but lowers your protection.</source>
        <translation>请在 WSL2 中安装，或请 IT 部门放行该程序。关闭智能应用控制也可以，但会降低防护。</translation>
    </message>
    <message>
        <source>A group policy has blocked a program that Gearcheck needs</source>
        <translation>组策略拦截了 Gearcheck 需要的一个程序</translation>
    </message>
    <message>
        <source>AppLocker or a software restriction policy does not allow it. Reinstalling does not help.</source>
        <translation>AppLocker 或软件限制策略不允许它运行。重新安装没有用。</translation>
    </message>
    <message>
        <source>Ask your IT to allow the programs in Gearcheck&apos;s folders.</source>
        <translation>请让 IT 部门放行 Gearcheck 文件夹里的程序。</translation>
    </message>
    <message>
        <source>The %1 computed a wrong number in %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 在%2中算错了数</translation>
    </message>
    <message>
        <source>The evidence has the first result that differs.</source>
        <translation>依据里有第一个不一致的结果。</translation>
    </message>
    <message>
        <source>The %1 stopped answering during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 在%2期间停止了响应</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for its driver.</source>
        <translation>Gearcheck 等不到它的驱动响应。</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, reinstall the driver.</source>
        <translation>请重启电脑后重新测试。如果又是这样，请重新安装驱动。</translation>
    </message>
    <message>
        <source>The driver of the %1 crashed during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 的驱动在%2期间崩溃了</translation>
    </message>
    <message>
        <source>It would do the same to your programs.</source>
        <translation>你的程序也会遇到同样的情况。</translation>
    </message>
    <message>
        <source>The driver of the %1 reported an error during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 的驱动在%2期间报告了错误</translation>
    </message>
    <message>
        <source>The %1 has no free memory</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 没有空闲显存</translation>
    </message>
    <message>
        <source>Other programs are using all of it, so Gearcheck could not tell whether it works.</source>
        <translation>显存全被其他程序占用了，所以 Gearcheck 无法判断显卡是否正常。</translation>
    </message>
    <message>
        <source>The %1 is busy</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 正忙</translation>
    </message>
    <message>
        <source>Another program has it, so Gearcheck could not tell whether it works.</source>
        <translation>另一个程序正占用它，所以 Gearcheck 无法判断它是否正常。</translation>
    </message>
    <message>
        <source>The %1 is too old for the test</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 太旧，无法测试</translation>
    </message>
    <message>
        <source>These speeds may be below what the %1 can do</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>这些速度可能低于 %1 的实际水平</translation>
    </message>
    <message>
        <source>For true speeds, plug the computer in, close those programs and test again.</source>
        <translation>要测出真实速度，请接上电源，关闭那些程序，然后重新测试。</translation>
    </message>
    <message>
        <source>%1 computed a wrong number in %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 在%2中算错了数</translation>
    </message>
    <message>
        <source>Its result differs from the reference computed without it.</source>
        <translation>它的结果与不经过它算出的参考结果不一致。</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, set up a new environment.</source>
        <translation>请重启电脑后重新测试。如果又是这样，请配置一个新环境。</translation>
    </message>
    <message>
        <source>Check this environment, and let Gearcheck fix it.</source>
        <translation>请检查这个环境，并让 Gearcheck 修复。</translation>
    </message>
    <message>
        <source>%1 crashed during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 在%2期间崩溃了</translation>
    </message>
    <message>
        <source>%1 stopped answering during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 在%2期间停止了响应</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for its test.</source>
        <translation>Gearcheck 等不到它的测试结果。</translation>
    </message>
    <message>
        <source>%1 had not finished %2 when the time ran out</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>时间用完时，%1 还没有完成%2</translation>
    </message>
    <message>
        <source>Test again, with a longer --time-limit if need be.</source>
        <translation>请重新测试，必要时把 --time-limit 设长一些。</translation>
    </message>
    <message>
        <source>%1 failed during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 在%2期间出错了</translation>
    </message>
    <message>
        <source>%1 could not load cuDNN for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 在%2中无法加载 cuDNN</translation>
    </message>
    <message>
        <source>Convolutions need it, even where other work runs.</source>
        <translation>即使其他运算能运行，卷积也离不开它。</translation>
    </message>
    <message>
        <source>%1 loaded the wrong cuDNN for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 在%2中加载了不对的 cuDNN</translation>
    </message>
    <message>
        <source>It was built for another version than the one that it found.</source>
        <translation>它构建时用的版本与找到的版本不同。</translation>
    </message>
    <message>
        <source>%1 found too old a ptxas for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 在%2中找到的 ptxas 太旧</translation>
    </message>
    <message>
        <source>It compiles kernels with that program while it runs.</source>
        <translation>它在运行时要用那个程序编译核函数。</translation>
    </message>
    <message>
        <source>%1 lacks a part of the CUDA compiler for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 缺少%2所需的某个 CUDA 编译器组件</translation>
    </message>
    <message>
        <source>It compiles kernels while it runs.</source>
        <translation>它在运行时要编译核函数。</translation>
    </message>
    <message>
        <source>%1 works only while its environment is activated</source>
        <translation>%1 只有在环境激活后才能用</translation>
    </message>
    <message>
        <source>Jupyter and editors start this Python by its path alone, and then it fails.</source>
        <translation>Jupyter 和编辑器只按路径启动这个 Python，这时它就会出错。</translation>
    </message>
    <message>
        <source>It passed after onnxruntime.preload_dlls(), or importing PyTorch first. A program that does neither falls back to the CPU.</source>
        <translation>先调用 onnxruntime.preload_dlls() 或导入 PyTorch 后，它通过了测试。两者都不做的程序会退回到 CPU。</translation>
    </message>
    <message>
        <source>This environment hides the %2 from %1</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>这个环境对 %1 隐藏了 %2</translation>
    </message>
    <message>
        <source>Nothing is needed if that is what you want.</source>
        <translation>如果这正是你想要的，就不用处理。</translation>
    </message>
    <message>
        <source>It sets CUDA_VISIBLE_DEVICES to a value that leaves none.</source>
        <translation>它把 CUDA_VISIBLE_DEVICES 设成了不留任何显卡的值。</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, update the driver.</source>
        <translation>请重启电脑后重新测试。如果又是这样，请更新驱动。</translation>
    </message>
    <message>
        <source>It refused to start CUDA on the installed one.</source>
        <translation>它拒绝在现有驱动上启动 CUDA。</translation>
    </message>
    <message>
        <source>%1 could not load a CUDA library</source>
        <translation>%1 无法加载某个 CUDA 库</translation>
    </message>
    <message>
        <source>A file that it needs is missing from the environment.</source>
        <translation>环境里缺少它需要的一个文件。</translation>
    </message>
    <message>
        <source>%1 does not start</source>
        <translation>%1 无法启动</translation>
    </message>
    <message>
        <source>It failed while it was being loaded.</source>
        <translation>它在加载时出错了。</translation>
    </message>
    <message>
        <source>Python loaded a %1 from outside this environment</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Python 加载了这个环境之外的 %1</translation>
    </message>
    <message>
        <source>A folder in PYTHONPATH comes before the environment&apos;s own packages.</source>
        <translation>PYTHONPATH 里有个文件夹排在了环境自己的软件包前面。</translation>
    </message>
    <message>
        <source>Take that folder out of PYTHONPATH, then start Gearcheck again.</source>
        <translation>请把那个文件夹从 PYTHONPATH 中去掉，然后重新启动 Gearcheck。</translation>
    </message>
    <message>
        <source>Gearcheck cannot test %1 yet</source>
        <translation>Gearcheck 还不能测试 %1</translation>
    </message>
    <message>
        <source>The catalog lists it, but this version of Gearcheck has no test for it.</source>
        <translation>版本目录里有它，但这个版本的 Gearcheck 没有针对它的测试。</translation>
    </message>
    <message>
        <source>Update Gearcheck, or run a program of your own with it.</source>
        <translation>请更新 Gearcheck，或者用该框架运行你自己的程序。</translation>
    </message>
    <message>
        <source>There is no framework to test in “%1”</source>
        <translation>“%1”中没有可测试的框架</translation>
    </message>
    <message>
        <source>None of the frameworks that Gearcheck knows is installed there.</source>
        <translation>Gearcheck 认识的框架，那里一个都没装。</translation>
    </message>
    <message>
        <source>Set one up first.</source>
        <translation>请先配置一个。</translation>
    </message>
    <message>
        <source>the start of the test</source>
        <extracomment>This and the steps below fill sentences such as “%1 failed during %2”</extracomment>
        <translation>测试启动</translation>
    </message>
    <message>
        <source>vector arithmetic</source>
        <translation>向量运算</translation>
    </message>
    <message>
        <source>the matrix product</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>the memory test</source>
        <translation>显存测试</translation>
    </message>
    <message>
        <source>the timing of arithmetic</source>
        <translation>运算测速</translation>
    </message>
    <message>
        <source>the timing of memory</source>
        <translation>显存测速</translation>
    </message>
    <message>
        <source>the timing of transfers</source>
        <translation>传输测速</translation>
    </message>
    <message>
        <source>its import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>the convolution</source>
        <translation>卷积运算</translation>
    </message>
    <message>
        <source>the compiled kernel</source>
        <translation>已编译核函数的测试</translation>
    </message>
    <message>
        <source>the training step</source>
        <translation>单步训练</translation>
    </message>
    <message>
        <source>the timing of matrix products</source>
        <translation>矩阵乘法测速</translation>
    </message>
    <message>
        <source>A Python is running in this environment</source>
        <translation>这个环境里有 Python 正在运行</translation>
    </message>
    <message>
        <source>It has none of the changing files open, but would mix old code with new.</source>
        <translation>它没有打开任何要更改的文件，但之后会混用新旧代码。</translation>
    </message>
    <message>
        <source>Close it, or restart it after the install.</source>
        <translation>请关闭它，或者在安装后重新启动它。</translation>
    </message>
    <message>
        <source>Gearcheck put %1 back as it was</source>
        <translation>Gearcheck 已把 %1 还原</translation>
    </message>
    <message>
        <source>A change there was cut off, as by a crash or a power cut.</source>
        <translation>那里的一次更改中断了，可能是因为崩溃或断电。</translation>
    </message>
    <message>
        <source>Install again if you still want it. What was downloaded is kept.</source>
        <translation>如果还需要，请重新安装。已下载的内容会保留。</translation>
    </message>
    <message>
        <source>A change of %1 was cut off, and is not yet taken back</source>
        <translation>对 %1 的一次更改中断了，还没有撤销</translation>
    </message>
    <message>
        <source>The evidence says what is in the way.</source>
        <translation>依据里说明了是什么在妨碍。</translation>
    </message>
    <message>
        <source>WSL is a part of Windows</source>
        <translation>WSL 是 Windows 的组件</translation>
    </message>
    <message>
        <source>Use “gearcheck-cli install” here.</source>
        <translation>在这里请使用“gearcheck-cli install”。</translation>
    </message>
    <message>
        <source>This Windows is too old for WSL2</source>
        <translation>这个 Windows 太旧，无法运行 WSL2</translation>
    </message>
    <message>
        <source>Run Windows Update, or choose one of the other routes.</source>
        <translation>请运行“Windows 更新”，或者选择其他方案。</translation>
    </message>
    <message>
        <source>Your organisation has turned WSL off</source>
        <translation>你所在的单位关闭了 WSL</translation>
    </message>
    <message>
        <source>A policy on this computer forbids it.</source>
        <translation>这台电脑上有策略禁止使用它。</translation>
    </message>
    <message>
        <source>Ask your IT department to allow WSL2, or choose one of the other routes.</source>
        <translation>请让 IT 部门允许使用 WSL2，或者选择其他方案。</translation>
    </message>
    <message>
        <source>Virtualization is turned off</source>
        <translation>虚拟化没有开启</translation>
    </message>
    <message>
        <source>WSL2 needs it, and only you can turn it on, in the computer&apos;s firmware. In a virtual machine, its host must allow nested virtualization.</source>
        <translation>WSL2 需要虚拟化，这只能由你在电脑的固件（BIOS/UEFI）里开启。如果是虚拟机，宿主机必须允许嵌套虚拟化。</translation>
    </message>
    <message>
        <source>Hold Shift while you click Restart in the Start menu. Choose Troubleshoot, Advanced options, UEFI Firmware Settings. Turn on “Intel Virtualization Technology” (VT-x) or “SVM Mode”, and save. See https://aka.ms/enablevirtualization</source>
        <translation>按住 Shift 键，同时在“开始”菜单中点击“重启”。依次选择“疑难解答”“高级选项”“UEFI 固件设置”。开启“Intel Virtualization Technology”（VT-x）或“SVM Mode”，然后保存。参见 https://aka.ms/enablevirtualization</translation>
    </message>
    <message>
        <source>Windows&apos; hypervisor is not running</source>
        <translation>Windows 的虚拟机监控程序没有运行</translation>
    </message>
    <message>
        <source>WSL2 needs it. Another program may have turned it off, or virtualization is off in the firmware or in this virtual machine&apos;s host.</source>
        <translation>WSL2 需要它。可能是别的程序关闭了它，或者固件或这台虚拟机的主机关闭了虚拟化。</translation>
    </message>
    <message>
        <source>As an administrator, run “bcdedit /set hypervisorlaunchtype auto” and restart. If that does not help, see https://aka.ms/enablevirtualization</source>
        <translation>请以管理员身份运行“bcdedit /set hypervisorlaunchtype auto”并重启。如果无效，请参阅 https://aka.ms/enablevirtualization</translation>
    </message>
    <message>
        <source>Windows must restart to finish turning WSL on</source>
        <translation>Windows 需要重启才能完成 WSL 的启用</translation>
    </message>
    <message>
        <source>Shutting down and switching on again is not enough.</source>
        <translation>关机再开机是不够的。</translation>
    </message>
    <message>
        <source>Save your work, then restart the computer.</source>
        <translation>请保存手头的工作，然后重启电脑。</translation>
    </message>
    <message>
        <source>WSL is not turned on yet</source>
        <translation>WSL 还没有启用</translation>
    </message>
    <message>
        <source>Windows downloads it from Microsoft, and asks for an administrator&apos;s permission.</source>
        <translation>Windows 会从 Microsoft 下载它，并请求管理员权限。</translation>
    </message>
    <message>
        <source>Turn it on. A restart usually follows.</source>
        <translation>请启用它。之后通常需要重启。</translation>
    </message>
    <message>
        <source>This is an old WSL</source>
        <translation>这个 WSL 太旧了</translation>
    </message>
    <message>
        <source>An update keeps your distributions and their files, but closes those that are running.</source>
        <translation>更新会保留你的发行版和其中的文件，但会关闭正在运行的发行版。</translation>
    </message>
    <message>
        <source>Update it. If that fails, run Windows Update first.</source>
        <translation>请更新它。如果失败，请先运行“Windows 更新”。</translation>
    </message>
    <message>
        <source>WSL needs a Linux to run</source>
        <translation>WSL 需要一个 Linux 才能运行</translation>
    </message>
    <message>
        <source>Gearcheck takes %1, a release with long-term support.</source>
        <translation>Gearcheck 选用 %1，这是一个长期支持版本。</translation>
    </message>
    <message>
        <source>Add it. No administrator is needed.</source>
        <translation>请添加它。不需要管理员权限。</translation>
    </message>
    <message>
        <source>Gearcheck leaves it as it is.</source>
        <translation>Gearcheck 不会改动它。</translation>
    </message>
    <message>
        <source>Add %1 beside it, or convert yours with “wsl --set-version NAME 2”.</source>
        <translation>请另外添加 %1，或者用“wsl --set-version NAME 2”转换你现有的 Linux。</translation>
    </message>
    <message>
        <source>%1 has no account for you yet</source>
        <translation>%1 里还没有你的账户</translation>
    </message>
    <message>
        <source>It asks for a name and a password in its own window, and shows nothing while you type the password. Gearcheck never sees it.</source>
        <translation>它会在自己的窗口里让你输入用户名和密码，输入密码时屏幕上什么都不显示。Gearcheck 看不到你的密码。</translation>
    </message>
    <message>
        <source>Open it, make the account, and come back here.</source>
        <translation>请打开它，创建账户，再回到这里。</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 已就绪</translation>
    </message>
    <message>
        <source>Go on. This takes about 150 MB.</source>
        <translation>请继续。这会占用约 150 MB。</translation>
    </message>
    <message>
        <source>Windows did not get an administrator&apos;s permission</source>
        <translation>Windows 没有获得管理员权限</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>没有做任何更改。</translation>
    </message>
    <message>
        <source>A part of Windows that WSL needs is turned off</source>
        <translation>WSL 需要的一项 Windows 功能没有启用</translation>
    </message>
    <message>
        <source>It is the Virtual Machine Platform or the Windows Subsystem for Linux.</source>
        <translation>它是“虚拟机平台”或“适用于 Linux 的 Windows 子系统”。</translation>
    </message>
    <message>
        <source>Turn it on, as “wsl --install --no-distribution” does, then restart the computer.</source>
        <translation>请启用它（运行“wsl --install --no-distribution”即可），然后重启电脑。</translation>
    </message>
    <message>
        <source>Windows could not turn WSL on</source>
        <translation>Windows 没能启用 WSL</translation>
    </message>
    <message>
        <source>An unfinished update often is the reason.</source>
        <translation>常见的原因是有更新还没完成。</translation>
    </message>
    <message>
        <source>Run Windows Update, restart the computer, and try again.</source>
        <translation>请运行“Windows 更新”，重启电脑，然后重试。</translation>
    </message>
    <message>
        <source>WSL could not download what it needs</source>
        <translation>WSL 没能下载所需的内容</translation>
    </message>
    <message>
        <source>It uses Windows&apos; own proxy settings, and not Gearcheck&apos;s mirrors.</source>
        <translation>它用的是 Windows 自己的代理设置，而不是 Gearcheck 的镜像源。</translation>
    </message>
    <message>
        <source>Check your internet connection and the computer&apos;s date. On a company network, ask whether the Microsoft Store, github.com, githubusercontent.com or releases.ubuntu.com is blocked.</source>
        <translation>请检查网络连接和电脑的日期。如果在公司网络中，请问问 Microsoft Store、github.com、githubusercontent.com 或 releases.ubuntu.com 是否被屏蔽。</translation>
    </message>
    <message>
        <source>Turning WSL on has failed</source>
        <translation>开启 WSL 失败</translation>
    </message>
    <message>
        <source>The part that runs as an administrator says why only in a terminal. A blocked download or an unfinished Windows update often is the reason.</source>
        <translation>以管理员身份运行的那部分只在终端里说明原因。常见原因是下载被屏蔽，或者 Windows 更新尚未完成。</translation>
    </message>
    <message>
        <source>Run “wsl --install --no-distribution” in a terminal to read it. If the Microsoft Store is blocked, add --web-download.</source>
        <translation>请在终端里运行“wsl --install --no-distribution”查看原因。如果 Microsoft Store 被屏蔽，请加上 --web-download。</translation>
    </message>
    <message>
        <source>WSL does not know that Linux</source>
        <translation>WSL 不认识那个 Linux</translation>
    </message>
    <message>
        <source>It may have been removed or renamed, or belong to another Windows account.</source>
        <translation>它可能已被删除或改名，或者属于另一个 Windows 账户。</translation>
    </message>
    <message>
        <source>Choose another one. “gearcheck-cli wsl status” lists them.</source>
        <translation>请另选一个。“gearcheck-cli wsl status”可以列出它们。</translation>
    </message>
    <message>
        <source>There is already a Linux of that name</source>
        <translation>已经有同名的 Linux 了</translation>
    </message>
    <message>
        <source>It may still be installing in another window.</source>
        <translation>它可能还在另一个窗口里安装。</translation>
    </message>
    <message>
        <source>Wait for that to finish, then try again.</source>
        <translation>请等那边结束后再试。</translation>
    </message>
    <message>
        <source>The account that this Linux starts with is gone</source>
        <translation>这个 Linux 启动时用的账户不见了</translation>
    </message>
    <message>
        <source>WSL&apos;s settings name a user that it does not have.</source>
        <translation>WSL 的设置里指定了一个不存在的用户。</translation>
    </message>
    <message>
        <source>Run “wsl --manage NAME --set-default-user USER” with one that exists.</source>
        <translation>请运行“wsl --manage NAME --set-default-user USER”，指定一个存在的用户。</translation>
    </message>
    <message>
        <source>The disk of this Linux is damaged</source>
        <translation>这个 Linux 的磁盘损坏了</translation>
    </message>
    <message>
        <source>Gearcheck does not reset it, since your files are there.</source>
        <translation>你的文件在里面，所以 Gearcheck 不会重置它。</translation>
    </message>
    <message>
        <source>Add another Linux beside it, or repair it by Microsoft&apos;s guide to WSL disks.</source>
        <translation>请另外添加一个 Linux，或者按照 Microsoft 的 WSL 磁盘指南修复它。</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s tools do not run in this Linux</source>
        <translation>Gearcheck 的工具无法在这个 Linux 中运行</translation>
    </message>
    <message>
        <source>They need one that is as new as Ubuntu 22.04, with glibc and tar.</source>
        <translation>它们需要不比 Ubuntu 22.04 旧、并且带有 glibc 和 tar 的 Linux。</translation>
    </message>
    <message>
        <source>Add a new Ubuntu beside it.</source>
        <translation>请另外添加一个新的 Ubuntu。</translation>
    </message>
    <message>
        <source>The disk of this Linux is full</source>
        <translation>这个 Linux 的磁盘满了</translation>
    </message>
    <message>
        <source>It is a file on one of Windows&apos; drives.</source>
        <translation>它其实是 Windows 某个驱动器上的一个文件。</translation>
    </message>
    <message>
        <source>Free some space there, then try again.</source>
        <translation>请在那里腾出一些空间，然后重试。</translation>
    </message>
    <message>
        <source>WSL did not answer as it should</source>
        <translation>WSL 没有正常响应</translation>
    </message>
    <message>
        <source>The details have its own words.</source>
        <translation>详情里有它的原始信息。</translation>
    </message>
    <message>
        <source>Gearcheck could not test “%1” in WSL</source>
        <translation>Gearcheck 没能测试 WSL 中的“%1”</translation>
    </message>
    <message>
        <source>The details say why.</source>
        <translation>原因见详情。</translation>
    </message>
    <message>
        <source>Mend that, then test again.</source>
        <translation>请解决之后重新测试。</translation>
    </message>
    <message>
        <source>Update the driver in Windows, then run “wsl --update” and “wsl --shutdown”. Never install an NVIDIA driver inside Linux.</source>
        <translation>请在 Windows 中更新驱动，然后运行“wsl --update”和“wsl --shutdown”。千万不要在 Linux 里安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Linux cannot reach your proxy at %1</source>
        <translation>Linux 连不上你位于 %1 的代理</translation>
    </message>
    <message>
        <source>The proxy runs on this computer, and WSL has a network of its own, in which that address means Linux itself.</source>
        <translation>代理运行在这台电脑上，而 WSL 有自己的网络，那个地址在其中指的是 Linux 自己。</translation>
    </message>
    <message>
        <source>Linux cannot read %1</source>
        <translation>Linux 无法读取 %1</translation>
    </message>
    <message>
        <source>That is a folder of Windows, and this Linux does not mount its drive.</source>
        <translation>那是 Windows 的文件夹，而这个 Linux 没有挂载它所在的驱动器。</translation>
    </message>
    <message>
        <source>Turn on automount in /etc/wsl.conf, or leave that folder out.</source>
        <translation>请在 /etc/wsl.conf 中开启 automount，或者不使用那个文件夹。</translation>
    </message>
    <message>
        <source>The %1 is in TCC mode, which WSL cannot use</source>
        <translation>%1 处于 TCC 模式，WSL 无法使用</translation>
    </message>
    <message>
        <source>Driver %1 may be too old for WSL2</source>
        <translation>驱动 %1 对 WSL2 来说可能太旧</translation>
    </message>
    <message>
        <source>NVIDIA supports it from driver 495 on.</source>
        <translation>NVIDIA 从 495 版驱动开始支持 WSL2。</translation>
    </message>
    <message>
        <source>Update it in Windows, from https://www.nvidia.com/drivers</source>
        <translation>请在 Windows 中更新驱动，下载地址：https://www.nvidia.com/drivers</translation>
    </message>
    <message>
        <source>That needs Windows 11, or Windows 10 version 21H2.</source>
        <translation>这需要 Windows 11，或者 Windows 10 的 21H2 版。</translation>
    </message>
    <message>
        <source>Run Windows Update first.</source>
        <translation>请先运行“Windows 更新”。</translation>
    </message>
    <message>
        <source>A webcam does not work in WSL2</source>
        <translation>摄像头在 WSL2 中用不了</translation>
    </message>
    <message>
        <source>%1 is often used with one. Pictures and video files work.</source>
        <translation>%1 常常配合摄像头使用。图片和视频文件不受影响。</translation>
    </message>
    <message>
        <source>If you need live video, choose one of the other routes.</source>
        <translation>如果你需要实时视频，请选择其他方案。</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or let Gearcheck install a build for this one.</source>
        <translation>请从 https://www.nvidia.com/drivers 更新驱动，或者让 Gearcheck 安装适合现有驱动的构建版。</translation>
    </message>
    <message>
        <source>It calls a function that this release does not have, so loading it ends in “undefined symbol”.</source>
        <translation>它调用了这个版本没有的函数，所以加载时会报“undefined symbol”。</translation>
    </message>
    <message>
        <source>Install its wheel for this release, or rebuild it with pip&apos;s --no-cache-dir and --no-build-isolation.</source>
        <translation>请安装它适用于这个版本的 wheel，或者用 pip 的 --no-cache-dir 和 --no-build-isolation 重新构建。</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or install a build of %1 for an older CUDA.</source>
        <translation>请从 https://www.nvidia.com/drivers 更新驱动，或者安装适用于较旧 CUDA 的 %1 构建版。</translation>
    </message>
    <message>
        <source>To use the %2, the library in the evidence needs driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>要使用 %2，依据中的库需要 %3 或更高版本的驱动，而这台电脑的是 %4。</translation>
    </message>
    <message>
        <source>Install the build of %1 for this environment&apos;s CUDA, or the package that has that library.</source>
        <translation>请安装适合这个环境的 CUDA 的 %1 构建版，或者包含那个库的软件包。</translation>
    </message>
    <message>
        <source>A folder on the search path has its own %2, which wins over the copy installed with the framework.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>搜索路径里有个文件夹自带 %2，它会优先于随框架安装的那一份。</translation>
    </message>
    <message>
        <source>It calls ptxas to compile its computations, and there is none in the environment or on PATH.</source>
        <translation>它要调用 ptxas 来编译计算，但环境里和 PATH 中都没有。</translation>
    </message>
    <message>
        <source>Install a CUDA toolkit of the framework&apos;s major version, and a C++ compiler that it accepts.</source>
        <translation>请安装主版本与框架所用一致的 CUDA 工具包，以及该工具包支持的 C++ 编译器。</translation>
    </message>
    <message>
        <source>PyTorch was built with CUDA %2, and refuses to build extensions with another major version.</source>
        <translation>PyTorch 是用 CUDA %2 构建的，会拒绝用其他主版本来构建扩展。</translation>
    </message>
    <message>
        <source>Uninstall both, then install the one that you need. Removing only one deletes the other&apos;s files.</source>
        <translation>请把两个都卸载，再安装你需要的那个。只卸载一个会删掉另一个的文件。</translation>
    </message>
    <message>
        <source>Take NumPy from pip, like PyTorch. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results.</source>
        <translation>请像 PyTorch 一样用 pip 安装 NumPy。不要设置 KMP_DUPLICATE_LIB_OK，那可能导致结果出错。</translation>
    </message>
    <message>
        <source>Secure Boot, another driver such as nouveau, or a disabled device can keep it from starting.</source>
        <translation>安全启动、nouveau 等其他驱动，或者设备被禁用，都可能让它无法启动。</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s “stubs” folder is on the library path. It is only meant for building programs.</source>
        <translation>CUDA 工具包的“stubs”文件夹在库路径里。它只是用来构建程序的。</translation>
    </message>
    <message>
        <source>It ended the helper program that Gearcheck used to call it, and would do the same to your programs.</source>
        <translation>它导致 Gearcheck 用来调用它的辅助程序退出，你的程序也会遇到同样的情况。</translation>
    </message>
    <message>
        <source>Start the container with “--gpus all”, which needs the NVIDIA Container Toolkit on the host.</source>
        <translation>请用“--gpus all”启动容器，这需要宿主机上装有 NVIDIA Container Toolkit。</translation>
    </message>
    <message>
        <source>They did not answer in time or may not be read, so Gearcheck could not tell what they hold.</source>
        <translation>它们没有及时响应或者不允许读取，所以 Gearcheck 无法判断里面有什么。</translation>
    </message>
    <message>
        <source>Correct or delete the file, or update Gearcheck if a newer one wrote it. Then start Gearcheck again.</source>
        <translation>请改正或删除该文件；如果它是由更新版本的 Gearcheck 写入的，请更新 Gearcheck。然后重新启动 Gearcheck。</translation>
    </message>
    <message>
        <source>Install a build for a later CUDA, of each package that has its own GPU code. The RTX 50 series needs CUDA 12.8 or later. Setting TORCH_CUDA_ARCH_LIST does not change a ready-made package.</source>
        <translation>凡是自带 GPU 代码的软件包，都请安装适用于较新 CUDA 的构建版。RTX 50 系列需要 CUDA 12.8 或更新的版本。设置 TORCH_CUDA_ARCH_LIST 改变不了现成的软件包。</translation>
    </message>
    <message>
        <source>The program needs exactly this version. Another major version of CUDA cannot stand in for it.</source>
        <translation>程序需要的正是这个版本，CUDA 的其他主版本代替不了。</translation>
    </message>
    <message>
        <source>A copy from another folder or another framework was found before the one that the program needs.</source>
        <translation>先找到的是别的文件夹或别的框架里的副本，而不是程序需要的那一份。</translation>
    </message>
    <message>
        <source>Uninstall all of them, then install just one. Removing only one deletes files that the other needs.</source>
        <translation>请把它们全部卸载，再只装一个。只卸载一个会删掉另一个需要的文件。</translation>
    </message>
    <message>
        <source>Windows could not load a part of the framework and does not say why. This is the most common reason.</source>
        <translation>Windows 无法加载框架的某个组件，也没有说明原因。这是最常见的原因。</translation>
    </message>
    <message>
        <source>Use a ready-made package if there is one. Otherwise install the tool; nvcc, ptxas and libdevice come with the CUDA toolkit of the framework&apos;s version. Setting CUDA_HOME alone installs nothing.</source>
        <translation>有现成的软件包就用现成的，否则请安装这个工具；nvcc、ptxas 和 libdevice 都在与框架版本对应的 CUDA 工具包里。光设置 CUDA_HOME 不会装上任何东西。</translation>
    </message>
    <message>
        <source>Code that is compiled here needs a toolkit of the CUDA version that the framework was built with.</source>
        <translation>在这里编译代码时，工具包的 CUDA 版本必须与构建框架时用的一致。</translation>
    </message>
    <message>
        <source>Compiled extensions fit only the framework version and C++ settings that they were built with.</source>
        <translation>已编译的扩展只适用于构建它时所用的框架版本和 C++ 设置。</translation>
    </message>
    <message>
        <source>Loosen or change one of the requirements that the lines name. Do not force the install with --no-deps.</source>
        <translation>请放宽或修改这几行提到的某项要求。不要用 --no-deps 强行安装。</translation>
    </message>
    <message>
        <source>Upgrade NumPy, or install an earlier release of that package. Pinning NumPy lower does not help.</source>
        <translation>请升级 NumPy，或者安装那个软件包的旧版本。把 NumPy 固定在更低的版本没有用。</translation>
    </message>
    <message>
        <source>Upgrade the package that the traceback names, or install the NumPy version that it asks for.</source>
        <translation>请升级报错回溯（traceback）里提到的软件包，或者安装它要求的 NumPy 版本。</translation>
    </message>
    <message>
        <source>Make a new environment and install the packages there. Copying an environment&apos;s folder does not work.</source>
        <translation>请新建一个环境并在其中安装软件包。复制环境文件夹是行不通的。</translation>
    </message>
    <message>
        <source>Read the terms and run the “conda tos accept” command that the log shows, or use only conda-forge.</source>
        <translation>请阅读条款并运行日志中显示的“conda tos accept”命令，或者只使用 conda-forge。</translation>
    </message>
    <message>
        <source>In WSL2 the driver comes from Windows, in /usr/lib/wsl/lib. A Linux driver package can hide it.</source>
        <translation>在 WSL2 中，驱动来自 Windows，位于 /usr/lib/wsl/lib。Linux 的驱动软件包可能会挡住它。</translation>
    </message>
    <message>
        <source>It may be the one with the temporary folder or the download cache, even if the target has room.</source>
        <translation>即使目标位置还有空间，临时文件夹或下载缓存所在的磁盘也可能满了。</translation>
    </message>
    <message>
        <source>Check the connection and the proxy settings, then try again. Changing the Python version does not help.</source>
        <translation>请检查网络连接和代理设置，然后重试。换 Python 版本没有用。</translation>
    </message>
    <message>
        <source>Compare the shapes and types in the last error with what the model expects. Reinstalling does not help.</source>
        <translation>请把最后一条报错里的形状和类型与模型的要求对照一下。重装没有用。</translation>
    </message>
    <message>
        <source>Check the power mode and the cooling, then test again. If it stays slow, try the earlier driver.</source>
        <translation>请检查电源模式和散热，然后重新测试。如果还是慢，请试试以前的驱动。</translation>
    </message>
    <message>
        <source>Gearcheck did not find them in your own package sources, so they come from the lock&apos;s URLs.</source>
        <translation>Gearcheck 在你自己的软件源里没有找到这些文件，所以会从锁定文件中的 URL 获取。</translation>
    </message>
    <message>
        <source>Each runs here by itself, but they need different versions of CUDA, cuDNN, PyTorch, NumPy or Python.</source>
        <translation>它们单独都能在这里运行，但需要的 CUDA、cuDNN、PyTorch、NumPy 或 Python 版本不同。</translation>
    </message>
    <message>
        <source>%1. Gearcheck took the nearest releases that run, which the project&apos;s code may not expect.</source>
        <extracomment>%1: a finding&apos;s title</extracomment>
        <translation>%1。Gearcheck 选用了能运行的版本中最接近的，但项目的代码未必适应。</translation>
    </message>
    <message>
        <source>The driver can compile its code for the %1 (compute capability %2), so the first run will be slow.</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>驱动可以为 %1（计算能力 %2）编译它的代码，所以第一次运行会比较慢。</translation>
    </message>
    <message>
        <source>Only a folder can be editable, so a copy is installed. To edit it, clone it and name the folder.</source>
        <translation>只有文件夹才能以可编辑方式安装，所以安装的是副本。如需编辑，请克隆它并指定该文件夹。</translation>
    </message>
    <message>
        <source>It may come from one of the project&apos;s other conda channels, which Gearcheck does not use.</source>
        <translation>它可能来自项目的其他 conda 频道，而 Gearcheck 不使用那些频道。</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s kernels need compute capability 3.0 or later, as do all the frameworks that it knows.</source>
        <translation>Gearcheck 的核函数需要 3.0 或更高的计算能力，它所知的所有框架也是如此。</translation>
    </message>
    <message>
        <source>Start them from a terminal in which the environment is active, or let Gearcheck install the set again.</source>
        <translation>请从已激活该环境的终端启动它们，或者让 Gearcheck 重新安装这个组合。</translation>
    </message>
    <message>
        <source>Let Gearcheck fix this environment, which links the libraries into place for every program.</source>
        <translation>请让 Gearcheck 修复这个环境，它会把这些库链接到位，供所有程序使用。</translation>
    </message>
    <message>
        <source>Take that variable out of its activation scripts, or unset it with “conda env config vars unset”.</source>
        <translation>请从它的激活脚本中去掉那个变量，或者用“conda env config vars unset”取消设置。</translation>
    </message>
    <message>
        <source>Close the programs that use it and undo that change. Gearcheck first says what would be lost.</source>
        <translation>请关闭正在使用它的程序，并撤销那次更改。Gearcheck 会先说明将丢失什么。</translation>
    </message>
    <message>
        <source>Try again and choose Yes, or ask an administrator to run “wsl --install --no-distribution”.</source>
        <translation>请重试并选择“是”，或者请管理员运行“wsl --install --no-distribution”。</translation>
    </message>
    <message>
        <source>On Windows 11, choose the networking mode “Mirrored” in WSL Settings and run “wsl --shutdown”. Or let the proxy listen on this computer&apos;s network address, and enter that in Gearcheck&apos;s settings.</source>
        <translation>在 Windows 11 上，请在“WSL 设置”中把网络模式选为“Mirrored”（镜像），再运行“wsl --shutdown”。或者让代理监听这台电脑的网络地址，并把该地址填到 Gearcheck 的设置里。</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which driver %3 cannot run</source>
        <extracomment>%1: a package; %2: a CUDA version; %3: a driver version</extracomment>
        <translation>%1 需要 CUDA %2，而驱动程序 %3 无法运行它</translation>
    </message>
    <message>
        <source>It would install, but could not use the GPU.</source>
        <translation>它可以安装，但无法使用 GPU。</translation>
    </message>
    <message>
        <source>Update the driver to %4 or later, from https://www.nvidia.com/drivers.</source>
        <extracomment>%4: a driver version</extracomment>
        <translation>请从 https://www.nvidia.com/drivers 将驱动程序更新到 %4 或更高版本。</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which does not support the %3</source>
        <extracomment>%1: a package; %2: a CUDA version; %3: a GPU&apos;s name</extracomment>
        <translation>%1 需要 CUDA %2，而它不支持 %3</translation>
    </message>
    <message>
        <source>Ask for a release that is made for another CUDA, or install it for the CPU.</source>
        <translation>请选择为其他 CUDA 构建的版本，或安装 CPU 版本。</translation>
    </message>
    <message>
        <source>%1 and %2 need different versions of CUDA</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%1 和 %2 需要不同版本的 CUDA</translation>
    </message>
    <message>
        <source>They bring %3 and %4, which write to the same files.</source>
        <extracomment>%3, %4: packages</extracomment>
        <translation>它们会引入 %3 和 %4，两者写入相同的文件。</translation>
    </message>
    <message>
        <source>Give each its own environment, or run one of them on the CPU.</source>
        <translation>请为它们各建一个环境，或让其中一个在 CPU 上运行。</translation>
    </message>
    <message>
        <source>%1 is a placeholder with no working code</source>
        <translation>%1 是没有可用代码的占位包</translation>
    </message>
    <message>
        <source>Its makers publish the real one under another name or on another index.</source>
        <translation>其作者以其他名称或在其他索引上发布真正的包。</translation>
    </message>
    <message>
        <source>Look up the right name or index in the package&apos;s own instructions.</source>
        <translation>请在该包的说明中查找正确的名称或索引。</translation>
    </message>
    <message>
        <source>%1 is a pre-release</source>
        <translation>%1 是预发布版本</translation>
    </message>
    <message>
        <source>The newest release is %2, which has no wheel here or does not fit the other packages.</source>
        <extracomment>%2: a version</extracomment>
        <translation>最新版本是 %2，但它在此没有 wheel，或与其他包不匹配。</translation>
    </message>
    <message>
        <source>Give it an environment of its own, or name the version that you want.</source>
        <translation>请为它单独建一个环境，或指定所需的版本。</translation>
    </message>
    <message>
        <source>%1 is far behind its newest release</source>
        <translation>%1 远落后于其最新版本</translation>
    </message>
    <message>
        <source>%1 and %2 write to the same files</source>
        <translation>%1 和 %2 会写入相同的文件</translation>
    </message>
    <message>
        <source>The one that is installed last wins, and removing either breaks the other.</source>
        <translation>后安装的会覆盖先安装的，卸载任何一个都会破坏另一个。</translation>
    </message>
    <message>
        <source>Leave one of them out if you can.</source>
        <translation>如果可以，请去掉其中一个。</translation>
    </message>
    <message>
        <source>%1 is left out, because %2 supplies the same files</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%2 提供相同的文件，因此略过 %1</translation>
    </message>
    <message>
        <source>Installing both could lose the GPU.</source>
        <translation>同时安装两者可能导致无法使用 GPU。</translation>
    </message>
    <message>
        <source>pip will list it as missing. Do not install it.</source>
        <translation>pip 会将其列为缺失。请不要安装它。</translation>
    </message>
    <message>
        <source>Another package brings in %1, which may not use the GPU</source>
        <translation>另一个包引入了 %1，它可能无法使用 GPU</translation>
    </message>
    <message>
        <source>It could not join the matched set. %2.</source>
        <extracomment>%2: a whole sentence</extracomment>
        <translation>它无法加入匹配的组合。%2。</translation>
    </message>
    <message>
        <source>Give that package an environment of its own.</source>
        <translation>请为那个包单独建一个环境。</translation>
    </message>
    <message>
        <source>Other releases were chosen: %1</source>
        <extracomment>%1: the problem with the first choice</extracomment>
        <translation>已改选其他版本：%1</translation>
    </message>
    <message>
        <source>The evidence has the limits that Gearcheck added.</source>
        <translation>证据中列出了 Gearcheck 添加的限制。</translation>
    </message>
    <message>
        <source>Read the list before you go on.</source>
        <translation>继续之前请查看列表。</translation>
    </message>
    <message>
        <source>%1 and %2 need different versions of %3</source>
        <extracomment>%1, %2: packages; %3: what they share, such as CUDA</extracomment>
        <translation>%1 和 %2 需要不同版本的 %3</translation>
    </message>
    <message>
        <source>Each runs here by itself, but no known releases of the two fit together.</source>
        <translation>两者都能单独在此运行，但没有已知的版本可以共存。</translation>
    </message>
    <message>
        <source>Leave out the versions, or give each its own environment.</source>
        <translation>请去掉版本号，或为它们各建一个环境。</translation>
    </message>
    <message>
        <source>They fit together with driver %1 or later</source>
        <translation>使用 %1 或更高版本的驱动程序时它们可以共存</translation>
    </message>
    <message>
        <source>This driver rules out the releases that do.</source>
        <translation>当前驱动程序排除了能共存的版本。</translation>
    </message>
    <message>
        <source>They fit together in WSL2</source>
        <translation>它们在 WSL2 中可以共存</translation>
    </message>
    <message>
        <source>The releases that do are for Linux only.</source>
        <translation>能共存的版本只有 Linux 版。</translation>
    </message>
    <message>
        <source>Set them up in WSL2.</source>
        <translation>请在 WSL2 中安装它们。</translation>
    </message>
    <message>
        <source>%1 does not work without a GPU</source>
        <translation>%1 没有 GPU 无法运行</translation>
    </message>
    <message>
        <source>Some packages are checked against the GPU only at the install</source>
        <translation>部分包要到安装时才会对照 GPU 检查</translation>
    </message>
    <message>
        <source>Only resolving them shows what they need. The review may then choose other releases.</source>
        <translation>只有解析后才知道它们需要什么。届时的审核可能会选择其他版本。</translation>
    </message>
    <message>
        <source>It is the newest release that runs here.</source>
        <translation>这是能在此运行的最新版本。</translation>
    </message>
    <message>
        <source>It is the release that was asked for.</source>
        <translation>这是所要求的版本。</translation>
    </message>
    <message>
        <source>This release was chosen because %1 needs %2.</source>
        <extracomment>%1: a package; %2: a requirement, such as numpy&lt;2</extracomment>
        <translation>因为 %1 需要 %2，所以选择了此版本。</translation>
    </message>
    <message>
        <source>%1 needs %2, which comes from conda-forge into the environment.</source>
        <extracomment>%1: a package; %2: a program</extracomment>
        <translation>%1 需要 %2，它将从 conda-forge 装入环境。</translation>
    </message>
    <message>
        <source>This release of %1 was only imported</source>
        <translation>此版本的 %1 只做了导入</translation>
    </message>
    <message>
        <source>It lacks the function that Gearcheck&apos;s test calls.</source>
        <translation>它缺少 Gearcheck 测试所调用的函数。</translation>
    </message>
    <message>
        <source>Run your program to see whether it works.</source>
        <translation>请运行你的程序，看看它是否正常。</translation>
    </message>
    <message>
        <source>a short computation</source>
        <translation>一次简短计算</translation>
    </message>
    <message>
        <source>%1 comes as a ready wheel from %2</source>
        <extracomment>%1: a package; %2: a host name</extracomment>
        <translation>%1 使用来自 %2 的现成 wheel</translation>
    </message>
    <message>
        <source>Nothing is compiled for it. Its files are checked against the set and the GPU.</source>
        <translation>不需要为它编译任何内容。会检查它的文件是否与组合和 GPU 匹配。</translation>
    </message>
    <message>
        <source>Gearcheck could not look for wheels of %1 at %2</source>
        <extracomment>%1: a package; %2: a host name</extracomment>
        <translation>Gearcheck 无法在 %2 查找 %1 的 wheel</translation>
    </message>
    <message>
        <source>It has gone on to the next source.</source>
        <translation>已改用下一个软件源。</translation>
    </message>
    <message>
        <source>If a ready wheel would spare you a build, try again later or name a mirror.</source>
        <translation>如果现成的 wheel 能省去构建，请稍后重试，或者指定一个镜像源。</translation>
    </message>
    <message>
        <source>%1 is left out</source>
        <translation>已略过 %1</translation>
    </message>
    <message>
        <source>No ready wheel fits this set, and you have not agreed to a build.</source>
        <translation>没有适合这个组合的现成 wheel，而你还没有同意构建。</translation>
    </message>
    <message>
        <source>These are compiled on this computer: %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>这些会在这台电脑上编译：%1</translation>
    </message>
    <message>
        <source>A third party should have ready wheels of %1</source>
        <translation>第三方应该有 %1 的现成 wheel</translation>
    </message>
    <message>
        <source>They would spare you the build, but they do not come from the package&apos;s makers.</source>
        <translation>它们能省去构建，但并非来自软件包的开发者。</translation>
    </message>
    <message>
        <source>Gearcheck contacts it only if you agree.</source>
        <translation>只有你同意，Gearcheck 才会连接它。</translation>
    </message>
    <message>
        <source>A compiler comes with this set: %1</source>
        <extracomment>%1: the compilers and their versions</extracomment>
        <translation>这个组合附带编译器：%1</translation>
    </message>
    <message>
        <source>Only environments that need it use it, and they share one copy.</source>
        <translation>只有需要它的环境才会使用它，而且共用同一份。</translation>
    </message>
    <message>
        <source>You need no CUDA toolkit and no administrator for it.</source>
        <translation>不需要 CUDA 工具包，也不需要管理员权限。</translation>
    </message>
    <message>
        <source>nvcc %2 takes the place of nvcc %1</source>
        <extracomment>%1, %2: versions</extracomment>
        <translation>用 nvcc %2 代替 nvcc %1</translation>
    </message>
    <message>
        <source>Your conda channel does not have that release. PyTorch only warns of such a difference, but DeepSpeed may refuse it.</source>
        <translation>你的 conda 频道没有那个版本。PyTorch 对这种差异只会警告，但 DeepSpeed 可能会拒绝。</translation>
    </message>
    <message>
        <source>Your conda channel has no compiler for this set</source>
        <translation>你的 conda 频道没有适用于这个组合的编译器</translation>
    </message>
    <message>
        <source>The evidence names the releases of CUDA that Gearcheck looked for.</source>
        <translation>依据里列出了 Gearcheck 查找过的 CUDA 版本。</translation>
    </message>
    <message>
        <source>Use another mirror of conda-forge, or install a CUDA toolkit from NVIDIA.</source>
        <translation>请换一个 conda-forge 镜像源，或者安装 NVIDIA 的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>This build of %1 has no GPU code</source>
        <translation>%1 的这个构建没有 GPU 代码</translation>
    </message>
    <message>
        <source>It was compiled for the CPU only.</source>
        <translation>它只针对 CPU 编译。</translation>
    </message>
    <message>
        <source>This package&apos;s setup.py does not work on Python 3.13</source>
        <translation>这个软件包的 setup.py 无法在 Python 3.13 上运行</translation>
    </message>
    <message>
        <source>It reads its version with exec() and locals(), whose rules changed in Python 3.13.</source>
        <translation>它用 exec() 和 locals() 读取自己的版本，而它们的规则在 Python 3.13 中变了。</translation>
    </message>
    <message>
        <source>Use an environment with Python 3.12.</source>
        <translation>请使用 Python 3.12 的环境。</translation>
    </message>
    <message>
        <source>This extension does not compile with this PyTorch</source>
        <translation>这个扩展无法用这个 PyTorch 编译</translation>
    </message>
    <message>
        <source>It asks for C++17, and PyTorch&apos;s headers need C++20 from 2.14 on.</source>
        <translation>它要求 C++17，而 PyTorch 的头文件从 2.14 起需要 C++20。</translation>
    </message>
    <message>
        <source>Use torch&lt;2.14, or a newer release of the extension.</source>
        <translation>请使用 torch&lt;2.14，或者这个扩展的更新版本。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools, which takes an administrator and several gigabytes, or use WSL2. The command is: %3</source>
        <translation>请安装 Microsoft 的 Build Tools（需要管理员权限和几 GB 空间），或者使用 WSL2。命令是：%3</translation>
    </message>
    <message>
        <source>This computer has no C++ compiler</source>
        <translation>这台电脑没有 C++ 编译器</translation>
    </message>
    <message>
        <source>Compiling on Windows needs Visual Studio 2019 or later, or its Build Tools.</source>
        <translation>在 Windows 上编译需要 Visual Studio 2019 或更高版本，或者它的 Build Tools。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools, which takes an administrator and several gigabytes, or use WSL2. The command is: %1</source>
        <translation>请安装 Microsoft 的 Build Tools（需要管理员权限和几 GB 空间），或者使用 WSL2。命令是：%1</translation>
    </message>
    <message>
        <source>%1 does not work with this PyTorch as it is</source>
        <translation>%1 不经修改无法与这个 PyTorch 一起使用</translation>
    </message>
    <message>
        <source>It was written for %2, which this GPU or request rules out. The evidence has the error that it ends in.</source>
        <extracomment>%2: a requirement, such as numpy&lt;2</extracomment>
        <translation>它是为 %2 编写的，但这个 GPU 或你指定的内容排除了该版本。依据里有它最终报出的错误。</translation>
    </message>
    <message>
        <source>nvcc %1 and CUDA&apos;s headers come from conda-forge, with no change to your system.</source>
        <translation>nvcc %1 和 CUDA 的头文件来自 conda-forge，不会更改你的系统。</translation>
    </message>
    <message>
        <source>The project has CUDA code, such as %1, so it needs nvcc.</source>
        <extracomment>%1: a file</extracomment>
        <translation>项目里有 CUDA 代码，例如 %1，所以需要 nvcc。</translation>
    </message>
    <message>
        <source>%1 should have a ready wheel at %2</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>%2 上应该有 %1 的现成 wheel</translation>
    </message>
    <message>
        <source>This release was chosen because %1 has a ready wheel for it.</source>
        <extracomment>%1: a package</extracomment>
        <translation>选择这个版本，是因为 %1 有适用于它的现成 wheel。</translation>
    </message>
    <message>
        <source>It has no wheel, so its build code would run.</source>
        <translation>它没有 wheel，所以会运行它的构建代码。</translation>
    </message>
    <message>
        <source>Until you agree to a build, it is installed only if there is a ready wheel.</source>
        <translation>在你同意构建之前，只有存在现成的 wheel 时才会安装它。</translation>
    </message>
    <message>
        <source>Gearcheck looks for the nvcc that fits the set instead.</source>
        <translation>Gearcheck 会改为查找适合这个组合的 nvcc。</translation>
    </message>
    <message>
        <source>Their build code runs when you go on, for a minute or for hours. The result is kept for other environments.</source>
        <translation>继续后会运行它们的构建代码，短则一分钟，长则几小时。结果会保留下来，供其他环境使用。</translation>
    </message>
    <message>
        <source>The project&apos;s pins had to move, so that its CUDA code can be compiled</source>
        <translation>为了能编译项目的 CUDA 代码，不得不调整它的固定版本</translation>
    </message>
    <message>
        <source>Gearcheck has a compiler only for CUDA %1 and later, and took the nearest releases for that.</source>
        <translation>Gearcheck 只有 CUDA %1 及以上的编译器，因此选用了与之匹配的最接近的版本。</translation>
    </message>
    <message>
        <source>Read the changed lines before you go on. If you have the older CUDA toolkit, choose the pinned framework yourself.</source>
        <translation>继续之前，请看一下改动过的行。如果你有较旧的 CUDA 工具包，请自行选择固定版本的框架。</translation>
    </message>
    <message>
        <source>Optional groups that are not installed: %1</source>
        <translation>不会安装的可选组：%1</translation>
    </message>
    <message>
        <source>The project keeps them apart from its main list.</source>
        <translation>项目把它们与主列表分开。</translation>
    </message>
    <message>
        <source>To add one, tick it under “Optional groups”, or name it with --extra.</source>
        <translation>要添加某个组，请在“可选组”中勾选，或者用 --extra 指定。</translation>
    </message>
    <message>
        <source>The project has a group for GPUs: %1</source>
        <translation>项目有一个用于 GPU 的组：%1</translation>
    </message>
    <message>
        <source>%2 lists it as optional, so it is not installed.</source>
        <extracomment>%2: a file</extracomment>
        <translation>%2 把它列为可选，所以不会安装。</translation>
    </message>
    <message>
        <source>To add it, tick it under “Optional groups”, or add --extra %1.</source>
        <translation>要添加它，请在“可选组”中勾选，或者加上 --extra %1。</translation>
    </message>
    <message>
        <source>No framework was found in the project&apos;s files</source>
        <translation>项目文件中没有找到框架</translation>
    </message>
    <message>
        <source>Its lists, notes and imports name none that Gearcheck knows. One of its packages may still bring one.</source>
        <translation>它的列表、说明和导入中都没有 Gearcheck 认识的框架。不过它的某个软件包仍可能带来一个。</translation>
    </message>
    <message>
        <source>Which framework does it use? Choose that too, unless it needs no GPU.</source>
        <translation>它使用哪个框架？请一并选上，除非项目不需要 GPU。</translation>
    </message>
    <message>
        <source>Gearcheck knows no package for: %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>Gearcheck 不知道对应的软件包：%1</translation>
    </message>
    <message>
        <source>The project imports this. One of its packages may provide it; Gearcheck never installs a guessed name.</source>
        <translation>项目导入了它。项目的某个软件包可能会提供它；Gearcheck 从不按猜测的名称安装。</translation>
    </message>
    <message>
        <source>The test after the install shows whether it is missing. If it is, look in the project&apos;s README.</source>
        <translation>安装后的测试会显示是否缺少它。如果缺少，请查看项目的 README。</translation>
    </message>
    <message>
        <source>The project&apos;s code has not been read yet</source>
        <translation>还没有读取项目的代码</translation>
    </message>
    <message>
        <source>That takes a Python, which Gearcheck fetches for an install. The project&apos;s imports and setup.py may add packages.</source>
        <translation>这需要 Python，Gearcheck 会在安装时获取。项目的导入和 setup.py 可能会增加软件包。</translation>
    </message>
    <message>
        <source>For the whole list, use install --dry-run.</source>
        <translation>要查看完整列表，请用 install --dry-run。</translation>
    </message>
    <message>
        <source>The project&apos;s submodules are empty: %1</source>
        <translation>项目的子模块是空的：%1</translation>
    </message>
    <message>
        <source>A zip or a plain clone does not have their files, and the project may not run without them.</source>
        <translation>zip 或普通克隆不含它们的文件，缺少这些文件，项目可能无法运行。</translation>
    </message>
    <message>
        <source>Give Gearcheck the project&apos;s git URL instead, or run “git submodule update --init --recursive” in a clone.</source>
        <translation>请改为向 Gearcheck 提供项目的 git URL，或者在克隆中运行“git submodule update --init --recursive”。</translation>
    </message>
    <message>
        <source>%1 runs on the CPU, so that %2 can use the GPU</source>
        <extracomment>%1, %2: frameworks</extracomment>
        <translation>%1 在 CPU 上运行，以便 %2 使用 GPU</translation>
    </message>
    <message>
        <source>The project mostly uses %2. Having both on the GPU would take other versions or WSL2, or cannot be done.</source>
        <extracomment>%2: a framework</extracomment>
        <translation>项目主要使用 %2。要让两者都用 GPU，需要其他版本或 WSL2，也可能无法做到。</translation>
    </message>
    <message>
        <source>To have it on the GPU all the same, choose %3 as well as the project.</source>
        <extracomment>%3: a framework</extracomment>
        <translation>如果仍想让它使用 GPU，请在项目之外同时选择 %3。</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of %1</source>
        <extracomment>%1: a date</extracomment>
        <translation>未固定版本的软件包采用 %1 时的版本</translation>
    </message>
    <message>
        <source>Those are the releases that the project&apos;s code was written for. Only what your GPU needs is newer.</source>
        <translation>项目的代码就是针对这些版本编写的。只有你的 GPU 需要的部分会用较新的版本。</translation>
    </message>
    <message>
        <source>For today&apos;s releases, use --as-of today.</source>
        <translation>要使用今天的版本，请用 --as-of today。</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of today</source>
        <translation>未固定版本的软件包采用今天的版本</translation>
    </message>
    <message>
        <source>The package sources have no set for the project&apos;s own date, %1.</source>
        <translation>软件源中没有适合项目自身日期（%1）的组合。</translation>
    </message>
    <message>
        <source>If the project&apos;s imports fail, Gearcheck looks for older releases.</source>
        <translation>如果项目导入失败，Gearcheck 会查找较旧的版本。</translation>
    </message>
    <message>
        <source>Python %1 takes the place of %2</source>
        <extracomment>%1, %2: Python versions</extracomment>
        <translation>用 Python %1 代替 %2</translation>
    </message>
    <message>
        <source>%3 has no wheel for Python %2.</source>
        <extracomment>%2: a Python version; %3: a package</extracomment>
        <translation>%3 没有适用于 Python %2 的 wheel。</translation>
    </message>
    <message>
        <source>To keep another Python, choose it yourself.</source>
        <translation>要保留其他版本的 Python，请自行选择。</translation>
    </message>
    <message>
        <source>Some of the project&apos;s pins had to move: %1</source>
        <translation>项目的部分固定版本不得不调整：%1</translation>
    </message>
    <message>
        <source>They conflict with the set that runs here, or have no wheel for its Python. The others stay.</source>
        <translation>它们与能在这里运行的组合冲突，或者没有适用于其 Python 的 wheel。其余的保持不变。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <extracomment>%1: a package</extracomment>
        <translation>已略去：%1</translation>
    </message>
    <message>
        <source>The project imports this and lists it nowhere, and no release of it fits the other packages.</source>
        <translation>项目导入了它，却没有在任何地方列出，而且它没有哪个版本与其他软件包兼容。</translation>
    </message>
    <message>
        <source>The test after the install shows whether the project needs it.</source>
        <translation>安装后的测试会显示项目是否需要它。</translation>
    </message>
    <message>
        <source>The versions in %1 are kept where they run here.</source>
        <extracomment>%1: a file</extracomment>
        <translation>%1 中的版本只要能在这里运行，就会保留。</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of %1, to suit the age of the project.</source>
        <extracomment>%1: a date</extracomment>
        <translation>为了与项目的年代相符，未固定版本的软件包采用 %1 时的版本。</translation>
    </message>
    <message>
        <source>Its pin does not fit the set that runs here.</source>
        <translation>它的固定版本不适合能在这里运行的组合。</translation>
    </message>
    <message>
        <source>The project is a package itself. Installing it runs its build code, and gives you its commands.</source>
        <translation>项目本身就是软件包。安装它会运行它的构建代码，并提供它的命令。</translation>
    </message>
    <message>
        <source>No list names it, but the project imports it.</source>
        <translation>列表里都没有它，但项目导入了它。</translation>
    </message>
    <message>
        <source>No list says this, but the project&apos;s notes do.</source>
        <translation>列表里都没有写，但项目的说明里写了。</translation>
    </message>
    <message>
        <source>Only the project&apos;s notes name it, and its main code does not import it.</source>
        <translation>只有项目的说明提到它，主要代码并没有导入它。</translation>
    </message>
    <message>
        <source>This is the same package, built for the GPU.</source>
        <translation>这是同一个软件包的 GPU 构建。</translation>
    </message>
    <message>
        <source>The project&apos;s override takes its place.</source>
        <translation>改用项目的覆盖设置。</translation>
    </message>
    <message>
        <source>The project needs %1, which is not installed</source>
        <extracomment>%1: a module</extracomment>
        <translation>项目需要 %1，但它没有安装</translation>
    </message>
    <message>
        <source>%2 leads to that import.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>这个导入由 %2 引起。</translation>
    </message>
    <message>
        <source>Add the package %3.</source>
        <translation>请添加软件包 %3。</translation>
    </message>
    <message>
        <source>The project needs %1, and Gearcheck knows no package for it</source>
        <extracomment>%1: a module</extracomment>
        <translation>项目需要 %1，但 Gearcheck 不知道对应的软件包</translation>
    </message>
    <message>
        <source>%2 leads to that import. A package of the same name may be something else, so Gearcheck does not guess.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>这个导入由 %2 引起。同名的软件包可能是别的东西，所以 Gearcheck 不做猜测。</translation>
    </message>
    <message>
        <source>Look it up in the project&apos;s README, and add it with --with.</source>
        <translation>请在项目的 README 中查找，再用 --with 添加。</translation>
    </message>
    <message>
        <source>A package is too new for the project: %1 fails</source>
        <extracomment>%1: a function or other name</extracomment>
        <translation>有个软件包对项目来说太新：%1 出错</translation>
    </message>
    <message>
        <source>Install %3.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>请安装 %3。</translation>
    </message>
    <message>
        <source>The project&apos;s %1 cannot be imported</source>
        <extracomment>%1: a module</extracomment>
        <translation>无法导入项目的 %1</translation>
    </message>
    <message>
        <source>It fails at %2. The evidence has the error.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>它在 %2 处出错。错误见依据。</translation>
    </message>
    <message>
        <source>Search the project&apos;s issues for that error.</source>
        <translation>请在项目的 issue 中搜索这个错误。</translation>
    </message>
    <message>
        <source>Python crashed while it imported %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>Python 在导入 %1 时崩溃</translation>
    </message>
    <message>
        <source>Importing %1 had not finished when the time ran out</source>
        <extracomment>%1: a module</extracomment>
        <translation>导入 %1 未能在时限内完成</translation>
    </message>
    <message>
        <source>It may download or compile something, so Gearcheck could not tell whether it works.</source>
        <translation>它可能在下载或编译某些内容，所以 Gearcheck 无法判断它能否正常运行。</translation>
    </message>
    <message>
        <source>Some other modules of %1 cannot be imported</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1 的其他一些模块无法导入</translation>
    </message>
    <message>
        <source>If you need one of them, add the package or optional group that its error names.</source>
        <translation>如果需要其中某个模块，请添加它的错误中提到的软件包或可选组。</translation>
    </message>
    <message>
        <source>The project&apos;s folder is gone: %1</source>
        <translation>项目的文件夹不见了：%1</translation>
    </message>
    <message>
        <source>Its imports were not tested.</source>
        <translation>没有测试它的导入。</translation>
    </message>
    <message>
        <source>If you have moved it, install the project into this environment again.</source>
        <translation>如果你移动了它，请把项目重新安装到这个环境。</translation>
    </message>
    <message>
        <source>The project cannot work with any set that this GPU runs</source>
        <translation>这个 GPU 能运行的组合都不适用于该项目</translation>
    </message>
    <message>
        <source>%1 leads to %2, which needs %3. No such release runs here.</source>
        <extracomment>%1: a file and line; %2: a module; %3: a requirement, such as numpy&lt;2</extracomment>
        <translation>%1 会用到 %2，而它需要 %3。这样的版本都无法在这里运行。</translation>
    </message>
    <message>
        <source>Change that code, look for a newer version of the project, or use the CPU or an older GPU.</source>
        <translation>请修改那段代码、查找项目的较新版本，或者改用 CPU 或较旧的 GPU。</translation>
    </message>
    <message>
        <source>The project needs an older set than this environment can hold</source>
        <translation>项目需要更旧的组合，这个环境无法安装</translation>
    </message>
    <message>
        <source>%1 leads to %2, which needs %3. That needs another Python.</source>
        <extracomment>%1: a file and line; %2: a module; %3: a requirement, such as numpy&lt;2</extracomment>
        <translation>%1 会用到 %2，而它需要 %3。这需要另一个版本的 Python。</translation>
    </message>
    <message>
        <source>Install the project into a new environment, with %3 as one more package.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>请把项目安装到新环境，并额外加上软件包 %3。</translation>
    </message>
    <message>
        <source>Gearcheck could not install %1</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>Gearcheck 未能安装 %1</translation>
    </message>
    <message>
        <source>The environment is as it was before that try. The evidence has the details.</source>
        <translation>环境与这次尝试之前一样。详情见依据。</translation>
    </message>
    <message>
        <source>%1 is not used</source>
        <extracomment>%1: a file</extracomment>
        <translation>未使用 %1</translation>
    </message>
    <message>
        <source>It is damaged, larger than 16 MB, or names no versions.</source>
        <translation>该文件已损坏、超过 16 MB，或未列出任何版本。</translation>
    </message>
    <message>
        <source>To get the project&apos;s own versions, restore that file.</source>
        <translation>要使用项目自己的版本，请恢复该文件。</translation>
    </message>
    <message>
        <source>Later releases lack a name that the project imports here.</source>
        <translation>之后的版本缺少项目在此处导入的名称。</translation>
    </message>
    <message>
        <source>Close the program, and run the commands.</source>
        <translation>请关闭程序，然后运行这些命令。</translation>
    </message>
    <message>
        <source>The commands install %1 for CUDA %2.</source>
        <extracomment>%1: a list of packages; %2: a CUDA version</extracomment>
        <translation>这些命令会安装适用于 CUDA %2 的 %1。</translation>
    </message>
    <message>
        <source>The log does not name the GPU, so a recent one is assumed. For a GTX, add the output of nvidia-smi to the log first.</source>
        <translation>日志里没有 GPU 的型号，所以假定它是较新的型号。如果是 GTX，请先把 nvidia-smi 的输出加到日志里。</translation>
    </message>
    <message>
        <source>The log does not show which Python ran. Use the terminal and the environment in which you start the program.</source>
        <translation>从日志看不出运行的是哪个 Python。请使用你启动程序时所用的终端和环境。</translation>
    </message>
    <message>
        <source>%1 has its own Python, which a plain “pip” does not reach.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 有自带的 Python，直接运行“pip”对它不起作用。</translation>
    </message>
    <message>
        <source>%1 has its own Python. Run the commands in its folder.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 有自带的 Python。请在它的文件夹里运行这些命令。</translation>
    </message>
    <message>
        <source>The commands are for the Command Prompt.</source>
        <translation>这些命令适用于命令提示符。</translation>
    </message>
    <message>
        <source>The commands are for PowerShell.</source>
        <translation>这些命令适用于 PowerShell。</translation>
    </message>
    <message>
        <source>You can also start %1 with %2.</source>
        <extracomment>%1: an application; %2: a command-line option</extracomment>
        <translation>也可以在启动 %1 时加上 %2。</translation>
    </message>
    <message>
        <source>To run on the CPU, start %1 with %2.</source>
        <extracomment>%1: an application; %2: a command-line option</extracomment>
        <translation>要在 CPU 上运行，请在启动 %1 时加上 %2。</translation>
    </message>
    <message>
        <source>For the exact fix, run the command and add its output to the log.</source>
        <translation>要得到确切的解决办法，请运行这条命令，并把它的输出加到日志里。</translation>
    </message>
    <message>
        <source>Close the program, and install %1.</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>请关闭程序，然后安装 %1。</translation>
    </message>
    <message>
        <source>The error comes from %1, which does not fit a package that it uses. Upgrade %1.</source>
        <extracomment>%1: a package</extracomment>
        <translation>报错来自 %1，它与自己用到的某个软件包不匹配。请升级 %1。</translation>
    </message>
    <message>
        <source>The error comes from %1, not from PyTorch. Programs run without it, so uninstall it.</source>
        <translation>报错来自 %1，而不是 PyTorch。没有它程序也能运行，所以请卸载它。</translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2, and PyTorch was not. Both need the same CUDA.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 是针对 CUDA %2 构建的，而 PyTorch 不是。两者需要使用相同的 CUDA。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s wheel with this library, and put its folder on the library path. Do not rename libraries or download single DLLs.</source>
        <translation>请安装含有这个库的 NVIDIA wheel，并把它的文件夹加入库路径。不要给库改名，也不要下载单个 DLL。</translation>
    </message>
    <message>
        <source>PyTorch has this library. Put its folder on the PATH.</source>
        <translation>PyTorch 带有这个库。请把它所在的文件夹加入 PATH。</translation>
    </message>
    <message>
        <source>The program must call onnxruntime.preload_dlls() or import torch before it loads a model.</source>
        <translation>程序必须在加载模型之前调用 onnxruntime.preload_dlls() 或执行 import torch。</translation>
    </message>
    <message>
        <source>nvcc is CUDA %1, and PyTorch was built with CUDA %2. Install the CUDA %2 toolkit and point CUDA_HOME at it, or change PyTorch to CUDA %1.</source>
        <translation>nvcc 属于 CUDA %1，而 PyTorch 是用 CUDA %2 构建的。请安装 CUDA %2 工具包并让 CUDA_HOME 指向它，或者把 PyTorch 换成 CUDA %1 版。</translation>
    </message>
    <message>
        <source>Then repeat your install with --no-build-isolation, so that the build finds these packages.</source>
        <translation>然后请加上 --no-build-isolation 再次安装，让构建过程能找到这些软件包。</translation>
    </message>
    <message>
        <source>An embedded Python lacks the folders include and libs, which compilers need. Copy them into it from a full Python of the same version. They are not the folder Lib.</source>
        <translation>嵌入式 Python 缺少编译器需要的 include 和 libs 文件夹。请从相同版本的完整版 Python 把它们复制进去。注意它们不是 Lib 文件夹。</translation>
    </message>
    <message>
        <source>Triton&apos;s own package is for Linux. On Windows, use the triton-windows that matches PyTorch.</source>
        <translation>Triton 官方的软件包是给 Linux 用的。在 Windows 上，请使用与 PyTorch 匹配的 triton-windows。</translation>
    </message>
    <message>
        <source>This is usual after sleep. Stop the programs that use the GPU and reload the module nvidia_uvm, or restart the computer.</source>
        <translation>这在睡眠唤醒后很常见。请停止使用 GPU 的程序并重新加载 nvidia_uvm 模块，或者重启电脑。</translation>
    </message>
    <message>
        <source>%1 is an AMD GPU, so CUDA and NVIDIA&apos;s driver do not work with it. Most Radeon RX 6000 and later run PyTorch&apos;s ROCm build: see https://rocm.docs.amd.com.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 是 AMD 的 GPU，所以用不了 CUDA 和 NVIDIA 驱动。Radeon RX 6000 及更新的型号大多能运行 PyTorch 的 ROCm 版，请参阅 https://rocm.docs.amd.com 上的说明。</translation>
    </message>
    <message>
        <source>%1 is an Intel GPU, so CUDA and NVIDIA&apos;s driver do not work with it. It runs PyTorch&apos;s XPU build, in programs that support “xpu”.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 是 Intel 的 GPU，所以用不了 CUDA 和 NVIDIA 驱动。在支持“xpu”的程序里，它能运行 PyTorch 的 XPU 版。</translation>
    </message>
    <message>
        <source>%1 is Intel&apos;s integrated graphics, so CUDA and NVIDIA&apos;s driver do not work with it. Run the program on the CPU.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 是 Intel 的集成显卡，所以用不了 CUDA 和 NVIDIA 驱动。请在 CPU 上运行程序。</translation>
    </message>
    <message>
        <source>If this laptop also has an NVIDIA GPU, turn off its eco or integrated-only mode.</source>
        <translation>如果这台笔记本电脑还带有 NVIDIA GPU，请关闭节能模式或仅集显模式。</translation>
    </message>
    <message>
        <source>If that does not help, import torch before PyQt and other packages, or go back to PyTorch 2.8.</source>
        <translation>如果没有用，请在 PyQt 和其他软件包之前导入 torch，或者退回 PyTorch 2.8。</translation>
    </message>
    <message>
        <source>Then delete Triton&apos;s caches: .triton/cache in your home folder, and torchinductor in the temporary folder.</source>
        <translation>然后请删除 Triton 的缓存：主文件夹里的 .triton/cache，以及临时文件夹里的 torchinductor。</translation>
    </message>
    <message>
        <source>The project&apos;s own CUDA operators were not compiled. Install it again, with --no-build-isolation, once CUDA_HOME is set.</source>
        <translation>项目自己的 CUDA 算子没有编译。请先设置 CUDA_HOME，再加上 --no-build-isolation 重新安装项目。</translation>
    </message>
    <message>
        <source>A Mac has no CUDA. Choose the device “mps” or “cpu” in the program, and leave out packages that need CUDA.</source>
        <translation>Mac 没有 CUDA。请在程序里选择设备“mps”或“cpu”，并且不要安装需要 CUDA 的软件包。</translation>
    </message>
    <message>
        <source>On Windows, take PyTorch from AMD&apos;s own index, or the program&apos;s AMD download: see %1.</source>
        <extracomment>%1: a URL</extracomment>
        <translation>在 Windows 上，请使用 AMD 官方索引里的 PyTorch，或者下载程序的 AMD 版，请参阅 %1 上的说明。</translation>
    </message>
    <message>
        <source>Set HSA_OVERRIDE_GFX_VERSION to 10.3.0 for a Radeon RX 6000, or to 11.0.0 for an RX 7000.</source>
        <translation>请设置 HSA_OVERRIDE_GFX_VERSION：Radeon RX 6000 设为 10.3.0，RX 7000 设为 11.0.0。</translation>
    </message>
    <message>
        <source>The command is for Debian and Ubuntu.</source>
        <translation>这条命令适用于 Debian 和 Ubuntu。</translation>
    </message>
    <message>
        <source>Run the command as administrator.</source>
        <translation>请以管理员身份运行这条命令。</translation>
    </message>
    <message>
        <source>Ready-made wheels of %1 are at %2. Take the one built for this Python, PyTorch and CUDA.</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>%1 的现成 wheel 可以在 %2 找到。请选择针对当前 Python、PyTorch 和 CUDA 构建的那个。</translation>
    </message>
    <message>
        <source>Most programs also run without %1, if you choose the attention “sdpa”.</source>
        <extracomment>%1: a package</extracomment>
        <translation>如果把注意力实现选为“sdpa”，大多数程序没有 %1 也能运行。</translation>
    </message>
    <message>
        <source>Or uninstall %1, if you do not need it.</source>
        <translation>或者，如果不需要 %1，请卸载它。</translation>
    </message>
    <message>
        <source>This attention needs an Ampere GPU (RTX 30) or later. Turn it off, or choose “sdpa” or “eager”.</source>
        <translation>这种注意力实现需要 Ampere（RTX 30）或更新的 GPU。请关闭它，或者选择“sdpa”或“eager”。</translation>
    </message>
    <message>
        <source>Triton must match PyTorch: 3.2 goes with PyTorch 2.6, 3.3 with 2.7, 3.4 with 2.8, and so on.</source>
        <translation>Triton 必须与 PyTorch 匹配：3.2 对应 PyTorch 2.6，3.3 对应 2.7，3.4 对应 2.8，依此类推。</translation>
    </message>
    <message>
        <source>These Triton kernels need a newer GPU, usually Ampere (RTX 30) or later. Turn off torch.compile or the program&apos;s own kernels.</source>
        <translation>这些 Triton 核函数需要更新的 GPU，通常是 Ampere（RTX 30）或更新的型号。请关闭 torch.compile 或程序自带的核函数。</translation>
    </message>
    <message>
        <source>Before the RTX 40 series, Triton cannot compile fp8_e4m3fn. Choose fp8_e5m2, or turn off torch.compile.</source>
        <translation>在早于 RTX 40 系列的 GPU 上，Triton 无法编译 fp8_e4m3fn。请选择 fp8_e5m2，或者关闭 torch.compile。</translation>
    </message>
    <message>
        <source>This GPU or build cannot compute with %1. Choose %2 as the program&apos;s dtype or compute type.</source>
        <extracomment>%1, %2: data types, such as float16</extracomment>
        <translation>这个 GPU 或构建版无法用 %1 计算。请把程序的 dtype 或计算类型选为 %2。</translation>
    </message>
    <message>
        <source>The GPU or its driver lacks a CUDA feature, usually cudaMallocAsync or expandable_segments. Turn that off, or update the driver.</source>
        <translation>GPU 或它的驱动缺少某项 CUDA 功能，通常是 cudaMallocAsync 或 expandable_segments。请关闭这项功能，或者更新驱动。</translation>
    </message>
    <message>
        <source>Half precision fails with this GPU or model. If the error names the VAE, start with --no-half-vae.</source>
        <translation>半精度在这个 GPU 或模型上会出错。如果报错提到 VAE，请在启动时加上 --no-half-vae。</translation>
    </message>
    <message>
        <source>For faster-whisper and WhisperX: ctranslate2 needs cuDNN 8 up to 4.4.0 and cuDNN 9 from 4.5, and PyTorch brings cuDNN 9 from 2.4 on.</source>
        <translation>对于 faster-whisper 和 WhisperX：ctranslate2 在 4.4.0 及之前需要 cuDNN 8，从 4.5 起需要 cuDNN 9，而 PyTorch 从 2.4 起自带 cuDNN 9。</translation>
    </message>
    <message>
        <source>torchcodec needs FFmpeg&apos;s shared libraries (on Windows a “shared” build on the PATH), and must match PyTorch. PyTorch and torchaudio 2.8 work without it.</source>
        <translation>torchcodec 需要 FFmpeg 的共享库（在 Windows 上是位于 PATH 中的“shared”构建版），而且必须与 PyTorch 匹配。2.8 版的 PyTorch 和 torchaudio 没有它也能运行。</translation>
    </message>
    <message>
        <source>torchvision 0.17 removed functional_tensor. In the file that imports it (in basicsr, degradations.py), you can write torchvision.transforms.functional instead.</source>
        <translation>torchvision 0.17 移除了 functional_tensor。可以在导入它的文件里（basicsr 中是 degradations.py）改写成 torchvision.transforms.functional。</translation>
    </message>
    <message>
        <source>In code that you can change, write float, int, bool or object in place of np.float and the like.</source>
        <translation>在你能修改的代码里，请用 float、int、bool 或 object 代替 np.float 之类的写法。</translation>
    </message>
    <message>
        <source>The program was written for Keras 2, and TensorFlow brings Keras 3 from 2.16 on. Install the tf-keras of TensorFlow&apos;s version.</source>
        <translation>这个程序是为 Keras 2 编写的，而 TensorFlow 从 2.16 起自带 Keras 3。请安装与 TensorFlow 版本相同的 tf-keras。</translation>
    </message>
    <message>
        <source>Close the program, and upgrade %1.</source>
        <translation>请关闭程序，然后升级 %1。</translation>
    </message>
    <message>
        <source>%1 and %2 do not fit each other. Upgrade both together.</source>
        <translation>%1 与 %2 不匹配。请把两者一起升级。</translation>
    </message>
    <message>
        <source>If the project&apos;s requirements name a version of %1, install that one instead.</source>
        <translation>如果项目的依赖里指定了 %1 的版本，请改为安装那个版本。</translation>
    </message>
    <message>
        <source>Close the program, and reinstall %1.</source>
        <translation>请关闭程序，然后重新安装 %1。</translation>
    </message>
    <message>
        <source>Then repeat your install.</source>
        <translation>然后请再次执行你的安装。</translation>
    </message>
    <message>
        <source>Repeat your command with %1.</source>
        <extracomment>%1: a command-line option</extracomment>
        <translation>请加上 %1 重新运行你的命令。</translation>
    </message>
    <message>
        <source>Install %1 instead, and change the name in the requirements too.</source>
        <extracomment>%1: a package</extracomment>
        <translation>请改为安装 %1，并同时修改依赖里的名称。</translation>
    </message>
    <message>
        <source>Use a 64-bit Python %1: make a new environment with it, and install the program there.</source>
        <translation>请使用 64 位的 Python %1：用它新建一个环境，并把程序装到那里。</translation>
    </message>
    <message>
        <source>%1 needs Python 3.10. Install it, set PYTHON to it in the start script, and rename the folder venv so that a new one is made.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 需要 Python 3.10。请安装它，在启动脚本里让 PYTHON 指向它，并给 venv 文件夹改名，以便生成一个新的。</translation>
    </message>
    <message>
        <source>The wheel&apos;s name must match this Python and system: cp311 is for Python 3.11, win_amd64 for Windows. The command shows the version.</source>
        <translation>wheel 的名称必须与当前的 Python 和系统匹配：cp311 对应 Python 3.11，win_amd64 对应 Windows。这条命令会显示版本。</translation>
    </message>
    <message>
        <source>PyTorch for Windows lacks libuv. Set USE_LIBUV=0. If that is not enough, start the script with python instead of torchrun, or use WSL2.</source>
        <translation>Windows 版 PyTorch 不含 libuv。请设置 USE_LIBUV=0。如果还不行，请用 python 而不是 torchrun 启动脚本，或者使用 WSL2。</translation>
    </message>
    <message>
        <source>NCCL is for Linux only. Choose the backend “gloo”, run on one GPU without torchrun, or use WSL2.</source>
        <translation>NCCL 只有 Linux 版。请选择后端“gloo”，或者不用 torchrun、只在一个 GPU 上运行，或者使用 WSL2。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s C++ Build Tools. Then work in the “x64 Native Tools Command Prompt”, which puts cl.exe on the PATH.</source>
        <translation>请安装 Microsoft 的 C++ Build Tools，然后在“x64 Native Tools Command Prompt”里操作，它会把 cl.exe 加入 PATH。</translation>
    </message>
    <message>
        <source>Visual Studio 2022 from 17.10 on needs CUDA 12.4 or later. For an earlier CUDA, install the 2019 Build Tools (MSVC v142), and work in their x64 prompt.</source>
        <translation>Visual Studio 2022 从 17.10 起需要 CUDA 12.4 或更新的版本。如果使用更早的 CUDA，请安装 2019 版 Build Tools（MSVC v142），并在它的 x64 命令提示符里操作。</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit of PyTorch&apos;s CUDA version from https://developer.nvidia.com/cuda-toolkit-archive, and point CUDA_HOME at it.</source>
        <translation>请从 https://developer.nvidia.com/cuda-toolkit-archive 安装与 PyTorch 的 CUDA 版本相同的 CUDA 工具包，并让 CUDA_HOME 指向它。</translation>
    </message>
    <message>
        <source>This nvcc is older than the GPU. The RTX 40 series needs CUDA 11.8 or later, and the RTX 50 series 12.8. Install such a toolkit, and point CUDA_HOME at it.</source>
        <translation>这个 nvcc 比 GPU 还旧。RTX 40 系列至少需要 CUDA 11.8，RTX 50 系列至少需要 12.8。请安装这样的工具包，并让 CUDA_HOME 指向它。</translation>
    </message>
    <message>
        <source>Install cuda-nvcc or the CUDA toolkit, and set XLA_FLAGS=--xla_gpu_cuda_data_dir= to the folder that holds nvvm/libdevice.</source>
        <translation>请安装 cuda-nvcc 或 CUDA 工具包，并把 XLA_FLAGS=--xla_gpu_cuda_data_dir= 设为包含 nvvm/libdevice 的文件夹。</translation>
    </message>
    <message>
        <source>The compilers used up the memory. Build with fewer jobs, or take a ready-made wheel.</source>
        <translation>编译器耗尽了内存。请减少构建的并行任务数，或者使用现成的 wheel。</translation>
    </message>
    <message>
        <source>Enlarge Windows&apos; page file (virtual memory) on a disk with free space. Use fewer workers (num_workers=0), and close other programs.</source>
        <translation>请在有剩余空间的磁盘上加大 Windows 的分页文件（虚拟内存）。减少工作进程数（num_workers=0），并关闭其他程序。</translation>
    </message>
    <message>
        <source>Start the container with --ipc=host or a larger --shm-size, or use fewer workers (num_workers=0).</source>
        <translation>请在启动容器时加上 --ipc=host 或调高 --shm-size，或者减少工作进程数（num_workers=0）。</translation>
    </message>
    <message>
        <source>The KV cache does not fit. Lower --max-model-len, raise --gpu-memory-utilization, or take a quantized model.</source>
        <translation>KV 缓存放不下。请调低 --max-model-len、调高 --gpu-memory-utilization，或者使用量化模型。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, or lower --gpu-memory-utilization.</source>
        <translation>请关闭其他使用 GPU 的程序，或者调低 --gpu-memory-utilization。</translation>
    </message>
    <message>
        <source>Put fewer layers on the GPU (n_gpu_layers, num_gpu), shorten the context, or take a smaller quantization.</source>
        <translation>请减少放到 GPU 上的层数（n_gpu_layers、num_gpu）、缩短上下文，或者使用更小的量化版本。</translation>
    </message>
    <message>
        <source>A container or job must be given the GPU: --gpus all for Docker, --nv for Apptainer and Singularity, --gres=gpu:1 for Slurm.</source>
        <translation>必须把 GPU 分配给容器或作业：Docker 用 --gpus all，Apptainer 和 Singularity 用 --nv，Slurm 用 --gres=gpu:1。</translation>
    </message>
    <message>
        <source>The index or mirror refuses the download. Choose PyPI itself or another mirror, in the program&apos;s settings or with --index-url.</source>
        <translation>索引或镜像源拒绝了下载。请在程序的设置里或者用 --index-url 选择 PyPI 官方源或其他镜像源。</translation>
    </message>
    <message>
        <source>The model&apos;s file is incomplete, or is a web page or Git LFS pointer. Download it again, and compare its size.</source>
        <translation>模型文件不完整，或者其实是网页或 Git LFS 指针。请重新下载，并核对文件大小。</translation>
    </message>
    <message>
        <source>Install the %1 that belongs to this PyTorch, from the same index.</source>
        <extracomment>%1: a package</extracomment>
        <translation>请从同一个索引安装与这个 PyTorch 配套的 %1。</translation>
    </message>
    <message>
        <source>The failing kernel is an extension&apos;s, not PyTorch&apos;s. Rebuild that extension with TORCH_CUDA_ARCH_LIST set to the GPU&apos;s compute capability, and with --no-build-isolation and --no-cache-dir.</source>
        <translation>出错的核函数属于某个扩展，而不是 PyTorch。请把 TORCH_CUDA_ARCH_LIST 设为 GPU 的计算能力，并加上 --no-build-isolation 和 --no-cache-dir 重新构建那个扩展。</translation>
    </message>
    <message>
        <source>An AMD or Intel GPU needs a ROCm, XPU or DirectML build instead.</source>
        <translation>AMD 或 Intel 的 GPU 需要改用 ROCm、XPU 或 DirectML 构建版。</translation>
    </message>
    <message>
        <source>Update the program or its plug-in, and install its requirements.txt again.</source>
        <translation>请更新程序或它的插件，并重新安装它的 requirements.txt。</translation>
    </message>
    <message>
        <source>The program expects another release of %1. Upgrade %1 for a recent program, and downgrade %1 for an old one.</source>
        <translation>程序需要 %1 的另一个版本。程序较新就请升级 %1，程序较旧就请降级 %1。</translation>
    </message>
    <message>
        <source>If that does not help, downgrade %1.</source>
        <translation>如果没有用，请降级 %1。</translation>
    </message>
    <message>
        <source>If more is missing, install the program&apos;s requirements.txt.</source>
        <translation>如果还缺别的，请安装程序的 requirements.txt。</translation>
    </message>
    <message>
        <source>A Jetson needs NVIDIA&apos;s own builds for its JetPack, not the usual ones: see https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform.</source>
        <translation>Jetson 需要 NVIDIA 专为其 JetPack 提供的构建版，而不是常规的构建版，请参阅 https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform 上的说明。</translation>
    </message>
    <message>
        <source>From GCC 13 on, this code needs “#include &lt;cstdint&gt;”. Add that line to the failing file, or build with an older GCC.</source>
        <translation>从 GCC 13 起，这段代码需要“#include &lt;cstdint&gt;”。请把这一行加到出错的文件里，或者用较旧的 GCC 构建。</translation>
    </message>
    <message>
        <source>Another package may have loaded its own copy first, often of OpenMP. Import torch before the other packages.</source>
        <translation>可能是另一个软件包先加载了它自带的那份库，常见的是 OpenMP。请在其他软件包之前导入 torch。</translation>
    </message>
    <message>
        <source>The RTX 50 series needs Triton 3.3 or later. Upgrade triton (on Windows triton-windows) together with PyTorch.</source>
        <translation>RTX 50 系列需要 Triton 3.3 或更新的版本。请把 triton（在 Windows 上是 triton-windows）与 PyTorch 一起升级。</translation>
    </message>
    <message>
        <source>Install the TensorRT that this release names and put its lib folder on the PATH or LD_LIBRARY_PATH, or choose the provider “cuda” instead.</source>
        <translation>请安装这个版本指定的 TensorRT，并把它的 lib 文件夹加入 PATH 或 LD_LIBRARY_PATH，或者改选提供程序“cuda”。</translation>
    </message>
    <message>
        <source>“mim install” picks that wheel. Otherwise build from source with --no-build-isolation.</source>
        <translation>“mim install”会选出那个 wheel。不行的话，请加上 --no-build-isolation 从源代码构建。</translation>
    </message>
    <message>
        <source>If PyTorch is a CPU build, install its CUDA build first, from an index such as https://download.pytorch.org/whl/cu128.</source>
        <translation>如果 PyTorch 是 CPU 版，请先从 https://download.pytorch.org/whl/cu128 之类的索引安装它的 CUDA 版。</translation>
    </message>
    <message>
        <source>Intel&apos;s extension needs libuv and the oneAPI runtime (setvars.bat). PyTorch&apos;s own build at https://download.pytorch.org/whl/xpu brings what it needs.</source>
        <translation>Intel 的扩展需要 libuv 和 oneAPI 运行库（setvars.bat）。位于 https://download.pytorch.org/whl/xpu 的 PyTorch 官方构建版自带所需的一切。</translation>
    </message>
    <message>
        <source>The library path is LD_LIBRARY_PATH on Linux, and PATH on Windows.</source>
        <translation>库路径在 Linux 上是 LD_LIBRARY_PATH，在 Windows 上是 PATH。</translation>
    </message>
    <message>
        <source>Accept the model&apos;s terms on its page, and log in with “hf auth login” or set HF_TOKEN.</source>
        <translation>请在模型的页面上接受它的条款，然后用“hf auth login”登录或设置 HF_TOKEN。</translation>
    </message>
    <message>
        <source>An RTX 50 needs PyTorch from https://download.pytorch.org/whl/cu128 or later, and a GTX 900 or 10 from https://download.pytorch.org/whl/cu126 or earlier.</source>
        <translation>RTX 50 需要来自 https://download.pytorch.org/whl/cu128 或更新索引的 PyTorch，GTX 900 或 10 则需要来自 https://download.pytorch.org/whl/cu126 或更早索引的 PyTorch。</translation>
    </message>
    <message>
        <source>The extension was written for an older PyTorch. Take its latest source, or the PyTorch that it names. THC/THC.h needs torch&lt;1.11.</source>
        <translation>这个扩展是为较旧的 PyTorch 编写的。请使用它最新的源代码，或者它指定的 PyTorch。THC/THC.h 需要 torch&lt;1.11。</translation>
    </message>
    <message>
        <source>This nvcc no longer builds for that architecture. Remove it from TORCH_CUDA_ARCH_LIST or the build script, or use an older CUDA toolkit.</source>
        <translation>这个 nvcc 不再支持为那个架构构建。请把它从 TORCH_CUDA_ARCH_LIST 或构建脚本中删除，或者使用较旧的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Import the failing package first, or put the library that the error names into LD_PRELOAD.</source>
        <translation>请最先导入出错的软件包，或者把报错里提到的库加入 LD_PRELOAD。</translation>
    </message>
    <message>
        <source>Use the start method “spawn”, or num_workers=0. For vLLM, set VLLM_WORKER_MULTIPROC_METHOD=spawn.</source>
        <translation>请使用启动方式“spawn”，或者 num_workers=0。使用 vLLM 时，请设置 VLLM_WORKER_MULTIPROC_METHOD=spawn。</translation>
    </message>
    <message>
        <source>Start at most one process for each GPU (--nproc_per_node), and give each its own with torch.cuda.set_device().</source>
        <translation>每个 GPU 最多启动一个进程（--nproc_per_node），并请用 torch.cuda.set_device() 给每个进程分配各自的 GPU。</translation>
    </message>
    <message>
        <source>Or take a later release of the package, which has a ready-made wheel, or install Rust with rustup.</source>
        <translation>或者换用这个软件包带有现成 wheel 的较新版本，也可以用 rustup 安装 Rust。</translation>
    </message>
    <message>
        <source>In Docker, update Docker Desktop or the NVIDIA Container Toolkit first.</source>
        <translation>在 Docker 中，请先更新 Docker Desktop 或 NVIDIA Container Toolkit。</translation>
    </message>
    <message>
        <source>A package could not be compiled. Take a ready-made wheel or an older Python, or install the C++ build tools and CMake.</source>
        <translation>有个软件包无法编译。请使用现成的 wheel 或较旧的 Python，或者安装 C++ 构建工具和 CMake。</translation>
    </message>
    <message>
        <source>To build where no GPU is visible, set TORCH_CUDA_ARCH_LIST to the GPU&apos;s compute capability, such as 8.6.</source>
        <translation>要在看不到 GPU 的地方构建，请把 TORCH_CUDA_ARCH_LIST 设为 GPU 的计算能力，例如 8.6。</translation>
    </message>
    <message>
        <source>Triton cannot compile its kernels</source>
        <translation>Triton 无法编译它的核函数</translation>
    </message>
    <message>
        <source>It needs the folders include and libs, which this embedded Python lacks.</source>
        <translation>它需要 include 和 libs 文件夹，而这个嵌入式 Python 没有。</translation>
    </message>
    <message>
        <source>Let Gearcheck add them.</source>
        <translation>让 Gearcheck 添加它们即可。</translation>
    </message>
    <message>
        <source>Nothing is broken here, so ignore these lines. If the program failed, paste the whole output, down to the last line.</source>
        <translation>这里没有任何问题，不用理会这几行。如果程序运行失败了，请粘贴完整的输出，直到最后一行。</translation>
    </message>
    <message>
        <source>The program sees no AMD GPU</source>
        <translation>程序看不到 AMD GPU</translation>
    </message>
    <message>
        <source>ROCm may lack access to the GPU, or this build may not support it.</source>
        <translation>可能是 ROCm 没有访问 GPU 的权限，或者这个构建版不支持它。</translation>
    </message>
    <message>
        <source>On Linux, add your user to the groups render and video, and log in again. Give a container /dev/kfd and /dev/dri. Do not install NVIDIA&apos;s driver or CUDA.</source>
        <translation>在 Linux 上，请把你的用户加入 render 和 video 组，然后重新登录。使用容器时，请把 /dev/kfd 和 /dev/dri 提供给它。不要安装 NVIDIA 驱动或 CUDA。</translation>
    </message>
    <message>
        <source>%2 is too new for this program</source>
        <extracomment>%2: a package</extracomment>
        <translation>%2 对这个程序来说太新</translation>
    </message>
    <message>
        <source>The program uses %1, which %2 %3 removed.</source>
        <extracomment>%1: a function or other name; %2: a package; %3: its version</extracomment>
        <translation>程序用到了 %1，而 %2 %3 已将它移除。</translation>
    </message>
    <message>
        <source>Install a release of %2 before %3, or update the program.</source>
        <translation>请安装 %2 在 %3 之前的版本，或者更新程序。</translation>
    </message>
    <message>
        <source>%2 is too old for this program</source>
        <extracomment>%2: a package</extracomment>
        <translation>%2 对这个程序来说太旧</translation>
    </message>
    <message>
        <source>The program uses %1, which came with %2 %3.</source>
        <extracomment>%1: a function or other name; %2: a package; %3: its version</extracomment>
        <translation>程序用到了 %1，它从 %2 %3 起才有。</translation>
    </message>
    <message>
        <source>Install %2 %3 or later.</source>
        <extracomment>%2: a package; %3: a version</extracomment>
        <translation>请安装 %2 %3 或更新的版本。</translation>
    </message>
    <message>
        <source>%1 does not fit this release of %2</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%1 与 %2 的这个版本不匹配</translation>
    </message>
    <message>
        <source>It uses a name that this release does not have.</source>
        <translation>它用到了这个版本没有的名称。</translation>
    </message>
    <message>
        <source>Upgrade %1. If that does not help, install the release of %2 that %1 was written for, usually an older one.</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>请升级 %1。如果没有用，请安装 %1 编写时所针对的 %2 版本，通常是较旧的版本。</translation>
    </message>
    <message>
        <source>The requested version of %1 does not fit another package</source>
        <translation>所要求的 %1 版本与另一个软件包不匹配</translation>
    </message>
    <message>
        <source>Change the pin of %1 in the requirements to %1%2, or remove it. Do not force the install with --no-deps.</source>
        <extracomment>%1: a package; %2: a range of versions, such as &lt;2</extracomment>
        <translation>请把依赖里 %1 的固定版本改为 %1%2，或者取消固定。不要用 --no-deps 强行安装。</translation>
    </message>
    <message>
        <source>This Python was built without %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>这个 Python 构建时没有包含 %1</translation>
    </message>
    <message>
        <source>A system library was missing when it was compiled. pip cannot add that part.</source>
        <translation>编译它时缺少一个系统库。pip 无法补上这一部分。</translation>
    </message>
    <message>
        <source>Install the development packages, then build that Python again, or use your system&apos;s Python. Then make a new environment.</source>
        <translation>请安装开发包后重新构建那个 Python，或者使用系统的 Python。然后新建一个环境。</translation>
    </message>
    <message>
        <source>%1 is not installed on this system</source>
        <translation>这个系统上没有安装 %1</translation>
    </message>
    <message>
        <source>A package needs it, and pip does not bring it.</source>
        <translation>有个软件包需要它，而 pip 不会安装它。</translation>
    </message>
    <message>
        <source>Install it with your system&apos;s package manager, then open a new terminal.</source>
        <translation>请用系统的软件包管理器安装它，然后打开一个新的终端。</translation>
    </message>
    <message>
        <source>The program needs the setting %1</source>
        <extracomment>%1: a setting, as NAME=VALUE</extracomment>
        <translation>程序需要设置 %1</translation>
    </message>
    <message>
        <source>It fails on this computer with the default.</source>
        <translation>使用默认值时，它在这台电脑上会出错。</translation>
    </message>
    <message>
        <source>Set the environment variable %1.</source>
        <translation>请设置环境变量 %1。</translation>
    </message>
    <message>
        <source>Activate the right environment and install the package that provides %1 with “python -m pip install”, using the Python that runs your program.</source>
        <extracomment>%1: a module</extracomment>
        <translation>请激活正确的环境，用运行你程序的那个 Python，通过“python -m pip install”安装提供 %1 的软件包。</translation>
    </message>
    <message>
        <source>%1 would undo a part of this change</source>
        <translation>%1 会撤销这次更改的一部分</translation>
    </message>
    <message>
        <source>Its launcher installs packages by itself.</source>
        <translation>它的启动器会自行安装软件包。</translation>
    </message>
    <message>
        <source>Turn that off before you start it.</source>
        <translation>请在启动它之前关闭这项功能。</translation>
    </message>
    <message>
        <source>This Python gets the folders include and libs</source>
        <translation>将为这个 Python 添加 include 和 libs 文件夹</translation>
    </message>
    <message>
        <source>Triton needs them. They come from conda-forge&apos;s Python of the same version.</source>
        <translation>Triton 需要它们。它们来自 conda-forge 上相同版本的 Python。</translation>
    </message>
    <message>
        <source>Nothing is needed. Undo removes them too.</source>
        <translation>不需要做什么。撤销时也会删除它们。</translation>
    </message>
    <message>
        <source>That build needs NVIDIA driver %1 or later.</source>
        <translation>该构建版需要 %1 或更新的 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Then go on in the same terminal window. To keep the setting, put that line into the script that starts the program.</source>
        <translation>然后请在同一个终端窗口里继续。要保留这项设置，请把那一行写进程序的启动脚本。</translation>
    </message>
    <message>
        <source>The program&apos;s start options are in the file %1.</source>
        <translation>程序的启动选项在文件 %1 里。</translation>
    </message>
    <message>
        <source>%1 reinstalls its own version of %2 at each start. To stop that, start it with %3.</source>
        <extracomment>%1: an application; %2: a list of packages; %3: a command-line option</extracomment>
        <translation>%1 每次启动都会把 %2 换回它自己指定的版本。要阻止这一点，请在启动时加上 %3。</translation>
    </message>
    <message>
        <source>%1 reinstalls its own version of %2 at each start. To stop that, change the version in the file %3 too.</source>
        <extracomment>%1: an application; %2: a list of packages; %3: a file</extracomment>
        <translation>%1 每次启动都会把 %2 换回它自己指定的版本。要阻止这一点，请同时修改它的 %3 里的版本。</translation>
    </message>
    <message>
        <source>The commands above apply to this too.</source>
        <translation>上面的命令同样适用于此问题。</translation>
    </message>
    <message>
        <source>The failing code is in %1, so another release of %1 may work too.</source>
        <extracomment>%1: a package</extracomment>
        <translation>出错的代码在 %1 里，所以换用 %1 的其他版本或许也行。</translation>
    </message>
    <message>
        <source>The error comes from %1, not from the framework. That package needs a build made for this PyTorch and this GPU.</source>
        <translation>报错来自 %1，而不是框架。它需要换成适用于这个 PyTorch 和这个 GPU 的构建版。</translation>
    </message>
    <message>
        <source>From PyTorch 2.6 on, torch.load() refuses files that can run code (weights_only). Turn that check off only for a model that you trust, or update the program.</source>
        <translation>从 PyTorch 2.6 起，torch.load() 会拒绝能运行代码的文件（weights_only）。请只对你信任的模型解除这项限制，或者更新程序。</translation>
    </message>
    <message>
        <source>This ROCm build has no code for this Radeon, but the code for a related chip usually runs on it. Do not install NVIDIA&apos;s driver or CUDA.</source>
        <translation>这个 ROCm 构建版不含适用于这张 Radeon 的代码，但相近芯片的代码通常也能运行。不要安装 NVIDIA 驱动或 CUDA。</translation>
    </message>
    <message>
        <source>That package index has no PyTorch for this Python. Use the index of a later CUDA version, or Python 3.12.</source>
        <translation>那个软件包索引里没有适用于这个 Python 的 PyTorch。请改用更新的 CUDA 版本的索引，或者 Python 3.12。</translation>
    </message>
    <message>
        <source>Take the package from the same ROCm or XPU index as before, since PyPI&apos;s build is not for this GPU.</source>
        <translation>请从之前所用的 ROCm 或 XPU 索引获取该软件包，因为 PyPI 上的构建版不适用于这个 GPU。</translation>
    </message>
    <message>
        <source>The library&apos;s folder is %1 in site-packages. Add it to LD_LIBRARY_PATH, or on Windows to PATH.</source>
        <extracomment>%1: a folder</extracomment>
        <translation>该库的文件夹是 site-packages 里的 %1。请把它加入 LD_LIBRARY_PATH，在 Windows 上则加入 PATH。</translation>
    </message>
    <message>
        <source>Python 3.10 to 3.12 suit most projects. The command shows which version you have.</source>
        <translation>Python 3.10 到 3.12 适合大多数项目。这条命令会显示当前是哪个版本。</translation>
    </message>
    <message>
        <source>Then activate the new environment with “source .venv/bin/activate”.</source>
        <translation>然后请用“source .venv/bin/activate”激活新环境。</translation>
    </message>
    <message>
        <source>The launcher, such as torchrun, belongs to another Python. Put the environment&apos;s bin folder first on the PATH, or use “python -m torch.distributed.run”.</source>
        <translation>启动器（如 torchrun）属于另一个 Python。请把环境的 bin 文件夹放到 PATH 的最前面，或者使用“python -m torch.distributed.run”。</translation>
    </message>
    <message>
        <source>The last release that uses the GPU on Windows without WSL2 is tensorflow 2.10, with Python 3.10, CUDA 11.2 and cuDNN 8.1.</source>
        <translation>不用 WSL2 就能在 Windows 上使用 GPU 的最后一个版本是 tensorflow 2.10，需搭配 Python 3.10、CUDA 11.2 和 cuDNN 8.1。</translation>
    </message>
    <message>
        <source>Visual Studio lacks CUDA&apos;s integration. Copy the files in the CUDA toolkit&apos;s folder extras/visual_studio_integration/MSBuildExtensions into Visual Studio&apos;s folder BuildCustomizations.</source>
        <translation>Visual Studio 缺少 CUDA 集成。请把 CUDA 工具包的 extras/visual_studio_integration/MSBuildExtensions 里的文件复制到 Visual Studio 的 BuildCustomizations 文件夹。</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit&apos;s development libraries (cudart, cublas, curand), and add their folder to LIBRARY_PATH. For -lcuda, add the toolkit&apos;s “stubs” folder.</source>
        <translation>请安装 CUDA 工具包的开发库（cudart、cublas、curand），并把它们的文件夹加入 LIBRARY_PATH。对于 -lcuda，请加入工具包的“stubs”文件夹。</translation>
    </message>
    <message>
        <source>Set PIP_CERT, SSL_CERT_FILE and REQUESTS_CA_BUNDLE to the path of the certificate&apos;s file.</source>
        <translation>请在 PIP_CERT、SSL_CERT_FILE 和 REQUESTS_CA_BUNDLE 中指定该证书的文件。</translation>
    </message>
    <message>
        <source>A repository that Automatic1111 downloads is gone. Use the copy that Automatic1111&apos;s maintainer keeps, or switch to Automatic1111&apos;s dev branch.</source>
        <translation>Automatic1111 要下载的一个仓库已经不存在了。请使用 Automatic1111 维护者提供的副本，或者 Automatic1111 的 dev 分支。</translation>
    </message>
    <message>
        <source>If the list that the command prints lacks compute capability %1, install a PyTorch build that has it. Otherwise rebuild the program&apos;s extension with TORCH_CUDA_ARCH_LIST=%1.</source>
        <translation>如果命令列出的内容里没有计算能力 %1，请安装包含它的 PyTorch 构建版。否则请用 TORCH_CUDA_ARCH_LIST=%1 重新构建程序的扩展。</translation>
    </message>
    <message>
        <source>DirectML is a slower alternative, and needs the package torch-directml.</source>
        <translation>速度较慢的 DirectML 需要软件包 torch-directml。</translation>
    </message>
    <message>
        <source>If the missing module is a part of the project, start from the project&apos;s folder, or install that part with “pip install -e”.</source>
        <translation>如果缺少的模块是项目的一部分，请从项目的文件夹启动，或者用“pip install -e”安装那一部分。</translation>
    </message>
    <message>
        <source>%1 is tied to one version of PyTorch, so take another release or container image of %1.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 与特定的 PyTorch 绑定，所以请换用 %1 的其他版本或容器镜像。</translation>
    </message>
    <message>
        <source>Or unset the SOCKS proxy (ALL_PROXY). You may have to do that first, for pip itself to work.</source>
        <translation>或者取消 SOCKS 代理（ALL_PROXY）的设置。pip 本身可能也需要你先这样做。</translation>
    </message>
    <message>
        <source>The program ran on the CPU. With an NVIDIA GPU, install PyTorch&apos;s CUDA build. Otherwise choose float32 (--no-half).</source>
        <translation>程序是在 CPU 上运行的。如果有 NVIDIA GPU，请安装 PyTorch 的 CUDA 版。否则请选择 float32（--no-half）。</translation>
    </message>
    <message>
        <source>Install a build of it for this GPU, or rebuild it on this computer.</source>
        <translation>请安装它适合这张 GPU 的构建版，或者在这台电脑上重新构建。</translation>
    </message>
    <message>
        <source>This %1 was built for newer GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>这个 %1 是为更新的 GPU 构建的</translation>
    </message>
    <message>
        <source>Let Gearcheck install the build that runs on this GPU.</source>
        <translation>让 Gearcheck 安装能在这张 GPU 上运行的构建版即可。</translation>
    </message>
    <message>
        <source>This %1 was built for older GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>这个 %1 是为更旧的 GPU 构建的</translation>
    </message>
    <message>
        <source>This %1 cannot use a GPU</source>
        <extracomment>%1: a framework</extracomment>
        <translation>这个 %1 无法使用 GPU</translation>
    </message>
    <message>
        <source>It is the CPU-only build, so the %2 stays idle.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>它是纯 CPU 版，所以 %2 一直闲着。</translation>
    </message>
    <message>
        <source>%1 runs on the CPU here</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1 在这里用 CPU 运行</translation>
    </message>
    <message>
        <source>That is often intended, where another framework in the environment does the work on the %2.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>如果环境里有别的框架负责在 %2 上计算，这往往是有意为之。</translation>
    </message>
    <message>
        <source>If this one should use the GPU too, let Gearcheck install its CUDA build.</source>
        <translation>如果想让它也用上 GPU，请让 Gearcheck 安装它的 CUDA 版。</translation>
    </message>
    <message>
        <source>This %1 has no build for GPUs on Windows</source>
        <extracomment>%1: a framework</extracomment>
        <translation>这个 %1 在 Windows 上没有支持 GPU 的构建版</translation>
    </message>
    <message>
        <source>Its makers publish only a CPU build for Windows, so the %2 stays idle. No toolkit changes that.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>它的开发者只为 Windows 发布 CPU 版，所以 %2 一直闲着。装什么工具包都没用。</translation>
    </message>
    <message>
        <source>Set it up in WSL2, where the Linux build uses the GPU.</source>
        <translation>请在 WSL2 中配置它，那里的 Linux 版可以使用 GPU。</translation>
    </message>
    <message>
        <source>The cuDNN that %1 loads was built for newer GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1 加载的 cuDNN 是为更新的 GPU 构建的</translation>
    </message>
    <message>
        <source>It is known to fail on this system, with the error in the evidence.</source>
        <translation>已知它在这个系统上会出错，报错内容见依据。</translation>
    </message>
    <message>
        <source>It works on other GPUs. The evidence has the error with which it fails on this one.</source>
        <translation>它在其他 GPU 上能正常运行。依据中有它在这张 GPU 上出错时的消息。</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether %1 is intact</source>
        <translation>Gearcheck 无法判断 %1 是否完好</translation>
    </message>
    <message>
        <source>It was compiled for other GPUs, so its own functions fail although %1 works.</source>
        <extracomment>%1: a framework</extracomment>
        <translation>它是为别的 GPU 编译的，所以虽然 %1 正常，它自己的函数还是会出错。</translation>
    </message>
    <message>
        <source>It was compiled for other GPUs, so it cannot use this one.</source>
        <translation>它是为其他 GPU 编译的，所以无法使用这张 GPU。</translation>
    </message>
    <message>
        <source>Install a release of it that supports this GPU.</source>
        <translation>请安装支持这张 GPU 的版本。</translation>
    </message>
    <message>
        <source>It chooses its library by PyTorch&apos;s CUDA. Unless this release can take another, it does not use the GPU.</source>
        <translation>它根据 PyTorch 的 CUDA 来选择库。除非这个版本能改用别的库，否则它不会使用 GPU。</translation>
    </message>
    <message>
        <source>That part is optional, and does not fit this framework or GPU.</source>
        <translation>那部分是可选的，并且不适合这个框架或这张 GPU。</translation>
    </message>
    <message>
        <source>It uses the GPU, but functions that need %2 fail.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>它能使用 GPU，但需要 %2 的函数会出错。</translation>
    </message>
    <message>
        <source>ptxas %2 does not know this GPU, so compiling is slow or fails.</source>
        <translation>ptxas %2 不认识这张 GPU，所以编译会很慢或者失败。</translation>
    </message>
    <message>
        <source>ptxas %2 no longer compiles for this GPU, so compiled computations fail.</source>
        <translation>ptxas %2 不再为这张 GPU 编译，所以需要编译的计算会出错。</translation>
    </message>
    <message>
        <source>Its files opened slowly, so the packages in the evidence were not judged against the GPU.</source>
        <translation>它的文件打开得很慢，所以没有判断依据中的软件包是否适合这张 GPU。</translation>
    </message>
    <message>
        <source>The longest path has a length of %2, and programs cannot open a path of more than 259 characters.</source>
        <translation>最长的路径有 %2 个字符，而超过 259 个字符程序就打不开。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found</source>
        <translation>没有找到 NVIDIA GPU</translation>
    </message>
    <message>
        <source>Frameworks still run here, on the CPU, but more slowly.</source>
        <translation>框架仍然可以用 CPU 运行，只是慢一些。</translation>
    </message>
    <message>
        <source>On a laptop that has an NVIDIA GPU, turn off its eco or integrated-only graphics mode and check again.</source>
        <translation>如果是带 NVIDIA GPU 的笔记本电脑，请关闭节能模式或仅集显模式，然后重新检查。</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether there is an NVIDIA GPU</source>
        <translation>Gearcheck 无法判断有没有 NVIDIA GPU</translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install its driver from https://www.nvidia.com/drivers and check again.</source>
        <translation>如果这台电脑有 NVIDIA GPU，请从 https://www.nvidia.com/drivers 安装驱动，然后重新检查。</translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES is set to “%2”, which leaves no GPU visible.</source>
        <translation>变量 CUDA_VISIBLE_DEVICES 被设成了“%2”，这样一张 GPU 都看不到。</translation>
    </message>
    <message>
        <source>Without a working driver to ask, it cannot tell which builds run on this GPU.</source>
        <translation>没有正常工作的驱动可以询问，所以无法判断哪些构建版能在这张 GPU 上运行。</translation>
    </message>
    <message>
        <source>The GPU is there, but programs cannot use it without NVIDIA&apos;s driver.</source>
        <translation>GPU 是有的，但没有 NVIDIA 的驱动，程序就用不了它。</translation>
    </message>
    <message>
        <source>The last drivers for this GPU are those of the %3 series.</source>
        <extracomment>%3: a driver series, such as 580</extracomment>
        <translation>支持这张 GPU 的最后一代驱动是 %3 系列。</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, enable the GPU and reinstall the driver.</source>
        <translation>请重启电脑。如果不管用，请启用 GPU 并重新安装驱动。</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for it, so it could not tell whether the GPU works.</source>
        <translation>Gearcheck 等不到响应，所以无法判断 GPU 是否正常。</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether the GPU works.</source>
        <translation>Gearcheck 无法判断 GPU 是否正常。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is running, but gives programs no GPU</source>
        <translation>NVIDIA 驱动正在运行，但没有向程序提供 GPU</translation>
    </message>
    <message>
        <source>It lists a GPU, yet CUDA finds none. Access to /dev/nvidia*, or a limit set by a container or a job scheduler, can cause that.</source>
        <translation>它列出了 GPU，CUDA 却找不到。原因可能是 /dev/nvidia* 的访问权限，或者容器、作业调度器设置的限制。</translation>
    </message>
    <message>
        <source>Ask for a GPU in your job or container, or ask the administrator for access to the GPU.</source>
        <translation>请为你的作业或容器申请 GPU，或者向管理员申请 GPU 的访问权限。</translation>
    </message>
    <message>
        <source>MIG is on, and the GPU has no instance</source>
        <translation>MIG 已开启，但 GPU 没有实例</translation>
    </message>
    <message>
        <source>In MIG mode programs use instances of the GPU, and none is there for this one.</source>
        <translation>在 MIG 模式下，程序使用的是 GPU 的实例，而这个程序没有可用的实例。</translation>
    </message>
    <message>
        <source>On a server whose GPUs are joined by NVSwitch, CUDA does not start without that service.</source>
        <translation>在 GPU 通过 NVSwitch 互连的服务器上，没有这项服务 CUDA 就无法启动。</translation>
    </message>
    <message>
        <source>CUDA works, but nvidia-smi fails, and so may programs that use several GPUs.</source>
        <translation>CUDA 能用，但 nvidia-smi 会出错，使用多张 GPU 的程序也可能出错。</translation>
    </message>
    <message>
        <source>The “stubs” folder is only meant for building programs. Libraries that open libcuda.so get the stand-in, which has no GPU.</source>
        <translation>“stubs”文件夹只是用来构建程序的。打开 libcuda.so 的库会拿到占位库，而它连不上任何 GPU。</translation>
    </message>
    <message>
        <source>WSL uses the driver that Windows has. One installed inside it is loaded instead, and cannot reach the GPU.</source>
        <translation>WSL 应该使用 Windows 的驱动。现在加载的却是装在 WSL 里的驱动，它访问不了 GPU。</translation>
    </message>
    <message>
        <source>Windows&apos; driver wins for now, but a change to the library path would load this one, which cannot reach the GPU.</source>
        <translation>目前优先使用的是 Windows 的驱动，但库路径一变就可能加载这一个，而它访问不了 GPU。</translation>
    </message>
    <message>
        <source>The computer has the GPU, but the driver&apos;s files are not in the container.</source>
        <translation>电脑上有这张 GPU，但容器里没有驱动的文件。</translation>
    </message>
    <message>
        <source>This Linux runs on WSL1, which has no GPU</source>
        <translation>这个 Linux 运行在 WSL1 上，那里用不了 GPU</translation>
    </message>
    <message>
        <source>Only WSL2 passes the GPU through.</source>
        <translation>只有 WSL2 能把 GPU 交给 Linux 使用。</translation>
    </message>
    <message>
        <source>This computer seems to have no NVIDIA GPU</source>
        <translation>这台电脑似乎没有 NVIDIA GPU</translation>
    </message>
    <message>
        <source>The program wants CUDA, which runs only on NVIDIA GPUs, and the log shows none.</source>
        <translation>程序需要 CUDA，而 CUDA 只能在 NVIDIA GPU 上运行，日志里却看不到这样的 GPU。</translation>
    </message>
    <message>
        <source>Run the program in its CPU mode, or on a computer with an NVIDIA GPU. Installing CUDA does not help without one.</source>
        <translation>请用 CPU 模式运行程序，或者换一台有 NVIDIA GPU 的电脑。没有 GPU，装 CUDA 也没用。</translation>
    </message>
    <message>
        <source>The program sees no NVIDIA GPU</source>
        <translation>程序看不到 NVIDIA GPU</translation>
    </message>
    <message>
        <source>The GPU may be hidden from it, or there may be no GPU or no working driver.</source>
        <translation>可能是 GPU 被隐藏了，也可能是没有 GPU，或者没有正常工作的驱动。</translation>
    </message>
    <message>
        <source>Run nvidia-smi in the same place. If it lists a GPU, remove the variable CUDA_VISIBLE_DEVICES and try again.</source>
        <translation>请在同一个地方运行 nvidia-smi。如果它列出了 GPU，请删除变量 CUDA_VISIBLE_DEVICES 后重试。</translation>
    </message>
    <message>
        <source>The GPU is hidden from the program</source>
        <translation>GPU 被隐藏了，程序看不到它</translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES names no GPU that exists here. The first GPU has the number 0.</source>
        <translation>变量 CUDA_VISIBLE_DEVICES 指定的 GPU 在这里不存在。第一张 GPU 的编号是 0。</translation>
    </message>
    <message>
        <source>The container has no access to the GPU</source>
        <translation>容器访问不了 GPU</translation>
    </message>
    <message>
        <source>A container sees a GPU only when it is passed in.</source>
        <translation>只有把 GPU 分配给容器，容器才能看到它。</translation>
    </message>
    <message>
        <source>This build was made for newer GPUs</source>
        <translation>这个构建版是给更新的 GPU 用的</translation>
    </message>
    <message>
        <source>It holds no code that this GPU can run.</source>
        <translation>它不含这张 GPU 能运行的代码。</translation>
    </message>
    <message>
        <source>Install an earlier release, or a build for an earlier CUDA, that still supports the GPU. A newer driver does not help.</source>
        <translation>请安装仍支持这张 GPU 的旧版本，或者适用于较旧 CUDA 的构建版。更新驱动没有用。</translation>
    </message>
    <message>
        <source>The GPU is newer than this build</source>
        <translation>GPU 比这个构建版还新</translation>
    </message>
    <message>
        <source>The build holds no code that this GPU can run.</source>
        <translation>这个构建版不含这张 GPU 能运行的代码。</translation>
    </message>
    <message>
        <source>This build has no code for the GPU</source>
        <translation>这个构建版不含适用于该 GPU 的代码</translation>
    </message>
    <message>
        <source>The GPU is either older or newer than the GPUs that the build was made for.</source>
        <translation>与这个构建版针对的 GPU 相比，这张 GPU 不是太旧就是太新。</translation>
    </message>
    <message>
        <source>Add the output of nvidia-smi to find out which, then install a build that supports the GPU. Reinstalling the same build does not help.</source>
        <translation>请附上 nvidia-smi 的输出，看看是哪种情况，再安装支持这张 GPU 的构建版。重装同一个构建版没有用。</translation>
    </message>
    <message>
        <source>The GPU is too old for a feature that the program uses</source>
        <translation>GPU 太旧，不支持程序用到的某项功能</translation>
    </message>
    <message>
        <source>Features such as FlashAttention, bfloat16 and Triton need newer GPUs.</source>
        <translation>FlashAttention、bfloat16 和 Triton 等功能需要更新的 GPU。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory</source>
        <translation>显存用完了</translation>
    </message>
    <message>
        <source>The work needs more memory than the GPU has free.</source>
        <translation>这项任务需要的显存超过了 GPU 的空闲显存。</translation>
    </message>
    <message>
        <source>Use a smaller batch or model, and close other programs that use the GPU. A smaller data set does not help.</source>
        <translation>请减小批量（batch）或换用更小的模型，并关闭其他使用 GPU 的程序。缩小数据集没有用。</translation>
    </message>
    <message>
        <source>The GPU has probably run out of memory</source>
        <translation>显存很可能用完了</translation>
    </message>
    <message>
        <source>A CUDA library could not start. Most often the GPU&apos;s memory was already taken.</source>
        <translation>某个 CUDA 库没能启动。最常见的原因是显存已被占满。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU and try a smaller batch. In TensorFlow, set TF_FORCE_GPU_ALLOW_GROWTH=true. Try this before you reinstall anything.</source>
        <translation>请关闭其他使用 GPU 的程序，并试着减小批量（batch）。使用 TensorFlow 时，请设置 TF_FORCE_GPU_ALLOW_GROWTH=true。先试试这些，别急着重装。</translation>
    </message>
    <message>
        <source>This is about its main memory, not the GPU&apos;s.</source>
        <translation>这里说的是电脑的内存，不是显存。</translation>
    </message>
    <message>
        <source>The GPU is not taking work</source>
        <translation>GPU 不接受任务</translation>
    </message>
    <message>
        <source>Programs cannot use an NVIDIA GPU without its driver.</source>
        <translation>没有驱动，程序就用不了 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install the driver from https://www.nvidia.com/drivers or from your system&apos;s packages, then restart. The CUDA toolkit is no substitute.</source>
        <translation>如果这台电脑有 NVIDIA GPU，请从 https://www.nvidia.com/drivers 或系统的软件包安装驱动，然后重启。CUDA 工具包代替不了驱动。</translation>
    </message>
    <message>
        <source>That is expected on a computer without an NVIDIA GPU.</source>
        <translation>在没有 NVIDIA GPU 的电脑上，这是正常的。</translation>
    </message>
    <message>
        <source>Enrol the driver&apos;s signing key, turn off nouveau or enable the GPU, as the lines show, then restart the computer.</source>
        <translation>请根据这几行的提示，注册驱动的签名密钥、关闭 nouveau 或启用 GPU，然后重启电脑。</translation>
    </message>
    <message>
        <source>This can follow sleep, an update or a crash of the GPU.</source>
        <translation>睡眠、更新或 GPU 崩溃之后，都可能出现这种情况。</translation>
    </message>
    <message>
        <source>The GPU cannot be used without the CUDA library %1</source>
        <translation>缺少 CUDA 库 %1，无法使用 GPU</translation>
    </message>
    <message>
        <source>The framework did not find it and carries on with the CPU. That is fine if you do not need the GPU.</source>
        <translation>框架没有找到它，于是改用 CPU 继续运行。如果你不需要 GPU，这样也没关系。</translation>
    </message>
    <message>
        <source>The GPU cannot be used without the cuDNN library %1</source>
        <translation>缺少 cuDNN 库 %1，无法使用 GPU</translation>
    </message>
    <message>
        <source>Most often its version does not fit the framework. A GPU with no free memory has the same effect.</source>
        <translation>最常见的原因是它的版本与框架不匹配。GPU 没有空闲显存时也会这样。</translation>
    </message>
    <message>
        <source>The framework found a ptxas from an earlier CUDA than it or the GPU needs.</source>
        <translation>框架找到的 ptxas 来自较旧的 CUDA，达不到框架或 GPU 的要求。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembler ptxas is too old for the GPU</source>
        <translation>NVIDIA 的汇编器 ptxas 对这张 GPU 来说太旧</translation>
    </message>
    <message>
        <source>It can use only the CPU, whatever GPU and driver there are.</source>
        <translation>不管有什么 GPU 和驱动，它都只能用 CPU。</translation>
    </message>
    <message>
        <source>If the computer has an NVIDIA GPU, uninstall the package, then install its CUDA build with the Python that runs your program. Installing the CUDA toolkit does not help.</source>
        <translation>如果电脑有 NVIDIA GPU，请卸载这个软件包，再用运行你程序的那个 Python 安装它的 CUDA 版。安装 CUDA 工具包没有用。</translation>
    </message>
    <message>
        <source>It offers only the CPU.</source>
        <translation>它只提供了 CPU 可选。</translation>
    </message>
    <message>
        <source>Use the full install command from the framework&apos;s website, with its URL or channel.</source>
        <translation>请使用框架官网上完整的安装命令，带上其中的 URL 或频道。</translation>
    </message>
    <message>
        <source>%1 cannot use the GPU on Windows itself</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>%1 直接在 Windows 上无法使用 GPU</translation>
    </message>
    <message>
        <source>This TensorFlow probably cannot use the GPU on Windows itself</source>
        <translation>这个 TensorFlow 直接在 Windows 上很可能无法使用 GPU</translation>
    </message>
    <message>
        <source>The CPU lacks instructions that this build needs</source>
        <translation>CPU 缺少这个构建版需要的指令</translation>
    </message>
    <message>
        <source>Ready-made builds use instructions such as AVX, which old CPUs and some virtual machines do not have.</source>
        <translation>现成的构建版会用到 AVX 等指令，而旧 CPU 和部分虚拟机没有这些指令。</translation>
    </message>
    <message>
        <source>This Linux runs in WSL 1, which cannot use the GPU</source>
        <translation>这个 Linux 运行在 WSL 1 中，无法使用 GPU</translation>
    </message>
    <message>
        <source>It uses data or a model on the wrong device, or asks for a GPU that is not there.</source>
        <translation>程序使用的数据或模型不在正确的设备上，或者指定了不存在的 GPU。</translation>
    </message>
    <message>
        <source>Put the model and all its data on the same device. The first GPU has the number 0. Reinstalling does not help.</source>
        <translation>请把模型和它的所有数据放到同一个设备上。第一张 GPU 的编号是 0。重装没有用。</translation>
    </message>
    <message>
        <source>A check failed on the GPU, most often because a label or an index is out of range.</source>
        <translation>GPU 上有一项检查没通过，最常见的原因是标签或下标越界。</translation>
    </message>
    <message>
        <source>Read the first failed assertion, or run once on the CPU for a clearer message. Do not reinstall CUDA.</source>
        <translation>请看第一条失败的断言，或者用 CPU 运行一次，得到更清楚的提示。不要重装 CUDA。</translation>
    </message>
    <message>
        <source>Both tests ran on mains power, and the driver reported no other work on the GPU.</source>
        <translation>两次测试都接着电源，驱动也没有报告 GPU 上有其他任务。</translation>
    </message>
    <message>
        <source>“%1” no longer uses a GPU</source>
        <translation>“%1”不再使用 GPU 了</translation>
    </message>
    <message>
        <source>It did when it last passed, and now runs on the CPU.</source>
        <translation>上次通过测试时它还在用 GPU，现在却用 CPU 运行。</translation>
    </message>
    <message>
        <source>The GPU is older than every build that matches.</source>
        <translation>对所有符合条件的构建版来说，这张 GPU 都太旧了。</translation>
    </message>
    <message>
        <source>Use the CPU-only build.</source>
        <translation>请使用纯 CPU 版。</translation>
    </message>
    <message>
        <source>The GPU is newer than every build that matches.</source>
        <translation>对所有符合条件的构建版来说，这张 GPU 都太新了。</translation>
    </message>
    <message>
        <source>Use the CPU-only build until a newer release supports it.</source>
        <translation>在新版本支持它之前，请先用纯 CPU 版。</translation>
    </message>
    <message>
        <source>Gearcheck knows no builds for %1 CPUs</source>
        <extracomment>%1: an architecture, such as arm64</extracomment>
        <translation>Gearcheck 不知道有适合 %1 CPU 的构建版</translation>
    </message>
    <message>
        <source>Follow the framework&apos;s own instructions for this CPU.</source>
        <translation>请按照框架官方针对这种 CPU 的说明操作。</translation>
    </message>
    <message>
        <source>It runs on this computer&apos;s other GPUs only.</source>
        <translation>它只能在这台电脑的其他 GPU 上运行。</translation>
    </message>
    <message>
        <source>Make a separate environment for that GPU, by describing a computer that has only it.</source>
        <translation>请描述一台只有那张 GPU 的电脑，为它单独创建一个环境。</translation>
    </message>
    <message>
        <source>The evidence has the error with which it fails.</source>
        <translation>依据中有它出错时的消息。</translation>
    </message>
    <message>
        <source>The GPU is newer than its catalog of %2, so it cannot tell which builds run on it.</source>
        <extracomment>%2: a date</extracomment>
        <translation>这张 GPU 比它的版本目录（%2）还新，所以无法判断哪些构建版能在上面运行。</translation>
    </message>
    <message>
        <source>%1 has no build for the CPU</source>
        <translation>%1 没有 CPU 版</translation>
    </message>
    <message>
        <source>It computes on NVIDIA GPUs only.</source>
        <translation>它只能在 NVIDIA GPU 上计算。</translation>
    </message>
    <message>
        <source>Leave it out, or plan for a machine with a GPU.</source>
        <translation>请去掉它，或者按有 GPU 的电脑来规划。</translation>
    </message>
    <message>
        <source>Give each its own environment, or run one of them on the CPU only.</source>
        <translation>请给它们各建一个环境，或者让其中一个只用 CPU 运行。</translation>
    </message>
    <message>
        <source>On Windows, %1 cannot use a GPU</source>
        <translation>%1 在 Windows 上无法使用 GPU</translation>
    </message>
    <message>
        <source>The current releases have CUDA builds for Linux only. WSL2 is a Linux that runs inside Windows and shares its GPU.</source>
        <translation>目前的版本只为 Linux 提供 CUDA 版。WSL2 是运行在 Windows 里的 Linux，可以共用 Windows 的 GPU。</translation>
    </message>
    <message>
        <source>NVIDIA supports WSL2 on Pascal GPUs and later only.</source>
        <translation>NVIDIA 只在 Pascal 及更新的 GPU 上支持 WSL2。</translation>
    </message>
    <message>
        <source>Try it, and turn to Linux itself or the CPU if the test fails.</source>
        <translation>可以先试试，如果测试不通过，再改用真正的 Linux 或 CPU。</translation>
    </message>
    <message>
        <source>The catalog is out of date</source>
        <translation>版本目录已过时</translation>
    </message>
    <message>
        <source>It dates from %2 (age in days: %1), and does not know later releases or GPUs.</source>
        <extracomment>%1: a count; %2: a date</extracomment>
        <translation>它的日期是 %2（%1 天前），不包含之后的版本和 GPU。</translation>
    </message>
    <message>
        <source>After the install, correct that line of %1, or use a fork of it that has the correction.</source>
        <translation>安装后请修正 %1 的那一行，或者使用已修正的 fork。</translation>
    </message>
    <message>
        <source>No release of %1 that runs here uses a GPU on Windows</source>
        <translation>能在这里运行的 %1 版本，在 Windows 上都不使用 GPU</translation>
    </message>
    <message>
        <source>Use WSL2, or the CPU.</source>
        <translation>请使用 WSL2，或者改用 CPU。</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for this GPU.</source>
        <extracomment>%1: a version</extracomment>
        <translation>较新的 %1 版没有适合这张 GPU 的构建版。</translation>
    </message>
    <message>
        <source>PyPI, or your mirror of it, has no build of the newer release %1 that runs here.</source>
        <translation>PyPI 或你的镜像源里，较新的 %1 版没有能在这里运行的构建版。</translation>
    </message>
    <message>
        <source>It runs on the CPU and needs no graphics card.</source>
        <translation>它用 CPU 运行，不需要 GPU。</translation>
    </message>
    <message>
        <source>The frameworks use the CPU. Gearcheck does not know whether the other packages need a GPU.</source>
        <translation>这些框架使用 CPU。Gearcheck 不知道其他软件包是否需要 GPU。</translation>
    </message>
    <message>
        <source>Gearcheck does not know whether these packages need a GPU.</source>
        <translation>Gearcheck 不知道这些软件包是否需要 GPU。</translation>
    </message>
    <message>
        <source>This is a CUDA build, so the download is larger than the CPU-only one. It also runs on the CPU.</source>
        <translation>这是 CUDA 版，所以下载量比纯 CPU 版大。它也能用 CPU 运行。</translation>
    </message>
    <message>
        <source>cuDNN is kept below %1, which dropped this GPU.</source>
        <extracomment>%1: a version</extracomment>
        <translation>cuDNN 保持在 %1 以下，因为从那个版本起不再支持这张 GPU。</translation>
    </message>
    <message>
        <source>The newer release %1 is reported to fail on this GPU.</source>
        <translation>据报告，较新的 %1 版在这张 GPU 上会出错。</translation>
    </message>
    <message>
        <source>The newer release %1 has no ready code for this GPU.</source>
        <translation>较新的 %1 版没有适用于这张 GPU 的现成代码。</translation>
    </message>
    <message>
        <source>On the GPU, with the Linux builds. It takes a Linux inside Windows: several gigabytes, and perhaps a restart.</source>
        <translation>用 GPU 运行，使用 Linux 版。需要在 Windows 里装一个 Linux：占用几 GB 空间，可能还要重启。</translation>
    </message>
    <message>
        <source>On the GPU, with nothing else to set up. It is the last release for Windows, and gets no fixes.</source>
        <translation>用 GPU 运行，不需要其他配置。这是支持 Windows 的最后一个版本，不会再有修复。</translation>
    </message>
    <message>
        <source>With nothing else to set up. The GPU stays idle, so it is much slower.</source>
        <translation>不需要其他配置。GPU 会闲着，所以慢得多。</translation>
    </message>
    <message>
        <source>It comes from a URL or folder, and may run its own build code.</source>
        <translation>它来自某个 URL 或文件夹，可能会运行自己的构建代码。</translation>
    </message>
    <message>
        <source>It is not a Python package, and the wheels bring what they need.</source>
        <translation>它不是 Python 软件包，而且 wheel 会自带所需的东西。</translation>
    </message>
    <message>
        <source>The evidence has its last output.</source>
        <translation>依据里有它最后的输出。</translation>
    </message>
    <message>
        <source>It starts without them. They may be for optional features; the evidence has each error.</source>
        <translation>启动时用不到它们。它们可能用于可选功能；各个错误见依据。</translation>
    </message>
    <message>
        <source>That might have fixed the imports. %2</source>
        <extracomment>%2: a whole sentence</extracomment>
        <translation>这本来有可能修复导入问题。%2</translation>
    </message>
    <message>
        <source>Undo any overclocking, restart the computer and test again. If it happens again, the GPU or its driver is faulty.</source>
        <translation>请取消所有超频，重启电脑后重新测试。如果又是这样，说明 GPU 或驱动有故障。</translation>
    </message>
    <message>
        <source>The evidence has the driver&apos;s own message.</source>
        <translation>依据里有它的原始信息。</translation>
    </message>
    <message>
        <source>Close games and other programs that use the GPU, then test again.</source>
        <translation>请关闭游戏和其他使用 GPU 的程序，然后重新测试。</translation>
    </message>
    <message>
        <source>Use the CPU, or a newer GPU.</source>
        <translation>请使用 CPU 或较新的 GPU。</translation>
    </message>
    <message>
        <source>The computer is on battery, or another program is using the GPU. They are not compared with earlier ones.</source>
        <translation>电脑正在用电池供电，或者有别的程序在使用 GPU。这些速度不会与以前的比较。</translation>
    </message>
    <message>
        <source>%1 did not use the GPU for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 在%2中没有使用 GPU</translation>
    </message>
    <message>
        <source>It fell back to the CPU without an error. Your programs would run, but slowly.</source>
        <translation>它没有报错就改用了 CPU。你的程序能运行，但会很慢。</translation>
    </message>
    <message>
        <source>Python ended without an error of its own. The evidence has its last output.</source>
        <translation>Python 没有报错就退出了。依据里有它最后的输出。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, then test again.</source>
        <translation>请关闭其他使用 GPU 的程序，然后重新测试。</translation>
    </message>
    <message>
        <source>A first compilation, a busy GPU or a battery can make it that slow, so Gearcheck could not tell whether it works.</source>
        <translation>首次编译、GPU 正忙或电池供电都可能让它这么慢，所以 Gearcheck 无法判断它是否正常。</translation>
    </message>
    <message>
        <source>%1 found no free memory on the GPU</source>
        <translation>%1 发现 GPU 上没有空闲显存</translation>
    </message>
    <message>
        <source>%1 found the GPU busy</source>
        <translation>%1 发现 GPU 正忙</translation>
    </message>
    <message>
        <source>%1 uses the GPU only if a program helps it</source>
        <translation>%1 只有在程序辅助时才使用 GPU</translation>
    </message>
    <message>
        <source>%1 uses the GPU only with %2</source>
        <extracomment>%1: a framework; %2: a setting, as NAME=VALUE</extracomment>
        <translation>%1 只有在设置 %2 后才能使用 GPU</translation>
    </message>
    <message>
        <source>By default it takes most of the GPU&apos;s memory at once, and here it then fails.</source>
        <translation>默认情况下它会一次占用大部分显存，而在这里这样做会出错。</translation>
    </message>
    <message>
        <source>Set %2 among your environment variables, or close other programs that use the GPU.</source>
        <extracomment>%2: a setting, as NAME=VALUE</extracomment>
        <translation>请在环境变量中设置 %2，或者关闭其他正在使用 GPU 的程序。</translation>
    </message>
    <message>
        <source>It sets CUDA_VISIBLE_DEVICES, so that GPU was not tested.</source>
        <translation>它设置了 CUDA_VISIBLE_DEVICES，所以没有测试那张 GPU。</translation>
    </message>
    <message>
        <source>This environment hides every GPU from %1</source>
        <translation>这个环境对 %1 隐藏了所有 GPU</translation>
    </message>
    <message>
        <source>%1 cannot see the GPU</source>
        <translation>%1 看不到 GPU</translation>
    </message>
    <message>
        <source>The driver lists a GPU, but this CUDA build did not find it.</source>
        <translation>驱动列出了 GPU，但这个 CUDA 版没有找到它。</translation>
    </message>
    <message>
        <source>This %1 has no code for the GPU</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>这个 %1 不含适用于该 GPU 的代码</translation>
    </message>
    <message>
        <source>It found the GPU, but could not run on it.</source>
        <translation>它找到了 GPU，但无法在上面运行。</translation>
    </message>
    <message>
        <source>The packages of “%1” have changed since it worked</source>
        <translation>“%1”的软件包与上次正常时不同了</translation>
    </message>
    <message>
        <source>These are not as they were when it last passed its test: %2.</source>
        <extracomment>%2 lists packages.</extracomment>
        <translation>以下软件包与上次通过测试时不同：%2。</translation>
    </message>
    <message>
        <source>Go back to when it worked. That needs no network, and can be undone.</source>
        <translation>请回到正常时的状态。这不需要联网，也可以撤销。</translation>
    </message>
    <message>
        <source>Installing %1 may fix the project&apos;s imports.</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>安装 %1 也许能修复项目的导入问题。</translation>
    </message>
    <message>
        <source>The project&apos;s files stay on Windows</source>
        <translation>项目的文件仍留在 Windows 上</translation>
    </message>
    <message>
        <source>Linux can use them in %1, but reads Windows&apos; drives much more slowly than its own.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Linux 可以通过 %1 使用它们，但读取 Windows 的磁盘比读取自己的慢得多。</translation>
    </message>
    <message>
        <source>For large data sets, copy the project to %2 and set it up from there.</source>
        <extracomment>%2 is the Linux home folder, as Explorer shows it.</extracomment>
        <translation>如果数据集很大，请把项目复制到 %2 ，再从那里配置。</translation>
    </message>
    <message>
        <source>WSL2 is Microsoft&apos;s way to run Linux inside Windows with your GPU, and %1 can use the GPU only there. It costs a download of about 1 GB and 3 GB of disk besides the packages, and perhaps one restart.</source>
        <translation>WSL2 是 Microsoft 提供的功能，能在 Windows 里运行 Linux 并使用你的 GPU，%1 只有在那里才能用上 GPU。除软件包之外，还需要下载约 1 GB、占用 3 GB 磁盘空间，可能还要重启一次。</translation>
    </message>
    <message>
        <source>This is Linux, where every framework can use the GPU as it is.</source>
        <translation>这里是 Linux，所有框架都能直接使用 GPU。</translation>
    </message>
    <message>
        <source>WSL2 needs Windows 10 of 2020 or later, and the GPU needs version 21H2.</source>
        <translation>WSL2 需要 2020 年或之后的 Windows 10，使用 GPU 则需要 21H2 版。</translation>
    </message>
    <message>
        <source>Your Linux runs on WSL1, which cannot use the GPU</source>
        <translation>你的 Linux 运行在 WSL1 上，那里用不了 GPU</translation>
    </message>
    <message>
        <source>Gearcheck copies its Linux tools into your home folder there, and looks for the GPU.</source>
        <translation>Gearcheck 会把自己的 Linux 工具复制到你在那里的主目录，然后查找 GPU。</translation>
    </message>
    <message>
        <source>Linux does not see your GPU</source>
        <translation>Linux 看不到你的 GPU</translation>
    </message>
    <message>
        <source>WSL takes the GPU from Windows&apos; driver, unless /etc/wsl.conf turns that off.</source>
        <translation>WSL 通过 Windows 的驱动使用 GPU，除非 /etc/wsl.conf 关闭了这项功能。</translation>
    </message>
    <message>
        <source>It may hide your other GPUs from Linux too.</source>
        <translation>这还可能让 Linux 看不到你的其他 GPU。</translation>
    </message>
    <message>
        <source>If the GPU allows it, an administrator can switch it with “nvidia-smi -dm 0” and a restart.</source>
        <translation>如果 GPU 支持，管理员可以运行“nvidia-smi -dm 0”并重启来切换模式。</translation>
    </message>
    <message>
        <source>This Windows does not pass the GPU to WSL2</source>
        <translation>这个 Windows 不能把 GPU 交给 WSL2 使用</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The proxy “%1” in your settings is not a URL, and Gearcheck does not go round it.</source>
        <translation>你设置的代理“%1”不是 URL，而 Gearcheck 不会绕过它。</translation>
    </message>
    <message>
        <source>Correct it. In a password, write / as %2F, ? as %3F and # as %23.</source>
        <translation>请改正它。在密码中，请把 / 写成 %2F，? 写成 %3F，# 写成 %23。</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>ProjectReader</name>
    <message>
        <source>this is not a package that conda would read.</source>
        <translation>conda 读不懂这种软件包写法。</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, as in numpy=1.26, and name the copy.</source>
        <translation>请复制该文件，在副本里改正（例如 numpy=1.26），然后指定这个副本。</translation>
    </message>
    <message>
        <source>this is not a conda environment file.</source>
        <translation>这不是 conda 环境文件。</translation>
    </message>
    <message>
        <source>It needs a list under “dependencies:”.</source>
        <translation>“dependencies:”下面需要有一个列表。</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, and name the copy.</source>
        <translation>请复制该文件，在副本里改正，然后指定这个副本。</translation>
    </message>
    <message>
        <source>this is not valid YAML.</source>
        <translation>这不是有效的 YAML。</translation>
    </message>
    <message>
        <source>this is nested too deeply.</source>
        <translation>这里嵌套得太深。</translation>
    </message>
    <message>
        <source>Choose the project&apos;s top folder, or name its list of packages.</source>
        <translation>请选择项目的顶层文件夹，或者指定它的软件包清单。</translation>
    </message>
    <message>
        <source>%1 is larger than 4 MB.</source>
        <translation>%1 超过了 4 MB。</translation>
    </message>
    <message>
        <source>Name the project&apos;s list of packages.</source>
        <translation>请指定项目的软件包清单。</translation>
    </message>
    <message>
        <source>Gearcheck cannot read the file %1</source>
        <translation>Gearcheck 无法读取文件 %1</translation>
    </message>
    <message>
        <source>Check that it exists and that you may read it.</source>
        <translation>请确认它存在，并且你有权读取。</translation>
    </message>
    <message>
        <source>Name a shorter list.</source>
        <translation>请指定一份短一些的清单。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1: a file; %2: a line number; %3: a sentence on what is wrong there</extracomment>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>this is not valid TOML.</source>
        <translation>这不是有效的 TOML。</translation>
    </message>
    <message>
        <source>this is not a requirement that pip would read.</source>
        <translation>pip 读不懂这种依赖写法。</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, as in pillow&gt;=10, and name the copy.</source>
        <translation>请复制该文件，在副本里改正（例如 pillow&gt;=10），然后指定这个副本。</translation>
    </message>
    <message>
        <source>Correct that line in a copy of the project.</source>
        <translation>请复制该项目，在副本里改正那一行。</translation>
    </message>
    <message>
        <source>the file that it includes is not in the project.</source>
        <translation>它引用的文件不在项目里。</translation>
    </message>
    <message>
        <source>the files include each other in a loop.</source>
        <translation>这些文件互相引用，形成了循环。</translation>
    </message>
    <message>
        <source>Gearcheck cannot read this selector.</source>
        <translation>Gearcheck 无法读取这个选择器。</translation>
    </message>
    <message>
        <source>with its aliases expanded, this is too large.</source>
        <translation>展开别名后，内容太大。</translation>
    </message>
    <message>
        <source>this is not a range of versions.</source>
        <translation>这不是版本范围。</translation>
    </message>
    <message>
        <source>this is not a valid marker.</source>
        <translation>这不是有效的环境标记。</translation>
    </message>
    <message>
        <source>the variable %1 is not set.</source>
        <translation>变量 %1 没有设置。</translation>
    </message>
    <message>
        <source>Set it, and start Gearcheck again.</source>
        <translation>请设置它，然后重新启动 Gearcheck。</translation>
    </message>
    <message>
        <source>Gearcheck can check only sha256 hashes.</source>
        <translation>Gearcheck 只能核对 sha256 哈希值。</translation>
    </message>
    <message>
        <source>Add a sha256 hash in a copy of the file, and name the copy.</source>
        <translation>请在文件的副本中加上 sha256 哈希值，然后指定该副本。</translation>
    </message>
    <message>
        <source>this is not the name of a package.</source>
        <translation>这不是软件包的名称。</translation>
    </message>
    <message>
        <source>The project has no optional group “%1”.</source>
        <translation>项目没有可选组“%1”。</translation>
    </message>
    <message>
        <source>It has none, so leave that out.</source>
        <translation>它没有可选组，请去掉这一项。</translation>
    </message>
    <message>
        <source>Gearcheck needs a Python to read %1, and has none yet.</source>
        <translation>Gearcheck 需要 Python 才能读取 %1，但目前还没有。</translation>
    </message>
    <message>
        <source>Use install --dry-run, which fetches one.</source>
        <translation>请用 install --dry-run，它会获取一个。</translation>
    </message>
    <message>
        <source>%1 names no packages, in a list or in its code.</source>
        <translation>%1 的列表和代码里都没有提到任何软件包。</translation>
    </message>
    <message numerus="yes">
        <source>the project asks for more than %n packages.</source>
        <translation>
            <numerusform>项目要求的软件包超过了 %n 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>includes are nested more than %n levels deep.</source>
        <translation>
            <numerusform>文件引用嵌套超过了 %n 层。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Relinking</name>
    <message>
        <source>Your package sources do not have %1, which the lock has from %2.</source>
        <translation>你的软件源里没有 %1，锁定文件是从 %2 获取它的。</translation>
    </message>
    <message>
        <source>Name the mirror that the lock was made with.</source>
        <translation>请指定创建该锁定文件时使用的镜像。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>First nvcc</source>
        <translation>最先找到的 nvcc</translation>
    </message>
    <message>
        <source>Later nvcc</source>
        <translation>排在后面的 nvcc</translation>
    </message>
    <message>
        <source>First ptxas</source>
        <translation>最先找到的 ptxas</translation>
    </message>
    <message>
        <source>Later ptxas</source>
        <translation>排在后面的 ptxas</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++ 编译器</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Reported by Gearcheck %1.</source>
        <translation>本报告由 Gearcheck %1 生成。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>电脑概况</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation>Python 环境</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>What %1 in “%2” loads</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>“%2”中的 %1 加载的库</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Search paths</source>
        <translation>搜索路径</translation>
    </message>
    <message>
        <source>The latest test: %1</source>
        <extracomment>%1: the test&apos;s verdict</extracomment>
        <translation>最近一次测试：%1</translation>
    </message>
    <message>
        <source>It ran on %1, with driver %2.</source>
        <extracomment>%1: a date; %2: a driver version</extracomment>
        <translation>测试于 %1 进行，当时的驱动为 %2。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries that were really loaded</source>
        <translation>实际加载的 NVIDIA 库</translation>
    </message>
    <message>
        <source>Other GPU</source>
        <translation>其他 GPU</translation>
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
        <translation>正在获取 Python %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Print one JSON object, and progress as JSON lines on standard error.</source>
        <translation>输出一个 JSON 对象，并把进度以 JSON 行的形式写到标准错误。</translation>
    </message>
    <message>
        <source>Show what the programs that Gearcheck starts print.</source>
        <translation>显示 Gearcheck 所启动程序的输出。</translation>
    </message>
    <message>
        <source>Usage: gearcheck-cli COMMAND [OPTIONS]</source>
        <translation>用法：gearcheck-cli COMMAND [OPTIONS]</translation>
    </message>
    <message>
        <source>SPEC is one of %1, with an optional version.
COMMAND --help lists the options. For example:</source>
        <extracomment>%1: a list of frameworks. Keep SPEC; COMMAND is as in the usage line</extracomment>
        <translation>SPEC 是 %1 之一，可以带版本。
COMMAND --help 会列出选项。例如：</translation>
    </message>
    <message>
        <source>Usage: gearcheck-cli %1 [OPTIONS]</source>
        <translation>用法：gearcheck-cli %1 [OPTIONS]</translation>
    </message>
    <message>
        <source>For example:</source>
        <translation>例如：</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>没有给出命令。</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>“%1”不是可用的命令。</translation>
    </message>
    <message>
        <source>Begin with one of the commands below.</source>
        <translation>请以下面的某个命令开头。</translation>
    </message>
    <message>
        <source>See gearcheck-cli %1 --help.</source>
        <translation>请参阅 gearcheck-cli %1 --help。</translation>
    </message>
    <message>
        <source>%1 does not take “%2”.</source>
        <extracomment>%1: a command; %2: an argument</extracomment>
        <translation>%1 不接受“%2”。</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>--%1 的值是空的。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>That is for the Command Prompt. In PowerShell, use: %1</source>
        <translation>这适用于命令提示符。在 PowerShell 中请使用：%1</translation>
    </message>
    <message>
        <source>Print the command that activates an environment.</source>
        <translation>输出用于激活环境的命令。</translation>
    </message>
    <message>
        <source>No folder was named for the bundle.</source>
        <translation>没有为离线包指定文件夹。</translation>
    </message>
    <message>
        <source>Add --to with a new folder.</source>
        <translation>请加上 --to 和一个新文件夹。</translation>
    </message>
    <message>
        <source>%1 files, %2.</source>
        <extracomment>%1: a number; %2: their size</extracomment>
        <translation>%1 个文件，共 %2。</translation>
    </message>
    <message>
        <source>Copy %1 to the other computer, and run there: gearcheck-cli install --bundle FOLDER --env FOLDER</source>
        <translation>把 %1 复制到另一台电脑，然后在那里运行：gearcheck-cli install --bundle FOLDER --env FOLDER</translation>
    </message>
    <message>
        <source>The folder for the bundle.</source>
        <translation>存放离线包的文件夹。</translation>
    </message>
    <message>
        <source>That is not something that cache does.</source>
        <translation>cache 没有这项操作。</translation>
    </message>
    <message>
        <source>Use cache, cache clear or cache move FOLDER.</source>
        <translation>请使用 cache、cache clear 或 cache move FOLDER。</translation>
    </message>
    <message>
        <source>The cache in %1 holds %2.</source>
        <extracomment>%1: a folder; %2: a size</extracomment>
        <translation>%1 中的缓存占用 %2。</translation>
    </message>
    <message>
        <source>The catalog is of %1.</source>
        <translation>版本目录的日期是 %1。</translation>
    </message>
    <message>
        <source>That is not something that catalog does.</source>
        <translation>catalog 没有这项操作。</translation>
    </message>
    <message>
        <source>Use catalog, catalog load FILE|URL, catalog export or catalog verify FOLDER.</source>
        <translation>请使用 catalog、catalog load FILE|URL、catalog export 或 catalog verify FOLDER。</translation>
    </message>
    <message>
        <source>agrees with %1</source>
        <translation>与 %1 一致</translation>
    </message>
    <message>
        <source>explain takes one file.</source>
        <translation>explain 需要一个文件，且只能有一个。</translation>
    </message>
    <message>
        <source>Name a file that holds the error, or “-” for standard input.</source>
        <translation>请指定包含报错内容的文件，或者用“-”表示标准输入。</translation>
    </message>
    <message>
        <source>Name the cause of the error in a file, or “-” for standard input. Works offline.</source>
        <translation>指出文件中报错的原因，“-”表示标准输入。可离线使用。</translation>
    </message>
    <message>
        <source>The error is from this computer: check that too.</source>
        <translation>报错来自这台电脑：顺便也检查它。</translation>
    </message>
    <message>
        <source>Print Markdown to post as an answer.</source>
        <translation>输出可作为回答发布的 Markdown。</translation>
    </message>
    <message>
        <source>Make the smallest change that clears an environment&apos;s findings.</source>
        <translation>用最小的更改解决环境中发现的问题。</translation>
    </message>
    <message>
        <source>The folder for a repaired copy.</source>
        <translation>存放修复后副本的文件夹。</translation>
    </message>
    <message>
        <source>Nothing has been checked or tested yet.</source>
        <translation>还没有做过任何检查或测试。</translation>
    </message>
    <message>
        <source>Checks and tests, the newest first</source>
        <translation>检查和测试记录，最新的在前</translation>
    </message>
    <message>
        <source>List the earlier checks and tests.</source>
        <translation>列出以前的检查和测试。</translation>
    </message>
    <message>
        <source>inspect takes one file.</source>
        <translation>inspect 需要一个文件，且只能有一个。</translation>
    </message>
    <message>
        <source>Name a .so, .dll or .pyd file.</source>
        <translation>请指定一个 .so、.dll 或 .pyd 文件。</translation>
    </message>
    <message>
        <source>List the GPU architectures and needed libraries of a .so, .dll or .pyd.</source>
        <translation>列出 .so、.dll 或 .pyd 文件的 GPU 架构和所需的库。</translation>
    </message>
    <message>
        <source>A lock or a bundle already says what is installed.</source>
        <translation>锁定文件或离线包已经规定了要安装什么。</translation>
    </message>
    <message>
        <source>Name one of them, and no packages or Python.</source>
        <translation>请只指定其中一个，不要再指定软件包或 Python。</translation>
    </message>
    <message>
        <source>Plan, download, install and test.</source>
        <translation>规划、下载、安装并测试。</translation>
    </message>
    <message>
        <source>Install this bundle, with no network.</source>
        <translation>安装这个离线包，不联网。</translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel “%1”.</source>
        <translation>Jupyter 现在会列出内核“%1”。</translation>
    </message>
    <message>
        <source>Register an environment as a Jupyter kernel.</source>
        <translation>把环境注册为 Jupyter 内核。</translation>
    </message>
    <message>
        <source>Gearcheck does not have that language.</source>
        <translation>Gearcheck 没有这种语言。</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>请指定以下之一：%1。</translation>
    </message>
    <message>
        <source>Show or choose the language; “system” follows the computer&apos;s.</source>
        <translation>显示或选择语言；“system”表示跟随电脑。</translation>
    </message>
    <message>
        <source>Gearcheck has made no environment yet.</source>
        <translation>Gearcheck 还没有创建过环境。</translation>
    </message>
    <message>
        <source>Environments that Gearcheck made</source>
        <translation>Gearcheck 创建的环境</translation>
    </message>
    <message>
        <source>List the environments that Gearcheck made.</source>
        <translation>列出 Gearcheck 创建的环境。</translation>
    </message>
    <message>
        <source>That is not something that log-on does.</source>
        <translation>log-on 没有这项操作。</translation>
    </message>
    <message>
        <source>Use log-on, log-on on or log-on off.</source>
        <translation>请使用 log-on、log-on on 或 log-on off。</translation>
    </message>
    <message>
        <source>Gearcheck looks for a driver change at each log-on.</source>
        <translation>Gearcheck 会在每次登录时查看驱动有没有变化。</translation>
    </message>
    <message>
        <source>Gearcheck does not start at log-on.</source>
        <translation>Gearcheck 不会在登录时启动。</translation>
    </message>
    <message>
        <source>Look for a driver change at each log-on.</source>
        <translation>每次登录时查看驱动有没有变化。</translation>
    </message>
    <message>
        <source>Print it as sh, cmd, powershell, requirements or environment.</source>
        <translation>以 sh、cmd、powershell、requirements 或 environment 格式输出。</translation>
    </message>
    <message>
        <source>Test again, and compare with the last good state.</source>
        <translation>重新测试，并与上次的正常状态比较。</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>Removed. Your own files are still there:</source>
        <translation>已删除。你自己的文件还在：</translation>
    </message>
    <message>
        <source>“%1” is not a format of report.</source>
        <translation>“%1”不是可用的报告格式。</translation>
    </message>
    <message>
        <source>Use --format md or --format html.</source>
        <translation>请使用 --format md 或 --format html。</translation>
    </message>
    <message>
        <source>Print the check as a report to share, without names and credentials.</source>
        <translation>把检查结果输出为可分享的报告，不含名称和凭据。</translation>
    </message>
    <message>
        <source>md or html.</source>
        <translation>md 或 html。</translation>
    </message>
    <message>
        <source>Print this computer as JSON, for --machine.</source>
        <translation>以 JSON 格式输出这台电脑的信息，供 --machine 使用。</translation>
    </message>
    <message>
        <source>Run the test kernels, and the frameworks in an environment.</source>
        <translation>运行测试核函数，并测试环境中的框架。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>pip may now change everything in this environment.</source>
        <translation>现在 pip 可以更改这个环境里的所有内容了。</translation>
    </message>
    <message>
        <source>Gearcheck was not holding this environment&apos;s pip.</source>
        <translation>Gearcheck 并没有限制这个环境的 pip。</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Then run the same command again.</source>
        <translation>然后再运行一遍同样的命令。</translation>
    </message>
    <message>
        <source>With --yes and without --dry-run, Gearcheck does that.</source>
        <translation>加上 --yes 且不加 --dry-run，Gearcheck 就会替你完成这一步。</translation>
    </message>
    <message>
        <source>That is not something that wsl does.</source>
        <translation>wsl 没有这项操作。</translation>
    </message>
    <message>
        <source>Use wsl status, or wsl setup SPEC.</source>
        <translation>请使用 wsl status 或 wsl setup SPEC。</translation>
    </message>
    <message>
        <source>status: show how far WSL2 is set up. setup SPEC…: set it up, then install and test there.</source>
        <translation>status：显示 WSL2 配置到了哪一步。setup SPEC…：配置 WSL2，然后在其中安装并测试。</translation>
    </message>
    <message>
        <source>List the packages and change no environment.</source>
        <translation>只列出软件包，不更改任何环境。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of environment.</source>
        <translation>“%1”不是可用的环境类型。</translation>
    </message>
    <message>
        <source>Use --kind venv or --kind conda.</source>
        <translation>请使用 --kind venv 或 --kind conda。</translation>
    </message>
    <message>
        <source>Search this folder for environments, now and later.</source>
        <translation>在这个文件夹里查找环境，以后也会查找。</translation>
    </message>
    <message>
        <source>Add --env with its folder.</source>
        <translation>请加上 --env 和该环境的文件夹。</translation>
    </message>
    <message>
        <source>Let this package be built from source.</source>
        <translation>允许从源码构建这个软件包。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a package.</source>
        <translation>“%1”不是软件包名称。</translation>
    </message>
    <message>
        <source>The Python version for a new environment.</source>
        <translation>新环境的 Python 版本。</translation>
    </message>
    <message>
        <source>Add another package. Repeat it for several.</source>
        <translation>再添加一个软件包。有多个时可重复使用。</translation>
    </message>
    <message>
        <source>Add nvcc, for building CUDA extensions.</source>
        <translation>添加 nvcc，用于构建 CUDA 扩展。</translation>
    </message>
    <message>
        <source>Use its package indexes, but run no build code.</source>
        <translation>使用项目的软件包索引，但不运行构建代码。</translation>
    </message>
    <message>
        <source>“%1” is not a Python version.</source>
        <translation>“%1”不是 Python 版本号。</translation>
    </message>
    <message>
        <source>Give two numbers, such as 3.12.</source>
        <translation>请提供两段数字，例如 3.12。</translation>
    </message>
    <message>
        <source>No framework was named.</source>
        <translation>没有指定框架。</translation>
    </message>
    <message>
        <source>Name one of: %1. Or add --project.</source>
        <translation>请指定以下之一：%1。或者加上 --project。</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>“%1”不是日期。</translation>
    </message>
    <message>
        <source>The log is in %1</source>
        <translation>日志位于 %1</translation>
    </message>
    <message>
        <source>No environment was named.</source>
        <translation>没有指定环境。</translation>
    </message>
    <message>
        <source>This set takes its place:</source>
        <translation>改用这个组合：</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask before installing.</source>
        <translation>没有终端，无法在安装前询问你。</translation>
    </message>
    <message>
        <source>Add --yes. It also lets the build code of %1 run.</source>
        <translation>请加上 --yes。这同时也会允许运行 %1 的构建代码。</translation>
    </message>
    <message>
        <source>Let the build code of %1 run?</source>
        <translation>允许运行 %1 的构建代码吗？</translation>
    </message>
    <message>
        <source>For that, add --trust-project-indexes.</source>
        <translation>如需这样做，请加上 --trust-project-indexes。</translation>
    </message>
    <message>
        <source>For that, add --python %1.</source>
        <translation>如需这样做，请加上 --python %1。</translation>
    </message>
    <message>
        <source>For that, add --allow-source %1.</source>
        <translation>如需这样做，请加上 --allow-source %1。</translation>
    </message>
    <message>
        <source>Use gearcheck-cli wsl setup in place of install, or add --native or --cpu.</source>
        <translation>请把 install 换成 gearcheck-cli wsl setup，或者加上 --native 或 --cpu。</translation>
    </message>
    <message>
        <source>Add --yes to install, or --dry-run to see the packages.</source>
        <translation>加上 --yes 即可安装，加上 --dry-run 可查看软件包。</translation>
    </message>
    <message>
        <source>Install?</source>
        <translation>要安装吗？</translation>
    </message>
    <message>
        <source>Installed. Its Python is %1</source>
        <translation>已安装。它的 Python 是 %1</translation>
    </message>
    <message>
        <source>To take back Gearcheck&apos;s last change there: gearcheck-cli undo --env &quot;%1&quot;</source>
        <translation>要撤销 Gearcheck 在那里的上次更改：gearcheck-cli undo --env &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The lines that matter</source>
        <translation>关键的几行</translation>
    </message>
    <message>
        <source>shows it</source>
        <translation>指出原因</translation>
    </message>
    <message>
        <source>harmless</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>Use a saved snapshot, or sample:NAME, instead of this computer.</source>
        <translation>使用已保存的快照或 sample:NAME，而不是这台电脑。</translation>
    </message>
    <message>
        <source>Describe the driver: its version or none.</source>
        <translation>描述驱动：版本号或 none。</translation>
    </message>
    <message>
        <source>Describe the system: windows, linux or wsl2.</source>
        <translation>描述系统：windows、linux 或 wsl2。</translation>
    </message>
    <message>
        <source>A mirror of conda-forge.</source>
        <translation>conda-forge 的镜像源。</translation>
    </message>
    <message>
        <source>A proxy in place of the system&apos;s.</source>
        <translation>用来代替系统代理的代理。</translation>
    </message>
    <message>
        <source>How long to wait for the NVIDIA driver.</source>
        <translation>等待 NVIDIA 驱动响应的时长。</translation>
    </message>
    <message>
        <source>Name a .so, .dll or .pyd file that you may read.</source>
        <translation>请指定一个你有权读取的 .so、.dll 或 .pyd 文件。</translation>
    </message>
    <message>
        <source>Gearcheck cannot read the file %1</source>
        <translation>Gearcheck 无法读取文件 %1</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a library.</source>
        <translation>%1 已损坏，或者不是库文件。</translation>
    </message>
    <message>
        <source>If it is one, reinstall the package that it came with.</source>
        <translation>如果它确实是库文件，请重新安装它所属的软件包。</translation>
    </message>
    <message>
        <source>The catalog of %1 stays in use.</source>
        <extracomment>%1: a date</extracomment>
        <translation>将继续使用 %1 的版本目录。</translation>
    </message>
    <message>
        <source>Ask its publisher for a corrected one.</source>
        <translation>请向发布者索取修正后的版本目录。</translation>
    </message>
    <message>
        <source>%1 is dated %2, which is before the catalog in use or in the future.</source>
        <extracomment>%1: a file; %2: a date</extracomment>
        <translation>%1 的日期是 %2，这个日期早于正在使用的版本目录，或者还没有到。</translation>
    </message>
    <message>
        <source>A catalog is fetched only over HTTPS.</source>
        <translation>版本目录只能通过 HTTPS 获取。</translation>
    </message>
    <message>
        <source>%1: the catalog has %2, and the wheel has %3</source>
        <extracomment>%1: a field of the catalog; %2, %3: its values</extracomment>
        <translation>%1：版本目录里是 %2，wheel 里是 %3</translation>
    </message>
    <message>
        <source>The catalog has no such entry.</source>
        <translation>版本目录里没有这一项。</translation>
    </message>
    <message>
        <source>Name a catalog of at most 4 MB that you may read.</source>
        <translation>请指定一个你有权读取、且不超过 4 MB 的版本目录文件。</translation>
    </message>
    <message>
        <source>%1 holds no CUDA build of a framework.</source>
        <translation>%1 里没有任何框架的 CUDA 版。</translation>
    </message>
    <message>
        <source>Name an environment, or a folder into which the wheels were unpacked.</source>
        <translation>请指定一个环境，或者 wheel 解压后所在的文件夹。</translation>
    </message>
    <message>
        <source>Asking the NVIDIA driver</source>
        <translation>正在询问 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Its compute capability</source>
        <translation>计算能力</translation>
    </message>
    <message>
        <source>Its memory in MiB</source>
        <translation>显存（MiB）</translation>
    </message>
    <message>
        <source>%1% of the limit, %2</source>
        <extracomment>%1: a percentage; %2: the GPU&apos;s highest possible speed</extracomment>
        <translation>达到上限 %2 的 %1%</translation>
    </message>
    <message>
        <source>Arithmetic in GFLOP/s</source>
        <translation>运算速度（GFLOP/s）</translation>
    </message>
    <message>
        <source>Memory in GB/s</source>
        <translation>显存速度（GB/s）</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>at most %1</source>
        <extracomment>%1: a number of seconds</extracomment>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>To include it, test it once with --env.</source>
        <translation>要把它包括进来，请用 --env 测试一次。</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>NOT OK</source>
        <translation>不正常</translation>
    </message>
    <message>
        <source>The check at log-on needs the wizard, which is not at %1</source>
        <translation>登录时的检查需要向导程序，但它不在 %1</translation>
    </message>
    <message>
        <source>Install all of Gearcheck.</source>
        <translation>请完整安装 Gearcheck。</translation>
    </message>
    <message>
        <source>Running the test kernels on the %1</source>
        <translation>正在 %1 上运行测试核函数</translation>
    </message>
    <message>
        <source>Testing %1 in “%2”</source>
        <extracomment>%1: a framework or a package; %2: an environment&apos;s name
----------
%1: the project; %2: an environment&apos;s name</extracomment>
        <translation>正在测试“%2”中的 %1</translation>
    </message>
    <message>
        <source>Your %1 is ready, but only a test can tell about some of what is installed</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>你的 %1 已就绪，但已安装的部分内容要测试后才能下结论</translation>
    </message>
    <message>
        <source>Your %1 is ready for a framework</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>你的 %1 已就绪，可以安装框架了</translation>
    </message>
    <message>
        <source>What is installed matches your %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>已安装的内容与你的 %1 匹配</translation>
    </message>
    <message>
        <source>Gearcheck is using its downloads just now.</source>
        <translation>Gearcheck 正在使用它下载的文件。</translation>
    </message>
    <message>
        <source>Wait for the install to finish, then try again.</source>
        <translation>请等安装结束后再试。</translation>
    </message>
    <message>
        <source>%1 is damaged or was changed.</source>
        <translation>%1 已损坏或被改动过。</translation>
    </message>
    <message>
        <source>Copy or make the bundle or mirror again.</source>
        <translation>请重新复制或生成离线包或镜像源。</translation>
    </message>
    <message>
        <source>The download of %1 is not the file that its index promised.</source>
        <translation>下载到的 %1 与索引所说的文件不一致。</translation>
    </message>
    <message>
        <source>Gearcheck discarded it. Try again; if it happens again, a proxy or mirror is changing the file, so use another network or mirror.</source>
        <translation>Gearcheck 已将它丢弃。请重试；如果又是这样，说明代理或镜像源改动了文件，请换个网络或镜像源。</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 that was listed for it.</source>
        <extracomment>%1: a file&apos;s name; %2: a size</extracomment>
        <translation>%1 超过了所标明的大小 %2。</translation>
    </message>
    <message>
        <source>%1 has no listed size, and is larger than %2.</source>
        <translation>%1 没有标明大小，而且超过了 %2。</translation>
    </message>
    <message>
        <source>Gearcheck cannot read %1</source>
        <translation>Gearcheck 无法读取 %1</translation>
    </message>
    <message>
        <source>The package source gave no usable name and checksum for %1</source>
        <translation>软件源没有为 %1 提供可用的名称和校验和</translation>
    </message>
    <message>
        <source>Gearcheck installs only what it can verify. Use another mirror.</source>
        <translation>Gearcheck 只安装能够校验的文件。请换个镜像源。</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>The name of the server for %1 could not be looked up.</source>
        <translation>无法解析 %1 的服务器名称。</translation>
    </message>
    <message>
        <source>The proxy did not answer when Gearcheck asked it for %1</source>
        <translation>Gearcheck 通过代理请求 %1 时，代理没有响应</translation>
    </message>
    <message>
        <source>Check the proxy&apos;s address. If it is your company&apos;s, connect to that network first.</source>
        <translation>请检查代理地址。如果是公司的代理，请先连上公司网络。</translation>
    </message>
    <message>
        <source>The proxy wants a user name and password for %1</source>
        <translation>代理要求提供用户名和密码才能访问 %1</translation>
    </message>
    <message>
        <source>Enter them in Settings, or in the variables GEARCHECK_PROXY_USER and GEARCHECK_PROXY_PASSWORD. If you have, they were refused.</source>
        <translation>请在“设置”中填写，或者写入变量 GEARCHECK_PROXY_USER 和 GEARCHECK_PROXY_PASSWORD。如果已经填过，说明它们被拒绝了。</translation>
    </message>
    <message>
        <source>The proxy takes only a Windows sign-in (NTLM or Kerberos) for %1, which uv and micromamba cannot give.</source>
        <translation>访问 %1 时，代理只接受 Windows 登录（NTLM 或 Kerberos），而 uv 和 micromamba 不支持这种方式。</translation>
    </message>
    <message>
        <source>On another network, download the set with “gearcheck-cli bundle”. Then install that bundle here; it needs no network.</source>
        <translation>请换个网络，用“gearcheck-cli bundle”下载这个组合，再回到这里安装离线包，安装时不需要联网。</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate for %1</source>
        <translation>这台电脑不信任 %1 的证书</translation>
    </message>
    <message>
        <source>Check the computer&apos;s date. If your company inspects traffic, have its root certificate installed, or name its file in the variable SSL_CERT_FILE.</source>
        <translation>请检查电脑的日期。如果公司会检查网络流量，请找人装上公司的根证书，或者在变量 SSL_CERT_FILE 中指定证书文件。</translation>
    </message>
    <message>
        <source>The proxy blocks %1</source>
        <translation>代理拦截了 %1</translation>
    </message>
    <message>
        <source>The connection test lists the hosts that your IT department must allow.</source>
        <translation>连接测试会列出需要 IT 部门放行的主机。</translation>
    </message>
    <message>
        <source>A web page came in place of %1</source>
        <translation>收到的是一个网页，而不是 %1</translation>
    </message>
    <message>
        <source>The server wants a user name and password for %1</source>
        <translation>服务器要求提供用户名和密码才能访问 %1</translation>
    </message>
    <message>
        <source>The server, or a filter on the way, refused %1</source>
        <translation>服务器或途中的过滤器拒绝了对 %1 的访问</translation>
    </message>
    <message>
        <source>There is nothing at %1</source>
        <translation>%1 上没有内容</translation>
    </message>
    <message>
        <source>Gearcheck tried several times, but could not fetch %1</source>
        <translation>Gearcheck 试了几次，都没能获取 %1</translation>
    </message>
    <message>
        <source>Try again later. What has arrived is kept.</source>
        <translation>请稍后重试。已下载的部分会保留。</translation>
    </message>
    <message>
        <source>%1 is not a Python environment.</source>
        <translation>%1 不是 Python 环境。</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>找不到文件夹 %1</translation>
    </message>
    <message>
        <source>Choose the folder of a venv (it holds pyvenv.cfg) or of a conda environment (it holds conda-meta).</source>
        <translation>请选择 venv 的文件夹（里面有 pyvenv.cfg）或 conda 环境的文件夹（里面有 conda-meta）。</translation>
    </message>
    <message>
        <source>That is more than %1 of text.</source>
        <extracomment>%1: a size</extracomment>
        <translation>文本超过了 %1。</translation>
    </message>
    <message>
        <source>Give only the end of the log, with the last error.</source>
        <translation>请只提供日志的末尾部分，包含最后一条报错即可。</translation>
    </message>
    <message>
        <source>That is not text.</source>
        <translation>这不是文本。</translation>
    </message>
    <message>
        <source>There is no text to explain.</source>
        <translation>没有可解释的文本。</translation>
    </message>
    <message>
        <source>Paste the whole error, from the command to the last line.</source>
        <translation>请粘贴完整的报错，从命令一直到最后一行。</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>%1: a package; %2: an environment&apos;s name</extracomment>
        <translation>“%2”中的 %1</translation>
    </message>
    <message>
        <source>%1: %2 is new</source>
        <extracomment>%1: what changed, such as “Driver”; %2: its value</extracomment>
        <translation>%1：新增了 %2</translation>
    </message>
    <message>
        <source>%1: %2 is gone</source>
        <extracomment>%1: what changed, such as “Driver”; %2: its value</extracomment>
        <translation>%1：%2 不见了</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <extracomment>%1: what changed; %2: before; %3: after</extracomment>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>still passes</source>
        <translation>仍然通过</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>passes, but has slowed</source>
        <translation>通过，但变慢了</translation>
    </message>
    <message>
        <source>no longer works</source>
        <translation>不能用了</translation>
    </message>
    <message>
        <source>does not work</source>
        <translation>不能用</translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Compared with the last good state, of %1.</source>
        <extracomment>%1: a date</extracomment>
        <translation>已与上次的正常状态（%1）比较。</translation>
    </message>
    <message>
        <source>There is no earlier good state to compare with.</source>
        <translation>以前没有正常状态的记录可供比较。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Your driver went from %1 to %2.</source>
        <translation>你的驱动从 %1 变成了 %2。</translation>
    </message>
    <message>
        <source>A driver update is waiting for a restart.</source>
        <translation>驱动更新要等重启后才能生效。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>没有任何变化。</translation>
    </message>
    <message>
        <source>Your driver is the same, but other things have changed.</source>
        <translation>你的驱动没变，但其他地方有变化。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1: an environment&apos;s name</extracomment>
        <translation>“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1不能用了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 do not work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1不能用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have slowed.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1变慢了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not everything could be tested.</source>
        <translation>有些项目没能测试。</translation>
    </message>
    <message>
        <source>Environments that pass: %1 of %2.</source>
        <extracomment>%1, %2: counts</extracomment>
        <translation>%2 个环境中有 %1 个通过。</translation>
    </message>
    <message>
        <source>There was nothing to test.</source>
        <translation>没有可测试的内容。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation>没有发现问题</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Test of “%1”</source>
        <translation>测试“%1”</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>复查</translation>
    </message>
    <message>
        <source>Arithmetic over time</source>
        <translation>运算速度的变化</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date pattern of QLocale::toString()</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>driver %1 → %2</source>
        <translation>驱动 %1 → %2</translation>
    </message>
    <message>
        <source>%1 holds other things than a bundle.</source>
        <translation>%1 里有离线包以外的东西。</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>请指定一个新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>These are built or fetched while they are installed, which needs the network: %1</source>
        <translation>这些软件包要在安装时构建或下载，需要联网：%1</translation>
    </message>
    <message>
        <source>Leave them out of the bundle.</source>
        <translation>请不要把它们放进离线包。</translation>
    </message>
    <message>
        <source>Save this computer with “gearcheck-cli snapshot”, and make the bundle or lock again with --machine and that file. It holds paths, and so your user name.</source>
        <translation>请用“gearcheck-cli snapshot”保存这台电脑的信息，再用 --machine 和该文件重新制作离线包或锁定文件。该文件含有路径，因此也含有你的用户名。</translation>
    </message>
    <message>
        <source>This set&apos;s %1 needs driver %2 or later, and this computer has %3.</source>
        <extracomment>%1: a framework; %2, %3: versions of the driver</extracomment>
        <translation>这个组合里的 %1 需要 %2 或更新的驱动，而这台电脑上的是 %3。</translation>
    </message>
    <message>
        <source>Update the driver, or make the bundle or lock again for this one.</source>
        <translation>请更新驱动，或者按现有驱动重新生成离线包或锁定文件。</translation>
    </message>
    <message>
        <source>This set&apos;s %1 is known to fail on the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>已知这个组合的 %1 在 %2 上会出错。</translation>
    </message>
    <message>
        <source>Downloading a bundle</source>
        <translation>正在下载离线包</translation>
    </message>
    <message>
        <source>%1 is not a whole bundle.</source>
        <translation>%1 不是完整的离线包。</translation>
    </message>
    <message>
        <source>Name the folder that “gearcheck-cli bundle” made, with all of its files.</source>
        <translation>请指定“gearcheck-cli bundle”生成的文件夹，里面的文件要齐全。</translation>
    </message>
    <message>
        <source>This set needs glibc %1, and this system has %2.</source>
        <translation>这个组合需要 glibc %1，而本系统的是 %2。</translation>
    </message>
    <message>
        <source>Something else changed %1 after you reviewed this install.</source>
        <translation>你确认这次安装之后，别的程序更改了 %1。</translation>
    </message>
    <message>
        <source>Review the install again.</source>
        <translation>请重新确认安装内容。</translation>
    </message>
    <message>
        <source>Making the environment</source>
        <translation>正在创建环境</translation>
    </message>
    <message>
        <source>Installing the packages</source>
        <translation>正在安装软件包</translation>
    </message>
    <message>
        <source>Remove %1, with all its packages? This cannot be undone.</source>
        <translation>要删除 %1 及其所有软件包吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>These packages came from elsewhere than Gearcheck&apos;s set, and go too: %1.</source>
        <translation>这些软件包不是来自 Gearcheck 的组合，也会被删除：%1。</translation>
    </message>
    <message>
        <source>You have changed these files, so they stay: %1.</source>
        <translation>你更改过这些文件，所以它们会保留：%1。</translation>
    </message>
    <message>
        <source>Your own files stay: %1.</source>
        <translation>你自己的文件会保留：%1。</translation>
    </message>
    <message>
        <source>It holds no files of your own.</source>
        <translation>其中没有你自己的文件。</translation>
    </message>
    <message>
        <source>Gearcheck did not make %1</source>
        <translation>%1 不是 Gearcheck 创建的</translation>
    </message>
    <message>
        <source>Remove it with the program that made it.</source>
        <translation>请用创建它的程序来删除。</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>正在删除 %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Something else has just changed %1</source>
        <translation>别的程序刚刚更改了 %1</translation>
    </message>
    <message>
        <source>Start the removal again.</source>
        <translation>请重新开始删除。</translation>
    </message>
    <message>
        <source>This set is for another operating system, so it cannot be installed here.</source>
        <translation>这个组合适用于另一种操作系统，不能装在这里。</translation>
    </message>
    <message>
        <source>Run Gearcheck on the computer that you described.</source>
        <translation>请在你描述的那台电脑上运行 Gearcheck。</translation>
    </message>
    <message>
        <source>This set takes %1 from conda-forge, so it needs a conda environment.</source>
        <translation>这个组合要从 conda-forge 获取 %1，所以需要 conda 环境。</translation>
    </message>
    <message>
        <source>Choose a new folder, and conda as its kind.</source>
        <translation>请选择一个新文件夹，类型选 conda。</translation>
    </message>
    <message>
        <source>Choose a new folder.</source>
        <translation>请选择一个新文件夹。</translation>
    </message>
    <message>
        <source>This set was resolved for a conda environment.</source>
        <translation>这个组合是按 conda 环境确定的。</translation>
    </message>
    <message>
        <source>This set is for Python %1, and %2 has Python %3.</source>
        <extracomment>%1, %3: versions of Python; %2: an environment&apos;s folder</extracomment>
        <translation>这个组合适用于 Python %1，而 %2 里的是 Python %3。</translation>
    </message>
    <message>
        <source>This set would change conda&apos;s packages in %1, and was not resolved for that.</source>
        <translation>这个组合会改动 %1 中由 conda 安装的软件包，但确定组合时没有考虑这一点。</translation>
    </message>
    <message>
        <source>%1, removed</source>
        <extracomment>%1: a package&apos;s version</extracomment>
        <translation>%1，将移除</translation>
    </message>
    <message>
        <source>%1, from conda-forge</source>
        <translation>%1，来自 conda-forge</translation>
    </message>
    <message>
        <source>%1, replaces %2</source>
        <extracomment>%1: a package&apos;s new version; %2: its old version</extracomment>
        <translation>%1，替换 %2</translation>
    </message>
    <message>
        <source>size not known</source>
        <translation>大小未知</translation>
    </message>
    <message>
        <source>%1 already has this set.</source>
        <extracomment>%1: an environment&apos;s folder</extracomment>
        <translation>%1 里已经有这个组合了。</translation>
    </message>
    <message>
        <source>Changes to %1</source>
        <translation>对 %1 的更改</translation>
    </message>
    <message>
        <source>A new conda environment with Python %1 in %2</source>
        <extracomment>%1: a version; %2: a folder</extracomment>
        <translation>在 %2 新建 conda 环境，使用 Python %1</translation>
    </message>
    <message>
        <source>A new venv with Python %1 in %2</source>
        <translation>在 %2 新建 venv，使用 Python %1</translation>
    </message>
    <message>
        <source>This needs about %1 on the disk that holds %2, which has %3 free.</source>
        <extracomment>%1, %3: sizes; %2: a folder</extracomment>
        <translation>%2 所在的磁盘需要约 %1 空间，目前可用 %3。</translation>
    </message>
    <message>
        <source>Free some space, or move Gearcheck&apos;s downloads to another disk.</source>
        <translation>请腾出一些空间，或者把 Gearcheck 下载的文件移到其他磁盘。</translation>
    </message>
    <message>
        <source>Free some space, or choose a folder on another disk.</source>
        <translation>请腾出一些空间，或者选择其他磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>%1 exists, and is not a lock.</source>
        <translation>%1 已存在，而且不是锁定文件。</translation>
    </message>
    <message>
        <source>Name a new file for the lock.</source>
        <translation>请为锁定文件指定一个新的文件名。</translation>
    </message>
    <message>
        <source>%1 is not one of the files that the project pins by hash.</source>
        <translation>%1 不在项目用哈希值固定的文件之列。</translation>
    </message>
    <message>
        <source>The package may have been tampered with. Check its source, and correct the project&apos;s hashes only if you trust it.</source>
        <translation>这个软件包可能被篡改过。请检查它的来源，只在信任该来源时才改正项目的哈希值。</translation>
    </message>
    <message>
        <source>The “%1” was sold with different chips.</source>
        <translation>市面上的“%1”用过几种不同的芯片。</translation>
    </message>
    <message>
        <source>Give its compute capability instead: one of %1.</source>
        <translation>请改为提供它的计算能力，即以下之一：%1。</translation>
    </message>
    <message>
        <source>“%1” is not a system that Gearcheck knows.</source>
        <translation>Gearcheck 不认识“%1”这个系统。</translation>
    </message>
    <message>
        <source>Use windows, linux or wsl2.</source>
        <translation>请使用 windows、linux 或 wsl2。</translation>
    </message>
    <message>
        <source>“%1” is not an NVIDIA driver version.</source>
        <translation>“%1”不是 NVIDIA 驱动的版本号。</translation>
    </message>
    <message>
        <source>Give the number that NVIDIA shows, such as 581.57, or “none”.</source>
        <translation>请提供 NVIDIA 显示的版本号（例如 581.57），或者“none”。</translation>
    </message>
    <message>
        <source>%1, on Python %2</source>
        <translation>%1 搭配 Python %2</translation>
    </message>
    <message>
        <source>This is for the Linux inside WSL2.</source>
        <translation>这用于 WSL2 中的 Linux。</translation>
    </message>
    <message>
        <source>Installed by hand, it may need the folders under site-packages/nvidia on the library path.</source>
        <translation>手动安装时，可能需要把 site-packages/nvidia 下的文件夹加入库路径。</translation>
    </message>
    <message>
        <source>pip takes today&apos;s packages. For those of the date, use uv with --exclude-newer %1.</source>
        <translation>pip 会选用当前的软件包。要使用那个日期的软件包，请用 uv 并加上 --exclude-newer %1。</translation>
    </message>
    <message>
        <source>The project&apos;s constraints are not included.</source>
        <translation>不包含项目的版本约束。</translation>
    </message>
    <message>
        <source>Once one package has a hash, pip wants one for every package. uv checks those that are given.</source>
        <translation>只要有一个软件包带哈希值，pip 就要求每个软件包都有。uv 只核对已给出的哈希值。</translation>
    </message>
    <message>
        <source>A command cannot hold the project&apos;s hashes. The requirements format does.</source>
        <translation>命令无法包含项目的哈希值。requirements 格式可以。</translation>
    </message>
    <message>
        <source>No index is searched until you agree to this source: %1</source>
        <translation>在你同意使用这个软件源之前，不会搜索任何索引：%1</translation>
    </message>
    <message>
        <source>Left out until you agree: %1, line %2</source>
        <extracomment>%1: a file; %2: a line number</extracomment>
        <translation>在你同意之前暂不采用：%1 第 %2 行</translation>
    </message>
    <message>
        <source>Afterwards:</source>
        <translation>之后运行：</translation>
    </message>
    <message>
        <source>It also needs these from conda-forge: %1</source>
        <translation>还需要来自 conda-forge 的这些软件包：%1</translation>
    </message>
    <message>
        <source>“%1” is not a format to export.</source>
        <translation>“%1”不是可导出的格式。</translation>
    </message>
    <message>
        <source>Name one of: %1. A version may follow, as in torch==2.7.1.</source>
        <translation>请指定以下之一：%1。后面可以带版本，例如 torch==2.7.1。</translation>
    </message>
    <message>
        <source>“%1” is not a framework with a version.</source>
        <translation>“%1”不是框架加版本的有效写法。</translation>
    </message>
    <message>
        <source>“%1” is not a framework that Gearcheck can set up.</source>
        <translation>“%1”不是 Gearcheck 能配置的框架。</translation>
    </message>
    <message>
        <source>“%1” is not a package requirement.</source>
        <translation>“%1”不是有效的软件包依赖写法。</translation>
    </message>
    <message>
        <source>Give a name and perhaps a version, as in pillow&gt;=10.</source>
        <translation>请提供名称，也可以带上版本，例如 pillow&gt;=10。</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未采用</translation>
    </message>
    <message>
        <source>needs consent</source>
        <translation>需要你同意</translation>
    </message>
    <message>
        <source>%1 for CUDA %2</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>%1（CUDA %2 版）</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Packages without a framework</source>
        <translation>不含框架的软件包</translation>
    </message>
    <message>
        <source>%1, in WSL2</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1，在 WSL2 中</translation>
    </message>
    <message>
        <source>%1, line %2: another line has different hashes for %3.</source>
        <extracomment>%1: a file; %2: a line number; %3: a package</extracomment>
        <translation>%1 第 %2 行：另一行为 %3 给出了不同的哈希值。</translation>
    </message>
    <message>
        <source>Name one file as the project, or correct the lines in a copy.</source>
        <translation>请只指定一个文件作为项目，或者在副本中改正这些行。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 所在的磁盘已满。</translation>
    </message>
    <message>
        <source>Gearcheck cannot write to %1</source>
        <translation>Gearcheck 无法写入 %1</translation>
    </message>
    <message>
        <source>Choose a folder that you may change, such as one in your home folder.</source>
        <translation>请选择你有权修改的文件夹，比如你的用户文件夹下的某个文件夹。</translation>
    </message>
    <message>
        <source>Another program is using %1</source>
        <translation>另一个程序正在使用 %1</translation>
    </message>
    <message>
        <source>Close the Python programs and notebooks that use it, then try again. If none does, a virus scanner may be checking its files; wait a few minutes.</source>
        <translation>请关闭正在使用它的 Python 程序和 Notebook，然后重试。如果没有程序在用，可能是杀毒软件正在检查它的文件，请等几分钟。</translation>
    </message>
    <message>
        <source>Check that the file exists, that you may read it, and that it is under %1.</source>
        <translation>请确认文件存在、你有权读取，并且小于 %1。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Gearcheck.</source>
        <translation>%1 是由更新版本的 Gearcheck 写入的。</translation>
    </message>
    <message>
        <source>Update Gearcheck to open it.</source>
        <translation>请更新 Gearcheck 后再打开。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the kind of file that Gearcheck expects.</source>
        <translation>%1 已损坏，或者不是 Gearcheck 需要的那种文件。</translation>
    </message>
    <message>
        <source>Correct the file, or delete it and save it again with Gearcheck.</source>
        <translation>请改正这个文件，或者删掉它，再用 Gearcheck 重新保存。</translation>
    </message>
    <message>
        <source>Explained by Gearcheck %1.</source>
        <translation>由 Gearcheck %1 解释。</translation>
    </message>
    <message>
        <source>being asked</source>
        <translation>正在询问</translation>
    </message>
    <message>
        <source>and %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>以及 %1</translation>
    </message>
    <message>
        <source>needs a newer driver</source>
        <translation>需要更新的驱动</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>too old</source>
        <translation>太旧</translation>
    </message>
    <message>
        <source>another copy wins</source>
        <translation>另一份被优先使用</translation>
    </message>
    <message>
        <source>ptxas is too old</source>
        <translation>ptxas 太旧</translation>
    </message>
    <message>
        <source>known to be broken</source>
        <translation>已知有问题</translation>
    </message>
    <message>
        <source>CUDA libraries</source>
        <translation>CUDA 库</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>needs capability %1</source>
        <extracomment>%1: a compute capability, such as 8.6</extracomment>
        <translation>需要计算能力 %1</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>%1 %2 needs %3, and would get %4.</source>
        <extracomment>%1: a package; %2: its version; %3: a requirement; %4: a version</extracomment>
        <translation>%1 %2 需要 %3，但得到的将是 %4。</translation>
    </message>
    <message>
        <source>%1 %2 needs %3, which would be removed.</source>
        <translation>%1 %2 需要 %3，但后者将被删除。</translation>
    </message>
    <message>
        <source>This change would break %1, so Gearcheck has changed nothing.</source>
        <translation>这次更改会导致 %1 无法使用，所以 Gearcheck 没有做任何更改。</translation>
    </message>
    <message>
        <source>Choose a new environment, or first upgrade or uninstall those packages.</source>
        <translation>请选择新环境，或者先升级或卸载这些软件包。</translation>
    </message>
    <message>
        <source>This change cannot keep %1, which did not come from your package index. A package of that name there may be other software.</source>
        <translation>这次更改无法保留 %1，它不是来自你的软件包索引。索引里的同名软件包可能是别的软件。</translation>
    </message>
    <message>
        <source>Choose a new environment, or first update or uninstall it yourself.</source>
        <translation>请选择新环境，或者先自行更新或卸载它。</translation>
    </message>
    <message>
        <source>conda would remove %1 with this change, and your package index has no such release to put in its place.</source>
        <translation>conda 会在这次更改中删除 %1，而你的软件包索引里没有可以替代它的相同版本。</translation>
    </message>
    <message>
        <source>Choose a new environment, or first remove those packages with conda.</source>
        <translation>请选择新环境，或者先用 conda 删除这些软件包。</translation>
    </message>
    <message>
        <source>Choose Python %1, for which all of the packages have wheels.</source>
        <translation>请选择 Python %1，所有软件包都有适用于它的 wheel。</translation>
    </message>
    <message>
        <source>The project takes packages from %1. Without that source, their names would be looked up on another index, where they may be other software.</source>
        <translation>项目从 %1 获取软件包。没有这个软件源，就会到另一个索引里查找这些名称，而那里的同名软件包可能是别的软件。</translation>
    </message>
    <message>
        <source>If you trust it, agree to the project&apos;s sources.</source>
        <translation>如果你信任它，请同意使用项目的软件源。</translation>
    </message>
    <message>
        <source>Working out the packages</source>
        <translation>正在确定所需的软件包</translation>
    </message>
    <message>
        <source>Choose a new folder, and Gearcheck makes an environment there.</source>
        <translation>请选择一个新文件夹，Gearcheck 会在那里创建环境。</translation>
    </message>
    <message>
        <source>%1 is not a Python environment, and it is not an empty folder.</source>
        <translation>%1 既不是 Python 环境，也不是空文件夹。</translation>
    </message>
    <message>
        <source>%1 is a Python&apos;s own folder or conda&apos;s base environment, which Gearcheck never changes.</source>
        <translation>%1 是 Python 自身的文件夹或 conda 的 base 环境，Gearcheck 从不改动这些地方。</translation>
    </message>
    <message>
        <source>The environment %1 has no working Python.</source>
        <translation>环境 %1 里没有能用的 Python。</translation>
    </message>
    <message>
        <source>%1 is already an environment of the other kind.</source>
        <translation>%1 已经是另一种类型的环境了。</translation>
    </message>
    <message>
        <source>An environment cannot be activated if its path holds “%1”.</source>
        <translation>路径中含有“%1”的环境无法激活。</translation>
    </message>
    <message>
        <source>Choose a folder without that character.</source>
        <translation>请选择路径中不含该字符的文件夹。</translation>
    </message>
    <message>
        <source>The path %1 is too long for the files that go into it.</source>
        <translation>路径 %1 太长，放不下要装进去的文件。</translation>
    </message>
    <message>
        <source>Choose a folder whose path has at most %1 characters, or turn on long paths in Windows.</source>
        <translation>请选择路径不超过 %1 个字符的文件夹，或者在 Windows 中启用长路径。</translation>
    </message>
    <message>
        <source>No folder was named for the environment.</source>
        <translation>没有为环境指定文件夹。</translation>
    </message>
    <message>
        <source>Name a new folder or an existing environment.</source>
        <translation>请指定一个新文件夹或已有的环境。</translation>
    </message>
    <message>
        <source>%1 is in WSL.</source>
        <translation>%1 位于 WSL 中。</translation>
    </message>
    <message>
        <source>Install into it with gearcheck-cli wsl setup.</source>
        <translation>请用 gearcheck-cli wsl setup 安装到那里。</translation>
    </message>
    <message>
        <source>%1 is already an environment.</source>
        <translation>%1 已经是一个环境了。</translation>
    </message>
    <message>
        <source>Name a new folder, or choose to use an environment that you already have.</source>
        <translation>请指定一个新文件夹，或者选择使用已有的环境。</translation>
    </message>
    <message>
        <source>That is not a time limit for the driver.</source>
        <translation>这不是有效的驱动等待时限。</translation>
    </message>
    <message>
        <source>Give a number of seconds from 1 to 3600.</source>
        <translation>请提供 1 到 3600 之间的秒数。</translation>
    </message>
    <message>
        <source>Gearcheck found no terminal program to open.</source>
        <translation>Gearcheck 没有找到可以打开的终端程序。</translation>
    </message>
    <message>
        <source>Open one yourself, and start Python there as %1</source>
        <translation>请自己打开一个终端，在里面这样启动 Python：%1</translation>
    </message>
    <message>
        <source>VS Code did not start.</source>
        <translation>VS Code 没有启动。</translation>
    </message>
    <message>
        <source>Start it yourself, and open %1</source>
        <translation>请自己启动它，然后打开 %1</translation>
    </message>
    <message>
        <source>Jupyter needs the package %1 in “%2”.</source>
        <extracomment>%1: a package; %2: an environment&apos;s name</extracomment>
        <translation>Jupyter 需要“%2”中有软件包 %1。</translation>
    </message>
    <message>
        <source>Add it with: gearcheck-cli install --with %1 --env &quot;%2&quot;</source>
        <translation>添加方法：gearcheck-cli install --with %1 --env &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 has Python %2, not %3.</source>
        <extracomment>%1: an environment&apos;s folder; %2, %3: versions of Python</extracomment>
        <translation>%1 里的是 Python %2，不是 %3。</translation>
    </message>
    <message>
        <source>Leave out the Python version, or choose a new folder.</source>
        <translation>请不要指定 Python 版本，或者选择一个新文件夹。</translation>
    </message>
    <message>
        <source>%1 has no wheel, so its build code would run.</source>
        <translation>%1 没有 wheel，所以会运行它的构建代码。</translation>
    </message>
    <message>
        <source>Let it be built from source only if you trust it.</source>
        <translation>请只在信任它时才允许从源码构建。</translation>
    </message>
    <message>
        <source>%1 is in another Linux than %2.</source>
        <extracomment>%1: a folder; %2: a WSL distribution</extracomment>
        <translation>%1 不在 %2 中，而在另一个 Linux 中。</translation>
    </message>
    <message>
        <source>Choose that Linux, or a folder in this one.</source>
        <translation>请选择那个 Linux，或这个 Linux 中的文件夹。</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>To %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>传入 %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>从 %1 传出</translation>
    </message>
    <message>
        <source>Its limit</source>
        <translation>理论上限</translation>
    </message>
    <message>
        <source>Limit of %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 的上限</translation>
    </message>
    <message>
        <source>%1: speed by matrix size</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1：不同矩阵大小下的速度</translation>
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
        <translation>%1，越高越好</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1: a name or label; %2: what is said of it</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>%1: a line of a chart; %2: a place on its axis; %3: the value there</extracomment>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算速度</translation>
    </message>
    <message>
        <source>Memory speed</source>
        <translation>显存速度</translation>
    </message>
    <message>
        <source>Transfer speed</source>
        <translation>传输速度</translation>
    </message>
    <message>
        <source>%1: arithmetic</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1：运算速度</translation>
    </message>
    <message>
        <source>Test kernel, straight through the driver</source>
        <translation>测试核函数，直接通过驱动运行</translation>
    </message>
    <message>
        <source>matrix product</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>compiled kernel</source>
        <translation>编译的核函数</translation>
    </message>
    <message>
        <source>one training step</source>
        <translation>一步训练</translation>
    </message>
    <message>
        <source>without activation, as Jupyter and editors start it</source>
        <translation>不激活环境，像 Jupyter 和编辑器那样启动</translation>
    </message>
    <message>
        <source>with help that your programs may not give</source>
        <translation>借助了你的程序未必会提供的辅助</translation>
    </message>
    <message>
        <source>correct on %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>在 %1 上结果正确</translation>
    </message>
    <message>
        <source>correct on %1, cuDNN %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a version</extracomment>
        <translation>在 %1 上结果正确，cuDNN %2</translation>
    </message>
    <message>
        <source>failed on %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>在 %1 上失败</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The test found a problem</source>
        <translation>测试发现了问题</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether it works</source>
        <translation>Gearcheck 无法判断它能否正常运行</translation>
    </message>
    <message>
        <source>There was nothing to test</source>
        <translation>没有可测试的内容</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read.</source>
        <translation>无法读取 %1 中的设置。</translation>
    </message>
    <message>
        <source>Correct line %1 there.</source>
        <translation>请改正其中的第 %1 行。</translation>
    </message>
    <message>
        <source>Check that you may read the file.</source>
        <translation>请确认你有权限读取这个文件。</translation>
    </message>
    <message>
        <source>Correct it. In a password, write / as %2F, ? as %3F and # as %23.</source>
        <extracomment>%2F, %3F and %23 are not placeholders. Keep them</extracomment>
        <translation>请改正它。在密码中，请把 / 写成 %2F，? 写成 %3F，# 写成 %23。</translation>
    </message>
    <message>
        <source>The package source %1 needs the variable %2, which is not set.</source>
        <translation>软件源 %1 需要变量 %2，但它没有设置。</translation>
    </message>
    <message>
        <source>Set it, and start Gearcheck from there.</source>
        <translation>请设置它，然后从设置它的地方启动 Gearcheck。</translation>
    </message>
    <message>
        <source>Give it as host:port, without a user name or password.</source>
        <translation>请写成 host:port 的形式，不要带用户名和密码。</translation>
    </message>
    <message>
        <source>%1, its files</source>
        <translation>%1 的文件</translation>
    </message>
    <message>
        <source>reached directly</source>
        <translation>直接连通</translation>
    </message>
    <message>
        <source>reached through %1</source>
        <translation>通过 %1 连通</translation>
    </message>
    <message>
        <source>Gearcheck reaches %1, but %2, which it installs with, does not.</source>
        <extracomment>%1: a URL; %2: a program, such as uv</extracomment>
        <translation>Gearcheck 能访问 %1，但它用来安装的 %2 访问不了。</translation>
    </message>
    <message>
        <source>Ask whether a firewall or a scanner blocks that program.</source>
        <translation>请问问是否有防火墙或杀毒软件拦截了那个程序。</translation>
    </message>
    <message>
        <source>An install needs these hosts: %1.</source>
        <translation>安装时需要访问这些主机：%1 。</translation>
    </message>
    <message>
        <source>An index may keep its files on another host, which shows once the index answers; test again then.</source>
        <translation>索引可能把文件放在别的主机上，要等索引有了响应才能看到，届时请再测一次。</translation>
    </message>
    <message>
        <source>Testing the connection</source>
        <translation>正在测试连接</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index</source>
        <translation>PyTorch 官方索引</translation>
    </message>
    <message>
        <source>A program that comes with Gearcheck did not start.</source>
        <translation>Gearcheck 自带的一个程序没能启动。</translation>
    </message>
    <message>
        <source>A virus scanner may have removed it. Reinstall Gearcheck.</source>
        <translation>它可能被杀毒软件删掉了。请重新安装 Gearcheck。</translation>
    </message>
    <message>
        <source>The disk ran out of space.</source>
        <translation>磁盘空间用完了。</translation>
    </message>
    <message>
        <source>The path %1 is too long for Windows.</source>
        <translation>路径 %1 对 Windows 来说太长了。</translation>
    </message>
    <message>
        <source>Choose a folder with a shorter path.</source>
        <translation>请选择路径短一些的文件夹。</translation>
    </message>
    <message>
        <source>%1 has no wheel for this Python and system.</source>
        <translation>%1 没有适用于这个 Python 和系统的 wheel。</translation>
    </message>
    <message>
        <source>Try an older Python, or let it be built from source, which runs its code and may need a compiler.</source>
        <translation>请试试旧一些的 Python，或者允许从源码构建，这会运行它的代码，还可能需要编译器。</translation>
    </message>
    <message>
        <source>A package could not be built from source.</source>
        <translation>有个软件包无法从源码构建。</translation>
    </message>
    <message>
        <source>The package sources have no set of packages that fits this request.</source>
        <translation>软件源里没有符合这个要求的软件包组合。</translation>
    </message>
    <message>
        <source>The details name the package. Try a new environment, another version or another mirror.</source>
        <translation>详情里写着是哪个软件包。请试试新建环境、换个版本或换个镜像源。</translation>
    </message>
    <message>
        <source>%1 is damaged and cannot be unpacked.</source>
        <translation>%1 已损坏，无法解压。</translation>
    </message>
    <message>
        <source>Gearcheck discarded it. Try again; if it happens again, the source has a damaged copy.</source>
        <translation>Gearcheck 已将它丢弃。请重试；如果又是这样，说明来源处的文件已损坏。</translation>
    </message>
    <message>
        <source>A running program is using files in %1</source>
        <translation>有个正在运行的程序在使用 %1 中的文件</translation>
    </message>
    <message>
        <source>Close the Python programs and notebooks that use it, then try again.</source>
        <translation>请关闭正在使用它的 Python 程序和 Notebook，然后重试。</translation>
    </message>
    <message>
        <source>pip, uv or conda is changing %1</source>
        <translation>pip、uv 或 conda 正在更改 %1</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>请等它结束后再试。</translation>
    </message>
    <message>
        <source>Another Gearcheck is changing %1</source>
        <translation>另一个 Gearcheck 正在更改 %1</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and Gearcheck changes nothing outside the environment.</source>
        <extracomment>%1, %2: paths</extracomment>
        <translation>%1 是指向 %2 的链接，而 Gearcheck 不会更改环境之外的任何内容。</translation>
    </message>
    <message>
        <source>Remove the link or put a copy of the folder in its place, or choose a new environment.</source>
        <translation>请删除这个链接或把它换成该文件夹的副本，或者选择新环境。</translation>
    </message>
    <message>
        <source>Gearcheck cannot put %1 back, so it has left it as it is.</source>
        <translation>Gearcheck 无法还原 %1，所以让它保持现状。</translation>
    </message>
    <message>
        <source>Links or files now stand where it had folders. Put those folders back first.</source>
        <translation>原来是文件夹的位置，现在变成了链接或文件。请先还原这些文件夹。</translation>
    </message>
    <message>
        <source>Files that it saved in %1 are gone or changed. Restore that folder, or install the versions that you want.</source>
        <translation>保存在 %1 中的文件已丢失或被更改。请恢复该文件夹，或者安装你想要的版本。</translation>
    </message>
    <message>
        <source>It has moved away from the disk that holds %1. Move it back first.</source>
        <translation>它已被移出 %1 所在的磁盘。请先把它移回去。</translation>
    </message>
    <message>
        <source>Gearcheck could not yet put everything back in %1</source>
        <translation>Gearcheck 暂时还没能完全还原 %1</translation>
    </message>
    <message>
        <source>The environment may not work until then. Its old files are kept in %1. Clear what the details name, and start Gearcheck again.</source>
        <translation>在此之前，环境可能无法使用。它的旧文件保存在 %1 中。请排除详情里指出的问题，然后重新启动 Gearcheck。</translation>
    </message>
    <message>
        <source>A change of %1 was cut off, and something else has changed it since.</source>
        <translation>对 %1 的一次更改中断了，之后别的程序又改动过它。</translation>
    </message>
    <message>
        <source>Undo that change; Gearcheck first says what would be lost.</source>
        <translation>请撤销那次更改；Gearcheck 会先说明将丢失什么。</translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation>正在全部还原</translation>
    </message>
    <message>
        <source>There is no change of %1 to undo.</source>
        <translation>%1 没有可撤销的更改。</translation>
    </message>
    <message>
        <source>Remove the environment %1, which Gearcheck made?</source>
        <translation>要删除 Gearcheck 创建的环境 %1 吗？</translation>
    </message>
    <message>
        <source>Put %1 back as it was before its last change?</source>
        <translation>要把 %1 还原到上次更改之前的样子吗？</translation>
    </message>
    <message>
        <source>That change, on %1, installed %2.</source>
        <extracomment>%1: a date and time; %2: what was installed</extracomment>
        <translation>那次更改发生在 %1，安装了 %2。</translation>
    </message>
    <message>
        <source>These go: %1.</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>将移除：%1。</translation>
    </message>
    <message>
        <source>These come back: %1.</source>
        <translation>将恢复：%1。</translation>
    </message>
    <message>
        <source>Something else has installed these since, and they would be lost: %1.</source>
        <translation>之后别的程序安装了这些软件包，它们将会丢失：%1。</translation>
    </message>
    <message>
        <source>These files have been changed since, and those changes would be lost: %1.</source>
        <translation>这些文件之后被改动过，改动将会丢失：%1。</translation>
    </message>
    <message>
        <source>Something else has installed these since. They stay, but may stop working: %1.</source>
        <translation>之后别的程序安装了这些软件包。它们会保留，但可能不再能用：%1。</translation>
    </message>
    <message>
        <source>Files that you saved there yourself are kept.</source>
        <translation>你自己保存在那里的文件会保留。</translation>
    </message>
    <message>
        <source>Start the undo again.</source>
        <translation>请重新开始撤销。</translation>
    </message>
    <message>
        <source>Gearcheck could not reach %1</source>
        <translation>Gearcheck 无法连接 %1</translation>
    </message>
    <message>
        <source>Something went wrong that Gearcheck does not recognise.</source>
        <translation>出现了 Gearcheck 不认识的问题。</translation>
    </message>
    <message>
        <source>Try again. If it happens again, send the details to Gearcheck&apos;s maintainers.</source>
        <translation>请重试。如果又是这样，请把详情发给 Gearcheck 的维护者。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1, %2: sizes</extracomment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2, %3/s, about %4 left</source>
        <extracomment>%1, %2, %3: sizes; %4: a duration</extracomment>
        <translation>%1 / %2，%3/s，还需约 %4</translation>
    </message>
    <message>
        <source>Explorer shows your Linux files at %1.</source>
        <translation>在文件资源管理器中，你的 Linux 文件位于 %1 。</translation>
    </message>
    <message>
        <source>This Linux does not mount Windows&apos; drives.</source>
        <translation>这个 Linux 不挂载 Windows 的驱动器。</translation>
    </message>
    <message>
        <source>In Linux, your drive C: is %1; files in your Linux home are faster.</source>
        <translation>在 Linux 中，你的 C: 盘是 %1 ；文件放在 Linux 主目录里读写更快。</translation>
    </message>
    <message>
        <source>This copy of Gearcheck lacks its Linux tools.</source>
        <translation>这份 Gearcheck 缺少它的 Linux 工具。</translation>
    </message>
    <message>
        <source>Reinstall Gearcheck.</source>
        <translation>请重新安装 Gearcheck。</translation>
    </message>
    <message>
        <source>Copying Gearcheck&apos;s tools into %1</source>
        <translation>正在把 Gearcheck 的工具复制到 %1</translation>
    </message>
    <message>
        <source>Starting %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>正在启动 %1</translation>
    </message>
    <message>
        <source>WSL has no Linux named “%1”.</source>
        <translation>WSL 中没有名为“%1”的 Linux。</translation>
    </message>
    <message>
        <source>This Windows may run WSL2</source>
        <translation>这个 Windows 可以运行 WSL2</translation>
    </message>
    <message>
        <source>Virtualization is on</source>
        <translation>虚拟化已开启</translation>
    </message>
    <message>
        <source>WSL is turned on and up to date</source>
        <translation>WSL 已启用且是最新的</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>已添加 %1</translation>
    </message>
    <message>
        <source>You have an account there</source>
        <translation>你在其中已有账户</translation>
    </message>
    <message>
        <source>Turn on WSL</source>
        <translation>启用 WSL</translation>
    </message>
    <message>
        <source>Update WSL</source>
        <translation>更新 WSL</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>A button. %1: a WSL distribution</extracomment>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <extracomment>A button. %1: a WSL distribution</extracomment>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Install this package even if it does not fit.</source>
        <translation>即使不匹配也安装此包。</translation>
    </message>
    <message>
        <source>Give its name without a version.</source>
        <translation>请只给出名称，不带版本。</translation>
    </message>
    <message>
        <source>Nothing was installed. Gearcheck is looking for other releases.</source>
        <translation>未安装任何内容。Gearcheck 正在查找其他版本。</translation>
    </message>
    <message>
        <source>To install it all the same, add --accept %1.</source>
        <translation>若仍要安装，请添加 --accept %1。</translation>
    </message>
    <message>
        <source>Checking the unpacked files</source>
        <translation>正在检查解压后的文件</translation>
    </message>
    <message>
        <source>Something that it needs is made for Linux only. Set it up in WSL2.</source>
        <translation>它需要的某个包只有 Linux 版本。请在 WSL2 中安装。</translation>
    </message>
    <message>
        <source>No releases of %1 and %2 that run here fit together.</source>
        <extracomment>%1: one or more packages; %2: another package</extracomment>
        <translation>能在此运行的 %1 和 %2 版本都无法共存。</translation>
    </message>
    <message>
        <source>Leave out the versions, or give each its own environment.</source>
        <translation>请去掉版本号，或为它们各建一个环境。</translation>
    </message>
    <message>
        <source>One of the frameworks could also run on the CPU.</source>
        <translation>也可以让其中一个框架在 CPU 上运行。</translation>
    </message>
    <message>
        <source>No other release fits.</source>
        <translation>没有其他合适的版本。</translation>
    </message>
    <message>
        <source>a short computation</source>
        <translation>一次简短计算</translation>
    </message>
    <message>
        <source>Trying Python %1</source>
        <translation>正在尝试 Python %1</translation>
    </message>
    <message>
        <source>Take this third party&apos;s wheels in place of a build.</source>
        <translation>使用这个第三方的 wheel，而不是自行构建。</translation>
    </message>
    <message>
        <source>“%1” is not a builder that Gearcheck knows.</source>
        <translation>“%1”不是 Gearcheck 已知的 wheel 提供方。</translation>
    </message>
    <message>
        <source>For that, add --allow-source %1, or --trust-project.</source>
        <translation>如需这样做，请加上 --allow-source %1 或 --trust-project。</translation>
    </message>
    <message>
        <source>%1, a third party, should have ready wheels of %2. If you trust it, add --allow-builder %3.</source>
        <extracomment>%1: a builder of wheels; %2: packages; %3: the builder&apos;s name on the command line</extracomment>
        <translation>第三方 %1 应该有 %2 的现成 wheel。如果你信任它，请加上 --allow-builder %3。</translation>
    </message>
    <message>
        <source>Add --nvcc, and Gearcheck supplies the compiler.</source>
        <translation>加上 --nvcc，Gearcheck 就会提供编译器。</translation>
    </message>
    <message>
        <source>Afterwards run the same command again. For WSL2, put wsl setup in place of install.</source>
        <translation>之后请再运行一次同样的命令。如果用 WSL2，请把 install 换成 wsl setup。</translation>
    </message>
    <message>
        <source>A mirror of the pages that have compiled packages&apos; wheels.</source>
        <translation>提供已编译软件包 wheel 的页面的镜像源。</translation>
    </message>
    <message>
        <source>the packages from folders and URLs</source>
        <translation>来自文件夹和 URL 的软件包</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>正在构建 %1</translation>
    </message>
    <message>
        <source>Building %1, %2 min so far</source>
        <translation>正在构建 %1，已用 %2 分钟</translation>
    </message>
    <message>
        <source>The build&apos;s log is %1</source>
        <translation>构建日志位于 %1</translation>
    </message>
    <message>
        <source>%1 could not be built.</source>
        <translation>无法构建 %1。</translation>
    </message>
    <message>
        <source>The details have the first errors. Another release of it may build.</source>
        <translation>最先出现的错误见详情。它的其他版本也许能构建成功。</translation>
    </message>
    <message>
        <source>Working out the compiler</source>
        <translation>正在确定所需的编译器</translation>
    </message>
    <message>
        <source>Unpacking the compiler</source>
        <translation>正在解压编译器</translation>
    </message>
    <message>
        <source>Gearcheck found no wheel of %1 for this set, and no source that it can build.</source>
        <translation>Gearcheck 没有找到适用于这个组合的 %1 的 wheel，也没有找到可以构建的源码。</translation>
    </message>
    <message>
        <source>Leave out the versions, or follow its makers&apos; instructions.</source>
        <translation>请去掉版本号，或者按照它的开发者的说明操作。</translation>
    </message>
    <message>
        <source>Reading the source of %1</source>
        <translation>正在读取 %1 的源码</translation>
    </message>
    <message>
        <source>Pure Python, which needs no compiler: %1.</source>
        <translation>纯 Python，不需要编译器：%1。</translation>
    </message>
    <message>
        <source>With code that has to be compiled: %1.</source>
        <translation>含有需要编译的代码：%1。</translation>
    </message>
    <message>
        <source>Gearcheck can build from source, which runs the authors&apos; code.</source>
        <translation>Gearcheck 可以从源码构建，这会运行作者的代码。</translation>
    </message>
    <message>
        <source>These have no wheel for this Python and system: %1.</source>
        <translation>这些没有适用于这个 Python 和系统的 wheel：%1。</translation>
    </message>
    <message>
        <source>What was built also needs %1, which the list does not have.</source>
        <translation>构建出的内容还需要 %1，但列表里没有。</translation>
    </message>
    <message>
        <source>Add that to your packages.</source>
        <translation>请把它添加到你的软件包中。</translation>
    </message>
    <message>
        <source>To build %1 for the GPU, set %2 to: %3</source>
        <extracomment>%1: a package; %2: an environment variable</extracomment>
        <translation>要为 GPU 构建 %1，请把 %2 设为：%3</translation>
    </message>
    <message>
        <source>Set up a project: a folder, zip, git URL or list of packages.</source>
        <translation>配置项目：文件夹、zip、git URL 或软件包列表。</translation>
    </message>
    <message>
        <source>Where a zip is unpacked or a git URL is cloned.</source>
        <translation>zip 解压或 git URL 克隆到的位置。</translation>
    </message>
    <message>
        <source>Add one of its optional groups. Repeat it for several.</source>
        <translation>添加项目的一个可选组。可重复使用以添加多个。</translation>
    </message>
    <message>
        <source>Use its package sources, and build, install and import its code.</source>
        <translation>使用项目的软件源，并构建、安装和导入它的代码。</translation>
    </message>
    <message>
        <source>Take packages as they were on a date. “project” and “today” are dates too.</source>
        <translation>使用某个日期、“project”或“today”时的软件包版本。</translation>
    </message>
    <message>
        <source>--extra and --project-dir are for a project.</source>
        <translation>--extra 和 --project-dir 只用于项目。</translation>
    </message>
    <message>
        <source>Add --project. For another package, use --with.</source>
        <translation>请加上 --project。要添加其他软件包，请用 --with。</translation>
    </message>
    <message>
        <source>Give one such as 2021-07-31, “today”, or “project” together with --project.</source>
        <translation>请给出 2021-07-31 这样的日期或“today”，也可以配合 --project 使用“project”。</translation>
    </message>
    <message>
        <source>To use it:</source>
        <translation>使用方法：</translation>
    </message>
    <message>
        <source>To start it:</source>
        <translation>启动方法：</translation>
    </message>
    <message>
        <source>First take the same packages out of [dependencies], where torch is called pytorch.</source>
        <translation>请先从 [dependencies] 中删除相同的软件包，torch 在那里叫 pytorch。</translation>
    </message>
    <message>
        <source>A tool manages “%1” and would undo a change. Put these lines in the project&apos;s %2, then sync.</source>
        <extracomment>%1: an environment&apos;s name; %2: a file</extracomment>
        <translation>“%1”由某个工具管理，改动会被它撤销。请把这些行写入项目的 %2，然后同步。</translation>
    </message>
    <message>
        <source>Reading the project&apos;s code</source>
        <translation>正在读取项目的代码</translation>
    </message>
    <message>
        <source>%1 holds something other than this project.</source>
        <translation>%1 里的内容不是这个项目。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for it.</source>
        <translation>请为它选择一个新的或空的文件夹。</translation>
    </message>
    <message>
        <source>“%1” is not the URL of a repository.</source>
        <translation>“%1”不是仓库的 URL。</translation>
    </message>
    <message>
        <source>%1 would write outside its own folder.</source>
        <translation>%1 会写入它自己的文件夹之外。</translation>
    </message>
    <message>
        <source>%1 is protected by a password.</source>
        <translation>%1 有密码保护。</translation>
    </message>
    <message>
        <source>%1 holds more than 200,000 files.</source>
        <translation>%1 包含的文件超过 200,000 个。</translation>
    </message>
    <message>
        <source>%1 holds more than 8 GB.</source>
        <translation>%1 的内容超过 8 GB。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip.</source>
        <translation>%1 已损坏，或者不是 zip 文件。</translation>
    </message>
    <message>
        <source>Download it again, or if you trust it, unpack it yourself and choose the folder.</source>
        <translation>请重新下载；如果你信任它，也可以自己解压后选择那个文件夹。</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>正在解压 %1</translation>
    </message>
    <message>
        <source>Only a zip or a git URL needs a folder to go to.</source>
        <translation>只有 zip 或 git URL 才需要目标文件夹。</translation>
    </message>
    <message>
        <source>Leave out --project-dir.</source>
        <translation>请去掉 --project-dir。</translation>
    </message>
    <message>
        <source>%1: its own modules</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1：自身的模块</translation>
    </message>
    <message>
        <source>%1: the packages that it imports</source>
        <translation>%1：它导入的软件包</translation>
    </message>
    <message>
        <source>%1 of %2 can be imported</source>
        <extracomment>%1, %2: counts of modules</extracomment>
        <translation>%2 个中有 %1 个可导入</translation>
    </message>
    <message>
        <source>%1; waiting for a GPU: %2</source>
        <extracomment>%1: “3 of 5 can be imported”; %2: a count of modules</extracomment>
        <translation>%1；%2 个需要 GPU</translation>
    </message>
    <message>
        <source>%1 does not start yet</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1 还无法启动</translation>
    </message>
    <message>
        <source>The imports of %1 work</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1 的导入正常</translation>
    </message>
    <message>
        <source>Getting git</source>
        <translation>正在获取 git</translation>
    </message>
    <message>
        <source>git could not get %1</source>
        <translation>git 未能获取 %1</translation>
    </message>
    <message>
        <source>Check the URL and your connection. A private repository needs a git that is signed in; or download its zip, and give Gearcheck that.</source>
        <translation>请检查 URL 和网络连接。私有仓库需要已登录的 git；也可以下载它的 zip，再交给 Gearcheck。</translation>
    </message>
    <message>
        <source>Getting %1</source>
        <translation>正在获取 %1</translation>
    </message>
    <message>
        <source>The repository has no branch, tag or commit “%1”.</source>
        <translation>仓库中没有名为“%1”的分支、标签或提交。</translation>
    </message>
    <message>
        <source>To fix it with a review and undo: %1</source>
        <translation>要以可先确认、可撤销的方式修复：%1</translation>
    </message>
    <message>
        <source>Also meet this requirement. Repeat it for several.</source>
        <translation>同时满足这项依赖要求。有多项时可重复使用。</translation>
    </message>
    <message>
        <source>The folder of a venv, a conda environment or an application.</source>
        <translation>venv、conda 环境或应用程序的文件夹。</translation>
    </message>
    <message>
        <source>Ask for the CPU-only builds.</source>
        <translation>使用纯 CPU 版。</translation>
    </message>
    <message>
        <source>On Windows, use an older release instead of WSL2.</source>
        <translation>在 Windows 上使用旧版本，而不用 WSL2。</translation>
    </message>
    <message>
        <source>Use only builds on PyPI or its mirror.</source>
        <translation>只使用 PyPI 或其镜像源上的构建版。</translation>
    </message>
    <message>
        <source>Keep this one framework on the CPU.</source>
        <translation>只让这一个框架在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Describe a GPU: its name, sm_NN or none. Repeat it for several.</source>
        <translation>描述一张 GPU：名称、sm_NN 或 none。有多张时可重复使用。</translation>
    </message>
    <message>
        <source>A mirror of PyPI.</source>
        <translation>PyPI 的镜像源。</translation>
    </message>
    <message>
        <source>The URL of a mirror of the framework&apos;s own index, without a last part such as cu126.</source>
        <translation>框架官方索引的镜像源 URL，不带末尾的 cu126 等部分。</translation>
    </message>
    <message>
        <source>%1 is not a valid catalog.</source>
        <translation>%1 不是有效的版本目录。</translation>
    </message>
    <message>
        <source>%1 in “%2” cannot use your GPU</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>“%2”中的 %1 无法使用你的 GPU</translation>
    </message>
    <message>
        <source>Copy the error&apos;s text from the terminal. Gearcheck cannot read screenshots or archives.</source>
        <translation>请从终端复制报错的文字。Gearcheck 读不了截图和压缩包。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Your GPU went from %1 to %2.</source>
        <translation>你的 GPU 从 %1 变成了 %2。</translation>
    </message>
    <message>
        <source>Your GPU cannot be used now.</source>
        <translation>你的 GPU 现在无法使用。</translation>
    </message>
    <message>
        <source>The GPU failed its test.</source>
        <translation>GPU 没有通过测试。</translation>
    </message>
    <message>
        <source>The GPU has slowed.</source>
        <translation>GPU 变慢了。</translation>
    </message>
    <message numerus="yes">
        <source>Your %n environments still pass.</source>
        <translation>
            <numerusform>你的 %n 个环境仍能通过测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>The GPU computes correctly.</source>
        <translation>GPU 计算正确。</translation>
    </message>
    <message numerus="yes">
        <source>%n environments were not tested.</source>
        <translation>
            <numerusform>有 %n 个环境未测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gearcheck does not know a GPU named “%1”.</source>
        <translation>Gearcheck 不认识名为“%1”的 GPU。</translation>
    </message>
    <message>
        <source>Give a name such as “RTX 3060”, or the GPU&apos;s compute capability, such as sm_86.</source>
        <translation>请提供“RTX 3060”这样的名称，或者 GPU 的计算能力，例如 sm_86。</translation>
    </message>
    <message>
        <source>%1 for the CPU</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>%1（CPU 版）</translation>
    </message>
    <message>
        <source>No install would fix anything in “%1”.</source>
        <translation>“%1”中没有靠安装能修复的问题。</translation>
    </message>
    <message>
        <source>This is the smallest change that fixes “%1”.</source>
        <translation>这是修复“%1”所需的最小更改。</translation>
    </message>
    <message>
        <source>“%1” cannot be fixed where it is, so it stays as it is and a repaired copy is made.</source>
        <translation>“%1”无法就地修复，所以它会保持原样，另外生成一份修好的副本。</translation>
    </message>
    <message>
        <source>no code for this GPU</source>
        <translation>没有适合此 GPU 的代码</translation>
    </message>
    <message>
        <source>older than this GPU</source>
        <translation>比这张 GPU 旧</translation>
    </message>
    <message>
        <source>no GPU to use</source>
        <translation>没有可用的 GPU</translation>
    </message>
    <message>
        <source>To the GPU</source>
        <translation>传入 GPU</translation>
    </message>
    <message>
        <source>From the GPU</source>
        <translation>从 GPU 传出</translation>
    </message>
    <message>
        <source>This GPU</source>
        <translation>这张 GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>skipped: no GPU to run it on</source>
        <translation>已跳过：没有可运行它的 GPU</translation>
    </message>
    <message>
        <source>correct on the CPU</source>
        <translation>在 CPU 上结果正确</translation>
    </message>
    <message>
        <source>failed on the CPU</source>
        <translation>在 CPU 上失败</translation>
    </message>
    <message>
        <source>Your GPU works with %1</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>你的 GPU 可以正常运行 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 work, on the CPU</source>
        <extracomment>%1: one or more frameworks</extracomment>
        <translation>
            <numerusform>%1 可以正常运行，用的是 CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Your GPU computes correctly</source>
        <translation>你的 GPU 计算正确</translation>
    </message>
    <message>
        <source>“%1” is not the URL of a mirror.</source>
        <translation>“%1”不是镜像源的 URL。</translation>
    </message>
    <message>
        <source>Give the whole URL, beginning with https://</source>
        <translation>请提供完整的 URL，开头是 https://</translation>
    </message>
    <message>
        <source>That is not the URL of a proxy.</source>
        <translation>这不是代理的 URL。</translation>
    </message>
    <message>
        <source>Check your internet connection and try again. On a company network, ask whether this URL is blocked and whether there is a mirror.</source>
        <translation>请检查网络连接后重试。如果在公司网络中，请问问这个 URL 是否被屏蔽，以及有没有镜像源。</translation>
    </message>
    <message>
        <source>The whole list:</source>
        <translation>完整列表：</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask before this change.</source>
        <translation>没有终端，无法在更改前询问你。</translation>
    </message>
    <message>
        <source>Add --yes to make it, or --dry-run to see what it would do.</source>
        <translation>加上 --yes 即可执行，加上 --dry-run 可查看会做些什么。</translation>
    </message>
    <message>
        <source>That freed %1.</source>
        <extracomment>%1: a size</extracomment>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>Remove an environment that Gearcheck made. Your own files in it stay.</source>
        <translation>删除 Gearcheck 创建的环境。里面你自己的文件会保留。</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>返回方式</translation>
    </message>
    <message>
        <source>This environment has no earlier states.</source>
        <translation>这个环境没有以前的状态。</translation>
    </message>
    <message>
        <source>Earlier states</source>
        <translation>以前的状态</translation>
    </message>
    <message>
        <source>Go back to when an environment last passed its test. Works offline.</source>
        <translation>让环境回到上次通过测试时的状态。可离线使用。</translation>
    </message>
    <message>
        <source>List its earlier states, and change nothing.</source>
        <translation>列出它以前的状态，不做任何更改。</translation>
    </message>
    <message>
        <source>Go back to this restore point instead.</source>
        <translation>改为回到这个还原点。</translation>
    </message>
    <message>
        <source>Take back Gearcheck&apos;s last change of an environment; run again, the one before. Works offline.</source>
        <translation>撤销 Gearcheck 对环境的上次更改；再次运行则撤销更早的一次。可离线使用。</translation>
    </message>
    <message>
        <source>Clearing it frees %1; your environments share the rest.</source>
        <extracomment>%1: a size; “it”: the cache</extracomment>
        <translation>清空可释放 %1；其余部分与你的环境共用。</translation>
    </message>
    <message>
        <source>This frees %1. Files that the cache or another environment shares stay on the disk.</source>
        <translation>这会释放 %1。与缓存或其他环境共用的文件仍会留在磁盘上。</translation>
    </message>
    <message>
        <source>Its test then</source>
        <translation>当时的测试</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>此后的变化</translation>
    </message>
    <message>
        <source>No package has changed</source>
        <translation>软件包没有变化</translation>
    </message>
    <message>
        <source>Gearcheck made the environment</source>
        <translation>Gearcheck 创建了环境</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>None passed</source>
        <translation>没有通过记录</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3</source>
        <extracomment>%1 is a package, %2 its version in an earlier state, %3 its version now.</extracomment>
        <translation>%1 从 %2 变为 %3</translation>
    </message>
    <message>
        <source>%1 %3 was added</source>
        <translation>添加了 %1 %3</translation>
    </message>
    <message>
        <source>%1 %2 was removed</source>
        <translation>删除了 %1 %2</translation>
    </message>
    <message>
        <source>%1 %2 has changed files</source>
        <translation>%1 %2 有文件被改动</translation>
    </message>
    <message>
        <source>%1 has no restore point.</source>
        <translation>%1 没有还原点。</translation>
    </message>
    <message>
        <source>Gearcheck saves one each time the environment passes its test.</source>
        <translation>环境每次通过测试，Gearcheck 都会保存一个。</translation>
    </message>
    <message>
        <source>%1 has no restore point “%2”.</source>
        <translation>%1 没有还原点“%2”。</translation>
    </message>
    <message>
        <source>To see them, run: gearcheck-cli restore --list</source>
        <translation>要查看还原点，请运行：gearcheck-cli restore --list</translation>
    </message>
    <message>
        <source>Put %1 back as it was on %2, when it passed its test?</source>
        <extracomment>%1 is an environment&apos;s folder, %2 a date and time.</extracomment>
        <translation>要把 %1 还原到 %2 通过测试时的状态吗？</translation>
    </message>
    <message>
        <source>Its packages are already as they were then.</source>
        <translation>它的软件包已经与当时一致。</translation>
    </message>
    <message>
        <source>These changes are taken back: %1.</source>
        <translation>将撤回这些更改：%1。</translation>
    </message>
    <message>
        <source>You have changed %1. Your versions are copied to %2.</source>
        <extracomment>%1 lists files, %2 is a folder.</extracomment>
        <translation>你改动过 %1。你的版本会复制到 %2。</translation>
    </message>
    <message>
        <source>This needs no network, and can be undone.</source>
        <translation>这不需要联网，也可以撤销。</translation>
    </message>
    <message>
        <source>the packages of %1</source>
        <extracomment>Completes &quot;That change … installed %2&quot;. %1 is a date and time.</extracomment>
        <translation>%1 时的软件包</translation>
    </message>
    <message>
        <source>Review the change again.</source>
        <translation>请重新查看并确认这次更改。</translation>
    </message>
    <message>
        <source>Gearcheck cannot go back to that state, and has changed nothing.</source>
        <translation>Gearcheck 无法回到那个状态，没有做任何更改。</translation>
    </message>
    <message>
        <source>Files that it saved in %1 are gone or changed. Choose another state, or install the versions that you want.</source>
        <translation>它保存在 %1 的文件已丢失或被改动。请选择其他状态，或者安装你需要的版本。</translation>
    </message>
    <message>
        <source>Saving a restore point</source>
        <translation>正在保存还原点</translation>
    </message>
    <message>
        <source>It is back as it was. A test will prove it.</source>
        <translation>已恢复原样。可以通过测试来确认。</translation>
    </message>
    <message>
        <source>%1 is ready to start. Your GPU works with %2</source>
        <extracomment>%1: the project, %2: a list of frameworks</extracomment>
        <translation>%1 可以启动了。你的 GPU 可以配合 %2 使用</translation>
    </message>
    <message>
        <source>PyPI or its mirror</source>
        <translation>PyPI 或其镜像源</translation>
    </message>
    <message>
        <source>Gearcheck can undo only the changes that it made itself.</source>
        <translation>Gearcheck 只能撤销它自己做的更改。</translation>
    </message>
    <message>
        <source>Download the packages and Python into a folder, to install elsewhere.</source>
        <translation>把软件包和 Python 下载到文件夹，以便在别处安装。</translation>
    </message>
    <message>
        <source>Show the download cache&apos;s size and folder; or clear, or move FOLDER.</source>
        <translation>显示下载缓存的大小和文件夹；也可用 clear 或 move FOLDER。</translation>
    </message>
    <message>
        <source>Show the catalog&apos;s date; or load FILE|URL, export, or verify FOLDER.</source>
        <translation>显示版本目录的日期；也可用 load FILE|URL、export 或 verify FOLDER。</translation>
    </message>
    <message>
        <source>Detect the GPU, driver, toolkits and environments, and diagnose them.</source>
        <translation>检测 GPU、驱动、工具包和环境，并进行诊断。</translation>
    </message>
    <message>
        <source>Test the connection to the package sources, and list their hosts.</source>
        <translation>测试与软件包来源的连接，并列出它们的主机。</translation>
    </message>
    <message>
        <source>To use the GPU through WSL2: gearcheck-cli wsl setup, with the framework&apos;s name</source>
        <translation>要通过 WSL2 使用 GPU：运行 gearcheck-cli wsl setup，后面加上框架名称</translation>
    </message>
    <message>
        <source>Compare Gearcheck&apos;s detection and kernels with nvidia-smi and the GPU&apos;s limits.</source>
        <translation>把 Gearcheck 的检测和核函数结果与 nvidia-smi 及 GPU 的上限作比较。</translation>
    </message>
    <message>
        <source>Install exactly what this lock file lists.</source>
        <translation>严格按照这个锁定文件安装。</translation>
    </message>
    <message>
        <source>Choose versions that run on this computer. Works offline.</source>
        <translation>选择能在这台电脑上运行的版本。可离线使用。</translation>
    </message>
    <message>
        <source>Remove Gearcheck&apos;s pip constraints from an environment.</source>
        <translation>从环境中移除 Gearcheck 的 pip 约束。</translation>
    </message>
    <message>
        <source>The WSL distribution to use, or the Ubuntu release to add.</source>
        <translation>要使用的 WSL 发行版，或要添加的 Ubuntu 版本。</translation>
    </message>
    <message>
        <source>Do not ask for confirmation.</source>
        <translation>不要求确认。</translation>
    </message>
    <message>
        <source>Also write a lock file of the reviewed packages.</source>
        <translation>同时把确认过的锁定文件写到这个文件。</translation>
    </message>
    <message>
        <source>The kind of a new environment: venv or conda.</source>
        <translation>新环境的类型：venv 或 conda。</translation>
    </message>
    <message>
        <source>With --env: also check this compiled extension.</source>
        <translation>与 --env 一起使用：同时检查这个已编译的扩展。</translation>
    </message>
    <message>
        <source>An extension is checked against one environment.</source>
        <translation>判断扩展是否适用，需要对照一个环境。</translation>
    </message>
    <message>
        <source>Let the environment&apos;s pip replace these versions later.</source>
        <translation>允许环境的 pip 以后替换这些版本。</translation>
    </message>
    <message>
        <source>PyPI or its mirror has %1, which runs here. Add --ordinary-index to install that instead.</source>
        <translation>PyPI 或其镜像源上有 %1，可以在这里运行。加上 --ordinary-index 即可改为安装它。</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU to install for.</source>
        <translation>没有 NVIDIA GPU，无法按 GPU 安装。</translation>
    </message>
    <message>
        <source>Add --cpu for the CPU-only build, or describe another machine with --gpu and --driver.</source>
        <translation>请加上 --cpu 安装纯 CPU 版，或者用 --gpu 和 --driver 描述另一台电脑。</translation>
    </message>
    <message>
        <source>This set uses the GPU only on Linux.</source>
        <translation>这个组合只有在 Linux 上才能使用 GPU。</translation>
    </message>
    <message>
        <source>Give an https:// URL, or a file.</source>
        <translation>请提供以 https:// 开头的 URL，或者一个文件。</translation>
    </message>
    <message>
        <source>That URL gives more than 4 MB, so it is no catalog.</source>
        <translation>该 URL 返回的内容超过 4 MB，不会是版本目录。</translation>
    </message>
    <message>
        <source>Check the URL.</source>
        <translation>请检查 URL。</translation>
    </message>
    <message>
        <source>Looking at the GPU, the toolkits and the environments</source>
        <translation>正在查看 GPU、工具包和环境</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数量</translation>
    </message>
    <message>
        <source>GPU at %1</source>
        <extracomment>%1: a PCI address</extracomment>
        <translation>位于 %1 的 GPU</translation>
    </message>
    <message>
        <source>To the GPU in GB/s</source>
        <translation>传入 GPU（GB/s）</translation>
    </message>
    <message>
        <source>From the GPU in GB/s</source>
        <translation>从 GPU 传出（GB/s）</translation>
    </message>
    <message>
        <source>Seconds per GPU</source>
        <translation>每个 GPU 用时（秒）</translation>
    </message>
    <message>
        <source>Check your internet connection and the URL. A company network may need a proxy.</source>
        <translation>请检查网络连接和 URL。公司网络可能需要代理。</translation>
    </message>
    <message>
        <source>A proxy or a Wi-Fi sign-in page is in the way. Open the URL in a browser to read what it says.</source>
        <translation>有代理或 Wi-Fi 登录页挡在中间。请用浏览器打开该 URL，看看上面怎么说。</translation>
    </message>
    <message>
        <source>Put them in the mirror&apos;s URL, as https://name:password@host/, or in your .netrc.</source>
        <translation>请把它们写进镜像源的 URL，形如 https://name:password@host/ ，或者写进你的 .netrc。</translation>
    </message>
    <message>
        <source>On a company network, ask whether this URL is blocked and whether there is a mirror.</source>
        <translation>如果在公司网络中，请问问这个 URL 是否被屏蔽，以及有没有镜像源。</translation>
    </message>
    <message>
        <source>Check the URL, or use another mirror.</source>
        <translation>请检查 URL，或者换个镜像源。</translation>
    </message>
    <message>
        <source>This set&apos;s %1 was built for older GPUs than the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>这个组合里的 %1 是为比 %2 更旧的 GPU 构建的。</translation>
    </message>
    <message>
        <source>This set&apos;s %1 was built for newer GPUs than the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>这个组合里的 %1 是为比 %2 更新的 GPU 构建的。</translation>
    </message>
    <message>
        <source>This set is for another operating system or CPU.</source>
        <translation>这个组合适用于另一种操作系统或 CPU。</translation>
    </message>
    <message>
        <source>This set is for an NVIDIA GPU, and Gearcheck found none here.</source>
        <translation>这个组合需要 NVIDIA GPU，但 Gearcheck 在这里没有找到。</translation>
    </message>
    <message>
        <source>To install it all the same, describe the GPU with --gpu.</source>
        <translation>如果仍要安装，请用 --gpu 描述 GPU。</translation>
    </message>
    <message>
        <source>Give the URL of its main page, or its zip or folder.</source>
        <translation>请提供它的主页 URL，或者它的 zip 或文件夹。</translation>
    </message>
    <message>
        <source>Leave out this table if the file has no [project].</source>
        <translation>如果文件中没有 [project]，请省略此表。</translation>
    </message>
    <message>
        <source>This computer has no git, and the conda channel offers none.</source>
        <translation>这台计算机没有 git，conda 频道也未提供。</translation>
    </message>
    <message>
        <source>Install git, or download the project&apos;s zip and give Gearcheck that.</source>
        <translation>请安装 git，或下载项目的 zip 并交给 Gearcheck。</translation>
    </message>
</context>
<context>
    <name>TextOutput</name>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <extracomment>%1: a file</extracomment>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>What %1 loads</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1 加载的库</translation>
    </message>
    <message>
        <source>No Python environment was found.</source>
        <translation>没有找到 Python 环境。</translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation>Python 环境</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>Only some kernels</source>
        <translation>仅部分核函数</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Needs later</source>
        <translation>延迟加载的依赖</translation>
    </message>
    <message>
        <source>File version</source>
        <translation>文件版本</translation>
    </message>
    <message>
        <source>C++ ABI</source>
        <translation>C++ ABI</translation>
    </message>
    <message>
        <source>This file holds no GPU code.</source>
        <translation>这个文件不含 GPU 代码。</translation>
    </message>
    <message>
        <source>This file holds GPU code. The numbers count its images.</source>
        <translation>这个文件含有 GPU 代码。数字表示其中代码映像的个数。</translation>
    </message>
    <message>
        <source>No set runs here.</source>
        <translation>没有能在这里运行的组合。</translation>
    </message>
    <message>
        <source>%1, on Python %2</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1 搭配 Python %2</translation>
    </message>
    <message>
        <source>Requirements: %1</source>
        <translation>依赖：%1</translation>
    </message>
    <message>
        <source>From conda-forge: %1</source>
        <translation>来自 conda-forge：%1</translation>
    </message>
    <message>
        <source>%1 comes from %2</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>%1 来自 %2</translation>
    </message>
    <message>
        <source>The project&apos;s lines</source>
        <translation>项目中的各行</translation>
    </message>
    <message>
        <source>Add --trust-project to agree.</source>
        <translation>如果同意，请加上 --trust-project。</translation>
    </message>
    <message>
        <source>WSL2: %1</source>
        <extracomment>%1: a sentence on what that route takes</extracomment>
        <translation>WSL2：%1</translation>
    </message>
    <message>
        <source>In an environment of its own: %1</source>
        <translation>放在单独的环境中：%1</translation>
    </message>
    <message>
        <source>With %1 you get %2.</source>
        <extracomment>%1: a command-line option; %2: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>加上 %1 可得到 %2。</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries that were really loaded</source>
        <translation>实际加载的 NVIDIA 库</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>有哪些变化</translation>
    </message>
    <message>
        <source>Newly possible</source>
        <translation>现在新增的可选项</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>You still have to fix this yourself:</source>
        <translation>以下问题需要你自己修复：</translation>
    </message>
    <message>
        <source>Download: %1. Disk space in all: about %2.</source>
        <translation>下载量：%1。总共占用的磁盘空间：约 %2。</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <extracomment>%1: the first items of a list</extracomment>
        <translation>
            <numerusform>%1，以及另外 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unpacking</name>
    <message>
        <source>Unpacking the packages</source>
        <translation>正在解压软件包</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ActionDialog</name>
    <message>
        <source>Working out what would change</source>
        <translation>正在确定会有哪些变化</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>The whole list:</source>
        <translation>完整列表：</translation>
    </message>
    <message>
        <source>Undo, and lose those</source>
        <translation>撤销并放弃这些内容</translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation>正在全部还原</translation>
    </message>
    <message>
        <source>That did not finish</source>
        <translation>操作没有完成</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Banner</name>
    <message>
        <source>Show the evidence</source>
        <translation>显示依据</translation>
    </message>
    <message>
        <source>Hide the evidence</source>
        <translation>隐藏依据</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::CommandBox</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ComputerPage</name>
    <message>
        <source>None found. Gearcheck brings its own Python.</source>
        <translation>未找到。Gearcheck 会自己提供 Python。</translation>
    </message>
    <message>
        <source>Set up a framework</source>
        <translation>配置框架</translation>
    </message>
    <message>
        <source>Your Python environments</source>
        <translation>你的 Python 环境</translation>
    </message>
    <message>
        <source>CUDA toolkits on this computer</source>
        <translation>这台电脑上的 CUDA 工具包</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Looking at this computer</source>
        <translation>正在查看这台电脑</translation>
    </message>
    <message>
        <source>This only reads. Nothing is changed.</source>
        <translation>只是读取信息，不会做任何更改。</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>运行测试</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Gearcheck could not check this computer</source>
        <translation>Gearcheck 没能检查这台电脑</translation>
    </message>
    <message>
        <source>One thing needs a look.</source>
        <translation>有一处需要看一下。</translation>
    </message>
    <message>
        <source>Gearcheck found nothing wrong. A test can prove it.</source>
        <translation>Gearcheck 没有发现问题。测试一下就能确认。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>All files…</source>
        <translation>所有文件…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Several things need a look.</source>
        <translation>有几处需要看一下。</translation>
    </message>
    <message>
        <source>This page updates by itself.</source>
        <translation>本页会自动更新。</translation>
    </message>
    <message>
        <source>What Gearcheck installs needs no toolkit.</source>
        <translation>Gearcheck 安装的内容不需要工具包。</translation>
    </message>
    <message>
        <source>Choose an environment, or a folder that holds some</source>
        <translation>选择一个环境，或者存放环境的文件夹</translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation>撤销上次更改…</translation>
    </message>
    <message>
        <source>Test “%1”</source>
        <extracomment>A button. %1: an environment&apos;s name</extracomment>
        <translation>测试“%1”</translation>
    </message>
    <message>
        <source>Add packages…</source>
        <translation>添加软件包…</translation>
    </message>
    <message>
        <source>Earlier states…</source>
        <translation>以前的状态…</translation>
    </message>
    <message>
        <source>“%1” needs none of them</source>
        <extracomment>%1: an environment&apos;s name; “them”: the CUDA toolkits on this computer</extracomment>
        <translation>“%1”不需要其中任何一个</translation>
    </message>
    <message>
        <source>“%1” loads libraries from %2</source>
        <translation>“%1”从 %2 加载库</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ConnectionDialog</name>
    <message>
        <source>Connection test</source>
        <translation>连接测试</translation>
    </message>
    <message>
        <source>Asking each package source</source>
        <translation>正在逐个连接软件源</translation>
    </message>
    <message>
        <source>Copy for IT</source>
        <translation>复制给 IT 部门</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Every source answers</source>
        <translation>所有软件源都有响应</translation>
    </message>
    <message>
        <source>Something is in the way</source>
        <translation>连接受阻</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::DetailsDialog</name>
    <message>
        <source>Files on this computer</source>
        <translation>这台电脑上的文件</translation>
    </message>
    <message>
        <source>loads</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>passes over</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>“%2”中的 %1</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>电脑概况</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::EnvironmentGrid</name>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Your Python environments</source>
        <translation>你的 Python 环境</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>正在安装…</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::EnvironmentsDialog</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Environments that Gearcheck made</source>
        <translation>Gearcheck 创建的环境</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Gearcheck has made no environment yet.</source>
        <translation>Gearcheck 还没有创建过环境。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>正在删除 %1</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ExplainPage</name>
    <message>
        <source>This error is from this computer</source>
        <translation>这个报错来自这台电脑</translation>
    </message>
    <message>
        <source>Copy as a reply</source>
        <translation>复制为回复</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>%1 of pasted text</source>
        <translation>粘贴的文本，共 %1</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>解释报错</translation>
    </message>
    <message>
        <source>It is read on this computer, and sent nowhere.</source>
        <translation>只在这台电脑上读取，不会发送到任何地方。</translation>
    </message>
    <message>
        <source>Paste all of it here, or drop a file. The output of nvidia-smi and pip list helps.</source>
        <translation>把完整的报错粘贴到这里，或者拖入文件。附上 nvidia-smi 和 pip list 的输出会更有帮助。</translation>
    </message>
    <message>
        <source>Set it up in WSL2…</source>
        <translation>在 WSL2 中配置…</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Set up afresh…</source>
        <translation>重新配置…</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::FrameworkChooser</name>
    <message>
        <source>I build CUDA extensions</source>
        <translation>我要构建 CUDA 扩展</translation>
    </message>
    <message>
        <source>Keep pip from replacing this set later</source>
        <translation>防止 pip 以后替换这个组合</translation>
    </message>
    <message>
        <source>%1 release</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1 版本</translation>
    </message>
    <message>
        <source>The newest that runs</source>
        <translation>能运行的最新版本</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Fewer choices</source>
        <translation>收起选项</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>With torchvision, for images</source>
        <translation>包含 torchvision（用于图像）</translation>
    </message>
    <message>
        <source>Search or type packages, such as vllm, unsloth or transformers==4.46</source>
        <translation>搜索或输入包，例如 vllm、unsloth 或 transformers==4.46</translation>
    </message>
    <message>
        <source>on the CPU only</source>
        <translation>只用 CPU</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Nothing has been checked or tested yet.</source>
        <translation>还没有做过任何检查或测试。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::InstallPage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>正在取消</translation>
    </message>
    <message>
        <source>Gearcheck is putting everything back.</source>
        <translation>Gearcheck 正在全部还原。</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>正在安装 %1</translation>
    </message>
    <message>
        <source>If you cancel, everything is put back as it was.</source>
        <translation>如果取消，一切都会恢复原样。</translation>
    </message>
    <message>
        <source>The install did not finish</source>
        <translation>安装没有完成</translation>
    </message>
    <message>
        <source>The install was cancelled</source>
        <translation>安装已取消</translation>
    </message>
    <message>
        <source>What has been downloaded is kept for the next try.</source>
        <translation>已下载的内容会保留，供下次使用。</translation>
    </message>
    <message>
        <source>No environment was changed. What has been downloaded is kept for the next try.</source>
        <translation>没有更改任何环境。已下载的内容会保留，供下次使用。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::LogOnNotice</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open the comparison</source>
        <translation>查看比较结果</translation>
    </message>
    <message>
        <source>Gearcheck could not check again</source>
        <translation>Gearcheck 没能完成复查</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::MachineChooser</name>
    <message>
        <source>For a machine that I describe</source>
        <translation>用于我描述的电脑</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Driver, such as 581.57</source>
        <translation>驱动，例如 581.57</translation>
    </message>
    <message>
        <source>The same system</source>
        <translation>与本机系统相同</translation>
    </message>
    <message>
        <source>For my GPU</source>
        <translation>用于我的 GPU</translation>
    </message>
    <message>
        <source>For the CPU only</source>
        <translation>只用于 CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU, such as RTX 3060</source>
        <translation>GPU，例如 RTX 3060</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::NextSteps</name>
    <message>
        <source>Add to Jupyter</source>
        <translation>添加到 Jupyter</translation>
    </message>
    <message>
        <source>Open in VS Code</source>
        <translation>在 VS Code 中打开</translation>
    </message>
    <message>
        <source>Copy the activation command</source>
        <translation>复制激活命令</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>选择项目的文件夹</translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel “%1”.</source>
        <translation>Jupyter 现在会列出内核“%1”。</translation>
    </message>
    <message>
        <source>Add it…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Jupyter needs the package %1 in “%2”.</source>
        <translation>Jupyter 需要“%2”中有软件包 %1。</translation>
    </message>
    <message>
        <source>Copy the activation for the Command Prompt</source>
        <translation>复制命令提示符的激活命令</translation>
    </message>
    <message>
        <source>Copy the activation for PowerShell</source>
        <translation>复制 PowerShell 的激活命令</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Page</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Go back to when it worked</source>
        <translation>回到正常时的状态</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::PasteBox</name>
    <message>
        <source>The error&apos;s text</source>
        <translation>报错内容</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::PlanView</name>
    <message>
        <source>In an environment of its own.</source>
        <translation>放在单独的环境中。</translation>
    </message>
    <message>
        <source>Choose this</source>
        <translation>选这个</translation>
    </message>
    <message>
        <source>Why this set</source>
        <translation>为什么选这个组合</translation>
    </message>
    <message>
        <source>Python %1. Requirements: %2</source>
        <translation>Python %1。依赖：%2</translation>
    </message>
    <message>
        <source>From conda-forge: %1</source>
        <translation>来自 conda-forge：%1</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The project asks for</source>
        <translation>项目的要求</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The project&apos;s lines</source>
        <translation>项目中的各行</translation>
    </message>
    <message>
        <source>Recommended. On Windows, Next takes this route and guides you.</source>
        <translation>推荐。在 Windows 上，点“下一步”就会采用这个方案，并一步步引导你。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ProgressPanel</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>显示详情</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>隐藏详情</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ProjectOptionsView</name>
    <message>
        <source>I trust it: use its package sources, and build, install and import its code</source>
        <translation>我信任它：使用它的软件源，并构建、安装和导入它的代码</translation>
    </message>
    <message>
        <source>Take packages as they were on</source>
        <translation>使用这一天的软件包版本：</translation>
    </message>
    <message>
        <source>Optional groups…</source>
        <translation>可选组…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The project&apos;s date</source>
        <translation>项目的日期</translation>
    </message>
    <message>
        <source>The project in %1</source>
        <translation>位于 %1 的项目</translation>
    </message>
    <message>
        <source>The project chooses its own packages. Tick or type below only what it lacks.</source>
        <translation>项目会自行选择软件包。只需在下方勾选或输入它缺少的内容。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::RecheckPage</name>
    <message>
        <source>Look for a driver change each time I log on</source>
        <translation>每次登录时查看驱动有没有变化</translation>
    </message>
    <message>
        <source>Open the dashboard</source>
        <translation>打开概览</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>正在复查</translation>
    </message>
    <message>
        <source>Gearcheck could not check again</source>
        <translation>Gearcheck 没能完成复查</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>有哪些变化</translation>
    </message>
    <message>
        <source>Newly possible</source>
        <translation>现在新增的可选项</translation>
    </message>
    <message>
        <source>Close Gearcheck</source>
        <translation>关闭 Gearcheck</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>The GPU is tested, and then each environment that you have installed into or tested.</source>
        <translation>先测试 GPU，再测试你曾在其中安装过软件包或测试过的每个环境。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ReviewPage</name>
    <message>
        <source>Package</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>No environment has been changed.</source>
        <translation>没有更改任何环境。</translation>
    </message>
    <message>
        <source>Working out what to download</source>
        <translation>正在确定要下载的内容</translation>
    </message>
    <message>
        <source>Gearcheck could not prepare the install</source>
        <translation>Gearcheck 没能做好安装准备</translation>
    </message>
    <message>
        <source>Ready to install %1</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>可以安装 %1 了</translation>
    </message>
    <message>
        <source>No environment has been changed yet.</source>
        <translation>还没有更改任何环境。</translation>
    </message>
    <message>
        <source>each checked against its checksum</source>
        <translation>每个都会核对校验和</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载量</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无需下载</translation>
    </message>
    <message>
        <source>kept, so it is fetched only once</source>
        <translation>会保留，只需下载一次</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>磁盘空间</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1: a size</extracomment>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>not all have a checksum</source>
        <translation>有些没有校验和</translation>
    </message>
    <message>
        <source>From the bundle</source>
        <translation>来自离线包</translation>
    </message>
    <message>
        <source>with no network</source>
        <translation>不需要联网</translation>
    </message>
    <message>
        <source>Let the build code of %1 run?</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>允许运行 %1 的构建代码吗？</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>允许运行</translation>
    </message>
    <message>
        <source>A package that has no wheel is built from its source, even to list what it needs. That runs its authors&apos; code on this computer, with your rights.</source>
        <translation>没有 wheel 的软件包要从源码构建，哪怕只是为了列出它的依赖。这会以你的权限在这台电脑上运行其作者的代码。</translation>
    </message>
    <message>
        <source>estimated, with the cache</source>
        <translation>估算值，含缓存</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>镜像源</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index</source>
        <translation>PyTorch 官方索引</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Load now</source>
        <translation>立即加载</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>版本目录</translation>
    </message>
    <message>
        <source>The catalog of %1 is in use from the next start.</source>
        <translation>下次启动起将使用 %1 的版本目录。</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Left empty, these follow your pip, uv and conda settings.</source>
        <translation>留空则沿用你的 pip、uv 和 conda 设置。</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password, kept only until Gearcheck closes</source>
        <translation>密码，只保留到 Gearcheck 关闭</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>移动…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Choose a folder for the downloads</source>
        <translation>选择存放下载文件的文件夹</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>下载的文件</translation>
    </message>
    <message>
        <source>Wheels of compiled packages</source>
        <translation>已编译软件包的 wheel</translation>
    </message>
    <message>
        <source>Mirror of PyPI</source>
        <translation>PyPI 镜像源</translation>
    </message>
    <message>
        <source>Leave it empty to use the system&apos;s proxy.</source>
        <translation>留空则使用系统代理。</translation>
    </message>
    <message>
        <source>host:port or URL</source>
        <translation>host:port 或 URL</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s catalog of releases and GPUs is dated %1.</source>
        <translation>Gearcheck 的版本和 GPU 目录截至 %1。</translation>
    </message>
    <message>
        <source>URL or file of a newer catalog</source>
        <translation>新版本目录的 URL 或文件</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StartPage</name>
    <message>
        <source>Gearcheck changes nothing until you have seen what it will do.</source>
        <translation>在你看过要做什么之前，Gearcheck 不会做任何更改。</translation>
    </message>
    <message>
        <source>Set up a framework</source>
        <translation>配置框架</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>开始配置</translation>
    </message>
    <message>
        <source>Check what is here</source>
        <translation>检查现有配置</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Look at someone else&apos;s computer, or a sample…</source>
        <translation>查看别人的电脑或示例…</translation>
    </message>
    <message>
        <source>Open a snapshot…</source>
        <translation>打开快照…</translation>
    </message>
    <message>
        <source>Open a snapshot</source>
        <translation>打开快照</translation>
    </message>
    <message>
        <source>Snapshots (*.json);;All files (*)</source>
        <translation>快照 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>Install a bundle…</source>
        <translation>安装离线包…</translation>
    </message>
    <message>
        <source>Choose the bundle&apos;s folder</source>
        <translation>选择离线包的文件夹</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>解释报错</translation>
    </message>
    <message>
        <source>Paste the wall of text, and get its cause and the fix.</source>
        <translation>把一大段报错粘贴进来，就能得到原因和解决办法。</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Check again after an update</source>
        <translation>更新之后复查</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>复查</translation>
    </message>
    <message>
        <source>Go on with Linux inside Windows</source>
        <translation>继续配置 Windows 里的 Linux</translation>
    </message>
    <message>
        <source>Gearcheck has kept your choices.</source>
        <translation>Gearcheck 保留了你的选择。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The project&apos;s git URL, folder or zip</source>
        <translation>项目的 git URL、文件夹或 zip</translation>
    </message>
    <message>
        <source>Paste its git URL, or drop its folder or zip here</source>
        <translation>粘贴 git URL，或把文件夹或 zip 拖到这里</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Set up a project</source>
        <translation>配置项目</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>选择项目的文件夹</translation>
    </message>
    <message>
        <source>Get your GPU working</source>
        <translation>让你的 GPU 跑起来</translation>
    </message>
    <message>
        <source>Find the PyTorch, JAX, TensorFlow, CuPy or ONNX Runtime that fits your GPU, install it, and prove that it works. You need no Python, conda or CUDA toolkit.</source>
        <translation>找到适合你 GPU 的 PyTorch、JAX、TensorFlow、CuPy 或 ONNX Runtime，装好它，并验证它确实能用。不需要事先安装 Python、conda 或 CUDA 工具包。</translation>
    </message>
    <message>
        <source>See your GPU, driver and Python environments, learn what does not fit, and test them.</source>
        <translation>查看你的 GPU、驱动和 Python 环境，了解哪里不匹配，并测试它们。</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>读取</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StatesDialog</name>
    <message>
        <source>Go back to this state…</source>
        <translation>回到这个状态…</translation>
    </message>
    <message>
        <source>Earlier states of “%1”</source>
        <translation>“%1”以前的状态</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>There are none yet. Each passed test saves one.</source>
        <translation>目前还没有。每次通过测试都会保存一个。</translation>
    </message>
    <message>
        <source>To get there, first undo the later changes, one at a time.</source>
        <translation>要回到那里，请先逐个撤销之后的更改。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StatusIcon</name>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>Current step</source>
        <translation>当前步骤</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>未完成</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StepRail</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>What to install</source>
        <translation>安装内容</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>解释报错</translation>
    </message>
    <message>
        <source>Linux in Windows</source>
        <translation>Windows 里的 Linux</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>复查</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::TelemetryCard</name>
    <message>
        <source>Memory in use over the last minute</source>
        <translation>最近一分钟的显存占用</translation>
    </message>
    <message>
        <source>Only for this computer</source>
        <translation>仅适用于这台电脑</translation>
    </message>
    <message>
        <source>Asking the driver</source>
        <translation>正在询问驱动</translation>
    </message>
    <message>
        <source>The driver gives no readings</source>
        <translation>驱动没有提供读数</translation>
    </message>
    <message>
        <source>%1% load</source>
        <extracomment>%1%: how busy the GPU is, as a percentage</extracomment>
        <translation>负载 %1%</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 of %2 GB</source>
        <extracomment>GPU memory: %1 is in use, %2 is the total</extracomment>
        <translation>%1 / %2 GB</translation>
    </message>
    <message>
        <source>GPU in use, last minute</source>
        <translation>最近一分钟的 GPU 使用情况</translation>
    </message>
    <message>
        <source>No GPU to ask</source>
        <translation>没有可询问的 GPU</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::TestPage</name>
    <message>
        <source>Open a terminal here</source>
        <translation>在这里打开终端</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>重新测试</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>正在测试</translation>
    </message>
    <message>
        <source>The first start of a framework can take a minute.</source>
        <translation>框架第一次启动可能需要一分钟左右。</translation>
    </message>
    <message>
        <source>Gearcheck could not run the test</source>
        <translation>Gearcheck 没能运行测试</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation>撤销上次更改…</translation>
    </message>
    <message>
        <source>Show the libraries that were loaded</source>
        <translation>显示已加载的库</translation>
    </message>
    <message>
        <source>Hide the libraries</source>
        <translation>隐藏已加载的库</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Review that change</source>
        <translation>查看这项改动</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>To start it, click “Open a terminal here” and enter:</source>
        <translation>要启动它，请点击“在这里打开终端”并输入：</translation>
    </message>
    <message>
        <source>Close Gearcheck</source>
        <translation>关闭 Gearcheck</translation>
    </message>
    <message>
        <source>Every result was compared with a reference computed on the CPU.</source>
        <translation>每个结果都与 CPU 算出的参考结果比较过。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WhatPage</name>
    <message>
        <source>Describe the machine</source>
        <translation>描述那台电脑</translation>
    </message>
    <message>
        <source>Nothing is downloaded yet.</source>
        <translation>现在还不会下载任何东西。</translation>
    </message>
    <message>
        <source>This set is for another system. Run Gearcheck there to install it.</source>
        <translation>这个组合适用于另一种系统。请在那里运行 Gearcheck 来安装。</translation>
    </message>
    <message>
        <source>Take the packages from a project, or drop its folder here…</source>
        <translation>从项目读取软件包，或把项目文件夹拖到这里…</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>选择项目的文件夹</translation>
    </message>
    <message>
        <source>Copy as…</source>
        <translation>复制为…</translation>
    </message>
    <message>
        <source>Commands for sh</source>
        <translation>sh 命令</translation>
    </message>
    <message>
        <source>Commands for cmd</source>
        <translation>cmd 命令</translation>
    </message>
    <message>
        <source>Commands for PowerShell</source>
        <translation>PowerShell 命令</translation>
    </message>
    <message>
        <source>What should be installed?</source>
        <translation>要安装什么？</translation>
    </message>
    <message>
        <source>No set runs here as asked</source>
        <translation>没有符合要求又能在这里运行的组合</translation>
    </message>
    <message>
        <source>The smallest change that helps is below.</source>
        <translation>下面是能解决问题的最小改动。</translation>
    </message>
    <message>
        <source>Choose a framework, type a package, or pick a project.</source>
        <translation>请选择框架、输入包名或选择项目。</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>正在读取项目</translation>
    </message>
    <message>
        <source>None of its code runs.</source>
        <translation>不会运行它的任何代码。</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>What should be added to %1?</source>
        <translation>要向 %1 添加什么？</translation>
    </message>
    <message>
        <source>Type its packages below. They go into its own Python, and the change can be undone.</source>
        <translation>请在下面输入要添加的软件包。它们会装进它自带的 Python，这次更改可以撤销。</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>You can install the build for the CPU, or a set for a machine that you describe.</source>
        <translation>你可以安装 CPU 版，或者为你描述的电脑安装一个组合。</translation>
    </message>
    <message>
        <source>Name its GPU. Without a driver version, Gearcheck assumes a current one.</source>
        <translation>请填写它的 GPU。不填驱动版本时，Gearcheck 会假定驱动是较新的。</translation>
    </message>
    <message>
        <source>%1 needs a repair</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 需要修复</translation>
    </message>
    <message>
        <source>Gearcheck can fix it below, or add packages. Either change can be undone.</source>
        <translation>Gearcheck 可以在下方修复它，或者添加软件包。两种更改都可以撤销。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WherePage</name>
    <message>
        <source>A new venv</source>
        <translation>新建 venv</translation>
    </message>
    <message>
        <source>A new conda environment</source>
        <translation>新建 conda 环境</translation>
    </message>
    <message>
        <source>An environment that I already have</source>
        <translation>我已有的环境</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Python version</source>
        <translation>Python 版本</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Where should it go?</source>
        <translation>要装到哪里？</translation>
    </message>
    <message>
        <source>An environment is a folder with its own Python and packages, so it disturbs nothing else.</source>
        <translation>环境就是一个文件夹，里面有它自己的 Python 和软件包，所以不会影响别的东西。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>The usual choice. Gearcheck supplies its Python.</source>
        <translation>一般选这个。Gearcheck 会为它提供 Python。</translation>
    </message>
    <message>
        <source>Choose this if you work with conda. Gearcheck does not need conda to make it.</source>
        <translation>如果你平时用 conda，就选这个。Gearcheck 创建它时不需要 conda。</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Where in %1 should it go?</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>要装到 %1 的哪里？</translation>
    </message>
    <message>
        <source>A venv, a conda environment or an application&apos;s own Python. You will see every change first.</source>
        <translation>venv、conda 环境或应用程序自带的 Python。每项更改都会先让你过目。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Wizard</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>The driver has changed.
Check again</source>
        <translation>驱动有变化。
复查一下</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>环境</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WorkPage</name>
    <message>
        <source>Use that build</source>
        <translation>用那个构建版</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Reports (*.html *.md)</source>
        <translation>报告 (*.html *.md)</translation>
    </message>
    <message>
        <source>Proxy settings…</source>
        <translation>代理设置…</translation>
    </message>
    <message>
        <source>Use Python %1</source>
        <translation>使用 Python %1</translation>
    </message>
    <message>
        <source>Use the project&apos;s indexes</source>
        <translation>使用项目的索引</translation>
    </message>
    <message>
        <source>Install %1 all the same</source>
        <translation>仍然安装 %1</translation>
    </message>
    <message>
        <source>Trust the wheels from %1</source>
        <translation>信任来自 %1 的 wheel</translation>
    </message>
    <message>
        <source>Add nvcc</source>
        <translation>添加 nvcc</translation>
    </message>
    <message>
        <source>Use WSL2</source>
        <translation>使用 WSL2</translation>
    </message>
    <message>
        <source>Install the Build Tools…</source>
        <translation>安装 Build Tools…</translation>
    </message>
    <message>
        <source>winget did not start.</source>
        <translation>winget 未能启动。</translation>
    </message>
    <message>
        <source>Get the Build Tools from %1, and choose “Desktop development with C++”.</source>
        <translation>请从 %1 获取 Build Tools，并选择“使用 C++ 的桌面开发”。</translation>
    </message>
    <message>
        <source>Take today&apos;s releases</source>
        <translation>使用今天的版本</translation>
    </message>
    <message>
        <source>Build from source</source>
        <translation>从源码构建</translation>
    </message>
    <message>
        <source>PyPI or its mirror has %1, which runs here. You can review that instead.</source>
        <translation>PyPI 或其镜像源上有 %1，可以在这里运行。你可以改为查看并确认它。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WslPage</name>
    <message>
        <source>The Linux to use</source>
        <translation>要使用的 Linux</translation>
    </message>
    <message>
        <source>Set up Linux inside Windows</source>
        <translation>在 Windows 里配置 Linux</translation>
    </message>
    <message>
        <source>After the restart Gearcheck opens here again, with your choices.</source>
        <translation>重启后 Gearcheck 会回到这一页，并保留你的选择。</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>需要你操作</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查看</translation>
    </message>
    <message>
        <source>Run it in a terminal</source>
        <translation>在终端里运行</translation>
    </message>
    <message>
        <source>Go on without the GPU</source>
        <translation>不用 GPU，继续</translation>
    </message>
    <message>
        <source>Look for the GPU</source>
        <translation>查找 GPU</translation>
    </message>
    <message>
        <source>Linux sees your GPU</source>
        <translation>Linux 能看到你的 GPU</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>There is no display to open a window on. gearcheck-cli does the same in a terminal.</source>
        <translation>没有可用来打开窗口的图形界面。gearcheck-cli 可以在终端里完成同样的事。</translation>
    </message>
    <message>
        <source>Test again if the driver has changed; otherwise end at once.</source>
        <translation>如果驱动有变化就重新测试，否则立即退出。</translation>
    </message>
    <message>
        <source>Go on setting up WSL2.</source>
        <translation>继续配置 WSL2。</translation>
    </message>
</context>
</TS>
