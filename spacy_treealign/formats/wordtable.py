"""Word gold in one file, as XL-WA has it: source tokens, target tokens and links, with tabs."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..errors import InputError
from .files import Record, beginning, loose_lines
from .pairing import PairEntry, Pairing, Sides
from .plain import without_last_blanks
from .registry import PairFormat, register
from .text import TextPair, TextPairs, Texts
from .wordgold import LINK, as_tokenized, linked

_ROW = re.compile(rf"[^\t\n]+\t[^\t\n]+\t{LINK}( +{LINK})*\s*(\n|$)")


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    for line, text in without_last_blanks(loose_lines(path)):
        fields = text.split("\t")
        yield line, fields + [""] * (3 - len(fields))


def _pairs(path: Path) -> Iterator[TextPair | InputError]:
    for line, (source, target, _, *rest) in _rows(path):
        if rest:
            yield InputError(f"expected 3 columns, found {3 + len(rest)}", path, line)
        else:
            yield TextPair(source, target, line)


class WordTable(Pairing):
    """The texts of such a file, with their sure and possible links."""

    path: Path

    def __init__(self, path: Path, sides: Sides) -> None:
        if any(sides.files):
            raise InputError("this file holds both sides, so it takes no source or target", path)
        super().__init__(path)
        texts = Texts(partial(_pairs, path), by_line=True)
        self._texts = TextPairs((path, path), texts, as_tokenized(sides))
        self._one_based = sides.one_based

    @property
    def languages(self) -> tuple[str, str]:
        return self._texts.languages

    def entries(self) -> Iterator[PairEntry]:
        for entry, (line, fields) in zip(self._texts.entries(), _rows(self.path)):
            record = Record(fields[2], str(self.path), line)
            yield entry._replace(load=partial(linked, entry.load, record, self._one_based))


register(
    PairFormat(
        name="word-table",
        title="tab-separated word gold",
        claims=lambda path: not path.is_dir() and bool(_ROW.match(beginning(path))),
        looseness=-1,
        open=WordTable,
    )
)
