"""Makes real environments as users do, and holds `check` against what really imports in them.

sweep.py BIN [CASE...]. Each environment is removed before the next is made. The cases of a group share their
downloads, which are removed when the next group begins.
"""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cases import run_cases
from gearcheck import Gearcheck

# What imports each package and loads its compiled code without a card. Each runs in a process of its own, with no
# preload and no library path. Those that carry on without a CUDA library still make the loader look for it.
PROBES = {
    "torch": "import torch\ntorch.ones(2, 2).matmul(torch.ones(2, 2)).numpy()",
    "torchvision": "import torch, torchvision\ntorchvision.ops.nms(torch.ones(1, 4), torch.ones(1), 0.5)",
    "torchaudio": "import torch, torchaudio\n"
    "torchaudio.functional.forced_align(torch.zeros(1, 2, 2), torch.ones(1, 1, dtype=torch.int32))",
    # conda's FFmpeg needs conda's C++ library, and PyTorch would load the system's first.
    "torchcodec": """
import ctypes, sys, tempfile, wave
ctypes.CDLL(sys.prefix + "/lib/libstdc++.so.6")
from torchcodec.decoders import AudioDecoder
with tempfile.NamedTemporaryFile(suffix=".wav") as file:
    with wave.open(file.name, "w") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    AudioDecoder(file.name).get_all_samples()
""",
    # These three swallow a library that does not load.
    "torchao": """
import pathlib, torch, torchao
for file in pathlib.Path(torchao.__file__).parent.glob("_C*.abi3.so"):
    torch.ops.load_library(file)
""",
    "xformers": """
import pathlib, torch, xformers.ops
torch.ops.load_library(pathlib.Path(xformers.__file__).with_name("_C.so"))
""",
    "bitsandbytes": """
import ctypes, pathlib, torch, bitsandbytes
name = f"libbitsandbytes_cuda{torch.version.cuda.replace('.', '')}.so"
ctypes.CDLL(str(pathlib.Path(bitsandbytes.__file__).with_name(name)))
""",
    # TensorFlow opens NVIDIA's libraries only beside a card, so the function that does it is called by hand.
    "tensorflow": """
import ctypes, pathlib, tensorflow
tensorflow.matmul(tensorflow.ones((2, 2)), tensorflow.ones((2, 2)))
library = ctypes.CDLL(str(pathlib.Path(tensorflow.__file__).with_name("libtensorflow_cc.so.2")))
library._ZN3tsl8internal9DsoLoader22TryDlopenCUDALibrariesEv(ctypes.create_string_buffer(64))
""",
    "tensorflow-text": "import tensorflow_text\ntensorflow_text.WhitespaceTokenizer().tokenize(['a b'])",
    "tensorflow-io": "import tensorflow_io\ntensorflow_io.audio.resample([0.0] * 16, 16000, 8000)",
    "jax": """
import pathlib, jax
jax.config.update("jax_platforms", "cpu")
jax.numpy.linalg.inv(jax.numpy.eye(2)).block_until_ready()
assert "xla_cuda_plugin" in pathlib.Path("/proc/self/maps").read_text()
""",
    "flax": """
import jax, flax.linen
jax.config.update("jax_platforms", "cpu")
flax.linen.Dense(2).init(jax.random.PRNGKey(0), jax.numpy.ones(2))
""",
    "cupy": "import cupy\nfrom cupy_backends.cuda.libs import cublas, cusolver, cusparse, nvrtc\nnvrtc.getVersion()",
    "onnxruntime": """
import onnxruntime, onnxruntime.datasets
model = onnxruntime.datasets.get_example("mul_1.onnx")
onnxruntime.InferenceSession(model, providers=["CUDAExecutionProvider", "CPUExecutionProvider"])
""",
    # CTranslate2 asks for cuBLAS by this name, at its first product on a card.
    "faster-whisper": """
import contextlib, ctypes, ctranslate2, faster_whisper
ctranslate2.get_supported_compute_types("cpu")
with contextlib.suppress(OSError):
    ctypes.CDLL("libcublas.so.12")
""",
    "xgboost": "import xgboost\nassert xgboost.build_info()['USE_CUDA']\n"
    "xgboost.train({}, xgboost.DMatrix([[0.0], [1.0]], label=[0, 1]), 1)",
}


@dataclass
class Case:
    """A venv, or with `conda` a conda environment. `pip`, `conda` and `probes` are separated by spaces."""

    python: str
    probes: str
    pip: str = ""
    conda: str = ""
    card: str = "RTX 4090"
    driver: str = "580.95.05"
    plain_pip: bool = False
    # For an unhealthy one: the words that one finding must hold, its severities, and the probe that must fail.
    finding: str = ""
    severities: tuple = ("error",)
    fails: str = ""


