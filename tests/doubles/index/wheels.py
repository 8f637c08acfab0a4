"""Small wheels with the names, versions and tags of the catalog's PyTorch builds."""

import base64
import functools
import hashlib
import io
import json
import tarfile
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).parent
CATALOG = json.loads((HERE.parents[2] / "resources/catalog/torch.json").read_text())
EXTRAS = json.loads((HERE.parents[2] / "resources/catalog/extras.json").read_text())["extras"]
TAGS = {"linux": "manylinux_2_28_x86_64", "windows": "win_amd64"}


@dataclass(eq=False)
class Wheel:
    name: str
    version: str
    platform: str = "any"
    requires: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    python: str = "py3"
    uploaded: str = ""
    requires_python: str = ""

    @property
    def stem(self):
        return f"{self.name.replace('-', '_')}-{self.version}"

    @property
    def tag(self):
        return f"{self.python}-none-{self.platform}"

    @property
    def file_name(self):
        return f"{self.stem}-{self.tag}.whl"

    @property
    def metadata(self):
        lines = ["Metadata-Version: 2.1", f"Name: {self.name}", f"Version: {self.version}"]
        return "".join(f"{line}\n" for line in lines + [f"Requires-Dist: {need}" for need in self.requires]).encode()

    @functools.cached_property
    def content(self):
        info = f"{self.stem}.dist-info"
        files = {name.replace("INFO", info): as_bytes(text) for name, text in self.files.items()}
        files[f"{info}/METADATA"] = self.metadata
        files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {self.tag}\n".encode()
        listed = {f'"{name}"' if "," in name else name: data for name, data in files.items()}
        record = "".join(f"{name},sha256={digest(data)},{len(data)}\n" for name, data in listed.items())
        files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, data in files.items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()


class Source(Wheel):
    """A source archive whose build backend hands over the wheel, so that building it needs nothing else."""

    @property
    def file_name(self):
        return f"{self.stem}.tar.gz"

    @functools.cached_property
    def content(self):
        wheel = Wheel(self.name, self.version, requires=self.requires, files=self.files)
        name = repr(wheel.file_name)
        backend = f"import shutil\ndef build_wheel(to, *_, **__):\n    shutil.copy({name}, to)\n    return {name}\n"
        return self.packed({"backend.py": backend.encode(), wheel.file_name: wheel.content})

    def packed(self, files):
        files["pyproject.toml"] = b"[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n"
        buffer = io.BytesIO()
        with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
            for name, data in files.items():
                entry = tarfile.TarInfo(f"{self.stem}/{name}")
                entry.size = len(data)
                archive.addfile(entry, io.BytesIO(data))
        return buffer.getvalue()


class Project(Source):
    """A source archive as setuptools packs it, built by compiling_backend.py."""

    @functools.cached_property
    def content(self):
        files = {"PKG-INFO": self.metadata, "backend.py": (HERE / "compiling_backend.py").read_bytes()}
        return self.packed(files | {name: text.encode() for name, text in self.files.items()})


class Torn(Wheel):
    @property
    def content(self):
        return b"PK not a whole zip file"


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def digest(data):
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


def torch_wheel(version, build, system):
    cuda = build.get("cuda")
    files = {
        "torch/__init__.py": (HERE / "small_torch.py").read_text(),
        "torch/version.py": f"from typing import Optional\n__version__ = {version!r}\ncuda: Optional[str] = {cuda!r}\n",
        "torch/utils/cpp_extension.py": "",
        f"torch/only_in_{build['flavour']}/__init__.py": "",
        "INFO/entry_points.txt": "[console_scripts]\ntorchrun = torch:start_cuda\n",
    }
    needs = ["filelock"] + ([f"nvidia-cudnn-cu{cuda.split('.')[0]}"] if cuda else [])
    return Wheel("torch", version, TAGS[system], needs, files)


def module(name, version, *requires, text=""):
    """A package whose module tells its version."""
    files = {f"{name.replace('-', '_')}/__init__.py": f"VERSION = {version!r}\n{text}"}
    return Wheel(name, version, requires=list(requires), files=files)


def heavy(version):
    """It has a file of each kind that a wheel can hold, and a binary that is large enough to be shared."""
    data = f"heavy-{version}.data"
    files = {
        "heavy/__init__.py": f"VERSION = {version!r}\ndef main():\n    print(VERSION)\n",
        "heavy/engine.dll": b"\0" + version.encode() * 400_000,
        "heavy/notes, ünïcode.txt": "",
        "INFO/entry_points.txt": "[console_scripts]\nheavy = heavy:main\n",
        f"{data}/platlib/heavy/moved.py": "",
        f"{data}/scripts/heavy-script.py": "#!python\n",
        f"{data}/headers/heavy.h": "",
        f"{data}/data/share/heavy.txt": version,
    }
    return Wheel("heavy", version, files=files)


