"""Excel workbooks with a column a language."""

import warnings
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from ...errors import InputError
from ..files import reading
from .columns import SAMPLE, Row, columns_of, filled_rows, table_segments
from .segments import Segment, register_segments


def segments(path: Path) -> Iterator[Segment]:
    """The rows of each visible sheet. If some have a header, the others are taken for notes."""
    from openpyxl import load_workbook

    with reading(path, None) as file:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # of styles and extensions that it cannot keep
                book = load_workbook(file, read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            layouts = [columns_of([*islice(filled_rows(_rows(s)), SAMPLE)]) for s in sheets]
            headed = [s for s, columns in zip(sheets, layouts) if columns and columns.header]
            tables = headed or [s for s, columns in zip(sheets, layouts) if columns] or sheets
            for sheet in tables:
                yield from table_segments(_rows(sheet), path, f"{sheet.title}." * (len(tables) > 1))
        except (BadZipFile, KeyError, SyntaxError, zlib.error) as error:
            raise InputError("not an .xlsx workbook, or a damaged one", path) from error


def _rows(sheet: Any) -> Iterator[Row]:
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # some programs declare too few rows
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        yield line, ["" if value is None else unescape(str(value)) for value in values]


register_segments(segments, name="excel", title="Excel", endings=(".xlsx", ".xlsm"))
