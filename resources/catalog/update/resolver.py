"""Has uv check that an entry's requirements can be installed from wheels."""

import os
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from .catalog_files import Entry
from .job import Job
from .report import Incomplete, Stop

PLATFORMS = {"linux": "x86_64-manylinux_2_40", "windows": "x86_64-pc-windows-msvc"}


def newest_resolving_python(job: Job, requirements: list[str], system: str, entry: Entry) -> str:
    """Dependencies often lag behind a new Python, so the entry's older ones are tried too."""
    oldest, newest = (int(entry["python"][end].split(".")[1]) for end in ("oldest", "newest"))
    errors = []
    for minor in range(newest, oldest - 1, -1):
        errors.append(resolve(job, requirements, system, f"3.{minor}", entry.get("sourceOnly", [])))
        if not errors[-1]:
            return f"3.{minor}"
    why = textwrap.indent(errors[-1] if errors else "No Python fits.", "    ")
    raise Incomplete(f"{' '.join(requirements)} does not resolve on {system}:\n{why}")


def resolving_pythons(job: Job, requirements: list[str], system: str, entry: Entry) -> dict[str, str]:
    newest = newest_resolving_python(job, requirements, system, entry)
    for minor in range(int(entry["python"]["oldest"].split(".")[1]), int(newest.split(".")[1])):
        if not resolve(job, requirements, system, f"3.{minor}", entry.get("sourceOnly", [])):
            return {"oldest": f"3.{minor}", "newest": newest}
    return {"oldest": newest, "newest": newest}


def check_resolves(job: Job, requirements: list[str], system: str, entry: Entry) -> None:
    python = newest_resolving_python(job, requirements, system, entry)
    if python != entry["python"]["newest"]:
        job.notes.say(f"check: {requirements[0]} resolves on {system} only up to Python {python}")


def resolve(job: Job, requirements: list[str], system: str, python: str, source_only: list[str]) -> str:
    """Returns why there is no solution, or nothing."""
    with tempfile.TemporaryDirectory(prefix="gearcheck-catalog-") as folder:
        # Resolving a source archive would run its code.
        overrides = Path(folder) / "overrides.txt"
        overrides.write_text("".join(f"{name}; sys_platform == 'none'\n" for name in source_only))
        command = [str(job.cli.parent / "tools/uv"), "pip", "compile", "-", "--quiet", "--no-config"]
        command += ["--only-binary", ":all:", "--python", sys.executable, "--overrides", str(overrides)]
        command += ["--python-version", python, "--python-platform", PLATFORMS[system]]
        environment = {**os.environ, "UV_DEFAULT_INDEX": job.index.url}
        if isinstance(job.index.session.verify, str):
            environment.setdefault("SSL_CERT_FILE", job.index.session.verify)
        text = "\n".join(requirements)
        result = subprocess.run(command, input=text, env=environment, capture_output=True, text=True, check=False)
    if result.returncode and "No solution found" not in result.stderr:
        raise Stop(f"uv failed:\n{result.stderr.strip()}")
    return result.stderr.strip() if result.returncode else ""
