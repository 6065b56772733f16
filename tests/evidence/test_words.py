import math
from random import Random

import numpy as np
import pytest
import toy
from feature_oracle import MARKS, Forest, stem, subsequence
from hypothesis import given
from numpy.testing import assert_allclose

from spacy_treealign import TreePair
from spacy_treealign.evidence.lexicon import Lexicon


def words(name, pair, lexicon=None):
    return toy.matrix(name, toy.grid_of(pair, lexicon))[:-1, :-1].tolist()


def with_links(*files):
    links = tuple(toy.word_links(*file) for file in files)
    return TreePair(toy.flat("a b"), toy.flat("x y"), links)


def test_two_directions_alone_are_intersected():
    pair = with_links(([(0, 0), (1, 0)], "e2f"), ([(0, 0), (0, 1)], "f2e"))
    assert words("moseslink", pair) == [[1, 0], [0, 0]]
    assert words("votes", pair) == [[1, 0.5], [0.5, 0]]


@pytest.mark.parametrize("direction", ["both", "e2f", "f2e"])
def test_one_file_stands_in_for_the_others(direction):
    pair = with_links(([(0, 0), (1, 0)], direction))
    for name in ("giza", "gizae2f", "gizaf2e", "moses"):
        assert words(name, pair) == [[0.5, 0], [0.5, 0]]


def test_files_of_one_kind_are_averaged():
    assert words("moseslink", with_links(([(0, 0)],), ([(0, 0), (1, 1)],))) == [[1, 0], [0, 0.5]]


def test_without_files_or_statistics_spelling_links_words():
    pair = toy.flat_pair("Eden Adam", "Adams Edens")
    assert words("moseslink", pair) == [[0, 1], [1, 0]]


def test_probabilities_are_relative_frequencies_of_the_other_pairs_links():
    corpus = [
        toy.flat_pair("the garden", "lustgården", [(1, 0)]),
        toy.flat_pair("Gardens", "lustgårdar", [(0, 0)]),
        toy.flat_pair("a garden", "en park", [(0, 0), (1, 1)]),
        toy.flat_pair("paradise", "lustgård", [(0, 0)]),
        toy.flat_pair("garden", "här", []),
    ]
    lexicon, new = Lexicon().learn(corpus), toy.flat_pair("garden gate", "lustgård")
    assert words("maxinsideST", new, lexicon)[0] == [pytest.approx(2 / 3)]
    assert words("maxinsideTS", new, lexicon)[0] == [pytest.approx(2 / 4)]
    assert words("insideST1", new, lexicon)[0] == [pytest.approx(2 / 3 + 1 / 2)]
    assert words("maxinsideST", corpus[1], lexicon) == [[pytest.approx(1 / 2)]]
    assert words("maxinsideTS", corpus[1], lexicon) == [[pytest.approx(1 / 3)]]


@given(toy.randoms)
def test_a_training_pair_is_known_no_better_than_a_new_one(random):
    own, *others = (toy.random_pair(random) for _ in range(5))
    seen, unseen = (Lexicon().learn(pairs, dice=True) for pairs in ([own, *others], others))
    for name in ("dice", "lexical", "inside2", "srcknown", "trgknown", "hmm"):
        found, expected = (toy.matrix(name, toy.grid_of(own, known)) for known in (seen, unseen))
        assert_allclose(found, expected, 1e-4, 1e-7)


def test_links_are_learned_from_text_alone_and_repeat_for_a_seed():
    random, codes = Random(0), dict(zip("abcdefgh", "stuvwxyz"))
    sentences = [random.sample(sorted(codes), 3) for _ in range(80)]
    corpus = [
        toy.flat_pair(" ".join(source), " ".join(random.sample([codes[w] for w in source], 3)))
        for source in sentences
    ]
    one, again = (Lexicon().learn(corpus, seed=3) for _ in range(2))
    pair = toy.flat_pair("a b c d", "v t s u")
    assert np.argwhere(words("moseslink", pair, one)).tolist() == [[0, 2], [1, 1], [2, 3], [3, 0]]
    assert words("lexical", pair, one) == words("lexical", pair, again)


@pytest.mark.parametrize("evidence", ["text", "counts", "encoder"])
@given(random=toy.randoms)
def test_what_the_word_order_model_is_given(evidence, random):
    """The bundled weights were trained on these odds."""
    pair, other = toy.random_pair(random), toy.random_pair(random, 12)
    if random.random() < 0.5:
        pair = TreePair(pair.source, pair.target)
    source, target = Forest(pair.source).letters, Forest(pair.target).letters
    cosine = np.float32([[random.uniform(0.5, 0.8) for _ in target] for _ in source])
    lexicon = Lexicon().learn([other] if evidence == "counts" else [])
    grid = toy.grid_of(pair, lexicon, cosine if evidence == "encoder" else None)
    stems = [list(map(stem, tree.words)) for tree in (pair.source, pair.target)]
    joint, rows, columns, total = toy.counts_of(lexicon.links, stems)
    odds = np.zeros(cosine.shape, np.float32)
    for s, t in np.ndindex(odds.shape):
        a, b = source[s], target[t]
        alike = subsequence(a, b) / max(len(a), len(b), 1)
        value = math.exp(12 * max(alike - 0.5, 0) - 3 * ((set(a) <= MARKS) != (set(b) <= MARKS)))
        if evidence == "encoder":
            value = value**0.25 * (toy.matrix("encoder", grid)[s, t] * len(target) + 1e-4)
        else:
            value *= math.exp(0.3 - 2 * math.log((len(a) + 2) / (len(b) + 2)) ** 2)
        if evidence == "counts":
            known = (rows[s] + 0.5) * (columns[t] + 0.5)
            value = joint[s, t] * total / (1 + known) + value / (1 + 0.3 * math.sqrt(known))
        if pair.word_links:
            value *= 0.3 + 2 * sum([s, t] in links.words.tolist() for links in pair.word_links)
        odds[s, t] = value
    for name, expected in zip(("srchmm", "trghmm"), toy.posteriors(odds)):
        assert_allclose(toy.matrix(name, grid)[: len(source), : len(target)], expected, 1e-3, 1e-6)
