"""How alike two strings look."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np
from numba import njit

_ACCENTS = re.compile("[\u0300-\u036f]+")
_LONGEST_WORD = 40


def folded(words: Sequence[str]) -> list[str]:
    """Words without case and accents. The tail of an endless token adds nothing."""
    return [
        word.lower()[:_LONGEST_WORD]
        if word.isascii()
        else _ACCENTS.sub("", unicodedata.normalize("NFKD", word.lower()))[:_LONGEST_WORD]
        for word in words
    ]


def lengths(texts: Sequence[str]) -> np.ndarray:
    return np.fromiter(map(len, texts), np.float32, len(texts))


def common_subsequences(sources: Sequence[str], targets: Sequence[str]) -> np.ndarray:
    """(sources, targets): the length of the longest common subsequence of each two."""
    one, other = (
        np.frombuffer("".join(texts).encode("utf-32-le", "replace"), np.uint32)
        for texts in (sources, targets)
    )
    return _common(one, lengths(sources), other, lengths(targets))


@njit(cache=True)
def _common(a: np.ndarray, a_sizes: np.ndarray, b: np.ndarray, b_sizes: np.ndarray) -> np.ndarray:
    # The usual recurrence, run for all targets side by side so that it vectorises.
    count, longest = len(b_sizes), 0
    for j in range(count):
        longest = max(longest, int(b_sizes[j]))
    letters, at = np.zeros((longest, count), np.uint32), 0
    for j in range(count):
        for k in range(int(b_sizes[j])):
            letters[k, j] = b[at] + 1
            at += 1
    result = np.empty((len(a_sizes), count), np.float32)
    old, new = np.zeros((longest + 1, count), np.int32), np.zeros((longest + 1, count), np.int32)
    at = 0
    for i in range(len(a_sizes)):
        old.fill(0)
        for _ in range(int(a_sizes[i])):
            letter = np.uint32(a[at] + 1)
            at += 1
            for k in range(longest):
                for j in range(count):
                    match = np.int32(old[k, j] + (letters[k, j] == letter))
                    new[k + 1, j] = max(match, new[k, j], old[k + 1, j])
            old, new = new, old
        for j in range(count):
            result[i, j] = old[longest, j]
    return result
