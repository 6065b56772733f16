"""Making one Doc of a text and its translation, since a component gets only one."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence

from spacy import attrs
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from .. import paragraphs
from ..alignment import Alignment, TreePair, WordLinks, within
from ..errors import InputError
from ..formats import wordlinks
from ..tree import Tree
from . import extensions, store
from .trees import doc_of, tree_of

_ANNOTATIONS = [
    *(attrs.NORM, attrs.LEMMA, attrs.POS, attrs.TAG, attrs.MORPH, attrs.HEAD, attrs.DEP),
    *(attrs.SENT_START, attrs.ENT_IOB, attrs.ENT_TYPE, attrs.ENT_ID, attrs.ENT_KB_ID),
]


def pair(
    source: Doc | Span | Tree,
    target: Doc | Span | Tree,
    *,
    word_links: str | Iterable[tuple[int, int]] | None = None,
    word_link_tokens: tuple[Sequence[str], Sequence[str]] | None = None,
    sentences: Iterable[Sequence[Sequence[int] | int]] | None = None,
) -> Doc:
    """A copy of the source that carries both trees and the translation.

    `word_links` are pairs of token positions, or a Pharaoh line. They count the Docs' tokens, or
    else `word_link_tokens`. `sentences` says which sentences belong together, as in
    `[([0], [0, 1]), ([1], [2])]`; without it they are found.
    """
    (doc, own), (translation, other) = _side(source, "source"), _side(target, "target")
    trees = TreePair(own, other)
    if word_links is not None:
        ours, theirs = word_link_tokens or (
            side.words if isinstance(side, Tree) else [token.text for token in side]
            for side in (source, target)
        )
        if isinstance(word_links, str):
            links = wordlinks.parse_pharaoh(word_links, len(ours), len(theirs))
        else:
            links = WordLinks(within(list(word_links), len(ours), len(theirs), "word link"))
        trees.word_links = (wordlinks.retokenised(links, ([*ours], [*theirs]), own, other),)
    trees = paragraphs.grouped(trees, sentences)
    return _joined(doc, translation, trees, (doc.lang_, translation.lang_))


def _side(text: Doc | Span | Tree, name: str) -> tuple[Doc, Tree]:
    if isinstance(text, Tree):
        return doc_of(text, store.vocab_of("xx")), text
    if not isinstance(text, Doc | Span):
        raise InputError(
            f"the {name} must be a parsed Doc, not {type(text).__name__}. Run a spaCy pipeline "
            "with a parser on the text first."
        )
    tree = (
        extensions.get_tree(text)
        if isinstance(text, Doc) and extensions.is_translation(text)
        else tree_of(text)
    )
    if tree is None:
        raise InputError(
            f"the {name} Doc {text.text!r:.40} has no tree. Parse it with a pipeline that has a "
            "dependency parser or benepar, or set doc._.tree to a Tree or to Penn brackets."
        )
    return (store.clean_copy(text) if isinstance(text, Doc) else _as_doc(text)), tree


def _as_doc(span: Span) -> Doc:
    """`Span.as_doc` goes through the whole Doc, so it is kept for spans that cut something."""
    whole, inside = span.doc, range(span.start, span.end)
    edges = (whole[place] for place in (span.start, span.end) if place < len(whole))
    if any(t.ent_iob_ == "I" for t in edges) or any(t.head.i not in inside for t in span):
        return span.as_doc()
    doc = Doc(whole.vocab, [t.text for t in span], [bool(t.whitespace_) for t in span])
    doc.tensor = whole.tensor[span.start : span.end]
    return doc.from_array(_ANNOTATIONS, span.to_array(_ANNOTATIONS))  # type: ignore[attr-defined]


def _joined(doc: Doc, translation: Doc, trees: TreePair, languages: Sequence[str]) -> Doc:
    store.write(
        doc,
        pair=json.dumps(trees.to_dict()),
        translation=store.translation_bytes(translation),
        languages=list(languages),
    )
    return doc


def to_doc(
    alignment: Alignment | TreePair,
    vocab: Vocab | None = None,
    *,
    languages: Sequence[str] = ("", ""),
) -> Doc:
    """A paired Doc of a corpus's pair, with its word links and any links."""
    trees = alignment.pair if isinstance(alignment, Alignment) else alignment
    source, target = (store.vocab_of(language or "xx") for language in languages)
    sides = doc_of(trees.source, source if vocab is None else vocab), doc_of(trees.target, target)
    doc = _joined(*sides, trees, (source.lang, target.lang))
    if isinstance(alignment, Alignment):
        store.write_links(doc, doc.user_data[store.KEY], alignment)
    return doc
