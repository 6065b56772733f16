import math

import pytest
from lxml import etree
from view_pages import garden, words

from spacy_treealign import Alignment, InputError, Tree, TreePair, write_corpus
from spacy_treealign.view import write_page
from spacy_treealign.view.gold import Gold


def test_a_picture_of_one_pair(sample, cli, tmp_path):
    cli("view", sample, "-o", tmp_path / "pair.svg", "--pair", 22)
    title = etree.parse(tmp_path / "pair.svg").findtext("{*}title")
    assert title.startswith("Who is liable for the damage ? ⇄ ")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("out.png", (), "end the name in .html"),
        ("out.svg", (), "--pair 1 to 72"),
        ("out.svg", ("--pair", 73), "no pairs from 73"),
        ("out.svg", ("--pair", 1, "--gold", "gold.xml"), "--gold needs a page"),
        ("out.html", ("--from", 73), "no pairs from 73"),
        ("out.html", ("--pair", 1, "--to", 3), "either --pair"),
        ("out.html", ("--gold", "absent.xml"), "absent.xml"),
    ],
)
def test_bad_requests_leave_the_output_alone(name, options, message, sample, cli, tmp_path):
    (tmp_path / name).write_text("earlier")
    assert message in cli("view", sample, "-o", tmp_path / name, *options, fails=True).stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize("name", ["pairs.html", "pairs.svg"])
def test_the_input_is_not_overwritten(name, cli, tmp_path):
    path = tmp_path / name
    write_corpus(path, [garden()], format="jsonl")
    assert "also an input" in cli("view", path, "-o", path, fails=True).stderr


def test_unusable_pairs_and_gold_are_refused(tmp_path):
    pair = garden().pair
    swapped = Alignment(TreePair(pair.target, pair.source))
    for pairs, gold, message in [
        ([], None, "no pairs"),
        ([garden(scores=[0.5, math.inf, 0.5])], None, "pair 1 has a score"),
        ([garden()], [words("Other", "Annat", [], id="s2")], "none of these pairs"),
        ([garden()], [swapped], "sentence s1 differs"),
    ]:
        with pytest.raises(InputError, match=message):
            write_page(tmp_path / "page.html", pairs, gold=gold)
    assert not list(tmp_path.iterdir())


def test_gold_may_pair_the_sentences_differently():
    one, other = garden("s1").pair, garden("s2").pair
    both = TreePair(one.source, Tree.join([other.target, one.target]))
    proposed = [Alignment(one), Alignment(other)]
    gold = Gold([Alignment.from_links(both, [(1, 1), (3, 2, "fuzzy")])], proposed)
    assert gold.of(0) == {"links": [(3, 0, "fuzzy")], "elsewhere": [("word", "good", 1)]}
    assert gold.of(1) is None


def test_gold_may_have_other_ids_and_phrases():
    flat = words("The garden of Eden", "Edens lustgård", [], id="line1")
    assert Gold([garden()], [flat]).of(0) == {
        "links": [(1, 1, "good"), (3, 0, "fuzzy")],
        "elsewhere": [("phrase", "good", 1)],
    }
