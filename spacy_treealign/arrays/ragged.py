"""Many pairs' matrices in one flat array, so that a NumPy call serves them all.

Every operation is cell by cell or pair by pair, so a pair's numbers never depend on the others.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from .compiling import Index, compiled

_LOWEST = float(np.finfo(np.float32).min)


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
    def _offsets(self) -> np.ndarray:
        """(rows,) what to add to a column to get its cell in this row."""
        return starts_of(self._widths)[:-1] - self.columns[:-1].repeat(sizes_of(self.rows))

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

    def spread(self, values: np.ndarray, side: int) -> np.ndarray:
        """(cells,) float32 from a value for each row (`side` 0) or for each column (1)."""
        return _spread(np.asarray(values, np.float32), self.rows, self.columns, side, self.size)

    def by_pair(self, values: np.ndarray) -> np.ndarray:
        return values.repeat(sizes_of(self.starts))

    def sums(self, values: np.ndarray, side: int) -> np.ndarray:
        """The sum of each row (`side` 0) or of each column (1)."""
        return _reduced(values, self.rows, self.columns, side, False)

    def maxima(self, values: np.ndarray, side: int) -> np.ndarray:
        """The greatest value of each row (`side` 0) or of each column (1)."""
        return _reduced(values, self.rows, self.columns, side, True)

    def resized(self, values: np.ndarray, other: Layout) -> np.ndarray:
        """A copy in another layout. Each matrix keeps its top left, and new cells are 0."""
        return _resized(values, self.rows, self.columns, other.rows, other.columns)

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
    if not len(values):
        out.fill(missing)
        return out
    for cell in range(len(places)):  # two loops, so that neither has a branch to mispredict
        out[cell] = values[np.uint32(places[cell] & ~(places[cell] >> 31))]
    for cell in range(len(places)):
        out[cell] = out[cell] if places[cell] >= 0 else missing
    return out


@compiled()
def _place(offsets: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    out = np.empty(len(rows), np.int32)
    for cell in range(len(rows)):
        out[cell] = offsets[np.uint32(rows[cell] & ~(rows[cell] >> 31))]
    for cell in range(len(rows)):
        out[cell] = out[cell] + columns[cell] if rows[cell] | columns[cell] >= 0 else -1
    return out


@compiled()
def _spread(
    values: np.ndarray, rows: np.ndarray, columns: np.ndarray, side: int, size: int
) -> np.ndarray:
    out, at = np.empty(size, np.float32), Index(0)
    for pair in range(len(rows) - 1):
        start, width = Index(columns[pair]), Index(columns[pair + 1] - columns[pair])
        for row in range(rows[pair], rows[pair + 1]):
            if side:
                for k in range(width):
                    out[at + k] = values[start + k]
            else:
                value = values[row]
                for k in range(width):
                    out[at + k] = value
            at += width
    return out


@compiled(fastmath=True)
def _reduced(
    values: np.ndarray, rows: np.ndarray, columns: np.ndarray, side: int, greatest: bool
) -> np.ndarray:
    start_value = np.float32(_LOWEST if greatest else 0)
    out, at = np.full(columns[-1] if side else rows[-1], start_value), Index(0)
    for pair in range(len(rows) - 1):
        start, width = Index(columns[pair]), Index(columns[pair + 1] - columns[pair])
        for row in range(rows[pair], rows[pair + 1]):
            if side:
                for k in range(width):
                    old, new = out[start + k], values[at + k]
                    out[start + k] = max(old, new) if greatest else old + new
            else:
                total = start_value
                for k in range(width):
                    total = max(total, values[at + k]) if greatest else total + values[at + k]
                out[row] = total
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
def _resized(
    values: np.ndarray,
    rows: np.ndarray,
    columns: np.ndarray,
    new_rows: np.ndarray,
    new_columns: np.ndarray,
) -> np.ndarray:
    heights, widths = new_rows[1:] - new_rows[:-1], new_columns[1:] - new_columns[:-1]
    out, at, to = np.empty((heights * widths).sum(), np.float32), Index(0), Index(0)
    for pair in range(len(rows) - 1):
        height, width = Index(rows[pair + 1] - rows[pair]), Index(columns[pair + 1] - columns[pair])
        new_height, new_width = Index(heights[pair]), Index(widths[pair])
        out[to : to + new_height * new_width].fill(0)
        for row in range(min(height, new_height)):
            for k in range(min(width, new_width)):
                out[to + row * new_width + k] = values[at + row * width + k]
        at, to = at + height * width, to + new_height * new_width
    return out


@compiled()
def _transposed(values: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    out, at = np.empty(len(values), np.float32), Index(0)
    for pair in range(len(rows) - 1):
        height, width = Index(rows[pair + 1] - rows[pair]), Index(columns[pair + 1] - columns[pair])
        for column in range(width):
            for row in range(height):
                out[at + column * height + row] = values[at + row * width + column]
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
