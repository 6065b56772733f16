"""Pairs of several sentences, which are aligned a sentence pair at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from .alignment import Alignment, TreePair, join_alignments
from .errors import InputError
from .tree import Tree

if TYPE_CHECKING:
    from .aligner import Aligner

Groups = list[tuple[list[int], list[int]]]  # positions of sentences that translate each other


def checked(groups: Iterable[Sequence[Sequence[int] | int]], pair: TreePair) -> Groups:
    """A user's sentence pairs. A side can be one position, and an empty side is no pair."""
    pairs = [[sorted(np.ravel(side).tolist()) for side in group] for group in groups]
    for column, (name, tree) in enumerate((("source", pair.source), ("target", pair.target))):
        used = [place for group in pairs for place in group[column]]
        if len(set(used)) < len(used):
            raise InputError(f"a {name} sentence is in two sentence pairs. Join those into one.")
        if outside := set(used).difference(range(len(tree.sentences))):
            raise InputError(
                f"there is no {name} sentence {outside.pop()}: positions count from 0, and the "
                f"{name} has {len(tree.sentences)}"
            )
    return [(sources, targets) for sources, targets in pairs if sources and targets]


def parts(pair: TreePair, groups: Groups | None = None) -> list[TreePair]:
    """The sentence pairs of a pair, with their word links. Without `groups` they are found."""
    if groups is None and len(pair.source.sentences) == len(pair.target.sentences) == 1:
        return [pair]
    sides = pair.source.split(), pair.target.split()
    if groups is None:
        from .sentences import pair_sentences

        groups = pair_sentences(*([tree.spoken for tree in side] for side in sides))
    elif [tuple(map(len, group)) for group in groups] == [tuple(map(len, sides))]:
        return [pair]
    found = [
        TreePair(Tree.join([sides[0][n] for n in own]), Tree.join([sides[1][n] for n in other]))
        for own, other in groups
    ]
    if pair.word_links:
        places = [_places(side, [group[n] for group in groups]) for n, side in enumerate(sides)]
        for links in pair.word_links:
            (owner, source), (other, target) = (
                p[:, ends] for p, ends in zip(places, links.words.T)
            )
            inside = np.flatnonzero(owner == other)
            inside = inside[np.argsort(owner[inside], kind="stable")]
            starts = np.searchsorted(owner[inside], np.arange(len(found)))
            for part, words in zip(found, np.split(np.c_[source, target][inside], starts)[1:]):
                part.word_links += (links._replace(words=words),)
    return found


def _places(sentences: list[Tree], groups: list[list[int]]) -> np.ndarray:
    """(2, words): each word's group, or -1, and its position in that group."""
    starts = np.cumsum([0, *(len(tree.words) for tree in sentences)])
    places = np.full((2, starts[-1]), -1, np.int32)
    for number, group in enumerate(groups):
        words = np.concatenate([np.arange(starts[n], starts[n + 1]) for n in group])
        places[0, words], places[1, words] = number, np.arange(len(words))
    return places


def align(
    aligner: Aligner, pairs: Sequence[tuple[TreePair | Alignment, list[TreePair]]]
) -> Iterator[Alignment]:
    """Align pairs, each given with its parts. One with links to keep is aligned whole."""
    units = [[pair] if isinstance(pair, Alignment) else own for pair, own in pairs]
    results = aligner.pipe(unit for own in units for unit in own)
    for (pair, _), own in zip(pairs, units):
        aligned = list(islice(results, len(own)))
        yield aligned[0] if own == [pair] else join_alignments(pair, aligned)  # type: ignore[arg-type]
