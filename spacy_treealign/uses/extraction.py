"""Phrase pairs and synchronous grammar rules, with counts and relative frequencies."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from sys import intern
from typing import Any, NamedTuple

from ..errors import InputError
from ..trees.alignment import Alignment
from .query import EVERYTHING, Query
from .units import Unit, parts, units
from .wording import BREAK, Wording


class Gap(NamedTuple):
    """A rule's place for a smaller unit."""

    label: str


# A word, a gap, or None where other words interrupt a discontinuous phrase.
Symbols = tuple[str | Gap | None, ...]


class Key(NamedTuple):
    """What makes two occurrences the same entry. For phrases, that is the words alone."""

    source: Symbols
    target: Symbols
    order: tuple[int, ...] = ()  # for each target gap, the number of its source gap, from 1
    labels: tuple[str, str] = ("", "")

    @property
    def sides(self) -> tuple[tuple[Symbols, str], tuple[Symbols, str]]:
        return (self.source, self.labels[0]), (self.target, self.labels[1])

    @property
    def is_unbroken(self) -> bool:
        return None not in self.source and None not in self.target


@dataclass(slots=True)
class Tally:
    written: tuple[str, str]  # the first occurrence, with its own spacing and case
    labels: dict[tuple[str, str], int] = field(default_factory=dict)
    count: int = 0
    fuzzy: int = 0


class TableEntry(NamedTuple):
    key: Key
    tally: Tally
    source_count: int
    target_count: int

    def record(self) -> dict[str, Any]:
        key, tally = self.key, self.tally
        source_label, target_label = max(sorted(tally.labels), key=tally.labels.__getitem__)
        source, target = (
            _spaced(_text(symbols, order), written)
            for symbols, order, written in zip(
                key[:2], (sorted(key.order), key.order), tally.written
            )
        )
        return {
            "source": source,
            "target": target,
            "source_label": source_label,
            "target_label": target_label,
            "count": tally.count,
            "fuzzy": tally.fuzzy,
            "p_target_given_source": tally.count / self.source_count,
            "p_source_given_target": tally.count / self.target_count,
        }


@dataclass(repr=False)
class PhraseTable:
    """Distinct phrase pairs or rules. Iterating gives plain records, the most frequent first."""

    rules: bool
    min_count: int = 1
    tallies: dict[Key, Tally] = field(default_factory=dict)

    def entries(self, *, unbroken: bool = False) -> Iterator[TableEntry]:
        """Rare entries are left out, but stay in the totals that probabilities divide by."""
        tallies = [item for item in self.tallies.items() if not unbroken or item[0].is_unbroken]
        totals: tuple[Counter[Any], ...] = Counter(), Counter()
        for key, tally in tallies:
            for total, side in zip(totals, key.sides):
                total[side] += tally.count
        for key, tally in sorted(tallies, key=lambda item: (-item[1].count, item[1].written)):
            if tally.count >= self.min_count:
                yield TableEntry(
                    key, tally, *(total[side] for total, side in zip(totals, key.sides))
                )

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return map(TableEntry.record, self.entries())

    def __len__(self) -> int:
        return sum(tally.count >= self.min_count for tally in self.tallies.values())

    def __repr__(self) -> str:
        return f"Table({len(self)} {'rules' if self.rules else 'phrase pairs'})"


def extract_phrases(
    alignments: Iterable[Alignment],
    query: Query = EVERYTHING,
    *,
    max_words: int | None = None,
    min_count: int = 1,
    lowercase: bool = False,
) -> PhraseTable:
    """Count the pairs of words and phrases that are linked."""
    return _fill(PhraseTable(False, min_count), alignments, query, max_words, lowercase)


def extract_rules(
    alignments: Iterable[Alignment],
    query: Query = EVERYTHING,
    *,
    max_words: int | None = None,
    min_count: int = 1,
    lowercase: bool = False,
) -> PhraseTable:
    """Count minimal rules: each linked pair, with gaps for the largest linked pairs within it."""
    return _fill(PhraseTable(True, min_count), alignments, query, max_words, lowercase)


def _fill(
    table: PhraseTable,
    alignments: Iterable[Alignment],
    query: Query,
    limit: int | None,
    lowercase: bool,
) -> PhraseTable:
    if table.min_count < 1 or (limit is not None and limit < 1):
        raise InputError("the least count and the most words must be 1 or more")
    for alignment in query.pairs(alignments):
        source, target = Wording(alignment.pair.source), Wording(alignment.pair.target)
        found = units(alignment, source, target, query)
        words = [
            [intern(word.lower() if lowercase else word) for word in side.words]
            for side in (source, target)
        ]
        for unit in found:
            gaps = parts(unit, found) if table.rules else []
            key = Key(_symbols(unit, gaps, 0, words[0]), _symbols(unit, gaps, 1, words[1]))
            if limit and any(len(side) - side.count(None) > limit for side in key[:2]):
                continue
            if table.rules:
                order = sorted(range(1, len(gaps) + 1), key=lambda gap: gaps[gap - 1].target)
                key = key._replace(order=tuple(order), labels=unit.labels)
            if key not in table.tallies:
                written = source.written(unit.source), target.written(unit.target)
                table.tallies[key] = Tally(("", "") if table.rules else written)
            tally = table.tallies[key]
            tally.labels[unit.labels] = tally.labels.get(unit.labels, 0) + 1
            tally.count += 1
            tally.fuzzy += unit.fuzzy
    return table


def _symbols(unit: Unit, gaps: list[Unit], side: int, words: list[str]) -> Symbols:
    cover, *inner = ((part.source, part.target)[side] for part in (unit, *gaps))
    starts = {own[0]: Gap(gap.labels[side]) for own, gap in zip(inner, gaps)}
    hidden = {position for own in inner for position in own[1:]}
    symbols: list[str | Gap | None] = []
    for before, position in zip((cover[0], *cover), cover):
        if position > before + 1:
            symbols.append(None)
        if position not in hidden:
            symbols.append(starts.get(position, words[position]))
    return tuple(symbols)


def _spaced(text: str, written: str) -> str:
    """A phrase as it was written, in lower case if its key is. A rule has no written form."""
    if not written:
        return text
    return written.lower() if text == text.lower() else written


def _text(symbols: Symbols, order: Iterable[int]) -> str:
    numbers = iter(order)
    return " ".join(
        f"[{symbol.label},{next(numbers)}]" if isinstance(symbol, Gap) else symbol or BREAK
        for symbol in symbols
    )
