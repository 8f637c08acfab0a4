"""A sparse convolution, against PyTorch's dense one on the processor."""

import importlib
from typing import Any

from smoke_package import PackageTest, Result, torch
from smoke_references import integers

SIZE, CHANNELS = 8, 16


def has_cuda(spconv: Any) -> bool:
    return not importlib.import_module("spconv.cppconstants").CPU_ONLY_BUILD


def compute(spconv: Any, device: str) -> Result:
    occupied = torch().tensor(integers(24, 1, 1, SIZE, SIZE, SIZE)) > 0
    grid = torch().tensor(integers(25, 1, 1, SIZE, SIZE, SIZE, CHANNELS)) * occupied[..., None]
    filters = torch().tensor(integers(26, 1, CHANNELS, 3, 3, 3, CHANNELS))
    dense = torch().conv3d(grid.permute(0, 4, 1, 2, 3), filters.permute(0, 4, 1, 2, 3), padding=1)
    # The default algorithm of a CUDA build runs only on a card.
    layer = spconv.SubMConv3d(
        CHANNELS, CHANNELS, 3, bias=False, algo=spconv.ConvAlgo.Native if device == "cpu" else None
    )
    layer.load_state_dict({"weight": filters})
    places = occupied.nonzero().int().contiguous()
    sparse = spconv.SparseConvTensor(grid[occupied].to(device), places.to(device), [SIZE] * 3, 1)
    with torch().no_grad():
        got = layer.to(device)(sparse).features
    return Result(got.tolist(), dense.permute(0, 2, 3, 4, 1)[occupied].tolist(), 0.5, got.is_cuda)


TEST = PackageTest("spconv.pytorch", compute, can_use_card=has_cuda)
