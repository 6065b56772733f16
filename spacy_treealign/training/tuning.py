"""Choosing the search strategy and thresholds on out-of-fold probabilities."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..aligner.linking import BUNDLED_SEARCH
from ..evaluation import measures, tally
from ..search import Search, Threshold
from ..trees.forest import Forest
from ..trees.node_types import MIXED, NODE_TYPES, PHRASE, WORD

THRESHOLDS = (0.1, 0.15, 0.2, 0.25, 0.3, 0.34, 0.38, 0.42, 0.46, 0.5, 0.55, 0.6, 0.7, 0.8)
STRICT_THRESHOLD = 0.25  # a candidate that fits among all better links is likelier than it scores
_MARGIN = 4  # links that a change must gain, so that noise in a small corpus changes nothing


class Trial(NamedTuple):
    """A block's candidates, with what the gold says of them."""

    sides: tuple[Forest, Forest]
    nodes: np.ndarray  # (candidates, 2)
    scores: np.ndarray
    types: np.ndarray
    gold: np.ndarray
    taught: np.ndarray
    good_types: np.ndarray  # the node type of each good gold link


def _counts(search: Search, trials: Sequence[Trial]) -> np.ndarray:
    total = np.zeros((3, 4), int)
    for trial in trials:
        chosen = search(trial.sides, trial.nodes, trial.scores)
        chosen = chosen[trial.taught[chosen]]
        total += tally(trial.types[chosen], trial.gold[chosen], trial.good_types)
    return total


def _worth(counts: np.ndarray) -> float:
    """F, scaled so that one more right link adds about 1."""
    pooled = counts.sum(axis=0)
    return float(measures(pooled)[2] * 2 * pooled[3])


def choose_search(
    trials: Sequence[Trial], strategies: Sequence[str], threshold: Threshold | None
) -> Search:
    """The best search; the first strategy if none is clearly better. A given threshold stays."""
    best, most = BUNDLED_SEARCH, -np.inf
    for name in strategies:
        search = Search(name, _thresholds(name, trials) if threshold is None else threshold)
        if (worth := _worth(_counts(search, trials))) > most + _MARGIN:
            best, most = search, worth
    return best


def _thresholds(strategy: str, trials: Sequence[Trial]) -> dict[str, float]:
    """Node types hardly compete, so one run for each threshold serves all three."""
    runs = np.array([_counts(Search(strategy, value), trials) for value in THRESHOLDS])
    usual = THRESHOLDS.index(
        STRICT_THRESHOLD if Search(strategy).is_strict else BUNDLED_SEARCH.thresholds["word"]
    )
    picks = np.full(3, usual)
    for node_type in (WORD, PHRASE, MIXED):
        worths = []
        for picks[node_type] in range(len(THRESHOLDS)):
            worths.append(_worth(runs[picks, range(3)]))
        smoothed = np.convolve(np.pad(worths, 1, mode="edge"), [0.25, 0.5, 0.25], "valid")
        # A gain must stand out from the luck of the links that it changes.
        changed = np.abs(runs[:, node_type, 0] - runs[usual, node_type, 0])
        smoothed[usual] += 1
        picks[node_type] = (smoothed - np.sqrt(changed)).argmax()
    return {name: THRESHOLDS[pick] for name, pick in zip(NODE_TYPES, picks)}
