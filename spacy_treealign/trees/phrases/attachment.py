"""Mending attachments where two parsers disagree and the word links show it.

"Vor dem Haus stand der Mann" leaves no doubt that the house goes with the standing, whatever a
parser makes of "There stood the man in front of the house". So a modifier moves to another head
if more subtrees then have a counterpart with the same word links, and if no change on the other
side would do as much. Where either side could give way, the links cannot tell which parser is
right, and both stay as they are.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..dependencies import word_roles, yield_bits
from ..tree import Tree
from .layers import Layering
from .schemes import (
    ADJUNCT,
    APPOSITION,
    ATTRIBUTE,
    CONJUNCT,
    CONJUNCTION,
    FUNCTION_TAGS,
    MODIFIER,
    PUNCTUATION,
    RELATIVE,
)

MOST_MOVES = 4  # in one pair
LONGEST = 150  # words in a sentence whose attachments are looked at
_CLEAR_GAIN = 2  # needed to move a phrase up or to a verb: parsers seldom attach too low

_OF_NOUNS = ATTRIBUTE | MODIFIER | RELATIVE
_MOVABLE = _OF_NOUNS | APPOSITION | ADJUNCT | CONJUNCT


class Move(NamedTuple):
    """Another head for a word, and for a conjunct also for its conjunction."""

    words: list[int]
    head: int
    links: int  # a bit for each word link of the moved phrase
    gain: int  # how many more subtrees have a counterpart
    is_plausible: bool


class Attachments:
    """One sentence's heads, with the word links under each word.

    Args:
        tree: The sentence, which has `heads`.
        links: For each word, a bit for each of its links.
    """

    def __init__(self, tree: Tree, links: Sequence[int]) -> None:
        assert tree.heads is not None
        self.tags, self.links, self.moved = tree.labels[: len(links)], links, False
        self.roles = word_roles(tree.words, tree.heads, tree.relations[: len(links)])
        self._set(tree.heads)
        modifiers = (w for w, role in enumerate(self.roles) if role & _OF_NOUNS)
        self.nouns_follow = sum(1 if word < self.heads[word] else -1 for word in modifiers) > 0

    def _set(self, heads: list[int]) -> None:
        self.layering = Layering(self.tags, heads, self.roles)
        self.heads = self.layering.heads
        self.below = yield_bits(self.heads, self.links) or []

    def make(self, move: Move) -> None:
        self._set([move.head if w in move.words else head for w, head in enumerate(self.heads)])
        self.moved = True

    def moves(self, counterparts: set[int]) -> Iterator[Move]:
        """The moves that gain counterparts, and that keep the order of words unbroken."""
        unmatched = counterparts.difference(self.below)
        if len(self.heads) > LONGEST or not unmatched:
            return
        counted = [(role != PUNCTUATION) << word for word, role in enumerate(self.roles)]
        spans = yield_bits(self.heads, counted) or []
        chains = [self._chain(word) for word in range(len(self.heads))] + [[]]
        for word, (old, links) in enumerate(zip(self.heads, self.below)):
            if old < 0 or not links or self.roles[word] & (PUNCTUATION | CONJUNCTION):
                continue
            words, before, after = self._neighbours(word, spans[word])
            left, right = chains[before], chains[after]
            if any(own in left or own in right for own in words):
                continue
            # Above the lowest head of both neighbours, the phrase would lie in another's gap.
            closed = [head for head in left if head in right][1:]
            for head in dict.fromkeys(left + right):
                if head == old or head in closed:
                    continue
                losers = [self.below[own] for own in chains[old] if own not in chains[head]]
                winners = [self.below[own] for own in chains[head] if own not in chains[old]]
                changed = {own & ~links for own in losers} | {own | links for own in winners}
                if not (gain := len(changed & unmatched)):
                    continue
                if gain > (lost := len(counterparts.intersection(losers + winners))):
                    is_plausible = not lost and self._is_plausible(word, head, gain, bool(winners))
                    yield Move(words, head, links, gain - lost, is_plausible)

    def _chain(self, word: int) -> list[int]:
        chain = [word]
        while (word := self.heads[word]) >= 0:
            chain.append(word)
        return chain

    def _neighbours(self, word: int, span: int) -> tuple[list[int], int, int]:
        """The words that move together, and the words before and after their phrase."""
        roles, words = self.roles, [word]
        before, after = (span & -span).bit_length() - 2, span.bit_length()
        while before >= 0:
            is_sister = self.heads[before] == self.heads[word]
            if (roles[before], roles[word]) == (CONJUNCTION, CONJUNCT) and is_sister:
                words.append(before)
            elif roles[before] != PUNCTUATION:
                break
            before -= 1
        while after < len(roles) and roles[after] == PUNCTUATION:
            after += 1
        return words, before, after

    def _is_plausible(self, word: int, head: int, gain: int, is_lower: bool) -> bool:
        """Whether such a head can have such a dependent, on enough evidence."""
        role, category = self.roles[word], self.layering.category(word)
        if not role & _MOVABLE:
            return False
        if self.tags[head] in ("NOUN", "PROPN"):
            if role == CONJUNCT:
                fits = category == "NP" and head < word
            else:
                fits = category != "ADVP" and (word < head) == self.nouns_follow
            return fits and (is_lower or gain >= _CLEAR_GAIN)
        fits = category == "VP" and head < word if role == CONJUNCT else role != RELATIVE
        return fits and self.tags[head] == "VERB" and role != APPOSITION and gain >= _CLEAR_GAIN


def reconciled(
    sides: Sequence[Sequence[Tree]], links: Sequence[tuple[int, int]], may_change: Sequence[bool]
) -> list[list[list[int] | None]]:
    """For each side and sentence, its new heads, or None if they stay.

    Args:
        sides: The source's and the target's sentences, all with `heads`.
        links: Word links, counted through each side's sentences.
        may_change: For each side, whether it is a parser's work and not a treebank's.
    """
    tags = [[tag for tree in side for tag in tree.labels[: len(tree.words)]] for side in sides]
    bits = [[0] * len(own) for own in tags]
    for number, (source, target) in enumerate(links):
        if tags[0][source] not in FUNCTION_TAGS and tags[1][target] not in FUNCTION_TAGS:
            bits[0][source] |= 1 << number
            bits[1][target] |= 1 << number
    parses = [
        [Attachments(tree, [next(own) for _ in tree.words]) for tree in side]
        for side, own in zip(sides, map(iter, bits))
    ]
    for _ in range(MOST_MOVES):
        if (best := _best_move(parses, may_change)) is None:
            break
        best[0].make(best[1])
    return [[parse.heads if parse.moved else None for parse in side] for side in parses]


def _best_move(
    parses: list[list[Attachments]], may_change: Sequence[bool]
) -> tuple[Attachments, Move] | None:
    subtrees = [{links for parse in side for links in parse.below if links} for side in parses]
    moves = [
        [(parse, move) for parse in side for move in parse.moves(others)]
        for side, others in zip(parses, subtrees[::-1])
    ]
    best, most = None, 0
    for side in (0, 1):
        for parse, move in moves[side] if may_change[side] else ():
            if move.is_plausible:
                rivals = (other.gain for _, other in moves[1 - side] if other.links & move.links)
                if (lead := move.gain - max(rivals, default=0)) > most:
                    best, most = (parse, move), lead
    return best
