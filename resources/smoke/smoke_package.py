"""What a package's test consists of, and the problems that several of them share."""

import importlib
import math
from pathlib import Path
from typing import Any, Callable, Mapping, NamedTuple, Tuple

from smoke_framework import Failure, numpy
from smoke_references import Nested, integers

# A kernel from the user's cache would prove nothing about the compiler.
EMPTY_TRITON_CACHE = {"TRITON_CACHE_DIR": str(Path("triton-cache").absolute())}
NO_HUB = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "DO_NOT_TRACK": "1"}


def always(module: Any) -> bool:
    return True


def never(module: Any) -> bool:
    return False


class Result(NamedTuple):
    got: Nested  # of floats
    expected: Nested
    tolerance: float
    on_card: bool


class PackageTest(NamedTuple):
    module: str
    # From the imported module and "cpu" or "cuda". The card under test is the only visible one.
    compute: Callable[[Any, str], Result]
    needs_card: Callable[[Any], bool] = never
    # False for a build that rightly computes on the processor beside a card.
    can_use_card: Callable[[Any], bool] = always
    # Set before the import. They concern only caches, logs and the network, so none can make a test pass.
    variables: Mapping[str, str] = {}


def entry(owner: Any, name: str) -> Any:
    """An attribute that some releases lack. Nothing can be said about those."""
    if not hasattr(owner, name):
        raise Failure("absent", "", f"This release has no {owner.__name__}.{name}")
    return getattr(owner, name)


def entry_module(name: str) -> Any:
    """A module that some installs lack. One that is there but cannot be imported is an error."""
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        raise Failure("absent", "", f"This install has no {name}") from error


def torch() -> Any:
    return importlib.import_module("torch")


def torch_has_cuda(module: Any) -> bool:
    return torch().version.cuda is not None


def staircase() -> Tuple[Nested, Nested]:
    """Rows of one feature with eight values, and labels that depend on it alone, so that one tree fits them exactly."""
    heights = integers(8, 20, 8)
    return [[float(row % 8)] for row in range(256)], [heights[row % 8] for row in range(256)]


def nearest_neighbours(search: Callable[[Any, Any, int], Tuple[Any, Any]], on_card: bool) -> Result:
    """`search` takes points, queries and a count, and returns the nearest points' squared distances and indices."""
    points, queries, count = integers(9, 8, 300, 8), integers(10, 8, 40, 8), 4
    distances, indices = search(numpy().array(points, "float32"), numpy().array(queries, "float32"), count)
    table = [[sum((a - b) ** 2 for a, b in zip(query, point)) for point in points] for query in queries]
    nearest = [sorted(row)[:count] for row in table]
    # Points may tie, so an index is judged by its distance.
    chosen = [[row[index] for index in found] for row, found in zip(table, indices.tolist())]
    return Result([distances.tolist(), chosen], [nearest, nearest], 0.5, on_card)


def attention(attend: Callable[[Any, Any, Any], Any], device: str, tolerance: float = 0.02) -> Result:
    """`attend` takes queries, keys and values, each [batch, position, head, channel] in float16, and returns alike."""
    inputs = [torch().tensor(integers(seed, 2, 1, 128, 2, 64)) for seed in (11, 12, 13)]
    queries, keys, values = (one.transpose(1, 2) for one in inputs)
    expected = ((queries @ keys.transpose(2, 3) / math.sqrt(64)).softmax(-1) @ values).transpose(1, 2)
    got = attend(*(one.half().to(device) for one in inputs))
    return Result(got.tolist(), expected.tolist(), tolerance, got.is_cuda)


def swiglu(activate: Callable[[Any, Any], Any], device: str) -> Result:
    """`activate` takes gates and values, each [row, channel] in float16, and returns silu(gate) * value."""
    gates, values = integers(14, 3, 8, 256), integers(15, 3, 8, 256)
    expected = [[gate / (1 + math.exp(-gate)) * value for gate, value in zip(*rows)] for rows in zip(gates, values)]
    got = activate(*(torch().tensor(one).half().to(device) for one in (gates, values)))
    return Result(got.tolist(), expected, 0.03, got.is_cuda)
