"""Pairs of several sentences, which are aligned a sentence pair at a time."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .alignment import Alignment, Note
from .pair import SIDES, TreePair
from .tree import Tree, forest_places


class Parts:
    """A pair's sentence pairs, and the way between their nodes and its own."""

    def __init__(self, pair: TreePair) -> None:
        self.whole, self.pairs = pair, [pair]
        if pair.groups is None:
            return
        self._nodes: list[list[np.ndarray]] = []  # for each side and part, its nodes in the whole
        self._owners: list[np.ndarray] = []  # for each side (2, nodes): the part, the node there
        trees = []
        for side, forest in enumerate((pair.source, pair.target)):
            sentences = forest.split()
            places, groups = forest_places(sentences), [group[side] for group in pair.groups]
            trees.append([Tree.join([sentences[n] for n in group]) for group in groups])
            self._nodes.append(
                [np.sort(np.concatenate([places[n] for n in own])) for own in groups]
            )
            self._owners.append(owners := np.full((2, len(forest)), -1, np.int32))
            for number, nodes in enumerate(self._nodes[-1]):
                owners[0, nodes], owners[1, nodes] = number, np.arange(len(nodes))
        self.pairs = [TreePair(s, t, languages=pair.languages) for s, t in zip(*trees)]
        for links in pair.word_links:
            for part, (_, words) in zip(self.pairs, self._divided(links.words)):
                part.word_links += (links._replace(words=words),)

    def _divided(self, ends: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
        """For each part, which of these node pairs lie in it, and their nodes there."""
        (owner, source), (other, target) = (own[:, n] for own, n in zip(self._owners, ends.T))
        inside = np.flatnonzero(owner == other)
        inside = inside[np.argsort(owner[inside], kind="stable")]
        rows = np.split(inside, np.searchsorted(owner[inside], np.arange(len(self.pairs))))[1:]
        return [(own, np.c_[source[own], target[own]]) for own in rows]

    def divide(self, alignment: Alignment) -> list[Alignment]:
        """The links and notes that lie within each part."""
        if self.whole.groups is None:
            return [alignment]
        notes = self._divided(np.array([n[:2] for n in alignment.notes], int).reshape(-1, 2))
        return [
            Alignment(
                pair,
                nodes,
                alignment.scores[rows],
                [alignment.kinds[row] for row in rows],
                notes=[
                    Note(s, t, alignment.notes[n].attributes)
                    for n, (s, t) in zip(own, ends.tolist())
                ],
                reviewed=alignment.reviewed,
            )
            for pair, (rows, nodes), (own, ends) in zip(
                self.pairs, self._divided(alignment.nodes), notes
            )
        ]

    def join(self, parts: Sequence[Alignment]) -> Alignment:
        """The parts' predicted links, moved onto the whole, with any changes to their trees."""
        if self.whole.groups is None:
            return parts[0]
        if any(part.pair is not own for part, own in zip(parts, self.pairs)):
            changed = Parts(self._with_trees([part.pair for part in parts]))
            return changed.join([replace(a, pair=own) for a, own in zip(parts, changed.pairs)])
        nodes = [
            np.c_[sources[part.nodes[:, 0]], targets[part.nodes[:, 1]]]
            for part, sources, targets in zip(parts, *self._nodes)
        ]
        covered = sum(_words(part.pair) * (part.confidence or 0) for part in parts)
        return Alignment(
            self.whole,
            np.concatenate([np.empty((0, 2), np.int32), *nodes]),
            np.concatenate([np.empty(0), *(part.scores for part in parts)]),
            [kind for part in parts for kind in part.kinds],
            confidence=covered / max(_words(self.whole), 1),
        )

    def _with_trees(self, parts: Sequence[TreePair]) -> TreePair:
        forests = []
        for side, name in enumerate(SIDES):
            sentences = getattr(self.whole, name).split()
            for group, part in zip(self.whole.groups or (), parts):
                for number, tree in zip(group[side], getattr(part, name).split()):
                    sentences[number] = tree
            forests.append(Tree.join(sentences))
        return replace(self.whole, source=forests[0], target=forests[1])


def _words(pair: TreePair) -> int:
    return len(pair.source.words) + len(pair.target.words)
