"""The part of the sentence grid that is searched. Its area is linear in the text's length."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import product

import numpy as np

from .clues import Clues

RARE = 3  # a clue in more sentences than this tells only if both sides have it equally often
SUPPORT = 3  # anchors needed on a short stretch of one diagonal
SLACK = 8  # how many anchors in a row may be wrong
REACH = 500  # the farthest that the search strays from the line through the anchors, on each side


def find_anchors(clues: Clues) -> list[tuple[int, int]]:
    """The longest rising chain of sentence pairs that share a telling clue."""
    places: list[tuple[list[int], list[int]]] = [([], []) for _ in clues.kept]
    for column, side in enumerate(clues.sides):
        for sentence, own in enumerate(side):
            for clue in own:
                places[clue][column].append(sentence)
    pairs: set[tuple[int, int]] = set()
    for left, right in places:
        if max(len(left), len(right)) <= RARE:
            pairs.update(product(left, right))
        elif len(left) == len(right):
            pairs.update(zip(left, right))
    stretches = Counter(
        (i // 16, diagonal) for i, diagonal in {(i, (j - i) // 4) for i, j in pairs}
    )
    supported = [(i, j) for i, j in pairs if stretches[i // 16, (j - i) // 4] >= SUPPORT]
    supported.sort(key=lambda pair: (pair[0], -pair[1]))
    ends: list[int] = []  # the least j in which a chain of each length can end
    depths = []
    for _, j in supported:
        depths.append(depth := bisect_left(ends, j))
        ends[depth : depth + 1] = [j]
    anchors: list[tuple[int, int]] = []
    for pair, depth in zip(reversed(supported), reversed(depths)):
        if depth == len(ends) - len(anchors) - 1:
            anchors.append(pair)
    return anchors[::-1]


def corridor(anchors: Sequence[tuple[int, int]], sources: int, targets: int) -> np.ndarray:
    """(2, sources + 1): after so many source sentences, the fewest and most target sentences."""
    i, j = np.array([(-1, 0), *anchors, (sources, targets)]).T
    rows = np.arange(sources + 1)
    after = np.searchsorted(i, rows)
    low = np.maximum(j.take(after - 1 - SLACK, mode="clip"), np.interp(rows - REACH, i, j) - REACH)
    high = np.minimum(j.take(after + SLACK, mode="clip"), np.interp(rows + REACH, i, j) + REACH)
    return np.array([low, high], np.int64)
