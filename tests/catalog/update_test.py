"""Has the catalog's update read small wheels from an index on this computer: update_test.py PROGRAMS."""

import datetime
import difflib
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import small_catalog
from small_catalog import MEASURED, PYTHON
from small_index import WINDOWS, Index, built, library, pure

PROGRAMS = Path(sys.argv[1]).absolute()
ROOT = Path(__file__).parents[2]
DAY = "2030-01-02"
TABLE = """
raise SystemExit("A package's code was run.")
PYTORCH_RELEASES_CODE_CC: dict[str, dict[str, set[int]]] = {
    "12.6": {"x86_64": {60, 80, 90}},
    "13.0": {"x86_64": {75, 80, 120}},
    "13.2": {"x86_64": {75, 80, 120}},
}
"""


def torch(version, cuda="13.0", triton="2.0.0"):
    needs = ["cuda-toolkit[cudart]==13.0.2", "nvidia-cudnn-cu13==9.20.0.48", f"triton~={triton}"]
    needs = [f"{need}; platform_system == 'Linux'" for need in needs]
    files = {
        "torch/version.py": f"cuda: Optional[str] = '{cuda}'\n",
        "torch/cuda/__init__.py": TABLE,
        "torch/lib/libtorch_cuda.so": library("sm_75 sm_80 sm_120"),
    }
    on_windows = built("torch", version, WINDOWS, needs, {"torch/version.py": "cuda: Optional[str] = None\n"})
    return built("torch", version, requires=needs, files=files) + on_windows


def jax(version, isa="8.8"):
    needs = [f"jaxlib=={version}", "numpy>=2", "ml_dtypes>=0.5"]
    needs.append(f"jax-cuda12-plugin[with-cuda]=={version}; extra == 'cuda12'")
    files = {"jax_cuda12_plugin/_linalg.so": library(f"sm_60 sm_90 compute_90/{isa}")}
    cuda = ["nvidia-cudnn-cu12<10,>=9.8; extra == 'with-cuda'"]
    plugin = built("jax-cuda12-plugin", version, requires=cuda, files=files)
    return pure("jax", version, *needs) + built("jaxlib", version, requires=["numpy>=2.1"]) + plugin


def boost(version, cuda=12):
    code = library("sm_60 sm_80", [f"libcudart.so.{cuda}"])
    return built("boost", version, requires=["torch>=1"], files={"boost/lib/libboost.so": code})


class UpdateTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="update test ")))
        self.folder = self.home / "catalog"
        self.folder.mkdir()
        small_catalog.write(self.folder)
        self.before = self.texts()
        self.index = self.enterContext(Index())
        self.offer(
            torch("1.0", triton="1.0.0"),
            pure("torchvision", "0.2", "torch==1.1.*"),
            pure("torchvision", "0.3", "torch==1.2.*"),
            pure("cuda-toolkit", "13.0.2", "nvidia-cuda-runtime==13.0.96.*; extra == 'cudart'"),
            pure("nvidia-cuda-runtime", "13.0.96"),
            pure("nvidia-cublas-cu12", "12.1"),
            pure("nvidia-cudnn-cu12", "9.8"),
            pure("nvidia-cudnn-cu13", "9.20.0.48"),
            pure("numpy", "2.1"),
            pure("ml-dtypes", "0.5"),
            built("triton", "1.0"),
            built("triton", "2.0.0", files={"triton/libcupti.so": library("sm_50")}),
        )

    def offer(self, *lists):
        self.index.wheels += [wheel for wheels in lists for wheel in wheels]

    def texts(self):
        return {path.name: path.read_text() for path in self.folder.iterdir()}

    def update(self, *names, status=0):
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("PIP_", "UV_"))}
        environment.update(PIP_CONFIG_FILE=os.devnull, PIP_INDEX_URL=self.index.url, no_proxy="127.0.0.1")
        environment.update(UV_CACHE_DIR=str(self.home / "uv"), XDG_DATA_HOME=str(self.home))
        command = [sys.executable, "-B", "-m", "resources.catalog.update", "--cli", PROGRAMS / "gearcheck-cli"]
        command += ["--catalog", self.folder, *names]
        result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
        output = result.stdout + result.stderr
        self.assertEqual(result.returncode, status, output)
        self.assertNotIn("Traceback", output)
        return output

    def releases(self, name):
        return json.loads(self.texts()[f"{name}.json"])["releases"]

    def rows(self, name):
        extras = json.loads(self.texts()["extras.json"])["extras"]
        return next(extra for extra in extras if extra["name"] == name)["releases"]

    def lost_lines(self):
        """Those that were changed or removed, other than a date."""
        old, new = ("".join(texts[name] for name in sorted(texts)) for texts in (self.before, self.texts()))
        lines = difflib.unified_diff(old.splitlines(), new.splitlines(), n=0)
        return [line[1:] for line in lines if line.startswith("- ") and '"date"' not in line]

    def test_torch_is_read_and_its_other_flavours_are_derived(self):
        self.offer(torch("1.1"), torch("1.2rc1"), torch("1.2"))
        self.index.yanked.add("1.2")
        output = self.update("torch", "triton")
        pins = {"cudnn": "==9.20.0.48", "cuda-runtime": "==13.0.96"}
        builds = [
            {
                "flavour": "cu126",
                "cuda": "12.6",
                "linux": {"sass": [60, 80, 90], "glibc": "2.28"},
                "windows": {"sass": [60, 61, 80, 90]},
            },
            {
                "flavour": "cu130",
                "cuda": "13.0",
                "cudnn": "9.20.0.48",
                "linux": {"sass": [75, 80, 120], "glibc": "2.28", "ordinaryIndex": True, "shares": pins},
                "windows": {"sass": [75, 80, 120]},
            },
            {"flavour": "cpu", "linux": {"glibc": "2.28"}, "windows": {"ordinaryIndex": True}},
        ]
        expected = {"version": "1.1", "released": DAY, "python": PYTHON, "companions": {"torchvision": "0.2"}}
        expected |= {"shares": {"numpy": ">=1.19"}, "sources": ["wheel", "resolver", "wheel-table"]}
        expected["builds"] = [{**build, "confidence": "derived"} for build in builds]
        self.assertEqual(self.releases("torch")[:-1], [expected])
        for words in ("carried over: cu126 on linux and windows", "left out: cu118", "left out: CUDA 13.2"):
            self.assertIn(words, output)

        triton = self.rows("triton")[0]
        self.assertEqual([triton[key] for key in ("version", "torch", "confidence")], ["2.0.0", "==1.1.*", "derived"])
        self.assertIn('carried over: "lowestCapability": 70', output)

        self.assertEqual(self.lost_lines(), [])
        self.assertIn(f'"date": "{datetime.date.today()}"', self.texts()["torch.json"])
        self.assertEqual(self.texts()["jax.json"], self.before["jax.json"])
        written = self.texts()
        self.assertIn("torch: 1.1 is the newest", self.update("torch", "triton"))
        self.assertEqual(self.texts(), written)

    def test_jax_is_measured_and_a_release_without_a_plugin_is_skipped(self):
        self.offer(jax("1.1"), built("jaxlib", "1.2"))
        self.assertIn("skipped, because the index has no linux wheel of jax-cuda12-plugin", self.update("jax"))
        self.assertEqual(
            self.texts()["jax.json"].partition('"releases": [\n')[2].splitlines()[:6],
            [
                f'    {{"version": "1.1", "released": "{DAY}", "python": {{"oldest": "3.11", "newest": "3.12"}}, '
                '"shares": {"numpy": ">=2.1", "ml-dtypes": ">=0.5"},',
                '     "sources": ["metadata", "wheel"], "builds": [',
                '      {"flavour": "cuda12", "cuda": "12.9", "cudnn": "9.8", "confidence": "measured", "linux": '
                '{"sass": [60, 90], "ptx": [90], "glibc": "2.28", "ordinaryIndex": true, '
                '"requirements": ["jax[cuda12]==1.1"], "shares": {"cudnn": ">=9.8,<10"}}},',
                '      {"flavour": "cpu", "confidence": "measured", "linux": '
                '{"glibc": "2.28", "ordinaryIndex": true, "requirements": ["jax==1.1", "jaxlib==1.1"]}}',
                "    ]},",
                '    {"version": "1.0", "python": {"oldest": "3.11", "newest": "3.12"},',
            ],
        )

    def test_caps_are_carried_over_from_a_plain_mirror(self):
        self.index.plain = True
        files = {
            "onnxruntime/capi/build_and_package_info.py": "cuda_version = '13.2'",
            "onnxruntime/capi/libonnxruntime_providers_cuda.so": library("sm_75 sm_90a compute_75/9.0"),
        }
        needs = ["numpy>=1.21", "nvidia-cudnn-cu13~=9.0; extra == 'cudnn'"]
        self.offer(*(built("onnxruntime-gpu", version, requires=needs, files=files) for version in ("1.1", "1.2")))
        self.index.yanked.add("1.2")
        self.assertIn("carried over: caps numpy<3", self.update("onnxruntime"))
        linux = {"sass": [75], "sassExact": [90], "ptx": [75], "ptxIsa": "9.0", "glibc": "2.28", "ordinaryIndex": True}
        linux |= {"requirements": ["onnxruntime-gpu[cudnn]==1.1"], "shares": {"cudnn": ">=9.0,<10"}}
        build = {"flavour": "cuda13", "cuda": "13.2", "cudnn": "9.12", "confidence": "derived", "linux": linux}
        expected = {"version": "1.1", "python": PYTHON, "caps": ["numpy<3"], "shares": {"numpy": ">=1.21,<3"}}
        self.assertEqual(
            self.releases("onnxruntime")[0], {**expected, "sources": MEASURED["sources"], "builds": [build]}
        )

    def test_an_extra_extends_its_row_until_it_differs(self):
        self.offer(boost("1.1"), boost("1.2"), boost("2.0", cuda=13))
        self.offer(built("frames-cu13", "1.0"), built("frames-cu12", "1.1", requires=["nvidia-cublas-cu12"]))
        first, oldest = self.rows("boost")
        frames = self.rows("frames")
        self.update("boost", "frames")
        newest = {**first, "version": "2.0", "released": DAY, "cudaMajors": [13]}
        run = {"from": "1.0", "released": DAY}
        self.assertEqual(self.rows("boost"), [newest, {**first, **run, "version": "1.2"}, oldest])
        self.assertEqual(self.rows("frames"), [frames[0], {**frames[1], **run, "version": "1.1"}])
        self.assertEqual([json.loads(line.rstrip(",")) for line in self.lost_lines()], [first, frames[1]])

    def test_no_row_covers_a_release_that_does_not_resolve(self):
        self.offer(built("boost", "1.1", requires=["nowhere"]), boost("1.2"))
        self.assertIn("skipped, because boost==1.1 does not resolve on linux", self.update("boost"))
        runs = [(row.get("from"), row["version"]) for row in self.rows("boost")]
        self.assertEqual(runs, [(None, "1.2"), (None, "1.0"), (None, "0.9")])

    def test_an_extra_keeps_only_requirements_that_fit_its_cuda(self):
        for version, major in (("1.1", 12), ("2.0", 13)):
            code = library("sm_80 compute_80/8.7", text=f"libcublas.so.{major}")
            self.offer(built("speech", version, files={"speech.libs/libspeech-0a1b2c3d.so.1": code}))
        self.assertIn("left out: nvidia-cublas-cu12>=12", self.update("speech"))
        keys = ("cudaMajors", "sass", "ptx", "ptxIsa", "requirements", "confidence")
        self.assertEqual(
            [[row.get(key) for key in keys] for row in self.rows("speech")[:2]],
            [
                [[13], [80], [80], "8.7", None, "derived"],
                [[12], [80], [80], "8.7", ["nvidia-cublas-cu12>=12"], "measured"],
            ],
        )

    def test_an_unknown_toolkit_writes_no_release_of_that_name(self):
        self.offer(
            torch("1.1"), torch("1.2", cuda="13.99"), jax("1.1", isa="8.99"), boost("1.1"), boost("2.0", cuda=99)
        )
        output = self.update("torch", "jax", "boost", status=1)
        self.assertIn("torch: stopped. CUDA 13.99 is not in cuda.json", output)
        self.assertIn("jax: stopped. No CUDA 12 toolkit in cuda.json has PTX 8.99", output)
        self.assertIn("boost: stopped. CUDA 99 is not in cuda.json", output)
        self.assertEqual(self.texts(), self.before)

    def test_bad_wheels_and_a_failing_index_change_nothing(self):
        torn = boost("1.1")
        for wheel in torn:
            wheel.content = wheel.content[:-30]
        self.offer(torn, jax("1.1"), torch("1.1"))
        self.index.failing.add("jax-cuda12-plugin")
        self.offer(built("frames-cu13", "1.1", files={"frames.so": "not a library"}))
        output = self.update("jax", "boost", "frames", status=1)
        for words in ("answered 403", "is damaged", "cannot inspect frames.so"):
            self.assertIn(words, output)
        self.assertIn("no releases of trch", self.update("torch", "trch", status=2))
        self.assertEqual(self.texts(), self.before)

    def test_a_stopped_name_does_not_hold_up_the_others(self):
        self.offer(torch("1.1", cuda="13.99"), boost("1.1"))
        self.update("torch", "boost", status=1)
        self.assertEqual(self.texts()["torch.json"], self.before["torch.json"])
        self.assertEqual(self.rows("boost")[0]["version"], "1.1")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
