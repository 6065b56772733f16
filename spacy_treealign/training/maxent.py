"""Fitting one stage's weights with scikit-learn."""

from __future__ import annotations

import warnings
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from ..features import history
from ..features.grid import MIXED, PHRASE
from ..model import Stage
from .examples import Design

# How far a weight is expected to be from its starting point: its prior standard deviation.
SPREAD = 1.0  # for a number, per standard deviation of its values, starting from 0
SPREAD_FROM_BUNDLED = 0.07  # for a number that starts from a bundled weight
SPREAD_OF_LABELS = 0.6
_FREE = 3.0
_TOLERANCE = 1.0  # of the gradient, in examples
_FEWEST = 3  # examples of each answer, to learn a node type


def fit(
    design: Design,
    folds: Collection[int],
    prior: Stage | None,
    regularisation: float,
    used_history: tuple[str, ...] = (),
    *,
    usually: bool = False,
) -> tuple[Stage, dict[int, Stage]]:
    """A stage from all rows, and one without each fold.

    `usually` is the answer where nothing can be learned.
    """
    names, left_out = design.features.names, [None, *folds]
    dense = np.zeros((len(left_out), 3, design.values.shape[1] + 1), np.float32)
    labels = np.zeros((len(left_out), design.labels.shape[1]), np.float32)
    active = np.zeros((len(left_out), 3), bool)
    for node_type in range(3):
        start = _starting_weights(prior, node_type, names, dense.shape[2])
        problem = _Problem(design, np.flatnonzero(design.types == node_type), start)
        for number, fold in enumerate(left_out):
            own = design.folds[problem.rows] != fold
            links, others = (int((design.linked[problem.rows[own]] == a).sum()) for a in (1, 0))
            if min(links, others) >= _FEWEST:
                dense[number, node_type], change = problem.solve(own, regularisation)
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

    It shrinks towards 0. To shrink towards `start`, that logit is one more column, scaled so that
    its own weight is all but free. The other scales set each column's prior.
    """

    design: Design
    rows: np.ndarray
    start: np.ndarray | None

    @cached_property
    def _scaled(self) -> tuple[Any, np.ndarray, np.ndarray, np.ndarray]:
        """The matrix, the dense values' mean and basis, and the label columns in use."""
        values, labels, start = (
            self.design.values[self.rows],
            self.design.labels[self.rows],
            self.start,
        )
        mean, deviation = values.mean(axis=0, dtype=float), values.std(axis=0, dtype=float)
        spread = SPREAD if start is None else SPREAD_FROM_BUNDLED
        basis = np.diag(np.where(deviation > 1e-5, spread / np.maximum(deviation, 0.05), 0))
        if start is not None:
            basis = np.c_[basis, start[:-1] * _FREE / max((values @ start[:-1]).std(), 1)]
        basis = basis[:, basis.any(axis=0)]
        # The column of zeros keeps a matrix without any other from being empty.
        matrix = (values - mean) @ np.c_[basis, np.zeros(len(basis))]
        if len(columns := np.flatnonzero(labels.getnnz(axis=0))):
            parts = sparse.csr_matrix(matrix), labels[:, columns] * SPREAD_OF_LABELS
            matrix = sparse.hstack(parts, "csr", np.float32)
        return matrix, mean, basis, columns

    def solve(self, picked: np.ndarray, regularisation: float) -> tuple[np.ndarray, np.ndarray]:
        """The dense weights with their bias, and the label weights, from these of the rows."""
        (matrix, mean, basis, columns), rows = self._scaled, self.rows[picked]
        solver, weights = (
            "newton-cg" if len(columns) else "newton-cholesky",
            self.design.weights[rows],
        )
        tolerance = _TOLERANCE / weights.sum()
        model = LogisticRegression(C=1 / regularisation, solver=solver, tol=tolerance, max_iter=50)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of the last steps, which change no link
            model.fit(matrix[picked], self.design.linked[rows], sample_weight=weights)
        dense, labels = (
            basis @ model.coef_[0, : basis.shape[1]],
            np.zeros(self.design.labels.shape[1]),
        )
        labels[columns] = model.coef_[0, basis.shape[1] + 1 :] * SPREAD_OF_LABELS
        return np.r_[dense, model.intercept_[0] - mean @ dense], labels
