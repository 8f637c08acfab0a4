"""Which PyTorch releases fit an extra that PyTorch itself requires, as it does Triton."""

from pip._vendor.packaging.specifiers import SpecifierSet
from pip._vendor.packaging.version import Version

from .job import Job
from .report import Incomplete
from .specifiers import applying, floor_of, range_of


def pin_in(job: Job, torch: Version, name: str) -> Version | None:
    needs = job.wheel("torch", torch, "linux").requirements
    floor = floor_of(range_of(name, applying(needs, "linux", job.python("torch", torch)["oldest"])))
    return Version(floor) if floor else None


def torch_range(job: Job, name: str, version: Version) -> str | None:
    """The minors of PyTorch that pin this minor of it, or None if PyTorch does not require it."""
    fitting = []
    for at, release in enumerate(job.catalog.read("torch")["releases"]):
        torch = Version(release["version"])
        pin = pin_in(job, torch, name)
        if not pin and at == 0:
            return None
        if not pin or pin.release[:2] < version.release[:2]:
            break
        if pin.release[:2] == version.release[:2]:
            fitting.append(torch.release[:2])
    if not fitting:
        raise Incomplete("no PyTorch in the catalog pins it yet")
    (major, minor), (last_major, last_minor) = fitting[-1], fitting[0]
    if fitting[-1] == fitting[0]:
        return f"=={major}.{minor}.*"
    return f">={major}.{minor},<{last_major}.{last_minor + 1}"


def note_ties_to_widen(job: Job, torch: Version) -> None:
    """A new PyTorch may also fit rows that are there already, and those are never changed."""
    for extra in job.catalog.read("extras")["extras"]:
        ranges = [row.get("torch", "") for row in extra.get("releases", [])]
        if extra.get("undeclaredTie") and not any(torch in SpecifierSet(one) for one in ranges):
            pin = pin_in(job, torch, extra["name"])
            if pin and pin.release[:2] <= Version(extra["releases"][0]["version"]).release[:2]:
                job.notes.say(f"check: it pins {extra['name']} {pin}, so widen that row's torch in extras.json")
