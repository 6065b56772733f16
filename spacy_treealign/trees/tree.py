"""Trees as arrays. A node is a set of words, and a side of a pair is a forest."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..errors import InputError
from . import ordering

MAX_DEPTH = 600
TOO_DEEP = f"the tree is nested deeper than the limit of {MAX_DEPTH} levels"
NO_LABEL = "--"
TRACE = "-NONE-"
HEAD = "hd"  # the edge to a phrase's head child
_HEAD_EDGES = (HEAD, "HD", "head")
LEMMA = "lemma"  # an attribute of words
CARRIED = "carried"  # an attribute of phrases that came from the other side of a pair
DOC_ID = "doc"  # the sentences of any spaCy Doc are doc.1, doc.2 and so on


@dataclass
class Details:
    """What a treebank says beyond the structure. Aligning needs none of it."""

    sentence: dict[str, str] = field(default_factory=dict)
    nodes: dict[str, dict[str, str]] = field(default_factory=dict)  # by node id
    secondary: list[tuple[str, str, str]] = field(default_factory=list)  # from, to, label

    def renamed(self, rename: Callable[[str], str]) -> Details:
        return Details(
            self.sentence,
            {rename(id): attributes for id, attributes in self.nodes.items()},
            [(rename(one), rename(other), label) for one, other, label in self.secondary],
        )


@dataclass(eq=False)
class Sentence:
    """One sentence of a forest: its id, its number of words and its declared root."""

    id: str
    length: int
    root: str | None = None
    # A function puts off the parsing of attributes until someone asks for them.
    _details: Details | Callable[[], Details] = Details

    @property
    def details(self) -> Details:
        if callable(self._details):
            self._details = self._details()
        return self._details


@dataclass(eq=False, repr=False)
class Tree:
    """A forest over one or more sentences. Make one with `build` or a reader.

    Words come first, in order. Phrases follow, sorted by their last word and then bottom-up,
    so every node comes before its parent.
    """

    words: list[str]
    labels: list[str]  # (nodes,) POS tag or category
    parents: np.ndarray  # (nodes,) int32, -1 for a root
    edges: list[str]  # (nodes,) label of the edge to the parent
    ids: list[str]  # (nodes,)
    sentences: tuple[Sentence, ...]
    spaces: list[bool] | None = None  # (words,) whether a space follows, where that is known
    # (words,) each word's head in a dependency parse, or -1. Only trees whose phrases are our own
    # work have these, so an unparsed sentence has them too, and a treebank's tree has not.
    heads: list[int] | None = None

    @classmethod
    def build(
        cls,
        words: list[str],
        labels: Sequence[str],
        parents: Sequence[int],
        *,
        edges: Sequence[str] | None = None,
        ids: Sequence[str] | None = None,
        id: str = "s1",
        root: str | None = None,
        details: Details | Callable[[], Details] = Details,
        spaces: list[bool] | None = None,
    ) -> Tree:
        """Check and sort one sentence's nodes: words first, then phrases in any order.

        Args:
            words: The sentence's words.
            labels: A tag for each word, then a category for each phrase.
            parents: For each of those nodes, its parent's position, or -1 for a root.
            edges: For each node, the label of the edge to its parent.
            ids: For each node, its id. By default words count from 1, and phrases from 500.
            id: The sentence's id.
            root: The id of the node that a treebank declares as the root.
            details: A treebank's other attributes, or a function that gives them.
            spaces: For each word, whether a space follows it.
        """
        if not len(words) <= len(labels) == len(parents):
            raise InputError("every word and phrase needs one label and one parent")
        if ids is None:
            ids = default_ids(id, len(words), len(labels) - len(words))
        elif len(set(ids)) < len(ids):
            raise InputError(f"node id {Counter(ids).most_common(1)[0][0]!r} occurs twice")
        order, sorted_parents = _in_order(np.array(parents, np.int32), len(words), ids)
        count, phrases = len(words), order[len(words) :].tolist()

        def ordered(values: Sequence[str]) -> list[str]:
            return [*values[:count], *map(values.__getitem__, phrases)]

        return cls(
            words,
            ordered(labels),
            sorted_parents,
            ordered(edges) if edges else [NO_LABEL] * len(order),
            ordered(ids),
            (Sentence(id, len(words), root, details),),
            spaces,
        )

    @classmethod
    def empty(cls, id: str = "") -> Tree:
        """A sentence without words, such as one that keeps the place of a failed parse."""
        return cls.build([], [], [], id=id)

    def __post_init__(self) -> None:
        if len(self.labels) - len(self.words) > MAX_DEPTH and max(self.depths) > MAX_DEPTH:
            raise InputError(TOO_DEEP)

    @classmethod
    def join(cls, trees: Sequence[Tree]) -> Tree:
        """One forest of several trees."""
        if len(trees) == 1:
            return trees[0]
        places = forest_places(trees)
        size = sum(map(len, trees))
        labels, edges, ids = [""] * size, [""] * size, [""] * size
        parents = np.empty(size, np.int32)
        for tree, place in zip(trees, places):
            parents[place] = np.append(place, -1)[tree.parents]
            for old, new in enumerate(place.tolist()):
                labels[new], edges[new], ids[new] = tree.labels[old], tree.edges[old], tree.ids[old]
        known = any(tree.spaces for tree in trees)
        return cls(
            [word for tree in trees for word in tree.words],
            labels,
            parents,
            edges,
            ids,
            tuple(sentence for tree in trees for sentence in tree.sentences),
            [space for tree in trees for space in tree.space_after] if known else None,
            _joined_heads(trees),
        )

    def split(self) -> list[Tree]:
        """The forest's sentences, each as a tree of its own."""
        if len(self.sentences) == 1:
            return [self]
        trees, start, count = [], 0, len(self.words)
        last_words = [leaves[-1] for leaves in self.leaves[count:]]
        ends = np.cumsum([sentence.length for sentence in self.sentences], dtype=int)
        phrase_ends = count + np.searchsorted(last_words, ends)
        for sentence, end, phrase_end in zip(self.sentences, ends.tolist(), phrase_ends.tolist()):
            nodes = [*range(start, end), *range(count, phrase_end)]
            parents = self.parents[nodes]
            trees.append(
                Tree(
                    self.words[start:end],
                    [self.labels[node] for node in nodes],
                    np.where(parents < 0, -1, parents - count + sentence.length).astype(np.int32),
                    [self.edges[node] for node in nodes],
                    [self.ids[node] for node in nodes],
                    (sentence,),
                    self.spaces and self.spaces[start:end],
                    self.heads and [max(head - start, -1) for head in self.heads[start:end]],
                )
            )
            start, count = end, phrase_end
        return trees

    def renamed(self, rename: Callable[[str], str]) -> Tree:
        """A copy in which every sentence id and node id has gone through `rename`."""
        sentences = tuple(
            Sentence(
                rename(old.id),
                old.length,
                old.root and rename(old.root),
                old.details.renamed(rename),
            )
            for old in self.sentences
        )
        return replace(self, ids=[*map(rename, self.ids)], sentences=sentences)

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, index: int) -> Node:
        return Node(self, range(len(self))[index])

    def __repr__(self) -> str:
        return f"Tree({self.id!r}, {' '.join(self.words)!r})"

    @property
    def id(self) -> str:
        return "+".join(sentence.id for sentence in self.sentences)

    @property
    def unparsed(self) -> bool:
        """Whether these words came with no parse. Any phrases were carried over to them."""
        return bool(self.heads) and max(self.heads or ()) < 0 and HEAD not in self.edges

    @property
    def space_after(self) -> list[bool]:
        return self.spaces or [True] * len(self.words)

    @cached_property
    def index(self) -> dict[str, int]:
        """Each node's position, by its id."""
        return {id: node for node, id in enumerate(self.ids)}

    def find(self, id: str) -> int:
        """The position of a node that a user names."""
        if id not in self.index:
            raise InputError(f"there is no node {id!r} in sentence {self.id}")
        return self.index[id]

    @cached_property
    def children(self) -> list[list[int]]:
        """Each node's children, in the order of their first words."""
        children: list[list[int]] = [[] for _ in self.labels]
        for node in sorted(range(len(self)), key=lambda node: self.leaves[node][0]):
            if self.parents[node] >= 0:
                children[self.parents[node]].append(node)
        return children

    @property
    def roots(self) -> list[int]:
        """The nodes without a parent, in the order of their first words."""
        roots = np.flatnonzero(self.parents < 0).tolist()
        return sorted(roots, key=lambda node: self.leaves[node][0])

    @cached_property
    def leaves(self) -> list[list[int]]:
        """Each node's yield: the positions of its words, in order."""
        leaves: list[list[int]] = [[] for _ in self.labels]
        parents = self.parents.tolist()
        for word in range(len(self.words)):
            node = word
            while node >= 0:
                leaves[node].append(word)
                node = parents[node]
        return leaves

    @cached_property
    def depths(self) -> list[int]:
        """Each node's distance from its root."""
        depths, parents = [0] * len(self), self.parents.tolist()
        for node in reversed(range(len(self))):
            if parents[node] >= 0:
                depths[node] = depths[parents[node]] + 1
        return depths

    @cached_property
    def texts(self) -> list[str]:
        """Each node's words, joined by spaces."""
        return [" ".join(map(self.words.__getitem__, leaves)) for leaves in self.leaves]

    @cached_property
    def head_words(self) -> list[int]:
        """Each node's head word, or -1 where the tree marks none. A word is its own."""
        heads = [*range(len(self.words)), *[-1] * (len(self) - len(self.words))]
        for node, parent in enumerate(self.parents.tolist()):
            if parent >= 0 and (self.edges[node] in _HEAD_EDGES or len(self.children[parent]) == 1):
                heads[parent] = heads[node]
        return heads

    @cached_property
    def relations(self) -> list[str]:
        """Each node's relation: its edge's label, or for a head child that of its phrase."""
        relations, parents = list(self.edges), self.parents.tolist()
        for node in reversed(range(len(self))):
            if relations[node] in _HEAD_EDGES and parents[node] >= 0:
                relations[node] = relations[parents[node]]
        return relations

    @cached_property
    def attributes(self) -> dict[str, dict[str, str]]:
        """The further attributes of the nodes that have any, by their ids."""
        return {id: own for s in self.sentences for id, own in s.details.nodes.items()}

    @cached_property
    def lemmas(self) -> list[str]:
        """Each word's lemma, or the word itself where none is known."""
        given = (self.attributes.get(id, {}).get(LEMMA) for id in self.ids)
        return [
            word if own in (None, "", NO_LABEL) else own for word, own in zip(self.words, given)
        ]

    @property
    def spoken(self) -> list[str]:
        """The words, with an empty string in the place of each trace."""
        if TRACE not in self.labels:
            return self.words
        return ["" if label == TRACE else word for word, label in zip(self.words, self.labels)]

    def to_dict(self, *, details: bool = True) -> dict[str, Any]:
        """The tree as plain data, for JSON and for a Doc's user data."""
        sentences = []
        for sentence in self.sentences:
            data: dict[str, Any] = {"id": sentence.id, "length": sentence.length}
            if sentence.root:
                data["root"] = sentence.root
            if details:
                data |= {name: value for name, value in vars(sentence.details).items() if value}
            sentences.append(data)
        return {
            "words": self.words,
            "labels": self.labels,
            "parents": self.parents.tolist(),
            "edges": self.edges,
            "ids": self.ids,
            "sentences": sentences,
            "spaces": self.spaces,
        } | ({} if self.heads is None else {"heads": self.heads})

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Tree:
        """The inverse of `to_dict`."""
        words, labels, edges, ids = (list(data[key]) for key in ("words", "labels", "edges", "ids"))
        parents = np.array(data["parents"], np.int32)
        sentences = tuple(
            Sentence(
                sentence["id"],
                sentence["length"],
                sentence.get("root"),
                Details(
                    dict(sentence.get("sentence", {})),
                    dict(sentence.get("nodes", {})),
                    [(one, other, label) for one, other, label in sentence.get("secondary", ())],
                ),
            )
            for sentence in data["sentences"]
        )
        heads = None if data.get("heads") is None else list(data["heads"])
        # Compiled code indexes by these arrays unchecked.
        if not (
            len(labels) == len(edges) == len(ids) == len(parents) >= len(words)
            and parents.ndim == 1
            and len(data.get("spaces") or words) == len(words)
            and (heads is None or _fit(heads, sentences))
            and sum(sentence.length for sentence in sentences) == len(words)
            and _in_order(parents, len(words), ids)[0].tolist() == list(range(len(ids)))
        ):
            raise InputError("the stored tree is damaged: its arrays do not fit together")
        spaces = list(data["spaces"]) if data.get("spaces") else None
        return cls(words, labels, parents, edges, ids, sentences, spaces, heads)


