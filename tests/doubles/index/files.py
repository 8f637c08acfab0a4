"""Sends a file with ranges and validators, or with one of the faults that servers and networks have."""

import contextlib
import hashlib
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler
from typing import ClassVar

# The first answer of each of these ends at nine tenths.
CUT_SHORT = ("drop-once", "stall", "stall-once", "no-ranges", "no-size", "no-validator", "changes", "wrong-range")


class FileHandler(BaseHTTPRequestHandler):
    sent: ClassVar = Counter()
    requests: ClassVar = Counter()
    three_at_once = threading.Barrier(3)
    under_way: ClassVar = []
    most_at_once: ClassVar = [0]

    def log_message(self, *arguments):
        pass

    def send_file(self, behaviour, content):
        self.requests[self.path] += self.command == "GET"
        first = self.requests[self.path] == 1 and (self.command == "GET" or behaviour != "rebuilt")
        if behaviour == "web-page":
            return self.reply(200, b"\n<!DOCTYPE html><title>Blocked</title>", {"Content-Type": "text/html"})
        if behaviour == "down" or (behaviour == "busy" and first):
            return self.reply(503, headers={"Retry-After": 2} if behaviour == "busy" else {})
        if behaviour in ("endless", "endless-error") and self.command == "GET":
            return self.send_without_end(200 if behaviour == "endless" else 404)
        if behaviour.startswith("paced"):
            return self.send_paced(behaviour, content)
        if behaviour == "together":
            self.three_at_once.wait(10)
        if behaviour == "bad-hash" or (behaviour in ("changes", "rebuilt") and first):
            content = b"!" + content[1:]

        headers = {} if behaviour == "no-validator" else {"ETag": f'"{hashlib.sha256(content).hexdigest()}"'}
        start = self.wanted_start(behaviour, headers.get("ETag"))
        if start >= len(content):
            return self.reply(416, headers={"Content-Range": f"bytes */{len(content)}"})
        if start:
            headers["Content-Range"] = f"bytes {start}-{len(content) - 1}/{len(content)}"
        headers["Content-Length"] = None if behaviour == "no-size" else len(content) - start
        cut = self.command == "GET" and behaviour in CUT_SHORT and (first or behaviour == "stall")
        body = content[start : len(content) * 9 // 10 if cut else None]
        self.sent[self.path] += len(body) if self.command == "GET" else 0
        self.reply(206 if start else 200, body, headers)
        return time.sleep(120 if cut and behaviour.startswith("stall") else 0)

    def send_paced(self, behaviour, content):
        """Holds each connection to 1 MB/s. The rest of the behaviour's name is its fault."""
        number = self.requests[self.path]
        if behaviour == "paced-changes" and number <= 3:
            content = content.replace(b"a", b"!")
        validator = f'"{hashlib.sha256(content).hexdigest()}"'
        start, _, last = self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")
        start, end = int(start), int(last) + 1 if last and behaviour != "paced-no-end" else len(content)
        partly = "Range" in self.headers and self.headers.get("If-Range", validator) == validator
        partly &= behaviour != "paced-no-ranges"
        start, end = (start, end) if partly else (0, len(content))
        if start >= len(content):
            return self.reply(416, headers={"Content-Range": f"bytes */{len(content)}"})
        if behaviour == "paced-two-only" and len(self.under_way) >= 2:
            return self.reply(429)
        if behaviour == "paced-corrupt" and number == 3:
            content = bytes(len(content))
        headers = {"ETag": validator, "Content-Length": end - start}
        headers["Content-Range"] = f"bytes {start}-{end - 1}/{len(content)}" if partly else None
        self.reply(206 if partly else 200, headers=headers)
        end = (start + end + 1) // 2 if behaviour == "paced-drops" and number % 3 == 0 else end
        step = 20_000
        self.under_way.append(self)
        self.most_at_once[0] = max(self.most_at_once[0], len(self.under_way))
        try:
            for offset in range(start, end, step):
                time.sleep(step / 1e6)
                body = content[offset : min(offset + step, end)]
                self.sent[self.path] += len(body)
                self.wfile.write(body)
        finally:
            self.under_way.remove(self)
        return None

    def send_without_end(self, status):
        self.reply(status, headers={"Content-Length": None})
        with contextlib.suppress(OSError):
            while True:
                self.wfile.write(bytes(1 << 16))

    def wanted_start(self, behaviour, validator):
        if behaviour == "no-ranges" or self.headers.get("If-Range", validator) != validator:
            return 0
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").split("-")[0] or 0)
        return start // 2 if behaviour == "wrong-range" else start

    def reply(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), "Cache-Control": "no-store", **(headers or {})}.items():
            if value is not None:
                self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)
