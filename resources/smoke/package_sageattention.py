"""Attention by SageAttention's 8-bit kernels."""

from typing import Any

from smoke_package import EMPTY_TRITON_CACHE, PackageTest, Result, always, attention, entry


def compute(sageattention: Any, device: str) -> Result:
    def attend(*inputs: Any) -> Any:
        heads_first = (one.transpose(1, 2).contiguous() for one in inputs)
        return entry(sageattention, "sageattn")(*heads_first).transpose(1, 2)

    return attention(attend, device, tolerance=0.25)  # from version 2 on, newer cards weigh the values in FP8


TEST = PackageTest("sageattention", compute, needs_card=always, variables=EMPTY_TRITON_CACHE)
