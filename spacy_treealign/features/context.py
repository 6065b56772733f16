"""Prefixes, which move a feature to related nodes, pool it or transform it."""

import re
from collections.abc import Callable
from functools import partial
from itertools import zip_longest

import numpy as np

from ..arrays.ragged import follow, over
from ..errors import InputError
from ..trees.node_types import PHRASE
from . import kernels
from .grid import Grid, GridSide, Move
from .registry import Term
from .terms import Coded, Combined, Labels, Matrix, Moved, Value, of_nodes

_NEIGHBOUR = re.compile(r"neighbou?r(-?\d)(-?\d)")
_SMALL = np.float32(1e-3)
_LEAST = 0.2  # a trace of soft link mass is no evidence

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


def _crossing(inside: np.ndarray, source: np.ndarray, target: np.ndarray) -> np.ndarray:
    crossing = source + target - inside - inside
    return crossing / (1 + crossing)


# From the link mass with both ends under a node pair, under its source, and under its target.
_SHARES: dict[str, Callable[..., np.ndarray]] = {
    "union": lambda inside, source, target: over(inside, source + target - inside, _LEAST),
    "srcshare": lambda inside, source, _: over(inside, source, _LEAST),
    "trgshare": lambda inside, _, target: over(inside, target, _LEAST),
    "crossing": _crossing,
}


def share(kind: str, inner: Value, name: str) -> Value:
    """How consistent each node pair is with a matrix of word links."""

    def inside(grid: Grid, links: Value) -> np.ndarray:
        return grid.pool(links.words(grid), grid.words.layout, kernels.SUBTREE_SUM)

    def under(grid: Grid, side: int, links: Value) -> np.ndarray:
        return grid.sides[side].summed(grid.words.layout.sums(links.words(grid), side))

    mass = f" mass of {inner.name}"
    parts = [Matrix(mass, inside, [inner]), *of_nodes(mass, under, inner)]
    if kind != "union":
        return Combined(name, _SHARES[kind], parts)
    # This one is so often moved and pooled that the whole matrix is the cheaper.
    return Matrix(name, lambda grid, *own: _SHARES[kind](*(v.matrix(grid) for v in own)), parts)


def _conflict(mode: int, inner: Value, name: str) -> Value:
    """The mass of phrase links with one end in reach of the node pair and the other outside."""

    def under(grid: Grid, side: int, links: Value) -> np.ndarray:
        return grid.sides[side].summed(grid.nodes.sums(links.matrix(grid), side), mode)

    links = Matrix(
        f" phrases of {inner.name}", lambda g, v: v.matrix(g) * (g.types == PHRASE), [inner]
    )
    both = Matrix(f" mass of {name}", lambda g, v: g.pool(v.matrix(g), g.nodes, mode), [links])
    return Combined(name, _crossing, [both, *of_nodes(both.name, under, links)])


def _covered(side: int, grid: Grid, inner: Value) -> np.ndarray:
    """The mean, over one node's words, of their best value with a word of the other node."""
    own, other = grid.sides[side], grid.sides[1 - side]
    best = other.pool(inner.words(grid), grid.words.layout, kernels.SUBTREE_MAX)
    return own.pool(*best, kernels.SUBTREE_SUM)[0] / grid.nodes.spread(own.size, side)


def _children(side: int, grid: Grid, inner: Value) -> np.ndarray:
    return grid.sides[side].pool(inner.matrix(grid), grid.nodes, kernels.CHILDREN_MAX)[0]


def _rivals(side: int, grid: Grid, inner: Value) -> np.ndarray:
    """A node's rivals are its other partners, which lie on the opposite side."""
    return grid.sides[1 - side].rivals(inner.matrix(grid), grid.nodes)


_OF_MATRIX: dict[str, Callable[[Grid, Value], np.ndarray]] = {
    "sister": lambda grid, v: grid.pool(v.matrix(grid), grid.nodes, kernels.SISTERS_MAX),
    "children": lambda grid, v: grid.pool(v.matrix(grid), grid.nodes, kernels.CHILDREN_MAX),
    "srcchildren": partial(_children, 0),
    "trgchildren": partial(_children, 1),
    "srcrival": partial(_rivals, 0),
    "trgrival": partial(_rivals, 1),
    "srccovered": partial(_covered, 0),
    "trgcovered": partial(_covered, 1),
}
_CONFLICTS = {"below": kernels.SUBTREE_SUM, "above": kernels.ANCESTOR_SUM}
_OF_CELL: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "log": lambda values: np.log(np.abs(values) + _SMALL),
    "logit": lambda values: np.log((np.abs(values) + _SMALL) / (np.abs(1 - values) + _SMALL)),
    "sqrt": lambda values: np.sqrt(np.abs(values)),
    "not": lambda values: 1 - values,
}
_LEADS = ("srclead", "trglead")
_BESTS = ("srcbest", "trgbest")
PREFIXES = (*MOVES, *_OF_MATRIX, *_CONFLICTS, *_OF_CELL, *_SHARES, *_LEADS, *_BESTS)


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
        return share(prefix, inner, name)
    if prefix in _CONFLICTS:
        return _conflict(_CONFLICTS[prefix], inner, name)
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


def _moved_labels(inner: Labels, moves: tuple[Move, Move], side: GridSide, which: int) -> Coded:
    """A relative that is missing has the empty label."""
    coded = inner.of(side, which)
    if not moves[which]:
        return coded
    names, relatives = list(dict.fromkeys([*coded.names, ""])), side.relatives(moves[which])
    empty = np.int32(names.index(""))
    return Coded(
        names, [np.where(relatives < 0, empty, follow(own, relatives)) for own in coded.layers]
    )


def _family_labels(inner: Labels, sisters: bool, side: GridSide, which: int) -> Coded:
    names, layers = inner.of(side, which)
    rows, bags = np.array(layers).T.tolist(), []
    for tree, start in zip(side.trees, side.starts.tolist()):
        families = [*tree.children, tree.roots]
        for node in range(len(tree)):
            family = families[tree.parents[node] if sisters else node]
            codes = {code for member in family if member != node for code in rows[start + member]}
            bags.append(sorted(codes - {-1}, key=names.__getitem__))
    found = [np.array(layer, np.int32) for layer in zip_longest(*bags, fillvalue=-1)]
    return Coded(names, found or [np.full(len(bags), -1, np.int32)])
