"""Runs the cross-built suites on Windows itself: run_on_windows.py BUILD [SUITE...].

BUILD is a copy of build/windows at the same place in a checkout. CTest's files there hold the paths of Linux.
"""

import os
import subprocess
import sys
from pathlib import Path

INDEX = Path(__file__).resolve().parent / "doubles/index"
PYTHON = [sys.executable, "-B"]


def main(build, wanted):
    suites = {
        suite: program for program, suite in map(str.split, (build / "native-suites.txt").read_text().splitlines())
    }
    channel = build / "channel"
    subprocess.run([*PYTHON, INDEX / "channel.py", channel, build / "bin/tools/micromamba.exe", "win-64"], check=True)
    os.environ.update(QTEST_FUNCTION_TIMEOUT="500000", REAL_PYTORCH="1")
    failed = []
    for suite in wanted or suites:
        if subprocess.call([*PYTHON, INDEX / "serve.py", channel, build / f"bin/{suites[suite]}.exe", suite]) != 0:
            failed.append(suite)
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
