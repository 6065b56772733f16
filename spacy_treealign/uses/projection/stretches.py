"""The stretches of a translation that could stand for one span, and how well each fits."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .. import word_classes as classes
from .sounds import likeness
from .tokens import TokenLinks, Tokens

_LEAST_LIKENESS = 0.55  # at which two names begin to count as linked
_NEAR = 40  # tokens around the expected place in which a name is looked for
_REACH = 2  # tokens without a link to the span by which a stretch can grow at each end
_JOINERS = frozenset("-‐·・‧•&")  # stand within a name
# What kind of place or body a name stands for. Chinese and Japanese say it where English does not.
_SUFFIXES = {
    *"省市州縣县県郡鎮镇町村島岛河江川湖海灣湾山署社",
    "半島",
    "半岛",
    "群島",
    "群岛",
    "地區",
    "地区",
    "公司",
}
_MOST_EDGES = 12  # that are tried at each end of a long span
_ABBREVIATION = range(2, 7)  # letters
_SPELLED_OUT = 0.8  # the weight of a link from an abbreviation to the words with its initials
_SYLLABLE = 0.5  # the least link from a name to a function word that can be a part of it
_SURE = 0.9  # a word that is linked to others this surely parts a stretch


class Traits(NamedTuple):
    """What speaks for and against a stretch of the translation."""

    arrived: float  # the mean, over the span's content words, of their best link into it
    own: float  # its content words' links to the span
    foreign: float  # their links to other words
    borrowed: float  # their links to function words outside the span
    unlinked: float  # its content words with no link at all
    made_up: float  # those that can stand for words of the span that have no link
    capitals: float  # those with a capital, if the span is a name
    lower_edges: float  # its edges in lower case, if the span is a name
    function_words: float  # beyond as many as the span has
    marks: float  # punctuation, likewise
    cuts: float  # its edges that part a name at a hyphen or dot
    suffix: float  # whether it ends in a word such as 省 or 川, which belongs to the name before it
    copy: float  # whether it repeats the span word for word
    phrase: float  # the score of a phrase link between the two
    length: float  # the squared log of the ratio of their letters
    distance: float  # the log of its distance from the translations of the span's neighbours


# Not fitted, but chosen on 300 sentences of Universal NER's German and Chinese.
WEIGHTS = Traits(
    arrived=3.0,
    own=0.8,
    foreign=-1.0,
    borrowed=-0.5,
    unlinked=-0.3,
    made_up=0.4,
    capitals=0.3,
    lower_edges=-0.3,
    function_words=-0.3,
    marks=-1.0,
    cuts=-0.5,
    suffix=1.0,
    copy=2.0,
    phrase=3.0,
    length=-0.3,
    distance=-0.1,
)
LEAST_FIT = 0.0


class Place(NamedTuple):
    """A stretch of the translation's tokens, and how well the links support it."""

    start: int
    end: int
    score: float


