"""The setup program and the portable zip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from windows import signing

HERE = Path(__file__).resolve().parent
NSIS = Path("/usr/share/nsis")
PLUGINS_USED = ("System.dll", "nsDialogs.dll")
LARGEST_SETUP = 100_000_000


def removal_commands(stage: Path) -> str:
    lines = []
    for path in sorted(stage.rglob("*"), reverse=True):  # a folder's contents before the folder
        name = str(PureWindowsPath(path.relative_to(stage))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def nsis_with_signed_plugins(folder: Path) -> Path:
    """The setup unpacks these DLLs and loads them, so they need signatures too."""
    shutil.copytree(NSIS, folder, ignore=shutil.ignore_patterns("Plugins"))
    plugins = folder / "Plugins/amd64-unicode"
    plugins.mkdir(parents=True)
    for name in PLUGINS_USED:
        shutil.copy(NSIS / "Plugins/amd64-unicode" / name, plugins)
    signing.sign_unsigned(plugins)
    return folder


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
    environment = dict(os.environ)
    if signing.command():
        signing.sign_unsigned(stage)
        defines["SIGN"] = f'"{sys.executable}" -B "{signing.__file__}"'
        environment["NSISDIR"] = str(nsis_with_signed_plugins(stage.parent / "nsis"))
    options = [f"-D{name}={value}" for name, value in defines.items()]
    subprocess.run(["makensis", "-V2", "-WX", *options, str(HERE / "gearcheck.nsi")], env=environment, check=True)
    if setup.stat().st_size > LARGEST_SETUP:
        raise SystemExit(f"{setup.name} is larger than {LARGEST_SETUP // 1_000_000} MB")
    return setup


def make(stage: Path, version: str, _settings: dict[str, str]) -> list[Path]:
    setup = make_setup(stage, version, "lzma")
    archive = shutil.make_archive(str(stage.parent / f"Gearcheck-{version}-windows"), "zip", stage.parent, stage.name)
    return [setup, Path(archive)]
