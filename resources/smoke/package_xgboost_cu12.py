"""XGBoost's build for CUDA 12."""

import package_xgboost

TEST = package_xgboost.TEST
