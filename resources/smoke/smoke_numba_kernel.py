"""Apart from its test, because Numba looks a kernel's names up among the module's globals."""

import math
from typing import Any

from numba import cuda


def kernel(xs: Any, ys: Any, results: Any) -> None:
    at = cuda.grid(1)
    if at < results.size:
        results[at] = math.exp(xs[at]) * ys[at] + xs[at]
