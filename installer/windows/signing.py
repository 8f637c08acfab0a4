"""Signs Windows binaries: signing.py FILE.

GEARCHECK_SIGN is a shell command that signs a file in place. The file's path is added as its last argument.
"""

import os
import struct
import subprocess
import sys
from pathlib import Path

PE32_PLUS = 0x20B
CERTIFICATE_TABLE = 4


def command() -> str:
    return os.environ.get("GEARCHECK_SIGN", "").strip()


def is_signed(file: Path) -> bool:
    """Whether it carries a signature, trusted or not."""
    content = file.read_bytes()
    optional_header = struct.unpack_from("<I", content, 0x3C)[0] + 24
    (magic,) = struct.unpack_from("<H", content, optional_header)
    directories = optional_header + (112 if magic == PE32_PLUS else 96)
    start, size = struct.unpack_from("<II", content, directories + 8 * CERTIFICATE_TABLE)
    return bool(size > 0 and start + size <= len(content))


def sign(file: Path) -> None:
    # The command may hold a token, so no message repeats it.
    if status := subprocess.call(["sh", "-c", f'{command()} "$1"', "GEARCHECK_SIGN", file]):
        raise SystemExit(f"GEARCHECK_SIGN ended with status {status} for {file.name}")
    if not is_signed(file):
        raise SystemExit(f"GEARCHECK_SIGN left {file.name} unsigned")


def sign_unsigned(folder: Path) -> None:
    """Smart App Control judges each binary by itself. Those that their makers signed stay as they are."""
    for file in sorted(folder.rglob("*")):
        if file.suffix.lower() in (".exe", ".dll") and not is_signed(file):
            sign(file)


if __name__ == "__main__":
    sign(Path(sys.argv[1]))
