"""What every corpus has in common, and how word links join its pairs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ..alignment import Alignment
from ..errors import InputError
from ..formats import sentence_ids
from ..formats.treealigner import Head, Item
from ..formats.treebank import Treebank
from ..formats.wordlinks import Entry, WordLinkFile, read_entries

Watch = Callable[[Iterable[Any]], Iterable[Any]]  # passes items on, as a progress bar does


class PairEntry(NamedTuple):
    """A pair that is found but not yet parsed. It can be pickled and sent to a worker."""

    load: Callable[[], Alignment]
    sentences: tuple[list[str], list[str]]  # ids, where the file tells them without parsing
    number: int = 0  # counts from 1
    word_links: tuple[Entry, ...] = ()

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


@dataclass(eq=False)
class Corpus:
    """Tree pairs with any links that they have. Iterating reads the files, one pair at a time."""

    path: Path | None  # the file that pairs the sentences, unless their order does
    treebanks: tuple[Treebank, ...] = ()
    word_links: tuple[Path, ...] = ()
    word_link_ids: Path | None = None
    first: int = 1
    last: int | None = None
    head: Head = field(default_factory=Head)
    # Filled while reading: a link file's elements that belong to no pair, and all its faults.
    leftovers: list[Item] = field(default_factory=list)
    problems: list[InputError] = field(default_factory=list)
    _count: int | None = None

    def find_pairs(self) -> Iterable[PairEntry]:
        """Every pair of the files, without word links."""
        raise NotImplementedError

    @property
    def files(self) -> list[Path]:
        """Every file that reading touches."""
        trees = [file for treebank in self.treebanks for file in treebank.files]
        return [file for file in (self.path, *trees, *self.word_links, self.word_link_ids) if file]

    @property
    def name(self) -> Path:
        return self.path or self.treebanks[0].path

    def __iter__(self) -> Iterator[Alignment]:
        for entry in self.entries():
            yield self.read(entry)
        if self.problems:
            raise self.problems[0]

    def sound(self, skipped: list[InputError]) -> Iterator[Alignment]:
        """The pairs that can be read and aligned. Every fault is appended to `skipped`.

        A fault that could shift pairs, such as files of different lengths, is still raised.
        """
        return (alignment for alignment in self.in_place(skipped) if alignment is not None)

    def in_place(self, skipped: list[InputError]) -> Iterator[Alignment | None]:
        """As `sound`, with None in the place of each bad pair."""
        told: set[str] = set()
        for entry in self.entries():
            alignment: Alignment | None
            try:
                alignment = entry.read()
                alignment.pair.check_size()
            except InputError as error:
                alignment, cause = None, f"{error.cause} (pair {entry.number})"
                skipped.append(InputError(cause, error.path or self.name, error.line))
                if not told and (self.word_links or not self.path):
                    self.check_lengths()
                told.add(str(error))
            yield alignment
        skipped.extend({str(e): e for e in self.problems if str(e) not in told}.values())

    def read(self, entry: PairEntry) -> Alignment:
        """Parse a pair. If it is bad and the files differ in length, that is the likely cause."""
        try:
            return entry.read()
        except InputError:
            if self.word_links or not self.path:
                self.check_lengths()
            raise

    def check_lengths(self) -> None:
        for _ in self._all_entries():
            pass

    def count(self) -> int:
        """The number of pairs in the files, whatever `first` and `last` are."""
        if self._count is None:
            self._count = sum(1 for _ in self.find_pairs())
        return self._count

    def selected(self) -> int:
        """The number of pairs from `first` to `last`."""
        return len(range(self.count())[self.first - 1 : self.last])

    def entries(self) -> Iterator[PairEntry]:
        """The pairs from `first` to `last`. The rest is still checked for its length."""
        entries, found = self._all_entries(), False
        for entry in islice(entries, self.first - 1, self.last):
            found = True
            yield entry
        for _ in entries:
            pass
        if not found:
            asked = f" from {self.first} to {self.last or 'the end'}" if self.count() else ""
            raise (self.problems or [InputError(f"there are no pairs{asked}", self.name)])[0]

    def _all_entries(self) -> Iterator[PairEntry]:
        if self.word_link_ids:
            yield from self._by_id(self.word_link_ids)
            return
        files = [WordLinkFile(path, self.count) for path in self.word_links]
        streams = [iter(file) for file in files]
        number = 0
        for number, entry in enumerate(self.find_pairs(), 1):
            links = tuple(filter(None, [next(stream, None) for stream in streams]))
            if len(links) < len(streams):
                break
            if links and not entry.sentences[0]:
                entry.load()  # raises: with no source sentence, its place in the order is unknown
            yield PairEntry(entry.load, entry.sentences, number, links)
        else:
            self._count = number
            if not any(next(stream, None) for stream in streams):
                return
        for file in files:
            _same_length(file, self.count(), self.name)

    def _by_id(self, path: Path) -> Iterator[PairEntry]:
        """Word links matched by sentence ids. A pair that is not listed gets none."""
        keys: dict[tuple[tuple[str, ...], ...], int] = {}
        for sources, targets, line in sentence_ids.sentence_links(path):
            if (first := keys.setdefault(_key(sources, targets), line)) != line:
                raise InputError(f"these sentences are listed at line {first} too", path, line)
        files = [WordLinkFile(file, keys.__len__) for file in self.word_links]
        for file in files:
            _same_length(file, len(keys), path)
        links, matched = dict(zip(keys, zip(*files))), False
        for number, entry in enumerate(self.find_pairs(), 1):
            own = links.get(_key(*entry.sentences), ())
            matched = matched or bool(own)
            yield PairEntry(entry.load, entry.sentences, number, own)
        if not matched:
            raise InputError(f"none of its sentence ids names a pair of {self.name}", path)


def _key(sources: list[str], targets: list[str]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(map(sentence_ids.bare, side)) for side in (sources, targets))


def _same_length(file: WordLinkFile, pairs: int, other: Path) -> None:
    records = sum(1 for _ in file)
    if records != pairs:
        raise InputError(
            f"it has word links for {records} pairs, but {other} has {pairs} pairs. There must be "
            "one record a pair, in order, or a Moses id file that says which is which.",
            file.path,
        )
