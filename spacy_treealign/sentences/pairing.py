"""Two passes over a text: by length and spelling, then with the word pairs that those found."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from .clues import Clues, Group, Profile, describe, with_word_pairs
from .corridor import corridor, find_anchors
from .lattice import best_groups

RATIO_SPREAD = 0.15  # of the log of the length ratio, over language pairs
ENOUGH = 20  # groups to learn word pairs from


def pair_sentences(source: Sequence[Sequence[str]], target: Sequence[Sequence[str]]) -> list[Group]:
    """The groups of sentences that translate each other, in order.

    Args:
        source: The words of each sentence of the text.
        target: The same for its translation.

    Returns:
        For each group, the positions of its source sentences and of its target sentences. A
        sentence that is untranslated or has no text is in no group.
    """
    left, right = (
        {place: sentence for place, sentence in enumerate(map(describe, side)) if sentence.length}
        for side in (source, target)
    )
    if not left or not right:
        return []
    sources, targets = list(left), list(right)
    return [
        ([sources[i] for i in one], [targets[j] for j in other])
        for one, other in _pair(list(left.values()), list(right.values()))
    ]


def _pair(source: list[Profile], target: list[Profile]) -> list[Group]:
    sizes = len(source), len(target)
    if sizes == (1, 1):
        return [([0], [0])]
    clues = Clues([s.clues for s in source], [s.clues for s in target])
    bounds = corridor(find_anchors(clues), *sizes)
    # Untranslated text spoils the ratio of the totals, and split sentences that of the means.
    totals, tries = _ratio(source, target), []
    for ratio in {1.0, totals, totals * sizes[0] / sizes[1]}:
        score, groups = best_groups(source, target, clues, bounds, ratio)
        tries.append((score - _oddness(ratio), groups))
    groups = max(tries)[1]
    if len(groups) < ENOUGH:
        return groups
    ratio = _ratio(
        (source[i] for one, _ in groups for i in one),
        (target[j] for _, other in groups for j in other),
    )
    bounds = corridor([(one[0], other[0]) for one, other in groups], *sizes)
    return best_groups(source, target, with_word_pairs(source, target, groups), bounds, ratio)[1]


def _ratio(source: Iterable[Profile], target: Iterable[Profile]) -> float:
    return sum(s.length for s in target) / sum(s.length for s in source)


def _oddness(ratio: float) -> float:
    """The cost of a length ratio, by Student's t with four degrees of freedom."""
    return 2.5 * math.log1p((math.log(ratio) / RATIO_SPREAD) ** 2 / 4)
