"""Hugging Face's token classification data: JSON Lines with `tokens` and `ner_tags`."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ....errors import InputError
from ....formats.json_lines import json_lines
from .base import OUTSIDE, Annotated, AnnotationFormat, Conventions

NAME_THEM = "Say which tag each number is, as in --labels O,B-PER,I-PER,B-ORG,I-ORG."
TAG_KEYS = ("ner_tags", "tags", "labels")


def read(path: Path, conventions: Conventions) -> Iterator[Annotated]:
    """Each line. Its tags are names or numbers."""
    for line, data in json_lines(path):
        words, tags = data.get("tokens"), next((data[key] for key in TAG_KEYS if key in data), None)
        try:
            if not _is_list(words, str):
                raise InputError('expected {"tokens": ["…"], "ner_tags": […]}')
            text = Annotated.of_words(data["tokens"])
            if tags is not None:
                text.set_tags(_names(tags, len(data["tokens"]), conventions))
        except InputError as error:
            raise InputError(error.cause, path, line) from error
        text.line, text.about = line, {key: data[key] for key in ("id",) if key in data}
        yield text


def _is_list(value: Any, kind: type) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)


def _names(tags: Any, count: int, conventions: Conventions) -> list[str]:
    if isinstance(tags, list) and all(re.fullmatch(r"\d+(\.0)?", str(tag)) for tag in tags):
        tags = [int(float(tag)) for tag in tags]  # as they come from a table
    if not (_is_list(tags, str) or _is_list(tags, int)) or len(tags) != count:
        raise InputError(f"expected a tag for each of the {count} tokens")
    if _is_list(tags, str):
        return tags
    conventions.numbered = True
    if names := conventions.tag_names:
        if strays := [tag for tag in tags if not 0 <= tag < len(names)]:
            raise InputError(
                f"there is a tag {strays[0]}, but --labels names 0 to {len(names) - 1}"
            )
        return [names[tag] for tag in tags]
    # Most sets count O, B-x, I-x, B-y, I-y. Then a label needs no name: it is its B's number.
    for before, tag in zip([0, *tags], tags):
        if tag < 0 or (tag and tag % 2 == 0 and before not in (tag - 1, tag)):
            raise InputError(f"the tags are not numbered in the usual way. {NAME_THEM}")
    return [f"B-{tag}" if tag % 2 else f"I-{tag - 1}" if tag else OUTSIDE for tag in tags]


def write(texts: Iterable[Annotated], conventions: Conventions) -> Iterator[bytes]:
    """With numbers for tags, if the input had them or their names were given."""
    for text in texts:
        tags: list[Any] = text.tags()
        if conventions.numbered or conventions.tag_names:
            tags = [_number(tag, conventions) for tag in tags]
        data = {key: text.about[key] for key in ("id",) if key in text.about}
        data |= {"tokens": text.words, "ner_tags": tags}
        yield f"{json.dumps(data, ensure_ascii=False)}\n".encode()


def _number(tag: str, conventions: Conventions) -> int:
    if not (names := conventions.tag_names):
        return 0 if tag == OUTSIDE else int(tag[2:]) + tag.startswith("I")
    for name in (tag, f"I{tag[1:]}", tag[2:]):
        if name in names:
            return names.index(name)
    raise InputError(f"--labels lacks the tag {tag}")


FORMAT = AnnotationFormat((".jsonl", ".json"), read, write)
