"""Writing pairs. Workers render batches to bytes, and one process joins them in order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import ClassVar, NamedTuple

from ..trees.alignment import Alignment, check_alignments
from .files import replacing
from .pairing import Pairing

Chunks = list[bytes]  # one for each file of the output

_BATCH = 200  # pairs


class Destination(NamedTuple):
    """An output file, and the input that its trees come from."""

    path: Path
    origin: Pairing | None = None
    same_links: bool = False  # whether the links are still those of the input's own authors


@dataclass
class Renderer:
    """Turns aligned pairs into bytes. It is sent to workers, so it holds plain data only."""

    holds_word_links: ClassVar[bool] = False  # a word aligner's, that came with the pairs
    keeps_places: ClassVar[bool] = False  # only order tells pairs apart, so none may be left out

    def __call__(self, alignments: Sequence[Alignment], numbers: Sequence[int]) -> Chunks:
        """The bytes of a batch of pairs, which have these numbers in the corpus."""
        return ["".join(map(self.text, alignments)).encode()]

    def text(self, alignment: Alignment) -> str:
        """One pair, in a format that is just its pairs in a row."""
        raise NotImplementedError

    def count_links(self, alignments: Sequence[Alignment]) -> int:
        """How many of these pairs' links the format holds."""
        return sum(map(len, alignments))

    def with_word_links(self, alignment: Alignment) -> Alignment:
        """What to write for a pair whose word links are to be converted."""
        return alignment


class Writer:
    """Joins rendered chunks into one file. A format with a head or several files extends it."""

    def __init__(self, destination: Destination, renderer: Renderer) -> None:
        self.path, self.renderer = destination.path, renderer
        self.companions: list[Path] = []  # other files that the output needs beside it
        self.remark = ""  # what a user must be told about those

    @contextmanager
    def open(self) -> Iterator[Callable[[Chunks], None]]:
        """A function that appends rendered chunks. The files appear when the block ends well."""
        with replacing(self.path) as file:
            yield file.writelines

    def write(self, alignments: Iterable[Alignment]) -> int:
        """Write the pairs in this process, and count them."""
        count = 0
        with self.open() as append:
            for batch in batched(enumerate(alignments, 1), _BATCH):
                numbers, pairs = zip(*batch)
                check_alignments(pairs)
                append(self.renderer(pairs, numbers))
                count = numbers[-1]
        return count
