"""The places in one pair where a possible term stands, each with its translation there."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ...trees.alignment import Alignment
from .. import word_classes as classes
from ..units import link_weight
from .words import MODIFIER, TermSentence

NOUN, NAME, VERB = "noun", "name", "verb"
NEITHER, UNKNOWN = "neither", "unknown"  # what else one occurrence can say of its kind

_NOUNS = {classes.NOUN, classes.NAME}
_CONTENT = {*_NOUNS, classes.ADJECTIVE, classes.VERB, classes.CONTENT, MODIFIER}
# These can stand within a term: `Bank of England`, `mise à jour`, `Rat der Stadt`.
_JOINING = re.compile(
    "of|the|de[rsln]?|v[oa]n|a[fv]|d[uio]|[dl]['’]|à|en|la|della|dei|d[ao]s?|的|の|का|की|के"
)
# These only say which one is meant, as the stop lists' `first` and `other` do.
_POINTING = {
    "following",
    "given",
    "specified",
    "certain",
    "multiple",
    "different",
    "later",
    "instead",
}
_ORDINAL = re.compile(r"\d+(st|nd|rd|th|\.)")
_MOST_INNER = 2
_LONGER_TRANSLATION = 3  # words by which a translation can exceed the longest term


class Occurrence(NamedTuple):
    """Words of the source, and those that translate just them, if there are any."""

    source: range
    target: range | None
    kind: str
    weight: float  # the mean score of the links


def occurrences(
    alignment: Alignment, source: TermSentence, target: TermSentence, max_words: int
) -> Iterator[Occurrence]:
    """Every stretch of the source that has the shape of a term."""
    links = _TermLinks(alignment, source, target)
    for stretch in _stretches(source, max_words):
        if links.is_part_of_compound(stretch):
            continue
        kind, found = _kind(source, stretch), links.translation(stretch)
        if found is not None and _is_command(source, stretch, target, found):
            continue
        if found is None or len(found) > max_words + _LONGER_TRANSLATION:
            yield Occurrence(stretch, None, kind, 0.0)
        else:
            kind = _agreed(kind, _kind(target, found), len(stretch))
            yield Occurrence(stretch, found, kind, links.weight(stretch))


def _is_command(source: TermSentence, ours: range, target: TermSentence, theirs: range) -> bool:
    """Two words in lower case that the translation copies, as in `git add`, are a command."""
    if (text := source.written(ours)) != target.written(theirs) or not text.islower():
        return False
    beside = (ours.start - 1, theirs.start - 1), (ours.stop, theirs.stop)
    return len(ours) > 1 or any(
        (word := source.spelling(source.words[one])).islower()
        and word == target.spelling(target.words[other])
        and source.words[one].word_class in _CONTENT
        for one, other in beside
        if 0 <= one < len(source.words) and 0 <= other < len(target.words)
    )


def _stretches(sentence: TermSentence, max_words: int) -> Iterator[range]:
    """Runs of content words, with one group of function words inside at most."""
    kinds = [word.word_class for word in sentence.words]
    for start in filter(partial(_can_open, sentence), range(len(kinds))):
        inner: list[int] = []
        for last in range(start, min(start + max_words, len(kinds))):
            if kinds[last] in _CONTENT:
                yield range(start, last + 1)
            elif (
                _joins(sentence, last)
                and len(inner) < _MOST_INNER
                and inner in ([], [last - 1])
                and (inner or sentence.words[last].lemma != "the")
            ):
                inner.append(last)
            else:
                break


def _can_open(sentence: TermSentence, place: int) -> bool:
    word = sentence.words[place]
    text = sentence.spelling(word)
    is_stop = word.word_class not in _NOUNS and text in classes.stop_words(sentence.language)
    return word.word_class in _CONTENT and not is_stop and text.lower() not in _POINTING


def _joins(sentence: TermSentence, place: int) -> bool:
    return bool(_JOINING.fullmatch(sentence.spelling(sentence.words[place]).lower()))


def _kind(sentence: TermSentence, stretch: range) -> str:
    """What one side says that these words are."""
    kinds = [sentence.words[place].word_class for place in stretch]
    if len(kinds) == 1 and kinds[0] == classes.VERB:
        return VERB
    if kinds[-1] in (classes.VERB, MODIFIER):
        return NEITHER
    if kinds[1:] and stretch[0] and _ORDINAL.fullmatch(sentence.words[stretch[0] - 1].lemma):
        return NEITHER  # a piece of a date: `5th century BC`
    if (head := _head(sentence, stretch)) is not None:
        if head < 0 or sentence.words[head].word_class not in {*_NOUNS, classes.CONTENT}:
            return NEITHER
    elif classes.VERB in kinds:
        return NEITHER
    if nouns := _NOUNS.intersection(kinds):
        return NAME if nouns == {classes.NAME} else NOUN
    return UNKNOWN if classes.CONTENT in kinds else NEITHER


def _head(sentence: TermSentence, stretch: range) -> int | None:
    """The word on which the others depend: -1 if there is none, None without a dependency parse."""
    heads = sentence.tree.heads
    if heads is None or max(heads, default=-1) < 0:
        return None
    tops = {
        place
        for place in stretch
        for node in sentence.words[place].nodes
        if sentence.places.get(heads[node], -1) not in stretch
    }
    return tops.pop() if len(tops) == 1 else -1


def _agreed(source: str, target: str, words: int) -> str:
    """Both sides must allow a noun phrase. A verb's translation may be anything but one."""
    if source == UNKNOWN:
        return NEITHER if target == VERB and words > 1 else target
    if source == VERB:
        return NEITHER if target in (NOUN, NAME) else VERB
    return NEITHER if target in (VERB, NEITHER) else source


