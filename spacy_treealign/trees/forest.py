"""One side of many pairs as flat arrays, which features and the search both work on."""

from collections.abc import Sequence

import numpy as np

from ..arrays.ragged import sizes_of, starts_of
from .tree import Tree


class Forest:
    """One side of many pairs, with its nodes, and its words, numbered through."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        self.trees = trees
        self.starts = starts_of([len(tree.labels) for tree in trees])
        self.word_starts = starts_of([len(tree.words) for tree in trees])
        self.owner = np.arange(len(trees), dtype=np.int32).repeat(sizes_of(self.starts))
        self.offset = self.starts[self.owner]  # (nodes,) the first node of each one's tree
        self.parents = np.concatenate([tree.parents for tree in trees])  # within each tree
        self.words = sizes_of(self.word_starts)[self.owner]  # (nodes,) in each one's tree
        position = np.arange(len(self.owner), dtype=np.int32) - self.offset
        self.is_phrase = (position >= self.words).astype(np.int32)
        self.word = np.where(self.is_phrase, -1, position + self.word_starts[self.owner])

    def through(self, nodes: np.ndarray) -> np.ndarray:
        """For each node, another of its tree: from that one's place there to its number here."""
        return np.where(nodes < 0, -1, nodes + self.offset)
