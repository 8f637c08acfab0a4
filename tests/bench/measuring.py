"""What the benchmarks share."""

import os
import shutil
import statistics
import subprocess
import time


def run_once(command, variables):
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=variables)
    _, status, usage = os.wait4(child.pid, 0)
    assert os.waitstatus_to_exitcode(status) == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def measure_in_turn(jobs, runs):
    """The median seconds and the peak megabytes of each command and its variables, after one run that warms the cache.

    They take turns, so that a change in the computer's speed does not enter their ratio.
    """
    rounds = [[run_once(*job) for job in jobs] for _ in range(runs + 1)]
    return [
        (statistics.median(seconds for seconds, _ in figures[1:]), max(peak for _, peak in figures))
        for figures in zip(*rounds, strict=True)
    ]


def measure(command, runs, variables=None):
    return measure_in_turn([(command, variables)], runs)[0]


def home_with_copies(home, environment, count):
    """Environments that share the real one's packages through a link, so each is read in full."""
    for number in range(count):
        copy = home / "state/envs" / str(number)
        copy.mkdir(parents=True)
        shutil.copy(environment / "pyvenv.cfg", copy)
        for folder in ("bin", "lib"):
            (copy / folder).symlink_to(environment / folder)
    return {**os.environ, "HOME": str(home), "GEARCHECK_HOME": str(home / "state")}


def report(name, figure, target, met):
    print(f"{'met   ' if met else 'MISSED'}  {name}: {figure} (target: {target})", flush=True)
    return met
