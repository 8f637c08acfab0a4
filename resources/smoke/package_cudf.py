"""Sums a column by groups."""

from typing import Any

from smoke_package import PackageTest, Result, always
from smoke_references import integers

ROWS, GROUPS = 1000, 7


def compute(cudf: Any, device: str) -> Result:
    values = integers(23, 50, ROWS)
    table = cudf.DataFrame({"group": [row % GROUPS for row in range(ROWS)], "value": values})
    sums = table.groupby("group")["value"].sum().sort_index()
    expected = [sum(values[group::GROUPS]) for group in range(GROUPS)]
    return Result(sums.to_arrow().to_pylist(), expected, 0, on_card=True)  # it has no other mode


TEST = PackageTest("cudf", compute, needs_card=always)
