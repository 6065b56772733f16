"""Files within zip archives, named like `corpus.zip/en/a.xml`, which are read in place."""

import os
import zipfile
from functools import lru_cache
from pathlib import Path
from typing import IO

from ..errors import InputError
from .pipes import AnyPath


def container(path: AnyPath) -> Path:
    """The archive that a path leads into, or else the path itself."""
    if ".zip" in os.fspath(path).lower() and not os.path.exists(path):
        return next(filter(is_archive, Path(path).parents), Path(path))
    return Path(path)


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


@lru_cache(maxsize=4)  # the list of an archive's files can take seconds to read
def _opened(path: Path, state: tuple[int, int, int]) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(path)
    except zipfile.BadZipFile as error:
        raise InputError("the zip archive is cut off or damaged", path) from error


def _archive(path: Path) -> zipfile.ZipFile:
    status = path.stat()
    return _opened(path.resolve(), (status.st_mtime_ns, status.st_size, os.getpid()))


def members(archive: Path) -> list[str]:
    """The names of an archive's files."""
    return _archive(archive).namelist()


def is_file(path: Path) -> bool:
    """Whether there is such a file, on the disk or in an archive."""
    if (archive := container(path)) == path:
        return os.path.isfile(path)
    try:
        return not _archive(archive).getinfo(path.relative_to(archive).as_posix()).is_dir()
    except KeyError:
        return False


def open_bytes(path: AnyPath) -> IO[bytes]:
    """Open a file, on the disk or in an archive."""
    if (archive := container(path)) == Path(path):
        return open(path, "rb")
    if not is_file(Path(path)):
        raise InputError("cannot be read: the archive has no such file", path)
    try:
        return _archive(archive).open(Path(path).relative_to(archive).as_posix())
    except (RuntimeError, NotImplementedError) as error:  # encrypted, or packed in a rare way
        raise InputError(f"cannot be read: {error}", path) from error
