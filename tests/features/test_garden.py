"""Lingua-Align's features, worked out from their formulas on the pair in `toy.garden`."""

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

from spacy_treealign import Tree, TreePair
from spacy_treealign.evidence.lexicon import Lexicon


@pytest.fixture
def grid():
    return toy.garden_grid()


# Inside are "of Eden" and "Edens", outside "The garden" and "lustgård".
@pytest.mark.parametrize(
    ("pattern", "forward", "backward", "both"),
    [
        ("maxinside{}", 0.3 * 0.6, 0.8, 0.144),
        ("maxoutside{}", 0.2 * 0.5, 0.7, 0.07),
        ("inside{}1", (0.3 + 0.2) * 0.6, 0.4 + 0.8 + 0.05, 0.375),
        ("inside{}2", 0.5 / 2 * 0.6 / 2, 1.25 / 3, 0.03125),
        ("inside{}3", 0.3 * 0.6, 0.4 + 0.8, 0.216),
        ("inside{}4", 0.3 * 0.6, 1.2 / 2, 0.108),
        ("outside{}1", (0.2 + 0.5) * 0.5, 0.3 + 0.7 + 0.02, 0.357),
        ("outside{}2", 0.7 / 2 * 0.5 / 2, 1.02 / 3, 0.02975),
        ("outside{}3", 0.2 * 0.5, 0.3 + 0.7, 0.1),
        ("outside{}4", 0.2 * 0.5, 1.0 / 2, 0.05),
        ("avgmaxinside{}", (0.3 + 0.6) / 2, 0.8, 0.36),
        ("avgmaxoutside{}", (0.2 + 0.5) / 2, 0.7, 0.245),
        ("unioninside{}", 1 - 0.7 * 0.4, 1 - 0.6 * 0.2, 0.6336),
        ("unionoutside{}", 1 - 0.8 * 0.5, 1 - 0.7 * 0.3, 0.474),
        ("geomaxinside{}", 0.18**0.5, 0.8, 0.339411),
    ],
)
def test_lexical_scores(grid, pattern, forward, backward, both):
    found = [toy.matrix(pattern.format(way), grid)[PP, NP_EDENS] for way in ("ST", "TS", "")]
    assert found == pytest.approx([forward, backward, both], rel=1e-4)


@pytest.mark.parametrize(
    ("name", "source", "target", "expected"),
    [
        ("gamma", PP, NP_EDENS, 0.01008),
        ("maxinsideST", SOURCE_ROOT, TARGET_ROOT, 0.2 * 0.5 * 0.3 * 0.6),
        ("maxinsideTS", SOURCE_ROOT, TARGET_ROOT, 0.8 * 0.7),
        ("insideST3", SOURCE_ROOT, TARGET_ROOT, 0.3 * 0.5 * 0.3 * 0.7),
        ("insideST4", SOURCE_ROOT, TARGET_ROOT, 0.0315 / 16),
        ("maxoutside", SOURCE_ROOT, TARGET_ROOT, 1),
        ("maxinside", GARDEN, LUSTGARD, 0.35),
        ("gizae2f", NP_EDEN, NP_EDENS, 1 / 2),
        ("gizaf2e", NP_EDEN, NP_EDENS, 1),
        ("giza", NP_EDEN, NP_EDENS, 2 / 3),
        ("moses", NP_EDEN, NP_EDENS, 1),
        ("giza", PP, NP_EDENS, 1),
        ("giza", PP, TARGET_ROOT, 3 / 6),
        ("giza", PP, LUSTGARD, 0),
        ("moses", PP, TARGET_ROOT, 1 / 3),
        ("moses", GARDEN, LUSTGARD, 1 / 2),
        ("moseslink", THE, LUSTGARD, 1),
        ("moseslink", OF, EDENS, 0),
        ("moseslink", NP_EDEN, NP_EDENS, 0),
        ("treelevelsim", PP, NP_EDENS, 1 - (1 / 2 - 1 / 3)),
        ("treelevelsim", EDEN, EDENS, 1),
        ("treelevelsim", EDEN, TARGET_ROOT, 0),
        ("treespansim", PP, NP_EDENS, 1 - ((2 + 4) / 8 - (0 + 1) / 4)),
        ("treespansim", GARDEN, LUSTGARD, 1 - ((1 + 2) / 4 - (1 + 2) / 8)),
        ("treespansim", SOURCE_ROOT, TARGET_ROOT, 1),
        ("nrleafsratio", SOURCE_ROOT, NP_EDENS, 1 / 4),
        ("nrleafsratio", EDEN, TARGET_ROOT, 1 / 2),
        ("lcsr", EDEN, EDENS, 4 / 5),
        ("lcsr", PP, NP_EDENS, 4 / 7),
        ("lcsr", GARDEN, LUSTGARD, 3 / 8),
        ("lenratio", GARDEN, LUSTGARD, 6 / 8),
        ("lenratio", SOURCE_ROOT, TARGET_ROOT, 14 / 18),
        ("lendiff", OF, LUSTGARD, 6),
        ("identical", EDEN, EDENS, 0),
        ("parent_giza", EDEN, EDENS, 2 / 3),
        ("parent_parent_giza", EDEN, EDENS, 3 / 6),
        ("parent_giza", PP, TARGET_ROOT, 0),
        ("srcparent_moses", NP_EDEN, TARGET_ROOT, 1 / 3),
        ("trgparent_moses", PP, NP_EDENS, 1 / 3),
        ("sister_giza", PP, NP_EDENS, 2 / 3),
        ("sister_giza", EDEN, EDENS, 0),
        ("children_giza", SOURCE_ROOT, TARGET_ROOT, 1),
        ("children_giza", PP, NP_EDENS, 2 / 3),
        ("neighbor10_moseslink", OF, EDENS, 1),
        ("neighbor-11_moseslink", OF, EDENS, 1),
        ("neighbor-10_moseslink", THE, EDENS, 0),  # the last word is not left of the first
        ("treespansim*treelevelsim", PP, NP_EDENS, 5 / 12),
        ("treespansim+treelevelsim", PP, NP_EDENS, 2 / 3),
    ],
)
def test_value(grid, name, source, target, expected):
    assert toy.matrix(name, grid)[source, target] == pytest.approx(expected, rel=1e-4, abs=1e-7)


