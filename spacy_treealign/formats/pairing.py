"""The ways in which files say which sentences belong together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import batched, chain, islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..trees.alignment import Alignment
from ..trees.pair import TreePair
from ..trees.tree import Tree
from .analysis import Analyser, Passage, analyse, base_language
from .archives import container
from .files import AnyPath, Record
from .treebank import Treebank
from .wordlinks import WordLinkRecord, read_entries

SideFile = AnyPath | Treebank | None

PARSED_TOGETHER = 256  # pairs


class Sides(NamedTuple):
    """What a user says of the source and the target, beside any file of pairs."""

    files: tuple[SideFile, SideFile] = (None, None)
    analysers: tuple[Analyser, Analyser] = (Analyser(), Analyser())
    one_based: bool = False  # whether positions in files of word links count from 1

    def in_languages(self, source: str, target: str) -> Sides:
        """With a file's own languages, where the user has given none."""
        one, other = (
            replace(analyser, language=analyser.code or language)
            for analyser, language in zip(self.analysers, (source, target))
        )
        return self._replace(analysers=(one, other))

    def are_reversed(self, source: str, target: str) -> bool:
        """Whether the user asks for a file's two languages the other way round."""
        wanted = [base_language(analyser.code) for analyser in self.analysers]
        own = base_language(target), base_language(source)
        return own[0] != own[1] and any(one and one == other for one, other in zip(wanted, own))


class PairEntry(NamedTuple):
    """A pair that is found but not yet parsed. It can be pickled and sent to a worker."""

    load: Callable[[], Alignment]
    sentences: tuple[list[str], list[str]]  # ids, where the file tells them without parsing
    number: int = 0  # counts from 1
    word_links: tuple[WordLinkRecord, ...] = ()
    passages: tuple[Passage, ...] = ()  # the running text that `load` needs the trees of

    def read(self) -> Alignment:
        alignment = self.load()
        if self.word_links:
            pair = alignment.pair
            pair.word_links = read_entries(self.word_links, pair.source, pair.target)
        return alignment


def entry_of(
    sources: Sequence[Callable[[], Tree]],
    targets: Sequence[Callable[[], Tree]],
    ids: tuple[list[str], list[str]],
    languages: tuple[str, str],
) -> PairEntry:
    """The pair of the sentences whose trees these functions give."""
    passages = tuple(own for own in (*sources, *targets) if isinstance(own, Passage))
    return PairEntry(partial(_load, (sources, targets), languages), ids, passages=passages)


def _load(sides: Sequence[Sequence[Callable[[], Tree]]], languages: tuple[str, str]) -> Alignment:
    source, target = (Tree.join([load() for load in side]) for side in sides)
    return Alignment(TreePair(source, target, languages=languages))


def analysed(entries: Iterable[PairEntry]) -> Iterator[PairEntry]:
    """The same entries, with any running text parsed ahead in batches."""
    rest = iter(entries)
    for entry in rest:
        if entry.passages:
            for batch in batched(chain([entry], rest), PARSED_TOGETHER):
                analyse(passage for own in batch for passage in own.passages)
                yield from batch
        else:
            yield entry


def ready[T](result: T | InputError) -> T:
    """The `load` of what had to be parsed to be found."""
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

    def __init__(self, path: Path | None, sides: Sides | None = None) -> None:
        self.path, self.problems = path, list[InputError]()
        if sides is not None and not all(sides.files):
            cause = "a list of sentence ids needs" if path else "give a file of pairs, or both"
            raise InputError(f"{cause} a source and a target", path)
        self.treebanks = tuple(
            file if isinstance(file, Treebank) else Treebank.open(file, analyser=analyser)
            for file, analyser in (zip(sides.files, sides.analysers) if sides else ())
            if file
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

    @property
    def files(self) -> list[Path]:
        """Every file that reading touches."""
        named = self.path, *(file for own in self.treebanks for file in own.files)
        return list(map(container, filter(None, named)))

    @property
    def hidden_tokens(self) -> list[bool]:
        """For each side, whether its words are our own tokens, which no input file shows."""
        return [
            not side.analyser.by_line
            and any(own.raw for own in islice(side.unchecked_records(), 1))
            for side in self.treebanks
        ]

    @property
    def unpaired(self) -> tuple[int, int]:
        """How many source and target sentences a search for pairs has left out."""
        return 0, 0

    @property
    def left_out(self) -> list[tuple[str, int]]:
        """What the files have that makes no pair: each kind's name in the singular, and count."""
        return []

    def entry(self, sources: list[Record], targets: list[Record]) -> PairEntry:
        """The pair of these sentences of the two treebanks."""
        one, other = self.treebanks
        ids = [record.id for record in sources], [record.id for record in targets]
        loads = [*map(one.pending, sources)], [*map(other.pending, targets)]
        return entry_of(*loads, ids, self.languages)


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


class WholePairs(Pairing):
    """One file with both sides of each pair."""

    path: Path

    def __init__(self, path: Path, sides: Sides) -> None:
        if any(sides.files) or any(analyser.pipeline for analyser in sides.analysers):
            cause = "this file holds its own trees, so it takes no treebanks and no pipelines"
            raise InputError(cause, path)
        super().__init__(path)
        self._given = [analyser.language for analyser in sides.analysers]

    def entry_for(
        self, load: Callable[[], Alignment], ids: tuple[list[str], list[str]]
    ) -> PairEntry:
        """An entry whose pair has the languages that the user gave, if any."""
        return PairEntry(
            partial(_in_languages, load, self._given) if any(self._given) else load, ids
        )

    @property
    def languages(self) -> tuple[str, str]:
        """Those of the first pair that can be read."""
        for entry in self.entries():
            with suppress(InputError):
                return entry.load().pair.languages
        return "", ""


def _in_languages(load: Callable[[], Alignment], given: Sequence[str]) -> Alignment:
    pair = (alignment := load()).pair
    pair.languages = given[0] or pair.languages[0], given[1] or pair.languages[1]
    return alignment


class RecordPairs(WholePairs):
    """Such a file, which `records` cuts into pairs for `parse` to read."""

    def __init__(
        self,
        path: Path,
        sides: Sides,
        records: Callable[[Path], Iterator[Record]],
        parse: Callable[[Record], Alignment],
    ) -> None:
        super().__init__(path, sides)
        self._records, self._parse = records, parse

    def entries(self) -> Iterator[PairEntry]:
        for record in self._records(self.path):
            yield self.entry_for(partial(self._parse, record), ([record.id], [record.id]))
