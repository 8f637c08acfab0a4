"""Compares `inspect` with cuobjdump on every library under some folders: against_cuobjdump.py BIN FOLDER..."""

import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from gearcheck import Gearcheck


def listed_by(cuobjdump, library):
    counts = Counter()
    for option, prefix in (("--list-elf", "sm_"), ("--list-ptx", "compute_")):
        listing = subprocess.run([cuobjdump, option, library], capture_output=True, text=True, check=False).stdout
        counts.update(prefix + target for target in re.findall(r"sm_(\d+a?)f?\.(?:cubin|ptx)$", listing, re.MULTILINE))
    return counts


def listed_in_dll(cuobjdump, library):
    """Linux's cuobjdump reads no DLL, so binutils move the section with the GPU code into an ELF file."""
    with tempfile.NamedTemporaryFile() as section, tempfile.NamedTemporaryFile() as wrapped:
        subprocess.run(["objcopy", "-O", "binary", "--only-section=.nv_fatb", library, section.name], check=True)
        if not Path(section.name).stat().st_size:
            return Counter()
        as_elf = ["-I", "binary", "-O", "elf64-x86-64", "--rename-section", ".data=.nv_fatbin"]
        subprocess.run(["objcopy", *as_elf, section.name, wrapped.name], check=True)
        return listed_by(cuobjdump, wrapped.name)


def compare(gearcheck, folder):
    """Returns how many libraries with GPU code agreed, and raises at the first that does not."""
    agreed = 0
    for library in sorted(Path(folder).rglob("*")):
        if library.is_symlink() or not re.search(r"\.(so(\.\d+)*|dll|pyd)$", library.name) or not library.is_file():
            continue
        images = Counter()
        inspected = gearcheck("inspect", library)
        # cuobjdump reads only the section in which nvcc puts them.
        for name, count in (Counter(inspected["images"]) - Counter(inspected["imagesInData"])).items():
            images[name.removesuffix("f")] += count  # cuobjdump's file names leave that suffix out
        for_kepler = any(name.startswith("sm_3") for name in images)  # from 13 on it stops at the first such image
        listed = listed_in_dll if library.suffix in (".dll", ".pyd") else listed_by
        expected = listed(gearcheck.cuobjdump("12.9" if for_kepler else "13"), library)
        assert images == expected, f"{library}: {images} but cuobjdump lists {expected}"
        agreed += bool(images)
    return agreed


if __name__ == "__main__":
    for path in sys.argv[2:]:
        print(path, compare(Gearcheck(sys.argv[1]), path), "libraries with GPU code agree", flush=True)
