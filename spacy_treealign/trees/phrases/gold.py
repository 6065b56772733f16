"""A treebank's links, moved onto other trees of the same words, such as a parser's."""

from ...errors import InputError
from ..alignment import Alignment
from ..pair import TreePair
from ..tree import Tree


def transferred(gold: Alignment, pair: TreePair) -> Alignment:
    """The gold links whose two ends the pair's trees have too.

    A phrase is the same if it has the same words, punctuation apart. Where several phrases have
    those words, the highest stands for them all.

    Args:
        gold: Links between a treebank's trees.
        pair: Other trees over just those words.
    """
    sources, targets = (
        _counterparts(gold.pair.source, pair.source),
        _counterparts(gold.pair.target, pair.target),
    )
    links: dict[tuple[int, int], str] = {}
    for (source, target), kind in zip(gold.nodes.tolist(), gold.kinds):
        if sources[source] >= 0 and targets[target] >= 0:
            links.setdefault((sources[source], targets[target]), kind)
    return Alignment.from_links(pair, [(*ends, kind) for ends, kind in links.items()])


def _counterparts(treebank: Tree, other: Tree) -> list[int]:
    """For each node of the treebank's tree, the other tree's node, or -1."""
    count = len(treebank.words)
    if len(other.words) != count:
        raise InputError(
            f"{treebank.id} has {count} words in one tree and {len(other.words)} in the other"
        )
    counted = {word for word, text in enumerate(treebank.spoken) if any(map(str.isalnum, text))}
    phrases = {
        frozenset(counted.intersection(other.leaves[n])): n for n in range(count, len(other))
    }
    own = (frozenset(counted.intersection(leaves)) for leaves in treebank.leaves[count:])
    return [*range(count), *(phrases.get(words, -1) if words else -1 for words in own)]
