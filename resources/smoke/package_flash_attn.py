"""Attention by FlashAttention's compiled kernel."""

from typing import Any

from smoke_package import PackageTest, Result, always, attention, entry


def compute(flash_attn: Any, device: str) -> Result:
    return attention(entry(flash_attn, "flash_attn_func"), device)


TEST = PackageTest("flash_attn", compute, needs_card=always)
