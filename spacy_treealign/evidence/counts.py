"""Word-pair counts over a corpus, from which each pair is judged as if it were new."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple

import numpy as np

from ..alignment import TreePair
from ..ragged import Layout, gather, sizes_of, starts_of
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


class Looked(NamedTuple):
    """A table's values for a batch's words."""

    joint: np.ndarray  # for each word pair
    nulls: tuple[np.ndarray, np.ndarray]  # for each source word with NULL, and each target word


class Texts:
    """A batch's words, with NULL after each sentence, for looking up in a table."""

    def __init__(self, texts: Sequence[Stems]) -> None:
        self.texts = texts
        self.keys = [[w for text in texts for w in (*text[side], NULL)] for side in (0, 1)]
        self.layout = Layout(*(starts_of([len(t[side]) + 1 for t in texts]) for side in (0, 1)))
        ends = self.layout.rows, self.layout.columns
        # For each word, its own row or column, and that of its pair's NULL on the other side.
        self.words = [np.delete(np.arange(own[-1], dtype=np.int32), own[1:] - 1) for own in ends]
        self.facing = [(b[1:] - 1).repeat(sizes_of(a) - 1) for a, b in (ends, ends[::-1])]

    def split(self, values: np.ndarray, words: Layout) -> Looked:
        """Take apart values in our layout. `words` is the same without NULL."""
        rows, columns = self.words
        places = (
            (words.by_row(rows), columns[words.column_of]),
            (rows, self.facing[0]),
            (self.facing[1], columns),
        )
        joint, source, target = (gather(values, self.layout.place(*own)) for own in places)
        return Looked(joint, (source, target))


class WordCounts(NamedTuple):
    """The counts for a batch's words. Each tuple has the source side, then the target side."""

    joint: np.ndarray  # for each word pair
    nulls: tuple[np.ndarray, np.ndarray]  # for each word, with NULL
    words: tuple[np.ndarray, np.ndarray]  # for each word, with anything
    all_nulls: tuple[np.ndarray, np.ndarray]  # for each word, of its side's words with NULL
    totals: np.ndarray  # for each pair, of the whole table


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

    def of(self, texts: Texts, words: Layout) -> WordCounts:
        layout, (rows, columns) = texts.layout, self.table.ids(*texts.keys)
        joint = self.table.cross(rows, columns, layout)[:, 0]
        sources, targets = self._totals[0][rows], self._totals[1][columns]
        totals = np.full(len(texts.texts), self._totals[2], np.float32)
        shares = [self.seen.get(fingerprint(text)) for text in texts.texts] if self.seen else []
        blocks = layout.split(joint) if any(own is not None for own in shares) else []
        for pair, (own, block) in enumerate(zip(shares, blocks)):
            if own is not None:
                s, t = (slice(*ends[pair : pair + 2]) for ends in (layout.rows, layout.columns))
                # (words, own cells): whether the cell is in this word's row, or column
                in_row = (rows[s, None] == rows[s][own[:, 0]]).astype(np.float32)
                in_column = (columns[t, None] == columns[t][own[:, 1]]).astype(np.float32)
                block -= in_row @ in_column.T
                sources[s] -= in_row.sum(axis=1)
                targets[t] -= in_column.sum(axis=1)
                totals[pair] -= len(own)
        own_words = sources[texts.words[0]], targets[texts.words[1]]
        all_nulls = targets[texts.facing[0]], sources[texts.facing[1]]
        return WordCounts(*texts.split(joint, words), own_words, all_nulls, totals)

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
