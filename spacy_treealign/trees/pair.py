"""A sentence's tree with that of its translation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Literal, NamedTuple

import numpy as np

from ..errors import InputError
from .dependencies import is_shallow
from .tree import Tree

MAX_NODES = 1500
SIDES = ("source", "target")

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
    """A sentence and its translation, with any word links that came with them.

    Attributes:
        source: The sentence's tree. A side of several sentences is a forest.
        target: The translation's tree.
        word_links: A word aligner's links, one set for each file or direction.
        groups: In paragraphs, the positions of the sentences to align with each other.
        languages: The two sides' language codes, each empty if it is unknown.
        document: The spaCy Doc that the pair was read from, so that writing loses nothing of it.
    """

    source: Tree
    target: Tree
    word_links: tuple[WordLinks, ...] = ()
    groups: Groups | None = None
    languages: tuple[str, str] = ("", "")
    document: bytes | None = None

    @property
    def shallow(self) -> bool:
        """Whether a side is flat or has dependencies, and so tells less than constituents do."""
        return is_shallow(self.source) or is_shallow(self.target)

    @property
    def unpaired(self) -> tuple[int, int]:
        """How many source and target sentences with words are in none of the `groups`."""
        if self.groups is None:
            return 0, 0
        source, target = (
            sum(own.length > 0 for own in tree.sentences)
            - sum(tree.sentences[n].length > 0 for group in self.groups for n in group[side])
            for side, tree in enumerate((self.source, self.target))
        )
        return source, target

    @property
    def bare(self) -> bool:
        """Whether a side has no phrases, although it has words enough for some."""
        return any(2 < len(tree.words) == len(tree.labels) for tree in (self.source, self.target))

    def grouped(self, given: Iterable[Sequence[Sequence[int] | int]]) -> TreePair:
        """The pair with these sentence pairs. A side of one can be a single position."""
        groups = _checked([[sorted(np.ravel(side).tolist()) for side in g] for g in given], self)
        sizes = len(self.source.sentences), len(self.target.sentences)
        is_whole = [tuple(map(len, group)) for group in groups] == [sizes]
        return replace(self, groups=None if is_whole else groups)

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
        return pair if data.get("groups") is None else pair.grouped(data["groups"])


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


def _checked(groups: list[list[list[int]]], pair: TreePair) -> Groups:
    if any(len(group) != 2 for group in groups):
        raise InputError("a sentence pair is source positions and target positions: ([0], [0, 1])")
    for column, (name, tree) in enumerate((("source", pair.source), ("target", pair.target))):
        used = [place for group in groups for place in group[column]]
        if len(set(used)) < len(used):
            raise InputError(f"a {name} sentence is in two sentence pairs. Join those into one.")
        if outside := set(used).difference(range(len(tree.sentences))):
            raise InputError(
                f"there is no {name} sentence {outside.pop()}: positions count from 0, and the "
                f"{name} has {len(tree.sentences)}"
            )
    return [(sources, targets) for sources, targets in groups if sources and targets]
