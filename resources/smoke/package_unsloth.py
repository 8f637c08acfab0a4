"""SwiGLU by Unsloth's Triton kernel."""

from typing import Any

from smoke_package import EMPTY_TRITON_CACHE, NO_HUB, PackageTest, Result, always, entry, entry_module, swiglu

OFFLINE = {
    **NO_HUB,
    "UNSLOTH_DISABLE_STATISTICS": "1",
    "UNSLOTH_DISABLE_AUTO_UPDATES": "1",
    "UNSLOTH_AUTO_INSTALL": "0",
    "UNSLOTH_VLLM_BNB_AUTO_INSTALL": "0",
}


def compute(unsloth: Any, device: str) -> Result:
    def activate(gates: Any, values: Any) -> Any:
        kernel = entry(entry_module("unsloth.kernels.swiglu"), "swiglu_fg_kernel")
        return kernel(gates[None], values[None])[0]

    return swiglu(activate, device)


TEST = PackageTest("unsloth", compute, needs_card=always, variables={**OFFLINE, **EMPTY_TRITON_CACHE})
