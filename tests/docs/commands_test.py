"""Runs the commands in the manual's fenced blocks: commands_test.py PROGRAMS, under doubles/index/serve.py.

Each gearcheck-cli command runs once, in sh on a terminal that answers "y", beside the driver double. It must end with
status 0, or with that in STATUS. Any other command fails the test unless NOT_RUN gives the reason.
"""

import json
import os
import pty
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

from manual import ROOT, commands_in, pages

PROGRAMS = Path(sys.argv[1]).resolve()
DOUBLES = PROGRAMS.parent / "doubles"
SERVER = os.environ["PACKAGE_SERVER"]

# By a pattern for the command's beginning.
NOT_RUN = {
    r"gearcheck-cli install (vllm|torch-scatter) ": "Needs a GPU: its test runs the package's own kernels",
    r"gearcheck-cli wsl setup |gearcheck-cli .* --env wsl:": "Needs Windows with WSL",
    r"gearcheck-cli .* --env [A-Z]:\\|cd /d ": "Needs Windows, for its paths",
    r"gearcheck-cli bundle .* --os windows": "Needs a Python for Windows, which the loopback channel lacks",
    r"\./dev (run|test|catalog)\b|cmake --": "Builds the project, as was done for this test",
    r"GEARCHECK_SIGN=": "Needs a signing service",
}
STATUS = {
    "gearcheck-cli check --env ~/envs/thesis": 1,
    'gearcheck-cli check --gpu "RTX 5070" --driver 581.57': 1,  # the environments are built for the GTX 1060
    "gearcheck-cli gpu-check --json": 1,  # the double is not a real GPU
}

# The commands share one home, and run in the order of these beginnings. Re-checks are quickest with few environments.
FIRST = [
    "install torch --env ~/envs/torch",
    "check",
    "fix",
    "test",
    "recheck",
    "gpu-check",
    "snapshot",
    "bundle",
    "install",
]
LAST = ["restore", "undo", "unpin", "remove", "cache", "language"]

ERROR = "RuntimeError: CUDA error: no kernel image is available for execution on the device\n"


def documented():
    """Each command, with a page that has it."""
    return {command: page for page in pages() for command in commands_in(page.read_text(encoding="utf-8"))}


def is_marked(command):
    return any(re.match(pattern, command) for pattern in NOT_RUN)


def turn_of(command):
    turns = [*enumerate(FIRST, -len(FIRST)), *enumerate(LAST, 1)]
    return next((turn for turn, words in turns if command.startswith(f"gearcheck-cli {words}")), 0)