TORCH_TRIO = "torch torchvision torchaudio"
TORCH_2_10 = "torch==2.10.0 numpy"
TENSORFLOW_2_21 = "tensorflow[and-cuda]==2.21.0 numpy<2.6"
ANY_PROBLEM = ("error", "warning")
GROUPS = [
    {
        "torch-2.2": Case("3.11", TORCH_TRIO, "torch==2.2.2 torchvision==0.17.2 torchaudio==2.2.2 numpy<2"),
        "torch-2.4": Case("3.11", "torch torchvision", "torch==2.4.1 torchvision==0.19.1", driver="535.183.01"),
    },
    {
        "torch-2.10": Case(
            "3.12",
            "torch torchcodec xformers bitsandbytes torchao",
            f"{TORCH_2_10} torchcodec==0.10.0 xformers==0.0.35 bitsandbytes==0.50.2 torchao==0.16.0",
            conda="ffmpeg=7",
        ),
        "torchcodec-mismatch": Case(
            "3.12",
            "torch",
            f"{TORCH_2_10} torchcodec==1.0.0",
            conda="ffmpeg=7",
            finding="torchcodec",
            fails="torchcodec",
        ),
        "onnxruntime-beside-torch": Case("3.12", "torch onnxruntime", f"{TORCH_2_10} onnxruntime-gpu==1.23.2"),
    },
    {
        "torch-2.16": Case(
            "3.13",
            f"{TORCH_TRIO} torchao",
            "torch==2.16.0 torchvision==0.29.2 torchaudio==2.11.1 torchao==0.18.0",
            card="RTX 5090",
            driver="595.45.04",
        ),
        "onnxruntime-1.32": Case("3.13", "onnxruntime", "onnxruntime-gpu[cuda,cudnn]==1.32.0"),
        "xgboost": Case("3.13", "xgboost", "xgboost==3.5.0"),
        "xgboost-old-driver": Case(
            "3.13", "xgboost", "xgboost==3.5.0", driver="550.127.05", finding="xgboost", severities=ANY_PROBLEM
        ),
    },
    {
        "tensorflow-2.15": Case(
            "3.11",
            "tensorflow tensorflow-io",
            "tensorflow[and-cuda]==2.15.1 tensorflow-io==0.36.0",
            card="T4",
            driver="535.183.01",
        ),
    },
    {
        "tensorflow-2.17": Case(
            "3.11",
            "tensorflow tensorflow-text",
            "tensorflow[and-cuda]==2.17.1 tensorflow-text==2.17.0 keras<3.16",
            card="A100",
            driver="550.127.05",
        ),
    },
    {
        "tensorflow-2.21": Case("3.12", "tensorflow tensorflow-text", f"{TENSORFLOW_2_21} tensorflow-text==2.21.1"),
        "tensorflow-old-driver": Case(
            "3.12", "tensorflow", TENSORFLOW_2_21, card="H100", driver="535.183.01", finding="driver-too-old"
        ),
        "jax-0.4.30": Case("3.12", "jax flax", "jax[cuda12]==0.4.30 flax==0.8.5 numpy<2.1 scipy<1.15", card="A100"),
        "jax-0.12": Case("3.13", "jax flax", "jax[cuda12]==0.12.1 flax==0.12.12", card="H100"),
        "cupy-14": Case("3.13", "cupy", "cupy-cuda12x[ctk]==14.3.0"),
        "faster-whisper": Case("3.12", "faster-whisper", "faster-whisper==1.2.1 ctranslate2==4.9.4 nvidia-cublas-cu12"),
    },
    {
        "onnxruntime-plain-pip": Case(
            "3.12",
            "onnxruntime",
            "onnxruntime-gpu[cuda,cudnn]==1.26.0",
            plain_pip=True,
            finding="cuda-library-missing",
            severities=ANY_PROBLEM,
        ),
    },
    {
        "conda-torch-cpu": Case(
            "3.12", "torch torchvision", conda="pytorch-cpu torchvision", card="none", driver="none"
        ),
        "conda-torch": Case("3.10", "torch torchvision", conda="pytorch=2.5.1=cuda118* torchvision=0.20.1=cuda118*"),
        "conda-cupy": Case("3.12", "cupy", conda="cupy=14 cuda-version=13.0"),
    },
    {
        "conda-jax": Case("3.12", "jax", conda="jax jaxlib=*=cuda* cuda-version=12.9"),
        "cupy-13": Case("3.12", "cupy", "cupy-cuda12x==13.6.0", conda="cuda-libraries cuda-version=12.9"),
    },
]
CASES = {name: case for group in GROUPS for name, case in group.items()}
CUDA_LIBRARY = re.compile(r"lib(?:cudart|cublas|cudnn|cufft|curand|cusolver|cusparse|nvrtc)\w*\.so(?:\.\d+)*")


