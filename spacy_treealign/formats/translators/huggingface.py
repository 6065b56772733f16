"""Hugging Face's translation data: a line is `{"translation": {"en": …, "de": …}}`."""

import re
from collections.abc import Iterator
from pathlib import Path

from ...errors import InputError
from ..files import beginning, suffix
from ..json_lines import json_lines
from .segments import Segment, register_segments

_SIGN = r'\{[^\n]*?(?<!\\)"translation"\s*:\s*\{'


def segments(path: Path) -> Iterator[Segment]:
    """Each line, named by its `id` or else by its place."""
    for number, (line, data) in enumerate(json_lines(path), 1):
        texts = data.get("translation")
        if not isinstance(texts, dict) or not all(
            isinstance(text, str | None) for text in texts.values()
        ):
            raise InputError('expected {"translation": {"en": "…", "de": "…"}}', path, line)
        # The order of JSON's keys means nothing, so English is the source unless another is named.
        order = sorted(texts, key=lambda code: (code[:2].lower() != "en", code))
        own = {code: texts[code] or "" for code in order}
        yield Segment(str(data.get("id", number)), own, line)


def _claims(path: Path) -> bool:
    return suffix(path) == ".jsonl" and bool(re.match(_SIGN, beginning(path)))


register_segments(
    segments,
    name="huggingface",
    title="Hugging Face translation lines",
    claims=_claims,
    sign=_SIGN,
    looseness=-1,  # before our own JSON Lines
)
