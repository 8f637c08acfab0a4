"""A row of extras.json. The neighbouring row says which facts matter for this package."""

import re

from pip._vendor.packaging.requirements import Requirement
from pip._vendor.packaging.version import Version

from . import extra_binaries, tags
from .catalog_files import Entry, line_of, pruned
from .gpu_code import Binary
from .job import Job
from .report import Incomplete, Stop
from .resolver import check_resolves, resolving_pythons
from .specifiers import SYSTEMS, applying, name_of, range_of
from .torch_tie import torch_range

# The order of the fields that the neighbour lacks.
ORDER = (
    "distribution",
    "version",
    "from",
    "released",
    "python",
    "systems",
    "glibc",
    "cudaMajors",
    "cudnnMajor",
    "torch",
)
ORDER_END = ("confidence", "sources")
CODE_FIELDS = ("sass", "ptx", "ptxIsa")
USUAL_GLIBC = Version("2.28")  # rows name only a newer one


def ordered(row: Entry, neighbour: Entry) -> Entry:
    keys = [key for key in neighbour if key not in ORDER_END]
    for key in (key for key in row if key not in (*keys, *ORDER_END)):
        before = ORDER[: ORDER.index(key)] if key in ORDER else keys
        keys.insert(max((keys.index(one) + 1 for one in before if one in keys), default=0), key)
    return {key: row[key] for key in (*keys, *ORDER_END) if key in row}


def extended(neighbour: Entry, row: Entry) -> Entry | None:
    """The neighbour, reaching up to this release, if the two agree."""
    keys = (neighbour.keys() | row.keys()) - {"from", "version", "released", "sources"}
    if any(neighbour.get(key) != row.get(key) for key in keys):
        return None
    sources = list(dict.fromkeys(neighbour["sources"] + row["sources"]))
    return ordered({**row, "from": neighbour.get("from", neighbour["version"]), "sources": sources}, neighbour)


def read_row(job: Job, extra: Entry, version: Version, neighbour: Entry) -> Entry:
    reader = RowReader(job, extra, version, neighbour)
    reader.read()
    return ordered(pruned(reader.row), neighbour)


