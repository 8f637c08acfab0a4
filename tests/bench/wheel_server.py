"""An index on loopback for a folder of real wheels. It counts bytes, and can fail once at nine tenths of a file."""

import hashlib
import os
import re
import shutil
import socket
import threading
import time
import zipfile
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote

PIECE = 1 << 20


def normalized(name):
    return re.sub(r"[-_.]+", "-", name).lower()


class Wheel:
    def __init__(self, path):
        self.path = path
        self.size = path.stat().st_size
        self.project = normalized(path.name.split("-")[0])
        # A real server does not wait for the disk that the installers write to.
        self.content = f"/proc/self/fd/{os.memfd_create(self.project)}"
        shutil.copyfile(path, self.content)
        with Path(self.content).open("rb") as file:
            self.sha256 = hashlib.file_digest(file, "sha256").hexdigest()
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name)]
            self.metadata = archive.read(names[0])


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        name = unquote(self.path).rstrip("/").rsplit("/", 1)[1]
        wheels = self.server.wheels
        if name in wheels:
            return self.send_wheel(wheels[name])
        if wheel := wheels.get(name.removesuffix(".metadata")):
            return self.send_page(wheel.metadata)
        link = '<a href="/{0}#sha256={1}" data-core-metadata="true">{0}</a>'
        found = [link.format(quote(file), one.sha256) for file, one in wheels.items() if one.project == name]
        return self.send_page("".join(found).encode())

    def begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def send_page(self, body):
        self.begin(200 if body else 404, {"Content-Length": len(body), "Content-Type": "text/html"})
        self.wfile.write(body if self.command == "GET" else b"")

    def send_wheel(self, wheel):
        first, _, last = self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")
        start, end = int(first), min(int(last) + 1, wheel.size) if last else wheel.size
        headers = {"Content-Length": end - start, "ETag": f'"{wheel.sha256}"', "Accept-Ranges": "bytes"}
        if "Range" in self.headers:
            headers["Content-Range"] = f"bytes {start}-{end - 1}/{wheel.size}"
        self.begin(206 if "Range" in self.headers else 200, headers)
        if self.command != "GET":
            return
        name, server = wheel.path.name, self.server
        if name in server.faults:  # or megabytes that never left this side's queue would count as sent
            self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, 1 << 16)
        own_pace = Pace(server.bytes_per_connection)
        with Path(wheel.content).open("rb") as file:
            for offset in range(start, end, PIECE):
                size = min(PIECE, end - offset)
                own_pace.wait_for(size)
                server.line.wait_for(size)
                sent = self.connection.sendfile(file, offset, size)
                server.sent[name] += sent
                if server.sent[name] >= wheel.size * 0.9 and (fault := server.faults.pop(name, None)):
                    fault()
                    self.close_connection = True
                    return


class Pace:
    def __init__(self, bytes_per_second=None):
        self.bytes_per_second = bytes_per_second
        self.lock = threading.Lock()
        self.free_at = 0.0

    def wait_for(self, size):
        if self.bytes_per_second:
            with self.lock:
                turn = max(self.free_at, time.monotonic())
                self.free_at = turn + size / self.bytes_per_second
            time.sleep(max(turn - time.monotonic(), 0))


class WheelServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.wheels = {path.name: Wheel(path) for path in folder.glob("*.whl")}
        self.index = f"http://127.0.0.1:{self.server_port}/simple"
        self.sent = Counter()
        self.faults = {}  # by file name: what happens as the connection ends
        self.line = Pace()  # for all connections together
        self.bytes_per_connection = None
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        """Clients are killed on purpose."""
