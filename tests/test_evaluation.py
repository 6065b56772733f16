import json
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import pytest
import toy
from hypothesis import given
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

from spacy_treealign import (
    Alignment,
    InputError,
    Tree,
    TreePair,
    evaluate,
    read_corpus,
    write_corpus,
)
from spacy_treealign.evaluation import evaluate_by_id

GOLD = [
    (GARDEN, LUSTGARD),
    (EDEN, EDENS),
    (THE, LUSTGARD, "fuzzy"),
    (PP, NP_EDENS),
    (SOURCE_ROOT, TARGET_ROOT),
    (NP_EDEN, NP_EDENS, "fuzzy"),
    (NP_EDEN, EDENS),
]
# One good, one fuzzy and one wrong word link, and a good phrase link that is called fuzzy.
PROPOSED = [(GARDEN, LUSTGARD), (THE, LUSTGARD), (OF, EDENS), (PP, NP_EDENS, "fuzzy")]

both_scorers = pytest.mark.parametrize("score", [evaluate, evaluate_by_id])


def aligned(id, links, source="a b", target="x y"):
    return Alignment.from_links(TreePair(toy.flat(source, id), toy.flat(target, id)), links)


@both_scorers
def test_precision_counts_any_gold_link_and_recall_the_good_ones(score):
    pair = toy.garden()
    scores = score([Alignment.from_links(pair, GOLD)], [Alignment.from_links(pair, PROPOSED)])
    assert scores.prf() == pytest.approx((3 / 4, 2 / 5, 12 / 23))
    assert scores.report() == {
        "all": {"P": 75, "R": 40, "F": 52.17, "proposed": 4, "good": 5},
        "words": {"P": 66.67, "R": 50, "F": 57.14, "proposed": 3, "good": 2},
        "phrases": {"P": 100, "R": 50, "F": 66.67, "proposed": 1, "good": 2},
        "mixed": {"P": 0, "R": 0, "F": 0, "proposed": 0, "good": 1},
    }


@both_scorers
def test_counts_are_pooled_and_a_pair_without_proposals_lowers_recall(score):
    gold = [aligned("s1", [(0, 0)]), aligned("s2", [(0, 0), (1, 1), (2, 2)])]
    assert score(gold, [gold[0], aligned("s2", [])]).prf() == pytest.approx((1, 1 / 4, 2 / 5))


@both_scorers
@given(random=toy.randoms)
def test_against_set_arithmetic(score, random):
    gold, proposed, a, s, p = [], [], set(), set(), set()
    for number in range(3):
        pair = toy.random_pair(random, id=f"s{number}")
        guess, good, fuzzy = (
            toy.random_links(random, len(pair.source), len(pair.target)) for _ in range(3)
        )
        gold.append(Alignment.from_links(pair, [*good, *((*x, "fuzzy") for x in fuzzy - good)]))
        proposed.append(Alignment.from_links(pair, guess))
        for pooled, links in ((a, guess), (s, good), (p, good | fuzzy)):
            pooled |= {(number, link) for link in links}
    expected = len(a & p) / max(len(a), 1), len(a & s) / max(len(s), 1)
    assert score(gold, proposed).prf()[:2] == pytest.approx(expected)


def test_folds_add_up():
    one = evaluate([aligned("s1", [(0, 0)])], [aligned("s1", [(0, 0), (0, 1), (1, 0)])])
    other = evaluate([aligned("s2", [(0, 0), (1, 1)])], [aligned("s2", [(1, 1)])])
    assert (one + other).prf() == pytest.approx((2 / 4, 2 / 3, 4 / 7))


def test_the_interval_is_that_of_a_binomial():
    # F is the share of right pairs, so the interval is 0.5 ± 1.96 × 0.05.
    gold = [aligned(f"s{n}", [(0, 0)]) for n in range(100)]
    scores = evaluate(gold, [aligned(f"s{n}", [(0, n % 2)]) for n in range(100)])
    assert scores.interval() == pytest.approx((0.402, 0.598), abs=0.015)
    words = scores.report(intervals=True)["words"]
    assert (words["F_low"] / 100, words["F_high"] / 100) == pytest.approx(scores.interval(), 1e-3)


def test_pairs_in_order_must_be_the_same_pairs():
    one, other = aligned("s1", [(0, 0)]), aligned("s2", [], "c d")
    for gold, proposed in (
        [[one, other], [one]],
        [[one], [one, other]],
        [[one, one], [one, other]],
    ):
        with pytest.raises(InputError, match="part ways at pair 2"):
            evaluate(iter(gold), iter(proposed))


def test_pairs_in_order_must_have_the_same_target():
    with pytest.raises(InputError):
        evaluate([aligned("s1", [(0, 0)])], [aligned("s1", [(0, 0)], target="another text")])


def test_by_id_takes_any_order_and_counts_missing_and_stray_pairs():
    gold = [aligned(id, [(0, 0)]) for id in ("s1", "s2", "s3")]
    proposed = [aligned("s9", [(0, 0), (1, 1)]), gold[2], gold[0]]
    assert evaluate_by_id(gold, proposed).prf()[:2] == pytest.approx((2 / 4, 2 / 3))
    assert evaluate_by_id(gold, proposed, strays=False).prf()[:2] == pytest.approx((1, 2 / 3))


