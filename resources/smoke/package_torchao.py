"""Quantises a linear layer to eight bits, and applies it. torchao's compiled kernels serve only a few cards."""

from typing import Any

from smoke_framework import Failure
from smoke_package import PackageTest, Result, entry, torch, torch_has_cuda
from smoke_references import dot, integers

SIZE, LARGEST_WEIGHT = 64, 4


def compute(quantization: Any, device: str) -> Result:
    weights, rows = integers(20, LARGEST_WEIGHT, SIZE, SIZE), integers(21, 1, 8, SIZE)
    layer = torch().nn.Linear(SIZE, SIZE, bias=False)
    layer.load_state_dict({"weight": torch().tensor(weights)})
    model = torch().nn.Sequential(layer).to(device)
    scheme = getattr(quantization, "Int8WeightOnlyConfig", None) or entry(quantization, "int8_weight_only")
    entry(quantization, "quantize_")(model, scheme())
    if type(model[0].weight) is torch().nn.Parameter:
        raise Failure("wrong", "", "The layer was not quantised")
    with torch().no_grad():
        got = model(torch().tensor(rows, device=device))
    rounding = SIZE * LARGEST_WEIGHT / 255  # half a step for each weight
    return Result(got.tolist(), [[dot(row, one) for one in weights] for row in rows], rounding, got.is_cuda)


TEST = PackageTest("torchao.quantization", compute, can_use_card=torch_has_cuda)