def dependents():
    """Packages that need one version of "gadget" or another."""
    return [
        *(module("gadget", version) for version in ("1.0", "2.0")),
        *(heavy(version) for version in ("1.0", "2.0", "3.0")),
        module("takes-any", "1.0", "gadget"),
        module("takes-new", "1.0", "gadget>=2"),
        module("takes-old", "1.0", "gadget<2; python_version >= '3'"),
        module("follows", "0.1"),
        module("follows", "1.0", "gadget<2"),
        module("follows", "2.0", "gadget>=2"),
        module("takes-inhouse", "1.0", "inhouse"),
        module("inhouse", "99.0", text="STRANGER = True"),
        module("on-torch", "1.0", "torch"),
        Wheel("spaces", "2.0", files={"shared/spaces.py": ""}),
    ]


def audited():
    """Packages that the catalog does not know, each with something for an audit to find."""
    return [
        module("engine", "3.0", "torch==2.14.0", "torchvision==0.29.2"),
        module("engine", "2.0", "torch==2.10.0"),
        module("engine", "0.1", "torch"),
        module("rival-engine", "1.0", "torch==2.15.0"),
        module("rival-engine", "1.1", "torch==2.15.0", "gadget<2"),
        module("booster", "3.0", "nvidia-cudnn-cu13"),
        module("booster", "2.0", "nvidia-cudnn-cu12"),
        module("needs-cuda-12", "1.0", "nvidia-cudnn-cu12"),
        module("either-cuda", "1.0", "nvidia-loader-cu12", "nvidia-loader-cu13"),
        *(module(f"nvidia-loader-cu{major}", "1.0") for major in (12, 13)),
        # Each release needs another wheel for CUDA 13, so that no bound rules out more than one.
        *(module("hydra", f"{number}.0", f"nvidia-head{number}-cu13") for number in range(1, 13)),
        *(module(f"nvidia-head{number}-cu13", "1.0") for number in range(1, 13)),
        module("attention", "2.0", "mslk"),
        module("attention", "1.0"),
        Wheel("mslk", "0.0.0"),
        *(Wheel(name, "1.0", files={"cv2/__init__.py": name}) for name in ("opencv-python", "opencv-python-headless")),
        module("wants-cpu-twin", "1.0", "xgboost>=3"),
        *(Wheel(name, "3.2.0", files={"xgboost/__init__.py": ""}) for name in ("xgboost", "xgboost-cu12")),
        Source("went-source", "2.0", uploaded="2026-06-01"),
        Wheel("went-source", "0.1.dev1", uploaded="2020-06-01"),
        Source("went-native", "2.0", uploaded="2026-06-01"),
        Wheel("went-native", "1.0", uploaded="2021-06-01"),
        # The resolver takes the newest gadget first, and then finds only a beta that accepts it.
        module("compiler", "1.0", "gadget<2"),
        module("compiler", "0.9b1", "gadget"),
        module("takes-compiler", "1.0", "gadget", "compiler"),
        module("takes-lagging", "2.0", "lagging", "gadget<2"),
        module("takes-lagging", "1.0", "lagging"),
        module("takes-native", "1.0", "went-native"),
        module("caps-native", "1.0", "went-native<2"),
        Wheel("lagging", "2.0", requires=["gadget>=2"], uploaded="2026-06-01", requires_python=">=3.10"),
        Wheel("lagging", "1.0", uploaded="2021-06-01", requires_python=">=3.8"),
        *(Source("old-wheels", f"{number}.0") for number in range(2, 9)),
        Wheel("old-wheels", "1.0", python="cp39"),
        Wheel("left-behind", "2.0", python="cp310", uploaded="2024-06-01"),
        Wheel("left-behind", "0.1", uploaded="2018-06-01"),
        module("speaks", "2.0", "only-source"),
        Source("speaks", "1.0"),
        module("torchcodec", "1.0.0"),
        module("torchcodec", "0.10.0"),
        module("decodes", "1.0", "torch", "torchcodec"),
    ]


def sources():
    """Packages that have to be built, and what their builds need."""
    on_torch = {"setup.py": "from torch.utils.cpp_extension import CUDAExtension", "kernel.cu": ""}
    return [
        Project("torch-scatter", "2.1.2", files=on_torch),
        Project("flash-attn", "2.8.3", requires=["torch"], files=on_torch),
        Project("own-kernels", "1.0", requires=["gadget"], files=on_torch),
        Project("llama-cpp-python", "0.3.2", files={"setup.py": ""}),
        *(Source("layered", version, requires=["only-source"]) for version in ("1.0", "2.0")),
        Project("plain-source", "1.0", requires=["only-source"], files={"setup.py": ""}),
        Wheel("nvdiffrast", "9.9", TAGS["linux"]),
        module("needs-scatter", "1.0", "torch-scatter"),
        *(Wheel(name, "70.0") for name in ("setuptools", "wheel", "packaging", "psutil", "ninja")),
        *(Wheel(f"nvidia-{name}-cu12", "12.6") for name in ("cuda-runtime", "cublas")),
        *(Wheel(f"nvidia-{name}", "13.0") for name in ("cuda-runtime", "cublas")),
    ]


