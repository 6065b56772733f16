"""From counted forms to entries: grouped by lemma, with citation forms, the best first."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from .counting import Example, Form, FormCounts, Sightings
from .lemmas import Lemmas, merged, stems
from .occurrences import NAME, NEITHER, NOUN, UNKNOWN, VERB

MOST_RIVALS = 5
_LEAST_NOUNS = 0.05  # of the occurrences. Without tags, only some of them show a noun.
_NOUN_SHARE = 0.5  # of content words, roughly
_LEAST_HIDDEN = 0.5  # the chance that a noun would have shown it in none of its occurrences
_LEAST_CITED = 0.1  # of the most frequent form's count. A rarer form may be a slip.


@dataclass(frozen=True)
class Term:
    """An entry of a term list.

    Attributes:
        source: The term, in a form that occurs in the text.
        target: Its most frequent translation, likewise.
        kind: `noun`, `name` or `verb`. Empty where nothing shows which.
        count: How often it has that translation, in any inflection.
        source_count: How often it occurs, other than as part of what one compound translates.
        confidence: How sure the translation is, from 0 to 1.
        score: What the list is ranked by: termhood times the root of the confidence.
        rivals: Its other translations with their counts, the most frequent first.
        example: A sentence pair with the term and that translation, and the pair's id.
    """

    source: str
    target: str
    kind: str
    count: int
    source_count: int
    confidence: float
    score: float
    rivals: tuple[tuple[str, int], ...]
    example: Example

    def record(self) -> dict[str, Any]:
        """The entry as a flat row."""
        fields = {name: value for name, value in vars(self).items() if name != "example"}
        rivals = "; ".join(f"{text} ({count})" for text, count in self.rivals)
        example = {f"example_{name}": text for name, text in self.example._asdict().items()}
        return fields | {"rivals": rivals} | example


class _Usage(NamedTuple):
    """A form with its translation, and how many of its sightings count for an entry."""

    source: Form
    target: Form | None
    seen: Sightings
    times: int

    def text(self, side: int) -> str:
        form = self.target if side else self.source
        return form.text if form else ""


def _times(usages: list[_Usage]) -> int:
    return sum(usage.times for usage in usages)


class _Translation(NamedTuple):
    lemmas: Lemmas
    usages: list[_Usage]

    @property
    def times(self) -> int:
        return _times(self.usages)


class _Draft(NamedTuple):
    """An entry before its rank is known. Its translations come by frequency."""

    lemmas: Lemmas
    kind: str
    total: int
    translations: list[_Translation]

    def term(self, nested: int) -> Term:
        best, *rivals = self.translations
        source = _citation(best.usages, 0, self.lemmas)
        # So that the two agree in number and capitals, the translation is one of this very form.
        usages = [usage for usage in best.usages if usage.text(0).lower() == source.lower()]
        usages = [usage for usage in usages if usage.text(0).isupper() == source.isupper()]
        target = _citation(usages, 1, best.lemmas)
        cited = (usage.seen for usage in usages if usage.text(1) == target)
        seen = [usage.seen for usage in best.usages]
        links = sum(own.weight for own in seen) / sum(own.kinds.total() for own in seen)
        confidence = links * best.times / (self.total + 1)
        # After Frantzi and Ananiadou's C-value: several words count more, and a mere part less.
        words = min(len(self.lemmas), 2)
        termhood = math.log2(1 + words) * math.log1p(max(self.total - nested, 0))
        return Term(
            source,
            target,
            self.kind,
            best.times,
            self.total,
            round(confidence, 3),
            round(termhood * math.sqrt(confidence), 3),
            tuple((_citation(r.usages, 1, r.lemmas), r.times) for r in rivals[:MOST_RIVALS]),
            max(cited, key=lambda own: own.merit).example,
        )


def ranked(counts: FormCounts, *, verbs: bool, min_count: int) -> list[Term]:
    """The entries whose best translation occurs `min_count` times or more."""
    groups: dict[Lemmas, list[_Usage]] = defaultdict(list)
    for usage in _usages(counts):
        groups[usage.source.lemmas].append(usage)
    shown = _nouns_shown(counts)
    drafts = []
    for lemmas, usages in merged(groups, counts.languages[0], _times, _meaning).items():
        if _times(usages) < min_count:
            continue
        votes = sum((usage.seen.kinds for usage in usages), Counter[str]())
        for kind, kinds in _readings(votes, len(lemmas), verbs, shown):
            translations = _translations(usages, kinds, counts.languages[1])
            if translations and translations[0].times >= min_count:
                drafts.append(_Draft(lemmas, kind, sum(votes[k] for k in kinds), translations))
    nested = _nested(drafts)
    terms = [draft.term(nested[draft.lemmas]) for draft in drafts]
    return sorted((t for t in terms if t.score > 0), key=lambda t: (-t.score, t.source, t.target))


def _usages(counts: FormCounts) -> Iterator[_Usage]:
    """Each text with its most frequent lemmas, since a parser's vary from place to place."""
    votes: dict[tuple[int, str], Counter[Lemmas]] = defaultdict(Counter)
    for forms, seen in counts.forms.items():
        for side, form in enumerate(forms):
            if form:
                votes[side, form.text.lower()][form.lemmas] += seen.kinds.total()

    def usual(side: int, form: Form) -> Form:
        own = votes[side, form.text.lower()]
        return Form(form.text, max(own, key=own.__getitem__))

    for (source, target), seen in counts.forms.items():
        yield _Usage(usual(0, source), target and usual(1, target), seen, seen.kinds.total())


