"""What a run has done, and what a user should know about its input."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import InputError
from ..trees.alignment import DOUBTFUL, Alignment

_WINDOW, _MOST = 8, 5  # a long run has so many doubtful pairs among so many in a row


@dataclass
class Summary:
    """What a run, or a part of it, has done.

    Attributes:
        pairs: The number of pairs that were aligned.
        links: The number of links that were written.
        skipped: An error for each bad pair.
        doubtful: The numbers of the pairs that look like no translation.
        unpaired: How many source and target sentences found no partner.
    """

    pairs: int = 0
    links: int = 0
    skipped: list[InputError] = field(default_factory=list)
    doubtful: list[int] = field(default_factory=list)
    unpaired: tuple[int, int] = (0, 0)

    def note(
        self, alignments: Sequence[Alignment], numbers: Sequence[int], *, judged: bool
    ) -> None:
        """Count in some pairs, whose confidence is a probability if they were `judged`."""
        for own, number in zip(alignments, numbers):
            is_low = judged and own.confidence is not None and own.confidence < DOUBTFUL
            if is_low and own.pair.source.words and own.pair.target.words:
                self.doubtful.append(number)
            if own.pair.groups is not None:
                self.add(Summary(unpaired=own.pair.unpaired))

    def add(self, later: Summary) -> None:
        self.pairs += later.pairs
        self.links += later.links
        self.skipped += later.skipped
        self.doubtful += later.doubtful
        self.unpaired = self.unpaired[0] + later.unpaired[0], self.unpaired[1] + later.unpaired[1]

    @property
    def shift(self) -> int | None:
        """Where the first long run of doubtful pairs starts. That is how a missing line shows."""
        runs = zip(self.doubtful, self.doubtful[_MOST - 1 :])
        return next((first for first, last in runs if last - first < _WINDOW), None)
