"""Opening a corpus, whichever way its sentences are paired."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..formats.files import AnyPath
from ..formats.pairing import OrderedPairs, Pairing, SideFile, SideFiles
from ..formats.registry import PairFormat, TreeFormat, detect, formats_of, titles
from ..formats.treebank import Treebank
from .base import Corpus


def read_corpus(
    path: AnyPath | None = None,
    *,
    source: SideFile = None,
    target: SideFile = None,
    word_links: AnyPath | Iterable[AnyPath] = (),
    word_link_ids: AnyPath | None = None,
    first: int = 1,
    last: int | None = None,
) -> Corpus:
    """Open a file of pairs, or two treebanks that are paired by order.

    Args:
        path: A file of pairs in any format, which is told from its content.
        source: The source side's treebank. With `path`, it replaces the one named there.
        target: The target side's treebank.
        word_links: One or more Pharaoh or GIZA++ A3 files, with a record for each pair.
        word_link_ids: A Moses id file that says which pair each of those records belongs to.
        first: The first pair to read, from 1.
        last: The last pair to read.

    Returns:
        A corpus. Iterating over it reads an `Alignment` for each pair, with any links it has.
    """
    files = [word_links] if isinstance(word_links, str | os.PathLike) else word_links
    sides, ids = (source, target), Path(word_link_ids) if word_link_ids else None
    pairing = OrderedPairs(None, sides) if path is None else _open(Path(path), sides)
    return Corpus(pairing, tuple(map(Path, files)), ids, first, last)


def _open(path: Path, sides: SideFiles) -> Pairing:
    format = detect(path)
    if isinstance(format, PairFormat) and format.open:
        return format.open(path, sides)
    expected = titles([known for known in formats_of(PairFormat) if known.open])
    found = f"{format.name} trees of one side" if format else "none of these"
    raise InputError(f"expected pairs ({expected}), but found {found}", path, 1)


def read_any(path: Path | None, **options: Any) -> Corpus | Treebank:
    """A treebank if `path` has the trees of one side, or else what `read_corpus` gives."""
    if path is None or not isinstance(detect(path), TreeFormat):
        return read_corpus(path, **options)
    if any(options.get(name) for name in ("source", "target", "word_links", "word_link_ids")):
        cause = "these are the trees of one side. Give two treebanks as --source and --target."
        raise InputError(cause, path)
    return Treebank.open(path)
