"""The names that a feature string can use."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

import catalogue
import numpy as np

from ..errors import InputError
from ..tree import Tree
from .grid import Grid
from .terms import Labels, Matrix, Value

# spaCy's registry is this same catalogue, so the features also show as `registry.tree_features`.
features = catalogue.create("spacy", "tree_features", entry_points=True)

Term = Value | Labels
OfGrid = TypeVar("OfGrid", bound=Callable[[Grid], np.ndarray])
OfTree = TypeVar("OfTree", bound=Callable[[Tree], Sequence[str]])


def add(term: Term) -> None:
    features.register(term.name, func=term)


def built_in(name: str, *needs: str) -> Callable[[OfGrid], OfGrid]:
    def register(function: OfGrid) -> OfGrid:
        add(Matrix(name, function, needs=needs))
        return function

    return register


def feature(name: str) -> Callable[[OfGrid], OfGrid]:
    """Register a function from a `Grid` to a number for each node pair.

    It returns an array of `grid.shape`, one that broadcasts to it, or one over the words alone.
    """

    def register(function: OfGrid) -> OfGrid:
        def checked(grid: Grid) -> np.ndarray:
            values = np.asarray(function(grid), np.float32)
            if values.shape != (grid.source.words, grid.target.words):
                if values.ndim != 2 or any(
                    n not in (1, m) for n, m in zip(values.shape, grid.shape)
                ):
                    raise InputError(f"feature {name!r} has shape {values.shape}, not {grid.shape}")
                values = np.broadcast_to(values, grid.shape).copy()
            if not np.isfinite(values).all():
                raise InputError(f"feature {name!r} has values that are NaN or infinite")
            return values

        add(Matrix(_valid(name), checked))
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

        add(Labels(_valid(name), lambda side, _: [checked(side.tree)]))
        return function

    return register


def _valid(name: str) -> str:
    if not name.isidentifier():
        raise InputError(f"a feature's name has only letters, digits and '_', unlike {name!r}")
    return name
