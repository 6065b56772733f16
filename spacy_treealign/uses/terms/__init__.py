"""A bilingual term list from aligned pairs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from ...errors import InputError
from ...formats.analysis import base_language
from ...trees.alignment import Alignment
from ..query import EVERYTHING, Query, keep
from ..word_classes import likely_language
from .counting import FormCounts
from .ranking import Term, ranked

__all__ = ["Term", "TermList", "extract_terms"]

SMALL_TEXT = 100  # pairs, below which a term need not recur
_SAMPLE = 200  # pairs from which an unknown language is told


@dataclass
class TermList:
    """Terms, the best first, and the two language codes. A code is empty if it is unknown."""

    terms: list[Term]
    languages: tuple[str, str]

    def __iter__(self) -> Iterator[Term]:
        return iter(self.terms)

    def __len__(self) -> int:
        return len(self.terms)

    def records(self) -> list[dict[str, object]]:
        """One flat dict a term, as `pandas.DataFrame` takes them."""
        return [term.record() for term in self.terms]


def extract_terms(
    alignments: Iterable[Alignment],
    query: Query = EVERYTHING,
    *,
    verbs: bool = False,
    min_count: int | None = None,
    max_words: int = 4,
    top: int | None = None,
    languages: tuple[str | None, str | None] = (None, None),
) -> TermList:
    """Find the nouns and noun phrases of the source, with their translations.

    Args:
        alignments: Aligned pairs, such as those of `read_corpus`. They are read once.
        query: Which pairs and links to use.
        verbs: Whether verbs are terms too.
        min_count: How often a term must have its translation. By default that is twice, or once
            in a text of under 100 pairs.
        max_words: The most words of a source term.
        top: The most terms to keep.
        languages: The two language codes, in the place of the pairs' own.
    """
    if any(limit is not None and limit < 1 for limit in (min_count, max_words, top)):
        raise InputError("the least count, the most words and the most terms must be 1 or more")
    pairs = query.pairs(alignments)
    sample = list(islice(pairs, _SAMPLE))
    own = sample[0].pair.languages if sample else ("", "")
    source, target = (given or code for given, code in zip(languages, own))
    # A guess picks the stop list and the lemmas. It is never written into a file.
    assumed = (
        source or likely_language(word for one in sample for word in one.pair.source.words),
        target or likely_language(word for one in sample for word in one.pair.target.words),
    )
    counts = FormCounts((base_language(assumed[0]), base_language(assumed[1])), max_words)
    for alignment in chain(sample, pairs):
        counts.add(
            alignment if query == EVERYTHING else keep(alignment, [*map(query.matches, alignment)])
        )
    least = min_count or (1 if counts.pairs < SMALL_TEXT else 2)
    return TermList(ranked(counts, verbs=verbs, min_count=least)[:top], (source, target))