def test_by_id_takes_sentences_that_are_paired_differently():
    gold = [aligned("s1", [(0, 0), (2, 2)]), aligned("s2", [(1, 1)])]
    sources, targets = zip(*((truth.pair.source, truth.pair.target) for truth in gold))
    joined = TreePair(Tree.join(sources), Tree.join(targets))
    proposed = Alignment.from_links(joined, [(4, 4), (3, 3), (0, 2), (1, 3)])
    assert evaluate_by_id(gold, [proposed]).prf()[:2] == pytest.approx((2 / 4, 2 / 3))


def test_by_id_with_a_source_sentence_in_two_gold_pairs():
    pairs = [TreePair(toy.flat("a b", "s1"), toy.flat("x", id)) for id in ("t1", "t2")]
    gold = [Alignment.from_links(pair, [(word, 0)]) for word, pair in enumerate(pairs)]
    assert evaluate_by_id(gold, gold).f() == 1


def test_by_id_refuses_other_trees():
    gold = [aligned("s1", [(0, 0)])]
    with pytest.raises(InputError, match="no sentence in common"):
        evaluate_by_id(gold, [aligned("s2", [(0, 0)], "x y")])
    with pytest.raises(InputError, match="in the order of its words"):
        evaluate_by_id([aligned("s1", [(0, 0)], "a b")], [aligned("s7", [(0, 0)], "b a")])
    with pytest.raises(InputError, match="source sentence s1 differs"):
        evaluate_by_id(gold, [aligned("s1", [(0, 0)], "a b c")])


@pytest.mark.parametrize("name", ["europarl", "smultron", "tblign", "squoia"])
def test_against_the_independent_scorer(name, corpora, tmp_path):
    path, random = corpora / "bench" / name / "gold.xml", Random(0)
    gold, proposed, root = list(read_corpus(path)), [], ElementTree.Element("alignments")
    for truth in gold:
        source, target = truth.pair.source, truth.pair.target
        links = {tuple(link) for link in truth.nodes.tolist() if random.random() < 0.8}
        links |= {(random.randrange(len(source)), random.randrange(len(target))) for _ in range(6)}
        proposed.append(Alignment.from_links(truth.pair, links if random.random() < 0.9 else []))
        for link in proposed[-1]:
            element = ElementTree.SubElement(root, "align", type="good")
            for node in (link.source, link.target):
                ElementTree.SubElement(element, "node", node_id=node.id)
    ElementTree.ElementTree(root).write(tmp_path / "out.xml")
    command = [sys.executable, corpora / "bench" / "score.py", path, tmp_path / "out.xml"]
    expected = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert 50 < expected["all"]["F"] < 90
    for score in (evaluate, evaluate_by_id):
        report = score(gold, proposed).report()
        assert {part: {key: report[part][key] for key in "PRF"} for part in expected} == expected


FIRST, SECOND = "the committee adjourned early .", "everybody travelled homewards ."


def cut(id, texts, links, target="x y"):
    """A pair whose source has these sentences, named as those of a parsed line are."""
    names = [f"{id}.{n}" for n in range(1, len(texts) + 1)] if texts[1:] else [id]
    source = Tree.join([toy.flat(text, name) for text, name in zip(texts, names)])
    return Alignment.from_links(TreePair(source, toy.flat(target, id)), links)


@pytest.mark.parametrize("ending", ["dublin", "jsonl", "spacy", "xml"])
def test_sides_of_several_sentences_match_in_every_format(ending, tmp_path):
    gold = [
        cut("s1", ["a b"], [(0, 0)]),
        cut("s2", [FIRST, SECOND], [(0, 0), (5, 1)]),
        cut("s3", [FIRST, SECOND], [(1, 0), (6, 1)]),
        cut("s4", [f"{FIRST} {SECOND}"], [(2, 0)]),
        cut("s5", [FIRST], [(3, 0)]),
    ]
    write_corpus(path := tmp_path / f"links.{ending}", gold)
    assert evaluate_by_id(gold, read_corpus(path)).f() == 1
    assert evaluate_by_id(read_corpus(path), gold).f() == 1


def test_a_repeated_side_with_other_breaks_goes_by_its_name():
    gold = [cut(id, [FIRST, SECOND], [(word, 0)]) for word, id in enumerate(("s1", "s2"))]
    scores = evaluate_by_id(gold, [cut("s2", [f"{FIRST} {SECOND}"], [(1, 0), (1, 1)])])
    assert scores.prf()[:2] == (1 / 2, 1 / 2)


def test_other_breaks_with_another_pairing_are_refused():
    apart = [cut("s1", [FIRST], [(0, 0)], "x"), cut("s2", [SECOND], [(0, 0)], "y")]
    joined = [cut("s9", [f"{FIRST} {SECOND}"], [(0, 0)])]
    for files in ((apart, joined), (joined, apart)):
        with pytest.raises(InputError, match="source sentence s9 is several sentences"):
            evaluate_by_id(*files)


def test_only_pairs_with_gold_links_are_said_to_lack_proposed_ones(cli, tmp_path):
    empty, linked = cut("s2", ["c d"], []), cut("s1", ["a b"], [(0, 0)])
    write_corpus(gold := tmp_path / "gold.jsonl", [linked, empty])
    write_corpus(none := tmp_path / "none.jsonl", [cut("s1", ["a b"], []), empty])
    assert cli("evaluate", gold, gold).stderr == ""
    assert "No link is proposed in 1 gold pair." in cli("evaluate", gold, none).stderr
