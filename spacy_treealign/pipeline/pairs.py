"""Making one Doc of a text and its translation, since a component gets only one."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from spacy import attrs
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from ..errors import InputError
from ..formats import wordlinks
from ..formats.analysis import Analyser
from ..sentences import by_sentence
from ..trees.alignment import Alignment
from ..trees.pair import SIDES, TreePair, WordLinks, within
from ..trees.tree import Tree
from . import doc_state, views
from .foreign import as_tree
from .trees import doc_of, tree_of

Side = str | Doc | Span | Tree | Any  # the last for the trees of other libraries

_ANNOTATIONS = [
    *(attrs.NORM, attrs.LEMMA, attrs.POS, attrs.TAG, attrs.MORPH, attrs.HEAD, attrs.DEP),
    *(attrs.SENT_START, attrs.ENT_IOB, attrs.ENT_TYPE, attrs.ENT_ID, attrs.ENT_KB_ID),
]


def pair(
    source: Side,
    target: Side,
    *,
    word_links: str | Iterable[tuple[int, int]] | None = None,
    word_link_tokens: tuple[Sequence[str], Sequence[str]] | None = None,
    sentences: Iterable[Sequence[Sequence[int] | int]] | None = None,
    languages: Sequence[str] = ("", ""),
) -> Doc:
    """Join a text and its translation into the one Doc that the component takes.

    Args:
        source: A string, which the component parses if it has a pipeline for that side. Or a Doc
            or Span, parsed or not. Or a tree of this package, NLTK or Stanza.
        target: Its translation, likewise.
        word_links: A word aligner's links: pairs of token positions, or a Pharaoh line.
        word_link_tokens: The tokens of each side that those count. By default they are a Doc's
            own, and a string's are what stands between its spaces.
        sentences: Which sentences belong together, as in `[([0], [0, 1]), ([1], [2])]`. By
            default they are found.
        languages: The two sides' language codes, in the place of the Docs' own.

    Returns:
        A copy of the source that carries both trees and the translation.
    """
    if isinstance(languages, str) or len(languages) != len(SIDES):
        raise InputError(f'languages are two codes, such as ("en", "sw"), not {languages!r}')
    given = [own if isinstance(own, str | Doc | Span) else as_tree(own) for own in (source, target)]
    raw = [own if isinstance(own, str) else None for own in given]
    if sentences is not None and raw != [None, None]:
        raise InputError("a string has no sentences to count yet. Give `sentences` with Docs.")
    (doc, own), (translation, other) = map(_side, given, languages)
    trees = TreePair(own, other)
    if word_links is not None:
        ours, theirs = word_link_tokens or map(_tokens, given)
        if isinstance(word_links, str):
            links = wordlinks.parse_pharaoh(word_links, len(ours), len(theirs))
        else:
            links = WordLinks(within(list(word_links), len(ours), len(theirs), "word link"))
        trees.word_links = (wordlinks.retokenised(links, ([*ours], [*theirs]), own, other),)
    codes = [code or side.lang_ for code, side in zip(languages, (doc, translation))]
    if sentences is not None:
        return _joined(doc, translation, trees.grouped(sentences), codes)
    return _guessed(doc, translation, trees, codes, raw)


def with_sides(doc: Doc, parsed: Sequence[Doc | None]) -> Doc:
    """A paired Doc anew, with these parses of its strings. None leaves a side as it is."""
    state = doc_state.paired(doc)
    old = doc_state.pair(state)
    source, target = parsed
    own, other = (
        tree if new is None else tree_of(new) for tree, new in zip((old.source, old.target), parsed)
    )
    tokens = old.source.words, old.target.words
    links = tuple(wordlinks.retokenised(given, tokens, own, other) for given in old.word_links)
    codes = [
        code or (doc_state.MULTILINGUAL if new is None else new.lang_)
        for code, new in zip(old.languages, parsed)
    ]
    if source is None:
        source = doc_state.clean_copy(doc)
    else:
        source.user_data = doc.user_data | source.user_data
    source._context = doc._context  # type: ignore[attr-defined] # of `nlp.pipe(as_tuples=True)`
    target = doc_state.translation(state) if target is None else target
    raw = [text if new is None else None for text, new in zip(state["raw"], parsed)]
    return _guessed(source, target, TreePair(own, other, links), codes, raw)


def _guessed(
    doc: Doc, translation: Doc, trees: TreePair, codes: list[str], raw: list[str | None]
) -> Doc:
    """A pair whose sentence pairs are found now, and again by a component with an encoder."""
    more: doc_state.State = {} if raw == [None, None] else {"raw": raw}
    if trees.source.sentences[1:] or trees.target.sentences[1:]:
        more["guessed"] = True
    return _joined(doc, translation, by_sentence(trees), codes, **more)


def set_translation(doc: Doc, translation: Side) -> None:
    """Pair the Doc itself, where `pair` makes a copy. Links to an earlier translation go."""
    doc.user_data[doc_state.KEY] = pair(doc, translation).user_data[doc_state.KEY]


def _side(text: str | Doc | Span | Tree, language: str) -> tuple[Doc, Tree]:
    vocab = doc_state.vocab_of(language or doc_state.MULTILINGUAL)
    if isinstance(text, str):
        (analyser := Analyser(language=language)).check()
        (words,) = analyser.trees([text])
        if isinstance(words, InputError):
            raise words
        return (doc := doc_of(words, vocab)), tree_of(doc)
    if isinstance(text, Tree):
        return doc_of(text, vocab), text
    if isinstance(text, Span):
        return _as_doc(text), tree_of(text)
    tree = views.get_tree(text) if views.is_translation(text) else tree_of(text)
    assert tree is not None
    return doc_state.clean_copy(text), tree


def _tokens(side: str | Doc | Span | Tree) -> list[str]:
    if isinstance(side, str):
        return side.split()
    return side.words if isinstance(side, Tree) else [token.text for token in side]


def _as_doc(span: Span) -> Doc:
    """`Span.as_doc` goes through the whole Doc, so it is kept for spans that cut something."""
    whole, inside = span.doc, range(span.start, span.end)
    edges = (whole[place] for place in (span.start, span.end) if place < len(whole))
    if any(t.ent_iob_ == "I" for t in edges) or any(t.head.i not in inside for t in span):
        return span.as_doc()
    doc = Doc(whole.vocab, [t.text for t in span], [bool(t.whitespace_) for t in span])
    doc.tensor = whole.tensor[span.start : span.end]
    return doc.from_array(_ANNOTATIONS, span.to_array(_ANNOTATIONS))  # type: ignore[attr-defined]


def _joined(
    doc: Doc, translation: Doc, trees: TreePair, languages: Sequence[str], **more: Any
) -> Doc:
    doc_state.write(
        doc,
        pair=json.dumps(trees.to_dict()),
        translation=doc_state.doc_bytes(translation),
        languages=list(languages),
        **more,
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
