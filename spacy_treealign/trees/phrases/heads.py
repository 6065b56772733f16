"""Dependencies without the differences between schemes that would give other phrases."""

from collections.abc import Sequence

from .schemes import (
    COMPLEMENT,
    CONJUNCT,
    CONJUNCTION,
    PUNCTUATION,
    RELATIVE,
    RELATIVE_TAGS,
    SUBJECT,
    Role,
)


class Heads:
    """One sentence's dependencies, in one shape for all schemes.

    Attributes:
        heads: As given, except that conjuncts and conjunctions all hang on the first conjunct,
            and a relative pronoun on the top verb of its clause.
        dependents: For each word, in order and without punctuation.
        below: For each word, the union of its dependents' roles.
    """

    def __init__(self, tags: Sequence[str], heads: Sequence[int], roles: list[Role]) -> None:
        self.tags, self.heads, self.roles = tags, list(heads), roles
        self._index()
        if CONJUNCT in roles:
            self._flatten_coordination()
            self._index()
        if RELATIVE in roles and self._lift_relative_pronouns():
            self._index()

    def _index(self) -> None:
        self.dependents: list[list[int]] = [[] for _ in self.heads]
        self.below = [0] * len(self.heads)
        for word, (head, role) in enumerate(zip(self.heads, self.roles)):
            if head >= 0 and role != PUNCTUATION:
                self.dependents[head].append(word)
                self.below[head] |= role

    def _flatten_coordination(self) -> None:
        """Schemes chain conjuncts, or hang them on the conjunction, or it on them."""
        heads, roles = self.heads, self.roles
        conjuncts = [w for w, role in enumerate(roles) if role == CONJUNCT and heads[w] >= 0]
        for word in conjuncts:
            if roles[head := heads[word]] == CONJUNCTION and heads[head] >= 0:
                heads[word] = heads[head]
        for word in conjuncts:
            head = heads[word]
            is_chained = roles[head] == CONJUNCT and 0 <= heads[head] < head < word
            # In "he came and she sang and danced", the last verb shares only the second subject.
            if is_chained and not self.below[head] & ~self.below[word] & SUBJECT:
                heads[word] = heads[head]
                for own in self.dependents[head]:
                    if roles[own] == CONJUNCTION and head < own < word:
                        heads[own] = heads[head]
            for own in self.dependents[word]:
                if roles[own] == CONJUNCTION and heads[word] < own < word:
                    heads[own] = heads[word]

    def _lift_relative_pronouns(self) -> bool:
        """Hang a fronted pronoun on its clause's top verb: das Haus, DAS wir gekauft haben."""
        lifted = False
        for verb, role in enumerate(self.roles):
            if role != RELATIVE or not self.dependents[verb]:
                continue
            start, lower = min(verb, self.dependents[verb][0]), verb
            while (lower := self.governed_verb(lower)) >= 0:
                first = min(self.dependents[lower], default=start)
                if self.heads[verb] < first < start < lower and self.tags[first] in RELATIVE_TAGS:
                    self.heads[first], lifted = verb, True
                    break
        return lifted

    def governed_verb(self, word: int) -> int:
        """The verb that is this word's complement, or -1."""
        for own in self.dependents[word]:
            if self.roles[own] == COMPLEMENT and self.tags[own] in ("VERB", "AUX"):
                return own
        return -1
