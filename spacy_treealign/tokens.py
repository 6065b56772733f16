"""Two tokenisations of one text."""

from collections.abc import Sequence

from .errors import InputError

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


def match_tokens(ours: Sequence[str], theirs: Sequence[str]) -> list[list[int]]:
    """For each of our tokens, the positions of their tokens that share characters with it."""
    if ours == theirs:
        return [[position] for position in range(len(ours))]
    from spacy_alignments import get_alignments

    one, other = _plain(ours), _plain(theirs)
    shared, _ = get_alignments(list("".join(one)), list("".join(other)))
    if 2 * sum(map(bool, shared)) < _MIN_SHARED * sum(map(len, one + other)):
        raise InputError(f"the texts differ: {' '.join(ours)!r:.80} and {' '.join(theirs)!r:.80}")
    return get_alignments(one, other)[0]


def _plain(tokens: Sequence[str]) -> list[str]:
    lower = ("".join(token.lower().split()) for token in tokens)
    return [_ESCAPES.get(token, token) for token in lower]
