"""Features of word links, and the word matrices that prefixes such as `union_` build on."""

import numpy as np

from .context import shares
from .grid import Grid
from .registry import add, built_in
from .structure import add_for_nodes
from .terms import Matrix

add(Matrix("gizae2f", lambda grid: shares(grid, grid.words.e2f)[0]))
add(Matrix("gizaf2e", lambda grid: shares(grid, grid.words.f2e)[0]))
add(Matrix("giza", lambda grid: shares(grid, grid.words.e2f + grid.words.f2e)[0]))
add(Matrix("moses", lambda grid: shares(grid, grid.words.symmetric)[0]))
add(Matrix("moseslink", lambda grid: grid.words.symmetric))
add(Matrix("votes", lambda grid: grid.words.votes))
add(Matrix("spelling", lambda grid: grid.words.spelling))
add(Matrix("dice", lambda grid: grid.words.dice, needs=["dice"]))
add(Matrix("cosine", lambda grid: grid.words.cosine, needs=["encoder"]))
add(Matrix("encoder", lambda grid: grid.words.encoder, needs=["encoder"]))
add(Matrix("srchmm", lambda grid: grid.words.posteriors[0]))
add(Matrix("trghmm", lambda grid: grid.words.posteriors[1]))
add(Matrix("hmm", lambda grid: np.sqrt(np.multiply(*grid.words.posteriors))))
add(Matrix("prob", lambda grid: grid.probabilities, needs=["prob"]))


@built_in("lexical", "lexicon")
def lexical(grid: Grid) -> np.ndarray:
    """The geometric mean of the two translation probabilities of a word pair."""
    one, other = (table[:-1, :-1] for table in grid.words.probabilities)
    return np.sqrt(one * other)


@built_in("contains")
def contains(grid: Grid) -> np.ndarray:
    """How much of the shorter word is in the longer, as for a part of a compound."""
    source, target = grid.words.lengths
    return np.square(grid.words.common_letters / (np.minimum(source[:, None], target) + 1))


def _known(grid: Grid, side: int) -> np.ndarray:
    count = grid.words.counts[1 + side][:-1]
    return count / (count + 2)


add_for_nodes("known", _known)
