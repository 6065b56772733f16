"""Plain text with a sentence or a paragraph on each line, as one side of a corpus."""

from collections.abc import Iterable, Iterator

from ..trees.tree import Tree
from .analysis import Analyser, Passage
from .files import AnyPath, Record, loose_lines
from .registry import TreeFormat


def without_last_blanks(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Numbered lines, up to the last that has text."""
    done = 0
    for number, text in lines:
        if text:
            yield from ((blank, "") for blank in range(done + 1, number))
            yield number, text
            done = number


def record(path: AnyPath, number: int, text: str) -> Record:
    """A line, which is named after its number."""
    return Record(text, str(path), number, f"s{number}", raw=True)


def records(path: AnyPath) -> Iterator[Record]:
    return (record(path, *line) for line in without_last_blanks(loose_lines(path)))


def parse(line: Record) -> Tree:
    """A line's words, in no particular language."""
    return Passage(line, Analyser())()


# It is not registered, since it is what a side is when it is nothing else.
FORMAT = TreeFormat(name="text", title="plain text", records=records, parse=parse)
