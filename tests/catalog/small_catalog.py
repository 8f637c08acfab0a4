"""A catalog with one release of each kind, laid out like the real one."""

import json
import shutil
from pathlib import Path

REAL = Path(__file__).parents[2] / "resources/catalog"
PYTHON = {"oldest": "3.11", "newest": "3.12"}
MEASURED = {"confidence": "measured", "sources": ["metadata", "wheel"]}
SOURCES = dict.fromkeys(["metadata", "wheel", "wheel-table", "resolver", "torch-wheel"], "A source")
OPENING = f'{{\n  "format": 1,\n  "date": "2020-01-01",\n  "sources": {json.dumps(SOURCES)},\n'


def build(flavour, cuda, cudnn, **systems):
    versions = {"cuda": cuda, "cudnn": cudnn} if cuda else {}
    return {"flavour": flavour, **versions, "confidence": "measured", **systems}


def installs(*requirements):
    return {"ordinaryIndex": True, "requirements": list(requirements)}


RELEASES = {
    "torch": (
        {"companions": {"torchvision": "0.1"}, "shares": {"numpy": ">=1.19"}},
        build("cu118", "11.8", "8.7", linux={"sass": [50, 80]}),
        build("cu126", "12.6", "9.1", linux={"sass": [50, 60, 80]}, windows={"sass": [50, 60, 61, 80]}),
        build("cu130", "13.0", "9.1", linux={"sass": [75, 80], "ordinaryIndex": True}, windows={"sass": [75, 80]}),
        build("cpu", None, None, linux={"glibc": "2.17"}, windows={"ordinaryIndex": True}),
    ),
    "jax": (
        {},
        build("cuda12", "12.9", "9.1", linux={"sass": [50], **installs("jax[cuda12]==1.0")}),
        build("cpu", None, None, linux=installs("jax==1.0", "jaxlib==1.0")),
    ),
    "onnxruntime": (
        {"caps": ["numpy<3"]},
        build("cuda13", "13.0", "9.12", linux={"sass": [75], **installs("onnxruntime-gpu[cudnn]==1.0")}),
    ),
}


def row(**fields):
    return {"version": "1.0", "python": PYTHON, "systems": ["linux"], **fields, **MEASURED}


EXTRAS = [
    ({"name": "boost"}, [row(cudaMajors=[12], torch=">=1", lowestCapability=60), row(version="0.9", cudaMajors=[11])]),
    ({"name": "speech"}, [row(cudaMajors=[12], sass=[60], requirements=["nvidia-cublas-cu12>=12"])]),
    ({"name": "triton", "undeclaredTie": True}, [row(torch="==1.0.*", lowestCapability=70)]),
    ({"name": "frames"}, [row(distribution=f"frames-cu{major}", cudaMajors=[major]) for major in (13, 12)]),
]


def block(opening, items):
    return f"    {opening} [\n" + ",\n".join(f"      {json.dumps(item)}" for item in items) + "\n    ]}"


def write(folder):
    for name in ("cuda.json", "frameworks.json", "packages.json"):
        shutil.copy(REAL / name, folder)
    for name, (fields, *builds) in RELEASES.items():
        head = json.dumps({"version": "1.0", "python": PYTHON, **fields})[:-1]
        release = block(f'{head},\n     "sources": ["wheel"], "builds":', builds)
        (folder / f"{name}.json").write_text(f'{OPENING}  "name": "{name}",\n  "releases": [\n{release}\n  ]\n}}\n')
    extras = ",\n".join(block(f'{json.dumps(extra)[:-1]}, "releases":', rows) for extra, rows in EXTRAS)
    (folder / "extras.json").write_text(f'{OPENING}  "extras": [\n{extras}\n  ]\n}}\n')
