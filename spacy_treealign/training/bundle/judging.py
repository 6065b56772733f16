"""Fitting the judge of whole pairs."""

from collections.abc import Sequence
from random import Random

import numpy as np
from sklearn.linear_model import LogisticRegression

from ...classifier.judge import Judge, pair_measures
from ...evidence.sources import EvidenceSource
from ...features import Features, Grid
from .lessons import blocks_of
from .material import Material
from .variation import fragment, mismatched

_JUDGED = {
    "accurate": "cosine:cosine*pieces:cosine*hmm:hmm*neighbor11_hmm:spelling*spelling",
    "fast": "hmm:hmm*neighbor11_hmm:lexical:spelling*spelling:srcknown*trgknown",
}
# True pairs for each false one, before the pair is seen. Counts from little text miss so many
# translations that `fast` must be slow to doubt.
_TRUE_PAIRS = {"accurate": 30, "fast": 300}


def fit_judge(material: Material, preset: str, sources: Sequence[EvidenceSource]) -> Judge:
    """Tell translations, whole and in part, from neighbouring sentences that are none."""
    random, features = Random(0), Features(_JUDGED[preset])
    pieces = [
        own._replace(gold=fragment(own.gold, random))
        for own in material.squoia + material.unseen[::4]
    ]
    true = [*material.unseen[::2], *material.squoia[::3], *material.pud, *pieces]
    false = [
        own._replace(gold=other) for own, other in zip(true, mismatched([own.gold for own in true]))
    ]
    rows = [
        np.concatenate(
            [pair_measures(Grid(b.words), features) for b in blocks_of(own, sources, False)]
        )
        for own in (false, true)
    ]
    model = LogisticRegression(C=100, solver="newton-cholesky")
    model.fit(np.concatenate(rows, dtype=float), np.repeat([0, 1], [*map(len, rows)]))
    weights = np.r_[model.coef_[0], model.intercept_ + np.log(_TRUE_PAIRS[preset])]
    return Judge(features, weights.astype(np.float32))
