"""What the file names of a release's wheels say."""

import re

from pip._vendor.packaging.specifiers import SpecifierSet
from pip._vendor.packaging.version import Version

from .index import File

OLD_GLIBCS = {"manylinux1": "2.5", "manylinux2010": "2.12", "manylinux2014": "2.17"}


def glibc_of(files: list[File]) -> str | None:
    """The oldest glibc for which every Python has a wheel."""
    floors: dict[str, list[str]] = {}
    for file in files:
        for old, major, minor in re.findall(r"(manylinux\d+)_|manylinux_(\d+)_(\d+)_", file.platform):
            floors.setdefault(file.python, []).append(OLD_GLIBCS[old] if old else f"{major}.{minor}")
    return max((min(own, key=Version) for own in floors.values()), key=Version, default=None)


def is_open_ended(files: list[File]) -> bool:
    """Whether a wheel also fits Pythons that its name does not list."""
    return any(file.abi == "abi3" or file.python.startswith("py") for file in files)


def python_range(files: list[File], requires_python: str, newest: str) -> dict[str, str]:
    """An open-ended wheel counts up to `newest`."""
    minors: set[int] = set()
    for file in files:
        named = [int(minor or 0) for minor in re.findall(r"(?:cp|py)3(\d*)", file.python)]
        minors.update(range(max(min(named), 6), Version(newest).minor + 1) if is_open_ended([file]) else [], named)
    allowed = SpecifierSet(requires_python)
    fitting = [minor for minor in minors if minor and (f"3.{minor}.0" in allowed or f"3.{minor}.99" in allowed)]
    if not fitting:
        raise ValueError(f"{files[0].name} fits no Python up to {newest}")
    return {"oldest": f"3.{min(fitting)}", "newest": f"3.{max(fitting)}"}


def first_day(files: list[File]) -> str | None:
    return min((file.uploaded for file in files if file.uploaded), default=None)
