"""From one block's grid to its links: the classifier, then the search."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..arrays.ragged import gather
from ..classifier.stage import Classifier, Stage, sigmoid
from ..features import Grid
from ..search import Search
from ..settings import Settings
from ..trees.alignment import FUZZY, GOOD, Alignment, rejects
from ..trees.node_types import WORD
from ..trees.pair import index_pairs

BUNDLED_SEARCH = Search("threshold", 0.42)
_HOPELESS = 0.02  # the confidence under which a pair gets no link


class Candidates(NamedTuple):
    """The node pairs that the search chooses among."""

    places: np.ndarray  # in the grid's matrices
    nodes: np.ndarray  # (candidates, 2)
    scores: np.ndarray  # P(link)
    good: np.ndarray  # P(good | link)
    worth: np.ndarray  # what the search goes by


def candidates(grid: Grid, kinds: Stage, fuzzy_discount: float, least: float) -> Candidates:
    """A fuzzy link helps precision but not recall, so it is worth less than a good one."""
    assert grid.probabilities is not None
    cells = grid.cells(grid.probabilities >= least)
    scores, good = gather(grid.probabilities, cells.places), sigmoid(kinds.logits(cells))
    worth = scores * (1 - fuzzy_discount + fuzzy_discount * good) if fuzzy_discount else scores
    return Candidates(cells.places, np.array([cells.rows, cells.columns]).T, scores, good, worth)


@dataclass
class Linker:
    """Links a grid's pairs. With `judged`, scores allow for a pair being no translation."""

    classifier: Classifier
    search: Search
    settings: Settings
    judged: bool

    def __call__(self, grid: Grid, kept: list[Alignment | None]) -> Iterator[Alignment]:
        """For each pair, the links to add to those that are `kept`."""
        classifier, least = self.classifier, self.search.floors.min()
        classifier.probabilities(grid, self.settings.live)
        found = candidates(grid, classifier.kinds, self.settings.fuzzy_discount, least)
        if self.judged and classifier.judge:  # a pair that people have linked is a translation
            confidences = np.where([*map(bool, kept)], 1, sigmoid(classifier.judge.logits(grid)))
            found = self._discounted(found, grid, confidences)
        else:
            confidences = _linked_shares(grid)
        if all(own is None for own in kept):
            chosen = self.search(grid.sides, found.nodes, found.worth)
        else:
            chosen = self._around(grid, kept, found)
        nodes, scores = found.nodes[chosen], found.scores[chosen].astype(float)
        exact = found.good[chosen] >= classifier.least_good
        kinds = [GOOD if good else FUZZY for good in exact.tolist()]
        ends = pairwise(np.searchsorted(nodes[:, 0], grid.source.starts).tolist())
        for column, side in enumerate(grid.sides):
            nodes[:, column] -= side.offset[nodes[:, column]]
        for pair, (a, b), confidence in zip(grid.words.pairs, ends, confidences.tolist()):
            yield Alignment(pair, nodes[a:b], scores[a:b], kinds[a:b], confidence=confidence)

    def _discounted(self, found: Candidates, grid: Grid, confidences: np.ndarray) -> Candidates:
        """With the chance that each one's pair is a translation, which the passes assume.

        A free translation can look like none. So a doubtful pair keeps its word links, at their
        low scores, and loses only the phrase links that would be taken for translations.
        """
        chances = confidences[grid.source.owner[found.nodes[:, 0]]]
        kept = (grid.types[found.places] == WORD) & (chances >= _HOPELESS) & (not self.search.firm)
        worth = np.where(kept, found.worth, found.worth * chances)
        return found._replace(scores=found.scores * chances, worth=worth)

    def _around(self, grid: Grid, kept: list[Alignment | None], found: Candidates) -> np.ndarray:
        """The candidates to add to links that stay."""
        fixed, rejected = [], []
        for own, *starts in zip(kept, grid.source.starts, grid.target.starts):
            if own is not None:
                notes = (note[:2] for note in own.notes if rejects(note.attributes))
                fixed.append(own.nodes + starts)
                rejected.append(index_pairs(notes) + starts)
        barred = np.concatenate(fixed + rejected, dtype=np.int32).T.copy()
        free = np.flatnonzero(~np.isin(found.places, grid.nodes.place(*barred)))
        nodes, count = np.concatenate([*fixed, found.nodes[free]]), sum(map(len, fixed))
        worth = np.concatenate([np.ones(count, np.float32), found.worth[free]])
        return free[self.search(grid.sides, nodes, worth, count)[count:] - count]


def _linked_shares(grid: Grid) -> np.ndarray:
    """For each pair, the share of its letters whose word is expected to have a link."""
    assert grid.probabilities is not None
    layout, (source, target) = grid.words.layout, (own.measured(len) for own in grid.words.spoken)
    words = grid.nodes.resized(grid.probabilities, layout)

    def total(one: np.ndarray, other: np.ndarray) -> np.ndarray:
        return np.add.reduceat(one, layout.rows[:-1]) + np.add.reduceat(other, layout.columns[:-1])

    linked = total(layout.maxima(words, 0) * source, layout.maxima(words, 1) * target)
    return linked / np.maximum(total(source, target), 1)
