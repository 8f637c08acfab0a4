"""Tests one package on one device: run_package_test.py NAME cpu|card=ID.

The test is `TEST` in package_NAME.py, with underscores for hyphens. Reports as smoke.py does. Runs on Python 3.8
onwards.
"""

import importlib
import os
import re
import sys
import traceback
from typing import Any, Dict, Optional

from smoke_framework import Failure
from smoke_package import PackageTest
from smoke_references import first_difference
from smoke_report import MISSING_DRIVER, failed, find_card, report, report_libraries, verdict

# How packages that look for a card while they are imported say that there is none. The last line is Unsloth's.
NO_CARD = re.compile(
    MISSING_DRIVER.pattern + r"|Found no NVIDIA driver|No CUDA GPUs are available|No NVIDIA GPU detected"
    r"|cudaError(InsufficientDriver|NoDevice)|CUDA_ERROR_NO_DEVICE|CUDA driver library cannot be found"
    r"|You need a GPU|Unsloth currently only works on|Unsloth does not currently work on this device"
)


def blames_missing_card(error: Optional[BaseException]) -> bool:
    if error is None:
        return False
    return bool(NO_CARD.search(str(error))) or blames_missing_card(error.__cause__ or error.__context__)


def show_only(device: str) -> None:
    """Makes the card the only one, as not every package can be told which to use."""
    if device == "cpu":
        os.environ["CUDA_VISIBLE_DEVICES"] = "-1"
        return
    index = device.split(":")[1]
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    os.environ["CUDA_VISIBLE_DEVICES"] = visible.split(",")[int(index)].strip() if visible else index


def run_test(test: PackageTest, module: Any, device: str) -> Dict[str, str]:
    try:
        use_card = device != "cpu" and test.can_use_card(module)
        result = test.compute(module, "cuda" if use_card else "cpu")
        if use_card and not result.on_card:
            return verdict("fallback", "cpu", f"computed on cpu, not on {device}")
        difference = first_difference(result.got, result.expected, result.tolerance)
        return verdict("wrong" if difference else "passed", device if result.on_card else "cpu", difference)
    except Failure as failure:
        return failed(failure)
    except Exception as error:
        traceback.print_exc()  # the detail keeps only the end, and some packages name the cause first
        return failed(error)


def main(name: str, wanted: str) -> None:
    test: PackageTest = importlib.import_module("package_" + name.replace("-", "_")).TEST
    found = find_card(wanted[len("card=") :]) if wanted.startswith("card=") else wanted
    if found == "":
        return
    if found:
        show_only(found)
    device = found or "cuda:0"  # the package's own error says more than the driver's number
    os.environ.update(test.variables)
    report(step="import")
    try:
        module = importlib.import_module(test.module)
        needs_card = device == "cpu" and test.needs_card(module)
    except Exception as error:
        needs_card = device == "cpu" and blames_missing_card(error)
        if not needs_card:
            raise
    finally:
        report_libraries()
    if needs_card:
        report(needsCard=True)
        return
    report(step="compute")
    outcome = run_test(test, module, device)
    if found is None and outcome["status"] == "passed" and outcome["device"] != "cpu":
        outcome = verdict("error", detail="The driver does not list the GPU in this environment")
    report(compute=outcome)
    report_libraries()
    report(done=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
