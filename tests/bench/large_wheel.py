"""Packs real wheels into one, as PyTorch for Windows holds NVIDIA's libraries. Members stay as they were compressed."""

import struct
import zipfile

NAME = "all_in_one"
INFO = f"{NAME}-1.0.dist-info"


def copy_member(member, source, target):
    source.fp.seek(member.header_offset + 26)
    source.fp.seek(sum(struct.unpack("<HH", source.fp.read(4))), 1)
    compressed = source.fp.read(member.compress_size)
    member.header_offset, member.extra = target.fp.tell(), b""
    member.flag_bits &= ~0x08  # the sizes stand in the header
    target.fp.write(member.FileHeader() + compressed)
    target.filelist.append(member)
    target.NameToInfo[member.filename] = member
    target.start_dir = target.fp.tell()


def pack(wheels, folder, least_bytes):
    path = folder / f"{NAME}-1.0-py3-none-manylinux_2_28_x86_64.whl"
    rows = []
    with zipfile.ZipFile(path, "w") as target:
        for wheel in wheels:
            if target.start_dir >= least_bytes:
                break
            with zipfile.ZipFile(wheel) as source:
                record = next(name for name in source.namelist() if name.endswith(".dist-info/RECORD"))
                listed = {row.rsplit(",", 2)[0]: row for row in source.read(record).decode().splitlines()}
                for member in source.infolist():
                    name = member.filename
                    is_packages = not name.split("/")[0].endswith((".dist-info", ".data"))
                    if is_packages and name in listed and name not in target.NameToInfo:
                        copy_member(member, source, target)
                        rows.append(listed[name])
        target.writestr(f"{INFO}/METADATA", f"Metadata-Version: 2.1\nName: {NAME}\nVersion: 1.0\n")
        target.writestr(f"{INFO}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: py3-none-linux_x86_64\n")
        rows += [f"{INFO}/{name},," for name in ("METADATA", "WHEEL", "RECORD")]
        target.writestr(f"{INFO}/RECORD", "\n".join(rows))
    return path
