"""The parts that a feature string is built from: numbers, and pairs of labels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from . import kernels
from .grid import Cells, Grid, Move, Side

Layers = list[list[str]]  # a node can have several labels, one in each layer
ABSENT = "\0"  # in the place of a label: no feature fires


class Value:
    """A number for each node pair. Subclasses define it as a matrix or at given cells."""

    def __init__(self, name: str, parts: Sequence[Value] = (), needs: Sequence[str] = ()) -> None:
        self.name, self.parts = name, parts
        self.needs: frozenset[str] = frozenset(needs).union(*(part.needs for part in parts))
        self._changes = "prob" in self.needs

    def matrix(self, grid: Grid) -> np.ndarray:
        """(S, T) float32, or (m, n) for a value that is 0 except between words."""
        memo = grid.pass_memo if self._changes else grid.memo
        matrix = memo.get(self.name)
        if matrix is None:
            matrix = memo[self.name] = self._matrix(grid)
        return matrix

    def at(self, cells: Cells) -> np.ndarray:
        """(cells,) float32."""
        values = cells.memo.get(self.name)
        if values is None:
            values = cells.memo[self.name] = self._at(cells)
        return values

    def _matrix(self, grid: Grid) -> np.ndarray:
        return self._at(grid.cells(np.ones(grid.shape, bool))).reshape(grid.shape)

    def _at(self, cells: Cells) -> np.ndarray:
        return kernels.gather(self.matrix(cells.grid), cells.rows, cells.columns)


class Matrix(Value):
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

    def _matrix(self, grid: Grid) -> np.ndarray:
        return np.ascontiguousarray(self.function(grid, *self.parts), np.float32)


class OfNode(Value):
    """A property of the source node alone, or of the target node."""

    def __init__(self, name: str, function: Callable[[Grid, int], np.ndarray], side: int) -> None:
        super().__init__(name)
        self.function, self.side = function, side

    def _at(self, cells: Cells) -> np.ndarray:
        memo = cells.grid.memo
        values = memo.get(self.function, {}).get(self.side)
        if values is None:
            own = self.function(cells.grid, self.side)
            values = np.zeros(cells.grid.shape[self.side] + 1, np.float32)
            values[: len(own)] = own
            memo.setdefault(self.function, {})[self.side] = values
        return values[cells.columns if self.side else cells.rows]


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
    """A value at related nodes."""

    def __init__(self, name: str, inner: Value, moves: tuple[Move, Move]) -> None:
        super().__init__(name, [inner])
        self.inner, self.moves = inner, moves

    def _at(self, cells: Cells) -> np.ndarray:
        return self.inner.at(cells.moved(self.moves))


@dataclass
class Labels:
    """A label for each node. Every pair of a source and a target label has its own weight."""

    name: str
    function: Callable[[Side, int], Layers]

    def layers(self, grid: Grid) -> tuple[Layers, Layers]:
        return self.of(grid.source, 0), self.of(grid.target, 1)

    def of(self, side: Side, which: int) -> Layers:
        layers = side.labels.get(self.name)
        if layers is None:
            layers = side.labels[self.name] = self.function(side, which)
        return layers
