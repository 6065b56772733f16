"""How alike two strings look."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np
from numba import njit

from ..ragged import Layout, starts_of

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


def common_subsequences(
    sources: Sequence[str], targets: Sequence[str], layout: Layout
) -> np.ndarray:
    """The length of the longest common subsequence of each row's text and each column's."""
    text = ("".join(sources) + "".join(targets)).encode("utf-32-le", "replace")
    starts = starts_of([*map(len, sources), *map(len, targets)])
    columns = layout.columns + np.int32(len(sources))
    return _common(np.frombuffer(text, np.uint32), starts, layout.rows, columns, layout.size)


@njit(cache=True)
def _common(
    text: np.ndarray, starts: np.ndarray, rows: np.ndarray, columns: np.ndarray, size: int
) -> np.ndarray:
    # Hyyrö's bit-parallel recurrence (2004). A bit stands for a letter of the row's text, and is
    # cleared where the subsequence grows. Longer texts go 64 letters at a time, with a carry.
    out, at, one = np.zeros(size, np.float32), 0, np.uint64(1)
    most = 0
    for letter in text:
        most = max(most, int(letter))
    where, carries = np.zeros(most + 1, np.uint64), np.zeros(len(text), np.uint8)
    for pair in range(len(rows) - 1):
        for row in range(rows[pair], rows[pair + 1]):
            for start in range(starts[row], starts[row + 1], 64):
                block, later = text[start : min(start + 64, starts[row + 1])], start > starts[row]
                for bit in range(len(block)):
                    where[block[bit]] |= one << np.uint64(bit)
                for column in range(columns[pair], columns[pair + 1]):
                    bits = ~np.uint64(0)
                    for place in range(np.uint64(starts[column]), np.uint64(starts[column + 1])):
                        found = bits & where[text[place]]
                        total = bits + found + np.uint64(carries[place] if later else 0)
                        carries[place] = total < bits or (total == bits and found > 0)
                        bits = total | (bits - found)
                    out[at + column - columns[pair]] += _ones(~bits)
                for letter in block:
                    where[letter] = 0
            at += columns[pair + 1] - columns[pair]
    return out


@njit(cache=True, inline="always")
def _ones(bits: np.uint64) -> int:
    count = 0
    while bits:
        bits, count = bits & (bits - np.uint64(1)), count + 1
    return count