@dataclass(frozen=True, repr=False)
class Node:
    """A word or phrase of a tree."""

    tree: Tree
    index: int

    @property
    def id(self) -> str:
        return self.tree.ids[self.index]

    @property
    def label(self) -> str:
        return self.tree.labels[self.index]

    @property
    def edge(self) -> str:
        return self.tree.edges[self.index]

    @property
    def is_word(self) -> bool:
        return self.index < len(self.tree.words)

    @property
    def leaves(self) -> list[int]:
        return self.tree.leaves[self.index]

    @property
    def text(self) -> str:
        return self.tree.texts[self.index]

    @property
    def head(self) -> Node | None:
        """The head word. A word is its own, and a phrase has none if its treebank marks none."""
        word = self.tree.head_words[self.index]
        return None if word < 0 else self.tree[word]

    @property
    def lemma(self) -> str | None:
        """The head word's lemma, or that word itself where the input has no lemmas."""
        word = self.tree.head_words[self.index]
        return None if word < 0 else self.tree.lemmas[word]

    @property
    def relation(self) -> str:
        """The head word's dependency relation, such as `nsubj`, or a treebank's function label."""
        return self.tree.relations[self.index]

    @property
    def carried(self) -> bool:
        """Whether word links brought this phrase over from the other side, with its label."""
        return not self.is_word and CARRIED in self.tree.attributes.get(self.id, ())

    def __repr__(self) -> str:
        return f"{self.label}({self.text})"


