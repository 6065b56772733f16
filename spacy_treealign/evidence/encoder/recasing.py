"""Words in the spelling that an encoder knows best: composed, and not in capitals."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence

Splitter = Callable[[str], Sequence[int]]

# Ligatures, presentation forms and full or half widths: other shapes of ordinary characters.
_SHAPES = re.compile("[\ufb00-\ufdff\ufe70-\uffef]+")
_CAPITAL_COST = 1.0  # on the scale of `_rarity`
_HEADLINE = 2  # Title Case has more than so many capitalised words for each that is not


def normalised(words: list[str], split: Splitter) -> list[str]:
    """The words in NFC, and those in capitals or in a headline in their most usual case.

    Args:
        words: A sentence.
        split: Gives a word's piece ids, in a vocabulary that lists frequent pieces first.
    """
    words = [word if word.isascii() else _composed(word) for word in words]
    upper, title, lower = (
        sum(map(case, words)) for case in (str.isupper, str.istitle, str.islower)
    )
    headline = title > _HEADLINE * max(lower, 1)

    def is_styled(word: str) -> bool:
        if word.isupper():  # among ordinary words, one known in capitals is an abbreviation
            return upper > lower or len(split(word)) > 1
        return headline and word[:1].isupper()

    return [_usual_case(word, split) if is_styled(word) else word for word in words]


def _composed(word: str) -> str:
    word = _SHAPES.sub(lambda shapes: unicodedata.normalize("NFKC", shapes[0]), word)
    return unicodedata.normalize("NFC", word)


def _usual_case(word: str, split: Splitter) -> str:
    dotted = word.replace("İ", "i").lower()
    dotless = word.replace("İ", "i").replace("I", "ı").lower()  # as Turkish has it
    costs = {word: 2 * _CAPITAL_COST}
    for lower in dict.fromkeys((dotted, dotless)):
        costs |= {word[0] + lower[1:]: _CAPITAL_COST, lower: 0}
    return min(costs, key=lambda form: costs[form] + _rarity(split(form)))


def _rarity(pieces: Sequence[int]) -> float:
    """Minus the log probability of the pieces, if their frequencies follow Zipf's law."""
    return sum(math.log(piece + 1) for piece in pieces)
