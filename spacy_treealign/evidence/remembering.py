"""Keeping a source's results, for experiments that meet the same pairs again."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from ..trees.pair import TreePair
from .sources import EvidenceSource, WordMatrices


@dataclass(eq=False)
class Remembered:
    """A source that is asked once about the pairs of one `key`: by default, of the same trees."""

    source: EvidenceSource
    key: Callable[[TreePair], Hashable] = lambda pair: (pair.source, pair.target)
    known: dict[Hashable, WordMatrices] = field(default_factory=dict)

    def matrices(self, pairs: Sequence[TreePair]) -> list[WordMatrices]:
        keys = list(map(self.key, pairs))
        new = {key: pair for key, pair in zip(keys, pairs) if key not in self.known}
        self.known.update(zip(new, self.source.matrices(list(new.values()))))
        return [self.known[key] for key in keys]
