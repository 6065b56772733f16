"""Inside and outside translation probabilities, after Zhechev and Way (2008)."""

from functools import partial
from itertools import product

import numpy as np

from . import kernels
from .grid import Grid, Side
from .registry import add
from .terms import Combined, Matrix, Value

FLOOR = np.float32(1e-4)  # for a word with no translation in reach, which would zero a product

_VARIANTS = {"1": "sum", "2": "mean", "3": "sum", "4": "mean"}


def _summed(values: np.ndarray, side: Side, outside: bool) -> np.ndarray:
    """(k, nodes) from (words, k): the sum over the words inside, or outside, each node."""
    sums = kernels.pool(values, side.parents, kernels.SUBTREE_SUM)
    return sums[:, -1:] - sums[:, :-1] if outside else np.ascontiguousarray(sums[:, :-1])


def _scores(how: str, outside: bool, null: bool, reverse: bool, grid: Grid) -> np.ndarray:
    """(2, S, T): the score of α(s|t), or of α(t|s) if `reverse`, and its root per word."""
    own, given = (grid.target, grid.source) if reverse else (grid.source, grid.target)
    table = grid.words.probabilities[1] if reverse else grid.words.probabilities[0].T
    words = np.ascontiguousarray(table[:-1, :-1])  # (given words, own words)
    own_size, given_size = (
        (side.words - side.size if outside else side.size).astype(np.float32)
        for side in (own, given)
    )
    per_word = 1 / np.maximum(own_size, 1)
    if how == "union":
        misses = _summed(np.log(np.maximum(1 - words, FLOOR)), given, outside)
        logs = _summed(misses, own, outside)
        scores = -np.expm1(np.array([logs, logs * per_word]))
    else:
        if how in ("max", "avgmax"):
            mode = kernels.OUTSIDE_MAX if outside else kernels.SUBTREE_MAX
            terms = kernels.pool(words, given.parents, mode)
        else:
            terms = _summed(words, given, outside) + null * table[-1, :-1, None]
            terms /= np.maximum(given_size + null, 1) if how == "mean" else 1
        if how == "avgmax":
            scores = np.array([_summed(terms, own, outside) * per_word] * 2)
        else:
            logs = _summed(np.log(np.maximum(terms, FLOOR)), own, outside)
            # The bounds keep float32 from underflow, and sums above 1 from overflow.
            scores = np.exp(np.array([logs, logs * per_word]).clip(-40, 20))
    return scores if reverse else scores.transpose(0, 2, 1)


def _plane(plane: int, grid: Grid, scores: Value) -> np.ndarray:
    return scores.matrix(grid)[plane]


def _register(stem: str, number: str, how: str, outside: bool) -> list[Value]:
    """`<stem>ST<number>`, its TS twin and their product; and the three per word, under `geo`."""
    null, products = number in ("1", "2"), []
    directions = {
        name: Matrix(
            f"{stem}{name}{number} scores",
            partial(_scores, how, outside, null, reverse),
            needs=["lexicon"],
        )
        for name, reverse in (("ST", False), ("TS", True))
    }
    for plane, geo in enumerate(("", "geo")):
        parts = [
            Matrix(f"{geo}{stem}{name}{number}", partial(_plane, plane), [scores])
            for name, scores in directions.items()
        ]
        products.append(Combined(f"{geo}{stem}{number}", np.multiply, parts))
        for term in (*parts, products[-1]):
            add(term)
    return [*products]


def _register_all() -> None:
    places = {"inside": False, "outside": True}
    for place, (number, how) in product(places, _VARIANTS.items()):
        _register(place, number, how, places[place])
    for how in ("max", "avgmax", "union"):
        inside, outside = (_register(f"{how}{place}", "", how, places[place]) for place in places)
        if how == "max":
            add(Combined("gamma", np.multiply, [inside[0], outside[0]]))
            add(Combined("geogamma", np.multiply, [inside[1], outside[1]]))


_register_all()
