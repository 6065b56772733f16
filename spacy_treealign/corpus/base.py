"""The pairs of some files, joined by their word links."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..errors import InputError
from ..formats.opus.links import bare, id_links
from ..formats.pairing import PairEntry, Pairing, analysed, sentence_ids_of
from ..formats.treebank import Treebank
from ..formats.wordlinks import WordLinkFile, is_a3
from ..trees.alignment import Alignment
from .skipping import add_unreported, sound_pairs


@dataclass(eq=False)
class Corpus:
    """Tree pairs with any links that they have. Iterating reads the files, one pair at a time."""

    pairing: Pairing
    word_links: tuple[Path, ...] = ()
    word_link_ids: Path | None = None
    first: int = 1
    last: int | None = None
    one_based: bool = False
    options: str = ""  # all else that decides how the files are read, for telling runs apart
    _count: int | None = None

    def __post_init__(self) -> None:
        if self.first < 1 or (self.last is not None and self.last < self.first):
            cause = f"pairs count from 1, so there are none from {self.first} to {self.last}"
            raise InputError(cause)
        if self.word_link_ids and not self.word_links:
            cause = "an id file for word links needs the word-link files too"
            raise InputError(cause, self.word_link_ids)
        if (
            self.word_links
            and any(self.pairing.hidden_tokens)
            and not any(map(is_a3, self.word_links))
        ):
            raise InputError(
                "positions count space-separated tokens, but this text is not in lines of such "
                "tokens. Give the text that the word aligner saw, with --tokenized.",
                self.word_links[0],
            )

    @property
    def treebanks(self) -> tuple[Treebank, ...]:
        return self.pairing.treebanks

    @property
    def problems(self) -> list[InputError]:
        """Every fault of the file that pairs the sentences, once it has been read."""
        return self.pairing.problems

    @property
    def files(self) -> list[Path]:
        """Every file that reading touches."""
        return [*self.pairing.files, *self.word_links, *filter(None, [self.word_link_ids])]

    @property
    def languages(self) -> tuple[str, str]:
        """The two sides' language codes, each empty if it is unknown."""
        return self.pairing.languages

    @property
    def name(self) -> Path:
        """The file that messages about the whole corpus name."""
        return self.pairing.path or self.treebanks[0].path

    def __iter__(self) -> Iterator[Alignment]:
        for entry in analysed(self.entries()):
            try:
                alignment = entry.read()
            except InputError:
                self._check_shift()
                raise
            yield alignment
        if self.problems:
            raise self.problems[0]

    def sound(self, skipped: list[InputError], *, keep_places: bool = False) -> Iterator[Alignment]:
        """The pairs that can be read and aligned.

        Args:
            skipped: Gets an error for every fault. One that could shift pairs, such as files of
                different lengths, is still raised.
            keep_places: Whether to give an empty pair in the place of each bad one.
        """
        before, checked = len(skipped), False
        for _, alignment in sound_pairs(
            self.entries(), skipped, self.name, keep_places=keep_places
        ):
            if len(skipped) > before and not checked:
                self._check_shift()
                checked = True
            yield alignment
        add_unreported(self.problems, skipped)

    def _check_shift(self) -> None:
        """Where files go together by order, unequal lengths are the likely cause of a bad pair."""
        if self.word_links or not self.pairing.path:
            self.check_lengths()

    def check_lengths(self) -> None:
        for _ in self._all_entries():
            pass

    def count(self) -> int:
        """The number of pairs in the files, whatever `first` and `last` are."""
        if self._count is None:
            self._count = self.pairing.count()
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
        files = [WordLinkFile(path, self.count, self.one_based) for path in self.word_links]
        streams = [iter(file) for file in files]
        number = 0
        for number, entry in enumerate(self.pairing.entries(), 1):
            links = tuple(filter(None, [next(stream, None) for stream in streams]))
            if len(links) < len(streams):
                break
            if links and not entry.sentences[0]:
                entry.load()  # raises: with no source sentence, its place in the order is unknown
            yield PairEntry(entry.load, entry.sentences, number, links, entry.passages)
        else:
            self._count = number
            if not any(next(stream, None) for stream in streams):
                return
        for file in files:
            _same_length(file, self.count(), self.name)

    def _by_id(self, path: Path) -> Iterator[PairEntry]:
        """Word links matched by sentence ids. A pair that is not listed gets none."""
        keys: dict[tuple[tuple[str, ...], ...], int] = {}
        for sources, targets, line, _ in (link for link in id_links(path) if link.is_pair):
            if (first := keys.setdefault(_key(sources, targets), line)) != line:
                raise InputError(f"these sentences are listed at line {first} too", path, line)
        files = [WordLinkFile(file, keys.__len__, self.one_based) for file in self.word_links]
        for file in files:
            _same_length(file, len(keys), path)
        links, matched = dict(zip(keys, zip(*files))), False
        for number, entry in enumerate(self.pairing.entries(), 1):
            ids = entry.sentences
            if not self.treebanks:  # a file with its own trees tells their ids only when parsed
                with suppress(InputError):  # which is raised again when the pair is read
                    ids = sentence_ids_of(entry.load().pair)
            own = links.get(_key(*ids), ())
            matched = matched or bool(own)
            yield PairEntry(entry.load, entry.sentences, number, own, entry.passages)
        if not matched:
            raise InputError(f"none of its sentence ids names a pair of {self.name}", path)


def _key(sources: list[str], targets: list[str]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(map(bare, side)) for side in (sources, targets))


def _same_length(file: WordLinkFile, pairs: int, other: Path) -> None:
    records = sum(1 for _ in file)
    if records != pairs:
        raise InputError(
            f"it has word links for {records} pairs, but {other} has {pairs} pairs. There must be "
            "one record a pair, in order, or a Moses id file that says which is which.",
            file.path,
        )
