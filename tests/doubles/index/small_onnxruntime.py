"""The little of ONNX Runtime that Gearcheck's test scripts call. It computes with the small torch.

Like the real one beside NVIDIA's wheels, it falls back to the CPU unless its libraries were loaded first.
"""

import json
import os
import sys
import types
from pathlib import Path

import torch

state = types.SimpleNamespace(loaded="LIBRARIES_ARE_FOUND" in os.environ)
sys.modules["numpy"] = types.SimpleNamespace(
    asarray=lambda values, kind: values, ones=lambda shape, kind: [[1.0] * shape[1]] * shape[0]
)
SessionOptions = types.SimpleNamespace
OrtValue = types.SimpleNamespace(ortvalue_from_numpy=lambda values, place, index: torch.tensor(values, "cpu"))


def preload_dlls():
    state.loaded = True


class Binding(dict):
    bind_ortvalue_input = dict.__setitem__

    def bind_output(self, name, place, index):
        pass

    def synchronize_outputs(self):
        pass

    def copy_outputs_to_cpu(self):
        return [self["c"]]


class InferenceSession:
    def __init__(self, model, options, providers, **others):
        self.convolves = b"Conv" in model
        self.providers = providers if state.loaded else ["CPUExecutionProvider"]

    def get_providers(self):
        return self.providers

    def get_provider_options(self):
        return {}

    def disable_fallback(self):
        pass

    def io_binding(self):
        return Binding()

    def run_with_iobinding(self, bound):
        bound["c"] = torch.conv2d(bound["a"], bound["b"]) if self.convolves else bound["a"] @ bound["b"]

    def end_profiling(self):
        Path("profile.json").write_text(json.dumps([{"args": {"provider": self.providers[0]}}]))
        return "profile.json"
