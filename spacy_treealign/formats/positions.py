"""The positions of word aligners, which count a line's space-separated tokens and not our words."""

import re
from bisect import bisect_right
from collections.abc import Iterable

from ..trees.tokens import match_tokens
from ..trees.tree import Tree

POSITIONS = "tokens"  # the attribute of a line's first sentence that has each word's position

# Scripts that put no spaces between words: Han and kana, then Thai, Lao, Burmese and Khmer.
IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
UNSPACED_LETTERS = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_SYLLABLE = re.compile(f"[{IDEOGRAPHS}]|[{UNSPACED_LETTERS}]{{1,4}}")
_LONGEST_WORDS = 2.5  # syllables, on average; text that people have segmented has under 2
_TOKEN = re.compile(r"\S+", re.ASCII)  # to word aligners, a no-break space is part of a token


def tokens_of(text: str) -> list[str]:
    """A line's own tokens."""
    return text.split() if text.isprintable() else _TOKEN.findall(text)


def line_of(words: list[str]) -> str:
    """The line whose tokens these are. A no-break space keeps a word with spaces in one piece."""
    return " ".join(re.sub(r"\s", "\xa0", word) for word in words)


def has_spaces(lines: Iterable[str]) -> bool:
    """Whether spaces separate these lines' words, as they do not in ordinary Chinese or Thai."""
    sizes = [len(_SYLLABLE.findall(token)) for line in lines for token in tokens_of(line)]
    unspaced = list(filter(None, sizes))
    is_minor = sum(unspaced) <= len(sizes) - len(unspaced)
    return is_minor or sum(unspaced) <= _LONGEST_WORDS * len(unspaced)


def mark(tree: Tree, line: str, starts: list[int]) -> None:
    """Note in a line's tree which token each word is in. `starts` are their offsets, if known."""
    if starts:
        tokens = [token.start() for token in _TOKEN.finditer(line)]
        places = [bisect_right(tokens, start) - 1 for start in starts]
    else:
        places = [0]
        for own in match_tokens(tree.words, tokens_of(line)):
            places.append(own[0] if own else places[-1])
        del places[0]
    if places != list(range(len(places))):
        tree.sentences[0].details.sentence[POSITIONS] = " ".join(map(str, places))


def positions_of(tree: Tree) -> list[int] | None:
    """Each word's position in its line, or None if positions count the tree's own words.

    A mark that clings to a word has -1: a link between two full stops joins no last words.
    """
    if tree.spaces is None or not tree.sentences:
        return None
    fields = tree.sentences[0].details.sentence.get(POSITIONS, "").split()
    if not fields or len(fields) != len(tree.words) or not "".join(fields).isdecimal():
        return None
    places, spelt = [*map(int, fields)], [any(map(str.isalnum, word)) for word in tree.words]
    with_letters = {place for place, is_spelt in zip(places, spelt) if is_spelt}
    return [
        place if is_spelt or place not in with_letters else -1
        for place, is_spelt in zip(places, spelt)
    ]


def count_tokens(tree: Tree, places: list[int] | None) -> int:
    """The number of positions in a tree, given its `positions_of`."""
    return len(tree.words) if places is None else max(places) + 1


def words_at(tree: Tree, places: list[int] | None) -> list[list[int]]:
    """For each position, the tree's words there."""
    words: list[list[int]] = [[] for _ in range(count_tokens(tree, places))]
    for word, place in enumerate(places or range(len(words))):
        if place >= 0:
            words[place].append(word)
    return words
