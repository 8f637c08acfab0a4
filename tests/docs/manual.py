"""Reads the Markdown pages, for the tests of the manual."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
NOT_SHELL = {"text", "json", "toml", "yaml", "ini", "python", "cpp"}


def pages():
    return [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def prose_of(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def commands_in(text):
    """The lines of every fenced block whose language may be a shell's, without their comments."""
    for language, block in FENCE.findall(text):
        if language not in NOT_SHELL:
            lines = (re.sub(r"(^|\s)#.*", "", line).strip() for line in block.splitlines())
            yield from filter(None, lines)
