"""What the readers of one release work with."""

from dataclasses import dataclass, field
from pathlib import Path

from pip._vendor.packaging.version import Version

from . import tags
from .catalog_files import Catalog
from .index import File, Index
from .report import Incomplete, Notes
from .wheel import Wheel


@dataclass
class Job:
    catalog: Catalog
    index: Index
    cli: Path
    notes: Notes = field(default_factory=Notes)
    opened: dict[File, Wheel] = field(default_factory=dict)

    def wheel(self, distribution: str, version: Version, system: str) -> Wheel:
        """One wheel stands for those of all Pythons."""
        files = self.index.wheels(distribution, version, system)
        if not files:
            raise Incomplete(f"the index has no {system} wheel of {distribution} {version}")
        file = max(files, key=lambda one: (len(one.python), one.python))
        if file not in self.opened:
            self.opened[file] = Wheel(self.index, file)
        return self.opened[file]

    def python(self, distribution: str, version: Version, system: str = "linux", newest: str = "") -> dict[str, str]:
        declared = self.wheel(distribution, version, system).metadata.get("Requires-Python", "")
        files = self.index.wheels(distribution, version, system)
        return tags.python_range(files, declared, newest or self.catalog.newest_python())

    def close(self) -> None:
        for wheel in self.opened.values():
            wheel.stream.close()
