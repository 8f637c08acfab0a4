"""Attention by the kernel that xFormers picks for the card."""

from typing import Any

from smoke_package import EMPTY_TRITON_CACHE, PackageTest, Result, always, attention


def compute(ops: Any, device: str) -> Result:
    # Every release has it. From 0.0.36 on it is missing without a working mslk, which is an error and says so.
    return attention(ops.memory_efficient_attention, device)


TEST = PackageTest("xformers.ops", compute, needs_card=always, variables=EMPTY_TRITON_CACHE)
