"""Small conda packages that join the real Python in the channel."""

import functools
import hashlib
import io
import json
import tarfile

from wheels import HERE


def package(name, version, files, **fields):
    record = {"name": name, "version": version, "build": "0", "build_number": 0, "subdir": "noarch", **fields}
    paths = [{"_path": path, "path_type": "hardlink", "size_in_bytes": len(text)} for path, text in files.items()]
    info = {"info/index.json": record, "info/paths.json": {"paths": paths, "paths_version": 1}}
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:bz2") as archive:
        for path, text in {**files, **{path: json.dumps(value) for path, value in info.items()}}.items():
            entry = tarfile.TarInfo(path)
            entry.size = len(text)
            entry.mode = 0o755 if text.startswith("#!") else 0o644
            archive.addfile(entry, io.BytesIO(text.encode()))
    content = buffer.getvalue()
    sums = {"sha256": hashlib.sha256(content).hexdigest(), "size": len(content)}
    return f"{name}-{version}-{record['build']}.tar.bz2", ({**record, **sums}, content)


def python_package(name, distribution, version, files, depends=(), build="0"):
    info = f"{distribution}-{version}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {distribution}\nVersion: {version}\n"
    files = {**files, f"{info}/METADATA": metadata, f"{info}/INSTALLER": "conda"}
    in_site = {f"site-packages/{path}": text for path, text in files.items()}
    return package(name, version, in_site, noarch="python", depends=["python", *depends], build=build)


def toolchains():
    """The files that Gearcheck looks for in a toolchain, for both systems."""
    for cuda in ("12.6", "12.8", "13.0"):
        nvcc = f"#!/bin/sh\necho nvcc {cuda}\n"
        yield package("cuda-version", cuda, {})
        files = {"bin/nvcc": nvcc, "Library/bin/nvcc.exe": nvcc}
        yield package("cuda-nvcc-impl", cuda, files, depends=[f"cuda-version {cuda}"])
    yield package("cuda-libraries-dev", "1.0", {"targets/x86_64-linux/include/cublas_v2.h": ""})
    yield package("gxx", "11.4.0", {"bin/g++": "#!/bin/sh\n"})
    yield from (package(name, "2.17", {}) for name in ("ninja", "make", "sysroot_linux-64"))


@functools.cache
def small_packages():
    torch = {
        "torch/__init__.py": (HERE / "small_torch.py").read_text(),
        "torch/version.py": "__version__ = '2.5.1'\ncuda = None\n",
    }
    return dict(
        [
            python_package("pytorch", "torch", "2.5.1", torch, ["only-for-pytorch"]),
            python_package("pytorch", "torch", "2.4.0", torch, build="cuda126"),
            python_package("pytorch_scatter", "torch_scatter", "2.1.2", {}, ["pytorch * cuda*"], build="cuda126"),
            *toolchains(),
            python_package("condas-own", "condas_own", "1.0", {"condas_own.py": ""}),
            python_package("on-torch", "on_torch", "1.0", {"on_torch/__init__.py": ""}, ["pytorch"]),
            python_package("only-in-conda", "only_in_conda", "1.0", {"only_in_conda.py": ""}, ["pytorch"]),
            package("only-for-pytorch", "1.0", {"share/for-pytorch/data": "1"}, noarch="generic"),
            package("graphviz", "1.0", {"share/graphviz/one": "1"}, noarch="generic"),
            package("graphviz", "2.0", {"share/graphviz/two": "2"}, noarch="generic"),
            package("sox", "1.0", {"bin/.sox-post-link.sh": 'echo "$PREFIX" >"$PREFIX/bin/ran-in"'}),
        ]
    )


def file_of(channels, path):
    files = [channel / path for channel in channels if (channel / path).is_file()]
    if small := small_packages().get(path.removeprefix("noarch/")):
        return small[1]
    if ".." in path or not files:
        return None
    if path != "noarch/repodata.json":
        return files[0].read_bytes()
    listing, *others = (json.loads(file.read_bytes()) for file in files)
    for other in others:
        for kind in ("packages", "packages.conda"):
            listing[kind] = other.get(kind, {}) | listing.get(kind, {})
    listing["packages"].update({name: record for name, (record, _) in small_packages().items()})
    return json.dumps(listing).encode()
