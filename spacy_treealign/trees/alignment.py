"""The links between the nodes of a tree pair."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from typing import Any, NamedTuple, Protocol

import numpy as np

from ..errors import InputError
from ..registry import Registry
from . import serving
from .node_types import NODE_TYPES
from .pair import SIDES, TreePair, index_pairs, within
from .tree import Node

GOOD, FUZZY = "good", "fuzzy"
AUTHOR = "spacy-treealign"  # of predicted links
DOUBTFUL = 0.5  # a pair of less confidence looks like no translation
_COLUMNS = (
    *(f"{side}_{name}" for side in SIDES for name in ("sentence", *serving.NODE_FIELDS)),
    *("node_type", "kind", "score"),
)


class Painter(Protocol):
    """Draws alignments. The one that comes with the package is in `view`."""

    def svg(self, alignment: Alignment) -> str: ...

    def html(self, alignment: Alignment) -> str: ...

    def save_svg(self, alignment: Alignment, path: str | PathLike[str]) -> None: ...


painters = Registry[Painter]("tree_painters", "painter")
_PAINTER = "spacy_treealign.Painter.v1"


@dataclass(frozen=True)
class Link:
    """Two nodes that correspond. `score` is None for a link that a person made."""

    source: Node
    target: Node
    score: float | None
    kind: str

    @property
    def node_type(self) -> str:
        """`word`, `phrase` or `mixed`."""
        return NODE_TYPES[(not self.source.is_word) + (not self.target.is_word)]


class Note(NamedTuple):
    """A comment on two nodes, which is no link. One marked `rejected` bars that link."""

    source: int
    target: int
    attributes: dict[str, str]


def rejects(note: Mapping[str, str]) -> bool:
    """Whether a note with these attributes bars the link between its two nodes."""
    return note.get("rejected") == "true"


@dataclass(eq=False, repr=False)
class Alignment:
    """The links of one tree pair, as parallel arrays. Iterate over it for `Link`s."""

    pair: TreePair
    nodes: np.ndarray = field(default_factory=lambda: index_pairs([]))  # (links, 2)
    scores: np.ndarray = field(default_factory=lambda: np.empty(0))  # (links,), NaN for none
    kinds: list[str] = field(default_factory=list)  # good, fuzzy, or a treebank's own type
    attributes: list[dict[str, str]] | None = None  # such as author, for links from a file
    notes: list[Note] = field(default_factory=list)
    confidence: float | None = None  # that the two sides are translations of each other
    reviewed: bool | None = None  # None where a file does not say

    @classmethod
    def from_links(
        cls, pair: TreePair, links: Iterable[tuple[int, int] | tuple[int, int, str]]
    ) -> Alignment:
        """Links without scores, as a person's are.

        Args:
            pair: The two trees.
            links: A source and a target node's position, and if it is not `good` the kind.
        """
        rows = [(*link, GOOD)[:3] for link in links]
        nodes = within([row[:2] for row in rows], len(pair.source), len(pair.target), "link")
        return cls(pair, nodes, np.full(len(rows), np.nan), [str(row[2]) for row in rows])

    def __len__(self) -> int:
        return len(self.kinds)

    def __iter__(self) -> Iterator[Link]:
        return map(self._link, self.nodes.tolist(), self.scores.tolist(), self.kinds)

    def __getitem__(self, index: int) -> Link:
        return self._link(self.nodes[index].tolist(), float(self.scores[index]), self.kinds[index])

    def _link(self, nodes: list[int], score: float, kind: str) -> Link:
        source, target = self.pair.source[nodes[0]], self.pair.target[nodes[1]]
        return Link(source, target, None if math.isnan(score) else score, kind)

    def __repr__(self) -> str:
        return f"Alignment({self.pair.source.id!r}, {self.pair.target.id!r}, {len(self)} links)"

    def _repr_svg_(self) -> str:
        return painters.get(_PAINTER).svg(self)

    def _repr_html_(self) -> str:
        return painters.get(_PAINTER).html(self)

    def to_svg(self, path: str | PathLike[str]) -> None:
        """Save the picture that Jupyter shows."""
        painters.get(_PAINTER).save_svg(self, path)

    def by_hand(self) -> Alignment:
        """The links without a score, which people made, and the notes."""
        return self.select(np.flatnonzero(np.isnan(self.scores)).tolist())

    @property
    def names_phrases(self) -> bool:
        """Whether a link or a note is on a phrase, so that the trees must stay as they are."""
        ends = np.concatenate([self.nodes, index_pairs(note[:2] for note in self.notes)])
        return bool((ends >= [len(self.pair.source.words), len(self.pair.target.words)]).any())

    def select(self, kept: list[int]) -> Alignment:
        """The links at these positions."""
        return replace(
            self,
            nodes=self.nodes[kept],
            scores=self.scores[kept],
            kinds=[self.kinds[link] for link in kept],
            attributes=self.attributes and [self.attributes[link] for link in kept],
        )

    def plus(self, predicted: Alignment) -> Alignment:
        """These links, followed by predicted ones. Unless `names_phrases`, trees may differ."""
        own = self.attributes or [{} for _ in self.kinds]
        return replace(
            self,
            pair=predicted.pair,
            nodes=np.concatenate([self.nodes, predicted.nodes]),
            scores=np.concatenate([self.scores, predicted.scores.round(4)]),
            kinds=self.kinds + predicted.kinds,
            attributes=own + [{"author": AUTHOR} for _ in predicted.kinds],
            confidence=predicted.confidence,
        )

    def records(self) -> list[dict[str, Any]]:
        """One flat dict a link, as `pandas.DataFrame` takes them."""
        source, target = self.pair.source.id, self.pair.target.id
        rows = (
            (
                *(source, *serving.described(link.source), target, *serving.described(link.target)),
                *(link.node_type, link.kind, link.score),
            )
            for link in self
        )
        return [dict(zip(_COLUMNS, row)) for row in rows]

    def to_json(self) -> dict[str, Any]:
        """The two texts and their links with character offsets, as `json.dumps` takes them."""
        return serving.to_json(self)

    def links_to_dict(self) -> dict[str, Any]:
        """All but the pair, as plain data."""
        return {
            "nodes": self.nodes.tolist(),
            "scores": [None if math.isnan(score) else score for score in self.scores.tolist()],
            "kinds": self.kinds,
            "attributes": self.attributes,
            "notes": [list(note) for note in self.notes],
            "confidence": self.confidence,
            "reviewed": self.reviewed,
        }

    @classmethod
    def links_from_dict(cls, pair: TreePair, data: dict[str, Any]) -> Alignment:
        """The inverse of `links_to_dict`."""
        sizes = len(pair.source), len(pair.target)
        nodes, kinds = within(data["nodes"], *sizes, "link"), list(data["kinds"])
        within([note[:2] for note in data["notes"]], *sizes, "note")
        attributes = list(data["attributes"]) if data["attributes"] else None
        if not len(nodes) == len(kinds) == len(data["scores"]) == len(attributes or kinds):
            raise InputError("the stored links are damaged: their arrays differ in length")
        return cls(
            pair,
            nodes,
            np.array(data["scores"], float),
            kinds,
            attributes,
            [Note(*note) for note in data["notes"]],
            data["confidence"],
            data["reviewed"],
        )


def check_alignments(items: Iterable[object]) -> None:
    for item in items:
        if not isinstance(item, Alignment):
            raise InputError(
                f"expected alignments, found {type(item).__name__}. Get them from "
                "read_corpus(path) or from doc._.tree_alignment."
            )
