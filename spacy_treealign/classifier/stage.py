"""The MaxEnt link classifier: passes of logistic regression over a pair's node pairs."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from ..arrays.pair_table import PairTable
from ..arrays.ragged import add_weighted, follow, gather
from ..features import Features, Grid, history
from ..features.grid import Cells
from ..features.terms import Labels, Value
from ..trees.node_types import NODE_TYPES, WORD
from .judge import Judge

_NEVER = np.float32(-100)


class Weight(NamedTuple):
    """A feature's weight. Behind one link it also has a value, and the product is its share."""

    feature: str
    node_type: str
    weight: float
    value: float = 1.0

    @property
    def contribution(self) -> float:
        return self.weight * self.value


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.maximum(logits, -60)))


def label_ids(
    grid: Grid, labels: Labels, ids: Callable[[list[str], list[str]], Sequence[np.ndarray]]
) -> Iterator[tuple[np.ndarray, ...]]:
    """For each pair of layers, the ids of the source and the target nodes; a negative one is none.

    `ids` numbers the labels. Words get even ids and phrases odd, so each type has own weights.
    """
    sides = grid.sides
    coded = [labels.of(side, which) for which, side in enumerate(sides)]
    numbers = ids(coded[0].names, coded[1].names)
    return product(
        *(
            [2 * follow(known, layer) + side.is_phrase for layer in own.layers]
            for side, own, known in zip(sides, coded, numbers)
        )
    )


