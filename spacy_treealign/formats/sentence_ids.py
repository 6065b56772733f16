"""Moses id files: a line for each pair, with the two sides' sentence ids."""

from collections.abc import Iterator
from functools import partial

from ..errors import InputError
from .files import AnyPath, lines
from .pairing import ListedPairs, SentenceLink
from .registry import PairFormat, register


def sentence_links(path: AnyPath) -> Iterator[SentenceLink]:
    """A tab separates the sides, or white space if each has one id."""
    for line, text in lines(path):
        if text and not text.startswith("#"):
            sides = text.strip().split("\t" if "\t" in text else None)
            if len(sides) not in (2, 4):  # OPUS puts the two documents first
                raise InputError("expected source and target sentence ids, with a tab", path, line)
            yield SentenceLink(sides[-2].split(), sides[-1].split(), line)


register(
    PairFormat(
        name="sentence-ids",
        title="Moses ids",
        sign=r"(#[^\n]*\n)*(\S+(\t[^\t\n]+){1,3}|\S*\d +\S*\d)[ \t\r]*(\n|$)",
        looseness=2,
        open=partial(ListedPairs, links=sentence_links),
    )
)