class RowReader:
    def __init__(self, job: Job, extra: Entry, version: Version, neighbour: Entry) -> None:
        self.job, self.extra, self.version, self.neighbour = job, extra, version, neighbour
        self.name = str(neighbour.get("distribution", extra["name"]))
        self.row: Entry = {key: neighbour.get(key) for key in ("distribution", "extras")}
        self.row.update(version=str(version), confidence="measured", sources=["metadata"])

    def read(self) -> None:
        systems = self.systems()
        if systems:
            self.read_wheels(systems)
        elif self.name in self.neighbour.get("sourceOnly", []):
            self.job.notes.say("check: it has no wheel, so nothing was read")
            self.row["released"] = tags.first_day(
                [f for f in self.job.index.files(self.name) if f.version == self.version]
            )
        else:
            raise Incomplete(f"the index has no wheel for {' or '.join(self.neighbour['systems'])}")
        self.carry(*(key for key in self.neighbour if key not in (*self.row, "from", "released")))
        if systems:
            self.check_resolves()
        self.row["sources"] = self.job.catalog.sources("extras", self.row["sources"])

    def carry(self, *keys: str) -> None:
        fields = {key: self.neighbour[key] for key in keys}
        if fields:
            self.row.update(fields, confidence="derived")
            self.job.notes.carried(line_of(fields)[1:-1])

    def leave_out(self, what: str) -> None:
        self.row["confidence"] = "derived"
        self.job.notes.left_out(what)

    def systems(self) -> list[str]:
        """A wheel does not show that the GPU works on its system, so none is added."""
        offered = [system for system in SYSTEMS if self.job.index.wheels(self.name, self.version, system)]
        for system in offered:
            had_wheel = self.job.index.wheels(self.name, Version(self.neighbour["version"]), system)
            if system not in self.neighbour["systems"] and not had_wheel:
                self.job.notes.left_out(f"{system}, which now has a wheel; add it if that uses the GPU")
        return [system for system in offered if system in self.neighbour["systems"]]

    def read_wheels(self, systems: list[str]) -> None:
        system = systems[0]
        files = self.job.index.wheels(self.name, self.version, system)
        wheel = self.job.wheel(self.name, self.version, system)
        python = self.pythons(system)
        for extra in sorted(set(self.row["extras"] or []) - wheel.extras):
            raise Stop(f"{wheel.file.name} has no extra named {extra}. Write this row by hand.")
        glibc = tags.glibc_of(files)
        self.row.update(released=tags.first_day(files), python=python, systems=systems)
        if glibc:
            self.row["glibc"] = glibc if Version(glibc) > USUAL_GLIBC else None
        needs = applying(wheel.requirements, system, python["oldest"], self.row["extras"] or [])
        self.read_torch(needs)
        binaries = extra_binaries.binaries_of(self.job, wheel)
        self.read_libraries(binaries, needs)
        self.read_requirements(binaries)
        self.read_gpu_code(binaries)
        if binaries and "wheel" in self.neighbour["sources"]:
            self.row["sources"].insert(1, "wheel")

    def pythons(self, system: str) -> dict[str, str]:
        """An open-ended wheel is not taken to fit more Pythons than the catalog knows of."""
        before = self.neighbour["python"]
        known = [before["newest"], self.job.catalog.read("packages")["pythons"][-1]["version"]]
        if self.extra.get("undeclaredTie") and torch_range(self.job, self.extra["name"], self.version):
            known.append(self.job.catalog.newest_python())  # PyTorch itself needs it there
        python = self.job.python(self.name, self.version, system, max(known, key=Version))
        if tags.is_open_ended(self.job.index.wheels(self.name, self.version, system)):
            python["oldest"] = max(python["oldest"], before["oldest"], key=Version)
        return python

    def read_torch(self, needs: list[Requirement]) -> None:
        if self.extra.get("undeclaredTie"):
            tie = torch_range(self.job, self.extra["name"], self.version)
            if tie:
                self.row["torch"] = tie
                self.row["sources"].append("torch-wheel")
        elif range_of("torch", needs):
            self.row["torch"] = range_of("torch", needs)
        elif "torch" in map(name_of, needs) and "torch" not in self.neighbour:
            self.leave_out("torch, which it now requires in any version")

    def read_libraries(self, binaries: list[Binary], needs: list[Requirement]) -> None:
        majors = extra_binaries.cuda_majors(binaries, [Requirement(self.name), *needs])
        for major in majors:
            if major > max(self.job.catalog.cuda_majors()):
                raise Stop(f"CUDA {major} is not in cuda.json. Add that toolkit, then run this again.")
        if majors and "cudaMajors" in self.neighbour:
            self.row["cudaMajors"] = majors
        elif majors:
            self.job.notes.left_out(f"cudaMajors {majors}, because the row before works with any; is that still so?")
        cudnn = extra_binaries.cudnn_majors(binaries, by_name="cudnnMajor" in self.neighbour)
        if len(cudnn) == 1:
            self.row["cudnnMajor"] = cudnn[0]
        elif not cudnn and any(one.mentions for one in binaries):
            self.row["cudnnMajor"] = None

    def read_requirements(self, binaries: list[Binary]) -> None:
        """A wheel of NVIDIA's is confirmed if a binary names its library, and is wrong if the major has changed."""
        named = {name for one in binaries for name, _ in one.mentions}
        changed = {key for key, value in self.row.items() if value != self.neighbour.get(key)}
        self.row["requirements"] = []
        for line in self.neighbour.get("requirements", []):
            match = re.fullmatch(r"nvidia-(.+?)(?:-cu\d+)?", name_of(Requirement(line)))
            library = match[1].replace("cuda-runtime", "cudart") if match else ""
            if library == "cudnn" and "cudnnMajor" in changed and not self.row["cudnnMajor"]:
                self.job.notes.left_out(f"{line}, because no binary names cuDNN any more")
            elif (library and "cudaMajors" in changed) or (library == "cudnn" and "cudnnMajor" in changed):
                self.leave_out(f"{line}, because the release needs another major; add the right wheel")
            else:
                self.row["requirements"].append(line)
                if library not in named:
                    self.row["confidence"] = "derived"
                    self.job.notes.carried(f"{line} in requirements")

    def read_gpu_code(self, binaries: list[Binary]) -> None:
        lowest = extra_binaries.lowest_capability(binaries)
        # Code for older cards may be that of a bundled library, as all of Triton's is.
        before = self.neighbour.get("lowestCapability")
        if lowest and before and "wheel" in self.neighbour["sources"]:
            if lowest >= before:
                self.row["lowestCapability"] = lowest
            else:
                self.job.notes.say(f"check: a binary has GPU code for capability {lowest}")
        if lowest and "sass" in self.neighbour:
            code = extra_binaries.code_of(binaries)
            self.row.update({key: code.get(key) for key in CODE_FIELDS})
            if not code:
                self.leave_out("sass and ptx, which cannot describe its GPU code")

    def check_resolves(self) -> None:
        """Also narrows the Pythons to those for which its dependencies have wheels."""
        extras = f"[{','.join(self.row['extras'])}]" if self.row["extras"] else ""
        lines = [f"{self.name}{extras}=={self.version}", *self.row["requirements"]]
        first, *others = self.row["systems"]
        python = resolving_pythons(self.job, lines, first, self.row)
        if python != self.row["python"]:
            self.row["python"] = python
            self.row["sources"].append("resolver")
        for system in others:
            check_resolves(self.job, lines, system, self.row)
