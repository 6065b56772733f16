"""The self-contained page for browsing, comparing and correcting links."""

import base64
import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from ..corpus import Corpus
from ..corpus.naming import DistinctIds
from ..errors import InputError
from ..formats import markup
from ..formats.files import AnyPath, refuse_overwrite, replacing
from ..progress import track
from ..trees.alignment import AUTHOR, Alignment
from .earlier import EarlierPages
from .frame import Frame
from .gold import Gold
from .packing import PackedPairs
from .picture import static

MAX_PAIRS = 20_000
_TOO_MANY = f"a page shows {MAX_PAIRS:,} pairs at most. Choose some with --from and --to."
_SCRIPTS = (
    *("data", "links", "storage", "edits", "history", "earlier", "saving", "scores"),
    *("picture", "grid", "panels", "finding", "zoom", "selection", "page", "keys", "controls"),
)


class Hit(NamedTuple):
    """A pair in which a search found something.

    Attributes:
        number: The pair's number in its corpus, from 1.
        alignment: The pair with all its links.
        links: The positions of the links that match.
    """

    number: int
    alignment: Alignment
    links: list[int]


def write_page(
    path: AnyPath,
    alignments: Iterable[Alignment],
    *,
    origin: Corpus | None = None,
    gold: Iterable[Alignment] | None = None,
) -> int:
    """Write a page that needs no server or network, and saves corrections as TreeAligner XML.

    Args:
        path: The page.
        alignments: The pairs to show. Those of a `Corpus` keep their numbers.
        origin: The corpus that they came from. The saved file takes its name and its head.
        gold: Links to compare with, on the same sentences.

    Returns:
        The number of pairs shown.
    """
    corpus = alignments if isinstance(alignments, Corpus) else None
    page = _Page(Path(path), corpus or origin, gold, corpus.first if corpus else 1)
    first, wanted = 1, range(1, sys.maxsize)
    if corpus:
        if corpus.selected() > MAX_PAIRS:
            raise InputError(_TOO_MANY, corpus.name)
        wanted = range(corpus.first, corpus.first + corpus.selected())
        # A pair's ids, and the name of a 0.2.0 page that showed it, can depend on the other pairs.
        if wanted and corpus.count() <= MAX_PAIRS:
            corpus = replace(corpus, first=1, last=None)
        alignments, origin, first = corpus, corpus, corpus.first
    truth = None
    if gold is not None:
        alignments = list(islice(track(alignments, "Reading"), MAX_PAIRS + 1))
        truth = Gold(gold, alignments)
    for number, alignment in enumerate(track(alignments, "Drawing"), first):
        if number in wanted:
            page.add(alignment, number, gold=truth and truth.of(number - first))
        else:
            page.pass_over(alignment, number)
    if truth and not truth.used:
        raise InputError("the gold has none of these pairs' source sentences")
    if origin and len(page.pairs) < origin.count():
        return page.write(f".{wanted[0]}-{wanted[-1]}" if corpus else ".part")
    return page.write("", goldAbsent=truth.unused() if truth else [])


def write_hits_page(
    path: AnyPath, hits: Iterable[Hit], *, origin: Corpus, query: str, all_links: bool = False
) -> int:
    """Write the page for what a search found. Each pair opens on its first hit.

    Args:
        path: The page.
        hits: The pairs found.
        origin: The corpus that was searched.
        query: What was searched for, in words.
        all_links: Whether to show the pairs' other links from the start. They are always saved.

    Returns:
        The number of pairs shown.
    """
    page = _Page(Path(path), origin, None, 1)
    for hit in hits:
        page.add(hit.alignment, hit.number, hits=hit.links)
    return page.write(".hits", query=query, allLinks=all_links)


class _Page:
    """A page in the making."""

    def __init__(
        self, path: Path, origin: Corpus | None, gold: Iterable[Alignment] | None, first: int
    ) -> None:
        corpora = [corpus for corpus in (origin, gold) if isinstance(corpus, Corpus)]
        refuse_overwrite(path, [file for corpus in corpora for file in corpus.files])
        self.path, self.name = path, origin.name.name if origin else path.name
        self.frame, self.distinct = Frame(path, origin), DistinctIds()
        self.pairs = PackedPairs(self.frame.treebank_ids)
        self.earlier = EarlierPages(self.frame.treebank_ids, first)

    def add(
        self, given: Alignment, number: int, *, hits: Sequence[int] = (), gold: object = None
    ) -> None:
        if len(self.pairs) == MAX_PAIRS:
            raise InputError(_TOO_MANY)
        alignment = self.distinct(given, number)
        self.pairs.add(alignment, number, gold=gold, hits=given.nodes[list(hits)].tolist())
        self.frame.add(alignment.pair)
        self.earlier.add(alignment, len(self.pairs) if hits else number)  # 0.2.0 numbered hits anew

    def pass_over(self, alignment: Alignment, number: int) -> None:
        self.earlier.add(self.distinct(alignment, number), number)

    def write(self, part: str, **more: Any) -> int:
        """`part` goes into the saved file's name. It is empty if the page has its whole input."""
        if not len(self.pairs):
            raise InputError("there are no pairs to show")
        stem = re.sub(r"(?i)(\.corrected)?\.\w+(\.gz)?$", "", self.name)
        about = {
            "saveAs": f"{stem}{part}.corrected.xml",
            "whole": not part,
            "goldAbsent": [],
            "treebanks": self.frame.treebank_ids,
            "tail": self.frame.tail(whole=not part),
            "author": AUTHOR,
        }
        page = Template(static("page.html")).substitute(
            title=markup.escape(self.name),
            style=static("picture.css") + static("page.css"),
            script="\n".join(static(f"{script}.js") for script in _SCRIPTS),
            about=markup.escape(json.dumps(about | more)),
        )
        before, _, after = page.encode().partition(b"<!-- data -->")
        with replacing(self.path) as file:
            file.write(before)
            for id, data in self._data():
                file.writelines((b'<script id="%b" type="text/plain">' % id, data, b"</script>\n"))
            file.write(after)
        return len(self.pairs)

    def _data(self) -> Iterator[tuple[bytes, bytes]]:
        """The large parts, one at a time. None has a "<", which could end its element."""
        yield b"earlier", "".join(self.earlier.digests).encode()
        yield b"index", base64.b64encode(self.pairs.index.finish())
        yield b"scenes", base64.b64encode(self.pairs.scenes.finish())
        yield b"head", json.dumps(self.frame.head()).encode().replace(b"<", rb"\u003c")
