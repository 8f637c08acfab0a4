"""Installs real GPU packages for a described machine: packages.py BIN [CASE...]

Each must pass its tests and `pip check`, with no release ruled out by its files.
"""

import os
import subprocess
import sys
from functools import partial

from cases import run_cases
from gearcheck import Gearcheck

NEW = ["--gpu", "RTX 5070", "--driver", "591.44"]
OLD = ["--gpu", "RTX 3060", "--driver", "550.163.01", "--ordinary-index"]
CASES = {
    "vllm": ("vllm", NEW, "13"),
    "unsloth": ("unsloth", NEW, "12"),
    "vllm-cuda12": ("vllm", OLD, "12"),
    "xgboost": ("xgboost", OLD, "12"),
    "torchcodec": ("torchcodec", OLD, "12"),
}


def run_case(gearcheck, name, scratch):
    os.environ["GEARCHECK_HOME"] = str(scratch / "case/state")
    folder = scratch / "case/env"
    package, machine, cuda = CASES[name]
    request = ["install", "--with", package, *machine, "--env", folder, "--yes"]
    reviewed = gearcheck(*request, "--dry-run")
    answer = gearcheck(*request)
    assert answer.get("installed"), answer.get("error") or answer["findings"]
    assert answer["requirements"] == reviewed["requirements"], answer["findings"]
    assert answer["cuda"].startswith(cuda), answer["cuda"]
    statuses = {test["name"]: test["status"] for test in answer["tests"]}
    assert f"{package}-compute" in statuses and "failed" not in statuses.values(), answer["findings"]
    subprocess.run([folder / "bin/python", "-m", "pip", "check"], check=True, capture_output=True)
    return f"{', '.join(answer['requirements'])}; its test {statuses[f'{package}-compute']}"


if __name__ == "__main__":
    sys.exit(run_cases(CASES, partial(run_case, Gearcheck(sys.argv[1]))))
