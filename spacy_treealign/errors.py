"""The one error that bad input raises."""

from collections.abc import Iterable
from difflib import get_close_matches
from os import PathLike


class InputError(ValueError):
    """A file, Doc, model or setting that cannot be used, with its place and the cause."""

    def __init__(
        self, cause: str, path: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause, path, line)
        self.cause, self.path, self.line = cause, path, line

    def __str__(self) -> str:
        if self.path is None:
            return self.cause
        return f"{self.path}{f', line {self.line}' if self.line else ''}: {self.cause}"


def unknown(what: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a misspelt name, which suggests the nearest known one."""
    names = sorted(known)
    nearest = get_close_matches(name, names, n=1, cutoff=0.5)
    hint = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(names)}."
    return InputError(f"unknown {what} {name!r}. {hint}")
