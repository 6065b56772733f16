"""Aligning annotated texts with their translations, and placing their mentions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice, pairwise
from typing import Any

from ...aligner import Aligner
from ...arrays.batches import batched
from ...errors import InputError
from ...formats.analysis import Analyser
from ...progress import task
from ...trees.alignment import Alignment
from ...trees.pair import TreePair
from ...trees.tree import Tree
from ..running_text import alignable, prepared
from ..word_classes import likely_language, stop_words
from .annotations.base import Annotated, Mention, extents
from .placement import place_spans
from .repeats import KnownNames
from .texts import AnnotatedPair, ParallelTexts
from .tokens import TokenLinks, Tokens

LEAST_LINK = 0.05  # placing weighs links, so weak ones help it
_BATCH = 256  # pairs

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
        self.analysers = [
            Analyser(language=language or "", pipeline=pipeline or "")
            for language, pipeline in zip(self.languages, self.pipelines)
        ]
        sample = list(islice(self.texts, _BATCH))
        for side, analyser in enumerate(self.analysers):
            analyser.check()
            if not (code := analyser.code):
                trees = self._trees([pair[side] for pair in sample], side)
                code = likely_language(word for tree in trees for word in tree.words)
            self.analysers[side] = replace(analyser, language=code)

    def translations(
        self, aligner: Aligner | None, count: int, complete: bool
    ) -> Iterator[Annotated]:
        """Each translation with its mentions."""
        given = aligner or Aligner()
        batches = (self._pairs(batch, given) for batch in batched(self.texts, _BATCH))
        aligner = prepared(given, chain.from_iterable(batches))
        aligner.set_search(threshold=LEAST_LINK)
        number = kept = 0
        with task("Projecting", lambda: count) as advance:
            for batch in batched(self.texts, _BATCH):
                for pair, alignment in zip(batch, aligner.pipe(self._pairs(batch, aligner))):
                    translation, is_whole = self._projected(*pair, alignment, number := number + 1)
                    if not complete or (is_whole and translation.tokens):
                        kept += 1
                        yield translation
                advance(len(batch))
        if not kept:
            raise InputError("nothing to write: every text has a span that found no place")

    def _pairs(self, batch: list[AnnotatedPair], aligner: Aligner) -> list[TreePair]:
        sides = (self._trees(texts, side) for side, texts in enumerate(zip(*batch)))
        pairs = []
        for (text, _), source, target in zip(batch, *sides):
            try:
                pairs.append(alignable(TreePair(source, target), aligner))
            except InputError as error:
                raise InputError(error.cause, self.texts.path, text.line) from error
        return pairs

    def _trees(self, texts: Sequence[Annotated], side: int) -> list[Tree]:
        """Each text's tree, with a word for each of its own tokens if it has any."""
        trees: dict[int, Tree | InputError] = {}
        for tokenized in (True, False):
            places = [n for n, text in enumerate(texts) if (text.tokens is not None) == tokenized]
            lines = [_line(texts[place]) for place in places]
            trees.update(
                zip(places, replace(self.analysers[side], tokenized=tokenized).trees(lines))
            )
        found = []
        for place, text in enumerate(texts):
            if isinstance(tree := trees[place], InputError):
                raise InputError(tree.cause, (self.texts.path, self.texts.target)[side], text.line)
            found.append(tree)
        return found

    def _projected(
        self, source: Annotated, target: Annotated, alignment: Alignment, number: int
    ) -> tuple[Annotated, bool]:
        """The annotated translation, and whether every mention found a place."""
        trees = alignment.pair.source, alignment.pair.target
        source, target = map(_tokenised, (source, target), trees)
        ours, theirs = (
            Tokens(tree.words, tree.labels, stop_words(analyser.language))
            for tree, analyser in zip(trees, self.analysers)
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


def _line(text: Annotated) -> str:
    """A text for the analyser. Each of its own tokens is one word, whatever that holds."""
    if text.tokens is None:
        return text.text
    return " ".join("_".join(word.replace("\ufeff", " ").split()) or "-" for word in text.words)


def _tokenised(text: Annotated, tree: Tree) -> Annotated:
    """The text with a token for each word of its tree."""
    if text.tokens is None:
        return replace(text, tokens=extents(tree.words, text.text))
    return text
