"""As sitecustomize.py, gives each setuptools build a folder of its own beside this file.

setuptools would otherwise leave its objects in the user's source folder, and link them again for another framework or
GPU. Runs on Python 3.6 onwards.
"""

import os
import zlib
from pathlib import Path

folder = Path(__file__).with_name(format(zlib.crc32(bytes(Path.cwd())), "x"))
settings = folder / "setup.cfg"
if not folder.exists():
    folder.mkdir(exist_ok=True)
    place = str(folder).replace("%", "%%")
    settings.write_text(f"[build]\nbuild_base = {place}/b\n[egg_info]\negg_base = {place}\n", encoding="utf-8")
os.environ["DIST_EXTRA_CONFIG"] = str(settings)
