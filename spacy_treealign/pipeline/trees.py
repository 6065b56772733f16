"""Trees from a Doc's parse, and nodes that know their tokens."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby, islice, pairwise
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span, Token
from spacy.vocab import Vocab

from ..dependencies import tree_from_heads
from ..errors import InputError
from ..tokens import match_tokens
from ..tree import NO_LABEL, TRACE, Node, Tree
from . import store


def tree_of(text: Doc | Span) -> Tree | None:
    """The tree that was set, or else benepar's, or else one of dependencies."""
    doc, start, end = (
        (text, 0, len(text)) if isinstance(text, Doc) else (text.doc, text.start, text.end)
    )
    if (own := store.tree(store.read(doc))) is not None:
        return own if end - start == len(doc) else _sentences_of(own, doc[start:end])
    tokens = [token for token in doc[start:end] if not token.text.isspace()]
    if not tokens:
        return Tree.build([], [], [], id="doc.1")
    if (constituents := doc.user_data.get(store.BENEPAR)) is not None:
        if len(constituents.loc_to_constituent) != len(doc):
            raise InputError("the Doc's tokens changed after benepar ran. Parse it again.")
        return _from_benepar(constituents, tokens)
    if doc.has_annotation("DEP"):
        return _from_heads(tokens)
    return None


def _sentences_of(forest: Tree, span: Span) -> Tree:
    """The sentences of a Doc's tree that make up a span."""
    places, trees, covered = iter(tokens_of_words(forest, span.doc)), [], set()
    for tree in forest.split():
        own = {token for tokens in islice(places, len(tree.words)) for token in tokens}
        if own and span.start <= min(own) and max(own) < span.end:
            trees.append(tree)
            covered |= own
    if not trees or any(token.i not in covered and not token.is_space for token in span):
        raise InputError(
            f"the span {span.text!r:.40} is no whole sentence of the tree that was set"
        )
    return Tree.join(trees)


def _sentences(tokens: list[Token]) -> list[list[Token]]:
    doc, sentences = tokens[0].doc, [[tokens[0]]]
    for before, token in pairwise(tokens):
        # White space can be the token that starts a sentence.
        if token.is_sent_start or any(doc[i].is_sent_start for i in range(before.i + 1, token.i)):
            sentences.append([])
        sentences[-1].append(token)
    return sentences


def _spaces(tokens: list[Token]) -> list[bool]:
    return [
        bool(token.whitespace_) or (after is not None and after.i > token.i + 1)
        for token, after in zip(tokens, [*tokens[1:], None])
    ]


def _from_heads(tokens: list[Token]) -> Tree:
    trees = []
    for number, own in enumerate(_sentences(tokens), 1):
        place = {token.i: word for word, token in enumerate(own)}
        trees.append(
            tree_from_heads(
                [token.text for token in own],
                [token.pos_ or token.tag_ or NO_LABEL for token in own],
                [_head(token, place) for token in own],
                [token.dep_ or NO_LABEL for token in own],
                id=f"doc.{number}",
                spaces=_spaces(own),
            )
        )
    return Tree.join(trees)


def _head(token: Token, place: dict[int, int]) -> int:
    """The nearest ancestor among the words: a parser can make white space a head."""
    if (head := token.head.i) in place:
        return -1 if head == token.i else place[head]
    return next((place[above.i] for above in token.ancestors if above.i in place), -1)


def _from_benepar(data: Any, tokens: list[Token]) -> Tree:
    """benepar lists its spans top-down and left to right, each with a chain of labels."""
    trees = []
    for number, own in enumerate(_sentences(tokens), 1):
        positions = [token.i for token in own]
        labels = [token.tag_ or token.pos_ or NO_LABEL for token in own]
        parents = np.full(len(own), -1)
        above: list[int] = []
        first, last = np.searchsorted(data.starts, [own[0].sent.start, positions[-1] + 1])
        for start, end, label in zip(
            *(a[first:last] for a in (data.starts, data.ends, data.labels))
        ):
            low, high = np.searchsorted(positions, [start, end])
            # A Span that is part of a sentence has only the phrases that lie within it.
            if low == high or sum(not t.is_space for t in own[0].doc[start:end]) > high - low:
                continue
            for name in data.label_vocab[label]:
                above.append(int(parents[low]))
                parents[low:high] = len(labels)
                labels.append(name)
        words = [token.text for token in own]
        trees.append(
            Tree.build(
                words, labels, parents.tolist() + above, id=f"doc.{number}", spaces=_spaces(own)
            )
        )
    return Tree.join(trees)


def doc_of(tree: Tree, vocab: Vocab) -> Doc:
    """A Doc of a tree's words, with its tags and sentences. Traces are no tokens."""
    kept = [word for word, text in enumerate(tree.spoken) if text]
    sentence = np.repeat(np.arange(len(tree.sentences)), [s.length for s in tree.sentences])[kept]
    spaces = tree.space_after
    return Doc(
        vocab,
        words=[tree.words[word] for word in kept],
        spaces=[spaces[word] for word in kept],
        tags=[tree.labels[word] for word in kept],
        sent_starts=(np.diff(sentence, prepend=-1) > 0).tolist(),
    )


def tokens_of_words(tree: Tree, doc: Doc) -> list[list[int]]:
    """For each of the tree's words, the Doc's tokens that share characters with it."""
    texts = [token.text for token in doc]
    words = tree.words if TRACE in tree.labels and texts == tree.words else tree.spoken
    try:
        return match_tokens(words, texts)
    except InputError as error:
        raise InputError(f"the tree is not this Doc's: {error.cause}") from error


class DocTree(Tree):
    """A view of a tree whose nodes lead to a Doc's tokens."""

    __slots__ = ("doc", "tokens")
    doc: Doc
    tokens: list[list[int]]

    @classmethod
    def of(cls, tree: Tree, doc: Doc, tokens: list[list[int]]) -> DocTree:
        view = cls.__new__(cls)
        view.__dict__, view.doc, view.tokens = tree.__dict__, doc, tokens
        return view

    def __getitem__(self, index: int) -> DocNode:
        return DocNode(self, range(len(self))[index])


@dataclass(frozen=True, repr=False, eq=False)
class DocNode(Node):
    """A node of a Doc's tree."""

    tree: DocTree

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DocNode) and (self.tree.doc, self.id) == (other.tree.doc, other.id)

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def tokens(self) -> list[Token]:
        """Its tokens in order. A trace has none."""
        positions = {token for word in self.leaves for token in self.tree.tokens[word]}
        return [self.tree.doc[position] for position in sorted(positions)]

    @property
    def span(self) -> Span | None:
        """From its first token to its last, with whatever lies in its gaps."""
        tokens = self.tokens
        return self._span(tokens) if tokens else None

    @property
    def spans(self) -> list[Span]:
        """Its unbroken stretches: more than one if it is discontinuous."""
        own = {token.i for token in self.tokens}
        words = (token for token in self.span or () if not token.is_space)
        return [
            self._span([*run]) for inside, run in groupby(words, lambda t: t.i in own) if inside
        ]

    def _span(self, tokens: list[Token]) -> Span:
        return Span(self.tree.doc, tokens[0].i, tokens[-1].i + 1, self.label)
