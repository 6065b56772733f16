"""Projection within an aligned Doc."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from ...errors import InputError, unknown
from ...formats.files import AnyPath, replacing, suffix
from ...trees.tree import Tree
from ..word_classes import stop_words
from .placement import place_spans
from .tokens import TokenLinks, Tokens

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

ENTS_GROUP = "projected"


class Placed(NamedTuple):
    source: Span
    target: Span
    score: float


class Unplaced(NamedTuple):
    source: Span
    reason: str  # unlinked, function words, scattered, low score or overlap


@dataclass
class Projection:
    """A copy of the translation with the spans set, and what became of each source span."""

    doc: Doc
    placed: list[Placed]
    unplaced: list[Unplaced]

    def records(self) -> list[dict[str, Any]]:
        """One flat dict for each source span, in order."""
        rows = [(span, other.text, score, None) for span, other, score in self.placed]
        lost = [(span, None, None, reason) for span, reason in self.unplaced]
        return [
            {"label": span.label_, "source": span.text, "target": text, "score": p, "reason": why}
            for span, text, p, why in sorted([*rows, *lost], key=lambda row: row[0].start)
        ]


def project(doc: Doc, *, spans: str | None = None, min_score: float = 0.0) -> Projection:
    """Carry an aligned Doc's entities, or its span group named `spans`, to its translation.

    The copy gets a span group of that name, with `attrs["scores"]` as spaCy's `spancat` sets it.
    Entities replace the copy's own, and are also in the group `projected`.

    Args:
        doc: A paired Doc that `tree_aligner` has run on.
        spans: The name of a span group, to project in the place of the entities.
        min_score: The least score of a placed span.
    """
    from spacy.tokens import Span, SpanGroup

    from ...pipeline import doc_state, extensions

    extensions.register()
    doc_state.paired(doc)
    if doc._.tree_alignment is None:
        raise InputError("the Doc is not aligned. Run a pipeline with tree_aligner on it first.")
    if spans is not None and spans not in doc.spans:
        if not doc.spans:
            raise InputError(f"the Doc has no span groups, so none named {spans!r}")
        raise unknown("span group", spans, doc.spans)
    check_score(min_score)
    result, alignment = (
        Projection(doc_state.clean_copy(doc._.translation), [], []),
        doc._.tree_alignment,
    )
    sources = list(doc.ents if spans is None else doc.spans[spans])
    ours, theirs = map(
        _tokens, (doc, doc._.translation), (alignment.pair.source, alignment.pair.target)
    )
    places = place_spans(
        TokenLinks(ours, theirs, alignment),
        [(range(span.start, span.end), span.label_) for span in sources],
        exclusive=spans is None,
        min_score=min_score,
    )
    for span, place in zip(sources, places):
        if isinstance(place, str):
            result.unplaced.append(Unplaced(span, place))
        else:
            start, end, score = place
            target = Span(result.doc, start, end, span.label_, kb_id=span.kb_id_, span_id=span.id_)
            result.placed.append(Placed(span, target, score))
    if spans is None:
        result.doc.set_ents([placed.target for placed in result.placed])
    name = ENTS_GROUP if spans is None else spans
    result.doc.spans[name] = SpanGroup(
        result.doc,
        name=name,
        spans=[placed.target for placed in result.placed],
        attrs={"scores": [placed.score for placed in result.placed]},
    )
    return result


def check_score(min_score: float) -> None:
    if not 0 <= min_score <= 1:
        raise InputError(f"the least score must be from 0 to 1, not {min_score}")


def _tokens(doc: Doc, tree: Tree) -> Tokens:
    from ...pipeline.trees import tokens_of_words

    texts, tags = [token.text for token in doc], [token.pos_ or token.tag_ for token in doc]
    return Tokens(texts, tags, stop_words(doc.lang_), tokens_of_words(tree, doc))


def project_docs(
    path: AnyPath, output: AnyPath, spans: str | None, min_score: float, complete: bool
) -> list[dict[str, Any]]:
    """`project_file` for Docs that are aligned already. Their translations keep their parses."""
    from spacy.tokens import DocBin

    for file in (path, output):
        if suffix(file) != ".spacy" or str(file).lower().endswith(".gz"):
            cause = "give the translations with --target. Without it, both files must be .spacy."
            raise InputError(cause, file)
    docs, records = DocBin(), []
    for number, result in enumerate(_projections(path, spans, min_score), 1):
        records += [{"doc": number} | record for record in result.records()]
        if not (complete and result.unplaced):
            docs.add(result.doc)
    if not records:
        what = "entities" if spans is None else f"spans in the group {spans!r}"
        raise InputError(f"its Docs have no {what} to project", path)
    if not len(docs):
        raise InputError("nothing to write: every Doc has a span that found no place", output)
    with replacing(output) as stream:
        stream.write(docs.to_bytes())
    return records


def _projections(path: AnyPath, spans: str | None, min_score: float) -> Iterator[Projection]:
    from ...pipeline.docbin import read_docs

    for number, doc in enumerate(read_docs(path), 1):
        if spans is not None and spans not in doc.spans:
            doc.spans[spans] = []
        try:
            yield project(doc, spans=spans, min_score=min_score)
        except InputError as error:
            raise InputError(f"Doc {number}: {error.cause}", path) from error
