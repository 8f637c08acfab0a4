"""The makers' and a third party's pages of compiled wheels, each below its host's name as on a mirror."""

import hashlib
import re
from urllib.parse import quote

from wheels import Wheel

# What a test has put into the CUDA wheels as their library.
libraries = {}


class Compiled(Wheel):
    @property
    def tag(self):
        return f"{self.python}-{'none' if self.python == 'py3' else self.python}-{self.platform}"


class Renamed(Compiled):
    """Its file was given a local version after the build, so its metadata has none."""

    @property
    def stem(self):
        return super().stem.partition("+")[0]

    @property
    def file_name(self):
        return f"{super().stem}-{self.tag}.whl"

    @property
    def metadata(self):
        return super().metadata.replace(self.version.encode(), self.version.partition("+")[0].encode())


def builds(name, version, *requires, kind=Compiled, pythons=("cp310", "cp311", "cp312")):
    files = {f"{name.replace('-', '_')}/__init__.py": ""}
    files |= {f"{name.replace('-', '_')}/{file}": content for file, content in libraries.items()}
    systems = ("linux_x86_64", "linux_aarch64", "win_amd64")
    return [kind(name, version, system, list(requires), files, python) for python in pythons for system in systems]


def of_pyg(torch, flavour):
    local = f"pt{torch.replace('.', '')}{flavour}"
    wheels = builds("torch-scatter", f"2.1.2+{local}") + builds("torch-sparse", f"0.6.18+{local}", "gadget")
    return [(f"torch-{torch}.0%2B{flavour}/{quote(wheel.file_name)}", wheel) for wheel in wheels]


def of_llama(flavour):
    wheels = [wheel for version in ("0.3.1", "0.3.2") for wheel in builds("llama-cpp-python", version, pythons=["py3"])]
    releases = "https://github.com/abetlen/llama-cpp-python/releases/download"
    return [(f"{releases}/v{wheel.version}-{flavour}/{wheel.file_name}", wheel) for wheel in wheels]


def of_astral(flavour):
    cuda = f"{flavour[2:-1]}.{flavour[-1]}"
    for torch in ("2.9", "2.10", "2.11", "2.12", "2.13"):
        for wheel in builds("flash-attn", f"2.8.3+cu.{cuda}.torch.{torch}", f"torch=={torch}.*"):
            yield f"/artifacts/{quote(wheel.file_name)}#sha256={hashlib.sha256(wheel.content).hexdigest()}", wheel


def of_miropsota():
    releases = "https://github.com/MiroPsota/torch_packages_builder/releases/download/detectron2-0.6%2Bfd27788"
    for build in ("2.8.0cpu", "2.8.0cu126", "2.8.0cu128", "2.9.0cu128", "2.9.1cu128", "2.9.1cu130"):
        for wheel in builds("detectron2", f"0.6+fd27788pt{build}"):
            yield f"{releases}/{quote(wheel.file_name)}", wheel


def of_flash_attn():
    for local in (f"cu12torch2.{minor}cxx11abi{abi}" for minor in (5, 8) for abi in ("TRUE", "FALSE")):
        for wheel in builds("flash-attn", f"2.8.3+{local}", "torch", kind=Renamed):
            yield f"/Dao-AILab/flash-attention/releases/download/v2.8.3/{wheel.file_name}", wheel


PAGES = {
    r"data\.pyg\.org/whl/torch-(2\.(?:5|7|8|10))\.0\+(cpu|cu12[1468]|cu130)\.html": of_pyg,
    r"abetlen\.github\.io/llama-cpp-python/whl/(cpu|cu124|cu130)/llama-cpp-python/": of_llama,
    r"wheels\.astral\.sh/simple/v1\+html/(cu126|cu128|cu130)/flash-attn/": of_astral,
    r"miropsota\.github\.io/torch_packages_builder/detectron2/": of_miropsota,
    r"github\.com/Dao-AILab/flash-attention/releases/expanded_assets/v2\.8\.3": of_flash_attn,
}
linked = {}


def file_of(path):
    """A page, or a wheel that a page has linked to. None if there is neither."""
    for pattern, links_of in PAGES.items():
        if match := re.fullmatch(pattern, path):
            links = list(links_of(*match.groups()))
            linked.update({wheel.file_name: wheel for _, wheel in links})
            return "\n".join(f'<a href="{link}">{wheel.file_name}</a><br>' for link, wheel in links).encode()
    wheel = linked.get(path.rpartition("/")[2])
    return wheel and wheel.content
