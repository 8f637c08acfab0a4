"""A build backend that stands in for a compiler. The test steers it through files in the folder BUILD_STAND_IN.

It adds its name to "builds", and takes the library named after its GPU architectures as the result. "error" makes it
fail with that text. "hang" makes it start a child that never ends, in a process group of its own as ninja does. "needs"
is a requirement that only the built wheel has.
"""

import email
import importlib
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

STAND_IN = Path(os.environ["BUILD_STAND_IN"])
METADATA = Path("PKG-INFO").read_text()
NAME, VERSION = (email.message_from_string(METADATA)[key].replace("-", "_") for key in ("Name", "Version"))
INFO = f"{NAME}-{VERSION}.dist-info"
(STAND_IN / "ran").touch()


def prepare_metadata_for_build_wheel(to, *_, **__):
    Path(to, INFO).mkdir()
    Path(to, INFO, "METADATA").write_text(METADATA)
    return INFO


def build_wheel(to, *_, **__):
    uses_torch = "torch" in Path("setup.py").read_text()
    facts = {"torch": importlib.import_module("torch.version").__version__ if uses_torch else ""}
    facts |= os.environ
    with (STAND_IN / "builds").open("a") as builds:
        builds.write(f"{NAME} ")
    print("[1/2] compiling", flush=True)
    if (STAND_IN / "hang").exists():
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], process_group=0)
        (STAND_IN / "child").write_text(str(child.pid))
        print("[2/2] hanging", flush=True)
        child.wait()
    if (STAND_IN / "error").exists():
        sys.exit((STAND_IN / "error").read_text() + "\n" + "a later line\n" * 100)
    needs = "".join(f"Requires-Dist: {file.read_text()}\n" for file in STAND_IN.glob("needs"))
    files = {f"{NAME}/__init__.py": "", f"{NAME}/build.json": json.dumps(facts), f"{INFO}/METADATA": METADATA + needs}
    library = STAND_IN / os.environ.get("TORCH_CUDA_ARCH_LIST", "cpu")
    if library.exists():
        files[f"{NAME}/ops.{'pyd' if sys.platform == 'win32' else 'so'}"] = library.read_bytes()
    tag = "py3-none-" + ("win_amd64" if sys.platform == "win32" else "linux_x86_64")
    files[f"{INFO}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n"
    files[f"{INFO}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{INFO}/RECORD"])
    with zipfile.ZipFile(Path(to, f"{NAME}-{VERSION}-{tag}.whl"), "w") as wheel:
        for path, content in files.items():
            wheel.writestr(path, content)
    return f"{NAME}-{VERSION}-{tag}.whl"
