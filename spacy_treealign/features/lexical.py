"""Inside and outside translation probabilities, after Zhechev and Way (2008)."""

from functools import partial
from itertools import product

import numpy as np

from . import kernels
from .grid import Grid, GridSide
from .registry import add
from .terms import Combined, Matrix, OfNode, Value

FLOOR = np.float32(1e-4)  # for a word with no translation in reach, which would zero a product

_VARIANTS = {"1": "sum", "2": "mean", "3": "sum", "4": "mean"}


def _size(side: GridSide, outside: bool) -> np.ndarray:
    return (side.words - side.size if outside else side.size).astype(np.float32)


def _sums(how: str, outside: bool, null: bool, side: int, grid: Grid) -> np.ndarray:
    """The sum of a term for each word of one side's node: a logarithm, except for `avgmax`."""
    own, given, translations = grid.sides[side], grid.sides[1 - side], grid.words.translations[side]
    table, layout = translations.given_word, grid.words.layout
    summing = kernels.OUTSIDE_SUM if outside else kernels.SUBTREE_SUM
    if how == "union":
        terms, layout = given.pool(np.log(np.maximum(1 - table, FLOOR)), layout, summing)
    elif how in ("max", "avgmax"):
        terms, layout = given.pool(
            table, layout, kernels.OUTSIDE_MAX if outside else kernels.SUBTREE_MAX
        )
    else:
        terms, layout = given.pool(table, layout, summing)
        terms += layout.spread(translations.given_null, side) if null else 0
        if how == "mean":
            terms /= layout.spread(np.maximum(_size(given, outside) + null, 1), 1 - side)
    if how not in ("union", "avgmax"):
        terms = np.log(np.maximum(terms, FLOOR))
    return own.pool(terms, layout, summing)[0]


def _per_word(outside: bool, grid: Grid, side: int) -> np.ndarray:
    return 1 / np.maximum(_size(grid.sides[side], outside), 1)


def _score(how: str, *sums: np.ndarray) -> np.ndarray:
    """The product of the scores that these sums stand for."""
    if how in ("union", "avgmax"):
        return np.multiply.reduce([-np.expm1(own) if how == "union" else own for own in sums])
    # The bounds keep float32 from underflow, and sums above 1 from overflow.
    return np.exp(sum(sums[1:], sums[0]).clip(-80, 20))


def _register(stem: str, number: str, how: str, outside: bool) -> dict[str, list[Value]]:
    """`<stem>ST<number>`, its TS twin and their product; and the three per word, under `geo`."""
    sums: dict[str, list[Value]] = {"": [], "geo": []}
    for side, way in enumerate(("ST", "TS")):
        name, function = (
            f"{stem}{way}{number}",
            partial(_sums, how, outside, number in ("1", "2"), side),
        )
        whole = Matrix(f" sums of {name}", function, needs=["lexicon"])
        share = OfNode(f" per word {way} {outside}", partial(_per_word, outside), side)
        mean = Combined(f" means of {name}", np.multiply, [whole, share])
        for geo, own in (("", mean if how == "avgmax" else whole), ("geo", mean)):
            sums[geo].append(own)
            add(Combined(f"{geo}{name}", partial(_score, how), [own]))
    add(*(Combined(f"{geo}{stem}{number}", partial(_score, how), own) for geo, own in sums.items()))
    return sums


def _register_all() -> None:
    places = {"inside": False, "outside": True}
    for place, (number, how) in product(places, _VARIANTS.items()):
        _register(place, number, how, places[place])
    for how in ("max", "avgmax", "union"):
        inside, outside = (_register(f"{how}{place}", "", how, places[place]) for place in places)
        for geo in inside if how == "max" else ():
            add(Combined(f"{geo}gamma", partial(_score, how), inside[geo] + outside[geo]))


_register_all()
