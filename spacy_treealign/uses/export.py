"""Writing tables and search hits to the file that the user names."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ..corpus import Corpus
from ..corpus.writing import output_formats, writer_for
from ..errors import InputError, unknown
from ..formats import registry
from ..formats.files import AnyPath, refuse_overwrite, replacing, suffix
from ..view import Hit, write_hits_page
from . import moses, tmx, tsv
from .extraction import PhraseTable, TableEntry
from .query import Query, links_of, records_of

Languages = tuple[str | None, str | None]


class TableFormat(NamedTuple):
    """A format for phrases or rules.

    `prepare` checks all that it can before the counting, given whether the entries are rules and
    their languages. It returns the function that makes the lines of the file.
    """

    prepare: Callable[[bool, Languages], Callable[[list[TableEntry]], Iterable[str]]]
    holds_gaps: bool = False  # whether it can hold a discontinuous phrase
    prefixes: tuple[str, ...] = ()  # of the file names that mean it, whatever their ending


TABLE_FORMATS = {
    "tsv": TableFormat(lambda rules, languages: tsv.entry_lines, holds_gaps=True),
    "moses": TableFormat(
        lambda rules, languages: partial(moses.lines, rules=rules),
        prefixes=("phrase-table", "rule-table"),
    ),
    "tmx": TableFormat(tmx.prepare),
}


class TableFile:
    """Where a table will go. Making one checks all that can be checked before the counting."""

    def __init__(
        self,
        path: AnyPath,
        *,
        rules: bool,
        format: str | None = None,
        languages: Languages = (None, None),
        origin: Corpus | None = None,
    ) -> None:
        name = format or _format_of(path)
        if name not in TABLE_FORMATS:
            raise unknown("table format", name, TABLE_FORMATS)
        refuse_overwrite(path, origin.files if origin else ())
        source, target = origin.pairing.languages if origin else ("", "")
        self.path, self.format = path, TABLE_FORMATS[name]
        self._lines = self.format.prepare(rules, (languages[0] or source, languages[1] or target))

    def write(self, table: PhraseTable) -> int:
        """Write the table, and return the number of entries that the format could hold."""
        entries = list(table.entries(unbroken=not self.format.holds_gaps))
        if not entries:
            raise InputError("nothing to write: the input has no links that qualify", self.path)
        _write(self.path, self._lines(entries))
        return len(entries)


def write_table(
    path: AnyPath,
    table: PhraseTable,
    *,
    format: str | None = None,
    languages: Languages = (None, None),
    origin: Corpus | None = None,
) -> int:
    """Write phrases or rules as `tsv`, `moses` or `tmx`, whichever the file's ending names.

    Args:
        path: The file.
        table: What `extract_phrases` or `extract_rules` gave.
        format: The format's name, whatever the file's ending.
        languages: The two language codes, which TMX needs unless `origin` names them.
        origin: The corpus that the table came from. None of its files is overwritten.

    Returns:
        The number of entries written. Only TSV holds discontinuous phrases.
    """
    file = TableFile(path, rules=table.rules, format=format, languages=languages, origin=origin)
    return file.write(table)


def write_hits(
    path: AnyPath, hits: Iterable[Hit], *, origin: Corpus, query: Query, all_links: bool
) -> list[Path]:
    """Write what `find` found as a page, as TSV records or in a link format.

    Gives any files of trees that were written beside it.
    """
    endings = (".html", ".tsv", *registry.endings(output_formats()))
    if suffix(path) not in endings:
        cause = f"cannot tell the format from the name. End it in one of {', '.join(endings)}."
        raise InputError(cause, path)
    refuse_overwrite(path, origin.files)
    rest = iter(hits)
    if (first := next(rest, None)) is None:
        raise InputError("nothing to write: no link matches", path)
    hits = chain([first], rest)
    if suffix(path) == ".html":
        write_hits_page(path, hits, origin=origin, query=str(query), all_links=all_links)
        return []
    if suffix(path) == ".tsv":
        _write(path, tsv.lines(own for hit in hits for own in records_of(hit, all_links=all_links)))
        return []
    writer = writer_for(Path(path), origin)
    writer.write(links_of(hit, all_links=all_links) for hit in hits)
    return writer.companions


def _format_of(path: AnyPath) -> str:
    if suffix(path)[1:] in TABLE_FORMATS:
        return suffix(path)[1:]
    for name, format in TABLE_FORMATS.items():
        if Path(path).name.startswith(format.prefixes):
            return name
    raise InputError("cannot tell the format from the name. End it in .tsv, .moses or .tmx.", path)


def _write(path: AnyPath, lines: Iterable[str]) -> None:
    with replacing(path) as file:
        file.writelines(map(str.encode, lines))
