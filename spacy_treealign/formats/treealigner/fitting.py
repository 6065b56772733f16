"""Links on other trees than their own. Node ids mean nothing without the trees that gave them."""

import filecmp
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...errors import InputError
from ...trees.alignment import GOOD, Alignment, Note
from ...trees.counterparts import counterparts, wording
from ...trees.dependencies import subtrees
from ...trees.pair import SIDES, index_pairs
from ...trees.tree import Tree
from ..files import Record
from ..pairing import PairEntry, Pairing, Sides
from ..pipes import on_disk
from ..treebank import Treebank
from . import elements
from .enclosed import Enclosed
from .reading import LinkedPairs, named_treebank

_MOST_MISFITS = 0.25  # of phrase links; people's gold has under a tenth


def open_links(path: Path, sides: Sides) -> Pairing:
    """The pairs of a link file, on its own treebanks or on those that are given."""
    if any(analyser.pipeline for analyser in sides.analysers):
        raise InputError("a pipeline parses text, but this file links trees. Leave it out.", path)
    head, given, moved = elements.read_head(path), list(sides.files), [False, False]
    for side, file in enumerate(sides.files):
        if not file:
            continue
        given[side] = bank = file if isinstance(file, Treebank) else Treebank.open(file)
        named = None
        with suppress(InputError):
            named = named_treebank(path, head, side)
        if SIDES[side] in Enclosed(path).files:
            moved[side] = True
        elif named and named.is_file() and not bank.path.is_dir():
            moved[side] = not filecmp.cmp(named, on_disk(bank.path), shallow=False)
        elif named:
            moved[side] = os.path.realpath(named) != os.path.realpath(bank.path)
        elif not bank.format.has_ids and any(i.is_link for i in elements.read_items(path, head)):
            raise InputError(
                f"its links name the nodes of {head.treebanks[side].get('filename')}, which is "
                f"not here, and {bank.path} has no node ids of its own. Put that file beside it, "
                "so that nodes can be matched by their words.",
                path,
            )
    source, target = (None if own else file for own, file in zip(moved, sides.files))
    pairs = LinkedPairs(path, sides._replace(files=(source, target)))
    if not all(side.format.has_ids for side in pairs.treebanks):
        _check_fit(pairs)
    if not any(moved):
        return pairs
    source, target = (
        replace(file, id=own.id, language=own.language)
        if is_moved and isinstance(file, Treebank)
        else own
        for file, own, is_moved in zip(given, pairs.treebanks, moved)
    )
    return MovedPairs(pairs, Sides((source, target)))


def _check_fit(pairs: LinkedPairs) -> None:
    """Where we make the ids up, linked phrases must hold the words that are linked."""
    fits: list[bool] = []
    for entry in pairs.entries():
        with suppress(InputError):  # which is raised again when the pair is read
            links = [link for link in entry.load() if link.kind == GOOD]
            words = [(k.source.index, k.target.index) for k in links if k.node_type == "word"]
            for link in (link for link in links if link.node_type == "phrase"):
                inside = [(s in link.source.leaves) + (t in link.target.leaves) for s, t in words]
                fits += [inside.count(2) > inside.count(1)] * any(inside)
    if fits.count(False) > max(_MOST_MISFITS * len(fits), 2):
        bank = next(side for side in pairs.treebanks if not side.format.has_ids)
        raise InputError(
            f"its links were made on other trees than {bank.path}, which has no node ids of its "
            f"own: {fits.count(False):,} of {len(fits):,} phrase links contradict the word links. "
            "Name the original treebank in this file, and give the other as --source or --target.",
            pairs.path,
        )


class MovedPairs(Pairing):
    """A link file's pairs, on other treebanks of the same text. Those are held in memory."""

    def __init__(self, pairs: LinkedPairs, sides: Sides) -> None:
        super().__init__(pairs.path, sides)
        self._pairs = pairs

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys([*super().files, *self._pairs.files]))

    def count(self) -> int:
        return self._pairs.count()

    def entries(self) -> Iterator[PairEntry]:
        rivals = [
            None if new is old else _rivals(old, new)
            for old, new in zip(self._pairs.treebanks, self.treebanks)
        ]
        for entry in self._pairs.entries():
            trees = [
                partial(_new_tree, new, [own[id] for id in ids]) if own else None
                for own, new, ids in zip(rivals, self.treebanks, entry.sentences)
            ]
            yield entry._replace(
                load=partial(_moved, entry.load, trees, self._pairs.path, self.treebanks)
            )
        self.problems = self._pairs.problems


def _rivals(old: Treebank, new: Treebank) -> dict[str, list[Record]]:
    """For each old sentence, the new ones that may be it: that in its place, and that of its id."""
    records = list(new.records())
    by_id = {record.id: [record] for record in records}
    return {
        record.id: records[place : place + 1] + by_id.get(record.id, [])
        for place, record in enumerate(old.unchecked_records())
    }


def _new_tree(treebank: Treebank, rivals: list[list[Record]], old: Tree) -> Tree:
    trees = []
    for sentence, records in zip(old.split(), rivals):
        found = map(treebank.parse, reversed(records))
        tree = next((own for own in found if _is_same(sentence, own, treebank)), None)
        if tree is None:
            text = " ".join(sentence.words)
            cause = f"neither the id nor the place of {sentence.id} has its words: {text!r:.60}"
            raise InputError(cause, treebank.path, records[0].line if records else None)
        trees.append(tree)
    return Tree.join(trees)


def _is_same(old: Tree, new: Tree, treebank: Treebank) -> bool:
    """It has the same words, or is the same tree with a word corrected."""
    if wording(old) == wording(new):
        return True
    changed = sum(one != other for one, other in zip(old.words, new.words))
    return treebank.format.has_ids and _is_twin(old, new) and 2 * changed <= len(old.words)


def _is_twin(old: Tree, new: Tree) -> bool:
    return old.ids == new.ids and old.parents.tolist() == new.parents.tolist()


def _moved(
    load: Callable[[], Alignment],
    new_trees: Sequence[Callable[[Tree], Tree] | None],
    path: Path,
    treebanks: Sequence[Treebank],
) -> Alignment:
    alignment = load()
    trees, places = [alignment.pair.source, alignment.pair.target], []
    for side, (old, new_tree) in enumerate(zip(list(trees), new_trees)):
        new = new_tree(old) if new_tree else old
        linked = alignment.nodes[:, side].tolist()
        found = list(range(len(old))) if _is_twin(old, new) else counterparts(old, new)
        if any(found[node] < 0 for node in linked):
            found = counterparts(old, new := subtrees(new))
        for node in (old[node] for node in linked if found[node] < 0):
            cause = f"the linked node {node.id}, {node!r:.60}, is not in {treebanks[side].path}"
            raise InputError(cause, path)
        trees[side] = new
        places.append(found)
    rows, columns = places
    notes = (Note(rows[s], columns[t], attributes) for s, t, attributes in alignment.notes)
    return replace(
        alignment,
        pair=replace(alignment.pair, source=trees[0], target=trees[1]),
        nodes=index_pairs((rows[s], columns[t]) for s, t in alignment.nodes.tolist()),
        notes=[note for note in notes if min(note[:2]) >= 0],
    )
