"""What the binaries of an extra's wheel say about CUDA and cards."""

import re

from pip._vendor.packaging.requirements import Requirement

from . import gpu_code
from .catalog_files import Entry
from .gpu_code import Binary
from .job import Job
from .specifiers import name_of
from .wheel import Wheel


def binaries_of(job: Job, wheel: Wheel) -> list[Binary]:
    names = filter(gpu_code.is_library, wheel.names(".*"))
    return [gpu_code.inspect(job.cli, wheel, name, with_mentions=True) for name in names]


def majors(libraries: list[set[tuple[str, int]]], *names: str) -> list[int]:
    return sorted({major for own in libraries for name, major in own if name in names})


def cuda_majors(binaries: list[Binary], needs: list[Requirement]) -> list[int]:
    """From the best evidence there is: linked libraries, required wheels, then libraries loaded by name."""
    wheels = (re.fullmatch(r".+-cu(\d\d)(?:-.+)?", name_of(need)) for need in needs)
    return (
        majors([one.needs for one in binaries], "cudart", "cublas")
        or sorted({int(match[1]) for match in wheels if match})
        or majors([one.mentions for one in binaries], "cudart", "cublas")
    )


def cudnn_majors(binaries: list[Binary], by_name: bool) -> list[int]:
    linked = majors([one.needs for one in binaries], "cudnn")
    return linked or majors([one.mentions for one in binaries if by_name], "cudnn")


def lowest_capability(binaries: list[Binary]) -> int | None:
    groups = [one.groups[0] for one in binaries if one.groups]
    return min((gpu_code.capability(one) for group in groups for one in group["sass"] + group["ptx"]), default=None)


def code_of(binaries: list[Binary]) -> Entry:
    """The fields sass, ptx and ptxIsa, if all the GPU code has the same targets and they can describe it."""
    found = [gpu_code.group_fields(group) for one in binaries for group in one.groups]
    if not found or any(one != found[0] or one["sassExact"] for one in found):
        return {}
    return found[0]
