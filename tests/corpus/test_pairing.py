"""Which sentences and word links make a pair, and that bad input never shifts them."""

import pickle
import re
from pathlib import Path

import pytest
from format_cases import (
    ENGLISH,
    FILES,
    GERMAN,
    LINKS,
    PAIRS,
    a3,
    item,
    linked,
    put,
    read_as,
    sen_align,
    tiger,
    treealigner,
    word_links,
    write_all,
)

from spacy_treealign import InputError, Tree, read_corpus

SIDES = {"source": "en.xml", "target": "de.xml"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_all(Path())


def texts(pairs):
    return [(" ".join(a.pair.source.words), " ".join(a.pair.target.words)) for a in pairs]


def links_file(*items):
    return put(Path(), "links.xml", treealigner(*items))


@pytest.mark.parametrize("name", [*PAIRS, "pairs.jsonl"])
def test_every_file_of_pairs(name):
    assert texts(read_as(name, Path(name))) == list(zip(ENGLISH, GERMAN))


def test_links_join_sentences_in_source_order():
    path = links_file(item("s3_1", "s1_1"), item("s1_1", "s3_2"), item("s1_500", "s2_1"))
    first, second = read_corpus(path)
    assert (first.pair.target.id, second.pair.source.id) == ("s2+s3", "s3")
    assert linked(first) == [("old", "Nacht", "good"), ("old cheese", "danke", "good")]


def test_good_wins_over_a_repeat_and_a_comment_is_no_link():
    kinds = ['type="fuzzy"', 'type="good"', 'type="comment" text="hm"']
    across = item("s1_1", "s2_1", 'type="comment"')
    (one,) = read_corpus(links_file(*(item("s1_1", "s1_1", kind) for kind in kinds), across))
    assert (linked(one), one.notes) == ([("old", "alter", "good")], [(0, 0, {"text": "hm"})])


def test_a_sentence_link_alone_makes_a_pair():
    (one,) = read_corpus(links_file(sen_align("s2", "s3", 'reviewed="true" confidence="0.5"')))
    assert (texts([one]), one.reviewed, one.confidence) == (
        [("thank you", "gute Nacht")],
        True,
        0.5,
    )


def test_a_treebank_is_found_beside_the_links_or_given(folder):
    text = FILES["links.xml"].replace('"de.xml"', r'"C:\corpora\de.xml"')
    assert len(list(read_corpus(put(folder, "links.xml", text)))) == 3
    Path("de.xml").rename("other.xml")
    with pytest.raises(InputError, match="neither there nor beside it"):
        read_corpus("links.xml")
    assert len(list(read_corpus("links.xml", target="other.xml"))) == 3


def test_a_range_of_pairs_keeps_its_own_word_links():
    corpus = read_corpus(**SIDES, word_links="words.align", first=2, last=2)
    assert (corpus.count(), corpus.selected()) == (3, 1)
    assert list(map(word_links, corpus)) == [[[(0, 0), (1, 0)]]]
    with pytest.raises(InputError, match="no pairs from 4 to the end"):
        list(read_corpus(**SIDES, first=4))


@pytest.mark.parametrize("options", [SIDES, {"path": "streamed.xml"}])
def test_files_in_order_are_parsed_one_pair_at_a_time(monkeypatch, options):
    parsed = []
    monkeypatch.setattr(Tree, "__post_init__", lambda tree: parsed.append(tree.id))
    next(iter(read_corpus(**options)))
    assert parsed == ["s1", "s1"]


@pytest.mark.parametrize("options", [SIDES, {"path": "links.xml"}, {"path": "pairs.dublin"}])
def test_entries_can_be_sent_to_a_worker(options):
    entries = pickle.loads(pickle.dumps([*read_corpus(**options, word_links="words.A3").entries()]))
    assert [entry.number for entry in entries] == [1, 2, 3]
    assert word_links(entries[1].read()) == [[(0, 0), (1, 0)]]


def test_a3_tells_its_direction_and_its_tokens(folder):
    put(folder, "en.xml", tiger("I do n't know"))
    put(folder, "de.xml", tiger("Weiß nicht"))
    put(folder, "1", a3(("i don't know", "weiß ({ 3 }) nicht ({ 2 })")))
    put(folder, "2", a3(("weiß nicht", "i ({ }) don't ({ }) know ({ 1 })")))
    (one,) = read_corpus(**SIDES, word_links=[put(folder, "3", "2-0\n"), "1", "2"])
    assert word_links(one) == [[(1, 1), (2, 1), (3, 0)], [(3, 0)], [(3, 0)]]
    assert [links.direction for links in one.pair.word_links] == ["e2f", "f2e", "both"]


def test_a3_tokens_with_a_no_break_space(folder):
    put(folder, "en.penn", "(X (N 10\xa0000) (N cats) (N purr))")
    put(folder, "de.penn", "(N Katzen)")
    links = put(folder, "A3", a3(("10\xa0000 cats purr", "katzen ({ 2 })")))
    (one,) = read_corpus(source="en.penn", target="de.penn", word_links=links)
    assert word_links(one) == [[(1, 0)]]


def test_a_blank_pharaoh_line_is_a_pair_without_links(folder):
    corpus = read_corpus(**SIDES, word_links=put(folder, "words.align", "0-1\n\n1-1\n\n"))
    assert list(map(word_links, corpus)) == [[[(0, 1)]], [[]], [[(1, 1)]]]


def test_word_links_matched_by_ids(folder):
    options = {"word_links": put(folder, "words.align", "1-1\n5-5\n0-1\n"), "word_link_ids": "ids"}
    put(folder, "ids", "3\t3\n8\t9\n1\t1\n")
    assert list(map(word_links, read_corpus(**SIDES, **options))) == [[[(0, 1)]], [], [[(1, 1)]]]
    for ids, cause in (("3 3\n1 1\n3 3", "line 3: .* line 1 too"), ("7 7\n8 8\n9 9", "none of")):
        put(folder, "ids", ids)
        with pytest.raises(InputError, match=cause):
            list(read_corpus(**SIDES, **options))


@pytest.mark.parametrize("links", ["1  3 3 2  ", "3 3 1  2", "3 3  3 3"])
def test_an_empty_field_in_dublin_links_moves_no_other(folder, links):
    put(folder, "pairs.dublin", FILES["pairs.dublin"].replace("1 1 3 3", links))
    assert linked(next(iter(read_corpus("pairs.dublin")))) == [("cheese", "Käse", "good")]


BAD = [
    ("links.xml", ("s2_1", "s2_9"), 7, "the node 's2_9' is not in de.xml"),
    ("streamed.xml", ("s2_1", "s2_9"), 9, "the node 's2_9' is not in de.xml"),
    ("links.xml", ('"de" node_id="s2', '"fr" node_id="s2'), 7, "'fr' is neither 'en' nor 'de'"),
    ("links.xml", ('node_id="s2_1"', ""), 7, "lacks its 'node_id'"),
    ("links.xml", ("0.25", "0,25"), 7, "prob='0,25' is not a number"),
    ("streamed.xml", ("0.25", "inf"), 9, "prob='inf' is not a number"),
    ("pairs.dublin", ("danke)", "danke"), 6, "lacks 1 closing"),
    ("pairs.dublin", ("danke)\n", "danke)\n1 7"), 7, "'7', which is not in the target tree"),
    ("pairs.dublin", ("danke)\n", "danke)\n1 1 2"), 7, "odd number"),
    ("pairs.ces", ("s2;s2", "s2;s7"), 6, "the sentence 's7' is not in de.xces"),
    ("pairs.ids", ("2\t2", "7\t2"), 2, "the sentence '7' is not in en.xml"),
    ("pairs.jsonl", ('"danke"]', '"danke"'), 2, "not JSON at column"),
    ("pairs.jsonl", ('["danke"]', "[7]"), 2, "not an aligned pair"),
    ("words.align", ("1-0", "1-1"), 2, "link 1-1 is out of range"),
    ("words.align", ("1-0", "1:0"), 2, "found '1:0'"),
    ("words.A3", ("1 2 }", "1 3 }"), 4, "out of range"),
    ("words.A3", ("thank you", "other words"), 4, "the texts differ"),
    ("words.A3", ("1 2 })", "1"), 4, "expected a sentence"),
]


@pytest.mark.parametrize(("name", "edit", "line", "cause"), BAD)
def test_a_bad_pair_stops_a_run_or_is_skipped_and_listed(folder, name, edit, line, cause):
    put(folder, name, Path(name).read_text("utf-8").replace(*edit))
    options = {"word_links": name} if name.startswith("words") else {"path": name}
    corpus = read_corpus(**options, **(SIDES if name.startswith(("words", "pairs.ids")) else {}))
    message, skipped = f"{name}, line {line}: .*{re.escape(cause)}", []
    with pytest.raises(InputError, match=message):
        list(corpus)
    assert texts(corpus.sound(skipped)) == [(ENGLISH[0], GERMAN[0]), (ENGLISH[2], GERMAN[2])]
    assert len(skipped) == 1 and re.match(rf"{message}.* \(pair 2\)$", str(skipped[0]))


WORDS = SIDES | {"word_links": "words.align"}
FATAL = [
    ("de.xml", tiger(*GERMAN[:2]), SIDES, "en.xml, line 12: .* 3 trees and de.xml has 2"),
    ("words.align", "0-0\n0-0\n", WORDS, "words.align: it has word links for 2 pairs, but"),
    ("words.align", "0-0\n9-9\n0-0\n0-0\n", WORDS, "word links for 4 pairs, but en.xml has 3"),
    ("links.xml", FILES["links.xml"][:-60], {"path": "links.xml"}, "line 8: .* cut off"),
    ("links.xml", treealigner(), {"path": "links.xml"}, "there are no pairs"),
    ("links.xml", "<treealign/>", {"path": "links.xml"}, "expected two <treebank>"),
    (
        "links.xml",
        treealigner(LINKS[0], item("s7_1", "s2_1"), LINKS[2]),
        {"path": "links.xml", "word_links": "words.align"},
        "line 7: the node 's7_1' is not in en.xml",
    ),
]


@pytest.mark.parametrize(("name", "text", "options", "message"), FATAL, ids=range(len(FATAL)))
def test_a_fault_that_could_shift_pairs_cannot_be_skipped(folder, name, text, options, message):
    put(folder, name, text)
    with pytest.raises(InputError, match=message):
        list(read_corpus(**options))
    with pytest.raises(InputError, match=message):
        list(read_corpus(**options).sound([]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"version": 2}', "format version 2 needs a newer"), ("[{}]", "expected one object a line")],
)
def test_newer_or_other_json_is_refused(folder, text, cause):
    put(folder, "pairs.jsonl", text)
    with pytest.raises(InputError, match=f"line 1: {cause}"):
        list(read_corpus("pairs.jsonl"))


@pytest.mark.parametrize("name", ["links.xml", "streamed.xml"])
def test_each_problem_is_listed_once(folder, name):
    extra = item("s1_7", "s1_1") + item("s1_8", "s1_1")
    put(folder, name, FILES[name].replace(LINKS[0], extra))
    corpus, skipped = read_corpus(name, word_links="words.align"), []
    assert list(map(word_links, corpus.sound(skipped))) == [[[(0, 0), (1, 0)]], [[(0, 0), (1, 1)]]]
    assert [error.cause[:15] for error in skipped] == ["the node 's1_7'", "the node 's1_8'"]


def test_the_size_limit(folder):
    put(folder, "de.xml", tiger("a " * 1499, "a " * 1500, "a " * 300))
    skipped = []
    assert [len(a.pair.target) for a in read_corpus(**SIDES).sound(skipped)] == [1500, 301]
    assert "(s2) has 1,501 nodes, and the limit is 1,500" in str(skipped[0])
