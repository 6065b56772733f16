"""The node pairs of a batch of tree pairs, and what has been computed about them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any
from weakref import proxy

import numpy as np

from ..arrays.ragged import Layout, follow, gather
from ..arrays.strings import Strings
from ..evidence.words import WordEvidence
from ..trees.forest import Forest
from ..trees.tree import Tree
from . import kernels

Move = str | int  # to a related node: by name, or this many neighbours to the right


class GridSide(Forest):
    """One side's trees with their measures, each an array over the nodes."""

    def __init__(self, trees: Sequence[Tree], forms: Strings, number: int) -> None:
        super().__init__(trees)
        self.number = number  # 0 for the source, whose nodes are rows, and 1 for the target
        self.forms = forms  # of the words
        shape = self.measures = kernels.shape(self.parents, self.starts, self.word_starts)
        self.first, self.last, self.size, self.depth, self.left, self.right, self.children = shape
        self._maps: dict[Move, np.ndarray] = {}
        self.labels: dict[str, Any] = {}

    def relatives(self, move: Move) -> np.ndarray:
        """(nodes,): each node's relative, or -1."""
        if move not in self._maps:
            if move in ("before", "after"):
                step, end = (-1, "first") if move == "before" else (1, "last")
                found = follow(self.relatives(step), self.relatives(end))
            elif isinstance(move, str):
                found = self.through(getattr(self, move))
            elif abs(move) == 1:
                found = self.through(self.right if move > 0 else self.left)
            else:
                step = 1 if move > 0 else -1
                found = follow(self.relatives(step), self.relatives(move - step))
            self._maps[move] = found
        return self._maps[move]

    def pool(self, values: np.ndarray, layout: Layout, mode: int) -> tuple[np.ndarray, Layout]:
        """Pool a matrix over this side's words or nodes. The result is over its nodes."""
        starts = (layout.rows, self.starts) if self.number else (self.starts, layout.columns)
        nodes = Layout(*starts)
        padded = layout.resized(values, nodes)
        return kernels.pool(padded, *starts, self.parents, self.number, mode), nodes

    def rivals(self, values: np.ndarray, layout: Layout) -> np.ndarray:
        """For each node pair, the best value of another word, or another phrase, of this side."""
        starts, kinds = (layout.rows, layout.columns), -1 - self.is_phrase
        return kernels.pool(values.copy(), *starts, kinds, self.number, kernels.SISTERS_MAX)

    def summed(self, values: np.ndarray, mode: int = kernels.SUBTREE_SUM) -> np.ndarray:
        """(nodes,) from a value for each word, or for each node."""
        own = values.copy() if len(values) == len(self.parents) else gather(values, self.word)
        rows, columns = np.array([[0, 1], [0, len(own)]], np.int32)  # all trees in one row
        return kernels.pool(own, rows, columns, self.relatives("parents"), 1, mode)


class Grid:
    """`nodes` lays out the matrices over node pairs, and `words.layout` those over word pairs."""

    def __init__(self, words: WordEvidence) -> None:
        self.words = words
        self.source = GridSide([pair.source for pair in words.pairs], words.forms[0], 0)
        self.target = GridSide([pair.target for pair in words.pairs], words.forms[1], 1)
        self.sides = self.source, self.target
        self.nodes = Layout(self.source.starts, self.target.starts)
        self.words_only = self.nodes.size == words.layout.size  # no tree has a phrase
        self.probabilities: np.ndarray | None = None  # of the pass before
        self.live: Cells | None = None  # the node pairs that the later passes look at
        self.memo: dict[Any, Any] = {}
        self.pass_memo: dict[Any, Any] = {}  # for what depends on `probabilities`

    def start_pass(self, probabilities: np.ndarray | None) -> None:
        self.probabilities, self.pass_memo = probabilities, {}

    def pool(self, values: np.ndarray, layout: Layout, mode: int) -> np.ndarray:
        """Pool a matrix over the relatives on both sides."""
        by_target = self.target.pool(values, layout, mode)
        if layout is not self.nodes:
            return self.source.pool(*by_target, mode)[0]
        return kernels.pool(by_target[0], layout.rows, layout.columns, self.source.parents, 0, mode)

    @cached_property
    def types(self) -> np.ndarray:
        """(node pairs,): WORD, MIXED or PHRASE."""
        phrases = self.nodes.spread(self.target.is_phrase, 1).astype(np.int32)
        return self.nodes.by_row(self.source.is_phrase) + phrases

    def cells(self, mask: np.ndarray | None = None) -> Cells:
        """The node pairs that a mask picks, or all."""
        if mask is None:
            return Cells(self, self.nodes.row_of, self.nodes.column_of, whole=True)
        places = mask.nonzero()[0].astype(np.int32)
        cells = Cells(self, follow(self.nodes.row_of, places), follow(self.nodes.column_of, places))
        cells.places = places
        return cells

    def narrow(self, mask: np.ndarray) -> None:
        """Set `live`. A cycle back to the grid would keep its arrays until a full collection."""
        self.live = self.cells(mask)
        self.live.grid = proxy(self)

    def word_cells(self) -> Cells:
        layout = self.words.layout
        source, target = (np.flatnonzero(side.word >= 0).astype(np.int32) for side in self.sides)
        return Cells(self, layout.by_row(source), follow(target, layout.column_of))


class Cells:
    """Some node pairs of a grid. Features are computed only for those that a pass looks at."""

    def __init__(
        self, grid: Grid, rows: np.ndarray, columns: np.ndarray, *, whole: bool = False
    ) -> None:
        self.grid, self.rows, self.columns, self.whole = grid, rows, columns, whole
        self.memo: dict[Any, Any] = {}
        self._pass: tuple[object, dict[Any, Any]] = None, {}

    @property
    def pass_memo(self) -> dict[Any, Any]:
        if self._pass[0] is not self.grid.pass_memo:
            self._pass = self.grid.pass_memo, {}
        return self._pass[1]

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def places(self) -> np.ndarray:
        """Where each is in a matrix over node pairs, or -1 if it lacks a node."""
        return self.grid.nodes.place(self.rows, self.columns)

    @cached_property
    def has_gaps(self) -> bool:
        """Whether any lacks a node."""
        return bool(self.places.min(initial=0) < 0)

    @cached_property
    def present(self) -> np.ndarray:
        """1 where both nodes exist, and else 0."""
        return (self.places >= 0).astype(np.float32)

    @cached_property
    def word_places(self) -> np.ndarray:
        """Where each is in a matrix over word pairs, or -1."""
        grid = self.grid
        words = follow(grid.source.word, self.rows), follow(grid.target.word, self.columns)
        return grid.words.layout.place(*words)

    @cached_property
    def types(self) -> np.ndarray:
        return self.grid.types if self.whole else follow(self.grid.types, self.places)

    def put(self, values: np.ndarray, matrix: np.ndarray) -> np.ndarray:
        """The matrix, with these cells set to the values."""
        if self.whole:
            return values
        matrix.put(self.places, values)
        return matrix

    def moved(self, moves: tuple[Move, Move]) -> Cells:
        """The pairs of these nodes' relatives. A move of 0 stays."""
        if moves not in self.memo:
            rows, columns = (
                follow(side.relatives(move), own) if move else own
                for side, move, own in zip(self.grid.sides, moves, (self.rows, self.columns))
            )
            self.memo[moves] = Cells(self.grid, rows, columns)
        return self.memo[moves]
