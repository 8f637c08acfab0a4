"""JAX. A computation runs where its inputs were put."""

from typing import Any, ClassVar, Dict

from smoke_framework import Framework, numpy
from smoke_references import LEARNING_RATE


class Jax(Framework):
    # A kernel from the cache on disk would prove nothing about ptxas.
    variables: ClassVar[Dict[str, str]] = {"JAX_ENABLE_COMPILATION_CACHE": "false"}
    memory_on_demand = "XLA_PYTHON_CLIENT_PREALLOCATE=false"

    def start(self) -> None:
        # Asked for "cuda" rather than "gpu", JAX says why that backend failed.
        self.place = self.module.devices("cuda" if self.on_card else "cpu")[self.index]
        self.upload([0.0]).block_until_ready()

    def upload(self, values: Any) -> Any:
        return self.module.device_put(numpy().asarray(values, "float32"), self.place)

    def matmul(self, left: Any, right: Any) -> Any:
        return (left @ right).block_until_ready()

    def conv(self, images: Any, filters: Any) -> Any:
        return self.module.lax.conv(images, filters, (1, 1), "VALID")

    def kernel(self, xs: Any, ys: Any) -> Any:
        return self.module.jit(lambda x, y: self.module.lax.exp(x) * y + x)(xs, ys)

    def train(self, images: Any, filters: Any, targets: Any) -> Any:
        def loss(filters: Any, images: Any, targets: Any) -> Any:
            return ((self.conv(images, filters) - targets) ** 2).sum() / 2

        def step(filters: Any, *batch: Any) -> Any:
            return filters - LEARNING_RATE * self.module.grad(loss)(filters, *batch)

        return self.module.jit(step)(filters, images, targets)

    def device_of(self, result: Any) -> str:
        (place,) = result.devices()
        return "cpu" if place.platform == "cpu" else f"cuda:{place.id}"

    def download(self, result: Any) -> Any:
        return numpy().asarray(result)
