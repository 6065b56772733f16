"""Gold pairs as training examples, and their node pairs as a design matrix."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from ..arrays.pair_table import PairTable, number
from ..arrays.ragged import joined
from ..classifier.stage import Stage, label_ids
from ..evidence.words import WordEvidence
from ..features import Features, Grid
from ..features.grid import Cells
from ..features.language import value
from ..trees.alignment import GOOD, Alignment
from ..trees.node_types import MIXED, PHRASE, WORD

NONE, FUZZY_LINK, GOOD_LINK = range(3)


@dataclass(eq=False)
class Block:
    """A batch of training pairs. Only `gold` knows the gold links; no feature can reach that."""

    words: WordEvidence
    gold: np.ndarray  # (node pairs,) int8: NONE, FUZZY_LINK or GOOD_LINK
    teaches: np.ndarray  # (pairs, types) bool
    fold: int = 0
    weight: float = 1.0
    probabilities: np.ndarray | None = None  # of the last pass, from a model that did not see it
    live: np.ndarray | None = None  # (node pairs,) bool, after the first pass

    @classmethod
    def of(cls, alignments: Sequence[Alignment], words: WordEvidence, fold: int = 0) -> Block:
        matrices, teaches = [], []
        for alignment in alignments:
            source, target = alignment.pair.source, alignment.pair.target
            matrices.append(gold := np.zeros((len(source), len(target)), np.int8))
            strengths = [GOOD_LINK if kind == GOOD else FUZZY_LINK for kind in alignment.kinds]
            gold[alignment.nodes[:, 0], alignment.nodes[:, 1]] = strengths
            # In a pair without one word link, the words were not annotated.
            has_words = gold[: len(source.words), : len(target.words)].any() or not gold.any()
            teaches.append([has_words, has_words, True])
        return cls(words, joined(matrices, np.int8), np.array(teaches), fold)

    def fresh(self, words: WordEvidence | None = None) -> Block:
        """A copy for another fit, which can have other evidence on the same pairs."""
        return Block(
            words or self.words, self.gold.copy(), self.teaches.copy(), self.fold, self.weight
        )

    def grid(self) -> Grid:
        grid = Grid(self.words)
        grid.start_pass(self.probabilities)
        if self.live is not None:
            grid.narrow(self.live)
        return grid

    def classify(self, stage: Stage, live: Sequence[float]) -> None:
        """Run a pass. `live` is what is left of the setting."""
        self.probabilities = stage.predict(self.grid())
        if live:
            self.live = self.probabilities >= live[0]

    def taught(self, grid: Grid) -> np.ndarray:
        """(node pairs,) whether the gold says anything about each."""
        return self.teaches[grid.nodes.by_row(grid.source.owner), grid.types]


def fill_gaps(blocks: Sequence[Block], *, mixed: bool, has_prior: bool) -> None:
    """Keep gold without word links, or without phrase links, from teaching that none exist.

    Such nodes are left to the bundled weights. Without those, the automatic word links, or the
    phrases that are consistent with them, stand in for the gold.
    """
    found = {own for block in blocks for own in np.unique(block.grid().types[block.gold > 0])}
    stand_ins = {WORD: (value("moseslink"), 0.5), PHRASE: (value("moses"), 0.99)}
    for block in blocks:
        grid = block.grid()
        for node_type, (feature, least) in stand_ins.items():
            block.teaches[:, node_type] &= node_type in found
            gaps = (grid.types == node_type) & ~block.taught(grid)
            block.gold[gaps] = (feature.matrix(grid)[gaps] >= least) * GOOD_LINK
            block.teaches[:, node_type] |= node_type not in found and not has_prior
        block.teaches[:, MIXED] &= mixed and MIXED in found
        block.gold[(grid.types == MIXED) & ~block.taught(grid)] = NONE


@dataclass(eq=False)
class _LabelColumns:
    """One label group's part of a design matrix."""

    sources: dict[str, int] = field(default_factory=dict)
    targets: dict[str, int] = field(default_factory=dict)
    rows: list[np.ndarray] = field(default_factory=lambda: [np.empty(0, int)])
    keys: list[np.ndarray] = field(default_factory=lambda: [np.empty(0, int)])
    values: list[np.ndarray] = field(default_factory=list)
    known: np.ndarray = field(init=False)  # the keys that get weights, sorted

    def ids(self, sources: list[str], targets: list[str]) -> tuple[np.ndarray, np.ndarray]:
        return number(sources, self.sources), number(targets, self.targets)

    def matrix(self, height: int, width: int) -> sparse.csr_matrix:
        """`width` columns for each label pair that occurs twice or more."""
        keys, slots, counts = np.unique(
            np.concatenate(self.keys), return_inverse=True, return_counts=True
        )
        common = counts > 1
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
        values = self.features.at(cells)
        values = values if extra is None else np.concatenate([values, extra])
        self._parts.append((values.T, cells.types, linked, weights, np.full(len(cells), fold)))
        for group, columns in zip(self.features.groups, self.groups):
            for ids in label_ids(cells.grid, group.labels, columns.ids):
                sources, targets = ids[0][cells.rows], ids[1][cells.columns]
                rows = np.flatnonzero((sources >= 0) & (targets >= 0))
                columns.rows.append(self._size + rows)
                columns.keys.append(sources[rows].astype(np.int64) << 32 | targets[rows])
                columns.values.append(group.values_at(cells).T[rows])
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
