"""Gold pairs changed to be like other languages, and like the other input that users bring."""

from dataclasses import replace
from random import Random

import numpy as np

from ...trees.alignment import Alignment
from ...trees.pair import TreePair, WordLinks
from ...trees.tree import Tree

_TURNED = 0.4  # the share of phrases whose parts change places
_UNBROKEN = 3  # words; a stretch of a flat sentence that is taken for a phrase


def swapped(alignment: Alignment) -> Alignment:
    """With the target as the source."""
    pair = alignment.pair
    word_links = tuple(
        WordLinks(words[:, ::-1], "both" if way == "both" else "f2e" if way == "e2f" else "e2f")
        for words, way in pair.word_links
    )
    turned = TreePair(pair.target, pair.source, word_links)
    return replace(alignment, pair=turned, nodes=alignment.nodes[:, ::-1])


def flattened(alignment: Alignment) -> Alignment:
    """Without phrases, and so with the links between words alone."""
    pair = alignment.pair
    pair = replace(pair, source=_words_of(pair.source), target=_words_of(pair.target))
    inside = (alignment.nodes < (len(pair.source), len(pair.target))).all(axis=1)
    return replace(alignment.select(np.flatnonzero(inside).tolist()), pair=pair, notes=[])


def _words_of(tree: Tree, words: list[int] | None = None) -> Tree:
    own = range(len(tree.words)) if words is None else words
    return Tree.build([tree.words[n] for n in own], [tree.labels[n] for n in own], [-1] * len(own))


def reordered(alignment: Alignment, random: Random) -> Alignment:
    """With some of the target's phrases turned round, as in a language of another word order."""
    tree = alignment.pair.target
    words = _turned(tree, tree.roots, random)
    order = [*words, *range(len(words), len(tree))]
    changed = Tree.build(
        [tree.words[word] for word in words],
        [tree.labels[node] for node in order],
        tree.parents[order].tolist(),
        ids=[tree.ids[node] for node in order],
    )
    nodes = alignment.nodes.copy()
    nodes[:, 1] = [changed.index[tree.ids[node]] for node in nodes[:, 1]]
    return replace(alignment, pair=TreePair(alignment.pair.source, changed), nodes=nodes, notes=[])


def _turned(tree: Tree, sisters: list[int], random: Random) -> list[int]:
    """The words under these nodes, in their new order."""
    if len(sisters) > _UNBROKEN:
        cut = random.randrange(1, len(sisters))
        parts = [_turned(tree, own, random) for own in (sisters[:cut], sisters[cut:])]
    else:
        below = (tree.children[node] for node in sisters)
        parts = [_turned(tree, own, random) if own else [node] for node, own in zip(sisters, below)]
    return [word for part in parts[:: -1 if random.random() < _TURNED else 1] for word in part]


def fragment(alignment: Alignment, random: Random) -> Alignment:
    """The words of one of its links, as short as a heading or a message on a screen."""
    link = alignment[random.randrange(len(alignment))]
    source, target = (_words_of(node.tree, node.leaves) for node in (link.source, link.target))
    return Alignment(TreePair(source, target))


def mismatched(pairs: list[Alignment]) -> list[Alignment]:
    """Each source with the next pair's target, as in a file that has lost a line."""
    later = [*pairs[1:], pairs[0]]
    return [
        Alignment(TreePair(one.pair.source, other.pair.target)) for one, other in zip(pairs, later)
    ]
