"""How well the words of a group of sentences are explained by the other side's, by an encoder.

This is IBM Model 1 with exp(cosine / TEMPERATURE) for the translation table. A word scores the
log odds of its coming from the group, against its coming from any sentence nearby. So a word that
has a match everywhere counts for nothing, and a sentence that explains no word weakens its group.
"""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import batched, chain, islice

import numpy as np

from .lattice import LARGEST

# For each sentence, given as its words, their (words, width) vectors of unit length.
Vectors = Callable[[Sequence[list[str]]], list[np.ndarray]]

TEMPERATURE = 0.02
TRANSLATED = 0.85  # the chance that a word has a counterpart
DILUTION = 0.65  # Model 1 divides by the group's length. This power of it joins sentences better.
USUAL_LENGTH = 20  # words, at which that makes no difference
PAIRED = 0.5  # added for each word in a group, since free translation explains few words
WEIGHT = 0.8  # below 1, since words are not independent
USUAL_WORDS = 100  # what a belief about a word's matches is worth, where few sentences are near
MOST_WORDS = 200  # of a sentence, that are read
_BATCH = 128  # sentences whose vectors are made at once


def meaning_scores(
    source: Sequence[Sequence[str]],
    target: Sequence[Sequence[str]],
    bounds: np.ndarray,
    vectors: Vectors,
) -> np.ndarray:
    """(cells of the corridor, source size - 1, target size - 1): the groups that end in each."""
    sides = [[list(words[:MOST_WORDS]) for words in side] for side in (source, target)]
    rows = np.arange(len(source))
    low = np.maximum(bounds[0, rows + 1] - LARGEST, 0)
    high = bounds[1].take(rows + LARGEST, mode="clip")
    columns = np.arange(len(target))
    firsts = low, np.searchsorted(high, columns, "right")
    lengths = [np.array([*map(len, side)]) for side in sides]
    forward, backward = (
        _explained(matches, first, other)
        for matches, first, other in zip(_matches(sides, low, high, vectors), firsts, lengths[::-1])
    )
    widths = bounds[1] - bounds[0] + 1
    i = np.arange(len(widths)).repeat(widths)
    j = np.arange(len(i)) - (widths.cumsum() - widths - bounds[0])[i]
    scores = np.zeros((len(i), LARGEST, LARGEST), np.float32)
    for back in range(LARGEST):
        scores[:, back:, :] += forward(i - 1 - back, j)[:, None, :]
        scores[:, :, back:] += backward(j - 1 - back, i)[:, :, None]
    return WEIGHT * scores


def _matches(
    sides: list[list[list[str]]], low: np.ndarray, high: np.ndarray, vectors: Vectors
) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """For each side and sentence, (its words, near sentences): the sums of the table's values.

    Source sentence i is near the target's from `low[i]` up to `high[i]`. Few vectors are held.
    """
    sources, targets = (chain.from_iterable(map(vectors, batched(own, _BATCH))) for own in sides)
    near: deque[np.ndarray] = deque()
    forward, made = [], 0
    backward: list[list[np.ndarray]] = [[] for _ in sides[1]]
    for own, first, end in zip(sources, low.tolist(), high.tolist()):
        near.extend(islice(targets, end - made))
        made = end
        while len(near) > end - first:
            near.popleft()
        if not near:
            forward.append(np.zeros((len(own), 0), np.float32))
            continue
        table = np.exp((own @ np.concatenate(near).T - 1) / TEMPERATURE)
        starts = np.cumsum([0, *map(len, near)])[:-1]
        forward.append(np.add.reduceat(table, starts, axis=1))
        for sums, column in zip(backward[first:end], np.split(table.sum(0), starts[1:])):
            sums.append(column)
    return forward, [
        np.array(sums).reshape(len(sums), len(w)).T for sums, w in zip(backward, sides[1])
    ]


def _explained(
    matches: list[np.ndarray], firsts: np.ndarray, lengths: np.ndarray
) -> Callable[[np.ndarray, np.ndarray], np.ndarray]:
    """A look-up of how well a sentence is explained by each size of run that ends at a place.

    Args:
        matches: One side's, from `_matches`.
        firsts: For each of its sentences, the first that is near.
        lengths: The other side's sentences' numbers of words.
    """
    near = [lengths[first : first + own.shape[1]] for own, first in zip(matches, firsts.tolist())]
    # In a short paragraph this is high, which keeps out a sentence that matches nothing well.
    typical = np.median(np.concatenate([(own / size).ravel() for own, size in zip(matches, near)]))
    tables = []
    for own, words in zip(matches, near):
        sums = np.pad(own, ((0, 0), (1, 0))).cumsum(1, dtype=float)
        words = np.append(0, words.cumsum())
        chance = (sums[:, -1] + USUAL_WORDS * typical) / (words[-1] + USUAL_WORDS)
        ends = np.arange(len(words))[:, None]
        starts = np.maximum(ends - np.arange(1, LARGEST + 1), 0)
        size = np.maximum(words[ends] - words[starts], 1) / USUAL_LENGTH
        means = (sums[:, ends] - sums[:, starts]) / (USUAL_LENGTH * size**DILUTION)
        odds = TRANSLATED * means / chance[:, None, None] + 1 - TRANSLATED
        tables.append((np.log(odds) + PAIRED).sum(0, dtype=np.float32))
    sizes = np.array([*map(len, tables)])
    flat, offsets = np.concatenate(tables), sizes.cumsum() - sizes

    def look_up(sentences: np.ndarray, ends: np.ndarray) -> np.ndarray:
        own = np.maximum(sentences, 0)  # a group that starts before the text is never chosen
        return flat[offsets[own] + np.clip(ends - firsts[own], 0, sizes[own] - 1)]

    return look_up
