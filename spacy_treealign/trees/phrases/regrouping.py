"""A pair's trees, changed by what its word links show. A treebank's tree is never changed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..alignment import Alignment
from ..dependencies import constituents, yield_bits
from ..pair import TreePair
from ..tree import CARRIED, NO_LABEL, Details, Sentence, Tree, default_ids
from .attachment import reconciled
from .carrying import carried_phrases

REATTACHED = "reattached"  # an attribute of the phrases that the parse itself did not give
_SURE = 0.5  # the least score of a word link that may change an attachment
_PARSER_ROOT = "ROOT"  # as spaCy's parsers name it. Treebanks have "root".


def regrouped(alignment: Alignment) -> TreePair:
    """The alignment's pair with better phrases, or that very pair if there are none to be had.

    An unparsed side gets the other side's phrases, and two parses mend each other. Words keep
    their places and ids, and a phrase's id is never given to other words.
    """
    pair = alignment.pair
    trees = pair.source, pair.target
    if pair.source.heads is None and pair.target.heads is None:
        return pair
    if all(tree.unparsed and len(tree) == len(tree.words) for tree in trees):
        return pair
    are_words = (alignment.nodes < [len(tree.words) for tree in trees]).all(1)
    links, scores = alignment.nodes[are_words], np.nan_to_num(alignment.scores[are_words], nan=1)
    if pair.source.unparsed or pair.target.unparsed:
        matrix = np.zeros([len(tree.words) for tree in trees])
        matrix[links[:, 0], links[:, 1]] = scores
        source, target = _carried(*trees, matrix.T), _carried(*trees[::-1], matrix)
    else:
        source, target = _reattached(trees, links[scores >= _SURE].tolist())
    return pair if (source, target) == trees else replace(pair, source=source, target=target)


def _carried(forest: Tree, other: Tree, scores: np.ndarray) -> Tree:
    """`scores` is (the other side's words, the forest's words)."""
    if not forest.unparsed or (other.unparsed and len(forest) == len(forest.words)):
        return forest
    trees, start = [], 0
    for tree in forest.split():
        count = len(tree.words)
        labels, parents = list[str](), [-1] * count
        if not other.unparsed:
            labels, parents = carried_phrases(other, tree.words, scores, start)
        labels = [*tree.labels[:count], *labels]
        trees.append(_with_phrases(tree, labels, parents, [NO_LABEL] * len(labels), CARRIED))
        start += count
    return Tree.join(trees)


def _reattached(forests: Sequence[Tree], links: list[tuple[int, int]]) -> list[Tree]:
    may_change = [_PARSER_ROOT in forest.edges for forest in forests]
    if not any(may_change) or any(forest.heads is None for forest in forests):
        return list(forests)
    sides = [forest.split() for forest in forests]
    return [
        Tree.join([_with_heads(tree, own) if own else tree for tree, own in zip(trees, heads)])
        if any(heads)
        else forest
        for forest, trees, heads in zip(forests, sides, reconciled(sides, links, may_change))
    ]


def _with_heads(tree: Tree, heads: list[int]) -> Tree:
    tags, relations = tree.labels[: len(heads)], tree.relations[: len(heads)]
    return _with_phrases(tree, *constituents(tree.words, tags, heads, relations), REATTACHED)


def _with_phrases(
    tree: Tree, labels: list[str], parents: list[int], edges: list[str], mark: str
) -> Tree:
    """One sentence with other phrases. Those that it did not have get new ids, and this mark."""
    assert tree.heads is not None
    count, (sentence,) = len(tree.words), tree.sentences
    words = [1 << word for word in range(count)]
    old, new = yield_bits(tree.parents.tolist(), words), yield_bits(parents, words)
    assert old is not None and new is not None
    known = dict(zip(zip(old[count:], tree.labels[count:]), tree.ids[count:]))
    # The lowest numbers are those of whole subtrees, whether this tree has them or not.
    taken = len(set(tree.heads) - {-1})
    names = default_ids(tree.id, count, taken + len(tree) + len(labels))[count + taken :]
    free = (name for name in names if name not in tree.index)
    ids = tree.ids[:count]
    ids += [known.pop(key, "") or next(free) for key in zip(new[count:], labels[count:])]
    details = sentence.details
    nodes = {id: details.nodes[id] for id in ids if id in details.nodes}
    nodes |= {id: {mark: "yes"} for id in ids if id not in tree.index}
    built = Tree.build(tree.words, labels, parents, edges=edges, ids=ids, spaces=tree.spaces)
    kept = Sentence(sentence.id, count, None, Details(details.sentence, nodes, details.secondary))
    return replace(built, sentences=(kept,), heads=tree.heads)
