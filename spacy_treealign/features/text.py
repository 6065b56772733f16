"""Features of the nodes' text."""

import re
import unicodedata
from collections.abc import Callable

import numpy as np

from ..arrays.pair_table import number
from ..arrays.ragged import follow, over
from ..arrays.strings import Strings
from ..evidence.spelling import common_subsequences
from .grid import Grid, GridSide
from .registry import add
from .structure import measured, ratio
from .terms import Coded, Combined, Labels, Matrix, Value, of_nodes

_NUMBER = re.compile(r"[-+]?\d+([.,' ]\d+)*")


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("P")


def _is_punctuation(text: str) -> bool:
    return bool(text) and all(_is_mark(character) for character in text if character != " ")


def _texts(side: GridSide) -> list[str]:
    return [text for tree in side.trees for text in tree.texts]


def _identical(grid: Grid) -> np.ndarray:
    ids: dict[str, int] = {}
    source, target = (number(_texts(side), ids) for side in grid.sides)
    return grid.nodes.by_row(source) == follow(target, grid.nodes.column_of)


def _common(grid: Grid) -> np.ndarray:
    source, target = (Strings.of(_texts(side)) for side in grid.sides)
    return common_subsequences(source, target, grid.nodes)


def _over_longer(common: np.ndarray, source: np.ndarray, target: np.ndarray) -> np.ndarray:
    return over(common, np.maximum(source, target), 1.0)


def _letters(grid: Grid, side: int) -> np.ndarray:
    """A length without spaces, traces or the cost of building each node's text."""
    return grid.sides[side].summed(grid.words.lengths[side])


def _tokens(side: GridSide, _: int) -> Coded:
    """A word in lower case. A phrase has none."""
    names, codes = Strings.of(map(str.lower, side.forms.names))
    return Coded(names, [follow(follow(codes, side.forms.codes), side.word)])


def _both(name: str, test: Callable[[str], object]) -> Value:
    each = measured(f" {name}", lambda side: np.array([bool(test(text)) for text in _texts(side)]))
    return Combined(name, np.multiply, each)


def of_text(name: str, function: Callable[[str], str | None]) -> Labels:
    return Labels.of_trees(name, lambda tree: map(function, tree.texts))


def affix(kind: str, length: int) -> Labels:
    """`prefix=n` or `suffix=n`."""
    part = slice(length) if kind == "prefix" else slice(-length, None)
    return of_text(f"{kind}={length}", lambda text: text[part])


_LENGTHS = measured(" length", lambda side: np.array([*map(len, _texts(side))]))

add(
    Matrix("identical", _identical),
    Combined("lcsr", _over_longer, [Matrix(" common", _common), *_LENGTHS]),
    Combined("lenratio", ratio, _LENGTHS),
    Combined("lendiff", lambda source, target: np.abs(source - target), _LENGTHS),
    Combined("letterratio", ratio, of_nodes(" letters", _letters)),
    _both("isnumber", _NUMBER.fullmatch),
    _both("hasdigit", lambda text: any(map(str.isdigit, text))),
    _both("ispunct", _is_punctuation),
    _both("haspunct", lambda text: any(map(_is_mark, text))),
    *of_nodes("punct", lambda grid, side: grid.words.punctuation[side]),
    *of_nodes("trace", lambda grid, side: grid.words.lengths[side] == 0),
    *of_nodes("short", lambda grid, side: 3 / (grid.words.lengths[side] + 2)),
    *measured("capital", lambda side: side.forms.measured(lambda word: word[:1].isupper())),
    of_text("word", str),
    of_text("punct", lambda text: text if _is_punctuation(text) else None),
    Labels("token", _tokens),
)
