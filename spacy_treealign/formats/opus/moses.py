"""The Moses download of OPUS: a zip archive with a plain text for each of two languages."""

import re
from pathlib import Path

from ...errors import InputError
from ..archives import members
from ..pairing import Pairing, Sides
from ..text import paired_by_order


def open_zip(path: Path, sides: Sides) -> Pairing:
    """The lines of such as Books.de-en.de and Books.de-en.en."""
    names = (re.fullmatch(r"(?!__MACOSX).*\.(\w+)-(\w+)\.(\1|\2)", name) for name in members(path))
    texts = sorted(filter(None, names), key=lambda name: name[3] != name[1])
    if len(texts) != 2 or any(sides.files):
        raise InputError(
            "expected just an archive with two texts, such as Books.de-en.de and Books.de-en.en. "
            "Archives of XML go with their link file, as --source and --target.",
            path,
        )
    if sides.are_reversed(texts[0][3], texts[1][3]):
        texts.reverse()
    source, target = texts
    files = path / source[0], path / target[0]
    return paired_by_order(sides.in_languages(source[3], target[3])._replace(files=files))
