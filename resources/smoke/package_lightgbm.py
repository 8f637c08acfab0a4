"""Grows one tree that can fit its labels exactly, and predicts them. The wheels have no CUDA."""

from typing import Any

from smoke_framework import numpy
from smoke_package import PackageTest, Result, never, staircase


def compute(lightgbm: Any, device: str) -> Result:
    rows, labels = map(numpy().array, staircase())
    settings = {"objective": "regression", "learning_rate": 1, "num_threads": 2, "verbose": -1}
    booster = lightgbm.train(settings, lightgbm.Dataset(rows, labels), num_boost_round=1)
    return Result(booster.predict(rows).tolist(), labels.tolist(), 0.01, on_card=False)


TEST = PackageTest("lightgbm", compute, can_use_card=never)
