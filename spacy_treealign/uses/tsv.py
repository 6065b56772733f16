"""Tab-separated values that pandas reads back exactly and no spreadsheet runs."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from .extraction import TableEntry

# A backslash before a formula's first character makes it text, and `escapechar` undoes that.
_ESCAPED = re.compile(r"\\|^[=+\-@\s]")
_QUOTED = re.compile('["\t\r\n]')


def lines(records: Iterable[dict[str, Any]]) -> Iterator[str]:
    """A header, then a line for each record."""
    for number, record in enumerate(records):
        if not number:
            yield "\t".join(record) + "\n"
        yield "\t".join(map(_cell, record.values())) + "\n"


def entry_lines(entries: Iterable[TableEntry]) -> Iterator[str]:
    """The lines of a table of phrases or rules."""
    return lines(entry.record() for entry in entries)


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = _ESCAPED.sub(r"\\\g<0>", value).replace("\0", "\ufffd")
    return '"' + text.replace('"', '""') + '"' if _QUOTED.search(text) else text
