"""An alignment as JSON for clients that know nothing of trees: texts, offsets and links."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING, Any

from .pair import SIDES
from .tree import Node, Tree

if TYPE_CHECKING:
    from .alignment import Alignment

VERSION = 1

NODE_FIELDS = ("id", "label", "text", "head", "lemma", "relation", "carried")


def described(node: Node) -> tuple[Any, ...]:
    """A node's plain values, for the `NODE_FIELDS`."""
    head = (word := node.head) and word.text
    return node.id, node.label, node.text, head, node.lemma, node.relation, node.carried


class _Text:
    """A tree's words as running text, with each one's place in it. A trace takes no room."""

    def __init__(self, tree: Tree) -> None:
        words = tree.spoken
        spaced = [
            word + " " * (space and bool(word)) for word, space in zip(words, tree.space_after)
        ]
        self.text = "".join(spaced).rstrip(" ")
        starts = (min(start, len(self.text)) for start in accumulate(map(len, spaced), initial=0))
        self.words = [[start, start + len(word)] for start, word in zip(starts, words)]

    def place(self, node: Node) -> dict[str, Any]:
        spans: list[list[int]] = []
        for start, end in map(self.words.__getitem__, node.leaves):
            if spans and not self.text[spans[-1][1] : start].strip():
                spans[-1][1] = end if start < end else spans[-1][1]
            elif start < end:
                spans.append([start, end])
        text = " ".join(self.text[start:end] for start, end in spans)
        values = dict(zip(NODE_FIELDS, described(node)))
        return values | {"text": text, "words": list(node.leaves), "spans": spans}


def to_json(alignment: Alignment) -> dict[str, Any]:
    pair = alignment.pair
    texts = _Text(pair.source), _Text(pair.target)
    sides = {
        side: {"text": own.text, "language": language or None, "words": own.words}
        for side, own, language in zip(SIDES, texts, pair.languages)
    }
    links = [
        {"source": texts[0].place(link.source), "target": texts[1].place(link.target)}
        | {"node_type": link.node_type, "kind": link.kind, "score": link.score}
        for link in alignment
    ]
    return {"version": VERSION, **sides, "confidence": alignment.confidence, "links": links}
