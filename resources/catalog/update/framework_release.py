"""A release of a framework whose builds are all on the index."""

import re

from pip._vendor.packaging.requirements import Requirement
from pip._vendor.packaging.version import Version

from . import gpu_code, shares, tags
from .catalog_files import Catalog, Entry, pruned
from .job import Job
from .recipes import RECIPES
from .report import Incomplete, Stop
from .resolver import check_resolves
from .specifiers import SYSTEMS, applying, floor_of, name_of


def gpu_distributions(catalog: Catalog, name: str, neighbour: Entry) -> dict[str, str]:
    """Each with the CUDA major in its name, if any. Majors that the neighbour has dropped do not come back."""
    pattern = RECIPES[name].gpu_code
    if "%1" not in pattern:
        return {pattern: ""}
    oldest = min((Version(build["cuda"]).major for build in neighbour["builds"] if "cuda" in build), default=0)
    return {pattern.replace("%1", str(major)): str(major) for major in catalog.cuda_majors() if major >= oldest}


def listed_distributions(catalog: Catalog, name: str, neighbour: Entry) -> list[str]:
    """Those whose versions are the framework's releases."""
    if name not in RECIPES:
        raise Stop(f"recipes.py does not say where {name} keeps its builds.")
    return [*gpu_distributions(catalog, name, neighbour), *filter(None, [RECIPES[name].cpu_code])]


def read_release(job: Job, packaging: Entry, version: Version, neighbour: Entry) -> Entry:
    name = packaging["name"]
    wanted = gpu_distributions(job.catalog, name, neighbour)
    present = {one: major for one, major in wanted.items() if job.index.wheels(one, version, "linux")}
    if not present:
        raise Incomplete(f"the index has no linux wheel of {' or '.join(wanted)}")
    for one in sorted(wanted.keys() - present.keys()):
        job.notes.left_out(f"{one}, of which the index has no linux wheel")
    ranges = [job.python(one, version) for one in present]
    python = {
        "oldest": max((one["oldest"] for one in ranges), key=Version),
        "newest": min((one["newest"] for one in ranges), key=Version),
    }
    reader = BuildReader(job, packaging, version, python["oldest"])
    builds = [reader.gpu_build(one, major) for one, major in present.items()] + reader.cpu_builds()
    needs = reader.needs(builds[0]["linux"]["requirements"], "linux")
    limits, guessed = shares.release_limits(job, name, needs, neighbour)
    release = {
        "version": str(version),
        "released": tags.first_day([file for one in present for file in job.index.wheels(one, version, "linux")]),
        "python": python,
        **limits,
        "sources": job.catalog.sources(name, ["metadata", "wheel"]),
        "builds": [{**build, "confidence": "derived"} if guessed else build for build in builds],
    }
    for build in builds:
        for system in filter(build.get, SYSTEMS):
            check_resolves(job, build[system]["requirements"] + limits.get("caps", []), system, release)
    return dict(pruned(release))


