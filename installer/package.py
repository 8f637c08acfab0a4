"""Packs a finished build: package.py linux|windows BUILD OUTPUT [--gpu-check|--trial].

--trial makes only the Windows setup, lightly compressed, for the tests.
GEARCHECK_SIGN is a shell command that signs a file for Windows; see windows/signing.py.
"""

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import gpu_check
from linux import packages as linux_packages
from windows import packages as windows_packages


def write_sums(folder: Path) -> None:
    lines = []
    for file in sorted(folder.iterdir()):
        if file.is_file() and file.name != "SHA256SUMS":
            lines.append(f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n")
    (folder / "SHA256SUMS").write_bytes("".join(lines).encode())


def main(system: str, build: Path, output: Path, options: list[str]) -> None:
    cache = (build / "CMakeCache.txt").read_text(encoding="utf-8")
    settings = dict(re.findall(r"^(\w+):\w+=(.*)$", cache, re.MULTILINE))
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        stage = Path(folder) / "Gearcheck"
        install = ["cmake", "--install", str(build), "--prefix", str(stage), "--strip"]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        packages = windows_packages if system == "windows" else linux_packages
        version = settings["CMAKE_PROJECT_VERSION"]
        if "--trial" in options:
            files = [windows_packages.make_setup(stage, version, "zlib")]
        else:
            files = packages.make(stage, version, settings)
            portable = stage if system == "windows" else stage.parent / f"Gearcheck-{version}"
            check = gpu_check.make(portable, system, version)
            files = [check] if "--gpu-check" in options else [*files, check]
        for file in files:
            print(f"{output / file.name}  {file.stat().st_size / 1e6:.1f} MB")
            shutil.move(file, output / file.name)
    write_sums(output)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