def for_projects():
    """Packages that a project imports, pins, or was written for at some time."""

    def released(name, version, day, text=""):
        wheel = module(name, version, text=text)
        wheel.uploaded = day
        return wheel

    return [
        released("aging", "1.0", "2023-06-01", "def old_name(): pass"),
        released("aging", "2.0", "2026-06-01"),
        released("newcomer", "1.0", "2026-06-01"),
        Wheel("pyyaml", "6.0", files={"yaml/__init__.py": ""}),
        module("requests", "2.0"),
        module("forgetful", "1.0", text="import requests"),
        Source("easydict", "1.0"),
        module("caps-torch", "1.0", "torch<2"),
        module("caps-torch", "1.5", "torch"),
        module("caps-torch", "2.0", "torch"),
    ]


@functools.cache
def indexes():
    """The wheels of each index, by its path."""
    ordinary = [Wheel(name, "2.0", files={f"{name}.py": ""}) for name in ("numpy", "filelock")]
    ordinary.append(Wheel("pip", "2.0", files={"pip.py": ""}, uploaded="2020-01-01"))
    ordinary += [
        Wheel("filelock", "1.0", files={"filelock.py": "# older"}),
        Wheel("filelock", "3.0a1", files={"filelock/__init__.py": ""}),
        Wheel("expands", "1.0", files={"expands.txt": " " * 4_000_000}),
        Wheel("needs-old-torch", "1.0", requires=["torch<2.15"]),
        Wheel("needs-cuda-13", "1.0", requires=["nvidia-cudnn-cu13"]),
        Wheel("by-address", "1.0"),
        Wheel("triton", "3.9.0"),
        Wheel("old-pin", "1.0", python="cp39"),
        Wheel("outgrown", "1.0", python="cp39"),
        Wheel("outgrown", "1.5"),
        *(Wheel(name, version) for name in ("tensorflow", "tensorflow-cpu") for version in ("2.18.1", "2.19.1")),
        *(Wheel("flow-text", version, requires=[f"tensorflow=={version}.*"]) for version in ("2.18", "2.19")),
        Wheel("brings-addon", "1.0", requires=["gadget-addon"]),
        Wheel("gadget-addon", "1.0", requires=["gadget"]),
        Wheel("gadget-addon", "2.0", requires=["gadget>=2"]),
        Wheel("ipykernel", "7.0", files={"ipykernel_launcher.py": "import sys\nprint(open(sys.argv[2]).read())\n"}),
        module("whisperx", "1.0", "torch"),  # the manual's example
        Wheel("needs-vision", "1.0", requires=["torchvision"]),
        Source("only-source", "1.0", files={"only_source.py": ""}),
        # uv finds this fault only when it is linking files, after it has removed the old packages.
        Wheel("breaks-halfway", "1.0", files={"halfway.py": "", "breaks_halfway-1.0.data/nowhere/file": ""}),
    ]
    # It is for Linux only, and has no test that would need its code.
    attention = next(extra for extra in EXTRAS if extra["name"] == "flash-attn-4")
    ordinary.append(Wheel("flash-attn-4", attention["releases"][0]["version"]))
    # As in the real ones, these write the same file.
    for major in ("11", "12", "13"):
        ordinary.append(Wheel(f"nvidia-cudnn-cu{major}", "9.0", files={"nvidia/cudnn/lib/libcudnn.so.9": major}))
    found = {
        "simple": ordinary + dependents() + audited() + sources() + for_projects(),
        "private": [module("inhouse", "1.0", "gadget<2"), module("gadget", "1.0")],
    }
    found["Tok3nTok3n/simple"] = found["private"]
    found["torn"] = [Torn("gadget", "1.0")]
    visions = set()
    for release in CATALOG["releases"]:
        for build in release["builds"]:
            # The real index also carries old copies of ordinary packages.
            own = found.setdefault(f"whl/{build['flavour']}", [Wheel("numpy", "0.1")])
            if vision := release.get("companions", {}).get("torchvision"):
                visions |= {("simple", vision), (f"whl/{build['flavour']}", f"{vision}+{build['flavour']}")}
            for system in TAGS.keys() & build.keys():
                own.append(torch_wheel(f"{release['version']}+{build['flavour']}", build, system))
                if build[system].get("ordinaryIndex"):
                    found["simple"].append(torch_wheel(release["version"], build, system))
    for index, version in sorted(visions):
        found[index].append(Wheel("torchvision", version))
    return found
