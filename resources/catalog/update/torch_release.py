"""A PyTorch release. The index has one flavour for each system, and the others are carried over."""

import ast
import re

from pip._vendor.packaging.specifiers import SpecifierSet
from pip._vendor.packaging.version import Version

from . import gpu_code, shares, tags
from .catalog_files import Entry, pruned
from .job import Job
from .report import Incomplete, Stop
from .resolver import check_resolves
from .specifiers import SYSTEMS, applying, floor_of, range_of
from .torch_tie import note_ties_to_widen
from .wheel import Wheel

CODE_FIELDS = ("sass", "sassExact", "ptx", "ptxIsa", "moreKernels")


def read_release(job: Job, packaging: Entry, version: Version, neighbour: Entry) -> Entry:
    wheel = job.wheel("torch", version, "linux")
    python = job.python("torch", version)
    companions = {name: companion(job, name, old, version) for name, old in neighbour.get("companions", {}).items()}
    ranges = neighbour.get("companionRanges", {})
    for name, specifier in ranges.items():
        job.notes.carried(f"{name}{specifier} in companionRanges")
    limits, guessed = shares.release_limits(
        job, "torch", applying(wheel.requirements, "linux", python["oldest"]), neighbour
    )
    release = {
        "version": str(version),
        "released": tags.first_day(job.index.wheels("torch", version, "linux")),
        "python": python,
        "companions": companions,
        "companionRanges": ranges,
        **limits,
    }

    builds: dict[str, Entry] = {}
    for system in SYSTEMS:
        if not job.index.wheels("torch", version, system):
            job.notes.left_out(f"{system}, for which the index has no wheel")
            continue
        build = measured_build(job, packaging, version, system, python["oldest"])
        builds[build["flavour"]] = {**build, **builds.get(build["flavour"], {})}
        pins = [f"{name}=={pin}" for name, pin in {"torch": str(version), **companions}.items()]
        check_resolves(job, pins + release.get("caps", []), system, release)
    table = table_of_targets(wheel)
    carry_builds(job, builds, neighbour, table, companions)
    for cuda in sorted(table.keys() - {build.get("cuda") for build in builds.values()}, key=Version):
        job.notes.left_out(f"CUDA {cuda}, which the wheel's table names, but which may not be published")

    note_ties_to_widen(job, version)

    ordered = sorted(builds.values(), key=lambda build: Version(build.get("cuda") or "999"))
    keys = ("flavour", "cuda", "cudnn", "confidence", "companions", *SYSTEMS)
    release["sources"] = job.catalog.sources("torch", ["wheel", "resolver", *(["wheel-table"] if table else [])])
    certainty = {"confidence": "derived"} if guessed or ranges else {}
    release["builds"] = [{key: {**build, **certainty}.get(key) for key in keys} for build in ordered]
    return dict(pruned(release))


def companion(job: Job, name: str, oldest: str, torch: Version) -> str:
    """Its newest release that accepts this PyTorch."""
    for version in reversed(job.index.versions(name)):
        if version >= Version(oldest) and job.index.wheels(name, version, "linux"):
            needs = job.wheel(name, version, "linux").requirements
            accepted = range_of("torch", applying(needs, "linux", job.catalog.newest_python()))
            if not accepted:
                job.notes.say(f"check: {name} {version} does not say which PyTorch it needs")
            if torch in SpecifierSet(accepted):
                return str(version)
    raise Incomplete(f"no release of {name} accepts it")


def measured_build(job: Job, packaging: Entry, version: Version, system: str, python: str) -> Entry:
    wheel = job.wheel("torch", version, system)
    line = re.search(r"""^cuda\b.*= *(?:None|['"](\d+\.\d+))""", wheel.text("torch/version.py"), re.MULTILINE)
    if not line:
        raise Stop(f"torch/version.py in {wheel.file.name} does not name its CUDA version.")
    target = {"glibc": tags.glibc_of(job.index.wheels("torch", version, system)), "ordinaryIndex": True}
    cuda = line[1]
    if not cuda:
        return {"flavour": "cpu", "confidence": "measured", system: target}
    toolkit = job.catalog.toolkit(cuda)
    code = gpu_code.code_fields(gpu_code.kernel_groups(job.cli, wheel, packaging, cuda.split(".")[0]), toolkit)
    needs = shares.with_dependencies(job, applying(wheel.requirements, system, python), "", system, python)
    pins = shares.build_shares(job, needs)
    return {
        "flavour": f"cu{cuda.replace('.', '')}",
        "cuda": cuda,
        "cudnn": floor_of(pins.get("cudnn", "")),
        "confidence": "measured",
        system: {**code, **target, "shares": pins},
    }


def table_of_targets(wheel: Wheel) -> dict[str, list[int]]:
    """The Linux targets of each toolkit that PyTorch's build scripts know."""
    text = wheel.text("torch/cuda/__init__.py")
    match = re.search(r"^PYTORCH_RELEASES_CODE_CC\b[^=]*= *(\{.*?^\})", text, re.MULTILINE | re.DOTALL)
    try:
        return {cuda: sorted(row["x86_64"]) for cuda, row in ast.literal_eval(match[1]).items()} if match else {}
    except (ValueError, SyntaxError, KeyError, TypeError):
        return {}


def carry_builds(
    job: Job, builds: dict[str, Entry], neighbour: Entry, table: dict[str, list[int]], companions: dict[str, str]
) -> None:
    """Adds what only PyTorch's own index has. Pins change with each release, so they are not carried over."""
    read = {system: build[system] for build in builds.values() for system in SYSTEMS if system in build}
    for old in neighbour["builds"]:
        flavour, cuda = old["flavour"], old.get("cuda")
        if cuda and table and cuda not in table and flavour not in builds:
            job.notes.left_out(f"{flavour}, which the wheel's table no longer names")
            continue
        build = builds.setdefault(flavour, {"flavour": flavour, "cuda": cuda})
        before = old.get("linux", {}).get("sass")
        now = build.get("linux", {}).get("sass") or table.get(cuda) or before
        missing = [system for system in read if system in old and system not in build]
        for system in missing:
            build[system] = {key: old[system].get(key) for key in CODE_FIELDS}
            if before and now:  # each system gains and loses the targets that Linux does
                kept = {one for one in old[system]["sass"] if one in now or (one not in before and one > min(now))}
                build[system]["sass"] = sorted(kept | (set(now) - set(before)))
            build[system]["glibc"] = read[system]["glibc"]
        own = old.get("companions", {})
        build["companions"] = {name: pin for name, pin in own.items() if Version(pin) > Version(companions[name])}
        if missing:
            build["confidence"] = "derived"
            job.notes.carried(f"{flavour} on {' and '.join(missing)}; check that PyTorch's own index has it")
        if cuda and "linux" in missing:
            job.notes.left_out(f"cudnn and shares of {flavour}")
        if not build.keys() & SYSTEMS.keys():
            del builds[flavour]
    for flavour in builds.keys() - {old["flavour"] for old in neighbour["builds"]}:
        job.notes.left_out(f"the other system of {flavour}, a flavour that {neighbour['version']} does not have")
