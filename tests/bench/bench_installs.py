"""Measures downloads and installs beside uv, on the same real wheels: bench_installs.py BIN [BUNDLE [WORK...]]"""

import json
import os
import re
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import large_wheel
from bench import CARD, Gearcheck, report
from wheel_server import Pace, Wheel, WheelServer

LARGE_SET = ["torch", "jax", "tensorflow", "cupy", "onnxruntime"]
GIGABIT = 125e6
RUNS = int(os.environ.get("RUNS", "3"))


class Race:
    """Each run starts with an empty cache and no environment. Both take Gearcheck's Python."""

    def __init__(self, gearcheck, server, python, scratch):
        self.gearcheck, self.server, self.python = gearcheck, server, python
        self.state = scratch / "state"
        self.cache = self.state / "cache"
        self.environment = scratch / "envs/first"
        self.child = None
        self.peak_megabytes = 0

    def clear(self):
        for folder in (self.cache, self.environment.parent, self.state / "changes", self.state / "restore"):
            shutil.rmtree(folder, ignore_errors=True)
        self.server.sent.clear()
        os.sync()

    def start(self, *command, **options):
        self.child = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True, **options)
        return self.child

    def kill(self):
        os.killpg(self.child.pid, signal.SIGKILL)

    def with_gearcheck(self, specs):
        """Ends where the install does: the test that follows is no part of it."""
        options = ["--ordinary-index", "--index-url", self.server.index, "--python", self.python, "--yes", "--json"]
        command = [self.gearcheck.cli, "install", *specs, "--env", self.environment, *options, *CARD]
        with self.start(*command, stderr=subprocess.PIPE) as child:
            for line in child.stderr:
                if json.loads(line).get("step") in ("detect", "test") and (self.environment / "pyvenv.cfg").exists():
                    status = Path(f"/proc/{child.pid}/status").read_text()
                    self.peak_megabytes = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
                    self.kill()
                    return True
        return False

    def with_uv(self, specs):
        uv = [self.gearcheck.folder / "tools/uv", "--quiet", "--no-config", "--cache-dir", self.cache]
        self.start(*uv, "venv", "--clear", "--python", self.interpreter(), self.environment).wait()
        install = ["pip", "install", "--python", self.environment, "--default-index", self.server.index, "pip"]
        return self.start(*uv, *install, *specs).wait() == 0

    def interpreter(self):
        return self.state / "pythons" / self.python / "bin/python"

    def seconds(self, installer, specs):
        self.clear()
        return self.timed(installer, specs)

    def timed(self, installer, specs):
        start = time.perf_counter()
        assert installer(specs), installer.__name__
        return time.perf_counter() - start

    def beside_uv(self, name, specs, uv_specs, most, runs=RUNS):
        rounds = [(self.seconds(self.with_gearcheck, specs), self.seconds(self.with_uv, uv_specs)) for _ in range(runs)]
        ours, uv = map(statistics.median, zip(*rounds, strict=True))
        figure = f"{ours / uv:.2f} times uv, {ours:.1f} s against {uv:.1f} s"
        return report(name, figure, f"{most} times", ours / uv <= most)

    def cost_of(self, fault, installer, specs, wheel):
        self.clear()
        self.server.faults[wheel.path.name] = fault
        assert installer(specs) or installer(specs), installer.__name__
        assert not self.server.faults
        return self.server.sent[wheel.path.name] / wheel.size

    def two_environments(self, installer, specs):
        """Seconds and bytes of the first and of the second, and the bytes of the first environment alone."""
        first = self.environment
        seconds = self.seconds(installer, specs)
        if installer == self.with_gearcheck:  # a passed test links the binaries into a restore point
            subprocess.run([self.gearcheck.cli, "test", "--env", first], check=True, stdout=subprocess.DEVNULL)
        folders = [self.cache, first.parent, self.state / "changes", self.state / "restore"]
        disk, alone = disk_use(folders), disk_use([first])
        self.environment = first.with_name("second")
        second = self.timed(installer, specs), disk_use(folders) - disk
        self.environment = first
        return (seconds, disk), second, alone