class SpanSearch:
    """The stretches that one span could have."""

    def __init__(self, pair: TokenLinks, span: range) -> None:
        self.pair, self.source, self.target = pair, pair.source, pair.target
        self.span = [token for token in span if self.source.texts[token].strip()]
        self.core = self.source.core(self.span)
        self.texts = [self.source.texts[token] for token in self.span]
        self.is_name = all(self.source.texts[token][0].isupper() for token in self.core)
        self.initials = _initials("".join(self.texts))
        self.phrases = pair.phrases.get(self.core, [])
        self.expected = self._expected()
        self.links = {one: self._links(one) for one in self.span}
        self.syllables = {other for one in self.core for other in self._syllables(one)}
        self.own: dict[int, float] = {}
        for one, links in self.links.items():
            for other, weight in links.items():
                if one in self.core or self.target.roles[other]:
                    self.own[other] = max(weight, self.own.get(other, 0.0))
        edges = [t for t in self.span if self.source.roles[t] and not self._is_inner(t)]
        self.edge_roles = {role for token in edges for role in self.source.roles[token]}

    def _is_inner(self, token: int) -> bool:
        return self.core[0] < token < self.core[-1]

    def _expected(self) -> list[int]:
        """The translations of the nearest linked content word on each side."""
        marks, forward = self.pair.landmarks, self.pair.forward
        if not self.span:
            return []
        before, after = bisect_left(marks, self.span[0]), bisect_left(marks, self.span[-1] + 1)
        neighbours = marks[max(before - 1, 0) : before] + marks[after : after + 1]
        return [max(forward[one], key=forward[one].__getitem__) for one in neighbours]

    def _links(self, one: int) -> dict[int, float]:
        """A word's links. A name or number also has one to each word nearby that sounds like it."""
        links, text = dict(self.pair.forward.get(one, {})), self.source.texts[one]
        if one not in self.core or text.islower():
            return links
        count, initials = len(self.target.texts), _initials(text)
        centres = self.expected or [one * count // len(self.source.texts)]
        near = {t for at in centres for t in range(max(at - _NEAR, 0), min(at + _NEAR, count))}
        for other in near:
            theirs = self.target.texts[other]
            alike = (likeness(text, theirs) - _LEAST_LIKENESS) / (1 - _LEAST_LIKENESS)
            if 0 < alike < 1:
                is_lower = theirs.islower() and not self.pair.forward.get(one, {}).get(other)
                alike *= 1 - max(self._foreign(other), is_lower / 2, bool(self.target.roles[other]))
            found = {other: alike}
            if (
                initials
                and theirs.startswith(initials[0])
                and (words := self._spelled(initials, other))
            ):
                found = {word: _SPELLED_OUT * (1 - self._foreign(word)) for word in words}
            links |= {word: w for word, w in found.items() if w > links.get(word, 0.0)}
        return links

    def _spelled(self, initials: str, start: int) -> list[int]:
        """The content words from `start` on, if they have these initials."""
        ahead = range(start, min(start + 2 * len(initials), len(self.target.texts)))
        words = [other for other in ahead if not self.target.roles[other]][: len(initials)]
        return words if "".join(self.target.texts[word][0] for word in words) == initials else []

    def _syllables(self, one: int) -> Iterator[int]:
        """Tokens that look like function words but write a part of a name, as 為 does in 華為."""
        name, texts = self.source.texts[one], self.target.texts
        linked = sorted(other for other, w in self.links[one].items() if w >= _SYLLABLE)
        whole = "".join(texts[other] for other in linked)
        for other in linked if name[0].isupper() else ():
            rest = "".join(texts[own] for own in linked if own != other)
            is_caseless = texts[other][0].isalpha() and texts[other].lower() == texts[other].upper()
            if is_caseless and (
                not rest or likeness(name, whole) > max(likeness(name, rest), _LEAST_LIKENESS)
            ):
                yield other

    def _foreign(self, other: int) -> float:
        """How surely a token translates a content word outside the span."""
        links = self.pair.backward.get(other, {}).items()
        outside = (w for one, w in links if one not in self.span and not self.source.roles[one])
        return max(outside, default=0.0)

    def options(self) -> Iterator[tuple[float, Place]]:
        """Each acceptable stretch, with its fit."""
        for stretch in self._stretches():
            traits = self._traits(stretch)
            fit = sum(trait * weight for trait, weight in zip(traits, WEIGHTS))
            if fit > LEAST_FIT and self._is_whole(stretch):
                yield fit, Place(stretch.start, stretch.stop, self._score(stretch, traits))

    def has_lost_its_capitals(self, place: Place) -> bool:
        """Whether a name of one word has become a common word, as `US` in `amerikanisch`."""
        texts = self.target.texts
        is_lower = all(text.islower() for text in texts[place.start : place.end])
        return (
            self.is_name
            and not self.core[1:]
            and is_lower
            and any(text[:1].isupper() for text in texts)
        )

    def failure(self) -> str:
        """Why no option was good enough."""
        if not any(self.links.values()) and not self.phrases:
            return "unlinked"
        if not any(self._stretches()):
            return "function words"
        if not any(map(self._is_whole, self._stretches())):
            return "scattered"
        return "low score"

    def _stretches(self) -> Iterator[range]:
        anchors = {other for one in self.core for other in self.links[one]}
        anchors.update(other for targets, _ in self.phrases for other in targets)
        anchors = set(filter(self._can_be_edge, anchors))
        near = {anchor + step for anchor in anchors for step in range(-_REACH, _REACH + 1)}
        edges = sorted(t for t in near if 0 <= t < len(self.target.texts) and self._can_be_edge(t))
        longest = (
            max(
                [
                    self.source.letters(self.span) + len(self.initials),
                    *(len(t) for t, _ in self.phrases),
                ]
            )
            + 2
        )
        is_long = len(self.core) > _MOST_EDGES
        for at, start in enumerate(edges[: _MOST_EDGES if is_long else None]):
            lasts = edges[at : bisect_left(edges, start + longest + _REACH)]
            for last in lasts[-_MOST_EDGES if is_long else 0 :]:
                if not anchors.isdisjoint(stretch := range(start, last + 1)):
                    yield stretch

    def _can_be_edge(self, other: int) -> bool:
        """A function word can, if the span has one like it at an edge, or it is part of a name."""
        roles, text = self.target.roles[other], self.target.texts[other]
        if not roles or other in self.syllables:
            return True
        if text in (self.texts[0], self.texts[-1]) and text.strip():
            return True
        # The capital of an article in mid-sentence makes it part of a name: La Habana.
        if roles == {"article"} and classes.has_own_capital(self.target.texts, other):
            return True
        return roles <= self.edge_roles and bool(text.strip())

    def _is_whole(self, stretch: range) -> bool:
        """Whether a stretch has most of the span's linked words, and no other's translation."""
        strangers = sum(
            self._foreign(other) >= _SURE and other not in self.own and not self.target.roles[other]
            for other in stretch
        )
        best = {one: max(self.links[one].values(), default=0.0) for one in self.core}
        inside = sum(weight for one, weight in best.items() if self._best(one, stretch))
        has_most = bool(self.phrases) or 2 * inside > sum(best.values())
        return has_most and strangers <= len(self.core) // _MOST_EDGES

    def _best(self, one: int, stretch: range) -> float:
        return max((w for other, w in self.links[one].items() if other in stretch), default=0.0)

    def _traits(self, stretch: range) -> Traits:
        texts, roles = self.target.texts, self.target.roles
        content = [other for other in stretch if not roles[other] or other in self.syllables]
        own = [self.own.get(other, 0.0) for other in content]
        foreign = [self._foreign(other) * (1 - weight) for other, weight in zip(content, own)]
        free = [1 - max(self.pair.backward.get(t, {}).values(), default=0) for t in content]
        free = [min(rest, 1 - weight) for rest, weight in zip(free, own)]
        arrived = [self._best(one, stretch) for one in self.core]
        capitals = [classes.has_own_capital(texts, other) for other in content]
        edges = {stretch[0], stretch[-1]}
        beside = texts[max(stretch[0] - 1, 0)], texts[min(stretch.stop, len(texts) - 1)]
        function_words, marks = (
            max(ours - theirs, 0)
            for ours, theirs in zip(_counts(self.target, stretch), _counts(self.source, self.span))
        )
        # An edge's function word is one that the span has too, so its link speaks for it.
        own_edges = (self.own.get(edge, bool(self.phrases)) for edge in edges.difference(content))
        ratio = (self.target.letters(stretch) + 1) / (self.source.letters(self.span) + 1)
        missing = len(arrived) - sum(arrived)
        if self.initials and not texts[stretch[0]].isupper():  # it may be spelled out
            ratio, missing = 1.0, max(len(self.initials) - sum(own), 0)
        away = (max(stretch[0] - other, other - stretch[-1], 1) for other in self.expected)
        return Traits(
            arrived=sum(arrived) / len(arrived),
            own=sum(own) + sum(own_edges),
            foreign=sum(foreign),
            borrowed=len(content) - sum(map(max, own, foreign)) - sum(free),
            unlinked=sum(free),
            made_up=min(sum(free), missing),
            capitals=self.is_name * sum(w for w, capital in zip(free, capitals) if capital),
            lower_edges=self.is_name * sum(texts[other].islower() for other in edges),
            function_words=function_words,
            marks=marks,
            cuts=sum(text in _JOINERS and text != "-" for text in beside),
            suffix=self.is_name and len(stretch) > 1 and self._is_suffix(stretch[-1]),
            copy=[texts[other] for other in stretch] == self.texts,
            phrase=self._phrase(stretch),
            length=math.log(ratio) ** 2,
            distance=sum(map(math.log, away)) / max(len(self.expected), 1),
        )

    def _is_suffix(self, other: int) -> bool:
        return self.target.texts[other] in _SUFFIXES and self._foreign(other) < _SYLLABLE

    def _phrase(self, stretch: range) -> float:
        """A phrase link's score, by the share of content words that its end has in common."""
        ours = set(self.target.core(stretch))
        ends = ((set(self.target.core(targets)), weight) for targets, weight in self.phrases)
        return max((w * len(ours & theirs) / len(ours | theirs) for theirs, w in ends), default=0.0)

    def _score(self, stretch: range, traits: Traits) -> float:
        """How much of the span arrives in the stretch, times how much of that comes from it."""
        own = sum(self.own.get(other, 0.0) for other in stretch)
        total = own + sum(map(self._foreign, stretch))
        # Word links and a phrase link are two witnesses: either may be right.
        return (1 - (1 - traits.arrived) * (1 - traits.phrase)) * (own / total if total else 1.0)


def _counts(side: Tokens, tokens: Sequence[int]) -> tuple[int, int]:
    """The numbers of function words, and of marks other than those within names."""
    marks = [side.texts[t].strip() for t in tokens if "punctuation" in side.roles[t]]
    function_words = sum(bool(side.roles[token]) for token in tokens) - len(marks)
    return function_words, sum(bool(mark) and mark not in _JOINERS for mark in marks)


def _initials(word: str) -> str:
    """The letters of an abbreviation such as `UN` or `U.S.`. Any other word has none."""
    letters = word.replace(".", "")
    return (
        letters if letters.isalpha() and letters.isupper() and len(letters) in _ABBREVIATION else ""
    )
