"""Finding the gold links of a pair by its sentences, however the gold paired them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..corpus.naming import node_names
from ..errors import InputError
from ..trees.alignment import Alignment
from ..trees.pair import SIDES, TreePair
from ..trees.tree import Tree, forest_places

_Sentence = tuple[int, str, int]  # side, id, a hash of its words
_Node = tuple[_Sentence, str]  # with its name there


class _GoldLink(NamedTuple):
    source: _Node
    target: _Node
    kind: str
    node_type: str


def _nodes(side: int, forest: Tree) -> tuple[list[_Sentence], dict[int, _Node]]:
    """A side's sentences, and its nodes by their positions."""
    trees = forest.split()
    sentences = [(side, tree.id, hash(tuple(tree.words))) for tree in trees]
    return sentences, {
        place: (sentence, name)
        for sentence, tree, places in zip(sentences, trees, forest_places(trees))
        for place, name in zip(places.tolist(), node_names(tree))
    }


def _counted(links: Iterable[_GoldLink]) -> list[tuple[str, str, int]]:
    counts = Counter((link.node_type, link.kind) for link in links)
    return [(*what, count) for what, count in sorted(counts.items())]


class Gold:
    """Gold links, under their source sentence."""

    def __init__(self, alignments: Iterable[Alignment]) -> None:
        self._links: dict[_Sentence, set[_GoldLink]] = {}
        self.used: set[_Sentence] = set()
        for alignment in alignments:
            ones, sources = _nodes(0, alignment.pair.source)
            others, targets = _nodes(1, alignment.pair.target)
            for sentence in ones + others:
                self._links.setdefault(sentence, set())
            for link in alignment:
                source, target = sources[link.source.index], targets[link.target.index]
                self._links[source[0]].add(_GoldLink(source, target, link.kind, link.node_type))
        self._ids = {sentence[:2] for sentence in self._links}

    def of(self, pair: TreePair) -> dict[str, Any] | None:
        """The gold links of a pair's source sentences, or None if the gold has none of those.

        `links` lie within the pair. `elsewhere` counts the rest, by node type and kind: they end
        in another sentence, or at a phrase that these trees lack.
        """
        (ones, sources), (others, targets) = _nodes(0, pair.source), _nodes(1, pair.target)
        for sentence in ones + others:
            if sentence not in self._links and sentence[:2] in self._ids:
                raise InputError(
                    f"{SIDES[sentence[0]]} sentence {sentence[1]} has other words in the gold. "
                    "Both must be on the same sentences, with the same side as the source."
                )
        known = [sentence for sentence in ones if sentence in self._links]
        if not known:
            return None
        self.used.update(known)
        places = {node: place for nodes in (sources, targets) for place, node in nodes.items()}
        links = {link for sentence in known for link in self._links[sentence]}
        within = {link for link in links if link.source in places and link.target in places}
        return {
            "links": sorted((places[s], places[t], kind) for s, t, kind, _ in within),
            "elsewhere": _counted(links - within),
        }

    def unused(self) -> list[tuple[str, str, int]]:
        """Counts, as in `elsewhere`, for the source sentences that `of` has not met."""
        rest = self._links.keys() - self.used
        return _counted(link for sentence in rest for link in self._links[sentence])
