"""Sources of word evidence: what is costly to find out about word pairs, done for many at once."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import numpy as np

from ..registry import Registry
from ..trees.pair import TreePair

WordMatrices = dict[str, np.ndarray]  # one pair's (source words, target words) values, by name


class EvidenceSource(Protocol):
    """Scores word pairs. Two that are equal give the same scores."""

    def matrices(self, pairs: Sequence[TreePair]) -> list[WordMatrices]:
        """For each pair, the same names. A pair's values do not depend on the others."""


# Each makes a source from the `Settings` and the device. It runs if a feature `needs` its name.
sources = Registry[Callable[[Any, str], EvidenceSource]]("tree_evidence", "source", __package__)


def sources_for(settings: Any, device: str) -> list[EvidenceSource]:
    """The sources that these settings' features need."""
    return [
        make(settings, device) for need in sorted(settings.needs) if (make := sources.find(need))
    ]


def word_matrices(given: Sequence[EvidenceSource], pairs: Sequence[TreePair]) -> list[WordMatrices]:
    """What all these sources say about each pair."""
    found: list[WordMatrices] = [{} for _ in pairs]
    for source in given:
        for known, more in zip(found, source.matrices(pairs), strict=True):
            known |= more
    return found
