"""Checking that parents make a forest, and sorting its nodes as a `Tree` has them."""

import numpy as np

from ..arrays.compiling import compiled

FAULTS = (
    "a node's parent is not in the tree",
    "the edges form a cycle through node {!r}",
    "the word {!r} has children",
    "phrase {!r} has no words: it is empty or part of a cycle",
)


@compiled()
def bottom_up(parents: np.ndarray, words: int) -> tuple[np.ndarray, np.ndarray, int, int]:
    """The nodes in `Tree` order, their parents there, any of `FAULTS` (or else -1) and its node."""
    count = len(parents)
    order, above = np.empty(count, np.int32), np.empty(count, np.int32)
    last, place = np.empty(count, np.int32), np.empty(count + 1, np.int32)
    for node in range(count):
        order[node], last[node], place[node] = node, -1, node
        if not -1 <= parents[node] < count:
            return order, above, 0, node
    for word in range(words - 1, -1, -1):  # from the right, a phrase is met first at its last word
        node = parents[word]
        while node >= 0 and last[node] < 0:
            last[node], node = word, parents[node]
        if node >= 0 and last[node] == word:
            return order, above, 1, node
    for node in range(count):
        if (last[node] >= 0) == (node < words):
            return order, above, 2 if node < words else 3, node
    at, place[count] = words, -1
    for word in range(words):
        node = parents[word]
        while node >= 0 and last[node] == word:
            order[at], place[node] = node, at
            at, node = at + 1, parents[node]
    for at in range(count):
        above[at] = place[parents[order[at]]]
    return order, above, -1, -1
