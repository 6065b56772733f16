"""Aligning annotated texts with their translations, and placing their mentions."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from ...aligner import Aligner
from ...corpus import Corpus
from ...errors import InputError
from ...progress import task
from ...runs.run import aligning
from ...trees.alignment import Alignment
from ...trees.tree import Tree
from ..word_classes import stop_words
from .annotations.base import Annotated, Mention, extents
from .pairs import AnnotatedPairs
from .placement import place_spans
from .repeats import KnownNames
from .texts import ParallelTexts
from .tokens import TokenLinks, Tokens

LEAST_LINK = 0.05  # placing weighs links, so weak ones help it

Row = dict[str, Any]


@dataclass
class Projector:
    """Makes the annotated translations. `rows` gets a record for each mention."""

    texts: ParallelTexts
    languages: tuple[str | None, str | None]
    pipelines: tuple[str | None, str | None]
    min_score: float
    names: KnownNames | None
    holds_overlaps: bool = False
    rows: list[Row] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.pairs = AnnotatedPairs(self.texts, self.languages, self.pipelines)

    def aligning(
        self, aligner: Aligner | None, workers: int | None
    ) -> AbstractContextManager[Iterator[Alignment]]:
        """The links of each text, down to weak ones."""
        lenient = copy(aligner or Aligner())
        lenient.set_search(threshold=LEAST_LINK)
        return aligning(Corpus(self.pairs), lenient, workers)

    def translations(
        self, alignments: Iterator[Alignment], count: int, complete: bool
    ) -> Iterator[Annotated]:
        """Each translation with its mentions."""
        kept = 0
        with task("Projecting", lambda: count) as advance:
            for number, (pair, alignment) in enumerate(zip(self.texts, alignments), 1):
                translation, is_whole = self._projected(*pair, alignment, number)
                if not complete or (is_whole and translation.tokens):
                    kept += 1
                    yield translation
                advance(1)
        if not kept:
            raise InputError("nothing to write: every text has a span that found no place")

    def _projected(
        self, source: Annotated, target: Annotated, alignment: Alignment, number: int
    ) -> tuple[Annotated, bool]:
        """The annotated translation, and whether every mention found a place."""
        trees = alignment.pair.source, alignment.pair.target
        source, target = map(_tokenised, (source, target), trees)
        ours, theirs = (
            Tokens(tree.words, tree.labels, stop_words(analyser.language))
            for tree, analyser in zip(trees, self.pairs.analysers)
        )
        links, ordered = TokenLinks(ours, theirs, alignment), sorted(source.mentions)
        overlap = any(one.end > other.start for one, other in pairwise(ordered))
        places = place_spans(
            links,
            [(source.places(mention), mention.label) for mention in ordered],
            exclusive=not (self.holds_overlaps and overlap),
            min_score=self.min_score,
        )
        result, placed = Annotated(target.text, target.tokens, about=source.about), []
        for mention, place in zip(ordered, places):
            words = source.text[mention.start : mention.end]
            if isinstance(place, str):
                self._record(number, mention.label, words, result, place)
            else:
                placed.append((tokens := range(place.start, place.end), mention.label))
                found = result.add(tokens, mention.label, mention.kb_id, round(place.score, 3))
                self._record(number, mention.label, words, result, found)
        for tokens, label in self.names.repeats(links, placed) if self.names else ():
            self._record(number, label, None, result, result.add(tokens, label))
        result.mentions.sort()
        return result, len(placed) == len(ordered)

    def _record(
        self, number: int, label: str, source: str | None, text: Annotated, outcome: Mention | str
    ) -> None:
        row: Row = {"doc": number, "label": label, "source": source}
        if isinstance(outcome, str):
            row |= {"target": None, "score": None, "reason": outcome}
        else:
            words = text.text[outcome.start : outcome.end]
            row |= {"target": words, "score": outcome.score, "reason": None}
        self.rows.append(row)


def _tokenised(text: Annotated, tree: Tree) -> Annotated:
    """The text with a token for each word of its tree."""
    if text.tokens is None:
        return replace(text, tokens=extents(tree.words, text.text))
    return text
