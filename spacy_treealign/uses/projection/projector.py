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
        pairs = chain.from_iterable(map(self._pairs, batched(self.texts, _BATCH)))
        aligner = prepared(aligner or Aligner(), pairs)
        aligner.set_search(threshold=LEAST_LINK)
        number = kept = 0
        with task("Projecting", lambda: count) as advance:
            for batch in batched(self.texts, _BATCH):
                for pair, alignment in zip(batch, aligner.pipe(self._pairs(batch))):
                    translation = self._projected(*pair, alignment, number := number + 1)
                    is_whole = len(translation.mentions) == len(pair[0].mentions)
                    if not complete or (is_whole and translation.tokens):
                        kept += 1
                        yield translation
                advance(len(batch))
        if not kept:
            raise InputError("nothing to write: every text has a span that found no place")

    def _pairs(self, batch: list[AnnotatedPair]) -> list[TreePair]:
        sides = (self._trees(texts, side) for side, texts in enumerate(zip(*batch)))
        pairs = []
        for (text, _), source, target in zip(batch, *sides):
            try:
                pairs.append(alignable(TreePair(source, target)))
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
    ) -> Annotated:
        trees = alignment.pair.source, alignment.pair.target
        source, target = map(_tokenised, (source, target), trees)
        ours, theirs = (
            Tokens(tree.words, tree.labels, stop_words(analyser.language))
            for tree, analyser in zip(trees, self.analysers)
        )
        ordered = sorted(source.mentions)
        overlap = any(one.end > other.start for one, other in pairwise(ordered))
        places = place_spans(
            TokenLinks(ours, theirs, alignment),
            [(source.places(mention), mention.label) for mention in ordered],
            exclusive=not (self.holds_overlaps and overlap),
            min_score=self.min_score,
        )
        mentions, tokens = [], target.tokens or []
        for mention, place in zip(ordered, places):
            row: Row = {"doc": number, "label": mention.label}
            row["source"] = source.text[mention.start : mention.end]
            if isinstance(place, str):
                self.rows.append(row | {"target": None, "score": None, "reason": place})
                continue
            start, end, score = (
                tokens[place.start][0],
                tokens[place.end - 1][1],
                round(place.score, 3),
            )
            mentions.append(Mention(start, end, mention.label, mention.kb_id, score))
            self.rows.append(
                row | {"target": target.text[start:end], "score": score, "reason": None}
            )
        return Annotated(target.text, tokens, sorted(mentions), about=source.about)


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
