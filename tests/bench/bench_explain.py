"""The explainer's targets, for bench.py."""

import json
from pathlib import Path

from measuring import measure_in_turn, report

MEGABYTE = 1_000_000


def run_all(gearcheck, scratch):
    cases = json.loads((Path(__file__).parents[1] / "fixtures/logs.json").read_text())["cases"]
    errors = "\n".join(line for case in cases for line in case["log"]).encode()
    kinds = {"errors": errors, "one line": errors.replace(b"\n", b" "), "near misses": b"torch import RTX ValueError: "}
    for kind, text in kinds.items():
        logs = {size: scratch / f"log-{size}" for size in (10, 40)}
        for size, log in logs.items():
            with log.open("wb") as file:  # in pieces, since a child's peak memory begins as its parent's
                file.writelines(text for _ in range(size * MEGABYTE // len(text)))
        jobs = [([gearcheck.cli, "explain", log], None) for log in logs.values()]
        (seconds, peak), (longer, _) = measure_in_turn(jobs, 3)
        yield report(f"explain 10 MB, {kind}", f"{seconds * 1000:.0f} ms", "1 s", seconds < 1)
        yield report("    40 MB against that", f"{longer / seconds:.1f} times as long", "4.4", longer / seconds <= 4.4)
        yield report("    memory", f"{peak * 1.048576 / 10:.1f} times the input", "5", peak * 1.048576 < 50)
