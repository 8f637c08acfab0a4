"""The JSON lines that smoke.py and run_package_test.py report in, where later keys overwrite earlier ones."""

import contextlib
import json
import os
import re
import traceback
from typing import Any, Dict, Optional

import smoke_cards
import smoke_libraries
from smoke_framework import Failure

LONGEST_DETAIL = 2000
# CuPy 12 cannot even be imported without a driver.
MISSING_DRIVER = re.compile(r"libcuda\.so\.1: cannot open|nvcuda\.dll -> not found")


def report(**fields: Any) -> None:
    # Python holds the bytes of a path that its locale cannot decode as lone surrogates, which JSON readers refuse.
    text = json.dumps(fields, ensure_ascii=False).encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    print("\n" + json.dumps(json.loads(text)), flush=True)


def report_libraries() -> None:
    with contextlib.suppress(OSError):
        report(libraries=smoke_libraries.nvidia_libraries())


def verdict(status: str, device: str = "", detail: str = "") -> Dict[str, str]:
    """The device is the one observed, and empty where no result showed one."""
    return {"status": status, "device": device, "detail": detail}


def failed(error: Exception) -> Dict[str, str]:
    if isinstance(error, Failure):
        return verdict(error.status, error.device, str(error))
    return verdict("error", detail=traceback.format_exc()[-LONGEST_DETAIL:])


def find_card(card_id: str) -> Optional[str]:
    """Reports a card that this environment hides. Empty then, and None if the driver could not be asked."""
    cards = smoke_cards.visible_cards()
    if cards is None:
        return None
    for index, names in enumerate(cards):
        if card_id in names:
            return f"cuda:{index}"
    if "CUDA_VISIBLE_DEVICES" not in os.environ:
        return None
    report(hidden="this" if cards else "all", visibleDevices=os.environ["CUDA_VISIBLE_DEVICES"])
    return ""
