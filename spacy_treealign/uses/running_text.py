"""Aligning raw text on the way, so that a job takes one command."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import islice
from typing import TYPE_CHECKING

from ..corpus import Corpus
from ..corpus.skipping import sound_pairs
from ..errors import InputError
from ..evidence.lexicon import SAMPLE
from ..formats.pairing import PairEntry
from ..sentences import by_sentence, pairer
from ..trees.alignment import Alignment
from ..trees.pair import TreePair

if TYPE_CHECKING:
    from ..aligner import Aligner

_PARAGRAPH = 100  # words, above which a text's sentences are paired first


def alignable(pair: TreePair, aligner: Aligner) -> TreePair:
    """The pair, with its sentences paired if it is long. One past the size limit is refused."""
    if max(len(pair.source.words), len(pair.target.words)) > _PARAGRAPH:
        pair = by_sentence(pair, pairer(aligner.settings, aligner.device))
    pair.check_size()
    return pair


def prepared(aligner: Aligner, pairs: Iterable[TreePair]) -> Aligner:
    """A copy of an aligner. If it goes by word statistics, it has learned those of the text."""
    own = copy(aligner)
    if own.counts_words and len(own.lexicon.links) < SAMPLE // 2:
        own.learn_words(list(islice(pairs, SAMPLE)))
    return own


def aligned_text(
    corpus: Corpus, aligner: Aligner, skipped: list[InputError]
) -> Iterator[Alignment]:
    """The links of each pair of a corpus of text. The errors of bad pairs go to `skipped`."""

    def read(entry: PairEntry) -> Alignment:
        return Alignment(alignable(entry.read().pair, aligner))

    def pairs(errors: list[InputError]) -> Iterator[TreePair]:
        for _, alignment in sound_pairs(corpus.entries(), errors, corpus.name, read=read):
            yield alignment.pair

    return prepared(aligner, pairs([])).pipe(pairs(skipped))
