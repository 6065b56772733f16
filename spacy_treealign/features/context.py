"""Prefixes, which move a feature to related nodes, pool it or transform it."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from itertools import zip_longest

import numpy as np

from ..errors import InputError
from . import kernels
from .grid import Grid, Move, Side
from .registry import Term
from .terms import ABSENT, Combined, Labels, Layers, Matrix, Moved, Value

_NEIGHBOUR = re.compile(r"neighbou?r(-?\d)(-?\d)")
_SMALL = np.float32(1e-3)

MOVES: dict[str, tuple[Move, Move]] = {
    "parent": ("parents", "parents"),
    "srcparent": ("parents", 0),
    "trgparent": (0, "parents"),
    "first": ("first", "first"),
    "last": ("last", "last"),
    "before": ("before", "before"),
    "after": ("after", "after"),
    "srcfirst": ("first", 0),
    "trgfirst": (0, "first"),
    "srclast": ("last", 0),
    "trglast": (0, "last"),
}


def word_block(grid: Grid, inner: Value) -> np.ndarray:
    return np.ascontiguousarray(inner.matrix(grid)[: grid.source.words, : grid.target.words])


def shares(grid: Grid, links: np.ndarray) -> np.ndarray:
    """(4, S, T): how consistent each node pair is with word links. See `kernels.shares`."""
    return kernels.shares(grid.pool(links, kernels.SUBTREE_SUM))


def _share(plane: int, name: str, inner: Value) -> Value:
    planes = Matrix(f"{inner.name} shares", lambda g, v: shares(g, word_block(g, v)), [inner])
    return Matrix(name, lambda grid, part: part.matrix(grid)[plane], [planes])


def _covered(side: int, grid: Grid, inner: Value) -> np.ndarray:
    """The mean, over one node's words, of their best value with a word of the other node."""
    own, other = (grid.target, grid.source) if side else (grid.source, grid.target)
    words = word_block(grid, inner)
    best = kernels.pool(words if side else words.T.copy(), other.parents, kernels.SUBTREE_MAX)
    means = kernels.pool(best, own.parents, kernels.SUBTREE_SUM)[:, :-1] / own.size
    return means if side else means.T


def _conflict(mode: int, grid: Grid, inner: Value) -> np.ndarray:
    """The mass of phrase links with one end in reach of the node pair and the other outside."""
    (rows, columns), mass = grid.shape, np.zeros(grid.shape, np.float32)
    full, m, n = inner.matrix(grid), grid.source.words, grid.target.words
    if full.shape == grid.shape:
        mass[m:, n:] = full[m:, n:]
    inside = grid.pool(mass, mode)[:rows, :columns]
    source = kernels.pool(mass.sum(axis=1, keepdims=True), grid.source.parents, mode)[0, :rows]
    target = kernels.pool(mass.sum(axis=0)[:, None], grid.target.parents, mode)[0, :columns]
    crossing = source[:, None] + target - 2 * inside
    return crossing / (1 + crossing)


def _one_side(side: int, mode: int, grid: Grid, inner: Value) -> np.ndarray:
    if side:
        return kernels.pool(inner.matrix(grid).T.copy(), grid.target.parents, mode)
    return kernels.pool(inner.matrix(grid), grid.source.parents, mode).T


_OF_MATRIX: dict[str, Callable[[Grid, Value], np.ndarray]] = {
    "sister": lambda grid, v: grid.pool(v.matrix(grid), kernels.SISTERS_MAX),
    "children": lambda grid, v: grid.pool(v.matrix(grid), kernels.CHILDREN_MAX),
    "srcchildren": partial(_one_side, 0, kernels.CHILDREN_MAX),
    "trgchildren": partial(_one_side, 1, kernels.CHILDREN_MAX),
    "srcrival": lambda grid, v: kernels.rivals(v.matrix(grid).T.copy(), grid.target.words).T,
    "trgrival": lambda grid, v: kernels.rivals(v.matrix(grid), grid.source.words),
    "srccovered": partial(_covered, 0),
    "trgcovered": partial(_covered, 1),
    "below": partial(_conflict, kernels.SUBTREE_SUM),
    "above": partial(_conflict, kernels.ANCESTOR_SUM),
}
_OF_CELL: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "log": lambda values: np.log(np.abs(values) + _SMALL),
    "logit": lambda values: np.log((np.abs(values) + _SMALL) / (np.abs(1 - values) + _SMALL)),
    "sqrt": lambda values: np.sqrt(np.abs(values)),
    "not": lambda values: 1 - values,
}
_SHARES = ("union", "srcshare", "trgshare", "crossing")
_LEADS = ("srclead", "trglead")
_BESTS = ("srcbest", "trgbest")
PREFIXES = (*MOVES, *_OF_MATRIX, *_OF_CELL, *_SHARES, *_LEADS, *_BESTS)


def is_prefix(name: str) -> bool:
    return name in PREFIXES or bool(_NEIGHBOUR.fullmatch(name))


def apply(prefix: str, inner: Term) -> Term:
    """The term that `prefix_` makes of another."""
    name, offsets = f"{prefix}_{inner.name}", _NEIGHBOUR.fullmatch(prefix)
    moves = (int(offsets[1]), int(offsets[2])) if offsets else MOVES.get(prefix)
    if isinstance(inner, Labels):
        if moves:
            return Labels(name, partial(_moved_labels, inner, moves))
        if prefix in ("sister", "children"):
            return Labels(name, partial(_family_labels, inner, prefix == "sister"))
        raise InputError(f"{prefix}_ takes a number, but {inner.name!r} is a pair of labels")
    if moves:
        return Moved(name, inner, moves)
    if prefix in _SHARES:
        return _share(_SHARES.index(prefix), name, inner)
    if prefix in _OF_CELL:
        return Combined(name, _OF_CELL[prefix], [inner])
    if prefix in _LEADS + _BESTS:
        rival = f"{prefix[:3]}rival"
        parts = [inner, Matrix(f"{rival}_{inner.name}", _OF_MATRIX[rival], [inner])]
        return Combined(name, _lead if prefix in _LEADS else np.maximum, parts)
    return Matrix(name, _OF_MATRIX[prefix], [inner])


def _lead(own: np.ndarray, rival: np.ndarray) -> np.ndarray:
    """From 1 far ahead of the best rival, through 0 level with it, to -1 far behind."""
    return np.tanh(10 * (own - rival))


def _moved_labels(inner: Labels, moves: tuple[Move, Move], side: Side, which: int) -> Layers:
    if not moves[which]:
        return inner.of(side, which)
    relatives = side.relatives(moves[which])[:-1].tolist()
    return [list(map([*layer, ""].__getitem__, relatives)) for layer in inner.of(side, which)]


def _family_labels(inner: Labels, sisters: bool, side: Side, which: int) -> Layers:
    tree, layers = side.tree, inner.of(side, which)
    families = [*tree.children, tree.roots]
    bags = [
        sorted(
            {
                layer[member]
                for member in families[tree.parents[node] if sisters else node]
                for layer in layers
                if member != node
            }
        )
        for node in range(len(tree))
    ]
    return [list(layer) for layer in zip_longest(*bags, fillvalue=ABSENT)]
