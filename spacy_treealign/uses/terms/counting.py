"""Counting the written forms of possible terms and their translations."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ...formats.analysis import UNIT
from ...trees.alignment import Alignment
from .. import word_classes as classes
from .lemmas import Lemmas
from .occurrences import occurrences
from .words import TermSentence

MOST_FORMS = 1_000_000  # beyond these, the rarest are forgotten
_EXAMPLE_WORDS = 10  # the best length of an example


class Form(NamedTuple):
    """Words as they are written, and their lemmas."""

    text: str
    lemmas: Lemmas


class Example(NamedTuple):
    """A sentence pair that shows a term."""

    source: str
    target: str
    id: str


@dataclass(slots=True)
class Sightings:
    """The occurrences of one form with one translation."""

    example: Example
    merit: float  # of that example
    kinds: Counter[str] = field(default_factory=Counter)
    weight: float = 0.0  # the sum of the links' scores
    # On each side, how often no article or preposition, which may inflect it, stands before it.
    bare: tuple[int, int] = (0, 0)


@dataclass
class FormCounts:
    """The sightings of each source form and its translation, which is None where it has none."""

    languages: tuple[str, str]
    max_words: int
    pairs: int = 0
    forms: dict[tuple[Form, Form | None], Sightings] = field(default_factory=dict)

    def add(self, alignment: Alignment) -> None:
        pair = alignment.pair
        self.pairs += 1
        source, target = map(TermSentence, (pair.source, pair.target), self.languages)
        id = pair.source.sentences[0].details.sentence.get(UNIT) if source.words else ""
        example = Example(source.text, target.text, id or pair.source.id)
        length = min(len(source.words), _EXAMPLE_WORDS) - len(source.words) / _EXAMPLE_WORDS
        for own, other, kind, weight in occurrences(alignment, source, target, self.max_words):
            key = _form(source, own), None if other is None else _form(target, other)
            merit = weight * _EXAMPLE_WORDS + length
            seen = self.forms.get(key) or self.forms.setdefault(key, Sightings(example, merit))
            seen.kinds[kind] += 1
            seen.weight += weight
            seen.bare = seen.bare[0] + _is_bare(source, own), seen.bare[1] + _is_bare(target, other)
            if merit > seen.merit:
                seen.example, seen.merit = example, merit
        least = 1
        while len(self.forms) > MOST_FORMS / (2 if least > 1 else 1):
            least += 1
            self.forms = {k: seen for k, seen in self.forms.items() if seen.kinds.total() >= least}


def _form(sentence: TermSentence, stretch: range) -> Form:
    return Form(sentence.written(stretch), sentence.lemmas(stretch))


def _is_bare(sentence: TermSentence, stretch: range | None) -> bool:
    if stretch is None:
        return False
    if not stretch[0]:
        return True
    before = sentence.words[stretch[0] - 1]
    is_stop = sentence.spelling(before).lower() in classes.stop_words(sentence.language)
    return not is_stop and before.word_class not in classes.FUNCTION_WORDS
