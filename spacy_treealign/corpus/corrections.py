"""What people have done to a file's links, which is never dropped unless they say so."""

import re
from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError
from ..formats.files import reading
from ..formats.registry import PairFormat, detect
from ..trees.alignment import Alignment, rejects
from ..trees.counterparts import wording
from .reading import read_corpus

_BLOCK = 1 << 20  # bytes


def _rejected(alignment: Alignment) -> list[tuple[int, int]]:
    return [note[:2] for note in alignment.notes if rejects(note.attributes)]


def is_corrected(alignment: Alignment) -> bool:
    """Whether someone has reviewed the pair, rejected a link, or added one to predicted links."""
    if alignment.reviewed or _rejected(alignment):
        return True
    return len(alignment) > 0 and 0 < len(alignment.by_hand()) < len(alignment)


def _work(pairs: Iterable[Alignment], *, gold: bool) -> set[tuple[object, ...]]:
    """Each review mark, rejection and link of a person, by its words."""
    work: set[tuple[object, ...]] = set()
    for own in (own for own in pairs if gold or is_corrected(own)):
        source, target = own.pair.source, own.pair.target
        pair, links = (wording(source), wording(target)), own if own.reviewed else own.by_hand()
        work |= {pair} if own.reviewed else set()
        for ends, kind in [
            *zip(links.nodes.tolist(), links.kinds),
            *((e, "") for e in _rejected(own)),
        ]:
            work.add((*pair, *source.leaves[ends[0]], kind, *target.leaves[ends[1]]))
    return work


def _may_hold_work(path: Path) -> bool:
    """Told without parsing, since most outputs that are replaced have only predicted links."""
    format = detect(path) if path.is_file() and path.stat().st_size else None
    if not isinstance(format, PairFormat) or not format.by_hand:
        return False
    patterns = [re.compile(own.encode()) for own in format.by_hand]
    with reading(path, None) as file:
        while block := file.read(_BLOCK) + file.readline(_BLOCK):
            if any(pattern.search(block) for pattern in patterns):
                return True
    return False


def refuse_loss(output: Path, kept: Iterable[Alignment] = (), *, gold: bool = True) -> None:
    """Keep a run from replacing a file that has people's work.

    Args:
        output: The file that would be replaced.
        kept: Pairs whose corrections the new file will have, so that those are not lost.
        gold: Whether links that people made count also in a pair that nobody has corrected.
    """
    try:
        if not _may_hold_work(output):
            return
    except InputError:  # damaged, so there is nothing to keep
        return
    try:
        work = _work(read_corpus(output), gold=gold)
    except InputError:
        work = {()}
    if work and work - _work(kept, gold=gold):
        raise InputError(
            "this file has links or review marks that people made, and they would be lost. "
            "Choose another output file, or say --force.",
            output,
        )
