"""The same sentence in two files, whose ids say nothing about each other."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import accumulate
from unicodedata import normalize

from ..errors import InputError
from .alignment import Alignment
from .pair import SIDES
from .tree import Tree

OWN = "\t"  # marks the id of a node that the gold lacks; no treebank's id has a tab

_Sentence = tuple[int, Tree, str]  # its side, its tree and its wording

_TELLING = 20  # letters; two sentences seldom start with so many alike by chance
_NO_LETTERS = re.compile(r"^(-[LR][RSC]B-|\*.*|0)$|[\W_]+")  # brackets, traces and marks


def _letters(tree: Tree) -> list[str]:
    return [_NO_LETTERS.sub("", normalize("NFC", word)).lower() for word in tree.spoken]


def wording(tree: Tree) -> str:
    """What two trees of one text share, however they cut and escape its words."""
    return "".join(_letters(tree))


def counterparts(tree: Tree, other: Tree) -> list[int]:
    """For each node, the one with its words and place in another tree of the same `wording`.

    Where there is none, that is -1. In a unary chain, equal labels go together first.
    """
    if len(tree.words) == len(other.words) and _letters(tree) == _letters(other):
        if tree.labels == other.labels and tree.parents.tolist() == other.parents.tolist():
            return list(range(len(tree)))
        extents = [list(map(tuple, own.leaves)) for own in (tree, other)]
    else:
        extents = [_extents(own) for own in (tree, other)]
    chains: dict[object, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, own in enumerate((tree, other)):
        for node, extent in enumerate(extents[side]):
            chains[extent, node < len(own.words)][side].append(node)
    found = [-1] * len(tree)
    for ours, theirs in chains.values():
        for node in ours if len(ours) != len(theirs) else ():
            if alike := [own for own in theirs if other.labels[own] == tree.labels[node]]:
                found[node] = alike[0]
                theirs.remove(alike[0])
        for node, place in zip([node for node in ours if found[node] < 0], theirs):
            found[node] = place
    return found


def _extents(tree: Tree) -> list[tuple[int, ...]]:
    """The places of each node's letters in the text. A mark has the place where it stands."""
    ends = [0, *accumulate(map(len, _letters(tree)))]
    return [
        tuple(place for word in leaves for place in range(ends[word], ends[word + 1]))
        or (-1, ends[leaves[0]])
        for leaves in tree.leaves
    ]


class _Side:
    """A side of a pair with its wording, and each of its sentences with theirs."""

    def __init__(self, tree: Tree) -> None:
        self.tree, self.sentences = tree, [(own, wording(own)) for own in tree.split()]
        self.texts = [text for _, text in self.sentences]
        self.text = "".join(self.texts)
        self.names = {own.id.rsplit(".", 1)[0] for own, _ in self.sentences}  # s6 for s6.1