@pytest.mark.parametrize(
    ("name", "source", "target", "expected"),
    [
        ("catpos", PP, NP_EDENS, [("PP", "NP")]),
        ("catpos", EDEN, EDENS, [("NNP", "PM")]),
        ("edge", PP, NP_EDENS, [("mod", "GL")]),
        ("word", PP, TARGET_ROOT, [("of Eden", "Edens lustgård")]),
        ("prefix=3", GARDEN, LUSTGARD, [("gar", "lus")]),
        ("suffix=3", OF, LUSTGARD, [("of", "ård")]),
        ("punct", OF, EDENS, []),
        ("parent_catpos", OF, EDENS, [("PP", "NP")]),
        ("parent_catpos", SOURCE_ROOT, EDENS, [("", "NP")]),
        ("srcparent_catpos", OF, EDENS, [("PP", "PM")]),
        ("catpos.parent_catpos", OF, EDENS, [("IN & PP", "PM & NP")]),
        ("sister_catpos", PP, NP_EDENS, [("DT", "NN"), ("NN", "NN")]),
        ("children_catpos", PP, NP_EDENS, [("IN", "PM"), ("NP", "PM")]),
    ],
)
def test_labels(grid, name, source, target, expected):
    assert toy.label_pairs(name, grid, source, target) == expected


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ("Eden", "Eden", {"identical"}),
        ("Eden", "eden", set()),
        ("1,000.5", "1.000,5", {"isnumber", "hasdigit", "haspunct"}),
        ("12", "B2", {"hasdigit"}),
        ("12", "tolv", set()),
        ("?", "¿", {"ispunct", "haspunct"}),
        ("。", "e-mail", {"haspunct"}),
    ],
)
def test_tests_of_the_text(source, target, expected):
    grid = toy.grid_of(toy.flat_pair(source, target))
    names = ["identical", "isnumber", "hasdigit", "ispunct", "haspunct"]
    assert {name for name in names if toy.matrix(name, grid)[0, 0]} == expected


def test_punct_pairs_the_marks():
    grid = toy.grid_of(toy.flat_pair("Eden !", "Eden ."))
    assert toy.label_pairs("punct", grid, 1, 1) == [("!", ".")]
    assert toy.label_pairs("punct", grid, 1, 0) == []


def test_dice_counts_sentences():
    corpus = [
        toy.flat_pair(source, target, [(0, 0)])
        for source, target in [
            ("garden garden", "lustgård"),
            ("a garden", "en lustgård"),
            ("garden", "trädgård"),
            ("Eden", "Edens"),
        ]
    ]
    dice = toy.matrix("dice", toy.grid_of(toy.garden(), Lexicon().learn(corpus, dice=True)))
    assert dice[GARDEN, LUSTGARD] == pytest.approx(2 * 2 / (3 + 2))
    assert (dice[EDEN, EDENS], dice[GARDEN, EDENS], dice[OF, EDENS]) == (1, 0, 0)


def test_a_lone_word_on_each_side():
    word = Tree.build(["Eden"], ["NNP"], [-1])
    grid = toy.grid_of(TreePair(word, word, (toy.word_links([]),)))
    for name, expected in {"treelevelsim": 1, "treespansim": 1, "giza": 0, "moses": 0}.items():
        assert toy.matrix(name, grid).tolist() == [[expected]]
