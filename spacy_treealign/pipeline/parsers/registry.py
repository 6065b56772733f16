"""What a parser's adapter tells about itself, and how a Doc's tree is found."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from spacy.tokens import Doc, Token

from ...registry import Registry
from ...trees.tree import DOC_ID, LEMMA, Details, Tree, default_ids


class Parser(NamedTuple):
    """Reads one kind of parse.

    Attributes:
        has_parsed: Whether a Doc carries such a parse.
        tree: Makes the tree of one sentence's words, with the given id.
        rank: Where a Doc has several parses, that of the highest rank is taken.
    """

    has_parsed: Callable[[Doc], bool]
    tree: Callable[[list[Token], str], Tree]
    rank: int = 0


parsers = Registry[Parser]("tree_parsers", "parser", __package__)


def parsed_tree(words: list[Token]) -> Tree | None:
    """The forest over these tokens, none of which is white space, if their Doc is parsed."""
    for parser in sorted(parsers.all().values(), key=lambda parser: -parser.rank):
        if parser.has_parsed(words[0].doc):
            return forest_of(words, parser.tree)
    return None


def forest_of(words: list[Token], tree: Callable[[list[Token], str], Tree]) -> Tree:
    """The trees that a function makes of each of these words' sentences."""
    sentences = enumerate(_sentences(words), 1)
    return Tree.join([tree(own, f"{DOC_ID}.{number}") for number, own in sentences])


def _sentences(tokens: list[Token]) -> list[list[Token]]:
    doc, sentences = tokens[0].doc, [[tokens[0]]]
    for before, token in pairwise(tokens):
        # White space can be the token that starts a sentence.
        if token.is_sent_start or any(doc[i].is_sent_start for i in range(before.i + 1, token.i)):
            sentences.append([])
        sentences[-1].append(token)
    return sentences


def spaces_after(tokens: list[Token]) -> list[bool]:
    """For each of a sentence's words, whether white space follows it."""
    return [
        bool(token.whitespace_) or (after is not None and after.i > token.i + 1)
        for token, after in zip(tokens, [*tokens[1:], None])
    ]


def lemmas_of(tokens: list[Token], id: str) -> Details:
    """The lemmas of a sentence's words, where the pipeline gave any."""
    ids = default_ids(id, len(tokens), 0)
    return Details(nodes={own: {LEMMA: t.lemma_} for own, t in zip(ids, tokens) if t.lemma})
