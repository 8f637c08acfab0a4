"""The limits that a release puts on packages which other frameworks also need."""

import re

from pip._vendor.packaging.requirements import Requirement
from pip._vendor.packaging.specifiers import SpecifierSet

from .catalog_files import Entry
from .job import Job
from .specifiers import applying, floor_of, joined, name_of, range_of

NVIDIA = ("cudnn", "cublas", "cuda-runtime", "nccl")
TOOLKIT_EXTRAS = {"cublas": "cublas", "cudart": "cuda-runtime"}


def with_dependencies(job: Job, needs: list[Requirement], follow: str, system: str, python: str) -> list[Requirement]:
    """Adds what cuda-toolkit requires, and the packages that match `follow`, at any depth."""
    found = list(needs)
    for need in found:  # grows meanwhile
        name = name_of(need)
        if name != "cuda-toolkit" and not re.fullmatch(follow, name):
            continue
        versions = [version for version in job.index.versions(name) if version in need.specifier]
        if name == "cuda-toolkit" and len({version.release[:2] for version in versions}) > 1:
            more = any_toolkit(need, {version.major for version in versions})
        elif versions:
            more = applying(job.wheel(name, versions[-1], system).requirements, system, python, need.extras)
        else:
            more = []  # the resolver reports it
        known = set(map(str, found))
        found += [one for one in more if str(one) not in known]
    return found


def any_toolkit(need: Requirement, majors: set[int]) -> list[Requirement]:
    """A range of toolkits limits only the major of their libraries."""
    names = [library for extra, library in TOOLKIT_EXTRAS.items() if {extra, "all"} & set(need.extras)]
    return [Requirement(f"nvidia-{name}>={min(majors)},<{max(majors) + 1}") for name in names]


def nvidia_needs(library: str, needs: list[Requirement]) -> list[Requirement]:
    return [need for need in needs if re.fullmatch(rf"nvidia-{library}(-cu\d+)?", name_of(need))]


def build_shares(job: Job, needs: list[Requirement]) -> dict[str, str]:
    shares = {}
    for library in NVIDIA:
        own = nvidia_needs(library, needs)
        shares[library] = joined(need.specifier for need in own)
        # cuda-toolkit spells a pin as ==13.2.86.*
        if re.fullmatch(r"==\d+(\.\d+){2,}\.\*", shares[library]):
            fitting = [one for one in job.index.versions(own[0].name) if one in SpecifierSet(shares[library])]
            if [str(one) for one in fitting] == [floor_of(shares[library])]:
                shares[library] = f"=={fitting[0]}"
    return {library: specifier for library, specifier in shares.items() if specifier}


def release_limits(job: Job, framework: str, needs: list[Requirement], neighbour: Entry) -> tuple[Entry, bool]:
    """The fields caps, sourceOnly and shares, and whether any of them was carried over."""
    fields: Entry = {key: neighbour[key] for key in ("caps", "sourceOnly") if key in neighbour}
    carried = [f"{key} {', '.join(value)}" for key, value in fields.items()]
    caps = [cap for cap in map(Requirement, neighbour.get("caps", [])) if not cap.marker]
    names = ["numpy", "protobuf", *(["ml-dtypes"] if framework in ("jax", "tensorflow") else [])]
    fields["shares"] = {name: range_of(name, needs + caps) for name in names}
    for name, specifier in neighbour.get("shares", {}).items():
        # PyTorch does not require NumPy, but has a limit all the same.
        if framework == "torch" and not fields["shares"].get(name):
            fields["shares"][name] = specifier
            carried.append(f"{name}{specifier} in shares, which the wheel does not declare")
    for what in carried:
        job.notes.carried(what)
    return fields, bool(carried)
