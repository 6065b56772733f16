"""Each strategy and modifier on candidates for the pair in `toy.garden`."""

import numpy as np
import pytest
import toy
from toy import (
    EDEN,
    EDENS,
    GARDEN,
    LUSTGARD,
    NP_EDEN,
    NP_EDENS,
    OF,
    PP,
    SOURCE_ROOT,
    TARGET_ROOT,
    THE,
)

from spacy_treealign import InputError
from spacy_treealign.search import Search


def chosen(strategy, candidates, threshold=0.5, fixed=()):
    """The scores of the chosen links. A fixed link has the score 0."""
    scores = [0] * len(fixed) + list(candidates.values())
    nodes = np.array([*fixed, *candidates], int).reshape(-1, 2)
    found = Search(strategy, threshold)(
        toy.sides(toy.garden()), nodes, np.float32(scores), len(fixed)
    )
    return sorted((scores[position] for position in found), reverse=True)


RIVALS = {
    (GARDEN, LUSTGARD): 0.9,
    (GARDEN, EDENS): 0.8,
    (THE, LUSTGARD): 0.7,
    (EDEN, EDENS): 0.55,
    (OF, EDENS): 0.5,
    (THE, EDENS): 0.49,
}
# "Eden" is linked outside the partner of the PP, and the NP above it to the parent of that.
ILL_FORMED = {
    (PP, NP_EDENS): 0.9,
    (EDEN, LUSTGARD): 0.8,
    (NP_EDEN, TARGET_ROOT): 0.75,
    (THE, EDENS): 0.7,
    (OF, EDENS): 0.65,
    (SOURCE_ROOT, TARGET_ROOT): 0.6,
}
CHAIN = {
    (PP, NP_EDENS): 0.9,
    (NP_EDEN, NP_EDENS): 0.8,
    (GARDEN, LUSTGARD): 0.7,
    (THE, LUSTGARD): 0.6,
}
TYPES = {(EDEN, EDENS): 0.9, (EDEN, NP_EDENS): 0.95, (NP_EDEN, NP_EDENS): 0.6}


@pytest.mark.parametrize(
    ("strategy", "candidates", "expected"),
    [
        ("threshold", RIVALS, [0.9, 0.8, 0.7, 0.55, 0.5]),
        ("greedy", RIVALS, [0.9, 0.55]),
        ("assignment", RIVALS, [0.8, 0.7]),
        ("source-to-target", RIVALS, [0.9, 0.7, 0.55, 0.5]),
        ("target-to-source", RIVALS, [0.9, 0.8]),
        ("intersection", RIVALS, [0.9]),
        ("greedy+final", RIVALS, [0.9, 0.7, 0.55, 0.5]),
        ("intersection+final", RIVALS, [0.9, 0.8, 0.7, 0.55, 0.5]),
        ("greedy", ILL_FORMED, [0.9, 0.8, 0.75, 0.7]),
        ("wellformed", ILL_FORMED, [0.9, 0.65, 0.6]),
        ("well-formed", ILL_FORMED, [0.9, 0.65, 0.6]),
        ("weakly-wellformed", ILL_FORMED, [0.9, 0.65, 0.6]),
        ("source-to-target+wellformed", ILL_FORMED, [0.9, 0.65, 0.6]),
        ("assignment+wellformed", ILL_FORMED, [0.9]),
        ("wellformed+final", ILL_FORMED, [0.9, 0.8, 0.75, 0.7, 0.65, 0.6]),
        ("wellformed", CHAIN, [0.9, 0.7]),
        ("weakly-wellformed", CHAIN, [0.9, 0.8, 0.7]),
        ("source-to-target+wellformed", CHAIN, [0.9, 0.8, 0.7, 0.6]),
        ("greedy", TYPES, [0.95]),
        ("greedy+same-type", TYPES, [0.9, 0.6]),
        ("same-type, greedy", TYPES, [0.9, 0.6]),
        ("greedy+words-only", TYPES, [0.9]),
        ("greedy+phrases-only", TYPES, [0.6]),
        ("greedy+phrases-only+final", TYPES, [0.6]),
        ("greedy+phrases-first", TYPES, [0.9, 0.6]),
        ("assignment+phrases-first", TYPES | {(EDEN, EDENS): 0}, [0.6]),
        ("assignment", TYPES | {(EDEN, EDENS): 0}, [0.95]),
    ],
)
def test_strategy(strategy, candidates, expected):
    assert chosen(strategy, candidates) == expected


def test_phrases_first_lets_a_weak_phrase_link_bar_a_strong_word_link():
    candidates = {(EDEN, LUSTGARD): 1.0, (PP, NP_EDENS): 0.5}
    assert chosen("wellformed", candidates) == [1.0]
    assert chosen("wellformed+phrases-first", candidates) == [0.5]


def test_thresholds_by_node_type():
    assert chosen("threshold", TYPES, {"word": 0.9, "mixed": 0.96, "phrase": 0.6}) == [0.9, 0.6]
    assert chosen("threshold", TYPES, {"word": 0.91, "mixed": 0.1, "phrase": 0.61}) == [0.95]


def test_a_score_of_zero_is_never_a_link():
    assert chosen("threshold", {(THE, EDENS): 0, (OF, EDENS): 0.001}, 0) == [0.001]


def test_fixed_links_take_their_nodes_and_bind_their_subtrees():
    for strategy in ("greedy", "assignment"):
        assert chosen(strategy, RIVALS, fixed=[(OF, LUSTGARD)]) == [0.8, 0]
    # The best partner of "garden" is still "lustgård", which is taken.
    assert chosen("intersection", RIVALS, fixed=[(OF, LUSTGARD)]) == [0]
    assert chosen("wellformed", RIVALS, fixed=[(PP, NP_EDENS)]) == [0.9, 0.55, 0]
    assert chosen("wellformed", RIVALS, fixed=[(PP, LUSTGARD)]) == [0.8, 0]


@pytest.mark.parametrize(
    "strategy", ["threshold", "assignment", "intersection", "wellformed+final"]
)
def test_nothing_to_choose_from(strategy):
    assert chosen(strategy, {}) == chosen(strategy, RIVALS, 1) == []


@pytest.mark.parametrize(
    ("strategy", "threshold", "message"),
    [
        ("gredy", 0.5, "unknown search strategy 'gredy'. Did you mean 'greedy'"),
        ("wellformed+finale", 0.5, "Did you mean 'final'"),
        ("", 0.5, "unknown search strategy ''"),
        ("greedy+assignment", 0.5, "'assignment' and 'greedy' exclude each other"),
        ("wellformed+weakly-wellformed", 0.5, "exclude each other"),
        ("words-only+phrases-only", 0.5, "exclude each other"),
        ("greedy", 50, "from 0 to 1, unlike 50"),
        ("greedy", -0.1, "from 0 to 1"),
        ("greedy", float("nan"), "from 0 to 1"),
        ("greedy", {"word": 0.5}, "word, mixed, phrase"),
        ("greedy", {"word": 0.5, "mixed": 2, "phrase": 0.5}, "unlike 2"),
    ],
)
def test_a_bad_search_is_refused(strategy, threshold, message):
    with pytest.raises(InputError, match=message):
        Search(strategy, threshold)
