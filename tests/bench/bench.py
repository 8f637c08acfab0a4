"""Measures the speed and memory targets, side by side and warm: bench.py BIN [ENV_WITH_CUDA_PYTORCH]"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "real"))

import bench_explain
import bench_review
import bench_wizard
from gearcheck import Gearcheck
from measuring import home_with_copies, measure, measure_in_turn, report

CARD = ["--gpu", "RTX 4090", "--driver", "580.95.05"]


def ratio(name, ours, theirs, least):
    figure = f"{theirs / ours:.0f} times faster, {ours * 1000:.0f} ms against {theirs * 1000:.0f} ms"
    return report(name, figure, f"{least} times", theirs / ours >= least)


def run_all(gearcheck, environment, scratch):
    library = next(environment.glob("lib/*/site-packages/torch/lib/libtorch_cuda.so"))
    check, _ = measure([gearcheck.cli, "check", "--env", environment, *CARD], 15)
    # Without its byte-code, Python would compile PyTorch again in each run.
    subprocess.run([environment / "bin/python", "-m", "compileall", "-qq", environment / "lib"], check=False)
    collect_env, _ = measure([environment / "bin/python", "-m", "torch.utils.collect_env"], 3)
    yield ratio("check --env against collect_env", check, collect_env, 40)
    inspect, _ = measure([gearcheck.cli, "inspect", library], 15)
    cuobjdump, _ = measure([gearcheck.cuobjdump(), "--list-elf", library], 3)
    yield ratio("inspect against cuobjdump", inspect, cuobjdump, 50)

    everything = ["torch", "jax", "tensorflow", "cupy", "onnxruntime", "--with", "faster-whisper"]
    for request in (["torch"], ["unsloth"], everything):
        plan, _ = measure([gearcheck.cli, "plan", *request, *CARD], 15)
        yield report(f"plan {' '.join(request)}", f"{plan * 1000:.0f} ms", "50 ms", plan < 0.05)

    homes = [home_with_copies(scratch / str(count), environment, count) for count in (20, 200)]
    (few, _), (many, peak) = measure_in_turn([([gearcheck.cli, "check", *CARD], home) for home in homes], 7)
    figure = f"{many / few:.1f} times as long, {many * 1000:.0f} ms against {few * 1000:.0f} ms"
    yield report("200 environments against 20", figure, "12 times", many / few <= 12)
    yield report("resident memory with 200", f"{peak:.0f} MB", "100 MB", peak < 100)


def main():
    gearcheck = Gearcheck(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        environment = Path(sys.argv[2]).resolve() if len(sys.argv) > 2 else scratch / "torch"
        if not environment.exists():
            os.environ["GEARCHECK_HOME"] = str(scratch / "state")
            answer = gearcheck("install", "torch", "--ordinary-index", "--yes", "--env", environment, *CARD)
            assert answer.get("installed"), answer
        met = [*run_all(gearcheck, environment, scratch), *bench_explain.run_all(gearcheck, scratch)]
        met += bench_review.run_all(gearcheck.folder, scratch)
        met += bench_wizard.run_all(gearcheck, environment, scratch)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
