"""What the adapters are taught: gold links, and a deeper network's links on parallel trees."""

from itertools import combinations, permutations

import numpy as np
import torch

from ...evidence.encoder import TEMPERATURE
from ...evidence.encoder.splitting import WordPieces
from ...trees.tree import Tree
from .corpora import GoldPair
from .fitting import AdapterLesson, EncodedSentence, choices
from .network import AdaptedBert

_POSSIBLE = 0.5  # the strength of a possible link, and of a function word's borrowed one
_LINKED_HEADS, _SAME_TAG = 2.0, 1.0  # added to the logit of two words
_PIVOT_SHARE = 0.5  # of a probability, which comes by way of the other languages
_THRESHOLD = 0.25
_FUNCTION_TAGS = frozenset({"ADP", "AUX", "DET", "PART"})


def gold_lesson(pair: GoldPair, splitter: WordPieces) -> AdapterLesson:
    """A pair's gold. Links in a many-to-many block mark a free translation, so they count less."""
    links = np.zeros((len(pair.source), len(pair.target)), np.float32)
    for strength, own in ((_POSSIBLE, pair.possible), (1, pair.sure)):
        for link in own:
            links[link] = strength
    linked = links > 0
    links /= np.minimum.outer(linked.sum(axis=1), linked.sum(axis=0)).clip(1)
    sentences = [EncodedSentence.of(words, splitter) for words in (pair.source, pair.target)]
    return AdapterLesson(sentences, {(0, 1): links})


def model_labelled_lesson(
    trees: list[Tree], teacher: AdaptedBert, splitter: WordPieces
) -> AdapterLesson:
    """The teacher's links between three or more translations, helped by their dependency trees."""
    sentences = [EncodedSentence.of(tree.words, splitter) for tree in trees]
    with torch.no_grad():
        vectors = teacher([sentence.ids for sentence in sentences])
    languages, direct = range(len(trees)), {}
    for a, b in combinations(languages, 2):
        dots, source, target = vectors[a] @ vectors[b].T / TEMPERATURE, sentences[a], sentences[b]
        first = (choices(dots, source, target) * choices(dots.T, target, source).T).sqrt()
        bonus = torch.from_numpy(_syntactic_bonus(first.numpy(), trees[a], trees[b]))
        dots = dots + source.members.T @ bonus @ target.members
        direct[a, b] = choices(dots, source, target).numpy()
        direct[b, a] = choices(dots.T, target, source).numpy()
    agreed = {}
    for a, b in permutations(languages, 2):
        pivoted = [direct[a, c] @ direct[c, b] for c in languages if c not in (a, b)]
        agreed[a, b] = (1 - _PIVOT_SHARE) * direct[a, b] + _PIVOT_SHARE * np.mean(pivoted, axis=0)
    links = {
        (a, b): with_function_words(
            np.sqrt(agreed[a, b] * agreed[b, a].T) > _THRESHOLD, trees[a], trees[b]
        )
        for a, b in combinations(languages, 2)
    }
    return AdapterLesson(sentences, links)


def _syntactic_bonus(scores: np.ndarray, source: Tree, target: Tree) -> np.ndarray:
    assert source.heads is not None and target.heads is not None
    of_heads = np.pad(scores, (0, 1))[np.ix_(source.heads, target.heads)]  # a root's head is -1
    tags = (np.array(tree.labels[: len(tree.words)], object) for tree in (source, target))
    return (_LINKED_HEADS * of_heads + _SAME_TAG * np.equal.outer(*tags)).astype(np.float32)


def with_function_words(linked: np.ndarray, source: Tree, target: Tree) -> np.ndarray:
    """Link strengths in which a function word without a partner shares those of its head."""
    links = linked.astype(np.float32)
    for strengths, known, tree in ((links, linked, source), (links.T, linked.T, target)):
        for word, head in enumerate(tree.heads or ()):
            if head >= 0 and tree.labels[word] in _FUNCTION_TAGS and not known[word].any():
                strengths[word] = np.maximum(strengths[word], _POSSIBLE * known[head])
    return links
