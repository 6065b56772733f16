"""All that is known about the words of a batch of pairs, computed when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, groupby
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..arrays.ragged import Layout, joined, over, sizes_of, starts_of
from ..arrays.strings import Strings
from ..errors import InputError
from ..trees.pair import TreePair
from ..trees.tree import TRACE, Tree
from . import counts, hmm, spelling
from .counts import Sides, WordCounts
from .similarity import SHARPNESS
from .sources import WordMatrices

if TYPE_CHECKING:
    from .lexicon import Lexicon

BLOCK = 300_000  # node pairs; more would spread the cost of a NumPy call, but take more memory
_ONE = np.float32(1)
_LEAST_VOTE = 0.15  # the posterior that a word's best partner needs to stand in for a word link

# The odds that two words translate each other, which the HMM starts from. These are fixed, not
# learned: the classifier corrects what they get wrong.
_CHANCE_SPELLING = 0.5  # unrelated words share up to this part of their letters
_SPELLING_WEIGHT = 12  # the log odds for each whole part more: 6 for equal words
_MARK_PENALTY = 3  # the log odds against a punctuation mark translating a word
_LENGTH_PAD = 2  # letters added to both words, so that short ones differ little in length
_LENGTH_BONUS, _LENGTH_PENALTY = 0.3, 2  # log odds: at equal lengths; for each squared log ratio
_ENCODER_FLOOR = 1e-4  # leaves word order a say where the encoder sees no partner
_UNVOTED, _VOTED = 0.3, 6  # the factor without given word links, and what all of them add to it
_UNSEEN = 0.5  # links added to each word's count, so that an unknown word has some
_NOVELTY = 0.3  # how fast the prior fades, as two words are seen more without each other
_LARGEST_TABLE = 3000  # links; in larger tables, one shared link would outweigh all else


def blocks(pairs: Sequence[TreePair], *, by_depth: bool = True) -> Iterator[list[int]]:
    """The positions of pairs that can be one batch: with like trees and like word links.

    Pairs with an empty side are in none. Only `by_depth` are shallow trees kept from deep ones.
    """
    kinds: dict[tuple[object, ...], list[int]] = {}
    for number, pair in enumerate(pairs):
        if pair.source.words and pair.target.words:
            kind = by_depth and pair.shallow, pair.bare, *[way for _, way in pair.word_links]
            kinds.setdefault(kind, []).append(number)
    for numbers in kinds.values():
        ends = np.cumsum([len(pairs[n].source) * len(pairs[n].target) for n in numbers])
        places = (ends - 1) * -(-ends[-1] // BLOCK) // ends[-1]  # blocks of about one size
        for _, block in groupby(zip(places.tolist(), numbers), itemgetter(0)):
            yield [number for _, number in block]


class Translations(NamedTuple):
    """The probabilities of one side's words."""

    given_word: np.ndarray  # for each word pair
    given_null: np.ndarray  # for each word


