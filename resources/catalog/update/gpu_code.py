"""The GPU code and needed libraries of a wheel's binaries, as `gearcheck-cli inspect` reads them."""

import json
import mmap
import posixpath
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .report import Stop
from .wheel import Wheel

LIBRARY_NAME = re.compile(rb"(cudart|cublas|cudnn)(?:Lt)?(?:-[0-9a-f]{8})?(?:\.so\.(\d+)|64_(\d\d?)\d?\.dll)")


@dataclass
class Binary:
    groups: list[dict[str, Any]]  # of kernels, the main one first
    needs: set[tuple[str, int]]  # NVIDIA's libraries, with their majors
    mentions: set[tuple[str, int]]  # also those that it may load by name


def libraries_in(data: bytes | mmap.mmap) -> set[tuple[str, int]]:
    return {(name.decode(), int(linux or windows)) for name, linux, windows in LIBRARY_NAME.findall(data)}


def inspect(cli: Path, wheel: Wheel, name: str, with_mentions: bool = False) -> Binary:
    with tempfile.TemporaryDirectory(prefix="gearcheck-catalog-") as folder:
        path = Path(folder) / "library"
        wheel.copy(name, path)
        result = subprocess.run([cli, "inspect", path, "--json"], capture_output=True, check=False)
        if result.returncode:
            raise Stop(f"gearcheck-cli cannot inspect {name} in {wheel.file.name}.")
        found = json.loads(result.stdout)
        needs = libraries_in(" ".join(found["needs"] + found["delayedNeeds"]).lower().encode())
        if not with_mentions:
            return Binary(found["groups"], needs, needs)
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            return Binary(found["groups"], needs, libraries_in(data))


def kernel_groups(cli: Path, wheel: Wheel, packaging: dict[str, Any], cuda_major: str) -> list[dict[str, Any]]:
    """Those of the first of the framework's kernelLibraries that has any, as in a check."""
    for library in packaging["kernelLibraries"]:
        path = posixpath.normpath(f"{packaging['module']}/{library.replace('%1', cuda_major)}")
        for name in wheel.names(re.escape(path).replace(r"\*", "[^/]*").replace(r"\?", "[^/]")):
            groups = inspect(cli, wheel, name).groups if is_library(name) else []
            if groups:
                return groups
    raise Stop(f"{wheel.file.name} has no GPU code in the kernelLibraries that frameworks.json names.")


def is_library(name: str) -> bool:
    return bool(re.search(r"\.(so(\.\d+)*|dll|pyd)$", name))


def capability(target: int | str) -> int:
    return int(str(target).rstrip("af"))


def group_fields(group: dict[str, Any]) -> dict[str, Any]:
    sass = sorted({capability(target) for target in group["sass"] if not str(target).endswith("a")})
    exact = sorted({capability(target) for target in group["sass"]} - set(sass))
    return {"sass": sass, "sassExact": exact, "ptx": group["ptx"], "ptxIsa": group["ptx"] and group["ptxIsa"]}


def code_fields(groups: list[dict[str, Any]], toolkit: dict[str, Any]) -> dict[str, Any]:
    """The fields of a build's system."""
    main, *more = (group_fields(group) for group in groups)
    if not main["sass"] or any(group["sassExact"] or (group["ptx"] and not group["ptxIsa"]) for group in more):
        raise Stop(f"The catalog's format cannot describe this GPU code: {json.dumps(groups)}")
    if main["ptxIsa"] == toolkit.get("ptxIsa"):
        del main["ptxIsa"]
    return {**main, "moreKernels": more}
