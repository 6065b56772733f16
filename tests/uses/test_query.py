import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import toy
from linked_pairs import garden, linked, word_pair

from spacy_treealign import Alignment, Tree, read_corpus, write_corpus
from spacy_treealign.uses import Query, concordance, search

NP_TO_PP = "--source-label", "NP", "--target-label", "PP"


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"source_label": "NP"}, ["the garden of Eden", "Eden"]),
        ({"source_label": "NN*"}, ["Eden", "garden"]),
        ({"target_label": ["PM", "NN"], "kind": "good"}, ["Eden"]),
        ({"source_words": "GARDEN of"}, ["the garden of Eden"]),
        ({"source_words": "garden Eden"}, []),
        ({"source_words": "gard"}, []),
        ({"source_words": "garde?"}, []),
        ({"target_words": "*gård", "node_type": "word"}, ["garden"]),
    ],
)
def test_queries(query, expected):
    assert [
        link.source.text for hit in search([garden()], Query(**query)) for link in hit
    ] == expected


def test_part_of_a_reviewed_pair_is_not_reviewed():
    pair = garden()
    pair.reviewed = True
    (part,) = search([pair], Query(kind="fuzzy"))
    (whole,) = search([pair], Query(kind="fuzzy"), all_links=True)
    assert (len(part), part.reviewed, len(whole), whole.reviewed) == (1, False, 4, True)


def test_the_concordance_lines_up_and_brackets_each_run():
    words = ["他", "kommt", "heute", "an", "sagt", "sie", "immer"]
    target = Tree.build(words, [*"ABCDEFG", "VP"], [-1, 7, -1, 7, -1, -1, -1, -1])
    source = "(S (X yes) (-NONE- *) (X he) (V arrives))"
    pair = linked(source, target, ("arrives", "VP:kommt an", "fuzzy", 0.5))
    assert next(concordance([pair], width=8)).splitlines() == [
        "V → VP  fuzzy 0.50  s1_4 s1_500",
        "  yes he [arrives]",
        "      他 [kommt] heute [an] sagt sie",
    ]


def test_the_concordance_shows_a_trace_and_no_control_characters():
    pair = linked("(S (X a) (-NONE- *) (X b))", "(X c)", ("*", "c"))
    assert next(concordance([pair], width=1)).splitlines()[1] == "a [] b"
    assert "\x1b" not in next(concordance([word_pair("\x1b[2J", "x")]))


def test_every_output_has_the_same_hits(cli, sample, tmp_path):
    expected = [
        (link.source.id, link.target.id)
        for pair in read_corpus(sample)
        for link in pair
        if (link.source.label, link.target.label) == ("NP", "PP")
    ]
    assert expected
    assert cli("search", sample, *NP_TO_PP).stdout.count("NP → PP") == len(expected)
    for name in ("hits.xml", "hits.tsv", "hits.html"):
        cli("search", sample, *NP_TO_PP, "-o", tmp_path / name)
    for frame in (
        pd.DataFrame(json.loads(cli("search", sample, *NP_TO_PP, "--json").stdout)),
        pd.read_csv(tmp_path / "hits.tsv", sep="\t"),
        pd.DataFrame(row for hit in read_corpus(tmp_path / "hits.xml") for row in hit.records()),
    ):
        assert list(zip(frame.source_id, frame.target_id)) == expected
    assert (tmp_path / "hits.html").read_text("utf-8").lower().startswith("<!doctype html")
    assert " in 2 pairs." in cli("search", sample, "--limit", 2).stderr


def test_no_hit_writes_no_file(cli, sample, tmp_path):
    assert "Found 0 links" in cli("search", sample, "--source-label", "none").stderr
    result = cli("search", sample, "--source-label", "none", "-o", tmp_path / "a.xml", fails=True)
    assert "no link matches" in result.stderr
    assert ".html" in cli("search", sample, "-o", tmp_path / "a.doc", fails=True).stderr
    assert not list(tmp_path.iterdir())


