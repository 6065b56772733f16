"""Finding the sentence pairs within a pair of paragraphs."""

from ..trees.pair import TreePair
from .pairing import pair_sentences


def by_sentence(pair: TreePair) -> TreePair:
    """The pair with the groups of its sentences that translate each other."""
    sides = pair.source, pair.target
    if all(len(side.sentences) == 1 for side in sides):
        return pair
    return pair.grouped(pair_sentences(*([tree.spoken for tree in side.split()] for side in sides)))
