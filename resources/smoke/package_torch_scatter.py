"""Each group's maximum. Sums would prove nothing, as the package leaves them to PyTorch."""

from typing import Any

from smoke_package import PackageTest, Result, torch, torch_has_cuda
from smoke_references import integers

GROUPS = 7


def compute(torch_scatter: Any, device: str) -> Result:
    values = integers(31, 500, 300)
    groups = torch().arange(len(values)) % GROUPS
    got, _ = torch_scatter.scatter_max(torch().tensor(values).to(device), groups.to(device))
    return Result(got.tolist(), [max(values[group::GROUPS]) for group in range(GROUPS)], 0.5, got.is_cuda)


TEST = PackageTest("torch_scatter", compute, can_use_card=torch_has_cuda)