def test_trees_that_are_written_beside_the_hits_are_named(cli, gold, tmp_path):
    name = "hits.xml"
    write_corpus(tmp_path / "links.jsonl", gold[:3])
    said = cli("search", tmp_path / "links.jsonl", "-o", tmp_path / name).stderr
    trees = {file.name for file in tmp_path.iterdir()} - {"links.jsonl", name}
    assert len(trees) == 2
    assert all(file in said for file in trees)


def dependencies():
    from spacy_treealign.formats.conllu import parse
    from spacy_treealign.formats.files import Record

    def tree(*rows):
        lines = (
            "{}\t{}\t{}\t{}\t_\t_\t{}\t{}\t_\t_".format(n, *row.split())
            for n, row in enumerate(rows, 1)
        )
        return parse(Record("\n".join(lines), "", 1, "s1"))

    return linked(
        tree("The the DET 2 det", "dogs dog NOUN 3 nsubj", "froze freeze VERB 0 root"),
        tree("Den der DET 2 det", "Hunden Hund NOUN 3 obl:arg", "fror frieren VERB 0 root"),
        ("dogs", "Den"),
        ("dogs", "Hunden"),
        ("NP:The dogs", "NP:Den Hunden"),
        ("froze", "fror"),
    )


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"source_relation": "nsubj", "target_relation": "obl"}, ["Hunden", "Den Hunden"]),
        ({"target_relation": ["obl:tmod", "ro*"]}, ["fror"]),
        ({"target_lemma": "hund", "node_type": "phrase"}, ["Den Hunden"]),
        ({"source_lemma": "dogs"}, []),
    ],
)
def test_relations_and_lemmas(query, expected):
    assert [
        k.target.text for hit in search([dependencies()], Query(**query)) for k in hit
    ] == expected


def test_pair_numbers_missing_labels_and_relation_shifts(cli, tmp_path):
    write_corpus(path := tmp_path / "a.jsonl", [garden(), garden(), dependencies()])
    options = "search", path, "--source-lemma", "freeze", "--from", 2
    assert cli(*options).stdout.startswith("pair 3: VERB → VERB")
    assert [row["pair"] for row in json.loads(cli(*options, "--json").stdout)] == [3]
    said = cli("search", path, "--source-relation", "subj", "--target-label", "NP").stderr
    assert said.splitlines()[:-1] == [
        "No source node has the relation 'subj'. There are: det, nsubj, root."
    ]
    rows = json.loads(cli("stats", path, "--json").stdout)["relations"]
    assert [list(row.values()) for row in rows] == [
        ["nsubj", "obl:arg", 1, 1],
        ["root", "root", 1, 1],
    ]


def test_a_pair_that_the_aligner_took_for_no_translation_is_left_out():
    def kept(score, confidence, **limits):
        linked = Alignment.from_links(toy.garden(), [(0, 0)])
        alignment = replace(linked, scores=np.array([score]), confidence=confidence)
        return len([*Query(**limits).pairs([alignment])])

    assert (kept(0.09, 0.1), kept(0.09, 0.1, min_confidence=0.01)) == (0, 1)
    assert (kept(0.9, 0.1), kept(np.nan, 0.1), kept(0.5, 0.6)) == (1, 1, 1)


@pytest.mark.parametrize(
    ("tokens", "wanted", "is_found"),
    [
        ("we_ did n't_ go .", "didn't go", True),
        ("we_ did n’t_ go .", "DIDN'T", True),
        ("we_ did n't_ go .", "did n't go .", True),
        ("we_ did n't_ go .", "wedid", False),
        ("we_ did n't_ go .", "we*go", False),
        ("we_ did n't_ go .", "didn", False),
        ("สร้าง โรง พยาบาล ใหม่", "โรงพยาบาล", True),
        ("à_ l'e\u0301cole", "école", True),
        ("à_ l'école", "cole", False),
    ],
)
def test_words_are_found_as_the_text_writes_them(tokens, wanted, is_found):
    words = [token.rstrip("_") for token in tokens.split()]
    size, spaces = len(words), [token.endswith("_") for token in tokens.split()]
    tree = Tree.build(words, ["X"] * size + ["S"], [size] * size + [-1], spaces=spaces)
    pair = linked(tree, "(S (X x))", (f"S:{' '.join(words)}", "S:x"))
    assert bool(list(search([pair], Query(source_words=wanted)))) == is_found
