"""Apart from its test, because Triton reads a kernel's source and looks its names up among the module's globals."""

import triton
import triton.language as tl


# Triton gives annotations a meaning of its own, so there are none for mypy.
@triton.jit  # type: ignore[untyped-decorator]
def kernel(xs, ys, results, length, block: tl.constexpr):  # type: ignore[no-untyped-def]
    at = tl.program_id(0) * block + tl.arange(0, block)
    x = tl.load(xs + at, mask=at < length)
    y = tl.load(ys + at, mask=at < length)
    tl.store(results + at, tl.exp(x) * y + x, mask=at < length)
