"""The package index that pip is configured with. This is the only file that uses pip's internals."""

import contextlib
import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from pip._internal.commands import create_command
from pip._vendor.packaging.utils import canonicalize_name
from pip._vendor.packaging.version import Version

from .report import Stop

FORMATS = "application/vnd.pypi.simple.v1+json, text/html;q=0.1"
WHEEL_NAME = re.compile(r"[^-]+-(\d+(?:\.\d+)*(?:\.post\d+)?)(?:-\d[^-]*)?-([^-]+)-([^-]+)-([^-]+)\.whl")
SOURCE_NAME = re.compile(r".+-(\d+(?:\.\d+)*(?:\.post\d+)?)\.(?:tar\.gz|zip)")
PLATFORMS = {"linux": r"(many)?linux[\d_]*_x86_64|any", "windows": "win_amd64|any"}


@dataclass(frozen=True)
class File:
    """A wheel, or a source archive, which has no tags."""

    name: str
    url: str
    version: Version
    uploaded: str
    python: str = ""
    abi: str = ""
    platform: str = ""

    def runs_on(self, system: str) -> bool:
        for_cpython = re.search(r"(cp|py)3", self.python) and not self.abi.endswith("t")
        return bool(for_cpython) and any(re.fullmatch(PLATFORMS[system], tag) for tag in self.platform.split("."))


class Index:
    def __init__(self, url: str, session: Any) -> None:
        self.url = url
        self.session = session
        self.pages: dict[str, list[File]] = {}

    def get(self, url: str, headers: dict[str, str], stream: bool = False) -> Any:
        try:
            response = self.session.get(url, headers=headers, stream=stream)
        except OSError as error:
            # The error's own text may hold the index's password.
            raise Stop(f"{urlsplit(url).hostname} did not answer ({type(error).__name__}).") from error
        if not response.ok and response.status_code != 404:
            raise Stop(f"{urlsplit(url).hostname} answered {response.status_code} {response.reason}.")
        return response

    def files(self, distribution: str) -> list[File]:
        """The files of its final releases, without the yanked ones."""
        name = canonicalize_name(distribution)
        if name not in self.pages:
            page = self.get(f"{self.url.rstrip('/')}/{name}/", {"Accept": FORMATS})
            files = [file_of(link, page.url) for link in links_of(page) if not link.get("yanked")] if page.ok else []
            self.pages[name] = [file for file in files if file]
        return self.pages[name]

    def versions(self, distribution: str) -> list[Version]:
        return sorted({file.version for file in self.files(distribution)})

    def wheels(self, distribution: str, version: Version, system: str) -> list[File]:
        return [file for file in self.files(distribution) if file.version == version and file.runs_on(system)]


def links_of(page: Any) -> list[dict[str, Any]]:
    if "json" in page.headers.get("Content-Type", ""):
        return list(json.loads(page.content)["files"])
    links = []
    for anchor in re.findall(r"<a\s((?:\"[^\"]*\"|[^>\"])*)>", page.text):
        attributes = {key: html.unescape(value) for key, value in re.findall(r'([\w-]+)(?:="([^"]*)")?', anchor)}
        url = attributes.get("href", "")
        links.append(
            {
                "filename": unquote(urlsplit(url).path.rpartition("/")[2]),
                "url": url,
                "yanked": "data-yanked" in attributes,
                "upload-time": attributes.get("data-upload-time"),
            }
        )
    return links


def file_of(link: dict[str, Any], page: str) -> File | None:
    match = WHEEL_NAME.fullmatch(link["filename"]) or SOURCE_NAME.fullmatch(link["filename"])
    if not match:
        return None
    day = (link.get("upload-time") or "")[:10]
    return File(link["filename"], urljoin(page, link["url"]), Version(match[1]), day, *match.groups()[1:])


@contextlib.contextmanager
def configured_index() -> Iterator[Index]:
    """With pip's address, credentials, proxy and certificates."""
    command: Any = create_command("download")
    options, _ = command.parse_args(["--no-cache-dir"])
    with command.main_context():
        yield Index(options.index_url, command.get_default_session(options))
