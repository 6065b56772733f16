"""Translation units: stretches of words that links say are translations of each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..trees.alignment import GOOD, Alignment, Link
from .query import Query
from .wording import Wording, is_unbroken

_FUZZY_WEIGHT = 0.5  # of a fuzzy link that has no score


class Unit(NamedTuple):
    """Two covers (see `Wording.cover`) with their labels."""

    source: tuple[int, ...]
    target: tuple[int, ...]
    labels: tuple[str, str]
    fuzzy: bool = False


def link_weight(link: Link) -> float:
    """A link's score, or for one that a person made, what its kind is worth."""
    if link.score is not None:
        return link.score
    return 1.0 if link.kind == GOOD else _FUZZY_WEIGHT


def units(alignment: Alignment, source: Wording, target: Wording, query: Query) -> list[Unit]:
    """A pair's units, largest first. A unary chain gives one, named after its top."""
    found: dict[tuple[tuple[int, ...], ...], Unit] = {}
    # A parent comes after its children, so the top of a chain is met first.
    for links in sorted(_groups(alignment), key=_last_nodes, reverse=True):
        if all(map(query.matches, links)):
            one, label = _side(source, {link.source.index for link in links})
            other, other_label = _side(target, {link.target.index for link in links})
            fuzzy = any(link.kind != GOOD for link in links)
            if one and other:
                found.setdefault((one, other), Unit(one, other, (label, other_label), fuzzy))
    return sorted(found.values(), key=lambda unit: (-len(unit.source + unit.target), unit))


def parts(whole: Unit, candidates: Iterable[Unit]) -> list[Unit]:
    """The largest unbroken units within another on both sides, disjoint and in source order.

    A part leaves a word over on each side, so that no rule rewrites a label as itself.
    """
    sources, targets, chosen = set(whole.source), set(whole.target), []
    for unit in candidates:
        if (
            sources.issuperset(unit.source)
            and targets.issuperset(unit.target)
            and len(unit.source) < len(whole.source)
            and len(unit.target) < len(whole.target)
            and is_unbroken(unit.source)
            and is_unbroken(unit.target)
        ):
            sources.difference_update(unit.source)
            targets.difference_update(unit.target)
            chosen.append(unit)
    return sorted(chosen)


def _last_nodes(links: list[Link]) -> int:
    return max(link.source.index + link.target.index for link in links)


def _side(wording: Wording, nodes: set[int]) -> tuple[tuple[int, ...], str]:
    tree = wording.tree
    visible = (node for node in nodes if not wording.positions.keys().isdisjoint(tree.leaves[node]))
    labels = (tree.labels[node] for node in sorted(visible, key=tree.leaves.__getitem__))
    return wording.cover(nodes), "+".join(labels)


def _groups(alignment: Alignment) -> Iterator[list[Link]]:
    """Links that share a node are one translation (a compound and its two words).

    That holds among links of one node type, and not where the nodes nest: those are alternatives.
    """
    by_end = defaultdict(list)
    for link in alignment:
        for end in _ends(link):
            by_end[end].append(link)
    while by_end:
        ends, group = [next(iter(by_end))], {}
        while ends:
            for link in by_end.pop(ends.pop(), []):
                group[link.source.index, link.target.index] = link
                ends += _ends(link)
        links = list(group.values())
        sides = {link.source for link in links}, {link.target for link in links}
        leaves = ([leaf for node in nodes for leaf in node.leaves] for nodes in sides)
        if all(len(side) == len(set(side)) for side in leaves):
            yield links
        else:
            yield from ([link] for link in links)


def _ends(link: Link) -> list[tuple[int, int, bool]]:
    return [
        (0, link.source.index, link.target.is_word),
        (1, link.target.index, link.source.is_word),
    ]
