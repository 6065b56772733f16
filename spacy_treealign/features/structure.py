"""Features of the trees' shapes and labels."""

from collections.abc import Callable

import numpy as np

from ..arrays.ragged import gather, over
from .grid import GridSide
from .registry import add
from .terms import Coded, Combined, Labels, Value, of_nodes


def measured(name: str, measure: Callable[[GridSide], np.ndarray]) -> list[Value]:
    """`src<name>` and `trg<name>`. A space in the name keeps it from clashing with a feature's."""
    return of_nodes(name, lambda grid, side: measure(grid.sides[side]))


def _similarity(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    return 1 - np.abs(source - target)


def ratio(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The smaller over the larger."""
    return over(np.minimum(source, target), np.maximum(source, target), 1.0)


def _level(side: GridSide) -> np.ndarray:
    return side.depth / np.maximum(np.maximum.reduceat(side.depth, side.starts[:-1]), 1)[side.owner]


def _middle(side: GridSide) -> np.ndarray:
    """A span runs from the place before its first word to the place after its last."""
    return (side.first + side.last + 1) / (2 * side.words)


def _of_parent(side: GridSide) -> np.ndarray:
    above = gather(side.size, side.relatives("parents"))
    return side.size / np.maximum(above, 1) * (above > 0)


_CATPOS = Labels.of_trees("catpos", lambda tree: tree.labels)


def _one_label(own: int) -> Callable[[GridSide, int], Coded]:
    def coded(side: GridSide, which: int) -> Coded:
        return _CATPOS.of(side, which) if which == own else Coded([""], [np.zeros_like(side.owner)])

    return coded


add(
    Combined("treelevelsim", _similarity, measured(" level", _level)),
    Combined("treespansim", _similarity, measured(" middle", _middle)),
    Combined("nrleafsratio", ratio, measured(" words", lambda side: side.size)),
    *measured("size", lambda side: np.log(side.size)),
    *measured("single", lambda side: side.size == 1),
    *measured("whole", lambda side: side.size / side.words),
    *measured("root", lambda side: side.parents < 0),
    *measured("unary", lambda side: side.children == 1),
    *measured("branching", lambda side: np.log1p(side.children)),
    *measured("gapped", lambda side: side.last - side.first >= side.size),
    *measured("ofparent", _of_parent),
    _CATPOS,
    Labels.of_trees("edge", lambda tree: tree.edges),
    Labels("srccatpos", _one_label(0)),
    Labels("trgcatpos", _one_label(1)),
)
