"""Compiles and runs a kernel over two vectors."""

import importlib
import math
from typing import Any

import smoke_references
from smoke_framework import numpy
from smoke_package import PackageTest, Result, always

BLOCK = 256


def compute(cuda: Any, device: str) -> Result:
    kernel = cuda.jit(importlib.import_module("smoke_numba_kernel").kernel)
    problem = smoke_references.kernel()
    xs, ys = (cuda.to_device(numpy().array(values, "float32")) for values in problem.inputs)
    got = cuda.to_device(numpy().zeros(xs.size, "float32"))
    kernel[math.ceil(xs.size / BLOCK), BLOCK](xs, ys, got)
    # The arrays of the simulator, which NUMBA_ENABLE_CUDASIM selects, have no such interface.
    on_card = hasattr(got, "__cuda_array_interface__")
    return Result(got.copy_to_host().tolist(), problem.expected, problem.tolerance, on_card)


TEST = PackageTest("numba.cuda", compute, needs_card=always)
