"""Writes docs/reference/command-line.md from the commands' own help: command_line_page.py PROGRAMS."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from manual import ROOT

PAGE = ROOT / "docs/reference/command-line.md"
INTRODUCTION = """# Command line

`./dev reference` generates this page from `gearcheck-cli --help` and each command's `--help`; do not edit it.
[Notes on the command line](command-notes.md) has SPEC, the exit statuses and limits.
[JSON output](json.md) has the fields."""
EXAMPLE = "  gearcheck-cli "
OPTION = "  --"


def help_lines(programs, *command):
    with tempfile.TemporaryDirectory() as home:  # nobody's language or loaded catalog
        variables = {**os.environ, "GEARCHECK_HOME": home, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
        words = [Path(programs, "gearcheck-cli"), *command, "--help"]
        return subprocess.check_output(words, env=variables, encoding="utf-8").splitlines()


def fenced(language, lines):
    return ["\n".join([f"```{language}", *lines, "```"])] if lines else []


def section(name, lines, shared):
    usage, summary = lines[:2]
    options = [line for line in lines if line.startswith(OPTION) and line not in shared]
    examples = [line.strip() for line in lines if line.startswith(EXAMPLE)]
    return [f"## {name}", summary, *fenced("text", [usage, *options]), *fenced("sh", examples)]


def generate(programs):
    overview = help_lines(programs)
    names = [line.split()[0] for line in overview if re.match(r"  \w", line) and not line.startswith(EXAMPLE)]
    helps = {name: help_lines(programs, name) for name in names}
    shared = [
        line for line in helps[names[0]] if line.startswith(OPTION) and all(line in one for one in helps.values())
    ]
    parts = [
        INTRODUCTION,
        *fenced("text", [line for line in overview if not line.startswith(EXAMPLE)]),
        *fenced("sh", [line.strip() for line in overview if line.startswith(EXAMPLE)]),
        "Every command also takes these:",
        *fenced("text", shared),
    ]
    for name, lines in helps.items():
        parts += section(name, lines, shared)
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(generate(sys.argv[1]), encoding="utf-8")
