"""Choosing links by label, words, type and score."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from ..errors import InputError, unknown
from ..trees.alignment import AUTHOR, DOUBTFUL, Alignment, Link
from ..trees.node_types import NODE_TYPES
from ..trees.pair import SIDES
from ..trees.tree import NO_LABEL, Node
from ..view import Hit

_SEAM = "\0"  # stands between two tokens that no space parts


def _several(value: str | Sequence[str]) -> Sequence[str]:
    return [value] if isinstance(value, str) else value


def _is_doubted(alignment: Alignment) -> bool:
    """Whether a pair has a low confidence, and no links but those whose scores it brought down."""
    confidence = alignment.confidence
    if confidence is None or confidence >= DOUBTFUL or alignment.reviewed:
        return False
    return bool((alignment.scores.round(2) <= round(confidence, 2)).all())


@dataclass(frozen=True, kw_only=True)
class Query:
    """What a link must meet. Of several values in one field, any one will do.

    `*` stands for any characters. Words must follow each other in the node. They and the lemma,
    which is the head word's, match in any case. A relation also matches its subtypes, as `obl`
    does `obl:tmod`. Links without a score and pairs without a confidence pass those limits.
    """

    source_label: str | Sequence[str] = ()
    target_label: str | Sequence[str] = ()
    source_relation: str | Sequence[str] = ()
    target_relation: str | Sequence[str] = ()
    source_lemma: str | Sequence[str] = ()
    target_lemma: str | Sequence[str] = ()
    source_words: str = ""
    target_words: str = ""
    kind: str | Sequence[str] = ()
    node_type: str | Sequence[str] = ()
    min_score: float = 0.0
    min_confidence: float = 0.0

    def __post_init__(self) -> None:
        for name in _several(self.node_type):
            if name not in NODE_TYPES:
                raise unknown("node type", name, NODE_TYPES)
        for name, limit in (("score", self.min_score), ("confidence", self.min_confidence)):
            if not 0 <= limit <= 1:
                raise InputError(f"the least {name} must be from 0 to 1, not {limit}")

    def __str__(self) -> str:
        """The conditions in words, such as "source label NP, kind fuzzy"."""
        conditions = []
        for name, value in vars(self).items():
            if value:
                text = " or ".join(value) if isinstance(value, list | tuple) else value
                conditions.append(f"{name.replace('_', ' ')} {text}")
        return ", ".join(conditions) or "any link"

    def pairs(self, alignments: Iterable[Alignment]) -> Iterator[Alignment]:
        """The pairs of enough confidence, with their links of enough score.

        Without a limit on confidence, those are left out that the aligner took for no translation.
        """
        for alignment in alignments:
            if not self.min_confidence and _is_doubted(alignment):
                continue
            if alignment.confidence is None or alignment.confidence >= self.min_confidence:
                low = (alignment.scores < self.min_score) & (self.min_score > 0)
                yield keep(alignment, (~low).tolist())

    def matches(self, link: Link) -> bool:
        """Whether a link has the type, labels and words asked for."""
        return (
            _any_fits(link.kind, self.kind)
            and _any_fits(link.node_type, self.node_type)
            and _any_fits(link.source.label, self.source_label)
            and _any_fits(link.target.label, self.target_label)
            and _has_head(link.source, self.source_relation, self.source_lemma)
            and _has_head(link.target, self.target_relation, self.target_lemma)
            and _has_words(link.source, self.source_words)
            and _has_words(link.target, self.target_words)
        )


EVERYTHING = Query()


def search(
    alignments: Iterable[Alignment], query: Query = EVERYTHING, *, all_links: bool = False
) -> Iterator[Alignment]:
    """The pairs that have a matching link, each with only those links unless `all_links`."""
    return (links_of(hit, all_links=all_links) for hit in find(alignments, query))


def find(alignments: Iterable[Alignment], query: Query, first: int = 1) -> Iterator[Hit]:
    """The pairs that have a matching link, whole, numbered from `first`, with where those are."""
    for number, alignment in enumerate(alignments, first):
        for scored in query.pairs([alignment]):
            found = {(k.source.index, k.target.index) for k in scored if query.matches(k)}
            if found:
                ends = map(tuple, alignment.nodes.tolist())
                yield Hit(number, alignment, [at for at, own in enumerate(ends) if own in found])


def links_of(hit: Hit, *, all_links: bool) -> Alignment:
    """A hit's pair. Without its other links it is marked, so that it never passes for gold."""
    if all_links or len(hit.links) == len(hit.alignment):
        return hit.alignment
    part = hit.alignment.select(hit.links)
    attributes = part.attributes or [{} if k.score is None else {"author": AUTHOR} for k in part]
    return replace(part, reviewed=False, attributes=[a | {"excerpt": "true"} for a in attributes])


