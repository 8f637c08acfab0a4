"""Compiles and runs a kernel over two vectors."""

import importlib
from typing import Any

import smoke_references
from smoke_package import EMPTY_TRITON_CACHE, PackageTest, Result, always, entry_module

BLOCK = 256


def compute(triton: Any, device: str) -> Result:
    torch = entry_module("torch")  # Triton has no arrays of its own, yet does not require PyTorch
    kernel = importlib.import_module("smoke_triton_kernel").kernel
    problem = smoke_references.kernel()
    xs, ys = (torch.tensor(values, device=device) for values in problem.inputs)
    got = torch.zeros_like(xs)
    kernel[(triton.cdiv(len(xs), BLOCK),)](xs, ys, got, len(xs), block=BLOCK)
    # Under TRITON_INTERPRET it is of another class, and runs on the processor.
    return Result(got.tolist(), problem.expected, problem.tolerance, isinstance(kernel, triton.JITFunction))


TEST = PackageTest("triton", compute, needs_card=always, variables=EMPTY_TRITON_CACHE)
