"""Triton's build for Windows."""

import package_triton

TEST = package_triton.TEST
