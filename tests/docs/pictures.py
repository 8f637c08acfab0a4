"""Takes the manual's pictures from the wizard's tests: pictures.py PROGRAMS.

It needs a display and the package server, which `./dev pictures` gives it.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from manual import ROOT

SIDE_BAR = 200  # its width


class Picture(NamedTuple):
    name: str
    suite: str
    function: str
    number: int  # which call of User::sees() in that function, from 1
    rows: tuple | None = None  # top and bottom of the page's part to keep, without sandbox paths and a double's speeds

    @property
    def file(self):
        return ROOT / f"docs/pictures/{self.name}.png"


PICTURES = [
    Picture("dashboard", "WizardTest", "offersARepairAfterAFailedTest", 1),
    Picture("what-to-install", "WizardTest", "setsUpInFiveClicks", 3),
    Picture("test", "WizardTest", "setsUpInFiveClicks", 7, (0, 262)),
    Picture("connection", "WizardTest", "testsTheConnectionAndClearsTheDownloads", 3),
    Picture("start", "ProjectPagesTest", "reachesTheResultInFiveClicksAndOffersAFix", 1),
    Picture("project-plan", "ProjectPagesTest", "reachesTheResultInFiveClicksAndOffersAFix", 2, (130, 490)),
    Picture("project-start", "ProjectPagesTest", "reachesTheResultInFiveClicksAndOffersAFix", 7, (0, 372)),
    Picture("application", "ApplicationPagesTest", "aDroppedApplicationIsRepairedWhereItIs", 1, (0, 356)),
    Picture("explain", "ApplicationPagesTest", "anErrorsCommandsAreCopied", 1, (184, 612)),
    Picture("recheck", "DriverUpdateTest", "isOneClickFromTheStartPage", 2, (0, 276)),
    Picture("wsl-routes", "WhatPageTest", "showsTheRoutesOnWindowsSideBySide", 1, (338, 528)),
]


def save(picture, folder):
    from PIL import Image  # here, so that pages_test.py can read PICTURES without it

    image = Image.open(Path(folder, f"{picture.function}-{picture.number}.png")).convert("RGB")
    if picture.rows:
        image = image.crop((SIDE_BAR, picture.rows[0], image.width, picture.rows[1]))
    image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(picture.file, optimize=True)


def main(programs):
    with tempfile.TemporaryDirectory() as folder:
        variables = {**os.environ, "SCREENSHOT_FOLDER": folder, "LC_ALL": "C.UTF-8"}
        for suite in dict.fromkeys(picture.suite for picture in PICTURES):
            functions = dict.fromkeys(picture.function for picture in PICTURES if picture.suite == suite)
            subprocess.run([Path(programs, "wizard-tests"), suite, *functions], env=variables, check=True)
        for picture in PICTURES:
            save(picture, folder)
    print("Look at each picture in docs/pictures. If one has slipped, correct its row in tests/docs/pictures.py.")


if __name__ == "__main__":
    main(sys.argv[1])
