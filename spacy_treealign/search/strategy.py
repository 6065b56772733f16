"""Search strategies, put together from parts: `wellformed+same-type+final`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..errors import InputError, unknown
from ..trees.forest import Forest
from ..trees.node_types import NODE_TYPES, PHRASE, WORD
from .greedy import EITHER, FREE, SOURCE, TARGET, WEAKLY_WELL_FORMED, WELL_FORMED, choose

Threshold = float | Mapping[str, float]

# How many links a node may have: the ends of a new link that must be unlinked.
_LIMITS = {
    "threshold": 0,
    "greedy": SOURCE | TARGET,
    "assignment": SOURCE | TARGET,
    "intersection": SOURCE | TARGET,
    "source-to-target": SOURCE,
    "target-to-source": TARGET,
}
_STRUCTURES = {"wellformed": WELL_FORMED, "weakly-wellformed": WEAKLY_WELL_FORMED}
_NODES = {"same-type": (WORD, PHRASE), "phrases-only": (PHRASE,), "words-only": (WORD,)}
_WORDS = ("words-apart", "words-free")  # searched by themselves, or only by the threshold
PARTS = (*_LIMITS, *_STRUCTURES, *_NODES, *_WORDS, "phrases-first", "final")


@dataclass(frozen=True)
class Search:
    """Picks links from candidates.

    Attributes:
        strategy: Parts joined by `+`.
        threshold: One number, or one for each node type.
        firm: Whether a user has set the threshold, so that no link's score may be under it.
    """

    strategy: str = "wellformed"
    threshold: Threshold = 0.5
    firm: bool = False

    def __post_init__(self) -> None:
        for part in self._parts:
            if part not in PARTS:
                raise unknown("search strategy", part, PARTS)
        for group in (_LIMITS, _STRUCTURES, _NODES, _WORDS):
            if len(both := sorted(self._parts.intersection(group))) > 1:
                raise InputError(f"the strategies {both[0]!r} and {both[1]!r} exclude each other")
        if isinstance(self.threshold, Mapping) and set(self.threshold) != set(NODE_TYPES):
            raise InputError(f"thresholds by node type need exactly: {', '.join(NODE_TYPES)}")
        for value in self.thresholds.values():
            if not 0 <= value <= 1:
                raise InputError(f"a threshold is a probability from 0 to 1, unlike {value}")

    @cached_property
    def _parts(self) -> frozenset[str]:
        spelt = self.strategy.replace("well-formed", "wellformed").replace(",", "+")
        return frozenset(part.strip() for part in spelt.split("+"))

    @property
    def thresholds(self) -> dict[str, float]:
        given = self.threshold
        return {name: given[name] if isinstance(given, Mapping) else given for name in NODE_TYPES}

    @cached_property
    def floors(self) -> np.ndarray:
        """The least score of a word, mixed and phrase pair; infinite for a type ruled out."""
        allowed = next((_NODES[part] for part in self._parts if part in _NODES), (0, 1, 2))
        floors = [max(value, 1e-6) for value in self.thresholds.values()]
        return np.array([floors[n] if n in allowed else np.inf for n in range(3)], np.float32)

    @cached_property
    def _constraints(self) -> tuple[int, int]:
        structure = next((_STRUCTURES[p] for p in self._parts if p in _STRUCTURES), FREE)
        usual = 0 if structure == WEAKLY_WELL_FORMED else SOURCE | TARGET
        return next((_LIMITS[p] for p in self._parts if p in _LIMITS), usual), structure

    @property
    def is_strict(self) -> bool:
        """Whether every link, of words too, must keep the pair well-formed."""
        return self._constraints[1] == WELL_FORMED and self._parts.isdisjoint((*_WORDS, "final"))

    def __call__(
        self, sides: tuple[Forest, Forest], nodes: np.ndarray, scores: np.ndarray, fixed: int = 0
    ) -> np.ndarray:
        """The positions of the chosen ones among the (candidates, 2) `nodes`, in ascending order.

        The first `fixed` candidates are links already. They stay, and constrain the others.
        """
        source, target = sides
        types = source.is_phrase[nodes[:, 0]] + target.is_phrase[nodes[:, 1]]
        priority = scores + types if "phrases-first" in self._parts else scores.copy()
        priority[scores < self.floors[types]], priority[:fixed] = 0, np.inf
        live = np.flatnonzero(priority)
        if self._constraints == (0, FREE):
            return live
        order = live[np.lexsort((-priority[live], source.owner[nodes[live, 0]]))]
        trees = source.owner, source.through(source.parents), target.through(target.parents)

        def among(own: np.ndarray) -> np.ndarray:
            given = own < fixed
            return own[
                self._choose(nodes[own].astype(np.int32), scores[own], given, types[own], trees)
            ]

        if self._parts.isdisjoint(_WORDS):
            return np.sort(among(order))
        words, rest = order[types[order] == WORD], order[types[order] != WORD]
        return np.sort(np.r_[words if "words-free" in self._parts else among(words), among(rest)])

    def _choose(
        self,
        nodes: np.ndarray,
        scores: np.ndarray,
        given: np.ndarray,
        types: np.ndarray,
        trees: tuple[np.ndarray, np.ndarray, np.ndarray],
    ) -> np.ndarray:
        """Which of the candidates, in the order of their priority, to take."""
        limit, structure = self._constraints
        if self._parts.isdisjoint(("assignment", "intersection")):
            taken = choose(nodes, given, limit, structure, *trees)
        else:
            if "assignment" in self._parts:
                cuts = np.flatnonzero(np.diff(trees[0][nodes[:, 0]])) + 1
                each = (np.split(own, cuts) for own in (nodes, scores, given, types))
                taken = np.concatenate([_assignment(self._parts, *own) for own in zip(*each)])
            else:
                taken = choose(nodes, given, SOURCE, FREE, *trees)
                taken &= choose(nodes, given, TARGET, FREE, *trees)
            taken[taken] = choose(nodes[taken], given[taken], limit, structure, *trees)
        if "final" in self._parts:
            taken = choose(nodes, taken, EITHER, FREE, *trees)
        return taken


def _assignment(
    parts: frozenset[str],
    nodes: np.ndarray,
    scores: np.ndarray,
    given: np.ndarray,
    types: np.ndarray,
) -> np.ndarray:
    """The one-to-one links of the greatest total score, among the nodes that are still free."""
    from scipy.optimize import linear_sum_assignment

    taken = given.copy()
    for turn in (types == PHRASE, types != PHRASE) if "phrases-first" in parts else (types >= 0,):
        used = np.isin(nodes[:, 0], nodes[taken, 0]) | np.isin(nodes[:, 1], nodes[taken, 1])
        free = np.flatnonzero(turn & ~used)
        rows, columns = (np.unique(nodes[free, side], return_inverse=True)[1] for side in (0, 1))
        weights = np.zeros((rows.max(initial=-1) + 1, columns.max(initial=-1) + 1))
        weights[rows, columns] = scores[free]
        matched = np.zeros(weights.shape, bool)
        matched[linear_sum_assignment(weights, maximize=True)] = True
        taken[free] = matched[rows, columns]
    return taken
