"""Projection from a file of annotations and a file of translations to a new file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice, pairwise, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...arrays.batches import batched
from ...errors import InputError
from ...formats.analysis import Analyser
from ...formats.files import AnyPath, lines, refuse_overwrite, replacing
from ...progress import task
from ...trees.alignment import Alignment
from ...trees.pair import TreePair
from ...trees.tree import Tree
from ..running_text import alignable, prepared
from ..word_classes import likely_language, stop_words
from .annotations import conll, docbin, format_to_read, format_to_write, huggingface
from .annotations.base import Annotated, AnnotationFormat, Conventions, Mention, extents
from .docs import check_score, project_docs
from .placement import place_spans
from .tokens import TokenLinks, Tokens

if TYPE_CHECKING:
    from ...aligner import Aligner

LEAST_LINK = 0.1  # placing weighs links, so weak ones help it
_BATCH = 256  # pairs

Row = dict[str, Any]
TextPair = tuple[Annotated, Annotated]


def project_file(
    path: AnyPath,
    output: AnyPath,
    *,
    target: AnyPath | None = None,
    tokenized: bool = False,
    languages: tuple[str | None, str | None] = (None, None),
    pipelines: tuple[str | None, str | None] = (None, None),
    aligner: Aligner | None = None,
    format: str | None = None,
    labels: Sequence[str] = (),
    spans: str | None = None,
    min_score: float = 0.0,
    complete: bool = False,
) -> list[Row]:
    """Write the translations of annotated texts, with the annotations carried over.

    Args:
        path: The annotated texts: CoNLL columns, a DocBin, or Prodigy's or Hugging Face's lines.
        output: The new file, in any of those formats.
        target: The translations in the same order: a line each, or a file in one of those formats,
            whose tokens are kept. Without it, `path` must be a DocBin of aligned Docs.
        tokenized: Whether spaces separate the tokens of those lines already.
        languages: The two language codes. They choose the tokenisers and the stop lists.
        pipelines: spaCy pipelines for the two sides, whose tags and phrases then help.
        aligner: The aligner, if not the default one.
        format: `conll`, `spacy`, `prodigy` or `huggingface`, whatever the output's ending.
        labels: The tags that Hugging Face's numbers stand for, in order.
        spans: A DocBin's span group to read and write in the place of its entities.
        min_score: The least score of a placed span.
        complete: Whether to leave out a text with an unplaced span, whose words would be
            learned as no entity.

    Returns:
        A record for each span: its text's number as `doc`, its `label`, its `source` and `target`
        words, its `score`, and the `reason` if it found no place.
    """
    check_score(min_score)
    path, output = Path(path), Path(output)
    refuse_overwrite(output, filter(None, (path, target)))
    if target is None:
        return project_docs(path, output, spans, min_score, complete)
    if (reader := format_to_read(path)) is None:
        raise InputError(
            "expected a token and its tag on each line, a .spacy file, or a .jsonl file of "
            "Prodigy or Hugging Face",
            path,
        )
    writer = format_to_write(output, format, reader)
    texts = _Texts(path, reader, Path(target), tokenized, Conventions(spans, tuple(labels)))
    count = texts.check(needs_words=writer is conll.FORMAT and not complete)
    if texts.conventions.numbered and not labels and writer is not huggingface.FORMAT:
        raise InputError(f"its tags are numbers. {huggingface.NAME_THEM}", path)
    projector = _Projector(texts, languages, pipelines, min_score)
    projector.holds_overlaps = writer.holds_overlaps or (writer is docbin.FORMAT and bool(spans))
    with replacing(output) as file:
        results = projector.translations(aligner, count, complete)
        file.writelines(writer.write(results, texts.conventions))
    return projector.rows


@dataclass
class _Texts:
    """Annotated texts and their translations, which can be read again and again."""

    path: Path
    reader: AnnotationFormat
    target: Path
    tokenized: bool
    conventions: Conventions

    def sources(self) -> Iterator[Annotated]:
        return self.reader.read(self.path, self.conventions)

    def targets(self) -> Iterator[Annotated]:
        if format := format_to_read(self.target):
            yield from format.read(self.target, replace(self.conventions))
            return
        for line, text in lines(self.target):
            words = [word for word in text.replace("\t", " ").split(" ") if word.strip()]
            own = Annotated.of_words(words, text) if self.tokenized else Annotated(text)
            yield replace(own, line=line)

    def __iter__(self) -> Iterator[TextPair]:
        return zip(self.sources(), self.targets())

    def check(self, needs_words: bool) -> int:
        """The number of pairs, once both files are known to be sound and to fit."""
        sources = targets = mentions = 0
        gap = None
        for number, (one, other) in enumerate(zip_longest(self.sources(), self.targets()), 1):
            sources, mentions = (
                number if one else sources,
                mentions + len(one.mentions if one else ()),
            )
            # A blank line stands for an empty text, or for one with text further down.
            if other and (other.text.strip() or (one and not one.text.strip())):
                targets = number
            elif one and other and gap is None:
                gap = other
        if sources != targets:
            raise InputError(
                f"it has {targets:,} translations, but {self.path} has {sources:,} texts. Each "
                "needs one, in the same order.",
                self.target,
            )
        if gap and needs_words:
            cause = "this translation is empty, which CoNLL cannot hold. --complete leaves it out."
            raise InputError(cause, self.target, gap.line)
        if not mentions:
            group = self.conventions.spans
            what = "entities" if group is None else f"spans in the group {group!r}"
            raise InputError(f"it has no {what} to project", self.path)
        return sources


@dataclass
class _Projector:
    texts: _Texts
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
        """Each translation with its mentions. Their records go to `rows`."""
        from ...aligner import Aligner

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

    def _pairs(self, batch: list[TextPair]) -> list[TreePair]:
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
            [source.places(mention) for mention in ordered],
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
