"""Exact search for nearest neighbours."""

from typing import Any, Tuple

from smoke_package import PackageTest, Result, always, nearest_neighbours


def compute(cuml: Any, device: str) -> Result:
    def search(points: Any, queries: Any, count: int) -> Tuple[Any, Any]:
        model = cuml.NearestNeighbors(n_neighbors=count, algorithm="brute", output_type="numpy")
        distances, indices = model.fit(points).kneighbors(queries)
        return distances**2, indices

    return nearest_neighbours(search, on_card=True)  # it has no other mode


TEST = PackageTest("cuml", compute, needs_card=always)
