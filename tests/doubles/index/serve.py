"""Runs a command beside a package server on loopback: serve.py CHANNEL[,CHANNEL] COMMAND...

The command finds the server's address in PACKAGE_SERVER. A path is /BEHAVIOUR/ followed by simple/ (an ordinary
index), whl/FLAVOUR/ (PyTorch's layout: hashes but no sizes, 403 for unknown names), conda/, mirror/ (wheel_pages.py)
or blob/SIZE. The behaviours of files are in files.py; lacks-TEXT leaves out the wheels with TEXT in their version.
/control/ resets and reads the bytes sent, the most connections and the paths asked for, starts a twin that speaks
TLS, and takes library/NAME/HEX for the wheels on the mirror.
"""

import base64
import functools
import hashlib
import json
import os
import ssl
import subprocess
import sys
import tempfile
import threading
from html import escape
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar
from urllib.parse import quote, unquote

import conda_packages
import wheel_pages
import wheels
from files import FileHandler

SIGN_INS = ["Basic " + base64.b64encode(login).decode() for login in (b"ada:s3cret", b"ada@lab.example:s3@cret")]
SIGNATURE = "sv=1&sig=s1gned"
PROXY_SCRIPT = b"""function FindProxyForURL(url, host) {
    return host == "inside.example" ? "DIRECT" : "PROXY gate.example:3128; DIRECT";
}"""


class Handler(FileHandler):
    channels: ClassVar = []
    asked: ClassVar = []

    def do_HEAD(self):
        self.do_GET()

    def do_CONNECT(self):
        """Used as a proxy, it is one that takes only a Windows sign-in."""
        self.reply(407, headers={"Proxy-Authenticate": "NTLM"})

    def do_GET(self):
        if not self.path.startswith("/"):
            return self.do_CONNECT()
        address, _, query = self.path.partition("?")
        _, behaviour, path = unquote(address).split("/", 2)
        self.asked.append(path)
        if behaviour == "signed" and path.endswith(".whl") and query != SIGNATURE:
            return self.reply(403)
        if behaviour == "control":
            return self.control(path)
        if self.turned_away(behaviour, path):
            return None
        if path.startswith("blob/"):
            size = int(path.split("/")[1])
            return self.send_file(behaviour, (bytes(range(251)) * (size // 251 + 1))[:size])
        if path.startswith(("conda/", "mirror/")):
            kind, _, name = path.partition("/")
            content = conda_packages.file_of(self.channels, name) if kind == "conda" else wheel_pages.file_of(name)
            return self.reply(404) if content is None else self.reply(200, content)
        return self.send_from_index(behaviour, *path.rstrip("/").rsplit("/", 1))

    def turned_away(self, behaviour, path):
        signed_in = self.headers.get("Authorization") in SIGN_INS
        if behaviour in ("forbidden", "missing") or (behaviour == "stranger" and signed_in):
            self.reply(404 if behaviour == "missing" else 403)
        elif behaviour.startswith("sign-in") and not signed_in:
            self.reply(401, headers={"WWW-Authenticate": 'Basic realm="packages"'})
        elif behaviour == "sign-in-then-away":
            self.reply(302, headers={"Location": f"http://localhost:{self.server.server_port}/stranger/{quote(path)}"})
        elif behaviour.startswith("redirect"):
            self.reply(302, headers={"Location": f"/{behaviour.removeprefix('redirect-to-')}/{quote(path)}"})
        else:
            return False
        return True

    def control(self, what):
        if what == "reset":
            FileHandler.sent.clear()
            FileHandler.requests.clear()
            FileHandler.most_at_once[0] = 0
            self.asked.clear()
            wheel_pages.libraries.clear()
        if what.startswith("library/"):
            _, name, content = what.split("/")
            wheel_pages.libraries[name] = bytes.fromhex(content)
        answers = {
            "tls": start_tls_twin,
            "proxy.pac": lambda: PROXY_SCRIPT,
            "most-at-once": lambda: str(FileHandler.most_at_once[0]).encode(),
            "asked": lambda: "\n".join(self.asked).encode(),
        }
        self.reply(200, answers.get(what, lambda: str(FileHandler.sent.total()).encode())())

    def send_from_index(self, behaviour, index, name):
        links = []
        for wheel in wheels.indexes().get(index, []):
            if behaviour.startswith("lacks-") and behaviour.removeprefix("lacks-") in wheel.version:
                continue
            if name == wheel.file_name:
                faulty = wheel.name == "torch"
                return self.send_file(behaviour, wheel.content) if faulty else self.reply(200, wheel.content)
            if name == wheel.file_name + ".metadata":
                return self.reply(200, wheel.metadata)
            if name == wheel.name:
                checksum = "" if behaviour == "no-hash" else f"#sha256={hashlib.sha256(wheel.content).hexdigest()}"
                checksum = f"?{SIGNATURE}{checksum}" if behaviour == "signed" else checksum
                metadata = 'data-core-metadata="true"' if wheel.file_name.endswith(".whl") else ""
                metadata += f' data-upload-time="{wheel.uploaded}T00:00:00Z"' if wheel.uploaded else ""
                metadata += f' data-requires-python="{escape(wheel.requires_python)}"' if wheel.requires_python else ""
                links.append(f'<a href="../{quote(wheel.file_name)}{checksum}" {metadata}>{wheel.file_name}</a><br>')
        if not links:
            return self.reply(403 if index.startswith("whl") else 404)
        return self.reply(200, "\n".join(links).encode(), {"Content-Type": "text/html"})


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, handler=Handler):
        super().__init__(("127.0.0.1", 0), handler)

    def start(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self.server_port

    def handle_error(self, *_):
        """Clients are killed on purpose."""


@functools.cache
def start_tls_twin():
    """Its certificate comes from an authority that is made here, and that no computer trusts."""
    with tempfile.TemporaryDirectory() as folder:
        new = ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
        authority = ["-subj", "/CN=Test authority", "-keyout", "ca.key", "-out", "ca.pem"]
        signed = ["-subj", "/CN=localhost", "-keyout", "key", "-out", "pem", "-CA", "ca.pem", "-CAkey", "ca.key"]
        signed += ["-addext", "subjectAltName=DNS:localhost,IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"]
        for options in (authority, signed):
            subprocess.run([*new, *options], cwd=folder, check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(f"{folder}/pem", f"{folder}/key")
        server = Server()
        server.socket = context.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
        return json.dumps({"port": server.start(), "authority": Path(folder, "ca.pem").read_text()}).encode()


def main():
    Handler.channels = [Path(folder) for folder in sys.argv[1].split(",")]
    with Server() as server:
        variables = {"PACKAGE_SERVER": f"http://127.0.0.1:{server.start()}", "no_proxy": "127.0.0.1,localhost"}
        return subprocess.call(sys.argv[2:], env={**os.environ, **variables})


if __name__ == "__main__":
    sys.exit(main())
