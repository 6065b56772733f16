"""Opening, cutting up and safely replacing files."""

from __future__ import annotations

import gzip
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from ..errors import InputError

AnyPath = str | os.PathLike[str]

_GZIP_ERRORS = (EOFError, zlib.error, gzip.BadGzipFile)


class Record(NamedTuple):
    """One sentence's stretch of a file. Cutting is cheap, so workers can do the parsing."""

    text: str
    path: str
    line: int
    id: str = ""  # the sentence's id

    def error(self, cause: str, offset: int = 0) -> InputError:
        """An error `offset` lines into the record."""
        return InputError(cause, self.path, self.line + offset)


def suffix(path: AnyPath) -> str:
    """The file's extension, looking past `.gz`."""
    return Path(Path(path).name.lower().removesuffix(".gz")).suffix


def is_gzip(path: AnyPath) -> bool:
    return os.fspath(path).lower().endswith(".gz")


@contextmanager
def reading(
    path: AnyPath, encoding: str | None = "utf-8-sig", errors: str | None = None
) -> Iterator[IO[Any]]:
    """Open a plain or gzipped file, as bytes if `encoding` is None, and explain any failure."""
    opener: Any = gzip.open if is_gzip(path) else open
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            raise InputError("expected a file, not a folder or a pipe", path)
        with opener(path, "rt" if encoding else "rb", encoding=encoding, errors=errors) as file:
            yield file
    except UnicodeError as error:
        line = None
        with (
            suppress(UnicodeError, *_GZIP_ERRORS),
            opener(path, "rt", encoding=encoding, errors="replace") as file,
        ):
            line = next((n for n, text in enumerate(file, 1) if "\ufffd" in text), None)
        name = str(encoding).removesuffix("-sig").upper()
        raise InputError(f"not {name} text. Save the file as UTF-8.", path, line) from error
    except _GZIP_ERRORS as error:
        raise InputError(f"the gzip file is cut off or damaged ({error})", path) from error
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror or error}", path) from error


def lines(path: AnyPath) -> Iterator[tuple[int, str]]:
    """The file's numbered lines, without trailing white space."""
    with reading(path) as file:
        yield from enumerate(map(str.rstrip, file), 1)


def blocks(path: AnyPath) -> Iterator[Record]:
    """The runs of lines between blank lines."""
    block: list[str] = []
    number = start = 0
    for line, text in lines(path):
        if text:
            start = start if block else line
            block.append(text)
        elif block:
            number += 1
            yield Record("\n".join(block), str(path), start, f"s{number}")
            block = []
    if block:
        yield Record("\n".join(block), str(path), start, f"s{number + 1}")


def beginning(path: AnyPath) -> str:
    """The first stretch of a file, decoded loosely: enough to tell its format."""
    with reading(path, None) as file:
        start = file.read(16384).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")  # any BOM
    text = start.decode("ascii", "replace").lstrip()
    if not text:
        raise InputError("the file is empty", path)
    return text


@contextmanager
def replacing(path: AnyPath) -> Iterator[IO[bytes]]:
    """Write a file that takes the place of `path` only if all goes well."""
    final = Path(os.path.realpath(path))
    if final.is_dir():
        raise InputError("cannot be written: it is a folder", path)
    if final.exists() and not final.is_file():
        raise InputError("cannot be written: it is not a regular file", path)
    partial = final.with_name(f".{final.name}.{os.getpid()}.partial")
    try:
        final.parent.mkdir(parents=True, exist_ok=True)
        raw = partial.open("wb")
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from error
    try:
        with raw:
            if final.exists():
                partial.chmod(final.stat().st_mode)
            if is_gzip(path):
                with gzip.GzipFile("", "wb", compresslevel=4, fileobj=raw, mtime=0) as packed:
                    yield packed  # type: ignore[misc]
            else:
                yield raw
        partial.replace(final)
    finally:
        partial.unlink(missing_ok=True)


def refuse_overwrite(output: AnyPath, inputs: Iterable[AnyPath]) -> None:
    """Keep a run from replacing a file that it reads."""
    if os.path.exists(output) and any(
        os.path.exists(path) and os.path.samefile(output, path) for path in inputs
    ):
        raise InputError("this file is also an input. Choose another output file.", output)
