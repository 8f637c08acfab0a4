"""The setup program and the portable zip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

HERE = Path(__file__).resolve().parent


def removal_commands(stage: Path) -> str:
    lines = []
    for path in sorted(stage.rglob("*"), reverse=True):  # a folder's contents before the folder
        name = str(PureWindowsPath(path.relative_to(stage))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def make_setup(stage: Path, version: str, compressor: str) -> Path:
    setup = stage.parent / f"Gearcheck-{version}-setup.exe"
    remove_list = stage.parent / "remove.nsh"
    remove_list.write_text(removal_commands(stage), encoding="utf-8")
    defines: dict[str, object] = {
        "VERSION": version,
        "COMPRESSOR": compressor,
        "STAGE": stage,
        "OUTPUT": setup,
        "REMOVE_LIST": remove_list,
        "SIZE_KB": sum(file.stat().st_size for file in stage.rglob("*") if file.is_file()) // 1024,
        "ICON": HERE.parents[1] / "resources/icons/gearcheck.ico",
    }
    if sys.platform != "win32":
        defines["TARGET"] = "amd64-unicode"  # 64-bit Wine cannot run the usual 32-bit kind
    if sign := os.environ.get("GEARCHECK_SIGN"):
        defines["SIGN"] = sign
        for program in stage.glob("gearcheck*.exe"):
            subprocess.run(f'{sign} "{program}"', shell=True, check=True)
    options = [f"-D{name}={value}" for name, value in defines.items()]
    subprocess.run(["makensis", "-V2", "-WX", *options, str(HERE / "gearcheck.nsi")], check=True)
    return setup


def make(stage: Path, version: str, _settings: dict[str, str]) -> list[Path]:
    setup = make_setup(stage, version, "lzma")
    archive = shutil.make_archive(str(stage.parent / f"Gearcheck-{version}-windows"), "zip", stage.parent, stage.name)
    return [setup, Path(archive)]
