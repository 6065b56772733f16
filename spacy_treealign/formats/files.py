"""Opening, cutting up and safely replacing files."""

import errno
import gzip
import io
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from ..errors import InputError
from .archives import open_bytes
from .pipes import AnyPath, is_standard_output, is_stream, on_disk

LONGEST_LINE = 1 << 24  # characters
NOT_UTF_8 = "not UTF-8 text. Save the file as UTF-8."
UNDECODED = re.compile("[\ud800-\udfff]")  # what stands for a byte that is no text

_WRITE_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EIO)
_TEXT = "utf-8-sig"  # unless a byte-order mark says UTF-16, as that of Excel's "Unicode text" does
_UTF_16_MARK = re.compile(b"\xff\xfe(?!\0\0)|\xfe\xff")
_START = 1 << 16  # the bytes that tell a file's format and its line ends
_GZIP_ERRORS = (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile)


class Record(NamedTuple):
    """One sentence's stretch of a file. Cutting is cheap, so workers can do the parsing."""

    text: str
    path: str
    line: int
    id: str = ""  # the sentence's id
    raw: bool = False  # whether it is running text, which is yet to be tokenised

    def error(self, cause: str, offset: int = 0) -> InputError:
        """An error `offset` lines into the record."""
        return InputError(cause, self.path, self.line + offset)

    def check_text(self) -> None:
        """Refuse bytes that were not UTF-8. Left until now, they spoil only this record."""
        if not self.text.isascii() and (bad := UNDECODED.search(self.text)):
            raise self.error(NOT_UTF_8, self.text.count("\n", 0, bad.start()))


def suffix(path: AnyPath) -> str:
    """The file's extension, looking past `.gz`."""
    return Path(Path(path).name.lower().removesuffix(".gz")).suffix


def is_gzip(path: AnyPath) -> bool:
    return os.fspath(path).lower().endswith(".gz")


@contextmanager
def _opened(
    path: AnyPath, encoding: str | None, errors: str | None, newline: str | None
) -> Iterator[IO[Any]]:
    with open_bytes(on_disk(path)) as raw:
        file: Any = gzip.GzipFile(fileobj=raw) if is_gzip(path) else raw
        if encoding == _TEXT and _UTF_16_MARK.match(file.peek(4)):
            encoding = "utf-16"
        with io.TextIOWrapper(file, encoding, errors, newline) if encoding else file as opened:
            yield opened


@contextmanager
def reading(
    path: AnyPath,
    encoding: str | None = _TEXT,
    errors: str | None = None,
    newline: str | None = None,
) -> Iterator[IO[Any]]:
    """Open a plain or gzipped file, as bytes if `encoding` is None, and explain any failure."""
    try:
        if os.path.exists(real := on_disk(path)) and not os.path.isfile(real):
            raise InputError("expected a file, not a folder or a pipe", path)
        with _opened(path, encoding, errors, newline) as file:
            yield file
    except UnicodeError as error:
        line = None
        with (
            suppress(UnicodeError, *_GZIP_ERRORS),
            _opened(path, encoding, "replace", newline) as file,
        ):
            line = next((n for n, text in enumerate(file, 1) if "\ufffd" in text), None)
        name = str(encoding).removesuffix("-sig").upper()
        raise InputError(f"not {name} text. Save the file as UTF-8.", path, line) from error
    except _GZIP_ERRORS as error:
        packing = "gzip" if is_gzip(path) else "zip"
        raise InputError(f"the {packing} file is cut off or damaged ({error})", path) from error
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror or error}", path) from error


def loose_lines(path: AnyPath, strip: str | None = None) -> Iterator[tuple[int, str]]:
    """The file's numbered lines as `wc -l` counts them, without trailing white space or `strip`.

    No line ends the reading: one past `LONGEST_LINE` is cut after that, and bytes that are not
    UTF-8 become `UNDECODED`. A carriage return ends lines only in a file that has no other ends.
    """
    start = _start(path, _START)
    _refuse_wide(start, path)
    end = "\r" if b"\r" in start and b"\n" not in start else "\n"
    with reading(path, errors="surrogateescape", newline=end) as file:
        read = partial(file.readline, LONGEST_LINE + 1)
        for number, text in enumerate(iter(read, ""), 1):
            yield number, text.rstrip(strip) if len(text) <= LONGEST_LINE else text
            while len(text) > LONGEST_LINE and text[-1] != end:
                text = read()


