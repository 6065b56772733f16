"""TSV and CSV with a column a language."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ...errors import InputError
from ..files import beginning, reading, suffix
from .columns import SAMPLE, Row, columns_of, filled_rows, table_segments
from .segments import Segment, register_segments

_SEPARATORS = "\t;,|"  # the rarer in prose, the earlier
_NO_TEXT = re.compile(
    r"(\S+\.xml\S*\t){2}|[s\d. \t\r\n]+\Z"
    r"|([^\t\n]+\t){2}(\d+[-p?]\d+ ?)+\r?(\n|\Z)"
)
_EXCEL_HINT = re.compile(r"sep=.?")


def segments(path: Path) -> Iterator[Segment]:
    """Each row, whichever separator and quoting the file has."""
    separator = max(_SEPARATORS, key=lambda separator: _fit(path, separator))
    return table_segments(_rows(path, separator, separator != "\t" or _has_quoting(path)), path)


def _rows(path: Path, separator: str, quoted: bool) -> Iterator[Row]:
    with reading(path) as file:
        reader = csv.reader(
            file,
            delimiter=separator,
            quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
            skipinitialspace=True,
            strict=True,
        )
        line = 1
        try:
            for cells in reader:
                if line > 1 or not _EXCEL_HINT.fullmatch("".join(cells)):
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            cause = f"broken quotes ({error}). Quote the whole cell, and double each quote in it."
            raise InputError(cause, path, line) from error


def _fit(path: Path, separator: str) -> tuple[bool, float]:
    """Whether a separator shows a header, and the share of rows that it cuts to the same width."""
    sample: list[Row] = []
    with suppress(InputError):
        sample.extend(islice(filled_rows(_rows(path, separator, separator != "\t")), SAMPLE))
    columns = columns_of(sample)
    widths = [len(cells) for _, cells in sample]
    usual = max(set(widths) - {1}, key=widths.count, default=0)
    return bool(columns and columns.header), widths.count(usual) / max(len(widths), 1)


def _has_quoting(path: Path) -> bool:
    """Spreadsheets quote cells. In a corpus's TSV a quote is just text, and may never close."""
    try:
        return not any("\t" in cell for _, cells in _rows(path, "\t", True) for cell in cells)
    except InputError:
        return False


def _claims(path: Path) -> bool:
    """Sentence ids and word links also come in such files, and have their own readers."""
    return suffix(path) in (".tsv", ".csv") and not _NO_TEXT.match(beginning(path))


register_segments(
    segments,
    name="delimited",
    title="TSV, CSV",
    claims=_claims,
    by_line=True,
    sign=r"[^\t\n]+(\t[^\t\n]+)+(\n|$)",
    looseness=9,
)
