"""The convert and check commands."""

import json
import shutil
from pathlib import Path

import pytest
from format_cases import (
    FILES,
    GERMAN,
    LINKS,
    TREEBANKS,
    conllu,
    everything,
    item,
    linked,
    put,
    tiger,
    treealigner,
    word_links,
    write_all,
)
from lxml import etree

from spacy_treealign import read_corpus, read_trees

SIDES = ("--source", "en.xml", "--target", "de.xml")
BAD_TREE = FILES["de.xml"].replace('idref="s2_1"', 'idref="s2_9"')


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_all(Path())


@pytest.fixture
def check(cli):
    return lambda *files, fails=False: json.loads(
        cli("check", *files, "--json", fails=fails).stdout
    )


def places(report):
    return [(problem["file"], problem["line"]) for problem in report["problems"]]


@pytest.mark.parametrize("name", ["out/links.xml", "out.jsonl", "out.spacy"])
def test_convert_keeps_the_links(cli, name):
    assert f"Wrote 3 pairs to {name}" in cli("convert", "links.xml", "-o", name).stderr
    read = list(read_corpus(name))
    assert (linked(read[1]), read[1][0].score) == ([("thank you", "danke", "fuzzy")], 0.25)
    assert list(map(everything, read)) == list(map(everything, read_corpus("links.xml")))


def test_treealigner_output_keeps_the_head_and_points_to_the_input(cli, folder):
    alone = '<to-empty root-id="s3_VROOT" tb-id="en"/>'
    put(folder, "links.xml", treealigner(*LINKS[:2], alone))
    cli("convert", "links.xml", "-o", "out/links.xml")
    written = etree.parse("out/links.xml")
    assert written.xpath("//treebank/@filename") == ["../en.xml", "../de.xml"]
    assert written.xpath("//author/text() | //@author | //@root-id") == ["Zoë", "Zoë", "s3_VROOT"]


def test_other_trees_get_a_tiger_file_beside_the_links(cli):
    cli("convert", "--source", "en.xml", "--target", "de.conllu", "--from", 3, "-o", "out.xml")
    assert etree.parse("out.xml").xpath("//@filename") == ["en.xml", "out.target.xml"]
    assert [a.pair.target.words for a in read_corpus("out.xml")] == [["gute", "Nacht"]]


def test_pairs_with_the_same_ids_are_not_written_as_one_treebank(cli, folder):
    put(folder, "twice.jsonl", Path("pairs.jsonl").read_bytes() * 2)
    error = cli("convert", "twice.jsonl", "-o", "out.xml", fails=True).stderr
    assert "out.xml: cannot be written: duplicate sentence id 's1'" in error
    assert not list(folder.glob("*out*"))


@pytest.mark.parametrize("name", ["out.jsonl", "out.spacy"])
def test_word_links_are_carried(cli, name):
    cli("convert", *SIDES, "--word-links", "words.A3", "--from", 2, "--to", 2, "-o", name)
    assert list(map(word_links, read_corpus(name))) == [[[(0, 0), (1, 0)]]]


def test_pharaoh_output_has_a_line_for_every_pair(cli, folder):
    cli("convert", *SIDES, "--word-links", "words.A3", "-o", "out", "--format", "pharaoh")
    assert Path("out").read_text() == FILES["words.align"]
    put(folder, "de.xml", BAD_TREE)
    cli("convert", "links.xml", "--skip-bad", "-o", "out.align")
    assert Path("out.align").read_text() == "1-1\n\n0-0\n"


def test_bad_pairs_leave_the_output_alone_or_are_listed(cli, folder):
    put(folder, "links.xml", treealigner(*LINKS, item("s2_9", "s2_1"), item("x", "y")))
    put(folder, "out.xml", "precious")
    assert "links.xml, line 9" in cli("convert", "links.xml", "-o", "out.xml", fails=True).stderr
    assert Path("out.xml").read_text() == "precious" and not list(folder.glob(".*"))
    said = cli("convert", "links.xml", "-o", "out.xml", "--skip-bad").stderr
    assert said.count("Skipped: links.xml, line") == 2
    assert [a.pair.source.id for a in read_corpus("out.xml")] == ["s1", "s3"]


@pytest.mark.parametrize("output", ["out.tiger", "out.penn.gz"])
@pytest.mark.parametrize("name", TREEBANKS)
def test_convert_one_treebank(cli, name, output):
    cli("convert", name, "--to", 2, "-o", output)
    assert tuple(" ".join(tree.words) for tree in read_trees(output)) == GERMAN[:2]


@pytest.mark.parametrize("output", ["out.xml", "out.mrg"])
def test_a_skipped_tree_keeps_its_place(cli, folder, output):
    put(folder, "de.xml", BAD_TREE)
    assert "de.xml, line 10" in cli("convert", "de.xml", "-o", output, fails=True).stderr
    assert "de.xml, line 10" in cli("convert", "de.xml", "-o", output, "--skip-bad").stderr
    assert [len(tree.words) for tree in read_trees(output)] == [2, 0, 2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("links.xml -o de.xml", "also an input"),
        ("de.xml -o de.xml", "also an input"),
        ("links.xml -o out.txt", "cannot tell the format"),
        ("links.xml -o out --format jsnl", "Did you mean 'jsonl'?"),
        ("de.xml -o out.jsonl", "one treebank can be written as"),
        ("de.xml -o out.xml --from 4", "no trees from 4"),
        ("de.xml -o out.xml --from 0", "count from 1"),
        ("de.xml --source en.xml -o out.xml", "trees of one side"),
        ("--source en.xml -o out.xml", "both a source and a target"),
        ("links.xml --word-links words.A3 -o out.xml", "no place for --word-links"),
    ],
)
def test_convert_refuses(cli, folder, arguments, message):
    assert message in cli("convert", *arguments.split(), fails=True).stderr
    assert Path("de.xml").read_text("utf-8") == FILES["de.xml"] and not list(folder.glob("*out*"))


