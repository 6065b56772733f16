import re
import subprocess
import sys
from collections import Counter

import pytest
from linked_pairs import (
    garden,
    linked,
    particle_verb,
    random_pair,
    unparsed_particle_verb,
    word_pair,
)

from spacy_treealign import InputError, Tree
from spacy_treealign.uses import Query, extract_phrases, extract_rules


def rows(table, *names):
    return {(row["source"], row["target"], *(row[name] for name in names)) for row in table}


def test_a_unary_chain_counts_once_under_its_top_label():
    assert rows(extract_phrases([garden()]), "source_label", "target_label", "count", "fuzzy") == {
        ("the garden of Eden", "Edens lustgård", "NP", "NP", 1, 0),
        ("Eden", "Edens", "NP", "NP", 1, 0),
        ("garden", "lustgård", "NN", "NN", 1, 1),
    }
    words = extract_phrases([garden()], Query(node_type="word", kind="good"))
    assert rows(words, "source_label") == {("Eden", "Edens", "NNP")}


def test_both_probabilities_count_the_entries_that_are_left_out():
    pairs = [("bank", "Bank")] * 3 + [("bank", "Ufer")] + [("bench", "Bank")] * 2
    table = extract_phrases((word_pair(*pair) for pair in pairs), min_count=2)
    assert [tuple(row.values())[4:] for row in table] == [(3, 0, 3 / 4, 3 / 5), (2, 0, 1, 2 / 5)]
    assert len(table) == 2


def test_lowercase_merges_and_max_words_cuts():
    pairs = [word_pair("The", "Das"), word_pair("the", "das"), garden()]
    table = extract_phrases(pairs, lowercase=True, max_words=3)
    assert rows(table, "count") == {
        ("the", "das", 2),
        ("eden", "edens", 1),
        ("garden", "lustgård", 1),
    }
    with pytest.raises(InputError, match="1 or more"):
        extract_phrases(pairs, max_words=0)


def test_a_compound_is_one_entry_and_never_half_of_one():
    pair = linked(
        "(NP (NN banana) (NNS farms))",
        "(NN Bananenfarmen)",
        ("banana", "Bananenfarmen", "fuzzy"),
        ("farms", "Bananenfarmen"),
    )
    found = rows(extract_phrases([pair]), "source_label", "fuzzy")
    assert found == {("banana farms", "Bananenfarmen", "NN+NNS", 1)}
    assert not extract_phrases([pair], Query(kind="good"))


def test_links_to_nested_phrases_are_alternatives():
    pair = linked(
        "(NP (DT that) (NN year))",
        "(PP (APPR in) (NP (ART dem) (NN Jahr)))",
        ("NP:that year", "NP:dem Jahr"),
        ("NP:that year", "PP:in dem Jahr"),
    )
    assert rows(extract_phrases([pair])) == {
        ("that year", "dem Jahr"),
        ("that year", "in dem Jahr"),
    }


def test_traces_are_no_words_and_loose_commas_no_gaps():
    words = ["rot", ",", "<em>", "grün"]
    pair = linked(
        "(AP (JJ red) (NP (-NONE- *T*)) (JJ green))",
        Tree.build(words, ["ADJ", "$,", "--", "ADJ", "CAP"], [4, -1, -1, 4, -1]),
        ("AP:red *T* green", "CAP:rot grün"),
        ("NP:*T*", "rot"),
    )
    assert rows(extract_phrases([pair])) == {("red green", "rot , <em> grün")}


def test_commas_at_the_edges_are_left_out():
    links = ("NP:, tea", "NP:Tee ,"), (",", ",")
    pair = linked("(NP (P ,) (N tea))", "(NP (N Tee) (P ,))", *links)
    assert rows(extract_phrases([pair])) == {("tea", "Tee"), (",", ",")}


def test_limits_on_score_and_confidence_spare_what_has_none():
    doubtful = word_pair("d", "D", "good", 0.9)
    doubtful.confidence = 0.2
    pairs = [
        word_pair("a", "A", "good", 0.49),
        word_pair("b", "B", "good", 0.5),
        word_pair("c", "C"),
    ]
    table = extract_phrases([*pairs, doubtful], Query(min_score=0.5, min_confidence=0.3))
    assert rows(table) == {("b", "B"), ("c", "C")}


def test_rules_have_linked_gaps():
    assert rows(extract_rules([garden()]), "source_label") == {
        ("the [NN,1] of [NP,2]", "[NP,2] [NN,1]", "NP"),
        ("Eden", "Edens", "NP"),
        ("garden", "lustgård", "NN"),
    }
    phrases = extract_rules([garden()], Query(node_type="phrase"))
    assert ("the garden of [NP,1]", "[NP,1] lustgård") in rows(phrases)


def test_a_discontinuous_unit_is_marked_and_stays_in_the_rule_above():
    assert rows(extract_rules([particle_verb()])) >= {
        ("arrives", "kommt […] an"),
        ("[PRP,1] arrives [RB,2]", "[PPER,1] kommt [ADV,2] an"),
    }


def test_rules_that_differ_only_in_order_share_their_totals():
    source, links = "(NP (A a) (N b))", [("a", "x"), ("b", "y")]
    same = linked(source, "(NP (W x) (W y))", *links, ("NP:a b", "NP:x y"))
    swapped = linked(source, "(NP (W y) (W x))", *links, ("NP:a b", "NP:y x"))
    table = extract_rules([same, same, same, swapped])
    assert rows(table, "p_target_given_source", "p_source_given_target") >= {
        ("[A,1] [N,2]", "[W,1] [W,2]", 0.75, 0.75),
        ("[A,1] [N,2]", "[W,2] [W,1]", 0.25, 0.25),
    }


def derivations(rules, rule):
    """Every pair of texts that a rule rewrites to."""
    texts = [(rule["source"], rule["target"])]
    for label, number in re.findall(r"\[(\S+),(\d+)\]", rule["source"]):
        (other,) = re.findall(rf"\[(\S+),{number}\]", rule["target"])
        fillers = [
            pair
            for below in rules
            if (below["source_label"], below["target_label"]) == (label, other)
            and below["size"] < rule["size"]
            for pair in derivations(rules, below)
        ]
        texts = [
            (source.replace(f"[{label},{number}]", one), target.replace(f"[{other},{number}]", two))
            for source, target in texts
            for one, two in fillers
        ]
    return texts


def test_the_rules_of_a_pair_derive_its_phrase_pairs():
    with_gaps = 0
    for seed in range(300):
        pair = random_pair(seed)
        phrases, rules = extract_phrases([pair]), list(extract_rules([pair]))
        rules = [rule | {"size": size} for rule in rules for size in range(3)]
        derived = {text for rule in rules for text in derivations(rules, rule)}
        assert rows(phrases) <= derived, seed
        with_gaps += any(",1]" in rule["source"] for rule in rules)
    assert with_gaps > 20


def test_probabilities_sum_to_one():
    table = list(extract_phrases(map(random_pair, range(200))))
    for side, name in (("source", "p_target_given_source"), ("target", "p_source_given_target")):
        sums = Counter()
        for row in table:
            sums[row[side]] += row[name]
        assert list(sums.values()) == pytest.approx([1] * len(sums))


def test_importing_does_not_load_spacy():
    code = "import sys, spacy_treealign.uses; sys.exit('spacy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_unparsed_words_within_a_gap_stay_out_of_the_entry():
    table = extract_phrases([unparsed_particle_verb()])
    assert sorted(row["target"] for row in table) == ["er", "kommt […] an"]
