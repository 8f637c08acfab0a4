"""Lays unpacked wheels out for the package store: split_wheel.py FOLDER...

Each FOLDER has a wheel's content in files/. What depends on the environment (the metadata, scripts, headers and data)
moves into stub.whl, for an installer. What stays belongs in site-packages as it is, and RECORD gets its rows.
"""

import csv
import io
import shutil
import sys
import zipfile
from pathlib import Path
from typing import List


def as_csv(rows: List[List[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def files_below(folder: Path) -> List[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def split(folder: Path) -> None:
    root = folder / "files"
    info = next(root.glob("*.dist-info"))
    data = info.with_suffix(".data")
    with (info / "RECORD").open(encoding="utf-8", newline="") as record:
        rows = [row for row in csv.reader(record) if row]

    for library in (data / "purelib", data / "platlib"):
        for file in files_below(library):
            target = root / file.relative_to(library)
            target.parent.mkdir(parents=True, exist_ok=True)
            file.replace(target)
        prefix = library.relative_to(root).as_posix() + "/"
        for row in rows:
            row[0] = row[0][len(prefix) :] if row[0].startswith(prefix) else row[0]

    in_stub = (info.name + "/", data.name + "/")
    (folder / "RECORD").write_bytes(as_csv([row for row in rows if not row[0].startswith(in_stub)]))
    (info / "RECORD").write_bytes(as_csv([row for row in rows if row[0].startswith(in_stub)]))
    with zipfile.ZipFile(str(folder / "stub.whl"), "w") as stub:
        for file in files_below(info) + files_below(data):
            member = zipfile.ZipInfo(file.relative_to(root).as_posix())
            member.external_attr = file.stat().st_mode << 16
            member.file_size = file.stat().st_size
            with file.open("rb") as source, stub.open(member, "w") as target_file:
                shutil.copyfileobj(source, target_file)
    for moved in filter(Path.exists, (info, data)):
        shutil.rmtree(moved)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        # With that prefix, Windows takes paths of any length.
        whole = Path.cwd() / name
        split(Path(f"\\\\?\\{whole}") if whole.drive[1:] == ":" else whole)
