"""Prints what building a source archive or folder takes, as JSON. It runs none of the package's code.

Usage: read_source.py PATH FRAMEWORK... Runs on Python 3.6 onwards, with the standard library alone.
"""

import ast
import email
import hashlib
import json
import os
import re
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import Dict, Iterator, List, Tuple

LARGEST_TEXT = 1 << 20
MOST_FILES = 200_000
DESCRIPTIONS = re.compile(r"setup\.py|setup\.cfg|pyproject\.toml|PKG-INFO|(src/)?[^/]+\.egg-info/requires\.txt")
CUDA_FILE = re.compile(r"\.cu(\.cc)?$")
NATIVE_FILE = re.compile(r"\.(c|cc|cpp|cxx|pyx|rs|f|f90)$", re.IGNORECASE)
COMPILES = re.compile(r"Extension|ext[_-]modules|cffi_modules|cythonize|skbuild|scikit.build|meson|maturin|cmake")
USES_CUDA = re.compile(r"cuda|nvcc", re.IGNORECASE)
# What a build leaves in a folder, or a program reads from it, says nothing about its code.
NOT_SOURCE = re.compile(r"\..*|build|dist|__pycache__|node_modules|.*\.egg-info")

Texts = Dict[str, str]


def read_archive(path: str) -> Tuple[List[str], Texts]:
    names, texts = [], {}
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as packed:
            for item in packed.infolist()[:MOST_FILES]:
                names.append(item.filename.partition("/")[2])
                if DESCRIPTIONS.fullmatch(names[-1]):
                    texts[names[-1]] = packed.open(item).read(LARGEST_TEXT).decode("utf-8-sig", "replace")
        return names, texts
    with tarfile.open(path) as archive:
        for _, member in zip(range(MOST_FILES), archive):
            names.append(os.path.normpath(member.name).replace("\\", "/").partition("/")[2])
            content = archive.extractfile(member) if member.isfile() and DESCRIPTIONS.fullmatch(names[-1]) else None
            if content:
                texts[names[-1]] = content.read(LARGEST_TEXT).decode("utf-8-sig", "replace")
    return names, texts


def files_below(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(str(folder)):
        folders[:] = sorted(
            name
            for name in folders
            if not NOT_SOURCE.fullmatch(name)
            and not any(Path(parent, name, mark).exists() for mark in ("pyvenv.cfg", "conda-meta"))
        )
        yield from filter(Path.is_file, (Path(parent, name) for name in sorted(files)))


def read_folder(folder: Path) -> Tuple[List[str], Texts]:
    names = [file.relative_to(folder).as_posix() for _, file in zip(range(MOST_FILES), files_below(folder))]
    described = filter(DESCRIPTIONS.fullmatch, names)
    return names, {name: (folder / name).read_bytes().decode("utf-8-sig", "replace") for name in described}


def digest_of(folder: Path, names: List[str]) -> str:
    digest = hashlib.sha256()
    for name in names:
        status = (folder / name).stat()
        content = str(status.st_mtime).encode() if status.st_size > LARGEST_TEXT else (folder / name).read_bytes()
        digest.update(os.fsencode(name) + hashlib.sha256(content).digest())
    return digest.hexdigest()


def modules_in(nodes: List[ast.AST]) -> List[str]:
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module and not node.level]
    return [name.split(".")[0] for name in names]


def imports_of(script: str) -> Tuple[List[str], List[str]]:
    """The modules that a script always imports, and all that it may import."""
    try:
        tree = ast.parse(script)
    except (SyntaxError, ValueError):
        return [], []
    return modules_in(list(tree.body)), modules_in(list(ast.walk(tree)))


def strings_in_list(text: str, key: str) -> List[str]:
    """The strings of a list such as `key = ["a", 'b']`, which Python and TOML write alike."""
    string = r""""[^"\n]*"|'[^'\n]*'"""
    found = re.search(rf"(?<![\w-]){key}\s*=\s*\[((?:{string}|#.*\n|[\s,])*)\]", text)
    return [item[1:-1] for item in re.findall(rf"#.*|({string})", found.group(1)) if item] if found else []


def requirements_in_egg(text: str) -> Iterator[str]:
    """Its sections are [extra], [:marker] or [extra:marker]."""
    markers: List[str] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        if line.startswith("["):
            extra, _, marker = line[1:-1].partition(":")
            markers = [*([f"({marker})"] if marker else []), *([f"extra == '{extra}'"] if extra else [])]
        else:
            yield f"{line}; {' and '.join(markers)}" if markers else line


def requirements_in(texts: Texts) -> List[str]:
    declared = email.message_from_string(texts.get("PKG-INFO", "")).get_all("Requires-Dist") or []
    eggs = [text for name, text in texts.items() if name.endswith("requires.txt")]
    return [str(one) for one in declared] or list(requirements_in_egg("".join(eggs[:1])))


def code_of(names: List[str], settings: str) -> str:
    if not COMPILES.search(settings):
        return "python"
    if USES_CUDA.search(settings) and any(map(CUDA_FILE.search, names)):
        return "cuda"
    return "native" if any(map(NATIVE_FILE.search, names)) else "python"


def main(path: str, frameworks: List[str]) -> None:
    is_folder = Path(path).is_dir()
    names, texts = read_folder(Path(path)) if is_folder else read_archive(path)
    script, project = texts.get("setup.py", ""), texts.get("pyproject.toml", "")
    for_build = strings_in_list(project.partition("[build-system]")[2], "requires")
    for_build += strings_in_list(script, "setup_requires")
    always, ever = imports_of(script)
    always += [re.split(r"[^\w.-]", requirement)[0].lower() for requirement in for_build]
    code = code_of(names, script + project + texts.get("setup.cfg", ""))
    imported = [name for name in frameworks if name in always + ever]
    facts = {
        "code": code,
        "frameworks": imported,
        "requirements": requirements_in(texts) + [name for name in frameworks if name in always],
        "buildRequirements": for_build,
        "digest": digest_of(Path(path), names) if is_folder and (imported or code != "python") else "",
    }
    print(json.dumps(facts))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
