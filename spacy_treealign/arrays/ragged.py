"""Many pairs' matrices in one flat array, so that a NumPy call serves them all.

Every operation is cell by cell or pair by pair, so a pair's numbers never depend on the others.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from .compiling import compiled


def starts_of(sizes: Sequence[int] | np.ndarray) -> np.ndarray:
    """(parts + 1,): where each part starts, and where the last one ends."""
    starts = np.zeros(len(sizes) + 1, np.int32)
    np.cumsum(sizes, out=starts[1:])
    return starts


def sizes_of(starts: np.ndarray) -> np.ndarray:
    return starts[1:] - starts[:-1]


@dataclass(eq=False)
class Layout:
    """One matrix for each pair, row by row. Rows and columns are numbered through all pairs."""

    rows: np.ndarray  # (pairs + 1,) each pair's first row
    columns: np.ndarray

    @cached_property
    def T(self) -> Layout:
        return Layout(self.columns, self.rows)

    @cached_property
    def starts(self) -> np.ndarray:
        """(pairs + 1,) each pair's first cell."""
        return starts_of(sizes_of(self.rows) * sizes_of(self.columns))

    @property
    def size(self) -> int:
        return int(self.starts[-1])

    @cached_property
    def _widths(self) -> np.ndarray:
        return sizes_of(self.columns).repeat(sizes_of(self.rows))

    @cached_property
    def _row_starts(self) -> np.ndarray:
        return starts_of(self._widths)[:-1]

    @cached_property
    def _offsets(self) -> np.ndarray:
        """(rows,) what to add to a column to get its cell in this row."""
        return self._row_starts - self.columns[:-1].repeat(sizes_of(self.rows))

    @cached_property
    def row_of(self) -> np.ndarray:
        """(cells,)"""
        return self.by_row(np.arange(self.rows[-1], dtype=np.int32))

    @cached_property
    def column_of(self) -> np.ndarray:
        """(cells,)"""
        return np.arange(self.size, dtype=np.int32) - self.by_row(self._offsets)

    def by_row(self, values: np.ndarray) -> np.ndarray:
        """(cells,) from a value for each row."""
        return values.repeat(self._widths)

    def by_column(self, values: np.ndarray) -> np.ndarray:
        """(cells,) float32 from a value for each column."""
        return _tiled(np.asarray(values, np.float32), self.rows, self.columns, self.size)

    def by_pair(self, values: np.ndarray) -> np.ndarray:
        return values.repeat(sizes_of(self.starts))

    def across(self, function: np.ufunc, values: np.ndarray) -> np.ndarray:
        """(rows,): each row reduced, such as by `np.add`. No row may be empty."""
        return function.reduceat(values, self._row_starts)

    def down(self, function: np.ufunc, values: np.ndarray) -> np.ndarray:
        """(columns,)"""
        return self.T.across(function, self.transposed(values))

    def transposed(self, values: np.ndarray) -> np.ndarray:
        """The values in the layout `T`."""
        return _transposed(values, self.rows, self.columns)

    def place(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """The cell of each row and column, or -1 where either is -1."""
        return _place(self._offsets, rows, columns)

    def split(self, values: np.ndarray) -> list[np.ndarray]:
        """A two-dimensional view for each pair."""
        shapes = zip(sizes_of(self.rows).tolist(), sizes_of(self.columns).tolist())
        return [values[a:b].reshape(s) for (a, b), s in zip(pairwise(self.starts.tolist()), shapes)]


def joined(matrices: Iterable[np.ndarray], dtype: type = np.float32) -> np.ndarray:
    """The inverse of `Layout.split`."""
    return np.concatenate([matrix.ravel() for matrix in matrices], dtype=dtype)


def gather(values: np.ndarray, places: np.ndarray) -> np.ndarray:
    """`values[places]` as float32, with 0 at place -1."""
    return _gather(np.asarray(values, np.float32), places, np.float32(0))


def follow(links: np.ndarray, places: np.ndarray) -> np.ndarray:
    """`links[places]` for int32, with -1 at place -1."""
    return _gather(links, places, np.int32(-1))


@compiled()
def _gather(values: np.ndarray, places: np.ndarray, missing: np.generic) -> np.ndarray:
    out = np.empty(len(places), values.dtype)
    for cell in range(len(places)):
        out[cell] = values[np.uint32(places[cell])] if places[cell] >= 0 else missing
    return out


@compiled()
def _place(offsets: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    out = np.empty(len(rows), np.int32)
    for cell in range(len(rows)):
        row, column = rows[cell], columns[cell]
        place = offsets[np.uint32(max(row, 0))] + column
        out[cell] = place if min(row, column) >= 0 else -1
    return out


@compiled()
def _tiled(values: np.ndarray, rows: np.ndarray, columns: np.ndarray, size: int) -> np.ndarray:
    out, at = np.empty(size, np.float32), np.uint64(0)
    for pair in range(len(rows) - 1):
        start, width = np.uint64(columns[pair]), np.uint64(columns[pair + 1] - columns[pair])
        for _ in range(rows[pair], rows[pair + 1]):
            for k in range(width):
                out[at + k] = values[start + k]
            at += width
    return out


@compiled(error_model="numpy")
def over(values: np.ndarray, divisors: np.ndarray, least: float) -> np.ndarray:
    """`values / np.maximum(divisors, least)`, for which NumPy has no vector instructions."""
    out, floor = np.empty(len(values), np.float32), np.float32(least)
    for cell in range(len(values)):
        out[cell] = values[cell] / (divisors[cell] if divisors[cell] > floor else floor)
    return out


@compiled()
def transpose_into(out: np.ndarray, values: np.ndarray, height: int, width: int, step: int) -> None:
    """Write a flat matrix, whose rows start `step` apart, to `out` transposed."""
    to = np.uint64(0)
    for column in range(width):
        at = np.uint64(column)
        for _ in range(height):
            out[to] = values[at]
            at, to = at + np.uint64(step), to + np.uint64(1)


@compiled()
def _transposed(values: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    out, at = np.empty(len(values), np.float32), 0
    for pair in range(len(rows) - 1):
        height, width = rows[pair + 1] - rows[pair], columns[pair + 1] - columns[pair]
        transpose_into(out[at:], values[at:], height, width, width)
        at += height * width
    return out


@compiled()
def add_weighted(
    total: np.ndarray, values: np.ndarray, weights: np.ndarray, slots: np.ndarray
) -> None:
    """`total += values * weights[slots]`"""
    if len(weights) == 3:  # as for node types; choosing is five times faster than looking up
        a, b, c = weights[0], weights[1], weights[2]
        for cell in range(len(total)):
            total[cell] += values[cell] * (a if slots[cell] == 0 else b if slots[cell] == 1 else c)
    else:
        for cell in range(len(total)):
            total[cell] += values[cell] * weights[np.uint32(slots[cell])]
