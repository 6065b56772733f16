"""Fitting one stage's weights with scikit-learn."""

import warnings
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from ..classifier.stage import Stage
from ..features import history
from ..trees.node_types import MIXED, PHRASE
from .examples import Design


class Spread(NamedTuple):
    """How far weights are expected to be from their start: their prior standard deviations."""

    values: float  # per standard deviation of a feature's values
    bias: float
    scale: float  # of the logit that they start from


FROM_NOTHING = Spread(1.0, 10.0, 1.0)
FROM_BUNDLED = Spread(0.07, 0.3, 0.07)
FROM_PHRASES = Spread(0.2, 5.0, 0.5)  # for mixed links, of which the bundled weights know nothing
SPREAD_OF_LABELS = 0.6
_PIN = 2.0  # the logit of the made-up rows
_TOLERANCE = 1.0  # of the gradient, in examples; a fold's model may be rougher
_MANY = 10_000  # rows; with fewer, the tolerance is tighter
_FEWEST = 3  # examples of each answer, to learn a node type


def fit(
    design: Design,
    folds: Collection[int],
    prior: Stage | None,
    regularisation: np.ndarray,
    used_history: tuple[str, ...] = (),
    *,
    usually: bool = False,
) -> tuple[Stage, dict[int, Stage]]:
    """A stage from all rows, and one without each fold.

    `regularisation` is for each node type. `usually` is the answer where nothing can be learned.
    """
    names, left_out = design.features.names, [None, *folds]
    dense = np.zeros((len(left_out), 3, design.values.shape[1] + 1), np.float32)
    labels = np.zeros((len(left_out), design.labels.shape[1]), np.float32)
    active = np.zeros((len(left_out), 3), bool)
    for node_type in range(3):
        start = _starting_weights(prior, node_type, names, dense.shape[2])
        spread = (
            FROM_NOTHING
            if prior is None
            else FROM_BUNDLED
            if prior.active[node_type]
            else FROM_PHRASES
        )
        problem = _Problem(design, np.flatnonzero(design.types == node_type), start, spread)
        for number, fold in enumerate(left_out):
            own = design.folds[problem.rows] != fold
            links, others = (int((design.linked[problem.rows[own]] == a).sum()) for a in (1, 0))
            if min(links, others) >= _FEWEST:
                dense[number, node_type], change = problem.solve(
                    own, regularisation[node_type], _TOLERANCE * (1 if fold is None else 4)
                )
                labels[number] += change
            elif start is not None and (node_type != MIXED or usually):
                dense[number, node_type] = start
            elif usually or (links and links >= others):
                dense[number, node_type, -1] = np.log((links + 1.5) / (others + 1))
            else:
                continue
            active[number, node_type] = True
    whole, *rest = (_stage(design, used_history, *own) for own in zip(dense, labels, active))
    return whole, dict(zip(folds, rest))


def _stage(
    design: Design,
    used_history: tuple[str, ...],
    dense: np.ndarray,
    labels: np.ndarray,
    active: np.ndarray,
) -> Stage:
    count, past = len(design.features.values), np.zeros((3, 3), np.float32)
    past[:, [history.NAMES.index(name) for name in used_history]] = dense[:, count:-1]
    weights = np.c_[dense[:, :count], dense[:, -1]]
    return Stage(
        design.features, weights, active, design.tables(labels), past if used_history else None
    )


def _starting_weights(
    prior: Stage | None, node_type: int, names: list[str], size: int
) -> np.ndarray | None:
    """The bundled weights, by name. They know no mixed links, so those start from phrases."""
    if prior is None:
        return None
    weights = prior.weights[node_type if prior.active[node_type] else PHRASE]
    known, start = dict(zip(prior.features.names, weights)), np.zeros(size, np.float32)
    start[: len(names)], start[-1] = [known.get(name, 0) for name in names], weights[-1]
    return start


@dataclass
class _Problem:
    """One node type's rows of a design, as scikit-learn is given them.

    It shrinks weights towards 0, so a column's scale sets its prior. To shrink towards `start`,
    that logit is one more column, and two made-up rows hold its weight near 1.
    """

    design: Design
    rows: np.ndarray
    start: np.ndarray | None
    spread: Spread

    @cached_property
    def _scaled(self) -> tuple[Any, np.ndarray, np.ndarray]:
        """The matrix, the dense weights that each of its columns stands for, and the labels'."""
        values, labels = self.design.values[self.rows], self.design.labels[self.rows]
        mean, deviation = values.mean(axis=0, dtype=float), values.std(axis=0, dtype=float)
        spread, bias = self.spread.values, self.spread.bias
        scales = np.where(deviation > 1e-5, spread / np.maximum(deviation, 0.05), 0)
        basis = np.diag(np.r_[scales, bias])
        basis[-1, :-1] = -mean * scales  # centred values leave the bias alone
        basis = basis[:, basis.any(axis=0)]
        if self.start is not None:
            basis = np.c_[basis, self.start]
        matrix = np.r_[values @ basis[:-1] + basis[-1], np.zeros((2, basis.shape[1]))]
        matrix[-2:, -1] = _PIN
        if len(columns := np.flatnonzero(labels.getnnz(axis=0))):
            labels = labels[:, columns] * SPREAD_OF_LABELS
            labels.resize(len(matrix), len(columns))
            matrix = sparse.hstack([sparse.csr_matrix(matrix), labels], "csr", np.float32)
        return matrix, basis, columns

    def solve(
        self, picked: np.ndarray, regularisation: float, tolerance: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """The dense weights with their bias, and the label weights, from these of the rows."""
        (matrix, basis, columns), rows = self._scaled, self.rows[picked]
        odds = np.array([np.exp(_PIN), 1])
        pins = odds * odds.sum() / odds[0] / (_PIN * self.spread.scale) ** 2 * regularisation
        weights = np.r_[self.design.weights[rows], pins * (self.start is not None)]
        model = LogisticRegression(
            C=1 / regularisation,
            fit_intercept=False,
            solver="newton-cg" if len(columns) else "newton-cholesky",
            tol=tolerance * min(len(rows) / _MANY, 1) ** 0.5 / weights.sum(),
            max_iter=50,
            warm_start=True,
        )
        model.coef_ = np.zeros((1, matrix.shape[1]), matrix.dtype)
        model.coef_[0, basis.shape[1] - 1] = self.start is not None
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of the last steps, which change no link
            model.fit(
                matrix[np.r_[picked, True, True]], np.r_[self.design.linked[rows], 1, 0], weights
            )
        dense, by_label = np.split(model.coef_[0], [basis.shape[1]])
        labels = np.zeros(self.design.labels.shape[1])
        labels[columns] = by_label * SPREAD_OF_LABELS
        return basis @ dense, labels
