"""Trees from a dependency parse."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ..errors import InputError
from .phrases.layers import Layering
from .phrases.punctuation import place_marks
from .phrases.schemes import NAME, PUNCTUATION, Role, roles_of
from .tree import HEAD, NO_LABEL, Details, Sentence, Tree, default_ids

_SUBTREE_LABELS = {"NOUN": "NP", "PROPN": "NP", "PRON": "NP", "VERB": "VP", "AUX": "VP"}
_SUBTREE_LABELS |= {"ADP": "PP", NO_LABEL: "XP"}


def tree_from_heads(
    words: list[str],
    tags: Sequence[str],
    heads: Sequence[int],
    relations: Sequence[str],
    *,
    id: str = "s1",
    details: Details | Callable[[], Details] | None = None,
    spaces: list[bool] | None = None,
) -> Tree:
    """One sentence's constituents, such as S, VP, NP and PP, from its dependencies.

    The edge to a phrase's head child is `hd`, and any other child's is its relation. A phrase that
    is a word's whole subtree has the id that `subtrees` gives it, and other phrases have higher
    numbers. So an id means the same words in both trees.

    Args:
        words: The sentence's words.
        tags: Their parts of speech. Universal ones give the best labels.
        heads: For each word, its head's position, or -1 for a root.
        relations: For each word, its relation to that head. Where no word has a head or a
            relation, the sentence is unparsed, and its tree has no phrases.
        id: The sentence's id.
        details: Other attributes, such as lemmas, or a function that gives them.
        spaces: For each word, whether a space follows it.
    """
    labels, parents, edges = list(tags), [-1] * len(words), list(relations)
    ids = default_ids(id, len(words), 0)
    if max(heads, default=-1) >= 0 or not {NO_LABEL, "_"}.issuperset(relations):
        subtree_words = _subtree_words(heads)
        labels, parents, edges = constituents(words, tags, heads, relations)
        ids = _ids(id, len(words), parents, subtree_words)
    tree = Tree.build(
        words,
        labels,
        parents,
        edges=edges,
        ids=ids,
        id=id,
        details=details or Details,
        spaces=spaces,
    )
    tree.heads = list(heads)
    return tree


def unparsed_tree(words: list[str], id: str, spaces: list[bool] | None) -> Tree:
    """What `tree_from_heads` gives for bare words, which need no checking and no sorting."""
    count = len(words)
    labels, edges, parents = [NO_LABEL] * count, [NO_LABEL] * count, np.full(count, -1, np.int32)
    ids, sentence = default_ids(id, count, 0), Sentence(id, count)
    return Tree(words, labels, parents, edges, ids, (sentence,), spaces, [-1] * count)


def constituents(
    words: list[str], tags: Sequence[str], heads: Sequence[int], relations: Sequence[str]
) -> tuple[list[str], list[int], list[str]]:
    """The labels, parents and edges of the words, and then of the phrases."""
    roles = word_roles(words, heads, relations)
    layering = Layering(tags, heads, roles)
    labels, parents, edges = list(tags), [-1] * len(words), list(relations)
    tops, joins = list(range(len(words))), [-1] * len(words)  # a word's last layer, and its parent
    for word in range(len(words)):
        for label, dependents in layering.layers(word):
            phrase = len(labels)
            parents[tops[word]], edges[tops[word]], tops[word] = phrase, HEAD, phrase
            for dependent in dependents:
                joins[dependent] = phrase
            labels.append(label)
            parents.append(-1)
            edges.append(relations[word])
    for top, phrase in zip(tops, joins):
        parents[top] = phrase
    place_marks(words, [word for word, role in enumerate(roles) if role == PUNCTUATION], parents)
    return labels, parents, edges


def word_roles(words: list[str], heads: Sequence[int], relations: Sequence[str]) -> list[Role]:
    """Each word's role. What a parser calls punctuation is none if it is a head or a word."""
    roles, governors = roles_of(relations), set(heads)
    for word, role in enumerate(roles):
        if role == PUNCTUATION and (word in governors or heads[word] < 0 or words[word].isalnum()):
            roles[word] = NAME
        elif words[word].lower() in ("n't", "n’t") and word not in governors and heads[word] > word:
            roles[word] = PUNCTUATION  # so that it opens no phrase: did n't [VP go]
    return roles


def yield_bits(parents: Sequence[int], own: Sequence[int]) -> list[int] | None:
    """For each node, the union of the bits of itself and all below it. None if there is a cycle.

    Args:
        parents: Each node's parent or head, or -1.
        own: The bits of the first nodes. The others have none.
    """
    bits, waiting = [*own, *[0] * (len(parents) - len(own))], [0] * (len(parents) + 1)
    for parent in parents:
        waiting[parent] += 1
    ready = [node for node in range(len(parents)) if not waiting[node]]
    for node in ready:
        if (parent := parents[node]) >= 0:
            bits[parent] |= bits[node]
            waiting[parent] -= 1
            if not waiting[parent]:
                ready.append(parent)
    return bits if len(ready) == len(parents) else None


def _subtree_words(heads: Sequence[int]) -> list[int]:
    """The subtree of each word that has dependents, as a bit for each of its words."""
    bits = yield_bits(heads, [1 << word for word in range(len(heads))])
    if bits is None:
        raise InputError("the heads form a cycle: not every word leads to a root")
    return [bits[word] for word in sorted(set(heads) - {-1})]


def _ids(sentence: str, words: int, parents: list[int], subtree_words: list[int]) -> list[str]:
    bits = yield_bits(parents, [1 << word for word in range(words)])
    assert bits is not None
    names = default_ids(sentence, words, len(subtree_words) + len(parents) - words)
    reserved = dict(zip(subtree_words, names[words:]))
    free = iter(names[words + len(subtree_words) :])
    return names[:words] + [reserved.pop(own, "") or next(free) for own in bits[words:]]


def subtrees(forest: Tree) -> Tree:
    """The tree with just one phrase for each word that has dependents, over its whole subtree.

    Link files of release 0.2.0 name these phrases. A treebank's tree is returned as it is.
    """
    if forest.heads is None:
        return forest
    return Tree.join([_subtrees(tree) for tree in forest.split()])


def _subtrees(tree: Tree) -> Tree:
    assert tree.heads is not None
    count, heads, relations = len(tree.words), tree.heads, tree.relations
    governors = sorted(set(heads) - {-1})
    phrase = {word: count + number for number, word in enumerate(governors)}
    above, tags = [phrase.get(head, -1) for head in heads], tree.labels[:count]
    built = Tree.build(
        tree.words,
        [*tags, *(_SUBTREE_LABELS.get(tags[word], f"{tags[word]}P") for word in governors)],
        [phrase.get(word, above[word]) for word in range(count)] + [above[w] for w in governors],
        edges=[HEAD if word in phrase else relations[word] for word in range(count)]
        + [relations[word] for word in governors],
        id=tree.id,
        spaces=tree.spaces,
    )
    return replace(built, sentences=tree.sentences)


def is_shallow(tree: Tree) -> bool:
    """Whether a tree has no constituents of its own: it is flat, or came from dependencies."""
    phrases = len(tree.labels) - len(tree.words)
    if tree.heads is not None or phrases <= len(tree.sentences):
        return True
    return phrases == tree.edges.count(HEAD)  # as after saving such a tree to TIGER-XML
