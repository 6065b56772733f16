"""The words of a node as a reader sees them: no traces, and no gap for a mere comma."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from unicodedata import category

from ..trees.tree import NO_LABEL, Tree

BREAK = "[…]"

_COMMAS = frozenset(",;，、،")


@lru_cache(maxsize=1 << 16)
def is_punctuation(word: str) -> bool:
    return all(category(character)[0] == "P" or character == "`" for character in word)


class Wording:
    """A tree's visible words. Positions count those only, so a trace never makes a gap."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.nodes = [node for node, word in enumerate(tree.spoken) if word.strip()]
        self.words = [" ".join(tree.words[node].split()) for node in self.nodes]
        self.positions = {node: position for position, node in enumerate(self.nodes)}
        self._is_tagged = any(tree.labels[node] != NO_LABEL for node in self.nodes)

    def cover(self, nodes: Iterable[int]) -> tuple[int, ...]:
        """The positions of these nodes' words, and of any filler that stands between them.

        Commas at the edges are left out: a dependency parse hangs them on the nearest phrase.
        """
        leaves = {leaf for node in nodes for leaf in self.tree.leaves[node]}
        own = sorted(self.positions[leaf] for leaf in leaves if leaf in self.positions)
        inner = [position for position in own if self.words[position] not in _COMMAS] or own
        own = [position for position in own if inner[0] <= position <= inner[-1]]
        holes = [range(left + 1, right) for left, right in pairwise(own) if right > left + 1]
        filled = (position for hole in holes if all(map(self.is_filler, hole)) for position in hole)
        return tuple(sorted([*own, *filled]))

    def is_filler(self, position: int) -> bool:
        """Punctuation, or markup: a word outside a tagged tree that has no tag itself.

        TIGER attaches neither to a phrase.
        """
        node = self.nodes[position]
        loose = self.tree.labels[node] == NO_LABEL and self.tree.parents[node] < 0
        return bool(loose and self._is_tagged) or is_punctuation(self.words[position])

    def written(self, cover: tuple[int, ...]) -> str:
        """Words with their own spacing, where the tree knows it, and `BREAK` for a gap."""
        spaces, parts = self.tree.space_after, list[str]()
        for before, position in zip((*cover[:1], *cover), cover):
            if position > before + 1:
                parts[-1] = f"{parts[-1].rstrip()} {BREAK} "
            node = self.nodes[position]
            spaced = spaces[node] or node + 1 not in self.positions
            parts.append(self.words[position] + " " * spaced)
        return "".join(parts).rstrip()


def is_unbroken(cover: tuple[int, ...]) -> bool:
    return cover[-1] - cover[0] + 1 == len(cover)
