"""Names by which a pair and its nodes are known again in another file.

The page stores edits under these names, so a change to them needs a migration.
"""

import hashlib
import json
from collections import Counter
from dataclasses import replace
from itertools import groupby

from ..formats.treealigner.elements import VIRTUAL_ROOT
from ..trees.alignment import Alignment
from ..trees.pair import SIDES, TreePair
from ..trees.tree import DOC_ID, Tree


def node_names(tree: Tree) -> list[str]:
    """A word's position, such as `3`, or a phrase's label and yield, such as `VP:3-5,8-8`.

    Unlike ids, these hold when a sentence is parsed or given phrases anew. None has a space.
    """
    names, taken = [str(word) for word in range(len(tree.words))], Counter[str]()
    for label, leaves in zip(tree.labels[len(names) :], tree.leaves[len(names) :]):
        name = f"{'_'.join(label.split())}:{_ranges(leaves)}"
        names.append(name + "'" * taken[name])  # a unary chain can repeat a label
        taken[name] += 1
    return names


def _ranges(leaves: list[int]) -> str:
    if leaves[-1] - leaves[0] < len(leaves):
        return f"{leaves[0]}-{leaves[-1]}"
    runs = ([*run] for _, run in groupby(enumerate(leaves), lambda leaf: leaf[1] - leaf[0]))
    return ",".join(f"{run[0][1]}-{run[-1][1]}" for run in runs)


def pair_name(pair: TreePair) -> str:
    """A digest of the pair's sentence ids and words. `DistinctIds` makes it unique in its file."""
    sides = [(tree.id, tree.words) for tree in (pair.source, pair.target)]
    return hashlib.sha256(json.dumps(sides).encode()).hexdigest()[:16]


class DistinctIds:
    """Lets pairs share a treebank: ids that repeat, as those of Docs do, get a prefix."""

    def __init__(self) -> None:
        self._taken: dict[str, set[str]] = {side: set() for side in SIDES}

    def __call__(self, alignment: Alignment, number: int) -> Alignment:
        """The pair that has this number in its file, with ids that no earlier one has."""
        pair = alignment.pair
        for side, taken in self._taken.items():
            tree = getattr(pair, side)
            # A Doc's pair gets the same ids whether or not the first pair has been here.
            while not taken.isdisjoint(ids := _ids(tree)) or (number > 1 and _of_doc(tree)):
                tree = tree.renamed(lambda id: f"p{number}.{id}")
                pair = replace(pair, **{side: tree})
            taken.update(ids)
        return replace(alignment, pair=pair)


def _of_doc(tree: Tree) -> bool:
    return tree.id.startswith(f"{DOC_ID}.")


def _ids(tree: Tree) -> list[str]:
    return tree.ids + [sentence.id + VIRTUAL_ROOT for sentence in tree.sentences]
