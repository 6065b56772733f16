import pickle

import catalogue
import numpy as np
import pytest
import toy
from numpy.testing import assert_allclose
from toy import EDEN, EDENS, NP_EDEN, NP_EDENS, OF, PP

from spacy_treealign import InputError, Settings, feature, label_feature
from spacy_treealign.features import Features

REFERENCE = (
    "nrleafsratio:parent_catpos:catpos.parent_catpos:treelevelsim:treespansim:"
    "treespansim*treelevelsim:giza:parent_giza:giza.catpos:moses:moses.catpos:sister_giza.catpos:"
    "sister_moses.catpos:moseslink:treespansim.catpos:treelevelsim.catpos:children_giza.catpos"
)


def fired(string, source=PP, target=NP_EDENS):
    """Each feature's value at one node pair of the garden, with its label pair if it has one."""
    grid, parsed = toy.garden_grid(), Features(string)
    mask = np.zeros(grid.shape, bool)
    mask[source, target] = True
    cells = grid.cells(mask)
    found = dict(zip(parsed.names, parsed.at(cells)[:, 0].tolist()))
    for group in parsed.groups:
        for labels in toy.label_pairs(group.labels.name, grid, source, target):
            for name, number in zip(group.names, group.values_at(cells)[:, 0].tolist()):
                found[(name, *labels)] = number
    return found


def test_the_reference_string():
    assert fired(REFERENCE) == pytest.approx(
        {
            "nrleafsratio": 1 / 2,
            "treelevelsim": 5 / 6,
            "treespansim": 1 / 2,
            "treespansim*treelevelsim": 5 / 12,
            "giza": 1,
            "parent_giza": 1,
            "moses": 1,
            "moseslink": 0,
            ("parent_catpos", "NP", "NP"): 1,
            ("catpos.parent_catpos", "PP & NP", "NP & NP"): 1,
            ("giza.catpos", "PP", "NP"): 1,
            ("moses.catpos", "PP", "NP"): 1,
            ("sister_giza.catpos", "PP", "NP"): 2 / 3,
            ("sister_moses.catpos", "PP", "NP"): 1 / 2,
            ("treespansim.catpos", "PP", "NP"): 1 / 2,
            ("treelevelsim.catpos", "PP", "NP"): 5 / 6,
            ("children_giza.catpos", "PP", "NP"): 2 / 3,
        }
    )


def test_paper_holds_the_reference_string():
    assert fired(REFERENCE).keys() <= fired(Settings.of("paper").features).keys()


# Here treespansim and nrleafsratio are 1/2, treelevelsim is 5/6 and giza is 1.
@pytest.mark.parametrize(
    ("string", "expected"),
    [
        ("treespansim*treelevelsim*nrleafsratio", 5 / 24),
        ("treespansim+treelevelsim+giza", 7 / 9),
        ("treespansim*treelevelsim+giza", 17 / 24),
        ("giza+treespansim*treelevelsim", 17 / 24),
        ("treespansim.treelevelsim", 5 / 12),
        ("treespansim+giza.treelevelsim", 5 / 8),
        ("treespansim+giza.catpos", 3 / 4),
        ("catpos.treespansim.edge.treelevelsim", 5 / 12),
        ("parent_treespansim*treelevelsim", 5 / 6),
    ],
)
def test_operators(string, expected):
    assert list(fired(string).values()) == pytest.approx([expected])


def test_the_same_names_grouped_in_two_ways_stay_apart():
    found = fired("treespansim+giza.treelevelsim:treespansim+giza*treelevelsim")
    assert list(found.values()) == pytest.approx([5 / 8, 2 / 3])


def test_white_space_and_repeats_add_nothing():
    parsed = Features(" giza:\n  moses * giza ::giza:catpos:catpos:")
    assert parsed.names == ["giza", "moses*giza"]
    assert [group.names for group in parsed.groups] == [["catpos"]]


def test_a_pickled_string_computes_the_same():
    grid = toy.garden_grid()
    parsed = pickle.loads(pickle.dumps(Features("parent_giza")))
    found = parsed.at(grid.cells(np.ones(grid.shape, bool))).reshape(grid.shape)
    assert found[EDEN, EDENS] == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("string", "needs"),
    [
        ("giza:catpos", set()),
        ("parent_dice.catpos", {"dice"}),
        ("gamma*giza", {"lexicon"}),
        ("union_encoder+srcrival_prob", {"encoder", "prob"}),
    ],
)
def test_a_string_knows_the_evidence_it_needs(string, needs):
    assert Features(string).needs == needs


