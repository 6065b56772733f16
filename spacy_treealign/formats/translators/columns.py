"""Which columns of a table hold the texts: its header says so, or else it has only two."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from ...errors import InputError
from .segments import UNNAMED, Segment

Row = tuple[int, list[str]]  # the line, and the cells

SAMPLE = 200  # rows from which a table's layout is told
_ID = "id"
_HEADINGS = {
    **dict.fromkeys(("source", "src", "original", "msgid", "quelle", "ausgangstext"), UNNAMED[0]),
    **dict.fromkeys(("target", "tgt", "trg", "translation", "translated", "msgstr"), UNNAMED[1]),
    **dict.fromkeys(("ziel", "zieltext", "übersetzung", "traduction", "cible"), UNNAMED[1]),
}
_FILLERS = {"text", "term", "segment", "sentence", "string", "language", "lang"}
_IDS = re.compile(r"#|(\w+[ _-])?(id|key|number|nr\.?)|no\.")
_CODE = re.compile(r"([a-z]{2,3})((?:[-_](?:[a-z]{2}|[a-z]{4}|\d{3})){0,2})")
_HEADER_LOCALES = ("en", "de", "fr", "es", "it", "pt", "nl", "sv", "pl", "ru", "tr", "zh", "ja")


class Columns(NamedTuple):
    """A table's layout."""

    texts: dict[str, int]  # by language
    id: int | None
    width: int
    header: int = 0  # the line of the header, if there is one


def table_segments(rows: Iterable[Row], path: Path, prefix: str = "") -> Iterator[Segment]:
    """A table's rows below its header. An id that is missing is `prefix` and the line."""
    filled = filled_rows(rows)
    if not (sample := list(islice(filled, SAMPLE))):
        return
    if (columns := columns_of(sample)) is None:
        raise InputError(
            f"expected two columns of text, found {len(_used(sample))}. Put each language's "
            "code, such as en and de, above its column.",
            path,
            max(sample, key=lambda row: len(row[1]))[0],
        )
    for line, cells in chain(sample, filled):
        if line <= columns.header:
            continue
        if len(cells) > columns.width:
            cause = f"this row has {len(cells)} cells, and the table has {columns.width} columns"
            raise InputError(f"{cause}. Put quotes around a text with a separator.", path, line)
        cells = cells + [""] * (columns.width - len(cells))
        id = "" if columns.id is None else cells[columns.id]
        texts = {language: cells[column] for language, column in columns.texts.items()}
        yield Segment(id or f"{prefix}{line}", texts, line)


def filled_rows(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that are not empty, without their empty last cells."""
    for line, cells in rows:
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield line, cells


def columns_of(sample: list[Row]) -> Columns | None:
    """The layout that a table's first filled rows show, if they show one."""
    full = [row for row in sample if sum(map(bool, row[1])) > 1]  # a title has one cell
    if not full:
        return None
    for line, cells in full[:3]:
        names = [_heading(cell) for cell in cells]
        if sum(name not in ("", _ID) for name in names) > 1:
            return _named(names, cells, line)
        if _ID in names and len(cells) == 2 and any(name not in ("", _ID) for name in names):
            return _named(names, cells, line, is_indonesian=True)
    used, id = _used(full), None
    if len(used) == 3 and all(cells[used[0]].isdigit() for _, cells in full):
        id = used.pop(0)
    return Columns(dict(zip(UNNAMED, used)), id, used[-1] + 1) if len(used) == 2 else None


def _used(rows: list[Row]) -> list[int]:
    return sorted({column for _, cells in rows for column, cell in enumerate(cells) if cell})


def _named(names: list[str], cells: list[str], line: int, is_indonesian: bool = False) -> Columns:
    """`id` is a language only where it is one of two columns, or follows another language."""
    texts: dict[str, int] = {}
    id = None
    for column, name in enumerate(names):
        if name == _ID and not (cells[column].lower() == _ID and (is_indonesian or id is not None)):
            id = column if id is None else id
        elif name:
            texts.setdefault(name, column)
    order = sorted(texts, key=lambda name: _side(cells[texts[name]]) != UNNAMED[0])
    return Columns({name: texts[name] for name in order}, id, len(cells), line)


def _side(cell: str) -> str:
    words = re.findall(r"[^\W_]+", cell.casefold())
    return next((_HEADINGS[word] for word in words if word in _HEADINGS), "")


def _heading(cell: str) -> str:
    """The language, the side or the ids that a header's cell names. Empty for any other text."""
    text = cell.casefold()
    if _IDS.fullmatch(text):
        return _ID
    if len(text.split()) > 4:
        return ""
    words = [w for w in re.findall(r"[^\W_]+", text) if w not in _FILLERS and w not in _HEADINGS]
    if not words:
        return _side(cell) or (UNNAMED[0] if text in _FILLERS else "")
    if text.endswith((".", "!", "?")):
        return ""
    # As in `German (Switzerland)` and `German (de-CH)`.
    outside, _, inside = text.rstrip(")").partition("(")
    named = _language(outside.strip())
    own = _language(inside)
    return _language("-".join(words)) or (own if own.startswith(named) and named else named)


def _language(text: str) -> str:
    """The code for a language's code or name."""
    if code := _CODE.fullmatch(text):
        from babel import Locale
        from babel.core import get_global

        short = get_global("language_aliases").get(code[1], code[1])
        if len(short) == 2 and short in Locale("en").languages:
            rest = re.split("[-_]", code[2])[1:]
            return "-".join(
                [short, *(tag.title() if len(tag) == 4 else tag.upper() for tag in rest)]
            )
    return _names().get(text.replace("-", " "), "") if text else ""


@cache
def _names() -> dict[str, str]:
    from babel import Locale

    return {
        name.casefold(): code
        for locale in reversed(_HEADER_LOCALES)
        for code, name in Locale(locale).languages.items()
        if len(code.partition("_")[0]) == 2
    }
