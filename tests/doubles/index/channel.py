"""Keeps a conda channel that holds one real Python, so that tests need the network only the first time.

Tests unpack it about a hundred times, so its packages are repacked without what no test uses.
"""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

PYTHON = "python=3.11"
UNUSED_PACKAGES = ("libpython", "ld_impl_linux-64", "tk", "setuptools", "wheel")
UNUSED_FILES = re.compile(
    r"\.(pdb|a)$|^(Tools|share/(man|info|doc|terminfo|zoneinfo)|lib/terminfo|(Library/)?include/(openssl|ncurses))"
    r"|/(idlelib|lib2to3|tkinter|turtledemo|pydoc_data|test|distutils|wsgiref|msilib|curses|dbm|internal)/"
    r"|/encodings/(__pycache__/)?(iso|mac|euc|koi|shift|big5|cp(?!125|437|850))|^(Library/bin/)?api-ms-win"
)


def slim(package, micromamba, is_unused):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "package")
        subprocess.run([micromamba, "package", "extract", package, folder], check=True, capture_output=True)
        for about in ("recipe", "test", "tests", "licenses"):
            shutil.rmtree(folder / "info" / about, ignore_errors=True)
        listing = json.loads((folder / "info/paths.json").read_text())
        kept = []
        for entry in listing["paths"]:
            file = folder / entry["_path"]
            if kept and (is_unused or UNUSED_FILES.search(entry["_path"])):  # a package needs one file
                file.unlink()
                continue
            if entry["path_type"] == "hardlink" and file.read_bytes().startswith(b"\x7fELF"):
                subprocess.run(["strip", file], check=True)
                entry.update(sha256=hashlib.sha256(file.read_bytes()).hexdigest(), size_in_bytes=file.stat().st_size)
            kept.append(entry)
        (folder / "info/paths.json").write_text(json.dumps({**listing, "paths": kept}))
        # micromamba never finishes compressing a package that holds an empty folder.
        subprocess.run(["find", folder, "-type", "d", "-empty", "-delete"], check=True)
        package.unlink()
        subprocess.run([micromamba, "package", "compress", "-c", "3", folder, package], check=True, capture_output=True)


def fill(channel, micromamba, subdir):
    stamp = channel / "made-by.py"
    if stamp.exists() and stamp.read_bytes() == Path(__file__).read_bytes():
        return
    with tempfile.TemporaryDirectory() as root:
        options = ["--root-prefix", root, "--prefix", f"{root}/unused", "--platform", subdir, "--dry-run", "--json"]
        command = [micromamba, "create", *options, "--override-channels", "--channel", "conda-forge", PYTHON, "pip"]
        records = json.loads(subprocess.check_output(command))["actions"]["LINK"]
    shutil.rmtree(channel, ignore_errors=True)
    for folder in ("noarch", subdir):
        (channel / folder).mkdir(parents=True)
        listing = {"info": {"subdir": folder}, "packages": {}, "packages.conda": {}}
        for record in (record for record in records if record["subdir"] == folder):
            package = channel / folder / record.pop("fn")
            urllib.request.urlretrieve(record.pop("url"), package)
            slim(package, micromamba, record["name"] in UNUSED_PACKAGES)
            content = package.read_bytes()
            record.update(sha256=hashlib.sha256(content).hexdigest(), md5=hashlib.md5(content).hexdigest())
            record["size"] = len(content)
            listing["packages.conda" if package.suffix == ".conda" else "packages"][package.name] = record
        (channel / folder / "repodata.json").write_text(json.dumps(listing))
    shutil.copy(__file__, stamp)


if __name__ == "__main__":
    fill(Path(sys.argv[1]), sys.argv[2], sys.argv[3])
