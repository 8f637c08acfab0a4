"""TensorFlow, executing eagerly in 1.x too."""

import os
from typing import Any

from smoke_framework import Framework, numpy
from smoke_references import LEARNING_RATE

# On the processor TensorFlow convolves only with the channels last.
TO_CHANNELS_LAST, FROM_CHANNELS_LAST = (0, 2, 3, 1), (0, 3, 1, 2)
TO_FILTERS_LAST = (2, 3, 1, 0)


class TensorFlow(Framework):
    memory_on_demand = "TF_FORCE_GPU_ALLOW_GROWTH=true"

    def start(self) -> None:
        self.release = tuple(int(part) for part in self.module.__version__.split(".")[:2])
        if not self.module.executing_eagerly():
            self.module.compat.v1.enable_eager_execution()
        self.module.config.set_soft_device_placement(False)
        if self.on_card:
            self.show_only_the_card()
        self.place = "/device:GPU:0" if self.on_card else "/device:CPU:0"
        self.upload([0.0])

    def show_only_the_card(self) -> None:
        """Left alone, TensorFlow opens every card, passes over the small ones and renumbers the rest."""
        config = self.module.config.experimental
        cards = config.list_physical_devices("GPU")
        if len(cards) <= self.index:
            raise RuntimeError("TensorFlow does not list the GPU")
        config.set_visible_devices(cards[self.index], "GPU")

    def has(self, check: str) -> bool:
        return check != "kernel" or self.has_xla()

    def has_xla(self) -> bool:
        if self.release < (2, 2):  # not in every build
            return False
        # Until Keras 2.11 began to compile, a healthy setup had no ptxas or libdevice unless XLA was pointed at them.
        return not self.on_card or self.release >= (2, 11) or "xla_gpu_cuda_data_dir" in os.environ.get("XLA_FLAGS", "")

    def upload(self, values: Any) -> Any:
        with self.module.device(self.place):
            return self.module.identity(numpy().asarray(values, "float32"))

    def matmul(self, left: Any, right: Any) -> Any:
        with self.module.device(self.place):
            product = self.module.matmul(left, right)
            product[0, 0].numpy()
        return product

    def conv(self, images: Any, filters: Any) -> Any:
        tf = self.module
        with tf.device(self.place):
            images, filters = tf.transpose(images, TO_CHANNELS_LAST), tf.transpose(filters, TO_FILTERS_LAST)
            return tf.transpose(tf.nn.conv2d(images, filters, [1, 1, 1, 1], "VALID"), FROM_CHANNELS_LAST)

    def kernel(self, xs: Any, ys: Any) -> Any:
        tf = self.module
        with_xla = {"jit_compile" if self.release >= (2, 5) else "experimental_compile": True}
        with tf.device(self.place):
            return tf.function(lambda x, y: tf.exp(x) * y + x, autograph=False, **with_xla)(xs, ys)

    def train(self, images: Any, filters: Any, targets: Any) -> Any:
        tf = self.module
        with tf.device(self.place):
            weights = tf.Variable(filters)
            with tf.GradientTape() as tape:
                loss = tf.nn.l2_loss(self.conv(images, weights) - targets)
            weights.assign_sub(LEARNING_RATE * tape.gradient(loss, weights))
            return weights.read_value()

    def device_of(self, result: Any) -> str:
        return f"cuda:{self.index}" if "GPU:" in result.backing_device else "cpu"

    def download(self, result: Any) -> Any:
        return result.numpy()
