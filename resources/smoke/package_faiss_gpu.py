"""Exact search for nearest neighbours."""

from typing import Any, Tuple

from smoke_package import PackageTest, Result, nearest_neighbours


def compute(faiss: Any, device: str) -> Result:
    # The GPU classes are missing where faiss-cpu has overwritten the files.
    on_card = device == "cuda" and hasattr(faiss, "StandardGpuResources")

    def search(points: Any, queries: Any, count: int) -> Tuple[Any, Any]:
        index = faiss.IndexFlatL2(points.shape[1])
        if on_card:
            resources = faiss.StandardGpuResources()
            resources.setTempMemory(64 << 20)  # it would take up to 1.5 GiB
            index = faiss.index_cpu_to_gpu(resources, 0, index)
        index.add(points)
        distances, indices = index.search(queries, count)
        return distances, indices

    return nearest_neighbours(search, on_card)


TEST = PackageTest("faiss", compute)
