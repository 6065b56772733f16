"""gettext's catalogues of software messages: PO, and its compiled form MO."""

import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...errors import InputError
from ..files import is_gzip, reading, suffix
from ..pipes import on_disk
from .segments import Segment, bilingual, register_segments

_ARABIC_FORMS = 6  # zero, one, two, few, many and other. Elsewhere the singular comes first.
_MNEMONIC = re.compile(r"\w*[_&](?!\w+;)[^\W_]\w*")
_MENU_WORDS = 8  # the most in a text with a mnemonic


def segments(path: Path) -> Iterator[Segment]:
    """Each message, named by its place, and its plural. A fuzzy one has an empty target."""
    catalogue = _catalogue(path)
    target = catalogue.metadata.get("Language", "")
    languages = catalogue.metadata.get("X-Source-Language", ""), target
    current = (entry for entry in catalogue if not entry.obsolete)
    for number, entry in enumerate(current, 1):
        fuzzy, line = getattr(entry, "fuzzy", False), getattr(entry, "linenum", None) or 1
        for ending, source, translation in _forms(entry):
            texts = _without_mnemonics(source, "" if fuzzy else translation)
            yield Segment(f"{number}{ending}", bilingual(languages, *texts), line)


def _catalogue(path: Path) -> Any:
    import polib

    with reading(path, "utf-8-sig" if is_gzip(path) and suffix(path) != ".mo" else None) as file:
        try:
            if suffix(path) == ".mo":
                return polib.mofile(file.read())
            return polib.pofile(file.read() if is_gzip(path) else str(on_disk(path)))
        except (OSError, struct.error, IndexError) as error:
            line = re.search(r"\(line (\d+)\)", str(error))
            cause = "not a gettext catalogue, or a broken one"
            raise InputError(cause, path, int(line[1]) if line else None) from error


def _forms(entry: Any) -> list[tuple[str, str, str]]:
    """The end of the id, the source and the translation, for the singular and any plural."""
    if not entry.msgid_plural:
        return [("", entry.msgid, entry.msgstr)]
    forms = [text for _, text in sorted(entry.msgstr_plural.items())] or [""]
    one, several = (1, 3) if len(forms) == _ARABIC_FORMS else (0, min(1, len(forms) - 1))
    return [("", entry.msgid, forms[one]), (".plural", entry.msgid_plural, forms[several])]


def _without_mnemonics(source: str, target: str) -> tuple[str, str]:
    """`E_xit` and `&File` mark a menu's keys. `GIT_DIR` and `max_size` are names, and stay."""
    ours, theirs = _MNEMONIC.findall(source), _MNEMONIC.findall(target)
    if not (len(ours) == len(theirs) == 1 and len(source.split()) <= _MENU_WORDS):
        return source, target
    is_name = ours[0][0].isalnum() and (ours == theirs or ours[0].isupper())
    if is_name or not source.lstrip("_&")[:1].isupper():
        return source, target
    target = re.sub(r" ?\([_&]\w\)", "", target)  # where the script has no such key
    source, target = (
        _MNEMONIC.sub(lambda word: re.sub("[_&]", "", word[0], count=1), text)
        for text in (source, target)
    )
    return source, target


register_segments(
    segments,
    usual_source="en",  # by gettext's convention
    name="po",
    title="PO",
    endings=(".po", ".mo"),
    sign=r'(#[^\n]*\n)*msg(id|ctxt)\s+"',
)
