"""Word-pair counts over a corpus, from which each pair is judged as if it were new."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple

import numpy as np

from ..alignment import TreePair
from ..table import PairTable, number

NULL = "NULL"  # cannot be a stem, since those are in lower case
# Counting the first letters pools the forms of a word, which small corpora need.
_STEM = 5

Stems = tuple[list[str], list[str]]


def stems(pair: TreePair) -> Stems:
    return (
        [word.lower()[:_STEM] for word in pair.source.words],
        [word.lower()[:_STEM] for word in pair.target.words],
    )


def fingerprint(text: Stems) -> int:
    joined = "\n".join(text[0]) + "\0" + "\n".join(text[1])
    digest = blake2b(joined.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, "little", signed=True)


def with_unlinked(links: np.ndarray) -> np.ndarray:
    """The cells to count for a link matrix: its links, and NULL for each word without one."""
    table = np.pad(links, (0, 1))
    table[:-1, -1], table[-1, :-1] = ~links.any(axis=1), ~links.any(axis=0)
    return np.argwhere(table)


def cooccurring(text: Stems) -> np.ndarray:
    """The cells to count for co-occurrence. A word's cell with NULL counts its sentences."""
    rows, columns = (list({w: i for i, w in enumerate([*side, NULL])}.values()) for side in text)
    return np.stack(np.meshgrid(rows, columns), axis=-1).reshape(-1, 2)


class PairCounts(NamedTuple):
    """The counts for one pair's words. The last row and column are NULL's."""

    joint: np.ndarray  # (m + 1, n + 1)
    sources: np.ndarray  # (m + 1,) the total of each word's row in the whole table
    targets: np.ndarray  # (n + 1,)
    total: float


def _no_entries() -> PairTable:
    return PairTable.build({}, {}, np.empty(0, int), np.empty(0, int), np.empty((0, 1)))


@dataclass(eq=False)
class Counts:
    """A pair's own share is left out when it is looked up.

    Otherwise the training pairs would be known better than later ones, and the classifier would
    trust the counts too much. The share is kept as positions under a hash: no sentence is stored.
    """

    table: PairTable = field(default_factory=_no_entries)
    seen: dict[int, np.ndarray] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.seen)

    def plus(self, pairs: Iterable[tuple[Stems, np.ndarray]]) -> Counts:
        """These counts and those of more pairs, each with its cells. A pair counts once."""
        sources, targets, seen = dict(self.table.sources), dict(self.table.targets), dict(self.seen)
        rows, columns = [self.table.rows], [self.table.columns]
        for text, cells in pairs:
            if (key := fingerprint(text)) not in seen:
                seen[key] = cells.astype(np.int16)
                rows.append(number([*text[0], NULL], sources)[cells[:, 0]])
                columns.append(number([*text[1], NULL], targets)[cells[:, 1]])
        values = np.ones((sum(map(len, rows)), 1), np.float32)
        values[: len(rows[0])] = self.table.values[:-1]
        entries = np.concatenate(rows), np.concatenate(columns), values
        return Counts(PairTable.build(sources, targets, *entries), seen)

    @cached_property
    def _totals(self) -> tuple[np.ndarray, np.ndarray, float]:
        table, values = self.table, self.table.values[:-1, 0]
        return (  # one entry more, which is the 0 of an unknown word
            np.bincount(table.rows, values, len(table.sources) + 1).astype(np.float32),
            np.bincount(table.columns, values, len(table.targets) + 1).astype(np.float32),
            float(values.sum(dtype=float)),
        )

    def of(self, text: Stems) -> PairCounts:
        rows, columns = self.table.ids([*text[0], NULL], [*text[1], NULL])
        sources, targets, total = self._totals
        joint = self.table.cross(rows, columns)[:, :, 0]
        own = self.seen.get(fingerprint(text))
        if own is None:
            return PairCounts(joint, sources[rows], targets[columns], total)
        # (words, own cells): whether the cell is in this word's row, or column, of the table
        in_row = (rows[:, None] == rows[own[:, 0]]).astype(np.float32)
        in_column = (columns[:, None] == columns[own[:, 1]]).astype(np.float32)
        return PairCounts(
            joint - in_row @ in_column.T,
            sources[rows] - in_row.sum(axis=1),
            targets[columns] - in_column.sum(axis=1),
            total - len(own),
        )

    def state(self) -> dict[str, Any]:
        return {
            "table": self.table.state(),
            "fingerprints": np.array(list(self.seen), np.int64),
            "ends": np.cumsum([len(cells) for cells in self.seen.values()], dtype=np.int64),
            "cells": np.concatenate([np.empty((0, 2), np.int16), *self.seen.values()]),
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Counts:
        seen = zip(state["fingerprints"].tolist(), np.split(state["cells"], state["ends"]))
        return cls(PairTable.from_state(state["table"]), dict(seen))
