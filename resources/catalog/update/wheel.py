"""What a wheel holds. Its files are read as data, and never run."""

import email
import functools
import re
import shutil
import zipfile
from email.message import Message
from pathlib import Path

from pip._vendor.packaging.requirements import Requirement

from .index import File, Index
from .remote_file import open_remote
from .report import Stop


class Wheel:
    def __init__(self, index: Index, file: File) -> None:
        self.file = file
        self.stream = open_remote(index, file)
        try:
            self.archive = zipfile.ZipFile(self.stream)
        except zipfile.BadZipFile as error:
            self.stream.close()
            raise Stop(f"{file.name} is damaged: {error}.") from error

    def names(self, pattern: str) -> list[str]:
        return sorted(name for name in self.archive.namelist() if re.fullmatch(pattern, name))

    def text(self, pattern: str) -> str:
        return "\n".join(self.archive.read(name).decode(errors="replace") for name in self.names(pattern))

    def copy(self, name: str, to: Path) -> None:
        with self.archive.open(name) as source, to.open("wb") as target:
            shutil.copyfileobj(source, target, 1 << 20)

    @functools.cached_property
    def metadata(self) -> Message:
        text = self.text(r"[^/]+\.dist-info/METADATA")
        if not text:
            raise Stop(f"{self.file.name} has no METADATA.")
        return email.message_from_string(text)

    @property
    def extras(self) -> set[str]:
        return {extra.replace("_", "-") for extra in self.metadata.get_all("Provides-Extra", [])}

    @property
    def requirements(self) -> list[Requirement]:
        return [Requirement(line) for line in self.metadata.get_all("Requires-Dist", [])]
