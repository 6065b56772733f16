"""The ways in which files say which sentences belong together."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..trees.alignment import Alignment
from ..trees.pair import Groups, TreePair
from ..trees.tree import Tree
from .files import AnyPath, Record
from .treebank import Treebank
from .wordlinks import WordLinkRecord, read_entries

SideFile = AnyPath | Treebank | None
SideFiles = tuple[SideFile, SideFile]  # the source's and the target's


class PairEntry(NamedTuple):
    """A pair that is found but not yet parsed. It can be pickled and sent to a worker."""

    load: Callable[[], Alignment]
    sentences: tuple[list[str], list[str]]  # ids, where the file tells them without parsing
    number: int = 0  # counts from 1
    word_links: tuple[WordLinkRecord, ...] = ()

    def read(self) -> Alignment:
        alignment = self.load()
        if self.word_links:
            pair = alignment.pair
            pair.word_links = read_entries(self.word_links, pair.source, pair.target)
        return alignment


def ready(result: Alignment | InputError) -> Alignment:
    """The `load` of a pair that had to be parsed to be found."""
    if isinstance(result, InputError):
        raise result
    return result


def sentence_ids_of(pair: TreePair) -> tuple[list[str], list[str]]:
    return [s.id for s in pair.source.sentences], [s.id for s in pair.target.sentences]


class Pairing:
    """The pairs of some files. A format that is read extends this with its `entries`.

    Attributes:
        path: The file that pairs the sentences, unless their order does.
        treebanks: The source's and the target's, unless that file holds its own trees.
        problems: Every fault of that file, once `entries` has been through it.
    """

    def __init__(self, path: Path | None, sides: SideFiles | None = None) -> None:
        self.path, self.problems = path, list[InputError]()
        if sides is not None and not all(sides):
            cause = "a list of sentence ids needs" if path else "give a file of pairs, or both"
            raise InputError(f"{cause} a source and a target treebank", path)
        self.treebanks = tuple(
            side if isinstance(side, Treebank) else Treebank.open(side)
            for side in filter(None, sides or ())
        )

    def entries(self) -> Iterable[PairEntry]:
        """Every pair, without its number and word links."""
        raise NotImplementedError

    def count(self) -> int:
        """The number of pairs."""
        return sum(1 for _ in self.entries())

    @property
    def languages(self) -> tuple[str, str]:
        """The two sides' language codes, each empty if it is unknown."""
        return self.treebanks[0].language, self.treebanks[1].language

    def entry(self, sources: list[Record], targets: list[Record]) -> PairEntry:
        """The pair of these sentences of the two treebanks."""
        parsers = [treebank.parse for treebank in self.treebanks]
        load = partial(_load, parsers, (sources, targets), self.languages)
        return PairEntry(load, ([r.id for r in sources], [r.id for r in targets]))


def _load(
    parsers: Sequence[Callable[[Record], Tree]],
    sides: Sequence[Sequence[Record]],
    languages: tuple[str, str],
) -> Alignment:
    source, target = (Tree.join([*map(parse, side)]) for parse, side in zip(parsers, sides))
    return Alignment(TreePair(source, target, languages=languages))


class OrderedPairs(Pairing):
    """Two treebanks with the same number of trees."""

    def entries(self) -> Iterator[PairEntry]:
        for source, target in zip_longest(*(side.records() for side in self.treebanks)):
            if source is None or target is None:
                counts = [sum(1 for _ in side.records()) for side in self.treebanks]
                raise (source or target).error(
                    f"this tree has no partner: {self.treebanks[0].path} has {counts[0]} trees and "
                    f"{self.treebanks[1].path} has {counts[1]}. Trees are paired by order, unless "
                    "a file of pairs or --pair-sentences says otherwise."
                )
            yield self.entry([source], [target])

    def count(self) -> int:
        return sum(1 for _ in self.treebanks[0].unchecked_records())


class GroupedPairs(Pairing):
    """Two treebanks, and the positions of each pair's sentences in ascending order."""

    def __init__(self, path: Path, sides: SideFiles, groups: Groups) -> None:
        super().__init__(path, sides)
        self.groups = groups

    def entries(self) -> Iterator[PairEntry]:
        streams = [enumerate(treebank.records()) for treebank in self.treebanks]
        for group in self.groups:
            sides = (
                [next(record for place, record in stream if place == wanted) for wanted in places]
                for places, stream in zip(group, streams)
            )
            yield self.entry(*sides)

    def count(self) -> int:
        return len(self.groups)


class SentenceLink(NamedTuple):
    """Sentences that translate each other, and the line that says so."""

    sources: list[str]
    targets: list[str]
    line: int


def bare(id: str) -> str:
    """Id files write 5 for the sentence that a treebank calls s5."""
    return id[1:] if id.startswith("s") and id[1:].isdigit() else id


class ListedPairs(Pairing):
    """Two treebanks, and a file from which `links` reads their sentences' ids."""

    def __init__(
        self, path: Path, sides: SideFiles, links: Callable[[Path], Iterable[SentenceLink]]
    ) -> None:
        super().__init__(path, sides)
        self._links = partial(links, path)

    def entries(self) -> Iterator[PairEntry]:
        known = [{r.id: r for r in treebank.records()} for treebank in self.treebanks]
        for records in known:
            records |= {bare(id): record for id, record in records.items()} | records
        for link in self._links():
            missing = [
                f"the sentence {id!r} is not in {treebank.path}"
                for ids, records, treebank in zip(link[:2], known, self.treebanks)
                for id in ids
                if id not in records
            ]
            if missing:
                error = InputError(missing[0], self.path, link.line)
                yield PairEntry(partial(ready, error), link[:2])
            else:
                yield self.entry(*([side[id] for id in ids] for ids, side in zip(link[:2], known)))


class WholePairs(Pairing):
    """One file with both sides of each pair."""

    path: Path

    def __init__(self, path: Path, sides: SideFiles) -> None:
        if any(sides):
            raise InputError("this file holds its own trees, so it takes no treebanks", path)
        super().__init__(path)

    @property
    def languages(self) -> tuple[str, str]:
        """Those of the first pair that can be read."""
        for entry in self.entries():
            with suppress(InputError):
                return entry.load().pair.languages
        return "", ""


class RecordPairs(WholePairs):
    """Such a file, which `records` cuts into pairs for `parse` to read."""

    def __init__(
        self,
        path: Path,
        sides: SideFiles,
        records: Callable[[Path], Iterator[Record]],
        parse: Callable[[Record], Alignment],
    ) -> None:
        super().__init__(path, sides)
        self._records, self._parse = records, parse

    def entries(self) -> Iterator[PairEntry]:
        for record in self._records(self.path):
            yield PairEntry(partial(self._parse, record), ([record.id], [record.id]))
