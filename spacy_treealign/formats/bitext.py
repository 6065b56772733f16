"""The input of fast_align and awesome-align: `source ||| target` on each line."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..errors import InputError
from .files import loose_lines
from .plain import without_last_blanks
from .registry import PairFormat, register
from .text import TextPair, Texts

_BARS = "|||"
_BETWEEN = re.compile(r"(?<!\|)\|\|\|(?!\|)")


def _pairs(path: Path) -> Iterator[TextPair | InputError]:
    for line, text in without_last_blanks(loose_lines(path)):
        sides = _BETWEEN.split(text) if text else ["", ""]
        if len(sides) == 2:
            yield TextPair(sides[0].strip(" \t"), sides[1].strip(" \t"), line)
        else:
            cause = f"expected one {_BARS} between the source and the target"
            yield InputError(f"{cause}, found {len(sides) - 1}", path, line)


def _sign(start: str) -> bool:
    lines = start.split("\n")
    return not start.startswith("<?xml") and 2 * sum(_BARS in line for line in lines) >= len(lines)


register(
    PairFormat(
        name="bitext",
        title=f"source {_BARS} target",
        sign=_sign,
        texts=lambda path, languages: Texts(partial(_pairs, path), by_line=True),
    )
)
