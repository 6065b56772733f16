"""Phrases for an unparsed sentence, carried over from its translation by the word links.

Each phrase scores every unbroken stretch of the sentence, as a sum of three terms: for the words
in the stretch, for its start and for its end. A softmax makes those probabilities, and the
likeliest stretches that do not cross become the sentence's phrases.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..tree import Tree

# What each clue is worth, in log odds, fitted to the phrase links of SQUOIA and TBLign. "Own" links
# go to the phrase and "foreign" ones elsewhere, and a "loose" word has none. No clue knows a word
# order. "After mark" includes the start of the sentence, and "before mark" its end.
WITHIN = {"own": 2.5, "foreign": -2.1, "loose": -0.6}
START = {"own": 1.9, "after mark": 1.7, "after foreign": 1.6}
END = {"own": 3.1, "before mark": 3.3, "before foreign": 2.0}
LENGTH = -1.9  # times the distance between the logs of the stretch's length and the expected one

REACH = 8  # words that a stretch may go beyond its outermost links
LEAST_PROBABILITY = 0.5
MOST_FOREIGN = 0.2  # links in a stretch, for each of its own
LEAST_LINKED = 0.3  # the share of a phrase's links that must lie in this sentence


class StretchClues(NamedTuple):
    """The values that `WITHIN`, `START` and `END` weigh, each (phrases, words)."""

    within: dict[str, np.ndarray]
    start: dict[str, np.ndarray]
    end: dict[str, np.ndarray]
    letters: np.ndarray  # (words,)
    expected: np.ndarray  # (phrases,) letters


def carried_phrases(
    parsed: Tree, words: list[str], scores: np.ndarray, offset: int = 0
) -> tuple[list[str], list[int]]:
    """The labels of a sentence's phrases, and the parents of its words and then of those.

    Args:
        parsed: The translation's tree.
        words: The unparsed sentence.
        scores: (the tree's words, the other side's words) the score of each word link, or 0.
        offset: Where the sentence starts in that side, which may have several.
    """
    count, labels = len(words), parsed.labels[len(parsed.words) :]
    own = scores[:, offset : offset + count]
    if not labels or not own.any() or not any(map(_letters, words)):
        return [], [-1] * count
    yields = np.zeros((len(labels), len(parsed.words)), bool)
    for row, leaves in zip(yields, parsed.leaves[len(parsed.words) :]):
        row[leaves] = True
    yields &= np.array([_letters(word) > 0 for word in parsed.spoken])
    mass = yields @ own.sum(1)
    is_here = mass > LEAST_LINKED * (yields @ scores.sum(1))
    clues = find_clues(parsed.spoken, yields, words, own)
    # A stretch's phrase is the highest that is carried to it. The sentence has the widest.
    chosen = {(0, count): len(labels) - 1 - int(mass[::-1].argmax())}
    whole = (np.flatnonzero(clues.letters)[[0, -1]] + [0, 1]).tolist()
    for probability, start, end, phrase in sorted(_stretches(clues, is_here), reverse=True):
        inside, foreign = (
            clues.within[name][phrase, start:end].sum() for name in ("own", "foreign")
        )
        if (
            probability < LEAST_PROBABILITY
            or foreign > MOST_FOREIGN * inside
            or [start, end] == whole
        ):
            continue
        if not any(a < start < b < end or start < a < end < b for a, b in chosen):
            chosen[start, end] = max(phrase, chosen.get((start, end), 0))
    parents, above, names = [-1] * count, list[int](), list[str]()
    for start, end in sorted(chosen, key=lambda stretch: stretch[0] - stretch[1]):
        above.append(parents[start])
        parents[start:end] = [count + len(names)] * (end - start)
        names.append(labels[chosen[start, end]])
    return names, parents + above


def _letters(word: str) -> int:
    return sum(map(str.isalnum, word))


def find_clues(
    parsed: list[str], yields: np.ndarray, words: list[str], scores: np.ndarray
) -> StretchClues:
    """What speaks for each word being in each phrase, or at its edge.

    Args:
        parsed: The words of the parsed side.
        yields: (phrases, those words) which are in each phrase, without punctuation.
        words: The unparsed sentence.
        scores: (parsed words, words) the links.
    """
    theirs, letters = (np.array([*map(_letters, side)]) for side in (parsed, words))
    mark = letters == 0
    scores = scores * (theirs > 0)[:, None] * ~mark
    total = np.maximum(scores.sum(0), 1)
    own = yields @ scores / total
    foreign = scores.sum(0) / total - own
    loose = ~scores.any(0) & ~mark
    marks, beside = np.pad(mark, 1, constant_values=True), np.pad(foreign, ((0, 0), (1, 1)))
    start = {"own": own, "after mark": marks[:-2], "after foreign": beside[:, :-2]}
    end = {"own": own, "before mark": marks[2:], "before foreign": beside[:, 2:]}
    within = {"own": own, "foreign": foreign, "loose": loose}
    return StretchClues(
        within, start, end, letters, yields @ theirs * letters.sum() / max(theirs.sum(), 1)
    )


def _stretches(clues: StretchClues, wanted: np.ndarray) -> Iterator[tuple[float, int, int, int]]:
    """For each wanted phrase, its likeliest stretch's probability, start and end, and itself."""
    own, letters = clues.within["own"], clues.letters
    within, start, end = (
        sum((weight * values[name] for name, weight in weights.items()), np.zeros(own.shape))
        for weights, values in ((WITHIN, clues.within), (START, clues.start), (END, clues.end))
    )
    sums, lengths = within.cumsum(1), letters.cumsum()
    start, end = start - sums + within, end + sums
    sizes = np.log(np.maximum(lengths - (lengths - letters)[:, None], 1))  # (start, end)
    barred = np.where(np.triu(np.outer(letters, letters)), 0, -np.inf)
    for phrase in np.flatnonzero(wanted & own.any(1)).tolist():
        linked = np.flatnonzero(own[phrase])
        near = slice(max(linked[0] - REACH, 0), linked[-1] + REACH + 1)
        logits = start[phrase, near, None] + end[phrase, near] + barred[near, near]
        logits += LENGTH * np.abs(sizes[near, near] - math.log(max(clues.expected[phrase], 1)))
        first, last = divmod(int(logits.argmax()), len(logits))
        probability = 1 / float(np.exp(logits - logits[first, last]).sum())
        yield probability, int(near.start + first), int(near.start + last + 1), phrase
