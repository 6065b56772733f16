import json
from itertools import combinations

from linked_pairs import garden, linked, random_pair, unparsed_particle_verb

from spacy_treealign.uses import Query, statistics


def counts(rows):
    return [(row["count"], row["of"]) for row in rows]


def test_the_garden_of_eden():
    report = statistics([garden()])
    assert [tuple(row.values()) for row in report["shifts"]] == [
        ("phrase", "NP", "NP", 2, 1.0, 0, 1),
        ("word", "NN", "NN", 1, 1.0, 1, 0),
        ("word", "NNP", "PM", 1, 1.0, 0, 0),
    ]
    assert counts(report["reordering"]) == [(1, 1), (1, 1), (1, 1)]
    assert counts(report["unaligned"]) == [(2, 4), (0, 0), (2, 4), (0, 2), (0, 0), (0, 2)]
    assert counts(statistics([garden()], Query(kind="good"))["unaligned"])[0] == (3, 4)


def test_shares_are_of_the_source_label():
    pairs = [
        linked("(NP (N a))", f"({to} (N b))", ("NP:a", f"{to}:b")) for to in ["NP"] * 3 + ["PP"]
    ]
    shifts = statistics(pairs)["shifts"]
    assert [(row["target_label"], row["share"]) for row in shifts] == [("NP", 0.75), ("PP", 0.25)]


def test_traces_are_not_counted_and_a_unary_chain_is_one_phrase():
    pair = linked("(S (NP (-NONE- *)) (VP (VB go) (. !)))", "(VP (V geh))", ("VP:go !", "VP:geh"))
    assert counts(statistics([pair])["unaligned"])[:3] == [(1, 1), (1, 1), (0, 1)]


def test_crossings_equal_a_count_by_brute_force():
    pairs = list(map(random_pair, range(200)))
    signs = [
        (one.source.index - two.source.index) * (one.target.index - two.target.index)
        for pair in pairs
        for one, two in combinations([link for link in pair if link.node_type == "word"], 2)
    ]
    expected = sum(sign < 0 for sign in signs), sum(sign != 0 for sign in signs)
    assert counts(statistics(pairs)["reordering"])[0] == expected


def test_the_command(cli, sample):
    report = json.loads(cli("stats", sample, "--json").stdout)
    links = sample.read_text("utf-8").count("<align ")
    assert report["links"] == sum(row["count"] for row in report["shifts"]) == links
    printed = cli("stats", sample, "--top", 2).stdout
    assert all(title in printed for title in ("phrase links (2 of", "Reordering", "Unaligned"))


def test_unparsed_words_are_no_punctuation():
    rows = statistics([unparsed_particle_verb()])["unaligned"]
    counts = {row["nodes"]: (row["count"], row["of"]) for row in rows if row["side"] == "target"}
    assert counts == {"word": (1, 4), "punctuation": (1, 1), "phrase": (0, 0)}


def test_a_pair_that_is_no_translation_does_not_count_as_unaligned_words():
    true, false = unparsed_particle_verb(), unparsed_particle_verb().select([])
    false.confidence = 0.01
    assert statistics([true, false]) == statistics([true])
    false.reviewed = True
    assert statistics([true, false])["pairs"] == 2
