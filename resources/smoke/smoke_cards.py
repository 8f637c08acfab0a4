"""Which index a card has under this environment's variables.

The driver is asked in a process of its own, so that the framework still finds nothing loaded and nothing started.
"""

import ctypes
import json
import subprocess
import sys
from typing import List, Optional

NO_DEVICE = 100


def load_driver() -> ctypes.CDLL:
    if sys.platform != "win32":
        return ctypes.CDLL("libcuda.so.1")
    if sys.version_info < (3, 8):
        return ctypes.WinDLL("nvcuda.dll")
    return ctypes.WinDLL("nvcuda.dll", winmode=0)  # the search of LoadLibrary, as CUDA's runtime makes it


def names_of_visible_cards() -> List[List[str]]:
    """The PCI address and UUID of each, in CUDA's order."""
    cuda = load_driver()
    count = ctypes.c_int()
    status = cuda.cuInit(0) or cuda.cuDeviceGetCount(ctypes.byref(count))
    if status not in (0, NO_DEVICE):
        raise RuntimeError(f"The NVIDIA driver did not start: CUDA error {status}")
    read_uuid = getattr(cuda, "cuDeviceGetUuid_v2", None) or cuda.cuDeviceGetUuid
    cards = []
    for index in range(count.value):
        device, address, uuid = ctypes.c_int(), ctypes.create_string_buffer(64), ctypes.create_string_buffer(16)
        cuda.cuDeviceGet(ctypes.byref(device), index)
        cuda.cuDeviceGetPCIBusId(address, len(address) - 1, device)
        read_uuid(uuid, device)
        cards.append([address.value.decode()[-12:].lower(), uuid.raw.hex()])
    return cards


def visible_cards() -> Optional[List[List[str]]]:
    """None if the driver could not be asked. The reason then goes to standard error."""
    child = subprocess.run([sys.executable, __file__], stdout=subprocess.PIPE, check=False)
    return json.loads(child.stdout.splitlines()[-1]) if child.returncode == 0 else None


if __name__ == "__main__":
    print("\n" + json.dumps(names_of_visible_cards()))
