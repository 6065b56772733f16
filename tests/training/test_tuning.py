import numpy as np
import toy

from spacy_treealign.settings.presets import SEARCHES
from spacy_treealign.training.tuning import Trial, choose_search


def trial(*candidates):
    """Word pairs of the garden: source, target, score and whether the gold has them."""
    nodes, scores, right = np.array(candidates)[:, :2], *np.array(candidates)[:, 2:].T
    types = np.zeros(len(scores), int)
    rest = types, 2 * right.astype(int), types == 0, types[right > 0]
    return Trial(toy.sides(toy.garden()), nodes.astype(np.int32), scores.astype(np.float32), *rest)


def test_many_to_many_gold_gets_a_plain_threshold_below_its_scores():
    found = choose_search(
        [trial((0, 0, 0.9, 1), (1, 0, 0.33, 1), (2, 1, 0.12, 0))] * 40, SEARCHES, None
    )
    assert found.strategy == "threshold"
    assert 0.12 < found.thresholds["word"] < 0.33


def test_one_to_one_gold_gets_a_search_that_drops_rivals():
    trials = [trial((0, 0, 0.9, 1), (1, 0, 0.85, 0), (1, 1, 0.87, 1))] * 40
    assert choose_search(trials, SEARCHES, 0.5).strategy.startswith("greedy")


def test_a_few_links_change_nothing():
    found = choose_search([trial((0, 0, 0.9, 1), (1, 1, 0.5, 0))], SEARCHES, None)
    assert (found.strategy, found.thresholds["word"]) == ("threshold", 0.42)


def test_a_strictly_well_formed_search_starts_from_a_lower_threshold():
    trials = [trial((0, 0, 0.9, 1))]
    found = [choose_search(trials, [f"wellformed{more}"], None) for more in ("", "+words-free")]
    assert [search.thresholds["word"] for search in found] == [0.25, 0.42]
