"""Overlaps of rotated boxes. Upright boxes would prove nothing, as the package leaves them to torchvision."""

import importlib
from typing import Any

from smoke_package import PackageTest, Result, torch, torch_has_cuda


def compute(detectron2: Any, device: str) -> Result:
    overlaps = importlib.import_module("detectron2.layers.rotated_boxes").pairwise_iou_rotated
    # Centre, width, height and angle. The small squares lie inside the large ones at any angle.
    large = [[0.0, 0.0, side, side, 7.0 * side] for side in range(10, 20)]
    small = [[1.0, 0.0, side, side, 20.0 * side] for side in range(1, 5)]
    got = overlaps(torch().tensor(large).to(device), torch().tensor(small).to(device))
    return Result(got.tolist(), [[(inner[2] / outer[2]) ** 2 for inner in small] for outer in large], 1e-4, got.is_cuda)


TEST = PackageTest("detectron2", compute, can_use_card=torch_has_cuda)
