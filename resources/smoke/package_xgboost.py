"""Grows one tree that can fit its labels exactly, and predicts them."""

import json
from typing import Any

from smoke_framework import numpy
from smoke_package import PackageTest, Result, entry, staircase


def has_cuda(xgboost: Any) -> bool:
    return bool(entry(xgboost, "build_info")()["USE_CUDA"])


def compute(xgboost: Any, device: str) -> Result:
    rows, labels = staircase()
    data = xgboost.DMatrix(numpy().array(rows), label=labels)
    settings = {"tree_method": "hist", "max_depth": 8, "eta": 1, "lambda": 0}
    if int(xgboost.__version__.split(".")[0]) >= 2:
        settings["device"] = device
    elif device == "cuda":
        settings["tree_method"] = "gpu_hist"
    booster = xgboost.train(settings, data, num_boost_round=1)
    predicted = booster.predict(data).tolist()
    # Where it finds no card, it only warns and changes its settings.
    used = json.loads(booster.save_config())["learner"]["generic_param"]
    on_card = used["device"].startswith("cuda") if "device" in used else int(used["gpu_id"]) >= 0
    return Result(predicted, labels, 0.01, on_card)


TEST = PackageTest("xgboost", compute, can_use_card=has_cuda)
