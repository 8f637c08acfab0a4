"""Builds an engine for a matrix product, and runs it. TensorRT has no arrays, so the memory comes from the driver."""

import ctypes
from typing import Any, Callable

import smoke_cards
import smoke_references
from smoke_package import PackageTest, Result, always, entry
from smoke_references import MATRIX_SIZE, flatten, reshape

Matrix = ctypes.c_float * MATRIX_SIZE**2
BYTES = ctypes.c_size_t(ctypes.sizeof(Matrix))


def start_driver() -> Callable[..., None]:
    """Makes the context current that TensorRT uses too, and returns a way to call the driver."""
    driver = smoke_cards.load_driver()

    def call(name: str, *arguments: Any) -> None:
        status = getattr(driver, name)(*arguments)
        if status:
            raise RuntimeError(f"{name} failed: CUDA error {status}")

    card, context = ctypes.c_int(), ctypes.c_void_p()
    call("cuInit", 0)
    call("cuDeviceGet", ctypes.byref(card), 0)
    call("cuDevicePrimaryCtxRetain", ctypes.byref(context), card)
    call("cuCtxSetCurrent", context)
    return call


def build(tensorrt: Any, logger: Any) -> Any:
    builder = tensorrt.Builder(logger)
    explicit_batch = getattr(tensorrt.NetworkDefinitionCreationFlag, "EXPLICIT_BATCH", None)  # gone in 11
    network = builder.create_network(0 if explicit_batch is None else 1 << int(explicit_batch))
    left, right = (network.add_input(name, tensorrt.float32, (MATRIX_SIZE, MATRIX_SIZE)) for name in ("left", "right"))
    as_it_is = tensorrt.MatrixOperation.NONE
    product = network.add_matrix_multiply(left, as_it_is, right, as_it_is).get_output(0)
    product.name = "product"
    network.mark_output(product)
    plan = builder.build_serialized_network(network, builder.create_builder_config())
    if plan is None:
        raise RuntimeError("TensorRT could not build an engine")
    return plan


def compute(tensorrt: Any, device: str) -> Result:
    entry(tensorrt.ICudaEngine, "get_tensor_name")  # from 8.5 on
    call = start_driver()
    problem = smoke_references.matmul()
    addresses = {name: ctypes.c_uint64() for name in ("left", "right", "product")}
    for address, values in zip(addresses.values(), (*problem.inputs, [])):
        call("cuMemAlloc_v2", ctypes.byref(address), BYTES)
        call("cuMemcpyHtoD_v2", address, Matrix(*flatten(values)), BYTES)
    call("cuCtxSynchronize")
    logger = tensorrt.Logger(tensorrt.Logger.WARNING)
    runtime = tensorrt.Runtime(logger)
    engine = runtime.deserialize_cuda_engine(build(tensorrt, logger))
    bindings = [addresses[engine.get_tensor_name(at)].value for at in range(engine.num_io_tensors)]
    if not engine.create_execution_context().execute_v2(bindings):
        raise RuntimeError("TensorRT could not run the engine")
    got = Matrix()
    call("cuMemcpyDtoH_v2", got, addresses["product"], BYTES)
    return Result(reshape(list(got), MATRIX_SIZE, MATRIX_SIZE), problem.expected, problem.tolerance, on_card=True)


TEST = PackageTest("tensorrt", compute, needs_card=always)