@pytest.mark.parametrize(
    ("string", "message"),
    [
        ("giza:treespansm", "unknown feature 'treespansm'. Did you mean 'treespansim'"),
        ("parent_catpso", "unknown feature 'catpso'. Did you mean 'catpos'"),
        ("giza*mosse.catpos", "Did you mean 'moses'"),
        ("parnet_giza", "unknown feature prefix 'parnet'. Did you mean 'parent'"),
        ("parent_sistr_giza", "Did you mean 'sister'"),
        ("neighbor1_giza", "Did you mean 'neighbor10'"),
        ("prefix=0", "Did you mean 'prefix=3'"),
        ("suffix", "Did you mean 'suffix=3'"),
        ("giza*", "unknown feature ''"),
        ("giza..catpos", "unknown feature ''"),
        ("parent_", "unknown feature ''"),
        (" : ", "empty"),
        ("giza*catpos", "'catpos' is a pair of labels"),
        ("edge+giza", "'edge' is a pair of labels"),
        ("log_catpos", "log_ takes a number"),
    ],
)
def test_a_bad_string_is_refused(string, message):
    with pytest.raises(InputError, match=message):
        Features(string)


@pytest.fixture
def own_registry(monkeypatch):
    """Features registered in a test are gone after it."""
    monkeypatch.setattr(catalogue, "REGISTRY", dict(catalogue.REGISTRY))


@pytest.mark.usefixtures("own_registry")
class TestOwnFeatures:
    def test_a_number_works_with_prefixes_and_operators(self):
        @feature("same_label")
        def same_label(grid):
            return np.equal.outer(grid.source.tree.labels, grid.target.tree.labels)

        assert fired("same_label:parent_same_label*treespansim:parent_same_label.edge") == {
            "same_label": 0,
            "parent_same_label*treespansim": 0.5,
            ("parent_same_label.edge", "mod", "GL"): 1,
        }
        with pytest.raises(InputError, match="Did you mean 'same_label'"):
            Features("same_lable")

    def test_a_column_is_broadcast(self):
        feature("sourcewords")(lambda grid: grid.source.size[:, None])
        found = toy.matrix("sourcewords", toy.garden_grid())
        assert found.T.tolist() == [[1, 1, 1, 1, 1, 2, 4]] * 4

    def test_a_word_matrix_is_zero_for_phrases_and_can_be_pooled(self):
        feature("pairs")(lambda grid: [[0, 0], [0, 1], [1, 0], [1, 0]])
        grid = toy.garden_grid()
        assert toy.matrix("pairs", grid)[[OF, PP], [EDENS, NP_EDENS]].tolist() == [1, 0]
        assert_allclose(toy.matrix("union_pairs", grid)[[NP_EDEN, PP], NP_EDENS], [0.5, 1])

    def test_labels(self):
        label_feature("width")(lambda tree: [len(leaves) for leaves in tree.leaves])
        assert fired("width:treespansim.parent_width") == {
            ("width", "2", "1"): 1,
            ("treespansim.parent_width", "4", "2"): 0.5,
        }

    @pytest.mark.parametrize(
        ("result", "message"),
        [
            (np.ones((4, 7)), r"shape \(4, 7\), not \(7, 4\)"),
            (np.ones(4), r"shape \(4,\)"),
            (np.full((7, 4), np.nan), "NaN or infinite"),
            (np.full((4, 2), np.inf), "NaN or infinite"),
        ],
    )
    def test_a_bad_result_is_refused(self, result, message):
        feature("bad")(lambda grid: result)
        with pytest.raises(InputError, match=f"'bad' has .*{message}"):
            fired("bad")

    def test_too_few_labels_are_refused(self):
        label_feature("bad")(lambda tree: tree.words)
        with pytest.raises(InputError, match="4 labels for 7 nodes"):
            fired("bad")

    @pytest.mark.parametrize("register", [feature, label_feature])
    @pytest.mark.parametrize("name", ["a.b", "a:b", "a*b", "a b", ""])
    def test_a_name_that_no_string_could_hold_is_refused(self, register, name):
        with pytest.raises(InputError, match="only letters, digits"):
            register(name)(len)
