"""Features that users write."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..arrays.ragged import joined
from ..errors import InputError
from ..evidence.sources import WordMatrices, sources
from ..trees.pair import TreePair
from ..trees.tree import Tree
from . import context
from .grid import Grid, GridSide
from .registry import BUILT_IN, features
from .terms import Labels, Matrix, OfWords


class TreeMeasures(NamedTuple):
    """A tree, its number of words, and arrays over its nodes."""

    tree: Tree
    words: int
    parents: np.ndarray
    first: np.ndarray
    last: np.ndarray
    size: np.ndarray
    depth: np.ndarray
    children: np.ndarray


class PairGrid(NamedTuple):
    """What a user's feature is given: one pair, whose node pairs have this `shape`."""

    source: TreeMeasures
    target: TreeMeasures
    shape: tuple[int, int]


def _measures(side: GridSide) -> Iterator[TreeMeasures]:
    for tree, start in zip(side.trees, side.starts.tolist()):
        arrays = (
            getattr(side, name)[start : start + len(tree)] for name in TreeMeasures._fields[2:]
        )
        yield TreeMeasures(tree, len(tree.words), *arrays)


def feature[OfGrid: Callable[[PairGrid], Any]](name: str) -> Callable[[OfGrid], OfGrid]:
    """Register a function from a `PairGrid` to a number for each node pair.

    It returns an array of `grid.shape`, one that broadcasts to it, or one over the words alone.

    Args:
        name: What feature strings call it. It cannot be a built-in feature's name.
    """

    def register(function: OfGrid) -> OfGrid:
        def checked(source: TreeMeasures, target: TreeMeasures) -> np.ndarray:
            shape = len(source.tree), len(target.tree)
            values = np.asarray(function(PairGrid(source, target, shape)), np.float32)
            if not np.isfinite(values).all():
                raise InputError(f"feature {name!r} has values that are NaN or infinite")
            if values.shape == (source.words, target.words):
                return np.pad(values, [(0, n - m) for n, m in zip(shape, values.shape)])
            if values.ndim != 2 or any(n not in (1, m) for n, m in zip(values.shape, shape)):
                raise InputError(f"feature {name!r} has shape {values.shape}, not {shape}")
            return np.broadcast_to(values, shape)

        def matrix(grid: Grid) -> np.ndarray:
            return joined(map(checked, _measures(grid.source), _measures(grid.target)))

        features.add(name, Matrix(_valid(name), matrix))
        return function

    return register


def label_feature[OfTree: Callable[[Tree], Sequence[str]]](name: str) -> Callable[[OfTree], OfTree]:
    """Register a function from a `Tree` to a label for each of its nodes.

    Args:
        name: What feature strings call it. It cannot be a built-in feature's name.
    """

    def register(function: OfTree) -> OfTree:
        def checked(tree: Tree) -> list[str]:
            labels = list(map(str, function(tree)))
            if len(labels) != len(tree):
                raise InputError(f"feature {name!r} has {len(labels)} labels for {len(tree)} nodes")
            return labels

        features.add(name, Labels.of_trees(_valid(name), checked))
        return function

    return register


def word_evidence[OfPairs: Callable[[Sequence[TreePair]], Iterable[Any]]](
    name: str,
) -> Callable[[OfPairs], OfPairs]:
    """Register a function from a list of `TreePair`s to a matrix over each one's word pairs.

    It is called once for a whole batch, and only if a feature string uses its name.

    Args:
        name: What feature strings call it, also after prefixes such as `union_`.
    """

    def register(function: OfPairs) -> OfPairs:
        source = _FunctionSource(_valid(name), function)
        sources.add(name, lambda settings, device: source)
        features.add(name, OfWords(name, lambda grid: grid.words.given[name], needs=[name]))
        return function

    return register


class _FunctionSource(NamedTuple):
    name: str
    function: Callable[[Sequence[TreePair]], Iterable[Any]]

    def matrices(self, pairs: Sequence[TreePair]) -> list[WordMatrices]:
        found = [np.asarray(matrix, np.float32) for matrix in self.function(pairs)]
        shapes = [(len(pair.source.words), len(pair.target.words)) for pair in pairs]
        if [m.shape for m in found] != shapes or not all(np.isfinite(m).all() for m in found):
            raise InputError(
                f"{self.name!r} must give each pair finite numbers, source words by target words"
            )
        return [{self.name: matrix} for matrix in found]


def _valid(name: str) -> str:
    if not name.isidentifier():
        raise InputError(f"a feature's name has only letters, digits and '_', unlike {name!r}")
    if _is_built_in(name):
        raise InputError(f"{name!r} is a built-in feature. Give yours another name.")
    return name


def _is_built_in(name: str) -> bool:
    prefix, _, rest = name.partition("_")
    return name in BUILT_IN or (context.is_prefix(prefix) and _is_built_in(rest))
