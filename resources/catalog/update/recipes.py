"""Where the frameworks other than PyTorch keep their builds. In a name, %1 is the CUDA major."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    gpu_code: str  # the distribution that holds the kernelLibraries
    install: str  # what installs a flavour that the catalog has not had before
    cpu_code: str = ""  # the distribution that holds the binaries of the CPU build
    cuda_files: str = ""  # a pattern for the files that name the toolkit; without, the PTX version tells it
    gpu_systems: tuple[str, ...] = ("linux", "windows")


RECIPES = {
    "jax": Recipe("jax-cuda%1-plugin", "jax[cuda%1]", "jaxlib"),
    "tensorflow": Recipe(
        "tensorflow",
        "tensorflow[and-cuda]",
        "tensorflow-cpu",
        r"tensorflow/(python/platform/build_info\.py|include/third_party/gpus/cuda/cuda_config\.h)",
        ("linux",),
    ),
    "cupy": Recipe("cupy-cuda%1x", "cupy-cuda%1x[ctk]"),
    "onnxruntime": Recipe(
        "onnxruntime-gpu", "onnxruntime-gpu[cuda,cudnn]", "onnxruntime", r"onnxruntime/capi/build_and_package_info\.py"
    ),
}
