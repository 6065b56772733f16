"""The phrases that each word heads, from the smallest outwards.

A dependent joins its head at a level, which follows from its role. Each level in use makes one
phrase around the one before:

    [SBAR that [S she [VP will [VP be [PP in [NP [NP the house] [VP facing the sea]]]]]]]

Levels never fall on the way out from the head. That keeps phrases unbroken and makes the rules
hold for any word order: what stands beyond the subject is outside the verb phrase, whether it was
fronted or the verb comes first.
"""

from typing import NamedTuple

from .heads import Heads
from .schemes import (
    ADJUNCT,
    APPOSITION,
    ATTRIBUTE,
    AUXILIARY,
    CASE,
    CATEGORIES,
    CLAUSE,
    COMPLEMENT,
    CONJUNCT,
    CONJUNCTION,
    COPULA,
    CORE,
    MARKER,
    MODIFIER,
    MULTIWORD,
    NAME,
    OBJECT,
    PERIPHERY,
    PUNCTUATION,
    RELATIVE,
    RELATIVE_TAGS,
    SUBJECT,
    UNKNOWN_CATEGORY,
    Role,
)

_STEP = 10  # between levels, with room for a layer for each auxiliary, and for coordination
BASE, MODIFIED, ADPOSITIONAL, VERBAL, TENSED, CLAUSAL, MARKED = range(0, 7 * _STEP, _STEP)
_JOINED = 5  # coordination lies this far above the level of what it joins
_CLUSTER = 2  # words: how far from its verb an auxiliary still counts as part of the verb cluster

_LEVELS = {
    MODIFIER: MODIFIED,
    APPOSITION: MODIFIED,
    RELATIVE: MODIFIED,
    CASE: ADPOSITIONAL,
    COPULA: VERBAL,
    AUXILIARY: TENSED,
    SUBJECT: CLAUSAL,
    PERIPHERY: CLAUSAL,
    MARKER: MARKED,
}
_COMPLEMENTS = OBJECT | COMPLEMENT | CLAUSE
_OF_PREDICATES = _COMPLEMENTS | ADJUNCT
_OF_CLAUSES = SUBJECT | COPULA | AUXILIARY
_OF_NOUNS = CORE | NAME | ATTRIBUTE | MODIFIER | RELATIVE
_FUNCTION_WORDS = AUXILIARY | MARKER | CASE
_NO_PHRASES = CORE | NAME | COPULA | CONJUNCTION | PUNCTUATION | _FUNCTION_WORDS


class Layer(NamedTuple):
    """A phrase: its head's previous layer, or the head itself, with these dependents."""

    label: str
    dependents: list[int]


