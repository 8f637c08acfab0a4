"""Quantises a linear layer to four bits, and applies it."""

from typing import Any

from smoke_package import NO_HUB, PackageTest, Result, entry, torch, torch_has_cuda
from smoke_references import dot, integers

SIZE = 128


def needs_card(bitsandbytes: Any) -> bool:
    return tuple(map(int, bitsandbytes.__version__.split(".")[:2])) < (0, 46)


def compute(bitsandbytes: Any, device: str) -> Result:
    # NF4 holds zero and a block's largest magnitude exactly.
    weights = [[sign * (1 + at % 3) for sign in row] for at, row in enumerate(integers(18, 1, SIZE, SIZE))]
    rows = integers(19, 1, 8, SIZE)
    layer = entry(bitsandbytes.nn, "Linear4bit")(
        SIZE, SIZE, bias=False, compute_dtype=torch().float32, compress_statistics=False, quant_type="nf4"
    )
    layer.load_state_dict({"weight": torch().tensor(weights)})
    layer = layer.to(device)  # quantises
    inputs = torch().tensor(rows, device=device)
    with torch().no_grad():
        got = torch().cat([layer(inputs[:1]), layer(inputs[1:])])  # a single row has a kernel of its own
    return Result(got.tolist(), [[dot(row, one) for one in weights] for row in rows], 0.5, got.is_cuda)


TEST = PackageTest("bitsandbytes", compute, needs_card=needs_card, can_use_card=torch_has_cuda, variables=NO_HUB)
