"""What a model knows about the words of a language pair."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..arrays.pair_table import PairTable
from ..errors import InputError
from ..formats.files import AnyPath
from ..trees.pair import TreePair
from . import counts, moses, thot
from .counts import Counts
from .words import WordEvidence, blocks

SAMPLE = 20_000  # the most pairs that word statistics are learned from in one go


@dataclass(eq=False)
class Lexicon:
    """Counts from text and word links, and any Moses tables. None of it comes from gold links."""

    links: Counts = field(default_factory=Counts)
    cooccurrence: Counts = field(default_factory=Counts)
    moses: PairTable | None = None

    @classmethod
    def from_moses(cls, files: Sequence[AnyPath] | None, pairs: Sequence[TreePair]) -> Lexicon:
        """The tables of lex.e2f and lex.f2e, if they are given, checked against some text."""
        if not files:
            return cls()
        if len(set(map(str, files))) != 2:
            raise InputError("a Moses lexicon is two files: lex.e2f and lex.f2e")
        table = moses.read_lexicon(*files)
        moses.check_direction(table, pairs)
        return cls(moses=table)

    def learn(
        self,
        pairs: Sequence[TreePair],
        *,
        seed: int = 0,
        dice: bool = False,
    ) -> Lexicon:
        """This lexicon and the counts of more pairs: of their word links, or of learned ones."""
        sample = pairs[:: max(1, -(-len(pairs) // SAMPLE))]
        texts = {counts.fingerprint(text := counts.stems(pair)): (pair, text) for pair in sample}
        texts = {
            key: (pair, text)
            for key, (pair, text) in texts.items()
            if all(0 < len(side) <= thot.LONGEST for side in text)
        }
        new = [own for key, own in texts.items() if key not in self.links.seen]
        given = [(pair, text) for pair, text in new if pair.word_links]
        cells = map(counts.with_unlinked, self._links([pair for pair, _ in given]))
        known = self.links.plus(zip((text for _, text in given), cells))
        bare = [(pair, text) for pair, text in new if not pair.word_links]
        learned = thot.learn_links([text for _, text in bare], seed=seed)
        links = [forward & backward for forward, backward in learned]
        for last in (False, False, True):
            cells = map(counts.with_unlinked, links)
            lexicon = replace(self, links=known.plus(zip((text for _, text in bare), cells)))
            if not last:  # thot does not see spelling, which tells much in a small corpus
                links = lexicon._links([pair for pair, _ in bare])
        if dice:
            lexicon.cooccurrence = self.cooccurrence.plus(
                (text, counts.cooccurring(text)) for _, text in texts.values()
            )
        return lexicon

    def _links(self, pairs: Sequence[TreePair]) -> list[np.ndarray]:
        """Each pair's symmetrised word links, given or inferred, as a matrix of truth values."""
        found: dict[int, np.ndarray] = {}
        for block in blocks(pairs):
            words = WordEvidence([pairs[number] for number in block], self)
            found.update(zip(block, words.layout.split(words.symmetric >= 0.5)))
        return [found[number] for number in range(len(pairs))]

    def state(self) -> dict[str, Any]:
        return {name: None if part is None else part.state() for name, part in vars(self).items()}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Lexicon:
        return cls(
            Counts.from_state(state["links"]),
            Counts.from_state(state["cooccurrence"]),
            state["moses"] and PairTable.from_state(state["moses"]),
        )
