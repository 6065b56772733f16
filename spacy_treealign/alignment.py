"""Tree pairs and the links between their nodes."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from os import PathLike
from typing import Any, Literal, NamedTuple

import numpy as np

from .dependencies import is_shallow
from .errors import InputError
from .tree import Node, Tree

MAX_NODES = 1500
GOOD, FUZZY = "good", "fuzzy"
AUTHOR = "spacy-treealign"  # of predicted links

Direction = Literal["both", "e2f", "f2e"]
Groups = list[tuple[list[int], list[int]]]  # positions of sentences that translate each other


def index_pairs(pairs: Any) -> np.ndarray:
    """Index pairs as an (n, 2) array, also when there are none."""
    return np.fromiter(chain.from_iterable(pairs), np.int32).reshape(-1, 2)


class WordLinks(NamedTuple):
    """A word aligner's links. In `e2f` a source word has one link at most, in `f2e` a target."""

    words: np.ndarray  # (links, 2) source and target word positions
    direction: Direction = "both"


@dataclass(eq=False)
class TreePair:
    """A sentence and its translation, with any word links that came with them."""

    source: Tree
    target: Tree
    word_links: tuple[WordLinks, ...] = ()
    groups: Groups | None = None  # in paragraphs, the sentences to align with each other

    @property
    def shallow(self) -> bool:
        """Whether a side is flat or has dependencies, and so tells less than constituents do."""
        return is_shallow(self.source) or is_shallow(self.target)

    def check_size(self) -> None:
        """Refuse a pair too large to align: time and memory go with the product of the sides."""
        for side, (name, forest) in enumerate((("source", self.source), ("target", self.target))):
            if (size := len(forest)) > MAX_NODES and self.groups is not None:
                sizes = np.array([len(tree) for tree in forest.split()])
                size = max((sizes[group[side]].sum() for group in self.groups), default=0)
            if size > MAX_NODES:
                raise InputError(
                    f"the {name} side ({forest.id:.40}) has {size:,} nodes, and the limit is "
                    f"{MAX_NODES:,}. Split it into sentences."
                )

    def to_dict(self, *, details: bool = True) -> dict[str, Any]:
        """The pair as plain data."""
        return {
            "source": self.source.to_dict(details=details),
            "target": self.target.to_dict(details=details),
            "word_links": [[links.words.tolist(), links.direction] for links in self.word_links],
            "groups": self.groups,
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> TreePair:
        """The inverse of `to_dict`."""
        source, target = Tree.from_dict(data["source"]), Tree.from_dict(data["target"])
        word_links = tuple(
            WordLinks(within(words, len(source.words), len(target.words), "word link"), direction)
            for words, direction in data["word_links"]
        )
        pair = cls(source, target, word_links)
        if data.get("groups") is None:
            return pair
        from .paragraphs import grouped

        return grouped(pair, data["groups"])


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
        return ("phrase", "mixed", "word")[self.source.is_word + self.target.is_word]


class Note(NamedTuple):
    """A comment on two nodes, which is no link. One marked `rejected` bars that link."""

    source: int
    target: int
    attributes: dict[str, str]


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
        """Links without scores, from node positions and an optional kind."""
        rows = [(*link, GOOD)[:3] for link in links]
        nodes = within([row[:2] for row in rows], len(pair.source), len(pair.target), "link")
        return cls(pair, nodes, np.full(len(rows), np.nan), [str(row[2]) for row in rows])

    def __len__(self) -> int:
        return len(self.kinds)

    def __iter__(self) -> Iterator[Link]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, index: int) -> Link:
        (source, target), score = self.nodes[index].tolist(), float(self.scores[index])
        return Link(
            self.pair.source[source],
            self.pair.target[target],
            None if math.isnan(score) else score,
            self.kinds[index],
        )

    def __repr__(self) -> str:
        return f"Alignment({self.pair.source.id!r}, {self.pair.target.id!r}, {len(self)} links)"

    def _repr_svg_(self) -> str:
        from .view import svg

        return svg(self)

    def _repr_html_(self) -> str:
        from .view import html

        return html(self)

    def to_svg(self, path: str | PathLike[str]) -> None:
        """Save the picture that Jupyter shows."""
        from .formats.files import replacing

        with replacing(path) as file:
            file.write(self._repr_svg_().encode())

    def by_hand(self) -> Alignment:
        """The links without a score, which people made, and the notes."""
        return self.select(np.flatnonzero(np.isnan(self.scores)).tolist())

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
        """These links, followed by predicted ones for the same pair."""
        own = self.attributes or [{} for _ in self.kinds]
        return replace(
            self,
            nodes=np.concatenate([self.nodes, predicted.nodes]),
            scores=np.concatenate([self.scores, predicted.scores.round(4)]),
            kinds=self.kinds + predicted.kinds,
            attributes=own + [{"author": AUTHOR} for _ in predicted.kinds],
            confidence=predicted.confidence,
        )

    def records(self) -> list[dict[str, Any]]:
        """One flat dict a link, as `pandas.DataFrame` takes them."""
        return [
            {
                f"{side}_{name}": value
                for side, node in (("source", link.source), ("target", link.target))
                for name, value in (
                    ("sentence", node.tree.id),
                    ("id", node.id),
                    ("label", node.label),
                    ("text", node.text),
                )
            }
            | {"node_type": link.node_type, "kind": link.kind, "score": link.score}
            for link in self
        ]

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


def within(pairs: Any, sources: int, targets: int, what: str) -> np.ndarray:
    """Index pairs as an array, checked against the sizes of the two sides."""
    numbers = pairs if isinstance(pairs, np.ndarray) else None
    for source, target in pairs if numbers is None else numbers.tolist():
        if not (0 <= source < sources and 0 <= target < targets):
            raise InputError(
                f"{what} {source}-{target} is out of range: positions count from 0, and the "
                f"source has {sources} and the target {targets}"
            )
    return index_pairs(pairs) if numbers is None else numbers
