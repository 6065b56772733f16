"""The pairs of a file of sentence links, read one pair of documents at a time."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from ...errors import InputError
from ...trees.alignment import Alignment
from ...trees.tree import Tree
from ..archives import container, is_archive
from ..files import AnyPath, Record
from ..pairing import PairEntry, Pairing, Sides, ready
from ..treebank import Treebank
from .finding import Shelf, language_of
from .links import SentenceLink, bare

DOCUMENT = "document"  # the attribute of a sentence that names its document

Links = Callable[[], Iterable[SentenceLink]]


def open_links(path: Path, sides: Sides, read: Callable[[Path], Iterable[SentenceLink]]) -> Pairing:
    """The pairs of the links that `read` finds in a file."""
    links: Links = partial(read, path)
    first = next(iter(links()), SentenceLink([], [], 0)).documents
    if sides.are_reversed(*map(language_of, first)):
        links, first = partial(_swapped, links), first[::-1]
    given = [_path(file) if file else None for file in sides.files]
    shelves = [
        Shelf(path, file, wants_raw=bool(analyser.pipeline))
        for file, analyser in zip(given, sides.analysers)
    ]
    if all(first) and any(link.documents != first for link in links()):
        return DocumentPairs(path, sides, links, shelves)
    files = list(sides.files)
    for side, file in enumerate(given):
        if first[side] and (not file or is_archive(file) or (file.is_dir() and "/" in first[side])):
            files[side] = shelves[side].find(first[side], first[1 - side])
    sides = sides.in_languages(*map(language_of, first))
    return ListedPairs(path, sides._replace(files=(files[0], files[1])), links)


def _path(file: AnyPath | Treebank) -> Path:
    return file.path if isinstance(file, Treebank) else Path(file)


def _swapped(links: Links) -> Iterator[SentenceLink]:
    return (SentenceLink(k.targets, k.sources, k.line, k.documents[::-1]) for k in links())


class ListedPairs(Pairing):
    """Two treebanks, which are held in memory, and the links between their sentences."""

    def __init__(self, path: Path | None, sides: Sides, links: Links) -> None:
        super().__init__(path, sides)
        self._links = links

    def count(self) -> int:
        return sum(link.is_pair for link in self._links())

    def entries(self) -> Iterator[PairEntry]:
        by_id = ({record.id: record for record in side.records()} for side in self.treebanks)
        known = [{bare(id): record for id, record in own.items()} | own for own in by_id]
        return (self._entry(link, known) for link in self._links() if link.is_pair)

    def _entry(self, link: SentenceLink, known: list[dict[str, Record]]) -> PairEntry:
        for ids, records, treebank in zip(link[:2], known, self.treebanks):
            for id in (id for id in ids if id not in records):
                cause = f"the sentence {id!r} is not in {treebank.path}"
                return PairEntry(partial(ready, InputError(cause, self.path, link.line)), link[:2])
        return self.entry(*([records[id] for id in ids] for ids, records in zip(link[:2], known)))


class DocumentPairs(Pairing):
    """Links in many documents. Those number their sentences alike, so ids get d1., d2. and so on.

    A document that is missing or broken spoils only its own pairs.
    """

    path: Path

    def __init__(self, path: Path, sides: Sides, links: Links, shelves: list[Shelf]) -> None:
        super().__init__(path)
        self._sides, self._links, self._shelves = sides, links, shelves

    def _documents(self) -> Iterator[tuple[tuple[str, str], Iterator[SentenceLink]]]:
        return groupby((link for link in self._links() if link.is_pair), attrgetter("documents"))

    def _files(self, names: tuple[str, str]) -> tuple[Path, Path]:
        return self._shelves[0].find(*names), self._shelves[1].find(*names[::-1])

    def _open(self, names: tuple[str, str], links: Iterable[SentenceLink]) -> ListedPairs:
        sides = self._sides.in_languages(*map(language_of, names))
        return ListedPairs(self.path, sides._replace(files=self._files(names)), lambda: links)

    def _open_alike(self, names: tuple[str, str], links: Iterable[SentenceLink]) -> ListedPairs:
        """Telling a small document's format takes longer than reading it, so the first's holds."""
        if self._first is None:
            return self._open(names, links)
        source, target = (
            replace(first, path=file)
            for first, file in zip(self._first.treebanks, self._files(names))
        )
        return ListedPairs(self.path, Sides((source, target)), lambda: links)

    @cached_property
    def _first(self) -> Pairing | None:
        """The first documents that can be opened, which stand for all."""
        for names, _ in self._documents():
            with suppress(InputError):
                return self._open(names, ())
        return None

    @property
    def languages(self) -> tuple[str, str]:
        return self._first.languages if self._first else ("", "")

    @property
    def hidden_tokens(self) -> list[bool]:
        return self._first.hidden_tokens if self._first else []

    @property
    def files(self) -> list[Path]:
        found = {self.path: None}
        for names, _ in self._documents():
            with suppress(InputError):
                found |= dict.fromkeys(map(container, self._files(names)))
        return list(found)

    def count(self) -> int:
        return sum(link.is_pair for link in self._links())

    def entries(self) -> Iterator[PairEntry]:
        for number, (names, links) in enumerate(self._documents(), 1):
            try:
                entries = self._open_alike(names, links).entries()
            except InputError as error:
                yield from (PairEntry(partial(ready, error), link[:2]) for link in links)
                continue
            for entry in entries:
                yield entry._replace(load=partial(_within, entry.load, f"d{number}.", names))


def _within(load: Callable[[], Alignment], prefix: str, names: tuple[str, str]) -> Alignment:
    pair = (alignment := load()).pair
    pair.source, pair.target = map(partial(_named, prefix), (pair.source, pair.target), names)
    return alignment


def _named(prefix: str, tree: Tree, document: str) -> Tree:
    tree = tree.renamed(prefix.__add__)
    for sentence in tree.sentences:
        sentence.details.sentence = sentence.details.sentence | {DOCUMENT: document}
    return tree
