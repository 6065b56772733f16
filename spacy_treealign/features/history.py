"""Features of the decisions already made, bottom-up and left to right."""

import numpy as np

from ..arrays.compiling import compiled
from .grid import Grid
from .kernels import CHILDREN, LEFT

NAMES = ("children", "subtree", "neighbours")


def classify(grid: Grid, logits: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Probabilities, and the (3, node pairs) history behind them. `weights` is (types, 3)."""
    return _run(grid, logits, weights, decided=False)


def of_links(grid: Grid, links: np.ndarray) -> np.ndarray:
    """(3, node pairs): the history that these links give."""
    return _run(grid, links, np.zeros((3, 3), np.float32), decided=True)[1]


def _run(
    grid: Grid, values: np.ndarray, weights: np.ndarray, *, decided: bool
) -> tuple[np.ndarray, np.ndarray]:
    linked, history = np.zeros_like(values), np.zeros((3, len(values)), np.float32)
    source, target = ((side.starts, side.parents, side.measures) for side in grid.sides)
    _sweep(values, grid.types, weights, decided, linked, history, *source, *target)
    return linked, history


@compiled(error_model="numpy")
def _sweep(
    values: np.ndarray,
    types: np.ndarray,
    weights: np.ndarray,
    decided: bool,
    linked: np.ndarray,
    history: np.ndarray,
    s_starts: np.ndarray,
    s_parents: np.ndarray,
    s_shape: np.ndarray,
    t_starts: np.ndarray,
    t_parents: np.ndarray,
    t_shape: np.ndarray,
) -> None:
    # A share is the link mass between two sets of nodes, over the size of the larger set.
    at = 0
    for pair in range(len(s_starts) - 1):
        first, start, end = s_starts[pair], t_starts[pair], t_starts[pair + 1]
        rows, width = s_starts[pair + 1] - first, end - start
        above, t_left, t_children = (
            t_parents[start:end],
            t_shape[LEFT, start:],
            t_shape[CHILDREN, start:],
        )
        # Row s sums `linked` over the children, and over the descendants, of s. The last is a dump.
        children = np.zeros((rows + 1, width), np.float32)
        subtree = np.zeros((rows + 1, width), np.float32)
        s_below, t_below = np.zeros(rows + 1, np.float32), np.zeros(width + 1, np.float32)
        for t in range(width):
            t_below[above[t]] += t_below[t] + 1
        of_children, of_subtree = np.zeros(width + 1, np.float32), np.zeros(width + 1, np.float32)
        for s in range(rows):
            row, own, kinds = linked[at:], values[at:], types[at:]
            by_children, by_subtree, by_left = history[0, at:], history[1, at:], history[2, at:]
            if s_below[s]:
                of_children.fill(0)
                of_subtree.fill(0)
                for t in range(width):
                    most = np.float32(max(s_shape[CHILDREN, first + s], t_children[t]))
                    by_children[t] = of_children[t] / most
                    by_subtree[t] = of_subtree[t] / max(s_below[s], t_below[t])
                    of_children[above[t]] += children[s, t]
                    of_subtree[above[t]] += subtree[s, t] + of_subtree[t]
            left = s_shape[LEFT, first + s]
            for t in range(width):
                if left >= 0 and t_left[t] >= 0:
                    by_left[t] = linked[at + (left - s) * width + t_left[t]]
                kind = np.uint32(kinds[t])
                logit = own[t] + weights[kind, 0] * by_children[t]
                logit += weights[kind, 1] * by_subtree[t] + weights[kind, 2] * by_left[t]
                if decided:
                    row[t] = own[t]
                elif logit > -16:
                    row[t] = np.float32(1) / (np.float32(1) + np.exp(-logit))
            parent = s_parents[first + s]
            s_below[parent] += s_below[s] + 1
            up_children, up_subtree, below = children[parent], subtree[parent], subtree[s]
            for t in range(width):
                up_children[t] += row[t]
                up_subtree[t] += row[t] + below[t]
            at += width