class _Gold:
    """Finds the gold's trees of proposed sentences."""

    def __init__(self, gold: Sequence[list[_Side]], proposed: Sequence[list[_Side]]) -> None:
        self.by_id = {(n, own.id): (own, text) for n, own, text in _sentences(gold)}
        self.by_text = {(n, text): own for n, own, text in _sentences(gold)}
        self.pairs: dict[tuple[str, str], deque[list[_Side]]] = defaultdict(deque)
        self.sides: dict[tuple[int, str], deque[_Side]] = defaultdict(deque)
        for pair in gold:
            self.pairs[pair[0].text, pair[1].text].append(pair)
            for n, side in enumerate(pair):
                self.sides[n, side.text].append(side)
        given = {(n, text) for n, _, text in _sentences(proposed)}
        given |= {(n, side.text) for pair in proposed for n, side in enumerate(pair)}
        agreed = [
            text == self.by_id[n, own.id][1]
            for n, own, text in _sentences(proposed)
            if (n, own.id) in self.by_id
        ]
        self.ids_agree = bool(agreed) and all(agreed)
        missed = list(_unmatched(gold, given))
        scrambled = {(n, _sorted(text)) for n, _, text in missed}
        strays = list(_unmatched(proposed, self.by_text.keys() | self.sides.keys()))
        for n, own, text in strays:
            theirs = self.by_id.get((n, own.id), (None, None))[1]
            start = f"{SIDES[n]} sentence {own.id} differs between the gold and the proposed links"
            if (n, _sorted(text)) in scrambled:
                raise InputError(f"{start} in the order of its words, which brackets can lose.")
            if theirs is not None and (n, theirs) not in given:
                raise InputError(
                    f"{start}. They must be on the same text, with the same side as the source."
                )
        _refuse_other_breaks(missed, strays)
        _refuse_other_breaks(strays, missed)

    def _recut(self, n: int, side: _Side) -> _Side | None:
        """The gold's side that has this text in other sentences, as Dublin's one tree does."""
        alike = self.sides.get((n, side.text))
        if not alike or all((n, text) in self.by_text for text in side.texts):
            return next((own for own in alike or () if _is_recut(side, own)), None)
        alike.rotate(-1)  # a side that repeats goes by its name, or else by its order
        return next((own for own in alike if self.ids_agree and _is_recut(side, own)), alike[-1])

    def ids(self, pair: list[_Side]) -> list[dict[str, str]]:
        """For each side, the gold's ids by the pair's own."""
        twins = () if self.ids_agree else self.pairs[pair[0].text, pair[1].text]
        if twins:  # a pair that repeats goes by its order
            twins.rotate(-1)
            return [_ids(own.tree, theirs.tree) for own, theirs in zip(pair, twins[-1])]
        found: list[dict[str, str]] = [{}, {}]
        for n, own, text in _sentences([pair]):
            theirs, said = self.by_id.get((n, own.id), (None, None))
            if said != text:
                theirs = None if self.ids_agree else self.by_text.get((n, text))
            found[n] |= _ids(own, theirs) if theirs is not None else {}
        for n, side in enumerate(pair):
            if side.tree.ids and not found[n].keys() >= set(side.tree.ids):
                recut = self._recut(n, side)
                found[n] = _ids(side.tree, recut.tree) if recut else found[n]
        return found


def _is_recut(side: _Side, other: _Side) -> bool:
    return side.names == other.names and side.texts != other.texts


def _unmatched(pairs: Sequence[list[_Side]], known: Set[tuple[int, str]]) -> Iterator[_Sentence]:
    """The sentences whose wording is not known, nor that of their whole side."""
    for pair in pairs:
        for n, side in enumerate(pair):
            if (n, side.text) not in known:
                yield from (
                    (n, own, text) for own, text in side.sentences if (n, text) not in known
                )


def _refuse_other_breaks(longer: list[_Sentence], shorter: list[_Sentence]) -> None:
    """Sides that differ in both their sentence breaks and their extent cannot be matched."""
    starts = {(n, text) for n, _, text in shorter if len(text) >= _TELLING}
    for n, own, _ in longer if starts else ():
        if any((n, start) in starts for start in accumulate(_letters(own))):
            raise InputError(
                f"{SIDES[n]} sentence {own.id} is several sentences in the other file, which also "
                "pairs them differently. Use files that keep sentence breaks, such as XML."
            )


def _sorted(text: str) -> str:
    return "".join(sorted(text))


def _sentences(pairs: Sequence[list[_Side]]) -> Iterator[_Sentence]:
    return ((n, *own) for pair in pairs for n, side in enumerate(pair) for own in side.sentences)


def _ids(tree: Tree, gold: Tree) -> dict[str, str]:
    """A node that the gold lacks is named after a gold word of its sentence."""
    first = gold.ids[0] if gold.ids else gold.id
    return {
        id: gold.ids[theirs] if theirs >= 0 else f"{first}{OWN}{id}"
        for id, theirs in zip(tree.ids, counterparts(tree, gold))
    }


def with_gold_ids(gold: Iterable[Alignment], proposed: Iterable[Alignment]) -> list[Alignment]:
    """The proposed pairs, in which each node has the id of the gold's node with its words.

    Sentences go by their ids if both agree on what each id says, and otherwise by their words.
    A side that is cut into other sentences goes by its words as a whole.
    A node that the gold lacks has `OWN` in its id: after the id of a gold word of the same
    sentence, or at the start if the gold lacks the whole sentence.
    """
    guesses = list(proposed)
    known, given = (
        [[_Side(own.pair.source), _Side(own.pair.target)] for own in pairs]
        for pairs in (gold, guesses)
    )
    index, renamed = _Gold(known, given), []
    for guess, pair in zip(guesses, given):
        source, target = (
            replace(side.tree, ids=[ids.get(id, OWN + id) for id in side.tree.ids])
            for side, ids in zip(pair, index.ids(pair))
        )
        renamed.append(replace(guess, pair=replace(guess.pair, source=source, target=target)))
    return renamed
