from itertools import product

import numpy as np
import toy
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

UNLINKED = 0.12


def jump(start, end, length):
    weights = [
        (1 if to > start else 0.6) / (1 + abs(to - start - 1)) ** 1.5 + 0.3 / length
        for to in range(length)
    ]
    return (1 - UNLINKED) * weights[end] / sum(weights)


def enumerated(odds):
    """Each row's word chooses a column or none. A jump starts at the last column chosen."""
    count, length = odds.shape
    mass, total = np.zeros(odds.shape), 0
    for choices in product([None, *range(length)], repeat=count):
        links = [(word, end) for word, end in enumerate(choices) if end is not None]
        weight, start = UNLINKED ** (count - len(links)), -1
        for word, end in links:
            weight, start = weight * jump(start, end, length) * float(odds[word, end]), end
        total += weight
        for link in links:
            mass[link] += weight
    return mass / total


@given(st.integers(1, 4), st.integers(1, 4), st.integers(0, 1000))
def test_posteriors_equal_the_sum_over_all_alignments(rows, columns, seed):
    random = np.random.default_rng(seed)
    odds = np.exp(random.normal(0, 3, (rows, columns))) * (random.random((rows, columns)) > 0.2)
    forward, backward = toy.posteriors(odds.astype(np.float32))
    assert_allclose(forward, enumerated(odds), 1e-3, 1e-6)
    assert_allclose(backward, enumerated(odds.T).T, 1e-3, 1e-6)


def test_word_order_decides_between_equal_words():
    odds = np.full((3, 5), 0.01, np.float32)
    odds[[0, 1, 1, 2], [2, 0, 3, 4]] = 100
    assert toy.posteriors(odds)[0].argmax(axis=1).tolist() == [2, 3, 4]


def test_300_words_neither_underflow_nor_overflow():
    odds = np.full((300, 300), 1e-6, np.float32) + 1e6 * np.eye(300, dtype=np.float32)[::-1]
    for posterior in toy.posteriors(odds):
        assert_allclose(posterior, np.eye(300)[::-1], atol=1e-3)
    for posterior in toy.posteriors(np.full((300, 300), 1e-6, np.float32)):
        assert 0 < posterior.min() <= posterior.max() < 1e-4
