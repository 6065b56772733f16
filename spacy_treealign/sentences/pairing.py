"""Passes over a text: by length and spelling, by the word pairs so found, and by an encoder."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from .clues import Clues, Group, Profile, describe, with_word_pairs
from .corridor import corridor, find_anchors
from .lattice import LARGEST, best_groups
from .meaning import Vectors, meaning_scores

if TYPE_CHECKING:
    from ..evidence.encoder import Transformer

Pairer = Callable[[Sequence[Sequence[str]], Sequence[Sequence[str]]], list[Group]]

RATIO_SPREAD = 0.15  # of the log of the length ratio, over language pairs
LEAST_UNCUT = 0.6  # of the other side's length
ENOUGH = 20  # groups to learn word pairs from


def pair_sentences(
    source: Sequence[Sequence[str]],
    target: Sequence[Sequence[str]],
    *,
    vectors: Vectors | None = None,
) -> list[Group]:
    """The groups of sentences that translate each other, in order.

    Args:
        source: The words of each sentence of the text.
        target: The same for its translation.
        vectors: An encoder's word vectors, for a last and better pass. `pairer` supplies them.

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
    profiles = list(left.values()), list(right.values())
    if len(sources) == len(targets) == 1 or _is_uncut(*profiles) or _is_uncut(*profiles[::-1]):
        return [(sources, targets)]
    groups, clues, ratio = _by_form(*profiles)
    if vectors:
        bounds = _around(groups, *profiles)
        words = [source[i] for i in sources], [target[j] for j in targets]
        _, groups = best_groups(
            *profiles, clues, bounds, ratio, meaning_scores(*words, bounds, vectors)
        )
    return [([sources[i] for i in one], [targets[j] for j in other]) for one, other in groups]


def pairer(settings: Any, device: str = "cpu") -> Pairer:
    """`pair_sentences` with the encoder of these `Settings`, if they have one."""
    from ..evidence.similarity import encoder_of

    if not settings.encoder:
        return pair_sentences
    return partial(pair_sentences, vectors=partial(_word_vectors, encoder_of(settings, device)))


def _is_uncut(one: list[Profile], other: list[Profile]) -> bool:
    """Whether one side is a whole paragraph in one piece, of more sentences than a group holds.

    Thai has no full stops, and a short text without a parser is not cut at them.
    """
    return len(one) == 1 and len(other) > LARGEST and _ratio(other, one) > LEAST_UNCUT


def _word_vectors(encoder: Transformer, sentences: list[list[str]]) -> list[np.ndarray]:
    return [pieces.word_vectors() for pieces in encoder.pieces(sentences)]


def _by_form(source: list[Profile], target: list[Profile]) -> tuple[list[Group], Clues, float]:
    """The groups that need no encoder, with the clues and the length ratio that gave them."""
    sizes = len(source), len(target)
    clues = Clues([s.clues for s in source], [s.clues for s in target])
    bounds = corridor(find_anchors(clues), *sizes)
    # Untranslated text spoils the ratio of the totals, and split sentences that of the means.
    totals, tries = _ratio(source, target), []
    for ratio in {1.0, totals, totals * sizes[0] / sizes[1]}:
        score, groups = best_groups(source, target, clues, bounds, ratio)
        tries.append((score - _oddness(ratio), groups, ratio))
    _, groups, ratio = max(tries)
    if len(groups) < ENOUGH:
        return groups, clues, ratio
    ratio = _ratio(
        (source[i] for one, _ in groups for i in one),
        (target[j] for _, other in groups for j in other),
    )
    clues, bounds = with_word_pairs(source, target, groups), _around(groups, source, target)
    return best_groups(source, target, clues, bounds, ratio)[1], clues, ratio


def _around(groups: list[Group], source: list[Profile], target: list[Profile]) -> np.ndarray:
    return corridor([(one[0], other[0]) for one, other in groups], len(source), len(target))


def _ratio(source: Iterable[Profile], target: Iterable[Profile]) -> float:
    return sum(s.length for s in target) / sum(s.length for s in source)


def _oddness(ratio: float) -> float:
    """The cost of a length ratio, by Student's t with four degrees of freedom."""
    return 2.5 * math.log1p((math.log(ratio) / RATIO_SPREAD) ** 2 / 4)
