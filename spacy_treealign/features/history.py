"""Features of the decisions already made, bottom-up and left to right."""

import numpy as np
from numba import njit

from . import kernels
from .grid import Grid

NAMES = ("children", "subtree", "neighbours")


def classify(grid: Grid, logits: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(S, T) probabilities and the (3, S, T) history behind them. `weights` is (types, 3)."""
    return _run(grid, logits, weights, decided=False)


def of_links(grid: Grid, links: np.ndarray) -> np.ndarray:
    """(3, S, T): the history that these links give."""
    return _run(grid, links, np.zeros((3, 3), np.float32), decided=True)[1]


def _run(
    grid: Grid, values: np.ndarray, weights: np.ndarray, *, decided: bool
) -> tuple[np.ndarray, np.ndarray]:
    source, target = grid.source, grid.target
    sides = source.parents, source.measures, target.parents, target.measures
    return _sweep(values, grid.types(), weights, decided, *sides)


@njit(cache=True, error_model="numpy")
def _sweep(
    values: np.ndarray,
    types: np.ndarray,
    weights: np.ndarray,
    decided: bool,
    s_parents: np.ndarray,
    s_shape: np.ndarray,
    t_parents: np.ndarray,
    t_shape: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    # A share is the link mass between two sets of nodes, over the size of the larger set.
    rows, width = values.shape
    linked, history = np.zeros((rows, width), np.float32), np.zeros((3, rows, width), np.float32)
    # Row s sums `linked` over the children, and over the descendants, of s. The last is a dump.
    children = np.zeros((rows + 1, width), np.float32)
    subtree = np.zeros((rows + 1, width), np.float32)
    s_below, t_below = np.zeros(rows + 1, np.int64), np.zeros(width + 1, np.int64)
    for t in range(width):
        t_below[t_parents[t]] += t_below[t] + 1
    of_children, of_subtree = np.zeros(width + 1, np.float32), np.zeros(width + 1, np.float32)
    for s in range(rows):
        if s_below[s]:
            of_children.fill(0)
            of_subtree.fill(0)
            for t in range(width):
                most = max(s_shape[kernels.CHILDREN, s], t_shape[kernels.CHILDREN, t])
                history[0, s, t] = of_children[t] / most
                history[1, s, t] = of_subtree[t] / max(s_below[s], t_below[t])
                of_children[t_parents[t]] += children[s, t]
                of_subtree[t_parents[t]] += subtree[s, t] + of_subtree[t]
        left = s_shape[kernels.LEFT, s]
        for t in range(width):
            if left >= 0 and t_shape[kernels.LEFT, t] >= 0:
                history[2, s, t] = linked[left, t_shape[kernels.LEFT, t]]
            value = values[s, t]
            if decided:
                linked[s, t] = value
            else:
                for k in range(3):
                    value += weights[types[s, t], k] * history[k, s, t]
                linked[s, t] = 1 / (1 + np.exp(-value)) if value > -16 else 0
        parent = s_parents[s]
        s_below[parent] += s_below[s] + 1
        for t in range(width):
            children[parent, t] += linked[s, t]
            subtree[parent, t] += linked[s, t] + subtree[s, t]
    return linked, history