class BuildReader:
    def __init__(self, job: Job, packaging: Entry, version: Version, python: str) -> None:
        self.job, self.packaging, self.version, self.python = job, packaging, version, python
        self.recipe = RECIPES[packaging["name"]]

    def earlier(self, flavour: str) -> Entry:
        """The catalog's newest build of this flavour, with its release's version."""
        for release in self.job.catalog.read(self.packaging["name"])["releases"]:
            for build in release["builds"]:
                if build["flavour"] == flavour:
                    return {**build, "version": release["version"]}
        return {}

    def needs(self, requirements: list[str], system: str) -> list[Requirement]:
        own = [self.packaging["name"], self.packaging["distributions"], self.packaging.get("plugins", "")]
        roots = applying(map(Requirement, requirements), system, self.python)
        return shares.with_dependencies(self.job, roots, "|".join(own), system, self.python)

    def requirements(self, earlier: Entry, system: str, default: str) -> list[str]:
        """The earlier build's, with the new version."""
        target = earlier.get(system) or earlier.get("linux")
        if not target:
            return [f"{default}=={self.version}"]
        pin = re.compile(rf"=={re.escape(earlier['version'])}(?=$|;)")
        return [pin.sub(f"=={self.version}", line) for line in target["requirements"]]

    def target(self, distribution: str, system: str, requirements: list[str]) -> Entry:
        first = Requirement(requirements[0])
        wheel = self.job.wheel(first.name, self.version, system)
        for extra in sorted(set(first.extras) - wheel.extras):
            raise Stop(f"{wheel.file.name} has no extra named {extra}. Write this entry by hand.")
        glibc = tags.glibc_of(self.job.index.wheels(distribution, self.version, system))
        return {"glibc": glibc, "ordinaryIndex": True, "requirements": requirements}

    def cpu_builds(self) -> list[Entry]:
        distribution = self.recipe.cpu_code
        build: Entry = {}
        for system in SYSTEMS if distribution else ():
            if self.job.index.wheels(distribution, self.version, system):
                requirements = self.requirements(self.earlier("cpu"), system, distribution)
                build[system] = self.target(distribution, system, requirements)
            else:
                self.job.notes.left_out(f"cpu on {system}, for which the index has no wheel")
        return [{"flavour": "cpu", "confidence": "measured", **build}] if build else []

    def gpu_build(self, distribution: str, major: str) -> Entry:
        build: Entry = {"flavour": None, "cuda": None, "cudnn": None, "confidence": "measured"}
        if self.recipe.cuda_files:
            build["cuda"] = self.named_toolkit(distribution)
        for system in self.recipe.gpu_systems:
            earlier = self.earlier(build["flavour"])
            if not self.job.index.wheels(distribution, self.version, system):
                if system in earlier:
                    self.job.notes.left_out(f"{build['flavour']} on {system}, for which the index has no wheel")
                continue
            wheel = self.job.wheel(distribution, self.version, system)
            groups = gpu_code.kernel_groups(self.job.cli, wheel, self.packaging, major)
            if not build["cuda"]:
                self.set_toolkit_from_ptx(build, groups[0]["ptxIsa"], major)
            major = build["cuda"].split(".")[0]
            build["flavour"] = f"cuda{major}"
            code = gpu_code.code_fields(groups, self.job.catalog.toolkit(build["cuda"]))
            build[system] = {**code, **self.gpu_target(build, distribution, system, major)}
        return build

    def gpu_target(self, build: Entry, distribution: str, system: str, major: str) -> Entry:
        earlier = self.earlier(build["flavour"])
        requirements = self.requirements(earlier, system, self.recipe.install.replace("%1", major))
        target = self.target(distribution, system, requirements)
        target["conda"] = earlier.get(system, {}).get("conda", [])
        carried = [line for line in requirements if f"=={self.version}" not in line] + target["conda"]
        if carried:
            build["confidence"] = "derived"
            self.job.notes.carried(f"{', '.join(carried)} for {build['flavour']}")
        needs = self.needs(requirements, system)
        target["shares"] = shares.build_shares(self.job, needs)
        if system == "linux":
            self.set_cudnn(build, needs, floor_of(target["shares"].get("cudnn", "")), earlier.get("cudnn"))
        return target

    def named_toolkit(self, distribution: str) -> str:
        wheel = self.job.wheel(distribution, self.version, "linux")
        match = re.search(r"(?i)cuda_version\W+(\d+\.\d+)", wheel.text(self.recipe.cuda_files))
        if not match:
            raise Stop(f"{wheel.file.name} does not name its CUDA version where recipes.py expects it.")
        return str(self.job.catalog.toolkit(match[1])["version"])

    def set_toolkit_from_ptx(self, build: Entry, isa: str | None, major: str) -> None:
        if not isa:
            raise Stop(f"The CUDA {major} build has no PTX that tells its toolkit. Write this entry by hand.")
        toolkits = self.job.catalog.read("cuda")["toolkits"]
        fitting = [one["version"] for one in toolkits if one.get("ptxIsa") == isa]
        fitting = [one for one in fitting if one.startswith(f"{major}.")]
        if not fitting:
            raise Stop(f"No CUDA {major} toolkit in cuda.json has PTX {isa}. Add that toolkit, then run this again.")
        build["cuda"] = fitting[-1]
        if len(fitting) > 1:
            build["confidence"] = "derived"
            self.job.notes.say(f"check: PTX {isa} fits CUDA {' and '.join(fitting)}; the entry has the last")

    def set_cudnn(self, build: Entry, needs: list[Requirement], declared: str | None, earlier: str | None) -> None:
        """A wheel may declare an older cuDNN than it runs with, so the floor never falls."""
        build["cudnn"] = max(filter(None, [declared, earlier]), key=Version, default=None)
        if build["cudnn"] == declared:
            return
        # It is no guess if the index has nothing older.
        offered = [
            one
            for need in shares.nvidia_needs("cudnn", needs)
            for one in self.job.index.versions(name_of(need))
            if one in need.specifier and self.job.index.wheels(name_of(need), one, "linux")
        ]
        if not offered or min(offered) < Version(build["cudnn"]):
            build["confidence"] = "derived"
            self.job.notes.carried(f"cudnn {earlier} for {build['flavour']}, which declares {declared or 'none'}")