class WordEvidence:
    """float32 matrices of source words by target words, for one of `blocks`, in `layout`."""

    def __init__(
        self, pairs: Sequence[TreePair], lexicon: Lexicon, matrices: Sequence[WordMatrices] = ()
    ) -> None:
        self.pairs, self.lexicon = pairs, lexicon
        self.layout = Layout(
            starts_of([len(pair.source.words) for pair in pairs]),
            starts_of([len(pair.target.words) for pair in pairs]),
        )
        names = matrices[0] if matrices else ()
        self.given = {name: joined([own[name] for own in matrices]) for name in names}  # by sources

    def without_links(self) -> WordEvidence:
        """The evidence on these pairs, had they come without a word aligner's links."""
        bare = WordEvidence([replace(pair, word_links=()) for pair in self.pairs], self.lexicon)
        bare.given = self.given
        return bare

    def both(self, values: Sides) -> Sides:
        """For each word pair, the value of its source word and that of its target word."""
        return self.layout.spread(values[0], 0), self.layout.spread(values[1], 1)

    @cached_property
    def _votes(self) -> dict[str, np.ndarray]:
        """For each direction, the share of its files that have each link."""
        layout, found = self.layout, dict[str, list[np.ndarray]]()
        for files in zip(*(pair.word_links for pair in self.pairs)):
            sizes = [len(words) for words, _ in files]
            links = np.concatenate([words for words, _ in files], dtype=np.int32)
            rows, columns = (
                links[:, side] + starts[:-1].repeat(sizes)
                for side, starts in enumerate((layout.rows, layout.columns))
            )
            past = (rows >= layout.rows[1:].repeat(sizes)) | (
                columns >= layout.columns[1:].repeat(sizes)
            )
            if links.min(initial=0) < 0 or past.any():  # compiled code would follow them unchecked
                raise InputError("a word link is out of range")
            matrix = np.zeros(layout.size, np.float32)
            matrix[layout.place(rows, columns)] = 1
            found.setdefault(files[0].direction, []).append(matrix)
        if not found:
            forward, backward = self.posteriors
            tops = self.both((layout.maxima(forward, 0), layout.maxima(backward, 1)))
            for name, own, top in zip(("e2f", "f2e"), self.posteriors, tops):
                found[name] = [((own == top) & (own > _LEAST_VOTE)).astype(np.float32)]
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

    def _strings(self, words: Callable[[Tree], list[str]]) -> list[Strings]:
        sides = (map(attrgetter(side), self.pairs) for side in ("source", "target"))
        return [Strings.of(chain.from_iterable(map(words, trees))) for trees in sides]

    @cached_property
    def forms(self) -> list[Strings]:
        """Each side's words."""
        return self._strings(attrgetter("words"))

    @cached_property
    def spoken(self) -> list[Strings]:
        """The same with traces as empty strings."""
        trees = (tree for pair in self.pairs for tree in (pair.source, pair.target))
        if any(TRACE in tree.labels for tree in trees):
            return self._strings(attrgetter("spoken"))
        return self.forms

    @cached_property
    def _stems(self) -> list[Strings]:
        return [side.changed(counts.stem) for side in self.forms]

    @cached_property
    def counts(self) -> WordCounts:
        return self.lexicon.links.of(self._stems, self.layout)

    @cached_property
    def translations(self) -> tuple[Translations, Translations]:
        """P(source word | target word or NULL), and the reverse."""
        if (table := self.lexicon.moses) is not None:
            found = counts.look_up(table, [s.changed(str.lower) for s in self.forms], self.layout)
            one, other = (
                Translations(found.joint[:, side].copy(), found.nulls[side][:, side].copy())
                for side in (0, 1)
            )
            return one, other
        joint, nulls, words, all_nulls, _ = self.counts
        given = self.both(words)[::-1]
        one, other = (
            Translations(
                over(joint, given[side], 1.0),
                over(nulls[side], all_nulls[side], 1.0),
            )
            for side in (0, 1)
        )
        return one, other

    @cached_property
    def dice(self) -> np.ndarray:
        found = self.lexicon.cooccurrence.of(self._stems, self.layout)
        return over(2 * found.joint, np.add(*self.both(found.nulls)), 1.0)

    @cached_property
    def _folded(self) -> tuple[Strings, Strings]:
        return self.spoken[0].changed(spelling.folded), self.spoken[1].changed(spelling.folded)

    @cached_property
    def lengths(self) -> Sides:
        """The letters in each word."""
        return self._folded[0].measured(len), self._folded[1].measured(len)

    @cached_property
    def punctuation(self) -> Sides:
        """1 for a word without letters or digits."""
        source, target = (
            side.measured(lambda word: not (word.isalnum() or any(map(str.isalnum, word))))
            for side in self._folded
        )
        return source, target

    @cached_property
    def common_letters(self) -> np.ndarray:
        return spelling.common_subsequences(*self._folded, self.layout)

    @cached_property
    def spelling(self) -> np.ndarray:
        """The longest common subsequence over the longer length, ignoring case and accents."""
        return over(self.common_letters, np.maximum(*self.both(self.lengths)), 1.0)

    @cached_property
    def encoder(self) -> np.ndarray:
        """The geometric mean of the row and the column softmax of the cosines."""
        weights, layout = np.exp(SHARPNESS * (self.given["cosine"] - _ONE)), self.layout
        sums = np.sqrt(layout.sums(weights, 0)), np.sqrt(layout.sums(weights, 1))
        return weights / np.multiply(*self.both(sums))

    @cached_property
    def posteriors(self) -> tuple[np.ndarray, np.ndarray]:
        """P(link) in each direction, from word order and all evidence on single word pairs."""
        marks = np.abs(np.subtract(*self.both(self.punctuation)))
        alike = np.maximum(self.spelling - _CHANCE_SPELLING, 0)
        odds = np.exp(_SPELLING_WEIGHT * alike - _MARK_PENALTY * marks)
        if "cosine" in self.given:  # the encoder has seen the spelling, so that counts a quarter
            widths = self.layout.by_pair(sizes_of(self.layout.columns).astype(np.float32))
            odds = np.sqrt(np.sqrt(odds)) * (self.encoder * widths + _ENCODER_FLOOR)
        else:
            logs = np.log(self.lengths[0] + _LENGTH_PAD), np.log(self.lengths[1] + _LENGTH_PAD)
            odds *= np.exp(
                _LENGTH_BONUS - _LENGTH_PENALTY * np.square(np.subtract(*self.both(logs)))
            )
            if self.lexicon.links:
                odds = self._with_counts(odds)
        if self.pairs[0].word_links:
            odds *= _UNVOTED + _VOTED * self.votes
        return hmm.posteriors(odds, self.layout)

    def _with_counts(self, prior: np.ndarray) -> np.ndarray:
        """Observed over expected links. The rarer two words are, the more the prior decides."""
        found, (sources, targets) = self.counts, self.counts.words
        expected = np.multiply(*self.both((sources + _UNSEEN, targets + _UNSEEN)))
        # A word that is well known, but never with this partner, is unlikely to translate it.
        novel = _ONE / (1 + _NOVELTY * np.sqrt(expected))
        scale = self.layout.by_pair(np.minimum(found.totals, _LARGEST_TABLE))
        return found.joint * (scale / (1 + expected)) + novel * prior


def _mean(matrices: list[np.ndarray]) -> np.ndarray:
    return matrices[0] if len(matrices) == 1 else sum(matrices[1:], matrices[0]) / len(matrices)
