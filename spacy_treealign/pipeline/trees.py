"""Trees from a Doc's parse, and nodes that know their tokens."""

from dataclasses import dataclass
from itertools import groupby, islice

import numpy as np
from spacy.tokens import Doc, Span, Token
from spacy.vocab import Vocab

from ..errors import InputError
from ..trees.tokens import match_tokens
from ..trees.tree import DOC_ID, NO_LABEL, TRACE, Node, Tree
from . import doc_state
from .parsers.dependencies import dependency_tree
from .parsers.registry import forest_of, parsed_tree


def tree_of(text: Doc | Span) -> Tree:
    """The tree that was set, or the best that a parser has left, or else one without phrases."""
    doc, start, end = (
        (text, 0, len(text)) if isinstance(text, Doc) else (text.doc, text.start, text.end)
    )
    if (own := doc_state.tree(doc_state.read(doc))) is not None:
        return own if end - start == len(doc) else _sentences_of(own, doc[start:end])
    tokens = [token for token in doc[start:end] if not token.text.isspace()]
    if not tokens:
        return Tree.build([], [], [], id=f"{DOC_ID}.1")
    parsed = parsed_tree(tokens)
    return forest_of(tokens, dependency_tree) if parsed is None else parsed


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


def doc_of(tree: Tree, vocab: Vocab) -> Doc:
    """A Doc of a tree's words, with its tags and sentences. Traces are no tokens."""
    kept = [word for word, text in enumerate(tree.spoken) if text]
    sentence = np.repeat(np.arange(len(tree.sentences)), [s.length for s in tree.sentences])[kept]
    spaces = tree.space_after
    return Doc(
        vocab,
        words=[tree.words[word] for word in kept],
        spaces=[spaces[word] for word in kept],
        tags=["" if tree.labels[word] == NO_LABEL else tree.labels[word] for word in kept],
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
