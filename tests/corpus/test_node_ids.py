"""Node ids mean nothing without their trees, so nodes are matched by their words."""

import json
import shutil
from pathlib import Path

import pytest
from format_cases import conllu, item, linked, put, treealigner

from spacy_treealign import InputError, read_corpus
from spacy_treealign.formats import penn
from spacy_treealign.trees.counterparts import counterparts


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch, sample, cli):
    shutil.copytree(sample.parent, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    for language in ("en", "de"):
        cli("convert", f"{language}.xml", "-o", f"{language}.penn")


def labelled(pairs):
    return [
        [(k.source.label, k.source.leaves, k.target.label, k.target.leaves, k.kind) for k in one]
        for one in pairs
    ]


@pytest.mark.parametrize("first", [1, 31])
def test_a_format_with_ids_of_its_own_scores_like_the_original(cli, first):
    cli("convert", "links.xml", "--from", first, "-o", "gold.dublin")
    for files in (("links.xml", "gold.dublin", "--from", first), ("gold.dublin", "links.xml")):
        report = json.loads(cli("evaluate", *files, "--to", 72, "--json").stdout)
        assert report["phrases"]["P"] == report["words"]["P"] == 100


def test_links_follow_their_words_into_other_treebanks(cli, gold):
    assert labelled(read_corpus("links.xml", source="en.penn", target="de.penn")) == labelled(gold)
    cli("convert", "de.penn", "-o", "renumbered.xml")
    assert labelled(read_corpus("links.xml", target="renumbered.xml")) == labelled(gold)


def test_links_are_refused_without_their_trees():
    Path("en.xml").unlink()
    with pytest.raises(InputError, match=r"en\.penn has no node ids of its own"):
        read_corpus("links.xml", source="en.penn")
    put(Path(), "links.xml", Path("links.xml").read_text("utf-8").replace('.xml"', '.penn"'))
    with pytest.raises(InputError, match="made on other trees"):
        read_corpus("links.xml")


def test_other_sentences_or_phrases_spoil_their_pair():
    lines = Path("en.penn").read_text("utf-8").splitlines()
    words = penn.loads(lines[2]).words
    lines[1:3] = ["(S (N Other) (N words))", f"(X {' '.join(f'(N {word})' for word in words)})"]
    put(Path(), "en.penn", "\n".join(lines))
    skipped = []
    assert len(list(read_corpus("links.xml", source="en.penn").sound(skipped))) == 70
    assert "has its words" in skipped[0].cause and "is not in en.penn" in skipped[1].cause


def test_a_corrected_word_keeps_its_links(gold):
    word = gold[0].pair.source.words[1]
    put(Path(), "new.xml", Path("en.xml").read_text("utf-8").replace(f'"{word}"', '"typo"', 1))
    assert labelled(read_corpus("links.xml", source="new.xml")) == labelled(gold)


def test_a_link_to_a_subtree_of_dependencies():
    rows = conllu("1 Dogs NOUN 2", "2 bark VERB 0", "3 . PUNCT 2")
    text = treealigner(item("s1_500", "s1_500")).replace('.xml"', '.conllu"')
    for language in ("en", "de"):
        put(Path(), f"{language}.conllu", rows)
    (one,) = read_corpus(put(Path(), "links.xml", text))
    assert linked(one) == [("Dogs bark .", "Dogs bark .", "good")]


def test_counterparts_across_tokenisations_and_unary_chains():
    one = penn.loads("(S (NP (N Anna)) (VP (V can) (R not) (VP (V go))))")
    other = penn.loads("(ROOT (S (NP (N Anna)) (VP (V cannot) (V go))))")
    found = [other[node].label if node >= 0 else None for node in counterparts(one, other)]
    assert found == ["N", None, None, "V", "NP", None, "VP", "S"]
