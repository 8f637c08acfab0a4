"""Lets frameworks find the CUDA libraries in this environment, however its Python was started.

Gearcheck put this here. Delete it and gearcheck_wiring.pth to undo that. It loads CUDA only when one of the
packages below is imported. Runs on Python 3.6 onwards.
"""

import os
import sys

WATCHED: "list[str]" = []
# Each after those that it needs.
LIBRARIES = ("cudart", "nvJitLink", "nvrtc", "cublasLt", "cublas", "cusparse", "cusolver", "cufft", "curand", "cudnn")


def put_first_on_path(folders: "list[str]") -> None:
    os.environ["PATH"] = os.pathsep.join([*folders, os.environ.get("PATH", "")])


def wire() -> None:
    import ctypes
    from contextlib import suppress
    from pathlib import Path

    site = Path(__file__).parent
    if sys.platform == "win32":
        # One process has room for one cuDNN, and PyTorch insists on its own.
        places = [site / "torch/lib", *site.glob("nvidia/*/bin"), *site.glob("nvidia/*/bin/x86_64")]
        folders = [str(place) for place in [*places, Path(sys.prefix) / "Library/bin"] if place.is_dir()]
        put_first_on_path(folders)
        for folder in folders if hasattr(os, "add_dll_directory") else []:
            os.add_dll_directory(folder)
    else:
        # Once a library is loaded, the loader hands it to whoever asks for its name.
        conda = Path(sys.prefix) / "lib"
        for name in LIBRARIES:
            for library in [*site.glob(f"nvidia/*/lib/lib{name}.so.*")] or conda.glob(f"lib{name}.so.*"):
                with suppress(OSError):
                    ctypes.CDLL(str(library))
        put_first_on_path([str(tool.parent) for tool in site.glob("nvidia/*/bin/ptxas")])
    compiler = site / "nvidia/cuda_nvcc"
    flags = os.environ.get("XLA_FLAGS", "")
    if (compiler / "nvvm/libdevice").is_dir() and "xla_gpu_cuda_data_dir" not in flags and "'" not in str(compiler):
        os.environ["XLA_FLAGS"] = f"{flags} --xla_gpu_cuda_data_dir='{compiler}'".strip()


class Watcher:
    done = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in WATCHED and not self.done:
            self.done = True
            wire()


def load_own_cxx_library() -> None:
    """A wheel would load the system's copy first, which may be too old for conda's FFmpeg."""
    library = f"{sys.prefix}/lib/libstdc++.so.6"
    if os.access(f"{sys.prefix}/lib/libavutil.so", os.F_OK) and os.access(library, os.F_OK):
        import ctypes

        ctypes.CDLL(library)


load_own_cxx_library()
sys.meta_path.insert(0, Watcher())
