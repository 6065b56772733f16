"""Compiled walks over a tree's parent array, in which every node comes before its parent."""

import numpy as np
from numba import njit

SUBTREE_SUM, SUBTREE_MAX, ANCESTOR_SUM, CHILDREN_MAX, SISTERS_MAX, OUTSIDE_MAX = range(6)
FIRST, LAST, SIZE, DEPTH, LEFT, RIGHT, CHILDREN = range(7)


@njit(cache=True)
def shape(parents: np.ndarray, words: int) -> np.ndarray:
    """(7, nodes): first and last word, words, depth, left and right neighbour, children.

    A word's neighbours are the words beside it. A phrase's are its sisters.
    """
    count = len(parents)
    out, latest = np.zeros((7, count), np.int64), np.zeros(count + 1, np.int64)
    for node in range(count):
        is_word = node < words
        out[FIRST, node], out[LAST, node] = node if is_word else words, node if is_word else 0
        out[SIZE, node], out[LEFT, node] = is_word, node - 1
        out[RIGHT, node] = node + 1 if node + 1 < words else -1
    for node in range(count):
        parent = parents[node]
        if parent >= 0:
            out[FIRST, parent] = min(out[FIRST, parent], out[FIRST, node])
            out[LAST, parent] = max(out[LAST, parent], out[LAST, node])
            out[SIZE, parent] += out[SIZE, node]
            out[CHILDREN, parent] += 1
    word, phrase = 0, words
    for _ in range(count):  # by last word, so that sisters are met from left to right
        if phrase < count and out[LAST, phrase] < word:
            node, phrase = phrase, phrase + 1
        else:
            node, word = word, word + 1
        sister, latest[parents[node]] = latest[parents[node]] - 1, node + 1
        if node >= words:
            out[LEFT, node] = sister
        if sister >= words:
            out[RIGHT, sister] = node
    for node in range(count - 1, -1, -1):
        if parents[node] >= 0:
            out[DEPTH, node] = out[DEPTH, parents[node]] + 1
    return out


@njit(cache=True, fastmath=True)
def pool(values: np.ndarray, parents: np.ndarray, mode: int) -> np.ndarray:
    """Pool the rows of `values` over each node's relatives. Rows that are missing count as 0.

    The result is transposed, (columns, nodes), so that a second call pools the other side.
    SUBTREE_SUM gives one node more, with the total.
    """
    count, (rows, width) = len(parents), values.shape
    own = np.zeros((count + 1, width), np.float32)  # the last row is a root above all roots
    for node in range(rows):
        for k in range(width):
            own[node, k] = values[node, k]
    if mode == SUBTREE_SUM:
        for node in range(count):
            above, below = own[parents[node]], own[node]
            for k in range(width):
                above[k] += below[k]
    elif mode == ANCESTOR_SUM:
        for node in range(count - 1, -1, -1):
            above, below = own[parents[node]], own[node]
            for k in range(width):
                below[k] += above[k]
    else:
        best, second = np.zeros_like(own), np.zeros_like(own)  # among each node's children
        for node in range(count):
            top, runner_up, below = best[parents[node]], second[parents[node]], own[node]
            if mode in (SUBTREE_MAX, OUTSIDE_MAX):
                for k in range(width):
                    below[k] = max(below[k], best[node, k])
            for k in range(width):
                runner_up[k] = max(runner_up[k], min(top[k], below[k]))
                top[k] = max(top[k], below[k])
        if mode == CHILDREN_MAX:
            own = best
        elif mode != SUBTREE_MAX:
            for node in range(count - 1, -1, -1):
                top, runner_up, below = best[parents[node]], second[parents[node]], own[node]
                above = own[parents[node] if mode == OUTSIDE_MAX else -1]
                for k in range(width):
                    below[k] = max(runner_up[k] if below[k] == top[k] else top[k], above[k])
    count += mode == SUBTREE_SUM
    out = np.empty((width, count), np.float32)
    for k in range(width):
        for node in range(count):
            out[k, node] = own[node, k]
    return out


@njit(cache=True, fastmath=True)
def rivals(values: np.ndarray, words: int) -> np.ndarray:
    """For each cell, the best other value in its column, among words or among phrases."""
    rows, width = values.shape
    out = np.empty((rows, width), np.float32)
    for start, end in ((0, words), (words, rows)):
        top, runner_up = np.zeros(width, np.float32), np.zeros(width, np.float32)
        for row in range(start, end):
            for k in range(width):
                runner_up[k] = max(runner_up[k], min(top[k], values[row, k]))
                top[k] = max(top[k], values[row, k])
        for row in range(start, end):
            for k in range(width):
                out[row, k] = runner_up[k] if values[row, k] == top[k] else top[k]
    return out


@njit(cache=True, fastmath=True, error_model="numpy")
def shares(mass: np.ndarray) -> np.ndarray:
    """(4, S, T) from the (S + 1, T + 1) link mass inside node pairs, with the totals last.

    Inside over either end, over the source's and over the target's; and c / (1 + c), for the
    mass c that crosses the pair's boundary.
    """
    rows, width = mass.shape[0] - 1, mass.shape[1] - 1
    out = np.empty((4, rows, width), np.float32)
    least, one = np.float32(0.2), np.float32(1)  # a trace of soft mass is no evidence
    for s in range(rows):
        source = mass[s, width]
        for t in range(width):
            out[0, s, t] = mass[s, t] / max(source + mass[rows, t] - mass[s, t], least)
        for t in range(width):
            out[1, s, t] = mass[s, t] / max(source, least)
        for t in range(width):
            out[2, s, t] = mass[s, t] / max(mass[rows, t], least)
        for t in range(width):
            crossing = source + mass[rows, t] - mass[s, t] - mass[s, t]
            out[3, s, t] = crossing / (one + crossing)
    return out


@njit(cache=True)
def gather(values: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """`values[rows, columns]`, with 0 outside the matrix: at node -1, or past the words."""
    height, width = np.uint64(values.shape[0]), np.uint64(values.shape[1])
    out = np.empty(len(rows), np.float32)
    for cell in range(len(rows)):
        row, column = np.uint64(rows[cell]), np.uint64(columns[cell])
        out[cell] = values[row, column] if row < height and column < width else 0
    return out
