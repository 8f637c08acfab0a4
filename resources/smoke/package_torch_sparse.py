"""A sparse matrix times a dense one."""

from typing import Any

from smoke_package import PackageTest, Result, torch, torch_has_cuda
from smoke_references import dot, integers


def compute(torch_sparse: Any, device: str) -> Result:
    left, right = integers(32, 1, 40, 50), integers(33, 4, 50, 16)
    sparse = torch_sparse.SparseTensor.from_dense(torch().tensor(left).to(device))
    got = sparse.matmul(torch().tensor(right).to(device))
    return Result(got.tolist(), [[dot(row, column) for column in zip(*right)] for row in left], 0.5, got.is_cuda)


TEST = PackageTest("torch_sparse", compute, can_use_card=torch_has_cuda)
