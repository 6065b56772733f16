"""Other programs' JSON Lines: an object a line."""

import json
from collections.abc import Iterator
from typing import Any

from ..errors import InputError
from .files import AnyPath, lines


def json_lines(path: AnyPath) -> Iterator[tuple[int, dict[str, Any]]]:
    """The number and the object of each line that is not blank."""
    for line, text in lines(path):
        if not text:
            continue
        try:
            data = json.loads(text)
            if "\\ud" in text.lower():  # half of a surrogate pair cannot be written again
                json.dumps(data, ensure_ascii=False).encode()
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"expected a JSON object on each line ({error})", path, line
            ) from error
        if not isinstance(data, dict):
            raise InputError("expected a JSON object on each line", path, line)
        yield line, data
