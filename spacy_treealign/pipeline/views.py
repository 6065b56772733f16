"""The trees and links in a Doc's state, as objects that lead to its tokens."""

import json
from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary, ref

from spacy.tokens import Doc, Span, Token

from ..errors import InputError
from ..formats import penn
from ..trees.alignment import Alignment
from ..trees.pair import TreePair
from ..trees.tree import Tree
from . import doc_state
from .foreign import as_tree
from .trees import DocNode, DocTree, tokens_of_words, tree_of


class _Opened:
    """A paired Doc's state, parsed once. It must not hold that Doc, which would never be freed."""

    def __init__(self, doc: Doc, state: doc_state.State, translation: Doc) -> None:
        self.state, self.translation = state, translation
        self.pair = doc_state.pair(state)
        self.alignment = doc_state.links(state, self.pair)
        self.lengths = len(doc), len(translation)
        self.tokens = (
            tokens_of_words(self.pair.source, doc),
            tokens_of_words(self.pair.target, translation),
        )

    def view(self, doc: Doc) -> TreePair:
        source = DocTree.of(self.pair.source, doc, self.tokens[0])
        target = DocTree.of(self.pair.target, self.translation, self.tokens[1])
        return replace(self.pair, source=source, target=target)

    @cached_property
    def partners(self) -> dict[tuple[int, Any], list[int]]:
        """The nodes linked to a side's token, or to its tuple of tokens; the best first."""
        found = defaultdict(list)
        for link in sorted(self.alignment or (), key=lambda link: -(link.score or 1)):
            for side, (own, other) in enumerate(
                ((link.source, link.target), (link.target, link.source))
            ):
                tokens = sorted({token for word in own.leaves for token in self.tokens[side][word]})
                for key in (tuple(tokens), *(tokens if own.is_word else ())):
                    found[side, key].append(other.index)
        return dict(found)


_OPENED: WeakKeyDictionary[Doc, _Opened] = WeakKeyDictionary()
_SOURCES: WeakKeyDictionary[Doc, ref[Doc]] = WeakKeyDictionary()  # of translations


def _open(doc: Doc) -> _Opened | None:
    """Retokenising either side changes its length, and the tokens are then matched afresh."""
    old = _OPENED.get(doc)
    if (
        old
        and old.state is doc.user_data.get(doc_state.KEY)
        and old.lengths == (len(doc), len(old.translation))
    ):
        return old
    state = doc_state.read(doc)
    if "pair" not in state:
        return None
    same = old and old.state["translation"] == state["translation"]
    translation = old.translation if old and same else doc_state.translation(state)
    _OPENED[doc], _SOURCES[translation] = _Opened(doc, state, translation), ref(doc)
    return _OPENED[doc]


def is_paired(doc: Doc) -> bool:
    """Whether the Doc is one side of a pair."""
    return doc in _SOURCES or "pair" in doc_state.read(doc)


def is_translation(doc: Doc) -> bool:
    """Whether the Doc came from `_.translation` of one that is still there to give its tree."""
    return doc in _SOURCES and _SOURCES[doc]() is not None


def _place(doc: Doc) -> tuple[Doc, int]:
    """The paired Doc, and which of its sides this one is."""
    if doc not in _SOURCES:
        return doc, 0
    if (source := _SOURCES[doc]()) is None:
        raise InputError("keep the paired Doc in a variable while you use its translation's links")
    return source, 1


def get_tree(doc: Doc) -> Tree | None:
    source, side = _place(doc)
    if opened := _open(source):
        pair = opened.view(source)
        return pair.target if side else pair.source
    tree = tree_of(doc)
    return None if tree.unparsed else DocTree.of(tree, doc, tokens_of_words(tree, doc))


def set_tree(doc: Doc, value: Any) -> None:
    if is_paired(doc):
        raise InputError("this Doc is paired already. Set the trees first, then call pair().")
    tree = penn.loads(value, "doc.1") if isinstance(value, str) else as_tree(value)
    tokens_of_words(tree, doc)
    doc_state.write(doc, tree=json.dumps(tree.to_dict()))


def get_translation(doc: Doc) -> Doc | None:
    opened = _open(doc)
    return opened.translation if opened else None


def get_alignment(doc: Doc) -> Alignment | None:
    opened = _open(doc)
    if opened is None or opened.alignment is None:
        return None
    return replace(opened.alignment, pair=opened.view(doc))


def set_alignment(doc: Doc, value: Alignment | list[tuple[Any, ...]] | None) -> None:
    """Store an alignment of the Doc's pair, or links given as two node ids and an optional kind."""
    state = doc_state.paired(doc)
    pair = doc_state.pair(state)
    if isinstance(value, Alignment):
        if any(
            (own.words, own.ids) != (given.words, given.ids)
            for own, given in ((pair.source, value.pair.source), (pair.target, value.pair.target))
        ):
            raise InputError("these links are between other trees than this Doc's")
    elif value is not None:
        nodes = [(pair.source.find(s), pair.target.find(t), *kind) for s, t, *kind in value]
        value = Alignment.from_links(pair, nodes)  # type: ignore[arg-type]
    doc_state.write_links(doc, state, value)


def _partners(doc: Doc, key: Any) -> list[DocNode]:
    source, side = _place(doc)
    if not (opened := _open(source)):
        return []
    pair = opened.view(source)
    other: Any = pair.source if side else pair.target
    return [other[node] for node in opened.partners.get((side, key), ())]


def aligned_tokens(token: Token) -> list[Token]:
    """The tokens of the other side that this word is linked to."""
    return sorted({other for node in _partners(token.doc, token.i) for other in node.tokens})


def aligned_spans(span: Span) -> list[Span]:
    """The stretches of the other side that a node of just these tokens is linked to."""
    nodes = _partners(span.doc, tuple(token.i for token in span if not token.is_space))
    stretches: dict[tuple[int, int], Span] = {}
    for other in (stretch for node in nodes for stretch in node.spans):
        stretches.setdefault((other.start, other.end), other)
    return list(stretches.values())
