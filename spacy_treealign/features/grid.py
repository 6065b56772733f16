"""The node pairs of one tree pair, and what has been computed about them."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..evidence.words import WordEvidence
from ..tree import Tree
from . import kernels

WORD, MIXED, PHRASE = range(3)  # a node pair's type is its number of phrases
NODE_TYPES = ("word", "mixed", "phrase")

Move = str | int  # to a related node: by name, or this many neighbours to the right


class Side:
    """A tree with its measures, each an array over the nodes."""

    def __init__(self, tree: Tree) -> None:
        self.tree, self.words, self.parents = tree, len(tree.words), tree.parents
        shape = self.measures = kernels.shape(tree.parents, self.words)
        self.first, self.last, self.size, self.depth, self.left, self.right, self.children = shape
        self._maps: dict[Move, np.ndarray] = {}
        self.labels: dict[str, list[list[str]]] = {}

    def relatives(self, move: Move) -> np.ndarray:
        """(nodes + 1,): each node's relative, or -1. The last entry maps -1 to itself."""
        if move not in self._maps:
            found = np.empty(len(self.parents) + 1, np.int64)
            found[-1] = -1
            if move == "before":
                found[:-1] = self.first - 1
            elif move == "after":
                found[:-1] = self.right[self.last]
            elif isinstance(move, str):
                found[:-1] = getattr(self, move)
            elif abs(move) == 1:
                found[:-1] = self.right if move > 0 else self.left
            else:
                step = 1 if move > 0 else -1
                found = self.relatives(step)[self.relatives(move - step)]
            self._maps[move] = found
        return self._maps[move]


class Grid:
    """What a feature function is given: `source`, `target`, `words` and the `shape` (S, T)."""

    def __init__(self, words: WordEvidence) -> None:
        self.words = words
        self.source, self.target = Side(words.pair.source), Side(words.pair.target)
        self.shape = len(words.pair.source), len(words.pair.target)
        self.probabilities: np.ndarray | None = None  # (S, T), of the pass before
        self.memo: dict[Any, Any] = {}
        self.pass_memo: dict[Any, Any] = {}  # for what depends on `probabilities`

    def start_pass(self, probabilities: np.ndarray | None) -> None:
        self.probabilities, self.pass_memo = probabilities, {}

    def pool(self, values: np.ndarray, mode: int) -> np.ndarray:
        """Pool a matrix over the relatives on both sides."""
        rows = kernels.pool(values, self.source.parents, mode)
        return kernels.pool(rows, self.target.parents, mode)

    def types(self) -> np.ndarray:
        """(S, T): WORD, MIXED or PHRASE."""
        if "types" not in self.memo:
            types = self.memo["types"] = np.full(self.shape, MIXED, np.int8)
            types[: self.source.words, : self.target.words] = WORD
            types[self.source.words :, self.target.words :] = PHRASE
        return self.memo["types"]

    def cells(self, mask: np.ndarray) -> Cells:
        flat = mask.ravel().nonzero()[0]
        rows = flat // self.shape[1]
        return Cells(self, rows, flat - rows * self.shape[1])


class Cells:
    """Some node pairs of a grid. Features are computed only for those that a pass looks at."""

    def __init__(self, grid: Grid, rows: np.ndarray, columns: np.ndarray) -> None:
        self.grid, self.rows, self.columns = grid, rows, columns
        self.memo: dict[Any, Any] = {}

    def __len__(self) -> int:
        return len(self.rows)

    def types(self) -> np.ndarray:
        return self.grid.types()[self.rows, self.columns]

    def moved(self, moves: tuple[Move, Move]) -> Cells:
        """The pairs of these nodes' relatives. A move of 0 stays."""
        cells = self.memo.get(moves)
        if cells is None:
            rows = self.grid.source.relatives(moves[0])[self.rows] if moves[0] else self.rows
            columns = (
                self.grid.target.relatives(moves[1])[self.columns] if moves[1] else self.columns
            )
            cells = self.memo[moves] = Cells(self.grid, rows, columns)
        return cells
