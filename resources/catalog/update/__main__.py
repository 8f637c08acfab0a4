"""Reads the wheels of the releases that the catalog lacks, and writes their entries."""

import argparse
import contextlib
import os
import sys
import zipfile
import zlib
from pathlib import Path

from .catalog_files import Catalog
from .index import configured_index
from .report import Stop
from .updates import Updater

# What a damaged wheel, a strange METADATA or a broken download raises.
FAILURES = (Stop, OSError, EOFError, ValueError, zipfile.BadZipFile, zlib.error)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev catalog", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a framework or an extra; by default, all")
    parser.add_argument("--catalog", type=Path, default=Path(__file__).parents[1], metavar="FOLDER", help="a copy")
    parser.add_argument("--cli", type=Path, required=True, metavar="FILE", help="gearcheck-cli; ./dev gives this")
    options = parser.parse_args()
    if not all(os.access(path, os.X_OK) for path in (options.cli, options.cli.parent / "tools/uv")):
        parser.error(f"{options.cli} is not a built gearcheck-cli with tools/uv beside it")

    catalog = Catalog(options.catalog)
    stopped = []
    with configured_index() as index:
        updater = Updater(catalog, index, options.cli.absolute())
        known = updater.names()
        unknown = [name for name in options.names if name not in known]
        if unknown:
            parser.error(f"the catalog has no releases of {', '.join(unknown)}. It has {', '.join(known)}")
        for name in (name for name in known if name in (options.names or known)):
            before = dict(catalog.texts)
            try:
                updater.update(name)
            except FAILURES as failure:
                catalog.texts = before
                stopped.append(name)
                print(f"{name}: stopped. {failure}", file=sys.stderr, flush=True)
    written = catalog.save()
    print(f"Wrote {', '.join(path.name for path in written)}." if written else "No file was changed.")
    if stopped:
        print(f"Nothing was written for {', '.join(stopped)}.", file=sys.stderr)
    return 1 if stopped else 0


if __name__ == "__main__":
    try:
        with contextlib.suppress(KeyboardInterrupt):
            sys.exit(main())
        sys.exit("Interrupted.")
    except FAILURES as error:
        sys.exit(f"No file was changed. {error}")
