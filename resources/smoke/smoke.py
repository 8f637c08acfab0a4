"""Tests one framework on one device: smoke.py NAME cpu|cuda:N|card=ID [--quick] [--helped] [--share-card].

ID is a PCI address or UUID. Without --helped, the framework gets nothing that a plain script would not give it.
--share-card keeps it from taking the memory that another program on the card may need.

Reports in JSON lines, where later keys overwrite earlier ones. Each step is announced before it is taken, so that a
crash or a hang can be placed. Runs on Python 3.6 onwards, and on every release in the catalog.
"""

import contextlib
import importlib
import os
import sys
import traceback
from typing import Dict, Sequence

import smoke_libraries
import smoke_timing
from smoke_cupy import CuPy
from smoke_framework import Failure, Framework
from smoke_jax import Jax
from smoke_onnxruntime import OnnxRuntime
from smoke_references import PROBLEMS, first_difference
from smoke_report import MISSING_DRIVER, failed, find_card, report, report_libraries, verdict
from smoke_tensorflow import TensorFlow
from smoke_torch import Torch

FRAMEWORKS = {"torch": Torch, "jax": Jax, "tensorflow": TensorFlow, "cupy": CuPy, "onnxruntime": OnnxRuntime}


def report_cudnn(framework: Framework) -> None:
    with contextlib.suppress(Exception):
        number = smoke_libraries.loaded_cudnn_version() or framework.cudnn_version()
        if number:
            report(cudnn=smoke_libraries.cudnn_release(number))


def run_check(framework: Framework, check: str) -> Dict[str, str]:
    problem = PROBLEMS[check]()
    try:
        result = getattr(framework, check)(*map(framework.upload, problem.inputs))
        framework.require_device(result)
        difference = first_difference(framework.download(result).tolist(), problem.expected, problem.tolerance)
        return verdict("wrong" if difference else "passed", framework.device_of(result), difference)
    except Exception as error:
        return failed(error)


def run_checks(framework: Framework) -> bool:
    """Returns whether none failed."""
    all_passed = True
    for check in PROBLEMS:
        if not framework.has(check):
            report(**{check: verdict("absent")})
            continue
        report(step=check)
        outcome = run_check(framework, check)
        report(**{check: outcome})
        report_libraries()  # the next check may end the process
        all_passed = all_passed and outcome["status"] == "passed"
    return all_passed


def report_processor_rates(on_card: Framework) -> None:
    try:
        report(processorRates=smoke_timing.measure(type(on_card)(on_card.module, "cpu")))
    except Failure:
        raise
    except Exception:
        traceback.print_exc()  # a comparison that cannot be made says nothing against the card


def report_rates(framework: Framework) -> None:
    report(step="timing")
    try:
        report(rates=smoke_timing.measure(framework))
        if framework.on_card and framework.has_processor_mode:
            report_processor_rates(framework)
    except Exception as error:
        report(matmul=failed(error))


def set_memory_variable(variable: str, options: Sequence[str]) -> None:
    name, _, value = variable.partition("=")
    if not name or name in os.environ:
        return
    if "--helped" in options or "--share-card" in options:
        os.environ[name] = value
    else:
        report(help=variable)


def main(name: str, device: str, *options: str) -> None:
    kind = FRAMEWORKS[name]
    found = find_card(device[len("card=") :]) if device.startswith("card=") else device
    if found == "":
        return
    device = found or "cuda:0"  # the framework's own error says more than the driver's number
    os.environ.update(kind.variables)
    if device != "cpu":
        set_memory_variable(kind.memory_on_demand, options)
    if device == "cpu":
        os.environ.update(CUDA_VISIBLE_DEVICES="-1", JAX_PLATFORMS="cpu")
    needs_card = device == "cpu" and not kind.has_processor_mode
    try:
        report(step="import")
        module = importlib.import_module(name)
        report(loadedFrom=module.__file__)
        report_libraries()
        if needs_card:
            report(needsCard=True)
            return
        report(step="start")
        if device != "cpu" and kind.can_preload(module):
            if "--helped" in options:
                kind.preload(module)
            else:
                report(help="preload")
        framework = kind(module, device)
        if found is None:
            raise RuntimeError("The driver does not list the GPU in this environment")
    except ImportError as error:
        if not (needs_card and MISSING_DRIVER.search(str(error))):
            raise
        report(needsCard=True)
        return
    finally:
        report_libraries()
    all_passed = run_checks(framework)
    report_cudnn(framework)
    if all_passed and "--quick" not in options:
        report_rates(framework)
    report(done=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