def disk_use(folders):
    """A file with several links counts once."""
    output = subprocess.check_output(["du", "--total", "-s", "-B1", *filter(Path.exists, folders)], text=True)
    return int(output.split()[-2])


def torch_on(server):
    wheel = next(wheel for wheel in server.wheels.values() if wheel.project == "torch")
    return wheel, [f"torch=={wheel.path.name.split('-')[1]}"]


def memory(race):
    race.server.line = Pace()
    race.seconds(race.with_gearcheck, LARGE_SET)
    size = sum(wheel.size for wheel in race.server.wheels.values()) / 1e9
    yield report(f"memory for {size:.1f} GB", f"{race.peak_megabytes:.0f} MB", "150 MB", race.peak_megabytes < 150)


def sharing(race):
    _, specs = torch_on(race.server)
    first, second, alone = race.two_environments(race.with_gearcheck, specs)
    uv_first, uv_second, uv_alone = race.two_environments(race.with_uv, specs)
    for index, (what, unit, scale, most) in enumerate([("time", "s", 1, 0.15), ("disk", "MB", 1e6, 0.05)]):
        share = second[index] / first[index]
        figure = f"{share:.3f} times the first, {second[index] / scale:.1f} {unit}; uv {uv_second[index] / scale:.1f}"
        yield report(f"a second environment's {what}", figure, f"{most} times", share <= most)
    figure = f"{first[1] / alone:.3f} times the environment's {alone / 1e9:.2f} GB; uv {uv_first[1] / uv_alone:.3f}"
    yield report("all disk after one install", figure, "1.15 times", first[1] / alone <= 1.15)


def first_install(race):
    _, specs = torch_on(race.server)
    yield race.beside_uv("a first install at 1 Gbit/s", specs, specs, 1.0)


def one_wheel(race):
    wheels = race.server.wheels
    torch, _ = torch_on(race.server)
    libraries = sorted((one for one in wheels.values() if one.project.startswith("nvidia")), key=lambda one: -one.size)
    path = large_wheel.pack([one.path for one in [torch, *libraries]], race.state.parent, 2.4e9)
    wheels[path.name] = Wheel(path)
    race.server.bytes_per_connection = GIGABIT / 4
    name = f"one wheel of {path.stat().st_size / 1e9:.1f} GB, each connection held to a quarter of the line"
    specs = ["--cpu", "--with", large_wheel.NAME]
    yield race.beside_uv(name, specs, [large_wheel.NAME], 0.5, runs=1)
    cost = race.cost_of(race.kill, race.with_gearcheck, specs, wheels[path.name])
    yield report("that wheel, killed at 90%", f"{cost:.3f} times the file", "1.02", cost <= 1.02)
    race.server.bytes_per_connection = None
    wheels.pop(path.name).path.unlink()


def resuming(race):
    torch, specs = torch_on(race.server)
    for name, fault in (("dropped", lambda: None), ("killed", race.kill)):
        ours = race.cost_of(fault, race.with_gearcheck, specs, torch)
        uv = race.cost_of(fault, race.with_uv, ["--no-deps", *specs], torch)
        yield report(f"{name} at 90%", f"{ours:.3f} times the file; uv {uv:.3f}", "1.02", ours <= 1.02)


def run_all(race, names):
    race.seconds(race.with_gearcheck, ["--cpu", "--with", "filelock"])  # which fetches the Python
    for work in (memory, sharing, first_install, one_wheel, resuming):
        race.server.line = Pace(GIGABIT)
        if work.__name__ in names or not names:
            yield from work(race)


def main():
    gearcheck = Gearcheck(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ.update(GEARCHECK_HOME=str(scratch / "state"), no_proxy="127.0.0.1," + os.environ.get("no_proxy", ""))
        bundle = Path(sys.argv[2]).resolve() if len(sys.argv) > 2 else scratch / "bundle"
        if not bundle.exists():
            answer = gearcheck("bundle", *LARGE_SET, "--ordinary-index", "--yes", "--to", bundle, *CARD)
            assert "bundle" in answer, answer
        lock = json.loads((bundle / "gearcheck-lock.json").read_text())
        met = list(run_all(Race(gearcheck, WheelServer(bundle / "packages"), lock["python"], scratch), sys.argv[3:]))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
