#include "core/findings/Messages.h"

namespace gearcheck {

const bool adviceMessages = registerMessages({
    {"advice-run", QT_TRANSLATE_NOOP("Messages", "Close the program, and run the commands.")},
    //: %1: a list of packages; %2: a CUDA version
    {"advice-installs", QT_TRANSLATE_NOOP("Messages", "The commands install %1 for CUDA %2.")},
    {"advice-gpu-assumed", QT_TRANSLATE_NOOP("Messages", "The log does not name the GPU, so a recent one is assumed. "
                                                         "For a GTX, add the output of nvidia-smi to the log first.")},
    {"advice-needs-driver", QT_TRANSLATE_NOOP("Messages", "That build needs NVIDIA driver %1 or later.")},
    {"advice-python-unknown", QT_TRANSLATE_NOOP("Messages", "The log does not show which Python ran. Use the terminal "
                                                            "and the environment in which you start the program.")},
    //: %1: an application
    {"advice-own-python", QT_TRANSLATE_NOOP("Messages", "%1 has its own Python, which a plain “pip” does not reach.")},
    //: %1: an application
    {"advice-in-its-folder", QT_TRANSLATE_NOOP("Messages", "%1 has its own Python. Run the commands in its folder.")},
    {"advice-in-cmd", QT_TRANSLATE_NOOP("Messages", "The commands are for the Command Prompt.")},
    {"advice-in-powershell", QT_TRANSLATE_NOOP("Messages", "The commands are for PowerShell.")},
    {"advice-same-window", QT_TRANSLATE_NOOP("Messages", "Then go on in the same terminal window. To keep the setting, "
                                                         "put that line into the script that starts the program.")},
    //: %1: an application; %2: a command-line option
    {"advice-switch", QT_TRANSLATE_NOOP("Messages", "You can also start %1 with %2.")},
    //: %1: an application; %2: a command-line option
    {"advice-cpu-switch", QT_TRANSLATE_NOOP("Messages", "To run on the CPU, start %1 with %2.")},
    {"advice-options-file", QT_TRANSLATE_NOOP("Messages", "The program's start options are in the file %1.")},
    //: %1: an application; %2: a list of packages; %3: a command-line option
    {"advice-launcher-option",
     QT_TRANSLATE_NOOP("Messages",
                       "%1 reinstalls its own version of %2 at each start. To stop that, start it with %3.")},
    //: %1: an application; %2: a list of packages; %3: a file
    {"advice-launcher-file",
     QT_TRANSLATE_NOOP(
         "Messages",
         "%1 reinstalls its own version of %2 at each start. To stop that, change the version in the file %3 too.")},
    {"advice-ask", QT_TRANSLATE_NOOP("Messages", "For the exact fix, run the command and add its output to the log.")},
    {"advice-as-above", QT_TRANSLATE_NOOP("Messages", "The commands above apply to this too.")},
    //: %1: a requirement, such as numpy<2
    {"advice-bound", QT_TRANSLATE_NOOP("Messages", "Close the program, and install %1.")},
    //: %1: a package
    {"advice-caller",
     QT_TRANSLATE_NOOP("Messages", "The failing code is in %1, so another release of %1 may work too.")},
    //: %1: a package
    {"advice-upgrade-caller",
     QT_TRANSLATE_NOOP("Messages", "The error comes from %1, which does not fit a package that it uses. Upgrade %1.")},
    {"advice-add-on", QT_TRANSLATE_NOOP("Messages", "The error comes from %1, not from the framework. That package "
                                                    "needs a build made for this PyTorch and this GPU.")},
    {"advice-remove-add-on",
     QT_TRANSLATE_NOOP("Messages",
                       "The error comes from %1, not from PyTorch. Programs run without it, so uninstall it.")},
    //: %1: a package
    {"advice-other-cuda",
     QT_TRANSLATE_NOOP("Messages", "%1 was built for CUDA %2, and PyTorch was not. Both need the same CUDA.")},
    {"advice-library-wheel",
     QT_TRANSLATE_NOOP("Messages", "Install NVIDIA's wheel with this library, and put its folder on the library path. "
                                   "Do not rename libraries or download single DLLs.")},
    {"advice-library-in-torch", QT_TRANSLATE_NOOP("Messages", "PyTorch has this library. Put its folder on the PATH.")},
    {"advice-preload",
     QT_TRANSLATE_NOOP("Messages",
                       "The program must call onnxruntime.preload_dlls() or import torch before it loads a model.")},
    {"advice-toolkit",
     QT_TRANSLATE_NOOP("Messages", "nvcc is CUDA %1, and PyTorch was built with CUDA %2. Install the CUDA %2 toolkit "
                                   "and point CUDA_HOME at it, or change PyTorch to CUDA %1.")},
    {"advice-no-isolation",
     QT_TRANSLATE_NOOP("Messages",
                       "Then repeat your install with --no-build-isolation, so that the build finds these packages.")},
    {"advice-weights-only",
     QT_TRANSLATE_NOOP("Messages", "From PyTorch 2.6 on, torch.load() refuses files that can run code (weights_only). "
                                   "Turn that check off only for a model that you trust, or update the program.")},
    {"advice-python-headers",
     QT_TRANSLATE_NOOP("Messages",
                       "An embedded Python lacks the folders include and libs, which compilers need. Copy them into it "
                       "from a full Python of the same version. They are not the folder Lib.")},
    {"advice-triton-windows",
     QT_TRANSLATE_NOOP("Messages",
                       "Triton's own package is for Linux. On Windows, use the triton-windows that matches PyTorch.")},
    {"advice-reload-uvm", QT_TRANSLATE_NOOP("Messages", "This is usual after sleep. Stop the programs that use the GPU "
                                                        "and reload the module nvidia_uvm, or restart the computer.")},
    //: %1: a GPU's name
    {"advice-amd",
     QT_TRANSLATE_NOOP("Messages", "%1 is an AMD GPU, so CUDA and NVIDIA's driver do not work with it. Most Radeon RX "
                                   "6000 and later run PyTorch's ROCm build: see https://rocm.docs.amd.com.")},
    //: %1: a GPU's name
    {"advice-arc", QT_TRANSLATE_NOOP("Messages", "%1 is an Intel GPU, so CUDA and NVIDIA's driver do not work with it. "
                                                 "It runs PyTorch's XPU build, in programs that support “xpu”.")},
    //: %1: a GPU's name
    {"advice-intel", QT_TRANSLATE_NOOP("Messages", "%1 is Intel's integrated graphics, so CUDA and NVIDIA's driver do "
                                                   "not work with it. Run the program on the CPU.")},
    {"advice-hidden-nvidia",
     QT_TRANSLATE_NOOP("Messages", "If this laptop also has an NVIDIA GPU, turn off its eco or integrated-only mode.")},
    {"advice-gfx-override",
     QT_TRANSLATE_NOOP("Messages", "This ROCm build has no code for this Radeon, but the code for a related chip "
                                   "usually runs on it. Do not install NVIDIA's driver or CUDA.")},
    {"advice-index-lacks-python",
     QT_TRANSLATE_NOOP(
         "Messages",
         "That package index has no PyTorch for this Python. Use the index of a later CUDA version, or Python 3.12.")},
    {"advice-import-torch-first",
     QT_TRANSLATE_NOOP(
         "Messages", "If that does not help, import torch before PyQt and other packages, or go back to PyTorch 2.8.")},
    {"advice-triton-cache",
     QT_TRANSLATE_NOOP(
         "Messages",
         "Then delete Triton's caches: .triton/cache in your home folder, and torchinductor in the temporary folder.")},
    {"advice-operators", QT_TRANSLATE_NOOP("Messages", "The project's own CUDA operators were not compiled. Install it "
                                                       "again, with --no-build-isolation, once CUDA_HOME is set.")},
    {"advice-mac",
     QT_TRANSLATE_NOOP(
         "Messages",
         "A Mac has no CUDA. Choose the device “mps” or “cpu” in the program, and leave out packages that need CUDA.")},
    //: %1: a URL
    {"advice-amd-windows",
     QT_TRANSLATE_NOOP("Messages",
                       "On Windows, take PyTorch from AMD's own index, or the program's AMD download: see %1.")},
    {"advice-gfx-families",
     QT_TRANSLATE_NOOP("Messages",
                       "Set HSA_OVERRIDE_GFX_VERSION to 10.3.0 for a Radeon RX 6000, or to 11.0.0 for an RX 7000.")},
    {"advice-vendor-index",
     QT_TRANSLATE_NOOP(
         "Messages",
         "Take the package from the same ROCm or XPU index as before, since PyPI's build is not for this GPU.")},
    {"advice-debian", QT_TRANSLATE_NOOP("Messages", "The command is for Debian and Ubuntu.")},
    {"advice-as-administrator", QT_TRANSLATE_NOOP("Messages", "Run the command as administrator.")},
    //: %1: a package; %2: a URL
    {"advice-wheels-at",
     QT_TRANSLATE_NOOP("Messages",
                       "Ready-made wheels of %1 are at %2. Take the one built for this Python, PyTorch and CUDA.")},
    //: %1: a package
    {"advice-or-sdpa",
     QT_TRANSLATE_NOOP("Messages", "Most programs also run without %1, if you choose the attention “sdpa”.")},
    {"advice-or-uninstall", QT_TRANSLATE_NOOP("Messages", "Or uninstall %1, if you do not need it.")},
    {"advice-other-attention",
     QT_TRANSLATE_NOOP(
         "Messages",
         "This attention needs an Ampere GPU (RTX 30) or later. Turn it off, or choose “sdpa” or “eager”.")},
    {"advice-triton-pairs",
     QT_TRANSLATE_NOOP("Messages",
                       "Triton must match PyTorch: 3.2 goes with PyTorch 2.6, 3.3 with 2.7, 3.4 with 2.8, and so on.")},
    {"advice-triton-gpu",
     QT_TRANSLATE_NOOP("Messages", "These Triton kernels need a newer GPU, usually Ampere (RTX 30) or later. Turn off "
                                   "torch.compile or the program's own kernels.")},
    {"advice-fp8",
     QT_TRANSLATE_NOOP(
         "Messages",
         "Before the RTX 40 series, Triton cannot compile fp8_e4m3fn. Choose fp8_e5m2, or turn off torch.compile.")},
    //: %1, %2: data types, such as float16
    {"advice-data-type",
     QT_TRANSLATE_NOOP("Messages",
                       "This GPU or build cannot compute with %1. Choose %2 as the program's dtype or compute type.")},
    {"advice-cuda-malloc",
     QT_TRANSLATE_NOOP("Messages", "The GPU or its driver lacks a CUDA feature, usually cudaMallocAsync or "
                                   "expandable_segments. Turn that off, or update the driver.")},
    {"advice-nans",
     QT_TRANSLATE_NOOP(
         "Messages",
         "Half precision fails with this GPU or model. If the error names the VAE, start with --no-half-vae.")},
    {"advice-ctranslate",
     QT_TRANSLATE_NOOP("Messages", "For faster-whisper and WhisperX: ctranslate2 needs cuDNN 8 up to 4.4.0 and cuDNN 9 "
                                   "from 4.5, and PyTorch brings cuDNN 9 from 2.4 on.")},
    //: %1: a folder
    {"advice-library-folder",
     QT_TRANSLATE_NOOP(
         "Messages", "The library's folder is %1 in site-packages. Add it to LD_LIBRARY_PATH, or on Windows to PATH.")},
    {"advice-ffmpeg",
     QT_TRANSLATE_NOOP("Messages", "torchcodec needs FFmpeg's shared libraries (on Windows a “shared” build on the "
                                   "PATH), and must match PyTorch. PyTorch and torchaudio 2.8 work without it.")},
    {"advice-functional-tensor",
     QT_TRANSLATE_NOOP("Messages",
                       "torchvision 0.17 removed functional_tensor. In the file that imports it (in basicsr, "
                       "degradations.py), you can write torchvision.transforms.functional instead.")},
    {"advice-numpy-alias",
     QT_TRANSLATE_NOOP(
         "Messages",
         "In code that you can change, write float, int, bool or object in place of np.float and the like.")},
    {"advice-keras", QT_TRANSLATE_NOOP("Messages", "The program was written for Keras 2, and TensorFlow brings Keras 3 "
                                                   "from 2.16 on. Install the tf-keras of TensorFlow's version.")},
    {"advice-upgrade", QT_TRANSLATE_NOOP("Messages", "Close the program, and upgrade %1.")},
    {"advice-upgrade-both", QT_TRANSLATE_NOOP("Messages", "%1 and %2 do not fit each other. Upgrade both together.")},
    {"advice-or-requirements",
     QT_TRANSLATE_NOOP("Messages", "If the project's requirements name a version of %1, install that one instead.")},
    {"advice-reinstall", QT_TRANSLATE_NOOP("Messages", "Close the program, and reinstall %1.")},
    {"advice-repeat", QT_TRANSLATE_NOOP("Messages", "Then repeat your install.")},
    //: %1: a command-line option
    {"advice-add-option", QT_TRANSLATE_NOOP("Messages", "Repeat your command with %1.")},
    //: %1: a package
    {"advice-use-name",
     QT_TRANSLATE_NOOP("Messages", "Install %1 instead, and change the name in the requirements too.")},
    {"advice-use-python",
     QT_TRANSLATE_NOOP("Messages",
                       "Use a 64-bit Python %1: make a new environment with it, and install the program there.")},
    //: %1: an application
    {"advice-app-python",
     QT_TRANSLATE_NOOP("Messages", "%1 needs Python 3.10. Install it, set PYTHON to it in the start script, and rename "
                                   "the folder venv so that a new one is made.")},
    {"advice-usual-python",
     QT_TRANSLATE_NOOP("Messages",
                       "Python 3.10 to 3.12 suit most projects. The command shows which version you have.")},
    {"advice-wheel-tag",
     QT_TRANSLATE_NOOP("Messages", "The wheel's name must match this Python and system: cp311 is for Python 3.11, "
                                   "win_amd64 for Windows. The command shows the version.")},
    {"advice-activate",
     QT_TRANSLATE_NOOP("Messages", "Then activate the new environment with “source .venv/bin/activate”.")},
    {"advice-other-launcher",
     QT_TRANSLATE_NOOP("Messages", "The launcher, such as torchrun, belongs to another Python. Put the environment's "
                                   "bin folder first on the PATH, or use “python -m torch.distributed.run”.")},
    {"advice-libuv",
     QT_TRANSLATE_NOOP("Messages", "PyTorch for Windows lacks libuv. Set USE_LIBUV=0. If that is not enough, start the "
                                   "script with python instead of torchrun, or use WSL2.")},
    {"advice-gloo",
     QT_TRANSLATE_NOOP(
         "Messages",
         "NCCL is for Linux only. Choose the backend “gloo”, run on one GPU without torchrun, or use WSL2.")},
    {"advice-old-tensorflow",
     QT_TRANSLATE_NOOP("Messages", "The last release that uses the GPU on Windows without WSL2 is tensorflow 2.10, "
                                   "with Python 3.10, CUDA 11.2 and cuDNN 8.1.")},
    {"advice-build-tools",
     QT_TRANSLATE_NOOP("Messages", "Install Microsoft's C++ Build Tools. Then work in the “x64 Native Tools Command "
                                   "Prompt”, which puts cl.exe on the PATH.")},
    {"advice-older-msvc",
     QT_TRANSLATE_NOOP("Messages", "Visual Studio 2022 from 17.10 on needs CUDA 12.4 or later. For an earlier CUDA, "
                                   "install the 2019 Build Tools (MSVC v142), and work in their x64 prompt.")},
    {"advice-toolset",
     QT_TRANSLATE_NOOP(
         "Messages",
         "Visual Studio lacks CUDA's integration. Copy the files in the CUDA toolkit's folder "
         "extras/visual_studio_integration/MSBuildExtensions into Visual Studio's folder BuildCustomizations.")},
    {"advice-get-toolkit",
     QT_TRANSLATE_NOOP("Messages", "Install the CUDA toolkit of PyTorch's CUDA version from "
                                   "https://developer.nvidia.com/cuda-toolkit-archive, and point CUDA_HOME at it.")},
    {"advice-toolkit-for-gpu",
     QT_TRANSLATE_NOOP("Messages", "This nvcc is older than the GPU. The RTX 40 series needs CUDA 11.8 or later, and "
                                   "the RTX 50 series 12.8. Install such a toolkit, and point CUDA_HOME at it.")},
    {"advice-link-path",
     QT_TRANSLATE_NOOP("Messages", "Install the CUDA toolkit's development libraries (cudart, cublas, curand), and add "
                                   "their folder to LIBRARY_PATH. For -lcuda, add the toolkit's “stubs” folder.")},
    {"advice-libdevice",
     QT_TRANSLATE_NOOP("Messages", "Install cuda-nvcc or the CUDA toolkit, and set XLA_FLAGS=--xla_gpu_cuda_data_dir= "
                                   "to the folder that holds nvvm/libdevice.")},
    {"advice-fewer-jobs",
     QT_TRANSLATE_NOOP("Messages",
                       "The compilers used up the memory. Build with fewer jobs, or take a ready-made wheel.")},
    {"advice-page-file",
     QT_TRANSLATE_NOOP("Messages", "Enlarge Windows' page file (virtual memory) on a disk with free space. Use fewer "
                                   "workers (num_workers=0), and close other programs.")},
    {"advice-shm",
     QT_TRANSLATE_NOOP(
         "Messages",
         "Start the container with --ipc=host or a larger --shm-size, or use fewer workers (num_workers=0).")},
    {"advice-vllm-cache", QT_TRANSLATE_NOOP("Messages", "The KV cache does not fit. Lower --max-model-len, raise "
                                                        "--gpu-memory-utilization, or take a quantized model.")},
    {"advice-vllm-share",
     QT_TRANSLATE_NOOP("Messages", "Close other programs that use the GPU, or lower --gpu-memory-utilization.")},
    {"advice-gpu-layers",
     QT_TRANSLATE_NOOP(
         "Messages",
         "Put fewer layers on the GPU (n_gpu_layers, num_gpu), shorten the context, or take a smaller quantization.")},
    {"advice-pass-gpu",
     QT_TRANSLATE_NOOP("Messages", "A container or job must be given the GPU: --gpus all for Docker, --nv for "
                                   "Apptainer and Singularity, --gres=gpu:1 for Slurm.")},
    {"advice-mirror", QT_TRANSLATE_NOOP("Messages", "The index or mirror refuses the download. Choose PyPI itself or "
                                                    "another mirror, in the program's settings or with --index-url.")},
    {"advice-certificate-file",
     QT_TRANSLATE_NOOP("Messages",
                       "Set PIP_CERT, SSL_CERT_FILE and REQUESTS_CA_BUNDLE to the path of the certificate's file.")},
    {"advice-model-file", QT_TRANSLATE_NOOP("Messages", "The model's file is incomplete, or is a web page or Git LFS "
                                                        "pointer. Download it again, and compare its size.")},
    {"advice-repository-moved",
     QT_TRANSLATE_NOOP("Messages", "A repository that Automatic1111 downloads is gone. Use the copy that "
                                   "Automatic1111's maintainer keeps, or switch to Automatic1111's dev branch.")},
    //: %1: a package
    {"advice-companion",
     QT_TRANSLATE_NOOP("Messages", "Install the %1 that belongs to this PyTorch, from the same index.")},
    {"advice-rebuild-for-gpu",
     QT_TRANSLATE_NOOP(
         "Messages",
         "The failing kernel is an extension's, not PyTorch's. Rebuild that extension with TORCH_CUDA_ARCH_LIST set to "
         "the GPU's compute capability, and with --no-build-isolation and --no-cache-dir.")},
    {"advice-which-lacks-code",
     QT_TRANSLATE_NOOP("Messages",
                       "If the list that the command prints lacks compute capability %1, install a PyTorch build that "
                       "has it. Otherwise rebuild the program's extension with TORCH_CUDA_ARCH_LIST=%1.")},
    {"advice-directml",
     QT_TRANSLATE_NOOP("Messages", "DirectML is a slower alternative, and needs the package torch-directml.")},
    {"advice-other-vendor",
     QT_TRANSLATE_NOOP("Messages", "An AMD or Intel GPU needs a ROCm, XPU or DirectML build instead.")},
    {"advice-update-program",
     QT_TRANSLATE_NOOP("Messages", "Update the program or its plug-in, and install its requirements.txt again.")},
    {"advice-other-release", QT_TRANSLATE_NOOP("Messages", "The program expects another release of %1. Upgrade %1 for "
                                                           "a recent program, and downgrade %1 for an old one.")},
    {"advice-or-downgrade", QT_TRANSLATE_NOOP("Messages", "If that does not help, downgrade %1.")},
    {"advice-more-missing",
     QT_TRANSLATE_NOOP("Messages", "If more is missing, install the program's requirements.txt.")},
    {"advice-project-module",
     QT_TRANSLATE_NOOP("Messages", "If the missing module is a part of the project, start from the project's folder, "
                                   "or install that part with “pip install -e”.")},
    {"advice-jetson",
     QT_TRANSLATE_NOOP("Messages", "A Jetson needs NVIDIA's own builds for its JetPack, not the usual ones: see "
                                   "https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform.")},
    {"advice-cstdint", QT_TRANSLATE_NOOP("Messages", "From GCC 13 on, this code needs “#include <cstdint>”. Add that "
                                                     "line to the failing file, or build with an older GCC.")},
    {"advice-torch-first", QT_TRANSLATE_NOOP("Messages", "Another package may have loaded its own copy first, often of "
                                                         "OpenMP. Import torch before the other packages.")},
    {"advice-triton-for-gpu",
     QT_TRANSLATE_NOOP("Messages", "The RTX 50 series needs Triton 3.3 or later. Upgrade triton (on Windows "
                                   "triton-windows) together with PyTorch.")},
    {"advice-tensorrt",
     QT_TRANSLATE_NOOP("Messages", "Install the TensorRT that this release names and put its lib folder on the PATH or "
                                   "LD_LIBRARY_PATH, or choose the provider “cuda” instead.")},
    {"advice-mim",
     QT_TRANSLATE_NOOP("Messages",
                       "“mim install” picks that wheel. Otherwise build from source with --no-build-isolation.")},
    {"advice-cuda-torch-first",
     QT_TRANSLATE_NOOP("Messages", "If PyTorch is a CPU build, install its CUDA build first, from an index such as "
                                   "https://download.pytorch.org/whl/cu128.")},
    {"advice-oneapi",
     QT_TRANSLATE_NOOP("Messages", "Intel's extension needs libuv and the oneAPI runtime (setvars.bat). PyTorch's own "
                                   "build at https://download.pytorch.org/whl/xpu brings what it needs.")},
    {"advice-library-path",
     QT_TRANSLATE_NOOP("Messages", "The library path is LD_LIBRARY_PATH on Linux, and PATH on Windows.")},
    //: %1: a package
    {"advice-tied-to-torch",
     QT_TRANSLATE_NOOP("Messages",
                       "%1 is tied to one version of PyTorch, so take another release or container image of %1.")},
    {"advice-gated",
     QT_TRANSLATE_NOOP("Messages",
                       "Accept the model's terms on its page, and log in with “hf auth login” or set HF_TOKEN.")},
    {"advice-socks",
     QT_TRANSLATE_NOOP("Messages",
                       "Or unset the SOCKS proxy (ALL_PROXY). You may have to do that first, for pip itself to work.")},
    {"advice-usual-indexes",
     QT_TRANSLATE_NOOP("Messages", "An RTX 50 needs PyTorch from https://download.pytorch.org/whl/cu128 or later, and "
                                   "a GTX 900 or 10 from https://download.pytorch.org/whl/cu126 or earlier.")},
    {"advice-old-extension",
     QT_TRANSLATE_NOOP("Messages", "The extension was written for an older PyTorch. Take its latest source, or the "
                                   "PyTorch that it names. THC/THC.h needs torch<1.11.")},
    {"advice-drop-arch",
     QT_TRANSLATE_NOOP("Messages", "This nvcc no longer builds for that architecture. Remove it from "
                                   "TORCH_CUDA_ARCH_LIST or the build script, or use an older CUDA toolkit.")},
    {"advice-import-first",
     QT_TRANSLATE_NOOP("Messages",
                       "Import the failing package first, or put the library that the error names into LD_PRELOAD.")},
    {"advice-spawn",
     QT_TRANSLATE_NOOP(
         "Messages",
         "Use the start method “spawn”, or num_workers=0. For vLLM, set VLLM_WORKER_MULTIPROC_METHOD=spawn.")},
    {"advice-one-process-each",
     QT_TRANSLATE_NOOP("Messages", "Start at most one process for each GPU (--nproc_per_node), and give each its own "
                                   "with torch.cuda.set_device().")},
    {"advice-rust",
     QT_TRANSLATE_NOOP(
         "Messages",
         "Or take a later release of the package, which has a ready-made wheel, or install Rust with rustup.")},
    {"advice-docker-desktop",
     QT_TRANSLATE_NOOP("Messages", "In Docker, update Docker Desktop or the NVIDIA Container Toolkit first.")},
    {"advice-build-failed",
     QT_TRANSLATE_NOOP("Messages", "A package could not be compiled. Take a ready-made wheel or an older Python, or "
                                   "install the C++ build tools and CMake.")},
    {"advice-half-on-cpu",
     QT_TRANSLATE_NOOP("Messages", "The program ran on the CPU. With an NVIDIA GPU, install PyTorch's CUDA build. "
                                   "Otherwise choose float32 (--no-half).")},
    {"advice-arch-list",
     QT_TRANSLATE_NOOP(
         "Messages",
         "To build where no GPU is visible, set TORCH_CUDA_ARCH_LIST to the GPU's compute capability, such as 8.6.")},
});

} // namespace gearcheck
