"""Features of the nodes' text."""

import re
import unicodedata
from collections.abc import Callable

import numpy as np

from ..evidence.spelling import common_subsequences, lengths
from ..table import number
from . import kernels
from .grid import Grid, Side
from .registry import add, built_in
from .structure import add_for_nodes, ratio
from .terms import ABSENT, Labels, Layers, Matrix

_NUMBER = re.compile(r"[-+]?\d+([.,' ]\d+)*")


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("P")


def _is_punctuation(text: str) -> bool:
    return bool(text) and all(_is_mark(character) for character in text if character != " ")


def _lengths(grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    return lengths(grid.source.tree.texts), lengths(grid.target.tree.texts)


@built_in("identical")
def identical(grid: Grid) -> np.ndarray:
    ids: dict[str, int] = {}
    return number(grid.source.tree.texts, ids)[:, None] == number(grid.target.tree.texts, ids)


@built_in("lcsr")
def subsequence_ratio(grid: Grid) -> np.ndarray:
    source, target = _lengths(grid)
    common = common_subsequences(grid.source.tree.texts, grid.target.tree.texts)
    return common / np.maximum(source[:, None], np.maximum(target, 1))


@built_in("lenratio")
def length_ratio(grid: Grid) -> np.ndarray:
    return ratio(*_lengths(grid))


@built_in("lendiff")
def length_difference(grid: Grid) -> np.ndarray:
    source, target = _lengths(grid)
    return np.abs(source[:, None] - target)


@built_in("letterratio")
def letter_ratio(grid: Grid) -> np.ndarray:
    """`lenratio` without spaces, traces or the cost of building each node's text."""
    return ratio(
        *(
            kernels.pool(letters[:, None].copy(), side.parents, kernels.SUBTREE_SUM)[0, :-1]
            for letters, side in zip(grid.words.lengths, (grid.source, grid.target))
        )
    )


def _add_both(name: str, test: Callable[[str], object]) -> None:
    def both(grid: Grid) -> np.ndarray:
        sides = grid.source.tree.texts, grid.target.tree.texts
        source, target = ([bool(test(text)) for text in texts] for texts in sides)
        return np.outer(source, target)

    add(Matrix(name, both))


_add_both("isnumber", _NUMBER.fullmatch)
_add_both("hasdigit", lambda text: any(map(str.isdigit, text)))
_add_both("ispunct", _is_punctuation)
_add_both("haspunct", lambda text: any(map(_is_mark, text)))

add_for_nodes("punct", lambda grid, side: grid.words.punctuation[side])
add_for_nodes("trace", lambda grid, side: grid.words.lengths[side] == 0)
add_for_nodes("short", lambda grid, side: 3 / (grid.words.lengths[side] + 2))
add_for_nodes(
    "capital",
    lambda grid, side: np.array(
        [w[:1].isupper() for w in (grid.source, grid.target)[side].tree.words]
    ),
)


def of_text(name: str, function: Callable[[str], str]) -> Labels:
    return Labels(name, lambda side, _: [list(map(function, side.tree.texts))])


def affix(kind: str, length: int) -> Labels:
    """`prefix=n` or `suffix=n`."""
    part = slice(length) if kind == "prefix" else slice(-length, None)
    return of_text(f"{kind}={length}", lambda text: text[part])


def _tokens(side: Side, _: int) -> Layers:
    return [[*map(str.lower, side.tree.words), *[ABSENT] * (len(side.tree) - side.words)]]


add(of_text("word", str))
add(of_text("punct", lambda text: text if _is_punctuation(text) else ABSENT))
add(Labels("token", _tokens))
