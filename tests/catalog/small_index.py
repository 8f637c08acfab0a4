"""A package index on the loopback address, and small wheels with real ELF headers and GPU code for it."""

import http.server
import json
import re
import struct
import sys
import threading
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "doubles/index"))
import wheels

LINUX = "manylinux_2_28_x86_64"
WINDOWS = "win_amd64"


class Binary(bytes):
    def encode(self):  # wheels.Wheel takes texts
        return bytes(self)


class Wheel(wheels.Wheel):
    @property
    def tag(self):
        return f"{self.python}-{'none' if self.python == 'py3' else self.python}-{self.platform}"

    @property
    def metadata(self):
        extras = dict.fromkeys(re.findall(r"extra == '(.+?)'", " ".join(self.requires)))
        return super().metadata + "".join(f"Provides-Extra: {extra}\n" for extra in extras).encode()


def built(name, version, platform=LINUX, requires=(), files=None, pythons=("cp311", "cp312")):
    return [Wheel(name, version, platform, list(requires), files or {}, python) for python in pythons]


def pure(name, version, *requires):
    return [Wheel(name, version, requires=list(requires))]


def fat_binary(targets):
    """Of targets such as "sm_80 sm_90a compute_90/8.5"."""
    entries = b""
    for kind, number, suffix, major, minor in re.findall(r"(sm|compute)_(\d+)(a?)(?:/(\d+)\.(\d+))?", targets):
        flags = 0x11 | (1 << 20 if suffix else 0)
        fields = (2 if kind == "sm" else 1, 0x101, 64, 8, int(minor or 0), int(major or 0), int(number), flags)
        entries += struct.pack("<HHIQ8xHHI8xQ16x", *fields) + b"payload!"
    return struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(entries)) + entries if entries else b""


def library(targets="", needs=(), text=""):
    body = bytearray(64 + 2 * 56)

    def place(data):
        body.extend(bytes(-len(body) % 8) + data)
        return len(body) - len(data), len(data)

    names = b"\0" + b"".join(need.encode() + b"\0" for need in needs)
    tags = [(1, names.index(need.encode())) for need in needs] + [(5, place(names)[0]), (10, len(names)), (0, 0)]
    dynamic, dynamic_size = place(b"".join(struct.pack("<QQ", *tag) for tag in tags))
    parts = [(0, 3, b"\0.nv_fatbin\0.rodata\0"), (1, 1, fat_binary(targets)), (12, 1, text.encode())]
    table = b"".join(struct.pack("<II16xQQ24x", name, kind, *place(data)) for name, kind, data in parts)
    sections = place(bytes(64) + table)[0]
    body[:64] = struct.pack("<7s9xHHI8xQQ4x6H", b"\x7fELF\2\1\1", 3, 62, 1, 64, sections, 64, 56, 2, 64, 4, 1)
    for at, (kind, start, size) in enumerate([(1, 0, len(body)), (2, dynamic, dynamic_size)]):
        struct.pack_into("<II6Q", body, 64 + at * 56, kind, 4, start, start, start, size, size, 8)
    return Binary(body)


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        index = self.server
        _, kind, name = self.path.rstrip("/").split("/")
        if name in index.failing:
            return self.answer(403, b"")
        if kind == "simple":
            return self.page([wheel for wheel in index.wheels if wheel.name == name])
        content = next(wheel for wheel in index.wheels if wheel.file_name == name).content
        part = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        if not part or index.plain:
            return self.answer(200, content)
        span = {"Content-Range": f"bytes {part[1]}-{part[2]}/{len(content)}"}
        return self.answer(206, content[int(part[1]) : int(part[2]) + 1], span)

    do_HEAD = do_GET

    def page(self, own):
        links = [(wheel.file_name, wheel.version in self.server.yanked) for wheel in own]
        if self.server.plain:
            text = "".join(f'<a href="../../files/{name}"{" data-yanked" * gone}>{name}</a>' for name, gone in links)
            kind = "text/html"
        else:
            common = {"hashes": {}, "upload-time": "2030-01-02T03:04:05Z"}
            files = [{"filename": name, "url": f"/files/{name}", "yanked": gone, **common} for name, gone in links]
            text, kind = json.dumps({"files": files}), "application/vnd.pypi.simple.v1+json"
        self.answer(200 if own else 404, text.encode(), {"Content-Type": kind})

    def answer(self, status, body, headers=None):
        self.send_response(status)
        for key, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(key, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class Index(http.server.ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.wheels = []
        self.yanked = set()  # versions
        self.failing = set()  # names of projects or files
        self.plain = False  # HTML pages and whole files only, as simple mirrors have
        self.url = f"http://127.0.0.1:{self.server_port}/simple"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
