"""Making one Doc of a text and its translation, since a component gets only one."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence

from spacy import attrs
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from ..errors import InputError
from ..formats import wordlinks
from ..sentences import by_sentence
from ..trees.alignment import Alignment
from ..trees.pair import TreePair, WordLinks, within
from ..trees.tree import Tree
from . import doc_state, views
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
    """Join a text and its translation into the one Doc that the component takes.

    Args:
        source: A parsed Doc or Span, or a tree.
        target: Its translation, likewise.
        word_links: A word aligner's links: pairs of token positions, or a Pharaoh line.
        word_link_tokens: The tokens of each side that those count, if not the Docs' own.
        sentences: Which sentences belong together, as in `[([0], [0, 1]), ([1], [2])]`. By
            default they are found.

    Returns:
        A copy of the source that carries both trees and the translation.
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
    trees = by_sentence(trees) if sentences is None else trees.grouped(sentences)
    return _joined(doc, translation, trees, (doc.lang_, translation.lang_))


def set_translation(doc: Doc, translation: Doc | Span | Tree) -> None:
    """Pair the Doc itself, where `pair` makes a copy. Links to an earlier translation go."""
    doc.user_data[doc_state.KEY] = pair(doc, translation).user_data[doc_state.KEY]


def _side(text: Doc | Span | Tree, name: str) -> tuple[Doc, Tree]:
    if isinstance(text, Tree):
        return doc_of(text, doc_state.vocab_of("xx")), text
    if not isinstance(text, Doc | Span):
        raise InputError(
            f"the {name} must be a parsed Doc, not {type(text).__name__}. Run a spaCy pipeline "
            "with a parser on the text first."
        )
    tree = (
        views.get_tree(text)
        if isinstance(text, Doc) and views.is_translation(text)
        else tree_of(text)
    )
    assert tree is not None
    return (doc_state.clean_copy(text) if isinstance(text, Doc) else _as_doc(text)), tree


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
    doc_state.write(
        doc,
        pair=json.dumps(trees.to_dict()),
        translation=doc_state.doc_bytes(translation),
        languages=list(languages),
    )
    return doc


def to_doc(
    alignment: Alignment | TreePair,
    vocab: Vocab | None = None,
    *,
    languages: Sequence[str] = ("", ""),
) -> Doc:
    """A paired Doc of a corpus's pair, with its word links and any links.

    Args:
        alignment: The pair. If it was read from a Doc, that Doc's annotations are kept.
        vocab: The new Doc's vocabulary. By default it is that of the source language.
        languages: The two sides' language codes, in the place of the pair's own.
    """
    trees = alignment.pair if isinstance(alignment, Alignment) else alignment
    codes = [
        given or own or doc_state.MULTILINGUAL for given, own in zip(languages, trees.languages)
    ]
    source, target = map(doc_state.vocab_of, codes)
    vocab = source if vocab is None else vocab
    if trees.document:
        doc = Doc(vocab).from_bytes(trees.document)
        known = {"pair": json.dumps(trees.to_dict()), "languages": codes}
        doc_state.write_links(doc, doc_state.paired(doc) | known, None)
    else:
        sides = doc_of(trees.source, vocab), doc_of(trees.target, target)
        doc = _joined(*sides, trees, codes)
    if isinstance(alignment, Alignment):
        doc_state.write_links(doc, doc.user_data[doc_state.KEY], alignment)
    return doc
