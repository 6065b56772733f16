"""Files of annotated text, one module a format."""

from pathlib import Path

from ....errors import InputError, unknown
from ....formats.files import suffix
from ....formats.json_lines import json_lines
from . import conll, docbin, huggingface, prodigy
from .base import AnnotationFormat

FORMATS = {
    "conll": conll.FORMAT,
    "spacy": docbin.FORMAT,
    "prodigy": prodigy.FORMAT,
    "huggingface": huggingface.FORMAT,
}


def format_to_read(path: Path) -> AnnotationFormat | None:
    """The format of a file of annotations, or None for anything else, such as plain text."""
    if suffix(path) in prodigy.FORMAT.endings:
        tokens = next((data.get("tokens") for _, data in json_lines(path)), None)
        has_words = isinstance(tokens, list) and any(isinstance(own, str) for own in tokens)
        return huggingface.FORMAT if has_words else prodigy.FORMAT
    for format in FORMATS.values():
        if suffix(path) in set(format.endings).difference(conll.GENERAL_ENDINGS):
            return format
    return conll.FORMAT if conll.has_tags(path) else None


def format_to_write(path: Path, name: str | None, source: AnnotationFormat) -> AnnotationFormat:
    """The format of this name, or else of the file's ending. For JSON Lines, the source's."""
    if name is not None:
        if name not in FORMATS:
            raise unknown("format", name, FORMATS)
        return FORMATS[name]
    for format in (source, *FORMATS.values()):
        if suffix(path) in format.endings:
            return format
    raise InputError(
        "cannot tell the format from the name. Use .iob2, .spacy, .jsonl or --format.",
        path,
    )
