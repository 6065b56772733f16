"""Gold pairs as training examples, and their node pairs as a design matrix."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product

import numpy as np
from scipy import sparse

from ..alignment import GOOD, Alignment
from ..evidence.words import WordEvidence
from ..features import Features, Grid
from ..features.context import shares
from ..features.grid import MIXED, PHRASE, WORD, Cells
from ..features.terms import ABSENT
from ..model import typed
from ..table import PairTable, number

NONE, FUZZY_LINK, GOOD_LINK = range(3)


@dataclass(eq=False)
class Example:
    """A training pair. Only its `gold` knows the gold links; no feature can reach that."""

    words: WordEvidence
    gold: np.ndarray  # (S, T) int8: NONE, FUZZY_LINK or GOOD_LINK
    teaches: np.ndarray  # (types,) bool
    fold: int = 0
    weight: float = 1.0
    probabilities: np.ndarray | None = None  # of the last pass, from a model that did not see it

    @classmethod
    def of(cls, alignment: Alignment, words: WordEvidence) -> Example:
        pair = alignment.pair
        gold = np.zeros((len(pair.source), len(pair.target)), np.int8)
        strengths = [GOOD_LINK if kind == GOOD else FUZZY_LINK for kind in alignment.kinds]
        gold[alignment.nodes[:, 0], alignment.nodes[:, 1]] = strengths
        # In a pair without one word link, the words were not annotated.
        has_words = gold[: len(pair.source.words), : len(pair.target.words)].any() or not gold.any()
        return cls(words, gold, np.array([has_words, has_words, True]))

    def grid(self) -> Grid:
        grid = Grid(self.words)
        grid.start_pass(self.probabilities)
        return grid


def fill_gaps(examples: Sequence[Example], *, mixed: bool, has_prior: bool) -> None:
    """Keep gold without word links, or without phrase links, from teaching that none exist.

    Such nodes are left to the bundled weights. Without those, the automatic word links, or the
    phrases that are consistent with them, stand in for the gold.
    """
    grids = [example.grid() for example in examples]
    found = {t for e, grid in zip(examples, grids) for t in np.unique(grid.types()[e.gold > 0])}
    for example, grid in zip(examples, grids):
        m, n, links = grid.source.words, grid.target.words, example.words.symmetric
        if not example.teaches[WORD] or WORD not in found:
            example.gold[:m, :n] = (links >= 0.5) * GOOD_LINK
            example.teaches[WORD] = WORD not in found and not has_prior
        if PHRASE not in found:
            example.gold[m:, n:] = (shares(grid, links)[0, m:, n:] > 0.99) * GOOD_LINK
            example.teaches[PHRASE] = not has_prior
        example.teaches[MIXED] &= mixed and MIXED in found
        example.gold[grid.types() == MIXED] *= example.teaches[MIXED]


@dataclass(eq=False)
class _LabelColumns:
    """One label group's part of a design matrix."""

    sources: dict[str, int] = field(default_factory=lambda: {ABSENT: 0})
    targets: dict[str, int] = field(default_factory=lambda: {ABSENT: 0})
    rows: list[np.ndarray] = field(default_factory=lambda: [np.empty(0, int)])
    keys: list[np.ndarray] = field(default_factory=lambda: [np.empty(0, int)])
    values: list[np.ndarray] = field(default_factory=list)
    known: np.ndarray = field(init=False)  # the keys that get weights, sorted

    def matrix(self, height: int, width: int) -> sparse.csr_matrix:
        """`width` columns for each label pair that occurs twice or more."""
        keys, slots, counts = np.unique(
            np.concatenate(self.keys), return_inverse=True, return_counts=True
        )
        common = (counts > 1) & (keys >> 32 > 1) & (keys & 0xFFFFFFFF > 1)
        self.known, used = keys[common], common[slots]
        columns = (np.cumsum(common) - 1)[slots[used], None] * width + np.arange(width)
        values = np.concatenate([np.empty((0, width), np.float32), *self.values])[used]
        rows = np.concatenate(self.rows)[used].repeat(width)
        matrix = sparse.csr_matrix(
            (values.ravel(), (rows, columns.ravel())), (height, len(self.known) * width)
        )
        matrix.eliminate_zeros()
        return matrix

    def table(self, weights: np.ndarray) -> PairTable:
        """The fitted (keys, width) weights. Labels that got none are not kept."""
        used = np.abs(weights).max(axis=1, initial=0) > 1e-4
        vocabularies, ids = [], []
        for names, own in (
            (self.sources, self.known >> 32),
            (self.targets, self.known & 0xFFFFFFFF),
        ):
            kept, renumbered = np.unique(own[used] // 2, return_inverse=True)
            labels = list(names)
            vocabularies.append({labels[old]: new for new, old in enumerate(kept.tolist())})
            ids.append(2 * renumbered + own[used] % 2)
        return PairTable.build(vocabularies[0], vocabularies[1], ids[0], ids[1], weights[used])


class Design:
    """The features of some node pairs of each example: a row for each node pair."""

    def __init__(self, features: Features, *, labels: bool) -> None:
        self.features, self._size = features, 0
        self._parts: list[tuple[np.ndarray, ...]] = []
        self.groups = [_LabelColumns() for _ in features.groups] if labels else []

    def add(
        self,
        cells: Cells,
        linked: np.ndarray,
        weights: np.ndarray,
        fold: int,
        extra: np.ndarray | None = None,
    ) -> None:
        """Add rows, with their answers, weights and (k, cells) `extra` values."""
        values, grid = self.features.at(cells), cells.grid
        values = values if extra is None else np.concatenate([values, extra])
        self._parts.append((values.T, cells.types(), linked, weights, np.full(len(cells), fold)))
        for group, columns in zip(self.features.groups, self.groups):
            for source, target in product(*group.labels.layers(grid)):
                rows = typed(number(source, columns.sources), grid.source.words)[cells.rows]
                others = typed(number(target, columns.targets), grid.target.words)[cells.columns]
                columns.rows.append(self._size + np.arange(len(cells)))
                columns.keys.append(rows << 32 | others)
                columns.values.append(group.values_at(cells).T)
        self._size += len(cells)

    def finish(self) -> None:
        parts, self._parts = self._parts, []
        self.values, self.types, self.linked, self.weights, self.folds = map(
            np.concatenate, zip(*parts)
        )
        self.blocks = [
            columns.matrix(self._size, len(group.values))
            for group, columns in zip(self.features.groups, self.groups)
        ]
        self.labels = sparse.hstack([sparse.csr_matrix((self._size, 0)), *self.blocks], "csr")

    def tables(self, weights: np.ndarray) -> list[PairTable]:
        """The weights of the label columns, as one table for each group."""
        ends = np.cumsum([block.shape[1] for block in self.blocks], dtype=int)
        return [
            columns.table(part.reshape(len(columns.known), len(group.values)))
            for group, columns, part in zip(
                self.features.groups, self.groups, np.split(weights, ends)
            )
        ]
