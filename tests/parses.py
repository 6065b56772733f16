"""Dependency parses in one line, and trees as brackets."""

from spacy_treealign.trees.dependencies import tree_from_heads


def parse(text, id="s1"):
    """Each word is `word/TAG/head/relation`, with heads counted from 1 as in CoNLL-U."""
    words, tags, heads, relations = zip(*(word.split("/") for word in text.split()))
    return tree_from_heads(list(words), tags, [int(head) - 1 for head in heads], relations, id=id)


def bare(text, id="s1"):
    """An unparsed sentence."""
    return parse(" ".join(f"{word}/--/0/--" for word in text.split()), id)


def brackets(tree, node=None):
    if node is None:
        return " ".join(brackets(tree, root) for root in tree.roots)
    if node < len(tree.words):
        return tree.words[node]
    return f"[{tree.labels[node]} {' '.join(brackets(tree, own) for own in tree.children[node])}]"
