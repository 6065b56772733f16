"""The names that a feature string can use."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

import catalogue
import numpy as np

from ..errors import InputError
from ..ragged import joined
from ..tree import Tree
from .grid import Grid, Side
from .terms import Labels, Matrix, Value

Term = Value | Labels

# spaCy's registry is this same catalogue, so the features also show as `registry.tree_features`.
features = catalogue.create("spacy", "tree_features", entry_points=True)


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


OfGrid = TypeVar("OfGrid", bound=Callable[[PairGrid], Any])
OfTree = TypeVar("OfTree", bound=Callable[[Tree], Sequence[str]])


def add(*terms: Term) -> None:
    for term in terms:
        features.register(term.name, func=term)


def registered(name: str) -> Term | None:
    """A look-up that does not scan the entry points, as the catalogue's own does each time."""
    return catalogue.REGISTRY.get((*features.namespace, name))


def _measures(side: Side) -> Iterator[TreeMeasures]:
    for tree, start in zip(side.trees, side.starts.tolist()):
        arrays = (
            getattr(side, name)[start : start + len(tree)] for name in TreeMeasures._fields[2:]
        )
        yield TreeMeasures(tree, len(tree.words), *arrays)


def feature(name: str) -> Callable[[OfGrid], OfGrid]:
    """Register a function from a `PairGrid` to a number for each node pair.

    It returns an array of `grid.shape`, one that broadcasts to it, or one over the words alone.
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

        add(Matrix(_valid(name), matrix))
        return function

    return register


def label_feature(name: str) -> Callable[[OfTree], OfTree]:
    """Register a function from a `Tree` to a label for each of its nodes."""

    def register(function: OfTree) -> OfTree:
        def checked(tree: Tree) -> list[str]:
            labels = list(map(str, function(tree)))
            if len(labels) != len(tree):
                raise InputError(f"feature {name!r} has {len(labels)} labels for {len(tree)} nodes")
            return labels

        add(Labels.of_trees(_valid(name), checked))
        return function

    return register


def _valid(name: str) -> str:
    if not name.isidentifier():
        raise InputError(f"a feature's name has only letters, digits and '_', unlike {name!r}")
    return name
