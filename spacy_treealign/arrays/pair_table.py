"""A sparse table keyed by a source string and a target string."""

from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import Any

import numpy as np

from .compiling import Index, compiled

_SMALL = 1 << 19  # cells


@dataclass(eq=False)
class PairTable:
    """Rows of numbers for label pairs or word pairs, in compressed sparse row form."""

    sources: dict[str, int]
    targets: dict[str, int]
    starts: np.ndarray  # (source ids + 1,) int32
    columns: np.ndarray  # (entries,) int32, ascending within a row
    values: np.ndarray  # (entries + 1, k) float32; the last row is the zeros of an absent entry

    @classmethod
    def build(
        cls,
        sources: dict[str, int],
        targets: dict[str, int],
        rows: np.ndarray,
        columns: np.ndarray,
        values: np.ndarray,
    ) -> PairTable:
        """A table of these entries. Repeated ones are summed."""
        keys, slots = np.unique(rows.astype(np.int64) << 32 | columns, return_inverse=True)
        summed = np.zeros((len(keys) + 1, values.shape[1]), np.float32)
        np.add.at(summed, slots, values)
        starts = np.searchsorted(keys >> 32, np.arange(rows.max(initial=-1) + 2))
        return cls(sources, targets, starts.astype(np.int32), keys.astype(np.int32), summed)

    @property
    def rows(self) -> np.ndarray:
        """Each entry's source id."""
        return np.repeat(np.arange(len(self.starts) - 1), np.diff(self.starts))

    def ids(self, sources: list[str], targets: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """The keys' ids, with -1 for an unknown one."""
        return (
            np.fromiter(map(self.sources.get, sources, repeat(-1)), np.int32, len(sources)),
            np.fromiter(map(self.targets.get, targets, repeat(-1)), np.int32, len(targets)),
        )

    def find(
        self, sources: np.ndarray, targets: np.ndarray, rows: np.ndarray, columns: np.ndarray
    ) -> np.ndarray:
        """The row of `values` for each pair of ids, `sources[rows]` and `targets[columns]`."""
        if self._dense is None:
            return _find(self.starts, self.columns, sources, targets, rows, columns)
        return _look_up(self._dense, sources, targets, rows, columns)

    @cached_property
    def _dense(self) -> np.ndarray | None:
        """Every slot of a small table, with a last row and column for unknown ids."""
        shape = len(self.starts), int(self.columns.max(initial=0)) + 2
        if shape[0] * shape[1] > _SMALL:
            return None
        slots = np.full(shape, len(self.columns), np.int32)
        slots[self.rows, self.columns] = np.arange(len(self.columns))
        return slots

    def state(self) -> dict[str, Any]:
        arrays = {"starts": self.starts, "columns": self.columns, "values": self.values}
        return {"sources": list(self.sources), "targets": list(self.targets)} | arrays

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> PairTable:
        sources, targets = (
            {key: id for id, key in enumerate(state[side])} for side in ("sources", "targets")
        )
        starts, columns = (state[name].astype(np.int32) for name in ("starts", "columns"))
        values = state["values"].astype(np.float32)
        # Compiled code follows `starts` unchecked.
        ordered = starts[0] == 0 and np.diff(starts).min(initial=0) >= 0 <= columns.min(initial=0)
        if not (ordered and starts[-1] == len(columns) == len(values) - 1):
            raise ValueError("a table's arrays do not fit together")
        return cls(sources, targets, starts, columns, values)


def number(keys: list[str], ids: dict[str, int]) -> np.ndarray:
    """The keys' ids. A new key gets the next one."""
    return np.array([ids.setdefault(key, len(ids)) for key in keys], np.int32)


@compiled()
def _find(
    starts: np.ndarray,
    columns: np.ndarray,
    sources: np.ndarray,
    targets: np.ndarray,
    s: np.ndarray,
    t: np.ndarray,
) -> np.ndarray:
    slots = np.empty(len(s), np.int32)
    for cell in range(len(s)):
        slots[cell], row, column = len(columns), sources[Index(s[cell])], targets[Index(t[cell])]
        if row < 0 or column < 0 or row >= len(starts) - 1 or starts[row + 1] <= starts[row]:
            continue
        low, size = np.int64(starts[row]), np.int64(starts[row + 1] - starts[row])
        while size > 1:  # binary search without a branch to mispredict
            half = size >> 1
            low += half * (columns[np.uint64(low + half)] <= column)
            size -= half
        if columns[low] == column:
            slots[cell] = low
    return slots


@compiled()
def _look_up(
    slots: np.ndarray, sources: np.ndarray, targets: np.ndarray, s: np.ndarray, t: np.ndarray
) -> np.ndarray:
    height, width = slots.shape  # a negative id is a large unsigned one
    rows = np.minimum(sources.view(np.uint32), np.uint32(height - 1))
    columns = np.minimum(targets.view(np.uint32), np.uint32(width - 1))
    out = np.empty(len(s), np.int32)
    for cell in range(len(s)):
        out[cell] = slots[rows[np.uint32(s[cell])], columns[np.uint32(t[cell])]]
    return out