class Reader:
    """Somebody with a GTX 1060, and with the files and folders that the manual speaks of."""

    def __init__(self, home):
        self.home = home
        self.variables = {
            "HOME": str(home),
            "GEARCHECK_HOME": str(home / "state"),
            "PATH": f"{PROGRAMS}:/usr/bin:/bin",
            "LC_ALL": "C.UTF-8",
            "LD_LIBRARY_PATH": str(DOUBLES),
            "DRIVER_DOUBLE": "580.95.05|13000||NVIDIA GeForce GTX 1060 6GB|61",
            "no_proxy": "127.0.0.1",
            "NO_COLOR": "1",
        }

    def write(self, name, text):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text)

    def call(self, command):
        run = subprocess.run(command, shell=True, cwd=self.home, env=self.variables, capture_output=True, text=True)
        assert run.returncode == 0, f"{command}\n{run.stdout}{run.stderr}"
        return run.stdout

    def pip_install(self, environment, words):
        uv = shlex.quote(str(PROGRAMS / "tools/uv"))
        self.call(f"{uv} pip install --python envs/{environment} --index-url {SERVER}/ok/simple {words}")

    def prepare(self):
        paths = {"indexUrl": "simple", "channel": "conda", "frameworkIndex": "whl", "extensionMirror": "mirror"}
        sources = {name: f"{SERVER}/ok/{path}" for name, path in paths.items()}
        self.write("state/settings.json", json.dumps({"format": 1, "sources": sources}))

        # The channel has only this Python. As the catalog's default, no command has to name it.
        catalog = json.loads(self.call("gearcheck-cli catalog export"))
        catalog["files"]["torch"]["preferredPython"] = "3.11"
        self.write("catalog.json", json.dumps(catalog))
        self.call("gearcheck-cli catalog load catalog.json")

        self.write("error.txt", ERROR)
        shutil.copy(DOUBLES / "loader/libtorch_rpath.so", self.home / "libtorch_cuda.so")
        for project in ("paper", "splatting"):
            self.write(f"src/{project}/requirements.txt", "torch\n")
            self.write(f"src/{project}/main.py", "import torch\n")

    def fill_in(self, command):
        """Does what the manual leaves to its reader: the placeholders, and what has happened before."""
        if "envs/thesis" in command and not (self.home / "envs/thesis").exists():
            self.call("envs/torch/bin/python -m venv --without-pip envs/thesis")
            self.pip_install("thesis", f"--find-links {SERVER}/ok/whl/cu130/torch/ torch==2.14.1+cu130")  # too new
        if command.startswith("gearcheck-cli jupyter"):
            self.call("gearcheck-cli install --with ipykernel --env envs/torch --yes")
        if "https://github.com/OWNER/NAME" in command:
            author = "-c user.name=Test -c user.email=test@example.org"
            self.call(f"cd src/paper && git init && git add . && git {author} commit -m All")
            folder = shlex.quote(f"git+{(self.home / 'src/paper').as_uri()}")
            return command.replace("https://github.com/OWNER/NAME", folder)
        if command.startswith("gearcheck-cli restore"):
            self.pip_install("torch", "filelock==1.0")
        if command.endswith("--to ID"):
            states = self.call(command.replace("--to ID", "--list --json"))
            return command.replace("--to ID", "--to " + re.findall(r'"id":\s*"?([^",}\s]+)', states)[-1])
        if command.startswith("gearcheck-cli explain -"):
            return command + " < error.txt"
        return command.replace("proxy.example:3128", SERVER.removeprefix("http://"))

    def enter(self, command):
        """The status, and all that the terminal showed."""
        keyboard, terminal = pty.openpty()
        os.write(keyboard, b"y\n" * 5)
        shown = []

        def watch():
            with os.fdopen(keyboard, "rb", buffering=0) as screen:
                try:
                    shown.extend(iter(lambda: screen.read(65536), b""))
                except OSError:  # the terminal was closed
                    return

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
            status = subprocess.call(
                f"exec {command}", shell=True, cwd=self.home, env=self.variables, timeout=120, **streams
            )
        finally:
            os.close(terminal)
        watcher.join(5)
        return status, b"".join(shown).decode(errors="replace")


class Commands(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.reader = Reader(Path(home.name).resolve())

    def test_each_is_run_or_marked(self):
        commands = documented()
        self.assertEqual([one for one in commands if not one.startswith("gearcheck-cli ") and not is_marked(one)], [])
        unused = [pattern for pattern in NOT_RUN if not any(re.match(pattern, one) for one in commands)]
        self.assertEqual(unused + [one for one in STATUS if one not in commands], [])

    def test_the_options_of_marked_ones_exist(self):
        for command in documented():
            if command.startswith("gearcheck-cli ") and is_marked(command):
                known = self.reader.call(f"gearcheck-cli {command.split()[1]} --help").split()
                self.assertEqual(
                    [word for word in command.split() if word[:2] == "--" and word not in known], [], command
                )

    def test_they_end_as_expected(self):
        self.reader.prepare()
        commands = {one: page for one, page in documented().items() if one.startswith("gearcheck-cli ")}
        for command in sorted((one for one in commands if not is_marked(one)), key=turn_of):
            with self.subTest(command, page=str(commands[command].relative_to(ROOT))):
                status, shown = self.reader.enter(self.reader.fill_in(command))
                self.assertEqual(status, STATUS.get(command, 0), shown[-3000:])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
