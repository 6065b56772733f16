"""Compiled walks over trees' parent arrays, in which every node comes before its parent.

Matrices are flat, one pair after another. `rows`, `columns` and `nodes` say where each pair's
start, as in `ragged.Layout`.
"""

import numpy as np

from ..arrays.compiling import Index, compiled

# How to pool, from the mode that needs the least room to work in.
SUBTREE_SUM, ANCESTOR_SUM, SUBTREE_MAX, OUTSIDE_SUM = range(4)
CHILDREN_MAX, SISTERS_MAX, OUTSIDE_MAX = range(4, 7)
TOPS = 2  # the parents -1 and -2, each of which makes sisters of its roots
FIRST, LAST, SIZE, DEPTH, LEFT, RIGHT, CHILDREN = range(7)


@compiled()
def shape(all_parents: np.ndarray, nodes: np.ndarray, word_starts: np.ndarray) -> np.ndarray:
    """(7, nodes): first and last word, words, depth, left and right neighbour, children.

    A word's neighbours are the words beside it. A phrase's are its sisters.
    """
    measures = np.zeros((7, len(all_parents)), np.int32)
    for tree in range(len(nodes) - 1):
        start, end = nodes[tree], nodes[tree + 1]
        parents, out = all_parents[start:end], measures[:, start:end]
        count, words = end - start, word_starts[tree + 1] - word_starts[tree]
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
        word, phrase, latest = 0, words, np.zeros(count + 1, np.int32)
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
    return measures


@compiled(fastmath=True)
def pool(
    values: np.ndarray,
    rows: np.ndarray,
    columns: np.ndarray,
    all_parents: np.ndarray,
    axis: int,
    mode: int,
) -> np.ndarray:
    """Pool the rows (`axis` 0) or the columns (1) over each node's relatives, in place."""
    nodes, at, most = columns if axis else rows, Index(0), 0
    for pair in range(len(rows) - 1):
        height, width = rows[pair + 1] - rows[pair], columns[pair + 1] - columns[pair]
        most = max(most, (height + TOPS) * (width + TOPS))
    best, second = np.empty(most, np.float32), np.empty(most, np.float32)
    for pair in range(len(rows) - 1):
        height, width = Index(rows[pair + 1] - rows[pair]), Index(columns[pair + 1] - columns[pair])
        own, parents = values[at:], all_parents[nodes[pair] : nodes[pair + 1]]
        if axis:  # two calls, so that each is compiled for its own steps
            _walk(own, best, second, parents, Index(1), height, width, mode)
        else:
            _walk(own, best, second, parents, width, width, Index(1), mode)
        at += height * width
    return values


@compiled(fastmath=True, inline="always")
def _walk(
    own: np.ndarray,
    best: np.ndarray,
    second: np.ndarray,
    parents: np.ndarray,
    node_step: Index,
    lanes: Index,
    step: Index,
    mode: int,
) -> None:
    """Pool one matrix in place. A node's `lanes` values are `step` apart.

    `best` and `second` get the best two among each node's children. Their last rows are the tops.
    """
    count = len(parents)
    if mode >= OUTSIDE_SUM:
        best[: Index(count + TOPS) * lanes].fill(0)
    if mode >= SISTERS_MAX:
        second[: Index(count + TOPS) * lanes].fill(0)
    for node in range(0 if mode == ANCESTOR_SUM else count):
        parent = parents[node]
        here, up = Index(node) * node_step, Index(parent) * node_step
        family = Index(parent if parent >= 0 else count - 1 - parent) * lanes
        if mode == OUTSIDE_MAX:
            for k in range(lanes):
                own[here + k * step] = max(own[here + k * step], best[Index(node) * lanes + k])
        if mode >= SISTERS_MAX:
            for k in range(lanes):
                value, first = own[here + k * step], best[family + k]
                second[family + k] = max(second[family + k], min(first, value))
                best[family + k] = max(first, value)
        elif mode == CHILDREN_MAX:
            for k in range(lanes):
                best[family + k] = max(best[family + k], own[here + k * step])
                own[here + k * step] = best[Index(node) * lanes + k]
        elif parent < 0:
            for k in range(lanes if mode == OUTSIDE_SUM else Index(0)):
                best[family + k] += own[here + k * step]
        elif mode == SUBTREE_MAX:
            for k in range(lanes):
                own[up + k * step] = max(own[up + k * step], own[here + k * step])
        else:
            for k in range(lanes):
                own[up + k * step] += own[here + k * step]
    for node in range(
        -1 if mode in (SUBTREE_SUM, SUBTREE_MAX, CHILDREN_MAX) else count - 1, -1, -1
    ):
        parent = parents[node]
        here, up = Index(node) * node_step, Index(parent) * node_step
        family = Index(parent if parent >= 0 else count - 1 - parent) * lanes
        if mode == OUTSIDE_SUM:
            for k in range(lanes):
                own[here + k * step] = best[Index(count) * lanes + k] - own[here + k * step]
        elif mode == ANCESTOR_SUM:
            for k in range(lanes if parent >= 0 else Index(0)):
                own[here + k * step] += own[up + k * step]
        else:
            for k in range(lanes):
                first, runner_up = best[family + k], second[family + k]
                own[here + k * step] = runner_up if own[here + k * step] == first else first
            for k in range(lanes if mode == OUTSIDE_MAX and parent >= 0 else Index(0)):
                own[here + k * step] = max(own[here + k * step], own[up + k * step])
