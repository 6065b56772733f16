"""IBM Model 2 with a preference for the diagonal (Dyer, Chahuneau and Smith 2013).

It stands in for sil-thot on platforms that have no build of it.
"""

from collections.abc import Sequence

import numpy as np

from ..progress import track
from .counts import Stems

_ROUNDS = 5
_TENSION = 4.0  # how strongly links keep to the diagonal
_UNLINKED = 0.08  # the prior probability of the empty word
_SPARSITY = 0.01  # of the Dirichlet prior on a word's translations


def one_direction(texts: Sequence[Stems]) -> list[np.ndarray]:
    """For each pair, the (m, n) links by which each target word chooses a source word or none."""
    from scipy.special import digamma  # slow to import, and every run imports this module

    sources, targets = {"": 0}, dict[str, int]()
    keys, priors = [], []  # for each pair (n, 1 + m), where column 0 is the empty word
    for source, target in texts:
        rows = np.array([targets.setdefault(word, len(targets)) for word in target], np.int64)
        columns = [0, *(sources.setdefault(f" {word}", len(sources)) for word in source)]
        keys.append((np.array(columns, np.int64) << 32 | rows[:, None]).ravel())
        priors.append(_prior(len(source), len(target)).ravel())
    pairs, cells = np.unique(np.concatenate(keys), return_inverse=True)
    widths = np.repeat([1 + len(s) for s, _ in texts], [len(t) for _, t in texts])
    prior, starts, given = np.concatenate(priors), np.cumsum(widths) - widths, pairs >> 32
    table = np.ones(len(pairs))
    for _ in track(range(_ROUNDS), "Learning word links", "rounds"):
        shares = table[cells] * prior
        shares /= np.add.reduceat(shares, starts).repeat(widths)
        counts = np.bincount(cells, shares) + _SPARSITY
        table = np.exp(digamma(counts) - digamma(np.bincount(given, counts))[given])
    scores = np.split(table[cells] * prior, np.cumsum([len(own) for own in keys])[:-1])
    return [
        own.reshape(len(target), -1).argmax(axis=1) == np.arange(1, len(source) + 1)[:, None]
        for own, (source, target) in zip(scores, texts)
    ]


def _prior(m: int, n: int) -> np.ndarray:
    places = (np.arange(m) + 0.5) / m - (np.arange(n)[:, None] + 0.5) / n
    near = np.exp(-_TENSION * np.abs(places))
    return np.c_[np.full(n, _UNLINKED), (1 - _UNLINKED) * near / near.sum(axis=1, keepdims=True)]
