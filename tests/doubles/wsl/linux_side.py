"""Runs a distribution's commands: on this computer with a home of their own, or in a bare Debian."""

import functools
import shutil
import subprocess
from pathlib import Path

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
ENTER = 'mount -t proc none "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot --userspec=1000:1000 "$0" "$@"'
# Wine's drive Z: is the root, and a folder stands for C:.
WSLPATH = r"""#!/bin/sh
path=$(printf %s "${2#?:}" | tr '\\' /)
case $2 in [Zz]:*) echo "$path" ;; *) echo "$(dirname "$0")/c$path" ;; esac
"""


@functools.cache
def bare_root(folder):
    targets = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian", "Created-By: Packages"]
    mirror = next(line for line in subprocess.check_output(targets, text=True).split() if "security" not in line)
    root = folder / "root"
    subprocess.run(["debootstrap", "--variant=minbase", "bookworm", root, mirror], check=True, capture_output=True)
    for name in ("hosts", "resolv.conf"):
        shutil.copy(f"/etc/{name}", root / "etc")
    assert not [
        file for name in ("python3", "curl", "update-ca-certificates") for file in root.glob(f"usr/*bin/{name}")
    ]
    return root


def home_of(distribution, folder):
    return folder / f"linux-{distribution.number}" / (distribution.user if distribution.account else "root")


def start(command, distribution, computer, folder):
    variables = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8", "WSL_DISTRO_NAME": distribution.name}
    variables |= computer.variables
    if computer.bare_root:
        root, home = bare_root(folder), Path("/home", distribution.user)
        subprocess.run(["install", "-d", "-o", "1000", "-g", "1000", f"{root}{home}"], check=True)
        command = ["unshare", "--mount", "sh", "-c", ENTER, root, "env", "-C", home, *command]
        return subprocess.Popen(command, env=variables | {"HOME": home}, **PIPES)
    home = home_of(distribution, folder)
    home.mkdir(parents=True, exist_ok=True)
    if computer.mounts_drives:
        (folder / "mnt/c").mkdir(parents=True, exist_ok=True)
        if not (folder / "mnt/wslpath").exists():
            (folder / "mnt/wslpath").write_text(WSLPATH)
            (folder / "mnt/wslpath").chmod(0o755)
        variables["PATH"] += f":{folder}/mnt"
    return subprocess.Popen(command, cwd=home, env=variables | {"HOME": home}, **PIPES)
