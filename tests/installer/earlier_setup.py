"""Makes the setup of a made-up earlier version, with files that today's lacks: earlier_setup.py OUTPUT."""

import os
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "installer"))
from windows import packages


def main(output):
    shutil.rmtree(output, ignore_errors=True)
    stage = output / "Gearcheck"
    (stage / "styles").mkdir(parents=True)
    for name in ("gearcheck-cli.exe", "retired.dll", "styles/retired.dll"):
        (stage / name).write_text("an older version")
    os.environ.pop("GEARCHECK_SIGN", None)
    packages.make_setup(stage, "0.0.1", "zlib")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
