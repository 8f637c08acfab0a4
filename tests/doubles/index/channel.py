"""Keeps a conda channel that holds one real Python, so that tests need the network only the first time."""

import json
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

PYTHON = "python=3.11"


def fill(channel, micromamba, subdir):
    if (channel / subdir / "repodata.json").exists():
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
            name = record.pop("fn")
            urllib.request.urlretrieve(record.pop("url"), channel / folder / name)
            listing["packages.conda" if name.endswith(".conda") else "packages"][name] = record
        (channel / folder / "repodata.json").write_text(json.dumps(listing))


if __name__ == "__main__":
    fill(Path(sys.argv[1]), sys.argv[2], sys.argv[3])
