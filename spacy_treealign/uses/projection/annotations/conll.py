"""CoNLL's columns: a token a line with its tag, and a blank line after each sentence."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ....errors import InputError
from ....formats.files import Record, blocks
from .base import OUTSIDE, Annotated, AnnotationFormat, Conventions

GENERAL_ENDINGS = (".tsv", ".txt")  # which plain text has too

_TAG = re.compile(r"O|[BIESLUM][-_]\S+")
_DOCUMENT = "-DOCSTART-"
_TEXT = re.compile(r"#\s*text\s*=\s*(.*)")
_SPACE = re.compile(r"\s+", re.ASCII)  # a no-break space is part of its token
_SAMPLE = 5000  # rows from which the columns are told
_MOST_COLUMNS = 16
_CHUNK = "-NP"  # CoNLL-2003 has a column of chunks before that of entities


class ColumnLayout(NamedTuple):
    """Which column is which. A file with the translation's tokens needs no tags."""

    tabs: bool
    width: int
    word: int
    tag: int | None

    def cells(self, line: str) -> list[str]:
        return _cells(line, self.tabs)


def read(path: Path, conventions: Conventions) -> Iterator[Annotated]:
    """Each sentence. Comments and document marks go into `about["comments"]`."""
    layout, comments = _layout(path, conventions), list[str]()
    for block in blocks(path):
        rows: list[list[str]] = []
        for offset, line in enumerate(block.text.split("\n")):
            if not rows and _is_comment(line, layout):
                comments.append(line)
            else:
                rows.append(_row(block, offset, layout.cells(line), layout))
        if rows:
            text = next((found[1] for found in map(_TEXT.match, comments) if found), "")
            sentence = Annotated.of_words([row[layout.word] for row in rows], text)
            if layout.tag is not None:
                sentence.set_tags(row[layout.tag] for row in rows)
            sentence.line, sentence.about, comments = block.line, {"comments": comments}, []
            yield sentence


def has_tags(path: Path) -> bool:
    """Whether a file has a column of tags. Lines of Portuguese can all start with `O` too."""
    layout = _layout(path, Conventions())
    if layout.tag is None or layout.width > _MOST_COLUMNS:
        return False
    rows = [cells for cells in map(layout.cells, _sample(path)) if len(cells) > layout.tag]
    return any(cells[layout.tag] != OUTSIDE and _TAG.fullmatch(cells[layout.tag]) for cells in rows)


def _sample(path: Path) -> list[str]:
    lines = (line for block in blocks(path) for line in block.text.split("\n"))
    return list(islice((line for line in lines if not line.startswith(("#", _DOCUMENT))), _SAMPLE))


def _cells(line: str, tabs: bool) -> list[str]:
    return [cell.strip(" ") for cell in line.split("\t")] if tabs else re.findall(r"[^ \t]+", line)


def _layout(path: Path, conventions: Conventions) -> ColumnLayout:
    if not (sample := _sample(path)):
        raise InputError("the file has no text", path)
    tabs = 2 * sum("\t" in line for line in sample) > len(sample)
    rows = [_cells(line, tabs) for line in sample]
    widths = [len(row) for row in rows]
    width = max(set(widths), key=widths.count)
    columns = list(zip(*(row for row in rows if len(row) == width)))
    tags = [n for n, cells in enumerate(columns) if _mostly(_TAG, cells)]
    entities = [n for n in tags if not any(cell[1:] == _CHUNK for cell in columns[n])]
    tag = next(iter(entities or tags), None) if width > 1 else None
    others = [n for n in range(width) if n not in tags] or [0]
    numbered = len(others) > 1 and _mostly(re.compile(r"\d+"), columns[others[0]])
    names = {others[0]: "{number}", others[numbered]: "{word}", tag: "{tag}"}
    conventions.separator = "\t" if tabs else " "
    conventions.columns = [
        names.get(n, OUTSIDE if n in tags else "-" if "-" in cells[:1] else "_")
        for n, cells in enumerate(columns)
    ]
    return ColumnLayout(tabs, width, others[numbered], tag)


def _mostly(pattern: re.Pattern[str], cells: tuple[str, ...]) -> bool:
    """A stray cell must not hide a column: it is reported with its line."""
    return 2 * sum(map(bool, map(pattern.fullmatch, cells))) > len(cells)


def _is_comment(line: str, layout: ColumnLayout) -> bool:
    """`#` and hashtags are also tokens."""
    cells = layout.cells(line)
    is_row = len(cells) == layout.width and (
        layout.tag is None or _TAG.fullmatch(cells[layout.tag])
    )
    return line.startswith(_DOCUMENT) or (line.startswith("#") and not is_row)


def _row(block: Record, offset: int, cells: list[str], layout: ColumnLayout) -> list[str]:
    needed = max(layout.word, layout.tag or 0) + 1
    if len(cells) < needed or (not layout.tabs and len(cells) != layout.width):
        raise block.error(f"expected {layout.width} columns, found {len(cells)}", offset)
    if layout.tag is not None and not _TAG.fullmatch(tag := cells[layout.tag]):
        raise block.error(f"expected a tag such as O, B-PER or I-PER, found {tag!r:.30}", offset)
    if not cells[layout.word]:
        raise block.error("the token is empty", offset)
    return cells


def write(texts: Iterable[Annotated], conventions: Conventions) -> Iterator[bytes]:
    """IOB2 tags, in the columns of the file that was read."""
    row = conventions.separator.join(conventions.columns)
    for text in texts:
        lines = [_comment(comment, text) for comment in text.about.get("comments", ())]
        tokens = ((word, tag) for word, tag in zip(text.words, text.tags()) if word.strip())
        for number, (word, tag) in enumerate(tokens, 1):
            spacer = " " if conventions.separator == "\t" else "_"
            word, tag = _SPACE.sub(spacer, word), _SPACE.sub("_", tag)
            lines.append(row.format(number=number, word=word, tag=tag))
        yield "\n".join([*lines, "\n"]).encode()


def _comment(comment: str, text: Annotated) -> str:
    if _TEXT.match(comment):
        return f"# text = {_SPACE.sub(' ', text.text)}"
    return comment + "\n" * comment.startswith(_DOCUMENT)


FORMAT = AnnotationFormat(
    (".iob2", ".iob", ".bio", ".conll", ".ner", *GENERAL_ENDINGS), read, write
)
