"""Precision against all gold links and recall against the good ones, pooled over a corpus."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from .errors import InputError
from .trees.alignment import GOOD, Alignment
from .trees.counterparts import OWN, with_gold_ids
from .trees.node_types import MIXED, PHRASE, WORD

# The node types that each row of a report covers.
PARTS = {"all": [WORD, MIXED, PHRASE], "phrases": [PHRASE], "words": [WORD], "mixed": [MIXED]}

_Links = dict[tuple[str, str], tuple[int, int]]


def tally(types: np.ndarray, gold: np.ndarray, good_types: np.ndarray) -> np.ndarray:
    """(types, 4): links proposed, those in the gold, those that are good, and all good ones.

    `types` and `gold` (0 none, 1 fuzzy, 2 good) describe the proposed links.
    """
    columns = types, types[gold > 0], types[gold > 1], good_types
    return np.array([np.bincount(column, minlength=3) for column in columns]).T


def measures(counts: np.ndarray) -> np.ndarray:
    """(3, ...) precision, recall and F, from (..., 4) counts."""
    proposed, possible, sure, good = np.moveaxis(counts, -1, 0)
    precision, recall = possible / np.maximum(proposed, 1), sure / np.maximum(good, 1)
    return np.array(
        [precision, recall, 2 * precision * recall / np.maximum(precision + recall, 1e-12)]
    )


@dataclass
class Scores:
    """The counts of each pair, (pairs, types, 4), from which all figures follow."""

    counts: np.ndarray

    def __add__(self, other: Scores) -> Scores:
        return Scores(np.concatenate([self.counts, other.counts]))

    @property
    def unanswered(self) -> int:
        """The number of pairs that have good gold links and no proposed one."""
        proposed, _, _, good = self.counts.sum(axis=1).T
        return int(((proposed == 0) & (good > 0)).sum())

    def prf(self, part: str = "all") -> tuple[float, float, float]:
        """Precision, recall and F, from 0 to 1."""
        precision, recall, f = measures(self.counts[:, PARTS[part]].sum(axis=(0, 1))).tolist()
        return precision, recall, f

    def f(self, part: str = "all") -> float:
        return self.prf(part)[2]

    def interval(self, part: str = "all", *, rounds: int = 1000) -> tuple[float, float]:
        """The 95% bootstrap interval of F, resampling pairs with a fixed seed."""
        counts, random = self.counts[:, PARTS[part]].sum(axis=1), np.random.default_rng(0)
        sums = [
            counts[random.integers(len(counts), size=len(counts))].sum(0) for _ in range(rounds)
        ]
        low, high = np.percentile(measures(np.array(sums))[2], [2.5, 97.5]).tolist()
        return low, high

    def report(self, *, intervals: bool = False) -> dict[str, dict[str, float]]:
        """Percentages and counts for all links and for each node type."""
        report = {}
        for part, types in PARTS.items():
            figures = dict(zip("PRF", self.prf(part)))
            if intervals:
                figures |= dict(zip(("F_low", "F_high"), self.interval(part)))
            proposed, _, _, good = self.counts[:, types].sum(axis=(0, 1)).tolist()
            report[part] = {name: round(100 * value, 2) for name, value in figures.items()}
            report[part] |= {"proposed": proposed, "good": good}
        return report


def _links(alignment: Alignment) -> _Links:
    """Each link's node type and strength, by its node ids."""
    source, target = alignment.pair.source, alignment.pair.target
    return {
        (source.ids[s], target.ids[t]): (
            (s >= len(source.words)) + (t >= len(target.words)),
            1 + (kind == GOOD),
        )
        for (s, t), kind in zip(alignment.nodes.tolist(), alignment.kinds)
    }


def _compare(known: _Links, links: _Links) -> np.ndarray:
    return tally(
        np.array([node_type for node_type, _ in links.values()], int),
        np.array([known.get(key, (0, 0))[1] for key in links], int),
        np.array([node_type for node_type, strength in known.values() if strength == 2], int),
    )


def _words(alignment: Alignment) -> tuple[list[str], list[str]]:
    return alignment.pair.source.words, alignment.pair.target.words


def evaluate(gold: Iterable[Alignment], proposed: Iterable[Alignment]) -> Scores:
    """Score alignments of the same pairs, in the same order."""
    counts = []
    for number, (truth, guess) in enumerate(zip_longest(gold, proposed), 1):
        if truth is None or guess is None or _words(truth) != _words(guess):
            raise InputError(f"the gold and the proposed links part ways at pair {number}")
        counts.append(_compare(_links(truth), _links(with_gold_ids([truth], [guess])[0])))
    return Scores(np.array(counts, int).reshape(-1, 3, 4))


def evaluate_by_id(
    gold: Iterable[Alignment], proposed: Iterable[Alignment], *, strays: bool = True
) -> Scores:
    """Score links however the sentences were paired and their nodes named. All gold pairs count.

    Links in sentences that the gold lacks count as wrong with `strays`, and are left out without.
    """
    pairs = list(gold)
    known = [*map(_links, pairs), {}]
    found: list[_Links] = [{} for _ in range(len(pairs) + 1)]
    owner = {id: number for number, truth in enumerate(pairs) for id in truth.pair.source.ids}
    holder = {key: number for number, own in enumerate(known) for key in own}
    shared = False
    for guess in with_gold_ids(pairs, proposed):
        shared = shared or any(not id.startswith(OWN) for id in guess.pair.source.ids)
        for key, value in _links(guess).items():
            found[holder.get(key, owner.get(key[0].partition(OWN)[0], -1))][key] = value
    if not shared:
        raise InputError("the gold and the proposed links have no sentence in common")
    return Scores(np.array([*map(_compare, known, found)][: None if strays and found[-1] else -1]))
