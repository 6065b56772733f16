"""A sentence's words as term extraction sees them: with a class, a lemma and their spacing."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import zip_longest
from typing import NamedTuple
from unicodedata import normalize

from ...trees.tree import Tree
from .. import word_classes as classes
from ..wording import Wording
from .lemmas import Lemmas, lemma_of

CODE = "code"  # a placeholder, an option, a path, a number or a mark
MODIFIER = "modifier"  # known only to be no noun

_HYPHENS = frozenset("-‐‑·・")
_CODE = re.compile(r"^\W*-\w|[_/\\=%$@#*|{}^~]|\w[.:]\w\w|\w\(\)")
_CHUNK = re.compile(r"[!-~À-ɏ]+")  # ends where Chinese or Thai text goes on without a space
_CAPITAL_NOUNS = {"de", "lb"}


class Cues(NamedTuple):
    """The words that tell nouns from verbs where there are no tags."""

    articles: str
    before_verbs: str
    noun_first: bool = False  # whether adjectives mostly follow their noun


_CUES = {
    "en": Cues(
        "the a an this each every any no its your their his our of",
        "to not n't cannot can could will would must should may be is are was were been has have "
        "had please you we they he she it who",
    ),
    "nl": Cues("de het een deze geen elke", "te niet kan kon wordt worden is zijn"),
    "sv": Cues("en ett den ingen inget varje", "att inte kan kunde ska har"),
    "fr": Cues("le la les l' l’ un une des du ce cette ces au aux", "ne pas est été", True),
    "es": Cues("el la los las un una del al este esta cada", "se no puede pudo ha es está", True),
    "it": Cues("il lo la i gli le l' l’ un una del della dei nel", "si non può è stato ha", True),
    "pt": Cues("o os as um uma do da dos das no na este esta", "se não pode foi é está", True),
}  # fmt: skip


class TermWord(NamedTuple):
    """A word, or several that hyphens join."""

    nodes: tuple[int, ...]
    start: int  # in the sentence's text
    end: int
    word_class: str
    lemma: str  # in lower case


class TermSentence:
    """One side of a pair.

    Attributes:
        text: The sentence with its own spacing.
        words: Its words. `Remote-Branch` is one, however it was tokenised.
        places: For each word of the tree, its position among those.
    """

    def __init__(self, tree: Tree, language: str) -> None:
        wording, self.language = Wording(tree), language
        self.tree, self.text = tree, wording.written(tuple(range(len(wording.words))))
        self.words = _guessed(self.text, list(self._words(wording)), self.language)
        self.places = {node: n for n, word in enumerate(self.words) for node in word.nodes}

    def written(self, stretch: range) -> str:
        return self.text[self.words[stretch[0]].start : self.words[stretch[-1]].end]

    def lemmas(self, stretch: range) -> Lemmas:
        """In English only the head is inflected: `working trees` are not `work trees`."""
        words = [self.words[place] for place in stretch]
        if self.language != "en":
            return tuple(word.lemma for word in words)
        return tuple(
            word.lemma if after is None or after.lemma == "of" else self.spelling(word).lower()
            for word, after in zip_longest(words, words[1:])
        )

    def spelling(self, word: TermWord) -> str:
        return self.text[word.start : word.end]

    def _words(self, wording: Wording) -> Iterator[TermWord]:
        tags = [self.tree.labels[node] for node in wording.nodes]
        kinds = classes.word_classes(wording.words, tags, classes.stop_words(self.language))
        chunks = (chunk for chunk in _CHUNK.finditer(self.text) if _CODE.search(chunk[0]))
        in_code = {place for chunk in chunks for place in range(*chunk.span())}
        for places, start, end in _compounds(wording.words, self.text):
            text, nodes = self.text[start:end], tuple(wording.nodes[place] for place in places)
            kind = kinds[places[-1]]
            if places[1:] and kind not in (classes.NOUN, classes.NAME, classes.ADJECTIVE):
                kind = classes.CONTENT  # `follow-up`, `SHA-1`
            if text[0].isalpha() and text[1:] == "." and start not in in_code:
                kind = classes.CONTENT  # a part of a name or an abbreviation: `v. Chr.`
            elif kind not in classes.FUNCTION_WORDS and (start in in_code or not _is_word(text)):
                kind = CODE
            last, lemma = wording.words[places[-1]], self.tree.lemmas[nodes[-1]]
            if lemma == last:
                lemma = lemma_of(normalize("NFC", last), self.language)
            lemma = normalize("NFC", text.removesuffix(last) + lemma).replace("İ", "i").lower()
            yield TermWord(nodes, start, end, kind, lemma)


def _compounds(words: list[str], text: str) -> Iterator[tuple[list[int], int, int]]:
    """The positions of tokens that hyphens join, with their extent in the text."""
    places: list[int] = []
    start = end = 0
    for place, word in enumerate(words):
        at = text.index(word, end)
        inner_hyphen = word in _HYPHENS and text[at + 1 : at + 2].isalnum()
        joins = at == end and text[end - 1 : end].isalnum() and inner_hyphen
        if places and not (joins or (at == end and places[1:] and text[end - 1] in _HYPHENS)):
            yield places, start, end
            places = []
        start, end = start if places else at, at + len(word)
        places.append(place)
    if places:
        yield places, start, end


@lru_cache(maxsize=1 << 16)
def _is_word(text: str) -> bool:
    """One letter is a word only in a script without case."""
    letters = "".join(filter(str.isalpha, text))
    is_ideograph = bool(letters) and letters.lower() == letters.upper()
    return text[0].isalnum() and text[-1] not in _HYPHENS and (len(letters) > 1 or is_ideograph)


def _guessed(text: str, words: list[TermWord], language: str) -> list[TermWord]:
    """Give a class to the untagged words that a capital or the word before gives away."""
    texts = [text[word.start : word.end] for word in words]
    kinds = [word.word_class for word in words]
    articles, before_verbs = _cues(language)
    goes_by_capitals = language in _CAPITAL_NOUNS and not classes.is_in_capitals(texts)
    for place, kind in enumerate(list(kinds)):
        before = texts[place - 1].lower() if place else ""
        if goes_by_capitals:
            if texts[place].islower() and kind in (classes.CONTENT, classes.NOUN, classes.NAME):
                kinds[place] = MODIFIER
            elif kind == classes.CONTENT and classes.has_own_capital(texts, place):
                kinds[place] = classes.NOUN
        elif kind == classes.CONTENT and before in articles:
            head = place
            while not _CUES[language].noun_first and kinds[head + 1 : head + 2] == [kind]:
                if language == "en" and _is_past_form(texts[head + 1]):
                    kinds[head + 1] = classes.VERB  # `the government announced`
                    break
                head += 1
            kinds[head] = classes.NOUN
        elif kinds[place] == classes.CONTENT and before in before_verbs:
            kinds[place] = classes.VERB
    return [
        word if kind == word.word_class else word._replace(word_class=kind)
        for word, kind in zip(words, kinds)
    ]


def _is_past_form(word: str) -> bool:
    """Whether an English word is one like `failed`, and none like `speed`."""
    return word.endswith("ed") and lemma_of(word, "en") != word


@cache
def _cues(language: str) -> tuple[set[str], set[str]]:
    cues = _CUES.get(language, Cues("", ""))
    return set(cues.articles.split()), set(cues.before_verbs.split())