def default_ids(sentence: str, words: int, phrases: int) -> list[str]:
    """TIGER's numbering, for formats without ids: words from 1, phrases from 500."""
    first = max(500, words + 1)
    return [f"{sentence}_{n}" for n in (*range(1, words + 1), *range(first, first + phrases))]


def forest_places(trees: Sequence[Tree]) -> list[np.ndarray]:
    """Where each tree's nodes stand in `Tree.join(trees)`."""
    word, phrase, places = 0, sum(len(tree.words) for tree in trees), []
    for tree in trees:
        words, phrases = len(tree.words), len(tree) - len(tree.words)
        places.append(np.r_[word : word + words, phrase : phrase + phrases].astype(np.int32))
        word, phrase = word + words, phrase + phrases
    return places


def _joined_heads(trees: Sequence[Tree]) -> list[int] | None:
    heads: list[int] = []
    for tree in trees:
        if tree.heads is None:
            return None
        start = len(heads)
        heads += [head if head < 0 else head + start for head in tree.heads]
    return heads


def _fit(heads: list[int], sentences: Sequence[Sentence]) -> bool:
    """Whether there is a head for each word, within its sentence."""
    owners = [number for number, own in enumerate(sentences) for _ in range(own.length)]
    return len(heads) == len(owners) and all(
        type(head) is int and (head == -1 or (0 <= head < len(owners) and owners[head] == owner))
        for head, owner in zip(heads, owners)
    )


def _in_order(parents: np.ndarray, words: int, ids: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    order, sorted_parents, fault, node = ordering.bottom_up(parents, words)
    if fault >= 0:
        raise InputError(ordering.FAULTS[fault].format(ids[node]))
    return order, sorted_parents
