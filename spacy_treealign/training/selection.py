"""Which pairs of a file are gold."""

from collections.abc import Iterable

from ..errors import InputError
from ..trees.alignment import Alignment


def usable(gold: Iterable[Alignment]) -> list[Alignment]:
    """The pairs to learn from: those that are reviewed, and unmarked ones that people linked.

    In a file with no mark at all, every pair with links counts, whoever made them.
    """
    pairs = [own for own in gold if own.pair.source.words and own.pair.target.words]
    if any(own.reviewed is not None for own in pairs):
        pairs = [own for own in pairs if own.reviewed or _is_peoples(own)]
        if not pairs:
            raise InputError("no pair is marked as reviewed, so there is nothing to learn from")
    else:
        pairs = [own for own in pairs if len(own)]
    if not any(map(len, pairs)):
        raise InputError("there are no links to learn from")
    return pairs


def only_predicted(pairs: Iterable[Alignment]) -> bool:
    """Whether an aligner made all of these links, and no one has reviewed them."""
    return not any(own.reviewed or len(own.by_hand()) for own in pairs)


def _is_peoples(alignment: Alignment) -> bool:
    return alignment.reviewed is None and 0 < len(alignment) == len(alignment.by_hand())
