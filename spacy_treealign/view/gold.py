"""Finding the gold links of a pair by its sentences, however the gold paired them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..errors import InputError
from ..trees.alignment import Alignment
from ..trees.pair import TreePair
from ..trees.tree import Tree

_Key = tuple[int, str, int]  # side, sentence id, a hash of its words and node ids


def _key(side: int, sentence: Tree) -> _Key:
    return side, sentence.id, hash((*sentence.words, *sorted(sentence.ids)))


class Gold:
    """Gold links by node ids, under their source sentence."""

    def __init__(self, alignments: Iterable[Alignment]) -> None:
        self.links: dict[_Key, set[tuple[str, str, str]]] = {}
        self.used = False
        for alignment in alignments:
            links = [(link.source.id, link.target.id, link.kind) for link in alignment]
            for side, forest in enumerate((alignment.pair.source, alignment.pair.target)):
                for sentence in forest.split():
                    own = self.links.setdefault(_key(side, sentence), set())
                    own.update(link for link in links if side == 0 and link[0] in sentence.index)
        self.names = {key[:2] for key in self.links}

    def of(self, pair: TreePair) -> dict[str, Any] | None:
        """The links within the pair and the number that leave it, or None if the gold lacks it."""
        sides = enumerate((pair.source, pair.target))
        keys = [_key(side, sentence) for side, forest in sides for sentence in forest.split()]
        for key in keys:
            if key not in self.links and key[:2] in self.names:
                raise InputError(
                    f"{('source', 'target')[key[0]]} sentence {key[1]} has other words or node ids "
                    "in the gold. Both must be on the same trees, with the same side as the source."
                )
        known = [self.links[key] for key in keys if key[0] == 0 and key in self.links]
        if not known:
            return None
        self.used = True
        links = sorted(link for own in known for link in own)
        sources, targets = pair.source.index, pair.target.index
        within = [(sources[s], targets[t], kind) for s, t, kind in links if t in targets]
        return {"links": within, "elsewhere": len(links) - len(within)}
