import math

import numpy as np
import pytest
import toy
from feature_oracle import Forest
from hypothesis import given
from numpy.testing import assert_allclose
from toy import EDEN, EDENS, GARDEN, LUSTGARD, NP_EDENS, OF, PP, SOURCE_ROOT, TARGET_ROOT, THE

from spacy_treealign.features import history


def of_links(grid, links):
    return history.of_links(grid, links.ravel()).reshape(3, *grid.shape)


def naive(source, target, linked, s, t):
    """`linked` is a dict, so reading a pair that is not yet decided fails."""

    def share(sources, targets):
        total = sum(linked[a, b] for a in sources for b in targets)
        return total / max(len(sources), len(targets), 1)

    left = source.move(s, -1), target.move(t, -1)
    return [
        share(source.children[s], target.children[t]),
        share(source.below[s] - {s}, target.below[t] - {t}),
        0 if None in left else linked[left],
    ]


def test_the_history_of_the_garden():
    links = np.zeros((7, 4), np.float32)
    links[[GARDEN, EDEN, PP], [LUSTGARD, EDENS, NP_EDENS]] = 1
    found = of_links(toy.garden_grid(), links)
    assert history.NAMES == ("children", "subtree", "neighbours")
    assert found[:, SOURCE_ROOT, TARGET_ROOT] == pytest.approx([2 / 3, 3 / 6, 0])
    assert found[:, PP, NP_EDENS] == pytest.approx([0, 1 / 3, 0])
    assert not found[:, :4].any()


def test_left_neighbours_do_not_wrap_around():
    links = np.zeros((7, 4), np.float32)
    links[[GARDEN, EDEN], [EDENS, LUSTGARD]] = 1
    neighbours = of_links(toy.garden_grid(), links)[2]
    assert neighbours[THE, EDENS] == 0
    assert np.argwhere(neighbours).tolist() == [[OF, LUSTGARD], [PP, LUSTGARD]]


@given(toy.pairs(), toy.randoms)
def test_the_history_of_given_links(pair, random):
    source, target, grid = Forest(pair.source), Forest(pair.target), toy.grid_of(pair)
    linked = {cell: random.random() < 0.3 for cell in np.ndindex(grid.shape)}
    found = of_links(grid, np.array(list(linked.values()), np.float32).reshape(grid.shape))
    for s, t in linked:
        assert_allclose(found[:, s, t], naive(source, target, linked, s, t), atol=1e-6)


@given(toy.pairs(), toy.randoms)
def test_classifying_feeds_on_earlier_probabilities(pair, random):
    source, target, grid = Forest(pair.source), Forest(pair.target), toy.grid_of(pair)
    numbers = np.random.default_rng(random.getrandbits(32))
    logits = numbers.normal(-1, 3, grid.shape).astype(np.float32)
    logits[numbers.random(grid.shape) < 0.2] = -100
    weights = numbers.normal(0, 2, (3, 3)).astype(np.float32)
    probabilities, found = history.classify(grid, logits.flatten(), weights)
    probabilities, found = probabilities.reshape(grid.shape), found.reshape(3, *grid.shape)
    linked = {}
    for s, t in np.ndindex(grid.shape):
        expected = naive(source, target, linked, s, t)
        phrases = (s not in source.words) + (t not in target.words)
        linked[s, t] = 1 / (1 + math.exp(-logits[s, t] - weights[phrases] @ expected))
        assert_allclose(
            [probabilities[s, t], *found[:, s, t]], [linked[s, t], *expected], atol=1e-4
        )
