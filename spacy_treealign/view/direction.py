"""The order in which a picture shows the words of right-to-left scripts, such as Arabic."""

import re
import unicodedata
from functools import lru_cache

from ..trees.tree import Tree

_RIGHT_TO_LEFT_MARK = "\u200f"
# Over the kinds of `_kind`: left-to-right words, with the numbers and marks between them.
_LEFT_TO_RIGHT_RUN = re.compile(r"L(?:[.LN]*[LN])?")


@lru_cache(maxsize=1 << 14)
def _kind(word: str) -> str:
    """R or L by the first letter's direction. Else N for a number, ( for a bracket, or a dot."""
    for direction in map(unicodedata.bidirectional, word):
        if direction in ("L", "R", "AL"):
            return "L" if direction == "L" else "R"
    if any(map(str.isdigit, word)):
        return "N"
    return "(" if any(map(unicodedata.mirrored, word)) else "."


def right_to_left(tree: Tree) -> bool:
    """Whether most words are in a script such as Arabic or Hebrew."""
    kinds = [*map(_kind, tree.spoken)]
    return kinds.count("R") > kinds.count("L")


def from_the_right(words: list[str]) -> list[int]:
    """The words' positions from left to right, in a right-to-left line. "New York" stays so."""
    order = list(range(len(words)))
    for run in _LEFT_TO_RIGHT_RUN.finditer("".join(map(_kind, words))):
        order[run.start() : run.end()] = order[run.start() : run.end()][::-1]
    return order[::-1]


def mirrored(words: list[str]) -> list[str]:
    """The words, with brackets that face the way they do in a right-to-left line."""
    return [_RIGHT_TO_LEFT_MARK * (_kind(word) == "(") + word for word in words]
