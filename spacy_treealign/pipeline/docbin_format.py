"""`.spacy` as a file format. spaCy is slow to import, so that waits until such a file is met."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from ..errors import InputError
from ..formats.files import is_gzip, replacing, suffix
from ..formats.pairing import PairEntry, WholePairs, ready, sentence_ids_of
from ..formats.registry import PairFormat, register
from ..formats.writers import Chunks, Destination, Renderer, Writer
from ..trees.alignment import Alignment

_SUFFIX = ".spacy"


class DocPairs(WholePairs):
    def entries(self) -> Iterator[PairEntry]:
        from .docbin import read_alignments

        for alignment in read_alignments(self.path):
            yield self.entry_for(partial(ready, alignment), sentence_ids_of(alignment.pair))


class DocRenderer(Renderer):
    holds_word_links = True

    def __call__(self, alignments: Sequence[Alignment], numbers: Sequence[int]) -> Chunks:
        from .docbin import render

        return [render(alignments)]


class DocWriter(Writer):
    def __init__(self, destination: Destination) -> None:
        if is_gzip(destination.path):
            cause = "a .spacy file is compressed already. Leave out .gz."
            raise InputError(cause, destination.path)
        super().__init__(destination, DocRenderer())

    @contextmanager
    def open(self) -> Iterator[Callable[[Chunks], None]]:
        from .docbin import merge

        parts: Chunks = []
        with replacing(self.path) as file:
            yield parts.extend
            file.write(merge(parts))


FORMAT = register(
    PairFormat(
        name="spacy",
        title=_SUFFIX,
        suffixes=(_SUFFIX,),
        claims=lambda path: suffix(path) == _SUFFIX,
        by_hand=("",),  # it is compressed, so any file may
        open=DocPairs,
        writer=DocWriter,
    )
)
