"""A review beside one plain resolution by uv, against the real index: bench_review.py BIN"""

import os
import sys
import tempfile
from pathlib import Path

from measuring import measure, report

MACHINES = [("RTX 5070", "591.44"), ("RTX 3060", "550.163.01")]


def run_all(folder, scratch):
    variables = {**os.environ, "GEARCHECK_HOME": str(scratch / "review"), "UV_CACHE_DIR": str(scratch / "uv")}
    wanted = scratch / "vllm.txt"
    wanted.write_text("vllm")
    for card, driver in MACHINES:
        install = [folder / "gearcheck-cli", "install", "vllm", "--dry-run", "--env", scratch / "vllm"]
        review, _ = measure([*install, "--gpu", card, "--driver", driver], 5, variables)
        # With the same Python, so that uv spends no time looking for one.
        python = next((scratch / "review").glob("**/pythons/*/bin/python"))
        plain = [folder / "tools/uv", "pip", "compile", wanted, "--python", python, "--only-binary=:all:"]
        uv, _ = measure([*plain, "--system-certs"], 5, variables)
        figure = f"{review / uv:.1f} times as long, {review:.1f} s against {uv:.1f} s"
        yield report(f"a review of vllm for driver {driver} against uv", figure, "3 times", review / uv <= 3)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        met = list(run_all(Path(sys.argv[1]).resolve(), Path(temporary)))
    sys.exit(0 if all(met) else 1)
