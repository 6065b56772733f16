"""A treebank's pairs with the other kinds of trees that users bring, for their word links alone."""

from __future__ import annotations

from dataclasses import replace

from ..trees.alignment import Alignment
from ..trees.dependencies import tree_from_heads
from ..trees.tree import Tree

STYLES = ("content heads", "function heads", "one phrase", "no phrases")


def restyled(alignment: Alignment, style: str) -> Alignment:
    pair = alignment.pair
    pair = replace(pair, source=_restyled(pair.source, style), target=_restyled(pair.target, style))
    words = (link for link in alignment if link.node_type == "word")
    return Alignment.from_links(pair, [(x.source.index, x.target.index, x.kind) for x in words])


def _restyled(tree: Tree, style: str) -> Tree:
    count, tags = len(tree.words), tree.labels[: len(tree.words)]
    if style == "no phrases":
        return Tree.build(tree.words, tags, [-1] * count)
    if style == "one phrase":
        return Tree.build(tree.words, [*tags, "S"], [count] * count + [-1])

    def rank(node: int) -> tuple[bool, bool, int]:
        """A head is a word child if there is one: the longest, or for function heads the first."""
        word = tree.words[lexical[node]]
        leads = style == "function heads" and lexical[node] == first
        return word[:1].isalnum(), node < count, 99 if leads else len(word)

    lexical, heads = list(range(count)), [-1] * count
    for family in (*tree.children[count:], tree.roots):
        first = tree.leaves[family[0]][0]
        widest = max(family, key=lambda node: len(tree.leaves[node]))
        lexical.append(
            head := lexical[widest if len(lexical) == len(tree) else max(family, key=rank)]
        )
        for node in family:
            if lexical[node] != head:
                heads[lexical[node]] = head
    return tree_from_heads(tree.words, tags, heads, ["dep"] * count)
