"""Non-maximum suppression, on pairs of boxes that overlap only each other."""

import importlib.util
from typing import Any

from smoke_framework import Failure
from smoke_package import PackageTest, Result, entry_module, torch, torch_has_cuda

PAIRS = 50


def compute(mmcv: Any, device: str) -> Result:
    if mmcv.__version__.startswith(("0.", "1.")) and not importlib.util.find_spec("mmcv._ext"):
        raise Failure("absent", "", "Before 2.0, the operators are in mmcv-full")
    lefts = [20.0 * pair + shift for pair in range(PAIRS) for shift in (0, 1)]
    boxes = torch().tensor([[left, 0, left + 10, 10] for left in lefts])
    scores = torch().arange(1.0, len(lefts) + 1) / len(lefts)
    _, kept = entry_module("mmcv.ops").nms(boxes.to(device), scores.to(device), 0.5)
    # The second of each pair scores higher, and the best box comes first.
    return Result(kept.float().tolist(), [float(box) for box in range(len(lefts) - 1, 0, -2)], 0.5, kept.is_cuda)


TEST = PackageTest("mmcv", compute, can_use_card=torch_has_cuda)
