"""The MaxEnt link classifier: passes of logistic regression over a pair's node pairs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from .features import Features, Grid, history
from .features.grid import NODE_TYPES, Cells
from .features.terms import ABSENT
from .table import PairTable

LIVE = 0.003  # a later pass looks only at node pairs that are at least this likely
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


def typed(ids: np.ndarray, words: int) -> np.ndarray:
    """Label ids that tell words (even) from phrases (odd), so each node type has own weights."""
    ids *= 2
    ids[words:] += 1
    return ids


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
        if grid.probabilities is not None:
            return grid.cells(grid.probabilities >= LIVE)
        return grid.cells(self.active[grid.types()])

    def _slots(self, cells: Cells, group: int) -> Iterator[np.ndarray]:
        grid, table = cells.grid, self.tables[group]
        for source, target in product(*self.features.groups[group].labels.layers(grid)):
            rows, columns = table.ids(source, target)
            yield table.find(
                typed(rows, grid.source.words)[cells.rows],
                typed(columns, grid.target.words)[cells.columns],
            )

    def logits(self, cells: Cells) -> np.ndarray:
        """(cells,), without history."""
        by_type = self.weights[:, :-1] @ self.features.at(cells)
        by_type += np.where(self.active, self.weights[:, -1], _NEVER)[:, None]
        logits = by_type[cells.types(), np.arange(len(cells))]
        for number, (group, table) in enumerate(zip(self.features.groups, self.tables)):
            for slots in self._slots(cells, number):
                weights = table.values.take(slots, axis=0)
                if group.values == [None]:
                    logits += weights[:, 0]
                else:
                    logits += np.einsum("ck,kc->c", weights, group.values_at(cells))
        return logits

    def _with_history(self, grid: Grid, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        cells, logits = self.cells(grid), np.full(grid.shape, _NEVER)
        logits[cells.rows, cells.columns] = self.logits(cells)
        return history.classify(grid, logits, weights)

    def predict(self, grid: Grid) -> np.ndarray:
        """(S, T) probabilities. A node pair that is not looked at keeps its last one."""
        if self.history is not None:
            return self._with_history(grid, self.history)[0]
        cells, before = self.cells(grid), grid.probabilities
        probabilities = np.zeros(grid.shape, np.float32) if before is None else before.copy()
        probabilities[cells.rows, cells.columns] = sigmoid(self.logits(cells))
        return probabilities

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

    def explain(self, grid: Grid, source: int, target: int) -> list[Weight]:
        """The terms whose contributions sum to this node pair's logit."""
        cells = Cells(grid, np.array([source]), np.array([target]))
        node_type = int(cells.types()[0])
        if not self.active[node_type]:
            return [Weight("no such links in training", NODE_TYPES[node_type], float(_NEVER))]
        values = [*self.features.at(cells)[:, 0], 1]
        if self.history is not None:
            values += list(self._with_history(grid, self.history)[1][:, source, target])
        terms = list(zip(self._dense_weights(node_type), values))
        for number, group in enumerate(self.features.groups[: len(self.tables)]):
            entries = [*self._label_weights(number), []]
            for slots in self._slots(cells, number):
                terms += zip(entries[slots[0]], group.values_at(cells)[:, 0])
        return [term._replace(value=float(value)) for term, value in terms if term.weight * value]

    def state(self) -> dict[str, Any]:
        tables = [table.state() for table in self.tables]
        return vars(self) | {"features": self.features.string, "tables": tables}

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
            table.values.shape[1] != len(group.values) or ABSENT in table.sources
            for table, group in zip(stage.tables, stage.features.groups)
        ):
            raise ValueError("the weights do not fit the features")
        return stage


@dataclass(eq=False)
class Classifier:
    """The passes that say whether nodes link, and a last one that says whether a link is good."""

    passes: list[Stage]
    kinds: Stage

    def probabilities(self, grid: Grid) -> np.ndarray:
        """(S, T)"""
        grid.start_pass(None)
        for stage in self.passes:
            probabilities = stage.predict(grid)
            grid.start_pass(probabilities)
        return probabilities

    def explain(self, grid: Grid, source: int, target: int) -> list[Weight]:
        """The terms of the last pass that looked at this node pair, the heaviest first."""
        grid.start_pass(None)
        for stage in self.passes:
            terms = stage.explain(grid, source, target)
            grid.start_pass(probabilities := stage.predict(grid))
            if probabilities[source, target] < LIVE:
                break
        return sorted(terms, key=lambda term: -abs(term.contribution))

    def state(self) -> dict[str, Any]:
        return {"passes": [stage.state() for stage in self.passes], "kinds": self.kinds.state()}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Classifier:
        first, *later = map(Stage.from_state, state["passes"])
        return cls([first, *later], Stage.from_state(state["kinds"]))
