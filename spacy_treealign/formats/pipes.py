"""Pipes, standard input and standard output in the place of files."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import InputError

AnyPath = str | os.PathLike[str]

STANDARD = "-"  # the name of standard input, and of standard output
_OUTPUT_DEVICES = ("/dev/stdout", "/dev/fd/1", "/dev/null")

_COPIES: ContextVar[tuple[ExitStack, dict[str, Path]] | None] = ContextVar("copies", default=None)


@contextmanager
def copying_pipes() -> Iterator[None]:
    """Within the block, a pipe can be read again and again, from a temporary copy."""
    with ExitStack() as stack:
        stack.callback(_COPIES.reset, _COPIES.set((stack, {})))
        yield


def is_pipe(path: AnyPath) -> bool:
    """Whether an input is gone after the run, so that no output may point to it."""
    name = os.fspath(path)
    return name == STANDARD or name.startswith(("/dev/fd/", "/dev/stdin")) or Path(name).is_fifo()


def is_stream(path: AnyPath) -> bool:
    """Whether an output is written as it comes, and has no folder for other files."""
    return is_pipe(path) or os.fspath(path) in _OUTPUT_DEVICES


def is_standard_output(path: AnyPath) -> bool:
    return os.fspath(path) in (STANDARD, *_OUTPUT_DEVICES[:2])


def on_disk(path: AnyPath) -> AnyPath:
    """The file itself, or the copy of a pipe."""
    if not is_pipe(path) or (state := _COPIES.get()) is None:
        return path
    stack, copies = state
    if (name := os.fspath(path)) not in copies:
        copy = Path(stack.enter_context(TemporaryDirectory(prefix="treealign-")), "pipe")
        with ExitStack() as files:
            pipe = sys.stdin.buffer if name == STANDARD else files.enter_context(open(name, "rb"))
            if pipe.isatty():
                raise InputError("standard input is the terminal. Pipe the text into it.", path)
            shutil.copyfileobj(pipe, files.enter_context(copy.open("wb")))
        copies[name] = copy
    return copies[name]
