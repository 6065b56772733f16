"""How a translation differs from its source: shifts, reordering and what has no link."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import filterfalse
from typing import Any

import numpy as np

from ..trees.alignment import GOOD, Alignment, Link
from ..trees.node_types import NODE_TYPES, REPORT_ORDER
from ..trees.tree import NO_LABEL
from .query import EVERYTHING, Query, keep
from .units import Unit, link_weight, parts, units
from .wording import Wording, is_punctuation

_CLASSES = ("word", "punctuation", "phrase")
Counts = defaultdict[tuple[str, ...], Counter[str]]


def statistics(alignments: Iterable[Alignment], query: Query = EVERYTHING) -> dict[str, Any]:
    """The contrasts of a corpus as plain data. Each table is a list of flat records."""
    counts = _Contrasts()
    for alignment in query.pairs(alignments):
        counts.add(keep(alignment, list(map(query.matches, alignment))))
    return counts.report()


@dataclass
class _Contrasts:
    totals: Counter[str] = field(default_factory=Counter)
    shifts: Counts = field(default_factory=lambda: defaultdict(Counter))  # by type and labels
    nodes: Counts = field(default_factory=lambda: defaultdict(Counter))  # by side, class, label
    relations: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, alignment: Alignment) -> None:
        source, target = Wording(alignment.pair.source), Wording(alignment.pair.target)
        self.totals.update(pairs=1, links=len(alignment))
        self._add_shifts(alignment, source, target)
        self.relations.update(_relations(alignment))
        self._add_crossings(alignment, source, target)
        self._add_nodes("source", source, alignment.nodes[:, 0].tolist())
        self._add_nodes("target", target, alignment.nodes[:, 1].tolist())

    def _add_shifts(self, alignment: Alignment, source: Wording, target: Wording) -> None:
        found = units(alignment, source, target, EVERYTHING)
        for link in filterfalse(_is_carried, alignment):
            labels = link.source.label, link.target.label
            row = self.shifts[(link.node_type, *labels)]
            row.update(count=1, fuzzy=int(link.kind != GOOD))
            if link.node_type == "phrase":
                covers = source.cover([link.source.index]), target.cover([link.target.index])
                order = [part.target for part in parts(Unit(*covers, labels), found)]
                row.update(ordered=int(len(order) > 1), reordered=int(order != sorted(order)))

    def _add_crossings(self, alignment: Alignment, source: Wording, target: Wording) -> None:
        links = alignment.nodes
        words = links[np.isin(links[:, 0], source.nodes) & np.isin(links[:, 1], target.nodes)]
        ones, others = (np.sign(column[:, None] - column) for column in words.T)
        agreement = np.triu(ones * others)  # 0 where two links share a word
        crossing = int((agreement < 0).sum())
        self.totals.update(
            compared=int(np.count_nonzero(agreement)), crossing=crossing, crossed=int(crossing > 0)
        )

    def _add_nodes(self, side: str, wording: Wording, linked: list[int]) -> None:
        tree = wording.tree
        for position, node in enumerate(wording.nodes):
            kind = "punctuation" if wording.is_filler(position) else "word"
            self.nodes[side, kind, tree.labels[node]].update(nodes=1, unaligned=node not in linked)
        # A unary chain is one phrase, named after its top. A link to any part of it counts.
        covers = {node: wording.cover([node]) for node in range(len(tree.words), len(tree))}
        reached = {covers[node] for node in linked if node in covers}
        for cover, node in {cover: node for node, cover in covers.items() if cover}.items():
            row = self.nodes[side, "phrase", tree.labels[node]]
            row.update(nodes=1, unaligned=cover not in reached)

    def report(self) -> dict[str, Any]:
        totals, phrases = self.totals, sum(self.shifts.values(), Counter[str]())
        by_label = sorted(self.nodes.items(), key=lambda item: (-item[1]["unaligned"], item[0]))
        by_class = {
            (side, kind): Counter[str]() for side in ("source", "target") for kind in _CLASSES
        }
        for (side, kind, _), row in by_label:
            by_class[side, kind].update(row)
        return {
            "pairs": totals["pairs"],
            "links": totals["links"],
            "shifts": self._shifts(),
            "relations": self._relations(),
            "reordering": [
                {"measure": name, "count": count, "of": of, "share": _share(count, of)}
                for name, count, of in (
                    ("crossing pairs of word links", totals["crossing"], totals["compared"]),
                    ("sentence pairs with a crossing", totals["crossed"], totals["pairs"]),
                    ("phrase links with reordered parts", phrases["reordered"], phrases["ordered"]),
                )
            ],
            "unaligned": [_unaligned(key, row) for key, row in by_class.items()],
            "unaligned_labels": [_unaligned(key, row) for key, row in by_label],
        }

    def _relations(self) -> list[dict[str, Any]]:
        sources = Counter[str]()
        for (source, _), count in self.relations.items():
            sources[source] += count
        return [
            {
                "source_relation": source,
                "target_relation": target,
                "count": count,
                "share": count / sources[source],
            }
            for (source, target), count in sorted(
                self.relations.items(), key=lambda row: (-row[1], row[0])
            )
        ]

    def _shifts(self) -> list[dict[str, Any]]:
        sources: Counter[tuple[str, ...]] = Counter()
        for key, row in self.shifts.items():
            sources[key[:2]] += row["count"]
        records: list[dict[str, Any]] = [
            dict(zip(("node_type", "source_label", "target_label"), key))
            | {
                "count": row["count"],
                "share": row["count"] / sources[key[:2]],
                "fuzzy": row["fuzzy"],
                "reordered": row["reordered"],
            }
            for key, row in sorted(self.shifts.items())
        ]
        order = [NODE_TYPES[node_type] for node_type in REPORT_ORDER]
        return sorted(records, key=lambda row: (order.index(row["node_type"]), -row["count"]))


def _is_carried(link: Link) -> bool:
    """A carried phrase has its partner's label, which shows nothing about the language."""
    return link.source.carried or link.target.carried


def _relations(alignment: Alignment) -> Iterator[tuple[str, str]]:
    """The relations of each pair of head words, however many of their phrases are linked.

    A word counts with one partner only, so that an article that is linked along with its noun is
    no shift. The best word link chooses first, and of equals the one with the longer words.
    """
    links = [
        link
        for link in filterfalse(_is_carried, alignment)
        if NO_LABEL not in (link.source.relation, link.target.relation)
        and not is_punctuation(link.source.text)
    ]
    links.sort(
        key=lambda k: (k.node_type != "word", -link_weight(k), -len(k.source.text + k.target.text))
    )
    taken: set[tuple[int, int]] = set()
    for link in links:
        heads = {
            (side, (node.head or node).index)
            for side, node in enumerate((link.source, link.target))
        }
        if taken.isdisjoint(heads):
            taken |= heads
            yield link.source.relation, link.target.relation


def _unaligned(key: tuple[str, ...], row: Counter[str]) -> dict[str, Any]:
    count, of = int(row["unaligned"]), row["nodes"]
    names = dict(zip(("side", "nodes", "label"), key))
    return names | {"count": count, "of": of, "share": _share(count, of)}


def _share(count: int, of: int) -> float | None:
    return count / of if of else None
