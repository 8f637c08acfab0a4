"""SwiGLU by SGLang's kernel package. Its RMS normalisation would go to FlashInfer, which compiles at first use."""

from typing import Any

from smoke_package import NO_HUB, PackageTest, Result, always, entry, entry_module, swiglu, torch


def compute(sglang: Any, device: str) -> Result:
    silu_and_mul = entry(entry_module("sgl_kernel"), "silu_and_mul")
    return swiglu(lambda gates, values: silu_and_mul(torch().cat([gates, values], 1)), device)


TEST = PackageTest("sglang", compute, needs_card=always, variables=NO_HUB)
