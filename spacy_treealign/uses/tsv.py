"""TSV and CSV that pandas reads back exactly and no spreadsheet runs."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from .extraction import TableEntry

# A backslash before a formula's first character makes it text, and `escapechar` undoes that.
_ESCAPED = re.compile(r"\\|^[=+\-@\s]")
_QUOTED = re.compile('["\t\r\n]|;\\s*[=+\\-@]')  # some spreadsheets also cut at semicolons


def lines(records: Iterable[dict[str, Any]], separator: str = "\t") -> Iterator[str]:
    """A header, then a line for each record."""
    for number, record in enumerate(records):
        if not number:
            yield separator.join(record) + "\n"
        yield separator.join(_cell(value, separator) for value in record.values()) + "\n"


def entry_lines(entries: Iterable[TableEntry]) -> Iterator[str]:
    """The lines of a table of phrases or rules."""
    return lines(entry.record() for entry in entries)


def _cell(value: Any, separator: str) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = _ESCAPED.sub(r"\\\g<0>", value).replace("\0", "\ufffd")
    is_plain = separator not in text and not _QUOTED.search(text)
    return text if is_plain else '"' + text.replace('"', '""') + '"'
