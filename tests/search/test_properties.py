"""The strategies against naive definitions, on random forests with random scores."""

from itertools import combinations, product

import numpy as np
import pytest
import toy
from hypothesis import given

from spacy_treealign.search import Search

BASES = [
    "threshold",
    "greedy",
    "assignment",
    "intersection",
    "source-to-target",
    "target-to-source",
]
STRUCTURES = ["wellformed", "weakly-wellformed"]


def random_scores(pair, random):
    """Distinct scores for most node pairs, in random order."""
    cells = sorted(toy.random_links(random, len(pair.source), len(pair.target), 0.7))
    random.shuffle(cells)
    return dict(zip(cells, (n / 1024 for n in random.sample(range(1, 1025), len(cells)))))


def search(strategy, pair, scores, threshold=0.25, fixed=()):
    cells = [*fixed, *scores]
    nodes, values = np.array(cells, int).reshape(-1, 2), [0] * len(fixed) + [*scores.values()]
    found = Search(strategy, threshold)(
        toy.sides(pair), nodes, np.float32(values), len(fixed)
    ).tolist()
    assert found == sorted(set(found))
    return {cells[position] for position in found}


def best_first(scores, fits, start=(), first=lambda link: 0):
    links = set(start)
    for link in sorted(scores, key=lambda link: (-first(link), -scores[link])):
        if scores[link] >= 0.25 and all(fits(link, other) for other in links):
            links.add(link)
    return links


def relation(tree, one, other):
    if one in toy.ancestors(tree, other):
        return "above"
    return "below" if other in toy.ancestors(tree, one) else "same" if one == other else "apart"


def agree(structure, pair):
    """Whether two links can stand together."""

    def fits(one, other):
        found = {relation(*side) for side in zip((pair.source, pair.target), one, other)}
        if "same" in found:
            return structure == "weakly-wellformed" and "apart" not in found
        return not structure or len(found) == 1

    return fits


def phrases(pair, link):
    return (link[0] >= len(pair.source.words)) + (link[1] >= len(pair.target.words))


@given(toy.pairs(3), toy.randoms)
def test_assignment_equals_brute_force(pair, random):
    scores = random_scores(pair, random)

    def most(source, free):
        if source == len(pair.source):
            return 0
        partners = [t for t in free if scores.get((source, t), 0) >= 0.25]
        totals = [scores[source, t] + most(source + 1, free - {t}) for t in partners]
        return max([most(source + 1, free), *totals])

    links = search("assignment", pair, scores)
    assert len(links) == len({s for s, _ in links}) == len({t for _, t in links})
    assert sum(map(scores.get, links)) == most(0, set(range(len(pair.target))))


@pytest.mark.parametrize("structure", [None, *STRUCTURES])
@given(pair=toy.pairs(8), random=toy.randoms)
def test_greedy_strategies_take_the_best_link_that_fits(structure, pair, random):
    scores, name, fits = random_scores(pair, random), structure or "greedy", agree(structure, pair)
    assert search(name, pair, scores) == best_first(scores, fits)
    expected = best_first(scores, fits, first=lambda link: phrases(pair, link))
    assert search(f"{name}+phrases-first", pair, scores) == expected
    fixed = sorted(toy.random_links(random, len(pair.source), len(pair.target), 0.03))
    rest = {link: score for link, score in scores.items() if link not in fixed}
    assert search(name, pair, rest, fixed=fixed) == best_first(rest, fits, fixed)


@given(toy.pairs(8), toy.randoms)
def test_structure_holds_under_every_strategy(pair, random):
    scores = random_scores(pair, random)
    for base, structure, order in product(BASES, STRUCTURES, ["", "+phrases-first"]):
        links = search(f"{base}+{structure}{order}", pair, scores)
        one_to_one = base in ("greedy", "assignment", "intersection")
        for one, other in combinations(links, 2):
            shared = one[0] == other[0] or one[1] == other[1]
            assert not (shared and one_to_one)
            # Only the weak form has a rule for the several links of one node.
            assert agree(structure, pair)(one, other) or (shared and structure == "wellformed")


@given(toy.pairs(), toy.randoms)
def test_directions_take_each_nodes_best_partner(pair, random):
    scores = random_scores(pair, random)
    likely = {link for link in scores if scores[link] >= 0.25}
    forward, backward = (
        {max((b for b in likely if b[side] == a[side]), key=scores.get) for a in likely}
        for side in (0, 1)
    )
    assert search("threshold", pair, scores) == likely
    assert search("source-to-target", pair, scores) == forward
    assert search("target-to-source", pair, scores) == backward
    assert search("intersection", pair, scores) == forward & backward


@given(toy.pairs(), toy.randoms)
def test_final_adds_the_links_with_a_free_end(pair, random):
    scores = random_scores(pair, random)
    for base in BASES + STRUCTURES:
        links = search(base, pair, scores)
        for s, t in sorted(scores, key=scores.get, reverse=True):
            free = all(s != a for a, _ in links) or all(t != b for _, b in links)
            if free and scores[s, t] >= 0.25:
                links.add((s, t))
        assert search(f"{base}+final", pair, scores) == links


@given(toy.pairs(), toy.randoms)
def test_a_node_type_modifier_is_a_filter_before_the_search(pair, random):
    scores = random_scores(pair, random)
    for modifier, types in {"same-type": (0, 2), "words-only": (0,), "phrases-only": (2,)}.items():
        kept = {link: score for link, score in scores.items() if phrases(pair, link) in types}
        for base in BASES + STRUCTURES:
            assert search(f"{base}+{modifier}", pair, scores) == search(base, pair, kept)


@given(toy.pairs(), toy.randoms)
def test_fixed_links_stay_even_if_they_break_the_rules(pair, random):
    fixed = sorted(toy.random_links(random, len(pair.source), len(pair.target), 0.1))
    scores = {
        link: score for link, score in random_scores(pair, random).items() if link not in fixed
    }
    for base, more in product(BASES, ["", "+wellformed", "+words-only+final", "+phrases-first"]):
        links = search(base + more, pair, scores, fixed=fixed)
        assert links >= set(fixed)
        if base in ("greedy", "assignment", "intersection") and "final" not in more:
            assert all(s != a and t != b for s, t in links - set(fixed) for a, b in fixed)
