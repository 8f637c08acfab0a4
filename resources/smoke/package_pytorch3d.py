"""Exact search for nearest neighbours."""

from typing import Any, Tuple

from smoke_package import PackageTest, Result, entry, nearest_neighbours, torch, torch_has_cuda


def compute(ops: Any, device: str) -> Result:
    def search(points: Any, queries: Any, count: int) -> Tuple[Any, Any]:
        clouds = (torch().tensor([one.tolist()]).to(device) for one in (queries, points))
        found = entry(ops, "knn_points")(*clouds, K=count)
        return found.dists[0], found.idx[0]

    return nearest_neighbours(search, on_card=device == "cuda")


TEST = PackageTest("pytorch3d.ops", compute, can_use_card=torch_has_cuda)
