"""Writing tables and search hits to the file that the user names."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from ..alignment import Alignment
from ..corpus import Corpus
from ..corpus import writing as link_formats
from ..errors import InputError, unknown
from ..formats.files import AnyPath, refuse_overwrite, replacing, suffix
from . import moses, tmx, tsv
from .extraction import Table

FORMATS = ("tsv", "moses", "tmx")


class TableFile:
    """Where a table will go. Making one checks all that can be checked before the counting."""

    def __init__(
        self,
        path: AnyPath,
        *,
        rules: bool,
        format: str | None = None,
        languages: tuple[str | None, str | None] = (None, None),
        origin: Corpus | None = None,
    ) -> None:
        self.path, self.format = path, format or _format_of(path)
        if self.format not in FORMATS:
            raise unknown("table format", self.format, FORMATS)
        refuse_overwrite(path, origin.files if origin else ())
        if self.format == "tmx":
            if rules:
                raise InputError(
                    "TMX holds phrases, not rules. Write those as .tsv or .moses.", path
                )
            named = [bank.language for bank in origin.treebanks] if origin else []
            self.languages = tuple(
                tmx.language_tag(given or own, side)
                for given, own, side in zip(languages, named or ("", ""), ("source", "target"))
            )

    def write(self, table: Table) -> int:
        """Write the table, and return the number of entries that the format could hold."""
        entries = list(table.entries(unbroken=self.format != "tsv"))
        if not entries:
            raise InputError("nothing to write: the input has no links that qualify", self.path)
        if self.format == "moses":
            _write(self.path, moses.lines(entries, rules=table.rules))
        elif self.format == "tmx":
            _write(self.path, tmx.lines(entries, self.languages))
        else:
            _write(self.path, tsv.lines(entry.record() for entry in entries))
        return len(entries)


def write_table(
    path: AnyPath,
    table: Table,
    *,
    format: str | None = None,
    languages: tuple[str | None, str | None] = (None, None),
    origin: Corpus | None = None,
) -> int:
    """Write phrases or rules as `tsv`, `moses` or `tmx`, and return how many were written.

    Only TSV holds discontinuous phrases. TMX needs `languages`, unless `origin`, the corpus that
    the table came from, names them.
    """
    file = TableFile(path, rules=table.rules, format=format, languages=languages, origin=origin)
    return file.write(table)


def write_hits(path: AnyPath, hits: Iterable[Alignment], *, origin: Corpus) -> list[Path]:
    """Write what `search` found as a page, as TSV records or in a link format.

    Gives any files of trees that were written beside it.
    """
    endings = (".html", ".tsv", *link_formats.SUFFIXES)
    if suffix(path) not in endings:
        cause = f"cannot tell the format from the name. End it in one of {', '.join(endings)}."
        raise InputError(cause, path)
    refuse_overwrite(path, origin.files)
    rest = iter(hits)
    if (first := next(rest, None)) is None:
        raise InputError("nothing to write: no link matches", path)
    hits = chain([first], rest)
    if suffix(path) == ".html":
        from ..view import write_page

        return write_page(path, hits, origin=origin).treebanks
    if suffix(path) == ".tsv":
        _write(path, tsv.lines(record for hit in hits for record in hit.records()))
        return []
    output = link_formats.Output(Path(path), origin)
    output.write(hits)
    return output.copies


def _format_of(path: AnyPath) -> str:
    if suffix(path)[1:] in FORMATS:
        return suffix(path)[1:]
    if Path(path).name.startswith(("phrase-table", "rule-table")):
        return "moses"
    raise InputError("cannot tell the format from the name. End it in .tsv, .moses or .tmx.", path)


def _write(path: AnyPath, lines: Iterable[str]) -> None:
    with replacing(path) as file:
        file.writelines(map(str.encode, lines))
