import json
import random

import pytest
from format_cases import everything, random_tree

from spacy_treealign import InputError, Tree


def test_phrases_are_sorted_by_last_word_and_then_bottom_up():
    tree = Tree.build([*"abc"], [*"xyz", "S", "VP", "NP"], [4, 5, 4, -1, 3, 3])
    assert (tree.labels[3:], tree.parents.tolist()) == (["NP", "VP", "S"], [4, 3, 4, 5, 5, -1])
    assert tree.ids == ["s1_1", "s1_2", "s1_3", "s1_502", "s1_501", "s1_500"]
    assert (tree.children[5], tree.depths) == ([4, 3], [2, 2, 2, 1, 1, 0])
    assert (repr(tree[-2]), tree[-2].leaves, tree[-2].is_word) == ("VP(a c)", [0, 2], False)


def test_ids_stay_distinct_past_500_words():
    assert len(Tree.build(["a"] * 600, ["X"] * 601, [600] * 600 + [-1]).index) == 601


@pytest.mark.parametrize(
    ("parents", "cause"),
    [
        ([2, 2, 3, 2], "cycle through node 's1_500'"),
        ([-1, -1, 3, 2], "'s1_500' has no words"),
        ([1, 2, 3, -1], "the word 's1_2' has children"),
        ([2, 2, 3, 4], "parent is not in the tree"),
    ],
)
def test_what_is_no_tree_is_refused(parents, cause):
    with pytest.raises(InputError, match=cause):
        Tree.build(["a", "b"], "wwPP", parents)


@pytest.mark.parametrize("seed", range(20))
def test_a_forest_keeps_its_order_and_gives_its_trees_back(seed):
    chance = random.Random(seed)
    trees = [random_tree(chance, f"s{n}") for n in range(3)]
    trees.insert(seed % 4, Tree.build([], [], [], id="failed"))
    forest = Tree.join(trees)
    assert all(parent < 0 or parent > node for node, parent in enumerate(forest.parents))
    texts = {id: text for tree in trees for id, text in zip(tree.ids, tree.texts)}
    assert dict(zip(forest.ids, forest.texts)) == texts
    stored = Tree.from_dict(json.loads(json.dumps(forest.to_dict())))
    assert list(map(everything, stored.split())) == list(map(everything, trees))


@pytest.mark.parametrize(
    "damage", [{"labels": ["X"]}, {"parents": [9, 2, -1]}, {"words": ["a"]}, {"spaces": [True]}]
)
def test_a_damaged_stored_tree_is_refused(damage):
    with pytest.raises(InputError):
        Tree.from_dict(Tree.build(["a", "b"], "wwP", [2, 2, -1]).to_dict() | damage)


@pytest.mark.parametrize(("labels", "parents"), [("A", [-1]), ("AB", [-1]), ("AB", [2, 2, -1])])
def test_lists_of_different_lengths_are_refused(labels, parents):
    with pytest.raises(InputError, match="one label and one parent"):
        Tree.build(["a", "b"], labels, parents)
