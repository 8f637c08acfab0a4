"""A file on the index, of which only the parts that are read get downloaded."""

import io
import tempfile
from typing import IO, Any

from .index import File, Index
from .report import Stop

SMALLEST_PART = 1 << 18
LARGEST_PART = 1 << 25


def request(index: Index, file: File, first: int, last: int) -> Any:
    response = index.get(file.url, {"Range": f"bytes={first}-{last}", "Accept-Encoding": "identity"}, stream=True)
    if not response.ok:
        raise Stop(f"The index lists {file.name}, but does not have it.")
    return response


class RemoteFile(io.RawIOBase):
    def __init__(self, index: Index, file: File, size: int) -> None:
        self.index, self.file, self.size = index, file, size
        self.position = self.part_start = 0
        self.part = b""

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self.position = max(0, offset + (0, self.position, self.size)[whence])
        return self.position

    def readinto(self, buffer: Any) -> int:
        if self.position >= self.size:
            return 0
        part_end = self.part_start + len(self.part)
        if not self.part_start <= self.position < part_end:
            # The parts grow while reading goes straight on.
            length = len(self.part) * 4 if self.position == part_end else 0
            end = min(self.size, self.position + min(max(length, SMALLEST_PART), LARGEST_PART))
            self.part_start, self.part = self.position, request(self.index, self.file, self.position, end - 1).content
            if len(self.part) != end - self.position:
                raise Stop(f"The download of {self.file.name} broke off.")
        start = self.position - self.part_start
        data = self.part[start : start + len(buffer)]
        buffer[: len(data)] = data
        self.position += len(data)
        return len(data)


def open_remote(index: Index, file: File) -> IO[bytes]:
    response = request(index, file, 0, 0)
    with response:
        if response.status_code == 206:
            return io.BufferedReader(RemoteFile(index, file, int(response.headers["Content-Range"].split("/")[1])))
        whole = tempfile.TemporaryFile()  # noqa: SIM115 - the caller closes it
        whole.writelines(response.iter_content(SMALLEST_PART))
        return whole
