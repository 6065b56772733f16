"""The one error that bad input raises."""

from collections.abc import Iterable
from difflib import get_close_matches
from os import PathLike


class InputError(ValueError):
    """A file, Doc, model or setting that cannot be used, with its place and the cause.

    Args:
        cause: What is wrong, and if possible the remedy.
        path: The file, if the input is one.
        line: The line of that file, from 1.
        pair: The number of the sentence pair, from 1.
    """

    def __init__(
        self,
        cause: str,
        path: str | PathLike[str] | None = None,
        line: int | None = None,
        pair: int | None = None,
    ) -> None:
        super().__init__(cause, path, line, pair)
        self.cause, self.path, self.line, self.pair = cause, path, line, pair

    @property
    def fault(self) -> tuple[str, int, str]:
        """What tells it from other errors, whichever pair it was met in."""
        return str(self.path), self.line or 0, self.cause

    @property
    def description(self) -> str:
        """The cause, and the pair if that is known."""
        return self.cause if self.pair is None else f"{self.cause} (pair {self.pair})"

    def __str__(self) -> str:
        if self.path is None:
            return self.description
        return f"{self.path}{f', line {self.line}' if self.line else ''}: {self.description}"


def unknown(what: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a misspelt name, which suggests the nearest known one."""
    names = sorted(known)
    nearest = get_close_matches(name, names, n=1, cutoff=0.5)
    hint = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(names)}."
    return InputError(f"unknown {what} {name!r}. {hint}")
