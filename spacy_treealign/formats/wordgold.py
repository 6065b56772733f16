"""Sure and possible links between words, as word aligners and their gold standards write them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..trees.alignment import FUZZY, GOOD, Alignment
from ..trees.pair import within
from . import positions
from .files import AnyPath, Record, beginning, lines, suffix
from .pairing import PairEntry, Pairing, Sides
from .registry import PairFormat, register
from .text import paired_by_order

Links = dict[tuple[int, int], str]  # the kind of each link, by its positions from 0

LINK = r"(\d{1,9})([-?pP])(\d{1,9})(?:[-/]([SPsp]))?"
_LINK = re.compile(LINK, re.ASCII)
# A sentence's number, two positions, and optionally S or P and a confidence.
_NAACL = r"(\d{1,9})[ \t]+(\d{1,9})[ \t]+(\d{1,9})(?:[ \t]+([SPsp]))?(?:[ \t]+[01](?:\.\d*)?)?"
_MOST_SENTENCES = 10_000_000
FROM_ONE = "If its positions count from 1, say --one-based."


def parse_links(text: str, *, one_based: bool = False) -> Links:
    """A Pharaoh line. `1p2`, `1?2` and `1-2-P` are possible links, and the others sure."""
    links: Links = {}
    for field in text.split():
        if not (link := _LINK.fullmatch(field)):
            raise InputError(f"expected links such as 0-0 1-2, found {field!r:.30}")
        ends = int(link[1]) - one_based, int(link[3]) - one_based
        if min(ends) < 0:
            raise InputError(f"the link {field} has a 0, but positions were said to count from 1")
        _add(links, ends, is_sure=link[2] == "-" and link[4] not in ("P", "p"))
    return links


def _add(links: Links, ends: tuple[int, int], *, is_sure: bool) -> None:
    links[ends] = GOOD if is_sure else links.get(ends, FUZZY)


def format_links(links: Links) -> str:
    """The Pharaoh line that `parse_links` reads."""
    return " ".join(f"{s}{'-' if links[s, t] == GOOD else 'p'}{t}" for s, t in sorted(links))


def links_of(alignment: Alignment) -> Links:
    """A pair's links between words, by the positions that a Pharaoh file has for them."""
    rows, columns = (
        positions.positions_of(tree) or range(len(tree.words))
        for tree in (alignment.pair.source, alignment.pair.target)
    )
    links: Links = {}
    for (s, t), kind in zip(alignment.nodes.tolist(), alignment.kinds):
        if s < len(rows) and t < len(columns) and rows[s] >= 0 <= columns[t]:
            _add(links, (rows[s], columns[t]), is_sure=kind == GOOD)
    return links


class LinkLines(NamedTuple):
    """A file's Pharaoh line for each pair. Blank ones at the end may be no pairs."""

    path: Path
    records: list[Record]
    one_based: bool

    @property
    def least(self) -> int:
        """The number of pairs up to the last that has links."""
        return max((number for number, own in enumerate(self.records, 1) if own.text), default=0)

    def check_length(self, pairs: int, other: AnyPath) -> None:
        if not self.least <= pairs <= len(self.records):
            own = self.least if self.least > pairs else len(self.records)
            cause = f"it has links for {own:,} pairs, but {other} has {pairs:,}"
            raise InputError(f"{cause}. There must be one line a pair.", self.path)

    def links(self, number: int) -> Links:
        """Those of a pair, counted from 0."""
        return _parsed(self.records[number], self.one_based)


def _parsed(record: Record, one_based: bool) -> Links:
    try:
        return parse_links(record.text, one_based=one_based)
    except InputError as error:
        raise record.error(error.cause) from error


def _is_naacl(start: str) -> bool:
    return all(re.fullmatch(_NAACL, line) for line in start.split("\n")[:3])


def read_link_lines(path: Path, *, one_based: bool = False) -> LinkLines:
    """A Pharaoh file, or one of the NAACL 2003 shared task, whose positions always count from 1."""
    records = [Record(text.strip(), str(path), line) for line, text in lines(path)]
    if suffix(path) != ".wa" and not _is_naacl(next((r.text for r in records if r.text), "")):
        return LinkLines(path, records, one_based)
    pairs: dict[int, Links] = defaultdict(dict)
    firsts: dict[int, int] = {}
    for record in (record for record in records if record.text):
        row = re.fullmatch(_NAACL, record.text)
        if not row or not 0 < int(row[1]) <= _MOST_SENTENCES:
            cause = "expected a sentence's number from 1, two positions and S or P"
            raise record.error(f"{cause}, found {record.text!r:.30}")
        number, source, target = map(int, row.groups()[:3])
        firsts.setdefault(number, record.line)
        if source and target:  # 0 is the empty word
            _add(pairs[number], (source - 1, target - 1), is_sure=row[4] not in ("P", "p"))
    numbers = range(1, max(firsts, default=0) + 1)
    rows = [Record(format_links(pairs.get(n, {})), str(path), firsts.get(n, 0)) for n in numbers]
    return LinkLines(path, rows, False)


def as_tokenized(sides: Sides) -> Sides:
    """Gold links join tokens, and say nothing about the parts of one."""
    source, target = (replace(own, tokenized=True) for own in sides.analysers)
    return sides._replace(analysers=(source, target))


class WordGold(Pairing):
    """Two sides that are paired by order, with the links of such a file as their own."""

    def __init__(self, path: Path, sides: Sides) -> None:
        if not all(sides.files):
            raise InputError("word links need their sentences. Give --source and --target.", path)
        self._pairs = paired_by_order(as_tokenized(sides))
        super().__init__(path, sides._replace(files=self._pairs.treebanks))  # type: ignore[arg-type]
        self._lines = read_link_lines(path, one_based=sides.one_based)

    def entries(self) -> Iterator[PairEntry]:
        self._lines.check_length(self.count(), self.treebanks[0].path)
        for entry, record in zip(self._pairs.entries(), self._lines.records):
            yield entry._replace(load=partial(linked, entry.load, record, self._lines.one_based))

    def count(self) -> int:
        return self._pairs.count()


def linked(load: Callable[[], Alignment], record: Record, one_based: bool) -> Alignment:
    """A pair with the links of a Pharaoh line."""
    pair, links = load().pair, _parsed(record, one_based)
    rows, columns = (
        positions.words_at(tree, positions.positions_of(tree))
        for tree in (pair.source, pair.target)
    )
    try:
        within(list(links), len(rows), len(columns), "link")
    except InputError as error:
        hint = "" if one_based or any(0 in ends for ends in links) else f". {FROM_ONE}"
        raise record.error(error.cause + hint) from error
    own = [(s, t, kind) for (i, j), kind in links.items() for s in rows[i] for t in columns[j]]
    return Alignment.from_links(pair, own)


register(
    PairFormat(
        name="naacl",
        title="NAACL word links",
        claims=lambda path: suffix(path) == ".wa" and bool(beginning(path)),
        sign=_is_naacl,
        looseness=1,
        open=WordGold,
    )
)
