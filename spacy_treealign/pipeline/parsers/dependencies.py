"""The heads and relations of spaCy's own parser."""

from spacy.tokens import Token

from ...trees.dependencies import tree_from_heads
from ...trees.tree import NO_LABEL, Tree
from .registry import Parser, lemmas_of, parsers, spaces_after


def dependency_tree(words: list[Token], id: str) -> Tree:
    """One sentence's constituents. It has none if the Doc has no heads."""
    place = {token.i: word for word, token in enumerate(words)}
    return tree_from_heads(
        [token.text for token in words],
        [token.pos_ or token.tag_ or NO_LABEL for token in words],
        [_head(token, place) for token in words],
        [token.dep_ or NO_LABEL for token in words],
        id=id,
        details=lemmas_of(words, id),
        spaces=spaces_after(words),
    )


def _head(token: Token, place: dict[int, int]) -> int:
    """The nearest ancestor among the words: a parser can make white space a head."""
    if (head := token.head.i) in place:
        return -1 if head == token.i else place[head]
    return next((place[above.i] for above in token.ancestors if above.i in place), -1)


parsers.add("dependencies", Parser(lambda doc: doc.has_annotation("DEP"), dependency_tree))
