import random

import pytest

from spacy_treealign import InputError
from spacy_treealign.trees.dependencies import tree_from_heads


def test_a_non_projective_subtree_is_a_phrase_with_a_gap():
    words, tags = ["news", "came", "of", "it"], ["NOUN", "VERB", "ADP", "PRON"]
    tree = tree_from_heads(words, tags, [1, -1, 3, 0], ["nsubj", "root", "case", "nmod"])
    assert list(zip(tree.labels, tree.texts))[4:] == [
        ("NP", "of it"),
        ("NP", "news of it"),
        ("VP", "news came of it"),
    ]
    assert tree.edges == ["hd", "hd", "case", "hd", "nmod", "nsubj", "root"]


def test_phrases_are_the_subtrees_of_more_than_one_word():
    chance = random.Random(0)
    for size in range(1, 30):
        order, heads = chance.sample(range(size), size), [-1] * size
        below = [{word} for word in range(size)]
        for place in reversed(range(1, size)):
            heads[order[place]] = head = chance.choice(order[:place])
            below[head] |= below[order[place]]
        tree = tree_from_heads(["w"] * size, ["X"] * size, heads, ["dep"] * size)
        assert sorted(tree.leaves[size:]) == sorted(sorted(own) for own in below if len(own) > 1)


@pytest.mark.parametrize("heads", [[1, 0], [0, -1]])
def test_a_cycle_is_refused(heads):
    with pytest.raises(InputError, match="cycle"):
        tree_from_heads(["a", "b"], ["X", "X"], heads, ["dep", "dep"])
