"""Features of the trees' shapes and labels."""

from collections.abc import Callable

import numpy as np

from .grid import Grid, Side
from .registry import add, built_in
from .terms import Labels, OfNode


def _similarity(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    return 1 - np.abs(source.astype(np.float32)[:, None] - target.astype(np.float32))


@built_in("treelevelsim")
def level_similarity(grid: Grid) -> np.ndarray:
    return _similarity(*(s.depth / max(s.depth.max(), 1) for s in (grid.source, grid.target)))


@built_in("treespansim")
def span_similarity(grid: Grid) -> np.ndarray:
    # A span runs from the place before its first word to the place after its last.
    return _similarity(
        *((s.first + s.last + 1) / (2 * s.words) for s in (grid.source, grid.target))
    )


def ratio(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The smaller over the larger, for every two."""
    source, target = source.astype(np.float32)[:, None], target.astype(np.float32)
    return np.minimum(source, target) / np.maximum(source, np.maximum(target, 1))


@built_in("nrleafsratio")
def size_ratio(grid: Grid) -> np.ndarray:
    return ratio(grid.source.size, grid.target.size)


def add_for_nodes(name: str, function: Callable[[Grid, int], np.ndarray]) -> None:
    """Register `src<name>` and `trg<name>`."""
    add(OfNode(f"src{name}", function, 0))
    add(OfNode(f"trg{name}", function, 1))


def _add_measure(name: str, measure: Callable[[Side], np.ndarray]) -> None:
    add_for_nodes(name, lambda grid, side: measure(grid.target if side else grid.source))


_add_measure("size", lambda side: np.log(side.size))
_add_measure("single", lambda side: side.size == 1)
_add_measure("whole", lambda side: side.size / side.words)
_add_measure("root", lambda side: side.parents < 0)
_add_measure("unary", lambda side: side.children == 1)
_add_measure("branching", lambda side: np.log1p(side.children))
_add_measure("gapped", lambda side: side.last - side.first >= side.size)
_add_measure("ofparent", lambda side: side.size / side.size[side.parents] * (side.parents >= 0))

add(Labels("catpos", lambda side, _: [side.tree.labels]))
add(Labels("edge", lambda side, _: [side.tree.edges]))
add(Labels("srccatpos", lambda side, which: [[""] * len(side.tree) if which else side.tree.labels]))
add(Labels("trgcatpos", lambda side, which: [side.tree.labels if which else [""] * len(side.tree)]))
