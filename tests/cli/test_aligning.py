import json
import shutil
import subprocess
import sys

import pytest
from docs_of import plain

from spacy_treealign import load_aligner, read_corpus
from spacy_treealign.trees.pair import SIDES

GOOD = "(S (NP (NNP Anna)) (VP (VBD paid) (NP (CD 300))))"


@pytest.fixture
def here(tmp_path, monkeypatch, sample):
    shutil.copytree(sample.parent, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def links(path):
    return [[link[:3] for link in plain(alignment)] for alignment in read_corpus(path)]


def test_help_loads_nothing_heavy():
    code = "import sys, spacy_treealign.cli; print({'numpy', 'spacy', 'lxml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_train_align_and_evaluate(cli, here, gold):
    about = json.loads(
        cli("train", "links.xml", "-o", "m", "--preset", "paper", "--to", 30, "--json").stdout
    )
    assert (about["pairs"], about["preset"]) == (30, "paper")
    cli(
        "align",
        "--source",
        "en.xml",
        "--target",
        "de.xml",
        "--model",
        "m",
        "--from",
        61,
        "--no-learn-words",
        "-o",
        "out.xml",
    )
    aligner = load_aligner("m")
    assert links("out.xml") == [[link[:3] for link in plain(aligner(a.pair))] for a in gold[60:]]
    found = {link[:2] for own in links("out.xml") for link in own}
    known = {link[:2] for own in links("links.xml") for link in own}
    report = json.loads(cli("evaluate", "links.xml", "out.xml", "--from", 61, "--json").stdout)
    assert report["all"]["P"] == round(100 * len(found & known) / len(found), 2)
    assert (
        f"{report['phrases']['F']:.2f}"
        in cli("evaluate", "links.xml", "out.xml", "--from", 61).stdout
    )


def test_a_file_of_pairs_gives_the_same_links_as_its_treebanks(cli, here, model):
    cli("align", "links.xml", "--model", model, "-o", "one.xml")
    cli("align", "--source", "en.xml", "--target", "de.xml", "--model", model, "-o", "other.xml")
    assert (here / "one.xml").read_text().count("<align ") > 500
    assert links("one.xml") == links("other.xml")


@pytest.mark.parametrize("name", ["out.jsonl", "out.spacy", "out.xml.gz"])
def test_other_output_formats_hold_the_same_links(cli, here, model, name):
    for output in ("out.xml", name):
        cli("align", "links.xml", "--model", model, "--to", 5, "-o", output)
    assert links(name) == links("out.xml")


def test_learned_words_are_saved_for_reuse(cli, here):
    cli("align", "links.xml", "--preset", "fast", "--save-model", "m", "-o", "one.xml")
    cli("align", "links.xml", "--model", "m", "--no-learn-words", "-o", "same.xml")
    cli("align", "links.xml", "--preset", "fast", "--no-learn-words", "-o", "other.xml")
    assert links("one.xml") == links("same.xml") != links("other.xml")


def test_a_bad_pair_stops_the_run_or_is_skipped_and_listed(cli, here):
    (here / "a.penn").write_text(f"{GOOD}\n" * 3)
    (here / "w.align").write_text("0-0\n0-9\n2-2\n")
    (here / "out.align").write_text("old")
    common = (
        "align",
        "--source",
        "a.penn",
        "--target",
        "a.penn",
        "--word-links",
        "w.align",
        "--preset",
        "fast",
    )
    assert "w.align, line 2" in cli(*common, "-o", "out.align", fails=True).stderr
    assert (here / "out.align").read_text() == "old"
    remarks = cli(*common, "-o", "out.align", "--skip-bad").stderr
    assert remarks.startswith("Skipped: w.align, line 2: ")
    assert "(pair 2)\n" in remarks
    assert (here / "out.align").read_text() == "0-0 1-1 2-2\n\n0-0 1-1 2-2\n"
    assert json.loads(cli(*common, "-o", "out.xml", "--skip-bad", "--json").stdout)["pairs"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("align links.xml --preset fast -o links.xml", "also an input"),
        ("align links.xml --preset fast -o en.xml", "also an input"),
        ("align links.xml --preset fast -o out.txt", "cannot tell the format"),
        ("align links.xml --preset paper -o out.xml", "Train a model first"),
        ("align links.xml --model nowhere -o out.xml", "nowhere: not a trained model"),
        ("align links.xml --preset fast --search greedi -o out.xml", "Did you mean 'greedy'"),
        ("align --source en.xml --preset fast -o out.xml", "both a source and a target"),
        ("align missing.xml --preset fast -o out.xml", "missing.xml: cannot be read"),
        (
            "align --source README.md --target README.md --source-pipeline no_such "
            "--target-pipeline no_such --preset fast -o out.xml",
            "no spaCy pipeline 'no_such'",
        ),
        ("train links.xml -o . --preset paper", "not a tree aligner model"),
        ("train links.xml -o m --preset paper --features gizza", "Did you mean 'giza'"),
        ("train links.xml -o m --preset paper --set seed", "NAME=VALUE"),
        ("train en.xml -o m --preset paper", "trees of one side"),
        ("crossval links.xml --preset paper --folds 100", "72 pairs cannot be cut"),
        ("explain links.xml --preset fast --nodes x y", "no source sentence has the node 'x'"),
    ],
)
def test_mistakes_get_one_message_and_change_nothing(cli, here, arguments, cause):
    before = {file: file.read_bytes() for file in here.iterdir()}
    message = cli(*arguments.split(), fails=True).stderr
    assert cause in message
    assert message.count("\n") == 1
    assert {file: file.read_bytes() for file in here.iterdir()} == before


