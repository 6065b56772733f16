"""Small aligned pairs for the tests of `uses`."""

import random

import numpy as np

from spacy_treealign import Alignment, Tree, TreePair
from spacy_treealign.formats import penn


def node(tree, name):
    """The first node that is a word `name`, or a phrase `LABEL:its words`."""
    count = len(tree.words)
    phrases = [f"{label}:{text}" for label, text in zip(tree.labels[count:], tree.texts[count:])]
    return [*tree.words, *phrases].index(name)


def linked(source, target, *links):
    """Two trees or bracket strings, and links as (source, target[, kind[, score]])."""
    trees = [penn.loads(side, "s1") if isinstance(side, str) else side for side in (source, target)]
    rows = [(node(trees[0], link[0]), node(trees[1], link[1]), *link[2:3]) for link in links]
    alignment = Alignment.from_links(TreePair(*trees), rows)
    alignment.scores = np.array([link[3] if link[3:] else np.nan for link in links])
    return alignment


def word_pair(source, target, *about):
    trees = (Tree.build([word], ["X"], [-1]) for word in (source, target))
    return linked(*trees, (source, target, *about))


def garden():
    return linked(
        "(NP (NP (DT the) (NN garden)) (PP (IN of) (NP (NNP Eden))))",
        "(NP (NP (PM Edens)) (NN lustgård))",
        ("NP:the garden of Eden", "NP:Edens lustgård"),
        ("NP:Eden", "NP:Edens"),
        ("Eden", "Edens"),
        ("garden", "lustgård", "fuzzy"),
    )


def particle_verb():
    return linked(
        "(S (PRP he) (VBZ arrives) (RB today))",
        "(S (PPER er) (VVFIN kommt) (ADV heute) (PTKVZ an))",
        ("he", "er"),
        ("arrives", "kommt"),
        ("arrives", "an"),
        ("today", "heute"),
        ("S:he arrives today", "S:er kommt heute an"),
    )


def random_pair(seed):
    """Forests of distinct words with discontinuous phrases and unary chains, linked at random."""
    rng, trees = random.Random(seed), []
    for side in "st":
        words = [f"{side}{number}" for number in range(rng.randint(1, 7))]
        parents, roots = [-1] * len(words), list(range(len(words)))
        for _ in range(rng.randint(0, 6)):
            for child in rng.sample(roots, rng.randint(1, min(3, len(roots)))):
                parents[child] = len(parents)
                roots.remove(child)
            roots.append(len(parents))
            parents.append(-1)
        trees.append(Tree.build(words, [rng.choice("ABC") for _ in parents], parents))
    links = {tuple(rng.randrange(len(tree)) for tree in trees) for _ in range(rng.randint(1, 9))}
    return Alignment.from_links(TreePair(*trees), sorted(links))


def unparsed_particle_verb():
    """Words alone, as raw text without a parser gives them."""
    sides = (text.split() for text in ("he arrives today .", "er kommt heute an ."))
    trees = (Tree.build(words, ["--"] * len(words), [-1] * len(words)) for words in sides)
    return linked(*trees, ("he", "er"), ("arrives", "kommt"), ("arrives", "an"))
