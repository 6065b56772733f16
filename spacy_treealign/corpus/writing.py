"""Writing aligned pairs in the format that a file's name asks for."""

from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError, unknown
from ..formats import pharaoh
from ..formats.files import AnyPath, refuse_overwrite
from ..formats.pipes import is_stream
from ..formats.registry import PairFormat, endings, formats_of, named_by
from ..formats.writers import Destination, Writer
from ..trees.alignment import Alignment
from .base import Corpus


def output_formats() -> list[PairFormat]:
    """The formats that pairs can be written in."""
    return [format for format in formats_of(PairFormat) if format.writer]


def writer_for(
    path: Path, origin: Corpus | None = None, format: str | None = None, *, same_links: bool = False
) -> Writer:
    """The writer of an output file, which may not replace a file of its `origin`.

    `same_links` says that the links are still those of the origin's own authors.
    """
    known = output_formats()
    if not format and is_stream(path) and not named_by(path, known):
        format = pharaoh.FORMAT.name  # as a word aligner prints
    chosen = {f.name: f for f in known}.get(format) if format else named_by(path, known)
    if chosen is None or chosen.writer is None:
        if format:
            raise unknown("output format", format, (f.name for f in known))
        names = ", ".join(endings(known))
        raise InputError(f"cannot tell the format from the name. End it in one of {names}.", path)
    writer = chosen.writer(Destination(path, origin.pairing if origin else None, same_links))
    for file in (path, *writer.companions):
        refuse_overwrite(file, origin.files if origin else ())
    return writer


def write_corpus(
    path: AnyPath,
    alignments: Iterable[Alignment],
    *,
    format: str | None = None,
    origin: Corpus | None = None,
) -> None:
    """Write aligned pairs. The file is replaced only if all goes well.

    Args:
        path: The file, whose ending chooses the format.
        alignments: The pairs with their links, or a whole corpus.
        format: A format's name, whatever the file's ending.
        origin: The corpus that the trees came from, so that a TreeAligner file can point to its
            treebanks. Without it they are written beside the file.
    """
    whole = alignments if isinstance(alignments, Corpus) else None
    writer_for(Path(path), origin or whole, format, same_links=whole is not None).write(alignments)
