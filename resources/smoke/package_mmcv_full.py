"""MMCV's build with operators, before 2.0."""

import package_mmcv

TEST = package_mmcv.TEST
