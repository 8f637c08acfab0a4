"""RMS normalisation by vLLM's compiled operator."""

import importlib.metadata
import math
from typing import Any

from smoke_package import NO_HUB, PackageTest, Result, entry, entry_module, torch
from smoke_references import dot, integers

EPSILON = 1e-6
# When its operators do not load, only its log says why, and that would go to standard output.
VARIABLES = {**NO_HUB, "VLLM_NO_USAGE_STATS": "1", "VLLM_LOGGING_STREAM": "ext://sys.stderr"}


def is_gpu_build(vllm: Any) -> bool:
    return "cpu" not in importlib.metadata.version("vllm")  # as vLLM itself tells


def compute(vllm: Any, device: str) -> Result:
    rows, weights = integers(16, 4, 8, 256), integers(17, 3, 256)
    scales = [1 / math.sqrt(dot(row, row) / len(row) + EPSILON) for row in rows]
    expected = [[x * scale * weight for x, weight in zip(row, weights)] for row, scale in zip(rows, scales)]
    rms_norm = entry(entry_module("vllm._custom_ops"), "rms_norm")
    inputs = torch().tensor(rows, device=device)
    got = torch().zeros_like(inputs)
    rms_norm(got, inputs, torch().tensor(weights, device=device), EPSILON)
    return Result(got.tolist(), expected, 0.01, got.is_cuda)


TEST = PackageTest("vllm", compute, needs_card=is_gpu_build, can_use_card=is_gpu_build, variables=VARIABLES)
