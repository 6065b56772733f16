import csv
import gzip
import shutil

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from linked_pairs import garden, linked, particle_verb, word_pair
from translate.storage.tmx import tmxfile

from spacy_treealign import InputError, Tree, read_corpus
from spacy_treealign.uses import extract_phrases, extract_rules, write_table

AWKWARD = ["=1+1", "+49", "-LRB-", "@x", '"', 'a"b', "'s", "\\", "\\=", "null", "<h2>", "&", "|||"]


def read_tsv(path):
    return pd.read_csv(path, sep="\t", escapechar="\\", keep_default_na=False, dtype=str)


def test_pandas_reads_tsv_back_and_no_cell_is_a_formula(tmp_path):
    write_table(path := tmp_path / "a.tsv", extract_phrases(word_pair(w, w) for w in AWKWARD))
    assert sorted(read_tsv(path).target) == sorted(AWKWARD)
    with path.open(newline="", encoding="utf-8") as file:
        cells = [cell for row in csv.reader(file, delimiter="\t") for cell in row]
    assert len(cells) == 8 * (len(AWKWARD) + 1)
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


@given(st.text('\t\r\n "\\=-a,', max_size=6))
def test_any_label_survives_tsv(tmp_path, label):
    tree = Tree.build(["w"], [label], [-1])
    write_table(tmp_path / "a.tsv", extract_phrases([linked(tree, tree, ("w", "w"))]))
    assert read_tsv(tmp_path / "a.tsv").target_label.tolist() == [label]


def test_moses_phrase_table(tmp_path):
    pairs = [("b", "B"), ("b", "B"), ("b", "[x]"), ("|||", "B"), ("a", "B"), ("<&'\">", "1\t0")]
    write_table(path := tmp_path / "phrase-table.gz", extract_phrases(word_pair(*p) for p in pairs))
    assert gzip.decompress(path.read_bytes()).decode().splitlines() == [
        "&#124;&#124;&#124; ||| B ||| 0.25 1 |||  ||| 4 1 1",
        "&lt;&amp;&apos;&quot;&gt; ||| 1 0 ||| 1 1 |||  ||| 1 1 1",
        "a ||| B ||| 0.25 1 |||  ||| 4 1 1",
        "b ||| &#91;x&#93; ||| 1 0.333333 |||  ||| 1 3 1",
        "b ||| B ||| 0.5 0.666667 |||  ||| 4 3 2",
    ]


def test_moses_rules_align_their_gaps(tmp_path):
    write_table(path := tmp_path / "rules.moses", extract_rules([garden()]))
    rule = "the [NN][NN] of [NP][NP] [NP] ||| [NP][NP] [NN][NN] [NP] ||| 1 1 ||| 1-1 3-0 ||| 1 1 1"
    assert rule in path.read_text("utf-8").splitlines()


def test_moses_leaves_discontinuous_phrases_out_of_its_totals(tmp_path):
    table = extract_phrases([particle_verb(), word_pair("arrives", "ankommt")])
    assert write_table(path := tmp_path / "a.moses", table) == len(table) - 1
    assert path.read_text().startswith("arrives ||| ankommt ||| 1 1 |||  ||| 1 1 1\nhe ")


def test_another_library_reads_the_tmx(tmp_path):
    spaced = Tree.build(["Hi", ",", "you"], [*"ABCS"], [3, 3, 3, -1], spaces=[False, True, False])
    pairs = [word_pair(word, word + "x") for word in AWKWARD]
    pairs.append(linked(spaced, "(X Hej)", ("S:Hi , you", "Hej")))
    write_table(path := tmp_path / "a.tmx", extract_phrases(pairs), languages=("EN", "sr_latn_rs"))
    memory = tmxfile.parsefile(str(path))
    found = {(unit.source, unit.gettarget("sr-Latn-RS")) for unit in memory.units}
    assert found == {(word, word + "x") for word in AWKWARD} | {("Hi, you", "Hej")}
    assert memory.document.getroot().find("header").get("srclang") == "en"


@pytest.mark.parametrize("language", [None, "Unknown", "German", "xx", "de DE", 'de"'])
def test_tmx_never_guesses_a_language(tmp_path, language):
    with pytest.raises(InputError, match="--target-lang"):
        write_table(tmp_path / "a.tmx", extract_phrases([garden()]), languages=("en", language))
    assert not list(tmp_path.iterdir())


def test_the_command_takes_languages_from_the_file_unless_given(cli, sample, tmp_path):
    cli("extract", sample, "-o", path := tmp_path / "a.tmx", "--target-lang", "de-CH")
    units = tmxfile.parsefile(str(path)).units
    assert {("and", "und")} < {(unit.gettarget("en-GB"), unit.gettarget("de-CH")) for unit in units}


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("old.tmx", ["--rules"], "not rules"),
        ("old.txt", [], ".tsv, .moses or .tmx"),
        ("old.tsv", ["--format", "mose"], "Did you mean 'moses'"),
        ("old.tsv", ["--node-type", "phrases"], "Did you mean 'phrase'"),
        ("old.tsv", ["--min-score", "50"], "from 0 to 1"),
        ("old.tsv", ["--min-count", "9999"], "nothing to write"),
    ],
)
def test_a_refused_run_leaves_the_output(cli, sample, tmp_path, name, options, message):
    (path := tmp_path / name).write_text("old")
    assert message in cli("extract", sample, "-o", path, *options, fails=True).stderr
    assert path.read_text() == "old"


def test_an_input_is_not_overwritten(cli, sample, tmp_path):
    folder = shutil.copytree(sample.parent, tmp_path / "copy")
    options = "-o", folder / "en.xml", "--format", "tsv"
    assert "also an input" in cli("extract", folder / "links.xml", *options, fails=True).stderr


def test_smultron(cli, corpora, tmp_path):
    links = corpora / "data/smultron/alignments_banana_de_en.xml"
    cli("extract", links, "-o", tmp_path / "a.tsv")
    table = read_tsv(tmp_path / "a.tsv").set_index(["source", "target"])
    texts = [(link.source.text, link.target.text) for pair in read_corpus(links) for link in pair]
    assert int(table["count"]["und", "and"]) == texts.count(("und", "and"))
    assert ("bot […] an", "offering") in table.index
    assert "discontinuous" in cli("extract", links, "-o", tmp_path / "a.tmx").stderr
    units = tmxfile.parsefile(str(tmp_path / "a.tmx")).units
    assert len(units) == sum("[…]" not in source + target for source, target in table.index)


@pytest.mark.parametrize(("lowercase", "expected"), [(False, "Hi, you"), (True, "hi, you")])
def test_a_phrase_keeps_its_spacing(lowercase, expected):
    spaced = Tree.build(["Hi", ",", "you"], [*"ABCS"], [3, 3, 3, -1], spaces=[False, True, False])
    table = extract_phrases([linked(spaced, "(X Hej)", ("S:Hi , you", "Hej"))], lowercase=lowercase)
    assert [row["source"] for row in table] == [expected]


def test_raw_text_knows_its_languages_in_tmx(cli, tmp_path):
    (text := tmp_path / "a.txt").write_text("Anna in Berlin ||| Anna in Berlin\n")
    languages = "--source-lang", "en", "--target-lang", "de"
    cli("align", text, "-o", links := tmp_path / "a.jsonl", "--preset", "fast", *languages)
    cli("extract", links, "-o", path := tmp_path / "a.tmx")
    assert "Berlin" in [unit.gettarget("de") for unit in tmxfile.parsefile(str(path)).units]
