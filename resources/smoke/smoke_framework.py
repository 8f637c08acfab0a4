"""What the checks and the timing ask of a framework."""

import importlib
from typing import Any, ClassVar, Dict, Optional


class Failure(Exception):
    """A result that came, but wrong or from another device."""

    def __init__(self, status: str, device: str, detail: str) -> None:
        super().__init__(detail)
        self.status = status
        self.device = device


def numpy() -> Any:
    """Imported late, as PyTorch works without it."""
    return importlib.import_module("numpy")


class Framework:
    """A framework on one device.

    It has a method for each problem of smoke_references that it can solve, named alike, from uploaded inputs to a
    result on the device. `matmul` is timed, and so returns only when the product is complete.
    """

    has_processor_mode = True
    # Set before the import. They only turn caches and telemetry off, so none can make a check pass.
    variables: ClassVar[Dict[str, str]] = {}
    # NAME=value, which keeps it from taking most of the card's memory at once.
    memory_on_demand = ""

    @staticmethod
    def can_preload(module: Any) -> bool:
        """Whether its makers leave it to a program to load NVIDIA's libraries first."""
        return False

    @staticmethod
    def preload(module: Any) -> None:
        raise NotImplementedError

    def __init__(self, module: Any, device: str) -> None:
        self.module = module
        self.device = device
        self.on_card = device != "cpu"
        self.index = int(device.split(":")[1]) if self.on_card else 0
        self.start()

    def start(self) -> None:
        """Raises if the device is missing, busy or full."""
        raise NotImplementedError

    def has(self, check: str) -> bool:
        return hasattr(self, check)

    def upload(self, values: Any) -> Any:
        """From nested lists or a NumPy array to float32 on the device."""
        raise NotImplementedError

    def ones(self, size: int) -> Any:
        return self.upload(numpy().ones((size, size), "float32"))

    def matmul(self, left: Any, right: Any) -> Any:
        raise NotImplementedError

    def device_of(self, result: Any) -> str:
        raise NotImplementedError

    def download(self, result: Any) -> Any:
        """To something with NumPy's tolist, min and max."""
        raise NotImplementedError

    def cudnn_version(self) -> Optional[int]:
        return None

    def require_device(self, result: Any) -> None:
        observed = self.device_of(result)
        if observed != self.device:
            raise Failure("fallback", observed, f"computed on {observed}, not on {self.device}")
