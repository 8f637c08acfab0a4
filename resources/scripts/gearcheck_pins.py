"""Holds this environment's pip to the versions in kept-by-gearcheck.txt, wherever the environment has been moved.

Gearcheck put this here. Delete that file to lift the pins. It does nothing unless the program is "pip install". Runs on
Python 3.6 onwards.
"""

import os
import sys

# The commands of pip that can have the word "install" after them.
OTHER_COMMANDS = {"cache", "config", "download", "help", "index", "search", "show", "uninstall", "wheel"}


def add_constraint() -> None:
    import re
    from pathlib import Path

    pins = Path(sys.prefix, "kept-by-gearcheck.txt")
    program, *words = getattr(sys, "argv", [""])
    is_pip = re.search(r"(^|[\\/])pip[\d.]*(\.exe|-script\.py)?([\\/]__main__\.py)?$", program, re.IGNORECASE)
    if not is_pip or "install" not in words or not pins.is_file():
        return
    before = words[: words.index("install")]
    # With --python, pip starts itself again in that environment.
    elsewhere = any(word.split("=")[0] == "--python" for word in before)
    if OTHER_COMMANDS.isdisjoint(before) and (not elsewhere or "_PIP_RUNNING_IN_SUBPROCESS" in os.environ):
        sys.argv.insert(len(before) + 2, f"--constraint={pins}")


class PipWatcher:
    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == "pip._internal":
            add_constraint()


sys.meta_path.insert(0, PipWatcher())
