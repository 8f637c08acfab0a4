"""The __init__.py of the small torch wheels: the little of PyTorch that Gearcheck's test scripts call.

TORCH_DOUBLE names a fault.
"""

import itertools
import math
import operator
import os
import time
import types

from . import version

FAULT = os.environ.get("TORCH_DOUBLE", "")
if FAULT == "missing-library" or (FAULT == "needs-activation" and "SET_BY_ACTIVATION" not in os.environ):
    raise ImportError("libcublas.so.12: cannot open shared object file: No such file or directory")
if FAULT == "abort":
    os._exit(134)


# Time passes with the work that is done, so that speeds are the same in every run.
clock = types.SimpleNamespace(seconds=0.0)
time.perf_counter = lambda: clock.seconds


def visible_capabilities():
    capabilities = list(map(int, os.environ["DRIVER_DOUBLE"].split("|")[4::2]))
    if os.environ.get("CUDA_DEVICE_ORDER") != "PCI_BUS_ID":
        capabilities.sort(reverse=True)
    wanted = os.environ.get("CUDA_VISIBLE_DEVICES")
    return [capabilities[int(index)] for index in wanted.split(",")] if wanted else capabilities


def is_built_for_newer_cards(device):
    return version.cuda.startswith("13") and visible_capabilities()[int(device.split(":")[1])] < 75


def set_device(index):
    if index >= len(visible_capabilities()):
        raise RuntimeError("CUDA error: invalid device ordinal")
    if FAULT.startswith("only-sm") and f"only-sm{visible_capabilities()[index]}" != FAULT:
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device")


class Tensor:
    """`pull` hands a gradient on to the tensors that this one was made from."""

    def __init__(self, values, shape, device, pull=None):
        self.values, self.shape = list(values), shape
        self.device = "cpu" if FAULT == "fall-back" else device
        self.pull = pull or (lambda gradient: None)

    def like(self, values, pull=None):
        return Tensor(values, self.shape, self.device, pull)

    def __matmul__(self, other):
        if FAULT == "no-kernel" or (self.device != "cpu" and is_built_for_newer_cards(self.device)):
            raise RuntimeError("CUDA error: no kernel image is available for execution on the device")
        size = self.shape[0]
        clock.seconds += size**3 * (1e-6 if "|slow|" in os.environ.get("DRIVER_DOUBLE", "") else 3e-7)
        columns = [other.values[at::size] for at in range(size)]
        product = self.like(sum(map(operator.mul, row, column)) for row in self.tolist() for column in columns)
        product.values[-1] += FAULT == "wrong-number"
        return product

    def __sub__(self, other):
        return self.like(map(operator.sub, self.values, other.values), self.pull)

    def __mul__(self, other):
        if other is self:
            return self.like((x * x for x in self.values), lambda by: self.pull([2 * by * x for x in self.values]))
        return self.like((x * other for x in self.values), lambda by: self.pull(by * other))

    def sum(self):
        return Tensor([sum(self.values)], (), self.device, self.pull)

    def backward(self):
        self.pull(1.0)

    def requires_grad_(self):
        self.pull = lambda gradient: setattr(self, "grad", self.like(gradient))
        return self

    def detach(self):
        return self.like(self.values)

    def cpu(self):
        return Tensor(self.values, self.shape, "cpu")

    def tolist(self):
        nested = self.values
        for length in reversed(self.shape[1:]):
            nested = [nested[at : at + length] for at in range(0, len(nested), length)]
        return nested

    def min(self):
        return Tensor([min(self.values)], (), self.device)

    def max(self):
        return Tensor([max(self.values)], (), self.device)

    def item(self):
        return self.values[0]


def tensor(values, device):
    shape = [len(values)]
    while isinstance(values[0], list):
        shape.append(len(values[0]))
        values = list(itertools.chain(*values))
    return Tensor(values, shape, device)


def ones(height, width, device):
    return Tensor([1.0] * (height * width), (height, width), device)


def conv2d(images, filters):
    if FAULT == "abort-in-conv":
        os._exit(134)
    if FAULT == "no-cudnn":
        raise RuntimeError("Unable to load any of {libcudnn_graph.so.9.1.0, libcudnn_graph.so.9}")
    time.sleep(600 * (FAULT == "hang-in-conv"))
    (_, _, size, _), (count, _, side, _) = images.shape, filters.shape
    span = range(size - side + 1)
    patches = [
        [
            [x for plane in image for row in plane[top : top + side] for x in row[left : left + side]]
            for top in span
            for left in span
        ]
        for image in images.tolist()
    ]
    length = len(filters.values) // count
    weights = [filters.values[at * length : (at + 1) * length] for at in range(count)]
    uses = [(at, patch) for image in patches for at in range(count) for patch in image]

    def pull(gradient):
        sums = [[0.0] * length for _ in weights]
        for (at, patch), by in zip(uses, gradient, strict=True):
            sums[at] = [total + by * x for total, x in zip(sums[at], patch, strict=True)]
        filters.pull([total * (1 - 2 * (FAULT == "wrong-gradient")) for total in itertools.chain(*sums)])

    features = (sum(map(operator.mul, weights[at], patch)) for at, patch in uses)
    return Tensor(features, (len(patches), count, len(span), len(span)), images.device, pull)


def compile_kernel(source):
    assert "::exp(x) * y + x" in source
    time.sleep(600 * (FAULT == "slow-compiler"))
    return lambda xs, ys: xs.like(math.exp(x) * y + x for x, y in zip(xs.values, ys.values, strict=True))


def start_cuda():
    if FAULT == "no-card" or "DRIVER_DOUBLE" not in os.environ:
        raise RuntimeError("No CUDA GPUs are available")
    if FAULT == "busy":
        raise RuntimeError("CUDA error: CUDA-capable device(s) is/are busy or unavailable")
    driver = int(os.environ["DRIVER_DOUBLE"].split("|")[1])
    if driver // 1000 < int(version.cuda.split(".")[0]):
        raise RuntimeError(f"The NVIDIA driver on your system is too old (found version {driver}).")


cuda = types.SimpleNamespace(
    init=start_cuda,
    set_device=set_device,
    synchronize=lambda device: None,
    jiterator=types.SimpleNamespace(_create_jit_fn=compile_kernel),
)
backends = types.SimpleNamespace(cudnn=types.SimpleNamespace(version=lambda: 91002))