def test_explain(cli, here, model, gold):
    assert len(json.loads(cli("explain", "--model", model, "--top", 3, "--json").stdout)) == 3
    link = gold[3][0]
    result = cli(
        "explain", "links.xml", "--model", model, "--nodes", link.source.id, link.target.id
    )
    assert link.source.text in result.stderr
    assert result.stdout.split()[:4] == ["feature", "value", "weight", "contribution"]


ENGLISH = ["Anna paid 300 euros in Berlin.", "Peter met 12 ministers. They talked about 2030."]
GERMAN = ["Anna zahlte in Berlin 300 Euro.", "Peter traf 12 Minister, die über 2030 sprachen."]


@pytest.fixture
def raw(cli, here, parsers, monkeypatch):
    """Align two texts, and give the linked words of each pair."""
    loaded = {"en": parsers[0], "de": parsers[1]}
    monkeypatch.setattr("spacy.load", loaded.get)

    def run(english, german, *options, fails=False):
        (here / "en.txt").write_bytes(english.encode())
        (here / "de.txt").write_bytes(german.encode())
        sides = "--source en.txt --target de.txt --source-pipeline en --target-pipeline de"
        result = cli(
            "align", *sides.split(), "--preset", "fast", "-o", "out.xml", *options, fails=fails
        )
        if fails:
            return result.stderr
        return [
            {(link.source.text, link.target.text) for link in a} for a in read_corpus("out.xml")
        ]

    return run


def test_raw_text_as_people_save_it(raw):
    clean = raw("\n".join(ENGLISH), "\n".join(GERMAN))
    assert ("Berlin", "Berlin") in clean[0]
    assert {("12", "12"), ("2030", "2030")} <= clean[1]
    untidy = "\ufeff" + " \r\n".join(ENGLISH).replace(" 300", "  \t300") + "\r\n\r\n"
    assert raw(untidy, "\n".join(GERMAN) + "\n") == clean


def test_sentences_can_be_paired_first(raw):
    found = raw(" ".join(ENGLISH), "\n".join(GERMAN), "--pair-sentences")
    assert [("300", "300") in own for own in found] == [True, False]
    assert {("12", "12"), ("2030", "2030")} <= found[1]


def test_sentences_that_find_no_partner_are_counted(cli, here, gold):
    for name, side, pairs in (("en", "source", gold[:12]), ("de", "target", gold[:9])):
        lines = (" ".join(getattr(one.pair, side).words) for one in pairs)
        (here / name).write_text("\n".join(lines), "utf-8")
    options = "--source en --target de --tokenized --pair-sentences --preset fast -o out.align"
    assert "Left out 3 source and 0 target" in cli("align", *options.split()).stderr
    assert (here / "out.source.tokens").read_text("utf-8").count("\n") == 9


def test_the_sparse_style_links_less(cli, here):
    options = ["align", "links.xml", "--preset", "fast", "--to", 10, "--json", "-o", "out.xml"]
    full, sparse = (json.loads(cli(*options, "--style", s).stdout) for s in ("full", "sparse"))
    assert full["links"] > sparse["links"] > 0


def test_a_missing_line_shows(cli, here, gold, corpora):
    english, german = ([" ".join(getattr(a.pair, s).words) for a in gold] for s in SIDES)
    lines = map(" ||| ".join, zip(english[:40], german[:20] + german[21:]))
    (here / "both").write_text("\n".join(lines), "utf-8")
    remark = cli("align", "both", "--tokenized", "-o", "out.align").stderr
    assert "A long run starts at pair 21" in remark


def test_the_texts_spacing_reaches_the_written_trees(raw):
    raw("Anna paid, too.", "Anna zahlte auch.")
    (alignment,) = read_corpus("out.xml")
    assert alignment.pair.source.spaces == [True, False, True, False, False]


def test_aligning_other_text_leaves_the_trees_that_earlier_links_point_to(raw, cli, here):
    raw(ENGLISH[0], GERMAN[0])
    cli("convert", "out.xml", "-o", "corrected.xml")
    raw(ENGLISH[0], GERMAN[0])
    assert ("12", "12") in raw(ENGLISH[1], GERMAN[1])[0]
    assert next(iter(read_corpus("corrected.xml"))).pair.source.words[0] == "Anna"
    assert {file.name for file in here.glob("out.source*")} == {
        "out.source.xml",
        "out.source.2.xml",
    }
