"""Every name and prefix against its naive definition, on random discontinuous forests."""

from itertools import product

import numpy as np
import pytest
import toy
from feature_oracle import LEXICAL, Case
from numpy.testing import assert_allclose

from spacy_treealign import Settings
from spacy_treealign.evidence.words import WordEvidence
from spacy_treealign.features import Features, Grid
from spacy_treealign.features.context import PREFIXES
from spacy_treealign.features.registry import features
from spacy_treealign.features.terms import Value

NUMBERS = sorted(name for name in features.all() if Features(name).values)
LABELS = sorted({*features.all(), "prefix=2", "suffix=3"} - set(NUMBERS))
NEIGHBOURS = [f"neighbor{x}{y}" for x, y in product((-2, -1, 0, 1, 2), (-1, 0, 1, 3))]
MOVES = ["parent", "srcparent", "trgparent", "first", "last", "before", "after", "srcfirst"]
MOVES += ["trgfirst", "srclast", "trglast", *NEIGHBOURS]


@pytest.fixture(scope="module")
def cases():
    return [Case(seed) for seed in range(24)]


def check(name, cases, *, rtol=1e-3, atol=2e-5):
    """Both ways to a feature's values agree with the oracle: the matrix, and chosen cells."""
    for number, case in enumerate(cases):
        expected, place = case.matrix(name), f"{name}, case {number}"
        assert_allclose(toy.matrix(name, case.grid()), expected, rtol, atol, err_msg=place)
        some = case.probabilities > 0.1
        found = toy.parsed_value(name).at(case.grid().cells(some))
        assert_allclose(found, expected[some], rtol, atol, err_msg=place)


def test_the_cases_have_the_hard_shapes(cases):
    for name in ("gapped", "unary", "trace"):
        for side in ("src", "trg"):
            assert sum(case.matrix(side + name).any() for case in cases) >= 3
    trees = [tree for case in cases for tree in (case.pair.source, case.pair.target)]
    assert any(len(tree.roots) > 2 for tree in trees)
    assert any(len(tree) == len(tree.words) for tree in trees)
    assert any(len(tree.words) == 1 for tree in trees)


@pytest.mark.parametrize("name", NUMBERS)
def test_number(name, cases):
    assert any(np.ptp(case.matrix(name)) > 0 for case in cases)
    # Products are tiny, so only their relative error tells.
    is_product = "gamma" in name or (LEXICAL.fullmatch(name) and "union" not in name)
    check(name, cases, atol=1e-12 if is_product and "avg" not in name else 2e-5)


@pytest.mark.parametrize("inner", ["prob", "votes"])
@pytest.mark.parametrize("prefix", [*PREFIXES, *NEIGHBOURS, "neighbour1-1"])
def test_prefix(prefix, inner, cases):
    check(f"{prefix}_{inner}", cases)


@pytest.mark.parametrize("prefix", PREFIXES)
def test_prefix_of_a_prefix(prefix, cases):
    for inner in ("srcparent_prob", "trgchildren_votes", "srcrival_votes", "srcwhole"):
        # A missing target relative leaves a measure of the source node undefined.
        if inner != "srcwhole" or prefix not in MOVES:
            check(f"{prefix}_{inner}", cases[:8])


@pytest.mark.parametrize(
    "name",
    [
        "parent_parent_giza",
        "srcparent_trgparent_prob",
        "parent_sister_moses",
        "sister_parent_moses",
        "children_children_prob",
        "neighbor10_parent_prob",
        "parent_neighbor10_prob",
        "first_before_votes",
        "giza*parent_giza*treespansim",
        "giza+moses+prob",
        "giza*prob+moseslink",
    ],
)
def test_nested_and_combined(name, cases):
    check(name, cases)


def check_labels(name, cases):
    for case in cases:
        grid = case.grid()
        for s, t in np.ndindex(grid.shape):
            assert toy.label_pairs(name, grid, s, t) == case.label_pairs(name, s, t), (name, s, t)


@pytest.mark.parametrize(
    "name",
    [
        *LABELS,
        *(f"{prefix}_catpos" for prefix in [*MOVES, "sister", "children"]),
        "parent_parent_edge",
        "children_token",
        "sister_parent_catpos",
        "children_children_catpos",
        "catpos.parent_catpos",
        "catpos.edge.token",
        "children_catpos.sister_edge",
    ],
)
def test_labels(name, cases):
    check_labels(name, cases[:10])


@pytest.mark.parametrize("preset", ["paper", "fast", "accurate"])
def test_a_preset_computed_together_on_one_grid(preset, cases):
    settings = Settings.of(preset)
    strings = dict.fromkeys([settings.features, *settings.later_passes, settings.kind_features])
    passes = list(map(Features, strings))
    for case in cases[:12]:
        grid = case.grid()
        for parsed, least in zip(passes, (0, 0.1, 0.3)):
            some = case.probabilities >= least
            cells = grid.cells(some)
            for name, found in zip(parsed.names, parsed.at(cells), strict=True):
                assert_allclose(found, case.matrix(name)[some], 1e-3, 5e-4, err_msg=name)
            for group in parsed.groups:
                for term, found in zip(group.values, group.values_at(cells), strict=True):
                    expected = case.matrix(term.name)[some] if term else 1
                    assert_allclose(found, expected, 1e-3, 2e-5)
    for group in (group for parsed in passes for group in parsed.groups):
        check_labels(group.labels.name, cases[:3])


@pytest.mark.parametrize("name", ["prob", "parent_prob", "union_prob", "giza*srclead_prob"])
def test_a_new_pass_forgets_the_one_before(name, cases):
    for case in cases[:8]:
        grid = case.grid()
        grid.start_pass(1 - case.probabilities)
        toy.matrix(name, grid)
        grid.start_pass(case.probabilities)
        assert_allclose(toy.matrix(name, grid), case.matrix(name), 1e-3, 2e-5)


@pytest.mark.parametrize("prefix", ["children", "sister"])
def test_a_maximum_over_relatives_is_never_below_zero(prefix, cases):
    for case in cases:
        expected = np.maximum(case.matrix(f"{prefix}_log_prob"), 0)
        assert_allclose(toy.matrix(f"{prefix}_log_prob", case.grid()), expected, atol=1e-5)


@pytest.mark.parametrize("name", ["parent_not_prob", "parent_log_prob", "parent_srcsize"])
def test_a_missing_relative_gives_zero(name, cases):
    check(name, cases)


def test_a_batch_gives_each_pair_exactly_its_own_values(cases):
    lexicon, names = cases[0].lexicon, [*Features(Settings.of().later_passes[0]).names]
    names += [name for name, term in features.all().items() if isinstance(term, Value)]
    grid = Grid(
        WordEvidence(
            [c.pair for c in cases[:6]], lexicon, [toy.encoded(c.cosine) for c in cases[:6]]
        )
    )
    grid.start_pass(np.concatenate([case.probabilities.ravel() for case in cases[:6]]))
    for number, case in enumerate(cases[:6]):
        alone = toy.grid_of(case.pair, lexicon, case.cosine)
        alone.start_pass(case.probabilities)
        for name in names:
            together = grid.nodes.split(toy.parsed_value(name).matrix(grid))[number]
            assert together.tolist() == toy.matrix(name, alone).tolist(), name
