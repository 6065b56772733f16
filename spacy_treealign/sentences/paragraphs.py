"""Finding the sentence pairs within a pair of paragraphs."""

from ..trees.pair import TreePair
from .pairing import Pairer, pair_sentences


def by_sentence(pair: TreePair, match: Pairer = pair_sentences) -> TreePair:
    """The pair with the groups of its sentences that translate each other, by `match`."""
    sides = pair.source, pair.target
    if all(len(side.sentences) == 1 for side in sides):
        return pair
    return pair.grouped(match(*([tree.spoken for tree in side.split()] for side in sides)))
