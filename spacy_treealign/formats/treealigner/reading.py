"""The pairs of a TreeAligner file, which follow from its links."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import product
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...trees.alignment import GOOD, Alignment, Note
from ...trees.dependencies import subtrees
from ...trees.pair import SIDES, TreePair, index_pairs
from ...trees.tree import Tree
from ..files import Record, named_file
from ..pairing import PairEntry, Pairing, Sides, ready
from ..treebank import DuplicateId, Treebank
from . import elements
from .elements import VIRTUAL_ROOT, Item
from .enclosed import Enclosed

Place = tuple[int, int]  # side, sentence
Found = tuple[list[Item], list[InputError]]  # a file's leftovers and problems


class LinkedPairs(Pairing):
    """Sentences that links or <sen-align> join are one pair. Pairs are in source order.

    Links can stand in any order, so most files are held in memory. One that goes through its
    treebanks pair by pair, as ours do, is streamed.
    """

    path: Path

    def __init__(self, path: Path, sides: Sides) -> None:
        self.head = elements.read_head(path)
        self.leftovers: list[Item] = []  # elements that belong to no pair, filled while reading
        self._enclosed = Enclosed(path)
        inside = [self._enclosed.files.get(side) for side in SIDES]
        treebanks = []
        for side, entry in enumerate(self.head.treebanks):
            given, analyser = sides.files[side], sides.analysers[side]
            file = given.path if isinstance(given, Treebank) else given
            treebank = Treebank.open(
                file or inside[side] or named_treebank(path, self.head, side),
                id=entry["id"],
                language=entry.get("language", "").removeprefix(elements.NO_LANGUAGE),
                analyser=analyser if analyser.language else None,
            )
            treebank.temporary |= treebank.path in inside
            treebanks.append(treebank)
        super().__init__(path, Sides((treebanks[0], treebanks[1])))

    def entries(self) -> Iterable[PairEntry]:
        return self._stream() if self._in_order else self._whole

    def count(self) -> int:
        return self._in_order or len(self._whole)

    def _groups(self) -> Iterator[tuple[list[Item], list[list[str]]]]:
        """Runs of items that start with a new sentence pair, and the sentences that they name."""
        items: list[Item] = []
        names: list[list[str]] = [[], []]
        for item in elements.read_items(self.path, self.head):
            if item.tag == "sen-align":
                own = [
                    [id.removesuffix(VIRTUAL_ROOT) for id in side]
                    for side in (item.sources, item.targets)
                ]
                if names[0] and not any(id in old for new, old in zip(own, names) for id in new):
                    yield items, names
                    items, names = [], [[], []]
                names = [list(dict.fromkeys(old + new)) for old, new in zip(names, own)]
            items.append(item)
        yield items, names

    @cached_property
    def _in_order(self) -> int:
        """The number of pairs if the file can be streamed, or else 0."""
        ahead = [(record.id for record in side.unchecked_records()) for side in self.treebanks]
        pairs = 0
        for items, names in self._groups():
            for side, (own, ids) in enumerate(zip(names, ahead)):
                prefixes = tuple(f"{name}_" for name in own)
                if not own or not all(name in ids for name in own):
                    return 0
                named = (item.targets if side else item.sources for item in items)
                if not all(id.startswith(prefixes) for ends in named for id in ends):
                    return 0
            pairs += 1
        return pairs

    def _stream(self) -> Iterator[PairEntry]:
        ahead = [side.records() for side in self.treebanks]
        # Lists of its own, since a check of the files' lengths can run in the middle of a pass.
        found: Found = [], []
        self.leftovers, self.problems = found
        for items, names in self._groups():
            sentences = [
                [next(record for record in records if record.id == name) for name in own]
                for own, records in zip(names, ahead)
            ]
            yield from _Resolver(self, sentences, found).pairs(items)

    @cached_property
    def _whole(self) -> list[PairEntry]:
        sentences = [list(side.unchecked_records()) for side in self.treebanks]
        items = elements.read_items(self.path, self.head)
        return list(_Resolver(self, sentences, (self.leftovers, self.problems)).pairs(items))


def named_treebank(path: Path, head: elements.Head, side: int) -> Path:
    """The file of a side's own treebank."""
    entry, other = head.treebanks[side], head.treebanks[1 - side]
    if not entry.get("filename"):
        raise InputError(f"the treebank {entry['id']!r} has no filename", path)
    return named_file(path, entry["filename"], other.get("filename", ""))