def test_check_counts(cli, check):
    report = check("links.xml", "--word-links", "words.A3")
    counts = [report[name] for name in ("pairs", "pairs_with_word_links", "links")]
    assert (counts, report["link_kinds"]) == ([3, 3, 3], {"good": 2, "fuzzy": 1})
    assert (report["word_to_word"], report["word_to_phrase"], report["problems"]) == (2, 1, [])
    assert (report["source"]["words"], report["target"]["words"]) == (6, 5)
    lines = [line.split() for line in cli("check", "links.xml").stdout.splitlines()]
    assert ["words", "6", "5"] in lines and lines[-1] == ["No", "problems"]


def test_check_counts_a_treebank(check, folder):
    assert check(put(folder, "trees", "(S (V (A 0=a) (A 2=c)) (B 1=b))\n(())"))["trees"] == {
        "sentences": 2,
        "empty_sentences": 1,
        "words": 3,
        "phrases": 2,
        "discontinuous_phrases": 1,
        "most_nodes": 5,
    }


def test_check_finds_all_problems_of_a_treebank(cli, check, folder):
    text = tiger("a", "b", "c", "d " * 1500, "e").replace('idref="s1_1"', 'idref="no"')
    put(folder, "de.xml", text.replace('id="s3"', 'id="s2"')[:-40])
    assert places(check("de.xml", fails=True)) == [("de.xml", line) for line in (6, 12, 16, 20)]
    assert cli("check", "de.xml", fails=True).stdout.endswith("is cut off\n4 problems\n")


def test_check_finds_all_problems_of_a_corpus_once(check, folder):
    put(folder, "de.xml", BAD_TREE)
    put(folder, "en.xml", FILES["en.xml"].replace('word="thank"', ""))
    put(folder, "links.xml", treealigner(*LINKS, item("s2_1", "x")))
    put(folder, "words.align", "0-7\n0-0\n0-0\n")
    shutil.copy("words.align", "more.align")
    words = ("--word-links", "words.align", "--word-links", "more.align")
    report = check("links.xml", *words, fails=True)
    expected = [("de.xml", 10), ("en.xml", 9), ("links.xml", 9), ("more.align", 1)]
    assert (places(report), report["pairs"]) == ([*expected, ("words.align", 1)], 1)


def test_check_goes_on_after_files_of_different_lengths(check, folder):
    put(folder, "de.xml", BAD_TREE)
    put(folder, "words.align", "0-0\n")
    report = check(*SIDES, "--word-links", "words.align", fails=True)
    assert (places(report), report["pairs"]) == ([("de.xml", 10), ("words.align", None)], 2)
    put(folder, "en.xml", tiger("a", "b"))
    assert places(check(*SIDES, fails=True)) == [("de.xml", 10), ("de.xml", 12)]


def test_check_knows_the_size_limit(check, folder):
    put(folder, "de.xml", tiger("a", "b " * 1500, "c"))
    (problem,) = check(*SIDES, fails=True)["problems"]
    assert "(s2) has 1,501 nodes" in problem["cause"] and problem["cause"].endswith("(pair 2)")


def test_check_reports_a_file_that_cannot_be_opened(check):
    assert places(check("missing.xml", fails=True)) == [("missing.xml", None)]


def test_the_sample_is_sound(check, sample):
    assert check(sample)["links"] == sample.read_text("utf-8").count("<align ")


@pytest.mark.parametrize("name", ["de.penn", "de.conllu", "de.export", "pairs.jsonl"])
def test_bytes_that_are_no_text_spoil_only_their_pair(cli, tmp_path, name):
    file = write_all(tmp_path) / name
    file.write_bytes(file.read_bytes().replace("Käse".encode(), "Käse".encode("latin-1")))
    inputs = (
        [file] if name == "pairs.jsonl" else ["--source", tmp_path / "en.xml", "--target", file]
    )
    remarks = cli("convert", *inputs, "-o", tmp_path / "out.jsonl", "--skip-bad").stderr
    assert "not UTF-8" in remarks and "Wrote 2 pairs" in remarks


def test_control_characters_do_not_reach_the_terminal(cli, tmp_path):
    file = put(tmp_path, "a.conllu", "# sent_id = \x1b[2J\x9b\n" + conllu("1 a X 2", "2 b X 1"))
    for command in (["check"], ["check", "--json"], ["convert", "-o", tmp_path / "out.xml"]):
        result = cli(*command, file, fails=True)
        text = result.stdout + result.stderr
        assert "[2J" in text and not {"\x1b", "\x9b"} & set(text)


@pytest.mark.parametrize("name", ["out.jsonl", "out.xml"])
def test_a_failed_write_names_its_file_and_leaves_nothing(cli, tmp_path, sample, name):
    resource = pytest.importorskip("resource")
    cli("convert", sample, "-o", pairs := tmp_path / "pairs.jsonl")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        message = cli("convert", pairs, "-o", tmp_path / name, fails=True).stderr
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert f"{name}: cannot be written: File too large" in message
    assert not [file for file in tmp_path.iterdir() if file.name.startswith((".", "out"))]
