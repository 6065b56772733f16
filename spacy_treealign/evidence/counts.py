"""Word-pair counts over a corpus, from which each pair is judged as if it were new."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import blake2b
from itertools import pairwise
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np

from ..arrays.compiling import compiled
from ..arrays.pair_table import PairTable, number
from ..arrays.ragged import Layout, starts_of
from ..arrays.strings import Strings
from ..trees.pair import TreePair

NULL = "NULL"  # cannot be a stem, since those are in lower case
# Counting the first letters pools the forms of a word, which small corpora need.
_STEM = 5
_NO_CELLS = np.empty((0, 2), np.int16)

Stems = tuple[list[str], list[str]]
Sides = tuple[np.ndarray, np.ndarray]  # for the source words, and for the target words


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    return normalize("NFC", word.lower())[:_STEM]


def stems(pair: TreePair) -> Stems:
    return [*map(stem, pair.source.words)], [*map(stem, pair.target.words)]


def fingerprint(text: Stems) -> int:
    joined = "\n".join(text[0]) + "\0" + "\n".join(text[1])
    digest = blake2b(joined.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, "little", signed=True)


def with_unlinked(links: np.ndarray) -> np.ndarray:
    """The cells to count for a link matrix: its links, and NULL for each word without one."""
    table = np.zeros((links.shape[0] + 1, links.shape[1] + 1), bool)
    table[:-1, :-1] = links
    table[:-1, -1], table[-1, :-1] = ~links.any(axis=1), ~links.any(axis=0)
    return np.array(table.nonzero()).T


def cooccurring(text: Stems) -> np.ndarray:
    """The cells to count for co-occurrence. A word's cell with NULL counts its sentences."""
    rows, columns = (list({w: i for i, w in enumerate([*side, NULL])}.values()) for side in text)
    return np.stack(np.meshgrid(rows, columns), axis=-1).reshape(-1, 2)


class TableValues(NamedTuple):
    """A table's values for a batch's words."""

    joint: np.ndarray  # (word pairs, k)
    nulls: Sides  # (words, k), with NULL
    ids: Sides  # (words + 1,); NULL is last


def look_up(table: PairTable, words: Sequence[Strings], layout: Layout) -> TableValues:
    found = table.ids(*([*side.names, NULL] for side in words))
    rows, columns = (own.take(np.append(side.codes, -1)) for own, side in zip(found, words))
    source_words, target_words = (
        np.arange(len(own) - 1, dtype=np.int32) for own in (rows, columns)
    )
    joint, source, target = (
        table.values.take(table.find(rows, columns, *cells), axis=0)
        for cells in (
            (layout.row_of, layout.column_of),
            (source_words, np.full_like(source_words, len(target_words))),
            (np.full_like(target_words, len(source_words)), target_words),
        )
    )
    return TableValues(joint, (source, target), (rows, columns))


class WordCounts(NamedTuple):
    """The counts for a batch's words."""

    joint: np.ndarray  # for each word pair
    nulls: Sides  # for each word, with NULL
    words: Sides  # for each word, with anything
    all_nulls: Sides  # for each word, of its side's words with NULL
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

    def of(self, stems: Sequence[Strings], layout: Layout) -> WordCounts:
        joint, nulls, (rows, columns) = look_up(self.table, stems, layout)
        sources, targets = self._totals[0][rows], self._totals[1][columns]
        found = WordCounts(
            joint.ravel(),
            (nulls[0].ravel(), nulls[1].ravel()),
            (sources[:-1], targets[:-1]),
            (targets[-1:].repeat(len(rows) - 1), sources[-1:].repeat(len(columns) - 1)),
            np.full(len(layout.rows) - 1, self._totals[2], np.float32),
        )
        if self.seen:
            texts = (
                [words[a:b] for a, b in pairwise(ends.tolist())]
                for words, ends in zip(map(Strings.tolist, stems), (layout.rows, layout.columns))
            )
            shares = [self.seen.get(fingerprint(text), _NO_CELLS) for text in zip(*texts)]
            cells = np.concatenate(shares, dtype=np.int32), starts_of([*map(len, shares)])
            _leave_out(*cells, (rows, columns), (layout.rows, layout.columns), *found)  # type: ignore[arg-type]
        return found

    def state(self) -> dict[str, Any]:
        return {
            "table": self.table.state(),
            "fingerprints": np.array(list(self.seen), np.int64),
            "ends": np.cumsum([len(cells) for cells in self.seen.values()], dtype=np.int64),
            "cells": np.concatenate([_NO_CELLS, *self.seen.values()]),
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Counts:
        seen = zip(state["fingerprints"].tolist(), np.split(state["cells"], state["ends"]))
        return cls(PairTable.from_state(state["table"]), dict(seen))


@compiled()
def _leave_out(
    cells: np.ndarray,
    cell_starts: np.ndarray,
    ids: Sides,
    starts: Sides,
    joint: np.ndarray,
    nulls: Sides,
    words: Sides,
    all_nulls: Sides,
    totals: np.ndarray,
) -> None:
    """Take each pair's own cells from its `WordCounts`, at every word that has the same stem."""
    at = 0
    for pair in range(len(totals)):
        first, start = starts[0][pair], starts[1][pair]
        height, width = starts[0][pair + 1] - first, starts[1][pair + 1] - start
        for cell in range(cell_starts[pair], cell_starts[pair + 1]):
            row, column = cells[cell, 0], cells[cell, 1]
            # No word has the id -2, which stands for NULL here.
            own = (
                ids[0][first + row] if 0 <= row < height else -2,
                ids[1][start + column] if 0 <= column < width else -2,
            )
            totals[pair] -= 1
            for side in range(2):
                keys, id, with_null = ids[side], own[side], own[1 - side] == -2
                for word in range(starts[side][pair], starts[side][pair + 1]):
                    if with_null:
                        all_nulls[side][word] -= 1
                    if keys[np.uint32(word)] == id:
                        words[side][word] -= 1
                        nulls[side][word] -= with_null
                        for other in range(0 if side else width):
                            place = at + (word - first) * width + other
                            joint[place] -= ids[1][start + other] == own[1]
        at += height * width
