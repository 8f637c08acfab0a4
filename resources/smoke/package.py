"""Tests one package on one device: package.py NAME cpu|card=ID.

The test is `TEST` in package_NAME.py, with underscores for hyphens. Reports as smoke.py does. Runs on Python 3.8
onwards.
"""

import importlib
import os
import sys
from typing import Any, Dict

from smoke_package import PackageTest
from smoke_references import first_difference
from smoke_report import MISSING_DRIVER, failed, find_card, report, report_libraries, verdict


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
    except Exception as error:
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
    needs_card = test.needs_card and device == "cpu"
    report(step="import")
    try:
        module = importlib.import_module(test.module)
    except Exception as error:
        if not (needs_card and MISSING_DRIVER.search(str(error))):
            raise
    finally:
        report_libraries()
    if needs_card:
        report(needsCard=True)
        return
    report(step="compute")
    outcome = run_test(test, module, device)
    if found is None and outcome["status"] == "passed" and outcome["device"] != "cpu":
        outcome = verdict("error", detail="The driver does not list the card in this environment")
    report(compute=outcome)
    report_libraries()
    report(done=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