class _Resolver:
    """Finds the nodes that items name. A fault spoils its pair, which keeps its place."""

    def __init__(self, file: LinkedPairs, records: list[list[Record]], found: Found) -> None:
        self.file, self.records = file, records
        self.leftovers, self.problems = found
        self.trees: dict[Place, Tree] = {}
        self.faults: dict[Place, InputError] = {}
        self.owners: list[dict[str, int]] = [{}, {}]  # the sentence that has each node id
        self.leaders: dict[Place, Place] = {}
        for side, treebank in enumerate(file.treebanks):
            for number, record in enumerate(records[side]):
                self._index(treebank, record, (side, number))

    def _index(self, treebank: Treebank, record: Record, place: Place) -> None:
        (side, number), ids = place, [record.id + VIRTUAL_ROOT]
        try:
            self.trees[place] = treebank.parse(record)
            ids += self.trees[place].ids
        except InputError as error:
            self._fault(error, [place])
            ids += treebank.format.node_ids(record)
        owners = self.owners[side]
        for id in [id for id in ids if id in owners][:1]:
            what = ("sentence", record.id) if id == ids[0] else ("node", id)
            duplicate = DuplicateId.of(record, what, self.records[side][owners[id]].line)
            self._fault(duplicate, [place, (side, owners[id])])
        owners.update(dict.fromkeys(ids, number))

    def _fault(self, error: InputError, places: Iterable[Place]) -> None:
        self.problems.append(error)
        for place in places:
            self.faults.setdefault(place, error)

    def _leader(self, place: Place) -> Place:
        while (above := self.leaders.setdefault(place, place)) != place:
            self.leaders[place] = self.leaders[above]
            place = above
        return place

    def _places(self, item: Item) -> list[Place]:
        places, causes = [], [item.fault] if item.fault else []
        for side, ids in enumerate((item.sources, item.targets)):
            owners, path = self.owners[side], self.file.treebanks[side].path
            if not ids:
                causes.append(f"<{item.tag}> has no node of {path.name}")
            for id in ids:
                number = owners.get(id, owners.get(id + VIRTUAL_ROOT))
                if number is None and item.is_link:  # a dangling s3_99 spoils the pair of s3
                    number = owners.get(id.rpartition("_")[0] + VIRTUAL_ROOT)
                tree = None if number is None else self.trees.get((side, number))
                if (
                    number is not None
                    and tree is not None
                    and item.is_link
                    and id not in tree.index
                ):
                    tree = self.trees[side, number] = subtrees(tree)  # as release 0.2.0 had it
                if number is not None:
                    places.append((side, number))
                if number is None or (item.is_link and tree is not None and id not in tree.index):
                    causes.append(f"the node {id!r} is not in {path}")
        if causes and item.joins:
            self._fault(InputError(causes[0], self.file.path, item.line), places)
        return places

    def pairs(self, items: Iterable[Item]) -> Iterator[PairEntry]:
        placed = [(item, self._places(item)) for item in items]
        for item, places in placed:
            if item.joins:
                for place in places:
                    self.leaders[self._leader(place)] = self._leader(places[0])
        members, contents = defaultdict(list), defaultdict(list)
        for place in sorted(self.leaders):
            members[self._leader(place)].append(place)
        for item, places in placed:
            leaders = {self._leader(place) for place in places}
            if len(leaders) == 1 and len(places) > 1:
                contents[leaders.pop()].append(item)
            elif not item.joins:
                self.leftovers.append(item)
        for leader, places in members.items():
            sources, targets = (
                [self.records[side][number].id for own, number in places if own == side]
                for side in (0, 1)
            )
            yield PairEntry(
                partial(ready, self._pair(places, contents[leader])), (sources, targets)
            )

    def _pair(self, places: list[Place], items: list[Item]) -> Alignment | InputError:
        for place in places:
            if place in self.faults:
                return self.faults[place]
        source, target = (Tree.join([self.trees[p] for p in places if p[0] == s]) for s in (0, 1))
        try:
            pair = TreePair(source, target, languages=self.file.languages)
            return _alignment(pair, items, self.file.path)
        except InputError as error:
            self._fault(error, [])
            return error


def _alignment(pair: TreePair, items: list[Item], path: Path) -> Alignment:
    alignment = Alignment(pair)
    links: dict[tuple[int, int], Item] = {}
    for item in items:
        if item.tag == "sen-align":
            confidence = elements.number(item, "confidence", path)
            alignment.confidence = None if math.isnan(confidence) else confidence
            if "reviewed" in item.attributes:
                alignment.reviewed = item.attributes["reviewed"].lower() in ("true", "yes", "1")
            continue
        sources = [pair.source.index[id] for id in item.sources if id in pair.source.index]
        targets = [pair.target.index[id] for id in item.targets if id in pair.target.index]
        for nodes in product(sources, targets):
            if not item.is_link:
                alignment.notes.append(Note(*nodes, _extra(item)))
            elif nodes not in links or (item.kind == GOOD and links[nodes].kind != GOOD):
                links[nodes] = item
    alignment.nodes = index_pairs(list(links))
    alignment.scores = np.array([elements.number(item, "prob", path) for item in links.values()])
    alignment.kinds = [item.kind for item in links.values()]
    alignment.attributes = [_extra(item) for item in links.values()]
    return alignment


def _extra(item: Item) -> dict[str, str]:
    return {name: value for name, value in item.attributes.items() if name not in ("type", "prob")}
