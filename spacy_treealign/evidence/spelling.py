"""How alike two strings look."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

import numpy as np
from rapidfuzz.distance import LCSseq
from rapidfuzz.process import cdist

from ..arrays.ragged import Layout, joined
from ..arrays.strings import Strings

_ACCENTS = re.compile("[\u0300-\u036f]+")
_LONGEST_WORD = 40


@lru_cache(maxsize=1 << 16)
def folded(word: str) -> str:
    """A word without case and accents. The tail of an endless token adds nothing."""
    if word.isascii():
        return word.lower()[:_LONGEST_WORD]
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", word.lower()))[:_LONGEST_WORD]


def common_subsequences(sources: Strings, targets: Strings, layout: Layout) -> np.ndarray:
    """The length of the longest common subsequence of each row's text and each column's."""
    rows, columns = sources.tolist(), targets.tolist()
    return joined(
        cdist(rows[a:b], columns[c:d], scorer=LCSseq.similarity, dtype=np.float32)
        for (a, b), (c, d) in zip(pairwise(layout.rows.tolist()), pairwise(layout.columns.tolist()))
    )
