"""A convolution, which goes through cuDNN on a card, and a matrix product."""

from typing import Any

import smoke_references
from smoke_package import PackageTest, Result


def compute(paddle: Any, device: str) -> Result:
    paddle.set_device("gpu:0" if device == "cuda" else "cpu")
    conv, matmul = smoke_references.conv(), smoke_references.matmul()
    got = [
        operation(*(paddle.to_tensor(values, dtype="float32") for values in problem.inputs))
        for operation, problem in ((paddle.nn.functional.conv2d, conv), (paddle.matmul, matmul))
    ]
    on_card = all(one.place.is_gpu_place() for one in got)
    return Result([one.numpy().tolist() for one in got], [conv.expected, matmul.expected], conv.tolerance, on_card)


TEST = PackageTest("paddle", compute)
