"""What a package's test consists of, and the problems that several of them share."""

from typing import Any, Callable, Mapping, NamedTuple, Tuple

from smoke_framework import Failure
from smoke_references import Nested, integers


class Result(NamedTuple):
    got: Nested  # of floats
    expected: Nested
    tolerance: float
    on_card: bool


class PackageTest(NamedTuple):
    module: str
    # From the imported module and "cpu" or "cuda". The card under test is the only visible one.
    compute: Callable[[Any, str], Result]
    needs_card: bool = False
    # False for a build that rightly computes on the processor beside a card.
    can_use_card: Callable[[Any], bool] = lambda module: True
    # Set before the import. They turn off caches and the network, so none can make a test pass.
    variables: Mapping[str, str] = {}


def entry(owner: Any, name: str) -> Any:
    """An attribute that some releases lack. Nothing can be said about those."""
    if not hasattr(owner, name):
        raise Failure("absent", "", f"This release has no {owner.__name__}.{name}")
    return getattr(owner, name)


def staircase() -> Tuple[Nested, Nested]:
    """Rows of one feature with eight values, and labels that depend on it alone, so that one tree fits them exactly."""
    heights = integers(8, 20, 8)
    return [[float(row % 8)] for row in range(256)], [heights[row % 8] for row in range(256)]
