"""Moses id files: a line for each pair, with the two sides' sentence ids."""

from collections.abc import Iterator
from typing import NamedTuple

from ..errors import InputError
from .files import AnyPath, lines


class SentenceLink(NamedTuple):
    """Sentences that translate each other, and the line that says so."""

    sources: list[str]
    targets: list[str]
    line: int


def sentence_links(path: AnyPath) -> Iterator[SentenceLink]:
    """A tab separates the sides, or white space if each has one id."""
    for line, text in lines(path):
        if text and not text.startswith("#"):
            sides = text.strip().split("\t" if "\t" in text else None)
            if len(sides) not in (2, 4):  # OPUS puts the two documents first
                raise InputError("expected source and target sentence ids, with a tab", path, line)
            yield SentenceLink(sides[-2].split(), sides[-1].split(), line)


def bare(id: str) -> str:
    """Id files write 5 for the sentence that a treebank calls s5."""
    return id[1:] if id.startswith("s") and id[1:].isdigit() else id
