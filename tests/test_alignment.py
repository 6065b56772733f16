import json

import numpy as np
import pytest
from format_cases import everything, linked, random_pairs

from spacy_treealign import Alignment, InputError, Tree, TreePair
from spacy_treealign.formats.penn import loads
from spacy_treealign.trees.parts import Parts

PAIR = TreePair(loads("(NP (A old) (N cheese))"), loads("(NP (N Altkäse))"))


def test_links_and_their_records():
    alignment = Alignment.from_links(PAIR, [(1, 0), (2, 0, "fuzzy"), (2, 1)])
    assert [link.node_type for link in alignment] == ["word", "mixed", "phrase"]
    record = alignment.records()[1]
    assert (record["source_text"], record["target_id"]) == ("old cheese", "s1_1")
    assert (record["kind"], record["score"]) == ("fuzzy", None)


@pytest.mark.parametrize("link", [(3, 0), (0, 2), (-1, 0)])
def test_a_link_must_be_in_range(link):
    with pytest.raises(InputError, match="out of range"):
        Alignment.from_links(PAIR, [link])


def test_predicted_links_can_be_added_and_taken_away():
    own = Alignment.from_links(PAIR, [(1, 0)])
    both = own.plus(Alignment(PAIR, np.array([[2, 1]]), np.array([0.123456]), ["good"]))
    assert [link.score for link in both] == [None, 0.1235]
    assert both.attributes == [{}, {"author": "spacy-treealign"}]
    assert everything(both.by_hand()) == everything(own)


def test_links_survive_as_plain_data():
    for alignment in random_pairs(0):
        pair, links = json.loads(json.dumps([alignment.pair.to_dict(), alignment.links_to_dict()]))
        read = Alignment.links_from_dict(TreePair.from_dict(pair), links)
        assert everything(read) == everything(alignment)


def test_links_move_onto_the_forests_of_their_sentences():
    parts = random_pairs(1, 8)
    sources, targets = zip(*((part.pair.source, part.pair.target) for part in parts))
    ends = [np.cumsum([0, *(len(tree.sentences) for tree in side)]) for side in (sources, targets)]
    groups = [tuple([*range(*own[n : n + 2])] for own in ends) for n in range(1, len(parts))]
    whole = Parts(TreePair(Tree.join(sources), Tree.join(targets), groups=groups))
    joined = whole.join(parts[1:])
    assert list(map(linked, whole.divide(joined))) == list(map(linked, parts[1:]))
    assert linked(joined) == [link for part in parts[1:] for link in linked(part)]
