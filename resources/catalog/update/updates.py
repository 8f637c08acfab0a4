"""Finds the new releases of one name, and adds them from the oldest on, each beside the one before."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pip._vendor.packaging.version import Version

from . import extra_release, framework_release, torch_release
from .catalog_files import Catalog, Entry
from .index import Index
from .job import Job
from .report import Incomplete, Stop

# Releases that the catalog leaves out on purpose.
UNWANTED = {("xformers", "0.0.36"): "its attention code is in mslk, of which the index has only an empty package"}


@dataclass
class Updater:
    catalog: Catalog
    index: Index
    cli: Path

    def frameworks(self) -> dict[str, Entry]:
        return {one["name"]: one for one in self.catalog.read("frameworks")["frameworks"]}

    def extras(self) -> dict[str, Entry]:
        return {one["name"]: one for one in self.catalog.read("extras")["extras"] if "releases" in one}

    def names(self) -> list[str]:
        """Frameworks first, because extras are tied to PyTorch's releases."""
        return [*self.frameworks(), *self.extras()]

    def update(self, name: str) -> None:
        if name in self.frameworks():
            self.update_framework(name)
        else:
            self.update_extra(name)

    def update_framework(self, name: str) -> None:
        newest = self.catalog.read(name)["releases"][0]
        if name == "torch":
            read, distributions = torch_release.read_release, [name]
        else:
            read = framework_release.read_release
            distributions = framework_release.listed_distributions(self.catalog, name, newest)
        for version in self.newer(name, distributions, newest):
            with self.reading(name, version) as job:
                release = read(job, self.frameworks()[name], version, self.catalog.read(name)["releases"][0])
                self.catalog.add_release(name, release)
                job.notes.say("new: " + ", ".join(f"{one['flavour']} {one['confidence']}" for one in release["builds"]))

    def update_extra(self, name: str) -> None:
        for distribution in dict.fromkeys(row.get("distribution", name) for row in self.extras()[name]["releases"]):
            for version in self.newer(distribution, [distribution], self.newest_row(name, distribution)):
                with self.reading(distribution, version) as job:
                    neighbour = self.newest_row(name, distribution)
                    row = extra_release.read_row(job, self.extras()[name], version, neighbour)
                    # A run must not cover a release that was skipped.
                    last = Version(neighbour["version"])
                    follows = not any(last < one < version for one in self.index.versions(distribution))
                    longer = extra_release.extended(neighbour, row) if follows else None
                    self.catalog.add_row(name, longer or row, neighbour, replace=bool(longer))
                    job.notes.say(f"extends the row from {longer['from']}" if longer else f"new: {row['confidence']}")

    def newest_row(self, name: str, distribution: str) -> Entry:
        rows: list[Entry] = [
            row for row in self.extras()[name]["releases"] if row.get("distribution", name) == distribution
        ]
        return max(rows, key=lambda row: Version(row["version"]))

    def newer(self, name: str, distributions: list[str], newest: Entry) -> list[Version]:
        versions = {version for one in distributions for version in self.index.versions(one)}
        if not versions:
            raise Stop(f"The index has no release of {' or '.join(distributions)}.")
        found = sorted(version for version in versions if version > Version(newest["version"]))
        for version in found:
            if (name, str(version)) in UNWANTED:
                print(f"{name} {version}: skipped, because {UNWANTED[name, str(version)]}", flush=True)
        if not found:
            print(f"{name}: {newest['version']} is the newest", flush=True)
        return [version for version in found if (name, str(version)) not in UNWANTED]

    @contextlib.contextmanager
    def reading(self, name: str, version: Version) -> Iterator[Job]:
        print(f"{name} {version}", flush=True)
        with contextlib.closing(Job(self.catalog, self.index, self.cli)) as job:
            try:
                yield job
            except Incomplete as lack:
                job.notes.lines = [f"skipped, because {lack}"]
            print("".join(f"  {line}\n" for line in job.notes.lines), end="", flush=True)
