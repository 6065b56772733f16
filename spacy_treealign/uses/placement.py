"""Where a span of the source stands in the translation."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from ..trees.alignment import GOOD
from .wording import is_punctuation

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

# Tags of Universal Dependencies, Penn, STTS, SUC and Alpino. A contraction (im) is both kinds.
_TAGS = {
    "article": {"DET", "DT", "ART", "APPRART", "det", "lid"},
    "adposition": {"ADP", "IN", "TO", "APPR", "APPRART", "APPO", "PR", "PP", "prep", "vz"},
    "marker": {"CCONJ", "SCONJ", "PART", "CC", "POS", "KON", "KOKOM", "KN", "vg"},
}
_FUZZY_WEIGHT = 0.5  # of a fuzzy link that has no score


class Place(NamedTuple):
    start: int
    end: int
    score: float


class Placer:
    """One pair's links, by token."""

    def __init__(self, doc: Doc) -> None:
        self.source, self.translation = doc, doc._.translation
        # The weights of word links, from each side, and the phrase links by their source's core.
        self.forward: dict[int, dict[int, float]] = defaultdict(dict)
        self.backward: dict[int, dict[int, float]] = defaultdict(dict)
        self.phrases: dict[tuple[int, ...], list[tuple[list[Token], float]]] = defaultdict(list)
        for link in doc._.tree_alignment:
            sources, targets = link.source.tokens, link.target.tokens
            unscored = 1.0 if link.kind == GOOD else _FUZZY_WEIGHT
            weight = unscored if link.score is None else link.score
            if link.node_type == "word":
                for one, other in ((one.i, other.i) for one in sources for other in targets):
                    self.forward[one][other] = self.backward[other][one] = weight
            elif sources and targets:
                self.phrases[_core(sources)].append((targets, weight))

    def place(self, span: Span) -> Place | str:
        """The best stretch of the translation, or the reason why there is none."""
        tokens = [token for token in span if not token.is_space]
        core, own = _core(tokens), {token.i for token in tokens}
        linked = sorted({other for one in own for other in self.forward.get(one, ())})
        phrases = self.phrases.get(core, [])
        if not linked and not phrases:
            return "unlinked"
        options = [(run, 0.0) for run in self._runs(linked, own)]
        for targets, weight in phrases:
            runs = list(self._runs([token.i for token in targets], own))
            options += [(run, weight * min(len(run) / len(targets), 1)) for run in runs]
        places = [
            Place(kept[0], kept[-1] + 1, self._score(kept, core, own, weight))
            for run, weight in options
            if (kept := self._copy(run, tokens) or self._trimmed(run, tokens))
        ]
        places = [place for place in places if place.score > 0]
        if not places:
            return "function words"
        best = max(
            places, key=lambda place: (bool(self._copy(range(*place[:2]), tokens)), place.score)
        )
        reached = [
            any(best.start <= other < best.end for other in self.forward[one])
            for one in core
            if self.forward.get(one)
        ]
        return "scattered" if not phrases and 2 * sum(reached) <= len(reached) else best

    def _copy(self, run: range, tokens: list[Token]) -> range | None:
        """The part of a run that repeats the span word for word, as names and numbers often do."""
        ours, theirs = [token.text for token in tokens], [self.translation[i].text for i in run]
        parts = (slice(at, at + len(ours)) for at in range(len(run)))
        return next((run[part] for part in parts if theirs[part] == ours), None)

    def _is_foreign(self, target: int, own: set[int]) -> bool:
        """Whether a token translates other words only."""
        return target in self.backward and own.isdisjoint(self.backward[target])

    def _runs(self, targets: list[int], own: set[int]) -> Iterator[range]:
        """Stretches over the tokens. Function words and one unlinked word do not part them."""
        start = 0
        for at, target in enumerate(targets, 1):
            between = range(target + 1, targets[at]) if at < len(targets) else ()
            words = [i for i in between if not _roles(self.translation[i])]
            if at == len(targets) or words[1:] or any(self._is_foreign(i, own) for i in words):
                yield range(targets[start], target + 1)
                start = at

    def _trimmed(self, run: range, tokens: list[Token]) -> range:
        """Without edges that the span lacks: function words, and translations of other words."""
        own = {token.i for token in tokens}
        allowed = {role for token in _edges(tokens) for role in _roles(token)}

        def is_extra(target: int) -> bool:
            token = self.translation[target]
            roles = _roles(token)
            # The capital of an article in mid-sentence makes it part of a name: La Habana.
            if roles == {"article"} and token.is_title and not _is_opening(token):
                roles = set()
            return not roles <= allowed or self._is_foreign(target, own)

        while run and is_extra(run[0]):
            run = run[1:]
        while run and is_extra(run[-1]):
            run = run[:-1]
        return run

    def _score(self, run: range, core: tuple[int, ...], own: set[int], phrase: float) -> float:
        """How much of the span arrives in the run, times how much of the run comes from it."""
        arrived = [
            max((w for other, w in self.forward.get(one, {}).items() if other in run), default=0.0)
            for one in core
        ]
        incoming = [
            (one, weight)
            for other in run
            for one, weight in self.backward.get(other, {}).items()
            if one in own or not _roles(self.source[one])
        ]
        total = sum(weight for _, weight in incoming)
        purity = sum(weight for one, weight in incoming if one in own) / total if total else 1.0
        # Word links and a phrase link are two witnesses: either may be right.
        return (1 - (1 - sum(arrived) / len(core)) * (1 - phrase)) * purity


def _roles(token: Token) -> set[str]:
    """What kind of function word a token is. A content word has no role."""
    if token.is_space or is_punctuation(token.text):
        return {"punctuation"}
    roles = {role for role, tags in _TAGS.items() if (token.pos_ or token.tag_) in tags}
    if not token.pos_ and not token.tag_ and token.is_stop:
        return {"article"}
    return roles


def _core(tokens: list[Token]) -> tuple[int, ...]:
    """The positions of the content words, or of all if there are none."""
    return tuple(t.i for t in tokens if not _roles(t)) or tuple(t.i for t in tokens)


def _edges(tokens: list[Token]) -> list[Token]:
    """The tokens before the first content word and after the last."""
    content = [token.i for token in tokens if not _roles(token)]
    return [token for token in tokens if not content or not content[0] <= token.i <= content[-1]]


def _is_opening(token: Token) -> bool:
    return not token.i or bool(token.is_sent_start) or is_punctuation(token.nbor(-1).text)
