"""Keeping a source's results, for experiments that meet the same pairs again."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..trees.pair import TreePair
from ..trees.tree import Tree
from .sources import EvidenceSource, WordMatrices


@dataclass(eq=False)
class Remembered:
    """A source that is asked once about each two trees."""

    source: EvidenceSource
    known: dict[tuple[Tree, Tree], WordMatrices] = field(default_factory=dict)

    def matrices(self, pairs: Sequence[TreePair]) -> list[WordMatrices]:
        keys = [(pair.source, pair.target) for pair in pairs]
        new = {key: pair for key, pair in zip(keys, pairs) if key not in self.known}
        self.known.update(zip(new, self.source.matrices(list(new.values()))))
        return [self.known[key] for key in keys]