class Maker:
    def __init__(self, tools):
        self.tools = tools
        self.group = None

    def __call__(self, name, scratch):
        """Returns the environment, and the command that runs its Python as an activated shell would."""
        case, prefix, downloads = CASES[name], scratch / "case/env", scratch / "downloads"
        group = next(group for group in GROUPS if name in group)
        if group is not self.group:
            shutil.rmtree(downloads, ignore_errors=True)
        self.group = group
        variables = {"UV_SYSTEM_CERTS": "1", **os.environ, "HOME": str(scratch), "CONDA_OVERRIDE_CUDA": "13.0"}
        run = partial(subprocess.run, check=True, env=variables)
        mamba = [self.tools / "micromamba", "--root-prefix", downloads / "mamba"]
        create = [*mamba, "create", "--quiet", "--yes", "--override-channels", "--channel", "conda-forge"]
        python = prefix / "bin/python"
        if case.conda:
            run([*create, "--prefix", prefix, f"python={case.python}", *case.conda.split()])
        else:
            base = scratch / f"python-{case.python}"
            if not base.exists():
                run([*create, "--prefix", base, f"python={case.python}"])
            run([base / "bin/python", "-m", "venv", *([] if case.plain_pip else ["--without-pip"]), prefix])
        if case.plain_pip:
            run([python, "-m", "pip", "install", "--quiet", "--no-cache-dir", "--no-compile", *case.pip.split()])
        elif case.pip:
            install = [self.tools / "uv", "pip", "install", "--quiet", "--cache-dir", downloads / "uv"]
            run([*install, "--link-mode", "hardlink", "--no-build", "--python", python, *case.pip.split()])
        return prefix, [*mamba, "run", "--prefix", prefix, python] if case.conda else [python]


@dataclass
class Outcome:
    errors: str
    loaded: set
    lost: set


def probe(python, name, folder):
    """Returns the errors if the probe failed, and the libraries that the loader loaded and looked for in vain."""
    log = folder / f"loader-{name}"
    log.mkdir()
    variables = {**os.environ, "HOME": str(folder), "LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": str(log / "process")}
    command = [*python, "-c", PROBES[name]]
    run = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, timeout=900)
    trace = "".join(file.read_text(errors="replace") for file in log.iterdir())
    loaded = {Path(path).name for path in re.findall(r"calling init: (.+)", trace)}
    lost = set(re.findall(r"find library=(\S+)", trace)) - loaded
    return Outcome(f"exit {run.returncode}: {run.stderr[-1500:]}" if run.returncode else "", loaded, lost)


def confirmed(finding, outcomes):
    """Whether the finding is of CUDA libraries that its package really went without.

    The loader gives up at the first that it misses, which need not be the one that the finding names.
    """
    named = set(CUDA_LIBRARY.findall(" ".join(finding["arguments"])))
    subject = finding["subject"].get("framework")
    return finding["cause"] == "cuda-library-missing" and any(
        any(map(CUDA_LIBRARY.fullmatch, outcome.lost)) and not named & outcome.loaded
        for outcome in ([outcomes[subject]] if subject in outcomes else outcomes.values())
    )


def brief(findings):
    return "; ".join(f"{finding['severity']} {finding['id']}: {finding['title']}" for finding in findings)


def judge(gearcheck, case, prefix, python, folder):
    machine = ["--gpu", case.card, "--driver", case.driver, "--os", "linux"]
    answer = gearcheck("check", "--env", prefix, *machine, variables={"HOME": str(folder)})
    assert "findings" in answer, answer
    problems = [finding for finding in answer["findings"] if finding["severity"] != "info"]
    if case.card == "none":
        problems = [finding for finding in problems if finding["id"] != "no-gpu"]
    outcomes = {name: probe(python, name, folder) for name in case.probes.split()}
    for name, outcome in outcomes.items():
        assert not outcome.errors, (f"{name} does not load", outcome.errors, brief(problems))
    if case.fails:
        assert probe(python, case.fails, folder).errors, f"{case.fails} loads after all"

    wanted = [
        finding
        for finding in problems
        if case.finding
        and finding["severity"] in case.severities
        and case.finding in f"{finding['cause']} {finding['title']} {finding['explanation']}".lower()
    ]
    assert wanted or not case.finding, (f"no finding of {case.finding}", answer["verdict"], brief(problems))
    # A missing library needs the loader's word even where it is expected.
    excused = [finding for finding in wanted if finding["cause"] != "cuda-library-missing" or case.fails]
    contradicted = [finding for finding in problems if finding not in excused and not confirmed(finding, outcomes)]
    assert not contradicted, (brief(contradicted), [finding["evidence"] for finding in contradicted])
    return f"{', '.join(outcomes)} loaded; {'rightly ' + brief(problems) if problems else 'no error or warning'}"


def run_case(gearcheck, make, name, scratch):
    return judge(gearcheck, CASES[name], *make(name, scratch), scratch / "case")


if __name__ == "__main__":
    built = Gearcheck(sys.argv[1])
    sys.exit(run_cases(CASES, partial(run_case, built, Maker(built.folder / "tools"))))
