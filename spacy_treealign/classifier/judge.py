"""Whether a pair is a translation at all. The link classifier takes that for granted."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays.ragged import sizes_of
from ..features import Features, Grid


def pair_measures(grid: Grid, features: Features) -> np.ndarray:
    """(pairs, measures): how well each side's words are covered, and the sides' lengths.

    A side's coverage is the mean over its words of their best value of a feature. The same
    coverage says more in a long pair, so each also comes multiplied by the log of the length.
    """
    layout = grid.words.layout
    starts = layout.rows, layout.columns
    counted = [1 - marks for marks in grid.words.punctuation]
    words = [np.add.reduceat(own, first[:-1]) for own, first in zip(counted, starts)]
    measures = []
    for value in features.values:
        matrix = value.words(grid)
        sides = [
            np.add.reduceat(layout.maxima(matrix, side) * own, first[:-1]) / np.maximum(count, 1)
            for side, (own, first, count) in enumerate(zip(counted, starts, words))
        ]
        measures += [np.minimum(*sides), np.maximum(*sides)]
    sizes = [np.log(sizes_of(first) + 1, dtype=np.float32) for first in starts]
    measures.append(np.abs(sizes[0] - sizes[1]))
    length = np.log1p(np.minimum(*words))
    return np.array([*measures, *(own * length for own in measures), length, length**2]).T


@dataclass(eq=False)
class Judge:
    """A logistic regression over `pair_measures`. It sees word evidence alone, and no links."""

    features: Features
    weights: np.ndarray  # (measures + 1,) float32; the bias is last

    def logits(self, grid: Grid) -> np.ndarray:
        """(pairs,) the log odds that each is a translation."""
        terms = pair_measures(grid, self.features) * self.weights[:-1]
        return sum(terms.T, self.weights[-1])  # in one order, whatever the batch

    def state(self) -> dict[str, Any]:
        return {"features": self.features.string, "weights": self.weights}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Judge:
        return cls(Features(state["features"]), state["weights"].astype(np.float32))
