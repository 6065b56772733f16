"""Pair the sentences of a text and its translation."""

from __future__ import annotations

from collections.abc import Sequence

Text = Sequence[Sequence[str]]
Group = tuple[list[int], list[int]]

_COSTS = {(1, 1): 0.0, (1, 2): 2.5, (2, 1): 2.5, (1, 0): 5.0, (0, 1): 5.0}


def pair_sentences(source: Text, target: Text) -> list[Group]:
    """The groups of sentences that translate each other, in order."""
    left, right = ([sum(map(len, words)) for words in side] for side in (source, target))
    if not sum(left) or not sum(right):
        return []
    ratio, slope = sum(left) / sum(right), len(right) / len(left)
    best = {(0, 0): (0.0, 0, 0)}
    for i in range(len(left) + 1):
        reach = 30 + int(slope)
        for j in range(max(int(i * slope) - reach, 0), min(int(i * slope) + reach, len(right)) + 1):
            for (a, b), cost in _COSTS.items():
                if (i - a, j - b) in best:
                    x, y = sum(left[i - a : i]), ratio * sum(right[j - b : j])
                    cost += best[i - a, j - b][0] + a * b * (x - y) ** 2 / (7 * (x + y) + 1)
                    best[i, j] = min(best.get((i, j), (cost, a, b)), (cost, a, b))
    groups, i, j = [], len(left), len(right)
    while i or j:
        _, a, b = best[i, j]
        if a and b:
            groups.append((list(range(i - a, i)), list(range(j - b, j))))
        i, j = i - a, j - b
    return groups[::-1]
