"""The tokens that spans count, and the links between those of two sides."""

from collections import defaultdict
from collections.abc import Sequence

from ...trees.alignment import Alignment
from .. import word_classes as classes
from ..units import link_weight
from .sounds import romanised

_ROLES = {
    classes.ARTICLE: {"article"},
    classes.STOP_WORD: {"article"},
    classes.ADPOSITION: {"adposition"},
    classes.CONTRACTION: {"article", "adposition"},
    classes.MARKER: {"marker"},
    classes.PUNCTUATION: {"punctuation"},
}


class Tokens:
    """One side of a pair.

    Args:
        texts: The tokens that spans count.
        tags: Their parts of speech, empty where unknown.
        stops: The language's stop words.
        of_words: For each word of the side's tree, its tokens. By default they are the same.
    """

    def __init__(
        self,
        texts: Sequence[str],
        tags: Sequence[str],
        stops: frozenset[str],
        of_words: Sequence[Sequence[int]] = (),
    ) -> None:
        self.texts, self.of_words = texts, of_words
        # What kind of function word each token is. A content word has no role.
        self.roles = [_ROLES.get(own, set()) for own in classes.word_classes(texts, tags, stops)]

    def under(self, leaves: list[int]) -> list[int]:
        """The tokens of a node."""
        return (
            sorted({t for word in leaves for t in self.of_words[word]}) if self.of_words else leaves
        )

    def core(self, tokens: Sequence[int]) -> tuple[int, ...]:
        """The content words among these tokens, or all if there are none."""
        return tuple(token for token in tokens if not self.roles[token]) or tuple(tokens)

    def letters(self, tokens: Sequence[int]) -> int:
        return sum(len(romanised(self.texts[token])) for token in tokens)


class TokenLinks:
    """One pair's links, by token."""

    def __init__(self, source: Tokens, target: Tokens, alignment: Alignment) -> None:
        self.source, self.target = source, target
        # The weights of word links, from each side, and the phrase links by their source's core.
        self.forward: dict[int, dict[int, float]] = defaultdict(dict)
        self.backward: dict[int, dict[int, float]] = defaultdict(dict)
        self.phrases: dict[tuple[int, ...], list[tuple[list[int], float]]] = defaultdict(list)
        for link in alignment:
            sources, targets = source.under(link.source.leaves), target.under(link.target.leaves)
            weight = link_weight(link)
            if link.node_type == "word":
                for one, other in ((one, other) for one in sources for other in targets):
                    self.forward[one][other] = self.backward[other][one] = weight
            elif sources and targets:
                self.phrases[source.core(sources)].append((targets, weight))
        self.landmarks = sorted(one for one in self.forward if not source.roles[one])
