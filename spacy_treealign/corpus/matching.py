"""Two sides whose sentences are not parallel, and are paired by what they say."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import batched
from typing import TYPE_CHECKING

from ..errors import InputError
from ..formats.analysis import Passage, analyse, sentences_of
from ..formats.pairing import PARSED_TOGETHER, PairEntry, Pairing, Sides, entry_of, ready
from ..progress import track
from ..trees.pair import Groups
from ..trees.tree import Tree

if TYPE_CHECKING:
    from ..sentences.pairing import Pairer

Pending = tuple[str, Callable[[], Tree]]  # a sentence's id, and what gives its tree


class MatchedPairs(Pairing):
    """The groups that `match` finds. Text is parsed first, to find its sentences, and kept."""

    def __init__(self, sides: Sides, match: Pairer) -> None:
        super().__init__(None, sides)
        self._match = match

    @cached_property
    def _lines(self) -> list[list[Pending]]:
        """Each side's trees or, where it is text, its lines."""
        return [
            [(own.id, side.pending(own)) for own in side.records() if own.text or not own.raw]
            for side in self.treebanks
        ]

    @property
    def passages(self) -> list[Passage]:
        """The text of both sides. What nobody else has parsed is parsed when it is needed."""
        return [own for side in self._lines for _, own in side if isinstance(own, Passage)]

    @cached_property
    def _sentences(self) -> list[list[Pending]]:
        unparsed = [passage for passage in self.passages if passage.result is None]
        for batch in batched(
            track(unparsed, "Parsing", "lines") if unparsed else (), PARSED_TOGETHER
        ):
            analyse(batch)
        return [list(self._split(side)) for side in self._lines]

    def _split(self, lines: list[Pending]) -> Iterator[Pending]:
        for id, load in lines:
            if not isinstance(load, Passage):
                yield id, load
            elif (tree := self._tree(load)) is not None:
                yield from ((own.id, partial(ready, own)) for own in sentences_of(tree))

    def _tree(self, load: Callable[[], Tree]) -> Tree | None:
        """A bad sentence is one of the `problems`, and the others are paired without it."""
        try:
            return load()
        except InputError as error:
            self.problems.append(error)
            return None

    @cached_property
    def groups(self) -> Groups:
        """The positions of each pair's sentences."""
        trees = ((self._tree(load) for _, load in side) for side in self._sentences)
        return self._match(*([tree.spoken if tree else [] for tree in side] for side in trees))

    @property
    def unpaired(self) -> tuple[int, int]:
        sources, targets = (
            len(own) - sum(len(group[side]) for group in self.groups)
            for side, own in enumerate(self._sentences)
        )
        return sources, targets

    @property
    def hidden_tokens(self) -> list[bool]:
        return [True, True]  # nothing else tells which sentences a line of links is for

    def entries(self) -> Iterator[PairEntry]:
        languages = self.languages
        for group in self.groups:
            sides = [[own[n] for n in places] for own, places in zip(self._sentences, group)]
            ids, loads = ([[one[field] for one in side] for side in sides] for field in (0, 1))
            yield entry_of(*loads, tuple(ids), languages)  # type: ignore[arg-type, call-arg]

    def count(self) -> int:
        return len(self.groups)
