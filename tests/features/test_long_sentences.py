import numpy as np
import pytest
import toy
from feature_oracle import LEXICAL

from spacy_treealign import Tree, TreePair
from spacy_treealign.evidence.lexicon import Lexicon
from spacy_treealign.features.registry import features


def diagonal_grid(length, probability, unknown=()):
    """Word i translates word i with this probability, unless it is unknown."""
    source, target = ([f"{side}{n}" for n in range(length)] for side in "st")
    known = [pair for n, pair in enumerate(zip(source, target)) if n not in unknown]
    table = toy.moses(dict.fromkeys(known, probability), {(t, s): probability for s, t in known})
    return toy.grid_of(toy.flat_pair(" ".join(source), " ".join(target)), Lexicon(moses=table))


def test_one_unknown_word_does_not_wipe_out_a_score():
    grid = diagonal_grid(4, 0.5, unknown=[2])
    assert toy.matrix("maxinsideST", grid)[-1, -1] == pytest.approx(0.5**3 * 1e-4, rel=1e-4)
    for name in ("maxinside", "inside1", "inside2", "inside3", "inside4", "gamma"):
        assert toy.matrix(name, grid)[-1, -1] > 0
    assert toy.matrix("maxoutside", grid)[0, 0] > 0


def test_the_score_per_word_is_exact_on_300_words():
    grid = diagonal_grid(300, 0.1, unknown=[7])
    expected = 10 ** (-(299 + 4) / 300)
    assert toy.matrix("geomaxinsideST", grid)[-1, -1] == pytest.approx(expected, rel=1e-3)
    assert toy.matrix("geomaxoutsideTS", grid)[7, 7] == pytest.approx(0.1, rel=1e-3)


@pytest.mark.parametrize("name", ["maxinside", "maxoutside", "inside2", "outside4", "geogamma"])
def test_a_product_over_300_words_stays_above_zero(name):
    assert toy.matrix(name, diagonal_grid(300, 0.1)).min() > 0


def test_gamma_stays_above_zero():
    # The first halves of a 24-word pair, with every word translated at 0.1: the formula has 1e-48.
    tree = Tree.build(["a"] * 24, ["X"] * 26, [24] * 12 + [25] * 13 + [-1])
    table = toy.moses({("a", "a"): 0.1}, {("a", "a"): 0.1})
    grid = toy.grid_of(TreePair(tree, tree), Lexicon(moses=table))
    assert toy.matrix("gamma", grid)[24, 24] > 0


def test_a_long_product_tells_a_good_translation_from_a_bad_one():
    good, bad = (toy.matrix("maxinsideST", diagonal_grid(20, p))[-1, -1] for p in (0.1, 0.02))
    assert good > bad


def test_sums_above_one_do_not_overflow():
    table = toy.moses({("a", "b"): 1}, {("b", "a"): 1})
    grid = toy.grid_of(toy.flat_pair("a " * 100, "b " * 100), Lexicon(moses=table))
    for name in filter(LEXICAL.fullmatch, features.all()):
        assert np.isfinite(toy.matrix(name, grid)).all(), name
