"""Leaving out what is bad, for `--skip-bad`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ..errors import InputError
from ..formats.files import AnyPath
from ..formats.pairing import PairEntry, analysed
from ..trees.alignment import Alignment
from ..trees.pair import TreePair
from ..trees.tree import Tree


def attempt[T](
    read: Callable[[], T], skipped: list[InputError] | None, file: AnyPath, pair: int | None = None
) -> T | None:
    """What `read` gives. Its error is noted in `skipped`, or raised if that is None."""
    try:
        return read()
    except InputError as error:
        if skipped is None:
            raise InputError(error.cause, error.path or file, error.line) from error
        skipped.append(InputError(error.cause, error.path or file, error.line, pair))
        return None


def alignable(entry: PairEntry) -> Alignment:
    """An entry's pair, which must be within the size limit."""
    alignment = entry.read()
    check_size(alignment.pair, entry)
    return alignment


def check_size(pair: TreePair, entry: PairEntry) -> None:
    """Refuse a pair past the size limit. For text, the error has the longest line's place."""
    try:
        pair.check_size()
    except InputError as error:
        if not entry.passages:
            raise
        longest = max(entry.passages, key=lambda passage: len(passage().words))
        raise longest.record.error(error.cause) from error


def sound_pairs(
    entries: Iterable[PairEntry],
    skipped: list[InputError] | None,
    file: AnyPath,
    *,
    read: Callable[[PairEntry], Alignment] = alignable,
    keep_places: bool = False,
) -> Iterator[tuple[int, Alignment]]:
    """The readable pairs, with their numbers. `keep_places` gives empty ones for the rest."""
    for entry in analysed(entries):
        alignment = attempt(partial(read, entry), skipped, file, entry.number)
        if alignment is not None:
            yield entry.number, alignment
        elif keep_places:
            yield entry.number, Alignment(TreePair(Tree.empty(), Tree.empty()))


def add_unreported(problems: Iterable[InputError], skipped: list[InputError]) -> None:
    """Note a file's faults that spoiled no pair, or one that was bad already."""
    told = {error.fault for error in skipped}
    skipped.extend({e.fault: e for e in problems if e.fault not in told}.values())
