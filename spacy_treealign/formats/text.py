"""Pairs of running text: two files line by line, or any format that yields such pairs."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain, islice, repeat, zip_longest
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from . import plain
from .analysis import Passage
from .files import Record, loose_lines
from .pairing import OrderedPairs, PairEntry, Pairing, Sides, entry_of, ready
from .registry import TextFormat, detect
from .treebank import SAMPLE, Treebank


class TextPair(NamedTuple):
    """A text and its translation, not yet tokenised.

    Attributes:
        source: Running text, without the format's markup. It may be empty.
        target: Its translation.
        line: Where the pair starts in its file, for messages.
        id: The file's own id for it, which its sentences keep as their attribute `unit`.
    """

    source: str
    target: str
    line: int = 0
    id: str = ""


class Texts(NamedTuple):
    """What a format of running text finds in a file.

    Attributes:
        pairs: Starts a pass through the file. In the place of a bad pair it yields its error.
        languages: The two sides' codes, each empty if the file does not say.
        by_line: Whether Pharaoh positions count the texts' own space-separated tokens.
        left_out: What makes no pair: each kind's name in the singular, and its count.
    """

    pairs: Callable[[], Iterable[TextPair | InputError]]
    languages: tuple[str, str] = ("", "")
    by_line: bool = False
    left_out: tuple[tuple[str, int], ...] = ()


class TextPairs(Pairing):
    """The pairs of `Texts`, which came from one file for both sides or from one for each."""

    def __init__(self, files: tuple[Path, Path], texts: Texts, sides: Sides) -> None:
        super().__init__(files[0])
        self._files, self._texts = files, texts
        passed = islice(texts.pairs(), SAMPLE) if texts.by_line else ()
        sample = [pair for pair in passed if isinstance(pair, TextPair)]
        self.analysers = [
            replace(analyser, language=language or analyser.code)
            for analyser, language in zip(sides.analysers, texts.languages)
        ]
        if texts.by_line:
            self.analysers = [
                analyser.for_lines(pair[side] for pair in sample)  # type: ignore[misc]
                for side, analyser in enumerate(self.analysers)
            ]

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(self._files))

    @property
    def languages(self) -> tuple[str, str]:
        return self.analysers[0].language, self.analysers[1].language

    @property
    def hidden_tokens(self) -> list[bool]:
        return [not (analyser.by_line or analyser.tokenized) for analyser in self.analysers]

    @property
    def left_out(self) -> list[tuple[str, int]]:
        return [(what, count) for what, count in self._texts.left_out if count]

    def entries(self) -> Iterator[PairEntry]:
        languages, files = self.languages, list(map(str, self._files))
        for number, pair in enumerate(self._texts.pairs(), 1):
            id = f"s{number}"
            if isinstance(pair, InputError):
                yield PairEntry(partial(ready, pair), ([id], [id]))
                continue
            sources, targets = (
                [Passage(Record(text, file, pair.line, id, raw=True), analyser, pair.id)]
                for text, file, analyser in zip(pair[:2], files, self.analysers)
            )
            yield entry_of(sources, targets, ([id], [id]), languages)

    def count(self) -> int:
        return sum(1 for _ in self._texts.pairs())


class LinePairs(Pairing):
    """Two plain texts. Line n goes with line n, so a blank line is an empty sentence."""

    @cached_property
    def _length(self) -> int:
        """Blank lines at a file's end could hide a missing sentence, so they count only where
        the files show that blank lines keep places: by one that faces text further up."""
        files = [side.path for side in self.treebanks]
        totals, ends, first_gap = [0, 0], [0, 0], 0
        for row in zip_longest(*map(loose_lines, files), fillvalue=(0, "")):
            for side, (number, text) in enumerate(row):
                totals[side], ends[side] = number or totals[side], number if text else ends[side]
            if not first_gap and bool(row[0][1]) != bool(row[1][1]):
                first_gap = max(totals)
        if totals[0] == totals[1] and (ends[0] == ends[1] or first_gap < min(ends)):
            return totals[0]
        if ends[0] == ends[1]:
            return ends[0]
        cause = f"it has {ends[0]:,} lines, but {files[1]} has {ends[1]:,}"
        if totals != ends:
            cause += ", apart from blank lines at the end"
        if first_gap <= min(ends):
            cause += f". Line {first_gap:,} is blank in only one of them"
        raise InputError(
            f"{cause}. Line n is paired with line n, unless you use --pair-sentences.", files[0]
        )

    def entries(self) -> Iterator[PairEntry]:
        files, numbers = [side.path for side in self.treebanks], range(1, self._length + 1)
        sides = (chain((text for _, text in loose_lines(file)), repeat("")) for file in files)
        for number, *texts in zip(numbers, *sides):
            yield self.entry(*([plain.record(file, number, t)] for file, t in zip(files, texts)))

    def count(self) -> int:
        return self._length


def paired_texts(sides: Sides) -> TextPairs | None:
    """The pairs of two files in a format that pairs them itself, as subtitles do by their times."""
    files = [Path(file) for file in sides.files if file and not isinstance(file, Treebank)]
    formats = list(map(detect, files))
    if len(files) == 2 and formats[0] is formats[1] and isinstance(formats[0], TextFormat):
        return TextPairs((files[0], files[1]), formats[0].texts(*files), sides)
    return None


def paired_by_order(sides: Sides) -> Pairing:
    """The pairs of two files, each of trees or of plain text."""
    pairing = OrderedPairs(None, sides)
    if all(side.format is plain.FORMAT for side in pairing.treebanks):
        return LinePairs(None, sides._replace(files=pairing.treebanks))  # type: ignore[arg-type]
    return pairing
