"""Fitting one stage's weights with scikit-learn."""

from __future__ import annotations

import warnings
from collections.abc import Collection

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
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
_TOLERANCE = 3e-5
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
    options = prior, regularisation, used_history, usually
    whole = _fit(design, design.folds >= 0, *options)
    return whole, {fold: _fit(design, design.folds != fold, *options) for fold in folds}


def _fit(
    design: Design,
    rows: np.ndarray,
    prior: Stage | None,
    regularisation: float,
    used_history: tuple[str, ...],
    usually: bool,
) -> Stage:
    names = design.features.names
    dense = np.zeros((3, design.values.shape[1] + 1), np.float32)
    labels, active = np.zeros(design.labels.shape[1], np.float32), np.zeros(3, bool)
    for node_type in range(3):
        own = np.flatnonzero(rows & (design.types == node_type))
        start = _starting_weights(prior, node_type, names, dense.shape[1])
        links = int(design.linked[own].sum())
        if min(links, len(own) - links) >= _FEWEST:
            dense[node_type], change = _regress(design, own, start, regularisation)
            labels += change
        elif start is not None and (node_type != MIXED or links):
            dense[node_type] = start
        elif usually or (links and 2 * links >= len(own)):
            dense[node_type, -1] = np.log((links + 1.5) / (len(own) - links + 1))
        else:
            continue
        active[node_type] = True
    past = np.zeros((3, 3), np.float32)
    past[:, [history.NAMES.index(name) for name in used_history]] = dense[:, len(names) : -1]
    weights = np.c_[dense[:, : len(names)], dense[:, -1]]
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


def _regress(
    design: Design, rows: np.ndarray, start: np.ndarray | None, regularisation: float
) -> tuple[np.ndarray, np.ndarray]:
    """The dense weights with their bias, and the label weights.

    scikit-learn shrinks towards 0. To shrink towards `start`, its logit is one more column,
    scaled so that its own weight is all but free. The other scales set each column's prior.
    """
    values, labels = design.values[rows].astype(float), design.labels[rows]
    mean, deviation = values.mean(axis=0), values.std(axis=0)
    spread = SPREAD if start is None else SPREAD_FROM_BUNDLED
    basis = np.diag(np.where(deviation > 1e-6, spread / np.maximum(deviation, 0.05), 0))
    if start is not None:
        basis = np.c_[basis, start[:-1] * _FREE / max((values @ start[:-1]).std(), 1)]
    basis = basis[:, basis.any(axis=0)]
    columns = np.flatnonzero(labels.getnnz(axis=0))
    matrix = np.c_[(values - mean) @ basis, np.zeros(len(rows))]
    if len(columns):
        matrix = sparse.hstack(
            [sparse.csr_matrix(matrix), labels[:, columns] * SPREAD_OF_LABELS], "csr"
        )
    solver = "newton-cg" if len(columns) else "newton-cholesky"
    model = LogisticRegression(C=1 / regularisation, solver=solver, tol=_TOLERANCE, max_iter=50)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # the last steps change no link
        model.fit(matrix, design.linked[rows], sample_weight=design.weights[rows])
    dense, label_weights = basis @ model.coef_[0, : basis.shape[1]], np.zeros(labels.shape[1])
    label_weights[columns] = model.coef_[0, basis.shape[1] + 1 :] * SPREAD_OF_LABELS
    return np.r_[dense, model.intercept_[0] - mean @ dense], label_weights
