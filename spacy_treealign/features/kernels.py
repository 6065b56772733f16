"""Compiled walks over trees' parent arrays, in which every node comes before its parent.

Matrices are flat, one pair after another. `rows`, `columns` and `nodes` say where each pair's
start, as in `ragged.Layout`.
"""

import numpy as np

from ..arrays.compiling import compiled
from ..arrays.ragged import transpose_into

SUBTREE_SUM, OUTSIDE_SUM, ANCESTOR_SUM = range(3)
SUBTREE_MAX, CHILDREN_MAX, SISTERS_MAX, OUTSIDE_MAX = range(3, 7)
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


_LANES = 8  # rows are padded to this many numbers, so that a step is one vector instruction


@compiled(fastmath=True)
def pool(
    values: np.ndarray,
    rows: np.ndarray,
    columns: np.ndarray,
    nodes: np.ndarray,
    all_parents: np.ndarray,
    mode: int,
) -> np.ndarray:
    """Pool the rows over each node's relatives. Rows that are missing count as 0.

    The result is transposed, columns by nodes, so that a second call pools the other side.
    """
    size = most = 0
    for pair in range(len(rows) - 1):
        count, width = nodes[pair + 1] - nodes[pair], columns[pair + 1] - columns[pair]
        size, most = size + count * width, max(most, (count + 1) * (width + _LANES))
    out, at, to = np.empty(size, np.float32), 0, 0
    own, best, second = (
        np.empty(most, np.float32),
        np.empty(most, np.float32),
        np.empty(most, np.float32),
    )
    for pair in range(len(rows) - 1):
        parents = all_parents[nodes[pair] : nodes[pair + 1]]
        count, width = len(parents), columns[pair + 1] - columns[pair]
        step = np.uint64((width + _LANES - 1) // _LANES * _LANES)
        top = np.uint64(count) * step  # the last row is a root above all roots
        own[: top + step].fill(0)
        for node in range(rows[pair + 1] - rows[pair]):
            here, there = np.uint64(node) * step, np.uint64(at)
            for k in range(np.uint64(width)):
                own[here + k] = values[there + k]
            at += width
        if mode >= SUBTREE_MAX:
            best[: top + step].fill(0)
            second[: top + step].fill(0)
        for node in range(count if mode != ANCESTOR_SUM else 0):
            here = np.uint64(node) * step
            up = np.uint64(parents[node]) * step if parents[node] >= 0 else top
            if mode <= OUTSIDE_SUM:
                for k in range(step):
                    own[up + k] += own[here + k]
            elif mode == SUBTREE_MAX:
                for k in range(step):
                    own[up + k] = max(own[up + k], own[here + k])
            else:
                if mode == OUTSIDE_MAX:
                    for k in range(step):
                        own[here + k] = max(own[here + k], best[here + k])
                for k in range(step):  # the best two among each node's children
                    second[up + k] = max(second[up + k], min(best[up + k], own[here + k]))
                    best[up + k] = max(best[up + k], own[here + k])
        downward = mode not in (SUBTREE_SUM, SUBTREE_MAX, CHILDREN_MAX)
        for node in range(count - 1 if downward else -1, -1, -1):
            here = np.uint64(node) * step
            up = np.uint64(parents[node]) * step if parents[node] >= 0 else top
            if mode == OUTSIDE_SUM:
                for k in range(step):
                    own[here + k] = own[top + k] - own[here + k]
            elif mode == ANCESTOR_SUM:
                for k in range(step):
                    own[here + k] += own[up + k]
            else:
                for k in range(step):
                    first, runner_up = best[up + k], second[up + k]
                    own[here + k] = runner_up if own[here + k] == first else first
                for k in range(step if mode == OUTSIDE_MAX else np.uint64(0)):
                    own[here + k] = max(own[here + k], own[up + k])
        transpose_into(out[to:], best if mode == CHILDREN_MAX else own, count, width, int(step))
        to += count * width
    return out


@compiled(fastmath=True)
def rivals(
    values: np.ndarray, rows: np.ndarray, columns: np.ndarray, word_starts: np.ndarray
) -> np.ndarray:
    """For each cell, the best other value in its column, among words or among phrases."""
    out, at = np.empty(len(values), np.float32), 0
    for pair in range(len(rows) - 1):
        width, words = columns[pair + 1] - columns[pair], word_starts[pair + 1] - word_starts[pair]
        for height in (words, rows[pair + 1] - rows[pair] - words):
            top, runner_up = np.zeros(width, np.float32), np.zeros(width, np.float32)
            for row in range(height):
                line = values[at + row * width :]
                for k in range(width):
                    runner_up[k] = max(runner_up[k], min(top[k], line[k]))
                    top[k] = max(top[k], line[k])
            for _ in range(height):
                line, result = values[at:], out[at:]
                for k in range(width):
                    result[k] = runner_up[k] if line[k] == top[k] else top[k]
                at += width
    return out
