"""What is built once from an encoder's files, and kept in the user's cache."""

import hashlib
import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ...arrays.caching import cache_folder

_CHECKSUM_BYTES = 4


def prepared(name: str, sources: Sequence[Path], build: Callable[[], bytes]) -> bytes:
    """The result of `build`, which runs only if the cache has no sound copy of it.

    Args:
        name: Says what is built, with its settings and the version of its format.
        sources: The files that it is built from. A change in one makes a new copy.
        build: Makes the bytes. Processes that start together may each call it.
    """
    folder = cache_folder("encoders")
    if folder is None:
        return build()
    stamps = [(str(s.resolve()), s.stat().st_size, s.stat().st_mtime_ns) for s in sources]
    path = folder / f"{name}-{hashlib.sha256(ascii(stamps).encode()).hexdigest()[:16]}"
    with suppress(OSError), path.open("rb", buffering=0) as file:
        checksum, content = file.read(_CHECKSUM_BYTES), file.read()
        if content and checksum == _checksum(content):
            return content
    content = build()
    # A full disk costs only the time to build again. The file appears whole, or not at all.
    with suppress(OSError), TemporaryDirectory(dir=folder) as private:
        draft = Path(private, name)
        draft.write_bytes(_checksum(content) + content)
        os.replace(draft, path)
    return content


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES, "little")
