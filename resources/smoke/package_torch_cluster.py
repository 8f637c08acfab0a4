"""Exact search for nearest neighbours."""

from typing import Any, Tuple

from smoke_package import PackageTest, Result, nearest_neighbours, torch, torch_has_cuda


def compute(torch_cluster: Any, device: str) -> Result:
    def search(points: Any, queries: Any, count: int) -> Tuple[Any, Any]:
        points, queries = (torch().tensor(one.tolist()).to(device) for one in (points, queries))
        # Pairs of a query and a point, query by query. The order of one query's points is not promised.
        indices = torch_cluster.knn(points, queries, count)[1].view(-1, count)
        distances, order = ((points[indices] - queries[:, None]) ** 2).sum(-1).sort(-1)
        return distances, indices.gather(1, order)

    return nearest_neighbours(search, on_card=device == "cuda")


TEST = PackageTest("torch_cluster", compute, can_use_card=torch_has_cuda)
