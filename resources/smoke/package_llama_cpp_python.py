"""A matrix product by ggml, the library under llama.cpp, which needs no model."""

import ctypes
from ctypes import c_bool, c_char_p, c_float, c_int, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import Any, List

from smoke_framework import Failure
from smoke_package import PackageTest, Result, entry, entry_module
from smoke_references import dot, flatten, integers, reshape

# So few columns go through ggml's own kernel, which a build for other cards lacks, and not through cuBLAS.
ROWS, COLUMNS, DEPTH = 64, 2, 128
FLOAT32 = 0


class InitParams(ctypes.Structure):
    _fields_ = (("mem_size", c_size_t), ("mem_buffer", c_void_p), ("no_alloc", c_bool))


class Ggml:
    """The package has no bindings for these functions."""

    def __init__(self, llama_cpp: Any) -> None:
        load = entry(entry_module("llama_cpp._ctypes_extensions"), "load_shared_library")
        folder = Path(entry(llama_cpp.llama_cpp, "_base_path"))
        self.libraries: List[Any] = [llama_cpp.llama_cpp._lib]
        # Windows does not look for a function in a library's dependencies.
        self.libraries += [load(name, folder) for name in ("ggml", "ggml-base") if any(folder.glob(f"*{name}.*"))]

    def call(self, name: str, result: Any, *arguments: Any) -> Any:
        for library in self.libraries:
            if hasattr(library, "ggml_" + name):
                function = library["ggml_" + name]
                function.restype = result
                return function(*arguments)
        raise Failure("absent", "", f"This release has no ggml_{name}")

    def pointer(self, name: str, *arguments: Any) -> c_void_p:
        address = self.call(name, c_void_p, *arguments)
        if not address:
            raise Failure("error", "", f"ggml_{name} failed")
        return c_void_p(address)


def start_backend(llama_cpp: Any, ggml: Ggml, device: str) -> c_void_p:
    name = c_char_p(device.upper().encode())
    offloads = entry(llama_cpp, "llama_supports_gpu_offload")()  # also loads the backends that are separate files
    if device == "cuda" and not ggml.call("backend_reg_by_name", c_void_p, name):
        raise Failure("fallback", "cpu", "This llama-cpp-python was not compiled with CUDA support (GGML_CUDA)")
    registry = ggml.pointer("backend_reg_by_name", name)
    if device == "cuda" and not (offloads and ggml.call("backend_reg_dev_count", c_size_t, registry)):
        raise Failure("fallback", "cpu", "The CUDA backend of llama.cpp lists no device")
    return ggml.pointer("backend_dev_init", ggml.pointer("backend_reg_dev_get", registry, c_size_t(0)), None)


def compute(llama_cpp: Any, device: str) -> Result:
    ggml = Ggml(llama_cpp)
    backend = start_backend(llama_cpp, ggml, device)
    context = ggml.pointer("init", InitParams(1 << 22, None, True))
    rows, columns = integers(36, 4, ROWS, DEPTH), integers(37, 4, COLUMNS, DEPTH)
    factors = [
        ggml.pointer("new_tensor_2d", context, c_int(FLOAT32), c_int64(DEPTH), c_int64(count))
        for count in (ROWS, COLUMNS)
    ]
    product = ggml.pointer("mul_mat", context, *factors)
    graph = ggml.pointer("new_graph", context)
    ggml.call("build_forward_expand", None, graph, product)
    ggml.pointer("backend_alloc_ctx_tensors", context, backend)
    for tensor, values in zip(factors, map(flatten, (rows, columns))):
        data = (c_float * len(values))(*values)
        ggml.call("backend_tensor_set", None, tensor, data, c_size_t(0), c_size_t(ctypes.sizeof(data)))
    status = ggml.call("backend_graph_compute", c_int, backend, graph)
    if status != 0:
        raise Failure("error", "", f"ggml_backend_graph_compute returned {status}")
    got = (c_float * (ROWS * COLUMNS))()
    ggml.call("backend_tensor_get", None, product, got, c_size_t(0), c_size_t(ctypes.sizeof(got)))
    expected = [[dot(row, column) for row in rows] for column in columns]
    return Result(reshape(list(got), COLUMNS, ROWS), expected, 0.5, on_card=device == "cuda")


TEST = PackageTest("llama_cpp", compute)
