"""Phrases from a dependency parse."""

from collections.abc import Sequence

from .tree import NO_LABEL, Details, Tree, default_ids

HEAD = "hd"
_PHRASES = {"NOUN": "NP", "PROPN": "NP", "PRON": "NP", "VERB": "VP", "AUX": "VP", "ADP": "PP"}
_PHRASES[NO_LABEL] = "XP"


def tree_from_heads(
    words: list[str],
    tags: Sequence[str],
    heads: Sequence[int],
    relations: Sequence[str],
    *,
    id: str = "s1",
    details: Details | None = None,
    spaces: list[bool] | None = None,
) -> Tree:
    """A tree with a phrase for each word that has dependents. A root's head is -1.

    The phrase is the word's subtree, gaps and all, and is named after the word's tag.
    """
    governors = sorted({head for head in heads if head >= 0})
    phrase = {word: len(words) + number for number, word in enumerate(governors)}
    above = [phrase.get(head, -1) for head in heads]
    return Tree.build(
        words,
        [*tags, *(_PHRASES.get(tags[word], f"{tags[word]}P") for word in governors)],
        [phrase.get(word, above[word]) for word in range(len(words))]
        + [above[word] for word in governors],
        edges=[HEAD if word in phrase else relations[word] for word in range(len(words))]
        + [relations[word] for word in governors],
        ids=default_ids(id, len(words), len(governors)),
        id=id,
        details=details or Details,
        spaces=spaces,
    )


def is_shallow(tree: Tree) -> bool:
    """Whether a tree has no constituents of its own: it is flat, or came from `tree_from_heads`."""
    words = len(tree.words)
    phrases = len(tree.labels) - words
    return phrases <= len(tree.sentences) or phrases == tree.edges[:words].count(HEAD)
