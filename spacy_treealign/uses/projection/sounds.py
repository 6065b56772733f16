"""Whether two names sound alike, whatever their scripts: Obama, Обама, 奧巴馬."""

import re
from functools import lru_cache

from anyascii import anyascii
from rapidfuzz.distance.Indel import normalized_similarity

# Transcriptions confuse voiced and voiceless sounds, l and r, and the sibilants.
_SOUNDS = str.maketrans("bdgqcvwzxjrmy", "ptkkkffssslni", "h")
_SOFT_C = re.compile(r"c(?=[eiyh])|t(?=s|z)")
_SHORTEST = 4  # letters. Shorter words are alike by chance.


@lru_cache(maxsize=1 << 16)
def romanised(word: str) -> str:
    """A word's letters and digits in lower-case ASCII."""
    return re.sub(r"[^a-z0-9]", "", anyascii(word).lower())


@lru_cache(maxsize=1 << 16)
def _keys(word: str) -> tuple[str, str]:
    """A word's sounds, and its consonants alone: some scripts add vowels, and some drop them."""
    sounds = _SOFT_C.sub("s", romanised(word).replace("ph", "f")).translate(_SOUNDS)
    sounds = re.sub(r"(.)\1+", r"\1", sounds)
    return sounds, re.sub("[aeiou]", "", sounds)


def likeness(one: str, other: str) -> float:
    """From 0 to 1. A name with an ending, as in `Berlin'de`, is nearly the same name."""
    if one.casefold() == other.casefold():
        return 1.0
    ours, theirs = romanised(one), romanised(other)
    if min(len(ours), len(theirs)) < _SHORTEST or not (ours + theirs).isalpha():
        return 0.0
    if theirs.startswith(ours):
        return 0.9
    return 0.9 * sum(map(normalized_similarity, _keys(one), _keys(other))) / 2
