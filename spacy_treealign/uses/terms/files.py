"""Term lists as TSV, CSV, Excel and TBX."""

from collections.abc import Callable, Iterator
from io import BytesIO

from ... import __version__
from ...errors import InputError
from ...formats.files import AnyPath, replacing, suffix
from ...formats.markup import DECLARATION, escape
from ...trees.alignment import AUTHOR
from .. import tsv
from ..tmx import language_tags
from . import TermList
from .occurrences import NAME, NOUN, VERB

_PARTS_OF_SPEECH = {NOUN: "noun", NAME: "properNoun", VERB: "verb"}
_WIDTHS = {"source": 30, "target": 30, "rivals": 40, "example_source": 60, "example_target": 60}


def _tsv(terms: TermList) -> Iterator[bytes]:
    return map(str.encode, tsv.lines(terms.records()))


def _csv(terms: TermList) -> Iterator[bytes]:
    yield "\ufeff".encode()  # without which Excel does not take it for UTF-8
    yield from map(str.encode, tsv.lines(terms.records(), ","))


def _xlsx(terms: TermList) -> Iterator[bytes]:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, TYPE_STRING, WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", value))
        text.data_type = TYPE_STRING  # never a formula
        return text

    records, book = terms.records(), Workbook(write_only=True)
    sheet = book.create_sheet("Terms")
    sheet.freeze_panes = "A2"
    for column, name in enumerate(records[0], 1):
        sheet.column_dimensions[get_column_letter(column)].width = _WIDTHS.get(name, 13)
    sheet.append(list(records[0]))
    for record in records:
        sheet.append([cell(value) for value in record.values()])
    book.save(data := BytesIO())
    yield data.getvalue()


def _tbx(terms: TermList) -> Iterator[bytes]:
    """TBX-Basic of 2008. Rivals are only a note: as terms, tools would offer them as right."""
    languages = language_tags(terms.languages, "TBX")
    yield (
        f'{DECLARATION}<martif type="TBX-Basic" xml:lang="{languages[0]}">\n'
        f"<martifHeader><fileDesc><sourceDesc><p>{AUTHOR} {__version__}</p></sourceDesc>"
        "</fileDesc></martifHeader>\n<text><body>\n"
    ).encode()
    for number, term in enumerate(terms, 1):
        note = f"{term.count} of {term.source_count} occurrences."
        note += f" Also: {term.record()['rivals']}" * bool(term.rivals)
        part = _PARTS_OF_SPEECH.get(term.kind)
        sides = "".join(
            f'  <langSet xml:lang="{language}"><tig>\n    <term>{escape(text)}</term>\n'
            + f'    <termNote type="partOfSpeech">{part}</termNote>\n' * bool(part)
            + f'    <descrip type="context">{escape(example)}</descrip>\n  </tig></langSet>\n'
            for language, text, example in zip(languages, (term.source, term.target), term.example)
        )
        entry = f'<termEntry id="t{number}">\n  <note>{escape(note)}</note>\n{sides}</termEntry>\n'
        yield entry.encode()
    yield b"</body></text>\n</martif>\n"


_WRITERS: dict[str, Callable[[TermList], Iterator[bytes]]] = {
    ".tsv": _tsv,
    ".csv": _csv,
    ".xlsx": _xlsx,
    ".tbx": _tbx,
}


def check_term_file(path: AnyPath, languages: tuple[str, str]) -> None:
    """Refuse a file that cannot be written, before the work that would fill it."""
    if suffix(path) not in _WRITERS:
        cause = f"cannot tell the format from the name. End it in one of {', '.join(_WRITERS)}."
        raise InputError(cause, path)
    if suffix(path) == ".tbx":
        language_tags(languages, "TBX")


def write_terms(path: AnyPath, terms: TermList) -> None:
    """Write a term list.

    Args:
        path: A file that ends in `.tsv`, `.csv`, `.xlsx` or `.tbx`.
        terms: What `extract_terms` gave. TBX needs its languages.
    """
    check_term_file(path, terms.languages)
    if not terms:
        raise InputError("nothing to write: no noun has a translation often enough", path)
    with replacing(path) as file:
        file.writelines(_WRITERS[suffix(path)](terms))
