"""Prodigy's JSON Lines: a `text`, and `spans` that count its characters."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ....errors import InputError
from ....formats.json_lines import json_lines
from .base import Annotated, AnnotationFormat, Conventions, Extent, Mention

_KEPT = ("id", "meta", "answer")


def read(path: Path, conventions: Conventions) -> Iterator[Annotated]:
    """Each line, with its own tokens if it has any."""
    for line, data in json_lines(path):
        try:
            text = _annotated(data)
        except InputError as error:
            raise InputError(error.cause, path, line) from error
        text.line = line
        yield text


def _annotated(data: dict[str, Any]) -> Annotated:
    text, spans, tokens = data.get("text"), data.get("spans") or [], data.get("tokens") or []
    if not (isinstance(text, str) and isinstance(spans, list) and isinstance(tokens, list)):
        raise InputError('expected {"text": "…", "spans": […]}')
    mentions = []
    for span in spans:
        start, end = _extent(span, text)
        if not isinstance(label := span.get("label"), str):
            raise InputError(f"the span {text[start:end]!r:.40} has no label")
        mentions.append(Mention(start, end, label, str(span.get("kb_id") or "")))
    extents = sorted(_extent(token, text) for token in tokens) or None
    return Annotated(text, extents, mentions, about={k: data[k] for k in _KEPT if k in data})


def _extent(item: Any, text: str) -> Extent:
    start, end = (item.get(key) if isinstance(item, dict) else None for key in ("start", "end"))
    if not (isinstance(start, int) and isinstance(end, int) and 0 <= start < end <= len(text)):
        raise InputError(
            f"{json.dumps(item, ensure_ascii=False):.80} needs a start and an end within the "
            f"text's {len(text)} characters"
        )
    if str(item.get("text", text[start:end])).strip() != text[start:end].strip():
        raise InputError(
            f"the text has {text[start:end]!r:.40} where {item['text']!r:.40} should be"
        )
    return start, end


def write(texts: Iterable[Annotated], conventions: Conventions) -> Iterator[bytes]:
    """With tokens, so that Prodigy can show the spans for correction."""
    for text in texts:
        tokens = [
            {"text": word, "start": start, "end": end, "id": number}
            | {"ws": text.text[end : end + 1].isspace()}
            for number, (word, (start, end)) in enumerate(zip(text.words, text.tokens or ()))
        ]
        data = {"text": text.text, "spans": [_span(text, own) for own in text.mentions]}
        about = {key: text.about[key] for key in _KEPT if key in text.about}
        yield f"{json.dumps(data | {'tokens': tokens} | about, ensure_ascii=False)}\n".encode()


def _span(text: Annotated, mention: Mention) -> dict[str, Any]:
    places = text.places(mention)
    span = {name: value for name, value in mention._asdict().items() if value not in ("", None)}
    return span | {"token_start": places[0], "token_end": places[-1]}


FORMAT = AnnotationFormat((".jsonl", ".json"), read, write, holds_overlaps=True)
