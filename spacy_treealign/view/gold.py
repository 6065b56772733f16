"""The gold links of each pair, however the gold paired its sentences and named its nodes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

from ..corpus.naming import DistinctIds
from ..trees.alignment import Alignment
from ..trees.counterparts import OWN, with_gold_ids


class _GoldLink(NamedTuple):
    source: str
    target: str
    kind: str
    node_type: str


def _counted(links: Iterable[_GoldLink]) -> list[tuple[str, str, int]]:
    counts = Counter((link.node_type, link.kind) for link in links)
    return [(*what, number) for what, number in sorted(counts.items())]


class Gold:
    """Gold links under their source sentence, matched with proposed pairs as `evaluate` does."""

    def __init__(self, gold: Iterable[Alignment], proposed: Iterable[Alignment]) -> None:
        known = list(map(DistinctIds(), gold, count(1)))
        self._pairs = [alignment.pair for alignment in with_gold_ids(known, proposed)]
        self._sentences = {  # of the gold's source nodes
            id: tree.id for own in known for tree in own.pair.source.split() for id in tree.ids
        }
        self._links: dict[str, list[_GoldLink]] = defaultdict(list)
        for link in (link for alignment in known for link in alignment):
            row = _GoldLink(link.source.id, link.target.id, link.kind, link.node_type)
            self._links[self._sentences[row.source]].append(row)
        self.used: set[str] = set()

    def of(self, position: int) -> dict[str, Any] | None:
        """The gold links of a proposed pair's source sentences, or None if the gold lacks those.

        `links` lie within the pair. `elsewhere` counts the rest, by node type and kind: they end
        in another sentence, or at a phrase that these trees lack.
        """
        pair = self._pairs[position]
        sources, targets = pair.source.index, pair.target.index
        known = {self._sentences[own] for id in sources if (own := id.partition(OWN)[0])}
        if not known:
            return None
        self.used |= known
        links = {link for sentence in known for link in self._links[sentence]}
        within = {link for link in links if link.source in sources and link.target in targets}
        return {
            "links": sorted((sources[s], targets[t], kind) for s, t, kind, _ in within),
            "elsewhere": _counted(links - within),
        }

    def unused(self) -> list[tuple[str, str, int]]:
        """Counts, as in `elsewhere`, for the source sentences that `of` has not met."""
        rest = self._links.keys() - self.used
        return _counted(link for sentence in rest for link in self._links[sentence])