def _start(path: AnyPath, size: int) -> bytes:
    """A file's first bytes, as UTF-8 if they are marked as UTF-16."""
    with reading(path, None) as file:
        start: bytes = file.read(size)
    return start.decode("utf-16", "replace").encode() if _UTF_16_MARK.match(start) else start


def _refuse_wide(start: bytes, path: AnyPath) -> None:
    """UTF-16 without its mark has a zero byte at each line end, and is often valid as UTF-8."""
    if start.count(0) >= max(start.count(b"\n"), 1):
        raise InputError("this is UTF-16, or no text at all. Save the file as UTF-8.", path)


def lines(path: AnyPath, *, undecoded: bool = False) -> Iterator[tuple[int, str]]:
    """As `loose_lines`, but a line that is too long is an error, and so is one that is not UTF-8.

    With `undecoded`, the latter is left to `Record.check_text`.
    """
    for number, text in loose_lines(path):
        if len(text) > LONGEST_LINE:
            raise InputError(f"a line's limit is {LONGEST_LINE:,} characters", path, number)
        if not (undecoded or text.isascii()) and UNDECODED.search(text):
            raise InputError(NOT_UTF_8, path, number)
        yield number, text


def blocks(path: AnyPath) -> Iterator[Record]:
    """The runs of lines between blank lines, which are yet to be checked for UTF-8."""
    block: list[str] = []
    number = start = 0
    for line, text in lines(path, undecoded=True):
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
    start = _start(path, 16384).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")  # any BOM
    text = start.decode("ascii", "replace").lstrip()
    if not text:
        raise InputError("the file is empty", path)
    return text


@contextmanager
def replacing(path: AnyPath) -> Iterator[IO[bytes]]:
    """Write a file that takes the place of `path` only if all goes well."""
    try:
        with _streaming(path) if is_stream(path) else _drafting(path) as file:
            yield file
    except OSError as error:
        if error.errno not in _WRITE_ERRORS:
            raise
        raise InputError(f"cannot be written: {error.strerror}", path) from error


@contextmanager
def _streaming(path: AnyPath) -> Iterator[IO[bytes]]:
    with nullcontext(sys.stdout.buffer) if is_standard_output(path) else open(path, "wb") as file:
        yield file
        file.flush()


@contextmanager
def _drafting(path: AnyPath) -> Iterator[IO[bytes]]:
    final = Path(os.path.realpath(path))
    if final.is_dir():
        raise InputError("cannot be written: it is a folder", path)
    if final.exists() and not final.is_file():
        raise InputError("cannot be written: it is not a regular file", path)
    draft = final.with_name(f".{final.name}.{os.getpid()}.partial")
    try:
        final.parent.mkdir(parents=True, exist_ok=True)
        raw = draft.open("wb")
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from error
    try:
        with raw:
            if final.exists():
                draft.chmod(final.stat().st_mode)
            if is_gzip(path):
                with gzip.GzipFile("", "wb", compresslevel=4, fileobj=raw, mtime=0) as packed:
                    yield packed  # type: ignore[misc]
            else:
                yield raw
        draft.replace(final)
    finally:
        draft.unlink(missing_ok=True)


def refuse_overwrite(output: AnyPath, inputs: Iterable[AnyPath]) -> None:
    """Keep a run from replacing a file that it reads."""
    if os.path.isfile(output) and any(
        os.path.exists(path) and os.path.samefile(output, path) for path in inputs
    ):
        raise InputError("this file is also an input. Choose another output file.", output)


def named_file(path: AnyPath, name: str, other: str = "") -> Path:
    """The file that the one at `path` names. Its author's folders may be gone, so those are cut.

    No more is cut than leaves the name different from `other`, that of the opposite side.
    """
    one, two = (own.replace("\\", "/").removesuffix(".gz").split("/") for own in (name, other))
    for cut in range(len(one)):
        if cut and one != two and one[cut:] == two[cut - len(one) :]:
            break
        plain = Path(path).parent / "/".join(one[cut:])
        tries = [plain, Path(f"{plain}.gz")][:: -1 if is_gzip(name) else 1]
        if found := next(filter(os.path.exists, tries), None) if one[-1] else None:
            return found
    raise InputError(f"it names the file {name!r}, which is neither there nor beside it", path)
