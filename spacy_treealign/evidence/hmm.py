"""Word link posteriors under a first-order model of word order (Vogel, Ney and Tillmann 1996)."""

import numpy as np

from ..arrays.compiling import compiled
from ..arrays.ragged import Layout
from ..trees.pair import MAX_NODES

_UNLINKED = 0.12  # the prior probability that a word translates nothing
_STEPS = np.arange(-MAX_NODES, MAX_NODES + 1)
# The weight of a jump by each step. One word ahead is likeliest.
_JUMPS = (np.where(_STEPS > 0, 1, 0.6) / (1 + np.abs(_STEPS - 1)) ** 1.5).astype(np.float32)


def posteriors(odds: np.ndarray, layout: Layout) -> tuple[np.ndarray, np.ndarray]:
    """From each word pair's likelihood ratio, P(link) when sources choose, and when targets do."""
    forward = _forward_backward(odds, layout.rows, layout.columns, _JUMPS)
    backward = _forward_backward(layout.transposed(odds), layout.columns, layout.rows, _JUMPS)
    return forward, layout.T.transposed(backward)


@compiled(fastmath=True, error_model="numpy")
def _forward_backward(
    all_odds: np.ndarray, rows: np.ndarray, columns: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    # A state is the last linked position, so an unlinked word leaves it as it is.
    out, at, stay = np.zeros(len(all_odds), np.float32), 0, np.float32(_UNLINKED)
    for pair in range(len(rows) - 1):
        count, length = rows[pair + 1] - rows[pair], columns[pair + 1] - columns[pair]
        jumps = np.empty((length + 1, length), np.float32)  # from, to; the last row is the start
        for old in range(length + 1):
            own, total = weights[len(weights) // 2 - (old if old < length else -1) :], np.float32(0)
            for new in range(length):
                jumps[old, new] = own[new] + np.float32(0.3 / length)
                total += jumps[old, new]
            for new in range(length):
                jumps[old, new] *= (np.float32(1) - stay) / total
        state, scales = np.zeros(length + 1, np.float32), np.empty(count, np.float32)
        state[length] = 1
        for word in range(count):
            linked, odds = out[at + word * length :], all_odds[at + word * length :]
            for old in range(length + 1):
                for new in range(length):
                    linked[new] += state[old] * jumps[old, new]
            total = stay
            for new in range(length):
                linked[new] *= odds[new]
                total += linked[new]
            scales[word] = 1 / total
            state[length] = state[length] * stay / total if state[length] > 1e-20 else 0
            for new in range(length):
                linked[new] *= scales[word]
                state[new] = state[new] * stay * scales[word] + linked[new]
        state.fill(1)
        ahead = np.empty(length, np.float32)
        for word in range(count - 1, -1, -1):
            linked, odds = out[at + word * length :], all_odds[at + word * length :]
            for new in range(length):
                linked[new] *= state[new]
                ahead[new] = state[new] * odds[new]
            for old in range(length + 1):
                total = stay * state[old]
                for new in range(length):
                    total += jumps[old, new] * ahead[new]
                state[old] = total * scales[word]
        at += count * length
    return out
