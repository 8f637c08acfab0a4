"""Compiles real CUDA extensions for a described machine: extensions.py BIN [CASE...]

The system's toolkit and compilers are hidden, since they would make a build pass falsely. All cases take about two
hours on two cores, half of it for llama-cpp-python.
"""

import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from cases import run_cases
from gearcheck import Gearcheck

PROJECTS = Path(__file__).resolve().parent / "projects"
NEW = ["--gpu", "RTX 5070", "--driver", "591.44", "--ordinary-index"]
OLD = ["--gpu", "RTX 3060", "--driver", "550.163.01", "--ordinary-index"]
ARCHITECTURES = {"RTX 5070": "sm_120", "RTX 3060": "sm_86"}
EXTENSION = ["--project", PROJECTS / "extension", "--trust-project"]
CALL = "assert twice.twice(torch.ones(2)).tolist() == [2, 2]"
HIDE = """
for folder in /usr/local/cuda-* /usr/local/cuda /usr/lib/gcc; do
    [ ! -d "$folder" ] || mount -t tmpfs none "$folder"
done
for tool in /usr/bin/nvcc /usr/bin/gcc /usr/bin/g++ /usr/bin/ninja; do
    [ ! -e $tool ] || mount --bind /dev/null $tool
done
exec env -u CUDA_HOME -u CUDA_PATH -u LIBRARY_PATH -u LD_LIBRARY_PATH PATH=/usr/bin:/bin TOOLKIT_HIDDEN=1 "$@"
"""


def install(gearcheck, folder, *request):
    answer = gearcheck("install", *request, "--env", folder, "--yes")
    assert answer.get("installed"), answer.get("error") or answer["findings"]
    subprocess.run([folder / "bin/python", "-m", "pip", "check"], check=True, capture_output=True)
    return answer


def python(folder, *arguments, **variables):
    run = subprocess.run(
        [folder / "bin/python", *arguments], env=os.environ | variables, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout[-1400:] + run.stderr[-1400:]


def require_code(gearcheck, folder, pattern, machine):
    (library,) = folder.glob(pattern)
    found = {target.removesuffix("a") for target in gearcheck("inspect", library)["sass"]}
    assert found == {ARCHITECTURES[machine[1]]}, found


def extension(gearcheck, folder, machine, kind="venv"):
    answer = install(gearcheck, folder, *EXTENSION, *machine, "--kind", kind)
    python(folder, "-c", f"import torch, twice; {CALL}")
    require_code(gearcheck, folder, "lib/python3.[0-9][0-9]/site-packages/twice.*.so", machine)
    for name, other in (("twice", "plain/"), ("plain", "twice.")):
        assert other not in next(folder.glob(f"lib/*/site-packages/{name}-1.0.dist-info/RECORD")).read_text()
    assert {file.name for file in (PROJECTS / "extension/twice").iterdir()} == {"setup.py", "binding.cpp", "kernel.cu"}
    return f"PyTorch {answer['frameworks'][0]['version']}, CUDA {answer['cuda']}"


def cached_and_at_first_use(gearcheck, folder, machine):
    outcome = extension(gearcheck, folder, machine)
    shutil.rmtree(folder)
    second = folder.with_name("second")
    extension(gearcheck, second, machine)
    assert "kernel.cu" not in Path(os.environ["GEARCHECK_HOME"], "cache/builds/twice.log").read_text()
    sources = [str(PROJECTS / "extension/twice" / name) for name in ("binding.cpp", "kernel.cu")]
    load = f"import torch.utils.cpp_extension as e, torch; twice = e.load('again', {sources}); {CALL}"
    python(second, "-c", load, TORCH_EXTENSIONS_DIR=str(folder))
    require_code(gearcheck, folder, "again/again.so", machine)
    return f"{outcome}; a second environment took the cached wheel, and compiled at first use"


def tensorflow_op(gearcheck, folder):
    answer = install(gearcheck, folder, "--project", PROJECTS / "tensorflow-op", *OLD)
    python(folder, PROJECTS / "tensorflow-op/run.py", folder / "twice.so")
    require_code(gearcheck, folder, "twice.so", OLD)
    return f"TensorFlow {answer['frameworks'][0]['version']}, CUDA {answer['cuda']}"


def package(gearcheck, folder, name, library):
    start = time.monotonic()
    answer = install(gearcheck, folder, "--with", name, *OLD)
    module = library.split("/")[0]
    require_code(gearcheck, folder, f"lib/python3.[0-9][0-9]/site-packages/{library}", OLD)
    # llama.cpp links the driver's library, for which NVIDIA's stub will do.
    stub = next(Path(os.environ["GEARCHECK_HOME"]).glob("compilers/cuda-12*/lib64/stubs/libcuda.so"))
    (folder / "driver").mkdir()
    (folder / "driver/libcuda.so.1").symlink_to(stub)
    python(folder, "-c", f"import {module}", LD_LIBRARY_PATH=str(folder / "driver"))
    version = next(one["after"] for one in answer["packages"] if one["name"] == name)
    tests = {test["name"]: test["status"] for test in answer["tests"]}
    return f"{version} in {(time.monotonic() - start) / 60:.0f} min; its test: {tests.get(f'{name}-compute', 'none')}"


CASES = {
    "cuda13": partial(cached_and_at_first_use, machine=NEW),
    "cuda12": partial(cached_and_at_first_use, machine=OLD),
    "conda": partial(extension, machine=["--gpu", "RTX 3060", "--driver", "591.44"], kind="conda"),
    "tensorflow": tensorflow_op,
    "torch-scatter": partial(package, name="torch-scatter", library="torch_scatter/_scatter_cuda.so"),
    "torch-spline-conv": partial(package, name="torch-spline-conv", library="torch_spline_conv/_basis_cuda.so"),
    "llama-cpp-python": partial(package, name="llama-cpp-python", library="llama_cpp/lib/libggml-cuda.so"),
}


def run_case(gearcheck, name, scratch):
    os.environ.setdefault("GEARCHECK_HOME", str(scratch / "state"))
    return CASES[name](gearcheck, scratch / "case/env")


if __name__ == "__main__":
    if "TOOLKIT_HIDDEN" not in os.environ:
        os.execvp(
            "unshare", ["unshare", "--map-root-user", "--mount", "sh", "-ec", HIDE, "-", sys.executable, *sys.argv]
        )
    sys.exit(run_cases(CASES, partial(run_case, Gearcheck(sys.argv[1]))))
