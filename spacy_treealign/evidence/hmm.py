"""Word link posteriors under a first-order model of word order (Vogel, Ney and Tillmann 1996)."""

from functools import lru_cache

import numpy as np
from numba import njit

_UNLINKED = 0.12  # the prior probability that a word translates nothing


def posteriors(odds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """From each word pair's likelihood ratio, P(link) when sources choose, and when targets do."""
    forward = _forward_backward(odds, _jumps(odds.shape[1]))
    backward = _forward_backward(np.ascontiguousarray(odds.T), _jumps(odds.shape[0]))
    return forward, np.ascontiguousarray(backward.T)


@lru_cache(maxsize=128)
def _jumps(length: int) -> np.ndarray:
    """(from, to), with one more row for the start. A step of one word ahead is likeliest."""
    step = np.arange(length)[None] - np.r_[0:length, -1][:, None]
    weights = 1 / (1 + np.abs(step - 1)) ** 1.5 * np.where(step > 0, 1, 0.6) + 0.3 / max(length, 1)
    return (weights / weights.sum(axis=1, keepdims=True) * (1 - _UNLINKED)).astype(np.float32)


@njit(cache=True, fastmath=True)
def _forward_backward(odds: np.ndarray, jumps: np.ndarray) -> np.ndarray:
    # A state is the last linked position, so an unlinked word leaves it as it is.
    count, length = odds.shape
    stay = np.float32(_UNLINKED)
    linked = np.zeros((count, length), np.float32)
    state, scales = np.zeros(length + 1, np.float32), np.empty(count, np.float32)
    state[length] = 1
    for word in range(count):
        for old in range(length + 1):
            for new in range(length):
                linked[word, new] += state[old] * jumps[old, new]
        total = stay
        for new in range(length):
            linked[word, new] *= odds[word, new]
            total += linked[word, new]
        scales[word] = 1 / total
        state[length] = state[length] * stay / total if state[length] > 1e-20 else 0
        for new in range(length):
            linked[word, new] *= scales[word]
            state[new] = state[new] * stay * scales[word] + linked[word, new]
    state.fill(1)
    ahead = np.empty(length, np.float32)
    for word in range(count - 1, -1, -1):
        for new in range(length):
            linked[word, new] *= state[new]
            ahead[new] = state[new] * odds[word, new]
        for old in range(length + 1):
            total = stay * state[old]
            for new in range(length):
                total += jumps[old, new] * ahead[new]
            state[old] = total * scales[word]
    return linked
