"""Makes a Wine prefix in which uv and micromamba run: prepare.py CACHE, through run.sh."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3] / "installer/tools"))
from conda_forge import unpacked_package

UCRT = ("win-64/ucrt-10.0.22621.0-h57928b3_1.conda", "db8dead3dd30fb1a032737554ce91e2819b43496a0db09927edf01c32b577450")


def override(key, library, order):
    subprocess.run(["wine", "reg", "add", rf"HKCU\Software\Wine\{key}", "/v", library, "/d", order, "/f"], check=True)


def link_or_copy(source, target):
    """Wine's own binaries are most of a prefix, and never change."""
    return os.link(source, target) if source.endswith((".dll", ".exe")) else shutil.copy2(source, target)


def main(cache):
    prefix = Path(os.environ["WINEPREFIX"])
    shutil.rmtree(prefix, ignore_errors=True)
    subprocess.run(["wine", "winecfg", "-v", "win10"], check=True)
    # Wine's C runtime lacks functions that NumPy and PyTorch call, such as crealf, so Python gets Microsoft's.
    override("DllOverrides", "ucrtbase", "builtin")
    override(r"AppDefaults\python.exe\DllOverrides", "ucrtbase", "native")
    # As on Windows, a program's own copies win.
    for library in ("msvcp140", "vcruntime140", "vcruntime140_1"):
        override("DllOverrides", library, "native,builtin")
    scale = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", os.environ.get("WINE_DPI", "96"), "/f"]
    subprocess.run(["wine", "reg", "add", r"HKCU\Control Panel\Desktop", *scale], check=True)
    subprocess.run(["wineserver", "--wait"], check=True)
    system = prefix / "drive_c/windows/system32"
    shutil.copy(unpacked_package(*UCRT, cache) / "ucrtbase.dll", system)
    for copy in (f"{prefix}-2", f"{prefix}-3"):
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(prefix, copy, symlinks=True, copy_function=link_or_copy)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