class _TermLinks:
    """The links between the content words of two sentences."""

    def __init__(self, alignment: Alignment, source: TermSentence, target: TermSentence) -> None:
        self.source, self.target = source, target
        self.forward: dict[int, dict[int, float]] = defaultdict(dict)
        self.backward: dict[int, dict[int, float]] = defaultdict(dict)
        self.translated: set[int] = set()  # also by a function word
        for link in alignment:
            if link.node_type == "phrase":
                continue
            for one in _content(source, link.source.leaves):
                self.translated.add(one)
                for other in _content(target, link.target.leaves):
                    weight = max(link_weight(link), self.forward[one].get(other, 0.0))
                    self.forward[one][other] = self.backward[other][one] = weight
        self.ratio = (len(target.text) + 1) / (len(source.text) + 1)

    def _linked(self, stretch: range) -> set[int]:
        return {other for one in stretch for other in self.forward.get(one, ())}

    def weight(self, stretch: range) -> float:
        best = [max(self.forward[one].values()) for one in stretch if one in self.forward]
        return sum(best) / len(best)

    def is_part_of_compound(self, stretch: range) -> bool:
        """`file` in `config file` has no translation of its own: that is `Konfigurationsdatei`."""
        linked = self._linked(stretch)
        if any(one not in stretch for other in linked for one in self.backward[other]):
            return True
        wider = range(stretch.start - 1, stretch.stop), range(stretch.start, stretch.stop + 1)
        return any(
            self._is_unlinked(place) and self._fits_better(more, stretch, linked)
            for place, more in zip((stretch.start - 1, stretch.stop), wider)
        )

    def _is_unlinked(self, one: int) -> bool:
        words = self.source.words
        return (
            0 <= one < len(words)
            and words[one].word_class in _CONTENT - {classes.VERB}
            and one not in self.translated
        )

    def _fits_better(self, more: range, fewer: range, linked: set[int]) -> bool:
        """Whether a translation is so long that it must hold a word that has no link, too."""
        if not linked:
            return False
        letters = len(self.target.written(range(min(linked), max(linked) + 1))) / self.ratio
        one, other = (abs(math.log(len(self.source.written(s)) / letters)) for s in (more, fewer))
        return one < other

    def translation(self, stretch: range) -> range | None:
        """The unbroken words that a stretch is linked to, if no other word is."""
        if not (linked := self._linked(stretch)):
            return None
        for edge, rest in ((stretch[0], stretch[1:]), (stretch[-1], stretch[:-1])):
            if edge not in self.forward and (
                edge in self.translated or not self._fits_better(stretch, rest, linked)
            ):
                return None
        found = range(min(linked), max(linked) + 1)
        between = [other for other in found if other not in linked]
        is_whole = all(_joins(self.target, other) for other in between)
        return found if is_whole else None


def _content(sentence: TermSentence, nodes: list[int]) -> set[int]:
    places = (sentence.places[node] for node in nodes if node in sentence.places)
    return {place for place in places if sentence.words[place].word_class in _CONTENT}
