"""All that is known about the words of one pair, computed when it is first asked for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..alignment import TreePair
from ..errors import InputError
from ..formats.files import AnyPath
from ..table import PairTable
from . import counts, hmm, moses, spelling, thot
from .counts import NULL, Counts, PairCounts

SAMPLE = 20_000  # the most pairs that word statistics are learned from in one go

_SHARPNESS = 30  # of the softmax over cosines
_ONE = np.float32(1)


@dataclass(eq=False)
class Lexicon:
    """What a model knows about the words of a language pair. None of it comes from gold links."""

    links: Counts = field(default_factory=Counts)
    cooccurrence: Counts = field(default_factory=Counts)
    moses: PairTable | None = None

    @classmethod
    def from_moses(cls, files: Sequence[AnyPath] | None, pairs: Sequence[TreePair]) -> Lexicon:
        """The tables of lex.e2f and lex.f2e, if they are given, checked against some text."""
        if not files:
            return cls()
        if len(files) != 2:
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
        progress: bool = False,
    ) -> Lexicon:
        """This lexicon and the counts of more pairs: of their word links, or of learned ones."""
        sample = pairs[:: max(1, -(-len(pairs) // SAMPLE))]
        texts = {counts.fingerprint(text := counts.stems(pair)): (pair, text) for pair in sample}
        new = [
            (pair, text)
            for key, (pair, text) in texts.items()
            if key not in self.links.seen and all(0 < len(side) <= thot.LONGEST for side in text)
        ]
        known = self.links.plus(
            (text, counts.with_unlinked(WordEvidence(pair, self).symmetric >= 0.5))
            for pair, text in new
            if pair.word_links
        )
        bare = [(pair, text) for pair, text in new if not pair.word_links]
        learned = thot.learn_links([text for _, text in bare], seed=seed, progress=progress)
        links = [forward & backward for forward, backward in learned]
        for last in (False, False, True):
            cells = map(counts.with_unlinked, links)
            lexicon = replace(self, links=known.plus(zip((text for _, text in bare), cells)))
            if not last:  # thot does not see spelling, which tells much in a small corpus
                links = [WordEvidence(pair, lexicon).symmetric > 0 for pair, _ in bare]
        if dice:
            lexicon.cooccurrence = self.cooccurrence.plus(
                (text, counts.cooccurring(text)) for _, text in new
            )
        return lexicon

    def state(self) -> dict[str, Any]:
        return {name: None if part is None else part.state() for name, part in vars(self).items()}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Lexicon:
        return cls(
            Counts.from_state(state["links"]),
            Counts.from_state(state["cooccurrence"]),
            state["moses"] and PairTable.from_state(state["moses"]),
        )


@dataclass(eq=False)
class WordEvidence:
    """Matrices of shape (m, n): source words by target words, in float32."""

    pair: TreePair
    lexicon: Lexicon
    cosine: np.ndarray | None = None  # of the encoder's word vectors

    @cached_property
    def _votes(self) -> dict[str, np.ndarray]:
        """For each direction, the share of its files that have each link."""
        shape = len(self.pair.source.words), len(self.pair.target.words)
        found: dict[str, list[np.ndarray]] = {}
        for words, direction in self.pair.word_links:
            matrix = np.zeros(shape, np.float32)
            matrix[words[:, 0], words[:, 1]] = 1
            found.setdefault(direction, []).append(matrix)
        if not found:
            for name, axis, posterior in zip(("e2f", "f2e"), (1, 0), self.posteriors):
                best = posterior == posterior.max(axis=axis, keepdims=True)
                found[name] = [(best & (posterior > 0.15)).astype(np.float32)]
        return {name: _mean(matrices) for name, matrices in found.items()}

    @property
    def e2f(self) -> np.ndarray:
        return self._votes.get("e2f", self.symmetric)

    @property
    def f2e(self) -> np.ndarray:
        return self._votes.get("f2e", self.symmetric)

    @cached_property
    def symmetric(self) -> np.ndarray:
        """The symmetrised links, or else those that both directions have."""
        if "both" in self._votes:
            return self._votes["both"]
        return np.minimum.reduce(list(self._votes.values()))

    @cached_property
    def votes(self) -> np.ndarray:
        """The share of all link sets that have each link."""
        return _mean(list(self._votes.values()))

    @cached_property
    def _stems(self) -> counts.Stems:
        return counts.stems(self.pair)

    @cached_property
    def counts(self) -> PairCounts:
        return self.lexicon.links.of(self._stems)

    @cached_property
    def probabilities(self) -> tuple[np.ndarray, np.ndarray]:
        """P(source word | target word) and the reverse, each (m + 1, n + 1) with NULL last."""
        if (table := self.lexicon.moses) is not None:
            sides = self.pair.source.words, self.pair.target.words
            both = table.cross(*table.ids(*([*map(str.lower, side), NULL] for side in sides)))
            return both[:, :, 0], both[:, :, 1]
        joint, sources, targets, _ = self.counts
        return joint / np.maximum(targets, _ONE), joint / np.maximum(sources, _ONE)[:, None]

    @cached_property
    def dice(self) -> np.ndarray:
        joint = self.lexicon.cooccurrence.of(self._stems).joint
        return 2 * joint[:-1, :-1] / np.maximum(joint[:-1, -1:] + joint[-1:, :-1], _ONE)

    @cached_property
    def _folded(self) -> tuple[list[str], list[str]]:
        return spelling.folded(self.pair.source.spoken), spelling.folded(self.pair.target.spoken)

    @cached_property
    def lengths(self) -> tuple[np.ndarray, np.ndarray]:
        """(m,) and (n,): the letters in each word."""
        return spelling.lengths(self._folded[0]), spelling.lengths(self._folded[1])

    @cached_property
    def punctuation(self) -> tuple[np.ndarray, np.ndarray]:
        """(m,) and (n,): 1 for a word without letters or digits."""
        source, target = (
            np.array([not (w.isalnum() or any(map(str.isalnum, w))) for w in side], np.float32)
            for side in self._folded
        )
        return source, target

    @cached_property
    def common_letters(self) -> np.ndarray:
        return spelling.common_subsequences(*self._folded)

    @cached_property
    def spelling(self) -> np.ndarray:
        """The longest common subsequence over the longer length, ignoring case and accents."""
        source, target = self.lengths
        return self.common_letters / np.maximum(source[:, None], np.maximum(target, _ONE))

    @cached_property
    def encoder(self) -> np.ndarray:
        """The geometric mean of the row and the column softmax of the cosines."""
        assert self.cosine is not None
        weights = np.exp(_SHARPNESS * (self.cosine - _ONE))
        return weights / np.sqrt(weights.sum(axis=0)) / np.sqrt(weights.sum(axis=1, keepdims=True))

    @cached_property
    def posteriors(self) -> tuple[np.ndarray, np.ndarray]:
        """P(link) in each direction, from word order and all evidence on single word pairs."""
        source, target = self.punctuation
        odds = np.exp(
            12 * np.maximum(self.spelling - 0.5, 0) - 3 * np.abs(source[:, None] - target)
        )
        if self.cosine is not None:
            odds = np.sqrt(np.sqrt(odds)) * (self.encoder * len(target) + 1e-4)
        else:
            one, other = (np.log(length + 2) for length in self.lengths)
            odds *= np.exp(0.3 - 2 * np.square(one[:, None] - other))
            if self.lexicon.links:
                odds = self._with_counts(odds)
        if self.pair.word_links:
            odds *= 0.3 + 6 * self.votes
        return hmm.posteriors(odds)

    def _with_counts(self, prior: np.ndarray) -> np.ndarray:
        """Observed over expected links. The rarer two words are, the more the prior decides."""
        joint, sources, targets, total = self.counts
        weight = np.sqrt(np.outer(sources[:-1] + 0.5, targets[:-1] + 0.5))
        # A word that is well known, but never with this partner, is unlikely to translate it.
        novel = _ONE / (1 + 0.3 * weight)
        return joint[:-1, :-1] * (min(total, 3000) / (1 + np.square(weight))) + novel * prior


def _mean(matrices: list[np.ndarray]) -> np.ndarray:
    return matrices[0] if len(matrices) == 1 else sum(matrices[1:], matrices[0]) / len(matrices)
