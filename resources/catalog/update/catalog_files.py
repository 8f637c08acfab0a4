"""Reads the catalog, and changes single lines of it, so that all the others stay as they are."""

import datetime
import json
import re
from pathlib import Path
from typing import Any

from .report import Stop

Entry = dict[str, Any]


def pruned(value: Any) -> Any:
    """Without the fields that are empty, which the catalog leaves out."""
    if isinstance(value, list):
        return [pruned(item) for item in value]
    if isinstance(value, dict):
        fields = {key: pruned(item) for key, item in value.items()}
        return {key: item for key, item in fields.items() if item}
    return value


def line_of(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def release_lines(release: Entry) -> str:
    head = {key: value for key, value in release.items() if key not in ("sources", "builds")}
    builds = ",\n".join(f"      {line_of(build)}" for build in release["builds"])
    return (
        f'    {line_of(head)[:-1]},\n     "sources": {line_of(release["sources"])}, "builds": [\n{builds}\n    ]}},\n'
    )


class Catalog:
    """Changes are kept in memory until save()."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.original: dict[str, str] = {}
        self.texts: dict[str, str] = {}

    def read(self, name: str) -> Entry:
        if name not in self.texts:
            self.original[name] = self.texts[name] = (self.folder / f"{name}.json").read_text(encoding="utf-8")
        return dict(json.loads(self.texts[name]))

    def toolkit(self, version: str) -> Entry:
        for toolkit in self.read("cuda")["toolkits"]:
            if toolkit["version"] == version:
                return dict(toolkit)
        raise Stop(f"CUDA {version} is not in cuda.json. Add that toolkit, then run this again.")

    def cuda_majors(self) -> list[int]:
        return [floor["cudaMajor"] for floor in self.read("cuda")["driverFloors"]]

    def newest_python(self) -> str:
        return str(self.read("torch")["releases"][0]["python"]["newest"])

    def sources(self, name: str, ids: list[str]) -> list[str]:
        return [one for one in ids if one in self.read(name)["sources"]]

    def add_release(self, name: str, release: Entry) -> None:
        expected = self.read(name)
        expected["releases"].insert(0, release)
        head, opening, rest = self.texts[name].partition('"releases": [\n')
        self.change(name, head + opening + release_lines(release) + rest, expected)

    def add_row(self, extra: str, row: Entry, neighbour: Entry, replace: bool) -> None:
        """Puts a row of extras.json above its neighbour, or in its place."""
        expected = self.read("extras")
        rows = next(one for one in expected["extras"] if one["name"] == extra)["releases"]
        at = rows.index(neighbour)
        rows[at : at + replace] = [row]
        text = self.texts["extras"]
        start = text.find(f'{{"name": {line_of(extra)}')
        lines = list(re.compile(r"^( +)(\{\"(?!name\").*\}),?$", re.MULTILINE).finditer(text, max(start, 0)))
        if at < len(lines):
            old = lines[at]
            kept = "" if replace else f",\n{old[1]}{old[2]}"
            text = text[: old.start(2)] + line_of(row) + kept + text[old.end(2) :]
        self.change("extras", text, expected)

    def change(self, name: str, text: str, expected: Entry) -> None:
        if json.loads(text) != expected:
            raise Stop(f"{name}.json is not laid out as usual, so the entry has no place in it.")
        self.texts[name] = re.sub(r'"date": "[^"]*"', f'"date": "{datetime.date.today()}"', text, count=1)

    def save(self) -> list[Path]:
        changed = {self.folder / f"{name}.json": name for name in self.texts if self.texts[name] != self.original[name]}
        try:
            for path, name in changed.items():
                if path.read_text(encoding="utf-8") != self.original[name]:
                    raise Stop(f"{path.name} was changed meanwhile. Run this again.")
                path.with_suffix(".new").write_text(self.texts[name], encoding="utf-8", newline="\n")
            for path in changed:
                path.with_suffix(".new").replace(path)
        finally:
            for path in changed:
                path.with_suffix(".new").unlink(missing_ok=True)
        return list(changed)
