"""Plays wsl.exe while a command runs: serve.py COMMAND...

Tests steer it with `wsl.exe --double JSON`, which answers with what has happened.
"""

import contextlib
import itertools
import json
import os
import socketserver
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import linux_side
from command_line import read_launch, split_as_windows, take_word
from computer import REPLACED_KEYS, Computer, Distribution
from frames import receive, send

# The sentences are not Windows' own; only the codes are.
ERROR = {
    "en": "It did not work.\nError code: {}\n",
    "de": "Das ging nicht.\nFehlercode: {}\n",
    "fr": "Cela a échoué.\nCode d'erreur\N{NO-BREAK SPACE}: {}\n",
    "zh": "操作失败。\n错误代码: {}\n",
}
NUMBERS = itertools.count(1)


class Wsl(socketserver.StreamRequestHandler):
    def handle(self):
        self.frames = receive(self.rfile)
        self.sending, self.relaying = threading.Lock(), None
        self.computer = self.server.computer
        line, utf8 = next(self.frames)[1].decode().split("\0")
        self.utf8 = utf8 == "1" and self.computer.heeds_utf8 and self.computer.wsl == "current"
        code = self.answer(take_word(line, unquote=True)[1])
        self.tell("x", str(code).encode())
        if self.relaying:
            self.relaying.join()
        with contextlib.suppress(OSError):
            self.rfile.read()  # closing with input unread would discard the output

    def tell(self, kind, content):
        with self.sending, contextlib.suppress(OSError):
            send(self.request, kind, content)

    def say(self, text, stream="o"):
        self.tell(stream, text.replace("\n", "\r\n").encode("utf-8" if self.utf8 else "utf-16-le"))

    def fail(self, code):
        self.say(ERROR[self.computer.language].format("Wsl/Service/" + code))
        return -1

    def write_registry(self, removed=REPLACED_KEYS):
        keys = self.computer.registry()
        written = self.server.folder / f"registry-{threading.get_ident()}"  # a test may be reading the old one
        written.write_text(json.dumps(keys))
        written.replace(self.server.folder / "registry.json")
        lines = [f"remove\t{key}\t\t" for key in removed]
        for key, values in keys.items():
            lines += [f"{type(value).__name__}\t{key}\t{name}\t{value}" for name, value in values.items()]
        self.tell("r", "\n".join(lines).encode())

    def steer(self, order):
        removed = REPLACED_KEYS
        if "computer" in order:
            self.computer = self.server.computer = Computer(**order["computer"])
            self.computer.distributions = [
                Distribution(number=next(NUMBERS), **one) for one in self.computer.distributions
            ]
            self.server.calls.clear()
        vars(self.computer).update(order.get("set", {}))
        if "restart" in order or "computer" in order:
            removed += (r"HKEY_CURRENT_USER\Software\GearcheckAwaitsRestart",)
        if "restart" in order:
            self.computer.platform |= self.computer.pending
            self.computer.subsystem |= self.computer.pending
            self.computer.pending = False
        for one in self.computer.distributions:
            one.running &= "restart" not in order
        if order:
            self.write_registry(removed)
        state = {
            "calls": self.server.calls,
            "running": [one.name for one in self.computer.distributions if one.running],
            "homes": [str(linux_side.home_of(one, self.server.folder)) for one in self.computer.distributions],
            "processes": sum(process.poll() is None for process in self.server.processes),
        }
        self.tell("o", json.dumps(state).encode())
        return 0

    def answer(self, rest):
        words = split_as_windows(rest)
        if words[:1] == ["--double"]:
            return self.steer(json.loads(words[1]))
        self.server.calls.append(rest)
        if self.computer.warning:
            self.say(f"wsl: {self.computer.warning}\n", "e")
        if self.computer.fails:
            return self.fail(self.computer.fails)
        if words[:1] in (["--install"], ["--update"]):
            return self.install(words)
        if self.computer.wsl == "absent":
            self.say("WSL is not installed. Press any key to install it.\n")
            time.sleep(60)
            return 1
        if words[:1] == ["--list"]:
            names = [one.name for one in self.computer.distributions if one.running or "--running" not in words]
            self.say("".join(name + "\n" for name in names))
            return 0 if names else -1
        return self.launch(*read_launch(rest))

    def install(self, words):
        computer = self.computer
        if computer.store_blocked and "--web-download" not in words:
            return self.fail("UpdatePackage/0x8024500c")
        if words[0] == "--install" and not computer.has_features and computer.fails_elevated:
            self.say("This needs an administrator.\n")
            return -1
        computer.wsl = "current"
        if computer.package_seconds:
            threading.Timer(computer.package_seconds, self.write_registry).start()
            return 0
        if words[0] == "--install" and not computer.has_features:
            computer.pending = True
            self.say("The changes take effect after a restart.\n")
        elif "-d" in words:
            name = words[words.index("-d") + 1]
            if any(one.name == name for one in computer.distributions):
                return self.fail("InstallDistro/ERROR_ALREADY_EXISTS")
            wsl2 = computer.default_version == 2 or "--version" in words
            computer.distributions.append(Distribution(name, next(NUMBERS), wsl2, "--no-launch" not in words))
        self.write_registry()
        return 0

    def launch(self, options, command):
        found = [
            one
            for one in self.computer.distributions
            if one.name == options.get("-d") or one.guid == options.get("--distribution-id")
        ]
        if not found or not self.computer.platform:
            return self.fail("HCS_E_SERVICE_NOT_AVAILABLE" if found else "WSL_E_DISTRO_NOT_FOUND")
        found[0].running = True
        if command is None:  # the user makes the account
            found[0].account = True
            self.write_registry(removed=())
            return 0
        process = linux_side.start(command, found[0], self.computer, self.server.folder)
        self.server.processes.append(process)
        self.relaying = threading.Thread(target=self.relay_input, args=[process, "unpack" in command], daemon=True)
        self.relaying.start()
        errors = threading.Thread(target=self.relay_output, args=[process.stderr, "e"])
        errors.start()
        self.relay_output(process.stdout, "o")
        errors.join()
        if process.wait() == 75 and self.computer.loses_status:
            return 1
        return -1 if process.wait() == 67 else process.returncode

    def relay_input(self, process, always_ends):
        with contextlib.suppress(OSError, ValueError):
            for kind, content in self.frames:
                if kind == "c":
                    break
                process.stdin.write(content)
                process.stdin.flush()
        if always_ends or not self.computer.leaves_children:
            with contextlib.suppress(OSError):
                process.stdin.close()

    def relay_output(self, stream, kind):
        while content := stream.read1():
            self.tell(kind, content)


def main():
    with tempfile.TemporaryDirectory() as folder, socketserver.ThreadingTCPServer(("127.0.0.1", 0), Wsl) as server:
        server.daemon_threads = True
        server.folder, server.computer, server.calls, server.processes = Path(folder), Computer(), [], []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        client = Path(folder, "wsl.exe")
        client.write_text(f'#!/bin/sh\nexec "{sys.executable}" -B "{Path(__file__).with_name("client.py")}" "$@"\n')
        client.chmod(0o755)
        variables = {"WSL_DOUBLE_PORT": str(server.server_address[1]), "WSL_DOUBLE_FOLDER": folder}
        status = subprocess.call(sys.argv[1:], env=os.environ | variables)
        for process in server.processes:
            process.kill()
        return status


if __name__ == "__main__":
    sys.exit(main())
