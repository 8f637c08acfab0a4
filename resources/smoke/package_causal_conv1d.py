"""A causal convolution of each channel, against PyTorch's padded one on the processor."""

from typing import Any

from smoke_package import PackageTest, Result, always, entry, torch
from smoke_references import integers

CHANNELS, LENGTH, WIDTH = 8, 64, 4


def compute(causal_conv1d: Any, device: str) -> Result:
    signal = torch().tensor(integers(34, 4, 2, CHANNELS, LENGTH))
    filters = torch().tensor(integers(35, 4, CHANNELS, WIDTH))
    expected = torch().conv1d(signal, filters[:, None], padding=WIDTH - 1, groups=CHANNELS)[..., :LENGTH]
    got = entry(causal_conv1d, "causal_conv1d_fn")(signal.to(device), filters.to(device))
    return Result(got.tolist(), expected.tolist(), 0.5, got.is_cuda)


TEST = PackageTest("causal_conv1d", compute, needs_card=always)
