"""Requirements and version ranges, spelled as the catalog spells them."""

from collections.abc import Iterable

from pip._vendor.packaging.requirements import Requirement
from pip._vendor.packaging.specifiers import SpecifierSet
from pip._vendor.packaging.utils import canonicalize_name
from pip._vendor.packaging.version import Version

SYSTEMS = {
    "linux": {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix", "platform_machine": "x86_64"},
    "windows": {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt", "platform_machine": "AMD64"},
}


def name_of(requirement: Requirement) -> str:
    return canonicalize_name(requirement.name)


def applying(needs: Iterable[Requirement], system: str, python: str, extras: Iterable[str] = ()) -> list[Requirement]:
    place = {**SYSTEMS[system], "python_version": python, "python_full_version": f"{python}.0"}
    places = [{**place, "extra": extra} for extra in ("", *extras)]
    return [need for need in needs if not need.marker or any(need.marker.evaluate(one) for one in places)]


def joined(ranges: Iterable[SpecifierSet]) -> str:
    """What all of them allow: the pin, or else the lower bound, the exceptions and the upper bound."""
    parts = []
    for part in (part for one in ranges for part in one):
        if part.operator == "~=":
            *kept, last = Version(part.version).release[:-1]
            parts += [(">=", part.version), ("<", ".".join(map(str, [*kept, last + 1])))]
        else:
            parts.append((part.operator.replace("===", "=="), part.version))
    parts.sort(key=lambda part: (Version(part[1].removesuffix(".*")), part[0] in (">", "<="), part[1]))
    pins = [part for part in parts if part[0] == "==" and "*" not in part[1]]
    lower = [part for part in parts if part[0] in (">=", ">")][-1:]
    upper = [part for part in parts if part[0] in ("<=", "<")][:1]
    others = [part for part in parts if part[0] in ("==", "!=")]
    return ",".join(dict.fromkeys(operator + version for operator, version in pins or lower + others + upper))


def range_of(name: str, needs: Iterable[Requirement]) -> str:
    return joined(need.specifier for need in needs if name_of(need) == name)


def floor_of(specifier: str) -> str | None:
    floors = [part.version.removesuffix(".*") for part in SpecifierSet(specifier) if part.operator in ("==", ">=")]
    return max(floors, key=Version, default=None)
