"""How alike two strings look."""

import re
import unicodedata

import numpy as np

from ..arrays.compiling import compiled
from ..arrays.ragged import Layout, starts_of
from ..arrays.strings import Strings

_ACCENTS = re.compile("[\u0300-\u036f]+")
_LONGEST_WORD = 40


def folded(word: str) -> str:
    """A word without case and accents. The tail of an endless token adds nothing."""
    if word.isascii():
        return word.lower()[:_LONGEST_WORD]
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", word.lower()))[:_LONGEST_WORD]


def common_subsequences(sources: Strings, targets: Strings, layout: Layout) -> np.ndarray:
    """The length of the longest common subsequence of each row's text and each column's."""
    names = sources.names + targets.names
    text = np.frombuffer("".join(names).encode("utf-32-le", "replace"), np.uint32)
    bounds = starts_of([*map(len, names)])
    codes = np.concatenate([sources.codes, targets.codes + len(sources.names)])
    columns = layout.columns + np.int32(len(sources.codes))
    return _common(text, bounds[codes], bounds[codes + 1], layout.rows, columns, layout.size)


@compiled()
def _common(
    text: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    rows: np.ndarray,
    columns: np.ndarray,
    size: int,
) -> np.ndarray:
    # Hyyrö's bit-parallel recurrence (2004). A bit stands for a letter of the row's text, and is
    # cleared where the subsequence grows. Longer texts go 64 letters at a time, with a carry.
    out, at, one = np.zeros(size, np.float32), 0, np.uint64(1)
    most = letters = 0
    for letter in text:
        most = max(most, int(letter))
    for own in range(len(starts)):
        letters += ends[own] - starts[own]
    where, carries = np.zeros(most + 1, np.uint64), np.zeros(letters, np.uint8)
    for pair in range(len(rows) - 1):
        for row in range(rows[pair], rows[pair + 1]):
            for start in range(starts[row], ends[row], 64):
                block, later = text[start : min(start + 64, ends[row])], start > starts[row]
                for bit in range(len(block)):
                    where[block[bit]] |= one << np.uint64(bit)
                step = np.uint64(0)
                for column in range(columns[pair], columns[pair + 1]):
                    bits = ~np.uint64(0)
                    for place in range(np.uint64(starts[column]), np.uint64(ends[column])):
                        found = bits & where[text[place]]
                        total = bits + found + np.uint64(carries[step] if later else 0)
                        carries[step] = total < bits or (total == bits and found > 0)
                        bits, step = total | (bits - found), step + one
                    out[at + column - columns[pair]] += _ones(~bits)
                for letter in block:
                    where[letter] = 0
            at += columns[pair + 1] - columns[pair]
    return out


@compiled(inline="always")
def _ones(bits: np.uint64) -> int:
    count = 0
    while bits:
        bits, count = bits & (bits - np.uint64(1)), count + 1
    return count