class Inventory:
    """The labels and relations of a corpus, to tell a user who asks for one that it lacks."""

    def __init__(self, query: Query) -> None:
        self._query = query
        fields = (f"{side}_{what}" for side in SIDES for what in ("label", "relation"))
        self._found = {name: set[str]() for name in fields if getattr(query, name)}

    def note(self, alignment: Alignment) -> Alignment:
        """Take in a pair, and pass it on."""
        for name, found in self._found.items():
            side, what = name.split("_")
            found.update(getattr(getattr(alignment.pair, side), f"{what}s"))
        return alignment

    def missing(self) -> Iterator[str]:
        """A message for each label or relation of the query that no node has."""
        for name, found in self._found.items():
            side, what = name.split("_")
            fits = _is_relation if what == "relation" else _any_fits
            known = ", ".join(sorted(found - {NO_LABEL})) or "none, since that side has no parse"
            for wanted in _several(getattr(self._query, name)):
                if not any(fits(own, wanted) for own in found):
                    yield f"No {side} node has the {what} {wanted!r}. There are: {known}."


def records_of(hit: Hit, *, all_links: bool) -> list[dict[str, Any]]:
    """A flat record for each link of a hit, with the number of its pair."""
    return [{"pair": hit.number} | own for own in links_of(hit, all_links=all_links).records()]


def keep(alignment: Alignment, wanted: list[bool]) -> Alignment:
    """Some of a pair's links. Part of a reviewed pair must not pass for training data."""
    if all(wanted):
        return alignment
    kept = [link for link, want in enumerate(wanted) if want]
    return replace(
        alignment.select(kept),
        reviewed=None if alignment.reviewed is None else False,
    )


def _fits(text: str, pattern: str) -> bool:
    # Brackets and question marks are words and tags, so only the star is special.
    return fnmatchcase(text, pattern.replace("[", "[[]").replace("?", "[?]"))


def _any_fits(text: str, patterns: str | Sequence[str]) -> bool:
    return not patterns or any(_fits(text, pattern) for pattern in _several(patterns))


def _has_head(node: Node, relations: str | Sequence[str], lemmas: str | Sequence[str]) -> bool:
    if relations and not _is_relation(node.relation, relations):
        return False
    wanted = [lemma.casefold() for lemma in _several(lemmas) if lemma]
    return not wanted or (node.lemma is not None and _any_fits(node.lemma.casefold(), wanted))


def _is_relation(relation: str, patterns: str | Sequence[str]) -> bool:
    return _any_fits(relation, patterns) or _any_fits(relation.partition(":")[0], patterns)


def _has_words(node: Node, wanted: str) -> bool:
    """Whether the node has these words in a row, as tokens or as the text writes them."""
    if not wanted.strip():
        return True
    spoken, spaces = node.tree.spoken, node.tree.space_after
    own = set(node.leaves)
    text = "".join(
        spoken[leaf] + (" " if spaces[leaf] or leaf + 1 not in own else _SEAM)
        for leaf in node.leaves
    )
    return bool(_words_pattern(wanted).search(_folded(text)))


def _folded(text: str) -> str:
    return normalize("NFC", text).casefold().replace("’", "'")


@lru_cache(maxsize=8)
def _words_pattern(wanted: str) -> re.Pattern[str]:
    """A seam can lie within a word or between two. An apostrophe can end one: `l'école`."""
    words = (
        f"{_SEAM}?".join(r"\S*" if letter == "*" else re.escape(letter) for letter in word)
        for word in re.sub(r"\*+", "*", _folded(wanted)).split()
    )
    edge = rf"\s{_SEAM}'"
    return re.compile(rf"(?<![^{edge}])" + rf"[\s{_SEAM}]+".join(words) + rf"(?![^\s{_SEAM}])")
