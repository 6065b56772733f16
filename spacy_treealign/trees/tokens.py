"""Two tokenisations of one text."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from unicodedata import normalize

from ..errors import InputError

_ESCAPES = {
    "-lrb-": "(",
    "-rrb-": ")",
    "-lsb-": "[",
    "-rsb-": "]",
    "-lcb-": "{",
    "-rcb-": "}",
    "``": '"',
    "''": '"',
    "“": '"',
    "”": '"',
    "&quot;": '"',
    "&apos;": "'",
    "&amp;": "&",
    "&lt;": "<",
    "&gt;": ">",
    "&#124;": "|",
    "&#91;": "[",
    "&#93;": "]",
}
# Tokenisers expand contractions (zum, zu dem) and drop markup, so the texts need not be equal.
_MIN_SHARED = 0.8
_GIZA_LIMIT = 100  # words, after which GIZA++ cuts a text off
_MIN_BEFORE_CUT = 5  # words; fewer could be the start of any sentence


def match_tokens(ours: Sequence[str], theirs: Sequence[str]) -> list[list[int]]:
    """For each of our tokens, the positions of their tokens that share characters with it."""
    if ours == theirs or (len(ours) == len(theirs) and all(map(_alike, ours, theirs))):
        return [[position] for position in range(len(ours))]
    from spacy_alignments import get_alignments

    one, other = _plain(ours), _plain(theirs)
    letters = [list("".join(side)) for side in (one, other)]
    needed = _MIN_SHARED * sum(map(len, letters)) / 2
    if min(map(len, letters)) < needed or sum(map(bool, get_alignments(*letters)[0])) < needed:
        raise InputError(f"the texts differ: {' '.join(ours)!r:.80} and {' '.join(theirs)!r:.80}")
    return get_alignments(one, other)[0]


def match_passage(passage: Sequence[str], sentence: Sequence[str]) -> list[list[int]]:
    """As `match_tokens`, for a word aligner's text that may hold more than the sentence.

    The sentence must then stand in it between punctuation marks, whole or up to GIZA++'s cut.
    The passage's other tokens match nothing.
    """
    try:
        return match_tokens(passage, sentence)
    except InputError as error:
        run = SequenceMatcher(None, _plain(passage), _plain(sentence), False).find_longest_match()
        marks = [n for n, token in enumerate(passage, 1) if not any(map(str.isalnum, token))]
        start, end = (
            min([0, *marks, len(passage)], key=lambda mark: abs(mark - (run.a - run.b + offset)))
            for offset in (0, len(sentence))
        )
        if end == len(passage) >= _GIZA_LIMIT and end - start >= _MIN_BEFORE_CUT:
            sentence = sentence[: end - start]
        if not run.size:
            raise
        try:
            inside = match_tokens(passage[start:end], sentence)
        except InputError:
            raise error from None
        return [[] for _ in range(start)] + inside + [[] for _ in passage[end:]]


def _alike(one: str, other: str) -> bool:
    """Equal but for case, or both marks: tools rewrite those, such as brackets to `_`."""
    marks = bool(one.strip() and other.strip()) and not any(map(str.isalnum, one + other))
    return marks or one.lower() == other.lower()


def _plain(tokens: Sequence[str]) -> list[str]:
    lower = ("".join(normalize("NFC", token).lower().split()) for token in tokens)
    return [_ESCAPES.get(token, token) for token in lower]
