"""Runs clang-tidy on a system's C++ files, and remembers which inputs have passed: tidy.py linux|windows CACHE.

It checks unity files, so that Qt's headers are parsed once a folder instead of once a file.
"""

import functools
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TIDY = Path(os.environ["GEARCHECK_DEV_CACHE"]) / "clang-tidy-22/bin/clang-tidy"
# The analyzer follows only short calls, to keep its time in bounds.
ANALYZER = ["-w", "-Xclang", "-analyzer-config", "-Xclang", "mode=shallow"]
MINGW = "x86_64-w64-mingw32-g++-posix"


def linux_units():
    """Each as the compiler, the file and its flags."""
    for entry in json.loads((ROOT / "build/lint/compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        if "/.rcc/" not in entry["file"] and "mocs_compilation" not in entry["file"]:
            yield words[0], entry["file"], words[1 : words.index("-o")]


def windows_units():
    """The files that only the cross build compiles."""
    prefix = Path(os.environ["GEARCHECK_WINDOWS_PREFIX"])
    mocs = list(ROOT.glob("build/windows/tests/mocs/*"))
    unit = ROOT / "build/windows/lint.cxx"
    sources = sorted([*ROOT.glob("core/**/windows/*.cpp"), *ROOT.glob("tests/**/windows/*.cpp")])
    sources += ROOT.glob("tests/doubles/wine/*.cpp")
    unit.write_text("".join(f'#include "{source}"\n' for source in sources))
    library = Path(subprocess.check_output([MINGW, "-print-libgcc-file-name"], text=True)).parent / "include/c++"
    folders = [
        *mocs,
        library,
        library / "x86_64-w64-mingw32",
        *(prefix / "include" / name for name in ("", "QtCore", "QtGui", "QtWidgets", "QtCharts", "QtTest")),
    ]
    flags = [
        "-std=c++20",
        "-DNOMINMAX",
        "-DUNICODE",
        "-DWIN32_LEAN_AND_MEAN",
        "-DQT_NO_KEYWORDS",
        "-DQT_GUI_LIB",
        "-DQT_WIDGETS_LIB",
        '-DGEARCHECK_VERSION="0"',
        f"-I{ROOT}",
        *(f"-isystem{folder}" for folder in folders),
    ]
    yield MINGW, str(unit), flags


def analyzable(file):
    """The analyzer looks into included .cpp files only from one named UnifiedSource*. It is spared the tests."""
    path = Path(file)
    if path.suffix != ".cxx" or "tests" in path.relative_to(ROOT).parts:
        return file
    return shutil.copy(path, path.with_name(f"UnifiedSource-{path.name}"))


@functools.cache
def digest_of_file(name):
    path = ROOT / name
    return digest(path.read_text("latin-1")) if path.exists() else ""


def digest(*texts):
    return hashlib.sha256("\0".join(texts).replace(str(ROOT), "").encode()).hexdigest()


def included_files(compiler, file, flags):
    """Those in the checkout are relative to it, so that another checkout can use the list."""
    rule = subprocess.check_output([compiler, *flags, "-M", file], text=True)
    return [name.removeprefix(f"{ROOT}/") for name in shlex.split(rule.replace("\\\n", ""))[1:]]


def check(cache, unit):
    """The files that a unit included last time are enough to tell that it has not changed."""
    compiler, file, flags = unit
    settings = digest(compiler, file, *flags, digest_of_file(".clang-tidy"), digest_of_file(".ci/tidy.py"))
    listing = cache / f"{settings}.json"

    def mark_for(files):
        return cache / digest(settings, *files, *map(digest_of_file, files))

    if listing.exists() and mark_for(json.loads(listing.read_text())).exists():
        return True
    files = included_files(*unit)
    listing.write_text(json.dumps(files))
    passed = mark_for(files)
    if passed.exists():
        return True
    target = ["--target=x86_64-w64-mingw32"] if compiler == MINGW else []
    command = [TIDY, "--quiet", f"--config-file={ROOT}/.clang-tidy", analyzable(file), "--", *target, *flags, *ANALYZER]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        passed.touch()
    else:
        print(result.stdout, result.stderr, flush=True)
    return result.returncode == 0


def main(system, cache):
    cache.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        units = windows_units() if system == "windows" else linux_units()
        results = list(pool.map(functools.partial(check, cache), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
