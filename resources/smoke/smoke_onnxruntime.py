"""ONNX Runtime, which neither compiles kernels nor trains."""

import contextlib
import importlib.util
import json
import sys
from pathlib import Path
from typing import Any, ClassVar, Dict, NamedTuple

from smoke_framework import Framework, numpy

CARD_PROVIDER, PROCESSOR_PROVIDER = "CUDAExecutionProvider", "CPUExecutionProvider"


def field(number: int, *parts: bytes) -> bytes:
    """A protobuf field that holds text or a message, of fewer than 128 bytes."""
    content = b"".join(parts)
    return bytes([number << 3 | 2, len(content)]) + content


def model(operator: str) -> bytes:
    """c = operator(a, b), by the field numbers of onnx.proto, so that the onnx package is not needed."""
    floats = field(2, field(1, b"\x08\x01"))
    node = field(1, field(1, b"a"), field(1, b"b"), field(2, b"c"), field(4, operator.encode()))
    values = [field(number, field(1, name), floats) for number, name in ((11, b"a"), (11, b"b"), (12, b"c"))]
    ir_version_7, opset_13 = b"\x08\x07", field(8, b"\x10\x0d")
    return ir_version_7 + field(7, node, field(2, b"smoke"), *values) + opset_13


def end_profile(session: Any) -> Any:
    profile = Path(session.end_profiling())
    events = json.loads(profile.read_text("utf-8", "replace"))
    profile.unlink()
    return events


class Result(NamedTuple):
    binding: Any
    device: str


class OnnxRuntime(Framework):
    variables: ClassVar[Dict[str, str]] = {"ORT_DISABLE_TELEMETRY": "1"}

    @staticmethod
    def can_preload(module: Any) -> bool:
        return hasattr(module, "preload_dlls") or importlib.util.find_spec("torch") is not None

    @staticmethod
    def preload(module: Any) -> None:
        with contextlib.redirect_stdout(sys.stderr):
            if hasattr(module, "preload_dlls"):
                module.preload_dlls()
            else:
                importlib.import_module("torch")

    def start(self) -> None:
        self.place = "cuda" if self.on_card else "cpu"
        self.provider = CARD_PROVIDER if self.on_card else PROCESSOR_PROVIDER
        self.sessions = {"MatMul": self.open_session("MatMul")}
        self.devices: Dict[str, str] = {}
        if self.provider not in self.sessions["MatMul"].get_providers():
            raise RuntimeError(f"ONNX Runtime could not start its {self.provider}")

    def open_session(self, operator: str) -> Any:
        options = self.module.SessionOptions()
        options.enable_profiling = True
        # Older releases ignore enable_fallback, and print why they fall back.
        with contextlib.redirect_stdout(sys.stderr):
            session = self.module.InferenceSession(
                model(operator),
                options,
                providers=[self.provider],
                provider_options=[{"device_id": str(self.index)} if self.on_card else {}],
                enable_fallback=0,
            )
        session.disable_fallback()
        return session

    def profiled_device(self, session: Any) -> str:
        """An output is copied to wherever it is bound, so only the profile shows where its node ran."""
        providers = {event.get("args", {}).get("provider") for event in end_profile(session)} - {None, ""}
        if not providers:
            raise RuntimeError("ONNX Runtime's profile names no execution provider")
        if PROCESSOR_PROVIDER in providers:
            return "cpu"
        return f"cuda:{session.get_provider_options().get(CARD_PROVIDER, {}).get('device_id', self.index)}"

    def run(self, operator: str, first: Any, second: Any) -> Result:
        if operator not in self.sessions:
            self.sessions[operator] = self.open_session(operator)
        session = self.sessions[operator]
        binding = session.io_binding()
        binding.bind_ortvalue_input("a", first)
        binding.bind_ortvalue_input("b", second)
        binding.bind_output("c", self.place, self.index)
        session.run_with_iobinding(binding)
        binding.synchronize_outputs()
        if operator not in self.devices:  # a session places its nodes once
            self.devices[operator] = self.profiled_device(session)
        return Result(binding, self.devices[operator])

    def upload(self, values: Any) -> Any:
        return self.module.OrtValue.ortvalue_from_numpy(numpy().asarray(values, "float32"), self.place, self.index)

    def matmul(self, left: Any, right: Any) -> Result:
        return self.run("MatMul", left, right)

    def conv(self, images: Any, filters: Any) -> Result:
        return self.run("Conv", images, filters)

    def device_of(self, result: Result) -> str:
        return result.device

    def download(self, result: Result) -> Any:
        return result.binding.copy_outputs_to_cpu()[0]
