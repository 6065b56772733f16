"""The parts that a feature string is built from: numbers, and pairs of labels."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..arrays.ragged import gather
from ..arrays.strings import Strings
from ..trees.tree import Tree
from .grid import Cells, Grid, GridSide, Move


class Value:
    """A float32 for each node pair. Subclasses define it as a matrix or at given cells."""

    def __init__(self, name: str, parts: Sequence[Value] = (), needs: Sequence[str] = ()) -> None:
        self.name, self.parts = name, parts
        self.needs: frozenset[str] = frozenset(needs).union(*(part.needs for part in parts))

    def _kept(self, grid: Grid, make: Callable[[Grid], np.ndarray], form: str) -> np.ndarray:
        memo = grid.pass_memo if "prob" in self.needs else grid.memo
        if (self.name, form) not in memo:
            memo[self.name, form] = np.asarray(make(grid), np.float32)
        return memo[self.name, form]

    def matrix(self, grid: Grid) -> np.ndarray:
        """At all node pairs, in the layout `grid.nodes`."""
        return self._kept(grid, lambda grid: self._at(grid.cells()), "nodes")

    def words(self, grid: Grid) -> np.ndarray:
        """At all word pairs, in the layout `grid.words.layout`."""
        return self._kept(grid, lambda grid: self.at(grid.word_cells()), "words")

    def at(self, cells: Cells) -> np.ndarray:
        """(cells,)"""
        memo = cells.pass_memo if "prob" in self.needs else cells.memo
        if self.name not in memo:
            memo[self.name] = self.matrix(cells.grid) if cells.whole else self._at(cells)
        return memo[self.name]

    def _at(self, cells: Cells) -> np.ndarray:
        raise NotImplementedError


class _OfGrid(Value):
    """A function of the grid and of other values."""

    def __init__(
        self,
        name: str,
        function: Callable[..., np.ndarray],
        parts: Sequence[Value] = (),
        needs: Sequence[str] = (),
    ) -> None:
        super().__init__(name, parts, needs)
        self.function = function

    def _own(self, grid: Grid) -> np.ndarray:
        return self._kept(grid, lambda grid: self.function(grid, *self.parts), "own")


class Matrix(_OfGrid):
    """A value that is computed for all node pairs at once."""

    def matrix(self, grid: Grid) -> np.ndarray:
        return self._own(grid)

    def words(self, grid: Grid) -> np.ndarray:
        return self._kept(grid, lambda g: g.nodes.resized(self._own(g), g.words.layout), "words")

    def _at(self, cells: Cells) -> np.ndarray:
        return gather(self._own(cells.grid), cells.places)


class OfWords(_OfGrid):
    """A matrix over word pairs. It is 0 where there is a phrase."""

    def matrix(self, grid: Grid) -> np.ndarray:
        return self._kept(grid, lambda g: g.words.layout.resized(self._own(g), g.nodes), "nodes")

    def words(self, grid: Grid) -> np.ndarray:
        return self._own(grid)

    def _at(self, cells: Cells) -> np.ndarray:
        return gather(self._own(cells.grid), cells.word_places)


class OfNode(Value):
    """A property of the source node alone, or of the target node.

    The function takes the grid, the side and any parts. A value for each word is 0 at phrases.
    """

    def __init__(
        self, name: str, function: Callable[..., np.ndarray], side: int, parts: Sequence[Value] = ()
    ) -> None:
        super().__init__(name, parts)
        self.function, self.side = function, side

    def _nodes(self, grid: Grid) -> np.ndarray:
        values, word = self.function(grid, self.side, *self.parts), grid.sides[self.side].word
        return values if len(values) == len(word) else gather(values, word)

    def _at(self, cells: Cells) -> np.ndarray:
        values, nodes = self._kept(cells.grid, self._nodes, "own"), cells.grid.nodes
        if cells.whole:
            return nodes.spread(values, self.side)
        return gather(values, cells.columns if self.side else cells.rows)


def of_nodes(name: str, function: Callable[..., np.ndarray], *parts: Value) -> list[Value]:
    """`src<name>` and `trg<name>`."""
    return [OfNode(f"src{name}", function, 0, parts), OfNode(f"trg{name}", function, 1, parts)]


class Combined(Value):
    """Cell by cell arithmetic on other values."""

    def __init__(
        self, name: str, function: Callable[..., np.ndarray], parts: Sequence[Value]
    ) -> None:
        super().__init__(name, parts)
        self.function = function

    def _at(self, cells: Cells) -> np.ndarray:
        return self.function(*[part.at(cells) for part in self.parts])


class Moved(Value):
    """A value at related nodes, or 0 where one is missing."""

    def __init__(self, name: str, inner: Value, moves: tuple[Move, Move]) -> None:
        super().__init__(name, [inner])
        self.inner, self.moves = inner, moves

    def _at(self, cells: Cells) -> np.ndarray:
        moved = cells.moved(self.moves)
        values = self.inner.at(moved)
        is_zero_there = isinstance(self.inner, _OfGrid) or not moved.has_gaps
        return values if is_zero_there else values * moved.present


class Coded(NamedTuple):
    """Labels by number. A node can have several, one in each layer, and -1 is none."""

    names: list[str]
    layers: list[np.ndarray]  # each (nodes,) int32


@dataclass
class Labels:
    """A label for each node. Every pair of a source and a target label has its own weight."""

    name: str
    function: Callable[[GridSide, int], Coded]

    @classmethod
    def of_trees(cls, name: str, function: Callable[[Tree], Iterable[str | None]]) -> Labels:
        def coded(side: GridSide, _: int) -> Coded:
            names, codes = Strings.of(chain.from_iterable(map(function, side.trees)))
            return Coded(names, [codes])

        return cls(name, coded)

    def of(self, side: GridSide, which: int) -> Coded:
        if self.name not in side.labels:
            side.labels[self.name] = self.function(side, which)
        return side.labels[self.name]