def _meaning(usages: list[_Usage]) -> Lemmas:
    """The stems of the most frequent translation."""
    target = max(usages, key=lambda usage: usage.times * bool(usage.target)).target
    return stems(target.lemmas) if target else ()


def _nouns_shown(counts: FormCounts) -> float:
    """The chance that an occurrence of a noun shows that it is one."""
    kinds = Counter[str]()
    for (source, _), seen in counts.forms.items():
        if len(source.lemmas) == 1:
            kinds.update(seen.kinds)
    return min((kinds[NOUN] + kinds[NAME]) / max(_NOUN_SHARE * kinds.total(), 1), 1)


def _readings(
    votes: Counter[str], words: int, verbs: bool, shown: float
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each entry's kind, and the kinds of occurrence that count for it. `commit` can have two."""
    nouns, others = votes[NOUN] + votes[NAME], votes[NEITHER] + votes[VERB]
    # Short messages have few articles, so there a noun can well occur without ever showing it.
    may_be_hidden = not nouns and (1 - shown) ** votes.total() > _LEAST_HIDDEN
    if may_be_hidden and votes[UNKNOWN] > others:
        yield "", (UNKNOWN,)
        return
    if nouns > _LEAST_NOUNS * votes.total() and nouns > others / (2 if words == 1 else 1):
        yield max((NOUN, NAME), key=votes.__getitem__), (NOUN, NAME, UNKNOWN)
    if verbs and votes[VERB] > votes[NEITHER] / 2:
        yield VERB, (VERB,) if nouns > votes[VERB] else (VERB, UNKNOWN)


def _translations(
    usages: list[_Usage], kinds: tuple[str, ...], language: str
) -> list[_Translation]:
    groups: dict[Lemmas, list[_Usage]] = defaultdict(list)
    for usage in usages:
        if usage.target and (times := sum(usage.seen.kinds[kind] for kind in kinds)):
            groups[usage.target.lemmas].append(usage._replace(times=times))
    translations = (_Translation(*group) for group in merged(groups, language, _times).items())
    return sorted(translations, key=lambda translation: -translation.times)


def _citation(usages: list[_Usage], side: int, lemmas: Lemmas) -> str:
    """The form nearest to the lemmas, and of those the one that most often stands bare."""
    bare, counts, spellings = Counter[str](), Counter[str](), Counter[str]()
    for usage in usages:
        text = usage.text(side)
        bare[text.lower()] += usage.seen.bare[side]
        counts[text.lower()] += usage.times
        # Capitals may be only those of a sentence or a heading.
        spellings[text] += usage.times * (1 if text.isupper() else 16 if text.islower() else 8)

    usual = [text for text in counts if counts[text] >= _LEAST_CITED * max(counts.values())]

    def merit(text: str) -> tuple[Any, ...]:
        plain = len(lemmas) * (text == "".join(lemmas)) + len({*text.split()} & {*lemmas})
        has_ending = any(text != other and text.startswith(other) for other in usual)
        return not has_ending, plain, bare[text], counts[text], -len(text), text

    chosen = max(usual, key=merit)
    own = (text for text in spellings if text.lower() == chosen)
    return max(own, key=lambda text: (spellings[text], text))


def _nested(drafts: list[_Draft]) -> Counter[Lemmas]:
    """For each term, the count of the most frequent recurring term that contains it."""
    nested: Counter[Lemmas] = Counter()
    for draft in drafts:
        size = len(draft.lemmas)
        parts = (draft.lemmas[a:b] for a in range(size) for b in range(a + 1, size + 1))
        for part in parts:
            if len(part) < size and draft.translations[0].times > 1:
                nested[part] = max(nested[part], draft.total)
    return nested
