"""Features of word links, and the word matrices that prefixes such as `union_` build on."""

import numpy as np

from .context import share
from .grid import Grid
from .registry import add
from .terms import Matrix, OfWords, of_nodes


def _lexical(grid: Grid) -> np.ndarray:
    """The geometric mean of the two translation probabilities of a word pair."""
    source, target = grid.words.translations
    return np.sqrt(source.given_word * target.given_word)


def _contains(grid: Grid) -> np.ndarray:
    """How much of the shorter word is in the longer, as for a part of a compound."""
    shorter = np.minimum(*grid.words.both(grid.words.lengths))
    return np.square(grid.words.common_letters / (shorter + 1))


def _known(grid: Grid, side: int) -> np.ndarray:
    count = grid.words.counts.words[side]
    return count / (count + 2)


def _of_encoder(name: str) -> OfWords:
    return OfWords(name, lambda grid: grid.words.given[name], needs=["encoder"])


_PIECES = _of_encoder("srcpieces"), _of_encoder("trgpieces")
_SYMMETRIC = OfWords("moseslink", lambda grid: grid.words.symmetric)

add(
    share("union", OfWords(" e2f", lambda grid: grid.words.e2f), "gizae2f"),
    share("union", OfWords(" f2e", lambda grid: grid.words.f2e), "gizaf2e"),
    share("union", OfWords(" both", lambda grid: grid.words.e2f + grid.words.f2e), "giza"),
    share("union", _SYMMETRIC, "moses"),
    _SYMMETRIC,
    OfWords("votes", lambda grid: grid.words.votes),
    OfWords("spelling", lambda grid: grid.words.spelling),
    OfWords("contains", _contains),
    OfWords("lexical", _lexical, needs=["lexicon"]),
    OfWords("dice", lambda grid: grid.words.dice, needs=["dice"]),
    _of_encoder("cosine"),
    *_PIECES,
    OfWords("pieces", lambda grid, s, t: np.sqrt(s.words(grid) * t.words(grid)), _PIECES),
    OfWords("encoder", lambda grid: grid.words.encoder, needs=["encoder"]),
    OfWords("srchmm", lambda grid: grid.words.posteriors[0]),
    OfWords("trghmm", lambda grid: grid.words.posteriors[1]),
    OfWords("hmm", lambda grid: np.sqrt(np.multiply(*grid.words.posteriors))),
    Matrix("prob", lambda grid: grid.probabilities, needs=["prob"]),
    *of_nodes("known", _known),
)