class Layering(Heads):
    """The layers that one sentence's dependencies give each word."""

    def category(self, word: int) -> str:
        """The label of the word's smallest phrase. Without a universal tag, relations tell it."""
        category, role, below = CATEGORIES.get(self.tags[word]), self.roles[word], self.below[word]
        if below == NAME and role & (CASE | MARKER | CONJUNCTION):
            return MULTIWORD
        if (
            category in ("NP", "ADJP", "ADVP")
            and below & (OBJECT | NAME)
            and self._acts_as_verb(word)
        ):
            return "VP"
        if category == "VP" and role & (SUBJECT | OBJECT) and below and not below & ~_OF_NOUNS:
            return "NP"  # a verbal noun
        if category == "ADVP" and role == COMPLEMENT and self.tags[self.heads[word]] == "AUX":
            return "ADJP"  # German pipelines tag a predicative adjective as an adverb
        if category:
            return category
        if below & (SUBJECT | AUXILIARY | OBJECT) and not below & COPULA:
            return "VP"
        if role & (SUBJECT | OBJECT | ATTRIBUTE | APPOSITION) or below & (CASE | NAME):
            return "NP"
        return "ADVP" if role == ADJUNCT else UNKNOWN_CATEGORY

    def _acts_as_verb(self, word: int) -> bool:
        """Whether a word has an object, as participles do, or a light verb: MERAK ediyorum."""
        after = word + 1
        if (
            after in self.dependents[word]
            and self.roles[after] == NAME
            and self.tags[after] == "VERB"
        ):
            return True
        return self.below[word] & (OBJECT | COPULA) == OBJECT

    def layers(self, word: int) -> list[Layer]:
        """The phrases that the word heads, from the inside out."""
        category, dependents = self.category(word), self.dependents[word]
        members: dict[int, list[int]] = {}
        if dependents:
            for own, level in zip(dependents, self._levels(word, category)):
                members.setdefault(level, []).append(own)
        elif not self._is_phrase_alone(word, category):
            return []
        layers = [Layer(category, [])] if self._has_bare_layer(word, category, members) else []
        label = category
        for level in sorted(members):
            label = self._label(word, level, members[level], label)
            layers.append(Layer(label, members[level]))
        if label == "VP" and (self.heads[word] < 0 or self.roles[word] == CLAUSE):
            layers[-1] = layers[-1]._replace(label="S")  # its subject is understood
        return layers

    def _is_phrase_alone(self, word: int, category: str) -> bool:
        role, head = self.roles[word], self.heads[word]
        if head < 0:
            return True
        if role == CORE:  # as a preposition's noun is in TIGER
            return self.tags[head] == "ADP" and category == "NP"
        if role == CONJUNCT:
            return self.roles[head] != CONJUNCT and self._is_phrase_alone(head, category)
        if role & _NO_PHRASES:
            return False
        return category in ("NP", "VP") or (category == "ADJP" and role == COMPLEMENT)

    def _has_bare_layer(self, word: int, category: str, members: dict[int, list[int]]) -> bool:
        """Whether the head alone is a phrase, as in [PP in [NP Rome]] and [S she [VP sings]]."""
        if not members:
            return True
        level = min(members)
        if level % _STEP == _JOINED:
            return self._is_phrase_alone(word, category)
        if category == "VP":
            is_last = members[level][-1] < word and self.tags[word] != "AUX"
            return level == CLAUSAL and (is_last or bool(self.below[word] & AUXILIARY))
        return level >= MODIFIED and category in ("NP", "ADJP")

    def _levels(self, word: int, category: str) -> list[int]:
        """The level of each dependent."""
        dependents = self.dependents[word]
        levels = [self._level(word, own, category) for own in dependents]
        if self.roles[word] & (RELATIVE | ADJUNCT) and self._opens_clause(dependents[0], word):
            levels[0] = MARKED
        if len(levels) == 1:
            return levels
        roles = [self.roles[own] for own in dependents]
        before = sum(own < word for own in dependents)
        auxiliaries = 0
        for side in (range(before, len(levels)), range(before - 1, -1, -1)):
            floor = BASE
            for step, place in enumerate(side):
                role = roles[place]
                if role & _FUNCTION_WORDS and self._is_in_cluster(word, side[step:], floor):
                    if role != CASE and side.step < 0 and self.tags[dependents[place]] != "SCONJ":
                        levels[place] = TENSED
                        continue  # the one gap that is wanted: dat ze [het boek] heeft [gelezen]
                    levels[place] = VERBAL
                elif role == AUXILIARY and (side.step < 0 or floor < TENSED):
                    levels[place] += min(auxiliaries, _JOINED - 1)
                    auxiliaries += 1
                elif role == CONJUNCTION:
                    joined = (levels[own] for own in side[step:] if roles[own] == CONJUNCT)
                    levels[place] = next(joined, levels[place])
                if role & (CONJUNCT | CONJUNCTION) and floor > levels[place] and side.step > 0:
                    floor += _JOINED - floor % _STEP
                floor = levels[place] = max(floor, levels[place])
        if (SUBJECT, CLAUSAL) in zip(roles, levels):
            return self._without_finite_layer(word, levels, roles[:before])
        return levels

    def _without_finite_layer(self, word: int, levels: list[int], before: list[Role]) -> list[int]:
        """A finite auxiliary stands beside the subject: [S she has [VP read it]].

        So does any verb that comes before its subject, with all that it has: [S las sie es].
        """
        top = max((level for level in levels if level < CLAUSAL), default=BASE)
        if top < VERBAL or top % _STEP == _JOINED:
            return levels
        governs_verb = self.tags[word] == "AUX" and self.governed_verb(word) >= 0
        if top >= TENSED or governs_verb or SUBJECT not in before:
            return [CLAUSAL if level == top else level for level in levels]
        return levels

    def _is_in_cluster(self, verb: int, outwards: range, floor: int) -> bool:
        """Whether a function word lies between the verb and its objects: het boek TE lezen."""
        dependents = self.dependents[verb]
        word = dependents[outwards[0]]
        if floor > VERBAL or self.tags[verb] != "VERB" or abs(word - verb) > _CLUSTER:
            return False
        for own in map(dependents.__getitem__, outwards[1:]):
            role = self.roles[own]
            if role == SUBJECT:
                break
            if role & _COMPLEMENTS or (role == ADJUNCT and self.below[own] & CASE):
                return True
        return False

    def _opens_clause(self, word: int, verb: int) -> bool:
        """Whether a clause's first dependent is a relative pronoun, or an adverb such as "when"."""
        if word > verb or self.roles[word] & (AUXILIARY | COPULA):
            return False
        if self.tags[word] == "ADV":
            return self.below[verb] & (SUBJECT | MARKER) == SUBJECT and not self.below[word]
        follows_noun = self.roles[verb] == RELATIVE and self.heads[verb] < word
        return follows_noun and self.tags[word] in RELATIVE_TAGS

    def _level(self, head: int, word: int, category: str) -> int:
        """Where a dependent would join if nothing stood between it and its head."""
        role = self.roles[word]
        is_clause = category == "VP" or self.below[head] & _OF_CLAUSES
        is_full_clause = self.below[word] & (SUBJECT | MARKER) == SUBJECT
        if role == CONJUNCT:
            return self._shared_level(head, word, category) + _JOINED
        if role == CONJUNCTION:
            return CLAUSAL if is_clause and word < head else BASE
        if role == PERIPHERY and not is_clause:
            return MODIFIED
        if role & (PERIPHERY | CORE) and is_full_clause and self.below[head] & SUBJECT:
            return CLAUSAL + _JOINED
        level = _LEVELS.get(role, BASE)
        if category == "VP":
            if role == CASE or (role == ADJUNCT and self.tags[word] == "SCONJ"):
                return MARKED
            if role == MARKER and self.tags[word] == "PART" and word < head:
                return TENSED  # the infinitive's "to"
            return max(level, VERBAL)
        if category != "NP":
            return BASE if level == MODIFIED else level
        if role & _OF_PREDICATES:
            is_verbal = self.tags[word] in ("VERB", "AUX")
            return VERBAL if is_clause else MODIFIED if word > head and is_verbal else BASE
        return level

    def _shared_level(self, first: int, conjunct: int, category: str) -> int:
        """The level of what is joined. All above it is shared, as "in" is by "in A and B"."""
        own = self.below[conjunct]
        if own & self.below[first] & MARKER:
            return MARKED
        if own & SUBJECT:
            return CLAUSAL
        if own & AUXILIARY:
            return TENSED
        is_predicate = self.below[first] & COPULA and self.category(conjunct) == "VP"
        if category == "VP" or own & COPULA or is_predicate:
            return VERBAL
        return ADPOSITIONAL if own & CASE else MODIFIED

    def _label(self, word: int, level: int, dependents: list[int], inner: str) -> str:
        if level % _STEP == _JOINED or level < ADPOSITIONAL:
            return "S" if level == CLAUSAL + _JOINED else inner
        if level == ADPOSITIONAL:
            # A particle, such as 's, only inflects the phrase.
            tags = {self.tags[own] for own in dependents if self.roles[own] == CASE}
            return inner if tags == {"PART"} else "PP"
        if level < CLAUSAL:
            return "VP"
        if level == CLAUSAL:
            return "S" if self.below[word] & SUBJECT or self.heads[word] < 0 else inner
        is_adpositional = inner == "NP" or all(self.tags[own] == "ADP" for own in dependents)
        return "PP" if is_adpositional and inner != "S" else "SBAR"