@dataclass(eq=False)
class Stage:
    """One logistic regression for each node type, over the same features."""

    features: Features
    weights: np.ndarray  # (types, values + 1) float32; the bias is last
    active: np.ndarray  # (types,) bool; a type without examples to learn from never links
    tables: list[PairTable] = field(default_factory=list)  # one for each label group
    history: np.ndarray | None = None  # (types, 3) float32

    def cells(self, grid: Grid) -> Cells:
        """The node pairs that this stage classifies."""
        if grid.live is not None:
            return grid.live
        is_whole = self.active[WORD] if grid.words_only else self.active.all()
        return grid.cells(None if is_whole else self.active.take(grid.types))

    def _slots(self, cells: Cells, group: int) -> Iterator[np.ndarray]:
        table = self.tables[group]
        for ids in label_ids(cells.grid, self.features.groups[group].labels, table.ids):
            yield table.find(ids[0], ids[1], cells.rows, cells.columns)

    @cached_property
    def _terms(self) -> tuple[list[tuple[Value, np.ndarray]], list[np.ndarray]]:
        """The values that have weights, each with these; and each table's weights by value."""
        dense = zip(self.features.values, self.weights.T.copy())
        return [(v, w) for v, w in dense if w.any()], [t.values.T.copy() for t in self.tables]

    def logits(self, cells: Cells) -> np.ndarray:
        """(cells,), without history."""
        logits = gather(np.where(self.active, self.weights[:, -1], _NEVER), cells.types)
        dense, by_label = self._terms
        for value, weights in dense:
            if weights[WORD] or not cells.grid.words_only:
                add_weighted(logits, value.at(cells), weights, cells.types)
        for number, (group, table) in enumerate(zip(self.features.groups, by_label)):
            for slots in self._slots(cells, number):
                for own, weights in zip(group.values, table):
                    if own:
                        add_weighted(logits, own.at(cells), weights, slots)
                    else:
                        logits += gather(weights, slots)
        return logits

    def _with_history(self, grid: Grid, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        cells, logits = self.cells(grid), np.full(grid.nodes.size, _NEVER)
        return history.classify(grid, cells.put(self.logits(cells), logits), weights)

    def predict(self, grid: Grid) -> np.ndarray:
        """A probability for each node pair. One that is not looked at keeps its last one."""
        if self.history is not None:
            return self._with_history(grid, self.history)[0]
        cells, before = self.cells(grid), grid.probabilities
        others = np.zeros(grid.nodes.size, np.float32) if before is None else before.copy()
        return cells.put(sigmoid(self.logits(cells)), others)

    def _dense_weights(self, node_type: int) -> list[Weight]:
        names, weights = [*self.features.names, "bias"], self.weights[node_type].tolist()
        if self.history is not None:
            names += [f"history {name}" for name in history.NAMES]
            weights += self.history[node_type].tolist()
        return [Weight(name, NODE_TYPES[node_type], w) for name, w in zip(names, weights)]

    def _label_weights(self, group: int) -> list[list[Weight]]:
        """For each entry of a table, the weight of each of the group's features."""
        table, names = self.tables[group], self.features.groups[group].names
        sources, targets = list(table.sources), list(table.targets)
        return [
            [
                Weight(
                    f"{name} [{sources[row // 2]} ~ {targets[column // 2]}]",
                    NODE_TYPES[row % 2 + column % 2],
                    weight,
                )
                for name, weight in zip(names, weights)
            ]
            for row, column, weights in zip(
                table.rows.tolist(), table.columns.tolist(), table.values.tolist()
            )
        ]

    def all_weights(self) -> list[Weight]:
        dense = [self._dense_weights(node_type) for node_type in range(3) if self.active[node_type]]
        labels = [
            entry for group in range(len(self.tables)) for entry in self._label_weights(group)
        ]
        return [weight for entry in dense + labels for weight in entry if weight.weight]

    def explain(self, grid: Grid, place: int) -> list[Weight]:
        """The terms whose contributions sum to this node pair's logit."""
        cells = grid.cells(np.arange(grid.nodes.size) == place)
        node_type = int(cells.types[0])
        if not self.active[node_type]:
            return [Weight("no such links in training", NODE_TYPES[node_type], float(_NEVER))]
        values = [*self.features.at(cells)[:, 0], 1]
        if self.history is not None:
            values += list(self._with_history(grid, self.history)[1][:, place])
        terms = list(zip(self._dense_weights(node_type), values))
        for number, group in enumerate(self.features.groups[: len(self.tables)]):
            entries = [*self._label_weights(number), []]
            for slots in self._slots(cells, number):
                terms += zip(entries[slots[0]], group.values_at(cells)[:, 0])
        return [term._replace(value=float(value)) for term, value in terms if term.weight * value]

    def __reduce__(self) -> tuple[Any, ...]:
        return Stage.from_state, (self.state(),)

    def state(self) -> dict[str, Any]:
        tables = [table.state() for table in self.tables]
        arrays = {"weights": self.weights, "active": self.active, "history": self.history}
        return {"features": self.features.string, "tables": tables} | arrays

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Stage:
        stage = cls(
            Features(state["features"]),
            state["weights"].astype(np.float32),
            state["active"].astype(bool).reshape(3),
            [PairTable.from_state(table) for table in state["tables"]],
            None if state["history"] is None else state["history"].astype(np.float32).reshape(3, 3),
        )
        if stage.weights.shape != (3, len(stage.features.values) + 1) or any(
            table.values.shape[1] != len(group.values)
            for table, group in zip(stage.tables, stage.features.groups)
        ):
            raise ValueError("the weights do not fit the features")
        return stage


@dataclass(eq=False)
class Classifier:
    """The passes that say whether nodes link, and a last one that says whether a link is good.

    Attributes:
        passes: Each sees the probabilities of the one before.
        kinds: Gives P(good | link).
        least_good: A link that is less likely than this to be good is called fuzzy.
        judge: Gives P(translation), without which every pair is taken for one.
    """

    passes: list[Stage]
    kinds: Stage
    least_good: float = 0.5
    judge: Judge | None = None

    def _run(self, grid: Grid, live: Sequence[float]) -> Iterator[Stage]:
        """Classify a new grid. Each pass is given out just before it runs."""
        for number, stage in enumerate(self.passes):
            yield stage
            grid.start_pass(probabilities := stage.predict(grid))
            if number < min(len(live), len(self.passes) - 1):
                grid.narrow(probabilities >= live[number])

    def probabilities(self, grid: Grid, live: Sequence[float]) -> np.ndarray:
        """For each node pair, in the layout `grid.nodes`. `live` is the setting."""
        deque(self._run(grid, live), maxlen=0)
        assert grid.probabilities is not None
        return grid.probabilities

    def explain(self, grid: Grid, live: Sequence[float], place: int) -> list[Weight]:
        """The terms of the last pass that looked at this node pair, the heaviest first."""
        for stage in self._run(grid, live):
            if grid.live is not None and place not in grid.live.places:
                break
            terms = stage.explain(grid, place)
        return sorted(terms, key=lambda term: -abs(term.contribution))

    def state(self) -> dict[str, Any]:
        return {
            "passes": [stage.state() for stage in self.passes],
            "kinds": self.kinds.state(),
            "least_good": self.least_good,
            "judge": self.judge and self.judge.state(),
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Classifier:
        first, *later = map(Stage.from_state, state["passes"])
        judge = state.get("judge") and Judge.from_state(state["judge"])  # since format version 3
        kinds, least_good = Stage.from_state(state["kinds"]), float(state.get("least_good", 0.5))
        return cls([first, *later], kinds, least_good, judge)
